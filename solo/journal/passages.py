"""A line of play as the passages of a story, in no format yet."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from solo.saves.records import Turn
from solo.story.text import is_tip
from solo.world.prompts import Event

Kind = Literal["scene", "ending", "end", "prose", "words", "deed", "entry", "oracle", "rules", "designer"]


class Passage(NamedTuple):
    """`words` are typed by the player, a `deed` is chosen from a menu, and an `entry` is a /note."""

    kind: Kind
    text: str


_KINDS: dict[str, Kind] = {
    "scene": "scene",
    "ending": "ending",
    "end": "end",
    "say": "prose",
    "thread": "prose",
    "declare": "words",
    "words": "words",
    "action": "deed",
    "choice": "deed",
    "entry": "entry",
    "oracle": "oracle",
    "designer": "designer",
}
# Any other type is taken for mechanics, so that a new one isn't lost.
_UNTOLD = frozenset(("title", "notes", "hero", "view", "trace", "recap", "none", "gm", "quit"))


def passages(turns: Iterable[Turn]) -> Iterator[Passage]:
    headings: dict[str, str] = {}  # of moves still being rolled: a helper rolls within the hero's roll
    for event in _standing(turns):
        text = event.text.strip()
        if not text or event.type in _UNTOLD or event.data.get("typed"):
            continue
        kind: Kind = _KINDS.get(event.type, "prose" if _is_story(event) else "rules")
        if is_tip(text) and kind in ("prose", "rules"):
            continue
        roll = f"{event.data.get('actor')} {event.data.get('move')}"
        if event.type == "move" and event.data.get("rolled"):
            headings[roll] = f"{text}: "
            continue
        if event.type == "roll":
            text = headings.pop(roll, "") + text.replace("   ", " → ")
        elif event.type in ("words", "oracle") and (asked := str(event.data.get("question") or "")):
            if event.type == "words":
                yield Passage("prose", asked)
            elif asked not in text:
                text = f"{asked} {text}"
        yield Passage(kind, text)


def _standing(turns: Iterable[Turn]) -> list[Event]:
    """The events that weren't taken back."""
    events: list[Event] = []
    unconfirmed: Event | None = None
    for turn in turns:
        for event in turn.events:
            if event.type == "redraw":
                _retract(events)
                continue
            if event.type == "declare":
                if event.data.get("replaces") and unconfirmed:
                    unconfirmed.data["typed"] = True
                # The second act of a line is offered too, but by then the line has been acted on.
                event = Event(event.type, event.text)
                unconfirmed = event if turn.events[-1].type == "declare" else None
            elif event.type in ("action", "none"):
                unconfirmed = None
            events.append(event)
    return events


def _retract(events: list[Event]) -> None:
    """Drops the latest GM move and all that followed, except what the player did outside the story."""
    start = next((at for at in reversed(range(len(events))) if events[at].type == "set_down"), len(events))
    events[start:] = [event for event in events[start:] if event.type in ("entry", "oracle")]


def _is_story(event: Event) -> bool:
    """Mechanics without which the story has a hole: who fell, and who was lost."""
    return event.type == "rest" or any(event.data.get(key) for key in ("fate", "lost", "down"))
