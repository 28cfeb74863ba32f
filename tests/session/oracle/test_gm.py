"""The GM's tables: what they hold, and what they do in play."""

import random
import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations

import pytest

from solo.game.game import Game
from solo.loading import finding, library
from solo.story.scripts import effects_in, prose

RULESETS = sorted(finding.installed("ruleset"))
STORY = library.load_rules("kalland")
TABLES = {name: table for name, table in STORY.tables.items() if name.startswith("gm-")}
# The rulesets call these as GM moves by name; the GM finds the others by their `gm` key.
CALLED = (
    "gm-backlash-untrained",
    "gm-prices",
    "gm-helping-costs",
    "gm-shared-fallout",
    "gm-debilities",
    "gm-hit-troubles",
)
MOVES = [row for name, table in TABLES.items() if table.gm or name in CALLED for row in table.rows]
CHANGES = {
    *("harm", "hurt", "shock", "debility", "advance", "spawn", "signal", "choose", "trouble", "loyalty"),
    *("lose", "gain", "drop", "advantage", "disadvantage", "expose", "mark", "unmark", "run", "revisit"),
}

YARD = """
title: Yard
followers:
  wren: {pronoun: she, cost: the truth}
threats:
  frost: {name: the frost, clock: [One., Two., Three., Four., Five., Six.]}
foes:
  bandit: {pronoun: he, toughness: tough, harm: major}
scenes:
  yard:
    obstacles: {wall: {}}
    things: {well: {}}
    people: {carter: {pronoun: he}}
    actions:
      fight: {label: Fight, do: {bring: bandit}}
"""
# No follower, Threat, foe, person or supplies, and disadvantage already.
BARREN = """
title: Barren
scenes:
  waste:
    enter: [lose: {supplies: 6}, disadvantage: hero]
    actions:
"""


def load(tmp_path, text, rules="kalland"):
    path = tmp_path / "adventure.yaml"
    path.write_text(text, encoding="utf-8")
    return library.load_story(path, rules)


def start(story, seed):
    return Game.start(story, seed, next(iter(story.rules.heroes)))


def act(game, action, outcome=""):
    """Everything told up to the next declaration, with no help taken."""
    game.state.forced = outcome
    events = list(game.answer([action]))
    while game.prompt and game.state.stack:
        events += game.answer([option.id for option in game.prompt.options[: game.prompt.min]])
    return events


def does(row):
    return {effect.name for effect in effects_in(row)}


def words(row):
    return " ".join(text.source for text in prose(row.script))


def outcomes(story, actions, outcome, games):
    """For each fresh game, what the last action brought, and the first GM row drawn for it."""
    for seed in range(games):
        game = start(story, seed)
        for action in actions[:-1]:
            act(game, action)
        events = act(game, actions[-1], outcome)
        yield events, next(story.rows[event.data["row"]] for event in events if event.type == "gm")


def test_there_are_enough_rows_but_not_so_many_as_to_slow_the_start():
    assert len(MOVES) >= 220
    assert sum(len(table.rows) for table in TABLES.values()) <= 400


def test_every_table_has_a_title_that_can_follow_from():
    assert [name for name, table in TABLES.items() if not table.title[:1].islower()] == []


def test_every_gm_move_says_something_and_changes_the_game():
    assert [str(row.place) for row in MOVES if not (words(row) and does(row) & CHANGES)] == []


def test_most_soft_moves_signal():
    soft = [row for table in TABLES.values() if table.gm == "soft" for row in table.rows]
    assert sum("signal" in does(row) for row in soft) >= 0.8 * len(soft)


def test_no_two_rows_are_alike():
    said = [re.findall(r"[a-z']+", words(row).lower()) for table in TABLES.values() for row in table.rows]
    alike = [
        (" ".join(a), " ".join(b))
        for a, b in combinations(said, 2)
        if len(set(a) & set(b)) * 2 > len(set(a)) and SequenceMatcher(None, a, b).ratio() > 0.75
    ]
    assert alike == []


@pytest.mark.parametrize("name", ["gm-debilities", "gm-hit-troubles"])
def test_the_trouble_after_a_hit_is_never_another_hit(name):
    assert not any("harm" in does(row) for row in TABLES[name].rows)


def test_levers_and_troubles_have_a_remedy_that_is_always_open_and_never_free():
    for name in ("gm-levers", "gm-troubles", "gm-grudges"):
        for row in TABLES[name].rows:
            assert row.remedy.when is None
            assert {effect.name for effect in effects_in(row.remedy.do)} & CHANGES
    labels = {row.label.source for row in TABLES["gm-troubles"].rows}
    assert labels == {"resentful", "hurt", "drunk", "sick", "jailed", "mocked"}


