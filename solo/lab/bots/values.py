"""What a bot thinks things are worth. Setting out for somewhere new is 30, so whatever is worth more is done first."""

from typing import NamedTuple


class Temper(NamedTuple):
    worth: dict[str, float]  # of each verb, outside a fight
    heals_at: float  # the peril at which it stops to heal or rest
    flees_at: float  # and at which it runs from a fight that isn't nearly won
    odds: float  # the most foes that it takes on by choice, in ordinary ones
    bust: float  # the greatest chance of a bust that it pushes into
    heeds: bool  # signalled dangers, and the Threats' clocks


_SHARED = {
    "take": 90.0,
    "meet": 84.0,
    "look": 82.0,
    "talk": 80.0,
    "use": 76.0,
    "persuade": 62.0,
    "act": 52.0,
    "danger": 48.0,
    "magic": 48.0,
    "heal": 56.0,
    "melee": 20.0,
    "ranged": 20.0,
    "close": 19.0,
    "move": 8.0,
    "remedy": 10.0,
    "wait": 1.0,
}

CAREFUL = Temper(
    _SHARED | {"bond": 70.0, "insight": 66.0, "know": 40.0, "price": 17.0},
    heals_at=0.4,
    flees_at=0.65,
    odds=3.0,
    bust=0.15,
    heeds=True,
)
RECKLESS = Temper(
    _SHARED
    | {
        "bond": 12.0,
        "insight": 26.0,
        "know": 13.0,
        "price": 44.0,
        "melee": 64.0,
        "ranged": 64.0,
        "close": 63.0,
    },
    heals_at=0.75,
    flees_at=2.0,
    odds=99.0,
    bust=1.0,
    heeds=False,
)

# What is left of an action's worth each time that it has been done. Most leave the menu when they are spent.
AGAIN = {"talk": 0.97, "take": 0.8, "insight": 0.85, "know": 0.8, "persuade": 0.85, "bond": 1.0, "wait": 1.0}
AGAIN |= dict.fromkeys(("melee", "ranged", "close", "meet", "heal"), 0.9)
OTHERWISE_AGAIN = 0.3
AFTER_A_MISS = 0.85

# Picks and options of the shipped rules. Any other is worth `UNKNOWN`, give or take.
UNKNOWN = 5.0
PICKS = {
    **{"critical": 12.0, "severe": 11.0, "major": 10.0, "cure-major": 10.0, "stabilise": 7.0, "minor": 6.0},
    **{"agree": 12.0, "clean": 10.0, "turn": 9.0, "extra": 8.5, "group": 8.5, "pierce": 7.5, "free": 8.0},
    **{"resolve": 7.0, "advantage": 6.5, "guard": 6.5, "keep-off": 6.5, "distance": 8.0, "another": 6.0},
    **{"split": 2.0, "drive": 1.0, "break-off": 0.0},
}
OPTIONS = {
    **{"both": 12.0, "halve": 10.0, "debt": 12.0, "hp": 10.0, "something": 10.0, "level": 10.0, "stat": 8.0},
    **{"spend": 8.0, "save": 0.0, "nothing": 0.0, "nobody": 0.0, "keep": 1.0, "deed": -20.0},
}
