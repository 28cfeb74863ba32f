"""What scripts say, as plain narration and speech, and where a word of it stands in the file."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from solo.problems import Place
from solo.story.scripts import Effect
from solo.story.text import Text, is_tip
from solo.tools.check.outline import within
from solo.tools.check.report import MAX_TEXT_LINES, Sources

_BRACES = re.compile(r"\{([^{}]*)\}")
_SPEECH = re.compile(r"[\"“«]([^\"“”«»]*)(?:[\"”»]|$)|(?<!\w)[‘'](\w(?:[^‘’']|[’']\w)*)[’'](?!\w)")


class Passage(NamedTuple):
    narration: str
    speech: str
    place: Place


def plain(text: Text | None) -> str:
    """Every wording of a text, one after another. A name in braces becomes a pronoun."""
    source = text.source.replace("{{", "") if text else ""
    while _BRACES.search(source):
        source = _BRACES.sub(_wordings, source)
    return source.replace("}", "")


def _wordings(braced: re.Match[str]) -> str:
    head, colon, rest = braced[1].partition(":")
    if colon:
        return rest.replace("|", ";")
    return "their" if head.strip().endswith(".their") else "they"


def passages(value: Any) -> Iterator[Passage]:
    for effect in within(value):
        if isinstance(effect, Effect) and effect.name == "say" and not is_tip(words := plain(effect.value)):
            speech = ". ".join(found[1] or found[2] or "" for found in _SPEECH.finditer(words))
            yield Passage(_SPEECH.sub(". ", words), speech, effect.place)


def pinpoint(sources: Sources, start: Place, word: str) -> Place:
    """Where a word first stands, from the start of the text that holds it."""
    pattern = re.compile(rf"(?<![\w.]){re.escape(word)}(?![\w-])", re.IGNORECASE)
    for line in range(start.line, start.line + MAX_TEXT_LINES):
        column = start.column - 1 if line == start.line else 0
        if found := pattern.search(sources.line(Place(start.file, line)), column):
            return Place(start.file, line, found.start() + 1)
    return start
