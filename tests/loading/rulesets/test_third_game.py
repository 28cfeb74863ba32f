"""Embers, which the guide defines in YAML alone."""

import random

import pytest

import solo
from tests.table import OGRE, WALL


@pytest.mark.parametrize(
    ("dice", "band"),
    [("1 6", "8-"), ("2 6", "9-13"), ("10 2", "9-13"), ("10 3", "14-18"), ("10 7", "14-18"), ("10 8", "19+")],
)
def test_it_reads_two_d10_and_a_stat_against_its_own_bands(play, examples, dice, band):
    table = play(examples["embers"], WALL).do("danger:wall", dice=dice)
    assert (table.bands, "You are over." in table.text) == ([band], band != "8-")


def test_it_has_its_own_stats_and_advantage(play, examples):
    table = play(examples["embers"], OGRE, opening="{advantage: hero}").do("melee:ogre", dice="5 5")
    assert table.hero["stats"] == {"grit": 2, "guile": 1, "grace": 0}
    assert (table.told("roll", "modifier"), table.dealt) == ([4], [3])


def test_harm_is_stress_and_a_full_track_is_an_ending(play, examples):
    table = play(examples["embers"])
    assert table.do("act:fatal").do("act:fatal")["stress"] == 8
    assert table.rest()["stress"] == 4
    assert table.do("act:fatal").do("act:fatal").sheet["ending"]["id"] == "burnt-out"


def test_it_plays_the_shipped_adventure_to_its_endings(examples):
    endings = []
    for seed in range(8):
        game, chance = solo.start("salt-road", examples["embers"], seed=seed), random.Random(seed)
        for _ in range(3000):
            if game.prompt is None:
                break
            ids = [option.id for option in game.prompt.options]
            game.answer(choose=chance.sample(ids, game.prompt.min))
        assert game.prompt is None, f"seed {seed} never ends"
        endings.append(game.sheet["ending"]["id"])
    assert set(endings) - {"burnt-out"}, "no game reached an ending of the adventure's own"
