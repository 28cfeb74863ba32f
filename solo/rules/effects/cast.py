"""Effects that bring people and things on, take them off, and start and end fights."""

from typing import Annotated

from solo.rules.effects.values import Who, all_exist
from solo.rules.entering import set_state
from solo.rules.registry import effect
from solo.story.definitions import Threat
from solo.story.model import Ref
from solo.story.text import capital
from solo.world import entities
from solo.world.state import HERO, PACK, PARTY, WORLD, Entity
from solo.world.world import World

CROWD = 3  # the GM brings no more foes to a fight of this many

Placed = Annotated[str, Ref("foe person thing obstacle item")]


@effect("bring", tuple[Placed, ...])
def bring(world: World, names: tuple[str, ...]) -> None:
    """Brings someone or something here from wherever they are, unless they are dead or carried."""
    for name in names:
        for entity in entities.group(world, entities.ensure(world, name)):
            if entity.where not in (world.state.scene, PARTY, PACK, WORLD) and "killed" not in entity.marks:
                if entity.marks.pop("fled", 0):
                    entity.marks.pop("out", None)
                entities.arrive(world, entity)
                _announce(world, entity)


def _announce(world: World, entity: Entity) -> None:
    world.changed()
    if entity.kind == "foe":
        far = ", beyond Close range" if world.marked(entity, "far") else ""
        world.tell("foe", f"You face {entity.name}{far}.", foe=entity.id)


def _room(world: World, name: str) -> bool:
    if world.read("scene", "leaving") or (name == "threat" and not world.read("threat", "fields")):
        return False
    return len(world.here("foe")) < CROWD


@effect("spawn", Annotated[str, Ref("foe person thing obstacle item threat scheme", ("threat",))], fits=_room)
def spawn(world: World, name: str) -> None:
    """Makes a new one here, as `target` for the rest of the script. `threat` sends one of its foes."""
    if name == "threat":
        threat = entities.peek(world, name)
        definition = world.definition(threat) if threat else None
        if not isinstance(definition, Threat) or not definition.foes:
            return
        name = definition.foes[world.die(len(definition.foes)) - 1]
    if len(world.here(world.story.definitions[name].kind)) < entities.MAX_HERE:
        for entity in entities.spawn(world, world.story.definitions[name]):
            _announce(world, entity)
            world.focus.target = entity.id


@effect("dismiss", tuple[Who, ...], fits=all_exist)
def dismiss(world: World, names: tuple[str, ...]) -> None:
    """Takes someone or something out of the scene, with nothing said. They aren't defeated."""
    for name in names:
        for entity in entities.everyone(world, name):
            if entity.id != HERO and entity.kind != "scene":
                entities.unstow(world, entity, "")
                disarm(world, entity)


@effect("provoke", tuple[Who, ...], fits=all_exist)
def provoke(world: World, names: tuple[str, ...]) -> None:
    """Turns people into foes."""
    for name in names:
        for entity in entities.everyone(world, name):
            turn_hostile(world, entity)


def turn_hostile(world: World, entity: Entity) -> None:
    if entity.kind in ("person", "follower"):
        world.recast(entity, "foe")
        for mark in ("out", "yielded", "convinced"):
            entity.marks.pop(mark, None)
        world.place(entity, world.state.scene if entity.where == PARTY else entity.where)
        _announce(world, entity)


def disarm(world: World, source: Entity) -> bool:
    """Whatever danger came from someone is over."""
    dangers = [danger for danger in world.here("danger") if danger.source == source.id]
    for danger in dangers:
        world.remove(danger)
    return bool(dangers)


_FATES = {"killed": "falls", "fled": "flees", "yielded": "yields"}


def put_out(world: World, entity: Entity, how: str) -> None:
    """Takes someone out of the fight. Whoever yields stays, as a person."""
    if "out" in entity.marks or entity.kind not in ("foe", "person"):
        return
    entity.marks.update({"out": 1, how: 1})
    disarm(world, entity)
    if how == "yielded":
        world.recast(entity, "person")
        entity.marks.update(disposed=1, far=0)
    world.place(entity, entity.where if how == "yielded" else "")
    if entity.entry and how != "yielded":
        world.recast(entity, "person")
        set_state(world, entity, "dead" if how == "killed" else "foe")
    world.changed()
    world.tell("foe", f"{capital(entity.name)} {_FATES[how]}.", foe=entity.id, fate=how)
    others = [other for other in entities.group(world, entity) if other.where == world.state.scene]
    if all("out" in other.marks for other in others) and not entity.beaten:
        entity.beaten = True
        world.run(world.being(entity).defeated, target=entity.id)


def _fate(name: str, how: str, doc: str) -> None:
    def run(world: World, names: tuple[str, ...]) -> None:
        for entity in [entity for name in names for entity in entities.everyone(world, name)]:
            put_out(world, entity, how)

    run.__doc__ = doc
    effect(name, tuple[Who, ...], fits=all_exist)(run)


_fate("defeat", "killed", "Foes fall, whatever they had left.")
_fate("flee", "fled", "Foes run, and count as defeated.")
_fate("yield", "yielded", "Foes give up, count as defeated, and stay as people who can be persuaded.")
