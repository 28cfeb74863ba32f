"""Effects on followers and the bond with them."""

from typing import Annotated

from solo.content.conditions import Amount
from solo.content.model import Ref
from solo.content.parts import Follower
from solo.content.text import capital
from solo.engine import rows
from solo.engine.effects.story import draw_row
from solo.engine.effects.values import TableId, all_exist, exists
from solo.engine.figures import ensure, peek, sketch, who
from solo.engine.prompts import Answer, Option, Prompt
from solo.engine.registry import effect
from solo.engine.state import PARTY, Figure
from solo.engine.world import World

MOST_LOYALTY = 3

FollowerId = Annotated[str, Ref("follower")]
AnyFollower = Annotated[str, Ref("follower", ("follower", "target", "actor"))]


@effect("join", FollowerId)
def join(world: World, name: str) -> None:
    """A follower joins the hero."""
    figure = ensure(world, name)
    if figure.where != PARTY and "killed" not in figure.marks:
        figure.kind = "follower"
        figure.marks.pop("lost", None)
        world.place(figure, PARTY)
        world.changed()
        terms = " again" if figure.marks.get("known") else f". Cost: {world.follower(figure).cost}"
        figure.marks["known"] = 1
        world.tell("follower", f"{capital(figure.name)} is with you{terms}.", follower=name)


@effect("leave", AnyFollower, fits=exists)
def leave(world: World, name: str) -> None:
    """A follower leaves the hero."""
    if figure := who(world, name):
        lose_follower(world, figure, "has left you")


def lose_follower(world: World, figure: Figure, how: str) -> None:
    if figure.where == PARTY:
        figure.marks["lost"] = 1
        world.place(figure, "")
        world.tell("follower", f"{capital(figure.name)} {how}.", follower=figure.id, lost=True)
        world.run(world.follower(figure).lost, target=figure.id)


def _can_shift(world: World, amounts: dict[str, Amount]) -> bool:
    return all_exist(world, tuple(amounts)) and all(
        amount.number(world) > 0 or world.read(name, "loyalty") for name, amount in amounts.items()
    )


@effect("loyalty", dict[AnyFollower, Amount], fits=_can_shift)
def loyalty(world: World, amounts: dict[str, Amount]) -> None:
    """Changes Loyalty, within 0 to 3: `loyalty: {wren: -1}`."""
    for name, amount in amounts.items():
        if (figure := who(world, name)) and figure.kind == "follower":
            shift_loyalty(world, figure, amount.number(world))


def shift_loyalty(world: World, figure: Figure, change: int) -> None:
    before = figure.marks.get("loyalty", 0)
    now = figure.marks["loyalty"] = max(0, min(before + change, MOST_LOYALTY))
    if now != before:
        world.changed()
        text = f"{capital(figure.name)}: Loyalty {now - before:+}, now {now} of {MOST_LOYALTY}."
        world.tell("loyalty", text, follower=figure.id, change=now - before, value=now)


@effect("spend", AnyFollower)
def spend(world: World, name: str) -> None:
    """Spends 1 Loyalty, which plays the follower's next `spent` row."""
    if (figure := who(world, name)) and figure.marks.get("loyalty"):
        figure.marks["spent"] = figure.marks.get("spent", 0) + 1
        shift_loyalty(world, figure, -1)
        rows.hear(world, figure, world.follower(figure).spent)


@effect("pay", TableId, for_rules=True)
def pay(world: World, fallback: str) -> None:
    """Plays the target's next `pay` scene, or else a row of this table."""
    figure = peek(world, "target")
    if figure and not rows.hear(world, figure, world.follower(figure).pay):
        draw_row(world, fallback)


def candidates(world: World, *when: str) -> list[Option]:
    """Followers who haven't been with the hero yet: the adventure's own, then stock."""
    figures = world.state.figures
    own = world.story.adventure.followers
    free = [
        part
        for part in world.story.parts.values()
        if isinstance(part, Follower)
        and part.joins in when
        and (part.id in own or part.joins == "rest")
        and not (part.id in figures and (figures[part.id].where or "lost" in figures[part.id].marks))
        and world.allows(part.when)
    ]
    free.sort(key=lambda part: part.id not in own)
    return [
        Option(part.id, capital(sketch(world, part).name), part.about or f"Cost: {part.cost}")
        for part in free
    ]


def _recruited(world: World, _: bool, answer: Answer) -> None:
    if answer.id != "nobody":
        ensure(world, answer.id).marks["loyalty"] = 0
        join(world, answer.id)


@effect("recruit", bool, answer=_recruited)
def recruit(world: World, yes: bool) -> Prompt | None:
    """Offers a new follower, at Loyalty 0, if the hero has none."""
    options = candidates(world, "start", "rest")[:3] if yes and not world.here("follower") else []
    if not options:
        return None
    return Prompt(
        "choice", "Someone is willing to go with you. Who?", [*options, Option("nobody", "Go on alone")]
    )
