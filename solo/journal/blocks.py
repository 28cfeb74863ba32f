"""Passages grouped into the headings and paragraphs that every format draws."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

from solo.files import printable
from solo.journal.passages import Kind, Passage

WRAPPED = 55  # a line longer than this was broken to fit an editor, unless it ends a sentence

_SENTENCE_END = re.compile(r"""[.!?…:]["'”’)]*$""")


class Block(NamedTuple):
    """A heading, a paragraph or a run of mechanics."""

    kind: Kind
    lines: list[str]


class Journal(NamedTuple):
    title: str
    about: str
    byline: str
    blocks: list[Block]


def grouped(passages: Iterable[Passage]) -> list[Block]:
    blocks: list[Block] = []
    for kind, run in groupby(passages, lambda passage: passage.kind):
        texts = [printable(passage.text) for passage in run]
        if kind in ("rules", "designer"):
            blocks.append(Block(kind, [one_line(text) for text in texts]))
        elif kind in ("scene", "ending"):
            blocks += [Block(kind, [one_line(text)]) for text in texts]
        else:
            blocks += [Block(kind, lines) for text in texts for lines in _paragraphs(text)]
    return blocks


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _paragraphs(text: str) -> list[list[str]]:
    """Each as its lines. Wrapped lines are joined, and short ones, such as verse, are kept."""
    found: list[list[str]] = []
    for block in re.split(r"\n\s*\n", text):
        lines = [line for line in map(one_line, block.splitlines()) if line]
        if all(_SENTENCE_END.search(line) for line in lines[:-1]) and any(len(n) > WRAPPED for n in lines):
            found += [[line] for line in lines]
        elif lines:
            found.append(lines[:1])
            for before, line in pairwise(lines):
                if len(before) > WRAPPED and line[0] not in "-*":
                    found[-1][-1] += f" {line}"
                else:
                    found[-1].append(line)
    return found
