import random
import re

import pytest

from solo.saves import packing
from tests.tiny import run

NAMES = ["../../up", "CON", "a/b\\c", "Sir [[X]] #1 | ^2 %%", "<b>Bold</b>?", "oda!", "ODA?", "é" * 79]


def vault_of(table, folder):
    result = run("journal", table.save, "--format", "vault", "--out", folder)
    return result, {path.stem: path.read_text("utf-8") for path in folder.rglob("*.md")}


def test_a_vault_has_a_linked_note_for_each_scene_and_entry(story, tmp_path):
    table = story("/add person Oda Marsh, she: a widow", "I ask Oda about the mill").type("It is in debt.")
    _, notes = vault_of(table.play("/scene At the ford"), tmp_path / "vault")
    assert {"Own Story", "01 The mill", "02 The ford", "Oda Marsh", "The ford", "It is in debt"} <= set(notes)
    assert "[[Oda Marsh]]" in notes["01 The mill"]
    assert "[[01 The mill]]" in notes["Oda Marsh"] and "[[It is in debt]]" in notes["Oda Marsh"]


def test_any_name_is_safe_as_a_file_and_every_link_leads_to_a_note(story, tmp_path):
    table = story(*(f"/add person {name}" for name in NAMES), *(f"/scene With {name}." for name in NAMES))
    folder = tmp_path / "deep" / "vault"
    _, notes = vault_of(table, folder)
    assert list((tmp_path / "deep").iterdir()) == [folder]
    assert len({path.name.casefold() for path in (folder / "People").iterdir()}) >= len(NAMES)
    assert not [
        name for name in notes if re.search(r'[\\/:*?"<>|#^\[\]%]|^\.', name) or name.upper() == "CON"
    ]
    text = "\n".join(notes.values())
    assert set(re.findall(r"(?<!\\)\[\[([^]|]+)", text)) <= set(notes)
    assert "<b>" not in text


def test_a_vault_overwrites_nothing(story, tmp_path):
    table, own = story(), tmp_path / "vault" / "Places" / "The mill.md"
    own.parent.mkdir(parents=True)
    own.write_text("Mine.")
    result, notes = vault_of(table, tmp_path / "vault")
    assert result.returncode == 1 and "already there" in result.stderr
    assert notes == {"The mill": "Mine."}


@pytest.mark.parametrize(("outcome", "told"), [("full", "takes the blow"), ("miss", "It goes badly")])
def test_without_rolls_an_attack_still_has_an_outcome(story, outcome, told):
    table = story("/add foe the wolf, tough", f"/force {outcome}", "I attack the wolf").type("yes").settle()
    text = run("journal", table.save, "--no-rolls").stdout
    assert told in text
    assert not re.search(r"Harm|XP|\d\]|A few scenes", text)


def test_without_rolls_the_oracles_words_give_way_to_their_meaning(story):
    table = story("Why was the sluice open?").type("To hide the noise.").play("Who opened it?").settle()
    text = run("journal", table.save, "--no-rolls").stdout.partition("## The mill")[2]
    assert "To hide the noise." in text and "·" not in text


def test_a_large_state_is_kept_as_its_changes():
    chance = random.Random(1)
    parts = [b'"e%d":{"note":"%s"}' % (at, chance.randbytes(40).hex().encode()) for at in range(1000)]
    base = b",".join(parts)
    for _ in range(20):
        at = chance.randrange(len(parts))
        parts[at : at + chance.randrange(3)] = [b'"new":{}'] * chance.randrange(3)
        packed = packing.pack(b",".join(parts), base)
        assert packing.unpack(packed, base) == b",".join(parts) and len(packed) < 500
