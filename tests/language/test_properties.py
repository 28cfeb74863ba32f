"""What holds for any line at all, in states reached by random play of the shipped adventures."""

import re
from functools import cache
from random import Random

import msgspec
import pytest

from solo import SoloError
from solo.actions.verb import verbs
from solo.game.game import Game
from solo.language.outcomes import Decline
from solo.language.resolver import resolve
from solo.loading import library
from solo.world.state import dump

ADVENTURES = ["salt-road", "burnt-index", "winter-siege", "open-play"]
GLUE = re.findall(
    r"\S+",
    "I the my it him her them all and then with to about in on from not you me please who what where why is "
    "back north yes no again go attack cast 0 2 's",
)
NOISE = [
    *"\"'.,;:?!-/\\{}[]()*%\0\t\n\x1b\u202e\u0301ß²İ“”🎲私",
    "{hero}",
    "{roll x}",
    "{if",
    "[/]",
    "%s",
    "...",
]
FORMS = [
    "{verb} {noun}",
    "{verb} the {noun} with the {word}",
    "{verb} {noun} and {noun} then {verb} it",
    "ask {noun} about {word}",
    "{noun}, {verb} the {word}",
    '"{word} {word}?"',
    "where is {noun}?",
]
# What only records the words, or whom they were about.
INCIDENTAL = ("turn", "last_words", "last_target", "referents", "spoken_of", "partner")

story_of = cache(library.load_story)


def any_line(game, chance):
    """A sentence or a salad of the scene's own words, with some noise."""
    shown = [event.text for event in game.events] + [option.label for option in game.prompt.options]
    here = [one.name for one in game.state.entities.values() if one.where == game.state.scene]
    pools = {
        "word": re.findall(r"[\w']+", " ".join(shown)) or GLUE,
        "noun": here or GLUE,
        "verb": [
            one.replace("_", "it") for verb in verbs().values() for one in verb.words.split(", ") if one
        ],
    }
    if chance.random() < 0.6:
        parts = re.sub(r"{(\w+)}", lambda slot: chance.choice(pools[slot[1]]), chance.choice(FORMS)).split()
    else:
        parts = [
            chance.choice(chance.choice([*pools.values(), GLUE, GLUE])) for _ in range(chance.randrange(9))
        ]
    for _ in range(chance.choice([0, 0, 1, 3]) if parts else 2):
        parts.insert(chance.randint(0, len(parts)), chance.choice(NOISE))
    return " ".join(parts)


def wander(adventure, rules, chance, steps):
    """A game, at every third prompt of some random play. It starts again when it ends."""
    game = None
    for _ in range(steps):
        if game is None or game.prompt is None:
            game = Game.start(story_of(adventure, rules), chance.randrange(10**6))
        yield game
        for _ in range(3):
            if game.prompt is None:
                break
            chosen = game.prompt.sample(chance.random)
            game.answer(chosen, "" if chosen else "Nothing.")


def what_matters(game):
    state = msgspec.json.decode(dump(game.state))
    return {key: value for key, value in state.items() if key not in INCIDENTAL}


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_reading_a_line_changes_nothing(adventure):
    chance = Random(f"reading {adventure}")
    for game in wander(adventure, "kalland", chance, 12):
        if game.prompt.kind == "declare":
            before, line = dump(game.state), any_line(game, chance)
            resolve(line, game.world)
            assert dump(game.state) == before, line


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_a_declined_or_cancelled_line_changes_nothing_that_matters(adventure):
    chance, checked = Random(f"declining {adventure}"), 0
    for game in wander(adventure, "kalland", chance, 30):
        if game.prompt.kind != "declare":
            continue
        before, line = what_matters(game), any_line(game, chance)
        if not (line.isprintable() and line.strip()):
            continue
        found = resolve(line, game.world)
        if isinstance(found, Decline) and not found.then:
            game.answer(say=line)
        elif getattr(found, "actions", ()):
            game.answer(say=line)
            game.answer(say="no")
        else:
            continue
        checked += 1
        assert what_matters(game) == before, line
    assert checked


@pytest.mark.parametrize(
    ("adventure", "rules"), [*((one, "kalland") for one in ADVENTURES), ("salt-road", "luck")]
)
def test_any_line_at_any_prompt_is_answered_or_cleanly_refused(adventure, rules):
    chance = Random(f"typing {adventure}")
    for game in wander(adventure, rules, chance, 12):
        before, kind, line = dump(game.state), game.prompt.kind, any_line(game, chance)
        try:
            events = game.answer(say=line)
        except SoloError:
            assert kind != "declare" or not re.search(r"\w", line), line
            assert dump(game.state) == before, line
        else:
            assert not [event for event in events if re.search("[\0\x1b]", event.text)], line


def test_a_mark_alone_is_answered(tale):
    t = tale("scenes: {yard: {say: A yard., things: {pump: Dry.}}}")
    for mark in NOISE:
        if mark.isprintable():
            assert t.say(mark).answer or t.offer, mark
