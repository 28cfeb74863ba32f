"""A question to the game gets its answer at once, and is free."""

import pytest

CELL = """
facts: {bribed: The gaoler takes bribes., hidden: The bars are sawn through.}
leads: [{say: Get out., until: hidden}]
foes: {reaver: {toughness: tough}}
opening: {remember: bribed}
scenes:
  cell:
    say: A damp cell.
    items: {spoon: Bent.}
    people:
      zabine: {name: Zabine, pronoun: she, topics: {trial: {about: [the trial], say: Tomorrow.}}}
    exits:
      yard: Walk to the yard
      tunnel: {label: Crawl down the tunnel, when: hidden}
  yard: {say: A yard., exits: [cell]}
  tunnel: {say: A tunnel., exits: [cell]}
"""


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("i", "the spoon"),
        ("what am I carrying?", "the spoon"),
        ("x me", "Hild"),
        ("exits", "Walk to the yard"),
        ("where can I go?", "Walk to the yard"),
        ("topics", "the trial"),
        ("who is here?", "Zabine"),
        ("where is Zabine?", "here"),
        ("where am I?", "Cell"),
        ("what do I know?", "The gaoler takes bribes."),
        ("what do I know about the gaoler?", "The gaoler takes bribes."),
        ("what am I supposed to do?", "Get out."),
        ("how much money have I?", "doesn't count coins"),
        ("help", "/undo"),
        ("save game", "/bookmark"),
    ],
)
def test_it_is_answered_and_gives_nothing_away(tale, line, reply):
    t = tale(CELL, "take the spoon")
    time = t.reads("hero.turns")
    assert reply in t.type(line).answer
    assert "tunnel" not in t.answer and "sawn" not in t.answer
    assert (t.offer, t.reads("hero.turns")) == (None, time)


@pytest.mark.parametrize("line", ["i", "x me", "exits", "what do I know?", "Help!"])
def test_not_even_a_foe_gains_by_it(tale, line):
    t = tale(CELL, "/spawn reaver")
    for _ in range(5):
        assert {event.type for event in t.type(line).events} <= {"declare", "view"}


def test_undo_and_redo_can_be_typed_without_a_slash(tale):
    t = tale(CELL, "take the spoon")
    assert "spoon" not in t.type("undo").items
    assert "spoon" in t.type("redo").items
