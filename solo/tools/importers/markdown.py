"""Markdown notes as kept in Obsidian: pipe tables and lists, named by the headings above them."""

import re
from dataclasses import dataclass, field

from solo.problems import SoloError
from solo.tools.importers import credit
from solo.tools.importers.grids import Grid, read_grid
from solo.tools.importers.lists import BULLET, is_numbered, list_table, read_lists
from solo.tools.importers.markup import plain
from solo.tools.importers.model import Imported, Table
from solo.tools.importers.ranges import find_dice, read_span
from solo.tools.importers.trees import mapping, read_yaml, words

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_CAPTION = re.compile(r"(?:\*\*|__)([^*_]{1,80})(?:\*\*|__):?|\[!\w+\][+-]? (.+)|(?:Table: )(.+)")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]{1,300}\]\]|`dice[^`]{1,300}`|[^|])*")
_ONLY_A_LINK = re.compile(r"\[\[[^\[\]]*#[^\[\]]*\]\]|\[[^\[\]]*\]\(#[^()]*\)")


def looks_like_markdown(text: str) -> bool:
    return any(map(_is_rule, text.split("\n")))


def read_markdown(text: str, imported: Imported, split: bool) -> None:
    note = _Note(imported, split, imported.title)
    text = _front_matter(text, imported)
    lines = _visible(text, imported)
    note.has_grids = any(_starts_grid(lines, index) for index in range(len(lines)))
    index = 0
    while index < len(lines):
        index = note.read(lines, index)
    if not imported.tables:
        read_lists("\n".join(lines), imported)


def _front_matter(text: str, imported: Imported) -> str:
    match = re.match(r"\s*---[ \t]*\n(.*?\n)?---[ \t]*(?:\n|$)", text, re.S)
    if not match:
        return text
    try:
        fields = mapping(next(iter(read_yaml(match[1] or "")), None))
    except SoloError:
        imported.note("front matter", "it isn't YAML, so only its credit lines were read.")
        for line in match[1].split("\n"):
            credit.take_line(line, imported)
    else:
        credit.take_fields(fields, imported)
        imported.title = plain(words(fields, "title")) or imported.title
    return text[match.end() :]


def _visible(text: str, imported: Imported) -> list[str]:
    """The lines without comments, code blocks or the marks of quotes and callouts."""
    lines = []
    fence = closer = ""
    admonition, paired = False, text.count("%%") > 1
    for raw in text.split("\n"):
        line = re.sub(r"^(?: {0,3}> ?)+", "", raw).rstrip()
        if fence:
            fence = "" if line.lstrip().startswith(fence) else fence
            continue
        if not closer and (match := re.fullmatch(r"\s*(`{3,}|~{3,})([^`]*)", line)):
            lines.append("")
            # An admonition is written as a code block, but shown as part of the note.
            if match[2] or not admonition:
                fence = "" if match[2].startswith("ad-") else match[1]
            admonition = not fence and bool(match[2])
            continue
        shown = ""
        for piece in re.split(r"(%%|<!--|-->)", line):
            if closer:
                closer = "" if piece == closer else closer
            elif piece == "<!--" or (piece == "%%" and paired):
                closer = "%%" if piece == "%%" else "-->"
            else:
                shown += piece
        if shown.strip() or not line:
            lines.append(shown.rstrip())
    if "<table" in text.lower():
        imported.note("HTML tables", "left out. Paste them into a spreadsheet and save it as CSV.")
    return lines


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: \t")


def _starts_grid(lines: list[str], index: int) -> bool:
    line, after = lines[index], "".join(lines[index + 1 : index + 2])
    return "|" in line and (_is_rule(after) or (line.lstrip().startswith("|") and "|" in after))


def _cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    cells, position = [], 0
    while position < len(line) and (match := _CELL.match(line, position)):
        cells.append(match[0].strip())
        position = match.end() + 1
    return cells


def _is_item(line: str) -> bool:
    return bool(BULLET.match(line)) or (is_numbered(line) and bool(re.match(r"\s*\d+(?:[.):]| ?[-–])", line)))


@dataclass
class _Note:
    imported: Imported
    split: bool
    file: str
    has_grids: bool = False
    headings: list[tuple[int, str]] = field(default_factory=list)
    caption: str = ""
    prose: list[str] = field(default_factory=list)
    # The tables that a block id on the next line would name.
    last: list[Table] = field(default_factory=list)
    bare_section: bool = True

    def read(self, lines: list[str], index: int) -> int:
        """Read the block that starts here, and return where the next one does."""
        line = lines[index].strip()
        after = "".join(lines[index + 1 : index + 2]).strip()
        if not line.strip("-*_= "):
            return index + 1
        if match := _HEADING.fullmatch(line):
            self.heading(len(match[1]), match[2].rstrip("# "))
        elif _starts_grid(lines, index):
            return self.grid(lines, index)
        elif match := _BLOCK_ID.fullmatch(line):
            for table in self.last:
                table.keys.append(match[1])
        elif _is_item(line):
            return self.items(lines, index)
        elif re.fullmatch(r"={3,}|-{3,}", after):
            self.heading(1 if after[0] == "=" else 2, line)
        elif credit.take_line(line, self.imported):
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

    def grid(self, lines: list[str], start: int) -> int:
        end = start + 1
        while end < len(lines) and "|" in lines[end] and not _HEADING.match(lines[end]):
            if end > start + 1 and _is_rule("".join(lines[end + 1 : end + 2])):
                break
            end += 1
        block_id = _BLOCK_ID.search(lines[end - 1])
        rows = [_cells(_BLOCK_ID.sub("", line)) for line in lines[start:end] if not _is_rule(line)]
        if rows:
            header = [] if rows[0] and read_span(rows[0][0]) else rows.pop(0)
            if (
                not any(header)
                and len(rows) > 1
                and rows[0]
                and find_dice(rows[0][0]) == rows[0][0].strip("*")
            ):
                header = rows.pop(0)
            # A second table under one heading goes by its own column's name, if it has one.
            named = bool(self.caption or (self.headings and not self.last))
            grid = Grid(
                self.name(), [re.sub(r"`(dice[^`|]*)[^`]*`", _bare, cell) for cell in header], rows, named
            )
            self.add(read_grid(grid, self.imported, self.split), block_id)
        return end

    def items(self, lines: list[str], start: int) -> int:
        items: list[str] = []
        end = start
        while end < len(lines) and (not lines[end] or _is_item(lines[end]) or lines[end][0].isspace()):
            if _starts_grid(lines, end):
                break
            if _is_item(lines[end]) or (lines[end] and not items):
                items.append(lines[end])
            elif lines[end]:
                items[-1] += lines[end]
            end += 1
        block_id = _BLOCK_ID.search(items[-1])
        items = [_BLOCK_ID.sub("", item) for item in items]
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
        after = lines[end] if end < len(lines) else "#"
        alone = self.bare_section and after.startswith("#")
        if not self.has_grids or alone or table.dice or block_id or after.startswith("^"):
            self.add([table], block_id)
        else:
            message = "left out a list that reads as notes. To import it, give it a heading of its own."
            self.imported.note(self.name(), message)
        return end

    def add(self, tables: list[Table], block_id: re.Match[str] | None) -> None:
        names = self.names()
        for table in tables:
            table.trail = (*names[:-1], *table.trail) if table.name == self.name() else (*names, *table.trail)
            table.about = plain(" ".join(map(plain, self.prose))[:2000])
            table.keys += [f"{self.file}/{table.name}", *([block_id[1]] if block_id else [])]
        self.imported.tables += tables
        self.caption, self.prose, self.last, self.bare_section = "", [], tables, False


def _bare(roller: re.Match[str]) -> str:
    return roller[1].rstrip("\\")
