"""Tells the signs that YAML should act on from those that are part of a writer's prose.

A sign in prose is swapped for a stand-in while YAML reads the file, and swapped back after. One character
stands for one, so every line and column stays true.
"""

import re

MAX_DEPTH = 40
MAX_NODES = 500_000  # counted with aliases expanded
TOO_DEEP = f"This is nested over {MAX_DEPTH} levels deep. Flatten it."

_SIGNS = "-?:,[]{}#&*!|>'\"%@`\\"
# Unicode sets these aside for a program's own use, so no text holds them.
STAND_INS = "".join(chr(0xFDD0 + index) for index in range(len(_SIGNS)))
_HIDE = str.maketrans(_SIGNS, STAND_INS)
RESTORE = str.maketrans(STAND_INS, _SIGNS)

QUOTED = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')"""
_QUOTED = re.compile(QUOTED, re.DOTALL)
_BACKSLASH = re.compile(
    r'\\(["\\n/\n ]|[0abtvfre](?![a-z])|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5})?'
)
_LINE_END = re.compile(r"(?: +#.*)?$", re.MULTILINE)
_COMMENT = re.compile(r"(?:^|(?<! ) ++)#(?!\d).*\Z")
_ELISION = re.compile(
    r"'(?:t(?:is|was|were|will|would|ill?|ween)|em|e|ere|ello|cause|neath|bout|ware|\d\d)\b", re.I
)
_TEXT_BRACE = re.compile(r"\{(?:\{|(?:if|roll) [^:]|one of *:|[^\s:,{}][^:,{}]{0,80}\})", re.IGNORECASE)
_ANCHOR = re.compile(r"&([\w-]+)(?:\s+|\Z)")
_ALIAS = re.compile(r"\*([\w-]+)(?=[\s,\]}]|\Z)")
_GAP = re.compile(r"(?:\s+(?:#.*)?)*+")
_KEY = rf"(?:{QUOTED} *:|(?:[\w+.-]+|<<) *:(?=[\s,\]}}]))"
_FLOW_KEY = re.compile(_KEY)
_WORDY_KEY = re.compile(r"\w[\w ]{0,80}:(?=\s)")
_NEXT_KEY = re.compile(rf",(?:\s+(?:#.*)?)*+(?:{_KEY}|\}}|\Z)")
_BREAK = re.compile(r'[,{}\[\]"“”]|\s#(?!\d)')
STOP = ".!?…"
REST_OF_SENTENCE = re.compile(rf"\s*,\s+([^\[\]:{STOP}]{{1,300}})[{STOP}]+(?:[\"”’]?\s*[,\]]|\s)")


class Slip(Exception):
    """A value that can't be read one way for sure."""

    def __init__(self, code: str, message: str, at: int = 0) -> None:
        self.code, self.message, self.at = code, message, at


def hidden(text: str) -> str:
    return text.translate(_HIDE)


