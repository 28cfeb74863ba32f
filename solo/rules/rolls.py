"""A move, stage by stage: start, throw, amend, band, picks, outcome."""

from fractions import Fraction

from solo.rules import modifiers, picks
from solo.rules.attempts import owner_of, retry_key, shortcut, weigh
from solo.rules.bands import drop, kept_by_push, push_chances, shown
from solo.rules.effects.cast import turn_hostile
from solo.story.ruleset import Band, Move, titled
from solo.story.scripts import NOTHING, Script
from solo.story.text import capital, counted
from solo.world.entities import group
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import HERO, Roll
from solo.world.world import World

STAND, PUSH = "stand", "push"


def step(world: World, roll: Roll) -> Prompt | None:
    stack = world.state.stack
    while stack[-1] is roll:
        if roll.stage == "done":
            stack.pop()
        elif prompt := _STAGES[roll.stage](world, roll):
            return prompt
    return None


def answer(world: World, roll: Roll, given: Answer) -> None:
    if roll.stage == "picks":
        picks.take(world, roll, given.chosen)
        roll.stage = "outcome"
    elif given.id == PUSH:
        roll.pushes += 1
        roll.stage = "throw"
    elif given.id in (STAND, modifiers.KEEP):
        if modifiers.band_of(world, roll).outcome == "partial" and modifiers.helpers(world, roll):
            world.hero.marks["unaided"] = 1
        roll.stage = "band"
    else:
        modifiers.apply(world, roll, given.id)


def _start(world: World, roll: Roll) -> None:
    if roll.declared:
        _declare(world, roll)
        if roll.intent in ("melee", "ranged") and _provoke(world, roll):
            return
    if not roll.move:
        roll.stage = "done"
        world.run(*own_outcome(world, roll, "full"))
        return
    move = world.rules.moves[roll.move]
    case = shortcut(world, roll)
    why: list[str] = []
    if move.rolled and not case:
        roll.modifier, roll.edge, why = weigh(world, roll)
    if roll.declared and roll.intent in ("melee", "ranged", "magic"):
        _alert(world, roll)
    if case or not move.rolled:
        text = f"{titled(move)}: no roll. {world.text(case.means)}" if case else titled(move)
        world.tell("move", text, move=move.id, actor=roll.actor, rolled=False)
        roll.stage = "done"
        result = own_outcome(world, roll, "full") if roll.action else [case.do if case else move.hit]
        world.run(move.before, *result, move.after)
        return
    if not move.reaction:
        entities = world.state.entities
        entities[roll.actor].marks.pop("advantage", None)
        entities[roll.actor].marks.pop("disadvantage", None)
        if (target := entities.get(roll.target)) and world.marked(target, "exposed"):
            target.marks["exposed"] = 0
            roll.vars["opening"] = 1
    world.tell(
        "move",
        "" if world.quiet else _heading(world, roll, move, why),
        move=move.id,
        actor=roll.actor,
        rolled=True,
    )
    roll.stage = "throw"
    world.run(move.before)


def _declare(world: World, roll: Roll) -> None:
    turn = world.turn
    turn.intent, turn.target, turn.actor = roll.intent, roll.target, roll.actor
    turn.matter = retry_key(world, roll) if roll.move else ""
    if roll.target and roll.target != HERO:
        world.state.last_target = roll.target
    if world.fight:
        roll.vars["fight"] = 1


def _provoke(world: World, roll: Roll) -> bool:
    """Striking at a person first makes them a foe, with whatever the author has them do about it."""
    target = world.state.entities.get(roll.target)
    if target is None or target.kind != "person" or roll.action or "provoked" in roll.vars:
        return False
    roll.vars["provoked"] = 1
    for entity in group(world, target):
        entity.marks["attacked"] = 1
        turn_hostile(world, entity)
    world.run(world.person(target).attacked)
    return True


def _alert(world: World, roll: Roll) -> None:
    """A blow alerts every foe, once its own odds are settled."""
    target = world.state.entities.get(roll.target)
    if target and target.kind == "foe":
        roll.vars.update(fight=1, surprise=int(world.marked(target, "unaware")))
        for foe in world.here("foe"):
            foe.marks.update(unaware=0, parted=0)


def _heading(world: World, roll: Roll, move: Move, why: list[str]) -> str:
    entities = world.state.entities
    text = titled(move) if roll.actor == HERO else f"{capital(entities[roll.actor].name)}: {titled(move)}"
    return text + (f" ({'; '.join(why)})" if why else "")


def _throw(world: World, roll: Roll) -> Prompt | None:
    world.enter("roll")
    dice, state = world.rules.dice, world.state
    move = world.rules.moves[roll.move]
    if forced := _forced(world, move):
        state.forced = ""
        roll.band, roll.stage = forced.id, "band"
        roll.faces = {"bust": [1], "six": [dice.sides]}.get(forced.id, [])
        return None
    kept = kept_by_push(dice, roll.faces)
    count = dice.count if dice.kind == "sum" else dice.count + roll.pushes - len(kept) + abs(roll.edge)
    faces = world.throw([dice.sides] * count, lambda: titled(move))
    if isinstance(faces, Prompt):
        return faces
    if dice.kind == "push":
        faces, roll.dropped = drop(faces, roll.edge)
    roll.faces, roll.raised, roll.stage = kept + faces, [], "amend"
    return None


