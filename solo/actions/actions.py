"""What the player can do at the declare prompt: checking, wording and doing an action, by its id.

An id is `VERB`, `VERB:TARGET`, `order:ALLY:ID`, `price:ID`, `act:OWNER/KEY` or `move:MOVE:TARGET`.
"""

from solo.actions.deeds import DEEDS
from solo.rules import attempts, turns
from solo.rules.attempts import HIDDEN, TARGETS, Verdict, considering, owner_of
from solo.rules.bands import hit_percent
from solo.rules.rolls import own_outcome
from solo.story.definitions import Obstacle, Scheme
from solo.story.ruleset import titled
from solo.story.text import capital
from solo.world.entities import peek
from solo.world.knowledge import unheard
from solo.world.prompts import Option
from solo.world.state import HERO, Roll
from solo.world.world import World

_WORDS = {
    "melee": ("Attack {}", ""),
    "ranged": ("Shoot at {}", ""),
    "magic": ("Work magic on {}", "Work magic"),
    "heal": ("Tend {}", ""),
    "persuade": ("Persuade {}", ""),
    "defend": ("Shield {}", "Stand on guard"),
    "danger": ("Risk something with {}", "Take the risk"),
    "know": ("Recall what you know of {}", "Recall what you know"),
    "insight": ("Study {}", "Look into it"),
    "bond": ("Pay the cost of {}", ""),
}
_BY_KIND = {
    ("danger", "obstacle"): "Get past {}",
    ("danger", "foe"): "Gain an edge on {}",
    ("danger", "danger"): "Deal with {}",
    ("defend", "danger"): "Stand against {}",
    ("magic", "foe"): "Strike {} with magic",
    ("magic", "danger"): "Work magic against {}",
    ("heal", "hero"): "Tend your own hurts",
    ("heal", "thing"): "Mend {}",
    ("heal", "obstacle"): "Mend {}",
    ("insight", "thing"): "Search {}",
    ("insight", "scene"): "Search this place",
    ("know", "scene"): "Recall what you know of this place",
    ("persuade", "scheme"): "Win hands for {}",
}


def check(world: World, action: str, matter: str = "") -> Verdict:
    verb, _, rest = action.partition(":")
    if verb in TARGETS or verb == "act":
        return attempts.attempt(world, action, HERO, matter)
    if deed := DEEDS.get(verb):
        return deed.check(world, rest)
    if verb == "order":
        return attempts.order(world, rest, matter)
    if verb == "price":
        return None if _priced(world, rest) else HIDDEN
    return _own_move(world, rest) if verb == "move" else HIDDEN


def _own_move(world: World, rest: str) -> Roll | str:
    name, _, aim = rest.partition(":")
    move = world.rules.moves.get(name)
    target = attempts.in_scope(world, aim)
    if (
        move is None
        or not (move.offer or move.examples)
        or (target.kind if target else aim or None) != move.target
    ):
        return HIDDEN
    roll = Roll(name, intent=move.intent, declared=True, target=aim)
    with considering(world, roll):
        return attempts.permitted(world, roll) if world.allows(move.offer) else HIDDEN


def _priced(world: World, action: str) -> bool:
    """After a miss, whatever the author wrote can still be had, at a price."""
    intent, _, name = action.partition(":")
    outcome = world.state.tried.get(action)
    # A hero who withdrew from an obstacle is no further on than one who missed.
    if outcome != "miss" and not (outcome and intent == "danger"):
        return False
    if intent == "act":
        return attempts.attempt(world, action) == attempts.TRIED
    target = attempts.in_scope(world, name)
    if target is None:
        return False
    definition = world.definition(target)
    if intent in ("insight", "know"):
        return unheard(world, target, definition.reveals if intent == "insight" else definition.lore) > 0
    if intent == "persuade":
        return target.kind in ("person", "foe") and not target.marks.get("convinced")
    if intent == "heal":
        return bool(world.read(name, "patient"))
    return intent == "danger" and target.kind == "obstacle" and not target.marks.get("overcome")


