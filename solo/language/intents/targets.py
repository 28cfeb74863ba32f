"""Works out what a line is aimed at: by name, description or pronoun, or because nothing else is there."""

from msgspec import Struct

from solo.language.intents.matter import ASIDES, find_matter
from solo.language.intents.mentions import NUMBERS, PART, Mention
from solo.language.intents.scene import Noun, Scene
from solo.language.intents.sentence import Sentence
from solo.language.intents.words import DETERMINERS, MARKS, Word, split

ATTACKS = ("melee", "ranged")
_PEOPLE = ("foe", "person", "follower")
# The kinds of noun that each intent or deed is usually aimed at, likeliest first.
_AIMS = {
    "melee": ("foe", "person", "obstacle", "thing"),
    "ranged": ("foe", "person", "obstacle", "thing"),
    "magic": ("foe", "obstacle", "danger", "thing", "person", "follower"),
    "heal": ("follower", "person", "thing", "obstacle"),
    "persuade": ("person", "foe", "scheme", "follower"),
    "defend": ("follower", "person", "danger", "foe"),
    "danger": ("obstacle", "danger", "exit", "foe", "thing"),
    "know": ("thing", "foe", "person", "obstacle", "item"),
    "insight": ("thing", "person", "foe", "obstacle", "item"),
    "bond": ("follower",),
    "go": ("exit", "obstacle"),
    "flee": ("exit",),
    "approach": ("foe", "person", "thing"),
    "talk": ("person", "follower", "foe"),
    "give": ("person", "follower", "foe"),
    "show": ("person", "follower", "foe"),
    "help": ("person", "follower"),
    "take": ("item", "thing"),
    "use": ("thing", "obstacle", "exit"),
}
_PRONOUNS = {
    "him": "he", "his": "he", "he": "he", "her": "she", "she": "she", "it": "it", "its": "it",
    "them": "they", "their": "they", "they": "they", "everyone": "they", "both": "they", "all": "they",
}  # fmt: skip
_QUALITIES = {
    word: quality
    for quality, words in {
        "big": "big bigger biggest large larger largest huge tall taller tallest giant toughest strongest",
        "small": "small smaller smallest little tiny runt weak weaker weakest",
        "near": "near nearer nearest close closer closest nearby front",
        "far": "far farther farthest further furthest distant rear",
        "hurt": "hurt wounded injured bleeding bloodied limping",
        "fresh": "unhurt unwounded fresh healthy",
        "ranged": "archer archers bowman bowmen crossbowman slinger shooter sniper bow crossbow sling",
        "leader": "leader boss chief ringleader",
        "other": "other another next",
        "same": "same",
        "first": "left leftmost",
        "last": "last right rightmost",
    }.items()
    for word in words.split()
}
_ROLES = frozenset(
    ["archer", "bowman", "crossbowman", "slinger", "shooter", "sniper", "leader", "boss", "chief"]
)


class Aim(Struct, frozen=True):
    targets: tuple[str, ...] = ()
    ambiguous: bool = False
    item: str = ""
    matter: str = ""


def find_aim(sentence: Sentence, scene: Scene, intent: str, deed: str, actor: str = "") -> Aim:
    """`actor` is whoever was told to act, who is never their own target."""
    nouns = [noun for noun in scene.nouns if noun.id != actor]
    wanted = _AIMS.get(deed if intent == "none" or deed == "help" else intent, ())
    item = _item(sentence, nouns)
    mentions = [
        m for m in sentence.mentions if m.nouns[0].id != actor and not sentence.words[m.start].negated
    ]
    mentions += _described(sentence, nouns, wanted)
    if intent == "persuade" or (intent, deed) == ("none", "talk"):
        wanted = ("foe", *wanted) if scene.fight and intent == "persuade" else wanted
        mentions = [m for m in mentions if not _is_spoken_of(sentence, m)]
    named = sorted(
        (m for m in mentions if not all(noun.carried for noun in m.nouns)),
        key=lambda m: (_is_aside(sentence, m), all(noun.kind not in wanted for noun in m.nouns), m.start),
    )
    groups = [_narrow(sentence, mention, scene, wanted) for mention in named]
    matter = "" if deed == "rest" else find_matter(sentence, intent)
    if not named or _is_aside(sentence, named[0]) or _has_pronoun_object(sentence):
        implied = _implied(sentence, scene, nouns, named, intent, wanted, matter)
        groups = [implied, *groups] if implied[0] else groups
    if not groups:
        acted_on = item and (deed not in ("", "give", "show", "go") or intent in ("know", "insight"))
        return Aim((item,) if acted_on else (), item=item, matter="" if acted_on else matter)
    first, several = groups[0]
    ranked = _likeliest_first(first, scene, intent)
    targets = dict.fromkeys(
        noun.id for group in (ranked, *(group for group, _ in groups[1:])) for noun in group
    )
    matters = bool(intent != "none" or deed) and not several
    return Aim(tuple(targets), matters and _is_toss_up(ranked, scene, intent), item)


