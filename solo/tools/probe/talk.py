"""What people can't be asked or told: names that they drop, facts, and anything else."""

import re
from collections import Counter
from collections.abc import Iterator

from solo.language.intents.words import stem
from solo.story.adventure import Scene
from solo.story.conditions import Condition
from solo.story.definitions import Being, Definition, Foe
from solo.story.scripts import Effect
from solo.story.speech import Topic
from solo.story.story import Story
from solo.story.text import Text
from solo.tools.check.outline import within
from solo.tools.check.report import Sources
from solo.tools.probe.gap import Gap
from solo.tools.probe.nouns import is_a, is_function_word
from solo.tools.probe.prose import passages, pinpoint, plain
from solo.tools.probe.sight import Sight, head_of, name_of, stems_of

_CAPITALISED = re.compile(r"(?<![\w'’-])[A-Z][a-z]+(?:[ -][A-Z][a-z]+)*(?![\w-])")
_DEFINITE = re.compile(r"\b[Tt]he ([a-z]+)(?![\w-])")
_SENTENCE_START = re.compile(r"(?:^|[.!?:;…—'‘(])\s*$")


def _topics(person: Being) -> tuple[Topic, ...]:
    return *person.talk, *person.topics.values()


def _speakers(sight: Sight) -> Iterator[Being]:
    """Everyone but the foes who have been given nothing to say."""
    for each in sight.own:
        if isinstance(each, Being) and (not isinstance(each, Foe) or _topics(each)):
            yield each


def missing_defaults(sight: Sight) -> Iterator[Gap]:
    # In an improvised adventure the oracle answers for them.
    for person in () if sight.story.adventure.improvised else _speakers(sight):
        if not person.defaults.ask:
            yield Gap("default", person.place, sight.story.homes[person.id], name_of(person))


def unheeded_facts(story: Story) -> Iterator[Gap]:
    heeded: set[str] = set()
    people = (each for each in story.definitions.values() if isinstance(each, Being))
    for part in within(tuple(map(_topics, people))):
        conditions: list[Condition | None] = [getattr(part, "when", None)]
        if isinstance(part, Topic):
            heeded.update(part.evidence)
        elif isinstance(part, Effect) and isinstance(part.value, Text):
            conditions += part.value.conditions
        heeded.update(root for condition in conditions if condition for root, _ in condition.names())
    places = {use.name: use.place for use in reversed(story.readers[-1].uses) if use.ref.kinds == "new"}
    for name, words in story.adventure.facts.items():
        if words.source.strip() and name not in heeded:
            yield Gap("fact", places[name], "", name, plain(words))


class _Names:
    """The people and places of an adventure, under each name that belongs to only one of them."""

    def __init__(self, sight: Sight) -> None:
        cast = [each for each in sight.own if isinstance(each, Being | Scene) or each.kind == "threat"]
        self.of = {each.id: self._all(each) for each in cast}
        owners = Counter(name for names in self.of.values() for name in names)
        self.of = {key: {name for name in names if owners[name] == 1} for key, names in self.of.items()}
        self.owner = {name: key for key, names in self.of.items() for name in names}
        # Those who go by their trade, as the porter does.
        self.common = {
            head
            for each in cast
            if each.kind == "person" and len(stems_of(name_of(each))) == 1
            if not is_a(head := head_of(name_of(each)), "person") and frozenset([head]) in self.owner
        }
        # Those that can start a sentence and still be known for names.
        self.proper = {
            name
            for each in cast
            if isinstance(each, Being) and (not each.name or name_of(each)[:1].isupper())
            for name in stems_of(name_of(each))[-1:]
            if each.name or each.kind == "follower"
        }

    @staticmethod
    def _all(definition: Definition) -> set[frozenset[str]]:
        name = name_of(definition)
        names = [stems_of(name), [head_of(name)], stems_of(definition.id), *map(stems_of, definition.also)]
        return {frozenset(stems) for stems in names if stems}

    def meant(self, words: str) -> str:
        """The id that these words stand for, if any."""
        stems = stems_of(words)
        return self.owner.get(frozenset(stems)) or self.owner.get(frozenset(stems[-1:]), "")

    def dropped(self, speech: str) -> Iterator[str]:
        for found in _CAPITALISED.finditer(speech):
            words = found[0].split()
            opens = _SENTENCE_START.search(speech[max(0, found.start() - 4) : found.start()])
            if opens and not is_a(words[0].lower(), "title") and self.proper.isdisjoint(stems_of(words[0])):
                words = words[1:]
            words = [word for word in words if not is_function_word(word.lower())]
            if not all(is_a(word.lower().removesuffix("s"), "unnamed") for word in words):
                yield " ".join(words)
        yield from (found[0] for found in _DEFINITE.finditer(speech) if stem(found[1]) in self.common)


def unaskable_names(sight: Sight, sources: Sources) -> Iterator[Gap]:
    names = _Names(sight)
    for person in _speakers(sight):
        ways_in = [
            set(stems_of(phrase))
            for topic in _topics(person)
            for phrase in (topic.topic or topic.id, plain(topic.label), *topic.about)
        ]
        ways_in += [set(stems_of(name)) for name in (name_of(person), *person.also)]
        figurative = set(stems_of(*sight.story.adventure.figurative))
        for passage in passages(person):
            for words in names.dropped(passage.speech):
                stems = stems_of(words)
                known = {frozenset(stems[-1:]), *names.of.get(names.meant(words), ())}
                if not any(name <= way for name in known for way in (*ways_in, figurative)):
                    ways_in.append(set(stems).union(*known))
                    place = pinpoint(sources, passage.place, words.split()[-1])
                    yield Gap("name", place, sight.story.homes[person.id], words, f"said by `{person.id}`")
