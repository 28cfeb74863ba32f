"""Plain acts that need no roll, and the manner in which any act is done."""

import re

from solo.language.intents.mentions import WHOLE
from solo.language.intents.sentence import Sentence
from solo.language.intents.words import DETERMINERS, MARKS, Word, stems

APPROACHES = ("force", "finesse", "wits", "will", "charm")
DIRECTIONS = frozenset(
    ["north", "south", "east", "west", "n", "s", "e", "up", "down", "in", "out", "back", "inside", "outside",
     "upstairs", "downstairs", "left", "northeast", "northwest", "southeast", "southwest",
     "onward", "onwards"]
)  # fmt: skip

_KINDS = ("flee", "go", "approach", "look", "talk", "take", "drop", "give", "use", "wield", "rest")
_TRAVELLING = (
    "run",
    "cross",
    "swim",
    "wade",
    "ford",
    "dash",
    "sprint",
    "rush",
    "hurry",
    "slip",
    "step",
    "row",
)
_THING = r"(?: \S+){0,3}"
# Matched against stems from the verb on. The first that fits wins, and outranks the verb's own kind.
_PHRASES = tuple(
    (deed, re.compile(rf"(?:{pattern})(?: |$)"))
    for deed, pattern in (
        ("rest", r"(take|have|get) (a |some )?(short |long |quick )?(rest|break|nap|breather|sleep)"),
        ("rest", r"(make|set up|pitch) camp|(go|get) to (sleep|bed)|(lie|bed) down|catch (my|our) breath"),
        ("wait", r"wait( (here|a (bit|while|moment)|and see))?$|bide|do noth"),
        ("help", r"(help|aid|assist|fre|rescu|save)( (him|her|them|(the )?\S+))( out| up)?$"),
        ("flee", r"(back|step|edg) (away|out|off)"),
        ("flee", r"run$|run (away|off|from|for (it|my life))|get (away|out of here)|make a (run|break) for"),
        ("look", r"(take|have) a (quick )?(look|glanc)(?! for)|check out"),
        ("approach", r"(get|go|move|walk|step|come|edg|run) (closer|close to|nearer|up to|over to)"),
        ("approach", r"close (in|with|the (gap|distanc))"),
        ("wield", r"(take|get|pull|bring) out|put on"),
        ("drop", rf"(put|set|lay|throw){_THING} down|(throw|toss){_THING} (away|asid)|get rid of|let go of"),
        ("go", r"(set|strike) (off|out)|(press|carry|push) on|make (for|my way|our way)|hit the road"),
        ("go", r"back (to|into|up to|down to)"),
        ("go", r"keep (on )?(go|walk|move|head)|(turn|double) back|retrac"),
        ("go", r"step (into|insid|outsid|through)"),
        ("", r"take (cover|aim|off|care|stock|point|a (swing|shot|breath|seat|bow|step|moment|chanc))"),
        ("", r"get (up|down|in|on|off|out|back|behind|between|ready|to|past|through|across|over)"),
        ("", r"look (for|after)|go (for|at)"),
        ("", r"drop (to|down|into|prone)|pass$|keep \w+$"),
        ("", r"pick (a|the|his|her) (lock|pocket|fight)|give up|draw (a|water)|keep (watch|an|my|quiet)"),
        ("talk", r"tell|say|strike up a conversation|have a (word|chat)"),
        ("give", r"offer"),
        ("show", r"show"),
        ("use", r"open|pull|push|press|turn(?! (to|around|back|away))"),
    )
)  # fmt: skip
_QUESTIONS = ("what", "who", "why", "how", "when", "which", "where")
_BACK = stems("back return retrace")
_ON = stems("on onward onwards forward ahead continue proceed leave depart keep out off road")
_SHORT_FOR = {
    "n": "go north", "s": "go south", "e": "go east", "w": "go west", "u": "go up", "d": "go down",
    "ne": "go northeast", "nw": "go northwest", "se": "go southeast", "sw": "go southwest", "z": "wait",
}  # fmt: skip
_SHORTHAND = re.compile(rf"(?i)(?:go )?({'|'.join(_SHORT_FOR)})\.?")
_BARE = {"exit": "go", "person": "talk", "follower": "talk", "thing": "look", "obstacle": "look"}


def find_deed(sentence: Sentence, fight: bool) -> str:
    """The plain act that the line describes. A step towards something yields to what follows it."""
    words = [word for word in sentence.words if word.text not in MARKS]
    if len(sentence.mentions) == 1 and not sentence.live_verbs():
        mention = sentence.mentions[0]
        rest = sentence.words[: mention.start] + sentence.words[mention.end :]
        if all(
            (word.is_a("small", "filler") and word.text not in ("not", "is")) or word.text in ".!"
            for word in rest
        ):
            noun = mention.nouns[0]
            return ("look" if noun.carried else "take") if noun.kind == "item" else _BARE.get(noun.kind, "")
    if words and all(word.text in DIRECTIONS for word in words):
        return "go"
    deeds = [_deed_of(sentence, clause.verb, clause.end, fight) for clause, _ in sentence.live_verbs()]
    if [word.text for word in words[:2]] == ["who", "is"] and len(sentence.mentions) == 1:
        return "look"
    if words and words[0].text in _QUESTIONS and sentence.text.endswith("?"):
        return "talk"  # its verbs are not things that the hero does
    if not deeds and words and (words[0].quoted or words[0].text in ("hello", "hi")):
        return "talk"
    deeds = [deed for deed in deeds if deed]
    return next((deed for deed in deeds if deed != "approach"), deeds[0] if deeds else "")


