"""The prompt at which the player confirms the move that their words trigger, or chooses another or none."""

from solo.language import spelt as actions
from solo.language.meanings import everything
from solo.rules import modifiers, turns
from solo.rules.attempts import TARGETS
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import Offer, Roll
from solo.world.world import World

OTHER, NONE, HELPED = "other", "none", "helped:"


def step(world: World, offer: Offer) -> Prompt:
    listed = offer.actions if offer.phase == "declare" else everything(world, offer)
    options = [
        option for action in listed if (option := actions.describe(world, action, offer.matter, offer.item))
    ]
    options.sort(key=lambda option: bool(option.reason))
    if offer.phase == "declare":
        options.append(Option(OTHER, "Another move"))
    else:
        first = actions.check(world, offer.actions[0], offer.matter) if offer.actions else None
        if isinstance(first, Roll) and first.move and (ready := modifiers.helpers(world, first)):
            words = (
                f"{actions.label(world, offer.actions[0], offer.matter)}, with {ready[0].name} ready to help"
            )
            options.append(Option(HELPED + offer.actions[0], words))
    likeliest = offer.phase == "declare" and offer.actions[:1] == [NONE]
    options.insert(0 if likeliest else len(options), Option(NONE, "No move", "just write it in the journal"))
    cues = ", ".join(f'"{cue}"' for cue in offer.cues[:3])
    question = f"From {cues}:" if cues and offer.phase == "declare" else "Which move is that?"
    return Prompt("trigger", question, options, free_text=True)


def answer(world: World, offer: Offer, given: Answer) -> str:
    if given.id == OTHER:
        return "other"
    action = given.id.removeprefix(HELPED)
    meant = action.partition(":")[0]
    guessed = offer.guessed or "".join(offer.actions[:1]).partition(":")[0]
    if offer.words and meant != guessed and meant in (*TARGETS, "order", NONE, "act", "move"):
        own = ":".join(action.split(":")[:2]) if meant in ("act", "move") else ""
        world.tell("correction", "", words=offer.words, intent="none" if own else meant, move=own)
    if action == NONE:
        no_move(world, offer)
        return "chosen"
    verdict = actions.check(world, action, offer.matter)
    if isinstance(verdict, Roll) and given.id.startswith(HELPED):
        verdict.vars["asked"] = 1
    world.tell("action", actions.label(world, action, offer.matter), action=action, typed=bool(offer.words))
    actions.perform(world, action, verdict, offer.item)
    world.turn.then = offer.words if meant == "close" and verdict is None else offer.then
    return "chosen"


def no_move(world: World, offer: Offer) -> None:
    turns.begin(world).then = offer.then
    world.tell("none", "No move. It goes in the journal.")
