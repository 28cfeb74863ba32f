"""Random games, in which a save, an undo or an edit may come at any prompt."""

import random
import shutil
from contextlib import closing

import pytest

from solo.loading import finding, library
from solo.session.session import Session
from solo.world import state

WORDS = ("I swing at the eel", "I search the post and then cross the river", "Wren, help me", "I hum a tune")
GAMES = [("kalland", 1), ("kalland", 2), ("luck", 3), ("luck", 4)]


@pytest.fixture(autouse=True)
def stories_read_once(monkeypatch):
    stories, load = {}, library.load_story

    def cached(adventure, rules):
        key = adventure.read_bytes(), rules
        if key not in stories:
            stories[key] = load(adventure, rules)
        return stories[key]

    monkeypatch.setattr(library, "load_story", cached)


def any_answer(session, chance):
    game = session.game
    prompt, luck = game.prompt, chance.random()
    if luck < 0.04:
        return {"command": f"dice {'auto' if game.state.real_dice else 'real'}"}
    if luck < 0.2 and game.world.before_gm:
        return {"command": "redraw"}
    if not prompt.min or (luck < 0.35 and prompt.kind == "declare"):
        return {"say": chance.choice(WORDS)}
    for wanted in ("go:far-bank", "act:far-bank/fight"):
        if luck > 0.6 and prompt.allows(wanted):
            return {"choose": [wanted]}
    while (chosen := prompt.sample(chance.random))[0].endswith(("drown", "sink")):
        pass
    return {"choose": chosen}


def seen(session):
    prompt = session.game.prompt
    return state.dump(session.game.state), prompt and prompt.to_json(), session.sheet


@pytest.mark.parametrize(("rules", "seed"), GAMES[1:3])
def test_resuming_at_every_prompt_goes_as_the_unbroken_game(ferry, rules, seed):
    chance, kinds = random.Random(seed), set()
    unbroken = Session.start(ferry.file, rules, seed=seed)
    ferry.start(rules=rules, hero="", seed=seed)
    while unbroken.game.prompt and unbroken.game.state.turn < 60:
        kinds.add(unbroken.game.prompt.kind)
        answer = any_answer(unbroken, chance)
        assert ferry.session.answer(**answer) == unbroken.answer(**answer)
        ferry.resume()
        assert seen(ferry.session) == seen(unbroken)
    assert len(kinds) >= 4


@pytest.mark.parametrize(
    ("rules", "seed"), [(rules, seed) for rules in ("kalland", "luck") for seed in range(2)]
)
def test_undo_restores_the_state_before_and_the_same_answer_goes_the_same_way(ferry, rules, seed):
    chance = random.Random(seed)
    session = Session.start(ferry.file, rules, seed=seed)
    history = [seen(session)]
    while session.game.prompt and len(history) < 80:
        answer = any_answer(session, chance)
        events = session.answer(**answer)
        history.append(seen(session))
        session.answer(command="undo")
        assert seen(session) == history[-2]
        assert session.answer(**answer) == events
    for earlier in history[-2::-1]:
        session.answer(command="undo")
        assert seen(session) == earlier
    for later in history[1:]:
        session.answer(command="redo")
        assert seen(session) == later

    replay = Session.start(ferry.file, rules, hero=session.hero, seed=session.seed)
    for answer in session.answers():
        replay.answer(**answer)
    assert seen(replay) == history[-1]


@pytest.mark.parametrize(("rules", "seed"), GAMES)
def test_an_edit_elsewhere_at_any_prompt_changes_nothing(ferry, rules, seed):
    chance, paths = random.Random(seed), (ferry.file, finding.find("ruleset", rules))
    stories = [library.load_story(*paths)]
    unbroken, edited = (Session.start(*paths, seed=seed) for _ in range(2))
    ferry.edit("endings:", "  attic: {say: Dust., things: {trunk: {reveals: Moths.}}}\nendings:")
    ferry.edit(
        "foes:\n  eel: {toughness: tough}\n", "", "scenes:", "foes: {eel: {toughness: tough}}\nscenes:"
    )
    stories.append(library.load_story(*paths))
    while unbroken.game.prompt and unbroken.game.state.turn < 60:
        answer = any_answer(unbroken, chance)
        assert edited.answer(**answer) == unbroken.answer(**answer)
        stories.reverse()
        edited.reload(stories[0])
        assert edited.game.events == []
        assert seen(edited) == seen(unbroken)


@pytest.mark.parametrize(("rules", "seed"), GAMES)
def test_a_game_plays_on_after_any_cut_at_any_prompt(ferry, rules, seed):
    chance, original = random.Random(seed), ferry.file.read_text()
    session = Session.start(ferry.file, rules, seed=seed)
    stories = [session.game.story]
    for changes in (
        ("eel", "pike"),
        ("wren", "lark"),
        ("far-bank", "marsh"),
        ("landing", "quay"),
        ("flood", "war"),
    ):
        ferry.file.write_text(original.replace(*changes))
        stories.append(library.load_story(ferry.file, session.rules))
    other = finding.find("ruleset", "luck" if rules == "kalland" else "kalland")
    stories.append(library.load_story(ferry.file, other))
    for _ in range(150):
        if session.game.prompt is None:
            session.answer(command="undo 5")
        session.answer(**any_answer(session, chance))
        if chance.random() < 0.2:
            session.reload(chance.choice(stories))
            game = session.game
            assert all(
                entity.definition in game.story.definitions
                for entity in game.state.entities.values()
                if entity.definition
            )
            assert seen(session)


def test_a_copy_taken_between_turns_is_the_whole_game(ferry, tmp_path):
    session = ferry.start("talk:ferryman", "act:landing/pay")
    shutil.copy(ferry.save, tmp_path / "copy.solo")
    with closing(Session.resume(tmp_path / "copy.solo")) as copy:
        assert seen(copy) == seen(session)
