"""Finds where a line names what is in the scene, and anyone else who has a name."""

from functools import lru_cache

from msgspec import Struct

from solo.language.intents.scene import Noun, Scene
from solo.language.intents.vocabulary import Vocabulary
from solo.language.intents.words import DETERMINERS, MARKS, MOVE_VERBS, VERBS, Word, kinds, split

FOLLOWER, STRANGER, SOMEONE = "<follower>", "<name>", "<someone>"
SILENT = "<>"  # the rest of a name, which the classifier is not shown
WHOLE, HEAD, PART = 1.0, 0.8, 0.4

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
NUMBERS = (
    {word: n for n, word in enumerate(_ORDINALS, 1)}
    | {word: n for n, word in enumerate(("1st", "2nd", "3rd", "4th", "5th", "6th"), 1)}
    | {str(n): n for n in range(1, 10)}
)
_LINKS = frozenset(["of", "the", "'s", "to", "a", "an", "in", "on", "at", "with", "and"])
_COMPANIONS = frozenset(["follower", "companion", "sidekick", "hireling", "henchman"])
_STAND_INS = {"ranged": "bow", "melee": "sword", "shield": "shield", "medical": "salve"}
_BEFORE_VERBS = frozenset(["i", "we", "and", "then", "will", "not", "please", *MARKS])


class Mention(Struct):
    """Words `start` up to `end`, and the nouns that they fit best."""

    start: int
    end: int
    nouns: list[Noun]
    fit: float
    plural: bool = False
    also: list[Noun] = []  # nouns that fit less well, but may be of the kind that the verb wants


class _Name(Struct, frozen=True):
    stems: frozenset[str]
    heads: frozenset[str]
    spellings: frozenset[str]


@lru_cache(maxsize=1024)
def _parse_name(name: str, kind: str) -> _Name:
    words = [word for word in split(name[:80]) if word.text not in MARKS]
    telling = [word for word in words if word.text not in _LINKS] or words
    named = [word for word in telling if word.text not in NUMBERS]
    # The head of "altar of bones" is "altar". Either half of "Maud Harrow" will do.
    link = next((w.start for w in words[1:] if w.text in ("of", "with", "in", "on")), len(name))
    heads = [word for word in named if word.start < link][-1:]
    if kind in ("foe", "person", "follower") and all(word.capital for word in named):
        heads = named
    return _Name(
        frozenset(word.stem for word in telling),
        frozenset(word.stem for word in heads),
        frozenset(word.text for word in telling),
    )


def name_words(scene: Scene) -> list[str]:
    """Every word of every name, to mend typos against."""
    return sorted(
        {
            word
            for noun in scene.nouns
            for name in noun.names
            for word in _parse_name(name, noun.kind).spellings
        }
    )


def find_mentions(words: list[Word], scene: Scene) -> list[Mention]:
    stems = [word.stem for word in words]
    names = [(noun, _parse_name(name, noun.kind)) for noun in scene.nouns for name in noun.names]
    names = [(noun, name) for noun, name in names if not name.stems.isdisjoint(stems)]
    followers = [noun for noun in scene.nouns if noun.kind == "follower"]
    mentions: list[Mention] = []
    at = 0
    while at < len(words):
        mention = _mention_at(at, words, stems, names)
        if mention is None and followers and stems[at] in _COMPANIONS:
            mention = Mention(at, at + 1, followers, HEAD)
        if mention:
            mentions.append(mention)
        at = mention.end if mention else at + 1
    return mentions


def _mention_at(
    at: int, words: list[Word], stems: list[str], names: list[tuple[Noun, _Name]]
) -> Mention | None:
    fits: list[tuple[int, float, Noun, _Name]] = []
    for noun, name in names:
        if stems[at] not in name.stems:
            continue
        end, found = at, set[str]()
        for i in range(at, len(words)):
            if stems[i] in name.stems and stems[i] not in found:
                end = i + 1
                found.add(stems[i])
            elif words[i].text not in _LINKS:
                break
        fit = WHOLE if found == name.stems else HEAD if found & name.heads else PART
        # "Go down" may mean "Go down to the cellar", but "go down the well" does not.
        trails_off = fit == PART and end < len(words) and words[end].text not in (*MARKS, "and", "then")
        if trails_off and words[end - 1].is_a("small"):
            continue
        if end > at + 1 or _names_alone(at, words, noun, fit):
            fits.append((end, fit, noun, name))
    if not fits:
        return None
    end = max(fit[0] for fit in fits)
    best = max(fit[1] for fit in fits if fit[0] == end)
    also = [noun for stop, fit, noun, _ in fits if stop == end and HEAD <= fit < best]
    # "Reaver" fits "reaver" and "reaver captain" alike only when no name is matched whole.
    fits = [fit for fit in fits if fit[0] == end and (fit[1] == best or _numbered(fit[3], fit[1]))]
    last = words[end - 1].text
    plural = last.endswith(("s", "men")) and all(last not in name.spellings for *_, name in fits)
    return Mention(at, end, list({noun.id: noun for _, _, noun, _ in fits}.values()), best, plural, also)


def _numbered(name: _Name, fit: float) -> bool:
    return fit == HEAD and len(name.stems.difference(NUMBERS)) == 1 < len(name.stems)


