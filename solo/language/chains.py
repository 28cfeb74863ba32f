"""Lines that hold more than one act: where to cut them, and when the first only leads in to the second."""

import re
from collections.abc import Iterator

from solo.actions import acting
from solo.language.commands import commands
from solo.language.grammar import destination
from solo.language.places import places
from solo.language.reading import Candidate, Reading
from solo.language.tokens import among, plain, unmarked, written
from solo.rules.attempts import TARGETS
from solo.rules.verdicts import Refused

WORTH_DOING = 0.68  # above any refusal


_JOINS, _STOPS = among("then and , ."), among("then before . ! ?")
_PURPOSE = among("if whether where what who how why")
_IN_TURN = re.compile(r"then|before|[.!?]")
_POSTURES = among("sit approach enter climb lift shift touch pull push turn take")


def cuts(reading: Reading, whole: Candidate) -> Iterator[tuple[Reading, str]]:
    """Each way to read the line as one act and the words of the next."""
    words, clause = reading.words, reading.clause
    if whole.worded and whole.score > 0.86:
        return  # it was written as two acts: "take the oath and kneel"
    # What only leads in to the line is no act of its own: "go and see", "go on then, tell me".
    direct = clause.body and not (clause.manner or clause.listener or '"' in reading.text)
    begins = clause.body[0].start if direct or clause.mood == "command" else 0
    quoted = False
    for at, word in enumerate(words[:-1]):
        quoted ^= word.text == '"'
        closes = word.text == '"' and not quoted
        if quoted or word.start < begins or not (closes or word.text in _JOINS | _STOPS):
            continue
        start = next((after for after in range(at + 1, len(words)) if words[after].text not in _JOINS), 0)
        if not start or not unmarked(words[:at]):
            continue
        first = Reading(reading.nouns, reading.text, words[: at + (closes or word.text == "?")])
        second = Reading(reading.nouns, reading.text, words[start:])
        firm = closes or any(one.text in _STOPS for one in words[at:start])
        addressed = clause.listener and not clause.manner and not any(one.text == '"' for one in words)
        if addressed and not _acts_after_speaking(first, second):
            continue
        if word.text == "before" and not second.words[0].text.endswith("ing"):
            continue  # "ask her before we go" is one act, and "ask her before going" is two
        if not (closes and second.clause.manner in ("ask", "tell")) and _are_two(first, second, firm):
            yield first, reading.text[words[start].start :]


def closing_act(reading: Reading) -> tuple[Reading, str] | None:
    """In "Poor beast. I lift the plate", the remark, and the words of the hero's own act that follows it."""
    words = reading.words
    stops = [at for at, word in enumerate(words[:-1]) if word.text in (".", "!")]
    if not stops or any(word.text in ('"', "?") for word in words):
        return None
    first = Reading(reading.nouns, reading.text, words[: stops[-1]])
    last = Reading(reading.nouns, reading.text, words[stops[-1] + 1 :])
    own = last.words[0].text in ("i", "we", "let", "lets") and last.clause.mood == "command"
    remark = first.clause.mood == "statement" or (first.clause.listener and len(first.whole.telling) < 3)
    remark = remark or plain(first.words).startswith(("i want to ", "i would like to "))
    promise = plain(last.words).startswith(("i will", "we will")) and first.clause.spoken
    if remark and not (first.clause.manner or promise) and (own or destination(last.words)):
        return first, reading.text[last.words[0].start :]
    return None


def _acts_after_speaking(first: Reading, second: Reading) -> bool:
    """What is said to someone by name runs on, unless the hero turns to an act of their own."""
    return (
        bool(first.whole.telling and first.clause.listener)
        and second.words[0].text == "i"
        and second.clause.mood == "command"
    )


