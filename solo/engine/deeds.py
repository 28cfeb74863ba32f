"""Acts that are no move, or are one only in a fight: going, looking, resting, meeting terms."""

import re
from collections.abc import Callable
from typing import NamedTuple

from solo.content.parts import Item
from solo.content.ruleset import titled
from solo.content.scripts import Remedy, Rows, prose
from solo.content.story import scene_parts
from solo.content.text import capital, listed
from solo.engine import rows
from solo.engine.attempts import HIDDEN, at_hand, permitted
from solo.engine.effects import body, gear
from solo.engine.effects.story import say
from solo.engine.names import heard
from solo.engine.state import PACK, Figure, Roll
from solo.engine.world import World

# The move that it triggers, or why it can't be done, or None if it just happens.
Verdict = Roll | str | None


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
    if foe is None or foe.kind != "foe" or not world.marked(foe, "far"):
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
    return [world.text(text) for text in prose(world.scene.say) if not text.source.startswith("Tip:")]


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
        for text in prose(look):
            say(world, text)
        if not prose(look):
            world.run(look, target=name)
    figure.marks["seen"] = 1


def _check_talk(world: World, name: str) -> Verdict:
    figure = at_hand(world, name)
    return (
        None
        if figure and figure.kind in ("person", "follower", "foe") and not figure.marks.get("down")
        else HIDDEN
    )


def _talk(world: World, name: str) -> None:
    figure = world.state.figures[name]
    talk = world.being(figure).talk
    world.state.last_target = name
    asked = _on_topic(world, talk)
    if rows.hear(world, figure, asked or talk):
        figure.marks["talked"] = figure.marks.get("talked", 0) + 1
        world.turn.free = not world.fight
    elif asked:
        world.focus.target = name
        for text in prose(asked[-1].script):
            say(world, text)
    elif any(heard(world, figure, row) for row in talk):
        world.tell("say", f"{capital(figure.name)} has nothing to add.")
    else:
        world.hook("talk", name)


def _on_topic(world: World, talk: Rows) -> Rows:
    """The rows that answer the player's question: by their `about`, or else by what they mention."""
    said = world.state.last_words.lower()
    if not said:
        return ()
    open_ = [row for row in talk if world.allows(row.when)]
    if named := [row for row in open_ if any(_mentions(said, topic) for topic in row.about)]:
        return tuple(named)
    topic = re.findall(r"\w{3,}", said.partition(" about ")[2])[-1:]
    return tuple(
        row
        for row in open_
        if topic and any(_mentions(t.source.lower(), topic[0]) for t in prose(row.script))
    )


def _mentions(text: str, words: str) -> bool:
    return bool(re.search(rf"\b{re.escape(words.lower().removesuffix('s'))}(?:e?s)?\b", text))


def _check_take(world: World, name: str) -> Verdict:
    item = at_hand(world, name)
    return None if item and item.kind == "item" and item.where != PACK else HIDDEN


def _check_spare(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    part = world.part(world.state.figures[name])
    return "You will need that." if isinstance(part, Item) and part.keep else None


def _check_wield(world: World, name: str) -> Verdict:
    if name not in world.state.hero.pack:
        return HIDDEN
    return None if {"melee", "ranged"} & set(world.part(world.state.figures[name]).tags) else HIDDEN


def _wield(world: World, name: str) -> None:
    pack = world.state.hero.pack
    pack.insert(0, pack.pop(pack.index(name)))
    world.cast = None
    world.turn.free = True
    world.tell("item", f"You ready {_name(world, name)}.")


def _check_use(world: World, rest: str) -> Verdict:
    name, _, on = rest.partition(":")
    if name not in world.state.hero.pack:
        return HIDDEN
    item = world.state.figures[name]
    if not on:
        return None if isinstance(part := world.part(item), Item) and part.use.ops else HIDDEN
    target = at_hand(world, on)
    return (
        None
        if target and item.part in world.part(target).with_ and f"with {item.part}" not in target.marks
        else HIDDEN
    )


def _use_label(world: World, rest: str) -> str:
    name, _, on = rest.partition(":")
    if on and world.state.figures[on].kind in ("person", "follower", "foe"):
        return f"Offer {_name(world, name)} to {_name(world, on)}"
    return f"Use {_name(world, name)}" + (f" on {_name(world, on)}" if on else "")


def _use(world: World, rest: str) -> None:
    name, _, on = rest.partition(":")
    item = world.state.figures[name]
    part = world.part(item)
    world.focus.item = name
    if on:
        target = world.state.figures[on]
        target.marks[f"with {item.part}"] = 1
        world.changed()
        world.run(world.part(target).with_[item.part], target=on)
    elif isinstance(part, Item):
        world.run(part.use, target=name)
    world.focus.item = ""


def _check_give(world: World, rest: str) -> Verdict:
    name, _, to = rest.partition(":")
    return _check_spare(world, name) if _check_talk(world, to) is None else HIDDEN


def _give(world: World, rest: str) -> None:
    name, _, to = rest.partition(":")
    item, taker = world.state.figures[name], world.state.figures[to]
    world.state.hero.pack.remove(name)
    world.place(item, "")
    taker.marks["exposed"] = 1
    world.changed()
    world.tell(
        "item",
        f"You give {item.name} to {taker.name}: advantage on your next move with them.",
        item=item.part,
    )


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
    "talk": Deed(_check_talk, _named("Talk with {}"), _talk),
    "take": Deed(
        _check_take, _named("Take {}"), lambda world, name: gear.take(world, world.state.figures[name])
    ),
    "drop": Deed(
        _check_spare, _named("Drop {}"), lambda world, name: gear.put_down(world, world.state.figures[name])
    ),
    "wield": Deed(_check_wield, _named("Ready {}"), _wield),
    "use": Deed(_check_use, _use_label, _use),
    "give": Deed(_check_give, _named("Give {} to {}"), _give),
    "meet": _remedies("lever"),
    "remedy": _remedies("trouble"),
    "rest": Deed(_aimless(_check_rest), _named("Rest"), lambda world, _: body.rest(world, True)),
    "wait": Deed(
        _aimless(lambda world, _: None),
        _named("Wait and see"),
        lambda world, _: world.tell("note", "Time passes."),
    ),
}
