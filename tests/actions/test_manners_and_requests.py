"""How a thing is said to someone, and asking them for what they can give."""

import pytest

from tests.table import FULL

KINDS = "tell accuse refuse greet thank praise apologise insult threaten lie promise offer farewell"
GATE = f"""
scenes:
  gate:
    say: A gate.
    people:
      beadle: {{pronoun: he, defaults: {{{", ".join(f"{kind}: ({kind})" for kind in KINDS.split())}}}}}
      nun: {{pronoun: she}}
"""
FERRY = """
scenes:
  bank:
    say: A river bank.
    items: {candle: Tallow.}
    people:
      ferryman:
        pronoun: he
        request: Ask the ferryman to row you across
        lever: He wants his candle back.
        meet: {label: Return the candle, when: candle.carried, do: {lose: candle}}
        convinced: {say: He unships the oars., remember: passage}
        topics: {river: {about: [the river, how deep is it], say: Deep enough.}}
facts: {passage: You have a passage.}
"""


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Good morning, beadle", "greet"),
        ("thank the beadle", "thank"),
        ("Beadle, thank you", "thank"),
        ("I compliment the beadle", "praise"),
        ("Beadle, I'm sorry", "apologise"),
        ("Beadle, you pompous fool", "insult"),
        ("I threaten the beadle", "threaten"),
        ("I lie to the beadle", "lie"),
        ("I promise the beadle that I will come back", "promise"),
        ("I offer the beadle a reward", "offer"),
        ("Goodbye, beadle", "farewell"),
        ("I accuse the beadle", "accuse"),
        ("tell the beadle about my aunt", "tell"),
        ("ask the beadle to dance", "refuse"),
    ],
)
def test_each_manner_is_understood_and_answered_in_their_own_voice(tale, line, kind):
    assert tale(GATE, line).said == [f"({kind})"]


@pytest.mark.parametrize(
    ("verbs", "friendly", "offended"),
    [
        (["greet"], False, False),
        (["thank"], True, False),
        (["praise"], True, False),
        (["insult"], False, True),
        (["thank", "threaten"], False, True),
        (["insult", "thank"], False, True),
        (["insult", "apologise to"], False, False),
    ],
)
def test_manners_move_one_persons_attitude(tale, verbs, friendly, offended):
    t = tale(GATE, *(f"{verb} the nun" for verb in verbs))
    assert "nun" in t.answer
    assert (bool(t.reads("nun.friendly")), bool(t.reads("nun.offended"))) == (friendly, offended)
    assert not t.reads("beadle.friendly") and not t.reads("beadle.offended")


@pytest.mark.parametrize(
    "line", ["ask the ferryman to row me across", "Ferryman, please row us across", "persuade the ferryman"]
)
def test_a_line_that_asks_for_the_request_is_the_request(tale, line):
    assert tale(FERRY, line).offer == "persuade:ferryman"


@pytest.mark.parametrize(
    "line",
    [
        "ask the ferryman about the river",
        "ask the ferryman to sing",
        "thank the ferryman",
        "Ferryman, who are you?",
    ],
)
def test_no_other_line_is(tale, line):
    t = tale(FERRY, line)
    assert t.said and not t.offer


def test_a_refusal_points_to_what_they_could_be_asked(tale):
    assert "row you across" in tale(FERRY, "ask the ferryman to sing").answer


@pytest.mark.parametrize(
    "line", ["return the candle", "give the candle to the ferryman", "hand him the candle"]
)
def test_terms_can_be_met_before_they_are_named(tale, line):
    t = tale(FERRY, "take the candle", line)
    assert t.offer == "meet:ferryman" and "candle" in t.items
    assert "will hear you out" in t.type("yes").answer
    assert "candle" not in t.items


def test_terms_are_not_met_with_empty_hands_or_by_showing(tale):
    t = tale(FERRY, "return the candle")
    assert t.offer != "meet:ferryman"
    assert t.type("take the candle", "show the ferryman the candle").offer is None
    assert "candle" in t.items


def test_one_line_can_meet_the_terms_and_make_the_request(tale):
    t = tale(FERRY, "take the candle", FULL, "I give him the candle and ask him to row me across")
    while t.offer:
        t.type("yes")
    assert t.facts == ["passage"] and "candle" not in t.items
