"""A bot that seeks what is unseen. It plays each game in another mood, and prefers what it has done least."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from solo.tools.playtest.bots import values
from solo.tools.playtest.bots.player import Player
from solo.tools.playtest.bots.values import REST, WAIT, verb_of
from solo.tools.playtest.bots.view import View
from solo.world.action import Action
from solo.world.prompts import BALKS, HEALS, Event, Option, Prompt

# How often each action has been taken in each scene, and each option at each question.
Tried = Counter[tuple[str, Action | str]]

# Each game has each mood with this chance. Endings and bond scenes tend to need one habit kept up all game.
MOODS = {
    "devoted": 0.35,  # rests so as to pay the follower's cost again
    "cold": 0.3,  # never pays it
    "bossy": 0.25,  # gives orders, and spends Loyalty on them
    "violent": 0.12,  # strikes people who meant no harm
    "faithless": 0.25,  # will give up, or sell out
    "slow": 0.12,  # lets the clocks run
    "hasty": 0.3,  # leaves much undone
    "rash": 0.2,  # pushes, and never runs
}


class Explorer(Player):
    def __init__(self, view: View, chance: Random, tried: Tried, moods: set[str] | None = None) -> None:
        """`tried` counts what has been chosen, and is shared with the games before and after."""
        self.moods = moods = moods or {mood for mood, share in MOODS.items() if chance.random() < share}
        temper = values.RECKLESS if "rash" in moods else values.CAREFUL
        worth = values.CAREFUL.worth | {
            "know": 50.0,
            "remedy": 45.0,
            "price": 36.0,
            "move": 34.0,
        }
        if "cold" in moods and "devoted" not in moods:
            worth["bond"] = 0.0
        super().__init__(view, chance, temper._replace(worth=worth))
        self.tried = tried
        self.thorough = "hasty" not in moods
        self.asking.add("raise")
        if "faithless" in moods:
            self.shunned = set()
        self._whims: dict[tuple[Action, str], float] = {}

    def declare(self) -> Action:
        if action := self._stray():
            self.memory.alarm = True
        else:
            action = super().declare()
        self.tried[self.view.scene, action] += 1
        return action

    def _stray(self) -> Action | None:
        """Something that playing to win would never do."""
        view, moods, roll = self.view, self.moods, self.random()
        wanted: list[Action] = []
        if "bossy" in moods and roll < 0.35:
            wanted = [action for action in view.candidates() if verb_of(action) == "order"]
            balked = [action for action in wanted if (o := view.option(action)) and BALKS in o.tags]
            wanted = balked or wanted
        elif "violent" in moods and roll > 0.93:
            # The menu doesn't offer this, but a player can type it.
            wanted = [Action("melee", name) for name in view.people()]
        elif "slow" in moods and 0.4 < roll < 0.8 and not view.fight:
            return REST if view.can(REST) else WAIT
        elif 0.9 < roll < 0.92 or (view.fight and 0.8 < roll < 0.9):
            wanted = [action for action in view.candidates() if verb_of(action) not in ("go", "act")]
        wanted.sort(key=self._stale)
        return next((action for action in wanted if self.memory.done[action] < 2 and view.can(action)), None)

    def _stale(self, action: Action) -> float:
        return self.tried[self.view.scene, action] + self.random()

    def _whim(self, action: Action, about: str = "") -> float:
        """A liking that lasts the game, so that the bot doesn't dither."""
        key = action, about
        if key not in self._whims:
            self._whims[key] = self.random()
        return self._whims[key]

    def worth(self, action: Action, slack: int) -> float:
        if action == REST and "devoted" in self.moods and slack > 2 and self.memory.done[action] < 3:
            return 35.0
        worth = super().worth(action, slack)
        if (self.view.scene, action) not in self.tried:
            return worth * 1.3
        # What is put off may never be done, and the story then takes another course.
        put_off = 0.5 if "hasty" in self.moods else 0.3 if verb_of(action) == "act" else 0.08
        return worth * (0.2 if self._whim(action) < put_off and action != WAIT else 1)

    def skips(self, action: Action) -> bool:
        return (
            "hasty" in self.moods
            and self.memory.places[self.view.scene].visits < 2
            and self._whim(action) < 0.4
        )

    def way_worth(self, key: str) -> float:
        worth = super().way_worth(key)
        if self.memory.beyond(self.view.scene, key) is None:
            worth *= 1 + 0.3 / (1 + self._stale(Action("go", key=key)))
        return worth

    def inviting(self, action: Action, tags: frozenset[str]) -> float:
        tempted = "faithless" in self.moods and self._whim(action, "tempted") < 0.5
        return 1.0 if tempted else super().inviting(action, tags)

    def caution(self, tags: frozenset[str]) -> float:
        return super().caution(tags - {HEALS}) if self.thorough else 1.0

    def option_worth(self, prompt: Prompt, option: Option) -> float:
        if (option.id in values.OPTIONS or prompt.kind == "picks") and self.random() < 0.7:
            return super().option_worth(prompt, option)
        return values.UNKNOWN + 4 * self.random() + 4 / (1 + self.tried[prompt.text, option.id])

    def answer(self, prompt: Prompt, events: Sequence[Event]) -> list[str]:
        chosen = super().answer(prompt, events)
        if prompt.kind != "declare":
            self.tried.update((prompt.text, option) for option in chosen)
        return chosen
