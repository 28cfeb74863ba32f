"""Make a table's ranges cover its dice exactly, keeping the source's ranges and odds wherever they work."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import groupby

from solo.tools.importers.model import Imported, Part, Row, Span, Table, quoted
from solo.tools.importers.ranges import DIGIT_DICE, OPEN, one_die, span_text, totals_of

# How often the rows may cover the dice over, which bounds the work on a table of overlaps.
_MAX_COVER = 200_000


def fit(table: Table, imported: Imported) -> None:
    def note(message: str) -> None:
        imported.note(table.name, message)

    ranged = [row for row in table.rows if row.span]
    if not ranged:
        table.rows = [row for row in table.rows if row.text or row.then]
        _number(table, imported)
        return
    for row in table.rows:
        if not row.span and row.text:
            note(f"left out {quoted(row.text)}, which has no range.")
        elif row.span and not (row.text or row.then or row.recipe):
            note(f"row {span_text(row.span)} is blank.")
            row.parts = ["—"]
    table.rows = ranged
    declared = totals_of(table.dice) if table.dice else []
    _read_zero(ranged, declared)
    dice = _choose_dice(table, declared)
    totals = totals_of(dice) if dice else []
    covers = [_within(totals, _span(row)) for row in ranged]
    if not totals or sum(map(len, covers)) > _MAX_COVER:
        note("no dice of ours fit its ranges, so each range became a weight.")
        for row in ranged:
            low, high = _closed(_span(row))
            row.weight, row.span = high - low + 1, None
        table.dice = None
        return
    if table.dice and declared != totals:
        why = "its rows don't match" if declared else "solo can't roll"
        note(f"{why} {quoted(table.dice)}, so it rolls {dice}.")
    elif not table.dice and not re.fullmatch(r"d\d+", dice or ""):
        note(f"it names no dice; its ranges suggest {dice}.")
    table.dice = dice
    _share_out(table, totals, covers, imported)


def _number(table: Table, imported: Imported) -> None:
    """Rows with no ranges are drawn evenly, unless they match the totals of the dice one for one."""
    if not table.dice or not table.rows:
        return
    totals = totals_of(table.dice)
    if all(row.weight == 1 for row in table.rows):
        if len(totals) == len(table.rows):
            for row, total in zip(table.rows, totals, strict=True):
                row.span = total, total
            return
        imported.note(table.name, f"its {len(table.rows)} rows don't match {table.dice}; all are as likely.")
    table.dice = None


def _span(row: Row) -> Span:
    assert row.span
    return row.span


def _closed(span: Span) -> Span:
    low, high = span
    return (high, high) if low == -OPEN else (low, low) if high == OPEN else span


def _within(totals: list[int], span: Span) -> range:
    return range(bisect_left(totals, span[0]), bisect_right(totals, span[1]))


def _read_zero(rows: list[Row], declared: list[int]) -> None:
    """Percentile dice show 00 for 100, and a d10 shows 0 for 10."""
    top = max(_closed(_span(row))[1] for row in rows)
    if 0 in declared:
        return
    if top in (9, 99, 999) and rows[0].span != (0, 0):
        for row in rows:
            if row.span == (0, 0):
                row.span = top + 1, top + 1


def _choose_dice(table: Table, declared: list[int]) -> str | None:
    spans = [_closed(_span(row)) for row in table.rows]
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    ends = {end for span in spans for end in span}
    for dice in DIGIT_DICE:
        top = dice[1:]
        if (low, high) == (int("1" * len(top)), int(top)) and ends <= set(totals_of(dice)):
            return dice
    opens_down = any(_span(row)[0] == -OPEN for row in table.rows)
    opens_up = any(_span(row)[1] == OPEN for row in table.rows)
    if declared:
        if (low == declared[0] or (opens_down and low > declared[0])) and (
            high == declared[-1] or (opens_up and high < declared[-1])
        ):
            return table.dice
        # One die can be swapped for another, but that would flatten the curve of several.
        digits = (table.dice or "").removeprefix("1") in DIGIT_DICE
        single = low < 11 if digits else re.fullmatch(r"1?d\d+(?:[+-]\d+)?", table.dice or "")
        if not single and 2 * len([span for span in spans if _within(declared, span)]) >= len(spans):
            return table.dice
    elif not table.dice:
        if opens_down and low >= 2 and high <= 12:
            return "2d6"
        if 2 <= low <= 4 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
            return f"{low}d{high // low}"
    return one_die(high - low + 1) + (f"{low - 1:+}" if low != 1 else "")


def _share_out(table: Table, totals: list[int], covers: list[range], imported: Imported) -> None:
    """Give each total to one row."""
    rows = table.rows
    claims: list[list[int]] = [[] for _ in totals]
    for index, cover in enumerate(covers):
        for position in cover:
            claims[position].append(index)

    def winners(position: int) -> list[int]:
        claim = claims[position]
        if len(claim) < 2 or table.overlaps_add_up:
            return claim
        narrowest = min(claim, key=lambda index: len(covers[index]))
        return [index for index in claim if covers[index] == covers[narrowest]]

    table.rows = []
    used: set[int] = set()
    for indexes, run in groupby(range(len(totals)), winners):
        positions = list(run)
        span = totals[positions[0]], totals[positions[-1]]
        used.update(indexes)
        if not indexes:
            imported.note(table.name, f"no row covers {span_text(span)}, so that rolls again.")
            table.rows.append(Row(["Roll again."], span, reroll=1))
            continue
        row = replace(_joined([rows[index] for index in indexes]), span=span, weight=1)
        table.rows.append(row)
        if shared := [totals[position] for position in positions if len(claims[position]) > 1]:
            place = span_text((shared[0], shared[-1]))
            imported.note(table.name, f"rows overlap at {place}, which now gives {quoted(row.text)}.")
    for index, row in enumerate(rows):
        span = _span(row)
        if index not in used:
            why = "other rows cover" if covers[index] else f"{table.dice} never rolls"
            imported.note(table.name, f"left out {quoted(row.text)}: {why} {span_text(span)}.")


def _joined(rows: list[Row]) -> Row:
    if len(rows) == 1:
        return rows[0]
    parts: list[Part] = [part for row in rows for part in ("; ", *row.parts)]
    then = [link for row in rows for link in row.then]
    return Row(parts[1:], then=then, reroll=max(row.reroll for row in rows))
