"""However a ruleset is garbled, it is refused with a SoloError or it plays."""

import copy
import json
import random
from contextlib import suppress
from functools import cache

import pytest
import yaml

import solo
from tests.table import RULESETS, install_gm, write_adventure

SCENE = """
foes: {ogre: {toughness: tough}, crow: {toughness: weak, tags: [far, ranged]}}
people: {keeper: {convinced: Yes.}}
obstacles: [wall]
things: {bell: {lore: [Old.], reveals: [A key.]}}
"""
FOLLOWER = "followers: {wren: {fears: target.far}}"
ODD = [
    "",
    "remove",
    "0",
    "-1",
    "1",
    "2",
    "100",
    "999999",
    "yes",
    "no",
    "d6",
    "{",
    "hero.xp",
    "roll.harm",
    [],
    {},
]


@cache
def source(text):
    return yaml.load(text, yaml.BaseLoader)


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        if key not in ("rules", "house", "trigger", "about", "label", "means", "origin", "topics"):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from slots(node[key])


def mutate(tree, chance):
    places = list(slots(tree))
    holder, key = chance.choice(places)
    kind = chance.random()
    if kind < 0.35:
        del holder[key]
    elif kind < 0.6:
        holder[key] = copy.deepcopy(chance.choice(ODD))
    else:
        # A value from under the same key elsewhere usually still loads, and so tests the engine.
        other, name = chance.choice([place for place in places if place[1] == key or kind > 0.9])
        holder[key] = copy.deepcopy(other[name])


def survives(text, seed, folder):
    """Whether this mutation of a ruleset was fit to play."""
    chance = random.Random(seed)
    tree = json.loads(json.dumps(source(text)))
    for _ in range(chance.randint(1, 3)):
        mutate(tree, chance)
    return plays(json.dumps(tree), seed, folder)


def plays(text, seed, folder):
    chance = random.Random(seed)
    path = folder / "mutant.yaml"
    path.write_text(text)
    try:
        game = solo.start(write_adventure(folder, SCENE, FOLLOWER), path, seed=seed)
    except solo.SoloError:
        return False
    for _ in range(40):
        with suppress(solo.SoloError):
            if game.prompt is None:
                break
            json.dumps([game.sheet, game.prompt.to_json()])
            ids = [option.id for option in game.prompt.options]
            if ids:
                game.answer(choose=chance.sample(ids, game.prompt.min))
            else:
                game.answer(say="I go on.")
    return True


@pytest.mark.parametrize("rules", ["luck", "kalland", "embers"])
def test_a_mutated_ruleset_is_refused_or_plays(rules, examples, solo_home, tmp_path):
    install_gm(solo_home)
    text = examples.get(rules, RULESETS / f"{rules}.yaml").read_text(encoding="utf-8")
    assert {survives(text, seed, tmp_path) for seed in range(16)} == {True, False}


UNLIKELY = [
    "dice: {sides: 2}",
    "dice: {kind: sum}",
    "dice: {kind: push}",
    "dice: {count: 10, most: 10, sides: 100}",
    "dice: remove",
    "bands: remove",
    "heroes: remove",
    "kits: remove",
    "values: remove",
    "debilities: remove",
    "tracks: {xp: remove, supplies: remove, dents: remove}",
    "tracks: {xp: {boxes: [one, two], start: 9}}",
    "tracks: {supplies: {most: hero.supplies_max}}",
    "toughness: {weak: 0, ordinary: -1, tough: 0}",
    "severity: {minor: 0, major: -1, severe: d1}",
    "values: {armour: \"'thick'\"}",
    "amends: {aid: {label: Aid, kind: help}}",
    "amends: {aid: {label: Aid, kind: help, move: persuade}}",
    "amends: {up: {label: Up, kind: raise}, plus: {label: Plus, kind: add, cost: {xp: -1}}}",
    "amends: {keep: {label: Up, kind: add}, push: {label: Up, kind: raise}}",
    "intents: {order: persuade, bond: persuade, melee: order-followers, none: persuade}",
    "moves: {bark: {offer: yes, intent: order}, pet: {offer: yes, intent: bond, target: foe}}",
    "moves: {flail: {offer: yes, intent: melee, hit: [strike: 1, obey: yes, plead: yes, escape: yes]}}",
    "moves: {order-followers: {rolled: yes}, persuade: {rolled: no}}",
    "moves: {persuade: {before: {stop: yes}}}",
    "moves: {odd: {offer: yes, before: {lift: 9}, after: {let: {band: 1}, spend: target, pay: gm-offers}}}",
    "hooks: {rolled: {stop: yes}}",
    "hooks: {rolled: {move: persuade}}",
    "hooks: {scene: {move: persuade}}",
    "hooks: {scene: {ending: fallen}, ending: {move: persuade, gm: hard, go: lane}}",
    "hooks: {turn: {go: lane}}",
    "hooks: {harm: {throw: {dice: '{hero}', into: x}}}",
    "hooks: {turn: {kit: Which, learn: Which, improve: Which, assign: [1]}}",
    "heroes: remove\ncreation: {move: persuade}",
    "heroes: remove\ncreation: {gm: hard}",
    "heroes: remove\ncreation: {harm: fatal}",
    "heroes: remove\ncreation: [stop: yes, rest: yes]",
    "heroes: remove\ncreation: {ending: fallen}",
]


@pytest.mark.parametrize("change", UNLIKELY)
def test_an_unlikely_variant_is_refused_or_plays(change, solo_home, tmp_path):
    install_gm(solo_home)
    for rules in ("luck", "kalland"):
        text = f"extends: {rules}\n{change}"
        if not plays(text, 1, tmp_path):
            with pytest.raises(solo.SoloError, match=r"\.yaml:\d+:\d+"):
                solo.start(write_adventure(tmp_path), tmp_path / "mutant.yaml")
