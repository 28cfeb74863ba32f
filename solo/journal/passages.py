"""A line of play as the passages of a story, in no format yet."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from solo.journal.outcomes import retold
from solo.saves.records import Turn
from solo.world.prompts import Event

Kind = Literal["scene", "ending", "end", "prose", "words", "deed", "entry", "oracle", "rules", "designer"]


class Passage(NamedTuple):
    """`words` are typed by the player, a `deed` is chosen from a menu, and an `entry` is their own prose."""

    kind: Kind
    text: str


_KINDS: dict[str, Kind] = {
    "scene": "scene",
    "ending": "ending",
    "end": "end",
    "say": "prose",
    "thread": "prose",
    "quest": "prose",
    "declare": "words",
    "words": "words",
    "action": "deed",
    "choice": "deed",
    "entry": "entry",
    "oracle": "oracle",
    "designer": "designer",
}
_INSTRUCTIONS = re.compile(r"(?<=[?\"]) [^?\"]*\b(?:[Cc]hoose|[Tt]ype|your own words)\b[^?]*$")
# Any other type is taken for mechanics, so that a new one isn't lost.
_UNTOLD = frozenset(("title", "notes", "hero", "view", "trace", "recap", "none", "gm", "quit", "topics"))


def passages(turns: Iterable[Turn], rolls: bool = True) -> Iterator[Passage]:
    events = _standing(turns)
    return _passages(events) if rolls else (one for one in _passages(retold(events)) if one.kind != "rules")


def _passages(events: list[Event]) -> Iterator[Passage]:
    headings: dict[str, str] = {}  # of moves still being rolled: a helper rolls within the hero's roll
    for event in events:
        text = event.text.strip()
        if not text or event.type in _UNTOLD or any(event.data.get(key) for key in ("typed", "tip", "noted")):
            continue
        kind: Kind = _KINDS.get(event.type, "prose" if _is_story(event) else "rules")
        roll = f"{event.data.get('actor')} {event.data.get('move')}"
        if event.type == "move" and event.data.get("rolled"):
            headings[roll] = f"{text}: "
            continue
        if event.type == "roll":
            text = f"{headings.pop(roll, '')}{event.data.get('thrown')} → {event.data.get('reading')}"
        elif event.data.get("kind") == "interpret":
            text = str(event.data.get("result"))
        elif event.data.get("interprets") or event.data.get("frames"):
            kind = "entry"
        elif event.type in ("words", "oracle") and (asked := str(event.data.get("question") or "")):
            if event.type == "words":
                yield Passage("prose", _INSTRUCTIONS.sub("", asked))
            elif asked not in text:
                text = f"{asked} {text}"
        yield Passage(kind, text)


def _standing(turns: Iterable[Turn]) -> list[Event]:
    """The events that weren't taken back, or part of a line that came to nothing."""
    events: list[Event] = []
    line: Event | None = None  # the typed line that an offer would be for
    acted = False  # on some of that line
    for turn in turns:
        if "command" in turn.answer and acted:
            line = None
        for event in _without_command_words(turn.events):
            if event.type == "redraw":
                _retract(events)
                continue
            data = event.data
            if line and data.get("frames") and event.text in line.text:
                _drop(events, line)  # it is told under the scene's heading
            if line and (data.get("replaces") or data.get("withdrawn") or _misread(event)):
                if not acted:
                    _drop(events, line)
                elif not _misread(event):
                    events.append(Event("say", "You leave the rest undone."))
                line = None
            if event.type == "declare":
                line, acted = event, False
            elif event.text and event.type != "trace" and ("say" in turn.answer or "choose" in turn.answer):
                acted = True
            if not _misread(event):
                events.append(event)
    return events


def _drop(events: list[Event], line: Event) -> None:
    at = next((at for at in reversed(range(len(events))) if events[at] is line), len(events))
    del events[at : at + 1]


def _without_command_words(events: list[Event]) -> list[Event]:
    """Words that stood for a slash command were said to the program, and not in the story."""
    typed = next((at for at, event in enumerate(events) if event.type == "command"), -1)
    return events[typed + 1 :]


def _misread(event: Event) -> bool:
    """A reply to words that named no act, or asked again. A refusal, such as a locked door, is story."""
    return bool(event.data.get("retold") or (event.data.get("declined") and not event.data.get("action")))


def _retract(events: list[Event]) -> None:
    """Drops the latest GM move and all that followed, except what the player did outside the story."""
    start = next((at for at in reversed(range(len(events))) if events[at].type == "set_down"), len(events))
    events[start:] = [event for event in events[start:] if event.type in ("entry", "oracle")]


def _is_story(event: Event) -> bool:
    """Mechanics without which the story has a hole: who fell, and who was lost."""
    return event.type == "rest" or any(event.data.get(key) for key in ("fate", "lost", "down"))
