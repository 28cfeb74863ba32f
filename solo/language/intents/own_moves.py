"""How well a line fits a move that is known only by its author's few examples."""

import math
from functools import lru_cache

from msgspec import Struct

from solo.language.intents.features import is_telling
from solo.language.intents.likeness import (
    BEINGS,
    LIGHT_VERBS,
    OPPOSITES,
    PRONOUNS,
    Gist,
    alike,
    gist,
    stems_of,
)
from solo.language.intents.mentions import WHOLE, Mention
from solo.language.intents.model import load
from solo.language.intents.scene import OwnMove, Scene
from solo.language.intents.sentence import LONGEST_LINE, Sentence, parse
from solo.language.intents.words import MARKS, kinds, stem

MOST_EXAMPLES = 20
_COMMONEST, _RARITY_SPAN = 3.5, 5.0
# Verbs that have a meaning of their own in any scene.
_PLAIN_VERBS = frozenset(["look", "go", "talk", "take", "drop", "study", "recall", "lore", "strike", "fight"])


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
    return {other: like for other in _profile(move).terms if (like := alike(term, other))}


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
    doing = [match for term, match in matches.items() if term not in line.nouns and term not in PRONOUNS]
    if echoed < 0.95:
        fit *= _discount_for_act(line, move, scene, same_verb, doing)
        fit *= 0.5 if _is_an_exit(sentence) else 1.0
    if kinds(line.verb) & {"talk", "go"} and len(doing) == 1 and (echoed < 0.75 or _is_chat(line, move)):
        fit *= 0.6  # merely to talk to someone is not to ask them for anything
    if _is_about_another(line, move, sentence, scene):
        fit *= 0.5
    if line.denied and not profile.denied:
        fit = 0.0
    return fit, [term for term, match in matches.items() if match > 0.6 and term not in PRONOUNS]


def _discount_for_act(line: Gist, move: OwnMove, scene: Scene, same_verb: float, doing: list[float]) -> float:
    """For a line that names the same things as the examples, but does something else with them."""
    contrary = any((stem(line.verb), other) in OPPOSITES for other in _profile(move).stems)
    share = 1.0
    if same_verb < 0.7 and (contrary or kinds(line.verb) & _PLAIN_VERBS):
        share *= 0.6  # looking at the bell is not ringing it
    # A verb that means nothing else, as in "sound the bell", may well be one that the author didn't think of.
    vague = kinds(line.verb) <= {"act"} and stem(line.verb) not in LIGHT_VERBS
    if max(doing, default=0.0) < 0.6:
        # A move's owner is named in many another act, so there even a vague verb leaves some doubt.
        share *= 0.5 if _is_beings(move, scene) or not (doing and vague) else 0.9 if move.owner else 1.0
    return share


def _is_chat(line: Gist, move: OwnMove) -> bool:
    return move.intent == "persuade" and bool(move.owner) and stem(line.verb) in ("talk", "speak", "chat")


def _is_about_another(line: Gist, move: OwnMove, sentence: Sentence, scene: Scene) -> bool:
    """Whether the words match, but the listener, the gift, the topic or the doer is a different one."""
    profile, verb = _profile(move), kinds(line.verb)
    topic = sentence.text.lower().partition(" about ")[2]
    # "I light the candle" is not "Ask her to light the candle".
    unasked = (
        move.intent == "persuade"
        and sentence.words[0].text == "i"
        and verb.isdisjoint(("talk", "bid", "sway", "press", "parley", "give"))
        and _is_beings(move, scene)
        and not any(noun.id == move.owner for mention in sentence.mentions for noun in mention.nouns)
        and not any(word.text in PRONOUNS for word in sentence.words)
    )
    return (
        unasked
        or not _is_addressed_alike(line, move, scene)
        or ("give" in verb and _names_other_gear(sentence, profile))
        or ("talk" in verb and bool(topic) and not _asks_about(move, topic))
        or (move.intent == "danger" and all(word.quoted or word.text in MARKS for word in sentence.words))
    )


def _asks_about(move: OwnMove, topic: str) -> bool:
    """To ask about the jar is not to talk to it, so a move of the jar's must itself say "about"."""
    named = not _profile(move).stems.isdisjoint(stems_of(topic))
    return named and (move.intent == "persuade" or any(" about " in example for example in move.examples))


def _is_an_exit(sentence: Sentence) -> bool:
    """Whether the line is just the author's own words for a way out."""
    return any(
        m.fit == WHOLE and m.nouns[0].kind == "exit" and _is_all(sentence, m) for m in sentence.mentions
    )


def _names_other_gear(sentence: Sentence, profile: _Profile) -> bool:
    gear = [noun for mention in sentence.mentions for noun in mention.nouns if noun.carried]
    return bool(gear) and all(
        profile.stems.isdisjoint(stems_of(name)) for noun in gear for name in noun.names
    )


def _is_beings(move: OwnMove, scene: Scene) -> bool:
    return any(noun.id == move.owner and noun.kind in BEINGS for noun in scene.nouns)


def _is_all(sentence: Sentence, mention: Mention) -> bool:
    return not any(
        is_telling(w.text) for w in sentence.words[: mention.start] + sentence.words[mention.end :]
    )


def _owner_as_named(
    line: Gist, move: OwnMove, sentence: Sentence, scene: Scene
) -> dict[str, dict[str, float]]:
    """A pronoun or "the bailiff" is as good as the name by which the examples call a move's owner."""
    owner = next((noun for noun in scene.nouns if noun.id == move.owner), None)
    if owner is None:
        return {}
    said = [w.text for m in sentence.mentions if owner in m.nouns for w in sentence.words[m.start : m.end]]
    said = [text for text in said if text in line.nouns and is_telling(text)]
    if owner.kind in BEINGS:
        said += [word.text for word in sentence.words if PRONOUNS.get(word.text) == owner.pronoun]
    if not said:
        return {}
    names = stems_of(owner.names[0]) if owner.names else frozenset()
    called = {term: 1.0 for term in _profile(move).terms if stem(term) in names}
    return {text: _likes(text, move) | called for text in said} if called else {}


def _is_addressed_alike(line: Gist, move: OwnMove, scene: Scene) -> bool:
    """To ask her about the jar is not to talk to the jar."""
    profile = _profile(move)
    if not line.whom or line.whom in profile.pronouns or stem(line.whom) in profile.stems:
        return True
    return any(
        noun.id == move.owner or any(not profile.stems.isdisjoint(stems_of(name)) for name in noun.names)
        for noun in scene.nouns
        if noun.kind in BEINGS and line.whom in (noun.id, noun.pronoun, "they")
    )
