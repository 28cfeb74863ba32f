"""Effects on what the hero carries and counts."""

from typing import Annotated

from solo.rules.registry import effect
from solo.story.conditions import Amount
from solo.story.definitions import Item
from solo.story.model import Id, Ref
from solo.story.ruleset import TrackId
from solo.world import tracks
from solo.world.entities import peek, stow, unstow, who
from solo.world.state import PACK, Entity
from solo.world.world import World

Held = Annotated[str, Ref("item track", ("item", "weapon", "target"))]


def take(world: World, item: Entity) -> None:
    if item.kind == "thing" and world.marked(item, "portable"):
        world.recast(item, "item")
    if item.where == PACK or item.kind != "item":
        return
    stow(world, item)
    world.tell("item", f"You have {item.name}.", item=item.definition, change=1)
    definition = world.definition(item)
    if not item.marks.get("taken"):
        item.marks["taken"] = 1
        world.changed()
        if isinstance(definition, Item):
            world.run(definition.taken, target=item.id)


@effect("gain", dict[Held, Amount])
def gain(world: World, amounts: dict[str, Amount]) -> None:
    """Gives an item, adds to a pool, or marks that box: `gain: lantern`, `gain: {supplies: 2}`."""
    for name, amount in amounts.items():
        if track := world.rules.tracks.get(name):
            tracks.gain(world, track, amount.number(world))
        elif item := who(world, name):
            take(world, item)


def _has(world: World, name: str) -> bool:
    if name in world.rules.tracks:
        return bool(world.state.hero.tracks.get(name))
    item = peek(world, name)
    return item is not None and item.where == PACK


@effect("lose", dict[Held, Amount], fits=lambda world, amounts: all(_has(world, name) for name in amounts))
def lose(world: World, amounts: dict[str, Amount]) -> None:
    """Takes away an item for good, or lowers a track: `lose: supplies`. On boxes, clears the lowest marks."""
    for name, amount in amounts.items():
        if track := world.rules.tracks.get(name):
            tracks.lose(world, track, amount.number(world))
        elif (item := peek(world, name)) and item.where == PACK:
            unstow(world, item, "")
            world.tell("item", f"You no longer have {item.name}.", item=item.definition, change=-1)


def _can_drop(world: World, name: str) -> bool:
    return _has(world, name) and not world.read("scene", "leaving")


@effect("drop", Annotated[str, Ref("item", ("item", "weapon"))], fits=_can_drop)
def drop(world: World, name: str) -> None:
    """An item falls here, where it can be picked up again."""
    if (item := peek(world, name)) and item.where == PACK:
        put_down(world, item)


def put_down(world: World, item: Entity) -> None:
    unstow(world, item, world.state.scene)
    world.tell("item", f"You drop {item.name}.", item=item.definition, change=-1)


@effect("clear", dict[TrackId, Id], for_rules=True)
def clear(world: World, boxes: dict[str, str]) -> None:
    """Clears one box of a track: `clear: {wounds: minor}`."""
    for name, box in boxes.items():
        if track := world.rules.tracks.get(name):
            tracks.clear(world, track, box)
