"""The journal as Markdown, using only what GitHub and Obsidian both draw alike."""

import re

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
    head = [f"# {_escaped(journal.title)}"]
    head += [f"*{_escaped(line)}*" for line in (journal.about, journal.byline) if line]
    return "\n\n".join([*head, *map(_block, journal.blocks)]) + "\n"


def _block(block: Block) -> str:
    shape = _SHAPES.get(block.kind, "{}")
    return "  \n".join(shape.format(_escaped(line)) for line in block.lines)


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
