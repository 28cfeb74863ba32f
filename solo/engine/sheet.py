"""All that the player may see of the hero, the followers, the foes and the clocks, as plain data."""

from typing import Any

from solo.content.parts import Threat
from solo.content.ruleset import titled
from solo.content.text import capital
from solo.engine import names, tracks
from solo.engine.effects.body import debility_name, debility_rule
from solo.engine.figures import carried
from solo.engine.state import HERO, WORLD, Figure
from solo.engine.world import World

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
    place = state.figures.get(state.scene)
    clocks = [figure for figure in state.figures.values() if figure.where == WORLD]
    ending = world.story.endings.get(state.ending)
    return {
        "adventure": world.story.adventure.id,
        "rules": world.rules.id,
        "turn": state.turn,
        "scene": {"id": place.id, "title": place.name, "fight": world.fight} if place else None,
        "hero": _hero(world) if state.hero.id else None,
        "followers": [_follower(world, figure) for figure in world.here("follower")],
        "foes": [_being(world, figure) for figure in world.here("foe")],
        "people": [_being(world, figure) for figure in world.here("person")],
        "dangers": [{"id": danger.id, "name": danger.name} for danger in world.here("danger")],
        "threats": [
            _clock(world, figure)
            for figure in clocks
            if figure.kind == "threat" and world.allows(world.part(figure).when)
        ],
        "schemes": [
            _clock(world, figure)
            for figure in clocks
            if figure.kind == "scheme" and world.allows(world.part(figure).when)
        ],
        "facts": [
            {"id": name, "text": world.text(text)}
            for name, text in world.story.adventure.facts.items()
            if name in state.facts and text.source
        ],
        "ending": {"id": ending.id, "title": titled(ending), "victory": ending.victory} if ending else None,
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
            {"id": item.id, "name": item.name, "tags": list(world.part(item).tags)} for item in carried(world)
        ],
        "forward": [edge for edge in ("advantage", "disadvantage") if hero.marks.get(edge)],
    }


def _being(world: World, figure: Figure) -> dict[str, Any]:
    whole = names.toughness(world, figure)
    tracked = world.rules.foe_tracks or figure.kind == "follower"
    trouble = world.story.rows.get(figure.scripts.get("trouble", ""))
    return {
        "id": figure.id,
        "name": figure.name,
        "left": max(0, whole - figure.marks.get("damage", 0)) if tracked else None,
        "toughness": whole if tracked else None,
        "harm": names.dealt(world, names.severity(world, figure)),
        "armour": names.armour(world, figure),
        "tags": [tag for tag in _STATES if world.marked(figure, tag)],
        "trouble": (world.text(trouble.label) or "troubled") if trouble else "",
    }


def _follower(world: World, figure: Figure) -> dict[str, Any]:
    part = world.follower(figure)
    return _being(world, figure) | {
        "loyalty": figure.marks.get("loyalty", 0),
        "cost": part.cost,
        "instinct": part.instinct,
        "paid": bool(figure.marks.get("paid")),
        "helps": {tag: list(intents) for tag, intents in part.helps.items()},
        "hinders": {tag: list(intents) for tag, intents in part.hinders.items()},
    }


def _clock(world: World, figure: Figure) -> dict[str, Any]:
    part = world.part(figure)
    seen = {
        "id": figure.id,
        "name": figure.name,
        "clock": figure.marks.get("clock", 0),
        "steps": names.steps(world, figure),
    }
    return seen | (
        {"agenda": figure.note or world.text(part.agenda), "assets": list(part.assets)}
        if isinstance(part, Threat)
        else {}
    )


def leads(world: World) -> list[str]:
    """What is open, for a player who is stuck."""
    return [
        world.text(lead.say)
        for lead in world.story.adventure.leads
        if world.allows(lead.when) and not (lead.until and world.allows(lead.until))
    ] + [capital(figure.name) for figure in world.state.figures.values() if _open(figure)]


def _open(figure: Figure) -> bool:
    return figure.where == WORLD and (figure.kind == "thread" or "invented" in figure.marks)
