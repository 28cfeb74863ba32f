"""Whether the best candidate is done, confirmed, put as a question or declined."""

from msgspec.structs import replace

from solo.actions import acting
from solo.language.outcomes import Confirm, Decline, Do, Narration, Resolution, Which
from solo.language.reading import Candidate, Reading
from solo.language.tokens import spelt
from solo.language.written import phrased, says_one_of
from solo.rules.verdicts import NeedsRoll, Refused
from solo.world.action import HERO, Action
from solo.world.world import World

TORN = 0.02  # readings this close are put to the player


RIVAL = 0.2  # and these are listed under the one that is being confirmed


MOST_OFFERED = 3


def decide(reading: Reading, ranked: list[Candidate]) -> Resolution:
    world, best = reading.world, ranked[0]
    action = best.action
    if action is None:
        return Decline(best.reply) if best.reply else Narration()
    open_ = [one for one in ranked if one.action and acting.check(world, one.action).allowed]
    verdict = acting.check(world, action)
    if isinstance(verdict, Refused):
        if ways := _ways_round(world, action):
            return Confirm(
                (*ways, action),
                then=spelt(reading.text, reading.words)
                if (ways[0].verb, action.verb) == ("close", "melee")
                else "",
            )
        if action.verb == "magic":
            # A spell that can't be cast is shown with its reason, beside the other moves.
            return Confirm((action,))
        return Decline(verdict.reason, action, verdict.unwritten)
    if best.doubt and (default := _default_instead(best, open_)):
        return Do(default)
    if best.doubt:
        weak = [one.action for one in open_ if one.action and one.score >= best.score - 0.15]
        return Which(
            _offered(world, weak),
            best.question or "Do you mean:",
        )
    tied = [
        one.action
        for one in open_
        if one.action and one.score >= best.score - TORN and _differ(world, action, one.action)
    ]
    if tied:
        return Which((action, *tied[:7]), _which(reading, action, tied[0]))
    meets = any(one.action and one.action.verb == "meet" and not one.doubt for one in open_)
    then = _and_request(reading, action) if meets or " if " in reading.text else ""
    if action.verb == "persuade" and then:
        action, verdict = Action("meet", action.target), acting.check(world, Action("meet", action.target))
    if (isinstance(verdict, NeedsRoll) and verdict.roll.move) or acting.verb_of(action).stakes(
        world, action
    ) is not None:
        rivals = [
            one.action
            for one in open_[1:]
            if one.action and one.action != action and one.score >= max(0.55, best.score - RIVAL)
        ]
        return Confirm(_offered(world, [action, *rivals]), then=then)
    return Do(action, then=then)


def _offered(world: World, actions: list[Action]) -> tuple[Action, ...]:
    """The first few that the player could tell apart."""
    by_label: dict[str, Action] = {}
    for action in actions:
        by_label.setdefault(acting.label(world, action), action)
    return tuple(by_label.values())[:MOST_OFFERED]


def _default_instead(best: Candidate, ranked: list[Candidate]) -> Action | None:
    """A topic that nearly fits is wrong more often than not, so it is only suggested."""
    to = best.action.target if best.action and best.action.verb == "ask" else ""
    asks = [(one.action, one.doubt) for one in ranked if one.action and one.action.verb == "ask"]
    near = tuple(action.key for action, doubt in asks if doubt and action.target == to)
    default = next((action for action, _ in asks if action.target == to and not action.key), None)
    return replace(default, near=near[:MOST_OFFERED]) if default and near else None


def _differ(world: World, one: Action, other: Action) -> bool:
    """Whether a tie is worth a question: one verb, on things that the player could tell apart."""
    if one == other or one.verb != other.verb or one.verb in ("ask", "tell", "accuse", "bond"):
        return False
    return acting.label(world, one) != acting.label(world, other)


def _which(reading: Reading, one: Action, other: Action) -> str:
    if one.verb in ("go", "travel"):
        return "Which way?"
    field = "target" if one.target != other.target else "item"
    names = [reading.nouns.stems_of(getattr(action, field)) for action in (one, other)]
    shared = [word for word in reading.clause.body if word.stem in names[0] & names[1]]
    return (
        f"Which {shared[-1].text}?"
        if shared and getattr(one, field) != getattr(other, field)
        else "Which do you mean?"
    )


def _and_request(reading: Reading, action: Action) -> str:
    """One line can meet someone's terms and make the request. If it does, the words of the request."""
    world = reading.world
    meet, ask = Action("meet", action.target), Action("persuade", action.target)
    if (
        action.verb not in ("meet", "persuade")
        or action.actor != HERO
        or not acting.check(world, meet).allowed
    ):
        return ""
    entity = world.state.entities[action.target]
    said = {
        one: says_one_of(reading, texts, action.target)
        for one, texts in phrased(world, [entity])
        if one in (meet, ask)
    }
    return acting.label(world, ask) if len(said) == 2 and all(said.values()) else ""


def _ways_round(world: World, action: Action) -> list[Action]:
    """What can be done instead of a move or an exit that is refused."""
    name = action.target
    if action.verb == "go":
        way = world.scene.exits[action.key]
        roots = dict.fromkeys(root for root, _ in way.needs.names()) if way.needs else {}
        ways = [
            Action("danger", root) for root in roots if (one := world.find(root)) and one.kind == "obstacle"
        ]
    else:
        others = {
            "melee": [Action("close", name)],
            "ranged": [Action("back")]
            if world.read("gear", "ranged")
            else [Action("melee", name), Action("close", name)],
            "persuade": [Action("remedy", name)],
        }
        ways = [*others.get(action.verb, []), Action(action.verb, name, key=action.key, priced=True)]
        if action.actor != HERO:
            ways = [
                replace(action, verb=verb)
                for verb in ("melee", "ranged")
                if action.verb in ("melee", "ranged")
            ]
    return [way for way in ways if acting.check(world, way).allowed][:1]
