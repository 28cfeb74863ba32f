import pytest

import solo

GATE = """
counters: {coins: 3}
facts: {cursed: You are cursed.}
routines: {go-home: {run: supper}, supper: {ending: home}, echo: {when: cursed, run: echo}}
threats: {storm: {clock: [One., Two.]}}
scenes:
  gate:
    people: {guard: A guard.}
    foes: {dog: {tags: [mindless, helpless]}}
    actions:
      stroll: {label: Take a stroll, do: {run: go-home}}
      shout: {label: Give up being quiet, do: {run: echo}}
      toll: {label: Oblige him, do: {add: {coins: -1}}}
      earn: {label: Sell a song, do: {add: coins}}
      shove: {label: Make a point, do: {provoke: guard}}
      drink: {label: Drink, do: {when: cursed, ending: home}}
      ward: {label: Sing, do: {setback: storm}}
      nap: {label: Nap, do: {recover: minor}}
      dither:
        label: Think it over
        do: {choose: {options: {stay: Stay, away: {label: Away, do: {ending: home}}}}}
      guess:
        label: Name the thief
        do:
          choose:
            options:
              cook: {label: The cook, do: [harm: minor, ending: home]}
              maid: {label: The maid, do: {ending: out}}
              none: Nobody
    exits: [lane, pit]
  lane: {enter: {ending: home}}
  pit: {enter: {harm: major}}
endings: {out: {victory: yes}, home: Supper.}
"""


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "gate.yaml"
    path.write_text(GATE, "utf-8")
    return solo.start(path, hero="hild", seed=1)


def tags(game):
    options = game.prompt.to_json()["options"]
    return {option["id"]: [tag for tag in option.get("tags", []) if tag != "likely"] for option in options}


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("act:gate/stroll", ["ends", "quits"]),
        ("act:gate/shout", []),
        ("act:gate/toll", ["spends"]),
        ("act:gate/earn", []),
        ("act:gate/shove", ["violent"]),
        ("act:gate/drink", ["harms"]),
        ("act:gate/nap", ["heals"]),
        ("act:gate/ward", ["thwarts"]),
        ("melee:dog", ["violent"]),
        ("go:lane", ["ends", "quits"]),
        ("go:pit", []),
    ],
)
def test_an_action_is_tagged_by_its_effects_and_not_its_words(game, action, expected):
    assert tags(game)[action] == expected


def test_the_options_of_a_choice_are_tagged(game):
    game.answer(choose=["act:gate/dither"])
    assert tags(game) == {"stay": [], "away": ["ends", "quits"]}


def test_tags_do_not_give_away_which_answer_wins(game):
    assert "gambles" in tags(game)["act:gate/guess"]
    game.answer(choose=["act:gate/guess"])
    assert tags(game) == {"cook": ["ends"], "maid": ["ends"], "none": []}
