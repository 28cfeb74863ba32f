"""What a verb is. Each is one class, in a file of solo/actions/verbs/."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import ClassVar

from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.world import World

_VERBS: dict[str, "Verb"] = {}


class Verb:
    """A subclass that has a `name` is registered by being defined."""

    name: ClassVar[str] = ""
    # The fields of an action that follow the name in its id, and those that follow only if they are set.
    spelling: ClassVar[tuple[str, ...]] = ("target",)
    optional: ClassVar[tuple[str, ...]] = ()
    wording: ClassVar[str] = ""  # its label, with `{target}` and `{item}`
    rank: ClassVar[int] = 0  # its place in the menu, lowest first
    shows_reason: ClassVar[bool] = False  # it is listed even when refused

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            _VERBS[cls.name] = cls()

    def candidates(self, world: World) -> Iterable[Action]:
        """What the menu might list. Being cached, they may depend only on who is here and what is carried."""
        return ()

    def listed(self, world: World, action: Action) -> object:
        """Whether a candidate is worth a line of the menu now. Any allowed action can be typed."""
        return True

    def check(self, world: World, action: Action) -> Verdict:
        """Whether it can be done. Like `candidates`, `listed` and `label`, it changes nothing."""
        return OK if "target" not in self.spelling or in_scope(world, action.target) else HIDDEN

    def label(self, world: World, action: Action) -> str:
        return self.wording.format(target=called(world, action.target), item=called(world, action.item))

    def carry_out(self, world: World, action: Action) -> None:
        """Does an action that needs no roll."""


@cache
def verbs() -> dict[str, Verb]:
    package = import_module("solo.actions.verbs")
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return _VERBS


def called(world: World, name: str) -> str:
    return world.state.entities[name].name if name else ""
