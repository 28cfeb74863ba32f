"""The scene, as the trigger detector is told of it."""

import re

from solo.actions.verbs.travel import exit_label
from solo.language import spelt as actions
from solo.language.intents import Noun, OwnMove, Scene
from solo.language.spelt import HIDDEN
from solo.story.definitions import Obstacle, OwnAction, Scheme
from solo.story.ruleset import titled
from solo.world.attributes import size
from solo.world.entities import carried
from solo.world.state import HERO, Entity
from solo.world.world import World

EXIT = "exit:"
_KINDS = ("danger", "foe", "person", "follower", "obstacle", "thing", "item", "scheme", "threat", "thread")
_PLACE = ("room", "place", "area", "surroundings")


def scene_of(world: World) -> Scene:
    present = [entity for kind in _KINDS for entity in world.here(kind)]
    place = world.state.entities[world.state.scene]
    nouns = [_noun(world, entity) for entity in (*present, *carried(world))]
    nouns.append(Noun(place.id, "thing", (place.name, *world.scene.also, *_PLACE)))
    for key, way in world.scene.exits.items():
        if world.allows(way.when):
            there = world.story.scenes[way.to or key]
            title = there.title.source if there.title and there.title.plain else titled(there)
            # What follows a comma is the author's comment: "Go down, though she is still bleeding".
            label = re.split(r"[,(]", exit_label(world, key))[0]
            names = (title, key.replace("-", " "), *way.also, *there.also, label)
            nouns.append(Noun(EXIT + key, "exit", names))
    return Scene(
        tuple(nouns),
        tuple(_own_moves(world, [*present, place, *carried(world)])),
        world.fight,
        bool(world.read(HERO, "caster")),
        tuple(world.state.hero.traits),
        world.state.last_target,
    )


def _noun(world: World, entity: Entity) -> Noun:
    definition = world.definition(entity)
    being = entity.kind in ("foe", "person", "follower")
    names = (
        entity.name,
        *definition.also,
        *[entity.definition.replace("-", " ")] * (bool(entity.definition) and not definition.name),
    )
    return Noun(
        entity.id,
        "thing" if entity.kind in ("threat", "thread") else entity.kind,  # type: ignore[arg-type]
        names,
        entity.pronoun,
        (*definition.tags, *["hurt"] * bool(entity.marks.get("damage"))),
        size(world, entity) if being else 0,
        bool(world.marked(entity, "far")),
        entity.id in world.state.hero.pack,
    )


def _own_moves(world: World, owners: list[Entity]) -> list[OwnMove]:
    """Whatever the author or the ruleset worded for itself is found by those words."""
    own: dict[str, OwnAction] = {f"act:{key}": action for key, action in world.story.adventure.moves.items()}
    own |= {
        f"act:{owner.id}/{key}": action
        for owner in owners
        for key, action in world.definition(owner).actions.items()
    }
    found = [
        OwnMove(
            name, (actions.label(world, name), *action.examples), action.intent, actions.parse(name).target
        )
        for name, action in own.items()
        if actions.check(world, name) != HIDDEN
    ]
    for name in [f"{verb}:{owner.id}" for owner in owners for verb in ("meet", "remedy")]:
        if actions.check(world, name) != HIDDEN:
            found.append(OwnMove(name, (actions.label(world, name),), owner=name.partition(":")[2]))
    for owner in owners:
        definition = world.definition(owner)
        intent = "danger" if isinstance(definition, Obstacle) else "persuade"
        worded = (
            definition.label if isinstance(definition, Obstacle | Scheme) else world.person(owner).request
        )
        if worded and not owner.marks.keys() & {"overcome", "convinced"}:
            found.append(OwnMove(f"{intent}:{owner.id}", (world.text(worded),), intent, owner.id))
    return found + [
        OwnMove(f"move:{m.id}", m.examples, m.intent) for m in world.rules.moves.values() if m.examples
    ]
