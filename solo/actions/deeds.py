"""Acts that are no move, or are one only in a fight: going, looking, resting, meeting terms."""

from collections.abc import Callable
from typing import NamedTuple

from solo.actions import handling, talking
from solo.rules.attempts import HIDDEN, Verdict, in_scope, permitted
from solo.rules.effects import body
from solo.rules.effects.narrative import say_again
from solo.story.ruleset import titled
from solo.story.scripts import Remedy, prose
from solo.story.story import scene_definitions
from solo.story.text import capital, is_tip, listed
from solo.world.state import Entity, Roll
from solo.world.world import World


class Deed(NamedTuple):
    """Each function takes what follows the verb in the action's id."""

    check: Callable[[World, str], Verdict]
    label: Callable[[World, str], str]
    do: Callable[[World, str], None]


def _risk(world: World, target: str = "", **values: int | str) -> Roll | str:
    move = world.rules.intents["danger"]
    return permitted(
        world, Roll(move, intent="danger", declared=True, approach="finesse", vars=values, target=target)
    )


def _name(world: World, name: str) -> str:
    return world.state.entities[name].name


def _alert(world: World) -> list[Entity]:
    return [
        foe
        for foe in world.here("foe")
        if not world.marked(foe, "unaware") and not world.marked(foe, "helpless")
    ]


def _check_go(world: World, key: str) -> Verdict:
    way = world.scene.exits.get(key)
    if way is None or not world.allows(way.when):
        return HIDDEN
    if not world.allows(way.needs):
        return world.text(way.shut) or "The way is shut."
    return (
        _risk(world, fleeing=1, exit=key)
        if any(not foe.marks.get("parted") for foe in _alert(world))
        else None
    )


def exit_label(world: World, key: str) -> str:
    way = world.scene.exits[key]
    if way.label:
        return world.text(way.label)
    scene = world.story.scenes[way.to or way.id]
    return f"Go to {scene.title.source if scene.title and scene.title.plain else titled(scene)}"


def _go(world: World, key: str) -> None:
    world.turn.exit = key


def _check_close(world: World, name: str) -> Verdict:
    foe = in_scope(world, name)
    if foe is None or foe.kind not in ("foe", "person") or not world.marked(foe, "far"):
        return HIDDEN
    under_fire = any(world.marked(other, "ranged") and world.marked(other, "far") for other in _alert(world))
    return _risk(world, name, closing=1) if under_fire else None


def _close(world: World, name: str) -> None:
    world.state.entities[name].marks.update(far=0, cover=0, parted=0)
    world.state.last_target = name
    world.turn.free = True
    world.tell("note", f"You close with {_name(world, name)}.")


def _check_back(world: World, _: str) -> Verdict:
    return _risk(world, backing=1) if any(not world.marked(foe, "far") for foe in _alert(world)) else HIDDEN


def _check_present(world: World, name: str) -> Verdict:
    return None if in_scope(world, name) else HIDDEN


def scenery(world: World) -> list[str]:
    """The words that set the scene, for as long as nothing has happened in it to make them untrue."""
    entities = world.state.entities
    cast = [
        entities[definition.id] for definition in scene_definitions(world.scene) if definition.id in entities
    ]
    if any(_disturbed(world, entity) for entity in cast):
        return []
    return [world.text(text) for text in prose(world.scene.say) if not is_tip(text.source)]


def _disturbed(world: World, entity: Entity) -> bool:
    marks = entity.marks
    woken = marks.get("unaware") == 0 and "unaware" in world.definition(entity).tags
    moved = entity.where != world.state.scene or entity.kind != world.definition(entity).kind
    return woken or moved or bool(marks.keys() & {"overcome", "convinced", "damage"})


def _in_sight(world: World) -> list[str]:
    kinds = ("foe", "person", "obstacle", "thing", "item")
    return [entity.name for kind in kinds for entity in world.here(kind) if not entity.marks.get("overcome")]


