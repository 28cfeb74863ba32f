"""Parts and scenery are things in their own right, which stay off the menu."""

import pytest

MILL = """
scenes:
  yard:
    say: A mill yard. A heron stands in the race.
    details:
      donkey: Blindfolded.
      millstone: {also: [grindstone], look: Worn smooth.}
      water-jug: Chipped.
      sacks: {pronoun: they, look: Stencilled.}
    things:
      cart: {look: One shaft is new., details: {wheel: Off its pin.}}
    people:
      miller: {pronoun: she, look: Flour to the elbows., details: {apron: Still creased.}}
    exits: [lane]
  lane: {say: A lane., exits: [yard]}
"""


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("x donkey", "Blindfolded."),
        ("look at the grindstone", "Worn smooth."),
        ("examine the water jug", "Chipped."),
        ("look at the jug", "Chipped."),
        ("look at the cart", "One shaft is new."),
        ("look at the wheel of the cart", "Off its pin."),
        ("look at the miller", "Flour to the elbows."),
        ("look at the miller's apron", "Still creased."),
        ("look at her apron", "Still creased."),
        ("eat the sacks", "The sacks are not for eating."),
    ],
)
def test_each_has_its_own_answer(tale, line, reply):
    assert tale(MILL, line).said == [reply]


def test_details_stay_off_the_menu(tale):
    t = tale(MILL)
    assert "look:cart" in t.options
    assert not [name for name in t.options if "donkey" in name or "wheel" in name or "apron" in name]


def test_a_condition_names_a_detail_by_its_owner(tale):
    t = tale(MILL)
    assert not t.reads("miller-apron.seen")
    assert t.type("x apron").reads("miller-apron.seen")


@pytest.mark.parametrize("noun", ["donkey", "apron", "wheel"])
def test_details_are_left_behind_with_their_scene(tale, noun):
    t = tale(MILL, "go to the lane", f"look at the {noun}")
    assert noun in t.answer
    assert not {"Blindfolded.", "Still creased.", "Off its pin."} & set(t.said)


def test_a_noun_that_only_the_prose_has_is_not_denied(tale):
    assert "A heron stands in the race." in tale(MILL, "look at the heron").answer