def _are_two(one: Reading, other: Reading, firm: bool) -> bool:
    """Whether two stretches of a line are two acts. A full stop or a "then" between them is `firm`."""
    first, second = one.clause, other.clause
    afresh = other.words[0].text in ("i", "let", "lets") and bool(second.body or second.listener)
    if first.listener and not first.manner and not afresh:
        return False  # it is all one speech
    moves_on = other.openings and other.openings[0].verb and other.openings[0].verb.name in ("go", "look")
    if first.mood == "statement" and not first.manner and not (afresh or moves_on or second.manner):
        return False  # "You can't win. Put down the sword."
    if first.mood == "command" and (second.listener or other.words[0].text == '"'):
        return True
    if second.mood == "command" and not firm:
        if second.body[0].text.endswith("ing"):
            return False  # "I creep along, keeping low"
        if any(word.text in _PURPOSE for word in second.body[1:3]):
            return False  # "knock on it and see if it is hollow"
        same = one.openings and one.openings[0].verb is other.openings[0].verb
        opens = one.openings and one.openings[0].verb and one.openings[0].verb.name == "open"
        if opens and plain(second.body) in ("go through", "go in", "step through", "enter"):
            return False  # to open a way is to take it
        if len(unmarked(second.body)) == 1 and (same or other.nouns.find(second.body)):
            return False  # "I put my ear to it and listen"; "take the rope and pick"
    if second.mood != "command" and not second.manner:
        return firm and (first.mood == "command" or bool(first.manner and not first.body))
    tells = first.manner == "tell" and first.mood == "statement" and first.body
    if first.mood == "request":
        return firm and afresh
    return (
        first.mood == "command"
        or firm
        or afresh
        or bool(first.manner and (not tells or (moves_on and _is_listed(one, other))))
    )


def _is_listed(one: Reading, other: Reading) -> bool:
    """ "Tell her I'm sorry, and walk on": the comma ends what is told."""
    return one.text[one.words[-1].end : other.words[0].start].strip() == ", and"


def goes_once(first: Reading, best: Candidate, rest: str) -> bool:
    """ "Leave the ship and carry on east" is one going."""
    verb = next((one.verb for one in Reading(first.nouns, rest, written(rest)).openings), None)
    goes = best.action and best.action.verb in ("go", "travel") and verb and verb.name == "go"
    return bool(goes) and not _IN_TURN.search(_joint(first, rest))


def _joint(first: Reading, rest: str) -> str:
    """What stands between two acts."""
    return first.text[first.words[-1].end : len(first.text) - len(rest)]


def _is_plain_act(reading: Reading, rest: str) -> bool:
    """Whether these words are a plain act on something else, such as "take the ladle"."""
    second = Reading(reading.nouns, rest, written(rest))
    acts = [one.action for one in (*commands(second), *places(second)) if one.score > WORTH_DOING]
    return any(action and action.verb in ("take", "go", "travel", "look") for action in acts)


def is_flourish(part: Reading, rest: str, first: Candidate, whole: Candidate) -> bool:
    """A leap that ends in a blow is one attack, and "grab the rope and climb" is one climb."""
    move, action = whole.action, first.action
    if move is None or move.verb not in TARGETS or whole.score < 0.7 or _IN_TURN.search(_joint(part, rest)):
        return False
    if action is None or action.verb == "wield" or not acting.check(part.world, action).allowed:
        return True
    if (action.verb, action.target) == (move.verb, move.target):
        return not _is_plain_act(part, rest)
    return action.verb in ("danger", "close") and move.verb in ("melee", "ranged")


def leads_in(first: Reading, best: Candidate) -> bool:
    """ "I smile and hand him the jug" is the handing, and "I call out and ask his name" is the asking."""
    action = best.action
    if best.doubt and not best.question:
        return True
    if action is None or action.verb == "do":
        return best.score < 0.47 or (action is None and not best.reply)
    if action.verb == "tell" and not first.clause.manner and best.score < 0.72:
        return True
    return (
        action.verb in ("tell", "talk")
        and not action.key
        and not (first.clause.manner == "talk" and not first.clause.body)
    )


def only_gets_ready(first: Reading, best: Candidate, rest: str) -> bool:
    """ "I kneel and brush off the ash" is the brushing, whether or not there is anything to kneel on."""
    if plain(first.clause.body[:1]) == "find" and {"it", "them"} & set(rest.lower().split()):
        return bool(first.mentioned)
    if best.action is None or best.action.verb not in _POSTURES or "then" in _joint(first, rest):
        return False
    verdict = acting.check(first.world, best.action)
    return best.action.verb in ("sit", "approach") or (isinstance(verdict, Refused) and verdict.unwritten)
