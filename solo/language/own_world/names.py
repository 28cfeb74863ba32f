"""Finds the names in a typed line that the player's world doesn't have yet, and guesses what each is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solo.language.callings import HE, SHE
from solo.language.intents.model import load
from solo.language.own_world.comings import HERE, doing
from solo.language.terms import TELLING, weight
from solo.language.tokens import among
from solo.language.verbs import is_verb
from solo.rules.entering import MAX_NAME
from solo.world import entries
from solo.world.action import Action
from solo.world.entities import SCENERY
from solo.world.world import World

MOST = 3  # offered for one line
COMMON = 4000  # a word that is commoner than this needs more than a capital to be a name

_TOKEN = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]{2,})*|\S")
_NOT_NAMES = among(
    "i monday tuesday wednesday thursday friday saturday sunday january february march april may june july "
    "august september october november december god gods ok okay spring summer autumn winter "
    "midsummer midwinter"
)
_OF_PLACES = among(
    "inn tavern mill bridge ford road street lane gate hill wood forest river lake marsh moor vale "
    "valley tower "
    "keep castle hall abbey market quay harbour square farm house island pass cross bay fen arms field ridge"
)
_OF_FACTIONS = among(
    "guild order company band watch council church cult brotherhood sisterhood league clan family gang crew "
    "hand society army legion court circle bank union"
)
_HANDLING = among("find take steal carry give recover return hold wield read lose lost stole found")
_TO_A_PLACE = among("in at near toward towards into outside inside reach")
_GOING = among(
    "go went ride rode travel head walk sail return road way back come came flee fled gone set "
    "get bring escort take carry guide lead"
)
_TO_A_PERSON = among(
    "talk speak say give write sell apologise apologize listen look looking search ask letter"
)
_MEETING = re.compile(
    r"\b(?:meet|greet|join|find|see|notice|spot|with|beside|ask|tell|thank|show|give|hand|help|watch|pay|approach|"
    r"enter|is|are) (?:\w+ ){0,3}$",
    re.IGNORECASE,
)
_APPOSITION = re.compile(r", ((?:the|an?|my|our|his|her) [^,.;:!?\"]{2,60})(?:[,.;]|$)")
_TRADE = re.compile(r" (the [a-z]+(?:er|or|ess|man|smith|wright|ist))\b")
_DEAD = re.compile(
    r"(?:, [^,.]*,| the \w+)? (?:(?:lies|is|was|lay) (?:found |lying )?(?:dead|murdered|killed|drowned)"
    r"|(?:has )?died)\b"
    r"|['’]s (?:body|corpse|grave|murder|death|funeral|killer)\b"
)
_KILLED = re.compile(
    r"\b(?:murdered|killed|poisoned|the late|(?:murder|death|body) of|avenge) $", re.IGNORECASE
)
_ROLE_BEFORE = re.compile(r"\b((?:the|my|our) (?:\w+'s )?[a-z]+),? $")


class NewName(NamedTuple):
    name: str
    kind: str  # the likeliest key of an `add`
    pronoun: str = ""
    note: str = ""

    def actions(self) -> list[Action]:
        """Each thing that it could be, the likeliest first."""
        is_person = self.kind == "dead" or self.pronoun or self.note
        others = ("person", "absent", "dead", *(() if is_person else ("place", "faction", "item")))
        kinds = dict.fromkeys((self.kind, *others))
        personal = f"-{self.pronoun}" if self.pronoun else ""
        return [
            Action(
                "add",
                SCENERY + self.name,
                key=kind + personal * (kind in ("person", "absent", "dead")),
                topic=self.note,
            )
            for kind in kinds
        ]


def new_names(world: World, text: str, reported: bool = False) -> list[NewName]:
    """In `reported` words, such as a fact, whoever is named is taken to be elsewhere."""
    spans = list(_spans(text))
    others = [one for one in world.state.entities.values() if not one.entry or one.kind == "place"]
    taken = {word for one in others for word in entries.words_of(one.name)} if spans else set()
    found: dict[str, NewName] = {}
    for start, end in spans:
        name = re.sub("['’]s$", "", text[start:end])
        own = set(entries.words_of(name)) - entries.TITLES
        known = own <= taken or entries.named_in(world, name) or name.casefold() in world.state.passed
        if not known and len(name) <= MAX_NAME:
            guess = guessed(text, start, start + len(name), reported)
            found.setdefault(name, guess)
    return list(found.values())[:MOST]


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Each run of capitalised words that is more than the start of a sentence."""
    tokens, at = list(_TOKEN.finditer(text)), 0
    if text.isupper():
        return
    while at < len(tokens):
        begun = end = at
        while end < len(tokens) and (_is_proper(tokens[end][0]) or (end > at and _links(tokens, end))):
            end += 1
        opens = at == 0 or tokens[at - 1][0] in '.!?:"“'
        first = tokens[at][0].lower()
        if end > at and opens and first not in entries.TITLES - {"the", "and", "of"} and _is_ordinary(first):
            acts = doing(text[tokens[at].end() :]) == HERE or _APPOSITION.match(text, tokens[at].end())
            whole = end > at + 1 and not is_verb(first) and weight(first) == 1
            at += not ((acts or whole) and _may_be_a_name(first))
        if end > at:
            yield tokens[at].start(), tokens[end - 1].end()
        at = max(end, begun + 1)


