"""A bot that seeks what is unseen. It plays each game in another mood, and prefers what it has done least."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from solo.tools.playtest.bots import values
from solo.tools.playtest.bots.player import Player
from solo.tools.playtest.bots.view import View
from solo.world.prompts import Event, Option, Prompt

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
    def __init__(
        self, view: View, chance: Random, tried: Counter[str], moods: set[str] | None = None
    ) -> None:
        """`tried` counts what has been chosen, and is shared with the games before and after."""
        self.moods = moods = moods or {mood for mood, share in MOODS.items() if chance.random() < share}
        temper = values.RECKLESS if "rash" in moods else values.CAREFUL
        worth = values.CAREFUL.worth | {"know": 50.0, "remedy": 45.0, "price": 36.0, "move": 34.0}
        if "cold" in moods and "devoted" not in moods:
            worth["bond"] = 0.0
        super().__init__(view, chance, temper._replace(worth=worth))
        self.tried = tried
        self.thorough = "hasty" not in moods
        self._whims: dict[str, float] = {}

    def declare(self) -> str:
        if action := self._stray():
            self.memory.alarm = True
        else:
            action = super().declare()
        self.tried[f"{self.view.scene} {action}"] += 1
        return action

    def _stray(self) -> str | None:
        """Something that playing to win would never do."""
        view, moods, roll = self.view, self.moods, self.random()
        wanted: list[str] = []
        if "bossy" in moods and roll < 0.35:
            wanted = [action for action in view.candidates() if action.startswith("order:")]
            balked = [action for action in wanted if (o := view.option(action)) and "balk" in o.detail]
            wanted = balked or wanted
        elif "violent" in moods and roll > 0.93:
            # The menu doesn't offer this, but a player can type it.
            wanted = [f"melee:{name}" for name in view.people()]
        elif "slow" in moods and 0.4 < roll < 0.8 and not view.fight:
            return "rest" if view.can("rest") else "wait"
        elif 0.9 < roll < 0.92 or (view.fight and 0.8 < roll < 0.9):
            wanted = [action for action in view.candidates() if not action.startswith(("go:", "act:"))]
        wanted.sort(key=self._stale)
        return next((action for action in wanted if self.memory.done[action] < 2 and view.can(action)), None)

    def _stale(self, action: str) -> float:
        return self.tried[f"{self.view.scene} {action}"] + self.random()

    def _whim(self, key: str) -> float:
        """A liking that lasts the game, so that the bot doesn't dither."""
        if key not in self._whims:
            self._whims[key] = self.random()
        return self._whims[key]

    def worth(self, action: str, slack: int) -> float:
        if action == "rest" and "devoted" in self.moods and slack > 2 and self.memory.done[action] < 3:
            return 35.0
        worth = super().worth(action, slack)
        if self.view.scene + " " + action not in self.tried:
            return worth * 1.3
        # What is put off may never be done, and the story then takes another course.
        put_off = 0.5 if "hasty" in self.moods else 0.3 if action.startswith("act:") else 0.08
        return worth * (0.2 if self._whim(action) < put_off and action != "wait" else 1)

    def skips(self, action: str) -> bool:
        return (
            "hasty" in self.moods
            and self.memory.places[self.view.scene].visits < 2
            and self._whim(action) < 0.4
        )

    def way_worth(self, key: str) -> float:
        worth = super().way_worth(key)
        if self.memory.beyond(self.view.scene, key) is None:
            worth *= 1 + 0.3 / (1 + self._stale(f"go:{key}"))
        return worth

    def inviting(self, label: str, way: bool = False) -> float:
        return 1.0 if "faithless" in self.moods and self._whim(label) < 0.5 else super().inviting(label, way)

    def option_worth(self, prompt: Prompt, option: Option) -> float:
        if (option.id in values.OPTIONS or prompt.kind == "picks") and self.random() < 0.7:
            return super().option_worth(prompt, option)
        return values.UNKNOWN + 4 * self.random() + 4 / (1 + self.tried[f"{prompt.text} {option.id}"])

    def answer(self, prompt: Prompt, events: Sequence[Event]) -> list[str]:
        chosen = super().answer(prompt, events)
        if prompt.kind != "declare":
            self.tried.update(f"{prompt.text} {option}" for option in chosen)
        return chosen
