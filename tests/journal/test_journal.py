import html
import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from solo import Event, SoloError
from solo.cli.journal import command
from solo.journal import journal
from solo.journal.blocks import Block, Journal


def export(save, *options):
    result = CliRunner().invoke(command, [str(save), *options], catch_exceptions=False)
    return result.stdout_bytes.decode()


def test_the_example_in_the_docs_is_the_frozen_journal():
    here = Path(__file__).parent
    shown = re.search(r"```markdown\n(.*?)```", (here.parents[1] / "docs/saves.md").read_text("utf-8"), re.S)
    assert shown[1] in (here.parent / "saves/format1/toll.md").read_text("utf-8")


def test_it_tells_the_line_of_play_without_the_adventure(ferry):
    ferry.start("take:oar", "/undo", "/look", "act:landing/pay", '"With my last penny', "/note One.\n\nTwo.")
    ferry.play("act:landing/drown")
    ferry.file.unlink()
    assert export(ferry.save, "--no-rolls").split("\n\n")[2:] == [
        "You are Hild.",
        "Wren is with you.",
        "## The Landing",
        "A rope runs into the fog.",
        "***Pay the fare***",
        "He holds out his hand.",
        "With what?",
        "**With my last penny**",
        "Thunder rolls.",
        "One.",
        "Two.",
        "***Swim for it***",
        "## Under",
        "The water closes.",
        "*The end.*\n",
    ]


def test_rolls_are_set_apart_or_left_out_and_set_dice_are_marked(ferry):
    ferry.start("/dice 6 6", "insight:post")
    assert re.search(r"^> Gain Understanding.*\\\[6\\\] \\\[6\\\]", export(ferry.save), re.M)
    bare = export(ferry.save, "--no-rolls")
    assert "Gain Understanding" not in bare
    assert "> *By hand: The next dice are 6 6.*" in bare


def test_a_roll_keeps_its_name_when_a_helper_rolls_within_it(ferry):
    ferry.start("/dice 3 3 6 6", "insight:post")
    ferry.play(next(option.id for option in ferry.prompt.options if "wren" in option.id))
    rolls = [line for line in export(ferry.save).splitlines() if "→" in line]
    assert [line.split()[1] for line in rolls] == ["Wren:", "Gain"]


def test_the_players_words_stand_for_the_action_and_replace_an_unconfirmed_line(ferry):
    ferry.start("go:far-bank", "act:far-bank/fight", '"I stab the eel with my sword', '"I hack at the eel')
    label = ferry.prompt.options[0].label
    ferry.play(ferry.prompt.options[0].id)
    text = export(ferry.save)
    assert "**I hack at the eel**" in text
    assert "stab" not in text
    assert f"***{label}***" not in text


def test_a_redrawn_move_is_left_out_but_a_note_on_it_stays(ferry):
    ferry.start("/dice 1 1")
    ferry.session.answer(["insight:post"])
    while not ferry.session.game.world.before_gm:
        ferry.play(ferry.prompt.options[0].id)
    events = ferry.session.game.events
    drawn = next(e.text for e in events[[e.type for e in events].index("gm") :] if e.type == "say")
    assert drawn in ferry.play("/journal")
    told = ferry.play("/note Not that.", "/redraw", '"The rope parts.', "/journal").rpartition("The Ferry")[2]
    assert drawn not in told
    assert "Not that.\nThe rope parts." in told


def test_tips_are_left_out_and_the_oracle_is_kept(ferry):
    ferry.edit("say: A rope runs into the fog.", "say: [Fog., 'Tip: type what you do.']")
    session = ferry.start()
    session.game.events = [Event("oracle", "Yes.", {"question": "Is the rope sound?"})]
    session.timeline.keep(session.game, {"command": "ask Is the rope sound?"})
    text = export(ferry.save)
    assert "Tip" not in text
    assert "*The oracle: Is the rope sound? Yes.*" in text


def test_wrapped_lines_are_joined_and_verse_is_kept(ferry):
    wrapped = "The river was higher than I had ever seen it, and the rope was\nunder water."
    ferry.start(f"/note {wrapped}\n\nRow, row\nand row.")
    assert export(ferry.save).endswith("the rope was under water.\n\nRow, row  \nand row.\n")


PIECES = [
    *"\\`*_[]()<>#|~$^&%=:-+!. 1a",
    "<script>",
    "&amp;",
    "[[x]]",
    "http://a.example",
    "1. ",
    "%%",
    "---",
]


@pytest.mark.parametrize("kind", ["prose", "words", "deed", "scene", "rules"])
def test_any_text_stays_text(kind):
    chance, reader = random.Random(1), MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for _ in range(150):
        text = " ".join("".join(chance.choices(PIECES, k=6)).split()) or "a"
        story = Journal("T", "", "b", [Block(kind, [text])])
        drawn = reader.render(journal.render(story, "md")).partition("</p>")[2]
        page = journal.render(story, "html").partition("<main>")[2]
        for markup in (drawn, page):
            bare = re.sub(r"</?(p|h2|em|strong|blockquote|aside|main|html)\b[^>]*>", "", markup)
            assert "<" not in bare
            assert html.unescape(bare).strip() == text


def test_obsidians_own_marks_are_escaped(ferry):
    ferry.start("/note [[link]] #tag %%gone%% ==lit== $x$ ^block")
    assert r"\[\[link\]\] \#tag \%\%gone\%\% \=\=lit\=\= \$x\$ \^block" in export(ferry.save)


def test_the_page_fetches_nothing(ferry):
    ferry.start("/name <img src=x>", "/dice 6 6", "insight:post")
    page = export(ferry.save, "--format", "html")
    assert page.startswith("<!doctype html>")
    assert not re.search(r"<(script|img|link|iframe)|url\(|@import|https?:", page)


def test_a_file_is_written_in_the_format_of_its_name_and_never_replaced(ferry, tmp_path):
    ferry.start(f"/journal {tmp_path / 'my tale.html'} no-rolls")
    assert "<h2>The Landing</h2>" in (tmp_path / "my tale.html").read_text("utf-8")
    export(ferry.save, "--out", str(tmp_path / "tale.md"))
    assert (tmp_path / "tale.md").read_text("utf-8").startswith("# The Ferry\n")
    for name, message in (
        ("tale.md", "already there"),
        ("tale.doc", r"\.md or \.html"),
        ("no/t.md", "can't be"),
    ):
        with pytest.raises(SoloError, match=message):
            ferry.play(f"/journal {tmp_path / name}")
