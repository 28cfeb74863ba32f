"""The shape of an adventure: what is in it, and where each part of it can lead."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from solo.problems import Place
from solo.story.adventure import Scene
from solo.story.definitions import Definition
from solo.story.model import Model, fields
from solo.story.scripts import Effect, Row, Script, Step
from solo.story.story import Story, written_definitions

# The effects that put in play whatever they name.
BRINGING = (
    "bring",
    "spawn",
    "gain",
    "join",
    "wake",
    "split",
    "change",
    "overcome",
    "defeat",
    "flee",
    "yield",
    "revisit",
)
_SCENE_PARTS = ("foes", "people", "obstacles", "things", "items")


class Way(NamedTuple):
    """To a scene or an ending."""

    kind: str
    to: str
    place: Place


def members(model: Model) -> Iterator[tuple[str, Any]]:
    """The keys that a model spells out, with their values. A scene's people and things stand on their own."""
    known = fields(type(model))
    for key in sorted(model.given):
        if (
            key in known
            and key not in ("details", "holds")
            and not (isinstance(model, Scene) and key in _SCENE_PARTS)
        ):
            yield key, getattr(model, known[key].name)
    if isinstance(model, Row):
        yield "script", model.script


def within(value: Any) -> Iterator[Model | Script | Step | Effect]:
    """Every model, script, step and effect in a value, however deep."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, tuple):
            waiting += reversed(value)
        elif isinstance(value, dict):
            waiting += reversed(value.values())
        elif isinstance(value, Script):
            yield value
            waiting.append(value.steps)
        elif isinstance(value, Step):
            yield value
            waiting += [value.otherwise, value.effects]
        elif isinstance(value, Effect):
            yield value
            waiting.append(value.value)
        elif isinstance(value, Model):
            yield value
            waiting += [inner for _, inner in members(value)]


def with_parts(story: Story, owners: Iterable[Definition]) -> tuple[Definition, ...]:
    """Each of them, followed by its details and what it holds, however deep."""
    found: dict[str, Definition] = {}
    for owner in owners:
        names = [detail.id for detail in story.details.get(owner.id, {}).values()]
        names += [name for name in owner.holds if story.holders.get(name) == owner.id]
        found[owner.id] = owner
        found |= {part.id: part for part in with_parts(story, (story.definitions[name] for name in names))}
    return tuple(found.values())


def ids_in(value: Any) -> Iterator[str]:
    """The ids that an effect's value names."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | dict):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from ids_in(inner)
    elif isinstance(value, Model):
        for _, inner in members(value):
            yield from ids_in(inner) if isinstance(inner, str | tuple) else ()


def called(story: Story, effect: Effect) -> Iterator[Any]:
    """The routine or the tables that an effect hands over to."""
    if effect.name == "run":
        yield story.routines.get(effect.value)
    elif effect.name not in (*BRINGING, "say", "go", "ending", "remember", "forget", "add", "set", "mark"):
        yield from (story.tables[name] for name in ids_in(effect.value) if name in story.tables)


def consequences(story: Story, value: Any) -> Iterator[Effect]:
    """The effects in a value, and in the routines, tables and strangers that it calls on."""
    waiting, seen = [value], set[int]()
    while waiting:
        for effect in within(waiting.pop()):
            if not isinstance(effect, Effect):
                continue
            yield effect
            more = [*called(story, effect), *(_brought(story, effect) if effect.name in BRINGING else ())]
            waiting += [other for other in more if id(other) not in seen]
            seen.update(map(id, more))


def _brought(story: Story, effect: Effect) -> tuple[Definition, ...]:
    parts = (story.definitions.get(name) for name in ids_in(effect.value))
    kinds = ("foe", "person", "thing", "obstacle")
    return with_parts(story, (part for part in parts if part and part.kind in kinds))


def ways(story: Story, value: Any) -> list[Way]:
    return [
        Way("scene" if effect.name == "go" else "ending", effect.value, effect.place)
        for effect in consequences(story, value)
        if effect.name in ("go", "ending")
    ]


def own_definitions(story: Story) -> tuple[Definition, ...]:
    """All that the adventure itself defines, with details and held items."""
    names = (written.id for written, _ in written_definitions(story.adventure))
    return with_parts(story, (story.definitions[name] for name in names if name in story.definitions))


def residents(story: Story) -> dict[str, list[Definition]]:
    """For each of the adventure's scenes, itself and whatever is written in it."""
    found: dict[str, list[Definition]] = {name: [scene] for name, scene in story.scenes.items()}
    for name, home in story.homes.items():
        if home in found:
            found[home].append(story.definitions[name])
    return found