@pytest.mark.parametrize("rules", ["kalland", "kalland-no-resolve", "luck"])
def test_a_row_fits_even_when_the_hero_has_nothing_and_nobody(tmp_path, rules):
    calls = [f"{{gm: {kind}}}" for kind in ("soft", "hard", "cost")]
    spare = ("gm-backlash-trained", "gm-unwelcome-truths", "gm-answers", "gm-recollections", "gm-successes")
    questions = ("gm-lately", "gm-next", "gm-beware", "gm-useful", "gm-charge", "gm-hidden")
    calls += [f"{{draw: {name}}}" for name in (*CALLED, *spare, *questions, "gm-workings", "gm-agreements")]
    actions = "".join(f"      try-{n}: {{label: Try, do: {call}}}\n" for n, call in enumerate(calls))
    story = load(tmp_path, BARREN + actions, rules)
    for n, call in enumerate(calls):
        for seed in range(3):
            game = start(story, seed)
            game.state.hero.pack.clear()
            told = {event.type for event in act(game, f"act:waste/try-{n}")}
            assert told & {"gm", "draw"} and "say" in told, call


@pytest.mark.parametrize(("outcome", "least", "most"), [("partial", 0.5, 0.75), ("miss", 0.85, 1)])
def test_a_fight_mostly_harms_and_about_as_hard_as_the_foe_hits(tmp_path, outcome, least, most):
    played = list(outcomes(load(tmp_path, YARD), ["act:yard/fight", "melee:bandit"], outcome, 200))
    blows = [event.data["severity"] for events, _ in played for event in events if event.type == "harm"]
    assert least <= len(blows) / len(played) <= most
    count = Counter(blows)
    assert abs(count["severe"] - count["minor"]) <= 0.15 * len(blows)
    assert count["major"] >= 0.7 * len(blows)


@pytest.mark.parametrize("outcome", ["partial", "miss"])
def test_harm_is_a_minority_outside_a_fight(tmp_path, outcome):
    played = list(outcomes(load(tmp_path, YARD), ["danger:wall"], outcome, 200))
    harmed = sum(any(event.type == "harm" for event in events) for events, _ in played)
    assert 0.05 <= harmed / len(played) <= 0.4


def test_about_one_harmless_hard_move_in_six_advances_a_threat_and_fewer_costs_do(tmp_path):
    story = load(tmp_path, YARD)

    def share(outcome, actions):
        played = [events for action in actions for events, _ in outcomes(story, [action], outcome, 100)]
        told = [{event.type for event in events} for events in played]
        return sum("clock" in types for types in told) / sum("harm" not in types for types in told)

    hard = share("miss", ["danger:wall", "persuade:carter", "insight:well"])
    assert 0.11 <= hard <= 0.23
    assert 0 < share("partial", ["danger:wall", "danger:well"]) < hard


def test_the_untrained_suffer_the_harsher_backlash():
    def harmful(name):
        rows = TABLES[name].rows
        return sum(bool(does(row) & {"harm", "hurt", "debility"}) for row in rows) / len(rows)

    assert harmful("gm-backlash-untrained") == 1
    assert harmful("gm-backlash-trained") <= 0.5


@pytest.mark.parametrize("rules", RULESETS)
def test_in_random_play_the_gm_always_has_a_move_and_names_nobody_who_is_absent(tmp_path, rules):
    story = load(tmp_path, YARD, rules)
    for seed in range(6):
        game, chance = start(story, seed), random.Random(seed)
        game.tracing = True
        for _ in range(60):
            if not game.prompt:
                break
            for event in game.answer(game.prompt.sample(chance.random)):
                assert "No row fits" not in event.text
                if event.type in ("say", "danger"):
                    assert not re.search(r"your foe|your enemy|something of yours|[{}]", event.text, re.I)


def drawn(story, action, outcome, games=60):
    """The events of that action in each of many fresh games."""
    return [act(start(story, seed), action, outcome) for seed in range(games)]


@pytest.mark.parametrize("rules", ["kalland", "luck"])
@pytest.mark.parametrize("action", ["insight:well", "insight:carter", "know:well", "persuade:carter"])
def test_a_failed_search_recollection_or_talk_costs_no_food_blood_or_gear(tmp_path, rules, action):
    story = load(tmp_path, YARD, rules)
    rows = {
        story.rows[event.data["row"]]
        for events in drawn(story, action, "miss")
        for event in events
        if event.type == "gm"
    }
    assert len(rows) >= 4
    assert [words(row) for row in rows if does(row) & {"lose", "drop", "harm", "hurt", "spawn"}] == []


def test_an_unwritten_answer_hands_over_nothing_and_names_what_it_is_about():
    questions = ("lately", "next", "beware", "useful", "charge", "hidden")
    for name in ("answers", "recollections", "unwelcome-truths", *questions):
        for row in TABLES[f"gm-{name}"].rows:
            assert not does(row) & {"gain", "spawn", "setback"}, words(row)
            assert "{" in words(row) or "hero.supplies" in row.when.source, words(row)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_cost_of_an_obstacle_is_told_once_and_before_it_is_overcome(tmp_path, rules):
    yard = "{obstacles: {wall: {overcome: [Over., dismiss: wall]}}}"
    story = load(tmp_path, f"title: Wall\nscenes: {{yard: {yard}}}", rules)
    orders = [
        [event.text if event.type == "say" else event.type for event in events]
        for events in drawn(story, "danger:wall", "partial", 20)
    ]
    assert all("gm" not in order[order.index("Over.") :] for order in orders)
    assert all("gm" in order for order in orders)
