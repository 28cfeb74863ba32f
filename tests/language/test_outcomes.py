"""A line is done, confirmed, asked about, declined or noted."""

import pytest

from tests.table import FULL

PANTRY = """
scenes:
  pantry:
    say: A pantry.
    items: {red-tin: Mustard., blue-tin: Tea., ladle: Dented.}
    things:
      shelf: {look: Sagging., reveals: {say: A letter is pinned beneath., remember: letter}}
    people:
      cook: {pronoun: she}
    actions:
      quit: {label: Give notice, examples: [I hand in my notice], do: {ending: gone}}
facts: {letter: There is a letter.}
endings: {gone: You go.}
"""


def tins(t):
    return [name for name in t.items if name.endswith("-tin")]


class TestWhich:
    def test_a_noun_that_fits_two_things_is_asked_about(self, tale):
        t = tale(PANTRY, "take the tin")
        assert t.prompt.text == "Which tin?"
        assert {"take:red-tin", "take:blue-tin"} <= set(t.options) and not tins(t)

    @pytest.mark.parametrize("words", ["blue", "the blue one", "blue tin", "take the blue tin"])
    def test_words_that_name_one_choose_it(self, tale, words):
        assert tins(tale(PANTRY, "take the tin", words)) == ["blue-tin"]

    def test_so_does_its_place(self, tale):
        t = tale(PANTRY, "take the tin")
        second = t.options[1].removeprefix("take:")
        assert tins(t.type("the second one")) == [second]

    def test_neither_is_an_answer(self, tale):
        t = tale(PANTRY, "take the tin", "neither")
        assert t.prompt.kind == "declare" and not tins(t)

    def test_it_is_not_asked_when_only_one_makes_sense(self, tale):
        assert not tins(tale(PANTRY, "take the red tin", "drop the tin"))


class TestConfirming:
    @pytest.mark.parametrize("words", ["y", "Yes.", "ok", "sure", "go ahead", "yes please", "do it"])
    def test_any_ordinary_yes(self, tale, words):
        assert tale(PANTRY, FULL, "search the shelf", words).facts == ["letter"]

    @pytest.mark.parametrize("words", ["n", "No!", "nope", "never mind", "cancel", "no thanks"])
    def test_any_ordinary_no(self, tale, words):
        t = tale(PANTRY, FULL, "search the shelf", words)
        assert (t.prompt.kind, t.rolls, t.facts, t.reads("hero.turns")) == ("declare", [], [], 0)

    def test_the_end_of_the_story_waits_for_a_yes(self, tale):
        t = tale(PANTRY, "I hand in my notice")
        assert t.offer and not t.ending
        assert t.type("yes").ending == "gone"

    @pytest.mark.parametrize(
        "line",
        ["I notice the cook", "I will never give notice", "I pat the cook on the back", "hand me the ladle"],
    )
    def test_neither_that_nor_violence_is_offered_unless_the_words_say_so(self, tale, line):
        assert not (tale(PANTRY, line).offer or "").startswith(("act:", "melee:"))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("frobnicate the shelf", "Frobnicate"),
        ("xyzzy", "Xyzzy"),
        ("take the trombone", "trombone"),
        ("open", "Open what?"),
    ],
)
def test_when_nothing_fits_the_reply_says_which_word(tale, line, reply):
    t = tale(PANTRY, line)
    assert reply in t.answer and "Sagging." not in t.answer and not t.offer


@pytest.mark.parametrize("line", ["I think of home", "It has been a long day."])
def test_narration_goes_quietly_in_the_journal(tale, line):
    t = tale(PANTRY, line)
    assert (t.answer, t.offer) == ("Noted in your journal.", None)
    assert line in t.type("/journal").answer


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("look at the shlef", "Sagging."),
        ("exmaine the ladle", "Dented."),
        ("tkae the ladel", "You have the ladle."),
        ("  LOOK  AT THE LADLE!! ", "Dented."),
    ],
)
def test_slips_are_forgiven(tale, line, reply):
    assert reply in tale(PANTRY, line).answer


def test_a_real_word_is_not_taken_for_a_slip(tale):
    assert "ladle" not in tale(PANTRY, "take the ladder").items


def test_a_pasted_page_is_kept_but_not_acted_on(tale):
    t = tale(PANTRY, "I take the ladle. " + "The rain goes on. " * 60)
    assert "a sentence or two" in t.answer and "ladle" not in t.items
    assert "The rain goes on." in t.type("/journal").answer


def test_trace_shows_how_a_line_was_read_only_while_it_is_on(tale):
    t = tale(PANTRY, "/trace on", "take the tin")
    assert "Read as" in t.answer and "take:red-tin" in t.answer and "take:blue-tin" in t.answer
    assert "Read as" not in t.type("no", "/trace off", "take the ladle").answer
