"""Effects on followers and the bond with them."""

from typing import Annotated

from solo.rules.effects.narrative import draw_row
from solo.rules.effects.values import TableId, all_exist, exists
from solo.rules.entering import set_state
from solo.rules.registry import effect
from solo.story.conditions import Amount
from solo.story.definitions import Follower
from solo.story.model import Ref
from solo.story.text import capital
from solo.world import knowledge
from solo.world.entities import ensure, peek, sketch, who
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import PARTY, Entity
from solo.world.world import World

MOST_LOYALTY = 3

FollowerId = Annotated[str, Ref("follower")]
AnyFollower = Annotated[str, Ref("follower", ("follower", "target", "actor"))]


@effect("join", FollowerId)
def join(world: World, name: str) -> None:
    """A follower joins the hero."""
    entity = ensure(world, name)
    if entity.where != PARTY and "killed" not in entity.marks:
        world.recast(entity, "follower")
        entity.marks.pop("lost", None)
        world.place(entity, PARTY)
        world.changed()
        terms = " again" if entity.marks.get("known") else f". Cost: {world.follower(entity).cost}"
        entity.marks["known"] = 1
        world.tell("follower", f"{capital(entity.name)} is with you{terms}.", follower=name)


@effect("leave", AnyFollower, fits=exists)
def leave(world: World, name: str) -> None:
    """A follower leaves the hero."""
    if entity := who(world, name):
        lose_follower(world, entity, "has left you")


def lose_follower(world: World, entity: Entity, how: str) -> None:
    if entity.where == PARTY:
        entity.marks["lost"] = 1
        world.place(entity, "")
        world.tell("follower", f"{capital(entity.name)} {how}.", follower=entity.id, lost=True)
        world.run(world.follower(entity).lost, target=entity.id)
        if entity.entry:
            set_state(world, entity, "dead" if entity.marks.get("killed") else "gone")


def _can_shift(world: World, amounts: dict[str, Amount]) -> bool:
    return all_exist(world, tuple(amounts)) and all(
        amount.number(world) > 0 or world.read(name, "loyalty") for name, amount in amounts.items()
    )


@effect("loyalty", dict[AnyFollower, Amount], fits=_can_shift)
def loyalty(world: World, amounts: dict[str, Amount]) -> None:
    """Changes Loyalty, within 0 to 3: `loyalty: {wren: -1}`."""
    for name, amount in amounts.items():
        if (entity := who(world, name)) and entity.kind == "follower":
            shift_loyalty(world, entity, amount.number(world))


def shift_loyalty(world: World, entity: Entity, change: int) -> None:
    before = entity.marks.get("loyalty", 0)
    now = entity.marks["loyalty"] = max(0, min(before + change, MOST_LOYALTY))
    if now != before:
        world.changed()
        text = f"{capital(entity.name)}: Loyalty {now - before:+}, now {now} of {MOST_LOYALTY}."
        world.tell("loyalty", text, follower=entity.id, change=now - before, value=now)


@effect("spend", AnyFollower)
def spend(world: World, name: str) -> None:
    """Spends 1 Loyalty, which plays the follower's next `spent` row."""
    if (entity := who(world, name)) and entity.marks.get("loyalty"):
        entity.marks["spent"] = entity.marks.get("spent", 0) + 1
        shift_loyalty(world, entity, -1)
        knowledge.hear(world, entity, world.follower(entity).spent)


@effect("pay", TableId, for_rules=True)
def pay(world: World, fallback: str) -> None:
    """Plays the target's next `pay` scene, or else a row of this table."""
    entity = peek(world, "target")
    if entity is None:
        return
    rows, action = world.follower(entity).pay, world.turn.action
    # The player's own words may have named one of the scenes.
    named = tuple(row for number, row in enumerate(rows, 1) if action and action.key == str(number))
    if not knowledge.hear(world, entity, named + rows):
        draw_row(world, fallback)


def candidates(world: World, *when: str) -> list[Option]:
    """Followers who haven't been with the hero yet: the adventure's own, then stock."""
    entities = world.state.entities
    own = world.story.adventure.followers
    free = [
        definition
        for definition in world.story.definitions.values()
        if isinstance(definition, Follower)
        and definition.joins in when
        and (definition.id in own or definition.joins == "rest")
        and not (
            definition.id in entities
            and (entities[definition.id].where or "lost" in entities[definition.id].marks)
        )
        and world.allows(definition.when)
    ]
    free.sort(key=lambda definition: definition.id not in own)
    return [
        Option(
            definition.id,
            capital(sketch(world, definition).name),
            definition.about or f"Cost: {definition.cost}",
        )
        for definition in free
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
