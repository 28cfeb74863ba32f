"""Actions by their ids, for the code here that still builds them as strings."""

from msgspec.structs import replace

from solo.actions import acting, ids
from solo.rules import verdicts
from solo.world.action import Action
from solo.world.prompts import Option
from solo.world.state import Roll
from solo.world.world import World

HIDDEN = ""


def parse(spelt: str, topic: str = "", item: str = "") -> Action:
    action = ids.parse(spelt) or Action("go")
    return replace(action, topic=topic, item=action.item or item)


def check(world: World, action: str, topic: str = "") -> Roll | str | None:
    verdict = acting.check(world, parse(action, topic))
    if isinstance(verdict, verdicts.NeedsRoll):
        return verdict.roll
    return verdict.reason if isinstance(verdict, verdicts.Refused) else None if verdict.allowed else HIDDEN


def label(world: World, action: str, topic: str = "") -> str:
    return acting.label(world, parse(action, topic))


def describe(world: World, action: str, topic: str = "", item: str = "") -> Option | None:
    return acting.describe(world, parse(action, topic, item))


def perform(world: World, action: str, roll: Roll | str | None, item: str = "") -> None:
    if isinstance(roll, Roll):
        roll.item = item
    acting.perform(world, parse(action), verdicts.NeedsRoll(roll) if isinstance(roll, Roll) else verdicts.OK)
