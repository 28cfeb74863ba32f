"""From what the player tries to the move that it triggers, or the reason why it can't be tried."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solo.story.definitions import Obstacle, OwnAction
from solo.story.model import APPROACHES
from solo.story.ruleset import Move, Need, Shortcut, titled
from solo.world import tracks
from solo.world.entities import allies
from solo.world.knowledge import unheard
from solo.world.state import HERO, Entity, Roll
from solo.world.world import World

HIDDEN = ""  # as a reason: it makes no sense now, and isn't worth showing
TRIED = "Nothing has changed since you tried."

# The move that it triggers, or why it can't be done, or None if it just happens.
Verdict = Roll | str | None

_ANYTHING = (
    "foe",
    "person",
    "follower",
    "thing",
    "obstacle",
    "item",
    "scene",
    "threat",
    "scheme",
    "thread",
    "",
)
# What each intent can be aimed at; "" is nothing in particular.
TARGETS = {
    "melee": ("foe", "person"),
    "ranged": ("foe", "person"),
    "magic": ("foe", "obstacle", "danger", "person", "thing", ""),
    "heal": ("hero", "follower", "person", "thing", "obstacle", "item"),
    "persuade": ("person", "foe", "follower", "scheme"),
    "defend": ("", "follower", "person", "danger"),
    "danger": ("obstacle", "danger", "foe", "thing", "person", ""),
    "know": _ANYTHING,
    "insight": _ANYTHING,
    "bond": ("follower",),
}


@contextmanager
def considering(world: World, roll: Roll) -> Iterator[None]:
    """Conditions and text read this roll as if it were being made."""
    held = world.focus, world.trial
    world.focus = world.trial = roll
    try:
        yield
    finally:
        world.focus, world.trial = held


def in_scope(world: World, name: str) -> Entity | None:
    entity = world.state.entities.get(name)
    if entity is None or name in (HERO, world.state.scene) or name in world.state.hero.pack:
        return entity
    return entity if world.present(entity) else None


def attempt(world: World, action: str, actor: str = HERO, matter: str = "") -> Roll | str:
    """For `INTENT:TARGET`, with `:APPROACH` if the player has said how, or `act:OWNER/ID`."""
    intent, _, rest = action.partition(":")
    if intent == "act":
        return _own(world, rest, actor)
    name, _, approach = rest.partition(":")
    target = in_scope(world, name) if name else None
    if (name and target is None) or (target.kind if target else "") not in TARGETS.get(intent, ()):
        return HIDDEN
    if name == actor != HERO or (approach and approach not in APPROACHES):
        return HIDDEN
    roll = Roll(world.rules.move_for(intent), intent=intent, declared=True, actor=actor, target=name)
    roll.matter = "" if target else matter
    roll.approach = approach
    reason = _stakes(world, roll, target)
    return permitted(world, roll) if reason is None else reason


def _stakes(world: World, roll: Roll, target: Entity | None) -> str | None:
    intent = roll.intent
    if intent == "defend" and not (world.fight or world.here("danger")):
        return "Nothing threatens anyone just now."
    if target is None:
        return None
    marks = target.marks
    if target.kind == "danger" and f"answers {intent}" not in marks:
        return HIDDEN
    if intent in ("danger", "magic") and marks.get("overcome"):
        return HIDDEN
    if intent == "danger" and target.kind == "foe" and marks.get("exposed") and not world.here("danger"):
        return "You already have the edge."
    if intent == "insight" and marks.get("studied") and target.kind != "foe":
        return (
            None
            if unheard(world, target, world.definition(target).reveals)
            else "You have found all there is to find."
        )
    if intent == "persuade" and marks.get("pressed"):
        return "You have done what you can for it here."
    return None


def owner_of(world: World, action: str) -> tuple[str, OwnAction | None]:
    """For `OWNER/ID`, or a bare id among the adventure's `moves`."""
    name, _, key = action.rpartition("/")
    if not name:
        return "", world.story.adventure.moves.get(key)
    owner = world.state.entities.get(name)
    return name, world.definition(owner).actions.get(key) if owner else None


def _own(world: World, key: str, actor: str) -> Roll | str:
    owner, action = owner_of(world, key)
    entity = in_scope(world, owner) if owner else world.hero
    if action is None or entity is None or (f"did {action.id}" in entity.marks and not action.repeat):
        return HIDDEN
    move = "" if action.intent in ("none", "order", "bond") else world.rules.intents[action.intent]
    roll = Roll(move, intent=action.intent, declared=True, action=key, actor=actor)
    roll.target = "" if entity.kind in ("hero", "scene") else owner
    roll.approach = action.approach or ""
    with considering(world, roll):
        if not world.allows(action.when):
            return HIDDEN
    return permitted(world, roll) if move else roll


