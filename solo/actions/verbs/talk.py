"""Talking with someone, which takes no roll."""

import re
from collections.abc import Iterable

from solo.actions.scope import BEINGS, beings
from solo.actions.verb import Verb
from solo.rules.effects.narrative import say_again
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.story.scripts import Rows, prose
from solo.story.text import capital
from solo.world import knowledge
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.knowledge import unheard
from solo.world.world import World


class Talk(Verb):
    name, wording, rank = "talk", "Talk with {target}", 5

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, one.id) for one in beings(world) if world.being(one).talk]

    def listed(self, world: World, action: Action) -> object:
        target = world.state.entities[action.target]
        return unheard(world, target, world.being(target).talk)

    def check(self, world: World, action: Action) -> Verdict:
        return OK if can_listen(world, action.target) else HIDDEN

    def carry_out(self, world: World, action: Action) -> None:
        talk(world, action.target)


def can_listen(world: World, name: str) -> bool:
    entity = in_scope(world, name)
    return entity is not None and entity.kind in BEINGS and not entity.marks.get("down")


def talk(world: World, name: str) -> None:
    entity = world.state.entities[name]
    lines = world.being(entity).talk
    world.state.last_target = name
    asked = _on_topic(world, lines)
    if knowledge.hear(world, entity, asked or lines):
        entity.marks["talked"] = entity.marks.get("talked", 0) + 1
        world.turn.free = not world.fight
    elif asked:
        world.focus.target = name
        say_again(world, asked[-1].script)
    elif any(knowledge.heard(world, entity, row) for row in lines):
        world.tell("say", f"{capital(entity.name)} has nothing to add.")
    else:
        world.hook("talk", name)


def _on_topic(world: World, lines: Rows) -> Rows:
    """The rows that answer the player's question: by their `about`, or else by what they mention."""
    said = world.state.last_words.lower()
    if not said:
        return ()
    open_ = [row for row in lines if world.allows(row.when)]
    if named := [row for row in open_ if any(_mentions(said, topic) for topic in row.about)]:
        return tuple(named)
    topic = re.findall(r"\w{3,}", said.partition(" about ")[2])[-1:]
    return tuple(
        row
        for row in open_
        if topic and any(_mentions(t.source.lower(), topic[0]) for t in prose(row.script))
    )


def _mentions(text: str, words: str) -> bool:
    return bool(re.search(rf"\b{re.escape(words.lower().removesuffix('s'))}(?:e?s)?\b", text))
