"""What Tab can complete."""

from solo.actions.scope import in_sight
from solo.world import topics
from solo.world.entities import BEINGS
from solo.world.world import World


def phrases(world: World) -> list[str]:
    """The names of the things in sight, and the open topics that are no secret."""
    if not world.state.scene:
        return []
    seen = [one for one in in_sight(world) if one.kind != "scene"]
    labels = [
        topics.label(world, one, key)
        for one in seen
        if one.kind in BEINGS
        for key in topics.suggested(world, one)
    ]
    return list(dict.fromkeys([one.name for one in seen] + labels))