class Value:
    """What follows a key or a dash. `source` runs on through every line that is indented under it."""

    def __init__(self, source: str, aliased: frozenset[str], anchors: set[str]) -> None:
        self.source = source
        self.aliased = aliased  # every name that follows a * anywhere in the file
        self.anchors = anchors  # those defined so far
        self.prose: list[tuple[int, int]] = []  # the spans whose signs are to be hidden
        self.doubts: list[Slip] = []
        self.cut = ""  # a comment that may have been meant as part of the text

    def guarded(self) -> str:
        parts, at = [], 0
        for start, end in self.prose:
            parts += [self.source[at:start], hidden(self.source[start:end])]
            at = end
        return "".join([*parts, self.source[at:]])

    def read(self, text_end: int) -> int:
        """Returns where the value ends. As plain text, it would end at `text_end`."""
        source, first = self.source, self.source[0]
        end = None
        if first in "\"'":
            end = self._quoted(0)
        elif first == "[" or (first == "{" and not _TEXT_BRACE.match(source)):
            end = self._collection(0, 0)
        elif first == "*":
            end = self._alias(0)
        if end is not None and (rest := _LINE_END.match(source, end)) and rest.end() >= text_end:
            return rest.end()
        self.prose.clear()
        self.doubts.clear()
        self._plain(source[:text_end])
        return text_end

    def _plain(self, text: str) -> None:
        last_line = text.rfind("\n") + 1
        comment = _COMMENT.search(text[last_line:]) if "#" in text else None
        if comment:
            text = text[: last_line + comment.start()]
            if not comment[0].startswith("  ") and text[-1:] not in (*STOP, '"', "”", "}"):
                self.cut = comment[0].strip()
        if text[0] in "\"'":
            _speech(text)
        elif re.match(r"!!\w|!<", text):
            raise Slip(
                "yaml", f"`{text.split()[0][:40]}` is a YAML tag, and solo has no use for them. Take it out."
            )
        elif re.match(r"[|>][+-]? ", text):
            raise Slip(
                "layout", f"After `{text[0]}`, the text starts on the next line. Move it there, indented."
            )
        elif text.startswith("- "):
            raise Slip("layout", "A list starts on the line below its key. Move this dash there, indented.")
        self.prose.append((0, len(text)))

    def _quoted(self, at: int) -> int | None:
        found = _QUOTED.match(self.source, at)
        if found and found[0][0] == '"' and "\\" in found[0]:
            stray = [sign for sign in _BACKSLASH.finditer(self.source, at, found.end()) if not sign[1]]
            self.prose += [sign.span() for sign in stray]
        return found.end() if found else None

    def _alias(self, at: int) -> int | None:
        found = _ALIAS.match(self.source, at)
        if not found or not self.anchors:
            return None
        if found[1] not in self.anchors and re.compile(r" *(?:[,\]}#]|$)", re.M).match(
            self.source, found.end()
        ):
            message = (
                f"`{found[0]}` repeats `&{found[1]}`, but nothing above is marked so. If it is text, "
                "quote it."
            )
            raise Slip("yaml", message, at)
        return found.end()

    def _gap(self, at: int) -> int:
        found = _GAP.match(self.source, at)
        return found.end() if found else at

    def _collection(self, start: int, depth: int) -> int:
        if depth > MAX_DEPTH:
            raise Slip("too-deep", TOO_DEEP, start)
        source = self.source
        closer = "]" if source[start] == "[" else "}"
        at = self._gap(start + 1)
        while source[at : at + 1] not in ("", "]", "}"):
            key = _FLOW_KEY.match(source, at) or (closer == "}" and _WORDY_KEY.match(source, at))
            if source[at] == ",":
                raise Slip("layout", "There is nothing before this comma. Take it out.", at)
            at = self._gap(self._entry(self._gap(key.end()) if key else at, closer, bool(key), depth))
            if source[at : at + 1] != ",":
                break
            at = self._gap(at + 1)
        if source[at : at + 1] != closer:
            message = (
                f"This `{source[start]}` is never closed. Add its `{closer}`, or put the text in quotes."
            )
            raise Slip("unclosed", message, start)
        return at + 1

    def _entry(self, at: int, closer: str, keyed: bool, depth: int) -> int:
        source, held = self.source, len(self.prose)
        if (anchor := _ANCHOR.match(source, at)) and anchor[1] in self.aliased:
            self.anchors.add(anchor[1])
            at = anchor.end()
        first, end = source[at : at + 1], None
        if first in ("", ",", "]", "}"):
            return at
        if first in "\"'":
            end = self._quoted(at)
        elif first == "[" or (first == "{" and not _TEXT_BRACE.match(source, at)):
            end = self._collection(at, depth + 1)
        elif first == "*":
            end = self._alias(at)
        if end is not None:
            after = self._gap(end)
            if source[after : after + 1] in ("", ",", "]", "}"):
                return end
            if first in "[{" or _FLOW_KEY.match(source, after) or source[after] in "\"'":
                raise Slip(
                    "layout", "A comma is missing before this. Add it, or quote the whole text.", after
                )
        del self.prose[held:]
        end = self._words(at, closer, keyed)
        if first in "\"'":
            _speech(source[at:end], at)
        self.prose.append((at, end))
        return end

    def _words(self, start: int, closer: str, keyed: bool) -> int:
        """Where plain text inside brackets ends: not within its own braces or speech, nor in mid-sentence."""
        source, depth, speaking = self.source, 0, False
        for found in _BREAK.finditer(source, start):
            sign, at = found[0], found.start()
            if sign in '"“”':
                speaking = sign == "“" or (sign == '"' and not speaking and not source[at - 1].isalnum())
            elif sign in "[{":
                depth += 1
            elif depth:
                depth -= sign in "]}"
            elif sign != "," or not (speaking or self._runs_on(start, at, closer, keyed)):
                return at
        return len(source)

    def _runs_on(self, start: int, comma: int, closer: str, keyed: bool) -> bool:
        source = self.source
        if _NEXT_KEY.match(source, comma):
            return False
        if closer == "}":
            return keyed
        if not (source[start].isupper() or source[start] in '{"“') or source[comma - 1] in (*STOP, '"', "”"):
            return False
        rest = REST_OF_SENTENCE.match(source, comma)
        if rest and not rest[1][0].islower() and not self.doubts:
            message = (
                "This comma starts a new entry of the list. If it is part of a sentence, put the sentence in "
                "quotes. If not, give each entry a line of its own, after a dash."
            )
            self.doubts.append(Slip("comma", message, comma))
        return bool(rest and rest[1][0].islower())


def _speech(text: str, at: int = 0) -> None:
    """Text may open with speech. Quotes that were meant to wrap it all, and fail to, are a slip."""
    mark = text[0]
    if _ELISION.match(text) and not text.endswith(mark):
        return
    marks = [found.start() for found in re.finditer(rf"(?<!\w){mark}|{mark}(?!\w)", text)]
    if len(marks) < 2:
        raise Slip("unclosed", f"This `{mark}` is never closed. Add another where the quoted words end.", at)
    closes = text[marks[1] - 1] not in f" \n({mark}"
    if not closes or (len(marks) == 2 and marks[1] == len(text) - 1):
        message = (
            f"This text is wrapped in `{mark}` and has another inside it. Take off the outer pair, "
            "or write `>` here and put the text on the next line, indented."
        )
        raise Slip("quotes", message, at)


def anchored(value: str, aliased: frozenset[str]) -> re.Match[str] | None:
    """`&name` marks a value for repeating. Before prose, and never repeated, it is prose itself."""
    found = _ANCHOR.match(value)
    return found if found and (found[1] in aliased or value[found.end() :][:1] in "[{|>#") else None
