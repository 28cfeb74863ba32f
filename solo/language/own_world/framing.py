"""Reads the player's words for a scene: where it is, and how much time has gone by."""

import re

from solo.language.own_world.names import guessed
from solo.language.tokens import PREPOSITIONS, among
from solo.language.verbs import is_verb
from solo.rules.effects.staging import MONTHS, SEASONS
from solo.rules.entering import MAX_NAME
from solo.world import entries
from solo.world.action import Action
from solo.world.entities import SCENERY
from solo.world.state import Entity
from solo.world.world import World

_COUNTS = {
    "a": 1,
    "an": 1,
    "another": 1,
    "the": 1,
    "all": 1,
    "couple of": 2,
    "few": 3,
    "some": 3,
    "several": 4,
    "many": 6,
} | {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"],
        1,
    )
}
_SEASONS = f"{SEASONS}|fall|thaw"
_DAYS = {
    "minute": 0,
    "hour": 0,
    "while": 0,
    "day": 1,
    "night": 1,
    "week": 7,
    "fortnight": 14,
    "month": 30,
} | {
    "season": 90,
    "year": 360,
    **dict.fromkeys(_SEASONS.split("|"), 90),
}
_COUNT = rf"(?:(?P<count>{'|'.join(_COUNTS)}|\d{{1,3}}) )?"
_SPAN = rf"{_COUNT}(?:(?:more|whole|long|next) )?(?P<unit>{'|'.join(_DAYS)})s?\b"
_PASSING = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b{_SPAN} (?:go(?:es)? (?:by|past)|pass(?:es)?\b|slips? by|drags? (?:by|on)|later|wears? on)",
        rf"^(?:(?:i|we) )?(?:after|over|spend|wait|skip|let|work through|rest)(?: for| ahead| out)? "
        rf"(?:the |a )?(?:next )?{_SPAN}",
        rf"(?:^|[.!] )(?:by|come|in|at|when|it is(?: now)?|(?:i|we) spend(?: all| most)?(?: of)?) (?:the )?"
        rf"(?:early |late |mid-)?(?P<count>)(?P<unit>{_SEASONS}|(?-i:{MONTHS}))\b",
        rf"^(?:the )?(?P<count>)(?P<unit>{_SEASONS}) (?:comes|arrives|is here)",
        rf"^(?:the )?(?:next|following) (?P<count>)(?P<unit>day|week|month|year|{_SEASONS})\b",
    )
]
_TOMORROW = re.compile(
    r"^(?:(?:the )?(?:next|following) morning|tomorrow|in the morning|at (?:dawn|first light))\b", re.I
)
_LATER = re.compile(
    r"^(?:later\b|(?:that|this|in the) (?:night|evening|afternoon)|time passes|at (?:dusk|midnight|noon))",
    re.I,
)
_NOT_A_PLACE = among(
    "morning evening afternoon night dawn dusk noon midnight dark rain snow heat end way time day "
    "week month year "
    "meantime distance hope work sleep bed search secret me him her them it us last once first"
) | among(_SEASONS.replace("|", " "))
_ENDS = PREPOSITIONS | among(
    "and but or where when while who which that as so again i we is are after before alone then"
)
_LEADS = (
    "at",
    "in",
    "to",
    "into",
    "inside",
    "outside",
    "on",
    "aboard",
    "for",
    "reach",
    "visit",
    "enter",
    "by",
    "toward",
    "towards",
)
_BARE = among("the a an my our back go i we")
_TOKEN = re.compile(r"[^\W_]+(?:[-'’][^\W_]+)*|\S")


def days_in(text: str) -> int | None:
    """How many days the words say have gone by, if they say that any time has."""
    for pattern in _PASSING:
        if found := pattern.search(text):
            count, unit = (found["count"] or "").lower(), found["unit"].lower()
            plural = found[0].lower().count(f"{unit}s")
            return _DAYS.get(unit, _DAYS["month"]) * (
                int(count) if count.isdecimal() else _COUNTS.get(count, 3 if plural else 1)
            )
    return 1 if _TOMORROW.match(text) else 0 if _LATER.match(text) else None


def framed(world: World, text: str) -> Action:
    """The scene that these words frame."""
    where = text
    for pattern in (*_PASSING, _TOMORROW, _LATER):
        where = pattern.sub(",", where)
    days, place = days_in(text), place_in(world, where)
    people = [one for one in entries.named_in(world, text) if one.kind == "person"]
    if not place and days is None and people and (home := entries.home_of(world, people[0])):
        place = home.id
    there = world.find(place)
    bare = there and set(entries.words_of(text)) <= {*entries.words_of(there.name), *_LEADS, *_BARE}
    return Action("scene", place, key="" if days is None else str(days), topic="" if bare else text)


def place_in(world: World, text: str) -> str:
    """The id of the first place that the words lead to, which may be a new one."""
    tokens = list(_TOKEN.finditer(text))
    starts = [at + 1 for at, token in enumerate(tokens) if token[0].lower() in _LEADS]
    # Words that open with the place's name and stop, or pause, after it: "The mill yard, at dawn".
    stops = [at + 1 for at, token in enumerate(tokens) if token[0] in ",.:"]
    for start in sorted({0, *starts, *stops} - {at - 1 for at in starts}):
        end = _phrase_end(tokens, start)
        closed = (
            end == len(tokens)
            or tokens[end][0] in ",.:;"
            or tokens[end][0].lower() in ("at", "in", "on", "after", "with", "where")
        )
        if (
            end > start
            and (start in starts or closed)
            and (found := _place(world, text, tokens[start:end], start in starts))
        ):
            return found
    return next((one.id for one in entries.named_in(world, text) if one.kind == "place"), "")


def _phrase_end(tokens: list[re.Match[str]], start: int) -> int:
    end = start
    while (
        end < min(len(tokens), start + 5)
        and tokens[end][0][0].isalnum()
        and tokens[end][0].lower() not in _ENDS
    ):
        word = tokens[end][0]
        if (
            end > start + 1
            and word.islower()
            and (word.endswith("ly") or (word.endswith(("ed", "ing")) and is_verb(word)))
        ):
            break
        end += 1
    return end


def _place(world: World, text: str, phrase: list[re.Match[str]], led: bool) -> str:
    start, end = phrase[0].start(), phrase[-1].end()
    words, first = text[start:end], phrase[0][0].lower()
    known: Entity | None = entries.called(world, words)
    if known:
        return known.id if known.kind == "place" else ""
    if (
        phrase[-1][0].lower().removesuffix("s") in _NOT_A_PLACE
        or phrase[-1][0].lower() in ("later", "by")
        or len(words) > MAX_NAME
    ):
        return ""
    if first in ("the", "a", "an", "my", "our", "his", "her", "their") and len(phrase) > 1:
        if not led and len(phrase) > 2 and phrase[-1][0].endswith("s") and is_verb(phrase[-1][0]):
            return ""  # "The bell rings"
        return f"{SCENERY}{'your' if first in ('my', 'our') else 'the'} {text[phrase[1].start() : end]}"
    if not phrase[0][0][0].isupper() or is_verb(first):
        return f"{SCENERY}your home" if first == "home" else ""
    owned = any(token[0].endswith(("'s", "’s")) for token in phrase[:-1])
    whole = start == 0 and len(phrase) <= 3 and first not in entries.TITLES
    return SCENERY + words if owned or whole or guessed(text, start, end).kind == "place" else ""
