"""Mistakes in what a user gave us, each with its place and its remedy."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct


class SoloError(Exception):
    """Something that the user can put right. Its message is shown as it is, with no traceback."""


class Place(Struct, frozen=True, order=True, gc=False):
    file: str = ""
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place()


class Problem(Struct, frozen=True, order=True):
    place: Place
    code: str
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.place}: {self.severity} [{self.code}] {self.message}"


class ContentError(SoloError):
    """Every problem found in a file that can't be played."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggest(word: str, known: Iterable[str]) -> str:
    """The remedy for an unknown word: the nearest known one, or else a short list of them."""
    from difflib import get_close_matches

    options = sorted(known)
    near = get_close_matches(word[:80], options, n=1, cutoff=0.6)
    if near:
        return f"Did you mean `{near[0]}`?"
    if not options:
        return "There are none yet."
    return "Use one of: " + ", ".join(options[:14]) + (", ..." if len(options) > 14 else ".")