def _look(world: World, name: str) -> None:
    entity = world.state.entities[name]
    look = world.definition(entity).look
    world.state.last_target = name
    world.turn.free = not entity.marks.get("seen") or world.fight
    if entity.kind == "scene" and not look.ops:
        for words in scenery(world) or [f"You see {listed(_in_sight(world)) or 'nothing new'}."]:
            world.tell("say", words)
    elif not look.ops:
        world.tell("say", f"A glance tells you nothing more about {entity.name}.")
    elif not entity.marks.get("seen"):
        world.run(look, target=name)
    else:
        world.focus.target = name
        say_again(world, look)
        if not prose(look):
            world.run(look, target=name)
    entity.marks["seen"] = 1


def _check_rest(world: World, _: str) -> Verdict:
    if world.here("foe"):
        return "Not with a foe here."
    if world.here("danger"):
        return "Not with a danger hanging over you."
    return "You must reach somewhere new first." if world.hero.marks.get("rested") else None


def remedy_for(world: World, entity: Entity, kind: str) -> Remedy | None:
    row = world.story.rows.get(entity.scripts.get(kind, ""))
    return row.remedy if row else world.person(entity).meet if kind == "lever" else None


def _check_remedy(world: World, name: str, kind: str) -> Verdict:
    entity = in_scope(world, name)
    if entity is None:
        return HIDDEN
    own_lever = kind == "lever" and "lever" not in entity.scripts
    marks = entity.marks
    wanted = marks.get("asked") and not marks.get("met") if kind == "lever" else kind in entity.scripts
    if not wanted or (own_lever and marks.get("convinced")):
        return HIDDEN
    remedy = remedy_for(world, entity, kind)
    needed = remedy.when if remedy else world.person(entity).disposed if own_lever else None
    return None if world.about(name, lambda: world.allows(needed)) else "You don't have what it takes yet."


def _remedy_label(world: World, name: str, kind: str) -> str:
    remedy = remedy_for(world, world.state.entities[name], kind)
    if remedy is None:
        return f"{'Meet the terms of' if kind == 'lever' else 'Make amends to'} {_name(world, name)}"
    return world.about(name, lambda: world.text(remedy.label))


def _remedy(world: World, name: str, kind: str) -> None:
    entity = world.state.entities[name]
    remedy = remedy_for(world, entity, kind)
    world.changed()
    if kind == "lever":
        entity.marks["met"] = 1
        world.hook("lever", name, "persuade")
    else:
        del entity.scripts[kind]
        world.tell("trouble", f"{capital(entity.name)} will hear you again.", figure=name)
    if remedy:
        world.run(remedy.do, target=name)


def _remedies(kind: str) -> Deed:
    return Deed(
        lambda world, name: _check_remedy(world, name, kind),
        lambda world, name: _remedy_label(world, name, kind),
        lambda world, name: _remedy(world, name, kind),
    )


def _aimless(check: Callable[[World, str], Verdict]) -> Callable[[World, str], Verdict]:
    return lambda world, rest: HIDDEN if rest else check(world, rest)


def _named(words: str) -> Callable[[World, str], str]:
    return lambda world, rest: words.format(*(_name(world, name) for name in rest.split(":") if name))


DEEDS = {
    "go": Deed(_check_go, exit_label, _go),
    "close": Deed(_check_close, _named("Close in on {}"), _close),
    "back": Deed(_aimless(_check_back), _named("Fall back beyond Close range"), lambda world, _: None),
    "look": Deed(_check_present, _named("Look at {}"), _look),
    "talk": Deed(talking.check_talk, _named("Talk with {}"), talking.talk),
    "take": Deed(handling.check_take, _named("Take {}"), handling.take),
    "drop": Deed(handling.check_spare, _named("Drop {}"), handling.drop),
    "wield": Deed(handling.check_wield, _named("Ready {}"), handling.wield),
    "use": Deed(handling.check_use, handling.use_label, handling.use),
    "give": Deed(handling.check_give, _named("Give {} to {}"), handling.give),
    "meet": _remedies("lever"),
    "remedy": _remedies("trouble"),
    "rest": Deed(_aimless(_check_rest), _named("Rest"), lambda world, _: body.rest(world, True)),
    "wait": Deed(
        _aimless(lambda world, _: None),
        _named("Wait and see"),
        lambda world, _: world.tell("note", "Time passes."),
    ),
}
