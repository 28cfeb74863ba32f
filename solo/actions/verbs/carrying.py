"""Taking, dropping, wielding, using and giving an item."""

from collections.abc import Iterable

from solo.actions.scope import BEINGS, everything
from solo.actions.verb import Verb, called
from solo.actions.verbs.talk import can_listen
from solo.rules.effects import gear
from solo.rules.verdicts import HIDDEN, OK, Refused, Verdict
from solo.story.definitions import Item
from solo.world.action import Action
from solo.world.entities import carried, in_scope, unstow
from solo.world.state import PACK
from solo.world.world import World

_ARMS = {"melee", "ranged"}


class Take(Verb):
    name, wording, rank = "take", "Take {target}", 7

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, item.id) for item in world.near("item")]

    def check(self, world: World, action: Action) -> Verdict:
        item = in_scope(world, action.target)
        return OK if item and item.kind == "item" and item.where != PACK else HIDDEN

    def carry_out(self, world: World, action: Action) -> None:
        gear.take(world, world.state.entities[action.target])


class Drop(Verb):
    name, wording = "drop", "Drop {target}"

    def check(self, world: World, action: Action) -> Verdict:
        return _spare(world, action.target)

    def carry_out(self, world: World, action: Action) -> None:
        gear.put_down(world, world.state.entities[action.target])


def _spare(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    definition = world.definition(world.state.entities[name])
    return Refused("You will need that.") if isinstance(definition, Item) and definition.keep else OK


class Wield(Verb):
    name, wording, rank = "wield", "Ready {target}", 5

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, item.id) for item in carried(world)] if world.near("foe") else []

    def listed(self, world: World, action: Action) -> object:
        """Only a weapon that has another of its sort ahead of it."""
        pack, item = carried(world), world.state.entities[action.target]
        uses = _ARMS.intersection(world.definition(item).tags)
        return any(uses.intersection(world.definition(other).tags) for other in pack[: pack.index(item)])

    def check(self, world: World, action: Action) -> Verdict:
        if action.target not in world.state.hero.pack:
            return HIDDEN
        return (
            OK if _ARMS.intersection(world.definition(world.state.entities[action.target]).tags) else HIDDEN
        )

    def carry_out(self, world: World, action: Action) -> None:
        pack = world.state.hero.pack
        pack.insert(0, pack.pop(pack.index(action.target)))
        world.turn.free = True
        world.tell("item", f"You ready {called(world, action.target)}.")


class Use(Verb):
    name, spelling, optional, rank = "use", ("item",), ("target",), 9

    def candidates(self, world: World) -> Iterable[Action]:
        for entity in everything(world):
            definition = world.definition(entity)
            if isinstance(definition, Item) and definition.use.ops:
                yield Action(self.name, item=entity.id)
            wanted = [item for item in carried(world) if item.definition in definition.with_]
            yield from (Action(self.name, entity.id, item.id) for item in wanted)

    def check(self, world: World, action: Action) -> Verdict:
        if action.item not in world.state.hero.pack:
            return HIDDEN
        item = world.state.entities[action.item]
        if not action.target:
            return OK if isinstance(own := world.definition(item), Item) and own.use.ops else HIDDEN
        target = in_scope(world, action.target)
        fits = target and item.definition in world.definition(target).with_
        return OK if target and fits and item.definition not in target.used_with else HIDDEN

    def label(self, world: World, action: Action) -> str:
        item, target = called(world, action.item), world.state.entities.get(action.target)
        if target is None:
            return f"Use {item}"
        return f"Offer {item} to {target.name}" if target.kind in BEINGS else f"Use {item} on {target.name}"

    def carry_out(self, world: World, action: Action) -> None:
        item = world.state.entities[action.item]
        world.focus.item = item.id
        if target := world.state.entities.get(action.target):
            target.used_with.append(item.definition)
            world.changed()
            world.run(world.definition(target).with_[item.definition], target=target.id)
        elif isinstance(definition := world.definition(item), Item):
            world.run(definition.use, target=item.id)
        world.focus.item = ""


class Give(Verb):
    name, spelling, wording = "give", ("item", "target"), "Give {item} to {target}"

    def check(self, world: World, action: Action) -> Verdict:
        return _spare(world, action.item) if can_listen(world, action.target) else HIDDEN

    def carry_out(self, world: World, action: Action) -> None:
        item, taker = world.state.entities[action.item], world.state.entities[action.target]
        unstow(world, item, "")
        taker.marks["exposed"] = 1
        world.changed()
        text = f"You give {item.name} to {taker.name}: advantage on your next move with them."
        world.tell("item", text, item=item.definition)
