"""The map: the places that this line of play has passed through, and the ways between them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from solo.actions import ids
from solo.actions.verbs.travel import exit_label
from solo.story.text import capital
from solo.world import entries, routes
from solo.world.action import Action
from solo.world.prompts import Event
from solo.world.world import World

T = TypeVar("T")

MOST_PLACES = 60
MOST_SCENES = 40  # of a campaign, whose every journey would make a tangle


def chart(world: World, arrivals: Sequence[Event]) -> dict[str, Any]:
    """From the `scene` events so far. `ways` pairs positions in `places`, and a `subject` can be tapped."""
    if world.story.adventure.campaign:
        return _own_places(world, arrivals[-MOST_SCENES:])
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
    places = [
        {
            "name": names[place],
            "here": place == here,
            "subject": "" if place == here or place[1] else ids.spell(Action("travel", key=place[0])),
        }
        for place in at
    ]
    return {"places": places, "ways": _ways(at, pairs), "exits": _exits(world)}


def _own_places(world: World, arrivals: Sequence[Event]) -> dict[str, Any]:
    """A campaign's scene may be titled "Two days later", so only those that name a place count."""
    named = (one for event in arrivals for one in entries.named_in(world, event.text)[:1])
    trail = [one.id for one in named if one.kind == "place"]
    at = {name: index for index, name in enumerate(dict.fromkeys(trail))}
    places = [
        {"name": capital(world.state.entities[name].name), "here": name == world.state.place, "subject": name}
        for name in at
    ]
    return {"places": places, "ways": _ways(at, pairwise(trail)), "exits": []}


def _ways(at: dict[T, int], pairs: Iterable[tuple[T, T]]) -> list[tuple[int, int]]:
    joined = ((at[a], at[b]) for a, b in pairs if a in at and b in at and a != b)
    return sorted({(min(way), max(way)) for way in joined})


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
