"""Cheap tests for YAML that parses, but perhaps not as its writer meant. A false alarm only costs time."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from solo.loading.lines import ODD
from solo.loading.signs import REST_OF_SENTENCE, STOP

_SIGNS = re.compile(
    r"#(?:\d|(?<=\S #)|(?<=\S#))|: +#\w|- +#\w"  # a note that may be meant as text: Room #3
    r"|\\"  # "C:\temp"
    r"|\?(?<![^\s,\[{]\?)"  # YAML's mark for a key
    r"|\n(?:(?<= \n)|---|\.\.\.|```| *+(?:[•–]|\* |-[^\s\d]))"  # trailing spaces, dividers and bullets
)
_WORD = re.compile(r"[a-z\d_+.-]{1,200}|<<")
_SPEECH_CLOSED = re.compile(r'[^"“”]*+(?:(?<!\w)"[^"“”]*+"[^"“”]*+)*+')
_COLON = re.compile(r" *:")


class Misread(Exception):
    """The parser's reading can't be trusted."""


def trusted(events: Iterable[Any], text: str) -> Iterator[Any]:
    """Passes on the parser's events, until one may be a misreading."""
    if ODD.search(text) or _SIGNS.search(f"\n{text}\n"):
        raise Misread
    margins, brackets = [-1], 0  # of the lists and mappings that are open
    anchors: set[str] = set()
    aliases: set[str] = set()
    for event in events:
        kind, doubt = type(event), False
        if kind is yaml.ScalarEvent:
            one_word = not brackets and event.value.isalpha() and event.value.islower()
            doubt = event.tag or (not one_word and _doubtful(event, text, margins[-1], brackets))
            anchors.add(event.anchor)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            doubt = event.tag
            anchors.add(event.anchor)
            brackets += bool(event.flow_style)
            margins.append(margins[-1] if brackets else event.end_mark.column)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            margins.pop()
            brackets -= brackets > 0
        elif kind is yaml.AliasEvent:
            doubt = event.anchor not in anchors  # *sighs
            aliases.add(event.anchor)
        elif kind is yaml.StreamEndEvent:
            doubt = any(anchors - aliases)  # &c and so on
        if doubt:
            raise Misread
        yield event


def _doubtful(scalar: Any, text: str, margin: int, brackets: int) -> bool:
    words, start, end, style = scalar.value, scalar.start_mark, scalar.end_mark, scalar.style
    if brackets and start.column <= margin:
        return True
    if start.line != end.line and style not in ("|", ">"):
        # It may have swallowed the lines below, for want of a closing quote, a colon or an indent.
        below = text[start.index : end.index].split("\n")[1:]
        if any(line[: margin + 1].strip() or line.lstrip()[:1] == "-" for line in below):
            return True
        if not style and ":" in words:
            return True
    if style:
        return False
    if _COLON.match(text, end.index):  # - She says: run
        return not _WORD.fullmatch(words)
    if not brackets:
        return False
    if not words or not _SPEECH_CLOSED.fullmatch(
        words
    ):  # {wren}, {say: Hello, friend}, [He says "no, never"]
        return True
    rest = words[0].isupper() and REST_OF_SENTENCE.match(text, end.index)  # [It falls, slowly.]
    return bool(rest and (rest[0][0] != "," or words[-1] not in (*STOP, '"')))
