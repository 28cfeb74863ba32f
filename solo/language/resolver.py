"""From a typed line to what should be done about it: the best of candidates scored on one scale."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.actions import acting
from solo.actions.ids import parse as parse_id
from solo.language import intents, moves
from solo.language.commands import commands
from solo.language.grammar import command, sentences
from solo.language.intents.likeness import corrections_like
from solo.language.intents.model import load
from solo.language.intents.sentence import parse as parse_sentence
from solo.language.nouns import Nouns, people_by_word
from solo.language.places import places
from solo.language.queries import command_for, queries
from solo.language.reading import Candidate, Reading
from solo.language.speech import spoken
from solo.language.terms import telling
from solo.language.tokens import LONGEST, among, spelt, typed, unmarked, written
from solo.language.written import phrased, says_one_of, written_actions
from solo.rules.attempts import TARGETS
from solo.rules.verdicts import Hidden, NeedsRoll, Refused
from solo.world.action import HERO, Action
from solo.world.world import World

NARRATION = 0.3
WORTH_DOING = 0.68  # above any refusal
TORN = 0.02  # readings this close are put to the player
RIVAL = 0.2  # and these are listed under the one that is being confirmed
MOST_OFFERED = 3
_POSTURES = among("sit approach climb lift shift touch pull push turn take")
_JOINS, _STOPS = among("then and , ."), among("then before . ! ?")


class Resolution(Struct, frozen=True, kw_only=True):
    then: str = ""  # the words of what the line leaves to be done next
    ranked: tuple[Candidate, ...] = ()  # for /trace
    read: intents.Reading | None = None  # for offering any other move instead
    spoken_of: tuple[str, ...] = ()  # the people whom it names


class Do(Resolution, frozen=True):
    """It is sure, and harmless."""

    action: Action


class Confirm(Resolution, frozen=True):
    """It is sure, but has a roll, a cost or no way back. Any other actions are the runners-up."""

    actions: tuple[Action, ...]


class Which(Resolution, frozen=True):
    """It is torn between these."""

    actions: tuple[Action, ...]
    question: str


class Decline(Resolution, frozen=True):
    """It can't be done, or wasn't understood, and the reply says why."""

    reply: str
    action: Action | None = None
    unwritten: bool = True


class Narration(Resolution, frozen=True):
    """It addresses and handles nothing."""

    reply: str = "narration"  # the id of a stock reply


class Command(Resolution, frozen=True):
    """It is meant for the program."""

    name: str


def resolve(line: str, world: World, corrections: Sequence[intents.Correction] = ()) -> Resolution:
    """It changes nothing."""
    return Narration("too-long") if len(line) > LONGEST else _resolve(line, Nouns(world), corrections)


def _resolve(line: str, nouns: Nouns, corrections: Sequence[intents.Correction]) -> Resolution:
    world = nouns.world
    words = typed(line, nouns.authors_stems, nouns.spellings)
    if name := command_for(words):
        return Command(name)
    reading = Reading(nouns, line, words)
    ranked, read = _ranked(reading, corrections)
    then = ""
    for first, rest in _cuts(reading, ranked[0]):
        part, part_read = _ranked(first, corrections)
        joined = not re.search(r"then|before|[.!?]", _joint(first, rest))
        if joined and _is_flourish(world, part[0], ranked[0], _is_plain_act(reading, rest)):
            continue
        idle = _leads_in(first, part[0])
        if idle or _only_gets_ready(first, part[0], rest):
            nouns.just_named = [one.id for one in first.mentioned if one.id not in world.state.hero.pack]
            later = _resolve(rest, nouns, corrections)
            least = max(NARRATION + 0.1, ranked[0].score - 0.1) if idle else WORTH_DOING
            if later.ranked and later.ranked[0].score > least:
                return later
            nouns.just_named = []
        if not idle:
            reading, ranked, read, then = first, part, part_read, rest
        break
    people = people_by_word(world.story)
    named = tuple(people[word.stem][0].id for word in reading.clause.body if word.stem in people)
    decided = _decide(reading, ranked)
    then = ". ".join(filter(None, (decided.then, ranked[0].then, then)))
    return replace(decided, then=then, ranked=tuple(ranked[:5]), read=read, spoken_of=named)


def _ranked(
    reading: Reading, corrections: Sequence[intents.Correction]
) -> tuple[list[Candidate], intents.Reading]:
    read = moves.classify(reading)
    found = [*_candidates(reading, read), *_corrected(reading, read, corrections)]
    for clause in sentences(reading.clause):
        part = Reading(reading.nouns, reading.text, clause.words, clause)
        found += [replace(one, score=0.94 * one.score) for one in _candidates(part, read)]
    found.append(_unknown(reading) or Candidate(NARRATION, "narration"))
    best: dict[object, Candidate] = {}
    for candidate in sorted(found, key=lambda one: -one.score):
        action, key = candidate.action, _sameness(candidate)
        if key not in best:
            if action is None or not isinstance(acting.check(reading.world, action), Hidden):
                best[key] = candidate
        elif action and action.approach and (kept := best[key]).action and not kept.action.approach:
            best[key] = replace(kept, action=replace(kept.action, approach=action.approach))
    return list(best.values()), read


def _sameness(candidate: Candidate) -> object:
    """The same act by another approach, or in other words, is no other reading."""
    action = candidate.action
    if action is None:
        return candidate.reply
    if action.verb in TARGETS:
        return action.verb, action.actor, action.target
    verb = "ask" if action.verb in ("tell", "accuse") and action.key else action.verb
    return verb, action.actor, action.target, action.key, action.item


def _candidates(reading: Reading, read: intents.Reading) -> Iterator[Candidate]:
    yield from _acts(reading, read)
    yield from spoken(reading)
    yield from queries(reading)
    clause = reading.clause
    ordered = clause.mood == "request" and clause.body and clause.manner != "persuade"
    if ordered and moves.is_ally(reading.world, reading.listener):
        task = Reading(reading.nouns, reading.text, clause.body, command(clause.body))
        yield from moves.orders(reading, list(_acts(task, moves.classify(task))))


def _acts(reading: Reading, read: intents.Reading) -> Iterator[Candidate]:
    yield from written_actions(reading)
    yield from commands(reading)
    yield from places(reading)
    yield from moves.moves(reading, read)


def _corrected(
    reading: Reading, read: intents.Reading, corrections: Sequence[intents.Correction]
) -> Iterator[Candidate]:
    """What the player has picked before for words like these."""
    if not corrections:
        return
    sentence = parse_sentence(spelt(reading.text, reading.words), intents.Scene(), load().vocabulary)
    for claim, made in corrections_like(sentence, corrections):
        if made.move:
            actions = [action] if (action := parse_id(made.move)) else []
        else:
            found = moves.any_move(reading.world, None, read.targets, read.matter, read.approach, read.item)
            actions = [action for action in found if action.verb == made.intent]
        if actions or (made.intent == "none" and not made.move):
            yield Candidate(claim + 0.03, "your correction", next(iter(actions), None))


def _unknown(reading: Reading) -> Candidate | None:
    """Says which word wasn't understood, where the line hangs on it."""
    words, vocabulary = telling(reading.clause.body), load().vocabulary
    strange = [
        word
        for word in words
        if word.text not in vocabulary
        and word.stem not in reading.nouns.authors_stems
        and not word.text.isdigit()
    ]
    if strange and (
        len(strange) == len(words)
        or (strange[0] is reading.clause.body[0] and reading.clause.mood == "command")
    ):
        return reading.reply(0.46, "unknown-word", reading.spelt(tuple(strange[:1])))
    return None


