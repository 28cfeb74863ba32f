"""How well a line fits an author's phrasings: by shared words and synonyms."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from solo.language.intents.likeness import OPPOSITES
from solo.language.intents.model import load
from solo.language.intents.words import MARKS, stem
from solo.language.tokens import ARTICLES, ASKING, AUXILIARIES, PREPOSITIONS, PRONOUNS, SUBJECTS, Words, among

SYNONYMS = Path(__file__).with_name("synonyms.txt")
TELLING = 0.5  # the least weight of a word that means something by itself
MOST_TERMS = 24

# These only lead in to what is asked: "so can you tell me anything about".
_EMPTY = among(
    "the a an about please so well just then now really actually exactly even ever quite very "
    "rather sir madam "
    "anything something else more bit little again also though anyway oh um tell ask regarding "
    "concerning 's of"
)
_SMALL = (
    ARTICLES
    | PREPOSITIONS
    | AUXILIARIES
    | SUBJECTS
    | PRONOUNS.keys()
    | among("me us and or but if as be been being than one")
)
_LIGHT = among(
    "not no never here get got go going gone make take give put come know think say said see "
    "look want like thing "
    "things way mean let try use keep good kind sort lot people much many still only other "
    "anyone anybody supposed "
    "fellow guy chap believe reckon suppose"
)
_DEGREES = among("badly truly honestly usually normally possibly probably certainly lately together")
_KEY = 5  # the letters that two forms of a word must share
_VECTOR_FLOOR = 0.56  # the cosine below which two words have nothing in common


class Term(NamedTuple):
    text: str
    stem: str
    weight: float
    aliases: frozenset[str] = frozenset()  # stems of other names for whatever it names


@lru_cache(maxsize=16384)
def weight(text: str) -> float:
    if text in _EMPTY or text in MARKS:
        return 0.0
    if text in ("you", "your", "yours", "yourself"):
        return 0.15
    if text in ASKING:
        return 0.3
    if text in _SMALL:
        return 0.07
    if text in _LIGHT or stem(text) in _LIGHT or text in _DEGREES or text.endswith("fully"):
        return 0.3
    return 1.0 if load().vocabulary.rows.get(text, 10**6) > 900 else 0.8


def terms(words: Words, aliases: Mapping[str, frozenset[str]] | None = None) -> tuple[Term, ...]:
    found = {
        word.stem: Term(word.text, word.stem, weight(word.text), (aliases or {}).get(word.stem, frozenset()))
        for word in words
        if weight(word.text)
    }
    return tuple(sorted(found.values(), key=lambda term: -term.weight)[:MOST_TERMS])


def telling(words: Words) -> Words:
    return tuple(word for word in words if weight(word.text) >= TELLING)


@cache
def _groups() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for line in SYNONYMS.read_text("utf-8").splitlines():
        group = frozenset(() if line.startswith("#") else map(stem, line.split()))
        for root in group:
            found[root] = found.get(root, group) | group
    return found


def synonyms(root: str) -> frozenset[str]:
    return _groups().get(root, frozenset())


@lru_cache(maxsize=16384)
def _vector(text: str) -> tuple[float, ...]:
    model = load()
    if text not in model.vocabulary:
        return ()
    vector = model.meanings.row(model.vocabulary.row(text))
    length = math.hypot(*vector)
    return tuple([x / length for x in vector]) if length else ()


def _is_form_of(one: str, other: str) -> bool:
    """As "murder" and "murderer" are."""
    return min(len(one), len(other)) >= _KEY and (one.startswith(other) or other.startswith(one))


def keys_of(roots: Iterable[str]) -> frozenset[str]:
    return frozenset(root[:_KEY] for root in roots)


@lru_cache(maxsize=16384)
def alike(one: Term, other: Term) -> float:
    """From 0 to 1, for two verbs. Over whole phrasings, word vectors cost time and gain nothing."""
    if one.stem == other.stem:
        return 1.0
    if other.stem in one.aliases:
        return 0.95
    if other.stem in synonyms(one.stem):
        return 0.85
    if one.weight < TELLING or other.weight < TELLING:
        return 0.0
    if _is_form_of(one.stem, other.stem):
        return 0.8
    short, long = sorted((one.stem, other.stem), key=len)
    a, b = _vector(one.text), _vector(other.text)
    if not (a and b) or (one.stem, other.stem) in OPPOSITES or long == f"un{short}":
        return 0.0
    # Rounded, so that no machine's last digit decides anything.
    cosine = round(1 - math.dist(a, b) ** 2 / 2, 3)
    return min(0.7, 0.35 + (cosine - _VECTOR_FLOOR) * 1.5) if cosine >= _VECTOR_FLOOR else 0.0


class Matcher:
    """One line's terms, to be set beside many phrasings."""

    def __init__(self, line: Sequence[Term]) -> None:
        self.line = line
        self.total = sum(term.weight for term in line)
        self.telling = [term for term in line if term.weight >= TELLING]
        self._senses: dict[str, list[tuple[int, str, float]]] = {}
        for at, term in enumerate(line):
            senses = dict.fromkeys(synonyms(term.stem), 0.85) | dict.fromkeys(term.aliases, 0.95)
            for root, like in (senses | {term.stem: 1.0}).items():
                self._senses.setdefault(root[:_KEY], []).append((at, root, like))
        self._keys = {
            key for key, own in self._senses.items() if any(line[at].weight >= TELLING for at, *_ in own)
        }
        self._likes: dict[str, dict[int, float]] = {}

    def touches(self, keys: frozenset[str]) -> bool:
        """Whether any telling word could be one of those that `keys_of` was given. It is quick."""
        return not self._keys.isdisjoint(keys)

    def likes(self, term: Term) -> dict[int, float]:
        """The line's terms that this one is like, by their places, and how much."""
        if (found := self._likes.get(term.stem)) is None:
            found = self._likes[term.stem] = {}
            for at, root, like in self._senses.get(term.stem[:_KEY], ()):
                if root == term.stem or (like == 1 and _is_form_of(root, term.stem)):
                    found[at] = max(found.get(at, 0.0), like if root == term.stem else 0.8)
        return found

    def recall(self, phrasing: Sequence[Term]) -> float:
        """The share of a phrasing that the line says."""
        whole = sum(term.weight for term in phrasing)
        said = sum(term.weight * max(self.likes(term).values(), default=0.0) for term in phrasing)
        return said / whole if whole else 0.0

    def cover(self, words: Iterable[Term]) -> list[float]:
        """How well each of the line's terms is accounted for by these."""
        shares = [0.0] * len(self.line)
        for term in words:
            for at, like in self.likes(term).items():
                shares[at] = max(shares[at], like)
        return shares

    def precision(self, cover: Sequence[float]) -> float:
        """The share of the line that is accounted for."""
        covered = sum(term.weight * share for term, share in zip(self.line, cover, strict=True))
        return covered / self.total if self.total else 0.0

    def shares_a_word(self, phrasings: Sequence[Sequence[Term]]) -> bool:
        """Whether they have anything in common but small words."""
        cover = self.cover(term for phrasing in phrasings for term in phrasing)
        return any(
            term.weight >= TELLING and share >= 0.8 for term, share in zip(self.line, cover, strict=True)
        )

    def fit(self, phrasings: Sequence[Sequence[Term]], prose: frozenset[str] = frozenset()) -> float:
        """The line must say most of one phrasing, and little that neither they nor `prose` say."""
        phrasings = [phrasing for phrasing in phrasings if any(map(self.likes, phrasing))]
        covers = [self.cover(phrasing) for phrasing in phrasings]
        if not covers:
            return 0.0
        excused = [0.6 if term.stem in prose else 0.0 for term in self.line]
        overall = self.precision([max(column) for column in zip(excused, *covers, strict=True)])
        return float(
            max(
                self.recall(phrasing) ** 0.8 * (0.25 + 0.55 * overall + 0.2 * self.precision(cover))
                for phrasing, cover in zip(phrasings, covers, strict=True)
            )
        )
