"""Buying and paying."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.actions.scope import with_details
from solo.actions.standard import Standard
from solo.rules.effects import gear
from solo.rules.effects.narrative import count
from solo.world.action import Action
from solo.world.state import PACK, Entity
from solo.world.world import World


def purse(world: World) -> int:
    return world.state.facts.get(world.story.adventure.money, 0)


def sum_of(world: World, amount: int) -> str:
    adventure = world.story.adventure
    return f"{amount} {adventure.shown.get(adventure.money, adventure.money).lower()}"


def price_of(world: World, target: Entity | None) -> int:
    return world.definition(target).price if target and world.story.adventure.money else 0


def charge(world: World, target: Entity) -> None:
    money, price = world.story.adventure.money, price_of(world, target)
    count(world, money, purse(world) - price)
    target.marks["bought"] = 1


class Buy(Standard):
    name, words, rank = "buy", "buy, purchase, order, pay for, hire, rent", 9
    kin = ("pay",)

    def candidates(self, world: World) -> Iterable[Action]:
        return [
            Action(self.name, name) for name, one in with_details(world) if one.price and one.kind == "item"
        ]

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if target.where == PACK:
            return "take-carried"
        price = price_of(world, target)
        return self.name if not price else "buy-too-dear" if price > purse(world) else ""

    def stakes(self, world: World, action: Action) -> str | None:
        return sum_of(world, price_of(world, world.find(action.target)))

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        charge(world, target)
        gear.take(world, target)


class Pay(Standard):
    name, words, touches, kin = "pay", "pay, repay, reward, settle up", False, ("buy", "give", "offer")

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        if price_of(world, target):
            return replace(action, verb="buy")
        return Action("bond", target.id) if target and target.kind == "follower" else action
