"""Tiny adventures under the real Kalland rules, with scripted dice and one known row in each GM table."""

import json
import re
from pathlib import Path

import yaml

import solo

MISS, PARTIAL, FULL = 4, 8, 11  # totals that stay in their band with advantage or disadvantage

WREN = "followers: {wren: {pronoun: she, cost: the truth}}"
REAVER = "foes: {reaver: {toughness: monstrous}}"

RULESETS = Path(solo.__file__).parent / "rulesets"
_NAMED = {
    name for file in RULESETS.glob("*.yaml") for name in re.findall(r"\bgm-[a-z-]+", file.read_text("utf-8"))
}
# Each table that the rules name says its own name, so that a test can tell which was drawn from.
_TABLES = {name: {"rows": [f"({name})"]} for name in sorted(_NAMED)} | {
    "soft": {"gm": "soft", "rows": ["(soft)"]},
    "hard": {"gm": "hard", "rows": ["(hard)"]},
    "cost": {"gm": "cost", "rows": ["(cost)"]},
    "ally-hard": {"gm": "hard", "actor": "ally", "rows": ["(ally-hard)"]},
    "ally-cost": {"gm": "cost", "actor": "ally", "rows": ["(ally-cost)"]},
    "gm-levers": {"rows": [{"say": "(gm-levers)", "remedy": "Feed them"}]},
    "gm-troubles": {"rows": [{"say": "(gm-troubles)", "label": "resentful", "remedy": "Apologise"}]},
}
_STATS = ("might", "agility", "bright", "spirit", "influence")


def _load(text):
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) or {}


def _merge(base, over):
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: _merge(base.get(key), value) for key, value in over.items()}


def sit_down(
    folder,
    scene="",
    story="",
    *,
    acts="",
    gm="",
    before="",
    rules="kalland",
    changes="",
    chancy=False,
    traits=(),
    items=("kit-sword",),
    supplies=2,
    hero="tester",
    seed=1,
    **stats,
):
    """A game that starts in the `yard`, from which exits lead on to the `lane` and the `gate`.

    The texts are YAML. `scene` holds keys of the yard, `story` keys of the adventure, and `changes` keys of
    the ruleset. `acts` holds scripts, each of which `act:ID` runs. `gm` holds rows by table. `before` is a
    script that sets the hero up. Unless `chancy`, a 7-9 attack never glances or tests the hero's nerve.
    Stats that aren't given are 0.
    """
    ruleset = {
        "extends": rules,
        "oracles": [],
        "tables": _merge(_TABLES, {name: {"rows": rows} for name, rows in _load(gm).items()}),
        "routines": {"prepare": _load(before) or []},
        "heroes": {
            "tester": {
                "stats": dict.fromkeys(_STATS, 0) | stats,
                "traits": list(traits),
                "items": list(items),
                "tracks": {"supplies": supplies},
            }
        },
    }
    if not chancy:
        steady = {"bands": {"7-9": {"first": []}}}
        ruleset["moves"] = {"blood-and-steel": steady, "shoot-and-skirmish": steady}
        if rules != "kalland-no-resolve":
            ruleset["tables"]["kalland-nerve"] = {"when": "no"}
    adventure = {
        "opening": {"run": "prepare"},
        "moves": {
            name: {"label": name, "repeat": True, "do": script} for name, script in _load(acts).items()
        },
        "scenes": {
            "yard": _merge({"say": "A yard.", "exits": {"lane": "Take the lane"}}, _load(scene)),
            "lane": {"say": "A lane.", "exits": {"yard": "Go back", "gate": "Walk to the gate"}},
            "gate": {"say": "A gate.", "exits": {"lane": "Go back"}},
        },
    }
    files = {"tiny.yaml": _merge(adventure, _load(story)), "house.yaml": _merge(ruleset, _load(changes))}
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content, indent=1), "utf-8")
    return Table(solo.start(folder / "tiny.yaml", folder / "house.yaml", hero=hero, seed=seed))


class Table:
    """A game, and the events since the latest `do`, `roll` or `say`."""

    def __init__(self, game):
        self.game = game
        self.events = list(game.events)

    def do(self, *actions):
        self.events = []
        for action in actions:
            self.choose(action)
        return self

    def say(self, words):
        self.events = list(self.game.answer(say=words))
        return self

    def command(self, line):
        self.events = list(self.game.answer(command=line))
        return self

    def choose(self, *options):
        self.events += self.game.answer(choose=options)
        return self

    def dice(self, *totals):
        """Sets each of the next 2d6 rolls to show a total."""
        faces = [face for total in totals for face in (total // 2, total - total // 2)]
        self.game.answer(command="dice " + " ".join(map(str, faces)))
        return self

    def roll(self, action, *totals, picks=""):
        """Takes an action with these totals, turns down any help or Lore, and takes these picks."""
        self.dice(*totals).do(action)._keep()
        return self.choose(*picks.split())._keep() if picks else self

    def _keep(self):
        while self.prompt and self.prompt.kind == "amend":
            self.choose("keep")
        return self

    @property
    def prompt(self):
        return self.game.prompt

    @property
    def options(self):
        return [option.id for option in self.prompt.options]

    @property
    def disabled(self):
        return {option.id: option.reason for option in self.prompt.disabled}

    def refusal(self, action):
        """Why an action can't be taken. Fails if it can."""
        try:
            self.game.answer(choose=action)
        except solo.SoloError as error:
            return str(error)
        raise AssertionError(f"{action} was allowed")

    def told(self, kind):
        """The data of each event of a type."""
        return [event.data for event in self.events if event.type == kind]

    @property
    def text(self):
        return "\n".join(event.text for event in self.events)

    @property
    def said(self):
        return [event.text for event in self.events if event.type == "say"]

    @property
    def rolls(self):
        return [(roll["move"], roll["band"]) for roll in self.told("roll")]

    @property
    def modifier(self):
        return self.told("roll")[0]["modifier"]

    @property
    def gm_moves(self):
        return [move["move"] for move in self.told("gm")]

    @property
    def sheet(self):
        return self.game.sheet

    @property
    def hero(self):
        return self.sheet["hero"]

    @property
    def scene(self):
        return self.sheet["scene"]["id"]

    @property
    def ending(self):
        return (self.sheet["ending"] or {}).get("id")

    @property
    def items(self):
        return [item["id"] for item in self.hero["items"]]

    @property
    def debilities(self):
        return [debility["id"] for debility in self.hero["debilities"]]

    @property
    def wounds(self):
        return self.marked("wounds")

    @property
    def clocks(self):
        return {clock["id"]: clock["clock"] for clock in self.sheet["threats"] + self.sheet["schemes"]}

    def track(self, name):
        return self.hero["tracks"][name]["value"]

    def marked(self, name):
        return [box for box, marked in self.hero["tracks"][name]["boxes"].items() if marked]

    def ids(self, group):
        return [entry["id"] for entry in self.sheet[group]]

    def being(self, name):
        sheet = self.sheet
        return next(b for b in sheet["foes"] + sheet["people"] + sheet["followers"] if b["id"] == name)

    def harm_to(self, name):
        being = self.being(name)
        return being["toughness"] - being["left"]
