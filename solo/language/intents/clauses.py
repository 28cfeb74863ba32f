"""Cuts a line into clauses, and works out who acts in each and what is denied."""

from msgspec import Struct

from solo.language.intents.mentions import FOLLOWER, SILENT, SOMEONE, STRANGER
from solo.language.intents.words import DETERMINERS, MARKS, MOVE_VERBS, VERBS, Word, kinds, stems

NAMES = (FOLLOWER, STRANGER, SOMEONE)
NEGATED = "<not>"

_HERO = ("i", "we")
_JOINS = frozenset(["and", "then", "but", "so", "while", "as", "before", "after", "when", "because", "if"])
_THIRD_PERSON = frozenset(["he", "she", "they", "it", "one", "someone", "something", *DETERMINERS]) - {"my"}
_REFUSALS = stems("not never refuse stop quit")
# "I don't let him past" and "I don't believe her" are things done, not things left undone.
_DEEDS_IN_DENIAL = stems("let stop buy think make get be move give look do believe suppose care need")
_LEAD_INS = stems("go want like try attempt decide start begin have need")


class Clause(Struct):
    start: int
    end: int
    join: str  # what ties it to the clause before: "and", "then", a mark, or "" for the first
    verb: int = -1  # where its main verb is
    hero: bool = False  # the hero is its subject, said or understood


def find_clauses(words: list[Word]) -> list[Clause]:
    """Also marks each word as quoted, negated or another's doing."""
    quoted = False
    for word in words:
        quoted ^= word.text == '"'
        word.quoted = quoted
    clauses = _cut(words)
    for at, clause in enumerate(clauses):
        clause.verb = _main_verb(words, clause)
        clause.hero = _is_heros(words, clause, clauses[at - 1] if at else None)
        _mark_denial(words, clause)
    # What others do first is only the occasion for the hero's act. What follows it usually explains it.
    acts = (c.start for c in clauses if c.hero and c.verb >= 0 and words[c.start].text != "you")
    first_act = next(acts, 0)
    for clause in clauses:
        if clause.start < first_act and not clause.hero and clause.verb >= 0:
            for word in words[clause.start : clause.end]:
                word.others = not word.quoted
    return clauses


def _cut(words: list[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    start, join = 0, ""
    for at, word in enumerate([*words, Word(".", 0, 0)]):
        is_join = word.text in MARKS or (word.text in _JOINS and not word.seen_as)
        opens = word.text in ("instead", "rather", "without") or (
            word.text in _HERO and at > start + 1 and _runs_on(words[start:at])
        )
        if not (is_join or opens):
            continue
        if at > start:
            clauses.append(Clause(start, at, join))
            join = ""
        if is_join and join != "then" and not (join and word.text == '"'):
            join = word.text
        start = at + is_join
    return clauses


def _runs_on(before: list[Word]) -> bool:
    """Whether an "I" after these words starts afresh, as in "he swings i duck"."""
    opener = before[0].text in _THIRD_PERSON or before[0].text in ("instead", "rather", "without")
    return (opener or any(word.text == "not" for word in before)) and any(w.is_a(*VERBS) for w in before[1:])


def _main_verb(words: list[Word], clause: Clause) -> int:
    """The first verb that is more than a way in to another: "climb" in "I'm going to try to climb"."""
    for at in range(clause.start, clause.end):
        word = words[at]
        if at > clause.start and words[at - 1].text in DETERMINERS:
            continue
        if word.stem in _LEAD_INS and at + 2 < clause.end and words[at + 1].text == "to":
            after = words[at + 2]
            if after.is_a(*VERBS) or (
                word.text != "go" and after.text not in DETERMINERS and not after.capital
            ):
                continue
        if (word.is_a(*VERBS) and not word.is_a("small")) or word.stem == "go":
            return at
        if word.stem in _LEAD_INS and at + 1 < clause.end and _is_gerund(words[at + 1]):
            return at + 1  # "I try dowsing"
        follows_subject = at > clause.start and words[at - 1].text in (*_HERO, "to", "will")
        if follows_subject and not (word.is_a("small", "filler") or word.seen_as or word.text.endswith("ly")):
            return at
    return -1


def _is_gerund(word: Word) -> bool:
    return word.text.endswith("ing") and not word.text.endswith("thing") and word.stem != word.text


def _is_heros(words: list[Word], clause: Clause, previous: Clause | None) -> bool:
    said = [word for word in words[clause.start : clause.end] if not word.is_a("filler")]
    if not said or any(word.text in _HERO for word in said[:3]):
        return True
    if said[0].text in _THIRD_PERSON or said[0].seen_as:
        # A bare noun after "and" only carries on a list: "I take the rope and the lamp".
        return clause.verb < 0 and not any(
            w.text in ("is", "are", "was") or w.text[-1] == "s" for w in said[1:]
        )
    if previous and not previous.hero and clause.verb == clause.start and clause.join in ("and", ",", "then"):
        return not words[clause.verb].text.endswith(("s", "ing", "ed"))
    return True


def _mark_denial(words: list[Word], clause: Clause) -> None:
    span = words[clause.start : clause.end]
    texts = [word.text for word in span]
    denied: list[Word] = []
    if texts[:2] in (["instead", "of"], ["rather", "than"]):
        denied = span
    elif texts[0] == "without":
        denied = span if len(span) > 1 and span[1].is_a(*MOVE_VERBS) else []
    elif clause.hero and "you" not in texts and "why" not in texts:
        at = next((i for i, word in enumerate(span) if word.stem in _REFUSALS), len(span))
        rest = [w for w in span[at + 1 :] if w.text not in ("to", "going", "want", "try", "even", "really")]
        earlier = [
            word for word in span[:at] if word.is_a(*VERBS) and word.text not in ("do", "did", "going")
        ]
        unlisted = bool(rest) and texts[at - 1] in ("do", "will") and not kinds(rest[0].text)
        if (
            rest
            and not earlier
            and (unlisted or rest[0].is_a(*VERBS))
            and rest[0].stem not in _DEEDS_IN_DENIAL
        ):
            stopping = span[at].stem in ("stop", "quit")
            if not stopping or (rest[0].text.endswith("ing") and rest[0].stem != "bleed"):
                denied = span[at:]
    for word in denied:
        word.negated = True


def shown(words: list[Word]) -> list[tuple[str, Word]]:
    """What the classifier sees: stand-ins for names, and one mark for all that is denied."""
    tokens: list[tuple[str, Word]] = []
    for word in words:
        token = NEGATED if word.negated and word.seen_as not in NAMES else word.seen_as or word.text
        if token != SILENT and not (token == NEGATED and tokens and tokens[-1][0] == NEGATED):
            tokens.append(("<number>" if token.isdigit() else token, word))
    # A full stop says nothing, and most typed commands have none.
    while tokens and tokens[-1][0] in ".,":
        tokens.pop()
    return tokens
