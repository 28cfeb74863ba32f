"""Moves that a designer or an author brings."""

import pytest

from tests.table import OGRE, WALL

DOWSE = """
moves:
  dowse:
    label: Dowse for water
    intent: insight
    examples: [I dowse for water, I cut a hazel rod and follow it]
    do: The rod dips.
    full: A spring.
    partial: A puddle.
    miss: Dust.
"""
DICE = {
    "luck": {"miss": "1", "partial": "3", "full": "6"},
    "kalland": {"miss": "1 1", "partial": "4 4", "full": "6 6"},
    "embers": {"miss": "1 1", "partial": "5 5", "full": "8 8"},
}


@pytest.mark.parametrize("words", ["I let out a war cry", "I howl at the ogre", "roar a challenge at it"])
def test_a_rulesets_move_is_found_from_its_examples(play, examples, words):
    assert play(examples["howl"], OGRE).say(words).options[0] == "move:war-cry:ogre"


def test_it_does_not_take_over_other_words(play, examples):
    assert play(examples["howl"], OGRE).say("I stab the ogre").options[0] == "melee:ogre"


def test_it_is_on_the_menu_only_while_it_is_offered(play, write):
    rules = "extends: luck\nmoves: {pray: {rolled: no, offer: hero.ailing, hit: {gain: {hp: 9}}}}"
    table = play(write(rules))
    assert "move:pray:" not in table.options
    assert table.do("act:major", dice="6").do("move:pray:")["hp"] == 20


def test_it_gets_the_global_bust_rule(play, examples):
    table = play(examples["howl"], OGRE).do("move:war-cry:ogre", dice="1")
    assert (table["xp"], table.gm_moves[0]) == (1, "hard")


def test_its_parts_run_in_the_order_that_the_guide_gives(play, write):
    rules = """
extends: luck
moves:
  chant:
    offer: yes
    after: Six.
    hit: Four.
    picks: {only: {label: Only, do: Three.}}
    bands: {plain: {picks: 1, first: Two., do: Five.}}
    before: One.
"""
    table = play(write(rules)).stand_on("move:chant:", "3")
    assert " ".join(e.text for e in table.events if e.type == "say") == "One. Two. Three. Four. Five. Six."


def test_a_move_that_calls_the_catch_all_is_not_magic(play, write):
    rules = "extends: luck\nmoves: {leap: {rolled: no, offer: yes, hit: {move: defy-danger}}}"
    assert "From gm-successes." in play(write(rules)).stand_on("move:leap:", "3").text


@pytest.mark.parametrize("rules", DICE)
@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        ("miss", ["Dust."]),
        ("partial", ["The rod dips.", "A puddle."]),
        ("full", ["The rod dips.", "A spring."]),
    ],
)
def test_an_adventures_own_move_plays_under_any_ruleset(play, examples, rules, outcome, said):
    table = play(examples.get(rules, rules), more=DOWSE).stand_on("act:dowse", DICE[rules][outcome])
    assert [event.text for event in table.events if event.type == "say"] == said


def test_an_adventures_own_move_is_found_from_its_examples(play):
    assert play("luck", WALL, DOWSE).say("I try dowsing for some water").options[0] == "act:dowse"


def test_an_adventures_own_move_can_be_pushed_and_its_bust_earns_xp(play):
    table = play("luck", more=DOWSE).push_to("act:dowse", "3", "1 1")
    assert (table["xp"], "Dust." in table.text) == (2, True)
