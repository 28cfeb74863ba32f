"""The senses: looking, searching, reading, listening, smelling and touching."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from solo.actions.conversation import can_listen, repeat
from solo.actions.scope import at_leisure, everything
from solo.actions.standard import Standard, has, is_being
from solo.actions.verb import Verb, stock
from solo.rules.entering import sentence
from solo.rules.improvising import consult, improvised
from solo.story.scripts import prose
from solo.story.story import scene_definitions
from solo.story.text import is_tip, listed
from solo.world.action import Action
from solo.world.entities import SCENERY, in_scope
from solo.world.knowledge import unheard
from solo.world.state import Entity
from solo.world.world import World


class Look(Verb):
    name, wording, rank = "look", "Look at {target}", 80
    words = (
        "look at, look, x, l, see, view, watch, observe, regard, glance, gaze, stare, peer, "
        "peek, describe, behold, "
        "eye, take a look, have a look, check _ out, look _ over, admire, count"
    )

    def candidates(self, world: World) -> Iterable[Action]:
        described = [one for one in everything(world) if world.definition(one).look.ops]
        return [Action(self.name, one.id) for one in described if one.kind != "scene"]

    def listed(self, world: World, action: Action) -> object:
        target = world.state.entities[action.target]
        return not target.marks.get("seen") and at_leisure(world, target)

    def carry_out(self, world: World, action: Action) -> None:
        target = world.find(action.target)
        assert target is not None
        look = world.definition(target).look
        world.state.last_target = world.focus.target = target.id
        world.turn.free = True
        if world.story.adventure.campaign and (target.entry or target.kind == "scene"):
            _describe(world, target)
        elif target.kind == "scene" and not look.ops:
            for words in scenery(world) or [f"You see {listed(_in_view(world)) or 'nothing new'}."]:
                world.tell("say", words)
        elif not look.ops:
            world.tell("gap", "", kind="look", scene=world.state.scene)
            world.tell("say", stock(world, "look-again" if action.topic else "look", action))
        elif target.marks.get("seen") and prose(look):
            repeat(world, look)
        else:
            world.run(look, target=target.id)
        target.marks["seen"] = 1

    def afterwards(self, world: World, action: Action) -> None:
        if target := in_scope(world, action.target):
            tell_state(world, target)


def _describe(world: World, target: Entity) -> None:
    """What the player has said of it. If they have said nothing yet, they are asked."""
    entry = world.find(world.state.place) if target.kind == "scene" else target
    if target.kind == "scene" and (entry is None or entry.note) and scenery(world):
        world.tell("say", " ".join(scenery(world)))
    elif entry and entry.note:
        world.tell("say", sentence(f"{target.name}: {target.note}"))
    else:
        consult(world, entry, "", "seen")


def tell_state(world: World, target: Entity) -> None:
    """What play has made of it, and what it holds."""
    for mark in ("broken", "lit", "locked", "full"):
        if target.marks.get(mark):
            world.tell("say", stock(world, f"is-{mark}", Action("look", target.id)))
    if is_being(target) and target.marks.get("damage"):
        world.tell("say", stock(world, "is-hurt", Action("look", target.id)))
    if target.kind != "scene" and (held := contents(world, target)):
        key = "holds-person" if is_being(target) else "holds" if has(world, target, "open") else "holds-on"
        world.tell("say", stock(world, key, Action("look", target.id, topic=held)))


def contents(world: World, holder: Entity) -> str:
    return listed([item.name for item in world.here("item") if item.where == holder.id])


def scenery(world: World) -> list[str]:
    """The words that set the scene, for as long as nothing has happened in it to make them untrue."""
    entities = world.state.entities
    if world.story.adventure.campaign:
        own = (entities.get(name) for name in (world.state.place, world.state.scene))
        return [sentence(one.note) for one in own if one and one.note]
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


def _in_view(world: World) -> list[str]:
    kinds = ("foe", "person", "obstacle", "thing", "item")
    seen = [entity for kind in kinds for entity in world.here(kind) if not entity.marks.get("overcome")]
    return [one.name for one in seen if one.kind == "item" or one.definition not in world.story.holders]


def worth_searching(world: World, target: Entity) -> bool:
    """Whether a roll could find anything."""
    definition = world.definition(target)
    if unheard(world, target, definition.reveals):
        return True
    unasked = any(question not in target.answered for question in definition.answers)
    return not target.marks.get("studied") and (unasked or improvised(world, target) or target.kind == "foe")


def _where_to_search(world: World, target: Entity) -> Entity | None:
    """What is hidden in a part of something is found by searching the whole."""
    whole = world.find(target.where) if target.definition in world.story.holders else None
    places = [target, whole] if whole and whole.kind != "scene" and not is_being(whole) else [target]
    return next((place for place in places if worth_searching(world, place)), None)


class Read(Look):
    name, words = "read", "read, peruse, skim, decipher, make _ out, leaf through, flip through, browse"
    kin: ClassVar[tuple[str, ...]] = ("look",)

    def candidates(self, world: World) -> Iterable[Action]:
        return ()

    def comes_to(self, world: World, action: Action) -> Action:
        """To read or examine something is first to see it, and then to search it."""
        target = world.find(action.target)
        seen = target and (target.marks.get("seen") or not world.definition(target).look.ops)
        place = (
            _where_to_search(world, target) if target and seen and not target.id.startswith(SCENERY) else None
        )
        return replace(action, verb="insight", target=place.id) if place else replace(action, verb="look")


class Examine(Read):
    name = "examine"
    words = (
        "examine, inspect, study, check, check on, scrutinise, scrutinize, investigate, look closely, "
        "look closer, take a closer look, assess, appraise, size _ up, survey, scan"
    )
    kin = ("look", "read", "search")


class Search(Verb):
    name, wording = "search", "Search {target}"
    words = (
        "search, rummage, ransack, frisk, comb, scour, sift, rifle, explore, look in, "
        "look inside, look into, look under, "
        "feel in, feel inside, reach into, "
        "look behind, look through, look beneath, look for, look around for, go through, "
        "feel around, "
        "poke around, hunt for, check under, check inside, check behind, check for"
    )

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        if target is None:
            return action
        if target.id.startswith(SCENERY):
            return Action("insight", topic=target.name) if improvised(world) else action
        if (
            has(world, target, "shut")
            and not has(world, target, "open")
            and not worth_searching(world, target)
        ):
            return Action("open", target.id)
        place = _where_to_search(world, target)
        return Action("insight", place.id) if place else action

    def carry_out(self, world: World, action: Action) -> None:
        target = world.find(action.target)
        assert target is not None
        world.turn.free = not world.fight
        look = world.definition(target).look
        if look.ops and not target.marks.get("seen"):
            world.run(look, target=target.id)
        target.marks.update(searched=1, seen=1)

    def afterwards(self, world: World, action: Action) -> None:
        target = in_scope(world, action.target)
        if target and target.kind != "scene" and contents(world, target):
            tell_state(world, target)
        elif target:
            world.tell("say", stock(world, "search-person" if is_being(target) else "search", action))


class Listen(Standard):
    name, touches = "listen", False
    words = "listen to, listen, hear, eavesdrop, put my ear, press my ear, hold my ear, lay my ear"

    def comes_to(self, world: World, action: Action) -> Action:
        return Action("talk", action.target) if can_listen(world, action.target) else action


class Smell(Standard):
    name, words, touches = "smell", "smell, sniff, inhale, breathe in", False


class Touch(Standard):
    name = "touch"
    words = (
        "touch, feel, stroke, pat, pet, rub, poke, prod, finger, handle, run my hand, "
        "run my fingers, put my hand, lay my hand, scratch, brush"
    )
