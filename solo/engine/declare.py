"""From the player's own words to an action: read them, offer the move, and let the player choose another or
none.
"""

from collections.abc import Sequence

from solo.content.model import APPROACHES
from solo.engine import actions, amends, turns
from solo.engine.attempts import HIDDEN, TARGETS, at_hand
from solo.engine.deeds import remedy_for
from solo.engine.figures import allies
from solo.engine.nouns import EXIT, scene_of
from solo.engine.prompts import Answer, Option, Prompt, WrongAnswer
from solo.engine.state import HERO, Figure, Offer, Roll
from solo.engine.world import World
from solo.triggers import Correction, Guess, Reading, read

OTHER, NONE, HELPED = "other", "none", "helped:"
BEST = 3
LIKELY = 0.02  # guesses below this aren't worth a line


def declare(world: World, words: str, corrections: Sequence[Correction], second: bool = False) -> None:
    """Acts at once on words that trigger no move. Otherwise offers one."""
    world.enter("trigger")
    world.state.last_words = words
    reading = read(words, scene_of(world), corrections)
    world.trace(lambda: _why(reading))
    top = reading.ranked[0]
    offer = Offer(
        words, [], list(top.words), reading.matter, reading.approach, list(reading.targets), reading.then
    )
    offer.item = reading.item
    plain = _plain(world, reading, offer)
    if (
        plain
        and (top.intent == "none" or reading.deed in ("go", "flee", "look"))
        and not top.move
        and not second
    ):
        verdict = actions.check(world, plain[0])
        if verdict is None and len(plain) == 1:
            actions.perform(world, plain[0], None)
            world.turn.then = reading.then
            return
        if isinstance(verdict, str) and plain[0].startswith(("go:", "rest")):
            world.tell("note", verdict)
            turns.begin(world, free=True)
            return
    if top.intent == "none" and not top.move and not plain and (reading.sure or second):
        _no_move(world, offer, free=second)
        return
    guessed = [
        _meant(world, guess, reading, offer)
        for guess in reading.ranked
        if guess.score >= LIKELY or guess is top
    ]
    ranked = (
        [plain, *guessed]
        if not top.move and (top.intent == "none" or reading.deed in ("go", "flee", "approach"))
        else [*guessed, plain]
    )
    ranked = [found for found in ranked if found]
    sure = (
        reading.sure
        and ranked
        and any(not isinstance(actions.check(world, a, offer.matter), str) for a in ranked[0])
    )
    offer.actions = list(dict.fromkeys(action for found in ranked[: 1 if sure else BEST] for action in found))
    offer.stage = "best" if offer.actions else "all"
    world.push(offer)


def insist(world: World, move: str, words: str) -> None:
    """Offers this move for these words, or for the ones just said."""
    state = world.state
    if words:
        world.tell("declare", words, replaces=bool(state.stack))
    elif state.stack:
        words = state.last_words
    reading = read(words, scene_of(world))
    offer = Offer(words, [], [], reading.matter, reading.approach, list(reading.targets), item=reading.item)
    guesses = [Guess(intent, 1) for intent, name in world.rules.intents.items() if name == move]
    found = [
        a
        for guess in guesses or [Guess("none", 1, move=f"move:{move}")]
        for a in _meant(world, guess, reading, offer)
    ]
    if not found:
        trigger = world.rules.moves[move].trigger
        raise WrongAnswer(f"Nothing here calls for that move. {trigger and f'When: {trigger}'}".strip())
    offer.actions, offer.guessed = found, reading.ranked[0].intent
    world.enter("trigger")
    state.stack[:] = [offer]


def _why(reading: Reading) -> str:
    guesses = ", ".join(
        f"{g.move or g.intent} {g.score:.2f}" + f" ({' '.join(g.words)})" * bool(g.words)
        for g in reading.ranked[:4]
    )
    return (
        f"Read as {guesses}. Targets: {', '.join(reading.targets) or 'none'}. Deed: {reading.deed or 'none'}."
    )


def _no_move(world: World, offer: Offer, free: bool = False) -> None:
    turns.begin(world, free).then = offer.then
    if not free:
        world.tell("none", "No move. It goes in the journal.")