def _forced(world: World, move: Move) -> Band | None:
    forced = world.state.forced
    if not forced:
        return None
    return move.bands.get(forced) or next(
        (b for _, b in world.story.bands[move.id] if b.outcome == forced), None
    )


def _amend(world: World, roll: Roll) -> Prompt | None:
    world.enter("roll")
    options = modifiers.offered(world, roll)
    band = modifiers.band_of(world, roll)
    if _may_push(world, roll):
        options = [Option(STAND, "Stand", _gives(world, roll, band)), _push_option(world, roll), *options]
        return Prompt("push", "" if world.quiet else _reading(world, roll, band), options)
    if options:
        keep = Option(modifiers.KEEP, "Take it as it fell", _gives(world, roll, band))
        return Prompt("amend", "" if world.quiet else _reading(world, roll, band), [keep, *options])
    roll.stage = "band"
    return None


def _may_push(world: World, roll: Roll) -> bool:
    dice = world.rules.dice
    if dice.kind != "push" or 1 in roll.faces or len(roll.faces) >= dice.most or roll.vars.get("saved"):
        return False
    # With a six showing and no picks to win, another throw could only lose.
    return dice.sides not in roll.faces or modifiers.sixes_count(world, roll)


def _gives(world: World, roll: Roll, band: Band) -> str:
    if world.quiet:
        return ""
    owed = band.picks.number(world) if band.picks and picks.offered(world, roll, band) else 0
    return (band.means or band.id) + (f", with {counted(owed, 'pick')}" if owed else "")


def _push_option(world: World, roll: Roll) -> Option:
    if world.quiet:
        return Option(PUSH, "Push")
    dice = world.rules.dice
    kept = len(kept_by_push(dice, roll.faces))
    count = len(roll.faces) + 1
    bust, same, more = push_chances(dice, count, kept, roll.edge)
    thrown = f"throw {count - kept} {'die' if count - kept == 1 else 'dice'}"
    six = f"another {dice.sides}" if kept else f"a {dice.sides}"
    odds = (
        f"{_exact(more)} {six}, {_exact(same)} {'no better' if kept else f'no {dice.sides}'}, "
        f"{_exact(bust)} bust"
    )
    return Option(PUSH, "Push", f"{thrown}: {odds}", chance=round(100 * (1 - bust)))


def _exact(chance: Fraction) -> str:
    return f"{float(chance):.0%} ({chance})"


def _reading(world: World, roll: Roll, band: Band) -> str:
    text = shown(roll.faces)
    if roll.dropped:
        text += f" (dropped {roll.dropped[0]})"
    if world.rules.dice.kind == "sum" and roll.faces:
        text += f" {roll.modifier:+} = {sum(roll.faces) + roll.modifier}"
    lifted = " (lifted)" if roll.lift else ""
    return f"{text or '(forced)'}   {band.id}{lifted}" + (f": {band.means}" if band.means else "")


def _band(world: World, roll: Roll) -> None:
    world.enter("band")
    move = world.rules.moves[roll.move]
    band = move.bands[roll.band] if roll.band else modifiers.band_of(world, roll)
    roll.band, roll.stage = band.id, "picks"
    world.tell(
        "roll",
        "" if world.quiet else _reading(world, roll, band),
        move=move.id,
        dice=list(roll.faces),
        band=band.id,
        outcome=band.outcome,
        modifier=roll.modifier,
        pushes=roll.pushes,
        actor=roll.actor,
        target=roll.target,
    )
    if roll.declared:
        world.turn.outcome = band.outcome
    world.run(world.rules.hooks.get("rolled", NOTHING), NOTHING if roll.action else band.first)


def _picks(world: World, roll: Roll) -> Prompt | None:
    prompt = picks.ask(world, roll)
    if prompt is None:
        roll.stage = "outcome"
    return prompt


def _outcome(world: World, roll: Roll) -> None:
    world.enter("outcome")
    move = world.rules.moves[roll.move]
    band = move.bands[roll.band]
    roll.stage = "done"
    if not roll.action:
        world.run(NOTHING if band.outcome == "miss" else move.hit, band.do, move.after)
        return
    _, action = owner_of(world, roll.action)
    scripted = action and {"partial": action.partial, "miss": action.miss}.get(band.outcome, action.do).ops
    plain = next((usual for usual in world.rules.bands.values() if usual.outcome == band.outcome), band)
    usual = plain.do if band.outcome != "full" and not scripted else NOTHING
    world.run(*own_outcome(world, roll, band.outcome), usual, move.after)


def own_outcome(world: World, roll: Roll, outcome: str) -> list[Script]:
    """What the author wrote for their own action. Without a `partial`, a partial success gets the `full`."""
    owner, action = owner_of(world, roll.action)
    if action is None or outcome == "miss":
        return [action.miss] if action else []
    marks = world.state.entities[owner or HERO].marks
    if f"did {action.id}" not in marks:
        marks[f"did {action.id}"] = 1
        world.changed()
    return [action.do, action.partial if outcome == "partial" and action.partial.ops else action.full]


_STAGES = {
    "start": _start,
    "throw": _throw,
    "amend": _amend,
    "band": _band,
    "picks": _picks,
    "outcome": _outcome,
}
