"""A story as bytes. It is a pickle that may name nothing but the parts of a story."""

import copy
import io
import pickle
import sys
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct

from solo.story.conditions import Condition
from solo.story.model import Model
from solo.story.story import Story
from solo.story.text import Text


def pack(story: Story) -> bytes:
    """Leaves out the `readers`, which only the checks need."""
    bare, packed = copy.copy(story), io.BytesIO()
    bare.readers = ()
    _Packer(packed, pickle.HIGHEST_PROTOCOL).dump(bare)
    return packed.getvalue()


def unpack(packed: bytes) -> Story:
    story = _Unpacker(io.BytesIO(packed)).load()
    if not isinstance(story, Story):
        raise pickle.UnpicklingError("This is no story.")
    return story


class _UnreadText(Text):
    """Becomes a Text when it is first used. Most of a story's prose never is."""

    __slots__ = ()

    def __init__(self, source: str) -> None:
        self.source = source

    def __getattr__(self, name: str) -> Any:
        Text.__init__(self, self.source)
        self.__class__ = Text  # type: ignore[assignment]
        return getattr(self, name)


class _Packer(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        if isinstance(part, Text | Condition):
            # What they compile to can't be pickled.
            return _UnreadText if isinstance(part, Text) else type(part), (part.source,)
        if isinstance(part, Model):
            # Most of a model's fields are left at their defaults.
            return _model, (
                type(part),
                {
                    name: value
                    for name, default in _defaults(type(part))
                    if (value := getattr(part, name)) is not default
                },
            )
        return NotImplemented


@cache
def _defaults(model: Any) -> list[tuple[str, Any]]:
    names, defaults = model.__struct_fields__, model.__struct_defaults__
    return list(zip(names, (NODEFAULT,) * (len(names) - len(defaults)) + defaults, strict=True))


def _model(model: type[Model], values: dict[str, Any]) -> Model:
    return model(**values)


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None) if module.startswith("solo.") else None
        if found is _model or (
            isinstance(found, type) and issubclass(found, Struct | Story | Text | Condition)
        ):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a story.")
