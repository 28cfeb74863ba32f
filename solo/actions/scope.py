"""Lists of who and what is here, as verbs need them for the menu."""

from functools import lru_cache

from solo.story.definitions import Definition
from solo.world.cast import Cast
from solo.world.entities import carried, details
from solo.world.state import Entity
from solo.world.world import World


def beings(world: World) -> list[Entity]:
    """Everyone here, with one foe standing for all of their kind."""
    foes = {foe.definition or foe.id: foe for foe in reversed(world.near("foe"))}
    return [*world.near("person"), *foes.values(), *world.near("follower")]


def everything(world: World) -> list[Entity]:
    """Those, the things, the scene itself and what is carried."""
    scene = world.state.entities[world.state.scene]
    holders = world.story.holders
    things = [thing for thing in world.near("thing") if thing.definition not in holders]
    return [*beings(world), *world.near("obstacle"), *things, *world.near("item"), scene, *carried(world)]


def in_sight(world: World) -> list[Entity]:
    """All that a line could name now, details too."""
    kinds = ("danger", "foe", "person", "follower", "obstacle", "thing", "item", "scheme", "threat", "thread")
    whole = [one for kind in kinds for one in world.here(kind)]
    whole += [*carried(world), world.state.entities[world.state.scene]]
    found = {one.id: one for owner in whole for one in (owner, *details(world, owner))}
    return list(found.values())


def with_details(world: World) -> list[tuple[str, Definition]]:
    """The id and definition of everything that the menu might speak of, and of each of their details."""
    return _with_details(world, world.cast)


@lru_cache(maxsize=1)
def _with_details(world: World, _: Cast) -> list[tuple[str, Definition]]:
    """Several verbs ask in a row, and it holds for as long as the cast does."""
    found = [
        (one.id, world.definition(one))
        for one in (*everything(world), *world.near("threat", "scheme", "quest"))
    ]
    for name, definition in found:
        if own := world.story.details.get(definition.id):
            found += [(f"{name}-{key}", one) for key, one in own.items()]
    return found


def at_leisure(world: World, entity: Entity) -> bool:
    """In a fight the menu keeps to the fight. Anything else can still be typed."""
    return entity.kind in ("foe", "scene") or not world.fight
