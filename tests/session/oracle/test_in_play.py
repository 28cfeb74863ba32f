import random

import pytest
from click.testing import CliRunner

import solo
from solo.cli import import_, journal
from solo.problems import SoloError
from solo.session import commands
from solo.session.session import Session
from tests.tiny import CHAPEL, offered, told

PACK = "tables: {pack: {deck: yes, rows: [ace, king, queen, knave, {say: death, themes: doom}]}}"


def results(game, words):
    return [
        event.data["result"] for event in game.answer(command=f"oracle {words}") if event.type == "oracle"
    ]


def test_asking_changes_nothing_in_the_story(chapel_game):
    sheet, options = chapel_game.sheet, offered(chapel_game)
    for words in ["Is it dark?", "weather", "2d6", "again", "choose weather 2"] * 4:
        assert [event.type for event in chapel_game.answer(command=f"oracle {words}")] == ["oracle"]
    assert (chapel_game.sheet | {"turn": 0}, offered(chapel_game)) == (sheet, options)


def test_seeds_and_undo_hold(chapel, chapel_game):
    first = results(chapel_game, "3 stranger")
    chapel_game.answer(command="undo")
    assert results(chapel_game, "3 stranger") == first
    assert results(solo.start(chapel, hero="hild", seed=1), "3 stranger") == first
    assert results(solo.start(chapel, hero="hild", seed=2), "3 stranger") != first


def test_a_deck_and_again_last_through_a_save(install, chapel, tmp_path):
    install(PACK)
    save = tmp_path / "game.solo"
    game = solo.start(chapel, hero="hild", seed=1, save=save)
    dealt = results(game, "pack") + results(game, "again")
    game.close()
    game = solo.resume(save)
    for _ in range(3):
        dealt += results(game, "again")
    game.close()
    assert len(set(dealt)) == 5


def test_the_journal_keeps_answers_and_not_listings(chapel, tmp_path):
    save = tmp_path / "game.solo"
    game = solo.start(chapel, hero="hild", seed=1, save=save)
    (answer,) = results(game, "likely Is the sexton lying?")
    game.answer(command="oracle list")
    game.close()
    written = CliRunner().invoke(journal.command, [str(save)]).stdout
    assert f"Is the sexton lying? {answer}" in written
    assert "bond-moments" not in written


def test_choosing_from_the_table_last_rolled_or_shown(install, chapel_game):
    install(PACK)
    results(chapel_game, "pack")
    assert "3: queen" in told(chapel_game.answer(command="oracle choose"))
    assert results(chapel_game, "choose 3") == ["queen"]
    assert results(chapel_game, "again") != ["queen"]
    chapel_game.answer(command="oracle choose weather")
    assert results(chapel_game, "choose 7")[0].startswith("High cloud")


def test_themes_left_out(install, chapel_game):
    install(PACK)
    chapel_game.answer(command="without doom")
    assert set(results(chapel_game, "20 pack")) == {"ace", "king", "queen", "knave"}


def test_tables_imported_or_edited_during_play_roll_at_once(chapel_game, install, tmp_path):
    with pytest.raises(SoloError, match="no table"):
        results(chapel_game, "moods")
    (tmp_path / "moods.txt").write_text("glum\nglummer\n", "utf-8")
    assert CliRunner().invoke(import_.command, [str(tmp_path / "moods.txt")]).exit_code == 0
    assert results(chapel_game, "moods")[0].startswith("glum")
    install("tables: {moods: [merry]}", "moods")
    assert results(chapel_game, "moods") == ["merry"]


def test_the_adventures_tables_roll_but_are_not_given_away(chapel):
    chapel.write_text(
        CHAPEL + "tables: {murderers: [{say: '{sexton} did it.', once: yes, harm: major}]}", "utf-8"
    )
    session = Session.start(chapel, hero="hild", seed=1)
    assert "murderers" not in told(session.answer(command="oracle"))
    completions = list(commands.known()["oracle"].complete(session))
    assert {"weather", "kalland/weather", "likely", "again"} <= set(completions)
    assert not any("murderers" in word for word in completions)
    for words in ("murderer", "choose murderers"):
        with pytest.raises(SoloError) as caught:
            session.answer(command=f"oracle {words}")
        assert "murderers" not in str(caught.value)
    sheet = session.sheet
    assert "sexton did it" in told(session.answer(command="oracle murderers")).lower()
    assert session.sheet["hero"] == sheet["hero"]
    assert session.game.story.tables["murderers"].rows[0].script.key not in session.game.state.used


def test_a_row_may_read_the_game(install, chapel_game):
    install(
        "tables: {now: [{say: blood, when: hero.hurt}, {say: '{follower} {if scene.fight: fights | waits}'}]}"
    )
    assert set(results(chapel_game, "10 now")) <= {"Wren waits", "Someone waits"}


def test_a_mistake_takes_no_turn_and_no_dice(chapel, chapel_game):
    for words in ("again", "21 names", "9999999d9999999", "nosuch", "choose 3"):
        with pytest.raises(SoloError):
            results(chapel_game, words)
    assert results(chapel_game, "10d100") == results(solo.start(chapel, hero="hild", seed=1), "10d100")


@pytest.mark.parametrize("rules", ["kalland", "luck"])
def test_asking_at_any_prompt_leaves_it_standing(rules):
    chance, game = random.Random(1), solo.start("salt-road", rules, seed=1)
    for _ in range(60):
        before = game.prompt and game.prompt.kind
        assert [e.type for e in game.answer(command=f"oracle {chance.choice(['Is it?', 'quest'])}")] == [
            "oracle"
        ]
        assert (game.prompt and game.prompt.kind) == before
        if game.prompt is None:
            break
        if options := offered(game):
            game.answer(choose=chance.sample(options, max(game.prompt.min, 1)))
        else:
            game.answer(say="Ash")


def test_taking_back_a_gm_move_puts_no_card_back(install, chapel_game):
    install(PACK)
    chapel_game.answer(command="dice 1 1")
    chapel_game.answer(choose=next(name for name in offered(chapel_game) if name.startswith("danger:")))
    while chapel_game.prompt.kind != "declare":
        chapel_game.answer(choose=offered(chapel_game)[0])
    dealt = results(chapel_game, "3 pack")
    chapel_game.answer(command="redraw")
    assert len(set(dealt + results(chapel_game, "2 pack"))) == 5