def _is_spoken_of(sentence: Sentence, mention: Mention) -> bool:
    """In "That is not your son", the son is not the one spoken to."""
    words = sentence.words
    if not words[mention.start].quoted or mention.nouns[0].kind not in _PEOPLE:
        return False
    return mention.start > 0 and words[mention.start - 1].text not in MARKS


def _has_pronoun_object(sentence: Sentence) -> bool:
    """Whether the line opens like "ask him about the mill", in which the one named comes second."""
    for clause, _ in sentence.live_verbs()[:1]:
        after = sentence.words[clause.verb + 1 : clause.verb + 3]
        if len(after) == 2 and after[0].text in ("him", "her", "them"):
            return after[1].is_a("small")
    return False


def _is_aside(sentence: Sentence, mention: Mention) -> bool:
    """Whether a noun is only scenery: who struck first, or what the hero shoots from."""
    clause = next((c for c in sentence.clauses if c.start <= mention.start < c.end), None)
    if clause and not clause.hero and sentence.live_verbs():
        return True
    before = [word.text for word in sentence.words[: mention.start] if word.text not in DETERMINERS]
    return bool(before) and before[-1] in ASIDES


def _item(sentence: Sentence, nouns: list[Noun]) -> str:
    carried = [noun for noun in nouns if noun.carried]
    found: list[tuple[bool, int, str]] = []
    for at, word in enumerate(sentence.words):
        before = [other.stem for other in sentence.words[max(0, at - 3) : at]]
        if word.negated or word.others or before[-1:] in (["his"], ["her"], ["its"], ["their"], ["'s"]):
            continue
        mention = sentence.mention_at(at)
        fits = [noun for noun in mention.nouns if noun.carried] if mention else _gear_like(word, carried)
        if fits and before[:2] != ["one", "with"]:
            discarded = not {"drop", "sheath", "lower", "stow"}.isdisjoint(before)
            found.append((discarded, 0 if "with" in before else 1, fits[0].id))
    return min(found, key=lambda each: each[:2])[2] if found else ""


def _gear_like(word: Word, carried: list[Noun]) -> list[Noun]:
    """Gear called by a commoner word than the author's: "bow" for the longbow, "blade" for the sword."""
    if not word.is_a("weapon", "launcher", "shield", "medicine"):
        return []
    fits = [noun for noun in carried if any(name.lower().endswith(word.text) for name in noun.names)]
    tag = {"blade": "melee", "sword": "melee", "bow": "ranged"}.get(word.text, "")
    return fits or [noun for noun in carried if tag in noun.tags]


def _described(sentence: Sentence, nouns: list[Noun], wanted: tuple[str, ...]) -> list[Mention]:
    """People called something other than their names: "the big one", "the archer", "the beast"."""
    found = []
    words = sentence.words
    for at, word in enumerate(words):
        if word.negated or sentence.mention_at(at) or sentence.mention_at(at + 1):
            continue
        before = [other.text for other in words[max(0, at - 2) : at]]
        after = words[at + 1].text if at + 1 < len(words) else "."
        introduced = not DETERMINERS.isdisjoint(before) or not _QUALITIES.keys().isdisjoint(before)
        is_verb = any(clause.verb == at for clause in sentence.clauses)
        tagged = [noun for noun in nouns if noun.kind in _PEOPLE and word.text in noun.tags]
        bare_quality = (word.text in NUMBERS or word.text.endswith("est") or tagged) and after in MARKS
        if word.stem == "one" and (introduced or after == "of"):
            pool = _first_kind(nouns, wanted or _PEOPLE)
        elif word.stem in _ROLES or (word.is_a("foe", "creature") and word.stem != "thing" and not is_verb):
            pool = _people(nouns, word, wanted)
        elif bare_quality and (word.text in _QUALITIES or introduced) and not is_verb and at:
            pool = tagged or _first_kind(nouns, ("foe",))
        else:
            continue
        if pool:
            found.append(
                Mention(
                    at, at + 1, pool, PART, plural=word.text.endswith(("s", "men")) and word.text != "boss"
                )
            )
    return found


