"""What a follower says, asked and unasked, and which lines pay their cost."""

import pytest

ROAD = """
leads: [{say: Find the ferry., until: found}]
facts: {found: The ferry is found.}
followers:
  wren:
    pronoun: she
    cost: a fair share
    loyalty: 1
    pays: [I split the bread with her, give her half my water]
    pay:
      - She counts it twice.
      - {about: [I let her have the blanket], say: She sleeps for once.}
    topics:
      here: {do: [{when: lane.here, say: I was born in this lane.}]}
    remarks:
      - {when: lane.here, say: Wren walks faster.}
scenes:
  yard: {say: A yard., things: {pump: Dry.}, exits: [lane]}
  lane: {say: A lane., exits: [yard]}
"""


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Wren, where should we go next?", "Find the ferry."),
        ("Wren, are you hurt?", "Well enough"),
        ("Wren, what do you make of this place?", "the pump"),
        ("ask Wren about dragons", "nothing to tell you about dragons"),
    ],
)
def test_a_follower_always_has_an_answer(tale, line, reply):
    t = tale(ROAD, line)
    assert reply in t.answer and not t.offer


def test_their_own_words_replace_the_stock_ones_where_they_have_any(tale):
    t = tale(ROAD, "go to the lane", "Wren, what do you make of this place?")
    assert t.said == ["I was born in this lane."]


def test_a_remark_is_made_unasked_once_when_it_fits(tale):
    t = tale(ROAD)
    lines = ["wait", "go to the lane", "wait", "go to the yard", "go to the lane"]
    assert ["Wren walks faster." in t.type(line).answer for line in lines] == [
        False,
        True,
        False,
        False,
        False,
    ]


@pytest.mark.parametrize(
    "line", ["I split the bread with her", "I share my bread with Wren", "give Wren half of my water"]
)
def test_a_line_that_pays_their_cost_strengthens_the_bond(tale, line):
    t = tale(ROAD, line)
    assert t.offer.startswith("bond:wren")
    assert t.type("yes").reads("wren.loyalty") == 2


def test_a_line_can_pay_with_its_own_scene(tale):
    assert "She sleeps for once." in tale(ROAD, "I let Wren have the blanket", "yes").answer


@pytest.mark.parametrize(
    "line", ["thank Wren", "I tell Wren a joke", "I hug Wren", "ask Wren about the bread"]
)
def test_other_kindness_does_not(tale, line):
    t = tale(ROAD, line)
    assert not t.offer and t.reads("wren.loyalty") == 1
