"""How alike two sentences are. Finds an author's own moves, and applies a player's corrections."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from solo.triggers.clauses import NAMES, NEGATED
from solo.triggers.features import is_telling
from solo.triggers.model import load
from solo.triggers.reading import INTENTS
from solo.triggers.scene import Correction, OwnMove, Scene
from solo.triggers.sentence import LONGEST_LINE, Sentence, parse
from solo.triggers.words import DETERMINERS, MARKS, kinds, split, stem

REMEMBERED = 200  # the latest corrections; older ones are ignored
MOST_EXAMPLES = 20
_COMPARED = 6  # corrections weighed against one line
_VERB = 2.5  # the weight of the verb, beside 1 for any other word
_UNRELATED = 0.35  # the cosine below which two meanings have nothing in common
_COMMONEST, _RARITY_SPAN = 3.5, 5.0
_PLAIN_VERBS = frozenset(["look", "go", "talk", "take", "drop", "study", "recall", "lore"])
_PAIRS = "open/close open/shut lock/unlock raise/lower push/pull buy/sell tie/untie enter/leave give/take"
_OPPOSITES = frozenset(way for pair in _PAIRS.split() for way in permutations(map(stem, pair.split("/"))))
_LIGHT_VERBS = frozenset(["make", "take", "get", "give", "go", "put", "use", "do", "have", "keep", "start"])
_SYNONYMS = frozenset(
    ["weapon", "launcher", "missile", "strike", "throw", "heal", "sway", "block", "climb", "leap", "sneak",
     "dodge", "steal", "recall", "study", "cherish", "creature", "person", "wound"]
)  # fmt: skip


class Gist(Struct, frozen=True):
    """The telling words of a sentence, each with its weight, and all its words as one key."""

    terms: tuple[tuple[str, float], ...]
    key: tuple[str, ...]
    verb: str


def gist(sentence: Sentence) -> Gist:
    verbs = [verb for _, verb in sentence.live_verbs()[:1] if verb.stem not in _LIGHT_VERBS]
    terms: dict[str, float] = {}
    for at, word in enumerate(sentence.words):
        if word.negated or word.others:
            continue
        if word.seen_as in NAMES:
            terms[word.text] = _VERB if at == 0 else 0.6
        elif is_telling(word.text) and word.text != "'s":
            light = word.stem in _LIGHT_VERBS
            terms.setdefault(word.text, _VERB if word in verbs else 0.4 if light else 1.0)
    if not verbs and terms:  # the verb is a light one, or one we don't know: "make an offering"
        terms[max(terms, key=lambda term: min(terms[term], 1.0))] = _VERB
    key = [
        NEGATED + w.stem if w.negated else w.stem
        for w in sentence.words
        if w.text not in (*MARKS, *DETERMINERS)
    ]
    return Gist(
        tuple(terms.items())[:16],
        tuple(key[1:] if key[:1] == ["i"] else key),
        next((verb.text for _, verb in sentence.live_verbs()), ""),
    )


@lru_cache(maxsize=2048)
def _gist_of(text: str) -> Gist:
    return gist(parse(text[:LONGEST_LINE], Scene(), load().vocabulary))


@lru_cache(maxsize=2048)
def _sense(word: str) -> tuple[str, frozenset[str], tuple[float, ...]]:
    """A word's stem, its kinds whose members can stand for one another, and its meaning at length 1."""
    model = load()
    vector = model.meanings.row(model.vocabulary.row(word))
    length = math.hypot(*vector)
    return stem(word), kinds(word) & _SYNONYMS, tuple([x / length for x in vector]) if length else ()


def _alike(a: str, b: str) -> float:
    (stem_a, kinds_a, meaning_a), (stem_b, kinds_b, meaning_b) = _sense(a), _sense(b)
    if stem_a == stem_b:
        return 1.0
    cosine = 1 - math.dist(meaning_a, meaning_b) ** 2 / 2 if meaning_a and meaning_b else 0.0
    least = 0.0 if kinds_a.isdisjoint(kinds_b) else 0.7
    if cosine < _UNRELATED or (stem_a, stem_b) in _OPPOSITES:  # by meaning alone, opposites are close
        return least
    return max(least, min(0.9, (cosine - _UNRELATED) / 0.4))


def _cover(terms: Sequence[tuple[str, float]], others: Sequence[str]) -> float:
    """The share of `terms`, by weight, that `others` say in some words."""
    if not terms or not others:
        return 0.0
    found = sum(weight * max(_alike(term, other) for other in others) for term, weight in terms)
    return found / sum(weight for _, weight in terms)


