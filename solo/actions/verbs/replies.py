"""What an author wrote for one verb on one thing."""

from collections.abc import Iterable

from solo.actions.scope import with_details
from solo.actions.standard import is_costly
from solo.actions.verb import Verb, refusal, verbs
from solo.actions.verbs.trading import charge, price_of, purse, sum_of
from solo.rules.attempts import attempt, reply_to
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.story.scripts import effects_in
from solo.story.text import capital
from solo.world import knowledge
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.world import World


class Try(Verb):
    name, spelling, rank = "try", ("target", "key"), 8

    def candidates(self, world: World) -> Iterable[Action]:
        for name, definition in with_details(world):
            yield from (
                Action(self.name, name, key=one.key) for one in definition.verbs.values() if one.on_menu
            )

    def listed(self, world: World, action: Action) -> object:
        target, reply = world.find(action.target), reply_to(world, action)
        return target and reply and not knowledge.heard(world, target, reply)

    def check(self, world: World, action: Action) -> Verdict:
        target, reply = in_scope(world, action.target), reply_to(world, action)
        if target is None or reply is None or not world.about(target.id, lambda: world.allows(reply.when)):
            return HIDDEN
        rolled = reply.intent != "none"
        if f"try-{reply.key}" in target.done if rolled else knowledge.heard(world, target, reply):
            if not reply.again.ops and (rolled or reply.once):
                return refusal(world, "done-already", action)
        elif rolled:
            return attempt(world, action)
        return refusal(world, "buy-too-dear", action) if self._price(world, action) > purse(world) else OK

    def _price(self, world: World, action: Action) -> int:
        reply = reply_to(world, action)
        return price_of(world, world.find(action.target)) if reply and "buy" in reply.verbs else 0

    def label(self, world: World, action: Action) -> str:
        target, reply = world.find(action.target), reply_to(world, action)
        if target is None or reply is None:
            return action.key
        own = world.about(target.id, lambda: world.text(reply.label))
        phrase = standard.words.partition(",")[0] if (standard := verbs().get(reply.verbs[0])) else ""
        words = phrase if phrase.startswith(reply.verbs[0]) else reply.verbs[0]  # "listen" is "listen to"
        return own or capital(words) + ("" if target.kind == "scene" else f" {target.name}")

    def stakes(self, world: World, action: Action) -> str | None:
        target, reply = world.find(action.target), reply_to(world, action)
        if price := self._price(world, action):
            return sum_of(world, price)
        if target is None or reply is None or (reply.again.ops and knowledge.heard(world, target, reply)):
            return None
        return world.text(reply.means, inline=True) or ("" if is_costly(reply.script) else None)

    def carry_out(self, world: World, action: Action) -> None:
        target, reply = world.state.entities[action.target], reply_to(world, action)
        assert reply is not None
        done = knowledge.heard(world, target, reply) or f"try-{reply.key}" in target.done
        script = reply.again if done and reply.again.ops else reply.script
        knowledge.mark_heard(world, target, reply)
        only_words = all(effect.name in ("say", "do", "remember", "mark") for effect in effects_in(script))
        world.turn.free = only_words and not world.fight
        world.state.last_target, world.focus.item = target.id, action.item
        world.run(script, target=target.id)
        world.focus.item = ""
        if self._price(world, action):
            charge(world, target)