def _plain(world: World, reading: Reading, offer: Offer) -> list[str]:
    """The acts that need no move which these words could mean."""
    deed, item = reading.deed, reading.item
    exits = [f"go:{name.removeprefix(EXIT)}" for name in reading.targets if name.startswith(EXIT)]
    named = [name for name in reading.targets if not name.startswith(EXIT) and name != item]
    first = named[0] if named else ""
    if deed in ("go", "flee", "approach"):
        found = (
            exits[: None if reading.ambiguous else 1]
            or [f"close:{first}", f"danger:{first}"][: 2 * _in_the_way(world, first)]
        )
        if not found and deed != "approach" and not named:
            found = [f"go:{name}" for name in world.scene.exits] + ["back"] * (deed == "flee")
        found = found or [f"close:{first}", f"talk:{first}", f"look:{first}"]
        found = _possible(world, found)
        return found if found and found[0].startswith("go:") else found[:1]
    if deed in ("use", "give") and item:
        ons = named or [
            figure.id
            for kind in ("person", "obstacle", "thing", "foe", "follower")
            for figure in world.here(kind)
        ]
        found = [f"use:{item}:{on}" for on in ons] + [f"meet:{on}" for on in ons if _wants(world, on, item)]
        return _possible(world, [*found, f"use:{item}" if deed == "use" else f"give:{item}:{first}"])[:1]
    if deed == "talk":
        return _possible(world, [f"talk:{name}" for name in named or _likely(world, ("person", "follower"))])[
            :1
        ]
    if deed == "look" and not offer.matter:
        return _possible(world, [f"look:{first or item or world.state.scene}"])
    if deed in ("take", "drop", "wield"):
        return _possible(world, [f"{deed}:{name}" for name in (item, *named) if name])[:1]
    return ["rest"] if deed == "rest" else []


def _in_the_way(world: World, name: str) -> bool:
    figure = at_hand(world, name)
    return figure is not None and figure.kind == "obstacle"


def _wants(world: World, name: str, item: str) -> bool:
    """Whether someone's lever is this item. Offering it is as good as having asked."""
    figure = world.state.figures[name]
    remedy = remedy_for(world, figure, "lever")
    wanted = bool(remedy and remedy.when and any(root == item for root, _ in remedy.when.names()))
    if wanted:
        figure.marks["asked"] = 1
    return wanted


def _possible(world: World, found: list[str], matter: str = "") -> list[str]:
    return [action for action in found if actions.check(world, action, matter) != HIDDEN]


def _likely(world: World, kinds: Sequence[str]) -> list[str]:
    """Whom an act is aimed at when the words don't say: whoever it was last, or the first that fits."""
    for kind in kinds:
        if found := [figure.id for figure in world.here(kind) if not figure.marks.get("overcome")]:
            return sorted(found, key=lambda name: name != world.state.last_target)
    return []


def _meant(world: World, guess: Guess, reading: Reading, offer: Offer, actor: str = HERO) -> list[str]:
    verb, _, rest = guess.move.partition(":")
    if verb == "move":
        move = world.rules.moves[rest]
        aims = [*offer.targets, *_likely(world, [move.target])] if move.target else [""]
        return _possible(world, [f"{guess.move}:{aim}" for aim in aims])[:1]
    if verb in TARGETS:
        return _aim(world, verb, rest, offer.approach, offer)
    if verb:
        return _possible(world, [f"price:{guess.move}", guess.move])
    if guess.intent != "order":
        return aimed(world, guess.intent, offer, actor, reading.ambiguous)
    ally = reading.ordered or next((figure.id for figure in allies(world)), "")
    for deed in reading.order if ally and actor == HERO else ():
        if deed.intent == "none" and not deed.move:
            if not any(_in_the_way(world, name) for name in offer.targets):
                break
            deed = Guess("danger", deed.score)
        orders = [f"order:{ally}:{action}" for action in _meant(world, deed, reading, offer, ally)]
        if found := _possible(world, orders, offer.matter):
            return found
    return []


def aimed(world: World, intent: str, offer: Offer, actor: str = HERO, ambiguous: bool = False) -> list[str]:
    """The actions that an intent comes to here, given what the words named."""
    if intent not in TARGETS:
        return []
    named = [figure for name in offer.targets if name != actor and (figure := at_hand(world, name))]
    fitting = [figure for figure in named if figure.kind in TARGETS[intent]]
    if intent in ("melee", "ranged") and not fitting and (named or not world.here("foe")):
        # Force against a thing is a risk like any other.
        return _aim(
            world,
            "danger",
            named[0].id if named and named[0].kind in TARGETS["danger"] else "",
            "force",
            offer,
        )
    if (
        intent == "danger"
        and (exits := [name for name in offer.targets[:1] if name.startswith(EXIT)])
        and not fitting
    ):
        return (
            _possible(world, [f"go:{exits[0].removeprefix(EXIT)}"])
            if not world.here("obstacle")
            else _assumed(world, intent, offer)
        )
    if not fitting:
        return _assumed(world, intent, offer)
    return [
        a
        for figure in fitting[: BEST if ambiguous else 1]
        for a in _aim(world, intent, figure.id, offer.approach, offer)
    ]


