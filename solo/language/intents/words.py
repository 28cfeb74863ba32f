"""Splits a line into plain words, and knows their stems and kinds."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

LEXICON = Path(__file__).with_name("lexicon.txt")
LONGEST_PHRASE = 4
MARKS = frozenset(',.?!"')
DETERMINERS = frozenset(
    ["the", "a", "an", "my", "his", "her", "its", "their", "our", "your", "that", "this", "those", "these"]
)
# The kinds of verb that trigger a move when the hero does them, and then all kinds of verb.
MOVE_VERBS = (
    "strike", "fight", "shoot", "loose", "throw", "cast", "heal", "mend", "sway", "press", "parley", "guard",
    "block", "brace", "climb", "leap", "sneak", "dodge", "steal", "risk", "study", "notice", "flee",
    "cherish",
)  # fmt: skip
VERBS = (
    *MOVE_VERBS, "recall", "bid", "send", "go", "approach", "look", "talk", "take", "drop", "give", "use",
    "wield", "rest", "act", "shield",
)  # fmt: skip

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|--+|\s-\s|[,.?!\";:()&—–…]")
_PLAIN_MARKS = {";": ".", "…": ",", ":": ",", "(": ",", ")": ",", "—": ",", "–": ",", "-": ",", "&": "and"}
_QUOTES = str.maketrans("‘’`´“”„«»", '\'\'\'\'"""""')
_SINGLE_QUOTED = re.compile(r"(?<!\w)'(?!em\b)(\w.*?)'(?!\w)")
_ENDINGS = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am", "'d": "would"}
_HAS_IS = frozenset(["he", "she", "it", "that", "what", "there", "who", "where", "here", "how"])


def _pairs(table: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in table.split())


_SHORT = _pairs("""
    can't=can+not cant=can+not cannot=can+not won't=will+not wont=will+not shan't=shall+not ain't=is+not
    dont=do+not doesnt=does+not didnt=did+not isnt=is+not wouldnt=would+not im=i+am ive=i+have let's=let+us
    gonna=going+to wanna=want+to gotta=have+to imma=i+will lemme=let+me gimme=give+me kinda=kind+of
    sorta=sort+of outta=out+of whats=what+is hes=he+is shes=she+is thats=that+is youre=you+are u=you ur=your
    em=them w=with thru=through abt=about pls=please plz=please c'mon=come+on teh=the
""")
_IRREGULAR = _pairs("""
    shot=shoot threw=throw thrown=throw struck=strike swung=swing fought=fight slew=slay slain=slay
    flung=fling hid=hide crept=creep leapt=leap swam=swim ran=run fled=flee stole=steal snuck=sneak
    dove=dive slid=slide knew=know known=know told=tell sent=send bade=bid went=go gone=go took=take
    taken=take gave=give given=give drew=draw drawn=draw spoke=speak said=say slept=sleep drank=drink
    ate=eat held=hold stood=stand sat=sit bound=bind broke=break caught=catch brought=bring bought=buy
    sold=sell paid=pay made=make got=get found=find kept=keep led=lead rode=ride wove=weave heard=hear
    thought=think felt=feel fed=feed lit=light came=come knelt=kneel sang=sing swore=swear tore=tear
    wore=wear clung=cling sprang=spring smote=smite bled=bleed began=begin dug=dig flew=fly blew=blow
    withdrew=withdraw learnt=learn slung=sling slunk=slink men=man women=woman children=child feet=foot
    teeth=tooth mice=mouse geese=goose knives=knife wives=wife people=person goes=go going=go does=do
    using=use used=use tied=tie lied=lie oxen=ox
""")
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


