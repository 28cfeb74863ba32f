"""Plain lists, one result a line, bulleted or numbered or bare; and the same in JSON or YAML."""

import re
from itertools import pairwise

from solo.tools.importers import credit
from solo.tools.importers.grids import names_column
from solo.tools.importers.markup import plain, read_row
from solo.tools.importers.model import Imported, Row, Table
from solo.tools.importers.ranges import find_dice, read_span
from solo.tools.importers.trees import as_text, children, mapping, words

BULLET = re.compile(r"\s*[-*+•◦‣–]\s+(?:\[[ xX]\] )?")

_NUMBERED = re.compile(
    r"[(*]{0,2}(\d{1,6}(?: ?(?:[-‐‑‒–—−]|to) ?\d{1,6}|\+|-(?= ))?)"
    r"(?:[*.):]{1,4}\s+|[.):](?=[^\d\s])|\s+(?:[-–—:=|]\s+)?)(\S.*)"
)
_UNDERLINE = re.compile(r"[-=_*]{3,}")
_ABOUT_THE_FILE = ("author", "authors", "credit", "credits", "license", "licence", "source", "tags")


def is_numbered(line: str) -> bool:
    return bool(_NUMBERED.fullmatch(line.strip()))


def is_item(line: str) -> bool:
    """Whether a line is marked as one of a list, as "3 wolves came" is not."""
    return bool(BULLET.match(line)) or (is_numbered(line) and bool(re.match(r"\s*\d+(?:[.):]| ?[-–])", line)))


def list_table(name: str, lines: list[str]) -> Table:
    outline, about = _outline(lines), ""
    if len(outline) == 1 and outline[0][1]:
        # A lone item introduces the list under it, unless it is that list's own first number.
        about = "" if is_numbered(lines[0]) else plain(_unbulleted(lines[0]))
        outline = _outline(lines[1:]) if about else [(line, []) for line in lines]
    items = [_unbulleted(line) for line, _ in outline]
    matches = [_NUMBERED.fullmatch(item) for item in items]
    spans = [span for match in matches if match and (span := read_span(match[1]))]
    rows: list[Row] = []
    # Markdown lets every item be "1."
    lazy = len(items) > 1 and all(re.match(r"1[.)] ", item) for item in items)
    # "3 wolves" and "10 coins" are results; a roll's numbers start low and follow on.
    steps = [after[0] - before[1] in (1, 5) for before, after in pairwise(spans)]
    marked = all(re.match(r"[(*]{0,2}[\d–-]+[.):]", match[0]) for match in matches if match)
    numbered = 2 * len(spans) > len(items) and (marked or (steps and 2 * sum(steps) > len(steps)))
    for (line, details), item, match in zip(outline, items, matches, strict=True):
        if match and numbered:
            rows.append(read_row(match[2]))
            rows[-1].span = None if lazy else read_span(match[1])
        elif numbered and rows and (line[:1].isspace() or item[:1].islower()):
            # The rest of a line that was wrapped.
            rows[-1].parts += [" ", *read_row(item).parts]
        else:
            rows.append(read_row(item))
        if details:
            more = read_row("; ".join(map(_unbulleted, details)))
            rows[-1].parts += [" (", *more.parts, ")"]
            rows[-1].then += more.then
    return Table(name, rows, find_dice(name) or find_dice(about), about)


def _outline(lines: list[str]) -> list[tuple[str, list[str]]]:
    """Each line with the items indented under it, which are its details and not results."""
    outline: list[tuple[str, list[str]]] = []
    for line in lines:
        parent, details = outline[-1] if outline else ("", [])
        # Numbers may be indented only to line up, so they must clear the mark above them.
        step = 2 if BULLET.match(line) else len("".join(parent.split(maxsplit=1)[:1])) + 1
        if not _is_marked(parent) or _indent(line) < _indent(parent) + step:
            outline.append((line, []))
        elif is_item(line):
            details.append(line)
        elif details:
            details[-1] += line
        else:
            outline.append((line, []))
    return outline


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _unbulleted(line: str) -> str:
    return BULLET.sub("", line, count=1) if BULLET.match(line) else line.strip()


def read_lists(text: str, imported: Imported) -> None:
    lines = [line.rstrip() for line in text.split("\n")]
    lines = [line for line in lines if not (credit.is_labelled(line) and credit.take_line(line, imported))]
    kept = [(index, line) for index, line in enumerate(lines) if line and not _UNDERLINE.fullmatch(line)]
    marked = 2 * sum(_is_marked(line) for _, line in kept) >= len(kept)
    lists: list[tuple[list[str], list[str]]] = [([], [])]
    for position, (index, line) in enumerate(kept):
        titles, items = lists[-1]
        before, after = lines[index - 1] if index else "", "".join(lines[index + 1 : index + 2])
        following = kept[position + 1][1] if position + 1 < len(kept) else ""
        starts_list = bool(re.match(r"\(?0*1\b", following)) and is_numbered(following)
        if (
            not _is_marked(line)
            and following
            and (
                re.match(r"#+ ", line)
                or line.endswith(":")
                or _UNDERLINE.fullmatch(after)
                or (marked and (not items or starts_list or (not before and BULLET.match(following))))
                or (not items and (names_column(line) or line.lower() == imported.title.lower()))
            )
        ):
            if items:
                lists.append(([], []))
            if not names_column(line) or find_dice(line):
                lists[-1][0].append(plain(line.strip("#: ")))
        elif items and not before and re.match(r"0*1[.)]", line) and not items[-1].startswith(line[:2]):
            lists.append(([], [line]))
        else:
            items.append(line)
    for titles, items in lists:
        if items:
            table = list_table(titles[0] if titles else imported.title, items)
            table.about = " ".join([*titles[1:], table.about]).strip()
            table.dice = table.dice or find_dice(table.about)
            imported.tables.append(table)


def _is_marked(line: str) -> bool:
    return bool(BULLET.match(line)) or is_numbered(line)


def read_named_lists(value: object, name: str, imported: Imported, trail: tuple[str, ...] = ()) -> None:
    """Lists of text, or mappings from ranges to text, named by the keys above them."""
    tree = mapping(value)
    if isinstance(value, list) and any(map(as_text, value)) and not any(map(children, value)):
        imported.tables.append(Table(name, [read_row(as_text(item)) for item in value], trail=trail))
    elif tree and all(read_span(key) and as_text(item) for key, item in tree.items()):
        rows = [read_row(as_text(item)) for item in tree.values()]
        for row, key in zip(rows, tree, strict=True):
            row.span = read_span(key)
        imported.tables.append(Table(name, rows, find_dice(name), trail=trail))
    elif isinstance(value, list):
        for item in value:
            read_named_lists(item, name, imported, trail)
    elif tree:
        credit.take_fields(tree, imported)
        name = plain(words(tree, "name", "title")) or name
        for key, child in tree.items():
            if key in ("entries", "rows", "items", "results", "values"):
                read_named_lists(child, name, imported, trail)
            elif key.lower() not in _ABOUT_THE_FILE:
                read_named_lists(child, plain(key) or name, imported, (*trail, name))
