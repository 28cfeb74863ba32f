"""Finds what a noun phrase names: something in sight, or someone or somewhere further off."""

import re
from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple

from solo.actions.scope import in_sight
from solo.language.intents.words import kinds, stem
from solo.language.terms import TELLING, Term, alike, weight
from solo.language.tokens import ARTICLES, PREPOSITIONS, PRONOUNS, Words, among, unmarked, written
from solo.story.definitions import Being, Definition
from solo.story.scripts import effects_in
from solo.story.story import Story
from solo.story.text import Text, is_tip
from solo.world import routes, topics
from solo.world.action import HERO
from solo.world.entities import BEINGS
from solo.world.state import PACK, Entity
from solo.world.world import World

_HERE = ("here", "room", "place", "area", "surroundings", "around", "scene")
_GENERIC = {"he": "man fellow guy gentleman sir", "she": "woman lady madam", "they": "person stranger"}
_GEAR = {"melee": ("weapon", "blade"), "ranged": ("weapon", "bow")}
_LINKS = ARTICLES | PREPOSITIONS | among("of 's and one ones own")
_LIKE_A_NAME = 0.6  # how like a name another word must be, to stand for it
# What anybody has about them, though nobody wrote it.
PERSONAL = among(
    "head hand hands eyes eye feet foot breath face faces hair brow arm arms legs knees shoulder shoulders "
    "back throat teeth pocket pockets clothes hood cloak coat sleeve sleeves boots collar hat belt gloves"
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


def fit_of_names(phrase: Words, names: list[Name], excused: frozenset[str] = frozenset()) -> float:
    """How well a phrase names something. Words that are `excused` do not count against it."""
    known = frozenset().union(*(name.stems for name in names))
    said = [word for word in unmarked(phrase) if word.text not in _LINKS]
    said = [word for word in said if word.stem in known or not word.text.endswith("ly")]
    if not said:
        return 0.0
    of = next((word.start for word in phrase if word.text == "of" and word.start > said[0].start), 10**6)
    head = [word for word in said if word.start < of][-1]
    stems = {word.stem for word in said}
    best = 0.0
    for name in names if stems & known else ():
        if name.stems <= stems:
            fit = 1.0
        elif name.heads & stems:
            # "The blue tin" is not the red tin.
            fit = (
                0.45
                if stems - known - excused and len(name.stems) > 1 and _contrast(stems - known, name)
                else 0.92
            )
        else:
            after_of = {word.stem for word in said if word.start > of} or stems
            fit = 0.78 if name.stems & stems and after_of <= known | excused else 0.0
        if head.stem not in known:
            fit *= 0.9 if of < 10**6 else 0.6  # "a cup of water" is water, but "the door handle" is no door
        elif head.stem in name.stems and head.text not in name.words:
            fit *= 0.94
        best = max(best, fit * name.worth)
    if not best:
        term = Term(head.text, head.stem, max(weight(head.text), TELLING))
        near = max(
            (alike(term, Term(root, root, 0.0)) * name.worth for name in names for root in name.heads),
            default=0,
        )
        return 0.8 * near if near >= _LIKE_A_NAME else 0.0
    return best * (0.75 + 0.25 * len(stems & (known | excused)) / len(stems))


_COLOURS = among("red blue green yellow black white grey gray brown first second third left right big small")


def _contrast(strays: set[str], name: Name) -> bool:
    return bool(strays & _COLOURS and name.stems & _COLOURS)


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
    own = [one for one in story.definitions.values() if isinstance(one, Being)]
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


class Nouns:
    """All that a line could name just now."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.entities = {one.id: one for one in in_sight(world)}
        self.names = {name: self._names(one) for name, one in self.entities.items()}

    def _names(self, entity: Entity) -> list[Name]:
        definition = self.world.definition(entity)
        names = [name_of(entity.name), *(name_of(words, 0.96) for words in definition.also)]
        if entity.kind == "scene":
            return [name._replace(worth=0.8 * name.worth) for name in names] + [
                name_of(word, 0.9) for word in _HERE
            ]
        if entity.definition == entity.id and entity.definition not in self.world.story.holders:
            names.append(name_of(entity.id.removeprefix("kit-").replace("-", " "), 0.85))
        loose = _GENERIC.get(entity.pronoun, "").split() if entity.kind in BEINGS else []
        loose += [word for tag in definition.tags if entity.kind == "item" for word in _GEAR.get(tag, ())]
        worth = 0.7 if entity.kind == "follower" else 0.78
        return names + [name_of(word, worth) for word in loose]

    def stems_of(self, name: str) -> frozenset[str]:
        return frozenset().union(*(one.stems for one in self.names.get(name, ()) if one.worth > 0.8))

    @cached_property
    def spellings(self) -> list[str]:
        """The words to which a slip may be mended."""
        texts = [
            words for one in self.entities.values() for words in (one.name, *self.world.definition(one).also)
        ]
        for one in self.entities.values():
            known = topics.topics_of(self.world.being(one)).values() if one.kind in BEINGS else ()
            texts += [words for topic in known for words in topic.about if " " not in words]
        texts += [one.name.source for one, _ in people_by_word(self.world.story).values() if one.name]
        texts += [
            routes.title(self.world.story.scenes[way.to or key])
            for key, way in self.world.scene.exits.items()
        ]
        return sorted({word.text for words in texts for word in written(words) if len(word.text) > 2})

    @cached_property
    def authors_stems(self) -> frozenset[str]:
        return frozenset().union(*(stems_in(self.world.definition(one)) for one in self.entities.values()))

    def find(self, phrase: Words, *wanted: str) -> list[Match]:
        """Best first, among entities of the kinds wanted, or of any."""
        phrase = unmarked(phrase)
        pool = [one for one in self.entities.values() if not wanted or one.kind in wanted]
        texts = [word.text for word in phrase]
        if texts in (["me"], ["myself"], ["self"]):
            return [] if wanted else [Match(1.0, HERO)]
        if texts == ["one"]:
            return self._meant_by("it", pool) or self._meant_by("they", pool)
        if len(texts) == 1 and (texts[0] in PRONOUNS or texts[0] in ("that", "this", "these", "those")):
            return self._meant_by(PRONOUNS.get(texts[0], "they" if texts[0].endswith("se") else "it"), pool)
        if texts[-1:] == ["one"] and (foes := [one for one in pool if one.kind == "foe"]):
            return self._described(texts, foes)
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
        for one in pool:
            holder = self.world.definition(one).owner or one.where
            fit = fit_of_names(phrase, self.names[one.id], self.stems_of(one.where) | self.stems_of(holder))
            if fit and owners:
                fit *= 1.0 if holder in owners else 0.85 if one.where != PACK else 0.5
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
        latest = [state.referents.get(pronoun, ""), state.last_target, state.partner]
        if pronoun != "it":
            # A follower is meant only if they were just spoken to, or nobody else fits.
            order = ("foe", "person", "follower")
            latest += [one.id for kind in order for one in fitting if one.kind == kind]
        return [Match(0.97, name) for name in latest if name in ids][:1]

    def mentioned(self, words: Words) -> list[Match]:
        """Whatever in sight is named anywhere in these words, best first."""
        stems = {word.stem for word in words if weight(word.text) >= TELLING}
        found = []
        for name, names in self.names.items():
            fits = [
                one.worth * (min(1.0, 0.9 + 0.04 * len(one.stems)) if one.stems <= stems else 0.8)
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
                    for name, names in self.names.items()
                    if self.entities[name].kind not in (*BEINGS, "scene")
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
