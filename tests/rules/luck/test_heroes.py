import pytest

from solo.game.campaign import carry_over
from solo.game.game import Game
from solo.loading import library
from solo.session.sheet import sheet
from tests.table import write_adventure


def within_the_rules(table):
    assert 16 <= table["hp"] == table.hero["tracks"]["hp"]["max"] <= 20
    assert table["damage"] in (6, 8, 10)
    assert (table["level"], table["xp"], table.hero["stats"]) == (1, 0, {})
    assert table["supplies"] > 0
    assert (table["ammunition"] > 0) is any("ranged" in item["tags"] for item in table.hero["items"])


@pytest.mark.parametrize("hero", ["brannoc", "ysolt", "pell", "gudrun"])
def test_every_ready_made_hero_is_within_the_rules(play, hero):
    within_the_rules(play(hero=hero))


def test_a_new_hero_takes_a_kit_an_edge_and_a_name(play):
    table = play(hero="").choose("new").choose("hunter").choose("hedge-magic").reply("Tam")
    assert (table.hero["name"], table.hero["traits"], table.hero["armour"]) == ("Tam", ["hedge-magic"], 1)
    assert (table["hp"], table["damage"], table["ammunition"]) == (18, 8, 6)
    assert table.sheet["scene"]["id"] == "yard"


@pytest.mark.parametrize("kit", ["warden", "reaper", "hunter", "wanderer"])
def test_every_new_hero_is_within_the_rules(play, kit):
    for edge in play(hero="new").choose(kit).options:
        within_the_rules(play(hero="new").choose(kit).choose(edge).choose("keep"))


@pytest.mark.parametrize(
    ("trait", "here", "action"),
    [
        ("shield-wise", "foes: {ogre: {reveals: [A limp.]}}", "defend:"),
        ("silver-tongue", "people: {keeper: {reveals: [A limp.]}}", "persuade:keeper"),
        ("well-read", "things: {bell: {lore: [Old.], reveals: [A crack.]}}", "know:bell"),
        ("sure-footed", "obstacles: {wall: {reveals: [A crack.]}}", "danger:wall"),
    ],
)
def test_an_edge_gives_advantage_on_its_own_move(play, trait, here, action):
    table = play(here, change=f"    traits: [{trait}]")
    (study,) = (option for option in table.options if option.startswith("insight:"))
    assert (table.option(action).chance, table.option(study).chance) == (97, 83)


def test_herb_wise_recovers_more(play):
    assert play(opening="{lose: {hp: 10}}", change="    traits: [herb-wise]").do("heal:hero")["hp"] == 16


def test_a_hero_who_goes_on_to_another_adventure_is_mended_and_restocked(tmp_path):
    worn = "{lose: {hp: 9, supplies: 3, ammunition: 6}, gain: dents, debility: sick, ending: home}"
    story = library.load_story(write_adventure(tmp_path, more="endings: [home]", opening=worn), "luck")
    old = Game.start(story, 1, "pell")
    while old.prompt:
        old.answer(["nothing"])
    new = Game.start(library.load_story(write_adventure(tmp_path), "luck"), 1)
    carry_over(old, new)
    hero = sheet(new.world)["hero"]
    assert [hero["tracks"][name]["value"] for name in ("hp", "supplies", "ammunition", "dents")] == [
        18,
        4,
        4,
        0,
    ]
    assert hero["debilities"] == []
