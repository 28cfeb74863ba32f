"""What the classifier counts in a sentence. Training and play both come through here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from solo.language.intents.words import MARKS, MOVE_VERBS, kinds, stem

Token = tuple[str, bool]  # a word, and whether it is part of someone else's act

_CUES = frozenset(
    [*MOVE_VERBS, "magic", "spell", "cure", "fist", "recall", "lore", "bid", "warmth", "medicine"]
)
_NO_FEATURE = frozenset(["small", "force", "finesse", "wits", "will", "charm"])


@lru_cache(maxsize=4096)
def is_telling(word: str) -> bool:
    """Whether a word means something by itself, as "the" and "okay" do not."""
    return (word not in MARKS and kinds(word).isdisjoint(("small", "filler"))) or word in (
        "go",
        "goes",
        "went",
    )


@lru_cache(maxsize=4096)
def _kinds(word: str) -> tuple[str, ...]:
    return tuple(sorted(kinds(word) - _NO_FEATURE))


def _shapes(word: str) -> tuple[str, ...]:
    if not is_telling(word) or word[0] in "<^$":
        return (word,)
    return _kinds(word) or ("*",)


def features(tokens: Sequence[Token]) -> Iterator[tuple[str, int]]:
    """Each feature, with the place of the token that gets the credit for it."""
    edged = [("^", False), *tokens, ("$", False)]
    stems = ["~" * others + stem(word) for word, others in edged]
    for at, (word, others) in enumerate(tokens):
        yield stems[at + 1], at
        if not others:
            for kind in _kinds(word):
                yield "=" + kind, at
    for at, ((left, theirs), (right, others)) in enumerate(pairwise(edged)):
        credit = at - 1 if at == len(tokens) or (at and is_telling(left)) else at
        yield f"{stems[at]} {stems[at + 1]}", credit
        if not (theirs or others):
            for first in _shapes(left):
                for second in _shapes(right):
                    yield f"{first}|{second}", credit
    if not any(_CUES.intersection(kinds(word)) for word, others in tokens if not others):
        yield "no cue", 0
        yield f"no cue in {min(len(tokens) // 5, 3)}", 0
    # The first telling word is nearly always the verb.
    for at, (word, others) in enumerate(tokens):
        if not others and is_telling(word):
            yield "!" + stem(word), at
            for kind in _kinds(word):
                yield "!=" + kind, at
            break


def meaningful(tokens: Sequence[Token]) -> list[int]:
    """The places of the tokens whose general meaning counts."""
    return [
        at for at, (word, others) in enumerate(tokens) if not others and is_telling(word) and word[0] != "<"
    ]
