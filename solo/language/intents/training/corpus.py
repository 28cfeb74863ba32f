"""The examples on disk, and the vocabulary drawn from them."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from solo.language.intents.clauses import NAMES, NEGATED
from solo.language.intents.reading import INTENTS
from solo.language.intents.vocabulary import UNKNOWN, Vocabulary
from solo.language.intents.words import LEXICON, lexicon, one_slip_apart, split, stem

EXAMPLES = Path(__file__).parent.parent / "examples"
STAND_INS = (UNKNOWN, NEGATED, "<number>", *NAMES)


class Example(Struct, frozen=True):
    text: str
    intent: str
    style: str


def load_examples() -> list[Example]:
    examples = []
    for path in sorted(EXAMPLES.glob("*/*.txt"), key=Path.as_posix):
        if path.stem not in INTENTS:
            raise ValueError(f"{path} is not named for an intent. Use one of: {', '.join(INTENTS)}.")
        examples += [Example(line, path.stem, path.parent.name) for line in _lines(path)]
    return examples


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text(encoding="utf-8-sig").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def fingerprint() -> str:
    """Changes when the examples or the lexicon do, comments and line endings aside."""
    lines = [f"{example.intent}\t{example.text}" for example in load_examples()] + _lines(LEXICON)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def build_vocabulary(examples: list[Example], english: Iterable[str]) -> Vocabulary:
    """`english` is a general word list, which supplies the words that no example has."""
    common = {word for word in english if re.fullmatch("[a-z]{2,}", word)}
    listed = {entry for entries in lexicon().values() for entry in entries}
    counts = Counter[str]()
    plain = set(listed)
    for example in examples:
        for at, word in enumerate(split(example.text)):
            counts[word.text] += 1
            # Only a name is never seen in lower case, or with a capital only at the start of a line.
            if not word.capital or (at == 0 and example.intent not in ("order", "bond")):
                plain.add(word.text)
    names = {word.text for example in examples for word in split(example.text)[1:] if word.capital}
    names = {name for name in names - listed if _mostly_capital(name, examples)}
    frequent = [word for word, count in counts.items() if count > 3 or word in listed]
    familiar = [
        word
        for word in sorted(plain - names, key=lambda word: (-counts[word], word))
        if not word.isdigit()
        and (word in common or word in listed or not _is_typo(word, counts[word], frequent))
    ]
    words = [*STAND_INS, *familiar, *sorted(common.difference(familiar))]
    rows = {word: row for row, word in enumerate(words)}
    stems = {stem(word): rows[word] for word in reversed(familiar) if len(word) > 2}
    return Vocabulary(rows, len(STAND_INS) + len(familiar), stems)


def _mostly_capital(word: str, examples: list[Example]) -> bool:
    capital = sum(word.title() in example.text for example in examples)
    return capital > sum(word in example.text for example in examples)


def _is_typo(word: str, count: int, frequent: list[str]) -> bool:
    return count < 3 and any(one_slip_apart(word, other) and stem(word) != stem(other) for other in frequent)
