"""The band that dice fall in, and the chance of each."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from solo.dice.mechanic import Mechanic
from solo.story.ruleset import Band

Bands = tuple[tuple[int, Band], ...]  # worst first, each with the highest score that it covers


def band_at(dice: Mechanic, bands: Bands, faces: Sequence[int], modifier: int = 0, lift: int = 0) -> Band:
    return _band(bands, dice.score(faces, modifier), lift)


def _band(bands: Bands, score: int, lift: int = 0) -> Band:
    index = 0
    while score > bands[index][0]:
        index += 1
    return bands[max(0, min(index + lift, len(bands) - 1))][1]


@lru_cache(maxsize=1024)
def band_chances(dice: Mechanic, bands: Bands, modifier: int, edge: int = 0) -> dict[str, Fraction]:
    """For the first throw."""
    chances = {band.id: Fraction(0) for _, band in bands}
    for score, chance in dice.scores(modifier, edge).items():
        chances[_band(bands, score).id] += chance
    return chances


@lru_cache(maxsize=1024)
def hit_percent(dice: Mechanic, bands: Bands, modifier: int, edge: int) -> int:
    """The chance of anything but a miss, with no pushing."""
    chances = band_chances(dice, bands, modifier, edge)
    return round(100 * sum(chances[band.id] for _, band in bands if band.outcome != "miss"))
