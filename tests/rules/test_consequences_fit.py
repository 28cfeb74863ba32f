"""What the GM says after a roll follows from the act."""

import pytest

from tests.session.oracle.test_gm import YARD, act, drawn, load, start

NUN = """
title: Shrine
scenes:
  shrine:
    people:
      nun:
        convinced: Take it.
        trouble:
          - {when: hero.hurt, label: sick, say: She faints., remedy: Fan her}
          - {label: bereft, say: The altar is bare., remedy: {label: Leave an offering, do: {lose: supplies}}}
    actions:
      sneer: {label: Sneer, do: {each: {of: people, do: {trouble: gm-grudges}}}}
"""
WARD = """
title: Ward
followers: {wren: {}}
scenes:
  ward:
    hard: [{say: Your pack slides., lose: supplies}]
    people:
      drover:
        mended: Better.
        actions:
          stitch: {label: Stitch him, intent: heal, do: Stitched.}
"""
VAULT = """
title: Vault
scenes:
  vault:
    foes: {warden: {tags: [unaware]}}
    actions:
      cough: {label: Cough, repeat: yes, do: {unmark: {foes: unaware}}}
"""


def said(events, kind="say"):
    return [event.text for event in events if event.type == kind]


def test_a_person_has_the_first_of_their_own_troubles_that_fits_and_its_remedy(tmp_path):
    game = start(load(tmp_path, NUN), 1)
    events = act(game, "persuade:nun", "partial")
    assert said(events) == ["Take it.", "The altar is bare."]
    assert said(events, "trouble") == ["A trouble for the nun: bereft"]
    assert {option.id: option.label for option in game.prompt.options}["remedy:nun"] == "Leave an offering"
    act(game, "remedy:nun")
    assert "trouble" not in game.state.entities["nun"].scripts


def test_a_grudge_is_not_the_trouble_that_comes_of_helping(tmp_path):
    events = act(start(load(tmp_path, NUN), 1), "act:shrine/sneer")
    assert said(events, "trouble") == ["A trouble for the nun: resentful"]


def test_saying_yes_leaves_nobody_lame_drunk_or_in_gaol(tmp_path):
    story = load(tmp_path, YARD.replace("  yard:\n", "  yard:\n    tags: [town, crowd]\n"))
    games = drawn(story, "persuade:carter", "partial")
    troubles = {event.data["trouble"] for events in games for event in events if event.type == "trouble"}
    assert troubles == {"resentful", "sick", "mocked"}


@pytest.mark.parametrize("action", ["heal:drover", "act:drover/stitch"])
def test_a_missed_heal_and_its_complication_speak_of_the_patient(tmp_path, action):
    for events in drawn(load(tmp_path, WARD), action, "miss", 20):
        outcome, complication = said(events)[:2]
        assert outcome == "The treatment does nothing for the drover."
        assert "the drover" in complication


def test_losing_surprise_is_told_once(tmp_path):
    game = start(load(tmp_path, VAULT), 1)
    lost = "You can no longer take the warden by surprise."
    assert said(act(game, "act:vault/cough"), "edge") == [lost]
    assert lost not in said(act(game, "act:vault/cough"), "edge")
