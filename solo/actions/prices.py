"""After a miss, whatever the author wrote can still be had, at the price of a hard move."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.actions.verb import Verb, verbs
from solo.rules.attempts import TRIED, attempt, last_outcome
from solo.rules.rolls import own_outcome
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.knowledge import unheard
from solo.world.state import Roll
from solo.world.world import World


class Price(Verb):
    def candidates(self, world: World) -> Iterable[Action]:
        return [replace(action, priced=True) for action, _ in world.state.tried]

    def check(self, world: World, action: Action) -> Verdict:
        missed = _missed(action)
        outcome = last_outcome(world, missed)
        # A hero who withdrew from an obstacle is no further on than one who missed.
        failed = outcome == "miss" or (outcome and action.verb == "danger")
        return OK if failed and _more_to_have(world, missed) else HIDDEN

    def label(self, world: World, action: Action) -> str:
        return f"{verbs()[action.verb].label(world, _missed(action))}, whatever it costs"

    def carry_out(self, world: World, action: Action) -> None:
        missed = _missed(action)
        world.state.tried = [tried for tried in world.state.tried if tried[0] != missed]
        if action.verb in ("act", "try"):
            world.run(*own_outcome(world, Roll(own=missed), "full"), target=action.target)
            world.hook("price", action.target)
        else:
            world.hook("price", action.target, action.verb)


def _missed(action: Action) -> Action:
    return Action(action.verb, action.target, key=action.key)


def _more_to_have(world: World, action: Action) -> object:
    if action.verb in ("act", "try"):
        return attempt(world, action) is TRIED
    target = in_scope(world, action.target)
    if target is None:
        return False
    definition = world.definition(target)
    if action.verb in ("insight", "know"):
        return unheard(world, target, definition.reveals if action.verb == "insight" else definition.lore)
    if action.verb == "persuade":
        return target.kind in ("person", "foe") and not target.marks.get("convinced")
    if action.verb == "heal":
        return world.read(target.id, "patient")
    return action.verb == "danger" and target.kind == "obstacle" and not target.marks.get("overcome")
