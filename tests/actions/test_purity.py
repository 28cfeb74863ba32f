"""Building a menu, and checking or wording any action, leaves the state as it was."""

from random import Random

import pytest

from solo.actions import acting, ids
from solo.actions.verb import verbs
from solo.game.game import Game
from solo.loading import library
from solo.world.action import Action
from solo.world.state import dump


@pytest.mark.parametrize("rules", ["kalland", "luck"])
@pytest.mark.parametrize("adventure", ["salt-road", "burnt-index", "winter-siege", "open-play"])
def test_menus_and_checks_change_nothing(adventure, rules):
    chance = Random(adventure + rules)
    game = Game.start(library.load_story(adventure, rules), 3)
    for _ in range(60):
        if game.prompt is None:
            break
        if game.prompt.kind == "declare":
            before, names = dump(game.state), [*game.state.entities, ""]
            for option in game.prompt.entries:
                assert ids.spell(ids.parse(option.id)) == option.id
            for verb in verbs():
                acting.describe(game.world, Action(verb, chance.choice(names), chance.choice(names[:9])))
            assert dump(game.state) == before
        chosen = game.prompt.sample(chance.random)
        game.answer(chosen, "" if chosen else "Nothing.")
