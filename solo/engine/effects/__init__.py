"""The vocabulary of effects. The order here is the order of the reference."""

# isort: off
from solo.engine.effects import (
    story,
    body,
    gear,
    cast,
    followers,
    clocks,
    gm,
    generating,
    material,
    rules,
    hero,
)

__all__ = [
    "body",
    "cast",
    "clocks",
    "followers",
    "gear",
    "generating",
    "gm",
    "hero",
    "material",
    "rules",
    "story",
]
