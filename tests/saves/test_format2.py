"""Saves of format 2, frozen in the middle of typed play. Every later version has to open them."""

import json
import shutil
import tarfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

import solo
from solo.saves.header import FORMAT
from tests.saves.fields import saved_fields
from tests.table import Table

HERE = Path(__file__).parent
with tarfile.open(HERE / "format2" / "saves.tar.xz") as archive:
    FILES = {Path(entry.name).stem: archive.extractfile(entry).read() for entry in archive}


@pytest.fixture
def thaw(tmp_path):
    def resume(name, adventure="inn.yaml"):
        shutil.copy(HERE / "format2" / adventure, tmp_path)
        (tmp_path / "game.solo").write_bytes(FILES[name])
        table = Table(games.enter_context(closing(solo.resume(tmp_path / "game.solo"))))
        assert not any(event.data.get("stepped_back") for event in table.events)
        return table

    with ExitStack() as games:
        yield resume


def test_the_state_has_the_fields_that_were_frozen_for_its_format():
    frozen = HERE / f"format{FORMAT}" / "fields.json"
    assert frozen.exists(), f"Freeze samples of format {FORMAT}, as format2/freeze.py does."
    assert saved_fields() == json.loads(frozen.read_text("utf-8")), (
        "What a save holds has changed. It needs a new format: see docs/saves.md."
    )


def test_an_open_question_takes_its_answer(thaw):
    table = thaw("which")
    assert table.prompt.text == "Which tin?"
    table.say("the blue one")
    assert "blue-tin" in table.items and "red-tin" not in table.items


def test_the_second_act_of_a_line_follows_the_first(thaw):
    table = thaw("second-act")
    assert table.prompt.text == "To whom?" and "red-tin" not in table.items
    assert "Everybody drinks." in table.do("house").said and "red-tin" in table.items


def test_a_journey_still_knows_where_it_was_going(thaw):
    table = thaw("journey")
    assert (table.scene, table.prompt.text) == ("yard", "A goose bars the way.")
    assert "The Taproom" in table.do("shoo").text and "take the red tin" in table.text


def test_the_oracle_waits_for_its_meaning_and_keeps_it(thaw):
    table = thaw("interpret")
    assert table.prompt.kind == "interpret"
    table.say("At the dance.")
    assert "At the dance." in table.say("ask Tam where he was last night").text


def test_a_conversation_goes_on(thaw):
    table = thaw("conversation")
    assert table.say("why?").said == ['"My husband dug too deep."']
    assert table.say("ask her about the cellar").said == ['"As I said."']


def test_an_opened_box_is_open_and_is_still_it(thaw):
    table = thaw("box")
    assert "spoon" in table.say("take the spoon").items
    table.command("undo").say("close it")
    assert "spoon" not in table.say("take the spoon").items


def test_a_guest_speaks_without_their_own_adventure(thaw):
    assert thaw("guest", "moor.yaml").say("ask Tam about his pipes").said == ['"Still my father\'s."']


def test_a_campaign_keeps_its_world(thaw):
    table = thaw("campaign")
    assert len(table.sheet["world"]) == 65
    assert "At her sister's." in table.say("Oda, where were you last night?").text


@pytest.mark.parametrize("name", [name for name in FILES if name != "guest"])
def test_it_undoes_to_its_start_and_redoes(thaw, name):
    table = thaw(name)
    was = table.sheet
    assert table.command("undo 99").sheet["turn"] == 0
    assert table.command("redo 99").sheet == was
