"""A gaming table for tests: tiny adventures, scripted dice, and a GM with one known row in each table."""

import json
import re
from functools import cache
from pathlib import Path

import yaml

import solo

RULESETS = Path(solo.__file__).parent / "rulesets"

GM = """
hard-moves: {gm: hard, rows: [The GM moves hard.]}
soft-moves: {gm: soft, rows: [The GM moves softly.]}
costs: {gm: cost, rows: [The GM names a cost.]}
ally-hard-moves: {gm: hard, actor: ally, rows: [It falls on them.]}
ally-costs: {gm: cost, actor: ally, rows: [It costs them.]}
gm-blows:
  - say: '{foe} winds up.'
    signal: {name: the blow, from: foe, answers: [danger, defend], lands: {harm: foe}}
gm-levers:
  - {say: They want a song., remedy: Sing}
"""

# Something to choose that hurts, so that a blow can come at any moment with no roll before it.
BLOWS = """
moves:
  minor: {label: Minor, repeat: yes, do: {harm: minor}}
  major: {label: Major, repeat: yes, do: {harm: major}}
  severe: {label: Severe, repeat: yes, do: {harm: severe}}
  critical: {label: Critical, repeat: yes, do: {harm: critical}}
  fatal: {label: Fatal, repeat: yes, do: {harm: fatal}}
  foe-strikes: {label: Foe strikes, repeat: yes, do: {harm: foe}}
  follower-struck: {label: Follower struck, repeat: yes, do: {hurt: {follower: foe}}}
"""

OGRE = "foes: {ogre: {toughness: monstrous, harm: major}}"
WALL = "obstacles: {wall: {overcome: You are over.}}"
WREN = "followers: {wren: {cost: the truth, toughness: tough, harm: minor}}"


@cache
def parsed(text):
    return yaml.safe_load(text) or {}


@cache
def gm_oracle():
    """Any other table that a ruleset names says its own id."""
    named = {
        name
        for path in RULESETS.glob("*.yaml")
        for name in re.findall(r"\bgm-[a-z-]+", path.read_text(encoding="utf-8"))
    }
    tables = {name: [f"From {name}."] for name in sorted(named)} | parsed(GM)
    return json.dumps({"tables": tables})


def install_gm(home):
    """An oracle in the data folder stands in for the shipped one of the same name."""
    (home / "oracles").mkdir(parents=True, exist_ok=True)
    (home / "oracles" / "gm.yaml").write_text(gm_oracle())


def write_adventure(folder, here="", more="", opening=""):
    """`here` is the first scene, which has a way to a second; `more` is any other top-level keys."""
    adventure = dict(parsed(BLOWS))
    for key, value in parsed(more).items():
        adventure[key] = adventure[key] | value if key in adventure else value
    adventure["scenes"] = {
        "yard": {"say": "A yard.", "exits": ["lane"]} | parsed(here),
        "lane": {"say": "A lane.", "exits": ["yard"]},
    }
    if opening:
        adventure["opening"] = parsed(opening)
    path = folder / "tiny.yaml"
    path.write_text(json.dumps(adventure))
    return path


class Table:
    """`events` holds all that has happened since the last `do`."""

    def __init__(self, game):
        self.game = game
        self.events = list(game.events)

    def do(self, action, dice=""):
        self.events = []
        return self.choose(action, dice=dice)

    def choose(self, *options, dice=""):
        if dice:
            self.game.answer(command=f"dice {dice}")
        self.events += self.game.answer(choose=options)
        return self

    def say(self, words):
        self.events += self.game.answer(say=words)
        return self

    def roll(self, action, dice, *picks):
        """Makes a move, stands on the first throw, and takes these picks and any price that the GM asks."""
        self.do(action, dice)
        if "stand" in self.options:
            self.choose("stand")
        if picks:
            self.choose(*picks)
        for aside in ("price", "told"):
            if aside in self.options:
                self.choose(aside)
        return self

    def push_to(self, action, *throws):
        """Makes a move, pushes once for each throw after the first, and stands if it still can."""
        self.do(action, " ".join(throws))
        for _ in throws[1:]:
            self.choose("push")
        return self.choose("stand") if "stand" in self.options else self

    def rest(self, *choices):
        """Rests, and has nothing to tell the follower."""
        self.do("rest")
        for choice in choices:
            self.choose(choice)
        while "nothing" in self.options:
            self.choose("nothing")
        return self

    @property
    def prompt(self):
        return self.game.prompt

    @property
    def options(self):
        return {option.id: option for option in self.prompt.options} if self.prompt else {}

    @property
    def disabled(self):
        return {option.id: option.reason for option in self.prompt.disabled}

    @property
    def sheet(self):
        return self.game.sheet

    @property
    def hero(self):
        return self.sheet["hero"]

    @property
    def text(self):
        return "\n".join(event.text for event in self.events)

    def __getitem__(self, track):
        return self.hero["tracks"][track]["value"]

    def entity(self, name):
        sheet = self.sheet
        return next(
            (f for f in sheet["foes"] + sheet["followers"] + sheet["people"] if f["id"] == name), None
        )

    def told(self, kind, key):
        return [event.data[key] for event in self.events if event.type == kind and key in event.data]

    @property
    def bands(self):
        return self.told("roll", "band")

    @property
    def gm_moves(self):
        return self.told("gm", "move")

    @property
    def dealt(self):
        return self.told("strike", "dealt")
