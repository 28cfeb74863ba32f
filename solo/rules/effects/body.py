"""Effects that hurt and heal. What they mean in numbers is up to the ruleset's hooks."""

from typing import Annotated, Literal

from solo.rules import second_acts
from solo.rules.effects.values import Who, exists
from solo.rules.registry import effect
from solo.story.model import SEVERITIES, Between, Model, Ref, Severity
from solo.story.scripts import Script
from solo.story.text import capital
from solo.world import attributes
from solo.world.entities import everyone, in_reach, peek
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import HERO, Entity
from solo.world.world import World

Blow = Annotated[str, Ref("foe person follower", (*SEVERITIES, "foe", "foes", "target", "roll"))]
MOB = 3


class Harm(Model, frozen=True):
    """A blow to the hero."""

    short = "severity"
    severity: Annotated[
        Blow,
        "A severity; or whose blow it is: `foe`, `target`, an id, or `foes` for all at once. In a "
        "hook, `roll` passes the blow on.",
    ]
    less: Annotated[int, Between(-4, 4), "How many levels lighter than that it is."] = 0
    piercing: Annotated[bool, "Yes, if armour doesn't help."] = False


def _blow(world: World, blow: str) -> tuple[int, Entity | None]:
    """Its severity, and who strikes it. The severity is 0 if nobody can."""
    if blow in SEVERITIES:
        return SEVERITIES.index(blow) + 1, None
    if blow == "roll":
        return int(world.roll.vars.get("severity", 0)), peek(world, "foe")
    if blow == "foes":
        able = [foe for foe in world.here("foe") if in_reach(world, foe)]
        worst = max(able, key=lambda foe: attributes.severity(world, foe), default=None)
        return (attributes.severity(world, worst) + (len(able) >= MOB), worst) if worst else (0, None)
    striker = peek(world, blow)
    if striker is None or (blow == "foe" and not in_reach(world, striker)) or striker.marks.get("held"):
        return 0, None
    return attributes.severity(world, striker), striker


def _can_harm(world: World, value: Harm) -> bool:
    return _blow(world, value.severity)[0] > 0


def _call(world: World, hook: str, level: int, target: str = HERO, piercing: int = 0) -> None:
    level = attributes.on_scale(level)
    world.hook(hook, target, severity=level, harm=attributes.dealt(world, level), piercing=piercing)


def _parried(world: World, striker: Entity | None) -> bool:
    if striker and striker.marks.pop("parried", 0):
        world.tell("note", f"The blow from {striker.name} is turned aside.")
        return True
    return False


@effect("harm", Harm, fits=_can_harm)
def harm(world: World, value: Harm) -> None:
    """Harms the hero: `harm: major`, or `harm: foe` for that foe's own blow."""
    level, striker = _blow(world, value.severity)
    # Taking a hit never brings another.
    if not level or world.state.ending or world.within("harm"):
        return
    if _parried(world, striker):
        return
    level = attributes.on_scale(level - value.less)
    piercing = int(value.piercing or bool(striker and world.marked(striker, "piercing")))
    text = f"{SEVERITIES[level - 1].capitalize()} harm{', Piercing' if piercing else ''}."
    world.tell("harm", text, severity=SEVERITIES[level - 1], by=striker.definition if striker else "")
    _call(world, "harm", level, striker.id if striker else "", piercing)


def _can_hurt(world: World, blows: dict[str, str]) -> bool:
    return all(exists(world, name) and _blow(world, blow)[0] for name, blow in blows.items())


@effect("hurt", dict[Who, Blow], fits=_can_hurt)
def hurt(world: World, blows: dict[str, str]) -> None:
    """Hurts anyone else: `hurt: {follower: major}`, `hurt: {follower: foe}` or `hurt: {reaver: severe}`."""
    for name, blow in reversed(blows.items()):
        level, striker = _blow(world, blow)
        for entity in reversed(everyone(world, name)) if level else ():
            if entity.id == HERO:
                harm(world, Harm(blow))
            elif not _parried(world, striker):
                _call(
                    world, "hurt", level, entity.id, int(bool(striker and world.marked(striker, "piercing")))
                )


