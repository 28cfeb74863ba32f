"""Small helpers for playing through the public API."""

import textwrap

import solo

HEROES = {"kalland": "hild", "luck": "pell"}


def sit(tmp_path, adventure, rules="kalland", seed=1, **more):
    path = tmp_path / "tale.yaml"
    path.write_text(textwrap.dedent(adventure), encoding="utf-8")
    return solo.start(path, rules, hero=HEROES[rules], seed=seed, **more)


def told(events):
    return "\n".join(event.text for event in events if event.text)


def ids(game):
    return [option.id for option in game.prompt.options]


def action(game, words):
    return next(option.id for option in game.prompt.options if words in option.label)


def do(game, choice, outcome=""):
    """Takes an action, then the first answer to whatever it asks. Returns what was told."""
    if outcome:
        game.answer(command=f"force {outcome}")
    events = list(game.answer(choose=choice))
    while game.prompt and game.prompt.kind != "declare":
        options = ids(game)
        calm = [option for option in options if option in ("stand", "keep")]
        events += game.answer(choose=calm or options[: game.prompt.min])
    return told(events)
