"""What can be looked at in each scene, and by which words."""

import re
from collections.abc import Iterator
from typing import Any

from solo.language.intents.words import split, stem
from solo.story.adventure import Scene
from solo.story.definitions import Clocked, Definition, Follower, Item
from solo.story.story import Story
from solo.tools.check.outline import (
    BRINGING,
    consequences,
    ids_in,
    own_definitions,
    residents,
    ways,
    with_parts,
)
from solo.tools.probe.nouns import is_a, is_function_word
from solo.tools.probe.prose import plain


def stems_of(*phrases: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    words = (part for phrase in phrases for word in split(phrase) for part in word.text.split("_"))
    return [stem(word) for word in words if not is_function_word(word)]


def name_of(definition: Definition) -> str:
    title = definition.title if isinstance(definition, Scene) else None
    return plain(definition.name or title) or re.sub("[-_]", " ", definition.id)


def head_of(name: str) -> str:
    """The stem of the word that says what it is: `man`, of "the man in the scarf"."""
    words = name.lower().split()
    end = next((at for at, word in enumerate(words) if at and is_a(word, "preposition")), len(words))
    return "".join(stems_of(*words[:end])[-1:])


class Sight:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._residents = residents(story)
        self.own = own_definitions(story)
        self.details = {  # each with its owner
            detail.id: owner for owner, parts in story.details.items() for detail in parts.values()
        }
        roaming = [each for each in self.own if isinstance(each, Follower | Clocked)]
        adventure = story.adventure
        anywhere = (adventure.opening, adventure.events, adventure.moves, *roaming)
        self._roaming = [*roaming, *(each for each in self._brought(anywhere) if isinstance(each, Item))]
        self.present = {name: self._present(name) for name in story.scenes}
        self._carried = self._carry({way.to for way in ways(story, anywhere)})

    def _brought(self, value: Any) -> Iterator[Definition]:
        for effect in consequences(self.story, value):
            names = ids_in(effect.value) if effect.name in BRINGING else ()
            yield from (self.story.definitions[name] for name in names if name in self.story.definitions)

    def _present(self, scene: str) -> list[Definition]:
        written = self._residents[scene]
        brought = (each for each in self._brought(tuple(written)) if not isinstance(each, Scene | Clocked))
        return list(with_parts(self.story, [*written, *brought]))

    def _carry(self, from_anywhere: set[str]) -> dict[str, dict[str, Definition]]:
        """For each scene, what can be picked up on some way to it."""
        onward = {
            name: {exit_.to or exit_.id for exit_ in scene.exits.values()}
            | {way.to for way in ways(self.story, tuple(self._residents[name]))}
            | from_anywhere
            for name, scene in self.story.scenes.items()
        }
        carried: dict[str, dict[str, Definition]] = {name: {} for name in onward}
        for start, present in self.present.items():
            loose = {each.id: each for each in present if isinstance(each, Item) or "portable" in each.tags}
            waiting, seen = [start] if loose else [], {start}
            while waiting:
                for name in (onward[waiting.pop()] & onward.keys()) - seen:
                    carried[name] |= loose
                    seen.add(name)
                    waiting.append(name)
        return carried

    def words(self, scene: Scene) -> set[str]:
        """The stems by which something can be looked at there, or that need no answer."""
        roaming = (
            each
            for each in self._roaming
            if not isinstance(each, Clocked) or not each.where or scene.id in each.where
        )
        phrases = [*scene.figurative, *self.story.adventure.figurative]
        in_sight = [*self.present[scene.id], *roaming, *self._carried[scene.id].values()]
        for each in with_parts(self.story, in_sight):
            phrases += [name_of(each), *each.also]
        for exit_ in scene.exits.values():
            phrases += [exit_.id, plain(exit_.label), *exit_.also]
        return set(stems_of(*phrases))
