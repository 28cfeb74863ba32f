"""Candidates from an author's own words: actions, obstacles, requests, terms, exits and a follower's cost."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.actions import acting
from solo.actions.verbs.terms import MakeAmends, Meet
from solo.language.grammar import Clause, Mood, phrasing
from solo.language.objects import phrases
from solo.language.reading import Candidate, Reading
from solo.language.terms import TELLING, Matcher, Term, keys_of, telling, terms
from solo.language.verbs import LIGHT, Opening, openings, verb_fit
from solo.rules.verdicts import Hidden
from solo.story.definitions import Obstacle, Scheme
from solo.world.action import Action
from solo.world.entities import BEINGS
from solo.world.knowledge import heard
from solo.world.state import Entity
from solo.world.world import World

LEAST = 0.5
SURE = 0.62
_LET_US_BY = (
    "let us through",
    "let me pass",
    "let us in",
    "let us out",
    "ask him to open up",
    "ask him to stand aside",
)
_AGREED = (
    "give him what he wants",
    "give her what she wants",
    "do as they ask",
    "agree to the terms",
    "I agree",
    "I accept",
    "it is a deal",
    "agreed",
)
# How much of its fit a line keeps when its mood is not the phrasing's.
_MOODS: dict[tuple[Mood, Mood], float] = {
    ("command", "request"): 0.78,
    ("request", "command"): 0.6,
    ("command", "statement"): 0.8,
    ("statement", "command"): 0.6,
    ("question", "command"): 0.5,
    ("command", "question"): 0.6,
}


class Example(NamedTuple):
    clause: Clause
    opening: Opening | None
    terms: tuple[Term, ...]
    nouns: tuple[Term, ...]  # those that follow its verb


@lru_cache(maxsize=8192)
def _example(text: str) -> Example:
    clause = phrasing(text)
    opening = next(iter(openings(clause.body)), None) if clause.mood in ("command", "request") else None
    if opening and opening.said[0].text in ("for", "not"):
        opening = None
    return Example(clause, opening, terms(clause.body), terms(opening.rest) if opening else ())


@lru_cache(maxsize=4096)
def _keys(texts: tuple[str, ...]) -> frozenset[str]:
    return keys_of(term.stem for text in texts for term in _example(text).terms)


def written_actions(reading: Reading) -> Iterator[Candidate]:
    world = reading.world
    nouns = reading.matcher(reading.openings[0].rest) if reading.openings else None
    named = {
        reading.addressed,
        *reading.nouns.just_named,
        *reading.pronouns.values(),
        *(one.id for one in reading.mentioned),
    }
    line = reading.whole if nouns is None else nouns
    only = _plainly_named(reading)
    for action, examples in phrased(world, list(reading.nouns.entities.values())):
        if only and (action.target != only or action.verb not in ("act", "try")):
            continue
        if line.telling and action.target not in named and not reading.whole.touches(_keys(tuple(examples))):
            continue
        if _overheard(reading, action.target, action.target in named):
            continue
        fit = fit_of(reading, nouns, examples, action.target)
        if fit >= _least(reading, action) and not isinstance(verdict := acting.check(world, action), Hidden):
            if action.verb == "bond" and not verdict.allowed:
                fit = min(fit, SURE + 0.1)  # kind words deserve their answer, though they earn nothing now
            # Words go first to the thing that has just answered.
            lately = 0.03 * (reading.clause.mood != "command" and action.target == world.state.last_target)
            yield Candidate(
                0.98 * fit + lately, "an author's phrasing", action, doubt=fit < SURE, worded=True
            )


def _plainly_named(reading: Reading) -> str:
    """What a bare "look at X" or "talk to X" names. No request or other thing's phrasing may take it."""
    clause = reading.clause
    if clause.manner == "talk" and not clause.body:
        return reading.listener
    opening = next(iter(reading.openings), None) if clause.mood == "command" else None
    if opening and opening.verb and opening.verb.name == "look" and len(phrases(opening.rest)) == 1:
        return next((one.id for one in reading.nouns.find(opening.rest)[:1] if one.fit > 0.95), "")
    return ""


def _overheard(reading: Reading, owner: str, named: bool) -> bool:
    """Whether these are words for a person, which a thing that can be talked to shouldn't answer."""
    world, clause = reading.world, reading.clause
    if (
        clause.mood == "command"
        or reading.kind_of(owner) not in ("item", "thing")
        or reading.addressed == owner
    ):
        return False
    if clause.mood == "request" and named:
        return False  # "Wren, open the chest"
    company = world.state.partner or world.here("person")
    return bool(clause.listener or (company and not named and world.state.last_target != owner))


