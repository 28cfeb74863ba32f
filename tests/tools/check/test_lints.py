"""The story lints find what is broken, once, and keep quiet about what isn't."""

import itertools
import random

import pytest

from solo.story.conditions import Condition
from solo.tools.check.bounds import possible

END = "actions: {sail: {label: Sail, do: {ending: away}}}"


@pytest.fixture
def lint(problems):
    def lint(scenes, top=""):
        found = problems(f"endings: {{away: Gone.}}\n{top}\nscenes:\n" + "".join(f"  {s}\n" for s in scenes))
        return [(problem.code, problem.message.split("`")[1]) for problem in found]

    return lint


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("tam.loyalty >= 3", True),
        ("tam.loyalty > 3", False),
        ("4 <= follower.loyalty", False),
        ("tam.loyalty < 0", False),
        ("tam.loyalty + tide.clock == 5", True),
        ("tam.loyalty + tide.clock == 6", False),
        ("tide.clock >= 3", False),
        ("tam.loyalty >= 2 and tam.loyalty < 2", False),
        ("tam.loyalty > 3 or hero.hurt", True),
        ("hero.hurt and not hero.hurt", False),
        ("not (hero.hurt or not hero.hurt)", False),
        ("tam.overcome", False),
        ("tam.ended", False),
        ("quay.visited > 50", True),
        ("chance(30) and not chance(30)", True),
        ("no", True),
    ],
)
def test_a_condition_that_cannot_hold(lint, condition, holds):
    top = "followers: [tam]\nthreats: {tide: {clock: [Low., High.]}}"
    found = lint([f"quay: {{{END}, say: {{when: '{condition}', say: Now.}}}}"], top)
    assert found == ([] if holds else [("never-holds", condition)])


class Numbers:
    def __init__(self, **values):
        self.readers = {name: lambda _, value=value: value for name, value in values.items()}


def test_a_condition_that_can_hold_is_never_called_impossible():
    chance = random.Random(1)

    def test(depth):
        if depth:
            return (
                f"{chance.choice(['', 'not '])}({test(depth - 1)} {chance.choice(['and', 'or'])} "
                f"{test(depth - 1)})"
            )
        left, right = (
            chance.choice(["a", "b", "a + b", "a - 1", "a * b", "min(a, b)", *"0134"]) for _ in "lr"
        )
        return chance.choice([left, f"{left} {chance.choice(['<', '<=', '==', '!=', '>', '>='])} {right}"])

    refuted = 0
    for _ in range(1500):
        condition = Condition(test(chance.randint(0, 3)))
        if not possible(condition.term, lambda name: (0, 3)):
            refuted += 1
            assert not any(condition.of(Numbers(a=a, b=b)) for a, b in itertools.product(range(4), repeat=2))
    assert refuted > 200


def test_only_the_first_of_a_lost_run_of_scenes_is_reported(lint):
    scenes = [f"quay: {{{END}}}", "vault: {exits: [quay]}", "cellar: {exits: [vault]}"]
    assert lint(scenes) == [("unreachable", "cellar")]


def test_a_fact_never_set_is_not_also_a_lost_scene(lint):
    scenes = [f"quay: {{{END}, exits: {{store: {{when: paid}}}}}}", "store: {exits: [quay]}"]
    assert lint(scenes, "facts: {paid: Paid.}") == [("never-set", "paid")]


def test_a_fact_set_only_behind_its_own_gate(lint):
    scenes = [
        f"quay: {{{END}, exits: {{store: {{when: paid}}}}}}",
        "store: {exits: [quay], say: {remember: paid}}",
    ]
    assert lint(scenes, "facts: {paid: Paid.}") == [("unreachable", "store")]


def test_a_counter_that_only_falls_never_rises(lint):
    scenes = ["quay: {say: {add: {coins: -1}}, events: {rich: {when: coins > 5, do: {ending: away}}}}"]
    assert lint(scenes, "counters: {coins: 2}") == [("unreachable", "away")]
    assert lint(scenes, "counters: {coins: 9}") == []


@pytest.mark.parametrize(
    ("top", "script"),
    [
        ("routines: {off: {go: store}}", "{run: off}"),
        ("tables: {fates: [Rain., go: store]}", "{draw: fates}"),
        ("people: {guide: {convinced: {go: store}}}", "{bring: guide}"),
        ("items: {map: {use: {go: store}}}", "{gain: map}"),
        ("followers: {tam: {joins: story, bond: {go: store}}}", "{join: tam}"),
        ("threats: {tide: {asleep: yes, clock: [High.], ended: {go: store}}}", "[wake: tide, end: tide]"),
        ("facts: {paid: Paid.}\nevents: {off: {when: paid, do: {go: store}}}", "{remember: paid}"),
        ("", "{choose: {options: {a: {label: A, do: {go: store}}, b: B}}}"),
        ("", "{when: hero.hurt, say: Ow., otherwise: {go: store}}"),
    ],
)
def test_any_road_counts_as_a_way_in_and_a_way_on(lint, top, script):
    assert lint([f"quay: {{look: {script}}}", f"store: {{{END}}}"], top) == []


def test_whoever_never_comes_on(lint):
    top = (
        "foes: {guard: {}, sergeant: {like: guard}, rat: {}}\nitems: [key]\nroutines: {idle: Nothing.}\n"
        "threats: {watch: {foes: sergeant, clock: [Alarm.]}, tide: {asleep: yes, clock: [High.]}}"
    )
    assert [name for _, name in lint([f"quay: {{{END}}}"], top)] == ["rat", "key", "idle", "tide"]


def test_a_doom_is_no_way_on(lint):
    assert lint(["quay: Rain."], "threats: {tide: {clock: [ending: away]}}") == [("dead-end", "quay")]


def test_scenes_that_lead_only_to_each_other(lint):
    scenes = [f"quay: {{{END}, exits: [maze]}}", "maze: {exits: [deeper]}", "deeper: {exits: [maze]}"]
    assert lint(scenes) == [("dead-end", "maze")]


def test_scenes_may_send_the_hero_round_if_something_can_stop_it(lint):
    scenes = ["quay: {enter: {go: boat}}", "boat: {enter: [go: quay, {when: chance(50), ending: away}]}"]
    assert lint(scenes) == []


def test_an_offer_is_faulted_only_if_the_story_needs_it(lint):
    quay = f"quay: {{{END}, people: {{clerk: {{offers: [remember: paid]}}}}, say: {{when: paid, say: Paid.}}"
    assert lint([quay + "}"], "facts: {paid: Paid.}") == [("unusable", "offers")]
    assert lint([quay + ", look: {remember: paid}}"], "facts: {paid: Paid.}") == []


def test_an_effect_without_its_colon(lint):
    assert lint([f"quay: {{{END}, say: [go quay, go home, lose heart]}}"]) == [("effect-in-text", "go")]


def test_a_fact_may_not_hide_a_thing(lint):
    assert lint([f"quay: {{{END}, items: [key]}}"], "facts: {key: Found.}") == [("duplicate-id", "key")]