def _people(nouns: list[Noun], word: Word, wanted: tuple[str, ...]) -> list[Noun]:
    pronoun = {"man": "he", "guy": "he", "fellow": "he", "woman": "she"}.get(word.stem)
    if pronoun:
        fitting = [noun for noun in nouns if noun.pronoun in (pronoun, "they")]
        return _first_kind(
            fitting, (*(kind for kind in wanted if kind in ("foe", "person")), "person", "foe")
        )
    foes = _first_kind(nouns, ("foe",))
    if word.is_a("creature") and word.stem not in ("beast", "creatur", "monster", "brute"):
        # "The dragon" may be a loose word for a foe here, but not in a question about dragons at large.
        return foes if wanted[:1] == ("foe",) else []
    if word.stem in ("beast", "creatur", "monster"):
        return [foe for foe in foes if foe.pronoun == "it"] or foes
    return foes


def _first_kind(nouns: list[Noun], kinds: tuple[str, ...]) -> list[Noun]:
    pools = ([noun for noun in nouns if noun.kind == kind and not noun.carried] for kind in kinds)
    return next((pool for pool in pools if pool), [])


def _narrow(
    sentence: Sentence, mention: Mention, scene: Scene, wanted: tuple[str, ...]
) -> tuple[list[Noun], bool]:
    """The nouns of a mention that fit the words around it, and whether all of them are meant."""
    pool = _first_kind(mention.nouns, wanted[:1]) or _first_kind(mention.also, wanted[:1])
    pool = pool or _first_kind(mention.nouns, wanted) or [noun for noun in mention.nouns if not noun.carried]
    words = sentence.words
    start = mention.start
    while start and mention.start - start < 3 and _describes(words[start - 1].text, pool):
        start -= 1
    end = mention.end
    if end < len(words) and words[end].text in (
        "with",
        "on",
        "in",
        "at",
        "that",
        "who",
        "nearest",
        "closest",
    ):
        while end < min(len(words), mention.end + 4) and words[end].text not in (*MARKS, "my", "and"):
            end += 1
        # "Shoot the reaver with the bow" names the hero's weapon, unless it is "the one with the bow".
        end = (
            mention.end
            if words[mention.end].text == "with"
            and any(
                noun.carried for m in sentence.mentions if mention.end < m.start < end for noun in m.nouns
            )
            and words[mention.start].stem != "one"
            else end
        )
    elif end < len(words) and words[end].text.isdigit():
        end += 1
    for word in words[start:end]:
        pool = _fitting(word.text, pool, scene) or pool
    everyone = any(word.text in ("all", "both", "every") for word in words[max(0, start - 3) : start])
    return pool, (mention.plural or everyone) and "one" not in [
        w.text for w in words[max(0, start - 3) : start]
    ]


def _describes(text: str, pool: list[Noun]) -> bool:
    return text in _QUALITIES or text in NUMBERS or any(text in noun.tags for noun in pool)


def _fitting(text: str, pool: list[Noun], scene: Scene) -> list[Noun]:
    if text in NUMBERS:
        number = NUMBERS[text]
        numbered = [noun for noun in pool if any(NUMBERS.get(w.text) == number for w in _shown_name(noun))]
        return numbered or pool[number - 1 : number]
    quality = _QUALITIES.get(text, text)
    tagged = [noun for noun in pool if quality in noun.tags or text in noun.tags]
    if tagged:
        return tagged
    sizes = [noun.size + 2 * ("large" in noun.tags) for noun in pool]
    if quality in ("big", "leader", "small"):
        size = min(sizes) if quality == "small" else max(sizes)
        return [noun for noun, own in zip(pool, sizes, strict=True) if own == size]
    if quality in ("near", "far"):
        return [noun for noun in pool if noun.far == (quality == "far")]
    if quality in ("same", "other"):
        return [noun for noun in pool if (noun.id == scene.last_target) == (quality == "same")]
    if quality == "fresh":
        return [noun for noun in pool if "hurt" not in noun.tags]
    return {"first": pool[:1], "last": pool[-1:]}.get(quality, [])


