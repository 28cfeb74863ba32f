"""Brings a snapshot of an earlier save format up to date, as plain JSON, one format at a time.

A step knows the format that it reads and the one that it writes, and nothing of today's classes.
"""

from typing import Any

from msgspec import ValidationError

from solo.story.text import is_tip

Json = dict[str, Any]


def migrate(snapshot: Json, version: int) -> Json:
    if version not in _STEPS:
        raise ValidationError(f"Unknown `version` {version}")
    try:
        while version in _STEPS:
            snapshot, version = _STEPS[version](snapshot), version + 1
    except (KeyError, TypeError, AttributeError, IndexError, ValueError) as error:
        raise ValidationError(f"Not a state of format {version}: {error!r}") from None
    return snapshot


def event_fields(kind: str, text: str, data: Json) -> Json:
    """The fields that an event of format 1 showed only in its text."""
    if kind == "roll" and "reading" not in data:
        thrown, _, reading = text.partition("   ")
        return {"thrown": thrown, "reading": reading}
    return {"tip": True} if kind == "say" and is_tip(text.strip()) else {}


def _from_format_1(state: Json) -> Json:
    before = state.pop("before_gm", None)
    return {"version": 2, "state": _state(state), "before_gm": before and _state(before)}


_PHASES = {
    "start": "trigger",
    "throw": "roll",
    "amend": "modify",
    "gm": "pressure",
    "move on": "move_on",
    "draw": "gm_move",
    "ask": "redraw",
    "choose": "row",
    "write": "words",
    "best": "declare",
    "all": "any_move",
}
_LISTS = {
    "heard": "heard",
    "did": "done",
    "with": "used_with",
    "answered": "answered",
    "answers": "countered_by",
}
_FIELDS = {
    "go": ("key",),
    "move": ("key", "target"),
    "use": ("item", "target"),
    "give": ("item", "target"),
}


def _state(state: Json) -> Json:
    state.pop("phase", None)
    entities = state["entities"] = {name: _entity(one) for name, one in state.pop("figures").items()}
    state["stack"] = [_frame(frame, entities) for frame in state.get("stack", [])]
    state["tried"] = [[_attempt(key, entities), outcome] for key, outcome in state.get("tried", {}).items()]
    return state


def _entity(entity: Json) -> Json:
    entity["definition"] = entity.pop("part")
    marks = entity.get("marks", {})
    for mark in list(marks):
        kind, _, name = mark.partition(" ")
        if name and kind in _LISTS:
            entity.setdefault(_LISTS[kind], []).append(name)
            del marks[mark]
    entity["passing"], entity["beaten"] = bool(marks.pop("passing", 0)), bool(marks.pop("beaten", 0))
    kind = {"scheme": "clock"}.get(entity["kind"], entity["kind"])
    if kind == "thread" or ("invented" in marks and kind != "foe"):
        over = not entity.get("where") and kind != "person"
        entity["entry"] = {"kind": kind, "state": "settled" if over else ""}
    entity["played"] = marks.pop("played", 0)
    if order := entity.pop("order", ""):
        entity["order"] = _action(order) | {"actor": entity["id"]}
    return entity


def _frame(frame: Json, entities: Json) -> Json:
    kind = frame["type"]
    if kind != "Setup" and (stage := frame.pop("stage", "")):
        frame["phase"] = _PHASES.get(stage, stage)
    if kind == "Turn" and (matter := frame.pop("matter", "")):
        frame["attempt"] = _attempt(matter, entities)
    elif kind == "Offer":
        frame["topic"] = frame.pop("matter", "")
        frame.pop("cues", None)
        with_words = {"topic": frame["topic"], "item": frame.get("item", "")}
        frame["actions"] = [with_words | _action(action) for action in frame["actions"] if action != "none"]
        frame["targets"] = [name for name in frame.get("targets", []) if not name.startswith("exit:")]
    elif kind == "Roll":
        frame["topic"], frame["modified_by"] = frame.pop("matter", ""), frame.pop("amends", [])
        if own := frame.pop("action", ""):
            frame["own"] = _action(f"act:{own}")
        if order := frame.pop("order", ""):
            frame["order"] = _action(order) | {"actor": frame.get("target", ""), "topic": frame["topic"]}
    return frame


def _attempt(key: str, entities: Json) -> Json:
    """After its verb, a key of `tried` held a target's id or else the player's own words."""
    verb, _, rest = key.partition(":")
    return _action(key) if verb in ("act", "move") or rest in entities else {"verb": verb, "topic": rest}


def _action(spelt: str) -> Json:
    verb, _, rest = spelt.partition(":")
    if verb == "price":
        return _action(rest) | {"priced": True}
    if verb == "order":
        actor, _, rest = rest.partition(":")
        return _action(rest) | {"actor": actor}
    if verb == "act":
        return {"verb": verb, "target": rest.rpartition("/")[0], "key": rest.rpartition("/")[2]}
    return {"verb": verb} | dict(
        zip(_FIELDS.get(verb, ("target", "approach")), rest.split(":"), strict=False)
    )


_STEPS = {1: _from_format_1}
