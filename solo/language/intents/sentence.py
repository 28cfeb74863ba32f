"""A line made ready for reading: split, mended, with its names found and its clauses cut."""

from functools import lru_cache

from msgspec import Struct

from solo.language.intents.clauses import Clause, find_clauses
from solo.language.intents.mentions import (
    SOMEONE,
    STRANGER,
    Mention,
    find_mentions,
    mask_mentions,
    mask_names,
    name_words,
)
from solo.language.intents.scene import OwnMove, Scene
from solo.language.intents.vocabulary import Vocabulary
from solo.language.intents.words import Word, split

LONGEST_LINE = 600  # characters; more than this is a paste, not a declaration


class Sentence(Struct):
    text: str
    words: list[Word]
    mentions: list[Mention]
    clauses: list[Clause]

    def said(self, start: int, end: int) -> str:
        """The player's own spelling of words `start` up to `end`."""
        return self.text[self.words[start].start : self.words[end - 1].end] if start < end else ""

    def mention_at(self, at: int) -> Mention | None:
        return next((mention for mention in self.mentions if mention.start <= at < mention.end), None)

    def live_verbs(self) -> list[tuple[Clause, Word]]:
        """What the hero does, in order."""
        verbs = [
            (clause, self.words[clause.verb]) for clause in self.clauses if clause.hero and clause.verb >= 0
        ]
        return [(clause, verb) for clause, verb in verbs if not (verb.negated or verb.quoted)]


@lru_cache(maxsize=256)
def _stems_of(move: OwnMove) -> frozenset[str]:
    return frozenset(word.stem for example in move.examples for word in split(example[:LONGEST_LINE]))


def parse(text: str, scene: Scene, vocabulary: Vocabulary) -> Sentence:
    words = split(text)
    # A word that the author uses is no typo, however rare.
    authors = [_stems_of(move) for move in scene.moves]
    vocabulary.mend(words, name_words(scene), lambda word: any(word.stem in stems for stems in authors))
    mentions = find_mentions(words, scene)
    mask_mentions(words, mentions)
    has_follower = any(noun.kind == "follower" for noun in scene.nouns)
    mask_names(words, mentions, vocabulary, STRANGER if has_follower else SOMEONE)
    return Sentence(text, words, mentions, find_clauses(words))
