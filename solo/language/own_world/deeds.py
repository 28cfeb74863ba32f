"""Candidates for what is done in the player's own story, to people old and new."""

import re
from collections.abc import Iterator

from solo.language.callings import is_somebody
from solo.language.objects import phrases
from solo.language.own_world.aims import NEAR_BY, entry_named, objects_of, own_words
from solo.language.own_world.names import guessed, pronoun_in
from solo.language.reading import Candidate, Reading
from solo.language.terms import telling
from solo.language.tokens import ARTICLES, plain, spelt, unmarked
from solo.world import entries
from solo.world.action import Action
from solo.world.entities import BEINGS, SCENERY

_STUDYING = re.compile(r"^(?:i |we )?(?:.+ and )?(?:examine|study|inspect|search|check) (?!for)")
_CORPSE = re.compile(r"\b(?:the|his|her) (?:body|corpse)\b")
_TRYING = re.compile(r"\b(?:try (?:to|and)|attempt|(?:struggle|strain) to)\b")
_AT_A_DISTANCE = ("go", "search", "wait", "listen")


def dealings(reading: Reading) -> Iterator[Candidate]:
    """Whatever is done to or for one of the player's own people, the oracle says how they take it."""
    if reading.clause.mood != "command" or reading.verb in (*_AT_A_DISTANCE, "sit", "follow"):
        return
    world = reading.world
    partner = world.find(world.state.partner)
    if partner and partner.entry and {"you", "your"} & {word.text for word in reading.words}:
        yield Candidate(
            0.82, "said to them", Action("consult", partner.id, key="dealt", topic=own_words(reading))
        )
    for _, phrase in phrases(reading.openings[0].rest)[:4]:
        for end in range(1, min(len(phrase), 4) + 1):
            found = reading.nouns.find(phrase[:end], *BEINGS)
            owns = phrase[end : end + 1] and phrase[end].text == "'s"
            if found and found[0].fit > 0.85 and not owns and reading.nouns.entities[found[0].id].entry:
                yield Candidate(
                    0.58,
                    "how they take it",
                    Action("consult", found[0].id, key="dealt", topic=own_words(reading)),
                )
                return


def corpses(reading: Reading) -> Iterator[Candidate]:
    """The dead are in no scene, so a study of one has only its words for a target."""
    said = plain(reading.words)
    dead = [one for one in entries.named_in(reading.world, reading.text) if entries.state_of(one) == "dead"]
    if (
        reading.clause.mood != "question"
        and _STUDYING.search(said)
        and (_CORPSE.search(said) or (dead and re.search("body|corpse|wound", said)))
    ):
        yield Candidate(
            0.92, "a body", Action("insight", topic=f"the body of {dead[0].name}" if dead else "the body")
        )


def attempts(reading: Reading) -> Iterator[Candidate]:
    """To say that you try is to say that it may fail."""
    if reading.clause.mood == "command" and _TRYING.search(plain(reading.words)):
        yield Candidate(0.66, "an attempt", Action("danger"))


def newcomers(reading: Reading) -> Iterator[Candidate]:
    """Whoever is spoken to, dealt with or fought, and whatever is taken, must first be in the world."""
    clause, verb = reading.clause, reading.verb
    phrase = unmarked(clause.listener if clause.listener else next(iter(objects_of(reading)), ()))
    if not telling(phrase) or len(phrase) > 5 or reading.listener or entry_named(reading, phrase):
        return
    if any(one.fit > 0.75 for one in reading.nouns.find(phrase)):
        return
    words = spelt(reading.text, phrase)
    first, _, rest = words.partition(" ")
    common = first.lower() in ARTICLES and rest
    name = f"{'your' if first.lower() in ('my', 'our') else 'the'} {rest}" if common else words
    name = name if common or name[0].isupper() else f"the {name}"
    whole = ARTICLES.isdisjoint(word.text for word in phrase[1:]) and phrase[-1].text not in NEAR_BY
    dealt_with = clause.mood == "command" and verb not in _AT_A_DISTANCE and is_somebody(phrase[-1].text)
    if whole and (clause.listener or dealt_with):
        guess = guessed(reading.text, phrase[0].start, phrase[-1].end)
        pronoun = pronoun_in(name, guess.note, reading.text[phrase[-1].end :])
        add = Action("add", SCENERY + name, key="-".join(filter(None, ("person", pronoun))), topic=guess.note)
        yield Candidate(0.9 if clause.listener else 0.82, "someone new", add, then=own_words(reading))
        yield Candidate(0.72, "or only prose", Action("narrate"))
    elif (
        verb == "take"
        and (common or "'s" in [word.text for word in phrase])
        and first.lower() not in ("a", "an", "my", "our", "his", "her", "your")
        and len(objects_of(reading)) == 1
    ):
        add = Action("add", SCENERY + name, key="carried")
        yield Candidate(0.64, "something new", add)
        yield Candidate(0.6, "or only prose", Action("narrate"))
