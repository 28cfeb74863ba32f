"""The words for what a line is about, as a default reply can repeat them."""

from solo.language.nouns import own_names, people_by_word
from solo.language.reading import Reading
from solo.language.terms import telling, weight
from solo.language.tokens import (
    AUXILIARIES,
    PREPOSITIONS,
    Words,
    among,
    unmarked,
)
from solo.language.verbs import is_irregular, is_verb

_NOT_A_NOUN = (
    PREPOSITIONS
    | AUXILIARIES
    | among("and or but that you he she they it we i so when then last really again , . ? !")
)


def subject_of(reading: Reading) -> str:
    """What the words are about, fit to stand in a sentence; or nothing, if they don't name it."""
    clause = reading.clause
    words = _noun_phrase(clause.subject, 0) if clause.subject else ()
    body, people = clause.body, people_by_word(reading.world.story)
    for at in reversed(range(len(body))) if not words else ():
        if body[at].text in ("the", "a", "an", "your", "my", "his", "those", "these") and (
            words := _noun_phrase(body, at)
        ):
            break
        named = people.get(body[at].stem)
        if (
            named
            and named[0].name
            and named[0].name.source[:1].isupper()
            and body[at].stem in own_names(named[0])[0].heads
        ):
            return named[0].name.source
    # In "is the moon full?", the last word is what is asked of it.
    if (
        len(words) > 2
        and not clause.subject
        and body[0].text in AUXILIARIES
        and words[0] is body[1]
        and words[-1] is unmarked(body)[-1]
    ):
        words = words[:-1]
    if not telling(words):
        return ""
    said = reading.text[words[0].start : words[-1].end]
    if words[0].text in ("your", "my", "his", "her", "their", "our") and len(words) > 1:
        return "the " + reading.text[words[1].start : words[-1].end][:60]
    named = people.get(words[-1].stem) if len(words) == 1 else None
    return (named[0].name.source if named and named[0].name and named[0].name.plain else said)[:60]


def _noun_phrase(words: Words, start: int) -> Words:
    end = start + 1
    while (
        end < min(len(words), start + 5)
        and words[end].text not in _NOT_A_NOUN
        and not (
            end > start + 1
            and (
                words[end].text.endswith(("ed", "ing", "ly"))
                or weight(words[end].text) == 0.3
                or (is_verb(words[end].text) and is_irregular(words[end]))
            )
        )
    ):
        end += 1
    found = words[start:end]
    return (
        found[:-1]
        if found and found[-1].text in ("of", "the", "'s")
        else found
        if found and found[0].text not in among("what who where when why how")
        else ()
    )
