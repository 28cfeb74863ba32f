"""Files that load, but that no sensible author would write: each plays, or is stopped with a message."""

import pytest

from solo.game.game import Game
from solo.loading import library
from solo.problems import ContentError
from solo.session.sheet import sheet
from solo.world import state
from solo.world.prompts import Stalled, WrongAnswer
from tests.tiny import offered, told


@pytest.fixture
def start(tmp_path):
    def start(adventure, rules=""):
        (tmp_path / "odd.yaml").write_text(adventure)
        (tmp_path / "variant.yaml").write_text(f"extends: kalland\n{rules}")
        story = library.load_story(tmp_path / "odd.yaml", tmp_path / "variant.yaml")
        return Game.start(story, 1, next(iter(story.rules.heroes)))

    return start


def test_a_name_may_test_its_own_owner(start):
    game = start("""
scenes:
  inn:
    people:
      tom: {name: "{if tom.talked: Tom | the stranger}", talk: Evening.}
""")
    assert [person["name"] for person in sheet(game.world)["people"]] == ["the stranger"]


DOUBLING = "".join(f'  t{n}: {{name: "{f"{{t{n + 1}}}" * 9}"}}\n' for n in range(12))


@pytest.mark.parametrize(
    "adventure",
    [
        'scenes: {inn: {people: {tom: {name: "old {tom}"}}}}',
        'scenes: {inn: "{tide.agenda}"}\nthreats: {tide: {agenda: "to {tide.agenda}", clock: [Wet.]}}',
        "scenes: {inn: {foes: {rat: {count: 12, when: scene.foes < 20}}}}",
        f'scenes: {{inn: "{{t0}}"}}\nthings:\n{DOUBLING}  t12: Small.',
    ],
    ids=["name", "agenda", "presence", "names within names"],
)
def test_what_is_worked_out_from_itself_is_stopped(start, adventure):
    with pytest.raises(Stalled, match="worked out from itself"):
        sheet(start(adventure))


def test_sums_that_multiply_are_stopped(start):
    sums = "".join(f"  v{n}: {' + '.join([f'hero.v{n + 1}'] * 9)}\n" for n in range(12))
    with pytest.raises(Stalled, match="worked out from itself"):
        start('scenes: {inn: "{hero.v0}"}', f"values:\n{sums}  v12: 1")


def test_events_that_do_nothing_let_the_turn_end(start):
    game = start("""
scenes: [inn]
events:
  never: {when: no, repeat: yes, do: []}
  always: {when: yes, do: []}
""")
    assert game.prompt.kind == "declare"


def test_someone_marked_as_fled_can_be_brought_back(start):
    game = start("""
people: [tom]
scenes:
  inn: {enter: [{mark: {tom: fled}}, {bring: tom}]}
""")
    assert [person["id"] for person in sheet(game.world)["people"]] == ["tom"]


def test_a_throw_outside_a_move_belongs_to_its_own_game(start):
    adventure = """
opening:
  - It was {roll.luck}.
  - throw: {dice: 1d1+6, into: luck}
  - choose: {options: {go: {label: Go on, do: "It is {roll.luck}."}}}
scenes: [inn]
"""
    first = start(adventure)
    resumed = Game(first.story, state.load(state.dump(first.state)))
    assert "It is 7." in told(resumed.answer(["go"]))
    assert "It was 0." in told(start(adventure).events)


def test_a_part_like_one_of_another_kind_takes_only_what_suits_it(start):
    game = start("""
people: {tom: {talk: Evening., look: Tall.}}
things: {statue: {like: tom}}
threats: {tide: {foes: [tom], clock: [Wet.]}}
scenes:
  inn: {like: tide, people: {twin: {like: statue}}}
""")
    assert "Tall." in told(game.answer(["look:twin"]))
    assert "talk:twin" not in offered(game)


def test_a_gm_move_goes_on_after_picks_that_do_nothing(start):
    rules = """
hooks: {rolled: []}
moves:
  dither:
    bands: {6-: {picks: 1, do: []}, 7-9: {picks: 1, do: []}, 10+: {picks: 1, do: []}}
    picks: {left: {label: Left}, right: {label: Right}}
"""
    game = start(
        """
tables: {odd: [{do: [{move: dither}, Onward.]}]}
scenes: {inn: {enter: {gm: {move: soft, table: odd}}}}
""",
        rules,
    )
    while game.prompt.kind != "picks":
        game.answer(offered(game)[:1])
    assert "Onward." in told(game.answer(["left"]))


@pytest.mark.parametrize(
    "dice, message", [("d10000*999999", "overlap|already covers"), ("100d100", "too many")]
)
def test_a_table_with_vast_dice_is_checked_at_once(start, dice, message):
    rows = "[{roll: 1+, say: Yes.}, {roll: 2+, say: No.}]"
    with pytest.raises(ContentError, match=message):
        start(f"scenes: [inn]\ntables: {{vast: {{dice: {dice}, rows: {rows}}}}}")


@pytest.mark.parametrize("action", ["wait:nobody", "rest:nobody", "back:nobody"])
def test_an_action_that_takes_no_target_is_refused_with_one(start, action):
    game = start("scenes: {inn: {foes: [rat]}}" if action.startswith("back") else "scenes: [inn]")
    before = state.dump(game.state)
    with pytest.raises(WrongAnswer):
        game.answer([action])
    assert state.dump(game.state) == before
