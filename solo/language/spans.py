"""Where the people, things, exits and topics of the moment stand in a passage of prose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solo.actions import ids
from solo.actions.scope import in_sight
from solo.actions.verbs.travel import exit_label
from solo.world import routes, topics
from solo.world.action import Action
from solo.world.entities import BEINGS
from solo.world.prompts import Event, Prompt
from solo.world.state import Entity
from solo.world.world import World

_WORD = re.compile(r"[^\W_]+")
_ARTICLES = frozenset(("the", "a", "an", "your", "his", "her", "its", "their", "my", "our", "some"))
_POINTERS = _ARTICLES | {"this", "these", "those", "of", "s", "two", "three", "another"}
_DIRECTIONS = frozenset(("north", "south", "east", "west", "upstairs", "downstairs", "uphill", "downhill"))
_LINKS = frozenset(("of", "with", "in", "on", "at", "from", "to", "for", "who", "that", "and"))
# An author may let these stand for an exit or a thing, but in prose they seldom do.
_VAGUE = frozenset(
    ("way", "back", "left", "right", "out", "up", "down", "on", "in", "one", "it", "other", "rest", "first")
)

Words = tuple[str, ...]


class Span(NamedTuple):
    start: int
    end: int
    subjects: tuple[str, ...]  # an entity's id, or the id of the action that takes an exit or raises a topic


class Spans:
    """Finds them for one moment of a game. Only what the player can see is ever marked."""

    def __init__(self, world: World, prompt: Prompt | None) -> None:
        self._names: dict[Words, dict[str, int]] = {}  # each subject with its rank, lowest best
        self._labels: dict[str, str] = {}  # what a `topics` event may list
        if not world.state.scene or world.state.ending:
            return
        seen = [one for one in in_sight(world) if one.kind != "scene"]
        for one in seen:
            self._entity(world, one)
        for key, way in world.scene.exits.items():
            if world.allows(way.when):
                subject = ids.spell(Action("go", key=key))
                there = routes.title(world.story.scenes[way.to or key])
                for rank, name in ((0, there), (0, exit_label(world, key)), *((2, a) for a in way.also)):
                    self._name(name, subject, rank)
        if prompt and prompt.kind == "declare":
            self._labels = {option.label: option.id for option in prompt.entries}
        # Whoever is being talked with comes last, and so wins a label that two people share.
        for one in sorted(seen, key=lambda one: one.id == world.state.partner):
            if one.kind in BEINGS:
                self._topics(world, one)

    @property
    def subjects(self) -> set[str]:
        return {subject for named in self._names.values() for subject in named} | {*self._labels.values()}

    def _entity(self, world: World, entity: Entity) -> None:
        self._name(entity.name, entity.id, 0)
        words = _words(entity.name)
        if entity.name.istitle():
            heads = list(words)  # either half of "Maud Harrow"
        else:
            link = next((at for at, word in enumerate(words) if at and word in _LINKS), len(words))
            heads = list(words[:link][-1:])
        for head in heads:
            self._name(head, entity.id, 1)
        for name in world.definition(entity).also:
            self._name(name, entity.id, 2)

    def _topics(self, world: World, person: Entity) -> None:
        for key in topics.suggested(world, person):
            label, subject = topics.label(world, person, key), ids.spell(Action("ask", person.id, key=key))
            self._labels[label] = subject
            if person.id == world.state.partner and key not in topics.COMMON:
                self._name(label, subject, 0)

    def _name(self, name: str, subject: str, rank: int) -> None:
        words = _words(name)
        if words and not (len(words) == 1 and words[0] in _VAGUE):
            ranks = self._names.setdefault(words, {})
            ranks[subject] = min(rank, ranks.get(subject, rank))

    def find(self, event: Event, text: str) -> list[Span]:
        """In `text`, which is all or part of the event's. Each subject is marked where it is first named."""
        if event.type == "topics":
            return list(self._listed(text))
        first: dict[tuple[str, ...], Span] = {}
        for span in self._named(text):
            first.setdefault(span.subjects, span)
        return list(first.values())

    def _listed(self, text: str) -> Iterator[Span]:
        for item in re.finditer(r"(?:^[^:]*:|·) ([^·]+?)(?= ·|$)", text):
            if subject := self._labels.get(item[1]):
                yield Span(item.start(1), item.end(1), (subject,))

    def _named(self, text: str) -> Iterator[Span]:
        found = list(_WORD.finditer(text))
        words = [word[0].casefold() for word in found]
        longest, at = max(map(len, self._names), default=0), 0
        while at < len(words):
            size = 1
            for length in range(min(longest, len(words) - at), 0, -1):
                ranks = self._names.get(tuple(words[at : at + length]))
                start, end = found[at].start(), found[at + length - 1].end()
                if not ranks or re.search(r'[.!?;"]', text[start:end]):
                    continue
                best = min(ranks.values())
                if length > 1 or _is_noun(text, found, at, best):
                    yield Span(start, end, tuple(name for name, rank in ranks.items() if rank == best))
                    size = length
                    break
            at += size


def _words(name: str) -> Words:
    words = tuple(word.casefold() for word in _WORD.findall(name))
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def _is_noun(text: str, found: list[re.Match[str]], at: int, rank: int) -> bool:
    """ "The notices" are a thing, and "he notices" is not."""
    word = found[at]
    clause = re.split(r'[.!?;:,"]', text[found[max(0, at - 3)].start() : word.start()])[-1]
    before = [each.casefold() for each in _WORD.findall(clause)]
    if word[0].casefold() in _DIRECTIONS:
        return not before or before[-1] not in _ARTICLES
    if word[0][0].isupper() and (before or rank < 2):
        return True
    # Another name for it is a weaker sign, so it must follow its article closely.
    return not _POINTERS.isdisjoint(before[-1:] if rank == 2 else before[-2:])
