"""Where the story is the player's own, the oracle answers and the player interprets."""

import re

import pytest

from tests.table import FULL

WRITTEN = """
scenes:
  inn:
    say: An inn.
    things: {dresser: Oak.}
    people:
      crane: {name: Widow Crane, pronoun: she, topics: {ale: {about: [the ale], say: Twopence.}}}
"""
OWN = WRITTEN + "improvised: yes"
QUESTION = "I ask Widow Crane where she was last night"


def test_an_open_question_gets_a_prompt_and_the_answer_is_noted(tale):
    t = tale(OWN, QUESTION)
    assert re.search(r"Oracle: .+ \w+ · \w+\.", t.answer)
    assert (t.prompt.kind, t.prompt.text) == ("interpret", "What does she say?")
    assert "Noted under Widow Crane." in t.type("At her sister's.").answer
    assert t.prompt.kind == "declare"


@pytest.mark.parametrize("again", [QUESTION, "where were you last night?"])
def test_it_is_given_again_when_it_is_asked_again(tale, again):
    t = tale(OWN, QUESTION, "At her sister's.", again)
    assert "At her sister's." in t.answer and t.prompt.kind == "declare"


def test_another_question_gets_another_answer(tale):
    t = tale(OWN, QUESTION, "At her sister's.", "ask her who owns the mill")
    assert t.prompt.kind == "interpret" and "sister" not in t.answer


def test_an_answer_is_known_afterwards(tale):
    assert "At her sister's." in tale(OWN, QUESTION, "At her sister's.", "what do I know?").answer


def test_left_open_the_oracle_keeps_to_what_it_said(tale):
    t = tale(OWN, QUESTION)
    (result,) = t.told("oracle", "result")
    assert result in t.do("skip").type(QUESTION).answer


@pytest.mark.parametrize("meaning", ["No.", "{hero} and {roll oracle-deed}"])
def test_whatever_the_player_makes_of_it_is_kept_as_text(tale, meaning):
    assert meaning in tale(OWN, QUESTION, meaning, QUESTION).answer


def test_a_plain_act_at_the_prompt_leaves_it_open_and_is_done(tale):
    t = tale(OWN, QUESTION, "look at the dresser")
    assert (t.said, t.prompt.kind) == (["Oak."], "declare")


@pytest.mark.parametrize("line", ["Is it raining outside?", "Widow Crane, did you see the carter?"])
def test_a_closed_question_gets_yes_or_no(tale, line):
    assert re.search(r"Oracle: .*\b(yes|no)\b", tale(OWN, line).answer, re.IGNORECASE)


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("I search the dresser", "What do you find?"),
        ("what do I know about the old king?", "What do you remember?"),
    ],
)
def test_a_hit_with_nothing_written_gets_a_prompt(tale, line, question):
    t = tale(OWN, FULL, line, "yes")
    assert (t.prompt.kind, t.prompt.text) == ("interpret", question)


def test_what_is_written_comes_first(tale):
    assert tale(OWN, "ask Widow Crane about the ale").said == ["Twopence."]


@pytest.mark.parametrize("line", [QUESTION, "Was she blind?", "I search the dresser"])
def test_in_a_written_adventure_the_oracle_invents_nothing(tale, line):
    t = tale(WRITTEN, line)
    assert t.said and not t.told("oracle") and t.prompt.kind == "declare"


def test_but_it_answers_for_someone_whom_the_player_brought_in(tale):
    t = tale(WRITTEN, "/add person Old Marl, he: a ferryman", "ask Old Marl where he was last night")
    assert (t.prompt.kind, t.prompt.text) == ("interpret", "What does he say?")
