"""Having an ally do it: any intent, with someone else as its actor."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from solo.actions.verb import Verb, called, verbs
from solo.rules.attempts import attempt, considering, permitted
from solo.rules.verdicts import HIDDEN, NeedsRoll, Refused, Verdict
from solo.story.text import capital
from solo.world.action import HERO, Action
from solo.world.entities import allies
from solo.world.state import Roll
from solo.world.world import World

_FIGHTING = ("melee", "ranged")


class Order(Verb):
    rank = 70

    def of(self, world: World, own: Iterable[Action]) -> Iterator[Action]:
        """An ally is offered the fighting; a follower also the obstacles, and whatever their tags suit."""
        foes = {foe.id for foe in world.near("foe")}
        for ally in world.near("follower", "person"):
            helps = [intent for intents in world.follower(ally).helps.values() for intent in intents]
            suited = (*_FIGHTING, "danger", *helps) if ally.kind == "follower" else _FIGHTING
            for action in own:
                gains_edge = action.verb == "danger" and action.target in foes
                if action.verb in suited and action.target != ally.id and not gains_edge:
                    yield replace(action, actor=ally.id)

    def listed(self, world: World, action: Action) -> object:
        return verbs()[action.verb].listed(world, action)

    def check(self, world: World, action: Action) -> Verdict:
        ally = world.state.entities.get(action.actor)
        if ally is None or ally not in allies(world):
            down = ally and ally.marks.get("down") and world.present(ally)
            return Refused(f"{ally.name} is down.") if ally and down else HIDDEN
        theirs = attempt(world, action)
        if not isinstance(theirs, NeedsRoll):
            return theirs
        if not theirs.roll.move or theirs.roll.intent == "bond":
            return HIDDEN
        follower = world.follower(ally)
        balks = {
            "afraid": follower.fears,
            "crossed": follower.resists,
            "unwilling": follower.dislikes,
            "refused": follower.refuses,
        }
        roll = Roll(world.rules.intents["order"], intent="order", declared=True, target=ally.id)
        roll.order, roll.topic = action, action.topic
        with considering(world, theirs.roll):
            roll.vars = {why: 1 for why, test in balks.items() if test and test.of(world)}
        return permitted(world, roll)

    def label(self, world: World, action: Action) -> str:
        words = verbs()[action.verb].label(world, replace(action, actor=HERO))
        words = words.replace("your own hurts", "your hurts").replace("what you know", "what they know")
        return f"{capital(called(world, action.actor))}: {words[:1].lower()}{words[1:]}"
