"""Finds the concrete nouns in narration, with a little grammar and the lists in words.txt."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solo.language.intents.words import stem

LISTS = Path(__file__).with_name("words.txt")

_SENTENCE_END = re.compile(r"[.!?;:\n]")
_TOKEN = re.compile(r"[^\W_]+(?:-[^\W_]+)*|'s\b|'\w+|(?<=s)'|[^\w\s]")
_ADJECTIVE_ENDINGS = ("ous", "less", "ful", "ish", "ly", "able", "ible", "ical", "ive", "est")
_ABSTRACT_ENDINGS = (
    "ness",
    "tion",
    "sion",
    "ity",
    "ence",
    "ance",
    "ment",
    "ship",
    "hood",
    "ism",
    "acy",
    "ency",
)
_FUNCTION_WORDS = (
    "determiner",
    "possessive",
    "number",
    "preposition",
    "auxiliary",
    "joiner",
    "pronoun",
    "adverb",
)


class Noun(NamedTuple):
    head: str
    phrase: str  # the head with the words that describe it
    sentence: int
    equated: bool  # it may only be another word for the subject: "A heavy man.", "It is a crab."


@cache
def _lists() -> dict[str, set[str]]:
    lists: dict[str, set[str]] = {}
    words: set[str] = set()
    for line in LISTS.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            words = lists.setdefault(line.strip("[]"), set())
        elif not line.startswith("#"):
            words.update(line.split())
    return lists


@cache
def _stems(heading: str) -> frozenset[str]:
    return frozenset(map(stem, _lists()[heading]))


def is_a(word: str, *headings: str) -> bool:
    return any(word in _lists()[heading] for heading in headings)


def _is_form_of(word: str, heading: str) -> bool:
    return stem(word) in _stems(heading)


def is_function_word(word: str) -> bool:
    return not word[:1].isalpha() or _is_number(word) or is_a(word, *_FUNCTION_WORDS)


def _is_number(word: str) -> bool:
    return all(part.isdecimal() or is_a(part, "number") for part in word.split("-"))


def _is_plural(word: str) -> bool:
    return is_a(word, "plural") or (word.endswith("s") and not word.endswith(("ss", "us", "is", "canvas")))


def _describes(word: str) -> bool:
    """Whether it is an adjective or a participle, and so can't be the head of a phrase."""
    last = word.rpartition("-")[2]
    if is_a(last, "concrete"):
        return False
    return (
        is_a(last, "adjective", "participle")
        or (last != word and is_function_word(last))
        or (len(last) > 4 and last.endswith((*_ADJECTIVE_ENDINGS, "ing", "ed")) and not last.endswith("eed"))
        or (
            last.endswith("er")
            and any(is_a(root, "adjective") for root in (last[:-1], last[:-2], last[:-3], last[:-3] + "y"))
        )
    )


def _is_concrete(word: str) -> bool:
    last = word.rpartition("-")[2]
    forms = [last]
    if _is_plural(last):
        forms += [last.removesuffix("s"), last.removesuffix("es"), re.sub("ies$", "y", last)]
    if any(is_a(form, "concrete") for form in forms):
        return True
    abstract = any(is_a(form, "abstract") or form.endswith(_ABSTRACT_ENDINGS) for form in forms)
    return len(word) > 1 and not abstract and not _is_form_of(last, "verb")


def nouns(narration: str) -> Iterator[Noun]:
    for number, sentence in enumerate(_SENTENCE_END.split(narration.replace("’", "'"))):
        # Capitals are an inscription, whose words name nothing that is there.
        tokens = ["," if len(token) > 1 and token.isupper() else token for token in _TOKEN.findall(sentence)]
        yield from _Sentence(tokens, number).nouns()


