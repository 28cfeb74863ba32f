"""Dice that are added to a stat."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from solo.dice.expressions import Term, Throw
from solo.dice.mechanic import Mechanic, Table


class Summed(Mechanic, frozen=True):
    adds = True

    advantage: int

    def score(self, faces: Sequence[int], modifier: int) -> int:
        return sum(faces) + modifier

    def scores(self, modifier: int, edge: int) -> Mapping[int, Fraction]:
        totals = Throw("", (Term(self.count, self.sides),), 0, ()).totals()
        return {total + modifier: Fraction(ways, self.sides**self.count) for total, ways in totals.items()}

    def bonus(self, edge: int) -> int:
        return edge * self.advantage

    def worth_raising(self, table: Table, free: list[int], uses: int, more_counts: bool) -> list[int]:
        return free
