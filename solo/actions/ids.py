"""How an action is spelt in the protocol and in walkthroughs. Nothing else reads or writes these strings."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from solo.actions.verb import verbs
from solo.world.action import HERO, Action


@lru_cache(maxsize=8192)
def spell(action: Action) -> str:
    """Such as `rest`, `melee:reaver`, `act:jar/knock`, `order:wren:danger:wall` or `price:know:altar`."""
    verb = verbs()[action.verb]
    fields = [getattr(action, field) for field in verb.spelling]
    fields += filter(None, (getattr(action, field) for field in verb.optional))
    rest = ["/".join(filter(None, fields))] if verb.name == "act" else fields
    before = ["price"] if action.priced else [] if action.actor == HERO else ["order", action.actor]
    return ":".join([*before, verb.name, *rest])


@lru_cache(maxsize=8192)
def parse(spelt: str) -> Action | None:
    words = spelt.split(":")
    if words[0] == "price":
        action = _plain(words[1:])
        return action and replace(action, priced=True)
    if words[0] == "order":
        action = _plain(words[2:])
        return replace(action, actor=words[1]) if action and words[1] != HERO else None
    return _plain(words)


def _plain(words: list[str]) -> Action | None:
    verb = verbs().get(words[0]) if words else None
    if verb is None:
        return None
    values = words[1].rpartition("/")[::2] if verb.name == "act" and len(words) == 2 else words[1:]
    fields = (*verb.spelling, *verb.optional)
    if any(values[len(fields) :]):
        return None
    given: dict[str, Any] = dict(zip(fields, values, strict=False))
    return Action(verb.name, **given)
