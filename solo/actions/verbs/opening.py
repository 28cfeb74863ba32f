"""Doors, lids and locks."""

from msgspec.structs import replace

from solo.actions.standard import Standard, has
from solo.actions.verb import stock
from solo.actions.verbs.looking import contents
from solo.actions.verbs.talk import with_item
from solo.world.action import Action
from solo.world.entities import carried
from solo.world.state import Entity
from solo.world.world import World


def _opens(world: World, target: Entity) -> bool:
    return bool(target.marks.keys() & {"open", "shut"}) or has(world, target, "shut", "open", "locked")


def _key(world: World, target: Entity) -> Entity | None:
    wanted = world.definition(target).locked
    return next((item for item in carried(world) if wanted and item.definition == wanted), None)


class Open(Standard):
    name, words = (
        "open",
        (
            "open, open _ up, unseal, uncork, unstopper, unlatch, unfasten, unbar, unbolt, undo, "
            "uncover, pull _ open, push _ open"
        ),
    )
    overcomes, passes = "force", True
    kin = ("force", "unlock", "lift", "enter")

    def comes_to(self, world: World, action: Action) -> Action:
        written = with_item(world, action)
        return super().comes_to(world, action) if written is action else written

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if has(world, target, "locked"):
            return "" if _key(world, target) else "is-locked"
        return (
            self.name if not _opens(world, target) else "open-already" if has(world, target, "open") else ""
        )

    def carry_out(self, world: World, action: Action) -> None:
        target = world.state.entities[action.target]
        if has(world, target, "locked") and (key := _key(world, target)):
            Unlock().carry_out(world, Action("unlock", target.id, key.id))
        super().carry_out(world, action)

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks.update(open=1, shut=0)
        if held := contents(world, target):
            world.tell("say", stock(world, "holds", Action("look", target.id, topic=held)))


class Force(Standard):
    name = "force"
    words = (
        "force, bend, pry, prise, prize, lever, jimmy, jemmy, wrench, pry _ open, prise _ open, "
        "force _ open, break _ open, shoulder, ram, barge, put my shoulder, throw my weight, "
        "throw myself"
    )
    overcomes = "force"
    kin = ("open", "break", "lift", "push", "pull")

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        loose = target and _opens(world, target) and not has(world, target, "locked")
        return replace(action, verb="open") if loose else super().comes_to(world, action)

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return "force-locked" if has(world, target, "locked") else self.name


class Shut(Standard):
    name, words = (
        "shut",
        ("shut, close, push _ closed, push _ shut, pull _ closed, pull _ shut, slam, seal, cork, stopper"),
    )

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return self.name if not _opens(world, target) else "" if has(world, target, "open") else "is-shut"

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks.update(open=0, shut=1)


class Unlock(Standard):
    name, words, overcomes = "unlock", "unlock, pick the lock, lockpick, pick", "finesse"
    kin = ("open", "force")

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        key = _key(world, target) if target and not action.item else None
        action = replace(action, item=key.id) if key else action
        written = with_item(world, action)
        return super().comes_to(world, action) if written is action else written

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if not has(world, target, "locked"):
            return "unlock-already" if _opens(world, target) else self.name
        return _why_no_key(world, target, item)

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["locked"] = 0


class Lock(Standard):
    name, words = "lock", "lock, bolt, bar, latch, padlock"

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if has(world, target, "locked"):
            return "is-locked"
        return _why_no_key(world, target, item) if world.definition(target).locked else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks.update(locked=1, open=0, shut=1)


def _why_no_key(world: World, target: Entity, item: Entity | None) -> str:
    key = _key(world, target)
    return "wrong-key" if item and item is not key else "" if key else "no-key"


class Knock(Standard):
    name, words = "knock", "knock on, knock, rap, tap, bang, pound on, hammer on, thump on"