def _cuts(reading: Reading, whole: Candidate) -> Iterator[tuple[Reading, str]]:
    """Each way to read the line as one act and the words of the next."""
    words, clause = reading.words, reading.clause
    if whole.worded and whole.score > 0.84:
        return  # it was written as two acts: "take the oath and kneel"
    begins = clause.body[0].start if clause.mood == "command" else 0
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
        if not (closes and second.clause.manner in ("ask", "tell")) and _are_two(first, second, firm):
            yield first, reading.text[words[start].start :]


def _are_two(one: Reading, other: Reading, firm: bool) -> bool:
    """Whether two stretches of a line are two acts. A full stop or a "then" between them is `firm`."""
    first, second = one.clause, other.clause
    afresh = other.words[0].text in ("i", "let", "lets") and bool(second.body or second.listener)
    if first.listener and not first.manner and not afresh:
        return False  # it is all one speech
    if first.mood == "command" and (second.listener or other.words[0].text == '"'):
        return True
    if second.mood == "command" and not firm:
        if second.body[0].text.endswith("ing"):
            return False  # "I creep along, keeping low"
        same = one.openings and one.openings[0].verb is other.openings[0].verb
        if len(unmarked(second.body)) == 1 and (same or other.nouns.find(second.body)):
            return False  # "I put my ear to it and listen"; "take the rope and pick"
    if second.mood != "command" and not second.manner:
        return firm and first.mood == "command"
    tells = first.manner == "tell" and first.mood == "statement" and first.body
    if first.mood == "request":
        return False
    return first.mood == "command" or firm or afresh or bool(first.manner and not tells)


