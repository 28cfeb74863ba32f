"""How alike two sentences are. Finds an author's own moves, and applies a player's corrections."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from solo.triggers.clauses import NAMES, NEGATED
from solo.triggers.features import is_telling
from solo.triggers.mentions import WHOLE, Mention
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
# Verbs that have a meaning of their own in any scene.
_PLAIN_VERBS = frozenset(["look", "go", "talk", "take", "drop", "study", "recall", "lore", "strike", "fight"])
_BEINGS = ("person", "follower", "foe")
_PRONOUNS = {"him": "he", "her": "she", "them": "they"}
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
    nouns: frozenset[str]  # those of the terms that only name something in the scene
    denied: bool  # "I will never give it up"
    whom: str  # the id or the pronoun of whoever is spoken to or given something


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
        if (mention := sentence.mention_at(at)) and mention.nouns[0].kind in _BEINGS:
            return mention.nouns[0].id
        return _PRONOUNS.get(sentence.words[at].text, "")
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
    denied: bool
    pronouns: frozenset[str]  # of those whom the examples address


@lru_cache(maxsize=256)
def _profile(move: OwnMove) -> _Profile:
    """A term counts for more if it is rare, or if several examples share it."""
    alone, vocabulary = Scene(moves=(move,)), load().vocabulary
    gists = [gist(parse(text[:LONGEST_LINE], alone, vocabulary)) for text in move.examples[:MOST_EXAMPLES]]
    said = [[term for term, _ in each.terms] for each in gists]
    stems = [stem(term) for terms in said for term in terms]
    examples = []
    for terms in said:
        weights = {term: _rarity(term) * math.sqrt(stems.count(stem(term))) for term in terms}
        examples.append({term: weight / sum(weights.values()) for term, weight in weights.items()})
    return _Profile(
        examples,
        sorted({term for terms in said for term in terms}),
        frozenset(stems),
        any(each.denied for each in gists),
        frozenset(each.whom for each in gists),
    )


@lru_cache(maxsize=4096)
def _likes(term: str, move: OwnMove) -> dict[str, float]:
    """The terms of a move's examples that are at all like this one."""
    return {other: like for other in _profile(move).terms if (like := _alike(term, other))}


def fit_of_move(line: Gist, move: OwnMove, sentence: Sentence, scene: Scene) -> tuple[float, list[str]]:
    """How well a line matches a move's examples, from 0 to 1, and the words of the line that match."""
    profile = _profile(move)
    # Synonyms alone can carry a short line. A long one needs the author's own words, which is quick to see.
    if sum(stem(term) in profile.stems for term, _ in line.terms) < (len(line.terms) + 1) // 5:
        return 0.0, []
    likes = {term: _likes(term, move) for term, _ in line.terms}
    likes |= _owner_as_named(line, move, sentence, scene)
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
    doing = [match for term, match in matches.items() if term not in line.nouns and term not in _PRONOUNS]
    # A verb that means nothing else, as in "sound the bell", may well be one that the author didn't think of.
    vague = (
        kinds(line.verb) <= {"act"} and stem(line.verb) not in _LIGHT_VERBS and not _is_beings(move, scene)
    )
    if max(doing, default=0.0) < 0.6 and echoed < 0.95 and not (vague and doing):
        fit *= 0.5  # the same thing is named, but something else is done to it
    if echoed < 0.95 and any(
        m.fit == WHOLE and m.nouns[0].kind == "exit" and _is_all(sentence, m) for m in sentence.mentions
    ):
        fit *= 0.5  # the author's own words for an exit
    if kinds(line.verb) & {"give"} and _names_other_gear(sentence, profile):
        fit *= 0.5  # to hand him the flask is not to hand him over
    topic = sentence.text.lower().partition(" about ")[2]
    if topic and kinds(line.verb) & {"talk"} and profile.stems.isdisjoint(_stems_of(topic)):
        fit *= 0.5  # a question about something else
    if line.denied and not profile.denied:
        fit = 0.0
    if not _is_addressed_alike(line, move, scene):
        fit *= 0.5
    elif kinds(line.verb) & {"talk", "go"} and len(doing) == 1 and echoed < 0.75:
        fit *= 0.6  # merely to talk to someone is not to ask them for anything
    return fit, [term for term, match in matches.items() if match > 0.6 and term not in _PRONOUNS]


def _names_other_gear(sentence: Sentence, profile: _Profile) -> bool:
    gear = [noun for mention in sentence.mentions for noun in mention.nouns if noun.carried]
    return bool(gear) and all(
        profile.stems.isdisjoint(_stems_of(name)) for noun in gear for name in noun.names
    )


def _is_beings(move: OwnMove, scene: Scene) -> bool:
    return any(noun.id == move.owner and noun.kind in _BEINGS for noun in scene.nouns)


def _is_all(sentence: Sentence, mention: Mention) -> bool:
    return not any(
        is_telling(w.text) for w in sentence.words[: mention.start] + sentence.words[mention.end :]
    )


def _owner_as_named(
    line: Gist, move: OwnMove, sentence: Sentence, scene: Scene
) -> dict[str, dict[str, float]]:
    """ "Him" and "the bailiff" are as good as the name by which the examples call a move's owner."""
    owner = next((noun for noun in scene.nouns if noun.id == move.owner), None)
    if owner is None:
        return {}
    said = [w.text for m in sentence.mentions if owner in m.nouns for w in sentence.words[m.start : m.end]]
    said = [text for text in said if text in line.nouns and is_telling(text)]
    if owner.kind in _BEINGS:
        said += [word.text for word in sentence.words if _PRONOUNS.get(word.text) == owner.pronoun]
    if not said:
        return {}
    names = _stems_of(owner.names[0]) if owner.names else frozenset()
    called = {term: 1.0 for term in _profile(move).terms if stem(term) in names}
    return {text: _likes(text, move) | called for text in said} if called else {}


def _is_addressed_alike(line: Gist, move: OwnMove, scene: Scene) -> bool:
    """To ask her about the jar is not to talk to the jar."""
    profile = _profile(move)
    if not line.whom or line.whom in profile.pronouns:
        return True
    return any(
        noun.id == move.owner or any(not profile.stems.isdisjoint(_stems_of(name)) for name in noun.names)
        for noun in scene.nouns
        if noun.kind in _BEINGS and line.whom in (noun.id, noun.pronoun, "they")
    )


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
