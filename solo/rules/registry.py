"""Each effect is registered once, with the type of its value, its handler and its line of documentation."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from solo.world.prompts import Answer, Prompt
from solo.world.world import World

Handler = TypeVar("Handler", bound=Callable[[World, Any], Prompt | None])


class EffectKind(NamedTuple):
    type: Any
    doc: str
    # With `answer` it may return a prompt. It is called again on resuming, so it changes nothing first.
    run: Callable[[World, Any], Prompt | None]
    answer: Callable[[World, Any, Answer], bool | None] | None  # returns True to ask again
    fits: Callable[[World, Any], bool] | None  # whether a drawn row that has it makes sense now
    for_rules: bool  # meant for rulesets, not for adventures


EFFECTS: dict[str, EffectKind] = {}


def effect(
    name: str,
    value_type: Any,
    *,
    answer: Callable[[World, Any, Answer], bool | None] | None = None,
    fits: Callable[[World, Any], bool] | None = None,
    for_rules: bool = False,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        EFFECTS[name] = EffectKind(
            value_type, " ".join((handler.__doc__ or "").split()), handler, answer, fits, for_rules
        )
        return handler

    return register
