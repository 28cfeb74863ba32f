"""Meeting someone's terms, and making amends for their trouble."""

from collections.abc import Iterable
from typing import ClassVar

from solo.actions.scope import beings
from solo.actions.verb import Verb
from solo.rules.verdicts import HIDDEN, OK, Refused, Verdict
from solo.story.conditions import Condition
from solo.story.scripts import Remedy, effects_in
from solo.story.text import capital
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.state import Entity
from solo.world.world import World


class Remedying(Verb):
    """Both are an action that a row of the GM's, or the author, has worded."""

    answers: ClassVar[str]  # the key in an entity's `scripts`
    rank, shows_reason = 6, True

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, one.id) for one in (*beings(world), *world.near("scheme"))]

    def remedy(self, world: World, entity: Entity) -> Remedy | None:
        row = world.story.rows.get(entity.scripts.get(self.answers, ""))
        return row.remedy if row else None

    def listed(self, world: World, action: Action) -> object:
        return world.state.entities[action.target].kind != "scheme" or world.here("person")

    def label(self, world: World, action: Action) -> str:
        remedy = self.remedy(world, world.state.entities[action.target])
        if remedy is None:
            return super().label(world, action)
        return world.about(action.target, lambda: world.text(remedy.label))

    def stakes(self, world: World, action: Action) -> str | None:
        remedy = self.remedy(world, world.state.entities[action.target])
        free = remedy is None or all(
            effect.name in ("say", "remember", "mark") for effect in effects_in(remedy.do)
        )
        return None if free else ""

    def affordable(self, world: World, entity: Entity, needed: Condition | None) -> Verdict:
        has_it = world.about(entity.id, lambda: world.allows(needed))
        return OK if has_it else Refused("You don't have what it takes yet.")


class Meet(Remedying):
    name, wording, answers = "meet", "Meet the terms of {target}", "lever"

    def remedy(self, world: World, entity: Entity) -> Remedy | None:
        drawn = entity.scripts.get("lever", "") in world.story.rows
        return super().remedy(world, entity) if drawn else world.person(entity).meet

    def listed(self, world: World, action: Action) -> object:
        return world.state.entities[action.target].marks.get("asked") and super().listed(world, action)

    def check(self, world: World, action: Action) -> Verdict:
        entity = in_scope(world, action.target)
        # A player may think of someone's terms before being told them.
        if (
            entity is None
            or not (entity.marks.get("asked") or world.person(entity).meet)
            or entity.marks.get("met")
        ):
            return HIDDEN
        own_lever = "lever" not in entity.scripts
        if own_lever and entity.marks.get("convinced"):
            return HIDDEN
        remedy = self.remedy(world, entity)
        needed = remedy.when if remedy else world.person(entity).disposed if own_lever else None
        return self.affordable(world, entity, needed)

    def carry_out(self, world: World, action: Action) -> None:
        entity = world.state.entities[action.target]
        remedy = self.remedy(world, entity)
        entity.marks.update(asked=1, met=1)
        world.changed()
        world.hook("lever", entity.id, "persuade")
        if remedy:
            world.run(remedy.do, target=entity.id)


class MakeAmends(Remedying):
    name, wording, answers = "remedy", "Make amends to {target}", "trouble"

    def check(self, world: World, action: Action) -> Verdict:
        entity = in_scope(world, action.target)
        if entity is None or "trouble" not in entity.scripts:
            return HIDDEN
        remedy = self.remedy(world, entity)
        return self.affordable(world, entity, remedy.when if remedy else None)

    def carry_out(self, world: World, action: Action) -> None:
        entity = world.state.entities[action.target]
        remedy = self.remedy(world, entity)
        del entity.scripts["trouble"]
        world.changed()
        world.tell("trouble", f"{capital(entity.name)} will hear you again.", figure=entity.id)
        if remedy:
            world.run(remedy.do, target=entity.id)
