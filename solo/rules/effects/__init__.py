"""The vocabulary of effects. The order here is the order of the reference."""

# isort: off
from solo.rules.effects import (
    narrative,
    body,
    gear,
    cast,
    followers,
    clocks,
    gm_moves,
    generating,
    remembering,
    staging,
    material,
    moves,
    hero,
)

__all__ = [
    "body",
    "cast",
    "clocks",
    "followers",
    "gear",
    "generating",
    "gm_moves",
    "hero",
    "material",
    "moves",
    "narrative",
    "remembering",
    "staging",
]
