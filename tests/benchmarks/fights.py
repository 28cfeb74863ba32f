"""Measures how dangerous a Kalland fight is, with the shipped GM tables.

    python tests/benchmarks/fights.py [--fights N] [--rules ID_OR_PATH]

A lone, fresh fighter attacks the most hurt foe until one side is finished. They never flee, heal or dodge.
They pick up a dropped sword, take the picks that come first in PICKS, and take the first option of any
choice. A monster's blows are Severe; the last row gives it the Critical blows of a very large beast.
"""

import argparse
import json
import math
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from solo.game.game import Game
from solo.loading import finding, library
from solo.world.world import SilentWorld

PICKS = ("extra", "guard", "advantage", "resolve", "pierce", "drive", "split", "break-off")
# Each foe, with the percentage of fights that the rules mean it to win.
FOES = {
    "two ordinary foes": ({"toughness": "ordinary", "harm": "major", "count": 2}, 1),
    "a monster": ({"toughness": "monstrous", "harm": "severe"}, 9),
    "a Large monster": ({"toughness": "monstrous", "harm": "severe", "tags": ["large"]}, 31),
    "Large, Critical": ({"toughness": "monstrous", "harm": "critical", "tags": ["large"]}, 31),
}
FIGHTERS = {
    "mail": "Might +2, sword, Armour 2, no Traits",
    "leathers": "Might +2, sword, Armour 1, no Traits",
    "hild": "Hild: Might +2, sword, Armour 2, Duellist and Iron Will",
}
ROW = "{:<20}{:>11}{:>5}{:>11}{:>11}{:>11}{:>9}"


def story_for(foe, rules, folder):
    stats = {"might": 2, "agility": 1, "bright": 0, "spirit": 1, "influence": -1}
    heroes = {name: {"stats": stats, "items": ["kit-sword", f"kit-{name}"]} for name in ("mail", "leathers")}
    source = finding.find("ruleset", rules)
    shutil.copy(source, folder / "measured.yaml")
    files = {
        "pit.yaml": {"scenes": {"pit": {"say": "Sand.", "foes": {"enemy": foe}}}},
        "fighters.yaml": {"extends": "measured", "heroes": heroes},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content), "utf-8")
    return library.load_story(folder / "pit.yaml", folder / "fighters.yaml")


def choice(game):
    prompt = game.prompt
    if prompt.kind == "declare":
        foe = max(game.world.here("foe"), key=lambda foe: foe.marks.get("damage", 0)).id
        wanted = ("take:kit-sword", f"melee:{foe}", f"close:{foe}", f"danger:{foe}", "wait")
        return [next(action for action in wanted if prompt.allows(action))]
    options = [option.id for option in prompt.options]
    return sorted(options, key=lambda pick: PICKS.index(pick) if pick in PICKS else len(PICKS))[: prompt.min]


def fight(story, hero, seed, tally):
    game = Game.start(story, seed, hero, world=SilentWorld)
    while game.prompt and game.world.here("foe"):
        events = list(game.answer(choice(game)))
        while game.prompt and game.prompt.kind != "declare":
            events += game.answer(choice(game))
        attack = next(
            (e.data for e in events if e.type == "roll" and e.data["move"] == "blood-and-steel"), None
        )
        if attack:
            tally["attacks"] += 1
            tally[attack["outcome"]] += 1
            tally[attack["outcome"], "harmed"] += any(event.type == "harm" for event in events)
    tally[game.state.ending or "won"] += 1


def percent(part, whole):
    share = part / max(whole, 1)
    return f"{100 * share:.1f} ±{196 * math.sqrt(share * (1 - share) / max(whole, 1)):.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--fights", type=int, default=2000, help="for each fighter against each foe")
    parser.add_argument("--rules", default="kalland")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stories = {name: story_for(foe, args.rules, Path(folder)) for name, (foe, _) in FOES.items()}
    print(f"{args.fights} fights a row. Percentages, with 95% intervals.")
    for hero, about in FIGHTERS.items():
        print(f"\n{about}\n" + ROW.format("", "dies", "aim", "breaks", "7-9 harms", "6- harms", "attacks"))
        for name, story in stories.items():
            tally = Counter()
            for seed in range(args.fights):
                fight(story, hero, seed, tally)
            dies, breaks = (percent(tally[ending], args.fights) for ending in ("fallen", "broken"))
            partial, miss = (percent(tally[band, "harmed"], tally[band]) for band in ("partial", "miss"))
            attacks = tally["attacks"] / args.fights
            print(ROW.format(name, dies, FOES[name][1], breaks, partial, miss, f"{attacks:.1f}"))


if __name__ == "__main__":
    main()
