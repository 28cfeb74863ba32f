"""Lists of who and what is here, as verbs need them for the menu."""

from solo.world.entities import carried
from solo.world.state import Entity
from solo.world.world import World

BEINGS = ("person", "foe", "follower")


def beings(world: World) -> list[Entity]:
    """Everyone here, with one foe standing for all of their kind."""
    foes = {foe.definition or foe.id: foe for foe in reversed(world.near("foe"))}
    return [*world.near("person"), *foes.values(), *world.near("follower")]


def everything(world: World) -> list[Entity]:
    """Those, the things, the scene itself and what is carried."""
    scene = world.state.entities[world.state.scene]
    return [*beings(world), *world.near("obstacle", "thing", "item"), scene, *carried(world)]


def at_leisure(world: World, entity: Entity) -> bool:
    """In a fight the menu keeps to the fight. Anything else can still be typed."""
    return entity.kind in ("foe", "scene") or not world.fight
