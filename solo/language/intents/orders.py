"""Tells someone spoken to from someone only mentioned, and finds what they are told to do."""

from msgspec import Struct

from solo.language.intents.clauses import NAMES
from solo.language.intents.mentions import FOLLOWER, SILENT, SOMEONE
from solo.language.intents.scene import Noun
from solo.language.intents.sentence import Sentence
from solo.language.intents.words import MARKS, VERBS, Word, stems

_CAUSING = frozenset(["have", "get", "make", "let", "need", "want"])
_ASKING = stems("ask shout yell call nod whisper wave say like persuade convince")
_PADDING = frozenset(
    ["to", "please", "you", "i", "need", "want", "can", "could", "would", "will", "should", "is"]
)
# "Wren, forgive me" has the shape of an order, but asks for nothing that could be rolled.
_NO_TASKS = ("cherish", "warmth")


class Address(Struct):
    noun: Noun | None  # None for a name that the scene doesn't list
    follower: bool  # they are the follower, or may be
    firm: bool  # the grammar leaves no doubt that it is an order
    task: str
    remark: bool = False  # spoken to, but of "I" or "you", as in "Wren, I was wrong"


def find_address(sentence: Sentence) -> Address | None:
    """Who in the line might be told to act. A firm address is preferred, and then a follower."""
    found = []
    for at, word in enumerate(sentence.words):
        mention = sentence.mention_at(at)
        noun = mention.nouns[0] if mention else None
        someone = word.seen_as in NAMES or (
            word.seen_as != SILENT and noun and noun.kind in ("person", "foe")
        )
        if someone and word.seen_as and not word.negated:
            found.append(_address(sentence, at, noun))
    if " behind me" in sentence.text.lower():  # "Get behind me" is the hero stepping in front
        for address in found:
            address.firm = False
    return max(found, key=lambda address: (address.firm, address.follower), default=None)


def _address(sentence: Sentence, at: int, noun: Noun | None) -> Address:
    words, start = sentence.words, at
    while start and (words[start - 1].seen_as == SILENT or words[start - 1].text in ("the", "my", "our")):
        start -= 1
    before = [word for word in words[:start] if not word.is_a("filler")]
    task = at + 1
    while task < len(words) and _is_padding(words, task):
        task += 1
    opens = not before or before[-1].text in MARKS
    if opens and task == len(words):  # "Hold the door, Wren"
        first = next((word for word in before if word.text not in MARKS), None)
        firm = first is not None and _is_command(first) and not any(w.text in ("i", "you") for w in before)
        return Address(
            noun, words[at].seen_as in (FOLLOWER, SOMEONE), firm, sentence.said(0, start).rstrip(", ")
        )
    bidder = next((word for word in reversed(before) if word.text not in ("to", "at", "for")), Word("", 0, 0))
    between = [word.text for word in words[at + 1 : task]]
    commands = task < len(words) and _is_command(words[task])
    if opens:
        firm = commands and not ("i" in between and "you" not in between) and "is" not in between
    elif bidder.is_a("bid", "send") or bidder.stem in _ASKING:
        firm = task < len(words) and (between[:1] == ["to"] or (commands and bidder.stem != "ask"))
    else:
        firm = commands and bidder.stem in _CAUSING and not words[task].is_a("rest", "use")
    told = sentence.said(task, len(words)).strip('"“” ')
    remark = (
        opens
        and not firm
        and (between[-1:] in (["i"], ["you"]) or any(w.is_a(*_NO_TASKS) for w in words[task : task + 1]))
    )
    return Address(noun, words[at].seen_as in (FOLLOWER, SOMEONE), firm and not bidder.negated, told, remark)


def _is_padding(words: list[Word], at: int) -> bool:
    word = words[at]
    if word.text in ("go", "going"):  # "go and search", "is going to search"
        return at + 2 < len(words) and words[at + 1].text in ("and", "to") and words[at + 2].is_a(*VERBS)
    after_go = word.text == "and" and words[at - 1].text == "go"
    return (
        word.text in MARKS
        or word.text in _PADDING
        or after_go
        or word.is_a("filler")
        or word.seen_as == SILENT
    )


def _is_command(word: Word) -> bool:
    plain_form = word.text in (word.stem, word.stem + "e")
    is_verb = word.is_a(*VERBS) and (not word.is_a("small") or word.text == "go")
    return plain_form and is_verb and not word.is_a(*_NO_TASKS)
