"""The journal as Markdown, using only what GitHub and Obsidian both draw alike."""

import re
from collections.abc import Callable

from solo.journal.blocks import Block, Journal

# Besides CommonMark's own: tables, strike-through, maths, tags, comments, highlights, block ids and links.
_MARKUP = re.compile(
    r"[\\`*_\[\]<>#|~$^]|&(?=#?\w+;)|%(?=%)|(?<=%)%|=(?==)|(?<==)=|:(?=//|[\w+-]+:)|(?<=www)\.|(?<=\w)@"
    r"|^[-+=:]",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")
_SHAPES = {
    "scene": "## {}",
    "ending": "## {}",
    "end": "*{}*",
    "words": "**{}**",
    "deed": "***{}***",
    "oracle": "*The oracle: {}*",
    "rules": "> {}",
    "designer": "> *By hand: {}*",
}


def render(journal: Journal) -> str:
    return "\n\n".join([*head(journal), *map(drawn, journal.blocks)]) + "\n"


def head(journal: Journal) -> list[str]:
    under = [f"*{escaped(line)}*" for line in (journal.about, journal.byline) if line]
    return [f"# {escaped(journal.title)}", *under]


def drawn(block: Block, words: Callable[[str], str] | None = None) -> str:
    """`words` makes a line safe as Markdown, if more is wanted than escaping it."""
    shape = _SHAPES.get(block.kind, "{}")
    return "  \n".join(shape.format((words or escaped)(line)) for line in block.lines)


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
