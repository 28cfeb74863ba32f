"""Intents, bands, advantage, XP, Lore and Traits."""

import pytest

from tests.table import FULL, MISS, PARTIAL, REAVER, WREN

WALL = "obstacles: {wall: {}, ditch: {}}"
EVERYTHING = """
foes: {reaver: {toughness: monstrous}, archer: {toughness: monstrous, tags: [far]}}
people: {miller: {}}
things: {altar: {}}
obstacles: {wall: {}}
"""
STATS = {"might": 3, "agility": 2, "bright": -1, "spirit": 1, "influence": 0}


@pytest.mark.parametrize(
    ("action", "move", "stat"),
    [
        ("melee:reaver", "blood-and-steel", "might"),
        ("ranged:archer", "shoot-and-skirmish", "agility"),
        ("magic:reaver", "wield-magic", "spirit"),
        ("heal:hero", "heal", "bright"),
        ("persuade:miller", "persuade", "influence"),
        ("defend:", "face-danger", "might"),
        ("danger:wall:force", "face-danger", "might"),
        ("danger:wall:finesse", "face-danger", "agility"),
        ("danger:wall:wits", "face-danger", "bright"),
        ("danger:wall:will", "face-danger", "spirit"),
        ("danger:wall:charm", "face-danger", "influence"),
        ("know:altar", "gain-understanding", "bright"),
        ("insight:altar", "gain-understanding", "bright"),
        ("insight:altar:will", "gain-understanding", "spirit"),
    ],
)
def test_each_intent_triggers_its_move_with_its_stat(play, action, move, stat):
    t = play(EVERYTHING, items=["kit-sword", "kit-bow"], before="gain: {wounds: 1}", **STATS).roll(action, 8)
    assert (t.rolls[0][0], t.modifier) == (move, STATS[stat])


@pytest.mark.parametrize(
    ("total", "band", "outcome"),
    [
        (6, "6-", "miss"),
        (7, "7-9", "partial"),
        (9, "7-9", "partial"),
        (10, "10+", "full"),
        (13, "10+", "full"),
    ],
)
def test_bands(play, total, band, outcome):
    roll = play(WALL, might=1).roll("danger:wall", total - 1).told("roll")[0]
    assert (roll["band"], roll["outcome"]) == (band, outcome)


def test_an_obstacle_suggests_the_best_of_its_approaches(play):
    assert (
        play("obstacles: {wall: {approach: [finesse, wits]}}", **STATS).roll("danger:wall", 8).modifier == 2
    )


def test_the_menu_shows_the_exact_odds(play):
    chances = {option.id: option.chance for option in play(WALL, might=1).prompt.options}
    assert chances["danger:wall"] == round(100 * 26 / 36)


@pytest.mark.parametrize(
    ("before", "modifier"),
    [
        ("advantage: hero", 1),
        ("disadvantage: hero", -1),
        ("[advantage: hero, advantage: hero]", 1),
        ("[advantage: hero, disadvantage: hero]", 0),
    ],
)
def test_going_forward_is_spent_on_the_next_roll_and_never_stacks(play, before, modifier):
    t = play(WALL, before=before)
    assert t.roll("danger:wall", FULL).modifier == modifier
    assert t.hero["forward"] == []
    assert t.roll("danger:ditch", FULL).modifier == 0


def test_advantage_waits_through_acts_that_are_not_rolled(play):
    t = play(WALL, before="advantage: hero").do("wait", "go:lane", "go:yard")
    assert t.roll("danger:wall", FULL).modifier == 1


@pytest.mark.parametrize(("total", "xp"), [(MISS, 1), (PARTIAL, 0), (FULL, 0)])
def test_only_a_miss_marks_xp(play, total, xp):
    assert play(WALL).roll("danger:wall", total)["xp"] == xp


@pytest.mark.parametrize(
    ("total", "past", "moves"), [(FULL, True, []), (PARTIAL, True, ["cost"]), (MISS, False, ["hard"])]
)
def test_face_danger(play, total, past, moves):
    t = play("obstacles: {wall: {overcome: Over.}}").roll("danger:wall", total)
    assert ("Over." in t.said, t.gm_moves) == (past, moves)


