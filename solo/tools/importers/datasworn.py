"""Datasworn packages, built or in source form, and the Dataforged files that came before them.

Tables are found by their shape, wherever they are: versions move them about, and moves, assets, truths and
delve sites hold some too.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

from solo.tools.importers import credit
from solo.tools.importers.markup import plain, read_row
from solo.tools.importers.model import Imported, Link, Row, Span, Table
from solo.tools.importers.ranges import read_span, tidy_dice
from solo.tools.importers.trees import Tree, as_text, children, listed, mapping, number, words

# Keys that only hold things, and so are no part of an id or a name.
_HOLDERS = ("contents", "collections", "oracles", "categories", "tables")
_ROWS = ("rows", "table", "oracle_table", "options")
_RANGE_KEYS = frozenset(("min", "max", "roll", "floor", "ceiling", "chance"))
_MAX_ROLLS = 10


@dataclass(frozen=True)
class _Place:
    path: tuple[str, ...] = ()
    trail: tuple[str, ...] = ()
    credit: str = ""
    licence: str = ""
    source: str = ""


def read_datasworn(document: object, imported: Imported) -> None:
    root = _fields(document)
    found: list[tuple[Table, _Place]] = []
    package = words(root, "_id", "id")
    _walk(document, _credited(_Place((package,)), root), found, imported, top="datasworn_version" in root)
    if not found:
        return
    imported.title = plain(words(root, "title")) or imported.title
    mixed = len({(place.credit, place.licence) for _, place in found}) > 1
    for table, place in found:
        imported.tables.append(table)
        imported.credit = credit.add(imported.credit, place.credit)
        imported.licence = credit.add(imported.licence, place.licence)
        imported.source = credit.add(imported.source, place.source)
        if mixed and (terms := ", ".join(filter(None, (place.credit, place.licence)))):
            table.about = f"{table.about} ({terms})".strip()
    for kind in ("moves", "assets", "npcs", "atlas", "rarities"):
        if "datasworn_version" in root and root.get(kind):
            imported.note(kind, "left out, but for any tables in them.")


def _fields(value: object) -> Tree:
    """Dataforged writes "Oracle rolls" where Datasworn writes oracle_rolls."""
    return {key.lower().replace(" ", "_"): item for key, item in mapping(value).items()}


def _credited(place: _Place, source: Tree) -> _Place:
    book = ", ".join(filter(None, (words(source, "title"), words(source, "url"))))
    return replace(
        place,
        credit=credit.authors(source) or place.credit,
        licence=plain(words(source, "license")) or place.licence,
        source=plain(book) or place.source,
    )


def _walk(
    value: object, place: _Place, found: list[tuple[Table, _Place]], imported: Imported, top: bool = False
) -> None:
    if isinstance(value, list):
        for item in value:
            _walk(item, place, found, imported)
        return
    node = _fields(value)
    place = _credited(place, _fields(node.get("_source") or node.get("source")))
    name = "" if top else plain(words(node, "name", "label") or words(_fields(node.get("title")), "short"))
    if not name and place.trail and _RANGE_KEYS & node.keys():
        # A truth's option can hold a table of its own.
        name = plain(words(node, "summary", "result"))[:60].rstrip(".")
    inside = replace(place, trail=(*place.trail, name)) if name else place
    for key, child in node.items():
        if _are_rows(child):
            found.append((_table(node, key, name, place, imported), place))
        elif key == "rows" and child and "oracle_type" in node:
            imported.note(name or imported.title, "left out, as its rows have no ranges.")
        if isinstance(child, dict | list) and key not in ("_source", "_i18n"):
            holder = key in _HOLDERS and len(place.path) > 1
            _walk(child, inside if holder else replace(inside, path=(*inside.path, key)), found, imported)


def _are_rows(value: object) -> bool:
    return isinstance(value, list) and any(_span(_fields(row), 0) and _text(_fields(row)) for row in value)


def _table(node: Tree, key: str, name: str, place: _Place, imported: Imported) -> Table:
    own = key in _ROWS
    if not own:
        name = f"{name}: {key.capitalize()}" if name else key.capitalize()
    table = Table(
        name or (place.trail[-1] if place.trail else imported.title),
        [],
        dice=tidy_dice(plain(words(node, "dice"))) or None,
        about=plain(words(node, "summary", "description")),
        trail=place.trail,
    )
    if own:
        table.keys = [_address(words(node, "_id", "id", "$id")), _address("/".join(place.path))]
    if match := plain(words(mapping(node.get("match")), "text")):
        table.about = f"{table.about} {match}".strip()
    last = 0
    for fields in map(_fields, node[key]):
        row = _row(fields, table, imported)
        row.span = _span(fields, last)
        last = row.span[1] if row.span else last
        table.rows.append(row)
    return table


def _address(identifier: str) -> str:
    """One spelling for "classic/oracles/a/b" and "oracle_rollable:classic/a/b"."""
    return re.sub(r"^([^/]*)/oracles/", r"\1/", identifier.rpartition(":")[2], flags=re.I)


def _span(row: Tree, last: int) -> Span | None:
    if "chance" in row:
        # The oldest files give only the top of each range.
        top = number(row["chance"])
        return (min(last + 1, top), top) if top else None
    if roll := as_text(row.get("roll")):
        return read_span(roll)
    ends = mapping(row.get("roll")) or row
    numbers = [n for key in ("min", "max", "floor", "ceiling") if (n := number(ends.get(key))) is not None]
    return (min(numbers), max(numbers)) if numbers else None


def _text(row: Tree) -> str:
    keys = ("text", "result", "text2", "text3", "detail", "summary", "description")
    texts = [text for key in keys if (text := words(row, key))]
    if not texts and "frequency" in row:
        # A delve site's denizen, which may be left for the player to fill in.
        npc = words(row, "npc").rpartition("/")[2].replace("_", " ").title()
        return f"{words(row, 'name') or npc or 'Your choice'} ({words(row, 'frequency').replace('_', ' ')})"
    if starter := words(row, "quest_starter"):
        texts.append(f"Quest starter: {starter}")
    return " — ".join(dict.fromkeys(texts))


def _row(fields: Tree, table: Table, imported: Imported) -> Row:
    row = read_row(_text(fields))
    recipe = words(_fields(fields.get("template") or fields.get("roll_template")), "text", "result")
    # Dataforged's blanks are bare ids.
    row.recipe = read_row(re.sub(r"\{\{([^{}:>]+)\}\}", r"{{text:\1}}", recipe)).parts
    for parts in (row.parts, row.recipe):
        parts[:] = [replace(p, key=_address(p.key)) if isinstance(p, Link) else p for p in parts]
    rolls: list[Any] = children(fields.get("oracle_rolls"))
    if amount := _fields(fields.get("multiple_rolls")).get("amount"):
        rolls = [*rolls, {"number_of_rolls": amount}]
    if rolls:
        row.reroll = 0
    for roll in rolls or listed(fields.get("embed_table")):
        details = roll if isinstance(roll, dict) else {"oracle": roll}
        times = min(max(number(details.get("number_of_rolls") or details.get("times")) or 1, 1), _MAX_ROLLS)
        if target := plain(_address(words(details, "oracle"))):
            row.then += [Link(target, target)] * times
        else:
            row.reroll += times
        if dice := plain(words(details, "dice")):
            imported.note(table.name, f"a row's further roll uses the table's own dice, not {dice}.")
    return row
