"""A follower who goes on to another adventure keeps their voice."""

import json

import pytest

import solo
from solo.loading import library
from solo.saves import snapshots
from solo.session.api import Game
from solo.session.opening import Wishes, new_game
from solo.story.voice import travelling_rows, voice_of
from tests.table import Table

HOME = """
title: Home
opening: {join: tam}
endings: {done: {survives: yes}}
facts: {ferry-sunk: ''}
scenes:
  quay:
    say: A quay.
    actions:
      finish: {label: Finish, do: {ending: done}}
      confess: {label: Hear him out, do: {mark: {tam: confessed}}}
followers:
  tam:
    name: Tam
    pronoun: he
    also: [piper]
    joins: story
    cost: music
    look: A piper, with {tam.their} pipes in a sack.
    pays: [I whistle a reel for him]
    topics:
      pipes:
        about: [your pipes, the sack]
        say: '"My father''s."'
        again: '"Still my father''s."'
        anywhere: yes
      father:
        about: [your father]
        after: pipes
        do: [{when: tam.confessed, say: '"I stole them."', otherwise: '"He gave me them."'}]
        anywhere: yes
      ferry: {about: [the ferry], say: '"It leaks."'}
    defaults:
      ask:
        - {when: not ferry-sunk, say: '"Ask the ferryman."'}
        - '"{said.topic}? No tune in it," says {tam}.'
    remarks:
      - {say: Tam hums., anywhere: yes}
      - {when: tam.guest, say: '"New ground," says Tam.', anywhere: yes}
    pay:
      - Tam plays to the gulls.
      - {say: Tam takes up the tune., anywhere: yes}
    bond:
      - {when: tam.loyalty >= 2, say: Tam lets you carry the sack., anywhere: yes}
"""
AWAY = """
title: Away
endings: {done: {survives: yes}}
scenes:
  moor:
    say: A moor.
    actions:
      finish: {label: Finish, do: {ending: done}}
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home.yaml").write_text(HOME)
    return Table(solo.start(tmp_path / "home.yaml", hero="hild", seed=1, save=tmp_path / "home.solo"))


@pytest.fixture
def go_on(tmp_path):
    """Ends a game, and takes its hero to an adventure."""
    last = [tmp_path / "home.solo"]

    def go(table, text=AWAY, name="away"):
        table.do(table.labelled("Finish")).game.close()
        (tmp_path / f"{name}.yaml").write_text(text)
        last.append(tmp_path / f"{name}.solo")
        return Table(Game(new_game(tmp_path / f"{name}.yaml", Wishes(seed=1, after=last[-2]), last[-1])))

    return go


def test_topics_marked_anywhere_travel_and_others_stay(home, go_on):
    away = go_on(home)
    assert away.say("ask the piper about his pipes").said == ['"My father\'s."']
    assert away.say("ask Tam about his father").said == ['"He gave me them."']
    assert away.say("ask Tam about the ferry").said == ['"The ferry? No tune in it," says Tam.']
    assert away.say("look at Tam").said == ["A piper, with his pipes in a sack."]


def test_they_remember_what_they_have_said_and_the_marks_that_their_words_test(home, go_on):
    assert "Tam hums." in home.said
    away = go_on(home.say("ask Tam about his pipes").do(home.labelled("Hear him out")))
    assert '"New ground," says Tam.' in away.said and "Tam hums." not in away.said
    assert away.say("ask Tam about his pipes").said == ['"Still my father\'s."']
    assert away.say("ask Tam about his father").said == ['"I stole them."']


def test_their_cost_is_paid_in_their_own_words_and_the_bond_goes_on(home, go_on):
    away = go_on(home).say("I whistle a reel for Tam").reply("yes")
    assert away.said == ["Tam takes up the tune.", "Tam lets you carry the sack."]


def test_the_voice_outlasts_its_file_and_edits_to_the_new_adventure(home, go_on, tmp_path):
    go_on(home).say("ask Tam about his pipes").game.close()
    (tmp_path / "home.yaml").unlink()
    (tmp_path / "away.yaml").write_text(AWAY + "    things: {cairn: Grey.}\n")
    away = Table(solo.resume(tmp_path / "away.solo"))
    assert away.say("ask Tam about his pipes").said == ['"Still my father\'s."']
    third = go_on(away, AWAY, "third")
    assert '"New ground," says Tam.' not in third.said
    assert third.say("ask Tam about his father").said == ['"He gave me them."']


def test_their_id_may_mean_something_else_in_the_new_adventure(home, go_on):
    away = go_on(home, AWAY + "    things: {tam: {name: the woollen hat, tags: [confessed]}}\n")
    assert away.say("ask the piper about rain").said == ['"Rain? No tune in it," says Tam.']
    away.say("ask the piper about his pipes")
    assert away.say("ask the piper about his father").said == ['"He gave me them."']


def test_back_at_home_they_have_all_their_words_and_repeat_none(home, go_on):
    again = go_on(go_on(home).say("ask Tam about his pipes"), HOME, "again")
    assert "Tam hums." not in again.said
    assert again.say("ask Tam about his pipes").said == ['"Still my father\'s."']
    assert again.say("ask Tam about the ferry").said == ['"It leaks."']


def test_a_guest_saved_with_no_voice_gives_the_stock_replies(home, go_on):
    session = go_on(home).game._session
    saved = json.loads(snapshots.dump(session.game))
    del saved["state"]["guests"]["tam"]["voice"]
    game = snapshots.load(json.dumps(saved).encode()).game(session.game.story)
    assert any("Tam" in event.text for event in game.answer(say="Tam, who are you?") if event.type == "say")


@pytest.mark.parametrize("adventure", ["salt-road", "burnt-index", "winter-siege"])
def test_every_shipped_row_that_is_marked_anywhere_travels(adventure):
    for follower in library.load_story(adventure).adventure.followers.values():
        voice = voice_of(follower)
        carried = (*voice.talk, *voice.topics, *voice.remarks, *voice.pay, *voice.bond)
        assert len(carried) == len(travelling_rows(follower)) > 0
        assert voice.defaults["ask"] and voice.look.beats
