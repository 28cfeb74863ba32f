"""Effects that call on the GM, signal dangers, and shift the odds."""

from collections.abc import Callable
from typing import Annotated, Literal

from solo.rules.effects.cast import disarm
from solo.rules.effects.values import TableId, Who, exists
from solo.rules.registry import effect
from solo.story.model import Intent, Model
from solo.story.scripts import Script
from solo.story.text import Text, capital
from solo.world.entities import everyone, invent, peek
from solo.world.state import HERO, GmMove
from solo.world.world import World

MOST_DANGERS = 2


class Call(Model, frozen=True):
    """A call for a GM move."""

    short = "move"
    move: Annotated[
        Literal["soft", "hard", "cost"], "A `soft` move signals, a `hard` one lands, a `cost` mars a success."
    ]
    table: Annotated[TableId, "The one table to draw it from."] = ""
    own_first: Annotated[
        bool, "Yes, if the target's own rows, and the scene's that have `for`, come before that table."
    ] = False


@effect("gm", Call)
def gm(world: World, call: Call) -> None:
    """The GM makes a move: `gm: soft`, `gm: hard` or `gm: cost`."""
    if not world.state.ending:
        # Whoever rolled, a soft move is shown to the hero.
        actor = HERO if call.move == "soft" else world.focus.actor
        world.push(GmMove(call.move, call.table, call.own_first, actor=actor, target=world.focus.target))


class Signal(Model, frozen=True):
    """A danger that is on its way."""

    name: Annotated[Text, "As it reads in a sentence: `the falling beam`."]
    lands: Annotated[Script, "What happens if the next rolled move or exit does nothing about it."]
    answers: Annotated[tuple[Intent, ...], "The intents that can deal with it."] = (
        "danger",
        "defend",
        "magic",
    )
    from_: Annotated[Who, "Whom it comes from. It ends if they are defeated."] = ""
    at: Annotated[Who, "Whom it threatens, if not the hero."] = ""


def _can_signal(world: World, signal: Signal) -> bool:
    dangers = world.here("danger")
    if len(dangers) >= MOST_DANGERS or world.read("scene", "leaving"):
        return False
    source = peek(world, signal.from_)
    if any(d.scripts.get("lands") == signal.lands.key or (source and d.source == source.id) for d in dangers):
        return False
    return all(exists(world, name) for name in (signal.from_, signal.at) if name)


@effect("signal", Signal, fits=_can_signal)
def signal(world: World, value: Signal) -> None:
    """Shows a danger coming, and leaves the hero one move to deal with it."""
    source, aim = peek(world, value.from_), peek(world, value.at)
    danger = invent(world, "danger", world.text(value.name, inline=True))
    danger.scripts["lands"] = value.lands.key
    danger.countered_by = list(value.answers)
    danger.source = source.id if source else ""
    danger.aim = aim.id if aim and aim.kind != "hero" else ""
    world.tell("danger", f"Danger: {danger.name}.", danger=danger.id)


@effect("avert", Who)
def avert(world: World, name: str) -> None:
    """Turns aside the blow that a foe has signalled, or else its next one."""
    for entity in everyone(world, name):
        if disarm(world, entity):
            world.tell("danger", f"You turn aside the blow from {entity.name}.", averted=True)
        elif entity.kind == "foe":
            entity.marks["parried"] = 1


def _lacks(mark: str) -> Callable[[World, str], bool]:
    return lambda world, who: exists(world, who) and not world.read(who, mark)


def _going_forward(world: World, who: str, edge: str) -> None:
    for entity in everyone(world, who):
        entity.marks[edge] = 1
        whose = "your" if entity.kind == "hero" else f"{entity.name}'s"
        world.tell("edge", f"{capital(edge)} on {whose} next roll.")


@effect("advantage", Who, fits=_lacks("advantage"))
def advantage(world: World, who: str) -> None:
    """Gives advantage on someone's next roll: `advantage: hero`. It doesn't stack."""
    _going_forward(world, who, "advantage")


@effect("disadvantage", Who, fits=_lacks("disadvantage"))
def disadvantage(world: World, who: str) -> None:
    """Gives disadvantage on someone's next roll."""
    _going_forward(world, who, "disadvantage")


@effect("expose", Who, fits=_lacks("exposed"))
def expose(world: World, who: str) -> None:
    """Gives advantage on the next move against someone: `expose: foe`."""
    for entity in everyone(world, who):
        entity.marks["exposed"] = 1
        world.tell("edge", f"Advantage on the next move against {entity.name}.")
