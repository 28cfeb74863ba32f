"""Acts on what the resolver has made of a typed line."""

from collections.abc import Sequence

from solo.actions import acting, ids
from solo.actions.menu import sensible
from solo.actions.verb import stock
from solo.actions.verbs.talk import Speech
from solo.language.intents import Correction
from solo.language.outcomes import Command, Confirm, Decline, Do, Narration, Resolution, Which
from solo.language.resolver import resolve
from solo.rules import entering, turns
from solo.rules.second_acts import leave_undone
from solo.rules.verdicts import OK
from solo.world import routes
from solo.world.action import HERO, Action
from solo.world.state import Offer
from solo.world.world import World

_AGAIN = (
    "g",
    "again",
    "repeat",
    "try again",
    "do it again",
    "do that again",
    "same again",
    "once more",
    "i try again",
)
_HAPPENINGS = ("gm", "foe", "danger", "choice", "roll", "harm")


def declare(world: World, words: str, corrections: Sequence[Correction], second: bool = False) -> None:
    """`second` is for the later act of a line, which the first may have overtaken."""
    state = world.state
    if words.lower().rstrip(".!") in _AGAIN:
        words = state.last_words or words
    found = resolve(words, world, corrections)
    world.trace(lambda: _trace(found))
    if isinstance(found, Command):
        if second:
            leave_undone(world, words)
        else:
            world.tell("command", "", name=found.name)
        return
    state.last_words = state.last_words if second else words
    for name in found.spoken_of:
        state.spoken_of[world.story.definitions[name].pronoun or "they"] = name
    meant = found.ranked[0].action if found.ranked else None
    if meant and (person := state.entities.get(meant.target)):
        entering.learn_pronoun(person, found.pronoun)
    overtaken = second and bool(world.fight or world.here("danger"))
    if second and isinstance(found, Do) and found.action == Action("look", state.scene) and _arrived(world):
        state.pending = found.then  # "go in and look around": the place has just been described
    elif isinstance(found, Do) and not overtaken:
        if _was_matched(found.action):
            acting.announce(world, found.action, typed=True)
        acting.perform(world, found.action, acting.check(world, found.action)).then = found.then
    elif isinstance(found, Do | Confirm | Which):
        offer = new_offer(words, found, [found.action] if isinstance(found, Do) else found.actions)
        offer.question = found.question if isinstance(found, Which) else ""
        world.push(offer)
    elif isinstance(found, Decline) and not (
        second and (found.action.verb == "do" if found.action else found.unwritten)
    ):
        _decline(world, found)
    elif isinstance(found, Narration) and not second:
        narrate(world, found.then, found.reply)
    else:
        leave_undone(world, words)


def _arrived(world: World) -> bool:
    return any(event.type == "scene" for event in world.events)


def _was_matched(action: Action) -> bool:
    """Where the player's words were matched to an author's, they are shown what was understood."""
    if isinstance(acting.verb_of(action), Speech):
        return bool(action.key) or action.verb not in ("ask", "tell", "request")
    return action.verb in ("act", "try", "meet", "remedy")


def new_offer(words: str, found: Resolution, actions: Sequence[Action]) -> Offer:
    offer = Offer(words, list(actions), then=found.then)
    if read := found.read:
        offer.topic, offer.approach, offer.item = read.matter, read.approach, read.item
        offer.targets = list(read.targets) or [action.target for action in actions[:1] if action.target]
    return offer


def _decline(world: World, found: Decline) -> None:
    if found.action:
        acting.notice(world, found.action)
    if found.unwritten:
        world.tell("gap", "", kind=found.action.verb if found.action else "words", scene=world.state.scene)
    world.tell("say", found.reply, declined=True, action=ids.spell(found.action) if found.action else "")
    if found.action and found.unwritten:
        _suggest(world, found.action.target)
    turns.begin(world, free=True)
    leave_undone(world, found.then)


def _suggest(world: World, name: str) -> None:
    """Shows what its author did write for a thing."""
    own = [one for one in sensible(world) if one.target == name and one.actor == HERO and not one.priced]
    labels = [acting.label(world, one) for one in own if one.verb in ("act", "try", "danger", "insight")]
    if labels and name != world.state.scene:
        world.tell("topics", f"You might: {' · '.join(labels[:2])}")


def narrate(world: World, then: str = "", reply: str = "narration") -> None:
    turns.begin(world).then = then
    world.tell("none", stock(world, reply, Action("do")))


def walk_on(world: World) -> None:
    """The next step of a journey, unless it is over or something has happened on the way."""
    state = world.state
    goal, state.journey = state.journey, ""
    if goal == state.scene or goal not in world.story.scenes:
        return
    step = Action("go", key=next(iter(routes.route(world, goal)), ""))
    happened = world.fight or any(event.type in _HAPPENINGS for event in world.events)
    if happened or acting.check(world, step) is not OK or routes.one_way(world, step.key):
        where = Action("do", topic=routes.title(world.story.scenes[goal]))
        world.tell("note", stock(world, "journey-stopped", where))
        leave_undone(world, state.pending)
        state.pending = ""
    else:
        state.journey, then = goal, state.pending
        acting.perform(world, step, OK).then = then


def _trace(found: Resolution) -> str:
    lines = [
        f"{one.score:.2f} {ids.spell(one.action) if one.action else 'no action'}, from {one.why}"
        for one in found.ranked
    ]
    return (
        f"Read as {lines[0]}." + "".join(f"\nOr {line}." for line in lines[1:])
        if lines
        else "Read as a command."
    )
