"""A line that is a whole level out is still good YAML, but makes nonsense of those around it.

These find such a line by what its key means, so that it gets one message and its neighbours get none.
"""

import re
from collections.abc import Sequence
from typing import Any

from solo.loading import hints
from solo.loading.scalars import Notes
from solo.loading.tree import Guessed, Node, Pairs, Scalar
from solo.problems import Problem
from solo.story.model import Model, fields


def noun(model: type[Model]) -> str:
    words = re.sub(r"(?<!^)(?=[A-Z])", " ", model.__name__.removeprefix("Own")).lower()
    return {"happening": "event", "alternative": "option"}.get(words, words)


def _blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def without_strays(notes: Notes, entries: Pairs, kind: Any, outer: Sequence[type[Model]]) -> Pairs:
    """Among ids, a key of the entry above has slipped out, or a section of an outer model has slipped in."""
    own = fields(kind) if isinstance(kind, type) and issubclass(kind, Model) else {}
    names = list(entries.values)
    strays: set[str] = set()
    for index, (name, value) in enumerate(entries.values.items()):
        key, above = entries.keys[name], names[index - 1] if index else ""
        if _blank(value) and index + 1 < len(names) and any(name in fields(model) for model in outer):
            message = f"`{key.text}` lines up with what should be under it. Indent it less."
            notes.fault(key.place, "indent", message)
            return _cut(notes, entries, names[index:])
        if not (above and name in own) or _blank(value) or isinstance(key, Guessed):
            continue
        message = (
            f"`{key.text}` is read as the id of a new {noun(kind)}. If it belongs to `{above}`, "
            "indent it more."
        )
        if above in strays:
            strays.add(name)
        elif _blank(entries.values[above]) or (
            isinstance(value, Pairs) and own.keys().isdisjoint(value.values)
        ):
            notes.fault(key.place, "indent", message)
            notes.unread.add(above)
            strays.add(name)
        elif not isinstance(value, Pairs) and kind.short != "rows":
            notes.problems.append(Problem(key.place, "indent", message, "warning"))
            notes.unread.update((above, name))
    return _cut(notes, entries, list(strays)) if strays else entries


def up_to_newcomer(notes: Notes, keys: Pairs, model: type[Model]) -> Pairs:
    """Among a model's keys, the id of the next one has slipped in, or a key has lost its contents."""
    known, names = fields(model), list(keys.values)
    for index, name in enumerate(names[:-1]):
        key = keys.keys[name]
        if not _blank(keys.values[name]) or isinstance(key, Guessed):
            continue
        rest = names[index + 1 : index + len(known) + 1]
        if name in known and rest[0] not in known and not hints.nearest(rest[0], known):
            message = f"`{key.text}` has nothing under it. Indent the lines that belong to it more than it."
            notes.fault(key.place, "indent", message)
            return _cut(notes, keys, [name, *(other for other in rest if other not in known)])
        if name not in known and rest[0].partition(" ")[0] in known and not hints.nearest(name, known):
            message = (
                f"`{key.text[:60]}` is not a key of this {noun(model)}. If it starts a new one, "
                "indent it less."
            )
            notes.fault(key.place, "unknown-key", message)
            return _cut(notes, keys, names[index:])
    return keys


def _cut(notes: Notes, pairs: Pairs, names: list[str]) -> Pairs:
    """Leaves these unread, and takes back any complaint that they repeat a key."""
    places = {pairs.keys[name].place for name in names}
    notes.problems[:] = [p for p in notes.problems if p.code != "duplicate-key" or p.place not in places]
    notes.skip(pairs.only(set(names)))
    return pairs.only(set(names), keep=False)
