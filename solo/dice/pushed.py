"""Push your luck: any 1 is a bust, top faces win, and the player may throw on with one more die."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from solo.dice.mechanic import Mechanic, Push, Table


class Pushed(Mechanic, frozen=True):
    bands = ("bust", "plain", "six")

    most: int
    keep_sixes: bool

    def _kept(self, table: Table) -> list[int]:
        return [face for face in table.faces if face == self.sides and self.keep_sixes]

    def wanted(self, table: Table) -> int:
        return self.count + table.pushes - len(self._kept(table)) + abs(table.edge)

    def land(self, table: Table, thrown: list[int]) -> tuple[list[int], list[int]]:
        counted, dropped = drop(thrown, table.edge)
        return self._kept(table) + counted, dropped

    def score(self, faces: Sequence[int], modifier: int) -> int:
        return 0 if 1 in faces else 2 if self.sides in faces else 1

    def scores(self, modifier: int, edge: int) -> Mapping[int, Fraction]:
        return dict(enumerate(_outlook(self.sides, self.count, edge)))

    def push(self, table: Table, more_counts: bool) -> Push | None:
        faces = table.faces
        # With a six showing and no picks to win, another throw could only lose.
        if 1 in faces or len(faces) >= self.most or (self.sides in faces and not more_counts):
            return None
        kept = len(self._kept(table))
        thrown = len(faces) + 1 - kept
        return Push(kept, thrown, *_outlook(self.sides, thrown, table.edge))

    def worth_raising(self, table: Table, free: list[int], uses: int, more_counts: bool) -> list[int]:
        faces = table.faces
        if 1 in faces:
            ones = [at for at in free if faces[at] == 1]
            return ones if len(ones) <= uses else []
        if self.sides in faces and not more_counts:
            return []
        return [at for at in free if faces[at] == self.sides - 1]

    def faces_for(self, band: str) -> list[int]:
        return {"bust": [1], "six": [self.sides]}.get(band, [])


def drop(faces: Sequence[int], edge: int) -> tuple[list[int], list[int]]:
    """The faces of a push throw that count, and the one that advantage or disadvantage drops."""
    kept = list(faces)
    return kept, [kept.pop(kept.index(min(kept) if edge > 0 else max(kept)))] if edge else []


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
def _outlook(sides: int, count: int, edge: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances of a bust, of no top face and of a top face, on throwing `count` dice."""
    chances = [Fraction(0)] * 3
    for (ones, sixes), chance in throw_chances(sides, count, edge).items():
        chances[0 if ones else 2 if sixes else 1] += chance
    return chances[0], chances[1], chances[2]
