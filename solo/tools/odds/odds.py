"""Exact odds for any move of any ruleset."""

from collections import defaultdict
from copy import copy
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from msgspec import structs

from solo.dice.pushed import throw_chances
from solo.game.game import Game
from solo.rules import picks
from solo.rules.attempts import considering
from solo.rules.bands import band_at, band_chances
from solo.story.conditions import Amount
from solo.story.model import SEVERITIES
from solo.story.ruleset import Move
from solo.story.scripts import NOTHING, Effect, Script, effects_in
from solo.story.story import Story
from solo.tools.odds.bench import Unweighable, faces_by_band, fresh, weigh
from solo.tools.vitals import vitals
from solo.world import attributes
from solo.world.state import Roll, load
from solo.world.world import SilentWorld

ARMOURS = range(4)
UNHURT = "none"

Faces = tuple[int, ...]


class Odds(NamedTuple):
    """Picks and XP are the mean for one roll, or None where they can't be worked out."""

    bands: dict[str, Fraction]
    picks: Fraction | None
    xp: Fraction | None


class MoveOdds:
    def __init__(self, story: Story, move: Move | None) -> None:
        """With no move, the odds are those of the ruleset's own bands."""
        self.story = story
        self.dice = story.rules.dice
        self.move = move or Move(id="", bands=story.rules.bands)
        self.bands = story.bands[move.id] if move else story.ranked(story.rules.bands)
        if move is None:
            self.story = copy(story)
            self.story.rules = structs.replace(story.rules, moves=story.rules.moves | {"any": self.move})
            self.story.bands = story.bands | {"any": self.bands}
        self._gains: dict[tuple[Faces, int], tuple[int, Fraction] | None] = {}

    @property
    def most_pushes(self) -> int:
        return max(0, self.dice.most - self.dice.count) if self.dice.kind == "push" else 0

    @property
    def counts_sixes(self) -> bool:
        """Whether a second top face is worth anything, so that the engine lets a six be pushed."""
        return self.dice.kind == "push" and self.bands[-1][1].picks is not None

    def odds(self, modifier: int = 0, edge: int = 0, pushes: int = 0, sixes: int = 1) -> Odds:
        """`edge` is 1 for advantage and -1 for disadvantage. It pushes while fewer than `sixes` show."""
        if self.dice.kind == "push":
            throws = self._pushed(edge, min(pushes, self.most_pushes), sixes)
        else:
            modifier += edge * self.dice.advantage
            chances = band_chances(self.story.dice, self.bands, modifier)
            throws = {
                tuple(f): chances[b] for b, f in faces_by_band(self.story.dice, self.bands, modifier).items()
            }
        bands = {band.id: Fraction(0) for _, band in self.bands}
        picked, xp, known = Fraction(0), Fraction(0), True
        for faces, chance in throws.items():
            bands[band_at(self.story.dice, self.bands, faces, modifier).id] += chance
            if gains := self._gained(faces, modifier):
                picked, xp = picked + chance * gains[0], xp + chance * gains[1]
            else:
                known = False
        return Odds(bands, picked, xp) if known else Odds(bands, None, None)

    def _pushed(self, edge: int, pushes: int, wanted: int) -> dict[Faces, Fraction]:
        """The chance of each final roll. Every middling face is shown as a 2."""
        dice = self.dice
        final: dict[Faces, Fraction] = defaultdict(Fraction)
        going = {0: Fraction(1)}  # by the sixes kept
        for count in range(dice.count, dice.count + pushes + 1):
            again: dict[int, Fraction] = defaultdict(Fraction)
            for kept, reached in going.items():
                for (ones, new), chance in throw_chances(dice.sides, count - kept, edge).items():
                    sixes = kept + new
                    if ones or sixes >= wanted or count == dice.count + pushes:
                        final[(1,) * ones + (2,) * (count - ones - sixes) + (dice.sides,) * sixes] += (
                            reached * chance
                        )
                    else:
                        again[sixes * dice.keep_sixes] += reached * chance
            going = again
        return final

    @cached_property
    def _fresh(self) -> bytes:
        return fresh(self.story)

    def _gained(self, faces: Faces, modifier: int) -> tuple[int, Fraction] | None:
        if (faces, modifier) not in self._gains:
            try:
                self._gains[faces, modifier] = self._weigh(faces, modifier)
            except Unweighable:
                self._gains[faces, modifier] = None
        return self._gains[faces, modifier]

    def _weigh(self, faces: Faces, modifier: int) -> tuple[int, Fraction]:
        """The picks that this roll gives, and the XP that the ruleset's own scripts mark for it."""
        move, rules = self.move, self.story.rules
        band = band_at(self.story.dice, self.bands, faces, modifier)

        def roll() -> Roll:
            return Roll(move.id or "any", phase="done", faces=list(faces), modifier=modifier, band=band.id)

        def begin(game: Game) -> None:
            game.state.stack.append(roll())
            hit = NOTHING if band.outcome == "miss" else move.hit
            scripts = (move.before, rules.hooks.get("rolled", NOTHING), band.first, hit, band.do, move.after)
            # Only where a script could mark XP is it worth following every fork in it.
            game.world.run(
                *(script for script in scripts if script is move.before or _marks_xp(game.story, script))
            )

        game = Game(self.story, load(self._fresh), world=SilentWorld)
        with considering(game.world, roll()):
            owed = band.picks.number(game.world) if band.picks and move.picks else 0
        most = picks.MOST if any(pick.repeat for pick in move.picks.values()) else len(move.picks)
        earned = weigh(self.story, self._fresh, begin, _xp, alone=True)
        return max(0, min(owed, most)), sum((xp * chance for xp, chance in earned.items()), Fraction(0))