def label(world: World, action: str, matter: str = "") -> str:
    verb, _, rest = action.partition(":")
    entities = world.state.entities
    if verb in DEEDS:
        return DEEDS[verb].label(world, rest)
    if verb == "price":
        return f"{label(world, rest)}, whatever it costs"
    if verb == "order":
        ally, _, deed = rest.partition(":")
        words = (
            label(world, deed, matter)
            .replace("your own hurts", "your hurts")
            .replace("what you know", "what they know")
        )
        return f"{capital(entities[ally].name)}: {words[:1].lower()}{words[1:]}"
    if verb == "act":
        owner, own = owner_of(world, rest)
        with considering(world, Roll(target=owner)):
            return world.text(own.label) if own else rest
    name, _, aim = rest.partition(":")
    if verb != "move" and aim:
        return f"{label(world, f'{verb}:{name}', matter)}, by {aim}"
    if verb == "move":
        return titled(world.rules.moves[name]) + (f": {entities[aim].name}" if aim else "")
    if not name:
        aimed, unaimed = _WORDS[verb]
        return aimed.format(matter) if matter and verb in ("know", "insight", "magic") else unaimed
    target = entities[name]
    definition = world.definition(target)
    own_words = (
        world.person(target).request if verb == "persuade" and not target.marks.get("convinced") else None
    )
    if (verb == "danger" and isinstance(definition, Obstacle)) or (
        verb == "persuade" and isinstance(definition, Scheme)
    ):
        own_words = definition.label
    if verb == "bond":
        return f"Pay {target.name}'s cost: {world.follower(target).cost}"
    return world.text(own_words) or _BY_KIND.get((verb, target.kind), _WORDS[verb][0]).format(target.name)


def describe(world: World, action: str, matter: str = "", item: str = "") -> Option | None:
    """The action as a menu entry, with its move and its odds; or None if it makes no sense now."""
    verdict = check(world, action, matter)
    if verdict == HIDDEN:
        return None
    words = label(world, action, matter)
    if isinstance(verdict, str):
        return Option(action, words, reason=verdict)
    if verdict is None or not verdict.move:
        return Option(action, words, "the GM makes a hard move" if action.startswith("price:") else "")
    roll = verdict
    roll.item = item
    if roll.intent == "order" and isinstance(
        deed := attempts.attempt(world, roll.order, roll.target, matter), Roll
    ):
        balks = "; they will balk" if roll.vars else ""
        detail, chance = _odds(world, deed)
        return Option(action, words, detail + balks, chance=chance)
    detail, chance = _odds(world, roll)
    return Option(action, words, detail, chance=chance)


def _odds(world: World, roll: Roll) -> tuple[str, int | None]:
    move = world.rules.moves[roll.move]
    case = attempts.shortcut(world, roll)
    if case or not move.rolled:
        return "no roll" if move.offer else f"{titled(move)}, no roll", None
    with considering(world, roll):
        modifier, edge, why = attempts.weigh(world, roll)
    chance = hit_percent(world.rules.dice, world.story.bands[move.id], modifier, edge)
    reasons = f" ({'; '.join(why)})" if why else ""
    return f"{titled(move)}{reasons}, {chance}% to hit", chance


def perform(world: World, action: str, verdict: Verdict, item: str = "") -> None:
    """Begins a turn with an action that `check` has allowed."""
    turn = turns.begin(world)
    verb, _, rest = action.partition(":")
    if isinstance(verdict, Roll):
        verdict.item = item
        world.push(verdict)
    elif verb == "price":
        _pay_price(world, rest)
    else:
        turn.target = rest.rpartition(":")[2] if verb != "go" else ""
        DEEDS[verb].do(world, rest)


def _pay_price(world: World, action: str) -> None:
    intent, _, name = action.partition(":")
    del world.state.tried[action]
    if intent == "act":
        owner = peek(world, name.rpartition("/")[0])
        world.run(*own_outcome(world, Roll(action=name), "full"), target=owner.id if owner else "")
        world.hook("price", owner.id if owner else "")
    else:
        world.hook("price", name, intent)
