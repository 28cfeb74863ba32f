"""Puts the parts of a reading together."""

import re
from collections.abc import Sequence

from solo.triggers.reading import INTENTS, Guess, Reading
from solo.triggers.scene import Correction, Scene

KEYWORDS = {
    "melee": "attack hit stab slash swing strike punch kick charge kill fight cut sword axe spear dagger",
    "ranged": "shoot fire loose throw hurl arrow bow crossbow sling aim",
    "magic": "cast spell magic conjure summon enchant chant rune",
    "heal": "heal bandage bind stitch mend treat tend repair salve",
    "persuade": "persuade convince bribe beg plead threaten bargain offer urge lie",
    "defend": "defend block parry protect guard shield brace",
    "danger": "climb jump leap dodge duck sneak hide swim force flee run escape creep cross",
    "know": "know recall remember heard lore legend",
    "insight": "search examine study inspect investigate listen watch track",
    "order": "order command",
    "bond": "hug comfort praise thank share pet",
}
DEEDS = {
    "go": "go walk head enter leave travel", "flee": "flee escape retreat", "approach": "approach",
    "look": "look", "talk": "talk speak greet ask", "take": "take grab", "drop": "drop", "give": "give hand",
    "use": "use drink", "wield": "wield draw equip", "rest": "rest sleep camp",
}  # fmt: skip


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"\w+", text[:600].lower())]


def _rank(words: list[str]) -> tuple[Guess, ...]:
    hits = {i: tuple(w for w in words if w in _words(KEYWORDS.get(i, ""))) for i in INTENTS}
    weights = {i: len(hits[i]) + (0.5 if i == "none" else 0.01) for i in INTENTS}
    total = sum(weights.values())
    return tuple(sorted((Guess(i, weights[i] / total, hits[i]) for i in INTENTS), key=lambda g: -g.score))


def read_line(text: str, scene: Scene, corrections: Sequence[Correction]) -> Reading:
    words = _words(text)
    named = [n for n in scene.nouns if any(w in words for name in n.names for w in _words(name)[-1:])]
    ranked, order, ordered = _rank(words), tuple[Guess, ...](), ""
    for noun in named:
        if noun.kind == "follower" and (words[0] in _words(noun.names[0]) or "tell" in words):
            order, ordered = ranked, noun.id
            ranked = _rank(["order"])
    for correction in corrections:
        if _words(correction.text) == words:
            rest = tuple(g for g in ranked if g.intent != correction.intent)
            ranked = (Guess(correction.intent, 1.0, move=correction.move), *rest)
    targets = tuple(n.id for n in named if not n.carried and n.id != ordered)
    if not targets and scene.last_target and {"him", "her", "it", "them"} & set(words):
        targets = (scene.last_target,)
    return Reading(
        ranked,
        sure=ranked[0].score > 0.6,
        targets=targets,
        item=next((n.id for n in named if n.carried), ""),
        ordered=ordered,
        order=order,
        deed=next((deed for w in words for deed, verbs in DEEDS.items() if w in verbs.split()), ""),
    )
