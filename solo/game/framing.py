"""The prompt at which the player says what the next scene is."""

from solo.actions import acting, ids
from solo.rules.effects.staging import ROLLED
from solo.world import entries
from solo.world.action import Action
from solo.world.prompts import Answer, Option, Prompt, WrongAnswer
from solo.world.state import Framing
from solo.world.world import World

STAY = "stay"
MOST_PLACES = 6


def step(world: World, frame: Framing) -> Prompt:
    places = [
        one
        for one in entries.entries(world, "place")
        if one.id != world.state.place and not entries.is_closed(one)
    ]
    places.sort(key=lambda one: -one.marks.get("visited", 0))
    actions = [Action("scene", key=ROLLED), *(Action("scene", one.id) for one in places[:MOST_PLACES])]
    options = [Option(ids.spell(action), acting.label(world, action)) for action in actions]
    options += [] if world.state.going else [Option(STAY, "Stay in this scene")]
    return Prompt("choice", frame.ask, options, free_text=True)


def answer(world: World, frame: Framing, given: Answer) -> None:
    if given.said.endswith("?") and "." not in given.said:
        raise WrongAnswer("Say where and when first, such as `At the mill, at dawn`. Then ask.")
    world.state.stack.pop()
    if given.said:
        from solo.language.own_world.framing import framed

        action: Action | None = framed(world, " ".join(given.said.split()))
    else:
        action = ids.parse(given.id) if given.id != STAY else None
    if action:
        world.turn.action, world.state.last_words = action, given.said
        acting.verb_of(action).carry_out(world, action)
