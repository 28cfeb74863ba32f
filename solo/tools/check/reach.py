"""Works out everything that could come about in an adventure, erring on the side of yes."""

from collections.abc import Collection, Iterable
from typing import Any

from solo.rules.effects.followers import MOST_LOYALTY
from solo.story.adventure import Exit, Scene
from solo.story.conditions import Condition
from solo.story.definitions import Clocked, Definition, Follower, Threat
from solo.story.model import ROLES, Model
from solo.story.oracle import ENDLESS
from solo.story.scripts import Effect, Script, Step
from solo.story.story import Story, written_definitions
from solo.tools.check.bounds import ANY, Name, Span, possible
from solo.tools.check.outline import BRINGING, called, ids_in, members, own_definitions, residents, with_parts

_BEINGS = ("foe", "person", "follower")
# What only some kinds of part can be. Of any other it reads as 0.
ONLY_OF: dict[str, tuple[str, ...]] = {
    "visited": ("scene",),
    "overcome": ("obstacle",),
    **dict.fromkeys(("convinced", "defeated", "talked", "attacked", "killed", "fled", "yielded"), _BEINGS),
    **dict.fromkeys(("asked", "met"), (*_BEINGS, "scheme")),
    **dict.fromkeys(("carried", "taken"), ("item",)),
    **dict.fromkeys(("loyalty", "joined", "neglect", "spent", "paid", "lost", "down"), ("follower",)),
    **dict.fromkeys(("clock", "active", "done", "ended"), ("threat", "scheme")),
}
_YES_OR_NO = ("", "here", "carried", "joined", "overcome", "convinced", "defeated", "active", "done", "seen")
# What can't be so of a part that the hero has never come across.
_ONCE_MET = ("", "here", "seen", "revealed", "recalled", *ONLY_OF.keys() - {"loyalty", "ended"})


