"""A bot that plays to win, as a person might, from what a player can see."""

from collections.abc import Sequence
from random import Random

from solo.engine.amends import KEEP
from solo.engine.prompts import Event, Option, Prompt
from solo.engine.rolls import PUSH, STAND
from solo.lab.bots import fighting, values
from solo.lab.bots.memory import Memory
from solo.lab.bots.values import Temper
from solo.lab.bots.view import View
from solo.lab.bots.wording import costly, keywords, quitting

LAST_RESORT = 0.02  # what is left of an action's worth if it sounds like giving up
LEAD = 1.3  # and what it gains if a lead speaks of it
HASTE = 2  # with this few steps left on a clock, there is no time to poke about


class Player:
    def __init__(self, view: View, chance: Random, temper: Temper) -> None:
        self.view = view
        self.random = chance.random
        self.temper = temper
        self.memory = Memory()
        self._leads: frozenset[str] = frozenset()
        self._leads_at = -1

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
        return [option.id for option in ranked[: prompt.min]]

    # Declaring

    def declare(self) -> str:
        view = self.view
        menu = view.candidates()
        self._note_exits(menu)
        return self._heed(menu) or (self._fight(menu) if view.fight else None) or self._explore(menu)

    def _note_exits(self, menu: list[str]) -> None:
        view, place = self.view, self.memory.places[self.view.scene]
        place.exits, place.shut, place.progress = {}, False, self.memory.progress
        for action in menu:
            if action.startswith("go:"):
                if view.can(action):
                    place.exits[action[3:]] = self.inviting(view.label(action))
                elif view.shut(action):
                    place.shut = True
            elif action.startswith("meet:"):
                place.shut = True

    def inviting(self, label: str) -> float:
        return LAST_RESORT if quitting(label) else 1.0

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
        foes, place = view.foes(), memory.places[view.scene]
        if trick := fighting.trick(view, memory, menu):
            return trick
        ways = [key for key, inviting in place.exits.items() if inviting > LAST_RESORT]
        onward = [key for key in ways if memory.beyond(view.scene, key) is None]
        if onward and fighting.load(foes) > temper.odds:
            return self._flee(onward)
        if ways and fighting.should_flee(view, temper, memory, foes) and (onward or view.supplies()):
            return self._flee(ways)
        blow = fighting.attack(view, temper, memory, menu, foes)
        return blow or (self._flee(ways) if ways and place.fled < 4 else None)

    def _flee(self, ways: list[str]) -> str:
        place = self.memory.places[self.view.scene]
        place.fled += 1
        place.shut, place.left = True, 24.0 / place.fled
        return "go:" + max(ways, key=self.memory.promise)

    def _explore(self, menu: list[str]) -> str:
        view, memory = self.view, self.memory
        place = memory.places[view.scene]
        slack = view.slack() if self.temper.heeds else HASTE + 1
        rated = [(self.worth(action, slack), action) for action in menu if not action.startswith("go:")]
        rated.sort(reverse=True)
        best = (0.0, "wait")
        for worth, action in rated:
            # Reading an option can only take from its worth, or add a lead's share to it.
            if worth * LEAD <= best[0]:
                break
            if view.can(action):
                best = max(best, self._read(worth, action))
        if best[0] < 40:
            place.left = 0.0 if best[1] in ("wait", "rest", "heal:hero") else best[0]
            for key, inviting in place.exits.items():
                best = max(best, (self.way_worth(key) * inviting, f"go:{key}"))
        return best[1]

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
        worth = temper.worth.get(verb, 0.0)
        if verb == "use" and ":" not in rest:
            worth = 58.0 if view.hurt() else 16.0
        elif verb in fighting.ATTACKS and view.kind(rest) == "foe":
            worth = 0.0 if action in memory.futile else temper.worth["melee"]
        elif verb in ("insight", "know") and (slack <= HASTE or view.kind(rest) in ("follower", "foe")):
            worth = min(worth, 24.0 if verb == "insight" else 18.0)
        elif verb == "heal" and view.kind(rest) == "follower":
            ally = view.fighter(rest)
            worth = worth if ally.left * 2 <= ally.whole and view.supplies() > 1 else 0.0
        if done := memory.done.get(action):
            worth *= values.AGAIN.get(verb, values.OTHERWISE_AGAIN) ** done
            worth = max(worth, 4 / (1 + done)) if verb == "act" else worth
        if missed := memory.missed.get(action):
            worth *= values.AFTER_A_MISS ** min(missed, 8)
        return worth

    def _mending(self, action: str, slack: int) -> float:
        view, peril = self.view, self.view.peril()
        if peril < self.temper.heals_at or not view.supplies():
            return 0.5 if action == "rest" else 0.0
        if action == "heal:hero":
            return 75.0 * values.AFTER_A_MISS ** self.memory.missed[action] if view.hurt() else 0.0
        return 72.0 if slack > (HASTE + 1 if peril < 0.65 else HASTE) else 0.0

    def _read(self, worth: float, action: str) -> tuple[float, str]:
        """Going by its words and its odds too. An obstacle goes to whoever is likeliest to get past it."""
        verb = action.partition(":")[0]
        if verb not in ("act", "use", "meet", "danger", "magic", "insight", "persuade"):
            return worth, action
        option = self.view.option(action)
        if option is None:
            return 0.0, action
        if verb in ("act", "use", "meet"):
            worth *= self.inviting(option.label)
        if option.chance is not None:
            worth *= 0.7 + 0.003 * option.chance
        return worth * (LEAD if self._is_lead(option.label) else 1) * (1 - self.random() / 20), action

    def _is_lead(self, label: str) -> bool:
        if self._leads_at != self.memory.progress:
            self._leads_at = self.memory.progress
            self._leads = keywords(" ".join(self.view.leads()))
        return not self._leads.isdisjoint(keywords(label))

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
        if prompt.kind == "picks":
            return values.PICKS.get(name, values.UNKNOWN) + 2 * self.random()
        worth = values.OPTIONS.get(name, values.UNKNOWN) + 3 * self.random()
        if prompt.kind == "choice":
            worth -= 10 * quitting(option.label) + 2 * (self.temper.heeds and costly(option.detail))
        return worth
