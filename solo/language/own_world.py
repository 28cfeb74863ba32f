"""Candidates from the player's own world: its far people and places, its quests, and the next scene."""

import re
from collections.abc import Iterator

from solo.language import framing
from solo.language.names import guessed, is_somebody, pronoun_in
from solo.language.objects import phrases
from solo.language.reading import Candidate, Reading
from solo.language.terms import Matcher, telling, terms
from solo.language.tokens import ARTICLES, PRONOUNS, Words, among, plain, spelt, unmarked, written
from solo.rules.effects.staging import ROLLED
from solo.story.text import capital
from solo.world import entries
from solo.world.action import Action
from solo.world.entities import BEINGS, SCENERY
from solo.world.state import Entity

_NEXT_SCENE = re.compile(
    r"(?:(?:on to )?(?:the )?(?:next|new|another) scene|(?:end|close) (?:of )?(?:the |this )?scene|scene|cut|"
    r"(?:i |we )?(?:leave|move on|go on|go|set off|set out|head out|take (?:my|our) leave and go))"
)
_ROLL_A_SCENE = re.compile(
    r"what happens (?:next|now)|(?:roll|give me|suggest) (?:a|the next) scene|surprise me"
)
_CUT = re.compile(r"(?:cut to|(?:next|new) scene|scene)[:,]? +(?=\S)", re.IGNORECASE)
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
_TRAVELS = among(
    "ride sail row trudge hike trek journey arrive reach visit drive climb cross sneak creep slip call stop"
)
_RISKY = among("climb cross sneak creep slip")  # the way of going may be a move in itself
# To go to one of these is to cross the room.
_NEAR_BY = among(
    "window door doorway table bed fire hearth fireplace counter bar chair desk shelf corner wall "
    "body edge stairs "
    "bench chest side front back top bottom sleep work feet knees ground floor"
)
_TRYING = re.compile(r"(?:i |we )?(?:try|attempt|struggle|strain) (?:to|and) ")
_AT_A_DISTANCE = ("go", "search", "wait", "listen")
_AGAIN_AND_AWAY = among("see find visit meet fetch confront talk speak and")


def own_world(reading: Reading) -> Iterator[Candidate]:
    world = reading.world
    if not any(one.entry for one in world.state.entities.values()) and not world.story.adventure.campaign:
        return
    yield from _looking_up(reading)
    yield from _quests(reading)
    yield from _far_off(reading)
    yield from _dealings(reading)
    if world.story.adventure.campaign:
        yield from _scenes(reading)
        yield from _newcomers(reading)
        yield from _attempts(reading)


def _own_words(reading: Reading) -> str:
    """The player's words for this one act, with their marks."""
    return reading.text[reading.words[0].start : reading.words[-1].end] if reading.words else ""


def _named(reading: Reading, phrase: Words) -> Entity | None:
    """The entry that a phrase names, even by a pronoun."""
    world, phrase = reading.world, unmarked(phrase)
    if len(phrase) == 1 and phrase[0].text in PRONOUNS:
        meant = world.state.entities.get(world.state.referents.get(PRONOUNS[phrase[0].text], ""))
        return meant if meant and meant.entry and not reading.nouns.find(phrase) else None
    return entries.called(world, spelt(reading.text, phrase)) if phrase else None


def _looking_up(reading: Reading) -> Iterator[Candidate]:
    words = unmarked(reading.words)
    found = None if reading.clause.spoken else _WHO_IS.match(plain(words))
    rest = (
        tuple(word for word in words[len(found[0].split()) :] if word.text not in ("now", "again"))
        if found
        else ()
    )
    if entity := _named(reading, rest):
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


def _goes(reading: Reading) -> bool:
    clause = reading.clause
    opening = next(iter(reading.openings), None)
    verb = opening.verb.name if opening and opening.verb else ""
    return clause.mood == "command" and (verb in ("go", "enter") or clause.body[0].text in _TRAVELS)


def _objects(reading: Reading) -> list[Words]:
    """Whom or what the line acts on."""
    clause = reading.clause
    if clause.listener or clause.mood != "command":
        return [clause.listener]
    rest = tuple(
        word for word in reading.openings[0].rest if not (_goes(reading) and word.text in _AGAIN_AND_AWAY)
    )
    found = [phrase for lead, phrase in phrases(rest)[:2] if lead not in ("about", "of", "from")]
    # "Give Oda the ring".
    return found + [
        phrase[:end]
        for phrase in found[:1]
        for end in (1, 2)
        if phrase[end : end + 1] and phrase[end].text in ARTICLES
    ]


def _far_off(reading: Reading) -> Iterator[Candidate]:
    """Nothing distant can be acted on. The reply says where it is, and offers the way there."""
    world = reading.world
    for phrase in _objects(reading):
        entity = _named(reading, phrase)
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
            if reading.clause.listener or reading.violent or _goes(reading) or state == "gone":
                yield Candidate(0.9, "out of the story", reply=f"{name} is {state}.")
            return
        go = Action("scene", home.id if home else "", item=entity.id)
        if _goes(reading) and world.story.adventure.campaign:
            yield Candidate(0.94, "going to see someone", go)
            return
        where = entries.whereabouts(world, entity)
        away = (
            name
            + (" is jailed" if state == "jailed" else " isn't here")
            + (f": try {where}." if where else ".")
        )
        then = _own_words(reading)
        yield Candidate(0.9, "far off", reply=away)
        if world.story.adventure.campaign:
            yield Candidate(0.93, "far off", go, doubt=True, then=then, question=away)
            yield Candidate(0.92, "far off", Action("summon", entity.id), doubt=True, then=then)
        return


