import random
import re
from pathlib import Path

import pytest

import solo
from solo.problems import SoloError
from tests.game.open_play.table import action, do, sit, told

YARD = "scenes: {yard: {exits: {lane: Go}}, lane: {exits: {yard: Back}}}"


@pytest.fixture(params=["kalland", "luck"])
def game(request, tmp_path):
    return sit(tmp_path, YARD, request.param)


def command(game, words):
    return told(game.answer(command=words))


def test_a_person_can_be_looked_at_and_won_over(game):
    assert "Old Marl, a ferryman who owes you, is here." in command(
        game, "add person Old Marl, he: a ferryman who owes me"
    )
    assert "a ferryman" in do(game, action(game, "Look at Old Marl"))
    do(game, action(game, "Persuade Old Marl"), "full")
    assert "convinced" in game.sheet["people"][0]["tags"]


def test_a_person_is_found_by_typing_and_stays_where_they_were_put(game):
    command(game, "add person Old Marl")
    do(game, "go:lane")
    assert game.sheet["people"] == []
    do(game, "go:yard")
    game.answer(say="I persuade Marl to lend me his boat")
    assert game.prompt.options[0].label == "Persuade Old Marl"


def test_a_foe_takes_its_details_and_can_be_felled(game):
    command(game, "add foe cave troll, weak severe armour 1 large")
    troll = game.sheet["foes"][0]
    assert (troll["name"], troll["armour"], troll["tags"]) == ("the cave troll", 1, ["large"])
    assert (troll["toughness"], troll["harm"]) in [(2, 3), (3, "d8")]
    assert "falls" in "".join(
        do(game, f"melee:{troll['id']}", "full") for _ in range(3) if game.sheet["foes"]
    )


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("the Beast", "the Beast"),
        ("a wolf", "the wolf"),
        ("my rival she", "your rival"),
        ("Guard 2", "Guard 2"),
    ],
)
def test_names_read_in_a_sentence(game, words, name):
    command(game, f"add foe {words}")
    assert game.sheet["foes"][0]["name"] == name


def test_a_threat_shows_advances_at_a_rest_and_meets_its_doom_once(game):
    command(game, "add threat the Red Hand, 4: to burn the granary")
    assert "to burn the granary" in command(game, "threats")
    assert "Red Hand" in command(game, "leads")
    do(game, "rest")
    assert game.sheet["threats"][0]["clock"] == 1
    assert command(game, "advance red hand 3").count("It is too late") == 1
    assert game.sheet["threats"] == []


def test_a_threat_can_be_worked_against_once_a_scene(game):
    command(game, "add threat the Red Hand")
    command(game, "advance red 2")
    do(game, action(game, "Work against"), "full")
    assert game.sheet["threats"][0]["clock"] == 0
    assert not any("Work against" in option.label for option in game.prompt.options)
    do(game, "go:lane")
    assert "That is the end of the Red Hand." in do(game, action(game, "Work against"), "full")


def test_a_clock_is_moved_by_work_and_by_hand(game):
    command(game, "add clock raft 3")
    command(game, "advance raft 2")
    command(game, "advance raft -1")
    command(game, "advance raft")
    assert "the raft is done" in do(game, action(game, "Work on the raft"), "full")
    assert game.sheet["schemes"] == []


def test_a_thread_is_settled_by_study(game):
    command(game, "add thread Who paid the assassin?")
    game.answer(say="I investigate who paid the assassin")
    study = game.prompt.options[0].id
    story = do(game, study, "full")
    story += "" if "Settled" in story else do(game, study, "full")
    assert "Settled: Who paid the assassin?" in story


@pytest.mark.parametrize(
    "thing", ["person Marl", "foe Marl", "threat Marl", "clock Marl", "thread Find Marl"]
)
def test_whatever_is_added_can_be_closed_and_undone(game, thing):
    def shown():
        return "Marl" in command(game, "look") + command(game, "leads")

    command(game, f"add {thing}")
    command(game, "close marl")
    assert not shown()
    command(game, "undo")
    assert shown()


@pytest.mark.parametrize(
    ("words", "mention"),
    [
        ("thread Who paid?", '"Who paid?"'),
        ("clock raft", "The raft: set back"),
        ("threat Red Hand", "Red Hand: on"),
    ],
)
def test_the_gm_uses_what_was_added(tmp_path, words, mention):
    yard = "scenes: {yard: {actions: {toil: {label: Toil, repeat: yes, do: [recover: critical, gm: cost]}}}}"
    game = sit(tmp_path, yard, "luck")
    command(game, f"add {words}")
    if "clock" in words:
        command(game, "advance raft 2")
    for _ in range(150):
        if mention in do(game, "act:yard/toil"):
            return
    pytest.fail(f"No GM move used the {words}.")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("add", "You can add a person"),
        ("add persn Marl", "person"),
        ("add foe", "Give it a name"),
        ("add person , he: nobody", "Give it a name"),
        ("add person " + "x" * 200, "Keep the name"),
        ("add foe troll armour 9", "Armour runs"),
        ("add clock raft 99", "from 2 to 12"),
        ("add clock boat", "here already"),
        ("advance moon", "Nothing of yours is called `moon`"),
        ("advance boat 0", "1 to 12"),
        ("advance boat -1", "at 0 already"),
        ("close moon", "`the boat`"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(game, words, message):
    command(game, "add clock boat")
    before = game.sheet
    with pytest.raises(SoloError, match=message):
        command(game, words)
    assert game.sheet == before


def test_any_words_are_taken_or_refused(game):
    chance = random.Random(1)
    words = [
        "the",
        "a",
        "my",
        ",",
        ":",
        "3",
        "-1",
        "²",
        "٣",
        "armour",
        "he",
        "steps",
        "{hero}",
        "Marl",
        "(",
        "tough",
    ]
    verbs = ["add person", "add foe", "add threat", "add clock", "add thread", "advance", "close"]
    taken = 0
    for _ in range(250):
        try:
            command(game, " ".join([chance.choice(verbs), *chance.choices(words, k=chance.randrange(4))]))
            taken += 1
        except SoloError as error:
            assert type(error).__name__ == "WrongAnswer"
    assert taken > 40


def test_the_commands_in_the_manual():
    manual = (Path(__file__).parents[3] / "docs" / "open-play.md").read_text(encoding="utf-8")
    game = solo.start("salt-road", hero="hild", seed=1)
    lines = re.findall(r"^\| `/(.*?)` \|", manual, re.MULTILINE)
    assert len(lines) == 7
    assert all(command(game, line) for line in lines)
    assert [(clock["name"], clock["clock"]) for clock in game.sheet["schemes"]] == [("the raft", 2)]
