import shutil

import pytest

from solo import SoloError
from solo.loading import finding, library
from solo.session.session import Session
from solo.world.state import PARTY, Entity, Guest

TALK, RING, PAY = "talk:ferryman", "act:landing/ring", "act:landing/pay"
ROWS = "[First word., Second word., Third word.]"


@pytest.mark.parametrize(
    ("rows", "unheard"),
    [
        ("[New word., First word., Second word., Third word.]", ["New word.", "Second word.", "Third word."]),
        ("[Third word., Second word., First word.]", ["Third word.", "Second word."]),
        ("[First words., Second word., Third word.]", ["Second word.", "Third word."]),
        ("[First words., Second words., Third words.]", ["Second words.", "Third words."]),
        (
            "[First words., Second word., Third word., New word.]",
            ["Second word.", "Third word.", "New word."],
        ),
        ("[Second word., Third word.]", ["Second word.", "Third word."]),
        ("[Second word., {say: First word., add: bells}]", ["Second word."]),
    ],
)
def test_a_row_that_was_heard_stays_heard(ferry, rows, unheard):
    ferry.start(TALK)
    ferry.edit(ROWS, rows)
    ferry.resume()
    told = []
    while any(option.id == TALK for option in ferry.prompt.options):
        told += [line for line in ferry.play(TALK).splitlines() if " word" in line][:1]
    assert told == unheard


def test_once_steps_and_events_do_not_happen_again(ferry):
    ferry.start(RING, PAY, "coin")
    ferry.edit(
        *(
            "- {once: yes, say: A heron lifts.}",
            "- {once: yes, say: New.}\n          - {once: yes, say: A heron lifts.}",
        ),
        *("do: Thunder rolls.", "do: [Thunder cracks., {add: bells}]"),
    )
    ferry.resume()
    told = ferry.play(RING)
    assert "New." in told
    assert "heron" not in told
    assert "Thunder" not in told


def test_an_open_choice_takes_up_new_reordered_and_reworded_options(ferry):
    ferry.start(PAY)
    ferry.edit(
        *("- He holds out his hand.", "- He coughs.\n          - He waits."),
        *("coin: {label: A coin,", "boot: {label: A boot}\n                coin: {label: A penny,"),
    )
    assert "stepped back" not in ferry.resume()
    assert [option.label for option in ferry.prompt.options] == ["A boot", "A penny", "A song"]
    ferry.play("coin")
    assert "paid" in ferry.state.facts


def test_it_steps_back_from_what_is_gone_and_redo_returns_once_it_is_put_back(ferry):
    ferry.start(RING, PAY)
    ferry.edit("      pay:", "      haggle:")
    assert "stepped back 1 turn, to the last safe point" in ferry.resume()
    assert (ferry.prompt.kind, ferry.state.facts["bells"]) == ("declare", 1)
    assert "stepped back" not in ferry.resume()
    with pytest.raises(SoloError, match="can't go there"):
        ferry.play("/redo")
    ferry.edit("      haggle:", "      pay:")
    ferry.resume()
    ferry.play("/redo", "coin")
    assert "paid" in ferry.state.facts


def test_it_steps_back_out_of_a_scene_that_is_gone(ferry):
    ferry.start(RING, "go:far-bank", "/dice 6")
    ferry.edit("far-bank", "marsh")
    assert "no longer have the scene `far-bank`. The game has stepped back 2 turns" in ferry.resume()
    assert "The Far Bank" in ferry.play("go:marsh")


def test_undo_and_redo_pass_over_turns_that_no_longer_fit(ferry):
    ferry.start(RING, "go:far-bank", "go:landing")
    ferry.edit("far-bank", "marsh")
    ferry.resume()
    assert "Taken back: 2 answers" in ferry.play("/undo")
    ferry.play("/redo")
    assert ferry.state.turn == 3


def test_with_no_safe_point_the_hero_starts_again(ferry):
    ferry.start(RING)
    ferry.edit("landing", "quay")
    told = ferry.resume()
    assert "stepped back to its very start" in told
    assert "A rope runs into the fog." in told
    assert "You are Hild, with Wren." in told
    ferry.play("act:quay/ring")
    assert "stepped back" not in ferry.resume()


def test_renamed_ids_keep_everything(ferry):
    ferry.start(TALK, "take:oar", RING, PAY)
    renames = {
        "landing": "quay",
        "ferryman": "boatman",
        "oar": "pole",
        "bells": "peals",
        "wren": "lark",
        "pay": "fare",
    }
    for old, new in renames.items():
        ferry.edit(f" {old}:" if old != "bells" else old, f" {new}:" if old != "bells" else new)
    ferry.edit("title: The Ferry", f"title: The Ferry\nrenamed: {renames}")
    assert "stepped back" not in ferry.resume()
    ferry.play("coin")
    assert ferry.state.facts == {"peals": 1, "paid": 1}
    assert "pole" in ferry.state.hero.pack
    assert [follower["id"] for follower in ferry.session.sheet["followers"]] == ["lark"]
    assert "Second word." in ferry.play("talk:boatman")
    assert "heron" not in ferry.play("act:quay/ring")
    ferry.play("/undo 99")
    assert ferry.state.scene == "quay"


def test_renames_chain_and_a_loop_of_them_ends(ferry):
    ferry.start("go:far-bank")
    ferry.edit("far-bank", "fen", "title: The Ferry", "renamed: {far-bank: marsh, marsh: fen, a: b, b: a}")
    assert "stepped back" not in ferry.resume()
    assert ferry.state.scene == "fen"


