"""From a typed line to a move, and to what the author wrote."""

import pytest

from tests.tiny import offered, told


def test_a_search_finds_the_thing_and_what_the_author_wrote_of_it(chapel_game):
    chapel_game.answer(command="dice 6 6")
    chapel_game.answer(say="I search the altar")
    assert offered(chapel_game) == ["insight:altar", "other", "none"]
    assert chapel_game.prompt.options[0].chance == 58
    assert "There is a slot behind it." in told(chapel_game.answer(choose="insight:altar"))


def test_a_search_with_nothing_to_find_says_so_and_is_no_roll(chapel_game):
    events = chapel_game.answer(say="I search the rafters")
    assert "no sign of the rafters" in told(events, "say")
    assert chapel_game.prompt.kind == "declare"
    assert not told(events, "roll")


def test_another_move_or_none_can_always_be_chosen(chapel_game):
    chapel_game.answer(say="I search the altar")
    chapel_game.answer(choose="other")
    assert {"know:altar", "danger:altar:wits", "insight:altar:will", "none"} <= set(offered(chapel_game))
    assert not told(chapel_game.answer(choose="none"), "roll")
    assert chapel_game.prompt.kind == "declare"


def test_new_words_replace_ones_not_yet_confirmed(chapel_game):
    chapel_game.answer(say="I search the altar")
    chapel_game.answer(say="I force the bars")
    assert offered(chapel_game)[0] == "danger:grating:force"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("go to the mill", "A mill."),
        ("look at the altar", "Grey stone."),
        ("take the candle", "You have the candle."),
        ("talk to the sexton", "Shut the door."),
    ],
)
def test_a_plain_act_needs_no_confirming(chapel_game, words, expected):
    assert expected in told(chapel_game.answer(say=words))
    assert chapel_game.prompt.kind == "declare"


def test_an_order_is_the_followers_own_move(chapel_game):
    chapel_game.answer(say="Wren, lift the grating")
    assert offered(chapel_game)[0].startswith("order:wren:danger:grating")
    assert "nimble" in chapel_game.prompt.options[0].detail


def test_the_second_act_of_a_line_is_offered_after_the_first(chapel_game):
    assert "You have the candle." in told(
        chapel_game.answer(say="I take the candle and then search the altar")
    )
    assert offered(chapel_game)[0] == "insight:altar"


def test_attacking_a_far_foe_offers_closing_in_and_then_the_attack(chapel_game):
    chapel_game.answer(command="spawn troll far")
    chapel_game.answer(say="I stab the troll")
    assert offered(chapel_game)[0].startswith("close:")
    chapel_game.answer(choose=offered(chapel_game)[0])
    assert offered(chapel_game)[0].startswith("melee:")


@pytest.mark.parametrize(
    "words", ["xyzzy", "?", "Ich greife den Troll an", "私は祭壇を調べる", "word " * 3000, "{roll x} {hero}"]
)
def test_nothing_typed_is_rejected(chapel_game, words):
    assert told(chapel_game.answer(say=words), "declare") == words.strip()
    assert chapel_game.prompt.options


def test_asking_who_someone_unknown_is_invents_nothing(chapel_game):
    assert "Shut the door." not in told(chapel_game.answer(say="Who is the miller?"))
    assert "the miller" in told(chapel_game.events, "say")
    assert chapel_game.prompt.kind == "declare"
