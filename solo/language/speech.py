"""Candidates from words said to someone: their topics, good and bad manners, and their defaults."""

import re
from collections.abc import Iterator
from functools import lru_cache

from solo.actions.verb import verbs
from solo.actions.verbs.talk import Speech
from solo.language.commands import absent, listeners, replies
from solo.language.intents.words import stem
from solo.language.nouns import own_names, people_by_word
from solo.language.reading import Candidate, Reading
from solo.language.terms import TELLING, Matcher, Term, keys_of, synonyms, telling, terms, weight
from solo.language.tokens import (
    ARTICLES,
    AUXILIARIES,
    PREPOSITIONS,
    PRONOUNS,
    Words,
    among,
    plain,
    unmarked,
    written,
)
from solo.language.verbs import openings
from solo.rules.improvising import improvised
from solo.story.scripts import effects_in
from solo.story.speech import Topic
from solo.story.story import Story
from solo.world import topics
from solo.world.action import Action
from solo.world.knowledge import heard
from solo.world.state import Entity

SURE, LEAST = 0.58, 0.46  # a topic is answered at once; or offered
DEFAULT = 0.5
_AS_AN_ACT = {"command": 0.78, "request": SURE}  # the fit that a topic needs, if the words are no question

_COMMON = {
    "name": (
        "who are you|what is your name|your name|his name|her name|their name|what are you called|"
        "who he is|who she is|what do they call you|introduce yourself|yourself|himself|herself"
    ),
    "work": (
        "what do you do|what do you do here|your job|his job|her job|your work|what is your trade|"
        "what are you doing|what are you doing here|why are you here|what he does|what she does|"
        "how long have you worked here"
    ),
    "health": (
        "how are you|are you all right|are you alright|are you ok|are you okay|are you hurt|"
        "how do you feel|how are you feeling|how are you holding up|how he is|how she is|"
        "if he is all right|if she is hurt|are you well|are you tired|how is it going"
    ),
    "here": (
        "this place|what is this place|where are we|what do you make of this|"
        "what do you think of this place|what can you see|what do you see|what do you think|"
        "have you been here before|anything here"
    ),
    "next": (
        "what next|what now|what should we do|what should i do|what do we do now|where should we go|"
        "where next|where to|which way|any ideas|any advice|what would you do|what is the plan|"
        "where do we start|what to do next|what do you suggest"
    ),
}
_GO_ON = re.compile(
    r"(?:and )?(?:why|why not|why is that|how so|how come|go on|continue|then what|what then|"
    r"really|what else|anything else|(?:me )?more|what do you mean|such as|like what|"
    r"what happened (?:then|next)|explain|meaning)"
)
_INWARD = among("think remember wonder feel dream imagine wish miss hope recall")
_NOT_A_NOUN = (
    PREPOSITIONS
    | AUXILIARIES
    | among("and or but that you he she they it we i so when then last really again , . ? !")
)


def spoken(reading: Reading) -> Iterator[Candidate]:
    clause, world = reading.clause, reading.world
    if clause.listener and not reading.listener:
        yield from _to_nobody(reading)
        return
    hearers = [reading.listener] if reading.listener else listeners(reading)
    if not hearers:
        if clause.manner or (clause.spoken and clause.mood != "question"):
            yield reading.reply(0.4, "nobody")
        return
    addressed = clause.spoken or any(word.text in ("you", "your") for word in clause.body)
    talking = addressed or world.state.partner in hearers
    share = {
        "question": 1.0,
        "request": 0.85,
        "command": 0.58 if reading.openings and reading.openings[0].verb else 0.68,
        "statement": 0.95 if talking else 0.8,
    }[clause.mood]
    for place, name in enumerate(hearers):
        person = world.state.entities[name]
        # Others join in only if they have just the answer, and seldom while the hero talks with a stranger.
        engaged = world.state.partner == hearers[0] and reading.kind_of(hearers[0]) != "follower"
        aside = (
            (0.58 if person.kind == "follower" else 0.66)
            if engaged
            else 0.78
            if person.kind == "follower"
            else 0.9
        )
        found = _topics(reading, person, share * (aside if place else 1.0))
        yield from (candidate for candidate in found if not (place and candidate.doubt))
    person = world.state.entities[hearers[0]]
    yield from _manners(reading, person)
    if clause.mood != "command":
        yield from _default(reading, person, addressed, talking)