def test_renaming_a_fact_leaves_a_scene_of_the_same_id_alone(ferry):
    ferry.start(PAY, "coin")
    ferry.edit("paid", "square", "title: The Ferry", "renamed: {paid: square, landing: square}")
    ferry.resume()
    assert (ferry.state.scene, ferry.state.facts["square"]) == ("landing", 1)


def test_new_things_appear_lost_ones_go_and_names_change(ferry):
    ferry.start("take:oar")
    ferry.edit(
        *("oar: {name: the oar}", "net: {name: the net}"),
        *("name: the ferryman", "name: old Tam"),
        *("threats:", "threats:\n  wolves: {clock: [Howls., Teeth.]}"),
        *("{bells: 0}", "{bells: 0, candles: 3}"),
    )
    ferry.resume()
    sheet = ferry.session.sheet
    assert ferry.prompt.allows("take:net")
    assert "oar" not in ferry.state.hero.pack
    assert [person["name"] for person in sheet["people"]] == ["old Tam"]
    assert {threat["id"] for threat in sheet["threats"]} == {"flood", "wolves"}
    assert ferry.state.facts["candles"] == 3


def test_a_shortened_clock_still_has_its_doom(ferry):
    ferry.edit("add: bells", "advance: flood")
    ferry.start(RING, RING, RING)
    ferry.edit("Rain., More rain., Brown water., ", "")
    ferry.resume()
    assert "The flood." in ferry.play(RING)


def test_a_follower_from_an_earlier_adventure_outlasts_an_edit(ferry):
    ferry.start()
    ferry.state.guests["tam"] = Guest("beer", "", "tough", "minor", 0, (), {}, {})
    ferry.state.entities["tam"] = Entity("tam", "tam", "follower", "Tam", "he", PARTY)
    ferry.play("/dice 6")
    ferry.edit("First word.", "A word.")
    assert "with Wren and Tam" in ferry.resume()


def test_someone_moved_to_another_scene_remembers_what_they_said(ferry):
    ferry.start(TALK)
    people = f"    people:\n      ferryman:\n        name: the ferryman\n        talk: {ROWS}\n"
    ferry.edit(people, "", "    say: Reeds, and a path.\n", f"    say: Reeds, and a path.\n{people}")
    ferry.resume()
    assert ferry.session.sheet["people"] == []
    assert "Second word." in ferry.play("go:far-bank", TALK)


def test_an_edited_ruleset_adds_and_drops_from_the_sheet(ferry, tmp_path):
    rules = tmp_path / "house.yaml"
    rules.write_text(
        "extends: kalland\ntracks: {grit: {start: 2}, rot: {boxes: [a, b, c, d], show: sheet}}\n"
        "traits: {lucky: {rules: Lucky.}}\ndebilities: {damp: {}}"
    )
    ferry.start(rules=rules)
    ferry.state.hero.traits.append("lucky")
    ferry.state.hero.debilities["damp"] = False
    ferry.state.hero.tracks["rot"] = 0b10
    ferry.play(RING)
    rules.write_text("extends: kalland\ntracks: {hope: {start: 3}, rot: {boxes: [new, a, b, c, d]}}")
    ferry.resume()
    hero = ferry.session.sheet["hero"]
    assert hero["tracks"]["hope"]["value"] == 3
    assert [box for box, marked in hero["tracks"]["rot"]["boxes"].items() if marked] == ["b"]
    assert "grit" not in ferry.state.hero.tracks
    assert "lucky" not in hero["traits"]
    assert hero["debilities"] == []


def test_reload_keeps_the_place_or_says_why_not(ferry):
    session = ferry.start(PAY)
    ferry.edit("With what?", "How?")
    session.reload(library.load_story(ferry.file))
    assert (ferry.prompt.text, session.game.events) == ("How?", [])
    ferry.edit("      pay:", "      haggle:")
    session.reload(library.load_story(ferry.file))
    assert [event.data for event in session.game.events] == [{"stepped_back": True}]


def test_a_missing_adventure_can_be_pointed_at_once(ferry, tmp_path):
    ferry.start(RING)
    moved = ferry.file.rename(tmp_path / "elsewhere.yaml")
    with pytest.raises(
        SoloError, match=r"no longer at .*ferry.yaml.\nPoint at it with: solo play PATH --save"
    ):
        ferry.resume()
    ferry.resume(adventure=moved)
    assert "The Landing" in ferry.resume()


def test_another_adventure_is_refused(ferry):
    ferry.start(RING).close()
    before = ferry.save.read_bytes()
    with pytest.raises(SoloError, match=r"is a game of The Ferry, and .* is another adventure"):
        ferry.resume(adventure=finding.ARENA)
    assert ferry.save.read_bytes() == before


def test_a_save_of_an_installed_adventure_opens_on_another_machine(ferry, tmp_path, monkeypatch, solo_home):
    (solo_home / "adventures").mkdir(parents=True)
    ferry.file.rename(solo_home / "adventures" / "ferry.yaml")
    Session.start("ferry", hero="hild", save=ferry.save).close()
    assert str(solo_home).encode() not in ferry.save.read_bytes()
    monkeypatch.setenv("SOLO_HOME", str(shutil.move(solo_home, tmp_path / "abroad")))
    ferry.session = Session.resume(ferry.save)
    assert ferry.session.adventure == tmp_path / "abroad" / "adventures" / "ferry.yaml"


def test_a_choice_stays_open_when_its_script_is_reworded_and_gains_a_nested_step(ferry):
    ferry.start(PAY)
    ferry.edit("He holds out his hand.", "He waits.")
    ferry.edit("      drown:", "          - {when: paid, do: [He nods., add: bells]}\n      drown:")
    assert "stepped back" not in ferry.resume()
    assert "He nods." in ferry.play("coin")
