"""The prompt at which the player confirms what their words come to, or chooses another move or none.

The loop loads this file at start-up, so the language is imported only where it is used.
"""

from msgspec.structs import replace

from solo.actions import acting, ids
from solo.rules import modifiers, turns
from solo.rules.attempts import TARGETS
from solo.rules.second_acts import leave_undone
from solo.rules.verdicts import Hidden, NeedsRoll
from solo.world.action import HERO, Action
from solo.world.prompts import Answer, Option, Prompt, WrongAnswer
from solo.world.state import Offer
from solo.world.world import World

OTHER, NONE, HELPED = "other", "none", "helped:"
MOST_PASSED = 500


def _listed(world: World, offer: Offer) -> dict[str, Action]:
    actions = offer.actions
    if offer.phase == "any_move":
        from solo.language import moves

        first = next(iter(offer.actions), None)
        actions = moves.any_move(world, first, offer.targets, offer.topic, offer.approach, offer.item)
    return _by_id(actions)


def _by_id(actions: list[Action]) -> dict[str, Action]:
    found: dict[str, Action] = {}
    for action in actions:
        found.setdefault(ids.spell(action), action)
    return found


def step(world: World, offer: Offer) -> Prompt:
    options = [option for action in _listed(world, offer).values() if (option := _described(world, action))]
    options.sort(key=lambda option: bool(option.reason))
    if offer.decline:
        return Prompt("trigger", offer.question, [*options, Option(NONE, offer.decline)], free_text=True)
    if offer.phase == "declare":
        options.append(Option(OTHER, "Another move"))
    elif offer.actions and isinstance(first := acting.check(world, offer.actions[0]), NeedsRoll):
        for ally in modifiers.helpers(world, first.roll)[:1] if first.roll.move else ():
            words = f"{acting.label(world, offer.actions[0])}, with {ally.name} ready to help"
            options.append(Option(HELPED + ids.spell(offer.actions[0]), words))
    options.append(Option(NONE, "No move", "leave it undone"))
    question = offer.question or "Go ahead?" if offer.phase == "declare" else "Which move is that?"
    return Prompt("trigger", question, options, free_text=True)


def _described(world: World, action: Action) -> Option | None:
    option = acting.describe(world, action)
    if option is None or option.reason:
        return option
    stakes = acting.verb_of(action).stakes(world, action)
    return replace(option, detail="; ".join(filter(None, (option.detail, stakes))))


def answer(world: World, offer: Offer, given: Answer) -> str:
    if given.id == OTHER:
        return "other"
    if given.id == NONE and offer.decline:
        passed = world.state.passed
        passed[:] = [*passed, *filter(None, [offer.topic.casefold()])][-MOST_PASSED:]
        return "chosen"
    if given.id == NONE:
        world.state.suggested.clear()
        if offer.phase == "any_move":
            _learn(world, offer, None)
        turns.begin(world, free=True)
        world.tell("none", "You leave it undone.", withdrawn=offer.phase == "declare")
        leave_undone(world, offer.then)
        return "chosen"
    helped = given.id.startswith(HELPED)
    action = offer.actions[0] if helped else _listed(world, offer)[given.id]
    _learn(world, offer, action)
    verdict = acting.check(world, action)
    if helped and isinstance(verdict, NeedsRoll):
        verdict.roll.vars["asked"] = 1
    if not offer.decline and action.verb not in ("add", "summon", "narrate"):
        acting.announce(world, action, typed=bool(offer.words))
    # Closing in under fire is a turn in itself.
    done = (action.verb == "close" and isinstance(verdict, NeedsRoll)) or action.verb == "narrate"
    acting.perform(world, action, verdict).then = "" if done else offer.then
    return "chosen"


def _learn(world: World, offer: Offer, action: Action | None) -> None:
    """Tells whoever keeps corrections that the player meant another move than the first guess."""
    meant = "none" if action is None else action.verb if action.actor == HERO else "order"
    guessed = offer.guessed or next((one.verb if one.actor == HERO else "order" for one in offer.actions), "")
    if (
        offer.words
        and not offer.question
        and meant != guessed
        and meant in (*TARGETS, "order", "none", "act", "move")
    ):
        own = ids.spell(action) if action and meant in ("act", "move") else ""
        world.tell("correction", "", words=offer.words, intent="none" if own else meant, move=own)


def insist(world: World, move: str, words: str) -> None:
    """Offers this move for these words, or for the ones just said."""
    from solo.game.declaring import new_offer
    from solo.language import moves
    from solo.language.resolver import resolve

    state = world.state
    if words:
        world.tell("declare", words, replaces=bool(state.stack))
    elif state.stack:
        words = state.last_words
    found = resolve(words, world)
    offer = new_offer(words, found, ())
    offer.then, offer.guessed = "", found.read.ranked[0].intent if found.read else ""
    wanted = [intent for intent, name in world.rules.intents.items() if name == move]
    actions = [
        one.action for one in found.ranked if one.action and one.action.actor != HERO and "order" in wanted
    ]
    actions += [
        one
        for one in moves.any_move(world, None, offer.targets, offer.topic, offer.approach, offer.item)
        if one.verb in wanted
    ]
    kind = world.rules.moves[move].target
    aims = [*offer.targets, *(one.id for one in moves.likely(world, kind))] if kind else [""]
    actions += [Action("move", aim, key=move) for aim in aims]
    offer.actions = [one for one in actions if not isinstance(acting.check(world, one), Hidden)]
    if not offer.actions:
        trigger = world.rules.moves[move].trigger
        raise WrongAnswer(f"Nothing here calls for that move. {trigger and f'When: {trigger}'}".strip())
    state.stack[:] = [offer]
