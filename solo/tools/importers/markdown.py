"""Markdown notes as kept in Obsidian: pipe tables and lists, named by the headings above them."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from solo.problems import SoloError
from solo.tools.importers import credit
from solo.tools.importers.grids import Grid, names_column, read_grid
from solo.tools.importers.lists import BULLET, list_table, read_lists
from solo.tools.importers.markdown_blocks import BLOCK_ID, Block, cells, is_rule, parse
from solo.tools.importers.markup import plain
from solo.tools.importers.model import Imported, Table
from solo.tools.importers.ranges import find_dice, read_span
from solo.tools.importers.trees import mapping, read_yaml, words

_CAPTION = re.compile(r"(?:\*\*|__)([^*_]{1,80})(?:\*\*|__):?|\[!\w+\][+-]? (.+)|(?:Table: )(.+)")
_ONLY_A_LINK = re.compile(r"\[\[[^\[\]]*#[^\[\]]*\]\]|\[[^\[\]]*\]\(#[^()]*\)")


def looks_like_markdown(text: str) -> bool:
    return any(map(is_rule, text.split("\n")))


def read_markdown(text: str, imported: Imported, split: bool) -> None:
    document = parse(text)
    note = _Note(imported, split, imported.title, any(block.kind == "table" for block in document.blocks))
    _front_matter(document.front_matter, imported)
    if "<table" in text.lower():
        imported.note("HTML tables", "left out. Paste them into a spreadsheet and save it as CSV.")
    index = 0
    while index < len(document.blocks):
        index = note.read(document.blocks, index)
    if not imported.tables:
        read_lists("\n".join(document.lines), imported)


def _front_matter(text: str, imported: Imported) -> None:
    try:
        fields = mapping(next(iter(read_yaml(text)), None))
    except SoloError:
        imported.note("front matter", "it isn't YAML, so only its credit lines were read.")
        for line in text.split("\n"):
            credit.take_line(line, imported)
    else:
        credit.take_fields(fields, imported)
        imported.title = plain(words(fields, "title")) or imported.title


def _stacked(lines: list[str]) -> list[list[str]]:
    """Tables with no gap between them. Dashes start a new one only under what reads as a header."""
    starts = [
        index
        for index in range(2, len(lines) - 1)
        if is_rule(lines[index + 1]) and (lines[index] == lines[0] or _is_header(cells(lines[index])))
    ]
    return [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]


def _is_header(row: list[str]) -> bool:
    first = plain(re.sub(r"`dice[^`]*`", "Roll", row[0])) if row else ""
    return not read_span(first) and (names_column(first) or find_dice(first) == first)


@dataclass
class _Note:
    imported: Imported
    split: bool
    file: str
    has_grids: bool
    headings: list[tuple[int, str]] = field(default_factory=list)
    caption: str = ""
    prose: list[str] = field(default_factory=list)
    # The tables that a block id on the next line would name.
    last: list[Table] = field(default_factory=list)
    bare_section: bool = True

    def read(self, blocks: list[Block], index: int) -> int:
        """Read what starts at this block, and return where the next thing does."""
        block = blocks[index]
        line = block.text.strip()
        if block.kind == "item":
            return self.items(blocks, index)
        if block.kind == "heading":
            self.heading(block.level, line)
        elif block.kind == "table":
            for lines in _stacked(line.split("\n")):
                self.grid(lines)
        elif match := BLOCK_ID.fullmatch(line):
            for table in self.last:
                table.keys.append(match[1])
        elif not line.strip("-*_= ") or credit.take_line(line, self.imported):
            pass
        elif match := _CAPTION.fullmatch(line):
            self.caption = plain(match[1] or match[2] or match[3]).rstrip(":")
        elif not line.startswith(("`dice", "[!")):
            self.prose.append(line)
            self.last, self.bare_section = [], False
        return index + 1

    def heading(self, level: int, text: str) -> None:
        self.headings = [*(heading for heading in self.headings if heading[0] < level), (level, plain(text))]
        self.caption, self.prose, self.last, self.bare_section = "", [], [], True

    def names(self) -> list[str]:
        return list(filter(None, (*(text for _, text in self.headings), self.caption)))

    def name(self) -> str:
        return (self.names() or [self.imported.title])[-1]

    def grid(self, lines: list[str]) -> None:
        rows = [cells(BLOCK_ID.sub("", line)) for line in lines if not is_rule(line)]
        if not rows:
            return
        if any(map(is_rule, lines[2:])):
            self.imported.note(self.name(), "left out a row of dashes. If a table starts there, leave a gap.")
        header = [] if rows[0] and read_span(rows[0][0]) else rows.pop(0)
        if not any(header) and len(rows) > 1 and rows[0] and find_dice(rows[0][0]) == rows[0][0].strip("*"):
            header = rows.pop(0)
        header = [re.sub(r"`(dice[^`|]*)[^`]*`", r"\1", cell) for cell in header]
        # A second table under one heading goes by its own column's name, if it has one.
        grid = Grid(self.name(), header, rows, named=bool(self.caption or (self.headings and not self.last)))
        self.add(read_grid(grid, self.imported, self.split), BLOCK_ID.search(lines[-1]))

    def items(self, blocks: list[Block], start: int) -> int:
        items: list[str] = []
        end = start
        while end < len(blocks):
            kind, text, _ = blocks[end]
            if kind == "item":
                items.append(text)
            elif kind == "line" and text[:1].isspace():
                items[-1] += text
            else:
                break
            end += 1
        block_id = BLOCK_ID.search(items[-1])
        items = [BLOCK_ID.sub("", item) for item in items]
        bare = [BULLET.sub("", item, count=1).strip() for item in items]
        if all(_ONLY_A_LINK.fullmatch(item) for item in bare):
            return end
        if all(map(credit.is_labelled, bare)) or re.match(r"credit|licen[cs]e", self.name(), re.I):
            for item in bare:
                if not credit.take_line(item, self.imported):
                    self.imported.credit = credit.add(self.imported.credit, plain(item))
            return end
        table = list_table(self.name(), items)
        table.dice = table.dice or find_dice(" ".join(self.prose[-1:]))
        after = blocks[end] if end < len(blocks) else Block("heading")
        alone = self.bare_section and (after.kind == "heading" or after.text.startswith("#"))
        if not self.has_grids or alone or table.dice or block_id or after.text.startswith("^"):
            self.add([table], block_id)
        else:
            message = "left out a list that reads as notes. To import it, give it a heading of its own."
            self.imported.note(self.name(), message)
        return end

    def add(self, tables: list[Table], block_id: re.Match[str] | None) -> None:
        names = self.names()
        for table in tables:
            table.trail = (*names[:-1], *table.trail) if table.name == self.name() else (*names, *table.trail)
            table.about = plain(" ".join(map(plain, [*self.prose, table.about]))[:2000])
            table.keys += [f"{self.file}/{table.name}", *([block_id[1]] if block_id else [])]
        self.imported.tables += tables
        self.caption, self.prose, self.last, self.bare_section = "", [], tables, False
