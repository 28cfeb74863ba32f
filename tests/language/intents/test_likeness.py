import pytest
from msgspec.structs import replace

from solo.language.intents import Correction, OwnMove, read
from tests.language.intents.scenes import YARD

MOVES = (
    OwnMove("toll", ("Ring the bell", "toll the great bell", "I pull the bell rope")),
    OwnMove("vow", ("Swear an oath", "I vow to avenge her", "make a solemn promise"), "persuade"),
    OwnMove("sluice", ("Open the sluice",), "danger"),
)
SCENE = replace(YARD, moves=MOVES)


def best(text, *corrections):
    guess = read(text, SCENE, corrections).ranked[0]
    return guess.move or guess.intent


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I ring the bell", "toll"),
        ("sound the bell", "toll"),
        ("I pledge to avenge my brother", "vow"),
        ("I crank the sluice open", "sluice"),
    ],
)
def test_an_own_move_is_found_from_its_examples(text, move):
    assert best(text) == move


@pytest.mark.parametrize(
    "text",
    ["look at the bell", "search the bell", "I don't ring the bell", "close the sluice", "open the door"],
)
def test_sharing_a_word_with_an_own_move_is_not_enough(text):
    assert read(text, SCENE).ranked[0].move == ""


def test_an_own_move_keeps_its_intent_and_shows_its_words():
    guess = read("I swear an oath", SCENE).ranked[0]
    assert (guess.intent, guess.move, guess.words) == ("persuade", "vow", ("swear", "oath"))


def test_a_follower_can_be_told_to_make_an_own_move():
    reading = read("Wren, ring the bell", SCENE)
    assert (reading.ranked[0].intent, reading.ranked[0].move, reading.order[0].move) == ("order", "", "toll")


def test_a_correction_changes_the_same_sentence_and_its_like():
    taught = Correction("I hum at the altar", "magic")
    assert best("I hum at the altar") != "magic"
    assert read("hum at the altar!", SCENE, [taught]).sure
    assert best("hum at the altar!", taught) == best("I hum at the well", taught) == "magic"


@pytest.mark.parametrize("text", ["I search the altar", "I don't hum at the altar", "stab the guard"])
def test_a_correction_leaves_other_sentences_alone(text):
    assert best(text, Correction("I hum at the altar", "magic")) == best(text)


def test_a_correction_overrules_a_sure_guess_and_the_latest_wins():
    first, second = Correction("stab the guard", "none"), Correction("I stab the guard", "persuade")
    assert best("stab the guard", first) == "none"
    assert best("stab the guard", first, second) == "persuade"


def test_a_correction_can_name_an_own_move():
    assert best("I wake the valley", Correction("I wake the valley", "none", "toll")) == "toll"


@pytest.mark.parametrize("stale", [Correction("stab him", "dance"), Correction("stab him", "none", "gone")])
def test_a_correction_that_means_nothing_here_is_ignored(stale):
    assert read("stab him", SCENE, [stale]) == read("stab him", SCENE)