@lru_cache(maxsize=2048)
def _rarity(term: str) -> float:
    """About 1 for "sluice" or "wager", and a third of that for "look"."""
    model = load()
    row = model.features.get(stem(term))
    idf = model.rarity.scale * (127 if row is None else model.rarity.data[row])
    return min(1.0, max(0.25, (idf - _COMMONEST) / _RARITY_SPAN))


class _Profile(Struct):
    examples: list[dict[str, float]]  # each one's terms, with weights that sum to 1
    terms: list[str]
    stems: frozenset[str]


@lru_cache(maxsize=256)
def _profile(move: OwnMove) -> _Profile:
    """A term counts for more if it is rare, or if several examples share it."""
    said = [[term for term, _ in _gist_of(example).terms] for example in move.examples[:MOST_EXAMPLES]]
    stems = [stem(term) for terms in said for term in terms]
    examples = []
    for terms in said:
        weights = {term: _rarity(term) * math.sqrt(stems.count(stem(term))) for term in terms}
        examples.append({term: weight / sum(weights.values()) for term, weight in weights.items()})
    return _Profile(examples, sorted({term for terms in said for term in terms}), frozenset(stems))


@lru_cache(maxsize=4096)
def _likes(term: str, move: OwnMove) -> dict[str, float]:
    """The terms of a move's examples that are at all like this one."""
    return {other: like for other in _profile(move).terms if (like := _alike(term, other))}


def fit_of_move(line: Gist, move: OwnMove) -> tuple[float, list[str]]:
    """How well a line matches a move's examples, from 0 to 1, and the words of the line that match."""
    profile = _profile(move)
    # Synonyms alone can carry a short line. A long one needs the author's own words, which is quick to see.
    if sum(stem(term) in profile.stems for term, _ in line.terms) < (len(line.terms) + 1) // 5:
        return 0.0, []
    likes = {term: _likes(term, move) for term, _ in line.terms}
    matches = {term: max(found.values(), default=0.0) for term, found in likes.items()}
    if not any(matches.values()):
        return 0.0, []
    heard: dict[str, float] = {}
    for found in likes.values():
        heard |= {term: like for term, like in found.items() if like > heard.get(term, 0.0)}
    # A line may take its verb from one example and its noun from another, so both directions count.
    explained = sum(_rarity(term) * match for term, match in matches.items()) / sum(map(_rarity, matches))
    echoed = max(sum(weight * heard.get(term, 0.0) for term, weight in e.items()) for e in profile.examples)
    same_verb = matches.get(line.verb, 0.0)
    fit = math.sqrt(explained * max(echoed, 0.7 * same_verb * _rarity(line.verb)))
    contrary = any((stem(line.verb), other) in _OPPOSITES for other in profile.stems)
    if same_verb < 0.7 and echoed < 0.95 and (contrary or kinds(line.verb) & _PLAIN_VERBS):
        fit *= 0.6  # looking at the bell is not ringing it
    return fit, [term for term, match in matches.items() if match > 0.6]


@lru_cache(maxsize=2 * REMEMBERED)
def _stems_of(text: str) -> frozenset[str]:
    words = split(text[:LONGEST_LINE])
    return frozenset([word.stem for word in words if is_telling(word.text)] or [word.stem for word in words])


def corrections_like(sentence: Sentence, corrections: Sequence[Correction]) -> list[tuple[float, Correction]]:
    """The corrections that bear on a line, with how much of the score each claims. The last has most say."""
    if not corrections:
        return []
    line = gist(sentence)
    stems = _stems_of(sentence.text) | {stem(term) for term, _ in line.terms}
    recent = [correction for correction in corrections[-REMEMBERED:] if correction.intent in INTENTS]
    shared = [
        (len(stems & own) / len(stems | own), at) for at, c in enumerate(recent) if (own := _stems_of(c.text))
    ]
    claims: dict[tuple[str, ...], tuple[float, Correction]] = {}
    for at in sorted(at for overlap, at in sorted(shared)[-_COMPARED:] if overlap > 0.15):
        other = _gist_of(recent[at].text)
        if other.key == line.key or recent[at].text == sentence.text:
            claim = 0.97
        else:
            there = _cover(line.terms, [term for term, _ in other.terms])
            back = _cover(other.terms, [term for term, _ in line.terms])
            claim = min(0.8, (math.sqrt(there * back) - 0.45) * 2.4)
        if claim > 0:
            claims.pop(other.key, None)  # a change of mind replaces the earlier pick
            claims[other.key] = (claim, recent[at])
    return sorted(claims.values(), key=lambda claim: claim[0])
