"""solo: a tabletop role-playing game with nobody across the table.

These names are the whole public API. Everything in the packages beneath may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solo.problems import SoloError
    from solo.session.api import Game, resume, start
    from solo.world.prompts import Event, Option, Prompt

__all__ = ["Event", "Game", "Option", "Prompt", "SoloError", "resume", "start"]

_HOMES = {"SoloError": "solo.problems"} | dict.fromkeys(("Event", "Option", "Prompt"), "solo.world.prompts")


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that a command pays only for what it needs.
    if name not in __all__:
        raise AttributeError(f"module 'solo' has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "solo.session.api")), name)
