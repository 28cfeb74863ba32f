"""How the scene, the hero and the grammar of a line shift the classifier's odds."""

from itertools import pairwise

from solo.language.intents.features import is_telling
from solo.language.intents.mentions import FOLLOWER
from solo.language.intents.orders import Address
from solo.language.intents.scene import Noun, Scene
from solo.language.intents.sentence import Sentence
from solo.language.intents.targets import find_aim
from solo.language.intents.words import Word, split, stems

# Shifts in log-odds.
SLIGHT, FAIR, STRONG = 0.7, 2.0, 5.0

_DEED_NOUNS = {
    "go": ("exit",),
    "show": ("person", "follower"),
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
_TO_SOMEONE = [[link, whom] for link in ("to", "with") for whom in ("him", "her", "them")]
_QUESTIONS = ("about", "what", "who", "where", "why", "how", "when", "which")
_DEMANDS = frozenset(
    ["let", "give", "open", "release", "stand", "hand", "drop", "put", "leave", "unlock", "free", "do"]
)
_ELEMENTS = stems("fire flame lightning frost ice thunder")
_ANY_ATTACK = frozenset(["attack", "hit", "kill", "fight", "finish", "target"])


def weigh(
    odds: dict[str, float], sentence: Sentence, scene: Scene, deed: str, address: Address | None
) -> None:
    _weigh_address(odds, sentence, address)
    own = [word for word in sentence.words if not (word.negated or word.others)]
    if any(word.negated for word in sentence.words) and not any(_says_something(word) for word in own):
        odds["none"] += STRONG
    _weigh_weapon(odds, sentence, scene, own)
    _weigh_blow(odds, sentence, scene, deed)
    _weigh_hero(odds, scene, own)
    _weigh_nouns(odds, sentence, scene, "" if address and address.firm else deed)
    _weigh_speech(odds, sentence, scene)
    if (
        scene.nouns
        and any(word.stem in ("try", "attempt") and not word.negated for word in own[:2])
        and not deed
    ):
        odds["none"] -= FAIR  # whoever says "try" expects that it may fail
    if deed == "wait" and len(sentence.live_verbs()) == 1:
        odds["none"] = max(odds.values()) + FAIR + SLIGHT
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
    elif address and address.follower and " behind me" in sentence.text.lower():
        odds["defend"] = max(odds.values()) + SLIGHT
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


def _weigh_blow(odds: dict[str, float], sentence: Sentence, scene: Scene, deed: str) -> None:
    """A weapon that goes into someone is an attack, whatever the verb: "I put my sword through him"."""
    words = sentence.words
    if deed in ("give", "show", "drop") or any(w.is_a("throw", "press", "parley", "talk") for w in words):
        return
    for at, word in enumerate(words[:-2]):
        armed = Word(word.seen_as or word.text, 0, 0).is_a("weapon", "fist") and not (
            word.negated or word.others
        )
        if armed and words[at + 1].text in ("through", "into", "in", "across", "between"):
            struck = [m.nouns[0].kind for m in sentence.mentions if at < m.start <= at + 3]
            person = words[at + 2].text in ("him", "her", "his", "them") and any(
                noun.kind in ("foe", "person") for noun in scene.nouns
            )
            if (person or {"foe", "person"}.intersection(struck)) and words[-1].stem != "hand":
                odds["melee"] = max(odds.values()) + FAIR + SLIGHT


def _weigh_speech(odds: dict[str, float], sentence: Sentence, scene: Scene) -> None:
    """To ask someone for a thing is to persuade them. To ask about it is only talk."""
    if not any(noun.kind in ("person", "follower", "foe") for noun in scene.nouns):
        return
    words, verbs = sentence.words, sentence.live_verbs()
    if words and words[0].text in _QUESTIONS and not any(word.text in ("i", "we") for word in words):
        for intent in ("melee", "ranged", "danger", "defend"):  # "Who broke the door?" breaks nothing
            odds[intent] -= STRONG * sentence.text.endswith("?")
    listeners = any(noun.kind in ("person", "foe") for noun in scene.nouns)
    if len(verbs) == 1 and verbs[0][1].stem == "ask":
        after = [word.text for word in words[verbs[0][0].verb + 1 : verbs[0][0].end]]
        link = next((text for text in after if text in ("for", "to", *_QUESTIONS)), "")
        to_follower = any(word.seen_as == FOLLOWER for word in words)
        if link in ("for", "to") and listeners and not to_follower:
            odds["persuade"] = max(odds.values()) + FAIR + SLIGHT
        elif link in _QUESTIONS or (len(after) <= 2 and after[-1:] == ["again"]):
            odds["none"] = max(odds.values()) + FAIR + SLIGHT
    elif listeners and len(words) > 2 and words[0].quoted and words[1].text in _QUESTIONS:
        odds["none"] = max(odds["none"], max(odds["insight"], odds["know"]) + STRONG)
    elif listeners and len(words) > 3 and words[0].quoted and words[1].text in _DEMANDS:
        odds["persuade"] += STRONG * (
            f"{words[1].text} {words[2].text}" not in ("let me", "let us", "do you")
        )


def _weigh_hero(odds: dict[str, float], scene: Scene, own: list[Word]) -> None:
    if scene.caster is not None:
        if scene.caster and any(
            a.is_a("throw", "shoot", "send") and b.stem in _ELEMENTS for a, b in pairwise(own)
        ):
            odds["magic"] = max(odds.values()) + SLIGHT
        magical = any(word.is_a("cast", "magic", "spell", "cure", "element") for word in own)
        odds["magic"] += (SLIGHT if magical else -SLIGHT) if scene.caster else -FAIR if magical else -STRONG
    said = {word.stem for word in own}
    for trait in scene.traits:
        words = split(trait)
        invoked = all(word.stem in said for word in words)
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
    plain = (*_DEED_NOUNS.get(deed, ()), *["foe"] * (deed == "talk" and not scene.fight))
    if not kinds.isdisjoint(plain) and not rest and not risky:
        odds["none"] = max(odds.values()) + FAIR + SLIGHT  # a bare command: "go to the mill"
    elif "obstacle" in kinds and deed in ("", "go", "use", "take", "drop"):
        odds["danger"] += FAIR
        if verbs:  # whatever is done to an obstacle has something at stake
            odds["none"] = min(odds["none"], odds["danger"] - SLIGHT)
    elif not mentions and has_scenery and _is_bare(sentence, deed, rest, scene.fight):
        odds["none"] = max(odds.values()) + FAIR + SLIGHT
    if (
        kinds
        and "follower" not in kinds
        and not any(w.text in ("him", "her", "them") for w in sentence.words)
    ):
        odds["bond"] -= STRONG  # the kindness is to someone else
    if deed == "take" and any(
        a.text in ("his", "her") and b.is_a("weapon", "launcher") for a, b in pairwise(sentence.words)
    ):
        odds["danger"] = max(odds.values()) + SLIGHT  # nobody gives up a weapon for the asking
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


def _is_bare(sentence: Sentence, deed: str, rest: list[Word], fight: bool) -> bool:
    """Whether a line that names nothing is only "look around" or "talk to her"."""
    if deed == "look":
        return all(word.text in ("around", "round") for word in rest)
    return deed == "talk" and not (fight or rest) and [w.text for w in sentence.words[-2:]] in _TO_SOMEONE