def _to_nobody(reading: Reading) -> Iterator[Candidate]:
    words, people = unmarked(reading.clause.listener), people_by_word(reading.world.story)
    named = reading.spelt(words)
    found = [one for one in reading.nouns.find(words) if one.fit > 0.7 and reading.kind_of(one.id) != "scene"]
    if found:
        for verb in ("ask", "talk"):
            yield from replies(reading, openings(written(verb))[0], found[:1])
        yield reading.reply(0.45, "speak-crowd", (reading.world.find(found[0].id) or reading.world.hero).name)
    elif not telling(words) or words[0].text in ("everyone", "someone", "around"):
        yield reading.reply(0.45, "nobody")
    elif reading.nouns.in_prose(words):
        yield reading.reply(0.45, "speak-crowd", named)
    else:
        proper = named.title() if words[0].stem in people else f"the {named}"
        yield absent(reading, 0.45, named if words[0].capital or words[0].text in ARTICLES else proper)


@lru_cache(maxsize=8192)
def _phrasings(story: Story, key: str, topic: Topic | None) -> tuple[tuple[Term, ...], ...]:
    texts = _COMMON[key].split("|") if key in _COMMON else []
    if topic:
        texts += [*topic.about, topic.label.source if topic.label else ""]
        texts += [key.replace("-", " ")] if (topic.id or topic.topic) and key not in _COMMON else []
        for name in topic.evidence:
            item = story.definitions.get(name)
            texts += (
                [item.name.source if item.name else name, *item.also] if item and item.kind == "item" else []
            )
    return tuple(found for text in texts if (found := terms(written(text))))


@lru_cache(maxsize=8192)
def _keys(story: Story, key: str, topic: Topic | None) -> frozenset[str]:
    """Of every word that could lead to it."""
    words = [term for phrasing in _phrasings(story, key, topic) for term in phrasing]
    facts = (
        [story.adventure.facts[name].source for name in topic.evidence if name in story.adventure.facts]
        if topic
        else []
    )
    words += [term for fact in facts for term in terms(written(fact))]
    return keys_of([*(term.stem for term in words), *(_prose(topic) if topic else ())])


@lru_cache(maxsize=8192)
def _prose(topic: Topic) -> frozenset[str]:
    texts = [effect.value.source for effect in effects_in(topic.script) if effect.name == "say"]
    return frozenset(stem(word) for word in re.findall(r"[a-z]+", " ".join(texts).lower()))


def _topics(reading: Reading, person: Entity, share: float) -> Iterator[Candidate]:
    world, clause = reading.world, reading.clause
    line = reading.whole
    known = topics.topics_of(world.being(person))
    latest = world.state.subject if world.state.partner == person.id else ""
    goes_on = bool(latest and _GO_ON.fullmatch(plain(clause.body)))
    verb = "accuse" if clause.manner == "accuse" else "ask" if clause.mood != "statement" else "tell"
    subjects = _subjects(reading, person) if clause.mood == "question" else []
    unwritten = {key: None for key in topics.COMMON if key not in known and clause.mood == "question"}
    for place, (key, topic) in enumerate((known | unwritten).items()):
        possible = not line.telling or line.touches(_keys(world.story, key, topic))
        fit = _fit(reading, line, key, topic) if possible else 0.0
        if topic and not topic.secret and key not in _COMMON:
            keys, phrasings = _keys(world.story, key, topic), _phrasings(world.story, key, topic)
            fit = max(
                [
                    fit,
                    *(worth for name, worth in subjects if name.touches(keys) and name.fit(phrasings) > 0.9),
                ]
            )
        if clause.mood in ("command", "request") and fit < _AS_AN_ACT[clause.mood]:
            continue
        if topic and latest in topic.after:
            fit = max(fit * 1.1, 0.8 - place / 1000 if goes_on and not heard(world, person, topic) else 0.0)
        if fit < SURE and (
            fit < LEAST
            or not topic
            or topic.secret
            or not (subjects or line.shares_a_word(_phrasings(world.story, key, topic)))
        ):
            continue
        if (
            topic
            and not topics.is_open(world, person, topic)
            and not (key in topics.COMMON and verb == "ask")
        ):
            continue
        special = 0.012 * bool(topic and (topic.when or topic.evidence)) + 0.006 * bool(
            topic and not heard(world, person, topic)
        )
        score = min(0.97, 0.22 + 0.75 * fit) + special if fit >= SURE else DEFAULT + 0.03 + fit / 10
        score *= 1.0 if topic else 0.92
        why = f"the topic `{key}`, at {fit:.2f}"
        yield Candidate(
            score * (min(1.0, share * 1.12) if fit > 0.9 else share),
            why,
            Action(verb, person.id, key=key),
            doubt=fit < SURE,
            worded=True,
        )
    if goes_on:
        yield Candidate(0.7 * share, "asking for more", Action("talk", person.id))


