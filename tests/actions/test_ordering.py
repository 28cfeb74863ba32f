from itertools import groupby

import pytest

import solo
from tests.terminal.crowd import write_crowd


@pytest.fixture
def game(tmp_path):
    return solo.start(write_crowd(tmp_path), hero="hild", seed=1)


def test_the_likeliest_few_come_first_and_then_each_group_together(game):
    options = game.prompt.to_json()["options"]
    assert ["likely" in option.get("tags", ()) for option in options[:6]] == [True] * 5 + [False]
    assert [option["id"] for option in options[:2]] == ["talk:cook", "go:lane"]
    groups = [name for name, _ in groupby(option["group"] for option in options[5:])]
    assert len(groups) == len(set(groups))
    assert (groups[0], groups[-1]) == ("The cook", "You")
    assert next(option["group"] for option in options if option["id"] == "go:home") == "Ways on"


def test_a_danger_comes_before_the_fight_and_the_fight_before_the_rest(tmp_path):
    path = tmp_path / "ledge.yaml"
    path.write_text("""
        scenes:
          ledge:
            foes: {dog: {tags: [mindless]}}
            items: {stick: A stick.}
            enter: {signal: {name: the loose rock, answers: [danger], lands: {harm: major}}}
        """)
    options = solo.start(path, hero="hild", seed=1).prompt.options
    assert [option.label for option in options[:2]] == ["Deal with the loose rock", "Attack the dog"]


def test_the_conversation_under_way_comes_first_with_its_follow_ups_ahead(tmp_path):
    path = tmp_path / "inn.yaml"
    path.write_text("""
        scenes:
          inn:
            items: {stick: A stick.}
            people: {maid: {topics: {rain: Wet., keys: Lost., cellar: {after: keys, say: Dark.}}}}
        """)
    game = solo.start(path, hero="hild", seed=1)
    game.answer(choose=["talk:maid"])
    game.answer(choose=["ask:maid:keys"])
    assert [option.id for option in game.prompt.options[:2]] == ["ask:maid:cellar", "ask:maid:rain"]
