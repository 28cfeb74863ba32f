"""Acts that are no move, or are one only in a fight: going, looking, resting, meeting terms."""

from collections.abc import Callable
from typing import NamedTuple

from solo.content.ruleset import titled
from solo.content.scripts import Remedy, prose
from solo.content.story import scene_parts
from solo.content.text import capital, is_tip, listed
from solo.engine import handling, talking
from solo.engine.attempts import HIDDEN, Verdict, at_hand, permitted
from solo.engine.effects import body
from solo.engine.effects.story import say_again
from solo.engine.state import Figure, Roll
from solo.engine.world import World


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
    return world.state.figures[name].name


def _alert(world: World) -> list[Figure]:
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
    foe = at_hand(world, name)
    if foe is None or foe.kind not in ("foe", "person") or not world.marked(foe, "far"):
        return HIDDEN
    under_fire = any(world.marked(other, "ranged") and world.marked(other, "far") for other in _alert(world))
    return _risk(world, name, closing=1) if under_fire else None


def _close(world: World, name: str) -> None:
    world.state.figures[name].marks.update(far=0, cover=0, parted=0)
    world.state.last_target = name
    world.turn.free = True
    world.tell("note", f"You close with {_name(world, name)}.")


def _check_back(world: World, _: str) -> Verdict:
    return _risk(world, backing=1) if any(not world.marked(foe, "far") for foe in _alert(world)) else HIDDEN


def _check_present(world: World, name: str) -> Verdict:
    return None if at_hand(world, name) else HIDDEN


def scenery(world: World) -> list[str]:
    """The words that set the scene, for as long as nothing has happened in it to make them untrue."""
    figures = world.state.figures
    cast = [figures[part.id] for part in scene_parts(world.scene) if part.id in figures]
    if any(_disturbed(world, figure) for figure in cast):
        return []
    return [world.text(text) for text in prose(world.scene.say) if not is_tip(text.source)]


def _disturbed(world: World, figure: Figure) -> bool:
    marks = figure.marks
    woken = marks.get("unaware") == 0 and "unaware" in world.part(figure).tags
    moved = figure.where != world.state.scene or figure.kind != world.part(figure).kind
    return woken or moved or bool(marks.keys() & {"overcome", "convinced", "damage"})


def _in_sight(world: World) -> list[str]:
    kinds = ("foe", "person", "obstacle", "thing", "item")
    return [figure.name for kind in kinds for figure in world.here(kind) if not figure.marks.get("overcome")]


def _look(world: World, name: str) -> None:
    figure = world.state.figures[name]
    look = world.part(figure).look
    world.state.last_target = name
    world.turn.free = not figure.marks.get("seen") or world.fight
    if figure.kind == "scene" and not look.ops:
        for words in scenery(world) or [f"You see {listed(_in_sight(world)) or 'nothing new'}."]:
            world.tell("say", words)
    elif not look.ops:
        world.tell("say", f"A glance tells you nothing more about {figure.name}.")
    elif not figure.marks.get("seen"):
        world.run(look, target=name)
    else:
        world.focus.target = name
        say_again(world, look)
        if not prose(look):
            world.run(look, target=name)
    figure.marks["seen"] = 1


def _check_rest(world: World, _: str) -> Verdict:
    if world.here("foe"):
        return "Not with a foe here."
    if world.here("danger"):
        return "Not with a danger hanging over you."
    return "You must reach somewhere new first." if world.hero.marks.get("rested") else None


def remedy_for(world: World, figure: Figure, kind: str) -> Remedy | None:
    row = world.story.rows.get(figure.scripts.get(kind, ""))
    return row.remedy if row else world.person(figure).meet if kind == "lever" else None


def _check_remedy(world: World, name: str, kind: str) -> Verdict:
    figure = at_hand(world, name)
    if figure is None:
        return HIDDEN
    own_lever = kind == "lever" and "lever" not in figure.scripts
    marks = figure.marks
    wanted = marks.get("asked") and not marks.get("met") if kind == "lever" else kind in figure.scripts
    if not wanted or (own_lever and marks.get("convinced")):
        return HIDDEN
    remedy = remedy_for(world, figure, kind)
    needed = remedy.when if remedy else world.person(figure).disposed if own_lever else None
    return None if world.about(name, lambda: world.allows(needed)) else "You don't have what it takes yet."


def _remedy_label(world: World, name: str, kind: str) -> str:
    remedy = remedy_for(world, world.state.figures[name], kind)
    if remedy is None:
        return f"{'Meet the terms of' if kind == 'lever' else 'Make amends to'} {_name(world, name)}"
    return world.about(name, lambda: world.text(remedy.label))


def _remedy(world: World, name: str, kind: str) -> None:
    figure = world.state.figures[name]
    remedy = remedy_for(world, figure, kind)
    world.changed()
    if kind == "lever":
        figure.marks["met"] = 1
        world.hook("lever", name, "persuade")
    else:
        del figure.scripts[kind]
        world.tell("trouble", f"{capital(figure.name)} will hear you again.", figure=name)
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
