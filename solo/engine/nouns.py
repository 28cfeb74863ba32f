"""The scene, as the trigger detector is told of it."""

import re

from solo.content.parts import Action, Obstacle, Scheme
from solo.content.ruleset import titled
from solo.engine import actions
from solo.engine.attempts import HIDDEN, owner_of
from solo.engine.deeds import exit_label
from solo.engine.figures import carried
from solo.engine.names import size
from solo.engine.state import HERO, Figure
from solo.engine.world import World
from solo.triggers import Noun, OwnMove, Scene

EXIT = "exit:"
_KINDS = ("danger", "foe", "person", "follower", "obstacle", "thing", "item", "scheme", "threat", "thread")
_PLACE = ("room", "place", "area", "surroundings")


def scene_of(world: World) -> Scene:
    present = [figure for kind in _KINDS for figure in world.here(kind)]
    place = world.state.figures[world.state.scene]
    nouns = [_noun(world, figure) for figure in (*present, *carried(world))]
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


def _noun(world: World, figure: Figure) -> Noun:
    part = world.part(figure)
    being = figure.kind in ("foe", "person", "follower")
    names = (
        figure.name,
        *part.also,
        *[figure.part.replace("-", " ")] * (bool(figure.part) and not part.name),
    )
    return Noun(
        figure.id,
        "thing" if figure.kind in ("threat", "thread") else figure.kind,  # type: ignore[arg-type]
        names,
        figure.pronoun,
        (*part.tags, *["hurt"] * bool(figure.marks.get("damage"))),
        size(world, figure) if being else 0,
        bool(world.marked(figure, "far")),
        figure.id in world.state.hero.pack,
    )


def _own_moves(world: World, owners: list[Figure]) -> list[OwnMove]:
    """Whatever the author or the ruleset worded for itself is found by those words."""
    own: dict[str, Action] = {f"act:{key}": action for key, action in world.story.adventure.moves.items()}
    own |= {
        f"act:{owner.id}/{key}": action
        for owner in owners
        for key, action in world.part(owner).actions.items()
    }
    found = [
        OwnMove(
            name, (actions.label(world, name), *action.examples), action.intent, owner_of(world, name[4:])[0]
        )
        for name, action in own.items()
        if actions.check(world, name) != HIDDEN
    ]
    for name in [f"{verb}:{owner.id}" for owner in owners for verb in ("meet", "remedy")]:
        if actions.check(world, name) != HIDDEN:
            found.append(OwnMove(name, (actions.label(world, name),), owner=name.partition(":")[2]))
    for owner in owners:
        part = world.part(owner)
        intent = "danger" if isinstance(part, Obstacle) else "persuade"
        worded = part.label if isinstance(part, Obstacle | Scheme) else world.person(owner).request
        if worded and not owner.marks.keys() & {"overcome", "convinced"}:
            found.append(OwnMove(f"{intent}:{owner.id}", (world.text(worded),), intent, owner.id))
    return found + [
        OwnMove(f"move:{m.id}", m.examples, m.intent) for m in world.rules.moves.values() if m.examples
    ]
