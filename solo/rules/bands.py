"""How dice are read, and the exact chances of each reading."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from solo.dice.expressions import Term, Throw
from solo.story.ruleset import Band, Dice

Bands = tuple[tuple[int, Band], ...]


def band_at(dice: Dice, bands: Bands, faces: Sequence[int], modifier: int = 0, lift: int = 0) -> Band:
    if dice.kind == "sum":
        score = sum(faces) + modifier
    else:  # its place among bust, plain and six
        score = 0 if 1 in faces else 2 if dice.sides in faces else 1
    index = 0
    while score > bands[index][0]:
        index += 1
    return bands[max(0, min(index + lift, len(bands) - 1))][1]


def drop(faces: Sequence[int], edge: int) -> tuple[list[int], list[int]]:
    """The faces of a push throw that count, and the one that advantage or disadvantage drops."""
    kept = list(faces)
    return kept, [kept.pop(kept.index(min(kept) if edge > 0 else max(kept)))] if edge else []


def kept_by_push(dice: Dice, faces: Sequence[int]) -> list[int]:
    return [face for face in faces if face == dice.sides and dice.keep_sixes]


@lru_cache(maxsize=1024)
def sum_chances(dice: Dice, bands: Bands, modifier: int) -> dict[str, Fraction]:
    chances = {band.id: Fraction(0) for _, band in bands}
    for total, ways in Throw("", (Term(dice.count, dice.sides),), 0, ()).totals().items():
        chances[band_at(dice, bands, [total], modifier).id] += Fraction(ways, dice.sides**dice.count)
    return chances


@lru_cache(maxsize=256)
def throw_chances(sides: int, count: int, edge: int) -> dict[tuple[int, int], Fraction]:
    """For one push throw of `count` dice, the chance of each number of 1s and of top faces that count."""
    thrown = count + abs(edge)
    chances: Counter[tuple[int, int]] = Counter()
    for ones in range(thrown + 1):
        for sixes in range(thrown - ones + 1):
            middling = thrown - ones - sixes
            if ways := comb(thrown, ones) * comb(thrown - ones, sixes) * (sides - 2) ** middling:
                # 0 stands for any middling face, so that a two-sided die reads rightly too.
                kept, _ = drop([-1] * ones + [0] * middling + [1] * sixes, edge)
                chances[kept.count(-1), kept.count(1)] += ways
    return {result: Fraction(ways, sides**thrown) for result, ways in chances.items()}


@lru_cache(maxsize=256)
def push_chances(dice: Dice, count: int, kept: int, edge: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances of a bust, no new six and a new six, on pushing to `count` dice with `kept` kept."""
    bust = same = more = Fraction(0)
    for (ones, sixes), chance in throw_chances(dice.sides, count - kept, edge).items():
        if ones:
            bust += chance
        elif sixes:
            more += chance
        else:
            same += chance
    return bust, same, more


@lru_cache(maxsize=1024)
def hit_percent(dice: Dice, bands: Bands, modifier: int, edge: int) -> int:
    """The chance of anything but a miss, with no pushing."""
    if dice.kind == "push":
        chances = list(push_chances(dice, dice.count, 0, edge))
    else:
        chances = list(sum_chances(dice, bands, modifier).values())
    return round(
        100 * sum(chance for chance, (_, band) in zip(chances, bands, strict=True) if band.outcome != "miss")
    )


def shown(faces: Sequence[int]) -> str:
    return " ".join([f"[{face}]" for face in faces])
