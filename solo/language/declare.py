"""From the player's own words to an action: what is plain is done at once, and a move is offered."""

import re
from collections.abc import Sequence

from solo.actions.verbs.travel import exit_label
from solo.language import spelt as actions
from solo.language.intents import Correction, Guess, Reading, read
from solo.language.meanings import BEST, helping, is_open, meant
from solo.language.nouns import EXIT, scene_of
from solo.language.offers import NONE, answer, no_move, step
from solo.language.plain_acts import MOVING, barring, glance, is_named, is_unseen, likely, plain_acts
from solo.language.tips import point_to_command
from solo.rules import turns
from solo.rules.attempts import own_action
from solo.story.scripts import Effect
from solo.world.entities import in_scope
from solo.world.prompts import WrongAnswer
from solo.world.state import Offer, Roll
from solo.world.world import World

__all__ = ["answer", "declare", "insist", "step"]

LIKELY = 0.04  # guesses below this aren't worth a line
RIVAL = 0.12  # words that are probably no move are queried only if some move scores this much
PLEA = 0.3  # speech that is this likely to be persuasion is offered as that
CERTAIN = 0.97  # an author's own act that fits this well, and costs nothing, needs no confirming
_SELDOM = ("bond", "magic", "order")  # these are seldom meant without being plainly said
_HARMLESS = frozenset(["say", "remember", "gain", "recover", "mark"])
_WHO = re.compile(r"(?i)who (?:is|was|are|were) (?!here|there|in |with )([^?.!]{1,40})[?.!]*")
_AGAIN = re.compile(r"(?i)(?:g|repeat|(?:(?:i )?(?:do (?:it|that) |try |same ))?again|once more)[.!]?")


def declare(world: World, words: str, corrections: Sequence[Correction], second: bool = False) -> None:
    """`second` is for the later act of a line, which the first may have overtaken."""
    if not second and point_to_command(world, words):
        return
    if _AGAIN.fullmatch(words):
        words = world.state.last_words or words
    world.state.last_words = words
    reading = _of_someone_absent(words, read(words, scene_of(world), corrections))
    world.trace(lambda: _why(reading))
    offer = _offer(words, reading)
    plain = plain_acts(world, reading)
    overtaken = second and bool(world.fight or world.here("danger"))
    if overtaken or not _at_once(world, reading, offer, plain):
        _put_to_player(world, reading, offer, plain, second)


def _of_someone_absent(words: str, reading: Reading) -> Reading:
    """Asking who someone is, when they aren't here, is trying to recall them."""
    asked = _WHO.fullmatch(words)
    if not asked or reading.ranked[0].move or any(not name.startswith(EXIT) for name in reading.targets):
        return reading
    return Reading((Guess("know", 1, ("who",)), Guess("none", 0)), sure=True, matter=asked[1])


def _put_to_player(world: World, reading: Reading, offer: Offer, plain: list[str], second: bool) -> None:
    """Offers the likeliest actions, unless the words are clearly no move."""
    top = reading.ranked[0]
    idle = top.intent == "none" and not top.move and not plain and not _is_kindness(world, reading)
    facing = in_scope(world, next(iter(reading.targets), ""))
    if idle and facing and facing.kind == "person" and top.score < 0.95:
        # What is done to a person's face is seldom nothing to them.
        idle, plain = False, [f"talk:{facing.id}"]
    if idle and second:
        return
    unrivalled = reading.sure or (top.score >= 0.5 and reading.ranked[1].score < RIVAL)
    offer.actions = [] if idle and unrivalled else _best(world, reading, offer, plain)
    if idle and top.score >= 0.5 and not offer.actions:
        no_move(world, offer)
        return
    if idle and top.score >= 0.5:
        offer.actions.insert(0, NONE)
    else:
        offer.cues = list(top.words)
    offer.phase = "declare" if offer.actions else "any_move"
    world.push(offer)


def insist(world: World, move: str, words: str) -> None:
    """Offers this move for these words, or for the ones just said."""
    state = world.state
    if words:
        world.tell("declare", words, replaces=bool(state.stack))
    elif state.stack:
        words = state.last_words
    reading = read(words, scene_of(world))
    offer = _offer(words, reading)
    offer.then = ""
    guesses = [Guess(intent, 1) for intent, name in world.rules.intents.items() if name == move]
    found = [
        a
        for guess in guesses or [Guess("none", 1, move=f"move:{move}")]
        for a in meant(world, guess, reading, offer)
    ]
    if not found:
        trigger = world.rules.moves[move].trigger
        raise WrongAnswer(f"Nothing here calls for that move. {trigger and f'When: {trigger}'}".strip())
    offer.actions, offer.guessed = found, reading.ranked[0].intent
    state.stack[:] = [offer]


def _offer(words: str, reading: Reading) -> Offer:
    return Offer(
        words,
        [],
        [],
        reading.matter,
        reading.approach,
        list(reading.targets),
        reading.then,
        item=reading.item,
    )


def _why(reading: Reading) -> str:
    guesses = ", ".join(
        f"{g.move or g.intent} {g.score:.2f}" + f" ({' '.join(g.words)})" * bool(g.words)
        for g in reading.ranked[:4]
    )
    return (
        f"Read as {guesses}. Targets: {', '.join(reading.targets) or 'none'}. Deed: {reading.deed or 'none'}."
    )