def _joint(first: Reading, rest: str) -> str:
    """What stands between two acts."""
    return first.text[first.words[-1].end : len(first.text) - len(rest)]


def _is_plain_act(reading: Reading, rest: str) -> bool:
    """Whether these words are a plain act on something else, such as "take the ladle"."""
    second = Reading(reading.nouns, rest, written(rest))
    acts = [one.action for one in (*commands(second), *places(second)) if one.score > WORTH_DOING]
    return any(action and action.verb in ("take", "go", "travel", "look") for action in acts)


def _is_flourish(world: World, first: Candidate, whole: Candidate, more: bool) -> bool:
    """A leap that ends in a blow is one attack, and "grab the rope and climb" is one climb."""
    if whole.action is None or whole.action.verb not in TARGETS or whole.score < 0.7:
        return False
    action = first.action
    if action is None or not acting.check(world, action).allowed:
        return True
    return (
        action.verb == "wield"
        or ((action.verb, action.target) == (whole.action.verb, whole.action.target) and not more)
        or (action.verb in ("danger", "close") and whole.action.verb in ("melee", "ranged"))
    )


def _decide(reading: Reading, ranked: list[Candidate]) -> Resolution:
    world, best = reading.world, ranked[0]
    action = best.action
    if action is None:
        return Decline(best.reply) if best.reply else Narration()
    open_ = [one for one in ranked if one.action and acting.check(world, one.action).allowed]
    verdict = acting.check(world, action)
    if isinstance(verdict, Refused):
        if ways := _ways_round(world, action):
            return Confirm(
                (*ways, action),
                then=spelt(reading.text, reading.words)
                if (ways[0].verb, action.verb) == ("close", "melee")
                else "",
            )
        if action.verb == "magic":
            # A spell that can't be cast is shown with its reason, beside the other moves.
            return Confirm((action,))
        return Decline(verdict.reason, action, verdict.unwritten)
    if best.doubt:
        weak = [one.action for one in open_ if one.action and one.score >= best.score - 0.15]
        distinct = {acting.label(world, one): one for one in reversed(weak)}
        return Which(tuple(one for one in weak if one in distinct.values())[:MOST_OFFERED], "Do you mean:")
    tied = [
        one.action
        for one in open_
        if one.action and one.score >= best.score - TORN and _differ(world, action, one.action)
    ]
    if tied:
        return Which((action, *tied[:7]), _which(reading, action, tied[0]))
    then = _and_request(reading, action)
    if action.verb == "persuade" and then:
        action, verdict = Action("meet", action.target), acting.check(world, Action("meet", action.target))
    if (isinstance(verdict, NeedsRoll) and verdict.roll.move) or acting.verb_of(action).stakes(
        world, action
    ) is not None:
        rivals = [
            one.action
            for one in open_[1:]
            if one.action and one.action != action and one.score >= max(0.55, best.score - RIVAL)
        ]
        return Confirm((action, *rivals[: MOST_OFFERED - 1]), then=then)
    return Do(action, then=then)


