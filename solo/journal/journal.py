"""Reads the journal from a save, with no need of its adventure, and shows or writes it."""

from datetime import date
from pathlib import Path

import msgspec

from solo.journal import html, markdown
from solo.journal.blocks import Journal, grouped, one_line
from solo.journal.errors import taken, unwritten
from solo.journal.passages import passages
from solo.problems import SoloError
from solo.saves.errors import damaged
from solo.saves.file import SaveFile

FORMATS = {".md": "md", ".markdown": "md", ".html": "html", ".htm": "html"}


def read(save: SaveFile, head: int, rolls: bool = True) -> Journal:
    """The line of play that ends at a turn."""
    cover, turns = save.cover(), save.line(head)
    opening = next((event.data for event in turns[0].events if event.type == "title"), {})
    about, rules = (one_line(str(opening.get(key, ""))) for key in ("about", "rules"))
    told = passages(turns, rolls)
    facts = (cover.hero and f"The tale of {cover.hero}", rules, _day(cover.played))
    return Journal(one_line(cover.title), about, one_line(" · ".join(filter(None, facts))), grouped(told))


def _day(played: float) -> str:
    try:
        day = date.fromtimestamp(played)
    except (OverflowError, OSError, ValueError):
        return ""
    return f"{day.day} {day:%B %Y}"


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
    return html.render(journal) if form == "html" else markdown.render(journal)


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
        raise taken(path) from None
    except (OSError, RuntimeError) as error:
        raise unwritten(path, error) from None
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise unwritten(path, error) from None
    return path


def write_vault(journal: Journal, save: SaveFile, head: int, folder: Path) -> Path:
    """With the player's world as it stands at that turn."""
    from solo.journal import vault
    from solo.saves import snapshots

    try:
        entities = snapshots.load(save.state(head)[0]).state.entities
    except msgspec.DecodeError:
        raise damaged(save.path) from None
    return vault.write(journal, entities, folder)