@effect("shock", Severity, fits=lambda world, _: "shock" in world.rules.hooks and not world.within("shock"))
def shock(world: World, severity: str) -> None:
    """Shakes the hero with sorrow, horror or defeat: `shock: major`."""
    if not world.state.ending and not world.within("shock"):
        _call(world, "shock", SEVERITIES.index(severity) + 1)


@effect("recover", Severity)
def recover(world: World, severity: str) -> None:
    """Heals the hero of a hurt up to this severity, with no roll."""
    _call(world, "recover", SEVERITIES.index(severity) + 1)


@effect("restock", bool)
def restock(world: World, yes: bool) -> None:
    """Makes good the hero's supplies, and whatever else the ruleset counts."""
    if yes:
        world.hook("restock")


@effect("rest", bool)
def rest(world: World, yes: bool) -> None:
    """The hero rests: it costs a supply, heals a little, and advances each active Threat."""
    if not yes:
        return
    world.hero.marks["rested"] = 1
    world.changed()
    world.tell("rest", "You rest.")
    second_acts.overtake(world)
    for entity in world.state.entities.values():
        entity.marks.pop("paid", None)
    world.hook("rest")


DebilityId = Annotated[str, Ref("debility")]


def debility_name(world: World, name: str) -> str:
    return world.rules.debilities[name].name or name.replace("-", " ")


def debility_rule(world: World, name: str) -> str:
    rule = world.rules.debilities[name]
    costs = []
    if rule.stat:
        costs.append(f"-1 {rule.stat.title()}")
    if rule.hinders:
        costs.append(f"disadvantage on {', '.join(rule.hinders)}")
    if rule.major:
        costs.append("stabilised" if world.state.hero.debilities.get(name) else "worsens at each rest")
    return "; ".join(costs)


@effect("debility", DebilityId, fits=lambda world, name: name not in world.state.hero.debilities)
def debility(world: World, name: str) -> None:
    """Gives the hero a debility."""
    world.state.hero.debilities[name] = False
    world.tell(
        "debility", f"You are {debility_name(world, name)}: {debility_rule(world, name)}.", debility=name
    )


def _matching(world: World, which: str) -> list[str]:
    kinds = {
        name: "major" if world.rules.debilities[name].major else "minor"
        for name in world.state.hero.debilities
    }
    return [name for name, kind in kinds.items() if which in (name, kind, "any")]


def _which(world: World, names: list[str], question: str) -> Prompt:
    options = [
        Option(name, capital(debility_name(world, name)), debility_rule(world, name)) for name in names
    ]
    return Prompt("choice", question, options)


def _cured(world: World, _: str, answer: Answer) -> None:
    del world.state.hero.debilities[answer.id]
    world.tell("debility", f"You are no longer {debility_name(world, answer.id)}.", cured=answer.id)


@effect("cure", Annotated[str, Ref("debility", ("minor", "major", "any"))], answer=_cured)
def cure(world: World, which: str) -> Prompt | None:
    """Cures one debility: the one named, or the player's choice of a `minor` one, a `major` one or `any`."""
    found = _matching(world, which)
    if len(found) > 1:
        return _which(world, found, "Which is cured?")
    if found:
        _cured(world, which, Answer(found))
    return None


def _stabilised(world: World, _: str, answer: Answer) -> None:
    world.state.hero.debilities[answer.id] = True
    world.tell(
        "debility", f"You are still {debility_name(world, answer.id)}, but it won't worsen at the next rest."
    )


@effect("stabilise", Literal["major"], answer=_stabilised, for_rules=True)
def stabilise(world: World, which: str) -> Prompt | None:
    """Halts one major debility until after the next rest."""
    found = [name for name in _matching(world, which) if not world.state.hero.debilities[name]]
    if len(found) > 1:
        return _which(world, found, "Which is stabilised?")
    if found:
        _stabilised(world, which, Answer(found))
    return None


@effect("worsen", Script, for_rules=True)
def worsen(world: World, script: Script) -> None:
    """Runs steps once for each major debility that isn't stabilised. Those that were, no longer are."""
    debilities = world.state.hero.debilities
    for name in _matching(world, "major"):
        if not debilities[name]:
            world.tell("debility", f"You are {debility_name(world, name)}, and it is getting worse.")
            world.run(script)
        debilities[name] = False
