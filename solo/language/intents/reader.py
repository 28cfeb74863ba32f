"""Puts the parts of a reading together."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo.language.intents.circumstance import weigh
from solo.language.intents.clauses import Clause
from solo.language.intents.deeds import find_approach, find_deed, find_stranger, find_way, spell_out
from solo.language.intents.likeness import REMEMBERED
from solo.language.intents.mentions import FOLLOWER
from solo.language.intents.model import load
from solo.language.intents.orders import Address, find_address
from solo.language.intents.ranking import classify, rank
from solo.language.intents.reading import Guess, Reading
from solo.language.intents.scene import Correction, Scene
from solo.language.intents.sentence import LONGEST_LINE, Sentence, parse
from solo.language.intents.targets import ATTACKS, find_aim
from solo.language.intents.words import MARKS, MOVE_VERBS

SURE = 0.8
_MENU = (
    "none",
    "danger",
    "insight",
    "persuade",
    "melee",
    "ranged",
    "magic",
    "know",
    "defend",
    "heal",
    "order",
    "bond",
)
_DEEDS_OF_MOVES = {
    "danger": ("go", "flee", "approach", "use"),
    "melee": ("approach",),
    "heal": ("use",),
    "magic": ("use",),
    "bond": ("give",),
}
_EXAMINING = ("examine", "inspect", "check")
_ERRANDS = ("go", "take", "give", "use", "rest")


def read_line(text: str, scene: Scene, corrections: Sequence[Correction]) -> Reading:
    text = spell_out(text.strip())
    if len(text) > LONGEST_LINE:
        return _menu(scene)
    sentence = parse(text, scene, load().vocabulary)
    whole = _read_act(sentence, scene, corrections)
    if any(correction.text.strip() == text for correction in corrections[-REMEMBERED:]):
        return whole
    first = _first_of_two(sentence, whole, scene, corrections)
    # An own move may be worded as two acts, "take the oath and kneel", and is then not to be cut in half.
    if first and whole.ranked[0].move and whole.sure and first.deed != "go":
        return whole
    return first or whole


def _menu(scene: Scene) -> Reading:
    """No opinion: every intent alike, the commonest first."""
    order = sorted(_MENU, key=lambda intent: not (scene.fight and intent in ("none", *ATTACKS, "danger")))
    return Reading(tuple(Guess(intent, round(1 / len(order), 4)) for intent in order))


def _understood(sentence: Sentence) -> float:
    """The share of a line's words that are English as players use it."""
    vocabulary = load().vocabulary
    shares = [
        0.6 if word.mended else 1.0 if vocabulary.is_familiar(word.text) else 0.4 * (word.text in vocabulary)
        for at, word in enumerate(sentence.words)
        if word.text not in MARKS
        and not word.text.isdigit()
        and not (word.seen_as or sentence.mention_at(at))
    ]
    return sum(shares) / len(shares) if shares else float(bool(sentence.mentions))


def _read_act(sentence: Sentence, scene: Scene, corrections: Sequence[Correction]) -> Reading:
    deed = find_deed(sentence, scene.fight)
    address = find_address(sentence)
    evidence = classify(sentence)
    weigh(evidence.odds, sentence, scene, deed, address)
    understood = _understood(sentence)
    if understood < (0.5 if len(sentence.words) > 3 else 0.25) and not sentence.mentions:
        evidence.odds = {guess.intent: -at / 1e6 for at, guess in enumerate(_menu(scene).ranked)}
        evidence.words, evidence.pulls, deed, address = [], [], "", None
    delegated = address and address.firm and address.follower  # any own move in the line is then theirs
    ranked = rank(sentence, evidence, replace(scene, moves=()) if delegated else scene, corrections)
    intent = ranked[0].intent
    sure = ranked[0].score >= (SURE if understood >= 0.7 else 0.96)
    if intent == "order":
        return _with_order(Reading(ranked, sure), sentence, scene, address)
    if intent != "none" and deed not in (*_DEEDS_OF_MOVES.get(intent, ()), "help"):
        examines = intent == "insight" and any(v.text in _EXAMINING for _, v in sentence.live_verbs()[:1])
        deed = "look" if examines else ""
    aim = find_aim(sentence, scene, intent, deed)
    reading = Reading(
        ranked,
        sure,
        aim.targets,
        aim.ambiguous,
        aim.item,
        find_approach(sentence),
        deed=deed,
        matter=aim.matter,
        stranger=find_stranger(sentence) if deed == "talk" else "",
        way=find_way(sentence) if deed in ("go", "flee", "look") else "",
    )
    if intent == "persuade" and address and address.firm and address.noun:
        # The one asked stays the target: it is they who must be persuaded.
        targets = tuple(dict.fromkeys((address.noun.id, *aim.targets)))
        order = _read_task(address.task, scene, address.noun.id).ranked
        return replace(reading, targets=targets, ordered=address.noun.id, order=order)
    return reading