def retry_key(world: World, roll: Roll) -> str:
    """What must not be rolled twice until something has changed. Attacks, and all else in a fight, may be."""
    if roll.action:
        # An author who scripts the miss of a repeatable action means it to be tried again, as in a chase.
        own = owner_of(world, roll.action)[1]
        return "" if world.fight or (own and own.repeat and own.miss.ops) else f"act:{roll.action}"
    if roll.intent == "none":
        return "" if world.fight else f"move:{roll.move}:{roll.target}"
    target = world.state.entities.get(roll.target)
    manoeuvre = roll.vars.keys() & {"fleeing", "closing", "backing"}
    if manoeuvre or roll.intent in ("melee", "ranged", "defend", "order", "bond"):
        return ""
    if roll.intent in ("danger", "magic") and (world.fight or (target and target.kind in ("foe", "danger"))):
        return ""
    return f"{roll.intent}:{roll.target or roll.matter.lower()}"


def permitted(world: World, roll: Roll) -> Roll | str:
    move = world.rules.moves[roll.move]
    if move.needs:
        held = world.focus, world.trial
        world.focus = world.trial = roll
        reason = unmet(world, move.needs)
        world.focus, world.trial = held
        if reason is not None:
            return reason
    tried = world.state.tried
    if tried and retry_key(world, roll) in tried and not (roll.intent == "know" and shortcut(world, roll)):
        return TRIED
    return roll


def unmet(world: World, needs: Sequence[Need]) -> str | None:
    for need in needs:
        if not need.that.of(world):
            return world.text(need.reason)
    return None


def shortcut(world: World, roll: Roll) -> Shortcut | None:
    cases = world.rules.moves[roll.move].unrolled
    if not cases or roll.action:
        return None
    with considering(world, roll):
        return next((case for case in cases.values() if case.when.of(world)), None)


def order(world: World, rest: str, matter: str = "") -> Roll | str:
    """For `ALLY:ACTION`."""
    name, _, action = rest.partition(":")
    ally = world.state.entities.get(name)
    if ally is None or ally not in allies(world):
        return f"{ally.name} is down." if ally and ally.marks.get("down") and world.present(ally) else HIDDEN
    deed = attempt(world, action, name, matter)
    if isinstance(deed, str) or not deed.move or deed.intent == "bond":
        return deed if isinstance(deed, str) else HIDDEN
    definition = world.follower(ally)
    roll = Roll(
        world.rules.intents["order"], intent="order", declared=True, order=action, matter=matter, target=name
    )
    balks = {
        "afraid": definition.fears,
        "crossed": definition.resists,
        "unwilling": definition.dislikes,
        "refused": definition.refuses,
    }
    with considering(world, deed):
        roll.vars = {why: 1 for why, test in balks.items() if test and test.of(world)}
    return permitted(world, roll)


def weigh(world: World, roll: Roll) -> tuple[int, int, list[str]]:
    """The modifier, edge (1 for advantage, -1 for disadvantage) and reasons of the roll in focus."""
    rules, entities = world.rules, world.state.entities
    move = rules.moves[roll.move]
    actor, target = entities[roll.actor], entities.get(roll.target)
    ups = [edge.why for edge in move.advantage if edge.when.of(world)]
    downs = [edge.why for edge in move.disadvantage if edge.when.of(world)]
    if not move.reaction:
        if actor.marks.get("advantage"):
            ups.append("going forward")
        if target and world.marked(target, "exposed"):
            ups.append("an opening")
        if actor.marks.get("disadvantage"):
            downs.append("going forward")
    modifier, why = 0, []
    if roll.actor == HERO:
        sheet = world.state.hero
        ups += [
            titled(t)
            for name in sheet.traits
            if (t := rules.traits[name]).advantage and t.advantage.of(world)
        ]
        downs += [name for name in sheet.debilities if roll.intent in rules.debilities[name].hinders]
        if rules.dice.kind == "sum" and (added := _stat(world, move, roll, target)):
            modifier = added[0]
            why.append(f"{modifier:+} {added[1]}".strip())
    else:
        definition = world.follower(actor)
        ups += [tag for tag, intents in definition.helps.items() if roll.intent in intents]
        downs += [tag for tag, intents in definition.hinders.items() if roll.intent in intents]
    edge = bool(ups) - bool(downs)
    why += [
        f"{kind}: {', '.join(causes)}"
        for kind, causes in (("advantage", ups), ("disadvantage", downs))
        if causes
    ]
    return modifier + (edge * rules.dice.advantage if rules.dice.kind == "sum" else 0), edge, why


def _stat(world: World, move: Move, roll: Roll, target: Entity | None) -> tuple[int, str] | None:
    if move.stat:
        if world.quiet:
            return move.stat.number(world), ""
        named = [attribute for root, attribute in move.stat.names() if root == "hero"]
        stat = world.rules.stats.get(named[0]) if named else None
        return move.stat.number(world), titled(stat) if stat else "".join(named[:1]).title()
    if not move.approach:
        return None
    definition = world.definition(target) if target else None
    suited = definition.approach if isinstance(definition, Obstacle) and roll.intent == "danger" else ()
    ways = (roll.approach,) if roll.approach else suited or (move.approach,)
    stats = world.rules.stats.values()
    fitting = [(tracks.stat(world, s.id), titled(s)) for way in ways for s in stats if way in s.approach]
    return max(fitting, default=None)
