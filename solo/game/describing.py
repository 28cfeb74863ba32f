"""Reads `NAME, DETAILS: NOTE`, in which the player describes something of their own, and finds it again."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solo.problems import suggest
from solo.rules.entering import MAX_NAME, MAX_NOTE
from solo.story.text import listed
from solo.world import entries
from solo.world.prompts import WrongAnswer
from solo.world.state import Entity

PRONOUNS = {"he": "he", "him": "he", "she": "she", "her": "she", "they": "they", "them": "they", "it": "it"}
MOST_LISTED = 8

_YOURS = {"me": "you", "my": "your", "mine": "yours"}  # the story is told to the player
_DETERMINERS = ("the", "a", "an", "my", "your", "our", "his", "her", "their", "some")
_STATES = {
    "dead": "dead|die[sd]|dying|killed|slain|murdered|drowned|hanged|hung|executed|poisoned|stabbed|"
    "shot|buried|beheaded",
    "jailed": "jailed|gaoled|jail|gaol|prison|imprisoned|arrested|locked up|captured|custody|cells?|"
    "lock-?up|in irons",
    "gone": "gone|left|fled|exiled|banished|vanished|missing|destroyed|burn[et]d?|disbanded|lost|sailed",
    "friend": "friend|friendly|ally",
    "foe": "foe|enemy|hostile|rival",
    "": "none|free|freed|released|escaped|alive|back|open|neutral",
}


class Described(NamedTuple):
    name: str
    details: list[str]
    note: str


def described(words: str, is_detail: Callable[[str], bool] = lambda _: False) -> Described:
    """The comma before the details may be left out. One that is followed by anything else is part of the
    name.
    """
    head, _, note = words.partition(":")
    name = head.split()
    details: list[str] = []
    while len(name) > 1 and is_detail(last := name[-1].strip(",()").lower()):
        if len(name) == 2 and name[0].lower() in _DETERMINERS:
            break
        details.insert(0, last)
        name.pop()
    return Described(as_name(" ".join(name).rstrip(", ")), details, as_note(note))


def as_name(words: str) -> str:
    if not any(letter.isalnum() for letter in words):
        raise WrongAnswer("Give it a name, with a letter or a number in it.")
    if len(words) > MAX_NAME:
        raise _too_long()
    first, space, rest = words.partition(" ")
    if space and first.lower() in _DETERMINERS:
        return f"{ {'a': 'the', 'an': 'the', 'my': 'your'}.get(first.lower(), first.lower()) } {rest}"
    return f"the {words}" if words[0].islower() else words


def as_note(words: str) -> str:
    if len(words) > MAX_NOTE:
        raise _too_long()
    return re.sub(r"\b(me|my|(?<=of )mine)\b", lambda found: _YOURS[found[0]], words).strip().rstrip(".")


def _too_long() -> WrongAnswer:
    return WrongAnswer(f"Keep the name to {MAX_NAME} characters, and what follows a colon to {MAX_NOTE}.")


def state_in(words: str, wholly: bool = False) -> str | None:
    """The first state that the words speak of. It is empty if they take a state away."""
    match = re.fullmatch if wholly else re.search
    found = [
        (hit.start(), state)
        for state, pattern in _STATES.items()
        if (hit := match(rf"\b(?:{pattern})\b", words, re.IGNORECASE))
    ]
    return min(found)[1] if found else None


def called(words: str, among: Sequence[Entity], verb: str) -> Entity:
    """The one that the words name: by its whole name, by whole words of it, or by any part."""
    if not among:
        raise WrongAnswer(f"You have nothing of your own to {verb}. /add makes something.")
    wanted, said = " ".join(words.casefold().split()), entries.words_of(words)
    said = said[1:] if len(said) > 1 and said[0] in _DETERMINERS else said
    tests: list[Callable[[Entity], object]] = [
        lambda one: wanted == one.id or said == entries.spellings(one.name, one.kind)[0],
        lambda one: (
            one.entry and one.entry.kind == "person" and said in entries.spellings(one.name, "person")
        ),
        lambda one: (
            one.entry and one.entry.kind in entries.NAMED and set(said) <= set(entries.words_of(one.name))
        ),
        lambda one: set(said) <= set(entries.words_of(one.name)) and one.kind != "fact",
        lambda one: wanted in one.name.casefold(),
    ]
    found = (
        next(filter(None, ([one for one in among if test(one)] for test in tests)), [])
        if said
        else list(among)
    )
    if len(found) == 1:
        return found[0]
    if not found and len(among) > MOST_LISTED:
        near = suggest(words[:80], [one.name for one in among])
        raise WrongAnswer(
            f"Nothing of yours is called `{wanted[:40]}`. "
            f"{near if near.startswith('Did') else '/world lists it all.'}"
        )
    shown = (found or list(among))[-MOST_LISTED:]
    twins = len({one.name.casefold() for one in shown}) < len(shown)
    names = listed(
        [f"`{one.id}` ({one.name[:60]})" if twins else f"`{one.name[:60]}`" for one in shown], "or"
    )
    unknown = "" if found else f"Nothing of yours is called `{wanted[:40]}`. "
    raise WrongAnswer(f"{unknown}Say which to {verb}: {names}.")
