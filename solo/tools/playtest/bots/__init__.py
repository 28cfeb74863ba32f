"""The bots, by name."""

from collections.abc import Callable, Sequence
from random import Random

from solo.game.game import Game
from solo.tools.playtest.bots.explorer import Explorer
from solo.tools.playtest.bots.explorer import Tried as Tried
from solo.tools.playtest.bots.player import Player
from solo.tools.playtest.bots.values import CAREFUL, RECKLESS
from solo.tools.playtest.bots.view import View
from solo.world.prompts import Event, Prompt

# Given the prompt and what has happened since the last, the ids that it chooses.
Bot = Callable[[Prompt, Sequence[Event]], list[str]]

BOTS = ("careful", "reckless", "explorer", "random")


def make(name: str, game: Game, seed: int, tried: Tried) -> Bot:
    """A bot for one game. Only the explorer carries anything between games, in `tried`."""
    chance = Random(seed)
    if name == "random":
        random = chance.random
        return lambda prompt, _: prompt.sample(random)
    if name == "explorer":
        return Explorer(View(game), chance, tried).answer
    return Player(View(game), chance, {"careful": CAREFUL, "reckless": RECKLESS}[name]).answer
