"""Changing a roll after the dice have fallen: adding to it, raising a die, or an ally's help."""

from solo.rules.bands import band_at
from solo.story.ruleset import Amend, Band, titled
from solo.world import tracks
from solo.world.entities import allies
from solo.world.prompts import SPENDS, Option
from solo.world.state import HERO, Entity, Roll
from solo.world.world import World

KEEP = "keep"


def band_of(world: World, roll: Roll, faces: list[int] | None = None, plus: int = 0, lift: int = 0) -> Band:
    bands = world.story.bands[roll.move]
    return band_at(world.story.dice, bands, faces or roll.faces, roll.modifier + plus, roll.lift + lift)


def offered(world: World, roll: Roll) -> list[Option]:
    """The modifiers that could change this roll."""
    if roll.actor != HERO or not world.rules.amends:
        return []
    options = []
    band = band_of(world, roll)
    for modifier in world.rules.amends.values():
        if modifier.id in roll.modified_by or not _affordable(world, modifier):
            continue
        if modifier.kind == "add" and (better := band_of(world, roll, plus=1)) is not band:
            options.append(
                Option(
                    modifier.id,
                    modifier.label,
                    f"{_price(world, modifier)}: +1 makes it {better.id}",
                    tags=_tags(modifier),
                )
            )
        elif modifier.kind == "help" and _help_wanted(world, roll, band):
            better = band_of(world, roll, lift=1)
            options += [
                Option(
                    f"{modifier.id}:{ally.id}",
                    f"{modifier.label}: {ally.name}",
                    f"a hit makes it {better.id}, at their risk",
                    tags=_tags(modifier),
                )
                for ally in helpers(world, roll)
            ]
    return options + raises(world, _worth_raising(world, roll, band))


def helpers(world: World, roll: Roll) -> list[Entity]:
    if world.hero.marks.get("helped") or world.rules.moves[roll.move].reaction or roll.actor != HERO:
        return []
    if not any(modifier.kind == "help" for modifier in world.rules.amends.values()):
        return []
    return [ally for ally in allies(world) if ally.id != roll.target]


def _help_wanted(world: World, roll: Roll, band: Band) -> bool:
    """After a miss, or when asked for; and after a success that costs, until it is turned down in a scene."""
    if band_of(world, roll, lift=1) is band:
        return False
    costly = band.outcome == "partial" and bool(band.do.ops or roll.own)
    unasked = band.outcome == "miss" or (costly and not world.hero.marks.get("unaided"))
    return unasked or bool(roll.vars.get("asked"))


def _worth_raising(world: World, roll: Roll, band: Band) -> list[tuple[int, int]]:
    raising = next((modifier for modifier in world.rules.amends.values() if modifier.kind == "raise"), None)
    if raising is None or not _affordable(world, raising):
        return []
    dice = world.story.dice
    free = [at for at, face in enumerate(roll.faces) if face < dice.sides and at not in roll.raised]
    uses = _uses_left(world, raising, len(free))
    if dice.adds and band_of(world, roll, plus=uses) is band:
        return []
    return [(at, roll.faces[at]) for at in dice.worth_raising(roll, free, uses, sixes_count(world, roll))[:1]]


def sixes_count(world: World, roll: Roll) -> bool:
    """Whether a second six is worth more than one."""
    wins_picks = world.story.bands[roll.move][-1][1].picks is not None
    return wins_picks and (world.rules.moves[roll.move].keeps_picks or not roll.own)


def _uses_left(world: World, modifier: Amend, most: int) -> int:
    """How many times in a row it could be used, as its test is made again before each."""
    pools = world.state.hero.tracks
    held = dict(pools)
    uses = 0
    while uses < most and _affordable(world, modifier):
        uses += 1
        for name, amount in modifier.cost.items():
            pools[name] = pools.get(name, 0) - amount
    world.state.hero.tracks = held
    return uses


def raises(world: World, dice: list[tuple[int, int]]) -> list[Option]:
    """An option for each of these dice, given as position and face."""
    return [
        Option(
            f"{modifier.id}:{at}",
            modifier.label,
            f"{_price(world, modifier)}: raise the {face} to a {face + 1}",
            tags=_tags(modifier),
        )
        for modifier in world.rules.amends.values()
        if modifier.kind == "raise" and dice and _affordable(world, modifier)
        for at, face in dice
    ]


def raise_die(world: World, option: str, faces: list[int], raised: list[int]) -> None:
    name, _, at = option.partition(":")
    faces[int(at)] += 1
    raised.append(int(at))
    _pay(world, world.rules.amends[name], f"the {faces[int(at)] - 1} becomes a {faces[int(at)]}")


def apply(world: World, roll: Roll, option: str) -> None:
    name, _, detail = option.partition(":")
    modifier = world.rules.amends[name]
    if modifier.kind == "raise":
        if roll.faces[int(detail)] == 1:
            roll.vars["saved"] = 1
        raise_die(world, option, roll.faces, roll.raised)
        return
    roll.modified_by.append(name)
    if modifier.kind == "add":
        roll.modifier += 1
        _pay(world, modifier, "+1")
    else:
        world.hero.marks["helped"] = 1
        _pay(world, modifier, "")
        world.push(Roll(modifier.move, intent=roll.intent, actor=detail, target=roll.target))


def _affordable(world: World, modifier: Amend) -> bool:
    pools = world.state.hero.tracks
    return all(pools.get(name, 0) >= amount for name, amount in modifier.cost.items()) and world.allows(
        modifier.when
    )


def _tags(modifier: Amend) -> frozenset[str]:
    return frozenset([SPENDS] if modifier.cost else [])


def _price(world: World, modifier: Amend) -> str:
    return (
        ", ".join(f"{amount} {titled(world.rules.tracks[name])}" for name, amount in modifier.cost.items())
        or "free"
    )


def _pay(world: World, modifier: Amend, result: str) -> None:
    world.tell("amend", f"{modifier.label}: {result}." if result else "", amend=modifier.id)
    for name, amount in modifier.cost.items():
        tracks.lose(world, world.rules.tracks[name], amount)
