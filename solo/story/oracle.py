"""Oracle files: tables, and stock people and things for any adventure to draw on."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Annotated, Literal

from solo.dice.expressions import parse_throw
from solo.story.definitions import Foe, Follower, Item, Obstacle, Person, Scheme, Thing, Threat, When
from solo.story.model import FORMAT, Between, Id, Model
from solo.story.scripts import Rows, Script
from solo.story.text import Text

_SPAN = re.compile(r"(-?\d{1,9})\s*(?:([+-])|[-–—]\s*(-?\d{1,9}))?")
ENDLESS = 10**9


class Table(Model, frozen=True):
    """Rows to draw from."""

    short = "rows"
    rows: Annotated[Rows, "Its rows."]
    title: Annotated[str, "Its name, as shown."] = ""
    about: Annotated[str, "What it is for."] = ""
    dice: Annotated[str, "The dice to throw, such as d66. Each row then has a `roll`."] = ""
    deck: Annotated[bool, "Yes, if no row comes up twice until all have."] = False
    gm: Annotated[Literal["soft", "hard", "cost"] | None, "The kind of GM move that the GM draws it for."] = (
        None
    )
    actor: Annotated[Literal["hero", "ally"], "Whose roll these GM moves follow."] = "hero"
    when: Annotated[When, "The GM draws from it only while this holds."] = None
    alone: Annotated[bool, "Yes, if the GM draws from no other table of its kind while that is so."] = False
    weight: Annotated[
        int, Between(1, 100), "How many times likelier its rows are than those of other GM tables."
    ] = 1


class Stock(Model, frozen=True, kw_only=True):
    """What any file of content may hold."""

    format: Annotated[int, Between(1, FORMAT), "The version of the file format: 1."] = FORMAT
    title: Annotated[str, "Its name, as shown."] = ""
    about: Annotated[str, "What it is, in a line or two."] = ""
    credit: Annotated[str, "Who made it."] = ""
    licence: Annotated[str, "The terms on which others may use it."] = ""
    source: Annotated[str, "Where it came from."] = ""
    tables: Annotated[dict[Id, Table], "Tables to draw from."] = {}
    routines: Annotated[dict[Id, Script], "Named scripts, for the `run` effect."] = {}
    replies: Annotated[dict[Id, Text], "New wording for the stock replies, by their ids."] = {}
    items: Annotated[dict[Id, Item], "Items that start in no scene."] = {}
    foes: Annotated[dict[Id, Foe], "Foes that start in no scene."] = {}
    people: Annotated[dict[Id, Person], "People who start in no scene."] = {}
    things: Annotated[dict[Id, Thing], "Things that start in no scene."] = {}
    obstacles: Annotated[dict[Id, Obstacle], "Obstacles that start in no scene."] = {}
    followers: Annotated[dict[Id, Follower], "Followers."] = {}
    threats: Annotated[dict[Id, Threat], "Threats. Only an adventure's own are awake at the start."] = {}
    schemes: Annotated[dict[Id, Scheme], "Schemes."] = {}


class Oracle(Stock, frozen=True):
    """A file of tables."""


def span(text: str) -> tuple[int, int] | None:
    """The totals that `7-9`, `10+`, `6-` or `4` covers."""
    found = _SPAN.fullmatch(text.strip())
    if not found:
        return None
    low = _total(found[1])
    if found[2]:
        return (low, ENDLESS) if found[2] == "+" else (-ENDLESS, low)
    high = _total(found[3]) if found[3] else low
    return (low, high) if low <= high else None


def _total(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


@lru_cache(maxsize=2048)
def weights(table: Table) -> tuple[int, ...]:
    """Each row's share of the draws. With `dice`, that is its number of ways to come up."""
    if not table.dice:
        return tuple(row.weight for row in table.rows)
    totals = parse_throw(table.dice).totals()
    if not any(row.roll for row in table.rows):
        return tuple(totals.values())
    ordered, running = list(totals), [0, *accumulate(totals.values())]
    spans = [span(row.roll) or (0, -1) for row in table.rows]
    return tuple(
        running[bisect_left(ordered, high + 1)] - running[bisect_left(ordered, low)] for low, high in spans
    )


def weighted(shares: Sequence[int], die: Callable[[int], int]) -> int:
    running = list(accumulate(shares))
    return bisect_left(running, die(running[-1]))
