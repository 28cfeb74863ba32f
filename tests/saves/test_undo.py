import pytest

from solo import SoloError

RING = "act:landing/ring"


def test_undo_and_redo_outlast_a_restart(ferry):
    ferry.start(RING, RING, RING)
    assert ferry.play("/undo") == "Taken back: Ring the bell."
    ferry.resume()
    ferry.play("/undo")
    assert ferry.state.facts["bells"] == 1
    ferry.resume()
    assert "The bell rings." in ferry.play("/redo")
    ferry.play("/redo")
    assert ferry.state.facts["bells"] == 3
    with pytest.raises(SoloError, match="nothing to redo"):
        ferry.play("/redo")


def test_a_count_goes_as_far_as_there_is(ferry):
    ferry.start(RING, RING, "/undo 99")
    assert ferry.state.facts["bells"] == 0
    with pytest.raises(SoloError, match="nothing to undo"):
        ferry.play("/undo")
    ferry.play("/redo 99")
    assert ferry.state.facts["bells"] == 2


@pytest.mark.parametrize("count", ["0", "-1", "two", "²", "9" * 5000])
def test_a_bad_count_is_refused(ferry, count):
    ferry.start(RING)
    with pytest.raises(SoloError, match="Give a number"):
        ferry.play(f"/undo {count}")


def test_a_new_answer_ends_redo_but_a_bookmark_still_reaches_the_old_line(ferry):
    ferry.start(RING, RING, "/bookmark Two  Bells", "/undo 2", "take:oar")
    with pytest.raises(SoloError, match="nothing to redo"):
        ferry.play("/redo")
    ferry.resume()
    assert "two bells: The Landing" in ferry.play("/bookmark")
    ferry.play("/back two bells")
    assert ferry.state.facts["bells"] == 2
    assert ferry.session.answers() == [{"choose": [RING]}] * 2
    ferry.play("/redo")
    assert ferry.session.answers() == [{"choose": ["take:oar"]}]


def test_back_suggests_a_name_and_takes_the_latest_by_default(ferry):
    ferry.start()
    with pytest.raises(SoloError, match="no bookmarks"):
        ferry.play("/back")
    ferry.play("/bookmark quiet", RING, "/bookmark heron", RING)
    with pytest.raises(SoloError, match="Did you mean `heron`"):
        ferry.play("/back herron")
    assert "Back at heron." in ferry.play("/back")


def test_an_ending_can_be_undone_or_its_scene_tried_again(ferry):
    ferry.start("go:far-bank", "/dice 6", "act:far-bank/sink")
    assert "Ending: Under" in ferry.resume()
    assert ferry.prompt is None
    ferry.play("/undo")
    assert ferry.state.dice == [6]
    assert "Where: The Far Bank." in ferry.play("/redo", "/retry")
    assert (ferry.prompt.kind, ferry.state.dice) == ("declare", [])
    with pytest.raises(SoloError, match="at the start of the scene"):
        ferry.play("/retry")


def test_retry_passes_over_an_arrival_that_was_fatal(ferry):
    ferry.edit("say: Reeds, and a path.", "enter: {ending: drowned}")
    ferry.start(RING, "go:far-bank", "/retry")
    assert (ferry.state.scene, ferry.state.facts["bells"]) == ("landing", 0)


def test_a_note_is_no_action(ferry):
    session = ferry.start("act:landing/pay")
    before = repr(ferry.state)
    for _ in range(5):
        assert ferry.play("/note He has\nwet boots.") == "Written in the journal."
    assert repr(ferry.state) == before
    assert session.answers() == [{"choose": ["act:landing/pay"]}]
    assert ferry.play("/undo") == "Taken back: your note."


def test_the_recap_says_where_what_happened_what_threatens_and_what_is_open(ferry):
    ferry.start("talk:ferryman")
    assert ferry.resume().splitlines() == [
        "The Ferry",
        "Where: The Landing. You are Hild, with Wren.",
        "Lately: A rope runs into the fog. (Talk with the ferryman) First word.",
        "Threats: The flood (0 of 5).",
        "Open: Get across the river.",
    ]