def _least(reading: Reading, action: Action) -> float:
    """The fit that an action needs before it is offered at all."""
    mood = reading.clause.mood
    if action.verb == "go" and mood != "command":
        return 0.9
    if action.verb == "bond":
        if action.target in [one.id for one in reading.nouns.mentioned(reading.words)] and mood != "question":
            return SURE
        # "Rip it down" has too little in it to be "cut it down the middle".
        return 0.72 if len(reading.whole.telling) > (mood == "command") and mood != "question" else 0.9
    return SURE if mood == "question" else LEAST


def phrased(world: World, entities: list[Entity]) -> Iterator[tuple[Action, Sequence[str]]]:
    """Each action that someone has worded, with those words."""
    for key, own in world.story.adventure.moves.items():
        yield Action("act", key=key), (world.text(own.label), *own.examples)
    for move in world.rules.moves.values():
        for aim in (
            ([one.id for one in world.here(move.target)] if move.target else [""]) if move.examples else ()
        ):
            yield Action("move", aim, key=move.id), move.examples
    for key, way in world.scene.exits.items():
        if way.label:
            # What follows a comma is the author's comment: "Go down, though she is still bleeding".
            yield Action("go", key=key), (world.text(way.label).partition(",")[0],)
    for entity in entities:
        definition = world.definition(entity)
        for key, own in definition.actions.items():
            action = Action("act", entity.id, key=key)
            yield action, (acting.label(world, action), *own.examples)
        for reply in definition.verbs.values():
            if reply.about or reply.label:
                action = Action("try", entity.id, key=reply.key)
                yield action, (acting.label(world, action), *reply.about)
        if isinstance(definition, Obstacle | Scheme) and definition.label:
            yield (
                Action("danger" if entity.kind == "obstacle" else "persuade", entity.id),
                (world.text(definition.label),),
            )
        if entity.kind in (*BEINGS, "scheme"):
            yield from _of_person(world, entity)


def _of_person(world: World, entity: Entity) -> Iterator[tuple[Action, Sequence[str]]]:
    person = world.person(entity)
    for verb in (Meet(), MakeAmends()):
        if remedy := verb.remedy(world, entity):
            action = Action(verb.name, entity.id)
            agreed = _AGREED if verb.name == "meet" and entity.marks.get("asked") else ()
            yield action, (verb.label(world, action), *remedy.examples, *agreed)
    if person.request and not entity.marks.get("convinced"):
        bars = any(
            way.needs and (entity.definition, "convinced") in way.needs.names()
            for way in world.scene.exits.values()
        )
        yield (
            Action("persuade", entity.id),
            (world.text(person.request), *person.requests, *(_LET_US_BY if bars else ())),
        )
    if entity.kind == "follower":
        follower = world.follower(entity)
        yield (
            Action("bond", entity.id),
            (f"give them {follower.cost}", "pay their cost", "strengthen our bond", *follower.pays),
        )
        for number, row in enumerate(follower.pay, 1):
            if row.about and not heard(world, entity, row) and world.allows(row.when):
                yield Action("bond", entity.id, key=str(number)), row.about


def fit_of(reading: Reading, nouns: Matcher | None, texts: Sequence[str], owner: str) -> float:
    examples = [_example(text) for text in texts]
    clause, names = reading.clause, reading.nouns.stems_of(owner)
    # Words for one person are not what was written for another.
    spoken_of = reading.kind_of(owner) == "follower" and any(one.id == owner for one in reading.mentioned)
    if reading.listener not in ("", owner) and reading.kind_of(owner) in BEINGS and not spoken_of:
        return 0.0
    if clause.subject and reading.kind_of(owner) in ("item", "thing") and reading.addressed != owner:
        examples = [example for example in examples if example.clause.manner not in ("ask", "talk")]
    denied = _denies(clause)
    best = 0.0
    for mood in dict.fromkeys(example.clause.mood for example in examples):
        alike = [
            example
            for example in examples
            if example.clause.mood == mood and (not denied or _denies(example.clause))
        ]
        acts = [
            example
            for example in alike
            if example.opening and nouns and reading.openings[0].said[0].text != "for"
        ]
        words = [example.terms for example in alike if example not in acts]
        fit = reading.whole.fit(words, names) if words else 0.0
        fit = max(fit, *(_same_manner(reading, example, owner) for example in alike), 0.0)
        if acts and nouns:
            fit = max(fit, _act_fit(reading, nouns, acts, examples, owner))
        best = max(best, fit * (1.0 if mood == clause.mood else _MOODS.get((clause.mood, mood), 0.85)))
    return best


