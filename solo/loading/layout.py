"""Mends, line by line, a file that YAML fails on or may misread, so that it reads as the writer meant.

A slip of layout is noted and then mended as well as can be guessed, so that one run finds every mistake.
"""

import re

from solo.loading.lines import Level, Lines
from solo.loading.signs import MAX_DEPTH, TOO_DEEP, Slip, Value, anchored, hidden
from solo.problems import ContentError, Place, Problem

MAX_LINES = 300_000

_HARMLESS = re.compile(
    r"[^\W_][^:#]*+|\[[\w -]++(?:, [\w -]++){0,99}\]|\{[\w-]+: [\w -]+(?:, [\w-]+: [\w -]+){0,99}\}"
)
_NUMBER = re.compile(r" *#\d")
_BLOCK = re.compile(r"[|>][+-]?(\d?)[+-]?(?: +#.*)?")
_WORD = re.compile(r"[\w+-]+ *|<<")
# Document marks, rules drawn between sections, and the fences of an example pasted from a web page.
_DIVIDER = re.compile(r"^(?:(?:-{3,}|\.\.\.)(?: +#.*| *)$|--- |%YAML.*|```\w* *$)", re.MULTILINE)
_UNSPACED = re.compile(r"[a-z][\w-]*:(?=[^\s/])", re.IGNORECASE)
_NO_DASH = re.compile(r"[•*–] |-(?=[^\W\d]|[\"'{“])")
_NO_COLON = re.compile(r"([a-z][\w-]*)(?: *[=;] *| +|$)|([\w-]+)$")


def mend(text: str, file: str) -> "Layout":
    text = _DIVIDER.sub(lambda found: " " * len(found[0]), text)
    tabbed = re.search(r"^ *+\t[ \t]*+[^\s#]", text, re.MULTILINE) if "\t" in text else None
    if not tabbed or not re.search(r"^ +[^\s#]", text, re.MULTILINE):
        return Layout(text, file, 2)
    # Only the writer's editor knows how wide its tabs are. The width that fits best serves to read on with.
    widths = (8, 4, 2) if re.search(r"^ {4}", text, re.MULTILINE) and "\t  " in text else (4, 2, 8)
    layout = min((Layout(text, file, width) for width in widths), key=lambda tried: len(tried.problems))
    if layout.tabs:
        message = "This line is indented with a tab, and others with spaces. Use spaces throughout."
        others = f" {len(layout.tabs) - 1} more lines have tabs too." if len(layout.tabs) > 2 else ""
        layout.problems = [
            problem for problem in layout.problems if problem.place.line - 1 not in layout.tabs
        ]
        layout.problems.append(Problem(Place(file, min(layout.tabs) + 1), "tab", message + others))
    return layout


