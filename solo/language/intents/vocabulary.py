"""The words that the model knows, and the mending of those that it doesn't."""

from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase

from msgspec import Struct

from solo.language.intents.words import Word, kinds, one_slip_apart, stem

UNKNOWN = "<unknown>"
LONGEST_WORD = 24


class Vocabulary(Struct):
    """Familiar words are those of the examples and the lexicon. The rest are known only by their meaning."""

    rows: dict[str, int]  # the familiar words first, commonest first
    familiar: int
    stems: dict[str, int]  # the row that stands for the other forms of a familiar word

    def __contains__(self, word: object) -> bool:
        return word in self.rows or (isinstance(word, str) and stem(word) in self.stems)

    def is_familiar(self, word: str) -> bool:
        return self.rows.get(word, self.familiar) < self.familiar or stem(word) in self.stems

    def row(self, word: str) -> int:
        found = self.rows.get(word)
        return self.stems.get(stem(word), self.rows[UNKNOWN]) if found is None else found

    def mend(self, words: list[Word], names: Sequence[str], is_right: Callable[[Word], bool]) -> None:
        """Respell typos, as one of the scene's names if that fits and otherwise as a familiar word."""
        for at, word in enumerate(words):
            text = word.text
            if (
                not (2 < len(text) <= LONGEST_WORD and text.isalpha())
                or text in names
                or self.is_familiar(text)
                or is_right(word)
            ):
                continue
            mended = _as_name(text, names, text in self.rows)
            if not mended and text not in self.rows and not self._is_derived(text):
                mended = self._nearest(text)
                # A word with a capital may be a name. It is a typo only if it opens the line as a verb would.
                opens = at == 0 and (len(words) == 1 or words[1].text not in (",", "!", "'s"))
                if word.capital and not (opens and len(text) > 4 and kinds(mended)):
                    continue
            if mended:
                word.text, word.mended = mended, True

    def _is_derived(self, text: str) -> bool:
        """Whether this is a known word with an ending, as "sickly" is: no typo for "sickle"."""
        endings = ("s", "ly", "ed", "ing", "ish", "ness", "less")
        return any(len(root := text.removesuffix(ending)) > 3 and root in self.rows for ending in endings)

    def _nearest(self, text: str) -> str:
        fits = [slip for slip in _slips(text) if self.rows.get(slip, self.familiar) < self.familiar]
        if len(text) < 5:  # a short word is one slip from too many others to change its letters
            fits = [fit for fit in fits if not set(text) - set(fit)]
        return min(
            fits,
            key=lambda fit: (sorted(fit) != sorted(text), fit[0] != text[0], not kinds(fit), self.rows[fit]),
            default="",
        )


def _as_name(text: str, names: Sequence[str], is_word: bool) -> str:
    singular = text.removesuffix("s")
    for name in names:
        if stem(name) == stem(text):
            return text
    for name in names:
        if name[:-1] == text or (len(name) > 3 + is_word and (not is_word or name[0] == text[0])):
            if one_slip_apart(text, name):
                return name
            if one_slip_apart(singular, name):
                return name + "s"
    return "" if is_word else next((name for name in names if name.startswith(text)), "")


def _slips(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        left, right = word[:at], word[at:]
        yield left + right[1:]
        yield left + right[1:2] + right[:1] + right[2:]
        for letter in ascii_lowercase:
            yield left + letter + right
            yield left + letter + right[1:]
