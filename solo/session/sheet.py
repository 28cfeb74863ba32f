"""All that the player may see of the hero, the followers, the foes and the clocks, as plain data."""

from typing import Any

from solo.rules.effects.body import debility_name, debility_rule
from solo.story.definitions import Threat
from solo.story.ruleset import titled
from solo.world import attributes, entries, tracks
from solo.world.entities import carried
from solo.world.knowledge import known_facts
from solo.world.state import HERO, WORLD, Entity
from solo.world.world import World

_STATES = (
    "far",
    "cover",
    "large",
    "ranged",
    "piercing",
    "unaware",
    "helpless",
    "exposed",
    "parried",
    "down",
    "convinced",
)


def sheet(world: World) -> dict[str, Any]:
    state = world.state
    place = state.entities.get(state.scene)
    clocks = [entity for entity in state.entities.values() if entity.where == WORLD]
    ending = world.story.endings.get(state.ending)
    return {
        "adventure": world.story.adventure.id,
        "rules": world.rules.id,
        "turn": state.turn,
        "scene": {"id": place.id, "title": place.name, "fight": world.fight} if place else None,
        "hero": _hero(world) if state.hero.id else None,
        "followers": [_follower(world, entity) for entity in world.here("follower")],
        "foes": [_being(world, entity) for entity in world.here("foe")],
        "people": [_being(world, entity) for entity in world.here("person")],
        "dangers": [{"id": danger.id, "name": danger.name} for danger in world.here("danger")],
        "threats": [
            _clock(world, entity)
            for entity in clocks
            if entity.kind == "threat" and world.allows(world.definition(entity).when)
        ],
        "schemes": [
            _clock(world, entity)
            for entity in clocks
            if entity.kind == "scheme" and world.allows(world.definition(entity).when)
        ],
        "facts": [{"id": name, "text": text} for name, text in known_facts(world).items()],
        "quests": [
            {
                "id": one.id,
                "text": one.name,
                "progress": one.marks.get("progress", 0),
                "steps": one.marks["steps"],
            }
            for one in entries.quests(world)
        ],
        "world": [_entry(world, one) for one in entries.entries(world)],
        "counters": [
            {"id": name, "name": shown, "value": state.facts.get(name, 0)}
            for name, shown in world.story.adventure.shown.items()
        ],
        "ending": {"id": ending.id, "title": titled(ending), "victory": ending.victory} if ending else None,
    }


def _entry(world: World, entity: Entity) -> dict[str, Any]:
    assert entity.entry
    return {
        "id": entity.id,
        "kind": entity.entry.kind,
        "name": entity.name,
        "note": entity.note or entity.entry.question,
        "state": entity.entry.state,
        "where": entries.whereabouts(world, entity) if entity.entry.kind in entries.NAMED else "",
    }


def _hero(world: World) -> dict[str, Any]:
    rules, own, hero = world.rules, world.state.hero, world.hero
    return {
        "id": own.id,
        "name": hero.name,
        "stats": {name: tracks.stat(world, name) for name in rules.stats},
        "armour": int(world.read(HERO, "armour")),
        "tracks": {
            track.id: {
                "name": titled(track),
                "value": tracks.level(world, track),
                "max": tracks.most(world, track),
            }
            | (
                {"boxes": dict(zip(track.boxes, tracks.marked_boxes(world, track), strict=True))}
                if track.boxes
                else {}
            )
            for track in rules.tracks.values()
            if track.show != "never"
        },
        "traits": list(own.traits),
        "debilities": [
            {"id": name, "name": debility_name(world, name), "rule": debility_rule(world, name)}
            for name in own.debilities
        ],
        "items": [
            {"id": item.id, "name": item.name, "tags": list(world.definition(item).tags)}
            for item in carried(world)
        ],
        "forward": [edge for edge in ("advantage", "disadvantage") if hero.marks.get(edge)],
    }


def _being(world: World, entity: Entity) -> dict[str, Any]:
    whole = attributes.toughness(world, entity)
    tracked = world.rules.foe_tracks or entity.kind == "follower"
    trouble = world.story.rows.get(entity.scripts.get("trouble", ""))
    return {
        "id": entity.id,
        "name": entity.name,
        "left": max(0, whole - entity.marks.get("damage", 0)) if tracked else None,
        "toughness": whole if tracked else None,
        "harm": attributes.dealt(world, attributes.severity(world, entity)),
        "armour": attributes.armour(world, entity),
        "tags": [tag for tag in _STATES if world.marked(entity, tag)],
        "trouble": (world.text(trouble.label) or "troubled") if trouble else "",
    }


def _follower(world: World, entity: Entity) -> dict[str, Any]:
    definition = world.follower(entity)
    return _being(world, entity) | {
        "loyalty": entity.marks.get("loyalty", 0),
        "cost": definition.cost,
        "instinct": definition.instinct,
        "paid": bool(entity.marks.get("paid")),
        "helps": {tag: list(intents) for tag, intents in definition.helps.items()},
        "hinders": {tag: list(intents) for tag, intents in definition.hinders.items()},
    }


def _clock(world: World, entity: Entity) -> dict[str, Any]:
    definition = world.definition(entity)
    seen = {
        "id": entity.id,
        "name": entity.name,
        "clock": entity.marks.get("clock", 0),
        "steps": attributes.steps(world, entity),
    }
    return seen | (
        {"agenda": entity.note or world.text(definition.agenda), "assets": list(definition.assets)}
        if isinstance(definition, Threat)
        else {}
    )
