"""How the scene, the hero and the grammar of a line shift the classifier's odds."""

from solo.triggers.features import is_telling
from solo.triggers.orders import Address
from solo.triggers.scene import Noun, Scene
from solo.triggers.sentence import Sentence
from solo.triggers.targets import find_aim
from solo.triggers.words import Word, split

# Shifts in log-odds.
SLIGHT, FAIR, STRONG = 0.7, 2.0, 5.0

_DEED_NOUNS = {
    "go": ("exit",),
    "approach": ("person", "thing", "follower", "foe"),
    "give": ("person",),
    "look": ("thing", "item", "exit", "obstacle", "person", "foe", "follower"),
    "talk": ("person", "follower"),
    "take": ("item",),
    "drop": ("item",),
    "wield": ("item",),
}
_TRAIT_INTENTS = {
    "magic": "magic", "cast": "magic", "heal": "heal", "launcher": "ranged", "archery": "ranged",
    "lore": "know", "parley": "persuade", "notice": "insight",
}  # fmt: skip
_BIDDING = frozenset(["ask", "have", "get", "let", "call", "you", "boy", "girl", "dog", "hound", ",", "!"])
_ANY_ATTACK = frozenset(["attack", "hit", "kill", "fight", "finish", "target"])


def weigh(
    odds: dict[str, float], sentence: Sentence, scene: Scene, deed: str, address: Address | None
) -> None:
    _weigh_address(odds, sentence, address)
    own = [word for word in sentence.words if not (word.negated or word.others)]
    if any(word.negated for word in sentence.words) and not any(_says_something(word) for word in own):
        odds["none"] += STRONG
    _weigh_weapon(odds, sentence, scene, own)
    _weigh_hero(odds, scene, own)
    _weigh_nouns(odds, sentence, scene, "" if address and address.firm else deed)
    if deed == "talk" and (scene.fight or any(_is_violence_forgone(word) for word in sentence.words)):
        odds["persuade"] += FAIR  # talk in place of blows is no idle chat
    if scene.fight:
        for intent in ("melee", "ranged", "defend", "danger"):
            odds[intent] += SLIGHT
        odds["danger"] += STRONG * (deed == "flee")


def _weigh_address(odds: dict[str, float], sentence: Sentence, address: Address | None) -> None:
    if address and address.firm and address.follower:
        odds["order"] += STRONG
    elif address and address.firm:
        odds["persuade"] += FAIR
        odds["order"] -= STRONG * bool(address.noun)
    elif address and address.remark:
        odds["order"] -= FAIR
    elif not address and not any(
        word.is_a("bid", "send") or word.stem in _BIDDING for word in sentence.words
    ):
        odds["order"] -= FAIR  # with nobody spoken to, a command is the player's own


def _is_violence_forgone(word: Word) -> bool:
    return word.negated and word.is_a("strike", "fight", "shoot")


def _says_something(word: Word) -> bool:
    return is_telling(word.text) or bool(word.seen_as)


def _weigh_weapon(odds: dict[str, float], sentence: Sentence, scene: Scene, own: list[Word]) -> None:
    """A bare "attack" says nothing of how, so the weapon decides, or failing that the range."""
    verbs = [verb for _, verb in sentence.live_verbs()]
    if max(odds, key=odds.__getitem__) not in ("melee", "ranged") or len(verbs) != 1:
        return
    if verbs[0].stem not in _ANY_ATTACK:
        return
    shown = [Word(word.seen_as or word.text, 0, 0) for word in own]
    texts = [word.text for word in shown]
    means = shown[texts.index("with") :] if "with" in texts and "one" not in texts else []
    if {"butt", "stock", "club"}.intersection(texts):
        return
    can_shoot = any(noun.carried and "ranged" in noun.tags for noun in scene.nouns)
    if any(word.is_a("launcher") for word in means[:4]) and (can_shoot or "my" in texts):
        odds["ranged"] = max(odds["ranged"], odds["melee"] + STRONG)
    elif not any(word.is_a("weapon", "fist") for word in shown):
        aimed_at = find_aim(sentence, scene, "melee", "").targets[:1]
        foes = [noun for noun in scene.nouns if noun.id in aimed_at]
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


def _weigh_nouns(odds: dict[str, float], sentence: Sentence, scene: Scene, deed: str) -> None:
    has_scenery = any(noun.kind != "follower" for noun in scene.nouns)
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
    own_verbs = [verb for clause, verb in sentence.live_verbs() if not sentence.mention_at(clause.verb)]
    risky = any(verb.is_a("climb", "leap", "sneak", "risk", "parley", "lore") for verb in own_verbs)
    rest = [word for word in rest if word.text not in ("closer", "nearer", "back")]
    if not kinds.isdisjoint(_DEED_NOUNS.get(deed, ())) and not rest and not risky:
        odds["none"] = max(odds.values()) + FAIR + SLIGHT  # a bare command: "go to the mill"
    elif "obstacle" in kinds and deed in ("", "go", "use"):
        odds["danger"] += FAIR
        if verbs:  # whatever is done to an obstacle has something at stake
            odds["none"] = min(odds["none"], odds["danger"] - SLIGHT)
    elif deed == "look" and not mentions and has_scenery and all(w.text in ("around", "round") for w in rest):
        odds["none"] = max(odds.values()) + FAIR + SLIGHT
    if "foe" in kinds:
        odds["none"] -= SLIGHT
    if "danger" in kinds:
        odds["danger"] += SLIGHT
        odds["defend"] += SLIGHT
        odds["none"] -= SLIGHT
    if "scheme" in kinds:
        odds["persuade"] += FAIR if rest or deed else STRONG
    if (
        kinds & {"obstacle", "thing", "exit"}
        and not kinds & {"foe", "person"}
        and odds["melee"] == max(odds.values())
    ):
        odds["danger"] = odds["melee"] + SLIGHT  # a door doesn't fight back
    if deed == "use" and any(noun.carried and "medical" in noun.tags for noun in nouns):
        odds["heal"] += FAIR
