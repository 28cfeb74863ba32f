"""Open play as a whole: every story holds together, whichever rows it is made from."""

import re
from collections import Counter
from functools import cache

import pytest

import solo
from solo.game import campaign
from solo.game.game import Game
from solo.loading import finding, library
from solo.rules import turns
from solo.tools.check.checking import check
from solo.tools.playtest import bots
from solo.world.world import SilentWorld
from tests.table import HEROES, Table, sit_down_to

PLACES = {"indoors", "outdoors", "underground"}


@cache
def story(rules):
    return library.load_story("open-play", rules)


@cache
def played(rules, seed, bot="careful"):
    game = Game.start(story(rules), seed, HEROES[rules])
    player = bots.make(bot, game, seed, Counter())
    events = latest = list(game.events)
    while game.prompt:
        chosen = player(game.prompt, latest)
        latest = game.answer(chosen, "" if chosen else "Nothing.")
        events = events + latest
    return game, events


def setting_out(seed=1):
    table = Table(solo.start("open-play", hero="hild", seed=seed))
    table.play_out(table.options[0])
    return table


def test_it_passes_its_check():
    paths = [finding.find("adventure", "open-play"), finding.find("oracle", "kalland-stock")]
    assert check(paths) == []


@pytest.mark.parametrize("rules", HEROES)
@pytest.mark.parametrize("seed", range(4))
def test_every_scene_names_the_quest_or_the_enemy(rules, seed):
    game, events = played(rules, seed, "reckless")
    names = [
        game.state.words[word].removeprefix("the ") for word in ("prize", "villain", "band", "lair", "home")
    ]
    names.append(names[1].split()[-1])
    scenes = re.split(r"\0", "\n".join("\0" if e.type == "scene" else e.text for e in events))[1:]
    assert len(scenes) >= 4
    assert all(any(name in scene for name in names) for scene in scenes)
    assert not any("{" in event.text or event.text == "On the Trail" for event in events)


def test_stories_differ():
    titles = [
        tuple(e.text for e in played("luck", seed, "reckless")[1] if e.type == "scene") for seed in range(4)
    ]
    assert len(set(titles)) == 4
    assert all(len(set(game[1:9])) == len(game[1:9]) for game in titles)


@pytest.mark.parametrize("rules", HEROES)
def test_a_careful_hero_wins_meets_someone_again_and_is_remembered(rules):
    games = (played(rules, seed) for seed in range(1, 5))
    game, events = next(one for one in games if one[0].story.endings[one[0].state.ending].victory)
    people = [
        entity for entity in game.state.entities.values() if entity.marks.get("grateful") and entity.note
    ]
    assert any(entity.marks.get("again") for entity in game.state.entities.values())
    ending = max(at for at, event in enumerate(events) if event.type == "ending")
    last_words = "\n".join(event.text for event in events[ending:] if event.text).lower()
    assert people and all(f"{entity.name}, {entity.note}".lower() in last_words for entity in people)


@pytest.mark.parametrize("table", ["stock-roads", "stock-wilds", "stock-ruins"])
def test_every_situation_has_a_place_a_host_and_something_to_do(table):
    game = Game.start(story("kalland"), 1, "hild", world=SilentWorld)
    while game.prompt.kind != "declare":
        game.answer([game.prompt.options[0].id])
    assert "undead" not in game.world.definition(game.world.here("threat")[0]).tags
    seen = set()
    for _ in game.story.tables[table].rows:
        game.state.facts.update(legs=0, way=1 + ["stock-roads", "stock-wilds", "stock-ruins"].index(table))
        game.state.going = "journey"
        turns.begin(game.world, free=True)
        game.resume()
        place = game.state.entities["journey"]
        (host,) = game.world.here("person")
        assert place.note and PLACES & place.marks.keys()
        assert host.note.startswith(("whom", "whose")) and game.world.person(host).convinced.ops
        assert game.world.here("obstacle") or game.world.here("foe") or game.world.here("thing")
        seen.add(host.definition)
    assert len(seen) == len(game.story.tables[table].rows)


def test_a_quest_of_your_own():
    table = Table(solo.start("open-play", hero="hild", seed=1))
    for words in ("My brother Aldous", "Pennywell", "The Glass Mountain"):
        table.say(words)
    table.play_out(table.options[0])
    assert (
        "to the Glass Mountain, and bring your brother Aldous back to Pennywell"
        in table.command("leads").text
    )


def test_walking_past_everyone_loses():
    table = setting_out()
    while table.prompt:
        table.play_out(next(option for option in table.options if option.startswith("go:")), "full")
    assert table.sheet["ending"]["id"] == "too-late"


def test_someone_passed_by_remembers_it():
    table = setting_out(5)
    table.play_out("go:journey")
    name = table.sheet["people"][0]["name"]
    table.command("set legs 6")
    story = table.command("goto journey").text
    assert f"It is {name}, who" in story
    assert table.sheet["scene"]["title"] == "Met Again"


def test_your_own_thread_gets_a_scene_and_can_be_settled_there():
    table = setting_out()
    table.command("add thread Who paid my debt?")
    table.command("set legs 5")
    assert "Who paid my debt?" in table.command("goto journey").text
    assert "Settled: Who paid my debt?" in table.play_out(table.labelled("Fish the pack"), "full").text


def test_an_endless_road_leaves_nothing_behind_but_people_and_threads(tmp_path):
    sit_down_to(
        tmp_path,
        """
        oracles: [kalland-stock]
        opening: [draw: stock-quests, draw: stock-threats]
        scenes:
          road:
            fresh: yes
            enter: [draw: stock-situations, revisit: people, dismiss: foes, thread: '{d100}']
            exits: {road: Go on}
        """,
    )
    game = Game.start(library.load_story(tmp_path / "tale.yaml"), 1, "hild", world=SilentWorld)
    sizes = []
    for _ in range(600):
        game.answer(["go:road"])
        sizes.append(sum(one.kind not in ("person", "thread") for one in game.state.entities.values()))
    assert max(sizes[300:]) <= max(sizes[:300]) + 2


def test_a_hero_who_brings_a_follower_is_offered_no_other():
    games = (played("luck", seed)[0] for seed in range(1, 5))
    old = next(game for game in games if campaign.survived(game) and game.world.here("follower"))
    new = Game.start(story("luck"), 9)
    campaign.carry_over(old, new)
    new.answer([new.prompt.options[0].id])
    assert new.prompt.kind == "declare"
    assert [one.name for one in new.world.here("follower")] == [
        one.name for one in old.world.here("follower")
    ]
