import subprocess
import sys
from random import Random

import pytest

from solo.language.intents import INTENTS, Correction, Noun, OwnMove, Scene, read
from solo.language.intents.training.corpus import load_examples
from tests.language.intents.scenes import FIGHT, YARD

ODD_SCENE = Scene(
    (
        Noun("nameless", "foe", ()),
        Noun("blank", "person", ("", "?!")),
        Noun("the", "thing", ("the",)),
        Noun("will", "follower", ("Will", "7")),
        Noun("straße", "exit", ("Große Straße", "go")),
    ),
    (OwnMove("empty", ()), OwnMove("marks", ("", "..."), "no such intent")),
    last_target="nobody",
    traits=("",),
)
WORDS = """
    i we he it her them one the my 's not don't instead of rather than without and then to with about go going
    tell ask have Wren Will Bob troll reaver reavers second 2 99 ² big other mill door altar rope sword bow
    stab shoot run look take give drop use search cast magic missile ring bell , . ? ! " ' - — ( İ ß 剣 _
"""
PIECES = [*WORDS.split(), "\x00", "\ud83d"]


def check(text, scene, corrections=()):
    reading = read(text, scene, corrections)
    scores = [guess.score for guess in reading.ranked]
    assert sorted(guess.intent for guess in reading.ranked if not guess.move) == sorted(INTENTS), text
    assert scores == sorted(scores, reverse=True) and sum(scores) == pytest.approx(1, abs=0.01), text
    assert all(word in text for guess in reading.ranked for word in guess.words), text
    assert reading.then in text and reading.matter in text, text
    ids = {noun.id for noun in scene.nouns} if scene else set()
    assert {*reading.targets, reading.item, reading.ordered} <= ids | {""}, text
    assert reading == read(text, scene, corrections), text


def test_any_jumble_gets_a_well_formed_reading(rounds=600):
    random = Random(6)
    for _ in range(rounds):
        text, earlier = (" ".join(random.choices(PIECES, k=random.randint(0, 9))) for _ in range(2))
        check(text, random.choice((None, YARD, FIGHT, ODD_SCENE)), [Correction(earlier, "magic")])


def test_real_sentences_get_a_well_formed_reading_in_any_scene():
    random = Random(6)
    for example in random.sample(load_examples(), 300):
        check(example.text, random.choice((None, YARD, FIGHT, ODD_SCENE)))


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ... ",
        "asdfgh",
        "I attack the troll with my sword. " * 60,
        "x" * 1_000_000,
        "Ich greife den Ork mit meinem Schwert an",
        "j'attaque le gobelin avec mon épée",
        "Я атакую тролля мечом",
        "私は剣で攻撃する",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_paste_or_another_language_gets_the_menu(text):
    reading = read(text, YARD)
    assert (reading.sure, reading.deed, reading.then) == (False, "", "")
    assert len({guess.score for guess in reading.ranked}) == 1


def test_importing_loads_no_model():
    code = "import sys, solo.language.intents; print('solo.triggers.model' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