def _subjects(reading: Reading, person: Entity) -> list[tuple[Matcher, float]]:
    """Whoever or whatever in sight a question is about, and how well a topic of just that name would fit."""
    nouns, texts = reading.nouns, [word.text for word in reading.clause.body]
    found = [one.id for one in reading.mentioned if one.fit > 0.85]
    pointed = {
        "he" if word == "man" else "she" for word in texts if word in ("man", "woman") and "this" in texts
    }
    pronouns = {PRONOUNS[word] for word in texts if word in ("he", "him", "she", "her")} | pointed
    if not found and reading.listener and not reading.clause.manner:
        others = [
            one for one in nouns.entities.values() if one.kind in ("person", "foe") and one is not person
        ]
        found = [one.id for one in others if one.pronoun in pronouns][:1]
    subjects = []
    for name in [name for name in found if name != person.id and reading.kind_of(name) != "scene"][:2]:
        strays = [term for term in reading.whole.telling if term.stem not in nouns.stems_of(name)]
        worth = SURE + 0.01 if len(strays) < 2 else SURE - 0.04
        subjects.append((reading.matcher(written(nouns.entities[name].name)), worth))
    return subjects


def _fit(reading: Reading, line: Matcher, key: str, topic: Topic | None) -> float:
    story = reading.world.story
    prose = _prose(topic) if topic else frozenset()
    fit = line.fit(_phrasings(story, key, topic), prose)
    if key in _COMMON:
        # Their phrasings are all small words, which any question shares.
        strays = [
            term
            for term, share in zip(
                line.line, line.cover(t for p in _phrasings(story, key, topic) for t in p), strict=True
            )
            if term.weight >= TELLING and share < 0.5
        ]
        fit *= 0.6 if strays else 1.0 if fit > 0.72 else 0.7
    if topic is None:
        return fit
    for name in topic.evidence:
        if name in reading.world.state.facts and name in story.adventure.facts:
            # A fact is put to someone in fewer words than it is written in.
            cover = line.cover(terms(written(story.adventure.facts[name].source)))
            shared = sum(
                term.weight * share
                for term, share in zip(line.line, cover, strict=True)
                if term.weight >= TELLING
            )
            fit = max(fit, line.precision(cover) * min(1.0, 0.3 + 0.3 * shared))
    named = line.telling
    # Whatever an answer speaks of, it is about; but one word is too little to go on if it has phrasings.
    enough = len(named) > 1 or (named and not topic.about and reading.clause.subject)
    if enough and not topic.secret and reading.clause.mood == "question" and key not in _COMMON:
        said = sum(term.stem in prose or not prose.isdisjoint(synonyms(term.stem)) for term in named)
        fit = max(fit, 0.6 * said / len(named))
    return fit


@lru_cache(maxsize=64)
def _sayings(verb: Speech) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(saying.strip() for saying in verb.sayings.split(','))})s?\b")


def _manners(reading: Reading, person: Entity) -> Iterator[Candidate]:
    clause = reading.clause
    subject = _subject(reading)
    if (
        clause.manner
        and clause.manner not in ("ask", "tell", "request", "persuade")
        and (clause.manner != "talk" or not clause.body)
    ):
        score = 0.6 if clause.manner == "accuse" else 0.7 if reading.whole.total >= TELLING else 0.85
        yield Candidate(score, f"the verb `{clause.manner}`", Action(clause.manner, person.id, topic=subject))
    if clause.manner == "ask" and not clause.body:
        yield Candidate(0.8, "a word with them", Action("talk", person.id))
    said = plain(clause.body if clause.manner or clause.listener else clause.words)
    asked = clause.mood == "question" and reading.whole.total >= TELLING
    for verb in verbs().values():
        if isinstance(verb, Speech) and verb.sayings and (found := _sayings(verb).search(said)):
            aimed = (
                verb.name != "insult"
                or re.search(r"\byou|\bhe is|\bshe is|\bhim\b", said)
                or len(said.split()) < 4
                or clause.manner
            )
            opens = verb.name != "greet" or found.start() == 0
            if aimed and opens and (clause.mood != "command" or len(found[0].split()) > 1):
                score = (
                    0.48
                    if asked
                    else 0.56 + 0.3 * len(found[0]) / len(said) + 0.04 * (verb.name in ("threaten", "praise"))
                )
                yield Candidate(score, f'"{found[0]}"', Action(verb.name, person.id))


