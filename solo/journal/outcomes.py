"""For a journal without its dice: says in words what only the mechanics told."""

import re
from collections.abc import Iterator

from solo.world.prompts import Event

_OUTCOMES = {"full": "It goes well.", "partial": "It works, but not cleanly.", "miss": "It goes badly."}
_ACTS = ("declare", "action")
_OF_A_RESULT = ("say", "oracle", "scene", "strike", "rest")  # one of these tells how a roll came out
_THROWN = re.compile(r" *\([^()]*d\d+: [^()]*\)")
_LOOK_AHEAD = 40  # events


def retold(events: list[Event]) -> list[Event]:
    first = next((at for at, event in enumerate(events) if event.type == "scene"), 0)
    return list(_retold(events, first))


def _retold(events: list[Event], first_scene: int) -> Iterator[Event]:
    awaited, acted, ended = None, False, False
    for at, event in enumerate(events):
        kind, data = event.type, event.data
        ended = ended or kind == "ending"
        if kind in _ACTS:
            awaited, acted = None, True
        elif kind == "hero":
            ended = False  # another has taken up the story
        # An act's own roll is the first that it begins, though a helper's may end sooner.
        if kind == "move" and data.get("rolled") and acted:
            awaited, acted = (data.get("actor"), data.get("move")), False
        elif kind == "roll" and awaited == (data.get("actor"), data.get("move")):
            awaited = None
            if not _is_told(events, at):
                yield Event("say", _OUTCOMES.get(str(data.get("outcome")), ""))
        elif kind == "strike" and "dealt" in data:
            yield Event("say", _blow(event))
        elif kind == "harm":
            yield Event(
                "say", "You take a knock." if data.get("severity") == "minor" else "You are hit hard."
            )
        elif kind == "hero" or (kind == "follower" and at < first_scene):
            yield Event("say", event.text.partition(" Cost: ")[0])
        elif kind == "oracle" and data.get("rolls"):
            yield Event(kind, _THROWN.sub("", event.text), data)
        elif kind == "choice" and data.get("question") and not (at < first_scene or ended):
            yield Event("words", event.text, data)  # with its question
        elif kind == "oracle" and "gist" in data:
            yield Event("say", str(data["gist"]))
        elif kind in ("choice", "words") and data.get("question") and (at < first_scene or ended):
            continue  # setting out and summing up are talk about the game
        else:
            yield event


def _is_told(events: list[Event], at: int) -> bool:
    """Whether prose follows a roll before the GM or the player does anything more."""
    moved = False
    for event in events[at + 1 : at + _LOOK_AHEAD]:
        if event.type in (*_ACTS, "foe", "danger"):
            return False
        moved = moved or event.type == "gm"
        if event.type in _OF_A_RESULT and event.text:
            if moved:
                return event.text.startswith("It ")  # a GM's row that is about the attempt itself
            return event.type != "oracle" or _is_answered(events, at)
    return False


def _is_answered(events: list[Event], at: int) -> bool:
    after = (one for one in events[at + 1 : at + _LOOK_AHEAD] if one.type in (*_ACTS, "words"))
    return bool(next(after, events[at]).data.get("interprets"))


def _blow(event: Event) -> str:
    name, takes, _ = event.text.partition(" takes ")
    return f"{name} takes the blow." if takes else event.text