def _denies(clause: Clause) -> bool:
    return clause.mood != "question" and any(word.text in ("not", "never") for word in clause.body[:4])


def _same_manner(reading: Reading, example: Example, owner: str) -> float:
    """For "I accuse Brandreth", which has nothing in it but its verb and its listener."""
    clause = reading.clause
    manners = {clause.manner, example.clause.manner}
    # Anything said to a thing that can be talked to is talking to it.
    to_thing = manners <= {"ask", "talk", "tell"} and reading.kind_of(owner) not in BEINGS
    if not clause.manner or not (to_thing or (len(manners) == 1 and not example.terms)):
        return 0.0
    if not to_thing and clause.manner in ("ask", "talk", "tell") and reading.whole.total >= TELLING:
        return 0.0
    named = {word.stem for word in telling(example.clause.listener)}
    same = owner == reading.addressed or not named.isdisjoint(word.stem for word in clause.listener)
    return (0.7 if reading.whole.total >= TELLING else 0.95) if same else 0.0


def _act_fit(
    reading: Reading, line: Matcher, acts: list[Example], examples: list[Example], owner: str
) -> float:
    """The verb must fit as well as the nouns. The two may come from different examples."""
    names = reading.nouns.stems_of(owner)
    meant = reading.pronouns
    is_owner = [term.stem in names or meant.get(term.text) == owner for term in line.line]
    cover = line.cover(term for example in examples for term in example.terms)
    cover = [max(share, float(named)) for share, named in zip(cover, is_owner, strict=True)]
    weighty = any(term.weight >= TELLING for term in line.line)
    precision = line.precision(cover) if weighty else 1.0
    # What is done for one person is not done for another.
    others_named = {
        *meant.values(),
        *(one.id for one in reading.mentioned if one.fit > 0.85),
    }
    known = {term.stem for example in examples for term in example.terms}
    astray = (
        reading.kind_of(owner) in BEINGS
        and not any(is_owner)
        and any(
            reading.kind_of(name) in BEINGS and known.isdisjoint(reading.nouns.stems_of(name))
            for name in others_named
        )
    )
    opening = reading.openings[0]
    fits = [verb_fit(opening, example.opening) for example in acts if example.opening]
    # A verb that means little, or that means nothing else, may be one that the author didn't think of.
    vague = (
        0.62
        if opening.verb is None
        or (opening.said[0].text in LIGHT and len(opening.said) == 1 and opening.verb.name in ("use", "take"))
        else 0.0
    )
    best = 0.0
    for example, fit in zip(acts, fits, strict=True):
        others = [term for term in example.nouns if term.stem not in names]
        theirs = sum(term.weight for term in example.nouns if term.stem in names)
        # Whoever owns the action goes without saying, unless they are all that it names.
        wanted = sum(term.weight for term in others if term.weight >= TELLING)
        owner_said = float(any(is_owner) or owner in (reading.listener, *reading.nouns.just_named))
        if wanted:
            recall = (line.recall(others) * wanted + 0.4 * theirs * owner_said) / (
                wanted + 0.4 * theirs * owner_said
            )
        else:
            recall = (
                owner_said
                if theirs
                else line.recall(others)
                if others and weighty
                else float(not weighty or owner_said)
            )
        if fit == 1 and precision > 0.9 and weighty:
            recall = max(recall, 0.6)  # "drop the portcullis" leaves out only that it is frozen
        verb = max(fit, 0.9 * max(fits), vague if weighty else 0.0) * (0.5 if astray else 1.0)
        best = max(best, verb * (0.1 + 0.5 * recall + 0.4 * precision) * (1.0 if recall or weighty else 0.9))
    return best


def says_one_of(reading: Reading, texts: Sequence[str], owner: str) -> bool:
    """Whether the line holds the nouns of one of these phrasings, whatever else it holds."""
    names, line = reading.nouns.stems_of(owner), reading.matcher(reading.words)
    for one in map(_example, texts):
        wanted = [
            term for term in one.nouns or one.terms if term.weight >= TELLING and term.stem not in names
        ]
        if wanted and line.recall(wanted) > 0.8 and line.recall(one.terms) > 0.55:
            return True
    return False
