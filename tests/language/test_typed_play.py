"""What players really type, and what it should come to in a scene with people, scenery and ways out."""

import pytest

import solo
from tests.tiny import offered, told

FORD = """\
title: The Ford
followers:
  wren: {pronoun: she, cost: the truth, loyalty: 2}
foes:
  reaver: {pronoun: he, toughness: tough}
scenes:
  lane:
    say: A lane.
    exits:
      ford: {label: Go east to the ford, also: [east]}
  ford:
    say: A heron stands in the shallows. A warden keeps the far bank, and a drover lies under his wagon.
    people:
      warden:
        pronoun: she
        also: [official]
        talk: '"No crossing today."'
        request: Ask the warden to lower the rope
        convinced: She lowers it.
        actions:
          sell:
            label: Hand the urn over to the warden
            examples: [I give the warden the urn]
            do: {ending: sold}
      drover: {pronoun: he, talk: '"Mind my leg."'}
    things:
      well: {look: Mossy., reveals: A coin.}
      slip: {look: A pawn ticket.}
      spring:
        actions:
          fill: {label: Fill a skin, examples: [I fill my waterskin], do: It is cold.}
    obstacles:
      wagon: {label: Get the wagon off the drover, overcome: It rolls.}
      current: {overcome: You are over.}
    items:
      urn:
        actions:
          tap: {label: Knock on the urn, examples: [I talk to the urn, I ask who is in the urn], do: It hums.}
    exits:
      lane: Go west to the lane
      bank: {label: Take the far path, also: [north], needs: current.overcome, shut: The river is too fast.}
      cellar: {label: Take the steps, also: [down]}
  bank: {say: A bank., exits: [ford]}
  cellar: {say: A cellar., exits: [ford]}
endings:
  sold: She takes it.
"""


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "ford.yaml"
    path.write_text(FORD, "utf-8")
    game = solo.start(path, hero="hild", seed=1)
    game.answer(say="e")
    return game


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("I put my sword through the warden", "melee:warden"),
        ("attack the official", "melee:warden"),
        ("I ask the warden for help", "persuade:warden"),
        ('"Lower the rope, please."', "persuade:warden"),
        ("give her the urn", "act:warden/sell"),
        ("ask her to open up", "persuade:warden"),
        ("lift the wagon", "danger:wagon:force"),
        ("help him", "danger:wagon"),
        ("free the drover", "danger:wagon"),
        ("listen to the urn", "insight:urn"),
        ("is the drover hiding something?", "insight:drover"),
        ("I try to tame a pigeon", "danger::charm"),
        ("n", "danger:current"),
        ("ask the innkeeper about the river", "talk:warden"),
    ],
)
def test_the_first_offer(game, words, action):
    game.answer(say=words)
    assert (game.prompt.kind, offered(game)[0]) == ("trigger", action)
    assert not [option.id for option in game.prompt.disabled if not option.id.startswith("go:")]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("talk to her", "No crossing today."),
        ("ask her about the urn", "No crossing today."),
        ('"What happened here?"', "No crossing today."),
        ("ask about the urn", "No crossing today."),
        ("talk to the drover", "Mind my leg."),
        ("ask Maud about the urn", "Maud isn't here."),
        ("x well", "Mossy."),
        ("take the slip", "A pawn ticket."),
        ("look at the heron", "A heron stands in the shallows."),
        ("look at the clouds", "Nothing there stands out."),
        ("fill my waterskin", "It is cold."),
        ("take all", "You have the urn."),
        ("d", "A cellar."),
        ("w", "A lane."),
        ("back to the lane", "A lane."),
        ("take the urn and go down", "You have the urn."),
    ],
)
def test_what_is_plain_needs_no_confirming(game, words, said):
    assert said in told(game.answer(say=words))
    assert game.prompt.kind == "declare"


@pytest.mark.parametrize(
    "words",
    ["I will never give her the urn", "I won't hand the urn over", "drop the urn", "show her the urn"],
)
def test_an_own_move_needs_more_than_its_nouns(game, words):
    game.answer(choose="take:urn")
    game.answer(say=words)
    assert game.prompt.kind == "declare" or not offered(game)[0].startswith("act:")


@pytest.mark.parametrize("words", ["leave", "go to the inn", "I sprint down the steps past the wagon"])
def test_the_hero_is_not_moved_on_a_guess_or_past_a_risk(game, words):
    assert not told(game.answer(say=words), "scene")
    assert game.prompt.kind == "trigger"


def test_back_is_where_the_hero_has_been(game):
    game.answer(say="go back")
    assert offered(game)[0] == "go:lane"


def test_to_examine_is_to_look_and_be_offered_the_search(game):
    assert "Mossy." in told(game.answer(say="examine the well"))
    assert offered(game)[0] == "insight:well"


@pytest.mark.parametrize(
    ("words", "command"),
    [("i", "/sheet"), ("Help!", "/help"), ("undo", "/undo"), ("save game", "/bookmark"), ("quit", "/quit")],
)
def test_words_for_the_program_name_its_command_and_take_no_time(game, words, command):
    game.answer(command="spawn reaver")
    for _ in range(5):
        events = game.answer(say=words)
        assert [event.type for event in events] == ["declare", "view"]
    assert command in told(events, "view")


def test_the_undo_that_the_tip_names_takes_back_the_last_act(game):
    game.answer(say="take the urn")
    game.answer(say="undo")
    game.answer(command="undo")
    assert "take:urn" in offered(game)


@pytest.mark.parametrize(
    ("words", "action"), [("back away", "back"), ("Wren, stay behind me", "defend:wren")]
)
def test_in_a_fight(game, words, action):
    game.answer(command="spawn reaver")
    game.answer(say=words)
    assert offered(game)[0] == action


def test_again_repeats_the_last_line(game):
    game.answer(say="x well")
    assert "Mossy." in told(game.answer(say="again"))
