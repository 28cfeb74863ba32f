"""Foundry VTT roll tables: exports, compendium packs and their YAML sources, from any version."""

import re

from solo.tools.importers import credit
from solo.tools.importers.grids import whole_weights
from solo.tools.importers.markup import plain, read_row
from solo.tools.importers.model import Imported, Link, Row, Span, Table
from solo.tools.importers.ranges import read_span, tidy_dice, totals_of
from solo.tools.importers.trees import Tree, as_text, children, is_on, mapping, number, words

_ID = re.compile(r"(?=.*[A-Z\d].*[A-Z\d])[A-Za-z\d]{16}")


def read_foundry(documents: list[object], imported: Imported) -> None:
    # A pack is a log: a later line replaces or deletes an earlier one with the same id.
    latest: dict[str, object] = {}
    for position, document in enumerate(documents):
        latest[words(mapping(document), "_id") or f"#{position}"] = document
    found = _find(list(latest.values()))
    for tree in found:
        imported.tables.append(_table(tree, imported))
        credit.take_fields(tree, imported)
        origin = mapping(mapping(tree.get("flags")).get("exportSource")) or mapping(tree.get("_stats"))
        if system := plain(words(origin, "system", "systemId")):
            imported.source = credit.add(imported.source, f"Foundry VTT, {system}")
        for line in re.split(r"\n|</p>|<br ?/?>", words(tree, "description")):
            credit.take_line(line, imported)
    if len(found) == 1:
        imported.title = imported.tables[-1].name


def _find(value: object) -> list[Tree]:
    tree = mapping(value)
    if isinstance(tree.get("results"), list) and ("name" in tree or "formula" in tree):
        return [tree]
    return [table for child in children(value) for table in _find(child)]


def _table(tree: Tree, imported: Imported) -> Table:
    # Links may use the id that the table had in the compendium it came from.
    origins = [
        words(tree, "_id"),
        words(mapping(mapping(tree.get("flags")).get("core")), "sourceId"),
        words(mapping(tree.get("_stats")), "compendiumSource"),
    ]
    table = Table(
        plain(words(tree, "name")) or imported.title,
        [],
        dice=tidy_dice(plain(words(tree, "formula"))) or None,
        about=plain(words(tree, "description")),
        deck=tree.get("replacement") is not None and not is_on(tree["replacement"]),
        keys=[origin.rpartition(".")[2] for origin in origins],
        overlaps_add_up=True,
    )
    results = [result if isinstance(result, dict) else {"text": result} for result in tree["results"]]
    if results and all(isinstance(result, str) and _ID.fullmatch(result) for result in tree["results"]):
        imported.note(table.name, "its rows are stored apart from it. Export the table from Foundry.")
        return table
    table.rows = [_row(result, table, imported) for result in results]
    spans = {row.span for row in table.rows}
    # Rows that were never normalised all say 1-1, or nothing, and only their weights count.
    if spans == {None} or (len(spans) == 1 < len(results) and len(totals_of(table.dice or "")) != 1):
        weights = whole_weights([words(result, "weight") or "1" for result in results])
        for row, weight in zip(table.rows, weights, strict=True):
            row.span, row.weight = None, weight or 1
    return table


def _span(value: object) -> Span | None:
    if not isinstance(value, list):
        return read_span(as_text(value))
    ends = [end for end in map(number, value) if end is not None]
    return (min(ends), max(ends)) if ends else None


def _row(result: Tree, table: Table, imported: Imported) -> Row:
    # Version 13 split `text` into `name` and `description`.
    texts = [words(result, "name"), words(result, "description") or words(result, "text")]
    row = read_row(" — ".join({said: text for text in texts if (said := plain(text))}.values()))
    row.span = _span(result.get("range"))
    uuid = words(result, "documentUuid")
    collection = words(result, "documentCollection", "collection")
    target = uuid.rpartition(".")[2] or words(result, "documentId", "resultId")
    if words(result, "type") in ("0", "text") or not (target or collection):
        return row
    label = row.text or plain(target)
    if collection == "RollTable" or "RollTable." in uuid:
        row.parts = [Link(target or label, label)]
    else:
        # A compendium's name doesn't say whether it holds tables, so the id has to.
        row.parts = [Link(target, label, guess=True)] if label == plain(texts[0] or texts[1]) else row.parts
        imported.note(
            table.name, "rows that point to Foundry documents outside this file keep only their words."
        )
    return row
