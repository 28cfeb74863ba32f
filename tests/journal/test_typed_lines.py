"""The journal of a game that is played by typing."""

from contextlib import closing

import pytest

import solo
from solo.journal import journal
from solo.saves.file import SaveFile
from tests.table import Table

STALL = """
counters: {coins: 3}
shown: {coins: Pennies}
money: coins
scenes:
  stall:
    say: A pie stall.
    details:
      chest: {look: Oak., locked: key}
    items:
      pie: {price: 2}
    people:
      pieman:
        pronoun: he
        topics: {gravy: '"Ask no questions."', crust: '"Lard."'}
        holds: {key: Brass.}
"""


@pytest.fixture
def told(tmp_path):
    """The blocks of the journal after the scene's own, for lines typed or given as commands."""

    def play(*lines, more=""):
        (tmp_path / "stall.yaml").write_text(more + STALL)
        table = Table(solo.start(tmp_path / "stall.yaml", hero="hild", seed=1, save=tmp_path / "stall.solo"))
        for line in lines:
            table.command(line[1:]) if line[0] == "/" else table.say(line)
        table.game.close()
        with closing(SaveFile.open(tmp_path / "stall.solo")) as file:
            blocks = [(kind, " ".join(lines)) for kind, lines in journal.read(file, file.head()).blocks]
        return blocks[blocks.index(("prose", "A pie stall.")) + 1 :]

    return play


def test_suggested_topics_and_questions_to_the_game_are_left_out(told):
    blocks = told("i", "help", "ask the pieman about gravy", "ask him about dragons")
    assert blocks[:2] == [("words", "ask the pieman about gravy"), ("prose", '"Ask no questions."')]
    assert [kind for kind, _ in blocks[2:]] == ["words", "prose"]


def test_a_line_that_was_not_understood_is_left_out_but_a_refusal_is_story(told):
    words, refusal = told("xyzzy the frob", "take the moon", "open the chest")
    assert words == ("words", "open the chest")
    assert refusal[0] == "prose" and "locked" in refusal[1]


@pytest.mark.parametrize(
    "lines",
    [("no",), ("/dice 6 6", "no"), ("I stab the pieman", "no"), (), ("/oracle Is he armed?",), ("i",)],
    ids=str,
)
@pytest.mark.parametrize("tracing", [(), ("/trace",)])
def test_an_offer_that_is_withdrawn_or_replaced_leaves_no_line(told, lines, tracing):
    blocks = told(*tracing, "I attack the pieman", *lines, "x chest")
    assert [text for kind, text in blocks if kind in ("words", "prose")] == ["x chest", "Oak."]


def test_a_line_whose_second_act_is_turned_down_says_so(told):
    assert told("x chest then attack the pieman", "no") == [
        ("words", "x chest then attack the pieman"),
        ("prose", "Oak."),
        ("prose", "You leave the rest undone."),
    ]


def test_narration_is_kept_with_no_reply(told):
    assert told("I think of home") == [("words", "I think of home")]


def test_money_spent_is_set_apart_as_mechanics(told):
    blocks = told("buy the pie", "yes")
    assert [text for kind, text in blocks if kind == "words"] == ["buy the pie"]
    assert [kind for kind, text in blocks if "Pennies -2, now 1." in text] == ["rules"]


def test_the_oracle_speaks_once_and_its_reading_is_the_players_prose(told):
    asked = "I ask the pieman where he was last night"
    words, oracle, meaning = told(asked, "At his sister's.", more="improvised: yes\n")
    assert (words, meaning) == (("words", asked), ("entry", "At his sister's."))
    assert oracle[0] == "oracle" and oracle[1].startswith("The pieman ")
