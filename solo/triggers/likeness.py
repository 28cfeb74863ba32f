"""How alike two sentences are. Finds an author's own moves, and applies a player's corrections."""

import math
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from solo.triggers.clauses import NAMES, NEGATED
from solo.triggers.features import is_telling
from solo.triggers.model import closeness, load
from solo.triggers.reading import INTENTS
from solo.triggers.scene import Correction, OwnMove, Scene
from solo.triggers.sentence import LONGEST_LINE, Sentence, parse
from solo.triggers.words import DETERMINERS, MARKS, kinds, split, stem

REMEMBERED = 200  # the latest corrections; older ones are ignored
MOST_EXAMPLES = 20
_COMPARED = 12  # corrections weighed against one line
_VERB = 2.5
_COMMONEST, _RARITY_SPAN = 3.5, 5.0
_PLAIN_VERBS = frozenset(["look", "go", "talk", "take", "drop", "study", "recall", "lore"])
_OPPOSITES = frozenset(
    frozenset(map(stem, pair.split("/")))
    for pair in [
        "open/close",
        "open/shut",
        "lock/unlock",
        "raise/lower",
        "push/pull",
        "buy/sell",
        "tie/untie",
        "enter/leave",
        "give/take",
        "accept/refuse",
    ]
)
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


@lru_cache(maxsize=16384)
def _alike(a: str, b: str) -> float:
    if stem(a) == stem(b):
        return 1.0
    if frozenset((stem(a), stem(b))) in _OPPOSITES:  # by meaning alone, opposites are close
        return 0.0
    by_meaning = min(0.9, max(0.0, (closeness(a, b) - 0.35) / 0.4))
    return max(by_meaning, 0.7) if kinds(a) & kinds(b) & _SYNONYMS else by_meaning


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


@lru_cache(maxsize=256)
def _profile(move: OwnMove) -> tuple[list[list[tuple[str, float]]], list[str]]:
    """Each example's terms, the rare and the recurring counting for more, and every term."""
    said = [[term for term, _ in _gist_of(example).terms] for example in move.examples[:MOST_EXAMPLES]]
    stems = [stem(term) for terms in said for term in terms]
    examples = [
        [(term, _rarity(term) * math.sqrt(stems.count(stem(term)))) for term in terms] for terms in said
    ]
    return examples, sorted({term for terms in said for term in terms})


def fit_of_move(line: Gist, move: OwnMove) -> tuple[float, list[str]]:
    """How well a line matches a move's examples, from 0 to 1, and the words of the line that match."""
    examples, every_term = _profile(move)
    matches = {term: _cover([(term, 1)], every_term) for term, _ in line.terms}
    if not any(matches.values()):
        return 0.0, []
    # A line may take its verb from one example and its noun from another, so both directions count.
    explained = sum(_rarity(term) * match for term, match in matches.items()) / sum(map(_rarity, matches))
    echoed = max(_cover(example, list(matches)) for example in examples)
    same_verb = matches.get(line.verb, 0.0)
    fit = math.sqrt(explained * max(echoed, 0.7 * same_verb * _rarity(line.verb)))
    contrary = any(frozenset((stem(line.verb), stem(term))) in _OPPOSITES for term in every_term)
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
    for at in sorted(at for overlap, at in sorted(shared)[-_COMPARED:] if overlap):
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
