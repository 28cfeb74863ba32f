"""Candidates from the player's own world: its entries, its quests, and whoever is far off."""

import re
from collections.abc import Iterator

from solo.language.own_world import framing
from solo.language.own_world.aims import entry_named, is_going, objects_of, own_words
from solo.language.own_world.deeds import attempts, corpses, dealings, newcomers
from solo.language.own_world.scenes import scenes
from solo.language.reading import Candidate, Reading
from solo.language.terms import Matcher, telling, terms
from solo.language.tokens import among, plain, unmarked, written
from solo.story.text import capital
from solo.world import entries
from solo.world.action import Action
from solo.world.state import Entity
from solo.world.wording import agreeing

_WHO_IS = re.compile(
    r"(?:who|what|where) (?:is|was|are|were)|what do (?:i|we) know (?:about|of)|remind me (?:about|of|"
    r"who)|look up"
)
_OF_A_QUEST = {
    "finish": re.compile(r"(?:i |we )?(?:try to )?(?:finish|complete|fulfil+|resolve|conclude)\b"),
    "abandon": re.compile(r"(?:i |we )?(?:abandon|forsake|give up(?: on)?)\b"),
    "progress": re.compile(r"(?:i |we )?(?:mark|make|made|have made) (?:some )?progress\b"),
}
_QUEST = among("quest vow goal case inquiry investigation it up progress")


def own_world(reading: Reading) -> Iterator[Candidate]:
    world = reading.world
    if not any(one.entry for one in world.state.entities.values()) and not world.story.adventure.campaign:
        return
    yield from _looking_up(reading)
    yield from _quests(reading)
    yield from _far_off(reading)
    yield from dealings(reading)
    if world.story.adventure.campaign:
        yield from scenes(reading)
        yield from newcomers(reading)
        yield from attempts(reading)
        yield from corpses(reading)


def _looking_up(reading: Reading) -> Iterator[Candidate]:
    words = unmarked(reading.words)
    found = None if reading.clause.spoken else _WHO_IS.match(plain(words))
    rest = (
        tuple(word for word in words[len(found[0].split()) :] if word.text not in ("now", "again"))
        if found
        else ()
    )
    if entity := entry_named(reading, rest):
        if "where" in plain(words) and not (
            entries.whereabouts(reading.world, entity) or entries.is_closed(entity)
        ):
            return
        # "Who is she?" is still open until the player has said.
        known = entity.note or "where" in plain(words) or "know" in plain(words)
        if not known and entity.kind not in ("quest", "thread"):
            yield Candidate(
                0.95, "not yet said", Action("consult", item=entity.id, key="who", topic=reading.text)
            )
        yield Candidate(0.96 if known else 0.55, "looking it up", Action("look-up", entity.id))


def bearing(quest: Entity, words: str) -> float:
    """How many telling words a line shares with a quest."""
    line = Matcher(terms(written(words)))
    return sum(line.cover(terms(written(quest.name)))[: len(line.telling)])


def _quests(reading: Reading) -> Iterator[Candidate]:
    said, quests = plain(reading.words), entries.quests(reading.world)
    for key, pattern in _OF_A_QUEST.items() if quests else ():
        if not (found := pattern.match(said)):
            continue
        rest = said[found.end() :]
        bare = not [word for word in telling(written(rest)) if word.text not in _QUEST]
        for quest in quests:
            if (shared := bearing(quest, rest)) or bare:
                action = (
                    Action("progress", quest.id) if key == "progress" else Action("act", quest.id, key=key)
                )
                yield Candidate(min(0.97, 0.8 + 0.05 * shared), "a quest", action)


def _far_off(reading: Reading) -> Iterator[Candidate]:
    """Nothing distant can be acted on. The reply says where it is, and offers the way there."""
    world = reading.world
    for phrase in objects_of(reading):
        entity = entry_named(reading, phrase)
        if (
            entity is None
            or entity.entry is None
            or entity.kind in ("place", "faction")
            or entries.is_here(world, entity)
        ):
            continue
        name, state, home = capital(entity.name), entries.state_of(entity), entries.home_of(world, entity)
        if state in ("dead", "gone"):
            # The dead can still be mourned, searched and buried.
            if reading.clause.listener or reading.violent or is_going(reading) or state == "gone":
                yield Candidate(
                    0.9,
                    "out of the story",
                    reply=f"{name} is {state}, and can't hear you."
                    if reading.clause.listener
                    else f"{name} is {state}.",
                )
            return
        go = Action("scene", home.id if home else "", item=entity.id)
        if is_going(reading) and world.story.adventure.campaign:
            # A place that the line names comes before the one where they were last seen.
            named = framing.place_in(world, own_words(reading))
            yield from [] if named else [Candidate(0.94, "going to see someone", go)]
            return
        where = entries.whereabouts(world, entity)
        be = agreeing(entity, "are")
        away = f"{name} {be} jailed" if state == "jailed" else f"{name} {be}n't here"
        away += f": try {where}." if where else "."
        then = reading.text if reading.clause.spoken and not reading.clause.manner else own_words(reading)
        yield Candidate(0.9, "far off", reply=away)
        if world.story.adventure.campaign:
            # Whoever is spoken to by name, or has no other place to be, is likelier here than not.
            near = state != "jailed" and (not home or (reading.clause.listener and not reading.clause.manner))
            for score, action in ((0.93, go), (0.94 if near else 0.92, Action("summon", entity.id))):
                yield Candidate(score, "far off", action, doubt=True, then=then, question=away)
        return
