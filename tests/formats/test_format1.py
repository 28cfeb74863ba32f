"""A data folder as the first release knew it. The samples stand for users' files: never edit them."""

import shutil
from pathlib import Path

import pytest

from tests.tiny import protocol, run


@pytest.fixture(autouse=True)
def data_folder(solo_home):
    shutil.copytree(Path(__file__).parent / "format1", solo_home)


def test_the_adventure_passes_its_walkthrough(solo_home):
    assert "2 passed, 0 failed" in run("test", solo_home / "adventures" / "lamp.yaml").stdout


def test_the_ruleset_plays_and_the_correction_holds():
    lines = [{"choose": ["move:grit-your-teeth:"]}, {"say": "I search the nets"}]
    _, gritted, searched = protocol("lamp", "--rules", "gentle", "--hero", "hild", lines=lines)
    assert gritted["sheet"]["hero"]["tracks"]["grit"]["value"] == 1
    assert searched["prompt"]["options"][0]["id"].startswith("danger:nets")


def test_the_oracle_rolls_without_the_theme_left_out():
    rolls = run("oracle", "20", "tides/tide").stdout
    assert rolls.count("It turns in 1 hour, under a low sky.") == 20
