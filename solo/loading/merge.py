"""Lays one tree over another, for `extends`, for a move's bands, and for an adventure in several files."""

from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from solo.loading.tree import Items, Node, Pairs, Scalar
from solo.problems import Problem, suggest
from solo.story.model import Model, fields


def overlay(base: Node, over: Node, hint: Any) -> Node:
    """Mappings of a model merge key by key. A script, a list or a value is replaced whole."""
    hint = _bare(hint)
    is_model = isinstance(hint, type) and issubclass(hint, Model)
    if not (isinstance(base, Pairs) and isinstance(over, Pairs) and (is_model or get_origin(hint) is dict)):
        return over
    merged = base.only(set(), keep=False)
    merged.place = over.place
    for name, value in over.values.items():
        if name not in base.values:
            merged.put(over.keys[name], value)
        elif removal(value):
            del merged.keys[name], merged.values[name]
        else:
            inner = getattr(fields(hint).get(name), "type", None) if is_model else get_args(hint)[1]
            merged.put(over.keys[name], overlay(base.values[name], value, inner))
    return merged


def drop_removals(node: Node, problems: list[Problem]) -> None:
    """A `remove` that is still there had nothing to remove."""
    if isinstance(node, Pairs):
        for name, value in list(node.values.items()):
            if removal(value):
                key = node.keys.pop(name)
                del node.values[name]
                message = f"There is no `{name}` to remove. {suggest(name, node.values)}"
                problems.append(Problem(key.place, "nothing-to-remove", message))
            else:
                drop_removals(value, problems)


def gather(whole: Pairs, part: Pairs, problems: list[Problem], depth: int = 0) -> None:
    """Adds one file of a folder to the rest. Each section may be spread over many files."""
    for name, value in part.values.items():
        held = whole.values.get(name)
        if held is None:
            whole.put(part.keys[name], value)
        elif depth == 0 and isinstance(held, Pairs) and isinstance(value, Pairs):
            gather(held, value, problems, 1)
        elif depth == 0 and isinstance(held, Items) and isinstance(value, Items):
            held.items += value.items
        elif depth or name != "format":
            message = f"`{name}` is already given at {whole.keys[name].place}. Keep one, or rename one."
            problems.append(Problem(part.keys[name].place, "duplicate-key", message))


def removal(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip().lower() == "remove"


def _bare(hint: Any) -> Any:
    while get_origin(hint) in (Annotated, Union, UnionType):
        hint = next(inner for inner in get_args(hint) if inner is not NoneType)
    return hint
