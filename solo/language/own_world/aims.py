"""Whom or what a line is aimed at, in the player's own world."""

from itertools import takewhile

from solo.language.objects import phrases
from solo.language.reading import Reading
from solo.language.tokens import ARTICLES, PRONOUNS, Words, among, spelt, unmarked
from solo.world import entries
from solo.world.state import Entity

_TRAVELS = among(
    "ride sail row trudge hike trek journey arrive reach visit drive climb cross sneak creep slip call stop"
)
# To go to one of these is to cross the room.
NEAR_BY = among(
    "window door doorway table bed fire hearth fireplace counter bar chair desk shelf corner wall "
    "body edge stairs "
    "bench chest side front back top bottom sleep work feet knees ground floor"
)
_AGAIN_AND_AWAY = among("see find visit meet fetch confront talk speak and")


def own_words(reading: Reading) -> str:
    """The player's words for this one act, with their marks."""
    return reading.text[reading.words[0].start : reading.words[-1].end] if reading.words else ""


def entry_named(reading: Reading, phrase: Words) -> Entity | None:
    """The entry that a phrase names, even by a pronoun."""
    world, phrase = reading.world, unmarked(phrase)
    if len(phrase) == 1 and phrase[0].text in PRONOUNS:
        meant = world.state.entities.get(world.state.referents.get(PRONOUNS[phrase[0].text], ""))
        return meant if meant and meant.entry and not reading.nouns.find(phrase) else None
    return entries.called(world, spelt(reading.text, phrase)) if phrase else None


def is_going(reading: Reading) -> bool:
    clause = reading.clause
    return clause.mood == "command" and (
        reading.verb in ("go", "enter", "approach") or clause.body[0].text in _TRAVELS
    )


def objects_of(reading: Reading) -> list[Words]:
    """Whom or what the line acts on."""
    clause = reading.clause
    if clause.listener or clause.mood != "command":
        return [clause.listener]
    rest = reading.openings[0].rest
    if is_going(reading):
        rest = tuple(word for word in rest if word.text not in _AGAIN_AND_AWAY)
    else:
        rest = tuple(takewhile(lambda word: word.text != "and", rest))
    found = [phrase for lead, phrase in phrases(rest)[:2] if lead not in ("about", "of", "from")]
    # "Give Oda the ring".
    return found + [
        phrase[:end]
        for phrase in found[:1]
        for end in (1, 2)
        if phrase[end : end + 1] and phrase[end].text in ARTICLES
    ]
