import sqlite3
from contextlib import closing

import pytest

from solo.saves.file import SaveFile
from solo.saves.records import Cover, Origin, Source
from solo.session.session import Session
from solo.world.prompts import Event

GAP = Event("gap", "", {"kind": "ask", "scene": "yard"})
NONE = Event("none", "No move.")


@pytest.fixture
def story(write):
    return write("scenes: {yard: {}}")


@pytest.fixture
def save(tmp_path):
    def save(name, *turns, adventure="trial"):
        """Each turn is an answer and its events."""
        cover, parent = Cover("", "", "", False, 0), None
        start = ({}, Event("scene", "Yard", {"scene": "yard"}))
        with SaveFile.create(tmp_path / name, Origin(Source(adventure), Source("kalland"), 1, "")) as file:
            parent = file.add(parent, start[0], start[1:], b"{}", ("one", b"{}"), cover)
        with closing(file):
            for answer, *events in turns:
                parent = file.add(parent, answer, events, b"{}", ("one", b"{}"), cover)
        return tmp_path / name

    return save


def typed(solo, *paths):
    return [
        (gap["words"], gap["times"], gap["scene"]) for gap in solo("probe", *paths, "--json").json["gaps"]
    ]


def test_what_got_a_default_is_listed_commonest_first(solo, story, save):
    ann = save("ann", ({"say": "sing"}, GAP), ({"say": "Who are you?"}, GAP), ({"say": "I sigh"}, NONE))
    ben = save("ben", ({"say": "who  are you"}, GAP, GAP), ({"choose": ["talk"]}, GAP))
    assert typed(solo, story, ann, ben) == [("Who are you?", 2, "yard"), ("sing", 1, "yard")]


def test_a_played_game_gives_up_the_lines_that_nobody_wrote_for(solo, write, tmp_path):
    story = write("scenes: {yard: {people: {cook: {topics: {soup: Leek.}, defaults: Eh?}}}}")
    with closing(Session.start(story, "kalland", hero="hild", seed=1, save=tmp_path / "ann")) as session:
        for line in ("ask the cook about the soup", "ask the cook about dragons"):
            session.answer([], line)
    assert typed(solo, story, tmp_path / "ann") == [("ask the cook about dragons", 1, "yard")]


def test_a_line_that_was_confirmed_first_is_counted(solo, story, save):
    assert typed(solo, story, save("ann", ({"say": "dig"},), ({"choose": ["yes"]}, GAP))) == [
        ("dig", 1, "yard")
    ]


def test_in_format_1_a_line_with_no_move_is_counted(solo, story, save):
    path = save("ann", ({"say": "I sigh"}, NONE))
    assert typed(solo, story, path) == []
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 1")
    assert typed(solo, story, path) == [("I sigh", 1, "yard")]


def test_what_players_typed_stays_text(solo, story, save):
    out = solo("probe", story, save("ann", ({"say": "\x1b[2Jboo\nNo gaps."}, GAP))).out
    assert "1 x  boo No gaps.  (yard, ask)" in out
    assert "\x1b" not in out


def test_a_save_of_another_adventure_or_no_save_is_refused(solo, story, save):
    for path, words in ((save("ann", adventure="mill"), "a game of `mill`"), (story, story.name)):
        ran = solo("probe", story, path)
        assert (ran.status, ran.out) == (1, "")
        assert words in ran.err
