"""Putting a known fact or a carried thing to someone, from a menu."""

from collections.abc import Iterable

from solo.actions.conversation import can_listen, default_reply, hear_topic, turn_to
from solo.actions.scope import beings
from solo.actions.verb import Verb, called
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.story.text import capital
from solo.world import knowledge, topics
from solo.world.action import Action
from solo.world.entities import carried
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import Raise
from solo.world.world import World

NOTHING = "nothing"


class PutTo(Verb):
    name, wording, rank = "raise", "Put something to {target}", 6

    def candidates(self, world: World) -> Iterable[Action]:
        for person in beings(world):
            if any(topic.evidence for topic in topics.topics_of(world.being(person)).values()):
                yield Action(self.name, person.id)

    def listed(self, world: World, action: Action) -> object:
        return world.state.partner == action.target and not world.fight

    def check(self, world: World, action: Action) -> Verdict:
        return OK if can_listen(world, action.target) and _evidence(world) else HIDDEN

    def carry_out(self, world: World, action: Action) -> None:
        turn_to(world, action)
        world.push(Raise(target=action.target))


def _evidence(world: World) -> dict[str, str]:
    facts = {name: words for name, words in knowledge.known_facts(world).items() if "~" not in name}
    finds = [item for item in carried(world) if item.definition not in world.rules.items]
    return facts | {item.id: capital(item.name) for item in finds}


def step(world: World, frame: Raise) -> Prompt:
    options = [Option(name, words) for name, words in _evidence(world).items()]
    return Prompt(
        "choice", f"What do you put to {called(world, frame.target)}?", [*options, Option(NOTHING, "Nothing")]
    )


def answer(world: World, frame: Raise, given: Answer) -> None:
    world.state.stack.pop()
    if given.id == NOTHING:
        return
    world.tell("choice", _evidence(world)[given.id], option=given.id, question="")
    person = world.state.entities[frame.target]
    item = world.state.entities.get(given.id) if given.id in world.state.hero.pack else None
    manner, name = ("show", item.definition) if item else ("tell", given.id)
    fitting = [
        (knowledge.heard(world, person, topic), key)
        for key, topic in topics.open_topics(world, person).items()
        if name in topic.evidence
    ]
    if fitting:
        hear_topic(world, person, min(fitting, key=lambda pair: pair[0])[1], manner)
    else:
        world.focus.item = item.id if item else ""
        default_reply(world, person, manner, Action(manner, person.id, world.focus.item))
