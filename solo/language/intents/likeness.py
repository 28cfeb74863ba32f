"""How alike two sentences are, and so which of a player's corrections bear on a line."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from solo.language.intents.clauses import NAMES, NEGATED
from solo.language.intents.features import is_telling
from solo.language.intents.model import load
from solo.language.intents.reading import INTENTS
from solo.language.intents.scene import Correction, Scene
from solo.language.intents.sentence import LONGEST_LINE, Sentence, parse
from solo.language.intents.words import DETERMINERS, MARKS, kinds, split, stem

REMEMBERED = 200  # the latest corrections; older ones are ignored
_COMPARED = 6  # corrections weighed against one line
_VERB = 2.5  # the weight of the verb, beside 1 for any other word
_UNRELATED = 0.35  # the cosine below which two meanings have nothing in common
BEINGS = ("person", "follower", "foe")
PRONOUNS = {"him": "he", "her": "she", "them": "they"}
_PAIRS = "open/close open/shut lock/unlock raise/lower push/pull buy/sell tie/untie enter/leave give/take"
OPPOSITES = frozenset(way for pair in _PAIRS.split() for way in permutations(map(stem, pair.split("/"))))
LIGHT_VERBS = frozenset(["make", "take", "get", "give", "go", "put", "use", "do", "have", "keep", "start"])
_SYNONYMS = frozenset(
    ["weapon", "launcher", "missile", "strike", "throw", "heal", "sway", "block", "climb", "leap", "sneak",
     "dodge", "steal", "recall", "study", "cherish", "creature", "person", "wound"]
)  # fmt: skip


class Gist(Struct, frozen=True):
    """The telling words of a sentence, each with its weight, and all its words as one key."""

    terms: tuple[tuple[str, float], ...]
    key: tuple[str, ...]
    verb: str
    nouns: frozenset[str]  # those of the terms that only name something in the scene
    denied: bool  # "I will never give it up"
    whom: str  # the id or the pronoun of whoever is spoken to or given something


def gist(sentence: Sentence) -> Gist:
    verbs = [verb for _, verb in sentence.live_verbs()[:1] if verb.stem not in LIGHT_VERBS]
    terms: dict[str, float] = {}
    for at, word in enumerate(sentence.words):
        if word.negated or word.others:
            continue
        if word.seen_as in NAMES:
            terms[word.text] = _VERB if at == 0 else 0.6
        elif is_telling(word.text) and word.text != "'s":
            light = word.stem in LIGHT_VERBS
            terms.setdefault(word.text, _VERB if word in verbs else 0.4 if light else 1.0)
    if not verbs and terms:  # the verb is a light one, or one we don't know: "make an offering"
        terms[max(terms, key=lambda term: min(terms[term], 1.0))] = _VERB
    key = [
        NEGATED + w.stem if w.negated else w.stem
        for w in sentence.words
        if w.text not in (*MARKS, *DETERMINERS)
    ]
    live = sentence.live_verbs()
    acts = [verb for _, verb in live]
    named = [word for mention in sentence.mentions for word in sentence.words[mention.start : mention.end]]
    return Gist(
        tuple(terms.items())[:16],
        tuple(key[1:] if key[:1] == ["i"] else key),
        next((verb.text for _, verb in sentence.live_verbs()), ""),
        frozenset(word.text for word in named if word not in acts),
        any(w.text in ("not", "never") for c, _ in live[:1] for w in sentence.words[c.start : c.verb + 1]),
        _whom(sentence),
    )


def _whom(sentence: Sentence) -> str:
    for clause, verb in sentence.live_verbs()[:1]:
        at = clause.verb + 1
        while at < clause.end and sentence.words[at].text in ("to", "with", "the"):
            at += 1
        if at == clause.end or not (verb.is_a("talk", "bid", "give") or verb.stem in ("show", "offer")):
            break
        if (mention := sentence.mention_at(at)) and mention.nouns[0].kind in BEINGS:
            return mention.nouns[0].id
        word = sentence.words[at]
        return word.text if word.seen_as in NAMES else PRONOUNS.get(word.text, "")
    return ""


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


def alike(a: str, b: str) -> float:
    (stem_a, kinds_a, meaning_a), (stem_b, kinds_b, meaning_b) = _sense(a), _sense(b)
    if stem_a == stem_b:
        return 1.0
    cosine = 1 - math.dist(meaning_a, meaning_b) ** 2 / 2 if meaning_a and meaning_b else 0.0
    least = 0.0 if kinds_a.isdisjoint(kinds_b) else 0.7
    if cosine < _UNRELATED or (stem_a, stem_b) in OPPOSITES:  # by meaning alone, opposites are close
        return least
    return max(least, min(0.9, (cosine - _UNRELATED) / 0.4))


def _cover(terms: Sequence[tuple[str, float]], others: Sequence[str]) -> float:
    """The share of `terms`, by weight, that `others` say in some words."""
    if not terms or not others:
        return 0.0
    found = sum(weight * max(alike(term, other) for other in others) for term, weight in terms)
    return found / sum(weight for _, weight in terms)


@lru_cache(maxsize=2 * REMEMBERED)
def stems_of(text: str) -> frozenset[str]:
    words = split(text[:LONGEST_LINE])
    return frozenset([word.stem for word in words if is_telling(word.text)] or [word.stem for word in words])


def corrections_like(sentence: Sentence, corrections: Sequence[Correction]) -> list[tuple[float, Correction]]:
    """The corrections that bear on a line, with how much of the score each claims. The last has most say."""
    if not corrections:
        return []
    line = gist(sentence)
    stems = stems_of(sentence.text) | {stem(term) for term, _ in line.terms}
    recent = [correction for correction in corrections[-REMEMBERED:] if correction.intent in INTENTS]
    shared = [
        (len(stems & own) / len(stems | own), at) for at, c in enumerate(recent) if (own := stems_of(c.text))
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
