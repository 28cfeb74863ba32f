"""Putting your weight to something: pushing, lifting, climbing, breaking, tying."""

from msgspec.structs import replace

from solo.actions.standard import Standard, has, is_being
from solo.actions.verbs.talk import with_item
from solo.story.definitions import Item
from solo.world.action import Action
from solo.world.entities import SCENERY, carried, owner_of
from solo.world.state import PACK, Entity
from solo.world.world import World


class Push(Standard):
    name, words, overcomes, passes = "push", "push, shove, press, nudge, lean on", "force", True
    kin = ("shift", "force")


class Pull(Standard):
    name, words, overcomes = "pull", "pull, tug, yank, haul, heave, jerk", "force"
    kin = ("shift", "force", "lift")


class Move(Standard):
    name, words, overcomes = (
        "shift",
        "move, shift, drag, budge, roll, clear, dislodge, shake, rock, free, dig, dig through, dig _ out",
        "force",
    )
    kin = ("push", "pull", "lift")


class Turn(Standard):
    name, words, overcomes = "turn", "turn, rotate, twist, spin, crank, wind, flip, turn _ over", "force"


class Lift(Standard):
    name, words, overcomes = "lift", "lift, raise, hoist, heft, lift _ up, weigh", "force"
    kin = ("shift", "force", "open")

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        lying = target and target.kind == "item" and target.where != PACK
        return replace(action, verb="take") if lying else super().comes_to(world, action)


class Climb(Standard):
    name, overcomes, passes = "climb", "finesse", True
    words = (
        "climb, scale, clamber, scramble, shin, mount, vault, jump, leap, hop, cross, descend, "
        "ascend, get over, get across, get past, get up, go over, swim, wade, ride"
    )
    kin = ("enter",)


class Enter(Standard):
    name, overcomes, passes = "enter", "finesse", True
    words = "enter, get in, get into, get inside, get through, step into, step inside, crawl, squeeze, board"
    kin = ("climb", "open")


class Sit(Standard):
    name, words = "sit", "sit on, sit, take a seat, perch, lie on, lie in, kneel, lean against, stand on"

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if target.kind == "scene":
            return "sit-here"
        return "" if has(world, target, "seat") and not owner_of(world, target) else self.name


class Break(Standard):
    name, overcomes, wrongs = "break", "force", "force"
    words = (
        "break, smash, shatter, crack, destroy, wreck, bash, kick, stamp on, stomp, tear, rip, "
        "crush, snap, demolish, knock _ over, knock _ down, tip _ over, topple, overturn, hit, "
        "knock _ out, strike, punch, attack, batter, dash _ down"
    )
    kin = ("force", "cut")

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        struck = target and target.kind in ("person", "foe")
        return Action("melee", action.target, action.item) if struck else super().comes_to(world, action)

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if target.marks.get("broken"):
            return "is-broken"
        if is_being(target) or target.kind == "scene" or target.id.startswith(SCENERY):
            return self.name
        if isinstance(own := world.definition(target), Item) and (
            own.keep or own.id in world.story.asked_for
        ):
            return "needed"
        if has(world, target, "stone", "metal"):
            return f"{self.name}-hard"
        owner = owner_of(world, target)
        # Whatever is on someone's person is theirs to defend.
        if owner and target.where == owner.id and not has(world, target, "seat", "fragile", "portable"):
            return "take-theirs"
        return (
            ""
            if has(world, target, "fragile") or (owner and has(world, target, "seat", "portable"))
            else self.name
        )

    def stakes(self, world: World, action: Action) -> str | None:
        return super().stakes(world, action) or "it can't be mended"

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks.update(broken=1, locked=0)
        if has(world, target, "shut"):
            target.marks.update(open=1, shut=0)
        world.changed()


class Cut(Break):
    name, words = "cut", "cut, slice, slit, slash, sever, chop, hack, saw, carve, snip, stab"
    kin = ("break", "untie")

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        why = super().why_not(world, target, item)
        return why or ("" if world.read("gear", "melee") else "cut-no-blade")


class Tie(Standard):
    name, words = "tie", "tie, fasten, lash, attach, hitch, tether, knot, tie _ up, secure"

    def comes_to(self, world: World, action: Action) -> Action:
        """In "tie the rope to the ring", the rope is named first."""
        target = world.find(action.target)
        if action.item and has(world, target, "rope"):
            action = replace(action, target=action.item, item=action.target)
        return with_item(world, action)

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if not any(has(world, one, "rope") for one in carried(world)):
            return "tie-no-rope"
        fixed = target.kind in ("thing", "obstacle") and not target.id.startswith(SCENERY)
        return "tie-already" if target.marks.get("tied") else "" if fixed else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["tied"] = 1


class Untie(Standard):
    name, words = (
        "untie",
        (
            "untie, unhitch, unbuckle, unstrap, "
            "unchain, unharness, release, loosen, unshackle, set _ free, let _ go, "
            "cut _ loose, cut _ free"
        ),
    )
    overcomes, kin = "finesse", ("cut", "unlock")

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return "" if target.marks.get("tied") else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["tied"] = 0


class Do(Standard):
    """Any other verb. Its `topic` is the player's words for the act."""

    name = "do"
