"""All that the page draws, beside the protocol's reply. It keeps track of which turns are on show."""

from typing import Any

from solo.language.completion import phrases
from solo.language.spans import Spans
from solo.saves.records import Turn
from solo.session.places import chart
from solo.session.session import Session
from solo.session.subjects import beyond_sight
from solo.web.engine.asking import question
from solo.web.engine.passages import passages
from solo.world.knowledge import leads
from solo.world.prompts import Event

MOST_TURNS = 150  # that are drawn again on coming back. The journal has the rest.

_ABOUT_THE_JUMP = ("undo", "redo", "recap")


class View:
    def __init__(self, session: Session, onward: bool) -> None:
        self._session = session
        self._onward = onward
        self._head: int | None = None
        self._arrivals: list[Event] = []

    def after(self, events: list[Event]) -> dict[str, Any]:
        """`story` is the line of play, given only when the game stands somewhere other than one turn on."""
        game, timeline = self._session.game, self._session.timeline
        world, spans = game.world, Spans(game.world, game.prompt)
        view: dict[str, Any] = {}
        moved = timeline.head != self._head
        if moved and self._head is not None and timeline.file.turn(timeline.head).parent == self._head:
            self._arrivals += [event for event in events if event.type == "scene"]
        elif moved:
            line = timeline.file.line(timeline.head)
            self._arrivals = [event for turn in line for event in turn.events if event.type == "scene"]
            view["story"] = _story(line[-MOST_TURNS:], spans)
            view["earlier"] = len(line) > MOST_TURNS
            view["typed"] = [said for turn in line[-MOST_TURNS:] if (said := turn.answer.get("say"))]
            events = [e for e in events if e.type in _ABOUT_THE_JUMP or e.data.get("stepped_back")]
        self._head = timeline.head
        playing = bool(game.state.scene and game.prompt)
        return view | {
            "turn": timeline.head,
            "passages": passages(events, spans),
            "question": question(game, self._onward),
            "subjects": sorted(spans.subjects | beyond_sight(game)),
            "phrases": phrases(world),
            "leads": leads(world) if playing else [],
            "map": chart(world, self._arrivals),
            "redraw": world.before_gm is not None,
            "redo": bool(timeline.file.undone(1)),
            "real_dice": game.state.real_dice,
        }


def _story(line: list[Turn], spans: Spans) -> list[dict[str, Any]]:
    arrival = max(
        (at for at, turn in enumerate(line) if any(e.type == "scene" for e in turn.events)), default=0
    )
    return [
        {"turn": turn.id, "passages": passages(turn.events, spans if at >= arrival else None)}
        for at, turn in enumerate(line)
    ]
