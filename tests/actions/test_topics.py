"""What people say when they are asked, told or shown something."""

import pytest

LODGE = """
scenes:
  lodge:
    say: A lodge.
    items: {glove: Scorched., medals: {pronoun: they}}
    details:
      step: {look: {say: Somebody came in wet., remember: saw-prints}}
    people:
      porter:
        pronoun: he
        talk:
          - topic: night
            label: the night of the fire
            about: [who came in, visitors, what happened that night]
            say: Nobody, after dusk.
            again: It is in the book.
            remember: gate-shut
          - topic: wages
            about: [his wages, pay, what do you earn]
            say: Not enough.
            gain: supplies
        topics:
          name: Hobb will do.
          keys:
            label: who has a key
            about: [keys, who else could get in]
            after: night
            say: The Keeper, and Mr Loame.
          footprints:
            about: [wet footprints, somebody did get in]
            evidence: saw-prints
            say: I may have rested my eyes.
          owner:
            about: [whose glove]
            evidence: glove
            secret: yes
            say: I know of no glove.
            shown: That is Loame's.
          dog: {about: [the dog, his terrier], secret: yes, say: She was poisoned.}
          gate: {about: [the gate], secret: yes, say: It is a gate.}
          gate-later: {about: [the gate], secret: yes, when: gate-shut, say: I barred it myself.}
        defaults:
          ask: ['{said.topic}? Not in my book.', Ask somebody who gets out more.]
      cook:
        pronoun: she
        topics:
          soup: {about: [the soup], say: Turnip.}
          bread: {about: [the bread], say: Stale.}
          stove: {about: [the stove], say: It smokes.}
          mice: {about: [the mice], say: Everywhere.}
facts: {gate-shut: Nobody passed the gate., saw-prints: There are wet footprints inside the gate.}
"""
NIGHT = "ask the porter about the night of the fire"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (NIGHT, "Nobody, after dusk."),
        ("ask the porter who came in", "Nobody, after dusk."),
        ("Porter, were there any visitors?", "Nobody, after dusk."),
        ('"What happened that night?" I ask the porter', "Nobody, after dusk."),
        ("ask the porter about his wages", "Not enough."),
        ("ask the porter his name", "Hobb will do."),
        ("ask the porter about his terrier", "She was poisoned."),
        ("ask the cook about the stove", "It smokes."),
    ],
)
def test_the_topic_that_fits_is_heard_whatever_its_place(tale, line, reply):
    assert tale(LODGE, line).said == [reply]


def test_a_second_asking_gets_the_shorter_answer(tale):
    t = tale(LODGE, NIGHT)
    assert t.facts == ["gate-shut"]
    assert t.type("who came in?").said == ["It is in the book."]


def test_without_one_the_words_are_repeated_but_not_the_gift(tale):
    t = tale(LODGE, "/set supplies 0", "ask the porter about his wages", "what do you earn?")
    assert (t.said, t["supplies"]) == (["Not enough."], 1)


def test_an_answer_changes_once_its_condition_holds(tale):
    t = tale(LODGE, "ask the porter about the gate")
    assert t.said == ["It is a gate."]
    assert t.type(NIGHT, "ask him about the gate").said == ["I barred it myself."]


def test_questions_go_to_whoever_was_last_spoken_to(tale):
    t = tale(LODGE, "ask the cook about the soup", "what about the bread?")
    assert t.said == ["Stale."]
    assert t.type(NIGHT, "what do you earn?").said == ["Not enough."]


class TestFollowUps:
    def test_one_is_shut_until_its_topic_is_heard(self, tale):
        t = tale(LODGE, "ask the porter about keys")
        assert "Loame" not in t.answer and "who has a key" not in t.suggested

    @pytest.mark.parametrize("line", ["who has a key?", "who else could get in?", "why?"])
    def test_then_it_is_suggested_and_reached(self, tale, line):
        t = tale(LODGE, NIGHT)
        assert t.suggested == ["who has a key"]
        assert t.type(line).said == ["The Keeper, and Mr Loame."]


class TestEvidence:
    LINES = (
        "tell the porter about the footprints",
        "confront the porter with the wet footprints",
        "Porter, there are wet footprints inside the gate",
    )

    @pytest.mark.parametrize("line", LINES)
    def test_a_fact_can_be_put_to_someone_only_once_it_is_known(self, tale, line):
        t = tale(LODGE, line)
        assert "rested my eyes" not in t.answer
        assert t.type("look at the step", line).said == ["I may have rested my eyes."]

    @pytest.mark.parametrize(
        ("line", "reply"),
        [
            ("show the porter the glove", "That is Loame's."),
            ("ask the porter whose glove it is", "I know of no glove."),
        ],
    )
    def test_showing_can_differ_from_asking(self, tale, line, reply):
        t = tale(LODGE, "take the glove", line)
        assert t.said == [reply] and "glove" in t.items

    def test_what_means_nothing_to_them_is_named_and_kept(self, tale):
        t = tale(LODGE, "take the medals", "show the porter the medals")
        assert "looks at the medals" in t.answer and "medals" in t.items

    def test_it_can_be_put_from_the_menu(self, tale):
        t = tale(LODGE, "look at the step", NIGHT).do("raise:porter", "saw-prints")
        assert t.said == ["I may have rested my eyes."]


class TestWhatNoTopicFits:
    def test_defaults_come_in_turn_and_name_what_was_asked(self, tale):
        t = tale(LODGE, "ask the porter about the culvert")
        assert t.said == ["The culvert? Not in my book."]
        assert t.type("ask him about dragons").said == ["Ask somebody who gets out more."]
        assert not t.facts

    def test_a_stock_default_shows_three_ways_on(self, tale):
        t = tale(LODGE, "ask the cook about the culvert")
        assert t.said == ["The cook has nothing to tell you about the culvert."]
        assert len(t.suggested) == 3

    def test_what_has_been_heard_is_not_suggested(self, tale):
        t = tale(LODGE, "ask the cook about the soup", "ask her about the mice", "ask her about dragons")
        assert sorted(t.suggested) == ["the bread", "the stove"]

    def test_one_persons_topic_is_not_anothers(self, tale):
        assert "Turnip." not in tale(LODGE, "ask the porter about the soup").answer

    @pytest.mark.parametrize(
        "line", ["Cook, what is your name?", "Cook, what do you do?", "Cook, how are you?"]
    )
    def test_nobody_pleads_ignorance_of_themselves(self, tale, line):
        t = tale(LODGE, line)
        assert t.said and "nothing to tell" not in t.answer


class TestTalk:
    def test_its_rows_are_heard_in_order_but_for_those_already_asked(self, tale):
        assert tale(LODGE).do("talk:porter", "talk:porter").said == ["Nobody, after dusk.", "Not enough."]
        assert tale(LODGE, NIGHT).do("talk:porter").said == ["Not enough."]

    def test_it_greets_and_puts_the_topics_on_the_menu(self, tale):
        t = tale(LODGE, "talk to the cook")
        assert t.suggested and "Turnip." not in t.answer
        assert t.do(t.labelled("the soup")).said == ["Turnip."]

    def test_a_secret_is_never_given_suggested_or_listed_unasked(self, tale):
        t = tale(LODGE, "take the glove")
        for line in ["talk to the porter"] * 4 + ["go on", "anything else?", "tell me a secret", "topics"]:
            shown = t.type(line).answer + " ".join(option.label for option in t.prompt.options)
            assert not [word for word in ("poisoned", "dog", "whose glove", "no glove") if word in shown]
