"""Changing a roll after the dice have fallen: adding to it, raising a die, or an ally's help."""

from solo.content.ruleset import Amend, Band, titled
from solo.engine import tracks
from solo.engine.dice import band_at
from solo.engine.figures import allies
from solo.engine.prompts import Option
from solo.engine.state import HERO, Figure, Roll
from solo.engine.world import World

KEEP = "keep"


def band_of(world: World, roll: Roll, faces: list[int] | None = None, plus: int = 0, lift: int = 0) -> Band:
    bands = world.story.bands[roll.move]
    return band_at(world.rules.dice, bands, faces or roll.faces, roll.modifier + plus, roll.lift + lift)


def offered(world: World, roll: Roll) -> list[Option]:
    """The amends that could change this roll."""
    if roll.actor != HERO or not world.rules.amends:
        return []
    options = []
    band = band_of(world, roll)
    for amend in world.rules.amends.values():
        if amend.id in roll.amends or not _affordable(world, amend):
            continue
        if amend.kind == "add" and (better := band_of(world, roll, plus=1)) is not band:
            options.append(Option(amend.id, amend.label, f"{_price(world, amend)}: +1 makes it {better.id}"))
        elif amend.kind == "help" and _help_wanted(world, roll, band):
            better = band_of(world, roll, lift=1)
            options += [
                Option(
                    f"{amend.id}:{ally.id}",
                    f"{amend.label}: {ally.name}",
                    f"a hit makes it {better.id}, at their risk",
                )
                for ally in helpers(world, roll)
            ]
    return options + raises(world, _worth_raising(world, roll, band))


def helpers(world: World, roll: Roll) -> list[Figure]:
    if world.hero.marks.get("helped") or world.rules.moves[roll.move].reaction or roll.actor != HERO:
        return []
    if not any(amend.kind == "help" for amend in world.rules.amends.values()):
        return []
    return [ally for ally in allies(world) if ally.id != roll.target]


def _help_wanted(world: World, roll: Roll, band: Band) -> bool:
    """After a miss, or when asked for; and after a success that costs, until it is turned down in a scene."""
    if band_of(world, roll, lift=1) is band:
        return False
    costly = band.outcome == "partial" and bool(band.do.ops or roll.action)
    unasked = band.outcome == "miss" or (costly and not world.hero.marks.get("unaided"))
    return unasked or bool(roll.vars.get("asked"))


def _worth_raising(world: World, roll: Roll, band: Band) -> list[tuple[int, int]]:
    raising = next((amend for amend in world.rules.amends.values() if amend.kind == "raise"), None)
    if raising is None or not _affordable(world, raising):
        return []
    top = world.rules.dice.sides
    free = [(at, face) for at, face in enumerate(roll.faces) if face < top and at not in roll.raised]
    uses = _uses_left(world, raising, len(free))
    if world.rules.dice.kind == "sum":
        return free[:1] if band_of(world, roll, plus=uses) is not band else []
    ones = [(at, face) for at, face in free if face == 1]
    if 1 in roll.faces:
        return ones[:1] if len(ones) <= uses else []
    more_picks = sixes_count(world, roll)
    return (
        [(at, face) for at, face in free if face == top - 1][:1]
        if more_picks or top not in roll.faces
        else []
    )


def sixes_count(world: World, roll: Roll) -> bool:
    """Whether a second six is worth more than one."""
    wins_picks = world.story.bands[roll.move][-1][1].picks is not None
    return wins_picks and (world.rules.moves[roll.move].keeps_picks or not roll.action)


def _uses_left(world: World, amend: Amend, most: int) -> int:
    """How many times in a row it could be used, as its test is made again before each."""
    pools = world.state.hero.tracks
    held = dict(pools)
    uses = 0
    while uses < most and _affordable(world, amend):
        uses += 1
        for name, amount in amend.cost.items():
            pools[name] = pools.get(name, 0) - amount
    world.state.hero.tracks = held
    return uses


def raises(world: World, dice: list[tuple[int, int]]) -> list[Option]:
    """An option for each of these dice, given as position and face."""
    return [
        Option(f"{amend.id}:{at}", amend.label, f"{_price(world, amend)}: raise the {face} to a {face + 1}")
        for amend in world.rules.amends.values()
        if amend.kind == "raise" and dice and _affordable(world, amend)
        for at, face in dice
    ]


def raise_die(world: World, option: str, faces: list[int], raised: list[int]) -> None:
    name, _, at = option.partition(":")
    faces[int(at)] += 1
    raised.append(int(at))
    _pay(world, world.rules.amends[name], f"the {faces[int(at)] - 1} becomes a {faces[int(at)]}")


def apply(world: World, roll: Roll, option: str) -> None:
    name, _, detail = option.partition(":")
    amend = world.rules.amends[name]
    if amend.kind == "raise":
        if roll.faces[int(detail)] == 1:
            roll.vars["saved"] = 1
        raise_die(world, option, roll.faces, roll.raised)
        return
    roll.amends.append(name)
    if amend.kind == "add":
        roll.modifier += 1
        _pay(world, amend, "+1")
    else:
        world.hero.marks["helped"] = 1
        _pay(world, amend, "")
        world.push(Roll(amend.move, intent=roll.intent, actor=detail, target=roll.target))


def _affordable(world: World, amend: Amend) -> bool:
    pools = world.state.hero.tracks
    return all(pools.get(name, 0) >= amount for name, amount in amend.cost.items()) and world.allows(
        amend.when
    )


def _price(world: World, amend: Amend) -> str:
    return (
        ", ".join(f"{amount} {titled(world.rules.tracks[name])}" for name, amount in amend.cost.items())
        or "free"
    )


def _pay(world: World, amend: Amend, result: str) -> None:
    world.tell("amend", f"{amend.label}: {result}." if result else "", amend=amend.id)
    for name, amount in amend.cost.items():
        tracks.lose(world, world.rules.tracks[name], amount)
