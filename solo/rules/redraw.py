"""/redraw: the GM's latest move is taken back, and the player says what happens instead."""

from solo.rules import gm
from solo.story.scripts import prose
from solo.story.text import capital
from solo.world.prompts import Answer, Option, Prompt, WrongAnswer
from solo.world.state import GmMove
from solo.world.world import World

_WRITE = Option("write", "Write your own")


def take_back(world: World) -> None:
    """Returns to the moment before the latest GM move, and asks what to do instead."""
    state = world.state
    before = world.before_gm
    if before is None:
        raise WrongAnswer("There is no GM move to take back. /redraw works until your next action.")
    frame = before.stack[-1]
    assert isinstance(frame, GmMove)
    landed = [
        name
        for name in before.entities
        if name not in state.entities and before.entities[name].kind == "danger"
    ]
    frame.avoid += landed + [
        key for key in state.recent if key not in before.recent or key == state.recent[-1]
    ]
    frame.phase = "redraw"
    before.turn, before.dice, before.real_dice, before.without = (
        state.turn,
        state.dice,
        state.real_dice,
        state.without,
    )
    world.rewind(before)
    world.tell("redraw", "The GM takes that back.")


def ask(world: World, frame: GmMove) -> Prompt:
    options = [Option("again", "Draw again"), Option("choose", "Choose a row"), _WRITE]
    return Prompt("redraw", "What should happen instead?", options, free_text=True)


def ask_row(world: World, frame: GmMove) -> Prompt:
    options = []
    for number, drawn in enumerate(gm.choices(world, frame), 1):
        told = " ".join(world.text(text) for text in prose(drawn.row.script))
        label = world.text(drawn.row.label) or told or "A hard choice"
        options.append(Option(f"row-{number}", label, capital(drawn.source)))
    return Prompt("redraw", "Which happens?", [*options, _WRITE], free_text=True)


def ask_words(world: World, frame: GmMove) -> Prompt:
    return Prompt("write", "What happens?")


def answer(world: World, frame: GmMove, given: Answer) -> str:
    if given.id in ("again", "choose", "write"):
        return given.id
    choices = [] if given.said else gm.choices(world, frame)
    gm.set_down(world)
    if given.said:
        world.tell("gm", f"{gm.NAMES[frame.kind]}, in your own words", move=frame.kind, source="you", row="")
        world.tell("say", given.said)
    else:
        gm.make(world, frame, choices[int(given.id.removeprefix("row-")) - 1])
    return "made"
