"""What a bot remembers of one game: where it has been, what it tried, and what came of it."""

from collections import Counter, deque
from collections.abc import Sequence

from solo.tools.playtest.bots.values import verb_of
from solo.world.action import Action
from solo.world.prompts import Event

# What a trip is worth, on the scale of `values.py`.
UNVISITED = 30.0
UNFINISHED = 22.0  # something was shut there, and the hero has got further since
CHANGED = 14.0  # the hero has got further since they were there
STEP = 0.96  # what is left of that after each scene on the way

_ALARMS = frozenset(("gm", "danger", "foe", "harm", "follower"))


def _way(scene: str, key: str) -> Action:
    """Exits of different scenes may share a key, so each is counted with its scene."""
    return Action("go", scene, key=key)


class Place:
    __slots__ = ("exits", "fled", "left", "progress", "shut", "vain", "visits")

    def __init__(self) -> None:
        self.exits: dict[str, float] = {}  # those that were open, each with how inviting it sounded
        self.left = 0.0  # the worth of the best thing left undone
        self.shut = False
        self.progress = 0  # the hero's, on leaving
        self.visits = 0
        self.fled = 0
        self.vain = 0  # searches here that turned up nothing of the story's own


class Memory:
    def __init__(self) -> None:
        self.places: dict[str, Place] = {}
        self.leads_to: dict[tuple[str, str], str] = {}
        self.done: Counter[Action] = Counter()
        self.missed: Counter[Action] = Counter()
        self.chosen: Counter[str] = Counter()  # options of the story's questions
        self.fresh: set[str] = set()
        self.futile: set[Action] = set()  # attacks that did nothing
        self.progress = 0  # how many things have worked for the first time
        self.news = False  # a new scene or fact, since the bot last took stock
        self.alarm = False
        self.scene = ""
        self.action: Action | None = None
        self._from = ""
        self._miss = False
        self._vain = False

    def see(self, events: Sequence[Event]) -> None:
        for event in events:
            kind, data = event.type, event.data
            if kind in _ALARMS:
                self.alarm = True
            if kind == "roll":
                self._miss = self._miss or data["outcome"] == "miss"
            elif kind == "scene":
                self._arrive(data["scene"], data["first"])
            elif kind == "draw" and self.doing("insight"):
                self._vain = True
            elif kind == "fact":
                self.progress += 1
                self.news = True
            elif kind == "strike" and self.action and data.get("dealt") == 0:
                self.futile.add(self.action)
            elif kind == "item" and data.get("change", 1) > 0:
                self.futile.clear()

    def _arrive(self, scene: str, first: bool) -> None:
        if self.action and self.doing("go"):
            self.leads_to.setdefault((self._from, self.action.key), scene)
        self.scene, self.news = scene, True
        if first and scene in self.places:
            self._forget(scene)
        self.places.setdefault(scene, Place()).visits += 1
        self.progress += first

    def _forget(self, scene: str) -> None:
        """A scene that is a new place on each visit, as in open play."""
        self.fresh.add(scene)
        del self.places[scene]
        self.done.clear()
        self.missed.clear()
        self.action = None

    def doing(self, *verbs: str) -> bool:
        """Whether the hero's own action under way is one of these."""
        return self.action is not None and verb_of(self.action) in verbs

    def begin(self, action: Action) -> None:
        self.action, self._from, self._miss, self._vain = action, self.scene, False, False

    def settle(self) -> None:
        """Counts the last action, now that the turn is over."""
        action, self.action = self.action, None
        if not action:
            return
        if action.verb == "go":
            action = _way(self._from, action.key)
        if self._miss:
            self.missed[action] += 1
        elif self._vain:
            self.places[self._from].vain += 1
            self.done[action] += 1
        else:
            self.progress += action not in self.done and action.verb not in ("go", "ask", "raise")
            self.done[action] += 1

    def beyond(self, scene: str, key: str) -> str | None:
        """Where an exit goes, if it has been taken or is named for a known place. None for somewhere new."""
        there = self.leads_to.get((scene, key), key)
        return there if there in self.places and there not in self.fresh else None

    def promise(self, key: str) -> float:
        """The worth of the best thing that can be reached through this exit."""
        here = self.scene
        first = self.beyond(here, key)
        if first is None or first == here:
            return UNVISITED * 0.3 ** self.done[_way(here, key)]
        best, met, queue = 0.0, {here, first}, deque([(first, STEP)])
        while queue:
            scene, share = queue.popleft()
            place = self.places[scene]
            share *= 0.8**place.fled
            worth = max(place.left, 3 / place.visits)
            if place.progress < self.progress:
                worth = max(worth, (UNFINISHED if place.shut else CHANGED) - 0.2 * min(place.visits, 20))
            for onward, inviting in place.exits.items():
                there = self.beyond(scene, onward)
                if there is None:
                    worth = max(worth, UNVISITED * inviting * 0.3 ** self.done[_way(scene, onward)])
                elif there not in met:
                    met.add(there)
                    queue.append((there, share * STEP))
            best = max(best, worth * share)
        return best