def _implied(
    sentence: Sentence,
    scene: Scene,
    nouns: list[Noun],
    asides: list[Mention],
    intent: str,
    wanted: tuple[str, ...],
    matter: str,
) -> tuple[list[Noun], bool]:
    """What a pronoun stands for, or the target that goes without saying."""
    own = [
        w
        for c in sentence.clauses
        if c.hero or not sentence.live_verbs()
        for w in sentence.words[c.start : c.end]
    ]
    if wanted == _AIMS["take"] and own and own[-1].text in ("all", "everything"):
        return _first_kind(nouns, ("item",)), True
    pronoun = next((_PRONOUNS[word.text] for word in own if word.text in _PRONOUNS), "")
    earlier = [
        noun for m in asides if sentence.words[m.start].others for noun in m.nouns if noun.kind in wanted
    ]
    if pronoun or any(word.text in ("this", "that") for word in own[-2:]):
        fitting = [noun for noun in nouns if _answers_to(noun, pronoun or "it") and not noun.carried]
        in_line = [
            noun for m in sentence.mentions for noun in m.nouns if noun in fitting and _precedes(sentence, m)
        ]
        last = [
            noun for noun in fitting if noun.id == scene.last_target and (noun.kind in wanted or not wanted)
        ]
        if pronoun == "they":
            pool = in_line or _first_kind(nouns, tuple(kind for kind in wanted or _PEOPLE if kind in _PEOPLE))
            return pool, True
        if intent in ATTACKS and _first_kind(nouns, ("foe",)):  # players call any foe "him" or "it"
            foes = _first_kind(fitting, ("foe",)) or _first_kind(nouns, ("foe",))
            return [noun for noun in in_line if noun.kind == "foe"] or foes, False
        guessable = pronoun in ("he", "she") or (pronoun == "it" and not matter)
        return in_line or last or (_first_kind(fitting, wanted or _PEOPLE) if guessable else []), False
    if earlier:
        return earlier, False
    if intent in ATTACKS and (
        not matter or any(w.is_a("body", "weapon", "missile", "launcher", "fist") for w in split(matter))
    ):
        return _first_kind(nouns, ("foe",)), False
    if intent == "persuade" and _is_stranger(sentence, matter):
        return [], False
    if not asides and (intent in ("bond", "persuade") or (wanted == _AIMS["talk"] and not matter)):
        return _first_kind(nouns, tuple(kind for kind in wanted if kind != "scheme")), False
    return [], False


def _is_stranger(sentence: Sentence, matter: str) -> bool:
    """Whether the one to be won over is "a pigeon", whom the scene doesn't list, and not "a deal"."""
    verbs = [verb for _, verb in sentence.live_verbs()]
    speaks = any(word.quoted or word.is_a("talk", "parley", "give", "bid") for word in sentence.words)
    return (
        matter.lower().startswith(("a ", "an ")) and len(verbs) == 1 and not (speaks or verbs[0].is_a("act"))
    )


def _precedes(sentence: Sentence, mention: Mention) -> bool:
    return any(word.text in _PRONOUNS for word in sentence.words[mention.end :])


def _answers_to(noun: Noun, pronoun: str) -> bool:
    if pronoun == "they":
        return noun.kind in _PEOPLE
    return noun.pronoun == pronoun or (noun.kind in _PEOPLE and noun.pronoun == "they" and pronoun != "it")


def _standing(noun: Noun, scene: Scene, intent: str) -> tuple[bool, bool]:
    out_of_reach = intent in ATTACKS and noun.far == (intent == "melee")
    return (intent == "melee" and out_of_reach) or noun.id != scene.last_target, out_of_reach


def _likeliest_first(pool: list[Noun], scene: Scene, intent: str) -> list[Noun]:
    return sorted(pool, key=lambda noun: _standing(noun, scene, intent))


def _is_toss_up(ranked: list[Noun], scene: Scene, intent: str) -> bool:
    """Two unhurt reavers side by side are not worth a question. A reaver and a troll are."""
    tied = [noun for noun in ranked if _standing(noun, scene, intent) == _standing(ranked[0], scene, intent)]
    return len({_looks(noun) for noun in tied}) > 1


def _shown_name(noun: Noun) -> list[Word]:
    return split(noun.names[0]) if noun.names else []


def _looks(noun: Noun) -> object:
    name = [word.stem for word in _shown_name(noun) if word.text not in NUMBERS]
    return (tuple(name), noun.size, noun.far, frozenset(noun.tags)) if noun.kind == "foe" else noun.id
