"""What the hero does with an item: taking, dropping, wielding, using and giving it."""

from solo.actions.talking import check_talk
from solo.rules.attempts import HIDDEN, Verdict, in_scope
from solo.rules.effects import gear
from solo.story.definitions import Item
from solo.world.entities import unstow
from solo.world.state import PACK
from solo.world.world import World


def check_take(world: World, name: str) -> Verdict:
    item = in_scope(world, name)
    return None if item and item.kind == "item" and item.where != PACK else HIDDEN


def take(world: World, name: str) -> None:
    gear.take(world, world.state.entities[name])


def drop(world: World, name: str) -> None:
    gear.put_down(world, world.state.entities[name])


def check_spare(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    definition = world.definition(world.state.entities[name])
    return "You will need that." if isinstance(definition, Item) and definition.keep else None


def check_wield(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    return None if {"melee", "ranged"} & set(world.definition(world.state.entities[name]).tags) else HIDDEN


def wield(world: World, name: str) -> None:
    pack = world.state.hero.pack
    pack.insert(0, pack.pop(pack.index(name)))
    world.cast = None
    world.turn.free = True
    world.tell("item", f"You ready {world.state.entities[name].name}.")


def check_use(world: World, rest: str) -> Verdict:
    name, _, on = rest.partition(":")
    if name not in world.state.hero.pack:
        return HIDDEN
    item = world.state.entities[name]
    if not on:
        return (
            None if isinstance(definition := world.definition(item), Item) and definition.use.ops else HIDDEN
        )
    target = in_scope(world, on)
    return (
        None
        if target
        and item.definition in world.definition(target).with_
        and f"with {item.definition}" not in target.marks
        else HIDDEN
    )


def use_label(world: World, rest: str) -> str:
    name, _, on = rest.partition(":")
    entities = world.state.entities
    if on and entities[on].kind in ("person", "follower", "foe"):
        return f"Offer {entities[name].name} to {entities[on].name}"
    return f"Use {entities[name].name}" + (f" on {entities[on].name}" if on else "")


def use(world: World, rest: str) -> None:
    name, _, on = rest.partition(":")
    item = world.state.entities[name]
    definition = world.definition(item)
    world.focus.item = name
    if on:
        target = world.state.entities[on]
        target.marks[f"with {item.definition}"] = 1
        world.changed()
        world.run(world.definition(target).with_[item.definition], target=on)
    elif isinstance(definition, Item):
        world.run(definition.use, target=name)
    world.focus.item = ""


def check_give(world: World, rest: str) -> Verdict:
    name, _, to = rest.partition(":")
    return check_spare(world, name) if check_talk(world, to) is None else HIDDEN


def give(world: World, rest: str) -> None:
    name, _, to = rest.partition(":")
    item, taker = world.state.entities[name], world.state.entities[to]
    unstow(world, item, "")
    taker.marks["exposed"] = 1
    world.changed()
    world.tell(
        "item",
        f"You give {item.name} to {taker.name}: advantage on your next move with them.",
        item=item.definition,
    )
