"""A file's lines and the levels of indent that are open, with the means to mend a line that is out of place.

Lines are counted from 0 here, as YAML counts them.
"""

import re

from solo.files import printable
from solo.loading.signs import QUOTED, STAND_INS
from solo.problems import ContentError, Place, Problem

MAX_SLIPS = 100
STEP = 2  # the usual indent of one level, for guessing which of two lines is out

_LINE = re.compile(
    rf"( *)((?:-(?: +|$))*+)(?:({QUOTED}|[^\s\"'\[\]{{}}#&*!|>%@`?:,][^:#]{{0,200}}+) *:(?: +|$))?(.*)"
)
_SPACES = "\t\u00a0\u2000-\u200a\u202f\u3000"
ODD = re.compile(f"[{_SPACES}\u200b\ufeff\u2028\u2029\ufffe\uffff{STAND_INS}\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LEAD = re.compile(rf"(?:[ {_SPACES}\u200b\ufeff]|-(?=[ {_SPACES}]))*+(?:[\w+-]+:[ {_SPACES}]+)?")


class Level:
    """An open list or mapping."""

    __slots__ = ("closed", "dash", "hollow", "indent", "last", "only", "stray")

    def __init__(self, indent: int, dash: bool, only: int | None = None) -> None:
        self.indent = indent
        self.dash = dash
        self.only = only  # its first line, until it has a second
        self.hollow: int | None = None  # its first line, if that has no value and nothing under it
        self.last = 0  # the line of its latest entry but the first
        self.closed: list[Level] | None = None  # the levels which that entry ended
        self.stray = -1  # a wrong indent that has been reported, and is now taken for its own


class Lines:
    def __init__(self, text: str, file: str, tab: int) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.broken: set[int] = set()  # lines that were mended by guesswork
        self.shifts: dict[int, int] = {}  # how far the words of a line were moved to the right
        self.cuts: dict[int, str] = {}
        self.tabs: set[int] = set()
        self.lines = [line.rstrip(" ") for line in text.split("\n")]
        self._tabbed = (
            {n for n, line in enumerate(self.lines) if line.lstrip(" ")[:1] == "\t"} if "\t" in text else ()
        )
        if ODD.search(text):
            self._clean(tab)
        self._indents = [_indent(line) for line in self.lines] + [-1]
        self._levels = [Level(-1, True)]
        self._open = True  # the last key or dash still waits for its value

    def _clean(self, tab: int) -> None:
        for n, line in enumerate(self.lines):
            if ODD.search(line) and (lead := _LEAD.match(line)):
                spaced = re.sub("[\u200b\ufeff]", "", lead[0].replace("-\t", "- ").replace(":\t", ": "))
                spaced = re.sub(f"[{_SPACES}]", " ", spaced.expandtabs(tab))
                rest = re.sub(f"[\x85\u2028\u2029\ufeff\ufffe\uffff{STAND_INS}]", " ", line[lead.end() :])
                self.lines[n] = (spaced + printable(rest)).rstrip()
                self.shifts[n] = len(spaced) - lead.end()

    def _next(self, n: int) -> int:
        """The next line that is neither blank nor a comment."""
        n += 1
        while self._indents[n] is None:
            n += 1
        return n

    def _parts(self, n: int) -> tuple[int, str, str | None, str]:
        found = _LINE.match(self.lines[n]) if n < len(self.lines) else None
        return (len(found[1]), found[2], found[3], found[4]) if found else (-1, "", None, "")

    def _note(self, n: int, column: int, code: str, message: str) -> None:
        problem = Problem(Place(self.file, n + 1, max(column - self.shifts.get(n, 0), 0) + 1), code, message)
        if n not in self.broken:
            self.problems.append(problem)
        self.broken.add(n)
        if code == "too-deep":
            raise ContentError([problem])
        if len(self.problems) > MAX_SLIPS:
            raise ContentError(self.problems)

    def _rewrite(self, n: int, line: str) -> int:
        self.shifts[n] = self.shifts.get(n, 0) + len(line) - len(self.lines[n])
        self.lines[n], self._indents[n] = line, _indent(line)
        return n

    def _move(self, n: int, indent: int) -> None:
        self._rewrite(n, " " * indent + self.lines[n].lstrip(" "))

    def _fits(self, n: int, indent: int, dash: bool) -> bool:
        """Whether a line is the next entry of an open level. If so, it ends those within that."""
        levels = self._levels
        for depth in range(len(levels) - 1, 0, -1):
            level = levels[depth]
            if level.indent == indent and level.dash == dash:
                level.hollow = level.only if self._open and level is levels[-1] else level.hollow
                level.only, level.last, level.closed = None, n, levels[depth + 1 :]
                if self._open:
                    level.closed.append(Level(-1, False))  # one that might have begun here
                del levels[depth + 1 :]
                return True
        return False

    def _realign(self, n: int, indent: int, alike: list[Level]) -> None:
        """Mends a line that lines up with nothing, or else the earlier one that is really to blame."""
        _, dashes, key, value = self._parts(n)
        known = next((level for level in reversed(alike) if level.stray == indent), None)
        if not known and (
            self._blame_first(n, indent, bool(dashes)) or self._blame_last(indent, bool(dashes))
        ):
            return
        below = self._indents[self._next(n)] or 0
        if not value and below > indent:
            alike = [level for level in alike if level.indent == below - STEP] or alike
        level = known or min(reversed(alike), key=lambda level: abs(level.indent - indent))
        level.stray, wanted = indent, level.indent
        message = (
            f"This line is indented by {indent}, which lines up with nothing above. Indent it by {wanted}."
        )
        if key and not dashes and indent > wanted and level is self._levels[-1]:
            message = (
                f"`{key[:40]}` is indented under a line that already has its value. Indent it by {wanted}, "
                "or give that value a key of its own. If it is all one text, start the text with `>`."
            )
        if not known:
            self._note(n, indent, "indent", message)
        self.broken.add(n)
        self._move(n, wanted)
        if indent < below <= wanted and (not value or value[0] in "|>"):
            for inner in self._under(n, indent):
                self._move(inner, (self._indents[inner] or 0) + wanted - indent)

    def _under(self, n: int, indent: int) -> list[int]:
        found = []
        while (self._indents[n := self._next(n)] or 0) > indent:
            found.append(n)
        return found

    def _following(self, n: int, indent: int) -> int:
        """The indent of the next line that isn't deeper than this."""
        return self._indents[self._next([n, *self._under(n, indent)][-1])] or 0

    def _blame_first(self, n: int, indent: int, dash: bool) -> bool:
        """The first line of a level may be the one that is out, and so have misled about the rest."""
        levels = self._levels
        depth = next((at for at, level in enumerate(levels) if level.indent > indent), len(levels) - 1)
        while depth > 1 and levels[depth].dash != dash and levels[depth].only == levels[depth - 1].only:
            depth -= 1
        level, outer = levels[depth], max(levels[depth - 1].indent, 0)
        first = level.hollow if level.only is None else level.only
        if first is None or level.dash != dash or self._indents[first] != level.indent:
            return False
        if level.indent < indent:
            to_blame = (level.indent - outer) % STEP or (dash and level.indent == outer)
        else:
            to_blame = (outer < indent or depth == 1) and self._following(n, level.indent) != level.indent
        if (
            not to_blame
            or (indent - outer) % STEP
            or (level.indent < indent and self._under(first, level.indent)[:1] != [n])
        ):
            return False
        self._blame(first, level.indent, indent)
        levels[depth:] = [Level(indent, dash)]
        return True

    def _blame_last(self, indent: int, dash: bool) -> bool:
        """A line that is too far out ends its own level, and so strands the fellows that follow it."""
        levels = self._levels
        depth = max(depth for depth, level in enumerate(levels) if level.indent < indent)
        level, inner = levels[depth], levels[depth + 1 :]
        if not level.closed or level.dash != dash or any(other.indent == indent for other in inner):
            return False
        ended = [other for other in level.closed if other.indent <= indent]
        if ended and ended[-1].indent == -1:
            ended[-1].indent, ended[-1].dash = indent, dash
        if not ended or ended[-1].indent != indent or ended[-1].dash != dash or level.indent > indent - STEP:
            return False
        self._blame(level.last, level.indent, indent)
        levels[depth + 1 : depth + 1], level.closed = ended, None
        return True

    def _blame(self, n: int, found: int, wanted: int) -> None:
        self._note(
            n,
            found,
            "indent",
            f"This line is indented by {found}, but its fellows by {wanted}. Line them up.",
        )
        self._move(n, wanted)


def _indent(line: str) -> int | None:
    words = line.lstrip(" ")
    return len(line) - len(words) if words and words[0] != "#" else None
