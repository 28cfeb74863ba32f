"""What every kind of speech shares: whom it is with, hearing a topic, and what is said when none fits."""

from collections.abc import Sequence
from itertools import chain

from solo.actions.verb import stock
from solo.rules.entering import temper
from solo.rules.registry import EFFECTS
from solo.story.scripts import Script
from solo.world import knowledge, topics
from solo.world.action import Action
from solo.world.entities import BEINGS, in_scope
from solo.world.state import Entity
from solo.world.world import World

_REPEATABLE = ("say", "remember", "mark")


def can_listen(world: World, name: str) -> bool:
    entity = in_scope(world, name)
    return entity is not None and entity.kind in BEINGS and not entity.marks.get("down")


def turn_to(world: World, action: Action) -> Entity:
    """Talk takes no time, except with a foe or a bystander in a fight."""
    state = world.state
    if state.partner != action.target:
        state.subject = ""
    state.partner = state.last_target = world.focus.target = action.target
    person = state.entities[action.target]
    temper(world, person)
    world.turn.free = not world.fight or person.kind == "follower"
    return person


def hear_topic(world: World, person: Entity, key: str, manner: str = "ask") -> None:
    """`manner` is `ask`, `tell` or `show`."""
    being = world.being(person)
    topic = topics.topics_of(being)[key]
    script = {"tell": topic.told, "show": topic.shown}.get(manner, topic.script)
    script = script if script.ops else topic.script
    world.state.subject = key
    fresh = not knowledge.heard(world, person, topic)
    # What is said on being told or shown something is said once, even if it has been asked about.
    news = script is not topic.script and f"{manner}-{key}" not in person.done
    if fresh or news:
        person.done += [f"{manner}-{key}"] * news
        knowledge.mark_heard(world, person, topic)
        if fresh and topic in being.talk:
            person.marks["talked"] = person.marks.get("talked", 0) + 1
        world.run(script, target=person.id)
        if script is not topic.script:
            repeat(world, topic.script, ("remember", "mark"))
    elif topic.again.ops:
        world.run(topic.again, target=person.id)
    else:
        repeat(world, script)


def repeat(world: World, script: Script, effects: tuple[str, ...] = _REPEATABLE) -> None:
    """Goes through a script again, leaving out whatever shouldn't happen twice."""
    for effect in list(topics.reached(world, script)):
        if effect.name in effects:
            EFFECTS[effect.name].run(world, effect.value)


def default_reply(world: World, person: Entity, kind: str, action: Action) -> None:
    """Their own words for it, each in turn, or else the stock ones."""
    defaults = world.being(person).defaults
    dumb = any(world.marked(person, tag) for tag in ("mindless", "beast")) or person.kind == "foe"
    written = getattr(defaults, kind) or (defaults.ask if dumb else ())
    rows = [row for row in written if world.allows(row.when)]
    if rows:
        world.run(rows[person.deflected % len(rows)].script, target=person.id)
    else:
        key = "speak-foe" if person.kind == "foe" else "speak-beast" if dumb else f"default-{kind}"
        world.tell("say", stock(world, key, action))
    person.deflected += 1


def suggest_topics(world: World, person: Entity, follow_ups: bool = False, first: Sequence[str] = ()) -> None:
    """Shows a way on. With `follow_ups`, only those of the topic just heard."""
    labels: dict[str, None] = {}
    for key in chain(
        (one for one in first if topics.label(world, person, one)),
        topics.suggested(world, person, follow_ups),
    ):
        labels[topics.label(world, person, key)] = None
        if len(labels) == topics.MOST_SUGGESTED:
            break
    if labels:
        world.tell("topics", f"You might ask about: {' · '.join(labels)}", person=person.id)
