"""Effects that spend an adventure's material. Most name a table for when the author wrote none."""

from typing import Annotated

from solo.content.model import Model, Question, Ref
from solo.content.parts import Obstacle
from solo.engine import rows
from solo.engine.attempts import attempt
from solo.engine.effects.cast import put_out
from solo.engine.effects.clocks import tick
from solo.engine.effects.story import draw_row, say_again
from solo.engine.effects.values import TableId
from solo.engine.figures import ensure, group, peek, who
from solo.engine.registry import effect
from solo.engine.state import WORLD, Figure, Roll
from solo.engine.world import World


class Finding(Model, frozen=True):
    """What a close study turns up."""

    short = "table"
    table: Annotated[TableId, "Drawn from when the author wrote nothing. With none, nothing is."] = ""
    question: Annotated[Question | None, "The question that is asked."] = None


def _count(world: World, figure: Figure, mark: str) -> None:
    figure.marks[mark] = figure.marks.get(mark, 0) + 1
    world.changed()


def _answer(world: World, figure: Figure, question: str | None) -> bool:
    for asked, script in world.part(figure).answers.items():
        if question in (None, asked) and f"answered {asked}" not in figure.marks:
            _count(world, figure, f"answered {asked}")
            world.run(script, target=figure.id)
            return True
    return False


@effect("reveal", Finding, for_rules=True)
def reveal(world: World, finding: Finding) -> None:
    """Gives the target's true answer to the question, its next `reveals` row, or a row of the table."""
    target, scene = peek(world, "target"), peek(world, "scene")
    question = finding.question
    if target:
        reveals = world.part(target).reveals
        if question and _answer(world, target, question):
            return
        if rows.hear(world, target, reveals):
            _count(world, target, "revealed")
            world.roll.vars["revealed"] = 1
            target.marks["studied"] = int(
                not rows.unheard(world, target, reveals) and not world.part(target).answers
            )
            return
        if not question and _answer(world, target, None):
            return
        target.marks["studied"] = 1
    if not (question and scene and _answer(world, scene, question)) and finding.table:
        draw_row(world, finding.table)


@effect("recall", TableId, for_rules=True)
def recall(world: World, fallback: str) -> None:
    """Gives the target's next `lore` row, or else its `common`, or a row of this table."""
    target = peek(world, "target")
    if target and rows.hear(world, target, world.part(target).lore):
        _count(world, target, "recalled")
    elif target and world.read("target", "untold"):
        retell(world, True)
    else:
        if target:
            target.marks["pondered"] = 1
        draw_row(world, fallback)


@effect("retell", bool, for_rules=True)
def retell(world: World, yes: bool) -> None:
    """Tells what everyone knows of the target, or else again what the hero has already recalled."""
    target = peek(world, "target")
    if not yes or target is None:
        return
    part = world.part(target)
    if world.read("target", "untold"):
        _count(world, target, "told")
        world.run(part.common)
        return
    for script in (part.common, *(row.script for row in part.lore if rows.heard(world, target, row))):
        say_again(world, script)


@effect("overcome", Annotated[str, Ref("obstacle", ("target",))])
def overcome(world: World, name: str) -> None:
    """An obstacle is got past, with no roll, and its `overcome` script runs."""
    figure = who(world, name)
    if figure and isinstance(part := world.part(figure), Obstacle) and not figure.marks.get("overcome"):
        _count(world, figure, "overcome")
        world.run(part.overcome, target=figure.id)
        if not part.overcome.ops:
            world.tell("note", f"You are past {figure.name}.")


@effect("escape", bool, for_rules=True)
def escape(world: World, yes: bool) -> None:
    """The hero gets away by the exit that they ran for."""
    if yes:
        world.turn.exit = str(world.roll.vars.get("exit", ""))


@effect("convince", TableId)
def convince(world: World, fallback: str) -> None:
    """The target agrees: `convinced` runs, a foe yields, a scheme advances, or an order is obeyed."""
    target = peek(world, "target")
    if target is None:
        draw_row(world, fallback)
        return
    target.scripts.pop("lever", None)
    if target.kind == "scheme":
        target.marks["pressed"] = 1
        tick(world, target, 1)
        return
    if order := world.roll.order or target.order:
        target.order = ""
        _obey(world, target, order)
        return
    person = world.person(target)
    first = not target.marks.get("convinced")
    for figure in reversed(group(world, target)):
        figure.marks["convinced"] = 1
        world.cast = None  # they may be given orders now
        if figure.kind == "foe" and world.present(figure):
            put_out(world, figure, "yielded")
    if first:
        world.changed()
        if person.scheme and (scheme := ensure(world, person.scheme)).where == WORLD:
            tick(world, scheme, 1)
    if first and person.convinced.ops:
        world.run(person.convinced)
    else:
        draw_row(world, fallback)


@effect("obey", bool, for_rules=True)
def obey(world: World, yes: bool) -> None:
    """The target does as ordered, and triggers that move."""
    if yes and (target := peek(world, "target")):
        _obey(world, target, world.roll.order)


def _obey(world: World, ally: Figure, order: str) -> None:
    deed = attempt(world, order, ally.id, world.roll.matter)
    if isinstance(deed, Roll):
        world.push(deed)


@effect("lever", TableId, for_rules=True)
def lever(world: World, fallback: str) -> None:
    """The target shows what would convince them: their `lever`, or a row of this table with a `remedy`."""
    target = peek(world, "target")
    if target is None:
        return
    target.marks.update(asked=1, met=0)
    target.order = world.roll.order
    own = world.person(target).lever
    if own.ops and not target.marks.get("convinced"):
        world.run(own)
    elif known := world.story.scripts.get(target.scripts.get("lever", "")):
        world.run(known)
    elif row := draw_row(world, fallback):
        target.scripts["lever"] = row.script.key


@effect("refuse", TableId, for_rules=True)
def refuse(world: World, fallback: str) -> None:
    """The target can't be persuaded, and says so: their `never` script, or a row of this table."""
    target = peek(world, "target")
    if target:
        target.marks["refused"] = 1
    if target and (own := world.person(target).never).ops:
        world.run(own)
    else:
        draw_row(world, fallback)


@effect("trouble", TableId)
def trouble(world: World, table: str) -> None:
    """Leaves the target with a trouble from this table, until the hero takes that row's `remedy`."""
    target = peek(world, "target")
    if target and "trouble" not in target.scripts and (row := draw_row(world, table)):
        target.scripts["trouble"] = row.script.key
        named = world.text(row.label, inline=True) or "troubled"
        world.tell("trouble", f"A trouble for {target.name}: {named}", figure=target.id, trouble=named)


@effect("offer", TableId, for_rules=True)
def offer(world: World, fallback: str) -> None:
    """The target offers something more: their next `offers` row, or a row of this table."""
    target = peek(world, "target")
    if not (target and rows.hear(world, target, world.person(target).offers)):
        draw_row(world, fallback)
