"""How the scene, the hero and the grammar of a line shift the classifier's odds."""

from solo.triggers.orders import Address
from solo.triggers.scene import Noun, Scene
from solo.triggers.sentence import Sentence
from solo.triggers.words import Word, split

# Shifts in log-odds.
SLIGHT, FAIR, STRONG = 0.7, 2.0, 5.0

_DEED_NOUNS = {
    "go": ("exit",),
    "approach": ("person", "thing", "follower"),
    "look": ("thing", "item", "exit", "obstacle", "person", "foe", "follower"),
    "talk": ("person", "follower"),
    "take": ("item",),
    "drop": ("item",),
    "wield": ("item",),
}
_TRAIT_INTENTS = {"magic": "magic", "cast": "magic", "heal": "heal", "launcher": "ranged", "archery": "ranged",
                  "lore": "know", "parley": "persuade", "notice": "insight"}  # fmt: skip
_ANY_ATTACK = frozenset(["attack", "hit", "kill", "fight", "finish", "target"])


def weigh(
    odds: dict[str, float], sentence: Sentence, scene: Scene, deed: str, address: Address | None
) -> None:
    if address and address.firm:
        odds["order" if address.follower else "persuade"] += STRONG if address.follower else FAIR
    own = [word for word in sentence.words if not (word.negated or word.others)]
    if any(word.negated for word in sentence.words) and not any(_says_something(word) for word in own):
        odds["none"] += STRONG
    _weigh_weapon(odds, sentence, scene, own)
    _weigh_hero(odds, scene, own)
    _weigh_nouns(odds, sentence, deed)
    if scene.fight:
        for intent in ("melee", "ranged", "defend", "danger"):
            odds[intent] += SLIGHT
        odds["danger"] += STRONG * (deed == "flee")


def _says_something(word: Word) -> bool:
    return (word.text.isalpha() and not word.is_a("small", "filler")) or bool(word.seen_as)


def _weigh_weapon(odds: dict[str, float], sentence: Sentence, scene: Scene, own: list[Word]) -> None:
    """ "Attack" says nothing of how, so the weapon decides, or failing that the range."""
    verbs = [verb for _, verb in sentence.live_verbs()]
    if max(odds, key=odds.__getitem__) not in ("melee", "ranged") or len(verbs) != 1:
        return
    if verbs[0].stem not in _ANY_ATTACK and not verbs[0].is_a("strike"):
        return
    shown = [Word(word.seen_as or word.text, 0, 0) for word in own]
    texts = [word.text for word in shown]
    means = shown[texts.index("with") :] if "with" in texts else []
    if {"butt", "stock", "club", "one"}.intersection(texts):
        return
    if verbs[0].stem in _ANY_ATTACK and any(word.is_a("launcher") for word in means[:4]) and "my" in texts:
        odds["ranged"] = max(odds["ranged"], odds["melee"] + FAIR)
    elif verbs[0].stem in _ANY_ATTACK and not any(word.is_a("weapon", "fist") for word in shown):
        named = [noun for mention in sentence.mentions for noun in mention.nouns if noun.kind == "foe"]
        foes = named or [noun for noun in scene.nouns if noun.kind == "foe"]
        can_shoot = any(noun.carried and "ranged" in noun.tags for noun in scene.nouns)
        if foes and can_shoot and all(foe.far for foe in foes):
            odds["ranged"] = max(odds["ranged"], odds["melee"] + SLIGHT)


def _weigh_hero(odds: dict[str, float], scene: Scene, own: list[Word]) -> None:
    if scene.caster is not None:
        odds["magic"] += SLIGHT if scene.caster else -FAIR
    stems = {word.stem for word in own}
    for trait in scene.traits:
        words = split(trait)
        invoked = all(word.stem in stems for word in words)
        for intent in {
            intent for kind, intent in _TRAIT_INTENTS.items() for word in words if word.is_a(kind)
        }:
            odds[intent] += FAIR if invoked else SLIGHT / 2


def _weigh_nouns(odds: dict[str, float], sentence: Sentence, deed: str) -> None:
    mentions = [
        m
        for m in sentence.mentions
        if not (sentence.words[m.start].negated or sentence.words[m.start].others)
    ]
    nouns: list[Noun] = [noun for mention in mentions for noun in mention.nouns]
    kinds = {noun.kind for noun in nouns}
    verbs = [verb for _, verb in sentence.live_verbs()]
    rest = [
        word
        for at, word in enumerate(sentence.words)
        if word not in verbs[:1]
        and not sentence.mention_at(at)
        and not word.negated
        and _says_something(word)
    ]
    risky = any(verb.is_a("climb", "leap", "sneak", "risk") for verb in verbs)
    if not kinds.isdisjoint(_DEED_NOUNS.get(deed, ())) and not rest and not risky:
        odds["none"] = max(odds.values()) + FAIR + SLIGHT  # a bare command: "go to the mill"
    elif "obstacle" in kinds and deed in ("", "go", "use"):
        odds["danger"] += FAIR
        odds["none"] -= FAIR * bool(verbs)
    if "danger" in kinds:
        odds["danger"] += SLIGHT
        odds["defend"] += SLIGHT
        odds["none"] -= SLIGHT
    if "scheme" in kinds:
        odds["persuade"] += FAIR
    if (
        kinds & {"obstacle", "thing", "exit"}
        and not kinds & {"foe", "person"}
        and odds["melee"] == max(odds.values())
    ):
        odds["danger"] = odds["melee"] + SLIGHT  # a door doesn't fight back
    if deed == "use" and any(noun.carried and "medical" in noun.tags for noun in nouns):
        odds["heal"] += FAIR
