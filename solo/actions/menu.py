"""The declare prompt, which lists every sensible action so that a whole game can be played from menus."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from solo.actions import ids
from solo.actions.acting import ORDER, PRICE, check, describe, verb_of
from solo.actions.ordering import Entry, arranged
from solo.actions.verb import verbs
from solo.rules.attempts import TRIED
from solo.rules.verdicts import HIDDEN, Refused, Verdict
from solo.story.story import Story
from solo.world.action import Action
from solo.world.prompts import Option, Prompt
from solo.world.world import World

_MOST_CASTS = 2000


class DeclarePrompt(Prompt):
    """Its options are worked out only when read, as a typed line or a bot seldom needs them all."""

    __slots__ = ("_checked", "_world")

    def __init__(self, world: World) -> None:
        self.kind, self.text, self.free_text = "declare", "What do you do?", True
        self.min = self.max = 1
        self._entries = ()
        self._world = world
        self._checked: tuple[Action | None, Verdict] = (None, HIDDEN)

    @property
    def entries(self) -> Sequence[Option]:
        if not self._entries:
            world = self._world
            listed: list[Entry] = []
            for action in sensible(world):
                verb, option = verb_of(action), describe(world, action)
                if option and (not option.reason or (verb.shows_reason and option.reason != TRIED.reason)):
                    listed.append((action, option))
            self._entries = arranged(world, listed)
        return self._entries

    def verdict(self, action: Action | None) -> Verdict:
        if self._checked[0] != action:
            self._checked = action, check(self._world, action) if action else HIDDEN
        return self._checked[1]

    def allows(self, option: str) -> bool:
        return self.verdict(ids.parse(option)).allowed

    def reason(self, option: str) -> str:
        return verdict.reason if isinstance(verdict := self.verdict(ids.parse(option)), Refused) else ""

    def sample(self, random: Callable[[], float]) -> list[str]:
        world = self._world
        left = _candidates(world)
        while True:
            action = left.pop(int(random() * len(left)))
            if verb_of(action).listed(world, action) and self.verdict(action).allowed:
                return [ids.spell(action)]


def sensible(world: World) -> list[Action]:
    """The actions worth a place on the menu. Not all of them can be done."""
    return [action for action in _candidates(world) if verb_of(action).listed(world, action)]


def _candidates(world: World) -> list[Action]:
    known, key = _by_cast(world.story), world.cast.key
    actions = known.get(key)
    if actions is None:
        if len(known) >= _MOST_CASTS:
            known.clear()
        own = [action for verb in verbs().values() for action in verb.candidates(world)]
        actions = known[key] = list(map(_shared, (*own, *ORDER.of(world, own))))
    return [*PRICE.candidates(world), *actions]


@lru_cache(maxsize=8192)
def _shared(action: Action) -> Action:
    """One copy serves every cast, or a long playtest would hold thousands of each."""
    return action


@lru_cache(maxsize=4)
def _by_cast(story: Story) -> dict[str, list[Action]]:
    return {}
