"""A save of format 1, frozen. Every later version has to open it."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from solo.journal import journal
from solo.session.session import Session

SAMPLE = Path(__file__).parent / "format1"


@pytest.fixture
def session(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "copy")
    with closing(Session.resume(tmp_path / "copy" / "toll.solo")) as resumed:
        yield resumed


def test_it_opens_mid_choice_and_plays_to_the_end(session):
    assert [event.type for event in session.game.events] == ["recap"]
    assert session.game.prompt.text == "Whose name do you write?"
    assert "lamp" in [item["id"] for item in session.sheet["hero"]["items"]]
    session.answer(["own"])
    assert session.sheet["ending"]["id"] == "across"


def test_its_redo_bookmark_and_memory_are_whole(session):
    session.answer(command="redo")
    assert session.game.prompt is None
    session.answer(command="back the gate")
    assert '"I have said it once."' in [event.text for event in session.answer(["talk:keeper"])]
    session.answer(command="undo 99")
    assert session.sheet["turn"] == 0


def test_its_journal_is_as_it_was(session):
    file = session.timeline.file
    now = journal.render(journal.read(file, file.head()), "md")
    # The date in the byline depends on the time zone.
    assert now.partition("##")[2] == (SAMPLE / "toll.md").read_text("utf-8").partition("##")[2]
