"""Effects that set the scenes of a campaign, which the player frames."""

import re
from typing import Literal

from solo.rules import entering
from solo.rules.effects.generating import MAX_NOTE, retitle
from solo.rules.registry import effect
from solo.story.text import Text, capital, counted, listed
from solo.world import entities, entries
from solo.world.action import Action
from solo.world.state import Entity, Framing
from solo.world.wording import agreeing
from solo.world.world import World

ROLLED = "rolled"  # the `key` of a `scene` action. Any other is the number of days that go by.
MOST_AT_HOME = 4  # of those who are found at a place without being named
SEASONS = "spring|summer|autumn|winter|harvest|midwinter|midsummer"
MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
CALENDAR = f"{SEASONS}|(?-i:{MONTHS})"
_SPANS = (("year", 360), ("month", 30), ("week", 7), ("day", 1))
_NUMBERS = "a two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


@effect("ask-scene", Text)
def ask_scene(world: World, text: Text) -> None:
    """In a campaign, puts this question, and the player frames the next scene or has it rolled."""
    world.push(Framing(world.text(text)))


@effect("stage", Literal["framed", "target"])
def stage(world: World, source: str) -> None:
    """Sets a campaign's scene as the player has `framed` it, or at the place that is `target`."""
    state = world.state
    scene, action = state.entities[state.scene], world.turn.action or Action("scene")
    if source == "target":
        action = Action("scene", world.focus.target)
    elif action.key == ROLLED:
        scene.marks["unframed"] = 1
        return
    elif action.verb != "scene":
        left, state.place = world.find(state.place), ""
        retitle(world, scene, f"Away from {left.name}" if left else "Away")
        return
    stays = not action.target and bool(action.key)
    place = world.find(state.place) if stays else _place(world, action.target)
    state.place = place.id if place else ""
    scene.marks["days"] = int(action.key) if action.key.isdecimal() else 0
    if scene.marks["days"] >= 7:
        entering.let_moods_pass(world)
    scene.note = action.topic[:MAX_NOTE]
    sought = world.find(action.item)
    where = (
        place.name
        if place
        else f"with {sought.name}"
        if sought
        else ""
        if action.key
        else _gist(action.topic)
    )
    retitle(world, scene, capital(", ".join(filter(None, (where, _dated(action))))) or "Later")
    if scene.note:
        world.tell("words", scene.note, question="", frames=True)
    if place:
        place.marks["visited"] = state.turn + 1
        if place.note and not action.topic and source == "framed":
            world.tell("say", entering.sentence(place.note))
    _gather(world, [*filter(None, [sought]), *_expected(world, action)])


def _place(world: World, name: str) -> Entity | None:
    if name.startswith(entities.SCENERY):
        return None if entering.is_full(world) else entering.enter(world, "place", name[1:])
    return world.find(name)


def _gist(words: str) -> str:
    first = words.partition(".")[0].partition(",")[0].split()
    return " ".join(first[:7]) + "…" * (len(first) > 7)


def _dated(action: Action) -> str:
    """The player's own season or month, if they give one and no span; or how long it has been."""
    named = (
        None if " later" in action.topic else re.search(rf"\b(?:{CALENDAR})\b", action.topic, re.IGNORECASE)
    )
    return (
        f"in {named[0].capitalize() if named[0].capitalize() in MONTHS else named[0].lower()}"
        if named and action.key
        else _later(action.key)
    )


def _later(key: str) -> str:
    if not key.isdecimal():
        return ""
    days = int(key)
    if days < 2:
        return "the next day" if days else "later"
    unit, length = next((unit, length) for unit, length in _SPANS if days % length == 0)
    count = days // length
    return (
        f"{_NUMBERS[count - 1]} {unit}{'s' * (count > 1)} later"
        if count <= 12
        else f"{counted(count, unit)} later"
    )


def _expected(world: World, action: Action) -> list[Entity]:
    """Those whom the framing names; then the latest of those who belong here."""
    named = entries.attending(world, action.topic or world.state.last_words)
    place = world.state.place
    belong = [
        one
        for one in entries.entries(world, "person", "item")
        if place and one.entry and one.entry.home == place and one.entry.state not in ("dead", "gone")
    ]
    people = [one for one in belong if one.kind != "item"]
    return [*named, *people[-MOST_AT_HOME:], *(one for one in belong if one.kind == "item")]


def _gather(world: World, expected: list[Entity]) -> None:
    come = list({one.id: one for one in expected if not one.where and one.kind != "faction"}.values())[
        : entities.MAX_HERE
    ]
    for one in come:
        entering.summon(world, one)
    if come:
        names = listed([one.name for one in come])
        world.tell("say", f"{capital(names)} {'are' if len(come) > 1 else agreeing(come[0], 'are')} here.")
