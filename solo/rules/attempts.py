"""From what the player tries to the move that it triggers, or the reason why it can't be tried."""

from collections.abc import Sequence
from functools import lru_cache

from solo.rules.verdicts import HIDDEN, Hidden, NeedsRoll, Refused, Verdict
from solo.story.definitions import OwnAction
from solo.story.model import APPROACHES
from solo.story.ruleset import Need, Shortcut
from solo.story.speech import Reply
from solo.story.text import Text
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.knowledge import unheard
from solo.world.state import HERO, Entity, Roll
from solo.world.world import World

TRIED = Refused("Nothing has changed since you tried.")

_ANYTHING = (
    "foe",
    "person",
    "follower",
    "thing",
    "obstacle",
    "item",
    "scene",
    "threat",
    "scheme",
    "thread",
    "",
)
# What each intent can be aimed at; "" is nothing in particular.
TARGETS = {
    "melee": ("foe", "person"),
    "ranged": ("foe", "person"),
    "magic": ("foe", "obstacle", "danger", "person", "thing", ""),
    "heal": ("hero", "follower", "person", "thing", "obstacle", "item"),
    "persuade": ("person", "foe", "follower", "scheme"),
    "defend": ("", "follower", "person", "danger"),
    "danger": ("obstacle", "danger", "foe", "thing", "person", ""),
    "know": _ANYTHING,
    "insight": _ANYTHING,
    "bond": ("follower",),
}


class considering:
    """Within it, conditions and text read this roll as if it were being made."""

    __slots__ = ("_held", "_roll", "_world")

    def __init__(self, world: World, roll: Roll) -> None:
        self._world, self._roll = world, roll

    def __enter__(self) -> None:
        world = self._world
        self._held = world.focus, world.trial
        world.focus = world.trial = self._roll

    def __exit__(self, *_: object) -> None:
        self._world.focus, self._world.trial = self._held


def attempt(world: World, action: Action) -> Verdict:
    """For an intent or an author's own action, whoever makes it."""
    if action.verb in ("act", "try"):
        return _own(world, action)
    intent, name = action.verb, action.target
    target = in_scope(world, name) if name else None
    if (name and target is None) or (target.kind if target else "") not in TARGETS.get(intent, ()):
        return HIDDEN
    if name == action.actor != HERO or (action.approach and action.approach not in APPROACHES):
        return HIDDEN
    roll = Roll(
        world.rules.move_for(intent),
        intent=intent,
        declared=True,
        topic="" if target else action.topic,
        approach=action.approach,
        actor=action.actor,
        target=name,
        item=action.item,
    )
    return _without_stakes(world, roll, target) or permitted(world, roll)


def _without_stakes(world: World, roll: Roll, target: Entity | None) -> Refused | Hidden | None:
    intent = roll.intent
    if intent == "defend" and not (world.fight or world.here("danger")):
        return Refused("Nothing threatens anyone just now.")
    if target is None:
        return None
    marks = target.marks
    if target.kind == "danger" and intent not in target.countered_by:
        return HIDDEN
    if intent in ("danger", "magic") and marks.get("overcome"):
        return HIDDEN
    if intent == "danger" and target.kind == "foe" and marks.get("exposed") and not world.here("danger"):
        return Refused("You already have the edge.")
    searched = intent == "insight" and marks.get("studied") and target.kind != "foe"
    if searched and not unheard(world, target, world.definition(target).reveals):
        return Refused("You have found all there is to find.")
    if intent == "persuade" and marks.get("pressed"):
        return Refused("You have done what you can for it here.")
    return None


def own_action(world: World, action: Action | None) -> OwnAction | None:
    """What the author wrote for an `act`, on its target or among the adventure's `moves`; or for a `try`."""
    if action is None:
        return None
    if action.verb == "try":
        return _as_action(reply) if (reply := reply_to(world, action)) else None
    if action.verb == "act" and not action.target:
        return world.story.adventure.moves.get(action.key)
    owner = world.find(action.target) if action.verb == "act" else None
    return world.definition(owner).actions.get(action.key) if owner else None


def reply_to(world: World, action: Action) -> Reply | None:
    owner = world.find(action.target)
    replies = world.definition(owner).verbs.values() if owner else ()
    return next((reply for reply in replies if reply.key == action.key), None)


@lru_cache(maxsize=1024)
def _as_action(reply: Reply) -> OwnAction:
    """A reply that is rolled plays as an author's own action does."""
    return OwnAction(
        reply.label or Text(""),
        reply.intent,
        (reply.approach,) if reply.approach else (),
        when=reply.when,
        do=reply.script,
        partial=reply.partial,
        miss=reply.miss,
        id=f"try-{reply.key}",
    )


def _own(world: World, action: Action) -> Verdict:
    own = own_action(world, action)
    owner = in_scope(world, action.target) if action.target else world.hero
    if own is None or owner is None or (own.id in owner.done and not own.repeat):
        return HIDDEN
    roll = Roll(
        "" if own.intent in ("none", "order", "bond") else world.rules.intents[own.intent],
        intent=own.intent,
        declared=True,
        own=Action(action.verb, action.target, key=action.key),
        approach=own.approach[0] if len(own.approach) == 1 else "",
        actor=action.actor,
        target="" if owner.kind in ("hero", "scene") else owner.id,
        item=action.item,
    )
    if own.when:
        with considering(world, roll):
            if not world.allows(own.when):
                return HIDDEN
    return permitted(world, roll) if roll.move else NeedsRoll(roll)


def retry_key(world: World, roll: Roll) -> Action | None:
    """Identifies an attempt, so that it can't be rerolled until something changes. None if it can be."""
    if roll.own:
        # An author who scripts the miss of a repeatable action means it to be tried again, as in a chase.
        own = own_action(world, roll.own)
        return None if world.fight or (own and own.repeat and own.miss.ops) else roll.own
    if roll.intent == "none":
        return None if world.fight else Action("move", roll.target, key=roll.move)
    target = world.state.entities.get(roll.target)
    manoeuvre = roll.vars.keys() & {"fleeing", "closing", "backing"}
    if manoeuvre or roll.intent in ("melee", "ranged", "defend", "order", "bond"):
        return None
    if roll.intent in ("danger", "magic") and (world.fight or (target and target.kind in ("foe", "danger"))):
        return None
    return Action(roll.intent, roll.target, topic=roll.topic.lower())


def last_outcome(world: World, key: Action | None) -> str:
    """How an attempt went, if it has been made since anything last changed."""
    return next((outcome for tried, outcome in world.state.tried if tried == key), "")


def permitted(world: World, roll: Roll) -> Verdict:
    if needs := world.rules.moves[roll.move].needs:
        with considering(world, roll):
            reason = unmet(world, needs)
        if reason is not None:
            return Refused(reason) if reason else HIDDEN
    tried = world.state.tried and last_outcome(world, retry_key(world, roll))
    if tried and not (roll.intent == "know" and shortcut(world, roll)):
        return TRIED
    return NeedsRoll(roll)


def unmet(world: World, needs: Sequence[Need]) -> str | None:
    for need in needs:
        if not need.that.of(world):
            return world.text(need.reason)
    return None


def shortcut(world: World, roll: Roll) -> Shortcut | None:
    cases = world.rules.moves[roll.move].unrolled
    if not cases or roll.own:
        return None
    with considering(world, roll):
        return next((case for case in cases.values() if case.when.of(world)), None)
