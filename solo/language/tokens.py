"""A line as plain words, each remembering where it stood."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.language.intents.model import load
from solo.language.intents.words import DETERMINERS, MARKS, Word, split, stem

LONGEST = 600  # characters; more than this is a paste, not a declaration


def among(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = DETERMINERS | among("some any all every each another")
PREPOSITIONS = among(
    "at to in into inside on onto upon under underneath beneath behind with using from through "
    "over across against "
    "around round toward towards for by near beside past up down off out along about between "
    "below above among"
)
ASKING = among("what who whom whose which where when why how")
AUXILIARIES = among(
    "am is are was were do does did have has had will would can could shall should may might must"
)
PRONOUNS = {
    "he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "it": "it", "its": "it",
    "they": "they", "them": "they", "their": "they",
}  # fmt: skip
SUBJECTS = among("i we you he she it they there nobody somebody someone everyone")


class Token(NamedTuple):
    text: str
    stem: str
    start: int
    end: int
    capital: bool


Words = tuple[Token, ...]


@lru_cache(maxsize=16384)
def written(text: str) -> Words:
    """For an author's words, which have no slips to mend."""
    return _tokens(split(text[:LONGEST]))


def typed(text: str, authors: frozenset[str], names: Sequence[str]) -> Words:
    """Slips are mended, first to one of `names`. A word whose stem is among the `authors` is no slip."""
    words = split(text)
    load().vocabulary.mend(words, names, lambda word: word.stem in authors)
    return _tokens(words)


def _tokens(words: list[Word]) -> Words:
    # The classifier reads a phrase such as "fall back" as one word.
    parts = [(part, word) for word in words for part in word.text.split("_")]
    return tuple(Token(part, stem(part), word.start, word.end, word.capital) for part, word in parts)


def unmarked(words: Words) -> Words:
    return tuple(word for word in words if word.text not in MARKS)


def plain(words: Words) -> str:
    """Lower case, with no marks and no contractions."""
    return " ".join(word.text for word in words if word.text not in MARKS)


def spelt(text: str, words: Words) -> str:
    """These words as the player wrote them."""
    words = unmarked(words)
    return text[words[0].start : words[-1].end] if words else ""