def _is_proper(word: str) -> bool:
    return word[0].isupper() and not word.isupper() and re.split("['’]", word.lower())[0] not in _NOT_NAMES


def _links(tokens: list[re.Match[str]], at: int) -> bool:
    """The "of" in "Order of the Lamp"."""
    rest = [token[0] for token in tokens[at : at + 3]]
    if tokens[at - 1][0] == "of" and rest[0] == "the":
        return True
    rest = [word for word in rest if word != "the"]
    joins = rest[:1] == ["of"] and tokens[at - 1][0].lower() in _OF_FACTIONS | _OF_PLACES
    return (joins or rest[:1] in (["de"], ["van"], ["von"])) and len(rest) > 1 and _is_proper(rest[1])


def _is_ordinary(word: str) -> bool:
    word = re.split("['’-]", word)[0]
    return word in load().vocabulary or weight(word) < TELLING or word.endswith(("ly", "ing"))


def _may_be_a_name(word: str) -> bool:
    """As "Wren" may, and "Rain" may not."""
    rare = load().vocabulary.rows.get(word, COMMON) >= COMMON
    return rare and not is_verb(word) and not word.endswith(("ly", "ing", "s"))


def guessed(text: str, start: int, end: int, reported: bool = False) -> NewName:
    """What the name at this place in a text is, by its own words and those around it."""
    name, before, after = text[start:end], text[:start], text[end:]
    own, leading = entries.words_of(name), entries.words_of(before)[-3:]
    article = leading[-1:] == ("the",) and own[0] != "the"
    lead = leading[-2:-1] if article else leading[-1:]
    titled = own[0] in entries.TITLES - {"the", "old", "little", "big"}
    name = f"the {name}" if article and not titled else name
    if not titled and (own[-1] in _OF_FACTIONS or (own[0] in _OF_FACTIONS and "of" in own)):
        return NewName(name, "faction")
    clause = entries.words_of(re.split(r"[.!?,;]", before)[-1])
    going = (
        lead in (("to",), ("for",), ("from",))
        and not _GOING.isdisjoint(clause)
        and _TO_A_PERSON.isdisjoint(clause)
    )
    owns = after.startswith(("'s", "’s"))
    if not titled and (own[-1] in _OF_PLACES or (not owns and (going or not _TO_A_PLACE.isdisjoint(lead)))):
        return NewName(name, "place")
    if article and not titled and name[4].isupper():
        return NewName(
            name, "faction" if name.endswith("s") else "item" if _HANDLING & set(lead) else "place"
        )
    described = _APPOSITION.match(after) or _TRADE.match(after) or _ROLE_BEFORE.search(before)
    note = re.sub(r"^(?:my|our) ", "your ", described[1]) if described else ""
    here = not owns and (doing(after, reported) == HERE or bool(not reported and _MEETING.search(before)))
    kind = "dead" if _DEAD.match(after) or _KILLED.search(before) else "person" if here else "absent"
    return NewName(name, kind, pronoun_in(name, note, after), note)


def pronoun_in(name: str, note: str, after: str) -> str:
    """From a title, what they are called, or the next pronoun in the line."""
    pronouns = [word for word in entries.words_of(after) if word in ("he", "him", "his", "she", "her")]
    for word in (*entries.words_of(name), *entries.words_of(note)[-1:], *pronouns[:1]):
        if word in HE or word in SHE:
            return "he" if word in HE else "she"
    return ""