def _marks_xp(story: Story, script: Script, depth: int = 0) -> bool:
    for effect in effects_in(script):
        if effect.name == "gain" and "xp" in effect.value:
            return True
        if effect.name == "run" and depth < 5 and _marks_xp(story, story.routines[effect.value], depth + 1):
            return True
    return False


def _xp(game: Game) -> int:
    changes = [event.data for event in game.events if event.type == "track"]
    return sum(change["change"] for change in changes if change["track"] == "xp" and change["change"] > 0)


def harm_moves(story: Story) -> list[str]:
    """The moves that a blow to the hero sets off."""
    ops = story.rules.hooks.get("harm", NOTHING).ops
    return [op.value for op in ops if isinstance(op, Effect) and op.name == "move"]


def harm_odds(story: Story) -> dict[str, dict[int, dict[str, Fraction]]]:
    """For each severity and Armour, the box that an unhurt hero marks, or what they lose from a pool.

    Empty if the ruleset's harm takes too many turns to follow.
    """
    found: dict[str, dict[int, dict[str, Fraction]]] = {severity: {} for severity in SEVERITIES}
    order = [UNHURT, *(box for track in vitals(story.rules) for box in track.boxes)]
    try:
        for armour in ARMOURS:
            armoured = copy(story)
            values = story.rules.values | {"armour": Amount(str(armour))}
            armoured.rules = structs.replace(story.rules, values=values)
            saved = fresh(armoured)
            for level, severity in enumerate(SEVERITIES, 1):
                chances = weigh(armoured, saved, partial(_strike, level=level), _suffered)
                ranked = sorted(chances, key=lambda n: order.index(n) if n in order else len(order) + int(n))
                found[severity][armour] = {name: chances[name] for name in ranked}
    except Unweighable:
        return {}
    return found


def _strike(game: Game, level: int) -> None:
    game.world.hook("harm", "", severity=level, harm=attributes.dealt(game.world, level), piercing=0)


def _suffered(game: Game) -> str:
    """What the blow did to the first track on which the hero can fall."""
    track = next(iter(vitals(game.world.rules)), None)
    changes = [e.data for e in game.events if e.type == "track" and track and e.data["track"] == track.id]
    if track and track.boxes:
        marked = [change["box"] for change in changes if change["change"] > 0]
        return max(marked, key=track.boxes.index, default=UNHURT)
    lost = -sum(change["change"] for change in changes)
    return str(lost) if lost > 0 else UNHURT
