"""A Markdown note's blocks as markdown-it finds them, with Obsidian's comments, admonitions and tables."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token

from solo.problems import SoloError
from solo.tools.importers.lists import is_item

MAX_NESTING = 100  # a quote is one level, and a list two
MAX_ADMONITIONS = 4  # one inside another

BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
_COMMENT = re.compile(r"%%.*?%%|<!--.*?(?:-->|\Z)", re.S)
_QUOTE_MARKS = re.compile(r"^(?: {0,3}> ?)+")
_HOLDS_BARS = re.compile(r"\[\[[^\[\]]{1,300}\]\]|`dice[^`]{1,300}`")


class Block(NamedTuple):
    """A paragraph comes as a block for each line, since a line may be a caption, a credit or a result."""

    kind: Literal["heading", "table", "item", "line", "break"]
    text: str = ""
    level: int = 0


class Document(NamedTuple):
    front_matter: str
    blocks: list[Block]
    # What a reader sees, without code, comments or the marks of quotes.
    lines: list[str]


def parse(text: str) -> Document:
    # Imported here, as `solo --help` loads every command.
    from mdit_py_plugins.front_matter import front_matter_plugin

    parser = MarkdownIt("zero", {"maxNesting": MAX_NESTING}).use(front_matter_plugin)
    parser.enable(["blockquote", "fence", "heading", "hr", "lheading", "list"]).disable("inline")
    parser.block.ruler.before("table", "bars", _table, {"alt": ["paragraph", "blockquote"]})
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", text.lstrip("\r\n"))]
    front_matter = ""
    for _ in range(MAX_ADMONITIONS):
        hidden = [t for t in parser.parse("\n".join(lines)) if t.type in ("fence", "front_matter")]
        for token in hidden:
            start, end = token.map or (0, 0)
            front_matter = token.content if token.type == "front_matter" else front_matter
            # An admonition is written as a code block, but shown as part of the note.
            shown = len(token.content.splitlines()) if token.info.startswith("ad-") else 0
            for index in (start, *range(start + 1 + shown, min(end, len(lines)))):
                lines[index] = ""
        if not any(token.info.startswith("ad-") for token in hidden):
            break
    # A comment may span blocks. One on a line of its own takes the line with it, so a table carries on.
    marked = _COMMENT.sub("\0", "\n".join(lines)).split("\n")
    lines = [line.replace("\0", "").rstrip() for line in marked if "\0" not in line or line.strip("\0> \t")]
    # An indented table would be read as more of the paragraph above it.
    tokens = parser.parse("\n".join(re.sub(r"^\s+\|", "|", line) for line in lines))
    lines = [_QUOTE_MARKS.sub("", line) for line in lines]
    return Document(front_matter, list(_blocks(tokens, lines)), lines)


def _blocks(tokens: list[Token], lines: list[str]) -> Iterator[Block]:
    for index, token in enumerate(tokens):
        if token.level >= MAX_NESTING - 1:
            # markdown-it skips what lies deeper, and says nothing.
            raise SoloError("its lists or quotes are nested too deeply. Flatten them.")
        if token.type == "hr":
            yield Block("break")
        elif token.type == "bars":
            yield Block("table", token.content)
        elif token.type == "inline":
            opening, own = tokens[index - 1], lines[slice(*token.map or (0, 0))]
            # Of the lines over a row of dashes, only the last can be meant as a heading.
            titled = opening.type == "heading_open" and not (is_item(own[-1]) or BLOCK_ID.match(own[-1]))
            # Markdown has no items such as "2-5. Rain" or "• Rain", but notes do.
            yield from (Block("item" if is_item(line) else "line", line) for line in own[: len(own) - titled])
            if titled:
                yield Block("heading", token.content.rpartition("\n")[2], int(opening.tag[1]))


def is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: \t")


def cells(line: str) -> list[str]:
    """A bar in a link or a roll doesn't end the cell."""
    line = _HOLDS_BARS.sub(lambda match: re.sub(r"\\?\|", r"\\|", match[0]), line.strip())
    found = [cell.strip() for cell in escapedSplit(line.removeprefix("|"))]
    return found if found[-1] else found[:-1]


def _table(state: StateBlock, start: int, limit: int, silent: bool) -> bool:
    """In place of markdown-it's rule, which drops a long row's last cells and needs a perfect second line."""
    first, second = getLine(state, start), getLine(state, start + 1) if start + 1 < limit else ""
    if not ("|" in first and (is_rule(second) or (first.startswith("|") and "|" in second))):
        return False
    if not silent:
        end = start + 2
        while end < limit and "|" in (line := getLine(state, end)) and not re.match(r"(?:#+|>) ", line):
            end += 1
        state.push("bars", "", 0).content = "\n".join(getLine(state, n) for n in range(start, end))
        state.line = end
    return True
