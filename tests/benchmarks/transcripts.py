"""Prints seeded games of every adventure, played from the menus: python tests/benchmarks/transcripts.py

Run it before and after moving code, and compare the two with diff. It uses the public API alone.
"""

import json
import sys
from random import Random

import solo

ADVENTURES = ("salt-road", "burnt-index", "winter-siege", "open-play")


def play(adventure, rules, seed):
    game, chance = solo.start(adventure, rules, seed=seed), Random(seed)
    print("==", adventure, rules, seed)
    for _ in range(250):
        for event in game.events:
            print(json.dumps(event.to_json(), sort_keys=True))
        if game.prompt is None:
            break
        shown = game.prompt.to_json()
        print("?", shown["kind"], shown["text"])
        for option in sorted(shown["options"] + shown["disabled"], key=lambda option: option["id"]):
            print("  ", *option.values())
        chosen = chance.sample(sorted(option.id for option in game.prompt.options), game.prompt.min)
        print(">", *chosen)
        game.answer(choose=chosen, say="" if chosen else "Nothing.")
    print(json.dumps(game.sheet, sort_keys=True))


if __name__ == "__main__":
    for adventure in ADVENTURES:
        for rules in ("kalland", "luck"):
            for seed in range(int(sys.argv[1]) if sys.argv[1:] else 6):
                play(adventure, rules, seed)
