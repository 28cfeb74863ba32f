"""Effects that bring people and things on, take them off, and start and end fights."""

from typing import Annotated

from solo.content.model import Ref
from solo.content.parts import Threat
from solo.content.text import capital
from solo.engine import figures
from solo.engine.effects.values import Who, all_exist
from solo.engine.registry import effect
from solo.engine.state import HERO, PACK, PARTY, WORLD, Figure
from solo.engine.world import World

CROWD = 3  # the GM brings no more foes to a fight of this many

Placed = Annotated[str, Ref("foe person thing obstacle item")]


@effect("bring", tuple[Placed, ...])
def bring(world: World, names: tuple[str, ...]) -> None:
    """Brings someone or something here from wherever they are, unless they are dead or carried."""
    for name in names:
        for figure in figures.group(world, figures.ensure(world, name)):
            if figure.where not in (world.state.scene, PARTY, PACK, WORLD) and "killed" not in figure.marks:
                if figure.marks.pop("fled", 0):
                    figure.marks.pop("out", None)
                figures.arrive(world, figure)
                _announce(world, figure)


def _announce(world: World, figure: Figure) -> None:
    world.changed()
    if figure.kind == "foe":
        far = ", beyond Close range" if world.marked(figure, "far") else ""
        world.tell("foe", f"You face {figure.name}{far}.", foe=figure.id)


def _room(world: World, name: str) -> bool:
    if world.read("scene", "leaving") or (name == "threat" and not world.read("threat", "fields")):
        return False
    return len(world.here("foe")) < CROWD


@effect("spawn", Annotated[str, Ref("foe person thing obstacle item threat scheme", ("threat",))], fits=_room)
def spawn(world: World, name: str) -> None:
    """Makes a new one here, as `target` for the rest of the script. `threat` sends one of its foes."""
    if name == "threat":
        threat = figures.peek(world, name)
        part = world.part(threat) if threat else None
        if not isinstance(part, Threat) or not part.foes:
            return
        name = part.foes[world.die(len(part.foes)) - 1]
    if len(world.here(world.story.parts[name].kind)) < figures.MAX_HERE:
        for figure in figures.spawn(world, world.story.parts[name]):
            _announce(world, figure)
            world.focus.target = figure.id


@effect("dismiss", tuple[Who, ...], fits=all_exist)
def dismiss(world: World, names: tuple[str, ...]) -> None:
    """Takes someone or something out of the scene, with nothing said. They aren't defeated."""
    for name in names:
        for figure in figures.everyone(world, name):
            if figure.id != HERO and figure.kind != "scene":
                figures.unstow(world, figure, "")
                disarm(world, figure)


@effect("provoke", tuple[Who, ...], fits=all_exist)
def provoke(world: World, names: tuple[str, ...]) -> None:
    """Turns people into foes."""
    for name in names:
        for figure in figures.everyone(world, name):
            turn_hostile(world, figure)


def turn_hostile(world: World, figure: Figure) -> None:
    if figure.kind in ("person", "follower"):
        figure.kind = "foe"
        for mark in ("out", "yielded", "convinced"):
            figure.marks.pop(mark, None)
        world.place(figure, world.state.scene if figure.where == PARTY else figure.where)
        _announce(world, figure)


def disarm(world: World, source: Figure) -> bool:
    """Whatever danger came from someone is over."""
    dangers = [danger for danger in world.here("danger") if danger.source == source.id]
    for danger in dangers:
        world.remove(danger)
    return bool(dangers)


_FATES = {"killed": "falls", "fled": "flees", "yielded": "yields"}


def put_out(world: World, figure: Figure, how: str) -> None:
    """Takes someone out of the fight. Whoever yields stays, as a person."""
    if "out" in figure.marks or figure.kind not in ("foe", "person"):
        return
    figure.marks.update({"out": 1, how: 1})
    disarm(world, figure)
    if how == "yielded":
        figure.kind = "person"
        figure.marks.update(disposed=1, far=0)
    world.place(figure, figure.where if how == "yielded" else "")
    world.changed()
    world.tell("foe", f"{capital(figure.name)} {_FATES[how]}.", foe=figure.id, fate=how)
    others = [other for other in figures.group(world, figure) if other.where == world.state.scene]
    if all("out" in other.marks for other in others) and not figure.marks.get("beaten"):
        figure.marks["beaten"] = 1
        world.run(world.being(figure).defeated, target=figure.id)


def _fate(name: str, how: str, doc: str) -> None:
    def run(world: World, names: tuple[str, ...]) -> None:
        for figure in [figure for name in names for figure in figures.everyone(world, name)]:
            put_out(world, figure, how)

    run.__doc__ = doc
    effect(name, tuple[Who, ...], fits=all_exist)(run)


_fate("defeat", "killed", "Foes fall, whatever they had left.")
_fate("flee", "fled", "Foes run, and count as defeated.")
_fate("yield", "yielded", "Foes give up, count as defeated, and stay as people who can be persuaded.")