class Limits:
    """The least and the most that each name could be, whatever happens."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.tags = {use.name for use in story.readers[-1].uses if use.ref.kinds == "tag"}

    def span(self, name: Name) -> Span:
        root, attribute = name
        adventure, part = self.story.adventure, self.story.definitions.get(root)
        if not attribute and (root in adventure.counters or root in adventure.facts):
            return ANY if root in adventure.counters else (0, 1)
        if attribute == "loyalty" and (root in ROLES or isinstance(part, Follower)):
            return 0, MOST_LOYALTY
        if part is None:
            return ANY
        kind = "item" if "portable" in part.tags and attribute in ("carried", "taken") else part.kind
        if attribute in ONLY_OF and kind not in ONLY_OF[attribute] and attribute not in self.tags:
            return 0, 0
        if attribute == "clock" and isinstance(part, Clocked) and part.clock:
            return 0, len(part.clock)
        if attribute in ("revealed", "recalled") and attribute not in self.tags:
            return 0, len(part.reveals if attribute == "revealed" else part.lore)
        return (0, 1) if attribute in _YES_OR_NO else (0, ENDLESS) if attribute in ONLY_OF else ANY


class Reach:
    """Starts from the opening, and lets happen whatever can. Nothing is ever undone, so it always ends."""

    def __init__(self, story: Story, limits: Limits, excused: Collection[Condition]) -> None:
        self.story = story
        self.limits = limits
        self.excused = excused  # conditions that have been faulted, and are now taken to hold
        self.residents = residents(story)
        self.parts: set[str] = set()
        self.endings: set[str] = set()
        self.values = {name: (start, start) for name, start in story.adventure.counters.items()}
        self.values |= dict.fromkeys(story.adventure.facts, (0, 0))
        self._done: set[int] = set()
        self._blocked: dict[str, list[Any]] = {}  # under each name that could open it
        self._waiting: list[Any] = []
        self._begin()

    def _begin(self) -> None:
        story, adventure = self.story, self.story.adventure
        self._waiting += [adventure.opening, adventure.events, adventure.moves, *story.gm_tables]
        for part, _ in written_definitions(adventure):
            awake = isinstance(part, Clocked) and not part.asleep
            if awake or (isinstance(part, Follower) and part.joins != "story"):
                self._meet(part.id)
        # The rules and the oracles may call on anything of their own, or on the adventure's by the same id.
        own = {part.id for part in own_definitions(story)}
        self.parts |= story.definitions.keys() - own
        self._meet(story.start)
        self.endings |= story.rules.endings.keys()
        for use in (use for reader in story.readers[:-1] for use in reader.uses if use.ref.kinds != "new"):
            if use.name in own and story.definitions[use.name].kind in use.ref.kinds:
                self._meet(use.name)
            self._waiting += [adventure.tables.get(use.name), adventure.routines.get(use.name)]
        self.grant(())

    def grant(self, names: Iterable[str]) -> None:
        """Takes whatever has one of these ids to have come about, and follows on from there."""
        for name in names:
            self._meet(name)
            self.endings.add(name)
            self._waiting += [self.story.routines.get(name), self.story.tables.get(name)]
            if name in self.values:
                self._widen(name, ANY)
        while self._waiting:
            self._visit(self._waiting.pop())

    def span(self, name: Name) -> Span:
        root, attribute = name
        if not attribute and root in self.values:
            return self.values[root]
        unmet = root in self.story.definitions and root not in self.parts
        if unmet and attribute in _ONCE_MET and attribute not in self.limits.tags:
            return 0, 0
        return self.limits.span(name)

    def _opens(self, value: Any, *conditions: Condition | None) -> bool:
        for condition in conditions:
            if condition and condition not in self.excused and not possible(condition.term, self.span):
                for root, _ in condition.names():
                    self._blocked.setdefault(root, []).append(value)
                return False
        return True

    def _visit(self, value: Any) -> None:
        if isinstance(value, tuple | dict):
            self._waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, Effect):
            self._apply(value)
        elif not isinstance(value, Script | Step | Model) or id(value) in self._done:
            return
        elif isinstance(value, Script):
            self._done.add(id(value))
            self._waiting += [*value.steps, *(step.otherwise for step in value.steps)]
        elif isinstance(value, Step):
            self._waiting += value.otherwise
            if self._opens(value, value.when):
                self._done.add(id(value))
                self._waiting += value.effects
        elif isinstance(value, Scene) or self._opens(value, getattr(value, "when", None), _needs(value)):
            self._done.add(id(value))
            self._waiting += [inner for _, inner in members(value)]
            self._enter(value)

    def _enter(self, model: Model) -> None:
        if isinstance(model, Exit):
            self._meet(model.to or model.id)
        elif isinstance(model, Scene):
            for part in self.residents.get(model.id, ()):
                self._meet(part.id)
        elif isinstance(model, Threat):
            for name in model.foes:
                self._meet(name)

    def _meet(self, name: str) -> None:
        part: Definition | None = self.story.definitions.get(name)
        if part and name not in self.parts:
            self.parts.add(name)
            self._waiting += [part, *self._blocked.pop(name, ())]
            for inner in with_parts(self.story, [part])[1:]:
                self._meet(inner.id)

    def _widen(self, name: str, by: Span) -> None:
        if name in self.values:
            low, high = self.values[name]
            self.values[name] = min(low, by[0]), max(high, by[1])
            if self.values[name] != (low, high):
                self._waiting += self._blocked.pop(name, ())

    def _apply(self, effect: Effect) -> None:
        name, value = effect.name, effect.value
        self._waiting += [value, *called(self.story, effect)]
        if name == "ending":
            self.endings.add(value)
            self._waiting.append(self.story.endings.get(value))
        elif name == "remember":
            for fact in value:
                self._widen(fact, (0, 1))
        elif name in ("add", "set"):
            for counter, amount in value.items():
                self._widen(counter, _change(name, amount, self.values.get(counter, ANY)))
        elif name in (*BRINGING, "go"):
            for part in ids_in(value):
                self._meet(part)


def _needs(model: Model) -> Condition | None:
    return model.needs if isinstance(model, Exit) else None


def _change(effect: str, amount: Condition, now: Span) -> Span:
    if amount.term[0] != "value" or not isinstance(number := amount.term[1], int):
        return ANY
    if effect == "set":
        return number, number
    return (now[0], ENDLESS) if number >= 0 else (-ENDLESS, now[1])
