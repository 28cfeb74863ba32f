"""Looking, which needs no roll."""

from collections.abc import Iterable

from solo.actions.scope import at_leisure, everything
from solo.actions.verb import Verb
from solo.rules.effects.narrative import say_again
from solo.story.scripts import prose
from solo.story.story import scene_definitions
from solo.story.text import is_tip, listed
from solo.world.action import Action
from solo.world.state import Entity
from solo.world.world import World


class Look(Verb):
    name, wording, rank = "look", "Look at {target}", 80

    def candidates(self, world: World) -> Iterable[Action]:
        described = [one for one in everything(world) if world.definition(one).look.ops]
        return [Action(self.name, one.id) for one in described if one.kind != "scene"]

    def listed(self, world: World, action: Action) -> object:
        target = world.state.entities[action.target]
        return not target.marks.get("seen") and at_leisure(world, target)

    def carry_out(self, world: World, action: Action) -> None:
        _look(world, action.target)


def scenery(world: World) -> list[str]:
    """The words that set the scene, for as long as nothing has happened in it to make them untrue."""
    entities = world.state.entities
    cast = [
        entities[definition.id] for definition in scene_definitions(world.scene) if definition.id in entities
    ]
    if any(_disturbed(world, entity) for entity in cast):
        return []
    return [world.text(text) for text in prose(world.scene.say) if not is_tip(text.source)]


def _disturbed(world: World, entity: Entity) -> bool:
    marks = entity.marks
    woken = marks.get("unaware") == 0 and "unaware" in world.definition(entity).tags
    moved = entity.where != world.state.scene or entity.kind != world.definition(entity).kind
    return woken or moved or bool(marks.keys() & {"overcome", "convinced", "damage"})


def _in_sight(world: World) -> list[str]:
    kinds = ("foe", "person", "obstacle", "thing", "item")
    return [entity.name for kind in kinds for entity in world.here(kind) if not entity.marks.get("overcome")]


def _look(world: World, name: str) -> None:
    entity = world.state.entities[name]
    look = world.definition(entity).look
    world.state.last_target = name
    world.turn.free = not entity.marks.get("seen") or world.fight
    if entity.kind == "scene" and not look.ops:
        for words in scenery(world) or [f"You see {listed(_in_sight(world)) or 'nothing new'}."]:
            world.tell("say", words)
    elif not look.ops:
        world.tell("say", f"A glance tells you nothing more about {entity.name}.")
    elif not entity.marks.get("seen"):
        world.run(look, target=name)
    else:
        world.focus.target = name
        say_again(world, look)
        if not prose(look):
            world.run(look, target=name)
    entity.marks["seen"] = 1