def test_an_unforeseen_risk_gets_a_roll_and_an_answer(play):
    assert "(gm-successes)" in play().roll("danger:", FULL).said


def test_words_that_are_no_move_change_nothing(play):
    t = play().say("I hum an old song to myself")
    if t.prompt.kind == "trigger":
        t.choose("none")
    assert (t.rolls, t.prompt.kind, len(t.told("declare"))) == ([], "declare", 1)


def test_typed_words_are_confirmed_before_they_are_rolled(play):
    t = (
        play("things: {altar: {reveals: A bone.}, rack: {reveals: Dust.}}")
        .dice(FULL)
        .say("I search the altar")
    )
    assert t.rolls == []
    assert t.options[0].startswith("insight:altar") and {"other", "none"} <= set(t.options)
    assert t.choose(t.options[0]).said == ["A bone."]


class TestGainUnderstanding:
    ALTAR = "things: {altar: {reveals: [A bone., A key.], lore: [Old., Cursed.], common: It is stone.}}"

    @pytest.mark.parametrize(("total", "lore"), [(PARTIAL, 0), (FULL, 1)])
    def test_a_hit_gives_a_true_answer_at_no_cost(self, play, total, lore):
        t = play(self.ALTAR).roll("insight:altar", total)
        assert (t.said, t.gm_moves, t["lore"]) == (["A bone."], [], lore)

    def test_a_miss_gives_an_unwelcome_truth(self, play):
        assert play(self.ALTAR).roll("insight:altar", MISS).said == ["(gm-unwelcome-truths)"]

    def test_the_targets_own_hard_move_comes_first(self, play):
        assert play("things: {altar: {hard: It bites.}}").roll("insight:altar", MISS).said == ["It bites."]

    def test_answers_come_in_order_until_there_are_no_more(self, play):
        t = play(self.ALTAR).roll("insight:altar", PARTIAL)
        assert t.roll("insight:altar", PARTIAL).said == ["A key."]
        assert "found all" in t.refusal("insight:altar")

    def test_what_the_author_did_not_foresee_is_answered_by_the_oracle(self, play):
        t = play("things: {rack: {}}")
        assert t.roll("insight:rack", PARTIAL).said == ["(gm-answers)"]
        assert t.roll("know:rack", PARTIAL).said == ["(gm-recollections)"]

    def test_common_knowledge_and_what_was_recalled_are_not_rolled(self, play):
        t = play(self.ALTAR).do("know:altar")
        assert (t.said, t.rolls) == (["It is stone."], [])
        assert [t.roll("know:altar", PARTIAL).said for _ in range(2)] == [["Old."], ["Cursed."]]
        assert (t.do("know:altar").said, t.rolls) == (["It is stone.", "Old.", "Cursed."], [])

    def test_lore_cannot_be_farmed_from_one_matter(self, play):
        t = play("things: {rack: {}}").roll("know:rack", FULL).do("go:lane", "go:yard")
        assert "recalled all" in t.refusal("know:rack")


class TestLore:
    def test_it_is_spent_for_one_more(self, play):
        t = play(WALL, before="gain: {lore: 2}").dice(6).do("danger:wall", "lore")
        assert (t.rolls, t["lore"], t["xp"]) == ([("face-danger", "7-9")], 1, 0)

    def test_it_can_be_kept(self, play):
        t = play(WALL, before="gain: lore").dice(9).do("danger:wall", "keep")
        assert (t.rolls, t["lore"]) == ([("face-danger", "7-9")], 1)

    def test_it_is_not_offered_when_it_would_change_nothing(self, play):
        assert play(WALL, before="gain: {lore: 3}").dice(5).do("danger:wall").prompt.kind == "declare"

    def test_it_is_not_offered_for_a_followers_roll(self, play):
        t = play(WALL, WREN, before="gain: lore").dice(6).do("order:wren:danger:wall")
        assert t.rolls == [("face-danger", "6-")]


