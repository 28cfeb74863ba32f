"""The way from here to a far scene."""

from collections import deque
from functools import lru_cache

from solo.story.adventure import Scene
from solo.story.ruleset import titled
from solo.story.scripts import effects_in
from solo.story.story import Story
from solo.world.world import World


def title(scene: Scene) -> str:
    return scene.title.source if scene.title and scene.title.plain else titled(scene)


def visited(world: World, scene: str) -> bool:
    return scene in world.state.entities and bool(world.state.entities[scene].marks.get("visited"))


def route(world: World, goal: str) -> list[str]:
    """The exits to take in order, by ways that are open. Only the first may be shut, or have no way back."""
    scenes, here = world.story.scenes, world.state.scene
    ways: dict[str, list[str]] = {here: []}
    waiting = deque([here])
    while waiting and goal not in ways:
        at = waiting.popleft()
        # Of two routes as short, the one through known ground.
        for key, way in sorted(
            scenes[at].exits.items(), key=lambda pair: not visited(world, pair[1].to or pair[0])
        ):
            there = way.to or key
            if there not in ways and world.allows(way.when) and (at == here or world.allows(way.needs)):
                ways[there] = [*ways[at], key]
                if not scenes[there].fresh:
                    waiting.append(there)
    return ways.get(goal, [])


def one_way(world: World, key: str) -> bool:
    """Whether an exit leaves this scene for good."""
    way = world.scene.exits[key]
    there = world.story.scenes[way.to or key]
    ends = any(effect.name == "ending" for effect in effects_in(way.do))
    return ends or world.scene.fresh or world.state.scene not in _onward(world.story, there.id)


@lru_cache(maxsize=1024)
def _onward(story: Story, start: str) -> frozenset[str]:
    """Every scene that exits lead to from one, whatever their conditions."""
    found = [start]
    for scene in found:
        found += {way.to or key for key, way in story.scenes[scene].exits.items()}.difference(found)
    return frozenset(found)
