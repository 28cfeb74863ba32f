"""YAML as a tree of strings with positions. Nothing is guessed to be a number or a boolean."""

from pathlib import Path
from typing import Any

import yaml

from solo.content.files import printable, read_text
from solo.content.problems import ContentError, Place, Problem

MAX_DEPTH = 40
MAX_NODES = 500_000  # counted with aliases expanded

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Scalar:
    __slots__ = ("place", "text")

    def __init__(self, text: str, place: Place) -> None:
        self.text = text
        self.place = place


class Items:
    __slots__ = ("items", "place")

    def __init__(self, items: "list[Node]", place: Place) -> None:
        self.items = items
        self.place = place


class Pairs:
    """A mapping. Its keys are folded to lower case; `keys` holds each as written."""

    __slots__ = ("keys", "place", "values")

    def __init__(self, place: Place) -> None:
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, Node] = {}
        self.place = place

    def put(self, key: Scalar, value: "Node") -> None:
        name = key.text.strip().lower()
        self.keys[name] = key
        self.values[name] = value

    def only(self, names: "set[str] | frozenset[str]", *, keep: bool = True) -> "Pairs":
        part = Pairs(self.place)
        for name, value in self.values.items():
            if (name in names) == keep:
                part.put(self.keys[name], value)
        return part


Node = Scalar | Items | Pairs


def read_tree(path: Path, problems: list[Problem]) -> Node:
    return parse_tree(read_text(path), str(path), problems)


def parse_tree(text: str, file: str, problems: list[Problem]) -> Node:
    """Mistakes that leave the rest readable go in `problems`; any other raises ContentError."""
    try:
        return _Builder(text, file, problems).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
        message = f"This can't be read as YAML: {getattr(error, 'problem', error)}."
        raise ContentError([*problems, Problem(place, "yaml", message)]) from None


class _Builder:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.next_event: Any = _Loader(text).get_event
        self.file = file
        self.problems = problems
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.count = 0

    def document(self) -> Node:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return Pairs(Place(self.file))
        return self.node(self.next_event(), 0)

    def node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        place = Place(self.file, mark.line + 1, mark.column + 1)
        before = self.count
        self.count += 1
        if depth > MAX_DEPTH:
            raise _refusal(place, "too-deep", f"This is nested over {MAX_DEPTH} levels deep. Flatten it.")
        if self.count > MAX_NODES:
            raise _refusal(place, "too-big", f"This file expands to over {MAX_NODES:,} values. Repeat less.")
        kind = type(event)
        node: Node
        if kind is yaml.ScalarEvent:
            node = Scalar(printable(event.value), place)
        elif kind is yaml.MappingStartEvent:
            node = self.pairs(place, depth)
        elif kind is yaml.SequenceStartEvent:
            node = Items([], place)
            while type(inner := self.next_event()) is not yaml.SequenceEndEvent:
                node.items.append(self.node(inner, depth + 1))
        else:
            if event.anchor not in self.anchors:
                raise _refusal(place, "yaml", "Text that starts with * needs quotes around it.")
            node, size = self.anchors[event.anchor]
            self.count += size
            return node
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before)
        return node

    def pairs(self, place: Place, depth: int) -> Pairs:
        pairs = Pairs(place)
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            value = self.node(self.next_event(), depth + 1)
            if not isinstance(key, Scalar):
                self.problems.append(
                    Problem(key.place, "yaml", "Text that starts with { needs quotes around it.")
                )
            elif (first := pairs.keys.get(key.text.strip().lower())) is not None:
                message = (
                    f"`{key.text}` is already given on line {first.place.line}. Keep one, or rename one."
                )
                self.problems.append(Problem(key.place, "duplicate-key", message))
            else:
                pairs.put(key, value)
        return pairs


def _refusal(place: Place, code: str, message: str) -> ContentError:
    return ContentError([Problem(place, code, message)])
