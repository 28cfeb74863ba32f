"""Kinds of value that several effects take."""

from typing import Annotated

from solo.story.model import ROLES, Ref
from solo.world.entities import peek
from solo.world.world import World

Who = Annotated[str, Ref("part", (*ROLES, "foes", "scene"))]
TableId = Annotated[str, Ref("table")]


def exists(world: World, name: str) -> bool:
    return bool(world.here("foe")) if name == "foes" else peek(world, name) is not None


def all_exist(world: World, names: "tuple[str, ...] | dict[str, object]") -> bool:
    return all(exists(world, name) for name in names)
