import pytest

KEEPER = """
people:
  keeper:
    lever: She wants your sword.
    meet: {label: Hand it over, when: kit-sword.carried, do: {lose: kit-sword}}
    convinced: She unbars the door.
    offers: [She adds a candle., She adds a map.]
"""


def test_with_no_reason_to_resist_they_just_do_it(play):
    table = play(KEEPER + "    willing: yes").do("persuade:keeper")
    assert (table.bands, "unbars" in table.text) == ([], True)


def test_against_their_nature_it_cannot_be_done(play):
    table = play(KEEPER + "    never: Not while I live.").do("persuade:keeper")
    assert (table.bands, table["xp"], "unbars" in table.text) == ([], 0, False)
    assert "Not while I live." in table.text


def test_a_plain_success_reveals_what_would_convince_them(play):
    table = play(KEEPER).stand_on("persuade:keeper", "3")
    assert ("wants your sword" in table.text, "unbars" in table.text, table.gm_moves) == (True, False, [])


def test_meeting_it_convinces_them_with_no_roll(play):
    table = play(KEEPER).stand_on("persuade:keeper", "3").do("meet:keeper")
    assert (table.bands, "unbars" in table.text, table.told("item", "item")) == ([], True, ["kit-sword"])


def test_it_cannot_be_met_without_what_it_takes(play):
    assert (
        "meet:keeper" in play(KEEPER, opening="{lose: kit-sword}").stand_on("persuade:keeper", "3").disabled
    )


def test_the_gm_finds_a_lever_where_the_author_wrote_none(play):
    table = play("people: {keeper: {convinced: She nods.}}").stand_on("persuade:keeper", "3")
    assert table.option("meet:keeper").label == "Sing"
    assert "She nods." in table.do("meet:keeper").text


@pytest.mark.parametrize(("pick", "agrees"), [("agree", True), ("more", False)])
def test_one_six_wins_agreement_or_something_more(play, pick, agrees):
    text = play(KEEPER).stand_on("persuade:keeper", "6", pick).text
    assert ("unbars" in text, "candle" in text, "wants your sword" in text) == (
        agrees,
        not agrees,
        not agrees,
    )


def test_something_more_can_be_taken_again(play):
    text = play(KEEPER).push_to("persuade:keeper", *"666").choose("agree", "more", "more:2").text
    assert all(word in text for word in ("unbars", "candle", "map"))


def test_a_bust_is_a_hard_move_and_leaves_a_way_on(play):
    table = play(KEEPER).do("persuade:keeper", dice="1")
    assert (table.gm_moves, table["xp"], "persuade:keeper" in table.options) == (["hard"], 1, False)
    assert "unbars" in table.do("price:persuade:keeper").text


def test_a_foe_who_agrees_yields(play):
    assert play("foes: {thug: {}}").stand_on("persuade:thug", "6", "agree").told("foe", "fate") == ["yielded"]
