"""Effects on Threats and schemes."""

from typing import Annotated

from solo.content.conditions import Amount
from solo.content.model import Ref
from solo.content.parts import Clocked, Threat, ThreatId
from solo.content.text import capital, listed
from solo.engine.effects.values import all_exist
from solo.engine.figures import arrive, ensure, who
from solo.engine.names import steps
from solo.engine.registry import effect
from solo.engine.state import WORLD, Figure, Tick
from solo.engine.world import World

Clock = Annotated[str, Ref("threat scheme", ("threat", "threats", "target"))]


def _clocks(world: World, name: str) -> list[Figure]:
    if name == "threats":
        return [f for f in world.state.figures.values() if f.kind == "threat" and f.where == WORLD]
    figure = who(world, name)
    return [figure] if figure and figure.where == WORLD else []


def _can_advance(world: World, amounts: dict[str, Amount]) -> bool:
    return all(_clocks(world, name) for name in amounts)


@effect("advance", dict[Clock, Amount], fits=_can_advance)
def advance(world: World, amounts: dict[str, Amount]) -> None:
    """Advances a clock, playing each step: `advance: choir`. `threat` is one at hand, `threats` all."""
    for name, amount in reversed(amounts.items()):
        for figure in reversed(_clocks(world, name)):
            world.push(Tick(amount.number(world), target=figure.id))


def step(world: World, frame: Tick) -> None:
    world.state.stack.pop()
    for figure in _clocks(world, "target"):
        tick(world, figure, frame.change)


def tick(world: World, figure: Figure, change: int) -> None:
    before, length = figure.marks.get("clock", 0), steps(world, figure)
    now = figure.marks["clock"] = max(0, min(before + change, length))
    if now == before:
        return
    text = f"{capital(figure.name)}: {'on' if now > before else 'set back'} to {now} of {length}."
    world.tell("clock", text, clock=figure.id, change=now - before, value=now, steps=length)
    part = world.part(figure)
    if now == length:
        _retire(world, figure, "done")
    if isinstance(part, Clocked):
        # A step that has been played isn't played again after a setback.
        played = max(before, figure.marks.get("played", 0))
        figure.marks["played"] = max(played, now)
        world.run(*(row.script for row in part.clock[played:now] if world.holds(row.when)), target=figure.id)


@effect("setback", dict[Clock, Amount], fits=_can_advance)
def setback(world: World, amounts: dict[str, Amount]) -> None:
    """Weakens a Threat, or hinders a scheme, by turning its clock back."""
    for name, amount in amounts.items():
        for figure in _clocks(world, name):
            tick(world, figure, -amount.number(world))


@effect("wake", tuple[Annotated[str, Ref("threat scheme")], ...])
def wake(world: World, names: tuple[str, ...]) -> None:
    """Starts a Threat or a scheme that was `asleep`."""
    for name in names:
        figure = ensure(world, name)
        if figure.where != WORLD and not figure.marks.keys() & {"ended", "done"}:
            arrive(world, figure)
            world.changed()
            world.tell(
                "clock",
                f"A new {'Threat' if figure.kind == 'threat' else 'scheme'}: {figure.name}.",
                clock=name,
            )


def _retire(world: World, figure: Figure, how: str) -> None:
    figure.marks.update({"active": 0, how: 1})
    world.place(figure, "")
    world.changed()


@effect("end", tuple[Clock, ...], fits=all_exist)
def end(world: World, names: tuple[str, ...]) -> None:
    """Ends a Threat or a scheme. One that is still asleep will never wake."""
    for name in names:
        for figure in _clocks(world, name):
            _retire(world, figure, "ended")
            world.tell("clock", f"That is the end of {figure.name}.", clock=figure.id, ended=True)
            if isinstance(part := world.part(figure), Threat):
                world.run(part.ended, target=figure.id)
        if name in world.story.parts and not ensure(world, name).marks.get("done"):
            ensure(world, name).marks["ended"] = 1


def _reshape(world: World, old: str, new: tuple[str, ...], verb: str) -> None:
    for figure in _clocks(world, old):
        _retire(world, figure, "ended")
        heirs = [ensure(world, name) for name in new]
        for heir in heirs:
            arrive(world, heir)
            heir.marks["clock"] = max(
                0, min(figure.marks.get("clock", 0) // len(heirs), steps(world, heir) - 1)
            )
        text = f"{capital(figure.name)} {verb} {listed([heir.name for heir in heirs])}."
        world.tell("clock", text, clock=figure.id, into=list(new))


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