class Layout(Lines):
    """Once it is made, `lines` are fit for YAML to read."""

    def __init__(self, text: str, file: str, tab: int) -> None:
        super().__init__(text, file, tab)
        self._aliased = frozenset(re.findall(r"\*([\w-]+) *(?:[,\]}#]|$)", text, re.MULTILINE))
        self._anchors: set[str] = set()
        self._key = ""  # the last one read
        n = self._next(-1)
        while n < len(self.lines):
            n = self._line(n)

    def _line(self, n: int) -> int:
        """Reads what starts on a line, or mends the line. Returns the line to read next."""
        indent, dashes, key, value = self._parts(n)
        line, levels, column = self.lines[n], self._levels, indent + len(dashes)
        if not dashes and line[indent] in "•*–-" and _NO_DASH.match(line, indent):
            return self._rewrite(n, f"{line[:indent]}- {line[indent + 1 :].lstrip()}")
        top = levels[-1]
        first = self._open and (
            indent > top.indent or (indent == top.indent and dashes != "" and not top.dash)
        )
        wordy = key and (dashes or first) and (" " in key or not key.islower())
        # The keys of `verbs` are the only ones that are phrases: `ring, toll`, `look under`.
        wordy = wordy and not (first and not dashes and self._key == "verbs")
        if key and wordy and self._is_prose(n, key, value, column, bool(dashes)):
            key, value = None, line[column:]
        if not first and not ((dashes or key) and self._fits(n, indent, bool(dashes))):
            return self._misfit(n, indent, dashes, key)
        if not key and value and self._heads_keys(n, column, value, bool(dashes)):
            return n
        if first and (dashes or key):
            levels.append(Level(indent, bool(dashes), n))
        if dashes:
            levels += [Level(indent + at, True) for at, sign in enumerate(dashes) if at and sign == "-"]
            levels += [Level(column, False, n)] if key else []
        if len(levels) > MAX_DEPTH + 1:
            self._note(n, indent, "too-deep", TOO_DEEP)
        if n in self._tabbed:
            self.tabs.add(n)
        self._key = (key or "").strip().lower()
        return self._value(n, value, key)

    def _is_prose(self, n: int, key: str, value: str, column: int, dash: bool) -> bool:
        """Whether a line such as `- She says: run` is a sentence, though it looks like a key."""
        after = self._next(n)
        indent, dashes, next_key, _ = self._parts(after)
        if key[0] in "\"'" or (not value and indent >= column + (not dashes)):
            return False
        if indent == column and (dashes or next_key) and (dashes or _WORD.fullmatch(next_key or "")):
            return dash and key.count(" ") > 1
        if _WORD.fullmatch(key):
            return (
                key[0].isupper()
                and indent == column
                and not next_key
                and not _UNSPACED.match(self.lines[after], indent)
            )
        return dash or not (key.islower() and re.fullmatch(r"[\w-]+ [\w-]+", key))

    def _heads_keys(self, n: int, column: int, value: str, dash: bool) -> bool:
        """Mends a line that has no key of its own, though keys follow it as if it had."""
        indent, dashes, key, words = self._parts(self._next(n))
        if indent < column or value[0] in "#&" or _BLOCK.fullmatch(value):
            return False
        keyed = bool(key and not dashes and _is_key(key, value))
        keyed = keyed or bool(_UNSPACED.match(value) and _UNSPACED.match(words))
        if value[0] in "[{\"'" and not (
            keyed and indent == column and value[0] != "[" and value[-1] in "\"'.!?"
        ):
            return False
        if (keyed and indent == column) or (_WORD.fullmatch(value) and (keyed or dashes)):
            self._keyless(n, column)
            return True
        if indent == column and dashes and not dash:
            self._undashed(n, column)
            return True
        return False

    def _undashed(self, n: int, indent: int) -> int:
        self._note(
            n, indent, "layout", "This line is in a list, but has no dash. Start it with `- `, or indent it."
        )
        return self._rewrite(n, f"{' ' * indent}- {self.lines[n].lstrip()}")

    def _keyless(self, n: int, column: int) -> int:
        line = self.lines[n]
        if found := _UNSPACED.match(line, column):
            return self._rewrite(n, f"{line[: found.end()]} {line[found.end() :]}")
        if found := _NO_COLON.match(line, column):
            word = found[1] or found[2]
            message = (
                f"`{word[:40]}` needs a colon after it. If this line goes on from the text above, "
                "indent it more."
            )
            self._note(n, column, "layout", message)
            return self._rewrite(n, f"{line[:column]}{word[:80]}: {line[found.end() :]}".rstrip())
        message = (
            "This text stands among keys, but has none. Put one before it, such as `say:`. "
            "If it goes on from the line above, indent it more. If it is a note, start it with `#`."
        )
        self._note(n, column, "layout", message)
        return self._rewrite(n, f"{line[:column]}{hidden('?')}{n}: {hidden(line[column:])}")

    def _misfit(self, n: int, indent: int, dashes: str, key: str | None) -> int:
        levels, line = self._levels[1:], self.lines[n]
        alike = [level for level in levels if level.dash == bool(dashes)]
        in_list = any(level.dash and level.indent == indent for level in levels)
        if not dashes and in_list and not any(level.indent >= indent for level in alike):
            return self._undashed(n, indent)
        if not alike:
            self._note(
                n,
                indent,
                "layout",
                "This line doesn't belong to any list or key above it. Take out its dash.",
            )
            if not dashes or not levels or not line[indent + len(dashes) :]:
                raise ContentError(self.problems)
            return self._rewrite(n, line[:indent] + line[indent + len(dashes) :])
        if not dashes and not key:
            return self._keyless(n, indent)
        among_keys = dashes and any(level.indent == indent for level in levels)
        if among_keys and key and not any(abs(level.indent - indent) <= 2 for level in alike):
            self._note(n, indent, "layout", "This dash starts a list among keys. Take it out.")
            return self._rewrite(n, line[:indent] + line[indent + len(dashes) :])
        self._realign(n, indent, alike)
        return n

    def _value(self, n: int, value: str, key: str | None) -> int:
        after, parent = self._next(n), self._levels[-1].indent
        if value[:1] == "&" and (anchor := anchored(value, self._aliased)):
            self._anchors.add(anchor[1])
            value = value[anchor.end() :]
        alone = (self._indents[after] or 0) <= parent
        self._open = not value or (value[0] == "#" and not (alone and value[1:2].isdigit()))
        if self._open:
            if alone and value[1:2].isalpha():
                self.cuts[n] = value
            return after
        # `#3` on the next line is no comment, if the text runs on to it.
        alone = alone and not (after > n + 1 and _NUMBER.match(self.lines[n + 1], parent + 1))
        if alone and _HARMLESS.fullmatch(value):
            return after
        if block := _BLOCK.fullmatch(value):
            return self._block(n, parent, bool(block[1]))
        return self._spread(n, value, key, parent)

    def _block(self, n: int, parent: int, measured: bool) -> int:
        """Text under `|` or `>`. YAML wants no line of it to start left of the first."""
        margin = None
        for at in range(n + 1, len(self.lines)):
            line = self.lines[at]
            indent = len(line) - len(line.lstrip(" "))
            if not line:
                continue
            margin = margin or (parent + 1 if measured else max(indent, parent + 1))
            if indent >= margin:
                continue
            key = self._parts(at)[2]
            if self._indents[at] is None:
                self.lines[at] = ""
            elif indent <= parent or (key and _is_key(key, "")):
                return at
            else:
                self._rewrite(at, " " * margin + line[indent:])
        return len(self.lines)

    def _spread(self, n: int, value: str, key: str | None, parent: int) -> int:
        """A value with signs in it, or of several lines."""
        lines, start = self.lines, len(self.lines[n]) - len(value)
        last, last_of_text = self._extent(n, parent, key or "", value[0] in "[{\"'")
        rows = [value, *lines[n + 1 : last + 1]]
        if value[0] not in "\"'":
            rows[1:] = ["" if re.match(r" *#(?!\d)", row) else row for row in rows[1:]]
        source = "\n".join(rows)
        text_end = len("\n".join(rows[: last_of_text - n + 1]))
        reading = Value(source, self._aliased, self._anchors)
        try:
            end = reading.read(text_end)
            guarded = reading.guarded()
        except Slip as slip:
            self._note(*self._where(n, start, source, slip), slip.code, slip.message)
            end = text_end if value[0] not in "[{" else len(source)
            guarded = hidden(source)
        for doubt in reading.doubts:
            row, column = self._where(n, start, source, doubt)
            self.problems.append(
                Problem(Place(self.file, row + 1, column + 1), doubt.code, doubt.message, "warning")
            )
        rows = (lines[n][:start] + guarded[:end]).split("\n")
        lines[n : n + len(rows)] = rows
        if reading.cut:
            self.cuts[n + len(rows) - 1] = reading.cut
        return self._next(n + len(rows) - 1)

    def _extent(self, n: int, parent: int, owner: str, enclosed: bool) -> tuple[int, int]:
        """The last line that a value could reach, and the last that it would as plain text."""
        last, last_of_text = n, None
        for at in range(n + 1, len(self.lines)):
            indent, dashes, key, value = self._parts(at)
            if self._indents[at] is None and not (
                indent > parent and (enclosed or value[1:2].isdigit()) and value
            ):
                continue
            if indent <= parent and not (enclosed and not dashes and not key and value[0] in "]}"):
                break
            structure = dashes or (key and _is_key(key, owner)) or (enclosed and self._indents[at] is None)
            if last_of_text is None and structure:
                last_of_text = last
                if not enclosed:
                    break
            last = at
        return last, last if last_of_text is None else last_of_text

    @staticmethod
    def _where(n: int, start: int, source: str, slip: Slip) -> tuple[int, int]:
        line_start = source.rfind("\n", 0, slip.at) + 1
        return n + source.count("\n", 0, slip.at), slip.at - line_start + (0 if line_start else start)


def _is_key(key: str, neighbour: str) -> bool:
    """`harm:` amid text is a key gone astray. `Warning:` is prose, unless this writer gives keys capitals."""
    return bool(_WORD.fullmatch(key)) and (
        not key[0].isupper() or (neighbour[:1].isupper() and " " not in neighbour)
    )
