"""Turns a sentence's odds into ranked guesses, with the author's own moves and the player's corrections."""

import math
from collections.abc import Sequence

from msgspec import Struct

from solo.language.intents.clauses import NAMES, NEGATED, shown
from solo.language.intents.features import is_telling
from solo.language.intents.likeness import corrections_like, gist
from solo.language.intents.model import load
from solo.language.intents.own_moves import fit_of_move
from solo.language.intents.reading import INTENTS, Guess
from solo.language.intents.scene import Correction, OwnMove, Scene
from solo.language.intents.sentence import Sentence
from solo.language.intents.words import Word

_SOFTENING = 1.25  # the model is surer of its own examples than it should be of a player's
# There are more ways to say nothing much than any examples can cover, and the longer the line the more.
_DOUBT_A_WORD, _MOST_DOUBT = 0.15, 1.7
_EVEN_FIT = 0.51  # how like its examples a line must be for an own move to have an even chance


class Evidence(Struct):
    odds: dict[str, float]
    words: list[Word]
    pulls: list[list[float]]  # of each of `words`, towards each intent


def classify(sentence: Sentence) -> Evidence:
    model = load()
    tokens = shown(sentence.words)
    pulls = model.pulls([(token, word.others) for token, word in tokens])
    telling = [
        at
        for at, (token, word) in enumerate(tokens)
        if is_telling(token) and token != NEGATED and not word.others
    ]
    odds = model.odds(pulls)
    odds["none"] += min(_MOST_DOUBT, _DOUBT_A_WORD * len(tokens))
    return Evidence(odds, [tokens[at][1] for at in telling], [pulls[at] for at in telling])


def chances(odds: dict[str, float]) -> dict[str, float]:
    top = max(odds.values())
    weights = {intent: math.exp((value - top) / _SOFTENING) for intent, value in odds.items()}
    total = sum(weights.values())
    return {intent: weight / total for intent, weight in weights.items()}


def rank(
    sentence: Sentence, evidence: Evidence, scene: Scene, corrections: Sequence[Correction]
) -> tuple[Guess, ...]:
    scores = {(intent, ""): chance for intent, chance in chances(evidence.odds).items()}
    reasons = {(intent, ""): _reasons(sentence, evidence, intent) for intent in INTENTS}
    if scene.moves:
        line, plain = gist(sentence), dict(scores)
        fits = [(*fit_of_move(line, move, sentence, scene), move) for move in scene.moves]
        for fit, terms, move in sorted(fits, key=lambda fit: fit[0]):
            claim = _claim_of_move(fit, move, plain)
            if claim > 0.12:
                _claim(scores, (move.intent, move.id), claim)
                said = [_spelling(sentence, word) for word in sentence.words if word.text in terms]
                reasons[move.intent, move.id] = tuple(dict.fromkeys(said))[:3]
    for claim, correction in corrections_like(sentence, corrections):
        own = next((move for move in scene.moves if move.id == correction.move), None)
        if own or not correction.move:
            key = (own.intent, own.id) if own else (correction.intent, "")
            _claim(scores, key, claim)
            reasons[key] = reasons.get(key) or tuple(_spelling(sentence, word) for word in evidence.words[:2])
    ranked = sorted(scores, key=lambda key: -scores[key])
    return tuple(Guess(key[0], round(scores[key], 4), reasons[key], key[1]) for key in ranked)


def _claim_of_move(fit: float, move: OwnMove, plain: dict[tuple[str, str], float]) -> float:
    """An own move readily beats its own intent and the catch-alls, but must fit well to beat another move."""
    leeway = sum(plain.get((intent, ""), 0.0) for intent in {move.intent, "none", "danger"})
    return 1 / (1 + math.exp(-14 * (fit - _EVEN_FIT - 0.14 * (1 - leeway))))


def _claim(scores: dict[tuple[str, str], float], key: tuple[str, str], share: float) -> None:
    for other in scores:
        scores[other] *= 1 - share
    scores[key] = scores.get(key, 0.0) + share


def _reasons(sentence: Sentence, evidence: Evidence, intent: str) -> tuple[str, ...]:
    column = INTENTS.index(intent)
    pulls = [
        pull[column] if intent in ("order", "bond") or word.seen_as not in NAMES else 0.0
        for word, pull in zip(evidence.words, evidence.pulls, strict=True)
    ]
    least = max(0.6, max(pulls, default=0.0) / 4)
    best = sorted((at for at, pull in enumerate(pulls) if pull >= least), key=lambda at: -pulls[at])[:3]
    return tuple(dict.fromkeys(_spelling(sentence, evidence.words[at]) for at in sorted(best)))


def _spelling(sentence: Sentence, word: Word) -> str:
    return sentence.text[word.start : word.end]
