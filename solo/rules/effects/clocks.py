"""Effects on Threats and schemes."""

from typing import Annotated

from solo.rules.effects.values import all_exist
from solo.rules.registry import effect
from solo.story.conditions import Amount
from solo.story.definitions import Clocked, Threat, ThreatId
from solo.story.model import Ref
from solo.story.text import capital, listed
from solo.world.attributes import steps
from solo.world.entities import arrive, ensure, who
from solo.world.state import WORLD, Entity, Tick
from solo.world.world import World

Clock = Annotated[str, Ref("threat scheme", ("threat", "threats", "target"))]


def _clocks(world: World, name: str) -> list[Entity]:
    if name == "threats":
        return [f for f in world.state.entities.values() if f.kind == "threat" and f.where == WORLD]
    entity = who(world, name)
    return [entity] if entity and entity.where == WORLD else []


def _can_advance(world: World, amounts: dict[str, Amount]) -> bool:
    return all(_clocks(world, name) for name in amounts)


@effect("advance", dict[Clock, Amount], fits=_can_advance)
def advance(world: World, amounts: dict[str, Amount]) -> None:
    """Advances a clock, playing each step: `advance: choir`. `threat` is one at hand, `threats` all."""
    for name, amount in reversed(amounts.items()):
        for entity in reversed(_clocks(world, name)):
            world.push(Tick(amount.number(world), target=entity.id))


def step(world: World, frame: Tick) -> None:
    world.state.stack.pop()
    for entity in _clocks(world, "target"):
        tick(world, entity, frame.change)


def tick(world: World, entity: Entity, change: int) -> None:
    before, length = entity.marks.get("clock", 0), steps(world, entity)
    now = entity.marks["clock"] = max(0, min(before + change, length))
    if now == before:
        return
    text = f"{capital(entity.name)}: {'on' if now > before else 'set back'} to {now} of {length}."
    world.tell("clock", text, clock=entity.id, change=now - before, value=now, steps=length)
    definition = world.definition(entity)
    if now == length:
        _retire(world, entity, "done")
    if isinstance(definition, Clocked):
        # A step that has been played isn't played again after a setback.
        played = max(before, entity.played)
        entity.played = max(played, now)
        world.run(
            *(row.script for row in definition.clock[played:now] if world.holds(row.when)), target=entity.id
        )


@effect("setback", dict[Clock, Amount], fits=_can_advance)
def setback(world: World, amounts: dict[str, Amount]) -> None:
    """Weakens a Threat, or hinders a scheme, by turning its clock back."""
    for name, amount in amounts.items():
        for entity in _clocks(world, name):
            tick(world, entity, -amount.number(world))


@effect("wake", tuple[Annotated[str, Ref("threat scheme")], ...])
def wake(world: World, names: tuple[str, ...]) -> None:
    """Starts a Threat or a scheme that was `asleep`."""
    for name in names:
        entity = ensure(world, name)
        if entity.where != WORLD and not entity.marks.keys() & {"ended", "done"}:
            arrive(world, entity)
            world.changed()
            world.tell(
                "clock",
                f"A new {'Threat' if entity.kind == 'threat' else 'scheme'}: {entity.name}.",
                clock=name,
            )


def _retire(world: World, entity: Entity, how: str) -> None:
    entity.marks.update({"active": 0, how: 1})
    world.place(entity, "")
    world.changed()
    if entity.entry:
        entity.entry.state = "done" if how == "done" else "settled"


@effect("end", tuple[Clock, ...], fits=all_exist)
def end(world: World, names: tuple[str, ...]) -> None:
    """Ends a Threat or a scheme. One that is still asleep will never wake."""
    for name in names:
        for entity in _clocks(world, name):
            _retire(world, entity, "ended")
            world.tell("clock", f"That is the end of {entity.name}.", clock=entity.id, ended=True)
            if isinstance(definition := world.definition(entity), Threat):
                world.run(definition.ended, target=entity.id)
        if name in world.story.definitions and not ensure(world, name).marks.get("done"):
            ensure(world, name).marks["ended"] = 1


def _reshape(world: World, old: str, new: tuple[str, ...], verb: str) -> None:
    for entity in _clocks(world, old):
        _retire(world, entity, "ended")
        heirs = [ensure(world, name) for name in new]
        for heir in heirs:
            arrive(world, heir)
            heir.marks["clock"] = max(
                0, min(entity.marks.get("clock", 0) // len(heirs), steps(world, heir) - 1)
            )
        text = f"{capital(entity.name)} {verb} {listed([heir.name for heir in heirs])}."
        world.tell("clock", text, clock=entity.id, into=list(new))


@effect("split", dict[ThreatId, tuple[ThreatId, ...]])
def split(world: World, splits: dict[str, tuple[str, ...]]) -> None:
    """A Threat becomes several, which share out its progress: `split: {host: [van, rear]}`."""
    for old, new in splits.items():
        _reshape(world, old, new, "splits into")


@effect("change", dict[ThreatId, ThreatId])
def change(world: World, changes: dict[str, str]) -> None:
    """A Threat becomes another, which keeps its progress: `change: {cult: god}`."""
    for old, new in changes.items():
        _reshape(world, old, (new,), "becomes")
