"""Problems, as a writer reads them."""

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from unicodedata import combining, east_asian_width

from msgspec import structs

from solo.files import printable, read_text
from solo.problems import ContentError, Place, Problem

WIDTH = 100
MAX_TEXT_LINES = 40
_NAMED = re.compile(r"`([^`]+)`")


class Sources:
    """The lines of the files that problems point at, each file read once."""

    def __init__(self) -> None:
        self._files: dict[str, list[str]] = {}

    def line(self, place: Place) -> str:
        if place.file not in self._files:
            try:
                self._files[place.file] = read_text(Path(place.file)).split("\n")
            except ContentError:
                self._files[place.file] = []
        return "".join(self._files[place.file][place.line - 1 : place.line])

    def pinpoint(self, problem: Problem) -> Problem:
        """Moves a problem from the start of its text or condition to the name that is wrong."""
        place, names = problem.place, _NAMED.findall(problem.message)
        if (
            problem.code not in ("unknown-id", "unknown-name", "never-set", "bad-text", "effect-in-text")
            or not names
        ):
            return problem
        name = f"{names[0]}.{names[1]}" if problem.message.startswith(f"`{names[0]}` has no `") else names[0]
        first = self.line(place)
        word = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
        if re.match(word, first[place.column - 1 :]):
            return problem
        # In prose only what is in braces is a name.
        patterns = [rf"\{{[^{{}}:]*?({word})", f"({word})"]
        lines = [(place.line, place.column - 1, first)]
        for number in range(place.line + 1, place.line + MAX_TEXT_LINES):
            line = self.line(Place(place.file, number))
            if line.strip() and _indent(line) <= _indent(first) - (_indent(first) == place.column - 1):
                break
            if re.match(r"\s*(?:- |[a-z]+: )", line) and problem.code != "effect-in-text":
                break
            lines.append((number, 0, line))
        for pattern in patterns:
            for number, start, line in lines:
                if found := re.compile(pattern, re.IGNORECASE).search(line[:2000], start):
                    return structs.replace(problem, place=Place(place.file, number, found.start(1) + 1))
        return problem

    def quote(self, place: Place, word: str = "") -> list[str]:
        """The line, with carets under the word if that stands at the place."""
        line = self.line(place)
        if not line.strip():
            return []
        at = min(place.column - 1, len(line))
        length = len(word) if word and line[at:].lower().startswith(word.lower()) else 1
        start = max(0, at - 60) if len(line) > WIDTH else 0
        before = "..." * (start > 0) + printable(line[start:at].replace("\t", "→"))
        after = printable(line[at : start + WIDTH].replace("\t", "→")) + "..." * (len(line) > start + WIDTH)
        number = f"{place.line:>5}"
        carets = " " * _width(before) + "^" * max(1, min(length, len(after)))
        return [f"{number} | {before}{after}".rstrip(), f"{' ' * len(number)} | {carets}"]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _width(text: str) -> int:
    return sum(0 if combining(sign) else 2 if east_asian_width(sign) in "WF" else 1 for sign in text)


def _named(problem: Problem) -> str:
    found = _NAMED.search(problem.message)
    return found[1] if found else ""


def wrapped(message: str) -> list[str]:
    return textwrap.wrap(
        printable(message),
        WIDTH,
        initial_indent="  ",
        subsequent_indent="  ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def format_problems(problems: Sequence[Problem]) -> str:
    """Each problem's place and code, its line with a caret, and what to do; then how many there are."""
    sources = Sources()
    blocks = []
    for problem in map(sources.pinpoint, problems):
        heading = printable(f"{problem.place}: {problem.severity} [{problem.code}]")
        quoted = sources.quote(problem.place, _named(problem))
        blocks.append("\n".join([heading, *quoted, *wrapped(problem.message)]))
    return "\n\n".join([*blocks, tally(problems)])


def tally(problems: Sequence[Problem]) -> str:
    counts = {kind: sum(problem.severity == kind for problem in problems) for kind in ("error", "warning")}
    told = [f"{count} {kind}{'s' * (count != 1)}" for kind, count in counts.items() if count]
    return f"{', '.join(told) or 'No problems'}."


def to_json(problem: Problem) -> dict[str, str | int]:
    place = problem.place
    return {
        "file": place.file,
        "line": place.line,
        "column": place.column,
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message,
    }
