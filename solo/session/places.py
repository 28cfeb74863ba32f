"""The map: the places that this line of play has passed through, and the ways between them."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from solo.actions import ids
from solo.actions.verbs.travel import exit_label
from solo.world import entries, routes
from solo.world.action import Action
from solo.world.prompts import Event
from solo.world.world import World

MOST_PLACES = 60


def chart(world: World, arrivals: Iterable[Event]) -> dict[str, Any]:
    """From the `scene` events so far. `ways` pairs positions in `places`, and a `subject` can be tapped."""
    scenes = world.story.scenes
    names: dict[tuple[str, str], str] = {}
    trail = []
    for event in arrivals:
        scene = str(event.data.get("scene"))
        # One `fresh` scene stands for many places.
        place = scene, event.text if scene not in scenes or scenes[scene].fresh else ""
        names[place] = event.text
        trail.append(place)
    recent = set(list(dict.fromkeys(reversed(trail)))[:MOST_PLACES])
    at = {place: index for index, place in enumerate(place for place in names if place in recent)}
    here = trail[-1] if trail else None
    pairs = list(pairwise(trail))
    for place in at:
        if not place[1]:
            exits = scenes[place[0]].exits.items()
            pairs += [(place, (way.to or key, "")) for key, way in exits if world.allows(way.when)]
    ways = {(min(at[a], at[b]), max(at[a], at[b])) for a, b in pairs if a in at and b in at and a != b}
    places = [
        {
            "name": names[place],
            "here": place == here,
            "subject": "" if place == here else _subject(world, *place),
        }
        for place in at
    ]
    return {"places": places, "ways": sorted(ways), "exits": _exits(world)}


def _subject(world: World, scene: str, name: str) -> str:
    """A `fresh` place can be gone back to only if it is an entry of the player's world."""
    if not name:
        return ids.spell(Action("travel", key=scene))
    entry = entries.called(world, name)
    return entry.id if entry and entry.kind == "place" else ""


def _exits(world: World) -> list[dict[str, Any]]:
    if not world.state.scene or world.state.ending:
        return []
    return [
        {
            "name": exit_label(world, key),
            "subject": ids.spell(Action("go", key=key)),
            "visited": routes.visited(world, way.to or key) and not world.story.scenes[way.to or key].fresh,
        }
        for key, way in world.scene.exits.items()
        if world.allows(way.when)
    ]
