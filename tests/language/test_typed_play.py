"""What players really type, and what it should come to in a scene with people, scenery and ways out."""

import pytest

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
def game(tale):
    return tale(FORD, "e").game


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("I put my sword through the warden", "melee:warden"),
        ("attack the official", "melee:warden"),
        ("I ask the warden for help", "persuade:warden"),
        ('"Lower the rope, please."', "persuade:warden"),
        ("give her the urn", "act:warden/sell"),
        ("lift the wagon", "danger:wagon:force"),
        ("help him", "danger:wagon"),
        ("free the drover", "danger:wagon"),
        ("n", "danger:current"),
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
        ("knock on the urn", "It hums."),
        ("x well", "Mossy."),
        ("look at the heron", "A heron stands in the shallows."),
        ("fill my waterskin", "It is cold."),
        ("take all", "You have the urn."),
        ("d", "A cellar."),
        ("w", "A lane."),
        ("talk to the drover", "Mind my leg."),
        ("back to the lane", "A lane."),
        ("go back", "A lane."),
        ("leave", "A lane."),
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


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("ask her about the heron", "The warden has nothing to tell you about the heron."),
        ('"What happened here?"', "The warden has nothing to tell you"),
        ("ask her to open up", "The warden shakes her head."),
        ("ask Maud about the heron", "Maud isn't here."),
        ("ask the innkeeper about the river", "The innkeeper isn't here."),
        ("I try to tame a pigeon", "no way to tame a pigeon"),
        ("take the slip", "You can't carry the slip off."),
        ("listen to the urn", "You listen to the urn"),
        ("look at the clouds", "nothing of the clouds"),
        ("go to the inn", "no way to the inn"),
    ],
)
def test_what_nobody_wrote_is_not_answered_with_something_else(game, words, said):
    reply = told(game.answer(say=words), "say")
    assert said in reply
    assert not [other for other in ("No crossing", "pawn ticket", "It hums") if other in reply]
    assert (game.prompt.kind, game.sheet["scene"]["id"]) == ("declare", "ford")


def test_the_hero_is_not_moved_past_a_risk_unasked(game):
    assert not told(game.answer(say="I sprint down the steps past the wagon"), "scene")
    assert game.prompt.kind == "trigger"


def test_to_examine_is_to_look_and_what_is_hidden_takes_a_search(game):
    assert told(game.answer(say="examine the well"), "say") == "Mossy."
    assert "insight:well" in offered(game)


@pytest.mark.parametrize(
    ("words", "action"), [("I shield Wren", "defend:wren"), ("stab him", "melee:reaver")]
)
def test_in_a_fight(game, words, action):
    game.answer(command="spawn reaver")
    game.answer(say=words)
    assert offered(game)[0].startswith(action)


def test_again_repeats_the_last_line(game):
    game.answer(say="x well")
    assert "Mossy." in told(game.answer(say="again"))
