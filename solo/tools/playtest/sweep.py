"""Variants of a ruleset that differ in one number, each written as a small file that extends it."""

import json
import re
from pathlib import Path
from typing import Any
from zlib import crc32

from solo.loading import library
from solo.problems import ContentError, SoloError, suggest
from solo.story.conditions import Amount
from solo.story.model import Model, fields
from solo.tools.playtest.playtest import Variant
from solo.tools.playtest.saves import folder

MOST_VALUES = 12
_EXAMPLE = "such as `fight_harm.cost=40,60,80` or `toughness.ordinary=3..6`"


def sweep(rules: Path, wanted: str) -> tuple[Variant, ...]:
    """For `PATH=VALUES`."""
    path, values = _parse(wanted)
    _check_path(library.load_rules(rules).rules, path)
    try:
        store = _shelve(rules)
        return tuple(_variant(store, rules, path, value) for value in values)
    except OSError as error:
        raise SoloError(
            f"The sweep's rulesets can't be written in {folder()}: {error.strerror}. "
            "Set SOLO_HOME to a folder that you can write in."
        ) from None


def _parse(wanted: str) -> tuple[list[str], list[str]]:
    path, _, listed = (part.strip().lower() for part in wanted.partition("="))
    values: list[str] = []
    for entry in listed.replace(",", " ").split():
        if span := re.fullmatch(r"(-?\d{1,6})\.\.(-?\d{1,6})", entry):
            values += map(str, range(int(span[1]), int(span[2]) + 1)[: MOST_VALUES + 1])
        elif re.fullmatch(r"[+-]?\d{1,6}|\d{0,2}d\d{1,3}([+-]\d{1,3})?", entry):
            values.append(entry.removeprefix("+"))
        else:
            raise SoloError(f"`{entry[:40]}` is not a whole number or dice. Write a sweep {_EXAMPLE}.")
    values = list(dict.fromkeys(values))
    if not path or not 2 <= len(values) <= MOST_VALUES:
        raise SoloError(f"A sweep takes a key of the ruleset and 2 to {MOST_VALUES} values, {_EXAMPLE}.")
    return path.split("."), values


def _check_path(value: Any, path: list[str]) -> None:
    """A misspelt id would quietly make a new hero or move, and the sweep would find nothing."""
    for depth, key in enumerate(path):
        if isinstance(value, Model):
            value = {name: getattr(value, field.name) for name, field in fields(type(value)).items()}
        if not isinstance(value, dict):
            raise SoloError(
                f"A sweep can't reach inside `{'.'.join(path[:depth])}`. Use --against with a file."
            )
        if key not in value:
            raise SoloError(f"The ruleset has no `{'.'.join(path[: depth + 1])}`. {suggest(key, value)}")
        value = value[key]
    if isinstance(value, bool) or not (value is None or isinstance(value, int | str | Amount)):
        raise SoloError(f"`{'.'.join(path)}` is not a number. Sweep one that is, {_EXAMPLE}.")


def _shelve(rules: Path) -> Path:
    """A folder with copies of the ruleset and those beside it that it extends, where `extends` finds them."""
    store = folder() / f"sweep-{crc32(str(rules.resolve()).encode()):08x}"
    store.mkdir(parents=True, exist_ok=True)
    for path, _ in library.rules_chain(rules, []):
        if path.resolve().parent == rules.resolve().parent:
            (store / path.name).write_bytes(path.read_bytes())
    return store


def _variant(store: Path, rules: Path, path: list[str], value: str) -> Variant:
    change: Any = value
    for key in reversed(path):
        change = {key: change}
    name = f"{'.'.join(path)}={value}"
    file = store / f"{rules.stem}-{re.sub(r'[^a-z0-9+-]', '_', name)}.yaml"
    # JSON is YAML, and quotes every key safely.
    file.write_text(json.dumps({"format": 1, "extends": rules.name, **change}), encoding="utf-8")
    try:
        library.load_rules(file)
    except ContentError as error:
        raise SoloError(f"The ruleset won't take {name}. {error.problems[0].message}") from None
    return Variant(name, file)
