"""Effects that make a hero and advance them. Each asks the player."""

from solo.rules.registry import effect
from solo.story.ruleset import Kit, titled
from solo.story.text import Text
from solo.world.entities import ensure, stow
from solo.world.prompts import Answer, Option, Prompt
from solo.world.world import World


def _ask(world: World, question: str, options: list[Option]) -> Prompt | None:
    return Prompt("choice", question, options) if options else None


def _learned(world: World, _: Text, answer: Answer) -> None:
    trait = world.rules.traits[answer.id]
    world.state.hero.traits.append(trait.id)
    world.tell("advance", f"You have {titled(trait)}.", trait=trait.id)
    world.run(trait.do)


@effect("learn", Text, answer=_learned, for_rules=True)
def learn(world: World, question: Text) -> Prompt | None:
    """The player chooses a new Trait, in answer to this question."""
    new = [
        trait
        for trait in world.rules.traits.values()
        if trait.id not in world.state.hero.traits and world.allows(trait.when)
    ]
    return _ask(world, world.text(question), [Option(trait.id, titled(trait), trait.rules) for trait in new])


def _improved(world: World, _: Text, answer: Answer) -> None:
    stats = world.state.hero.stats
    stats[answer.id] = stats.get(answer.id, 0) + 1
    world.tell(
        "advance", f"{titled(world.rules.stats[answer.id])} is now {stats[answer.id]:+}.", stat=answer.id
    )


@effect("improve", Text, answer=_improved, for_rules=True)
def improve(world: World, question: Text) -> Prompt | None:
    """The player raises a stat by 1, in answer to this question."""
    now = {stat: world.state.hero.stats.get(stat.id, 0) for stat in world.rules.stats.values()}
    options = [
        Option(s.id, titled(s), f"{value:+} to {value + 1:+}") for s, value in now.items() if value < s.most
    ]
    return _ask(world, world.text(question), options)


def _assigned(world: World, values: tuple[int, ...], answer: Answer) -> bool:
    stats = world.state.hero.stats
    stats[answer.id] = values[len(stats)]
    return True


@effect("assign", tuple[int, ...], answer=_assigned, for_rules=True)
def assign(world: World, values: tuple[int, ...]) -> Prompt | None:
    """The player gives each of these numbers to a stat."""
    stats = world.state.hero.stats
    free = [stat for stat in world.rules.stats.values() if stat.id not in stats]
    if not free or len(stats) >= len(values):
        return None
    if len(free) == 1:
        stats[free[0].id] = values[len(stats)]
        return None
    options = [Option(stat.id, titled(stat), ", ".join(stat.approach)) for stat in free]
    return _ask(world, f"Which stat is {values[len(stats)]:+}?", options)


def equip(world: World, kit: Kit) -> None:
    world.state.hero.tracks.update(kit.tracks)
    for name in kit.items:
        item = ensure(world, name)
        item.marks["taken"] = 1
        stow(world, item)


@effect(
    "kit", Text, answer=lambda world, _, answer: equip(world, world.rules.kits[answer.id]), for_rules=True
)
def kit(world: World, question: Text) -> Prompt | None:
    """The player chooses a kit, in answer to this question."""
    return _ask(
        world, world.text(question), [Option(k.id, titled(k), k.about) for k in world.rules.kits.values()]
    )
