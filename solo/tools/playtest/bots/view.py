"""What a player can see, and no more.

The menu and the sheet are slow to build whole, so a bot reads from here only the parts that it needs.
"""

from typing import NamedTuple

from solo.actions import actions, menu
from solo.game.game import Game
from solo.rules.attempts import HIDDEN
from solo.rules.bands import kept_by_push, push_chances
from solo.rules.modifiers import band_of
from solo.tools.vitals import vitals
from solo.world import attributes, knowledge, tracks
from solo.world.prompts import Option
from solo.world.state import HERO, WORLD, Entity

NO_CLOCK = 99


class Fighter(NamedTuple):
    id: str
    left: float  # what it can still take, in ordinary foes
    whole: float
    severity: int


class Throw(NamedTuple):
    """The roll on the table."""

    outcome: str
    pushes: int
    bust: float  # the chance, on pushing
    forced: bool  # on the hero, as Death's Door is


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._vital = vitals(game.rules)

    # The menu

    def candidates(self) -> list[str]:
        """Every id on the menu, among some that aren't. One counts only once `can` or `shut` says yes."""
        return menu.sensible(self._game)

    def can(self, action: str) -> bool:
        return not isinstance(actions.check(self._game, action), str)

    def shut(self, action: str) -> bool:
        """Shown, but with a reason why not."""
        verdict = actions.check(self._game, action)
        return isinstance(verdict, str) and verdict != HIDDEN

    def option(self, action: str) -> Option | None:
        found = actions.describe(self._game, action)
        return None if found is None or found.reason else found

    def label(self, action: str) -> str:
        return actions.label(self._game, action)

    def leads(self) -> list[str]:
        return knowledge.leads(self._game)

    # The sheet

    @property
    def scene(self) -> str:
        return self._game.state.scene

    @property
    def fight(self) -> bool:
        return self._game.fight

    def kind(self, name: str) -> str:
        entity = self._game.state.entities.get(name)
        return entity.kind if entity else ""

    def foes(self) -> list[Fighter]:
        return [self._fighter(foe) for foe in self._game.here("foe")]

    def people(self) -> list[str]:
        return [person.id for person in self._game.here("person")]

    def fighter(self, name: str) -> Fighter:
        return self._fighter(self._game.state.entities[name])

    def _fighter(self, entity: Entity) -> Fighter:
        game = self._game
        whole, unit = attributes.toughness(game, entity), max(1, game.rules.toughness["ordinary"])
        left = whole - entity.marks.get("damage", 0)
        return Fighter(entity.id, left / unit, whole / unit, attributes.severity(game, entity))

    def dangers(self) -> dict[str, str]:
        """Each signalled danger, with the foe that it comes from, if any."""
        return {danger.id: danger.source for danger in self._game.here("danger")}

    def peril(self) -> float:
        """How near the hero is to falling, from 0 to 1, on the worst of their tracks."""
        game, worst = self._game, 0.0
        for track in self._vital:
            value = game.state.hero.tracks.get(track.id, 0)
            if track.boxes:
                # Marks roll up, so both the highest and the number of them count.
                worst = max(worst, (value.bit_length() + value.bit_count()) / (2 * len(track.boxes) - 1))
            elif most := tracks.most(game, track):
                worst = max(worst, 1 - value / most)
        return min(worst, 1.0)

    def hurt(self) -> bool:
        return bool(self._game.read(HERO, "hurt"))

    def drained(self) -> bool:
        """A caster who can't cast."""
        return bool(self._game.read(HERO, "caster")) and not self.can("magic:")

    def track(self, name: str) -> int | None:
        """None if these rules have no such track."""
        return self._game.state.hero.tracks.get(name, 0) if name in self._game.rules.tracks else None

    def slack(self) -> int:
        """The steps left on the fullest Threat's clock."""
        game = self._game
        return min(
            [
                attributes.steps(game, entity) - entity.marks.get("clock", 0)
                for entity in game.state.entities.values()
                if entity.where == WORLD
                and entity.kind == "threat"
                and attributes.steps(game, entity)
                and game.allows(game.definition(entity).when)
            ],
            default=NO_CLOCK,
        )

    def throw(self) -> Throw | None:
        """None when the dice on the table are damage, and no move."""
        game = self._game
        roll, dice = game.roll, game.rules.dice
        if roll.stage != "amend":
            return None
        bust = 0.0
        if dice.kind == "push":
            kept = len(kept_by_push(dice, roll.faces))
            bust = float(push_chances(dice, len(roll.faces) + 1, kept, roll.edge)[0])
        return Throw(band_of(game, roll).outcome, roll.pushes, bust, game.rules.moves[roll.move].reaction)
