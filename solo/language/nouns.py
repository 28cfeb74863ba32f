"""Finds what a noun phrase names: something in sight, or someone or somewhere further off."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from solo.actions.scope import in_sight
from solo.language.intents.words import kinds, stem
from solo.language.terms import TELLING, synonyms, weight
from solo.language.tokens import ARTICLES, PREPOSITIONS, PRONOUNS, Words, among, unmarked, written
from solo.story.definitions import Being, Definition
from solo.story.scripts import effects_in
from solo.story.story import Story
from solo.story.text import Text, is_tip
from solo.world import entries, routes, topics
from solo.world.action import HERO
from solo.world.entities import BEINGS
from solo.world.state import PACK, Entity
from solo.world.world import World

_HERE = ("here", "room", "place", "area", "surroundings", "around", "scene", "air")
_GENERIC = {"he": "man fellow guy gentleman sir", "she": "woman lady madam", "they": "person stranger"}
_GEAR = {"melee": ("weapon", "blade"), "ranged": ("weapon", "bow")}
_LINKS = ARTICLES | PREPOSITIONS | among("of 's and one ones own")
# What anybody has about them, though nobody wrote it.
PERSONAL = among(
    "head hand hands eyes eye feet foot breath face faces hair brow arm arms legs knees shoulder shoulders "
    "back throat teeth pocket pockets clothes hood cloak coat sleeve sleeves boots collar hat belt gloves"
)
# "The blue tin" is not the red tin.
_COLOURS = among("red blue green yellow black white grey gray brown first second third left right big small")
_ROLE = re.compile(
    r"(?:(?:the|an?|your) (?:[\w'-]+ ){0,2}?)?[\w-]+(?=$|[,.;]| who| with| of| at| in| from)", re.IGNORECASE
)
_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[.!?]\")\s+(?=[A-Z\"])")


class Name(NamedTuple):
    stems: frozenset[str]
    heads: frozenset[str]  # "board" in "the board of notices"; either half of "Maud Harrow"
    worth: float = 1.0
    words: frozenset[str] = frozenset()  # as they are spelt, to tell "the jars" from "the jar"


class Match(NamedTuple):
    fit: float
    id: str


@lru_cache(maxsize=8192)
def name_of(words: str, worth: float = 1.0) -> Name:
    all_words = unmarked(written(words))
    own = [word for word in all_words if word.text not in _LINKS] or list(all_words)
    link = next(
        (word.start for word in all_words[1:] if word.text in PREPOSITIONS or word.text == "of"), len(words)
    )
    heads = own if all(word.capital for word in own) else [word for word in own if word.start < link][-1:]
    stems, texts = frozenset(word.stem for word in own), frozenset(word.text for word in own)
    return Name(stems, frozenset(word.stem for word in heads), worth, texts)


def fit_of_names(phrase: Words, names: Sequence[Name], excused: frozenset[str] = frozenset()) -> float:
    """How well a phrase names something. Words that are `excused` do not count against it."""
    known = frozenset().union(*(name.stems for name in names))
    said = [word for word in _naming(phrase) if word.stem in known or not word.text.endswith("ly")]
    if not said:
        return 0.0
    of = next((word.start for word in phrase if word.text == "of" and word.start > said[0].start), None)
    head = [word for word in said if of is None or word.start < of][-1]
    stems = {word.stem for word in said}
    # With no head of the name in it, a phrase must be all name, or all name after its "of".
    rest = {word.stem for word in said if of is not None and word.start > of} or stems
    best = 0.0
    for name in names if stems & known else ():
        if name.stems <= stems:
            fit = 1.0
        elif name.heads & stems:
            fit = 0.45 if (stems - known - excused) & _COLOURS and name.stems & _COLOURS else 0.92
        else:
            fit = 0.78 if name.stems & stems and rest <= known | excused else 0.0
        if head.stem not in known:
            fit *= 0.6 if of is None else 0.9  # "a cup of water" is water, but "the door handle" is no door
        elif head.stem in name.stems and head.text not in name.words:
            fit *= 0.94
        best = max(best, fit * name.worth)
    if not best:
        return 0.68 * max((name.worth for name in names if name.heads & synonyms(head.stem)), default=0)
    return best * (0.75 + 0.25 * len(stems & (known | excused)) / len(stems))


@lru_cache(maxsize=256)
def _naming(phrase: Words) -> Words:
    return tuple(word for word in unmarked(phrase) if word.text not in _LINKS)


@lru_cache(maxsize=4096)
def stems_in(definition: Definition) -> frozenset[str]:
    """Of all that is written for it, whatever the state."""
    texts = [effect.value.source for effect in effects_in(definition) if isinstance(effect.value, Text)]
    rows = topics.topics_of(definition).values() if isinstance(definition, Being) else ()
    texts += [words for row in (*rows, *definition.verbs.values()) for words in row.about]
    texts += [f"{row.id} {row.topic} {row.label.source if row.label else ''}" for row in rows]
    texts += [
        words for action in definition.actions.values() for words in (action.label.source, *action.examples)
    ]
    return frozenset(
        stem(word) for word in re.findall(r"[a-z]+", " ".join([*texts, *definition.verbs]).lower())
    )


@lru_cache(maxsize=2 * entries.MAX_ENTRIES)
def _stems_in_name(name: str) -> frozenset[str]:
    return frozenset(word.stem for word in written(name))


def own_names(definition: Definition) -> list[Name]:
    """Of something that may not be in play."""
    shown = (
        definition.name.source
        if definition.name and definition.name.plain
        else definition.id.replace("-", " ")
    )
    return [name_of(shown), *(name_of(words, 0.96) for words in definition.also)]


@lru_cache(maxsize=4)
def people_by_word(story: Story) -> dict[str, tuple[Being, frozenset[str]]]:
    """Each word that names one person in the story and no other, with all such words for them."""
    own = [
        one for one in story.definitions.values() if isinstance(one, Being) and not story.adventure.campaign
    ]
    heads = {one: frozenset().union(*(name.heads for name in own_names(one))) for one in own}
    first = Counter(root for one in own for root in own_names(one)[0].heads)
    uses = Counter(root for roots in heads.values() for root in roots)
    found: dict[str, tuple[Being, frozenset[str]]] = {}
    for one, roots in heads.items():
        proper = {root for root in own_names(one)[0].heads if first[root] == 1}
        unique = frozenset(
            root
            for root in roots
            if root in proper or (uses[root] == 1 and not kinds(root) & {"body", "foe", "wound"})
        )
        found |= dict.fromkeys(unique, (one, unique))
    return found


@lru_cache(maxsize=2048)
def _names(definition: Definition, shown: str, kind: str, pronoun: str, own_id: str) -> tuple[Name, ...]:
    names = [name_of(shown), *(name_of(words, 0.96) for words in definition.also)]
    if kind == "scene":
        return *(name._replace(worth=0.8 * name.worth) for name in names), *(
            name_of(word, 0.9) for word in _HERE
        )
    if own_id:
        names.append(name_of(own_id.removeprefix("kit-").replace("-", " "), 0.85))
    loose = _GENERIC.get(pronoun, "").split() if kind in BEINGS else []
    loose += [word for tag in definition.tags if kind == "item" for word in _GEAR.get(tag, ())]
    return *names, *(name_of(word, 0.7 if kind == "follower" else 0.78) for word in loose)


@lru_cache(maxsize=2048)
def _stems_of(names: tuple[Name, ...], least: float) -> frozenset[str]:
    return frozenset().union(*(one.stems for one in names if one.worth > least))


@lru_cache(maxsize=2048)
def _spellings_in(definition: Definition) -> frozenset[str]:
    known = topics.topics_of(definition).values() if isinstance(definition, Being) else ()
    texts = [*definition.also, *(words for topic in known for words in topic.about if " " not in words)]
    return frozenset(word.text for words in texts for word in written(words))


class Nouns:
    """All that a line could name just now."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.just_named: list[str] = []  # by an earlier part of the line, for a pronoun in a later one
        self.entities = {one.id: one for one in in_sight(world)}
        self.names = {name: self._names(one) for name, one in self.entities.items()}
        self._stems = {key: _stems_of(names, 0.8) for key, names in self.names.items()}
        self._named_by: dict[str, set[str]] = {}
        for key, names in self.names.items():
            for root in _stems_of(names, 0):
                self._named_by.setdefault(root, set()).add(key)

    def _names(self, entity: Entity) -> tuple[Name, ...]:
        by_id = entity.definition == entity.id and entity.definition not in self.world.story.holders
        definition = self.world.definition(entity)
        names = _names(definition, entity.name, entity.kind, entity.pronoun, entity.id if by_id else "")
        # "Oda: the innkeeper" answers to her note.
        role = entity.entry and entity.kind in BEINGS and _ROLE.match(entity.note)
        return (*names, name_of(role[0], 0.9)) if role else names

    def stems_of(self, name: str) -> frozenset[str]:
        return self._stems.get(name, frozenset())

    @cached_property
    def spellings(self) -> list[str]:
        """The words to which a slip may be mended."""
        story, here = self.world.story, self.entities.values()
        texts = [one.name for one in here]
        texts += [one.name.source for one, _ in people_by_word(story).values() if one.name]
        texts += [routes.title(story.scenes[way.to or key]) for key, way in self.world.scene.exits.items()]
        found = {word.text for words in set(texts) for word in written(words)}
        found = found.union(*(_spellings_in(self.world.definition(one)) for one in here))
        return sorted(word for word in found if len(word) > 2)

    @cached_property
    def authors_stems(self) -> frozenset[str]:
        own = [_stems_in_name(one.name) for one in entries.entries(self.world, *entries.NAMED)]
        return frozenset().union(
            *own, *(stems_in(self.world.definition(one)) for one in self.entities.values())
        )

    def is_absent(self, phrase: Words) -> bool:
        """Whether it is the proper name of someone in the story who isn't here, as their mother may be."""
        people = people_by_word(self.world.story)
        if len(phrase) != 1 or phrase[0].stem not in people:
            return False
        person = people[phrase[0].stem][0]
        proper = bool(person.name and phrase[0].text.capitalize() in person.name.source.split())
        return proper and all(one.definition != person.id for one in self.entities.values())

    def find(self, phrase: Words, *wanted: str) -> list[Match]:
        """Best first, among entities of the kinds wanted, or of any."""
        phrase = unmarked(phrase)
        pool = [one for one in self.entities.values() if not wanted or one.kind in wanted]
        texts = [word.text for word in phrase]
        if texts in (["me"], ["myself"], ["self"]):
            return [] if wanted else [Match(1.0, HERO)]
        if self.is_absent(phrase):
            pool = [one for one in pool if one.kind not in BEINGS]
        if texts == ["one"]:
            return self._meant_by("it", pool) or self._meant_by("they", pool)
        if len(texts) == 1 and (texts[0] in PRONOUNS or texts[0] in ("that", "this", "these", "those")):
            return self._meant_by(PRONOUNS.get(texts[0], "they" if texts[0].endswith("se") else "it"), pool)
        if texts[-1:] == ["one"] and (foes := [one for one in pool if one.kind == "foe"]):
            return self._described(texts, foes)
        if texts[:1] == ["my"] and texts[-1] in PERSONAL and phrase[-1].stem not in self._named_by:
            return []
        owners: list[str] = []
        if "'s" in texts[:-1] and (owned := self.find(phrase[: texts.index("'s")], *BEINGS)):
            whole = [
                Match(fit, one.id) for one in pool if (fit := fit_of_names(phrase, self.names[one.id])) > 0.95
            ]
            owners, phrase = [owned[0].id], phrase[texts.index("'s") + 1 :]
            if whole := [match for match in whole if match.id not in owners]:
                return whole
        elif texts[:1] and texts[0] in ("his", "her", "their", "your"):
            pronoun = PRONOUNS.get(texts[0])
            owners = [
                one.id
                for one in self.entities.values()
                if one.kind in BEINGS and pronoun in (None, one.pronoun)
            ]
        found = []
        roots = {root for word in phrase for root in (word.stem, *synonyms(word.stem))}
        possible = {name for root in roots for name in self._named_by.get(root, ())}
        for one in (one for one in pool if one.id in possible):
            holder = self.world.definition(one).owner or one.where
            fit = fit_of_names(phrase, self.names[one.id], self.stems_of(one.where) | self.stems_of(holder))
            if fit and texts[0] == "your" and one.where == PACK:
                fit *= 0.85  # the game calls it "your sword", and so may the player
            elif fit and owners:
                fit *= 1.0 if holder in owners else 0.85 if one.where != PACK and "'s" not in texts else 0.5
            elif fit and "'s" in texts[:-1] and one.where == PACK and fit < 0.95:
                fit *= 0.5  # someone else's knife
            elif fit and texts[0] in ("my", "our"):
                fit *= 1.0 if one.where == PACK else 0.8
            if fit >= 0.4:
                found.append(Match(fit, one.id))
        if texts[-1:] and texts[-1] in PERSONAL and all(match.fit < 0.7 for match in found):
            whose = owners or [one.id for one in self.find(phrase[:-1], *BEINGS) if one.fit > 0.8]
            whose.sort(key=lambda name: name != self.world.state.last_target)
            found += [Match(0.78, name) for name in whose[:1] if self.entities[name] in pool]
        return sorted(found, key=lambda match: -match.fit)

    def _described(self, texts: list[str], foes: list[Entity]) -> list[Match]:
        """ "The second one", "the other one"."""
        last = self.world.state.last_target
        foes.sort(
            key=lambda foe: (
                not set(texts[1:]) & set(foe.name.split()),
                (foe.id == last) == ("other" in texts),
            )
        )
        return [Match(0.9, foes[0].id)]

    def _meant_by(self, pronoun: str, pool: list[Entity]) -> list[Match]:
        state = self.world.state
        fitting = [one for one in pool if one.pronoun == pronoun and one.kind != "scene"]
        if pronoun != "it":
            fitting += [one for one in pool if one.kind in BEINGS and "they" in (one.pronoun, pronoun)]
        if pronoun != "she" and self.world.fight:
            fitting += [one for one in pool if one.kind == "foe"]
        ids = [one.id for one in fitting]
        latest = [*self.just_named, state.referents.get(pronoun, ""), state.last_target, state.partner]
        if pronoun != "it":
            # A follower is meant only if they were just spoken to, or nobody else fits.
            order = ("foe", "person", "follower")
            latest += [one.id for kind in order for one in fitting if one.kind == kind]
        return [Match(0.97, name) for name in latest if name in ids][:1]

    def mentioned(self, words: Words) -> list[Match]:
        """Whatever in sight is named anywhere in these words, best first."""
        stems = {word.stem for word in words if weight(word.text) >= TELLING}
        found, said = [], {word.stem for word in words}
        for name, names in self.names.items():
            if self._stems[name].isdisjoint(stems):
                continue
            fits = [
                one.worth * (min(1.0, 0.9 + 0.04 * len(one.stems)) if one.stems <= said else 0.8)
                for one in names
                if one.heads & stems and one.worth > 0.8
            ]
            if fits:
                found.append(Match(max(fits), name))
        return sorted(found, key=lambda match: -match.fit)

    def aliases(self, words: Words) -> dict[str, frozenset[str]]:
        """For each word that names someone or something, the other words that do."""
        people, state = people_by_word(self.world.story), self.world.state
        found = {}
        for word in words:
            if word.text in PRONOUNS:
                pronoun = PRONOUNS[word.text]
                name = state.spoken_of.get(pronoun) or state.referents.get(pronoun, "")
                named = self.world.story.definitions.get(name) if name != state.partner else None
                found[word.stem] = own_names(named)[0].heads if named else frozenset()
            elif word.stem in people:
                found[word.stem] = people[word.stem][1]
            elif weight(word.text) >= TELLING:
                things = [
                    names
                    for name in self._named_by.get(word.stem, ())
                    if (names := self.names[name])
                    and self.entities[name].kind not in (*BEINGS, "scene")
                    and any(one.stems == {word.stem} for one in names)
                ]
                found[word.stem] = things[0][0].heads if len(things) == 1 else frozenset()
        return found

    @cached_property
    def sentences(self) -> list[str]:
        """The prose that sets this scene, and what the hero has seen in it."""
        world = self.world
        seen = [one for one in self.entities.values() if one.marks.get("seen")]
        scripts = [world.scene.say, world.scene.again, *(world.definition(one).look for one in seen)]
        said = [
            effect.value
            for script in scripts
            for effect in topics.reached(world, script)
            if effect.name == "say"
        ]
        texts = [self.entities[world.state.scene].note, *(world.text(text) for text in said)]
        return [sentence for text in texts if not is_tip(text) for sentence in _SENTENCE.split(text)]

    def in_prose(self, phrase: Words) -> str:
        """The sentence that shows what a phrase names, though nobody has described it."""
        heads = name_of(" ".join(word.text for word in phrase)).heads
        shown = (one for one in self.sentences if any(word.stem in heads for word in written(one)))
        return next(shown, "")
