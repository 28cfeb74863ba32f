"""Signalled dangers: each is dealt with by the next rolled move, or lands."""

from solo.rules import second_acts
from solo.rules.registry import EFFECTS
from solo.story.scripts import Effect
from solo.story.text import capital
from solo.world.state import HERO, Entity, Running, Turn
from solo.world.world import World


def settle(world: World, turn: Turn, danger: Entity) -> None:
    # Shielding someone doesn't stop the blow: it lands, and the ruleset says on whom.
    shielded = turn.intent == "defend" and danger.aim
    averted = turn.outcome in ("full", "partial") and _addressed(turn, danger) and not shielded
    if averted or spent(world, danger):
        world.remove(danger)
        world.tell("danger", f"{capital(danger.name)} comes to nothing.", danger=danger.id, averted=True)
    else:
        land(world, danger)


def spent(world: World, danger: Entity) -> bool:
    """Whether it is a blow that can no longer reach anyone, as when its foe has been driven off."""
    lands = world.story.scripts.get(danger.scripts.get("lands", ""))
    effects = [op for op in lands.ops if isinstance(op, Effect) and op.name != "say"] if lands else []
    return bool(effects) and not world.about(
        danger.source or danger.aim, lambda: any(_fits(world, effect) for effect in effects)
    )


def _fits(world: World, effect: Effect) -> bool:
    fits = EFFECTS[effect.name].fits
    return fits is None or fits(world, effect.value)


def _addressed(turn: Turn, danger: Entity) -> bool:
    if turn.exit or turn.target == danger.id:
        return True
    if turn.intent not in danger.countered_by:
        return False
    return turn.intent == "defend" or turn.target in ("", HERO, danger.source, danger.aim)


def land(world: World, danger: Entity) -> None:
    world.remove(danger)
    second_acts.overtake(world)
    world.tell("gm", f"Hard move, as signalled: {danger.name}", move="hard", source=danger.name, row="")
    if key := danger.scripts.get("lands"):
        world.push(Running(key, gm=True, target=danger.source or danger.aim))
