"""Prices, the purse, and the turns that take time."""

import pytest

STALL = """
counters: {coins: 3}
shown: {coins: Pennies}
money: coins
scenes:
  stall:
    say: A pie stall.
    people:
      pieman: {pronoun: he, topics: {weather: {about: [the weather, rain], say: '"Wet."'}}}
    items:
      pie: {price: 2, tags: [edible], look: Mutton.}
      goose: {price: 9}
    things:
      bed: {price: 1, verbs: {buy: {say: He hands you a blanket., remember: lodged}}}
    events:
      gulls: {every: 2, do: A gull lands.}
      closing: {when: scene.turns >= 3, do: The shutter comes down.}
    exits: [lane]
  lane: {say: A lane., exits: [stall]}
facts: {lodged: You have a bed.}
"""


def purse(t):
    return {counter["name"]: counter["value"] for counter in t.sheet["counters"]}["Pennies"]


@pytest.mark.parametrize("line", ["buy a pie", "pay for the pie", "I buy the pie from the pieman"])
def test_buying_shows_the_price_and_then_takes_it(tale, line):
    t = tale(STALL, line)
    assert "2 pennies" in t.option(t.offer).detail
    assert purse(t) == 3
    assert "pie" in t.type("yes").items
    assert purse(t) == 1


def test_thinking_better_of_it_costs_nothing(tale):
    t = tale(STALL, "buy the pie", "no")
    assert "pie" not in t.items and purse(t) == 3


def test_what_is_too_dear_is_refused(tale):
    t = tale(STALL, "buy the goose")
    assert "You can't afford the goose." in t.answer
    assert purse(t) == 3


@pytest.mark.parametrize("line", ["take the pie", "take all", "eat the pie"])
def test_what_is_for_sale_is_not_had_for_nothing(tale, line):
    t = tale(STALL, line)
    assert "pie" not in t.items and purse(t) == 3
    assert "Mutton." in t.type("look at the pie").answer


def test_buying_a_thing_runs_its_reply(tale):
    t = tale(STALL, "rent the bed", "yes")
    assert (t.facts, purse(t)) == (["lodged"], 2)


def test_the_purse_can_be_asked_after(tale):
    assert tale(STALL, "how much money have I?").answer == "You have 3 pennies."


def test_an_adventure_can_act_on_the_passing_of_turns(tale):
    t = tale(STALL)
    turns = [t.type("wait").answer for _ in range(4)]
    assert ["A gull lands." in one for one in turns] == [False, True, False, True]
    assert ["The shutter comes down." in one for one in turns] == [False, False, True, False]


def test_a_scene_counts_its_own_turns(tale):
    t = tale(STALL, "wait", "go to the lane")
    before = t.reads("hero.turns")
    assert t.reads("scene.turns") == 0
    t.type("wait")
    assert (t.reads("hero.turns"), t.reads("scene.turns")) == (before + 1, 1)


@pytest.mark.parametrize(
    "line",
    ["look at the pie", "ask the pieman about the weather", "ask him about dragons", "i", "eat the bed"],
)
def test_finding_things_out_takes_no_time_and_draws_no_gm_move(tale, line):
    t = tale(STALL)
    for _ in range(5):
        assert not t.type(line).gm_moves
    assert t.reads("hero.turns") == 0
