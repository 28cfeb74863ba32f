"""What each person can be asked about just now."""

from collections.abc import Iterator
from functools import lru_cache

from solo.story.definitions import Being
from solo.story.scripts import Effect, Guard, Script
from solo.story.speech import Topic
from solo.world.knowledge import heard
from solo.world.state import Entity
from solo.world.world import World

# Anyone can be asked these. The stock replies word their labels and their phrasings.
COMMON = ("name", "work", "health", "here", "next")
MOST_SUGGESTED = 3


@lru_cache(maxsize=2048)
def topics_of(being: Being) -> dict[str, Topic]:
    """By id. A `talk` row with none of its own goes by its place in the list."""
    rows = {row.topic or f"talk-{number}": row for number, row in enumerate(being.talk, 1)}
    return {key: topic for key, topic in (rows | being.topics).items() if topic.script.ops}


def is_open(world: World, person: Entity, topic: Topic) -> bool:
    if topic.evidence and not any(_has(world, name) for name in topic.evidence):
        return False
    if topic.after:
        known = topics_of(world.being(person))
        if not any(heard(world, person, known[key]) for key in topic.after if key in known):
            return False
    if topic.once and heard(world, person, topic) and not topic.again.ops:
        return False
    if topic.when is None and _sure(topic.script):
        return True
    return world.about(person.id, lambda: world.allows(topic.when) and any(reached(world, topic.script)))


def _sure(script: Script) -> bool:
    """Whether it comes to an effect whatever the state."""
    return bool(script.ops) and isinstance(first := script.ops[0], Effect) and first.name != "do"


def _has(world: World, name: str) -> bool:
    return name in world.state.facts or name in world.state.hero.pack


def open_topics(world: World, person: Entity) -> dict[str, Topic]:
    return {key: one for key, one in topics_of(world.being(person)).items() if is_open(world, person, one)}


def reached(world: World, script: Script) -> Iterator[Effect]:
    """The effects that a script would come to, without running any. A `once` step counts while unspent."""
    at = 0
    while at < len(script.ops):
        op = script.ops[at]
        if isinstance(op, Guard):
            spent = op.once and f"{script.key}@{at}" in world.state.used
            at += 0 if (op.when or op.once) and not spent and world.allows(op.when) else op.skip
        elif op.name == "do":
            yield from reached(world, op.value)
        else:
            yield op
        at += 1


def label(world: World, person: Entity, key: str) -> str:
    """As it follows "ask about". Empty for a `talk` row that has no subject."""
    topic = topics_of(world.being(person)).get(key)
    if topic and topic.label:
        return world.about(person.id, lambda: world.text(topic.label, inline=True))
    if key in COMMON:
        return world.about(person.id, lambda: world.text(world.story.replies[f"label-{key}"], inline=True))
    words = key if topic is None or topic.topic or topic.id else next(iter(topic.about), "")
    named = world.story.definitions.get(words)
    if named and named.name and named.name.plain:
        return named.name.source
    words = words.replace("-", " ") if words == key else words
    return f"the {words}" if words.isalpha() and words.islower() and words not in ("who", "why") else words


def suggested(world: World, person: Entity, follow_ups: bool = False) -> Iterator[str]:
    """Open topics that are unheard and no secret: follow-ups first, then what new evidence has opened.

    With `follow_ups`, only those. Each is tested when it is asked for, as most callers want few.
    """
    following, others = _in_order(world.being(person), world.state.subject)
    for key, topic in following if follow_ups else following + others:
        if not heard(world, person, topic) and is_open(world, person, topic) and label(world, person, key):
            yield key


@lru_cache(maxsize=2048)
def _in_order(being: Being, subject: str) -> tuple[list[tuple[str, Topic]], list[tuple[str, Topic]]]:
    """The topics that are no secret: those that follow from the subject, and the rest."""
    known = [(key, topic) for key, topic in topics_of(being).items() if not topic.secret]
    known.sort(key=lambda pair: (not pair[1].evidence, pair[0] in COMMON))
    return [one for one in known if subject in one[1].after], [
        one for one in known if subject not in one[1].after
    ]
