"""Going somewhere: by an exit, towards a foe, or away from one."""

from collections.abc import Iterable

from solo.actions.verb import Verb, called
from solo.rules.attempts import permitted
from solo.rules.verdicts import HIDDEN, OK, Refused, Verdict
from solo.story.ruleset import titled
from solo.world.action import Action
from solo.world.entities import in_scope
from solo.world.state import Entity, Roll
from solo.world.world import World


class Go(Verb):
    name, spelling = "go", ("key",)
    rank, shows_reason = 10, True

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, key=key) for key in world.scene.exits]

    def check(self, world: World, action: Action) -> Verdict:
        way = world.scene.exits.get(action.key)
        if way is None or not world.allows(way.when):
            return HIDDEN
        if not world.allows(way.needs):
            return Refused(world.text(way.shut) or "The way is shut.")
        held = any(not foe.marks.get("parted") for foe in _alert(world))
        return _risk(world, fleeing=1, exit=action.key) if held else OK

    def label(self, world: World, action: Action) -> str:
        return exit_label(world, action.key)

    def carry_out(self, world: World, action: Action) -> None:
        world.turn.exit = action.key


def exit_label(world: World, key: str) -> str:
    way = world.scene.exits[key]
    if way.label:
        return world.text(way.label)
    scene = world.story.scenes[way.to or way.id]
    return f"Go to {scene.title.source if scene.title and scene.title.plain else titled(scene)}"


class CloseIn(Verb):
    name, wording, rank = "close", "Close in on {target}", 1

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, foe.id) for foe in world.near("foe")]

    def check(self, world: World, action: Action) -> Verdict:
        foe = in_scope(world, action.target)
        if foe is None or foe.kind not in ("foe", "person") or not world.marked(foe, "far"):
            return HIDDEN
        under_fire = any(world.marked(one, "ranged") and world.marked(one, "far") for one in _alert(world))
        return _risk(world, foe.id, closing=1) if under_fire else OK

    def carry_out(self, world: World, action: Action) -> None:
        world.state.entities[action.target].marks.update(far=0, cover=0, parted=0)
        world.state.last_target = action.target
        world.turn.free = True
        world.tell("note", f"You close with {called(world, action.target)}.")


class FallBack(Verb):
    name, spelling, wording, rank = "back", (), "Fall back beyond Close range", 5

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name)] if world.near("foe") else []

    def listed(self, world: World, action: Action) -> object:
        return world.read("gear", "ranged")

    def check(self, world: World, action: Action) -> Verdict:
        pressed = any(not world.marked(foe, "far") for foe in _alert(world))
        return _risk(world, backing=1) if pressed else HIDDEN


def _risk(world: World, target: str = "", **values: int | str) -> Verdict:
    move = world.rules.intents["danger"]
    return permitted(
        world, Roll(move, intent="danger", declared=True, approach="finesse", vars=values, target=target)
    )


def _alert(world: World) -> list[Entity]:
    foes = world.here("foe")
    return [foe for foe in foes if not (world.marked(foe, "unaware") or world.marked(foe, "helpless"))]