def _scenes(reading: Reading) -> Iterator[Candidate]:
    world, clause, text = reading.world, reading.clause, _own_words(reading)
    said = plain(reading.words)
    if _NEXT_SCENE.fullmatch(said) or _ROLL_A_SCENE.fullmatch(said):
        yield Candidate(
            0.6 if world.fight else 0.97,
            "the next scene",
            Action("scene", key="" if _NEXT_SCENE.fullmatch(said) else ROLLED),
        )
    elif cut := _CUT.match(text):
        yield Candidate(0.99, "framing a scene", framing.framed(world, text[cut.end() :]), worded=True)
    elif (
        clause.mood != "question"
        and not clause.listener
        and '"' not in text
        and framing.days_in(text) is not None
    ):
        yield Candidate(0.99, "time passing", framing.framed(world, text), worded=True)
    elif _goes(reading) and world.fight:
        yield from (Candidate(0.7, "getting away", Action("go", key=key)) for key in world.scene.exits)
    elif _goes(reading):
        yield from _to_a_place(reading)


def _to_a_place(reading: Reading) -> Iterator[Candidate]:
    world, body = reading.world, reading.clause.body
    words = reading.text[body[0].start : reading.words[-1].end]
    place = world.find(framing.place_in(world, re.sub(r"\b(?:back )?home\b", "to home", words)))
    # The line is told already, and serves only to say who will be there.
    sought = next(iter(entries.attending(world, words)), None)
    if place is None or place.id == world.state.place:
        if sought and entries.is_here(world, sought):
            yield Candidate(0.85, "going over to them", Action("talk", sought.id))
        elif faction := next((one for one in entries.named_in(world, words) if one.kind == "faction"), None):
            yield Candidate(0.9, "calling on a faction", Action("scene", item=faction.id))
        return
    new, own = place.id.startswith(SCENERY), written(place.name)
    if new and (own[-1].text in _NEAR_BY or any(one.fit > 0.85 for one in reading.nouns.find(own))):
        return
    score = 0.54 if body[0].text in _RISKY else 0.86 if new else 0.95
    yield Candidate(score, "a place of your own", Action("scene", place.id, sought.id if sought else ""))
    if new:
        yield Candidate(score - 0.06, "or only prose", Action("narrate"))


def _dealings(reading: Reading) -> Iterator[Candidate]:
    """Whatever is done to or for one of the player's own people, the oracle says how they take it."""
    for phrase in _objects(reading) if reading.clause.mood == "command" else ():
        for end in range(1, min(len(phrase), 4) + 1):
            found = reading.nouns.find(phrase[:end], *BEINGS)
            owns = phrase[end : end + 1] and phrase[end].text == "'s"
            if found and found[0].fit > 0.85 and not owns and reading.nouns.entities[found[0].id].entry:
                yield Candidate(0.58, "how they take it", Action("tell", found[0].id))
                return


def _attempts(reading: Reading) -> Iterator[Candidate]:
    """To say that you try is to say that it may fail."""
    if reading.clause.mood == "command" and _TRYING.match(plain(reading.words)):
        yield Candidate(0.6, "an attempt", Action("danger"))


def _newcomers(reading: Reading) -> Iterator[Candidate]:
    """Whoever is spoken to, dealt with or fought, and whatever is taken, must first be in the world."""
    clause = reading.clause
    verb = next((one.verb.name for one in reading.openings if one.verb), "")
    phrase = unmarked(clause.listener if clause.listener else next(iter(_objects(reading)), ()))
    if not telling(phrase) or len(phrase) > 5 or reading.listener or _named(reading, phrase):
        return
    if any(one.fit > 0.75 for one in reading.nouns.find(phrase)):
        return
    words = spelt(reading.text, phrase)
    first, _, rest = words.partition(" ")
    common = first.lower() in ARTICLES and rest
    name = f"{'your' if first.lower() in ('my', 'our') else 'the'} {rest}" if common else words
    name = name if common or name[0].isupper() else f"the {name}"
    whole = ARTICLES.isdisjoint(word.text for word in phrase[1:]) and phrase[-1].text not in _NEAR_BY
    dealt_with = clause.mood == "command" and verb not in _AT_A_DISTANCE and is_somebody(phrase[-1].text)
    if whole and (clause.listener or dealt_with):
        guess = guessed(reading.text, phrase[0].start, phrase[-1].end)
        pronoun = pronoun_in(name, guess.note, reading.text[phrase[-1].end :])
        add = Action("add", SCENERY + name, key="-".join(filter(None, ("person", pronoun))), topic=guess.note)
        yield Candidate(0.9 if clause.listener else 0.82, "someone new", add, then=_own_words(reading))
        yield Candidate(0.72, "or only prose", Action("narrate"))
    elif (
        verb == "take"
        and common
        and first.lower() not in ("a", "an", "my", "our", "his", "her")
        and len(_objects(reading)) == 1
    ):
        add = Action("add", SCENERY + name, key="carried")
        yield Candidate(0.64, "something new", add)
        yield Candidate(0.6, "or only prose", Action("narrate"))