def _default(reading: Reading, person: Entity, addressed: bool, talking: bool) -> Iterator[Candidate]:
    clause, subject = reading.clause, _subject(reading)
    if clause.mood == "request":
        task = reading.spelt(clause.body)
        task = f"give you {task[4:]}" if task.startswith("for ") else task[:1].lower() + task[1:]
        yield Candidate(0.47, "a request that nobody wrote", Action("request", person.id, topic=task))
    elif (
        clause.mood == "question"
        and improvised(reading.world, person)
        and not (reading.world.being(person).defaults.ask and addressed)
    ):
        to_them = addressed or (talking and person.kind == "person")
        yield Candidate(DEFAULT + 0.1, "the oracle", consultation(reading, person.id if to_them else ""))
    elif clause.mood == "question":
        yield Candidate(
            DEFAULT if talking or person.kind == "person" else 0.45,
            "their default",
            Action("ask", person.id, topic=subject),
        )
    elif talking and (addressed or not _is_musing(reading)):
        yield Candidate(
            0.44, "their default", Action("tell", person.id, topic=subject if clause.subject else "")
        )


def _is_musing(reading: Reading) -> bool:
    texts = [word.text for word in reading.clause.body]
    return (
        len(texts) > 2
        and texts[0] in ("i", "we")
        and texts[1] in _INWARD
        and (texts[1] != "think" or texts[2] in ("of", "about", "back"))
    )


def consultation(reading: Reading, about: str) -> Action:
    """A question for the oracle, unless it has been asked already."""
    body = reading.clause.body
    for number, note in reversed(list(enumerate(reading.world.state.notes))):
        if note.about == about and reading.whole.fit([terms(written(note.question))]) > 0.8:
            return Action("consult", about, key=str(number))
    closed = bool(body) and (
        body[0].text in AUXILIARIES
        or body[0].text in ("if", "whether")
        or (
            not reading.clause.subject
            and not any(
                word.text in ("what", "who", "where", "when", "why", "how", "which", "whose") for word in body
            )
        )
    )
    return Action(
        "consult",
        about,
        key="closed" if closed else "open",
        topic=reading.text[body[0].start : body[-1].end] if body else "?",
    )


def _subject(reading: Reading) -> str:
    """What the words are about, fit to stand in a sentence; or nothing, if they don't name it."""
    clause = reading.clause
    words = _noun_phrase(clause.subject, 0) if clause.subject else ()
    body, people = clause.body, people_by_word(reading.world.story)
    for at in reversed(range(len(body))) if not words else ():
        if body[at].text in ("the", "a", "an", "your", "my", "his", "those", "these") and (
            words := _noun_phrase(body, at)
        ):
            break
        named = people.get(body[at].stem)
        if (
            named
            and named[0].name
            and named[0].name.source[:1].isupper()
            and body[at].stem in own_names(named[0])[0].heads
        ):
            return named[0].name.source
    if not telling(words):
        return ""
    said = reading.text[words[0].start : words[-1].end]
    if words[0].text in ("your", "my", "his", "her", "their", "our") and len(words) > 1:
        return "the " + reading.text[words[1].start : words[-1].end][:60]
    named = people.get(words[-1].stem) if len(words) == 1 else None
    return (named[0].name.source if named and named[0].name and named[0].name.plain else said)[:60]


def _noun_phrase(words: Words, start: int) -> Words:
    end = start + 1
    while (
        end < min(len(words), start + 5)
        and words[end].text not in _NOT_A_NOUN
        and not (
            end > start + 1
            and (words[end].text.endswith(("ed", "ing", "ly")) or weight(words[end].text) == 0.3)
        )
    ):
        end += 1
    found = words[start:end]
    return (
        found[:-1]
        if found and found[-1].text in ("of", "the", "'s")
        else found
        if found and found[0].text not in among("what who where when why how")
        else ()
    )