def _names_alone(at: int, words: list[Word], noun: Noun, fit: float) -> bool:
    """Whether one word is the noun, and not the verb of "guard the door" or a stray adjective."""
    word = words[at]
    before = words[at - 1].text if at else "."
    after = words[at + 1].text if at + 1 < len(words) else "."
    follows_verb = at > 0 and words[at - 1].is_a("look", "study") and word.is_a("filler")  # "x well"
    is_noun = (word.capital and fit == WHOLE) or (
        (before in ("the", "a") or follows_verb) and fit > PART and word.text != "one"
    )
    if word.text in NUMBERS or (word.is_a("small", "filler") and not is_noun):
        return False
    if word.text == "will" and after in ("i", "you", "it", "he", "she", "they", "the"):
        return False
    if noun.kind == "exit" and before in ("his", "her", "its") and word.is_a("body"):
        return False  # "climb onto her back"
    as_verb = before in _BEFORE_VERBS or (before == "to" and after in DETERMINERS)
    if as_verb and word.is_a(*VERBS) and after not in (",", "!", "'s", "is"):
        return (noun.kind == "follower" and after not in DETERMINERS) or (
            after == "." and noun.kind == "exit"
        )
    if fit == PART:
        return after in MARKS or after == "one" or "small" in kinds(after)
    return True


def mask_mentions(words: list[Word], mentions: list[Mention]) -> None:
    """Show the classifier what each name is, since it has never met the author's words."""
    for mention in mentions:
        noun, span = mention.nouns[0], words[mention.start : mention.end]
        stand_in = ""
        if noun.kind == "follower" and mention.fit > PART:
            stand_in = FOLLOWER
            if mention.start and words[mention.start - 1].text in ("the", "my", "our"):
                span.insert(0, words[mention.start - 1])
        elif mention.fit == PART or any(other.kind != noun.kind for other in mention.nouns):
            continue
        elif noun.kind != "item" and span[-1].is_a("wound", "ailment", "weapon"):
            continue  # an author may call someone by their wound or their hammer
        elif noun.kind == "thing" and span[-1].is_a(*MOVE_VERBS) and _has_article(words, mention):
            stand_in = "crate"  # "the slip" is no risk, and "the press" no threat
        elif noun.kind == "foe":
            stand_in = "bandit"
        elif noun.kind == "person":
            stand_in = "stranger" if _has_article(words, mention) else STRANGER
        elif noun.kind == "item" and not span[-1].is_a("weapon", "launcher", "missile", "shield", "medicine"):
            stand_in = next((word for tag, word in _STAND_INS.items() if tag in noun.tags), "")
        if stand_in:
            for word in span:
                word.seen_as = SILENT
            span[-1].seen_as = stand_in


def _has_article(words: list[Word], mention: Mention) -> bool:
    return mention.start > 0 and words[mention.start - 1].text in DETERMINERS


def mask_names(words: list[Word], mentions: list[Mention], vocabulary: Vocabulary, stand_in: str) -> None:
    """Mark the names of people whom the scene doesn't list, going by capitals and word order."""
    shouting = sum(word.capital for word in words) > max(3, len(words) * 0.7)
    listed = {at for mention in mentions for at in range(mention.start, mention.end)}
    for at, word in enumerate(words):
        common = kinds(word.text) and word.text not in ("will", "may")
        if at in listed or common or not word.text.isalpha() or len(word.text) < 2:
            continue
        before = words[at - 1] if at else Word(".", 0, 0)
        after = words[at + 1] if at + 1 < len(words) else Word(".", 0, 0)
        if before.text in DETERMINERS or before.is_a("cast") or before.stem == "use":
            continue
        strange = not vocabulary.is_familiar(word.text)
        if before.text in '.?!"':
            adverb = word.text.endswith(("ly", "ing", "ed")) and word.text in vocabulary
            then_verb = after.is_a(*VERBS) or (word.capital and after.text in ("'s", "is", "and", "will"))
            called = after.text in ",!" and at + 2 < len(words) and words[at + 2].text != "i"
            # "Rose, shoot" can only be a name, though "rose" is a word.
            bidden = (
                word.capital and after.text == "," and any(w.is_a(*VERBS) for w in words[at + 2 : at + 3])
            )
            surnamed = word.capital and after.capital and any(w.text == "," for w in words[at + 2 : at + 3])
            is_name = not adverb and (
                bidden or (surnamed and after.text != "i") or (strange and (then_verb or called))
            )
        elif word.capital and not shouting:
            is_name = strange or after.text in (*MARKS, "to", "'s") or before.is_a("bid", "cherish")
        else:
            bidden = before.is_a("bid", "send") or before.stem in ("ask", "have", "get")
            bidden = bidden and (after.text == "to" or (before.text != "get" and after.is_a(*VERBS)))
            befriended = before.is_a("cherish") or before.stem in ("tell", "pay", "give", "feed", "teach")
            is_name = strange and (bidden or befriended) and not word.text.endswith(("s", "ly", "ing"))
        if is_name:
            word.seen_as = SILENT if before.seen_as in (stand_in, FOLLOWER, STRANGER) else stand_in
