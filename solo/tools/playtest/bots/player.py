"""A bot that plays to win, as a person might, from what a player can see."""

from collections.abc import Sequence
from random import Random

from solo.rules.modifiers import KEEP
from solo.rules.rolls import PUSH, STAND
from solo.tools.playtest.bots import fighting, values
from solo.tools.playtest.bots.memory import UNVISITED, Memory, Place
from solo.tools.playtest.bots.values import Temper
from solo.tools.playtest.bots.view import View
from solo.tools.playtest.bots.wording import costly, final, keywords, quitting
from solo.world.prompts import Event, Option, Prompt

LAST_RESORT = 0.01  # what is left of an action's worth if it sounds like giving up
LEAD = 1.4  # and what it gains if a lead speaks of it
HASTE = 2  # with this few steps left on a clock, there is no time to poke about
PATIENCE = 2  # nor after this many vain searches in one scene
MOST_TALK, MOST_TAKEN = 30, 4  # past which the same errand is plainly getting nowhere
ASIDE = 27.0  # the worth of what is then left for later, unless a lead speaks of it


class Player:
    def __init__(self, view: View, chance: Random, temper: Temper) -> None:
        self.view = view
        self.random = chance.random
        self.temper = temper
        self.memory = Memory()
        self.thorough = False  # it does everything in a scene, needed or not
        # These three last until there is news.
        self._leads: frozenset[str] | None = None
        self._appeal: dict[str, float] = {}
        self._errands: list[str] = []

    def answer(self, prompt: Prompt, events: Sequence[Event]) -> list[str]:
        self.memory.see(events)
        if prompt.kind == "declare":
            self.memory.settle()
            action = self.declare()
            self.memory.begin(action)
            return [action]
        if prompt.kind in ("push", "amend"):
            return [self.amend(prompt)]
        ranked = sorted(prompt.options, key=lambda option: -self.option_worth(prompt, option))
        chosen = [option.id for option in ranked[: prompt.min]]
        if prompt.kind == "choice":
            self.memory.chosen[f"{prompt.text} {chosen[0]}"] += 1
        return chosen

    # Declaring

    def declare(self) -> str:
        view, memory = self.view, self.memory
        if memory.news:
            memory.news = False
            self._errands.clear()
            self._appeal.clear()
            self._leads = None
        elif memory.alarm:
            self._errands.clear()
        memory.alarm = False
        # Reading the menu is most of a bot's cost, so small errands are run off one reading.
        while self._errands:
            if view.can(action := self._errands.pop()):
                return action
        menu = view.candidates()
        return self._heed(menu) or (self._fight(menu) if view.fight else None) or self._explore(menu)

    def _note_exits(self, menu: list[str]) -> Place:
        view, place = self.view, self.memory.places[self.view.scene]
        place.exits, place.shut, place.progress = {}, False, self.memory.progress
        for action in menu:
            if action.startswith("go:"):
                if view.can(action):
                    # "Turn back" is no surrender if it only leads back the way that the hero came.
                    known = self.memory.beyond(view.scene, action[3:])
                    place.exits[action[3:]] = 1.0 if known else self.inviting(view.label(action), way=True)
                elif view.shut(action):
                    place.shut = True
            elif action.startswith("meet:"):
                place.shut = True
        return place

    def inviting(self, label: str, way: bool = False) -> float:
        return LAST_RESORT if quitting(label, way) else 1.0

    def _heed(self, menu: list[str]) -> str | None:
        """Answers a signalled danger. One from a foe is best answered by felling the foe."""
        if not self.temper.heeds:
            return None
        view = self.view
        for danger, source in view.dangers().items():
            if view.kind(source) != "foe":
                answers = [view.option(action) for action in menu if action.endswith(f":{danger}")]
                own = [option for option in answers if option and not option.id.startswith("order:")]
                if own:
                    return max(own, key=lambda option: option.chance or 100).id
        return None

    def _fight(self, menu: list[str]) -> str | None:
        view, memory, temper = self.view, self.memory, self.temper
        foes, place = view.foes(), self._note_exits(menu)
        if trick := fighting.trick(view, memory, menu):
            return trick
        ways = [key for key, inviting in place.exits.items() if inviting > LAST_RESORT]
        onward = [key for key in ways if memory.beyond(view.scene, key) is None]
        if onward and fighting.load(foes) > temper.odds:
            return self._flee(onward)
        if ways and fighting.should_flee(view, temper, memory, foes) and (onward or view.track("supplies")):
            return self._flee(ways)
        blow = fighting.attack(view, temper, memory, menu, foes)
        return blow or (self._flee(ways) if ways and place.fled < 4 else None)

    def _flee(self, ways: list[str]) -> str:
        place = self.memory.places[self.view.scene]
        place.fled += 1
        place.shut, place.left = True, 24.0 / place.fled
        return "go:" + max(ways, key=self.memory.promise)

    def _explore(self, menu: list[str]) -> str:
        view = self.view
        if glances := self._glances(menu):
            self._errands = glances
            return glances.pop()
        place = self._note_exits(menu)
        slack = view.slack() if self.temper.heeds else HASTE + 1
        rated = [(self.worth(action, slack), action) for action in menu if not action.startswith("go:")]
        rated.sort(reverse=True)
        best = (0.0, "wait")
        for worth, action in rated:
            # Reading an option can add no more than a lead does.
            if worth * LEAD <= best[0]:
                break
            worth *= self._appeal.get(action) or self._read(action)
            if worth > best[0] and view.can(action):
                best = worth, action
        place.left = 0.0 if best[1] in ("wait", "rest", "heal:hero") else min(best[0], UNVISITED)
        if best[0] < 1.5 * UNVISITED:
            for key, inviting in place.exits.items():
                best = max(best, (self.way_worth(key) * inviting, f"go:{key}"))
        return best[1]

    def _glances(self, menu: list[str]) -> list[str]:
        """Looking, listening and taking need no roll, and come before all else. Listed last first."""
        done = self.memory.done
        return [
            action
            for action in reversed(menu)
            if action.startswith(("look:", "talk:", "take:"))
            and done.get(action, 0) < (MOST_TALK if action[:4] == "talk" else MOST_TAKEN)
            and not self.skips(action)
            and self.view.can(action)
        ]

    def skips(self, action: str) -> bool:
        return False

    def way_worth(self, key: str) -> float:
        worth = self.memory.promise(key)
        if self.memory.beyond(self.view.scene, key) is None:
            worth *= (1.1 if self._is_lead(self.view.label(f"go:{key}")) else 1) * (1 + self.random() / 20)
        return worth

    def worth(self, action: str, slack: int) -> float:
        """Going by its id and by what came of it before."""
        view, memory, temper = self.view, self.memory, self.temper
        verb, _, rest = action.partition(":")
        if action == "rest" or action == "heal:hero":
            return self._mending(action, slack)
        if verb == "order":
            verb, _, rest = rest.partition(":")[2].partition(":")
            if verb != "danger" or view.kind(rest) != "obstacle":
                return 0.0
        worth, place = temper.worth.get(verb, 0.0), memory.places[view.scene]
        if verb == "use" and ":" not in rest:
            worth = 58.0 if view.hurt() else 16.0
        elif verb in fighting.ATTACKS and view.kind(rest) == "foe":
            worth = 0.0 if action in memory.futile else temper.worth["melee"]
        elif verb in ("insight", "know") and not self.curious(slack, place):
            worth = min(worth, ASIDE if verb == "insight" else 18.0)
        elif verb in ("danger", "magic") and place.exits and not place.shut and not self.thorough:
            worth = min(worth, ASIDE)
        elif verb == "heal" and view.kind(rest) == "follower":
            ally = view.fighter(rest)
            worth = worth if ally.left * 2 <= ally.whole and (view.track("supplies") or 0) > 1 else 0.0
        if done := memory.done.get(action):
            worth *= values.AGAIN.get(verb, values.OTHERWISE_AGAIN) ** done
            worth = max(worth, 4 / (1 + done)) if verb == "act" else worth
        if missed := memory.missed.get(action):
            worth *= values.AFTER_A_MISS ** min(missed, 8)
        return worth

    def curious(self, slack: int, place: Place) -> bool:
        return self.thorough or (slack > HASTE and place.vain < PATIENCE)

    def _mending(self, action: str, slack: int) -> float:
        view, peril = self.view, self.view.peril()
        if peril < self.temper.heals_at or not view.track("supplies"):
            if action != "rest":
                return 0.0
            return 45.0 if slack > HASTE + 2 and view.drained() else 0.5
        if action == "heal:hero":
            return 75.0 * values.AFTER_A_MISS ** self.memory.missed[action] if view.hurt() else 0.0
        return 72.0 if slack > (HASTE + 1 if peril < 0.65 else HASTE) else 0.0

    def _read(self, action: str) -> float:
        """What its words and its odds make of its worth. So an obstacle goes to whoever is best at it."""
        verb, appeal = action.partition(":")[0], 1 - self.random() / 20
        if verb in ("insight", "persuade"):
            appeal *= 0.9 * (LEAD if self._is_lead(action) else 1)
        elif verb in ("act", "use", "meet", "danger", "magic", "order"):
            option = self.view.option(action)
            if option is None or "balk" in option.detail:
                return 0.0
            appeal *= self.inviting(option.label) if verb in ("act", "use", "meet") else 1
            appeal *= 1 if option.chance is None else 0.7 + 0.003 * option.chance
            appeal *= LEAD if self._is_lead(option.label) else 1
        self._appeal[action] = appeal
        return appeal

    def _is_lead(self, words: str) -> bool:
        if self._leads is None:
            self._leads = keywords(" ".join(self.view.leads()))
        return not self._leads.isdisjoint(keywords(words))

    # Everything else that is asked

    def amend(self, prompt: Prompt) -> str:
        throw = self.view.throw()
        ids = [option.id for option in prompt.options]
        stand = STAND if STAND in ids else KEEP
        if throw is None:
            return stand
        for amend in ids:
            # An amend with a die or an ally after it costs XP or risks a friend, so it is kept for a miss.
            if amend not in (STAND, PUSH, KEEP) and (throw.outcome == "miss" or ":" not in amend):
                return amend
        daring = throw.bust <= self.temper.bust and not (throw.forced and self.temper.heeds)
        return PUSH if PUSH in ids and throw.outcome != "full" and daring else stand

    def option_worth(self, prompt: Prompt, option: Option) -> float:
        name = option.id.partition(":")[0]
        if name == "deed" and not self.temper.heeds:
            return values.OPTIONS["debt"] + 3 * self.random()
        if prompt.kind == "picks":
            return values.PICKS.get(name, values.UNKNOWN) + 2 * self.random()
        worth = values.OPTIONS.get(name, values.UNKNOWN) + 3 * self.random()
        if prompt.kind == "choice":
            worth -= 10 * quitting(option.label) + 2 * (self.temper.heeds and costly(option.detail))
            worth -= 6 * final(f"{option.label} {option.detail}")
            # Asked the same thing again and again, it comes round to another answer.
            if self.memory.action.startswith(("act:", "go:", "use:", "talk:")):
                worth -= 4 * self.memory.chosen[f"{prompt.text} {option.id}"]
        return worth
