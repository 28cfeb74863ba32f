"""Finds the verb that a command opens with, and says how well two verbs fit each other."""

from functools import cache
from typing import NamedTuple

from solo.actions.verb import Verb, verbs
from solo.language.intents.words import VERBS, kinds, stem
from solo.language.terms import Term, alike
from solo.language.tokens import PREPOSITIONS, Token, Words, among

LIGHT = among("get make do use try have put take give go help let")  # they mean little without the rest
_REPEATED = frozenset(map(stem, among("read examine check open light fill tie enter visit")))  # "reread"


class Opening(NamedTuple):
    """The words of a verb at the start of a command, and what follows them."""

    verb: Verb | None  # None if it is no standard verb
    said: Words
    rest: Words


@cache
def _phrases() -> dict[str, list[tuple[Verb, tuple[str, ...], tuple[str, ...]]]]:
    """By first stem: each verb, with the stems that come before its noun and those that may come after."""
    found: dict[str, list[tuple[Verb, tuple[str, ...], tuple[str, ...]]]] = {}
    for verb in verbs().values():
        for phrase in verb.words.split(",") if "words" in vars(type(verb)) and verb.words else ():
            before, _, after = (tuple(map(stem, part.split())) for part in phrase.partition("_"))
            found.setdefault(before[0], []).append((verb, before, after))
    return found


def openings(words: Words) -> list[Opening]:
    """Each verb that these words could open with, the longest first."""
    stems = tuple(word.stem for word in words)
    found = []
    if stems and stems[0] not in _phrases() and stems[0].removeprefix("re") in _REPEATED:
        stems = (stems[0].removeprefix("re"), *stems[1:])
    for verb, before, after in _phrases().get(stems[0], ()) if words else ():
        if stems[: len(before)] != before:
            continue
        for at in range(len(before), min(len(words), len(before) + 6) + 1) if after else [len(before)]:
            end = at + len(after)
            # In "put the jar on the rack", "on" is no part of the verb.
            parted = (
                at > len(before)
                and end < len(words)
                and words[end].text not in (*PREPOSITIONS, *".,!?", "and", "of")
            )
            if stems[at:end] == after and not parted:
                found.append(
                    Opening(verb, words[: len(before)] + words[at:end], words[len(before) : at] + words[end:])
                )
                break
    found.sort(key=lambda opening: -len(opening.said))
    return found or ([Opening(None, words[:1], words[1:])] if words else [])


def is_verb(word: str) -> bool:
    listed = (
        stem(word) in _phrases()
        or stem(word).removeprefix("re") in _REPEATED
        or not kinds(word).isdisjoint(VERBS)
    )
    return listed and word not in ("hello", "hi", "greetings", "on", "off")


def is_irregular(word: Token) -> bool:
    """As "rang" and "gave" are."""
    return not word.text.startswith(word.stem.removesuffix("e"))


def verb_fit(typed: Opening, written: Opening) -> float:
    """ "Pry" is "prise", and "open" may be; but "knock" is not "open", nor "unhitch" "hitch"."""
    one, other = typed.said[0], written.said[0]
    if typed.verb and written.verb:
        if typed.verb is written.verb:
            # To look at a crowd is not to count it.
            special = typed.verb.name == "look" and other.stem != "look"
            return 1.0 if one.stem == other.stem else 0.0 if special else 0.95
        if written.verb.name in typed.verb.kin:
            return 0.86
        return 0.6 if one.stem == other.stem and one.stem != "look" else 0.0
    like = alike(Term(one.text, one.stem, 1.0), Term(other.text, other.stem, 1.0))
    shared = (
        kinds(one.text)
        & kinds(other.text)
        & {"heal", "mend", "strike", "sneak", "sway", "cherish", "shoot", "guard", "cast"}
    )
    return max(like + 0.07 if 0.8 <= like < 1 else like, 0.85 if shared else 0.0)