def _assumed(world: World, intent: str, offer: Offer) -> list[str]:
    usual = {
        "melee": ("foe",),
        "ranged": ("foe",),
        "magic": ("foe",) if world.fight else () if offer.matter else ("obstacle", "danger"),
        "persuade": ("foe", "person", "follower") if world.fight else ("person", "foe", "follower"),
        "bond": ("follower",),
        "danger": ("danger",) if offer.matter and not world.fight else ("danger", "foe", "obstacle"),
    }
    names = _likely(world, usual.get(intent, ()))
    if intent in ("melee", "ranged"):
        names.sort(key=lambda name: bool(world.read(name, "far")) != (intent == "ranged"))
    last = {
        "heal": HERO,
        "insight": "" if offer.matter else world.state.scene,
        "know": "" if offer.matter else world.state.scene,
    }
    for name in [*names[:2], last.get(intent, "")]:
        if found := _aim(world, intent, name, offer.approach, offer):
            return found
    return []


def _aim(world: World, intent: str, name: str, approach: str, offer: Offer) -> list[str]:
    by_approach = world.rules.moves[world.rules.intents[intent]].approach  # type: ignore[index]
    assumed = approach == by_approach and not _in_the_way(world, name)
    action = f"{intent}:{name}" + (f":{approach}" if approach and by_approach and not assumed else "")
    verdict = actions.check(world, action, offer.matter)
    if not isinstance(verdict, str):
        return [action]
    ways_round = {"melee": [f"close:{name}"], "ranged": ["back"] * bool(world.read("gear", "ranged"))}
    ways = [*ways_round.get(intent, []), f"price:{intent}:{name}", f"meet:{name}", f"remedy:{name}"]
    return [*_possible(world, ways)[:1], action] if verdict else []


def _everything(world: World, offer: Offer) -> list[str]:
    """Each move that could be made of these words, then other ways of doing the first."""
    found = [action for intent in TARGETS for action in aimed(world, intent, offer)]
    found += [
        f"order:{ally.id}:{a}"
        for ally in allies(world)
        for a in offer.actions[:1]
        if not a.startswith("order")
    ]
    first = actions.check(world, offer.actions[0], offer.matter) if offer.actions else None
    if isinstance(first, Roll) and first.move and offer.actions[0].partition(":")[0] in TARGETS:
        if world.rules.moves[first.move].approach and world.rules.stats:
            found += [f"{first.intent}:{first.target}:{approach}" for approach in APPROACHES]
        others: list[Figure] = [figure for kind in TARGETS[first.intent] for figure in world.here(kind)]
        found += [f"{first.intent}:{figure.id}" for figure in others[:8]]
    return list(dict.fromkeys(found))


def step(world: World, offer: Offer) -> Prompt:
    listed = offer.actions if offer.stage == "best" else _everything(world, offer)
    options = [
        option for action in listed if (option := actions.describe(world, action, offer.matter, offer.item))
    ]
    options.sort(key=lambda option: bool(option.reason))
    if offer.stage == "best":
        options.append(Option(OTHER, "Another move"))
    else:
        first = actions.check(world, offer.actions[0], offer.matter) if offer.actions else None
        if isinstance(first, Roll) and first.move and (ready := amends.helpers(world, first)):
            words = (
                f"{actions.label(world, offer.actions[0], offer.matter)}, with {ready[0].name} ready to help"
            )
            options.append(Option(HELPED + offer.actions[0], words))
    options.append(Option(NONE, "No move", "just write it in the journal"))
    cues = ", ".join(f'"{cue}"' for cue in offer.cues[:3])
    question = f"From {cues}:" if cues and offer.stage == "best" else "Which move is that?"
    return Prompt("trigger", question, options, free_text=True)


def answer(world: World, offer: Offer, given: Answer) -> None:
    if given.id == OTHER:
        offer.stage = "all"
        return
    action = given.id.removeprefix(HELPED)
    meant = action.partition(":")[0]
    guessed = offer.guessed or "".join(offer.actions[:1]).partition(":")[0]
    if offer.words and meant != guessed and meant in (*TARGETS, "order", NONE, "act", "move"):
        own = ":".join(action.split(":")[:2]) if meant in ("act", "move") else ""
        world.tell("correction", "", words=offer.words, intent="none" if own else meant, move=own)
    if action == NONE:
        _no_move(world, offer)
        return
    verdict = actions.check(world, action, offer.matter)
    if isinstance(verdict, Roll) and given.id.startswith(HELPED):
        verdict.vars["asked"] = 1
    world.tell("action", actions.label(world, action, offer.matter), action=action, typed=bool(offer.words))
    actions.perform(world, action, verdict, offer.item)
    world.turn.then = offer.words if meant == "close" and verdict is None else offer.then