class _Sentence:
    def __init__(self, tokens: list[str], number: int) -> None:
        self.tokens = tokens
        self.words = [token.lower() for token in tokens]
        self.number = number
        self.has_verb = False  # in the clause so far
        self.unreal = ""  # the word that turned the clause to what is denied, imagined or only compared

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def nouns(self) -> Iterator[Noun]:
        at, listing = 0, False
        while at < len(self.words):
            word = self.words[at]
            if is_function_word(word):
                self._pass(at)
                listing = listing and word in (",", "and", "or")
                at += 1
            elif self._opens(at, listing) and (end := self._end(at)) > at:
                if noun := self._noun(at, end):
                    yield noun
                at, listing = end, not _describes(self.words[end - 1])
            else:
                self.has_verb = self.has_verb or not _describes(word) or is_a(word, "participle")
                if _is_form_of(word, "reporting"):
                    self.unreal = word
                at, listing = at + 1, False

    def _pass(self, at: int) -> None:
        word, after = self.words[at], self.word(at + 1)
        starts_clause = is_a(after, "determiner", "possessive", "pronoun", "number")
        if word in (",", "but") or (is_a(word, "joiner") and starts_clause):
            self.has_verb = False
        if word in (",", "but"):
            self.unreal = ""
        self.has_verb = self.has_verb or is_a(word, "auxiliary")
        compares = word == "as" and (self.word(at - 2) == "as" or after in ("a", "an", "one"))
        # "No light on the headland" denies only the light.
        if self.unreal == "no" and is_a(word, "preposition") and after == "the":
            self.unreal = ""
        if not self.unreal and (compares or is_a(word, "unreal")):
            self.unreal = word

    def _opens(self, at: int, listing: bool) -> bool:
        """Whether a noun phrase can start with this word."""
        word, before = self.words[at], self.word(at - 1)
        if before in ("that", "this", "one", "each", "all", "both", "another", "some", "her", "other"):
            # These also stand alone, before a verb.
            return not (_is_form_of(word, "verb") and (_is_plural(word) or before in ("all", "both"))) and (
                before != "that" or not _is_plural(word)
            )
        if before in ("'s", "'"):
            return not is_a(self.word(at - 2), "pronoun", "adverb")
        if is_a(before, "determiner", "possessive") or (before and _is_number(before)):
            return True
        if before == "to":
            return _is_plural(word)
        if is_a(before, "preposition"):
            return not word.endswith("ing") or not is_function_word(self.word(at + 1))
        if at == 0 and is_a(word, "mass"):
            return True
        if _is_form_of(word, "verb") and (before or not is_a(self.word(at + 1), "auxiliary")):
            return at == 0 and _describes(word)
        if before in ("are", "is", "has", "have"):
            return _is_plural(word) or self.word(at - 2) == "there"
        after_verb = bool(before) and not is_function_word(before) and self.has_verb
        takes_object = is_a(self.word(at + 1), "determiner", "possessive", "pronoun")
        subject = before == "," and _is_plural(word) and _is_form_of(self.word(at + 1), "verb")
        return (at == 0 or listing or after_verb or subject) and not takes_object

    def _end(self, start: int) -> int:
        """Where the phrase that starts here stops."""
        at, has_noun = start, False
        while (word := self.word(at)) and not is_function_word(word):
            if has_noun and (_describes(word) or _is_plural(self.words[at - 1]) or self._is_verb(start, at)):
                break
            has_noun = has_noun or not _describes(word)
            at += 1
        return at

    def _is_verb(self, start: int, at: int) -> bool:
        word, after, opener = self.words[at], self.word(at + 1), self.word(start - 1)
        if is_a(after, "auxiliary") or (
            _is_plural(word) and opener not in ("", "one") and _is_number(opener)
        ):
            return False
        if not _is_plural(word):
            return _is_form_of(word, "verb") and not is_a(word, "concrete") and opener not in ("a", "an")
        if opener in ("a", "an", "one", "each", "every") or is_a(after, "determiner", "possessive"):
            return True
        governed = is_a(opener, "preposition") or is_a(self.word(start - 2), "preposition")
        if _is_form_of(word, "verb"):
            return not (self.has_verb and is_a(word.removesuffix("s"), "concrete"))
        return not self.has_verb and not governed and not _is_form_of(after, "verb")

    def _noun(self, start: int, end: int) -> Noun | None:
        head, after = self.words[end - 1], self.word(end)
        common = end == 1 and (_is_plural(head) or is_a(head, "mass"))
        proper = self.tokens[end - 1][0].isupper() and not common
        counts = after == "of" and _is_form_of(head, "amount")
        if proper or counts or after in ("'s", "'") or _describes(head) or not _is_concrete(head):
            return None
        if self.unreal or not self._is_there(start, end):
            return None
        return Noun(head, " ".join(self.words[start:end]), self.number, self._is_equated(start, end))

    def _lead(self, start: int) -> int:
        """Where a phrase starts, with its determiner."""
        while is_a(self.word(start - 1), "determiner", "possessive", "number"):
            start -= 1
        return self._lead(start - 2) if self.word(start - 1) == "'s" else start

    def _is_there(self, start: int, end: int) -> bool:
        head, opener, after = self.words[end - 1], self.word(start - 1), self.word(end)
        lead = self._lead(start)
        before = self.word(lead - 1)
        if opener == "your" or before == "for" or self.words[start] == "whole":
            return False
        if self.word(lead - 2) in ("colour", "color", "size", "shape") and before == "of":
            return False
        if end - start == 1:
            # Everyone has hands, and everything is made of something.
            if _is_form_of(head, "body"):
                return start < 2 and is_a(opener, "possessive") and is_a(after, "auxiliary")
            if is_a(head, "material") and opener not in ("the", "a", "an"):
                return False
        if not is_a(before, "preposition") and self._has_acted(end):
            return not (is_a(head, "person") or head.endswith(("er", "or")))
        # "The sky is a coin."
        has_subject = is_a(self.word(lead - 3), "determiner") and not is_a(self.word(lead - 4), "preposition")
        return not (before == "is" and opener in ("a", "an") and has_subject)

    def _has_acted(self, end: int) -> bool:
        """Whether the phrase is the subject of something past: "a mason has scratched it"."""
        perfect = self.word(end) in ("has", "have", "had")
        verb = self.word(end + perfect)
        past = is_a(verb, "participle") or verb.endswith("ed")
        return past and is_a(self.word(end + perfect + 1), "determiner", "possessive", "pronoun")

    def _is_equated(self, start: int, end: int) -> bool:
        lead, after = self._lead(start), self.word(end)
        if self.word(lead - 1) == "of" and _is_form_of(self.word(lead - 2), "amount"):
            lead = self._lead(lead - 2)
        if lead == 0:
            fragment = not is_a(after, "auxiliary") and (is_function_word(after) or _describes(after))
            return fragment or (after == "is" and self.word(end + 1) in ("a", "an"))
        return self.word(lead - 1) in ("is", "are") and is_a(self.word(lead - 2), "pronoun")