def _at_once(world: World, reading: Reading, offer: Offer, plain: list[str]) -> bool:
    """Does whatever needs no confirming, and says whether there was any such thing."""
    top = reading.ranked[0]
    if top.move:
        return top.score >= CERTAIN and _own_act(world, top.move, offer)
    if top.intent == "order":
        # Words to a follower that ask for no move are talk.
        talk = f"talk:{reading.ordered}"
        chat = not world.fight and is_open(world, talk) and not meant(world, top, reading, offer)
        return chat and _do(world, talk, "")
    if reading.deed == "look" and top.intent == "insight":
        # To examine something is first to see it. The search is then offered.
        entity = in_scope(world, next(iter(reading.targets), ""))
        return (
            entity is not None and is_unseen(world, entity) and _do(world, f"look:{entity.id}", offer.words)
        )
    if reading.deed == "look" and (seen := glance(world, reading, offer.words)):
        turns.begin(world, free=True).then = reading.then
        world.tell("say", seen)
        return True
    if reading.deed in MOVING:
        return _move_at_once(world, reading, plain)
    if reading.stranger and top.intent == "none":
        return reading.stranger[0].isupper() and _refuse(world, f"{reading.stranger} isn't here.")
    if top.intent != "none" or len(plain) != 1 or _may_be_a_plea(reading, offer):
        return False
    verdict = actions.check(world, plain[0])
    if isinstance(verdict, str):
        return _refuse(world, verdict)
    return verdict is None and _do(world, plain[0], reading.then)


def _move_at_once(world: World, reading: Reading, plain: list[str]) -> bool:
    risky = reading.ranked[0].intent != "none"
    if not plain and reading.way == "back" and not (risky or world.fight):
        ways = [exit_label(world, key) for key, way in world.scene.exits.items() if world.allows(way.when)]
        return _refuse(world, " ".join(["No way leads back from here.", *(f"{way}?" for way in ways)]))
    if len(plain) != 1 or (risky and (reading.deed == "approach" or likely(world, "obstacle"))):
        return False
    going = plain[0].startswith("go:")
    if going and not is_named(world, reading):
        return False
    verdict = actions.check(world, plain[0])
    if isinstance(verdict, str) and going:
        if not barring(world, plain[0]):
            return _refuse(world, verdict)
        world.tell("note", verdict)
    return verdict is None and _do(world, plain[0], reading.then)


def _own_act(world: World, action: str, offer: Offer) -> bool:
    verdict = actions.check(world, action)
    if not (isinstance(verdict, Roll) and verdict.own and not verdict.move):
        return False
    own = own_action(world, verdict.own)
    effects = {op.name for op in (*own.do.ops, *own.full.ops) if isinstance(op, Effect)} if own else {""}
    if not effects <= _HARMLESS:
        return False
    world.tell("action", actions.label(world, action), action=action, typed=True)
    actions.perform(world, action, verdict, offer.item)
    world.turn.then = offer.then
    return True


def _do(world: World, action: str, then: str) -> bool:
    actions.perform(world, action, None)
    world.turn.then = then
    return True


def _refuse(world: World, reason: str) -> bool:
    world.tell("note", reason)
    turns.begin(world, free=True)
    return True


def _may_be_a_plea(reading: Reading, offer: Offer) -> bool:
    rival = reading.ranked[1]
    spoken = reading.deed == "talk" and offer.words.startswith(('"', "“"))
    return spoken and rival.intent == "persuade" and rival.score >= PLEA


def _is_kindness(world: World, reading: Reading) -> bool:
    """Help, or a gift of something that isn't in the pack, such as water."""
    taker = in_scope(world, next(iter(reading.targets), ""))
    gift = reading.deed == "give" and not reading.item and reading.ranked[0].intent == "none"
    return reading.deed == "help" or (gift and taker is not None and taker.kind == "person")


def _best(world: World, reading: Reading, offer: Offer, plain: list[str]) -> list[str]:
    """The likeliest actions. One that can't be done is listed, with its reason, only if it is the first."""
    top = reading.ranked[0]
    if top.score <= 1 / len(reading.ranked) + 0.01:  # the words meant nothing to the reader
        return []
    guesses = [g for g in reading.ranked if g is top or g.score >= (RIVAL if g.intent in _SELDOM else LIKELY)]
    guessed = [meant(world, guess, reading, offer) for guess in guesses]
    if (
        _is_kindness(world, reading)
        and not top.move
        and (found := helping(world, offer, reading.deed == "give"))
    ):
        return found
    if len(plain) == 1 and plain[0].startswith("go:") and not is_open(world, plain[0]):
        plain = [*barring(world, plain[0]), *plain]
    # Running at a way out with something in between is first of all a risk.
    hindered = top.intent == "danger" and reading.deed == "go" and bool(likely(world, "obstacle"))
    leads = (top.intent == "none" or reading.deed in MOVING) and not (
        top.move or hindered or _may_be_a_plea(reading, offer)
    )
    ranked = [found for found in ([plain, *guessed] if leads else [*guessed, plain]) if found]
    if not ranked:
        return []
    sure = reading.sure and not hindered and any(is_open(world, action, offer.matter) for action in ranked[0])
    rest = [action for found in ranked[1:BEST] for action in found if is_open(world, action, offer.matter)]
    best: dict[tuple[str, ...], str] = {}
    for action in ranked[0] if sure else [*ranked[0], *rest]:
        # The same risk by another approach is under "Another move".
        best.setdefault(tuple(action.split(":")[: 2 if action.startswith("danger:") else None]), action)
    return list(best.values())
