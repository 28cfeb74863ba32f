"""The list of actions as short pages: the likeliest few, then a line for each group, which opens it."""

from textwrap import shorten
from typing import NamedTuple

from solo.actions.ordering import HEADINGS
from solo.world.prompts import LIKELY, Option, Prompt

MOST_LINES = 12
PREVIEW = 36  # fits beside its label in 80 columns

# An action's id has no space in it, so these can't be taken for one.
BACK = Option("page back", "Back")
_OPEN = "page "

_OTHERS = "Others here"


class Folder(NamedTuple):
    name: str
    lines: "list[Option | Folder]"


Line = Option | Folder


class Pages:
    """`shown` is the open page, as a prompt. Any prompt but the declare prompt is a single page."""

    def __init__(self, prompt: Prompt) -> None:
        self._whole = prompt
        self._trail = [Folder(prompt.text, _front(list(prompt.entries)))] if prompt.kind == "declare" else []
        self.shown = self._page() if self._trail else prompt

    @property
    def inside(self) -> bool:
        return len(self._trail) > 1

    def turn(self, chosen: str) -> int | None:
        """Opens a group or goes back, and gives the line to point at. None if `chosen` is an action."""
        if not self._trail or not chosen.startswith(_OPEN):
            return None
        at = 0
        if chosen == BACK.id:
            left = self._trail.pop()
            at = self._trail[-1].lines.index(left)
        elif isinstance(folder := self._trail[-1].lines[int(chosen.removeprefix(_OPEN))], Folder):
            self._trail.append(folder)
        self.shown = self._page()
        return at

    def named(self, line: str) -> str:
        """The id that a line spells out exactly, by itself or by its label, on whatever page it is."""
        options = [*self.shown.options, *self._whole.options] if self._trail else []
        line = line.strip()
        if self.inside and line.lower() in ("0", BACK.label.lower()):
            return BACK.id
        return next((option.id for option in options if line in (option.id, option.label)), "")

    def _page(self) -> Prompt:
        name, lines = self._trail[-1]
        entries = [_entry(index, line) for index, line in enumerate(lines)]
        return Prompt("declare", name, [*entries, BACK] if self.inside else entries, free_text=True)


def _front(options: list[Option]) -> list[Line]:
    if len(options) <= MOST_LINES:
        return list(options)
    groups: dict[str, list[Line]] = {}
    for option in options:
        if LIKELY not in option.tags:
            groups.setdefault(option.group, []).append(option)
    likely = [option for option in options if LIKELY in option.tags]
    named = [_fold(name, lines) for name, lines in groups.items() if name not in HEADINGS]
    headed = [_fold(name, lines) for name, lines in groups.items() if name in HEADINGS]
    room = MOST_LINES - len(likely) - len(headed)
    return [*likely, *_fit(named, room, _OTHERS), *headed]


def _fold(name: str, lines: list[Line]) -> Line:
    return lines[0] if len(lines) == 1 else Folder(name, _fit(lines, MOST_LINES - 1, "More"))


def _fit(lines: list[Line], room: int, overflow: str) -> list[Line]:
    return lines if len(lines) <= room else [*lines[: room - 1], _fold(overflow, lines[room - 1 :])]


def _entry(index: int, line: Line) -> Option:
    if isinstance(line, Option):
        return line
    return Option(f"{_OPEN}{index}", f"{line.name}...", _summary(line))


def _summary(folder: Folder) -> str:
    """A person's or thing's labels would only repeat its name, so they are counted instead."""
    if folder.name not in (*HEADINGS, _OTHERS):
        return f"{_count(folder)} actions"
    names = [
        line.name if isinstance(line, Folder) else line.group if folder.name == _OTHERS else line.label
        for line in folder.lines
    ]
    return shorten("; ".join(names), PREVIEW, placeholder="...")


def _count(line: Line) -> int:
    return sum(map(_count, line.lines)) if isinstance(line, Folder) else 1
