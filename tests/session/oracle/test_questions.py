from collections import Counter

import pytest

from solo.problems import SoloError


@pytest.mark.parametrize(
    ("odds", "chance"),
    [("very-likely", 90), ("likely", 75), ("even", 50), ("unlikely", 25), ("very-unlikely", 10)],
)
def test_answers_follow_the_dice_that_are_shown(ask, odds, chance):
    answers = ask(odds, "Is it?", "-n", 1000)
    for found in answers:
        d100, d6 = (rolled["total"] for rolled in found["rolls"][:2])
        assert found["answer"] == ("yes" if d100 <= chance else "no")
        assert found["qualifier"] == ["but", "", "", "", "", "and"][d6 - 1]
        assert bool(found["twist"]) == (len(set(f"{d100 % 100:02}")) == 1)
        assert f"d100: {d100}; d6: {d6}" in found["text"]
        assert found["twist"] in found["text"]
    assert Counter(found["answer"] for found in answers)["yes"] == pytest.approx(chance * 10, abs=50)
    assert len({found["result"] for found in answers}) == 6


@pytest.mark.parametrize(
    ("words", "question", "odds"),
    [
        ("is the gate shut", "Is the gate shut?", "even"),
        ("The gate is shut?", "The gate is shut?", "even"),
        ("Very Likely: it rains", "It rains?", "very-likely"),
        ("Does it rain? (unlikely)", "Does it rain?", "unlikely"),
        ("small chance Is it?", "Is it?", "very-unlikely"),
        ("Even if I run, am I seen?", "Even if I run, am I seen?", "even"),
        ("Where I stand, is it dry?", "Where I stand, is it dry?", "even"),
        ("Foes?", "Foes?", "even"),
        ("Is {hero} [bold]here?", "Is {hero} [bold]here?", "even"),
        ("likely", "", "likely"),
        ("?", "", "even"),
    ],
)
def test_ways_of_asking(ask, words, question, odds):
    (found,) = ask(words)
    assert (found["kind"], found["question"], found["odds"]) == ("question", question, odds)


def test_a_question_may_start_with_a_number(ask):
    assert [found["question"] for found in ask("30 guards at the gate?")] == ["30 guards at the gate?"]


def test_an_open_question_gets_an_action_and_a_theme(ask):
    (found,) = ask("What does she want?")
    assert [rolled["table"] for rolled in found["rolls"]] == ["action", "theme"]


def test_questions_are_answered_though_kallands_tables_are_replaced(ask, install):
    install("tables: {a: [b]}", "kalland")
    assert any(found["twist"] for found in ask("What is it?", "-n", 100))


@pytest.mark.parametrize(
    ("dice", "total"),
    [
        ("2d6 + 1", lambda faces: sum(faces) + 1),
        ("D66", lambda faces: faces[0] * 10 + faces[1]),
        ("4d6kh3", lambda faces: sum(faces) - min(faces)),
        ("3d6 x 10", lambda faces: sum(faces) * 10),
        ("3 + d%", lambda faces: faces[0] + 3),
        ("2d6-d4", lambda faces: faces[0] + faces[1] - faces[2]),
    ],
)
def test_dice(ask, dice, total):
    thrown = ask(dice, "-n", 20)
    assert [found["total"] for found in thrown] == [total(found["rolls"][0]["faces"]) for found in thrown]
    assert len(thrown) == 20


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("9999999d9999999", "up to 100 dice"),
        ("d0", "up to 100 dice"),
        ("9" * 5000 + "d6", "not a dice expression"),
        ("2d6+", "not a dice expression"),
        ("99999999999 names", "1 to 10,000"),
        ("0 names", "1 to 10,000"),
        ("1 " * 5000 + "names", "no table"),
        ("x" * 30_000, "over 20,000"),
    ],
    ids=lambda value: value[:16],
)
def test_what_cannot_be_thrown(ask, words, message):
    with pytest.raises(SoloError, match=message):
        ask(words)
