"""Making a hero, items, rests and advancement."""

import pytest

from tests.table import FULL, PARTIAL, REAVER, WREN


class TestANewHero:
    def make(self, play, kit="soldier"):
        t = play(hero="new").do("spirit", "might", "bright", "agility")
        assert len(t.options) >= 8 and {"magical-training", "healing-arts"} <= set(t.options)
        assert "magical-training" not in t.do("magical-training").options
        return t.do("healing-arts", kit).say("Ragna")

    def test_assigns_stats_and_takes_two_traits(self, play):
        t = self.make(play)
        assert t.hero["stats"] == {"spirit": 2, "might": 1, "bright": 1, "agility": 0, "influence": -1}
        assert (t.hero["name"], t.hero["traits"]) == ("Ragna", ["magical-training", "healing-arts"])
        assert (t["power"], t.scene) == (4, "yard")

    @pytest.mark.parametrize(
        ("kit", "armour", "supplies"),
        [("soldier", 2, 2), ("slayer", 1, 2), ("hunter", 1, 3), ("scholar", 0, 5)],
    )
    def test_takes_a_kit(self, play, kit, armour, supplies):
        t = self.make(play, kit)
        assert (t.hero["armour"], t["supplies"]) == (armour, supplies)
        assert any("melee" in item["tags"] for item in t.hero["items"])


@pytest.mark.parametrize("name", ["hild", "osk", "maren", "tam"])
def test_ready_made_heroes_follow_the_same_rules(play, name):
    hero = play(hero=name).hero
    assert (sorted(hero["stats"].values()), len(hero["traits"])) == ([-1, 0, 1, 1, 2], 2)
    assert 0 <= hero["armour"] <= 2


class TestItems:
    def test_taking_dropping_and_taking_again(self, play):
        t = play("items: {coin: {taken: Warm.}}", items=[]).do("take:coin")
        assert (t.items, t.said) == (["coin"], ["Warm."])
        assert t.do("go:lane", "drop:coin", "go:yard").items == [] and t.refusal("take:coin")
        assert "Warm." not in t.do("go:lane", "take:coin").said and t.items == ["coin"]

    def test_the_weapon_last_wielded_is_used(self, play):
        t = play(REAVER, items=["kit-sword", "kit-great-axe"])
        assert "wield:kit-great-axe" in t.options
        assert t.do("wield:kit-great-axe").gm_moves == []
        assert t.roll("melee:reaver", PARTIAL, picks="guard").harm_to("reaver") == 3

    def test_a_weapon_knocked_away_leaves_fists_until_it_is_picked_up(self, play):
        t = play(REAVER, acts="disarm: {drop: weapon}").do("act:disarm")
        assert t.roll("melee:reaver", PARTIAL, picks="guard").harm_to("reaver") == 1
        assert t.do("take:kit-sword").items == ["kit-sword"]

    def test_only_the_best_armour_carried_counts(self, play):
        t = play(items=["kit-leathers", "kit-mail"])
        assert (t.hero["armour"], t.do("drop:kit-mail").hero["armour"]) == (2, 1)

    def test_using_one_can_use_it_up(self, play):
        t = play(items=["kit-flask"]).do("use:kit-flask")
        assert (t.items, t.hero["forward"]) == ([], ["advantage"]) and t.refusal("use:kit-flask")

    def test_using_one_on_something(self, play):
        t = play(
            "items: {key: {}}\nobstacles: {door: {with: {key: [Click., overcome: door]}, overcome: Open.}}"
        )
        assert t.refusal("use:key:door")
        assert (t.do("take:key", "use:key:door").said, t.rolls) == (["Click.", "Open."], [])
        assert t.refusal("use:key:door")

    def test_a_gift_gives_advantage_with_whoever_gets_it(self, play):
        t = play("people: {miller: {}}", items=["kit-rope"]).do("give:kit-rope:miller")
        assert (t.items, t.roll("persuade:miller", FULL).modifier) == ([], 1)

    def test_what_the_story_needs_cannot_be_given_away(self, play):
        assert (
            play("people: {miller: {}}\nitems: {key: {keep: yes}}").do("take:key").refusal("give:key:miller")
        )

    def test_the_story_gives_and_takes(self, play):
        t = play("", "items: {ring: {}}", acts="{get: {gain: ring}, lose: {lose: ring}}", items=[])
        assert t.do("act:get", "act:get").items == ["ring"]
        assert t.do("act:lose").items == [] and t.refusal("take:ring")

    @pytest.mark.parametrize(("supplies", "after"), [(0, 4), (3, 4), (6, 6)])
    def test_restocking(self, play, supplies, after):
        assert play(acts="shop: {restock: yes}", supplies=supplies).do("act:shop")["supplies"] == after


class TestRests:
    WORN = "[gain: {wounds: 1}, gain: {wounds: 2}, gain: {resolve: 1}, gain: {resolve: 2}]"
    HOST = "threats: {host: {clock: [A., B., C.]}}\n" + WREN

    def test_a_supply_clears_the_minor_wound_and_one_resolve(self, play):
        t = play(before=self.WORN).do("rest")
        assert (t.wounds, t.marked("resolve"), t["supplies"]) == (["major"], ["troubled"], 1)

    def test_without_one_it_still_counts_but_heals_nothing(self, play):
        t = play("", self.HOST, before=self.WORN, supplies=0, acts="cut: {hurt: {wren: minor}}")
        t.do("act:cut", "bond:wren", "rest")
        assert (t.wounds, t.marked("resolve"), t.harm_to("wren")) == (
            ["minor", "major"],
            ["shaken", "troubled"],
            1,
        )
        assert t.clocks == {"host": 1} and "rest" in t.disabled and "bond:wren" in t.options

    def test_it_needs_no_foe_present(self, play):
        assert "foe" in play("foes: {reaver: {tags: [unaware]}}").disabled["rest"]

    def test_it_needs_a_new_scene_since_the_last(self, play):
        t = play().do("go:lane", "rest", "go:yard")
        assert "somewhere new" in t.disabled["rest"]
        assert "rest" in t.do("go:lane", "go:gate").options

    def test_a_place_of_healing_clears_a_critical_wound(self, play):
        assert play(before="gain: {wounds: 4}").do("rest").wounds == ["critical"]
        assert play("tags: [healing]", before="gain: {wounds: 4}").do("rest").wounds == []

    def test_the_command_rests_too(self, play):
        assert play(before="gain: wounds").command("rest").wounds == []


class TestAdvancement:
    def test_five_xp_buys_nothing(self, play):
        assert play(before="gain: {xp: 5}").do("rest").prompt.kind == "declare"

    def test_six_buys_a_trait(self, play):
        t = play(before="gain: {xp: 7}").do("rest", "trait", "magical-training")
        assert (t.hero["traits"], t["xp"], t["power"]) == (["magical-training"], 1, 2)

    def test_six_raises_a_stat_to_no_more_than_three(self, play):
        t = play(before="gain: {xp: 12}", might=2).do("rest", "stat", "might", "stat")
        assert (t.hero["stats"]["might"], t["xp"]) == (3, 0) and "might" not in t.options

    def test_it_can_be_saved(self, play):
        t = play(before="gain: {xp: 12}").do("rest", "save")
        assert (t["xp"], t.prompt.kind) == (12, "declare")
