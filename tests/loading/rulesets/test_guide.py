"""Each example in docs/rulesets.md does what the guide says."""

import subprocess
import sys
from typing import get_args

import pytest

from solo import SoloError
from solo.story.ruleset import Hook
from tests.table import OGRE, WALL


def test_every_example_has_a_test(examples):
    assert set(examples) == {"bold", "grim", "flourish", "howl", "dread", "fate", "embers", "gap"}


def test_every_hook_is_explained(guide):
    assert [hook for hook in get_args(Hook) if f"`{hook}`" not in guide] == []


def test_bold(play, examples):
    assert play(examples["bold"], WALL).stand_on("danger:wall", "2 3 4").told("roll", "dice") == [[2, 3, 4]]


def test_grim(play, examples):
    table = play(examples["grim"], OGRE).stand_on("melee:ogre", "6 1")
    assert table.options == ["extra", "opening", "boast"]
    assert (table.choose("boast")["glory"], table.hero["tracks"]["ammunition"]["max"]) == (1, 4)
    assert "cost" in table.stand_on("melee:ogre", "3 1 1").gm_moves
    assert "move:draw-attention:" not in table.stand_on("defend:", "3 3").options


@pytest.mark.parametrize(("dice", "band", "forward"), [("4 4", "10-11", []), ("6 6", "12+", ["advantage"])])
def test_flourish(play, examples, dice, band, forward):
    table = play(examples["flourish"], WALL, hero="hild").do("danger:wall:force", dice=dice)
    assert (table.bands, table.hero["forward"]) == ([band], forward)


def test_howl(play, examples):
    table = play(examples["howl"], "foes: {ogre: {}, ooze: {tags: [mindless]}}")
    assert "move:war-cry:ooze" not in table.options
    assert "exposed" in table.stand_on("move:war-cry:ogre", "3").entity("ogre")["tags"]
    assert table.stand_on("move:war-cry:ogre", "6 6 1", "rout").told("foe", "fate") == ["fled"]


def test_dread(play, examples):
    table = play(examples["dread"], more="moves: {look: {label: Look, repeat: yes, do: {shock: major}}}")
    assert table.do("act:look")["dread"] == 2
    assert (table.do("act:look")["dread"], table.told("debility", "debility")) == (0, ["dizzy"])


def test_fate(play, examples):
    table = play(examples["fate"], WALL, hero="hild")
    might = table.hero["stats"]["might"]
    table.do("danger:wall:force", dice=f"4 {5 - might}").choose("tempt-fate")
    assert (table.bands, table["fate"]) == (["10+"], 2)


def test_gap(play, examples, guide):
    with pytest.raises(SoloError) as refusal:
        play(examples["gap"])
    message = str(refusal.value)
    assert f"```text\n{message[message.index('gap.yaml') :]}\n```" in guide


def test_the_examples_pass_solo_check(examples):
    sound = [str(path) for name, path in examples.items() if name in ("bold", "embers")]
    run = subprocess.run([sys.executable, "-m", "solo", "check", *sound], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
