"""An adventure in the first release's format gains the standard verbs and honest defaults with no edit."""

from pathlib import Path

import pytest

LAMP = (Path(__file__).parents[1] / "formats/format1/adventures/lamp.yaml").read_text("utf-8")


@pytest.mark.parametrize("rules", ["kalland", "luck"])
@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("eat the nets", "not for eating"),
        ("take the nets", "You can't carry the nets off."),
        ("ask the harbourmaster about whales", "nothing to tell you about whales"),
        ("thank the harbourmaster", "waves your thanks away"),
        ("Tam, are you hurt?", "Well enough"),
        ("exits", "Take the cliff road"),
    ],
)
def test_what_nobody_wrote_is_answered_honestly(tale, rules, line, reply):
    t = tale(LAMP, line, rules=rules)
    assert reply in t.answer
    assert "Lamps go out" not in t.answer and "dragged" not in t.answer and not t.offer


@pytest.mark.parametrize("line", ["talk to the harbourmaster", "ask the harbourmaster about the lamp"])
def test_an_unlabelled_speech_is_reached_by_talk_or_by_its_own_words(tale, line):
    assert "Lamps go out." in tale(LAMP, line).answer


def test_an_exit_that_is_not_found_yet_is_not_given_away(tale):
    t = tale(LAMP, "exits")
    assert "stair" not in t.answer
    assert t.type("climb the smugglers' stair").scene == "quay"


def test_what_the_story_needs_cannot_be_thrown_away(tale):
    t = tale(LAMP, 12, "ask the harbourmaster for the gate key", "yes")
    assert "key" in t.items
    assert "key" in t.type("drop the key").items
