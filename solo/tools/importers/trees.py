"""Strangers' JSON and YAML as plain data, with every YAML scalar a string and the work bounded."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from solo.problems import SoloError

MAX_DEPTH = 60
# Counted with aliases written out in full.
MAX_VALUES = 1_000_000
MAX_CHARACTERS = 40_000_000

Tree = dict[str, Any]

_MERGE = object()


def read_json(text: str) -> list[Any]:
    """The documents in a file: one, or one a line as in Foundry's packs."""
    decoder = json.JSONDecoder(strict=False)
    blank = re.compile(r"\s*")
    documents, position = [], 0
    try:
        while (match := blank.match(text, position)) and match.end() < len(text):
            document, position = decoder.raw_decode(text, match.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise SoloError(f"{place}: broken JSON ({error.msg}). Mend it or export it again.") from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise SoloError("it holds a number too long to read. Remove it.") from None
    level = documents
    for _ in range(MAX_DEPTH):
        level = [child for value in level for child in children(value) if isinstance(child, dict | list)]
    if level:
        raise _too_deep()
    return documents


@dataclass
class _Node:
    value: Any
    anchor: str | None = None
    values: int = 1
    characters: int = 0
    depth: int = 0
    items: list[Any] = field(default_factory=list)


def read_yaml(text: str) -> list[Any]:
    """Built from the parser's events, so no tag makes an object and no limit is checked too late."""
    try:
        return _build(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        raise SoloError(f"{place}broken YAML ({problem}). Mend it or export it again.") from None


def _build(text: str) -> list[Any]:
    stack = [_Node([])]
    anchors: dict[str | None, _Node] = {}
    values = characters = 0
    for event in yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(_Node({} if isinstance(event, yaml.MappingStartEvent) else [], event.anchor))
            if len(stack) > MAX_DEPTH:
                raise _too_deep()
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            node.value = _mapping(node.items) if isinstance(node.value, dict) else node.items
            anchors[node.anchor] = node
            values += 1
        else:
            if isinstance(event, yaml.ScalarEvent):
                node = anchors[event.anchor] = _Node(_scalar(event), characters=len(event.value))
            elif not isinstance(event, yaml.AliasEvent):
                continue
            elif event.anchor in anchors:
                node = anchors[event.anchor]
            else:
                problem = f"*{event.anchor} has no finished &{event.anchor} above it"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
            values += node.values
            characters += node.characters
        if values > MAX_VALUES or characters > MAX_CHARACTERS:
            raise SoloError("it is too large with its YAML aliases written out. Import it in parts.")
        if len(stack) + node.depth > MAX_DEPTH:
            raise _too_deep()
        parent = stack[-1]
        parent.items.append(node.value)
        parent.values += node.values
        parent.characters += node.characters
        parent.depth = max(parent.depth, node.depth + 1)
    return stack[0].items


def _scalar(event: yaml.ScalarEvent) -> object:
    if event.style:
        return event.value
    return _MERGE if event.value == "<<" else None if event.value in ("", "~", "null") else event.value


def _mapping(items: list[Any]) -> Tree:
    own: Tree = {}
    merged: Tree = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if key is _MERGE:
            for other in value if isinstance(value, list) else [value]:
                merged = mapping(other) | merged
        elif isinstance(key, str):
            own[key] = value
    return merged | own


def _too_deep() -> SoloError:
    return SoloError(f"it nests more than {MAX_DEPTH} levels deep, which no table needs. Flatten it.")


def children(value: object) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def mapping(value: object) -> Tree:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def words(tree: Tree, *keys: str) -> str:
    """The first of these keys that holds text or a number."""
    return next((text for key in keys if (text := as_text(tree.get(key)))), "")


def as_text(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int | float) else ""


def number(value: object) -> int | None:
    match = re.fullmatch(r"(-?\d{1,6})(?:\.0*)?", as_text(value))
    return int(match[1]) if match else None


def is_on(value: object) -> bool:
    return as_text(value).lower() in ("true", "yes")