class Word(Struct):
    """One word of the line. Later stages fill in the fields after `end`."""

    text: str  # lower case, with contractions spelt out and, later, typos mended
    start: int
    end: int
    capital: bool = False
    mended: bool = False
    seen_as: str = ""  # what the classifier is shown in its place, such as "<follower>"
    quoted: bool = False
    negated: bool = False  # part of something that the hero says they don't do
    others: bool = False  # part of something that someone else does

    @property
    def stem(self) -> str:
        return stem(self.text)

    def is_a(self, *wanted: str) -> bool:
        return not self.seen_as and not kinds(self.text).isdisjoint(wanted)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One spelling for all of a word's forms: stabs, stabbed and stabbing give stab."""
    word = _IRREGULAR.get(word, word)
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if word.endswith(("lves", "rves", "eves")):
        word = word[:-3] + "f"
    elif len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = _IRREGULAR.get(word[:-1], word[:-1]) if word.endswith("ings") else word[:-1]
    for ending in ("ing", "ed"):
        root = word.removesuffix(ending)
        if root != word and len(root) > 2 and not word.endswith("eed") and re.search("[aeiouy]", root):
            if root[-1] == root[-2] and root[-1] not in "lsfzeo":
                return root[:-1]
            word = root + "e" if _SHORT_SYLLABLE.fullmatch(root) else root
            break
    if len(word) > 3 and word.endswith("e") and not _SHORT_SYLLABLE.fullmatch(word[:-1]):
        word = word[:-1]
    if word.endswith(("lv", "rv", "ev")):
        return word[:-1] + "f"
    return word[:-1] if len(word) > 5 and word.endswith("ll") else word


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


@cache
def lexicon() -> dict[str, list[str]]:
    """The words under each heading of lexicon.txt, such as "weapon swap"."""
    sections: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in LEXICON.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            entries = sections.setdefault(line.strip("[]"), [])
        elif not line.startswith("#"):
            entries += line.replace("'s_", "_").split()
    return sections


@cache
def _kinds_by_stem() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for heading, entries in lexicon().items():
        kind = frozenset(heading.split()[:1])
        for root in map(stem, entries):
            found[root] = found[root] | kind if root in found else kind
    return found


@cache
def _phrases() -> tuple[frozenset[str], frozenset[str]]:
    phrases = frozenset(entry for entries in lexicon().values() for entry in entries if "_" in entry)
    return phrases, frozenset(phrase.partition("_")[0] for phrase in phrases)


def kinds(word: str) -> frozenset[str]:
    return _kinds_by_stem().get(stem(word), frozenset())


def split(text: str) -> list[Word]:
    """The words and marks of a line. Each remembers where in `text` it stood."""
    plain = _SINGLE_QUOTED.sub(r'"\1"', text.translate(_QUOTES))
    words: list[Word] = []
    for match in _TOKEN.finditer(plain):
        raw = match[0].strip()
        for part in _spell_out(raw):
            if not (part in MARKS and words and words[-1].text == part):
                words.append(Word(part, match.start(), match.end(), capital=raw[0].isupper()))
    for word, after in pairwise(words):
        if word.text == "'s" and after.text in ("going", "got", "been", "not", "a", "the"):
            word.text = "is"
    return _join_phrases(words)


def _spell_out(raw: str) -> list[str]:
    if not raw[0].isalnum():
        return [_PLAIN_MARKS.get(raw[0], raw)]
    word = raw.casefold()
    if not word.isascii():
        bare = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
        word = bare or word
    if word in _SHORT:
        return _SHORT[word].split("+")
    if "'" not in word:
        return [word]
    for ending, full in _ENDINGS.items():
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), full]
    if word.endswith("'s"):
        return [word[:-2], "is" if word[:-2] in _HAS_IS else "'s"]
    return [word.replace("'", "")]


def _join_phrases(words: list[Word]) -> list[Word]:
    phrases, openers = _phrases()
    joined: list[Word] = []
    at = 0
    while at < len(words):
        word, length = words[at], 1
        opener = word.text if word.text in openers else word.text.removesuffix("s")
        if opener in openers:
            for size in range(min(LONGEST_PHRASE, len(words) - at), 1, -1):
                phrase = "_".join([opener, *(w.text for w in words[at + 1 : at + size] if w.text != "'s")])
                if words[at + size - 1].text != "'s" and {phrase, phrase.removesuffix("s")} & phrases:
                    word, length = Word(phrase, word.start, words[at + size - 1].end, word.capital), size
                    break
        joined.append(word)
        at += length
    return joined


def one_slip_apart(a: str, b: str) -> bool:
    """Whether one letter added, lost, changed or swapped with its neighbour turns `a` into `b`."""
    if a == b or abs(len(a) - len(b)) > 1:
        return False
    at = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    a, b = a[at:], b[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
