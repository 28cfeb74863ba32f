"""Eating, drinking, filling, pouring, lighting and burning."""

from typing import ClassVar

from msgspec.structs import replace

from solo.actions.scope import in_sight
from solo.actions.standard import Standard, has
from solo.actions.verbs.talk import with_item
from solo.story.definitions import Item
from solo.story.scripts import effects_in
from solo.world.action import Action
from solo.world.entities import unstow
from solo.world.state import PACK, Entity
from solo.world.world import World


class Eat(Standard):
    name, words, wrongs = "eat", "eat, taste, bite, chew, nibble, swallow, devour, consume, lick", "finesse"
    tag: ClassVar[str] = "edible"

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        if target and world.definition(target).price and not target.marks.get("bought"):
            return replace(action, verb="buy")
        own = world.definition(target) if target and target.where == PACK else None
        used_up = isinstance(own, Item) and any(effect.name == "lose" for effect in effects_in(own.use))
        return Action("use", item=action.target) if used_up else action

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if isinstance(own := world.definition(target), Item) and own.keep and has(world, target, self.tag):
            return "needed"
        return "" if has(world, target, self.tag) else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        if target.kind == "item":
            unstow(world, target, "")


class Drink(Eat):
    name, words, tag = (
        "drink",
        (
            "drink from, drink, sip, swig, quaff, gulp, drain, take a sip, take a swig, "
            "have a drink, take a drink"
        ),
        "drinkable",
    )

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return "" if has(world, target, "full", "water") else super().why_not(world, target, item)

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        if has(world, target, "vessel"):
            target.marks["full"] = 0
        else:
            super().change(world, target, item)


class Fill(Standard):
    name, words = "fill", "fill, refill, top _ up, replenish"

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if not has(world, target, "vessel"):
            return self.name
        if has(world, target, "full"):
            return "is-full"
        return (
            ""
            if any(has(world, one, "water") for one in ([item] if item else in_sight(world)))
            else "fill-no-water"
        )

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["full"] = 1


class Pour(Standard):
    """Its target is what is poured, and its item whatever that is poured on."""

    name, words = "pour", "pour, empty, spill, splash, sprinkle, tip _ out"

    def comes_to(self, world: World, action: Action) -> Action:
        swapped = replace(action, target=action.item, item=action.target)
        written = with_item(world, swapped)
        return action if written is swapped else written

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return (
            "" if has(world, target, "full") else "pour-empty" if has(world, target, "vessel") else self.name
        )

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["full"] = 0
        if item and has(world, item, "lit"):
            Douse().carry_out(world, Action("douse", item.id))


class Light(Standard):
    name, words, kin = "light", "light, kindle, relight, turn _ on", ("burn",)

    def comes_to(self, world: World, action: Action) -> Action:
        return (
            action if has(world, world.find(action.target), "light", "lit") else replace(action, verb="burn")
        )

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return (
            "is-lit"
            if has(world, target, "lit", "fire")
            else ""
            if has(world, target, "light")
            else self.name
        )

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["lit"] = 1


class Douse(Standard):
    name, words = "douse", "put _ out, douse, extinguish, snuff, quench, blow _ out, smother, turn _ off"

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return "" if has(world, target, "lit") else "douse-fire" if has(world, target, "fire") else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks.update(lit=0, light=1)


class Burn(Standard):
    name, words = (
        "burn",
        "burn, ignite, torch, set fire to, set light to, set _ alight, set _ on fire, scorch, melt",
    )
    wrongs, kin = "force", ("light",)

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        for tag in ("fire", "water", "stone", "metal"):
            if has(world, target, tag):
                return "is-lit" if tag == "fire" else f"burn-{tag}"
        if isinstance(own := world.definition(target), Item) and (
            own.keep or own.id in world.story.asked_for
        ):
            return "needed"
        if not has(world, target, "flammable"):
            return self.name
        return "" if any(has(world, one, "lit", "fire") for one in in_sight(world)) else "burn-no-flame"

    def stakes(self, world: World, action: Action) -> str | None:
        return super().stakes(world, action) or "there will be nothing left of it"

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        unstow(world, target, "")
        world.changed()