def _with_order(reading: Reading, sentence: Sentence, scene: Scene, address: Address | None) -> Reading:
    if address and (address.follower or address.firm):
        noun, task = address.noun, address.task
    else:  # "Go on, boy, find it", or "I tell her to hide"
        noun, task = None, re.sub(r"^.*?\b(?:him|her|them|it) to\b", "", sentence.text)
    noun = noun or next((noun for noun in scene.nouns if noun.kind == "follower"), None)
    actor = noun.id if noun else ""
    told = _read_task(task, scene, actor)
    return replace(told, ranked=reading.ranked, sure=reading.sure, ordered=actor, order=told.ranked)


def _read_task(task: str, scene: Scene, actor: str) -> Reading:
    """Read what someone is told to do as though the hero did it."""
    sentence = parse(task, scene, load().vocabulary)
    for word in sentence.words:
        if word.text in ("me", "us"):  # to the one who acts, the hero is the companion: "cover me"
            word.seen_as = FOLLOWER
    evidence = classify(sentence)
    deed = find_deed(sentence, scene.fight)
    others = replace(scene, caster=None, traits=(), nouns=tuple(n for n in scene.nouns if not n.carried))
    weigh(evidence.odds, sentence, others, deed, None)
    evidence.odds["order"] = evidence.odds["bond"] = min(evidence.odds.values()) - 10
    ranked = tuple(
        guess for guess in rank(sentence, evidence, scene, ()) if guess.intent not in ("order", "bond")
    )
    aim = find_aim(sentence, scene, ranked[0].intent, deed, actor)
    return Reading(
        ranked, False, aim.targets, aim.ambiguous, aim.item, find_approach(sentence), matter=aim.matter
    )


def _first_of_two(
    sentence: Sentence, whole: Reading, scene: Scene, corrections: Sequence[Correction]
) -> Reading | None:
    """The first act of a line that holds two, with the words of the second."""
    vocabulary = load().vocabulary
    acts = [clause for clause, _ in sentence.live_verbs()]
    acts += [c for c in sentence.clauses[1:] if not c.hero and sentence.words[c.start].seen_as == FOLLOWER]
    for clause in [clause for clause in acts[1:] if clause.join in ("then", "and", ".", ",", "before")][:2]:
        cut = sentence.words[clause.start].start
        rest = sentence.text[cut:]
        opening = parse(
            re.sub(r"(?i)(\W|\b(and|then|before)\b)+$", "", sentence.text[:cut]), scene, vocabulary
        )
        first = _read_act(opening, scene, corrections)
        if first.order or not _stands_alone(first, opening, clause):  # an order runs to the end of the line
            continue
        closing = parse(rest, scene, vocabulary)
        second = _read_act(closing, scene, corrections)
        if _are_separate(first, second, whole, clause, _stands_alone(second, closing, clause)):
            return replace(first, then=rest)
    return None


def _stands_alone(reading: Reading, sentence: Sentence, clause: Clause) -> bool:
    best = reading.ranked[0]
    if best.intent == "none" and not best.move:
        return reading.deed in _ERRANDS and (
            bool(sentence.mentions and reading.targets) or reading.deed == "rest"
        )
    verbs = [verb for _, verb in sentence.live_verbs()]
    plainly = (
        best.move
        or reading.order
        or reading.deed == "flee"
        or any(verb.is_a(*MOVE_VERBS, "recall") for verb in verbs)
    )
    return bool(plainly) and best.score >= (0.6 if clause.join == "then" else 0.85)


def _are_separate(first: Reading, second: Reading, whole: Reading, clause: Clause, alone: bool) -> bool:
    before, after = first.ranked[0].intent, second.ranked[0].intent
    if before == "none" and not first.ranked[0].move:
        # Reaching for one's own gear is part of what follows: "grab the rope and climb".
        own_gear = bool(first.item) and first.targets == (first.item,) and first.deed == "take"
        twice = first.deed == second.deed == "rest"  # "lie down and sleep"
        return not own_gear and not twice and (after != "none" or bool(second.deed))
    if not alone or (whole.order and not second.order):
        return False
    if (before, first.ranked[0].move) == (after, second.ranked[0].move):
        return clause.join == "then" and bool(second.targets) and first.targets[:1] != second.targets[:1]
    if clause.join == "then":
        return True
    # A leap that ends in a blow is one attack, and a spell or threat often spells out what it does.
    flourish = before == "danger" and after != "none" and whole.ranked[0].intent == after
    return not flourish and not {before, after} & {"magic", "persuade"} and clause.join != "."
