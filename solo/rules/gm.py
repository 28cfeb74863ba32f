"""The GM move oracle: what is at hand first, then the general tables."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from solo.rules import dangers, draws, second_acts
from solo.story.oracle import Table, weighted, weights
from solo.story.ruleset import titled
from solo.story.scripts import Row, Rows
from solo.world.state import HERO, Entity, GmMove
from solo.world.world import World

AT_HAND = 65  # how often, in a hundred, the Threats, scene and follower are tried before the tables
MOST_LISTED = 14
NAMES = {"soft": "Soft move", "hard": "Hard move", "cost": "The cost"}


class Drawn(NamedTuple):
    row: Row
    source: str
    about: str | None = None  # the entity that the row belongs to, if it should be `target`


def move(world: World, frame: GmMove) -> str:
    set_down(world)
    pending = [world.state.entities.get(name) for name in world.turn.dangers]
    ignored = next(
        (
            danger
            for danger in pending
            if danger and danger.id not in frame.avoid and not dangers.spent(world, danger)
        ),
        None,
    )
    if ignored and frame.kind == "hard" and not frame.table and frame.actor == HERO:
        dangers.land(world, ignored)
    elif drawn := _draw(world, frame):
        make(world, frame, drawn)
    else:
        world.trace(lambda: f"No row fits a {frame.kind} move now.")
    return "made"


def set_down(world: World) -> None:
    """Takes the move off the stack, keeping the moment before it for /redraw."""
    world.mark_gm_move()
    world.state.stack.pop()


def make(world: World, frame: GmMove, drawn: Drawn) -> None:
    draws.remember(world, drawn.row)
    second_acts.overtake(world)
    world.trace(lambda: f"It fits, and was drawn from {drawn.source}: {drawn.row.place}")
    key = drawn.row.script.key
    world.tell(
        "gm", f"{NAMES[frame.kind]}, from {drawn.source}", move=frame.kind, source=drawn.source, row=key
    )
    world.run(drawn.row.script, target=drawn.about, gm=True)


def _draw(world: World, frame: GmMove) -> Drawn | None:
    harm = _harm_wanted(world, frame)
    hand = list(_local_rows(world, frame))
    tables = _tables(world, frame)
    recent = {*world.state.recent, *frame.avoid}
    first = [entry for entry in hand if entry[0].id == frame.target]
    if world.die(100) <= AT_HAND and (others := [entry for entry in hand if entry[0].id != frame.target]):
        start = world.die(len(others))
        first += others[start:] + others[:start]
    world.trace(lambda: _why(frame, harm, first, tables))
    for skipped, wanted in (
        (recent, harm),
        (set(world.state.recent[-3:] + frame.avoid), harm),
        (set(frame.avoid), harm),
        (recent, None),
        ((), None),
    ):
        for entity, own in first if skipped is recent else ():
            fitting = [row for row in own if row.script.key not in skipped and _suits(world, row, wanted)]
            if fitting:
                row = fitting[weighted([row.weight for row in fitting], world.die)]
                return _own_row(world, entity, row)
        pool, running = _pool(tables, wanted)
        # Trying a few at random is far quicker than testing them all, and nearly always enough.
        for _ in range(8 if pool else 0):
            drawn = pool[bisect_left(running, world.die(running[-1]))]
            if drawn.row.script.key not in skipped and _suits(world, drawn.row, None):
                return drawn
        if left := [d for d in pool if d.row.script.key not in skipped and _suits(world, d.row, None)]:
            return left[world.die(len(left)) - 1]
    return None


def _why(frame: GmMove, harm: bool | None, hand: list[tuple[Entity, Rows]], tables: tuple[Table, ...]) -> str:
    wanted = {True: " that harms", False: " that doesn't harm", None: ""}[harm]
    near = ", ".join(entity.id for entity, _ in hand) or "nothing"
    return (
        f"GM wants a {frame.kind} move{wanted}. At hand: {near}. Then: "
        f"{', '.join(t.id for t in tables) or 'no table'}."
    )


def _harm_wanted(world: World, frame: GmMove) -> bool | None:
    percent = None if frame.kind == "soft" else world.rules.fight_harm.get(frame.kind)
    if (
        percent is None
        or frame.table
        or frame.actor != HERO
        or not (world.fight or world.roll.vars.get("fight"))
    ):
        return None
    return None if world.within("harm") else world.die(100) <= percent


def _suits(world: World, row: Row, harm: bool | None) -> bool:
    needed = draws.demands(row)
    if (harm is not None and needed.harms != harm) or (needed.may_harm and world.within("harm")):
        return False
    return draws.fits(world, row)


def _local_rows(world: World, frame: GmMove) -> Iterator[tuple[Entity, Rows]]:
    if (frame.table and not frame.own_first) or frame.actor != HERO:
        return
    entities = world.state.entities
    target = entities.get(frame.target)
    near = [] if frame.table else [*world.here("foe"), *world.here("threat"), entities.get(world.state.scene)]
    if target and target.kind != "foe" and target not in near:
        near.append(target)
    for entity in near:
        if entity and (
            own := getattr(world.definition(entity), "costs" if frame.kind == "cost" else frame.kind)
        ):
            yield entity, own
    scene = entities.get(world.state.scene)
    if frame.table and scene and scene is not target:
        # A move with a table of its own still takes what the scene wrote for that very kind of attempt.
        rows = getattr(world.definition(scene), "costs" if frame.kind == "cost" else frame.kind)
        if own := tuple(row for row in rows if row.for_):
            yield scene, own
    for follower in () if frame.table else world.here("follower"):
        own = world.follower(follower).unbidden
        if frame.kind == "soft":
            own = tuple(row for row in own if not draws.demands(row).lands)
        if own and not follower.marks.get("down"):
            yield follower, own


def _own_row(world: World, entity: Entity, row: Row) -> Drawn:
    if entity.kind == "scene":
        return Drawn(row, "the scene")
    source = f"{entity.name}'s instinct" if row in world.follower(entity).unbidden else entity.name
    return Drawn(row, source, entity.id if entity.kind in ("foe", "threat") else None)


def _tables(world: World, frame: GmMove) -> tuple[Table, ...]:
    if frame.table:
        return (world.story.tables[frame.table],)
    actor = "hero" if frame.actor == HERO else "ally"
    fit = [
        t for t in world.story.gm_tables if t.gm == frame.kind and t.actor == actor and world.allows(t.when)
    ]
    return tuple([table for table in fit if table.alone] or fit)


@lru_cache(maxsize=512)
def _pool(tables: tuple[Table, ...], harm: bool | None) -> tuple[list[Drawn], list[int]]:
    entries = [
        (Drawn(row, titled(table)), table.weight * share)
        for table in tables
        for row, share in zip(table.rows, weights(table), strict=True)
        if harm in (None, draws.demands(row).harms)
    ]
    return [drawn for drawn, _ in entries], list(accumulate(share for _, share in entries))


def choices(world: World, frame: GmMove) -> list[Drawn]:
    """The rows that would fit, for the player to choose from."""
    draws = world.state.draws
    found = [_own_row(world, entity, row) for entity, own in _local_rows(world, frame) for row in own]
    pool = _pool(_tables(world, frame), None)[0]
    start = draws % len(pool) if pool else 0
    fitting = [drawn for drawn in found + pool[start:] + pool[:start] if _suits(world, drawn.row, None)]
    world.state.draws = draws
    return fitting[:MOST_LISTED]
