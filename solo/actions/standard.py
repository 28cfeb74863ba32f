"""What the standard verbs share. Each changes the world, or refuses for a reason that names the thing."""

from typing import ClassVar

from solo.actions.verb import Verb, refusal, stock
from solo.rules.attempts import permitted
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.story.definitions import Obstacle
from solo.story.scripts import Script, effects_in
from solo.world.action import HERO, Action
from solo.world.entities import BEINGS, in_scope, owner_of
from solo.world.state import Entity, Roll
from solo.world.world import World

_COSTLY = ("lose", "ending", "go", "provoke", "leave", "rest", "spend", "defeat")


class Standard(Verb):
    """Its stock replies are `NAME` for when nothing comes of it, `NAME-done`, and those of `why_not`."""

    optional = ("item",)
    touches: ClassVar[bool] = True
    overcomes: ClassVar[str] = ""  # the approach, if doing this to an obstacle is a try at getting past it
    wrongs: ClassVar[str] = ""  # the approach, if its owner would mind, so that it takes a roll
    passes: ClassVar[bool] = False  # doing it to a way out takes that way

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        """The id of the stock reply that refuses it, or nothing if it can be done."""
        return self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        """What it does, once `why_not` has found nothing against it."""

    def check(self, world: World, action: Action) -> Verdict:
        target, item = in_scope(world, action.target), in_scope(world, action.item)
        if target is None or (action.item and item is None):
            return HIDDEN
        if self.touches and has(world, target, "distant"):
            return refusal(world, "too-far", action)
        if why := self.why_not(world, target, item):
            personal = f"{why}-person" if f"{why}-person" in world.story.replies else "do-person"
            if why == self.name and target.id == HERO:
                return refusal(world, "do-self", action)
            return refusal(world, personal if why == self.name and is_being(target) else why, action)
        if self.wrongs and owner_of(world, target):
            roll = Roll(world.rules.intents["danger"], intent="danger", declared=True, approach=self.wrongs)
            roll.own, roll.target, roll.item = Action(self.name, target.id), target.id, action.item
            return permitted(world, roll)
        return OK

    def label(self, world: World, action: Action) -> str:
        target = world.find(action.target)
        return f"{self.words.partition(',')[0].capitalize()} {target.name if target else ''}".strip()

    def stakes(self, world: World, action: Action) -> str | None:
        target = world.find(action.target)
        owner = owner_of(world, target) if target and self.wrongs else None
        return stock(world, "owner-minds", Action(self.name, owner.id)) if owner else None

    def carry_out(self, world: World, action: Action) -> None:
        target, item = world.find(action.target), world.find(action.item)
        if target is None:
            return
        owner = owner_of(world, target) if self.wrongs else None
        world.turn.free = not (world.fight or owner)
        if f"{self.name}-done" in world.story.replies:
            world.tell("say", stock(world, f"{self.name}-done", action))
        self.change(world, target, item)
        if owner:
            world.tell("say", stock(world, "owner-saw", Action(self.name, owner.id)))
            offend(owner)

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        if target is None:
            return action
        definition = world.definition(target)
        if self.overcomes and isinstance(definition, Obstacle) and not target.marks.get("overcome"):
            return Action("danger", target.id, action.item)
        key = definition.exit or (_way_past(world, target) if isinstance(definition, Obstacle) else "")
        way = world.scene.exits.get(key)
        if self.passes and way and world.allows(way.when) and not has(world, target, "locked"):
            return Action("go", key=key)
        return action


def _way_past(world: World, obstacle: Entity) -> str:
    """The exit that waits on an obstacle."""
    for key, way in world.scene.exits.items():
        names = [name for test in (way.needs, way.when) if test for name, _ in test.names()]
        if obstacle.definition in names:
            return key
    return ""


def has(world: World, entity: Entity | None, *tags: str) -> bool:
    return entity is not None and any(world.marked(entity, tag) for tag in tags)


def is_being(entity: Entity) -> bool:
    return entity.kind in BEINGS


def offend(person: Entity) -> None:
    person.marks.update(offended=1, friendly=0)


def please(world: World, person: Entity) -> None:
    if not world.marked(person, "offended"):
        person.marks["friendly"] = 1


def is_costly(*scripts: Script) -> bool:
    """Whether the hero would give something up, or do what can't be taken back."""
    return any(effect.name in _COSTLY for effect in effects_in(scripts))