def _differ(world: World, one: Action, other: Action) -> bool:
    """Whether a tie is worth a question: one verb, on things that the player could tell apart."""
    if one == other or one.verb != other.verb or one.verb in ("ask", "tell", "accuse", "bond"):
        return False
    return acting.label(world, one) != acting.label(world, other)


def _which(reading: Reading, one: Action, other: Action) -> str:
    if one.verb in ("go", "travel"):
        return "Which way?"
    field = "target" if one.target != other.target else "item"
    names = [reading.nouns.stems_of(getattr(action, field)) for action in (one, other)]
    shared = [word for word in reading.clause.body if word.stem in names[0] & names[1]]
    return (
        f"Which {shared[-1].text}?"
        if shared and getattr(one, field) != getattr(other, field)
        else "Which do you mean?"
    )


def _and_request(reading: Reading, action: Action) -> str:
    """One line can meet someone's terms and make the request. If it does, the words of the request."""
    world = reading.world
    meet, ask = Action("meet", action.target), Action("persuade", action.target)
    if (
        action.verb not in ("meet", "persuade")
        or action.actor != HERO
        or not acting.check(world, meet).allowed
    ):
        return ""
    entity = world.state.entities[action.target]
    said = {
        one: says_one_of(reading, texts, action.target)
        for one, texts in phrased(world, [entity])
        if one in (meet, ask)
    }
    return acting.label(world, ask) if len(said) == 2 and all(said.values()) else ""


def _ways_round(world: World, action: Action) -> list[Action]:
    """What can be done instead of a move or an exit that is refused."""
    name = action.target
    if action.verb == "go":
        way = world.scene.exits[action.key]
        roots = dict.fromkeys(root for root, _ in way.needs.names()) if way.needs else {}
        ways = [
            Action("danger", root) for root in roots if (one := world.find(root)) and one.kind == "obstacle"
        ]
    else:
        others = {
            "melee": [Action("close", name)],
            "ranged": [Action("back")]
            if world.read("gear", "ranged")
            else [Action("melee", name), Action("close", name)],
            "persuade": [Action("remedy", name)],
        }
        ways = [*others.get(action.verb, []), Action(action.verb, name, key=action.key, priced=True)]
        if action.actor != HERO:
            ways = [
                replace(action, verb=verb)
                for verb in ("melee", "ranged")
                if action.verb in ("melee", "ranged")
            ]
    return [way for way in ways if acting.check(world, way).allowed][:1]


def _leads_in(first: Reading, best: Candidate) -> bool:
    """ "I smile and hand him the jug" is the handing, and "I call out and ask his name" is the asking."""
    action = best.action
    if best.doubt:
        return True
    if action is None or action.verb == "do":
        return best.score < 0.47
    return (
        action.verb in ("tell", "talk")
        and not action.key
        and not (first.clause.manner == "talk" and not first.clause.body)
    )


def _only_gets_ready(first: Reading, best: Candidate, rest: str) -> bool:
    """ "I kneel and brush off the ash" is the brushing, whether or not there is anything to kneel on."""
    if best.action is None or best.action.verb not in _POSTURES or _joint(first, rest).strip(" ,") != "and":
        return False
    verdict = acting.check(first.world, best.action)
    return isinstance(verdict, Refused) or (best.action.verb, best.action.target) == (
        "sit",
        first.world.state.scene,
    )