def _deed_of(sentence: Sentence, at: int, end: int, fight: bool) -> str:
    verb, rest = sentence.words[at], sentence.words[at + 1 : end]
    stems = " ".join(word.stem for word in (verb, *rest))
    deed = next((deed for deed, pattern in _PHRASES if pattern.match(stems)), None)
    objects = [m for m in sentence.mentions if at <= m.start < end and m.nouns[0].kind != "follower"]
    nouns = objects[0].nouns + objects[0].also if objects else []
    named = {noun.kind for noun in nouns}
    if objects and objects[0].start == at and objects[0].fit == WHOLE and nouns[0].kind == "exit":
        return "go"  # the author's own words for taking it, whatever their verb
    if deed is None:
        deed = next((kind for kind in _KINDS if verb.is_a(kind)), "")
    if verb.text == "see" and named == {"exit"}:
        return "go"  # "I'll see the miller first"
    moves = verb.is_a("climb", "leap", "sneak") or verb.stem in _TRAVELLING
    if "exit" in named and (
        moves or verb.stem in ("take", "use", "open", "try", "get") or deed == "approach"
    ):
        deed = "go" if "item" not in named and deed != "look" else deed
    elif deed == "go" and nouns and "exit" not in named:
        if verb.stem == "leav" and nouns[0].carried:
            return "drop"
        return "approach" if named & {"foe", "person", "thing"} and verb.stem != "leav" else deed
    elif deed in ("take", "use") and (any(noun.carried for noun in nouns) and _is_arms(rest, nouns[0].tags)):
        return "wield"
    elif deed == "wield" and not (_is_arms(rest, nouns[0].tags if nouns else ()) or verb.is_a("wield")):
        return ""  # taking out a map is not yet using it
    return "flee" if fight and deed == "go" and (verb.stem in ("run", "leav") and not nouns) else deed


def find_way(sentence: Sentence) -> str:
    """Where a line goes if it names no place: on, back, or in some direction."""
    said = {word.stem for word in sentence.words if not word.negated}
    if said & _BACK:
        return "back"
    last = next((word.text for word in reversed(sentence.words) if word.text not in MARKS), "")
    if last in DIRECTIONS and not last.startswith("onward"):
        return last
    return "on" if said & _ON or sentence.text.rstrip(".! ").lower().endswith("go") else ""


def find_stranger(sentence: Sentence) -> str:
    """Whom the line speaks to, if that is nobody in the scene."""
    for clause, verb in sentence.live_verbs()[:1]:
        at = clause.verb + 1
        while at < clause.end and sentence.words[at].text in ("to", "with", "the"):
            at += 1
        if at < clause.end and verb.stem in ("ask", "talk", "speak", "tell") and not _is_here(sentence, at):
            word = sentence.words[at]
            return sentence.said(at, at + 1) if word.seen_as or word.capital or word.is_a("person") else ""
    return ""


def _is_here(sentence: Sentence, at: int) -> bool:
    """An exit may go by the name of someone at the other end of it."""
    mention = sentence.mention_at(at)
    return mention is not None and any(noun.kind != "exit" for noun in mention.nouns)


def spell_out(text: str) -> str:
    """The shorthand of parser games, as words."""
    match = _SHORTHAND.fullmatch(text)
    return _SHORT_FOR[match[1].lower()] if match else text


def _is_arms(words: list[Word], tags: tuple[str, ...]) -> bool:
    arms = not {"melee", "ranged", "shield"}.isdisjoint(tags)
    return arms or any(word.is_a("weapon", "launcher", "shield") for word in words)


def find_approach(sentence: Sentence) -> str:
    """How the hero goes about it. "Quietly" or "by brute force" says more than the verb does."""
    votes = dict.fromkeys(APPROACHES, 0.0)
    verbs = [clause.verb for clause, _ in sentence.live_verbs()]
    words = sentence.words
    for at, word in enumerate(words):
        if word.negated or word.others or word.is_a("small") or sentence.mention_at(at):
            continue
        before = [other.text for other in words[max(0, at - 3) : at]]
        if word.text.endswith("ly") or (at not in verbs and {"with", "by", "using"}.intersection(before)):
            weight = 1.5
        elif at in verbs:
            weight = 1.0 - at / 1000
        else:
            weight = 0.0 if before and before[-1] in DETERMINERS - {"my"} else 0.6
        for approach in APPROACHES:
            votes[approach] += weight * word.is_a(approach)
        if word.stem == "pick" and any(other.stem in ("lock", "pocket") for other in words[at:]):
            votes["finesse"] += 1
    best = max(APPROACHES, key=votes.__getitem__)
    return best if votes[best] else ""