FAR = "foes: {reaver: {toughness: monstrous, tags: [far, cover]}}"


@pytest.mark.parametrize(
    ("trait", "scene", "action", "modifier"),
    [
        ("duellist", "foes: [reaver]", "melee:reaver", 1),
        ("duellist", REAVER, "melee:reaver", 0),
        ("duellist", "foes: {reaver: {count: 2}}", "melee:reaver", 0),
        ("deadeye", FAR, "ranged:reaver", 1),
        ("duellist", FAR, "ranged:reaver", -1),
        ("silver-tongue", "people: {miller: {}}", "persuade:miller", 1),
        ("silver-tongue", EVERYTHING, "persuade:miller", 0),
        ("well-read", EVERYTHING, "know:altar", 1),
        ("well-read", EVERYTHING, "insight:altar", 0),
        ("keen-eyed", EVERYTHING, "insight:altar", 1),
        ("sure-footed", WALL, "danger:wall", 1),
        ("sure-footed", REAVER, "go:lane", 1),
        ("sure-footed", REAVER, "danger:reaver", 0),
        ("healing-arts", "things: {pump: {mended: It runs.}}", "heal:pump", 1),
        ("iron-will", "", "act:horror", 1),
    ],
)
def test_traits_give_advantage_only_where_they_say(play, trait, scene, action, modifier):
    t = play(scene, acts="horror: {shock: minor}", traits=[trait], items=["kit-sword", "kit-bow"])
    assert t.roll(action, PARTIAL).modifier == modifier


class TestFarming:
    def test_no_second_roll_on_a_matter_until_something_changes(self, play):
        t = play(WALL).roll("danger:wall", MISS)
        assert "Nothing has changed" in t.refusal("danger:wall")
        assert "Nothing has changed" in t.refusal("danger:wall:wits")
        t.roll("danger:ditch", FULL)
        assert t.roll("danger:wall", FULL).rolls == [("face-danger", "10+")]

    def test_a_follower_cannot_roll_it_again_either(self, play):
        assert "Nothing has changed" in play(WALL, WREN).roll("danger:wall", MISS).refusal(
            "order:wren:danger:wall"
        )

    def test_walking_to_and_fro_or_juggling_an_item_is_no_change(self, play):
        t = play(WALL).do("go:lane", "go:yard").roll("danger:wall", MISS)
        t.do("go:lane", "go:yard", "drop:kit-sword", "take:kit-sword")
        assert "Nothing has changed" in t.refusal("danger:wall")

    def test_attacks_can_be_rolled_again(self, play):
        t = play(REAVER).roll("melee:reaver", MISS).roll("melee:reaver", MISS)
        assert t["xp"] == 2

    def test_no_stakes_no_roll(self, play):
        t = play(WALL).roll("danger:wall", FULL)
        assert "Nothing threatens" in t.refusal("defend:")
        assert "nothing here that you can heal" in t.refusal("heal:hero")
        assert t.refusal("danger:wall")

    @pytest.mark.parametrize(
        ("scene", "action"),
        [
            ("obstacles: {wall: {overcome: Yours.}}", "danger:wall"),
            ("things: {altar: {reveals: Yours.}}", "insight:altar"),
            ("things: {altar: {lore: Yours.}}", "know:altar"),
            ("things: {pump: {mended: Yours.}}", "heal:pump"),
            ("people: {miller: {convinced: Yours.}}", "persuade:miller"),
            ("actions: {leap: {label: Leap, intent: danger, do: Yours.}}", "act:yard/leap"),
        ],
    )
    def test_after_a_miss_it_can_be_had_at_a_price(self, play, scene, action):
        t = play(scene)
        assert t.refusal(f"price:{action}")
        assert f"price:{action}" in t.roll(action, MISS).options
        assert (t.do(f"price:{action}").said, t.rolls) == (["(gm-prices)", "Yours."], [])
        assert f"price:{action}" not in t.options
