"""A save as a story. It is made from the save alone, so it needs no adventure."""

import re
from datetime import date
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from solo.files import printable
from solo.journal.passages import Kind, passages
from solo.problems import SoloError
from solo.saves.file import SaveFile

FORMATS = {".md": "md", ".markdown": "md", ".html": "html", ".htm": "html"}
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


def read(save: SaveFile, head: int, rolls: bool = True) -> Journal:
    """The line of play that ends at a turn."""
    cover, turns = save.cover(), save.line(head)
    opening = next((event.data for event in turns[0].events if event.type == "title"), {})
    about, rules = (_one_line(str(opening.get(key, ""))) for key in ("about", "rules"))
    told = [each for each in passages(turns) if rolls or each.kind != "rules"]
    blocks: list[Block] = []
    for kind, run in groupby(told, lambda passage: passage.kind):
        texts = [printable(passage.text) for passage in run]
        if kind in ("rules", "designer"):
            blocks.append(Block(kind, [_one_line(text) for text in texts]))
        elif kind in ("scene", "ending"):
            blocks += [Block(kind, [_one_line(text)]) for text in texts]
        else:
            blocks += [Block(kind, lines) for text in texts for lines in _paragraphs(text)]
    facts = (cover.hero and f"The tale of {cover.hero}", rules, _day(cover.played))
    return Journal(_one_line(cover.title), about, _one_line(" · ".join(filter(None, facts))), blocks)


def _day(played: float) -> str:
    try:
        day = date.fromtimestamp(played)
    except (OverflowError, OSError, ValueError):
        return ""
    return f"{day.day} {day:%B %Y}"


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _paragraphs(text: str) -> list[list[str]]:
    """Each as its lines. Wrapped lines are joined, and short ones, such as verse, are kept."""
    found: list[list[str]] = []
    for block in re.split(r"\n\s*\n", text):
        lines = [line for line in map(_one_line, block.splitlines()) if line]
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


def paragraphs(journal: Journal) -> list[str]:
    """As plain text, for the terminal."""
    shapes = {
        "scene": "— {} —",
        "ending": "— {} —",
        "words": "> {}",
        "deed": "> {}",
        "rules": "({})",
        "oracle": "The oracle: {}",
        "designer": "(By hand: {})",
    }
    return [
        shapes.get(kind, "{}").format((" · " if kind == "rules" else "\n").join(lines))
        for kind, lines in journal.blocks
    ]


def render(journal: Journal, form: str) -> str:
    from solo.journal import markdown, page

    return page.render(journal) if form == "html" else markdown.render(journal)


def write(journal: Journal, path: Path, form: str | None = None) -> Path:
    """Writes a new file, in the format that its name asks for if none is given."""
    form = form or FORMATS.get(path.suffix.lower())
    if form is None:
        raise SoloError("End the file's name in .md or .html, as in `story.md`.")
    text = render(journal, form).encode()
    try:
        path = path.expanduser().absolute()
        file = path.open("xb")
    except FileExistsError:
        raise SoloError(
            f"{path} is already there, and may hold your own edits. Choose another name."
        ) from None
    except (OSError, RuntimeError) as error:
        raise _unwritten(path, error) from None
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise _unwritten(path, error) from None
    return path


def _unwritten(path: Path, error: Exception) -> SoloError:
    reason = getattr(error, "strerror", None) or error
    return SoloError(f"{path} can't be written: {reason}. Check the folder, or choose another.")
