"""What the hero does with an item: taking, dropping, wielding, using and giving it."""

from solo.content.parts import Item
from solo.engine.attempts import HIDDEN, Verdict, at_hand
from solo.engine.effects import gear
from solo.engine.figures import unstow
from solo.engine.state import PACK
from solo.engine.talking import check_talk
from solo.engine.world import World


def check_take(world: World, name: str) -> Verdict:
    item = at_hand(world, name)
    return None if item and item.kind == "item" and item.where != PACK else HIDDEN


def take(world: World, name: str) -> None:
    gear.take(world, world.state.figures[name])


def drop(world: World, name: str) -> None:
    gear.put_down(world, world.state.figures[name])


def check_spare(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    part = world.part(world.state.figures[name])
    return "You will need that." if isinstance(part, Item) and part.keep else None


def check_wield(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    return None if {"melee", "ranged"} & set(world.part(world.state.figures[name]).tags) else HIDDEN


def wield(world: World, name: str) -> None:
    pack = world.state.hero.pack
    pack.insert(0, pack.pop(pack.index(name)))
    world.cast = None
    world.turn.free = True
    world.tell("item", f"You ready {world.state.figures[name].name}.")


def check_use(world: World, rest: str) -> Verdict:
    name, _, on = rest.partition(":")
    if name not in world.state.hero.pack:
        return HIDDEN
    item = world.state.figures[name]
    if not on:
        return None if isinstance(part := world.part(item), Item) and part.use.ops else HIDDEN
    target = at_hand(world, on)
    return (
        None
        if target and item.part in world.part(target).with_ and f"with {item.part}" not in target.marks
        else HIDDEN
    )


def use_label(world: World, rest: str) -> str:
    name, _, on = rest.partition(":")
    figures = world.state.figures
    if on and figures[on].kind in ("person", "follower", "foe"):
        return f"Offer {figures[name].name} to {figures[on].name}"
    return f"Use {figures[name].name}" + (f" on {figures[on].name}" if on else "")


def use(world: World, rest: str) -> None:
    name, _, on = rest.partition(":")
    item = world.state.figures[name]
    part = world.part(item)
    world.focus.item = name
    if on:
        target = world.state.figures[on]
        target.marks[f"with {item.part}"] = 1
        world.changed()
        world.run(world.part(target).with_[item.part], target=on)
    elif isinstance(part, Item):
        world.run(part.use, target=name)
    world.focus.item = ""


def check_give(world: World, rest: str) -> Verdict:
    name, _, to = rest.partition(":")
    return check_spare(world, name) if check_talk(world, to) is None else HIDDEN


def give(world: World, rest: str) -> None:
    name, _, to = rest.partition(":")
    item, taker = world.state.figures[name], world.state.figures[to]
    unstow(world, item, "")
    taker.marks["exposed"] = 1
    world.changed()
    world.tell(
        "item",
        f"You give {item.name} to {taker.name}: advantage on your next move with them.",
        item=item.part,
    )
