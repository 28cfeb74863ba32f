"""Taking, dropping, putting, wielding, using, giving and wearing."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from solo.actions.conversation import can_listen
from solo.actions.scope import in_sight, with_details
from solo.actions.standard import Standard, has, is_costly, please
from solo.actions.verb import Verb, called, refusal, stock
from solo.actions.verbs.talk import Speech, with_item
from solo.rules.effects import gear
from solo.rules.verdicts import HIDDEN, OK, Verdict
from solo.story.definitions import Item
from solo.story.scripts import Script
from solo.world.action import Action
from solo.world.entities import BEINGS, carried, in_scope, owner_of, unstow
from solo.world.entries import record
from solo.world.state import PACK, Entity
from solo.world.world import World

_ARMS = {"melee", "ranged"}


class Take(Standard):
    name, rank, wrongs = "take", 7, "finesse"
    words = (
        "take, get, grab, pick _ up, pocket, collect, gather, fetch, retrieve, seize, snatch, "
        "steal, swipe, nick, "
        "pinch, filch, loot, carry, keep, scoop _ up, borrow, pluck, unhook, take _ down, "
        "help myself to, pry _ loose, "
        "pull _ out, fish _ out, catch"
    )
    kin = ("lift", "buy")

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, item.id) for item in world.near("item")]

    def listed(self, world: World, action: Action) -> object:
        item = world.state.entities[action.target]
        return not owner_of(world, item) and not _for_sale(world, item)

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        if target and target.where == PACK and _ARMS.intersection(world.definition(target).tags):
            return Action("wield", target.id)
        if target and target.kind != "item" and not has(world, target, "portable"):
            return (
                Action("go", key=way)
                if (way := world.definition(target).exit) in world.scene.exits
                else action
            )
        return Action("buy", target.id) if target and _for_sale(world, target) else action

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if target.where == PACK:
            return "take-carried"
        if target.kind == "item" or has(world, target, "portable"):
            return "take-for-sale" if _for_sale(world, target) else ""
        owner = owner_of(world, target)
        return "take-theirs" if owner and target.where == owner.id else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        world.turn.free = False
        gear.take(world, target)


def _for_sale(world: World, item: Entity) -> bool:
    return bool(world.definition(item).price) and not (item.marks.get("bought") or item.marks.get("taken"))


def why_not_spare(world: World, item: Entity | None) -> str:
    if item is None or item.where != PACK:
        return "not-carried"
    definition = world.definition(item)
    return "needed" if isinstance(definition, Item) and definition.keep else ""


class Drop(Standard):
    name = "drop"
    words = (
        "drop, discard, abandon, ditch, dump, put _ down, set _ down, lay _ down, throw _ away, "
        "get rid of, let go of, leave _ here, leave _ behind"
    )

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return why_not_spare(world, target)

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        world.turn.free = False
        target.marks["worn"] = 0
        gear.put_down(world, target)


class Moving(Verb):
    """A verb whose first noun is something carried, which ends up somewhere else."""

    takes, spelling, optional = "item", ("item",), ("target",)

    def comes_to(self, world: World, action: Action) -> Action:
        return with_item(world, action)

    def check(self, world: World, action: Action) -> Verdict:
        item, target = in_scope(world, action.item), in_scope(world, action.target)
        if item is None or (action.target and target is None):
            return HIDDEN
        why = why_not_spare(world, item)
        if why == "needed" and target and self.name == "put":
            return refusal(world, "put-needed", action)
        if why:
            return refusal(world, why, Action(self.name, item.id))
        if target and has(world, target, "shut") and not has(world, target, "open"):
            return refusal(world, "is-shut", action)
        return OK

    def carry_out(self, world: World, action: Action) -> None:
        item = world.state.entities[action.item]
        aimed = action.target not in ("", world.state.scene)
        world.tell("say", stock(world, f"{self.name}-done" if aimed else f"{self.name}-alone", action))
        item.marks["worn"] = 0
        unstow(world, item, self.lands(world, world.find(action.target)))

    def lands(self, world: World, target: Entity | None) -> str:
        """On or in a thing, or else on the ground."""
        holds = target and target.kind in ("thing", "obstacle") and target.id in world.state.entities
        return (
            target.id
            if target and holds and world.state.scene == _scene_of(world, target)
            else world.state.scene
        )


def _scene_of(world: World, entity: Entity) -> str:
    holder = world.find(entity.where)
    return entity.where if holder is None or holder.kind == "scene" else _scene_of(world, holder)


class Put(Moving):
    name, wording = "put", "Put down {item}"
    words = "put, place, set, lay, insert, slip, stick, stow, fit, hang, lower, slide, tuck, rest, prop, dip"
    kin: ClassVar[tuple[str, ...]] = ("use",)


class Hide(Put):
    name, wording, words = "hide", "Hide {item}", "hide, conceal, stash, bury, cover"
    kin = ()


class Throw(Moving):
    name, wording, words = "throw", "Throw {item}", "throw, toss, hurl, fling, lob, chuck, pitch"

    def lands(self, world: World, target: Entity | None) -> str:
        return world.state.scene


class Wield(Verb):
    name, wording, rank = "wield", "Ready {target}", 5
    words = (
        "wield, draw, equip, unsheathe, unsheath, ready, brandish, unsling, take _ out, get _ out, "
        "switch to, raise my, nock, load"
    )

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name, item.id) for item in carried(world)] if world.near("foe") else []

    def listed(self, world: World, action: Action) -> object:
        """Only a weapon that has another of its sort ahead of it."""
        pack, item = carried(world), world.state.entities[action.target]
        uses = _ARMS.intersection(world.definition(item).tags)
        return any(uses.intersection(world.definition(other).tags) for other in pack[: pack.index(item)])

    def comes_to(self, world: World, action: Action) -> Action:
        if self.check(world, action).allowed:
            return action
        return Action("look" if action.target in world.state.hero.pack else "take", action.target)

    def check(self, world: World, action: Action) -> Verdict:
        if action.target not in world.state.hero.pack:
            return HIDDEN
        return OK if has(world, world.state.entities[action.target], *_ARMS, "shield") else HIDDEN

    def carry_out(self, world: World, action: Action) -> None:
        pack = world.state.hero.pack
        pack.insert(0, pack.pop(pack.index(action.target)))
        world.turn.free = True
        world.tell("item", f"You ready {called(world, action.target)}.")


class Use(Verb):
    name, spelling, optional, rank = "use", ("item",), ("target",), 9
    words, takes = "use, apply, try, activate, operate, work, test", "item"

    def candidates(self, world: World) -> Iterable[Action]:
        for name, definition in with_details(world):
            if isinstance(definition, Item) and definition.use.ops:
                yield Action(self.name, item=name)
            if definition.with_:
                yield from (
                    Action(self.name, name, one.id)
                    for one in carried(world)
                    if one.definition in definition.with_
                )

    def comes_to(self, world: World, action: Action) -> Action:
        item, target = world.find(action.item), world.find(action.target)
        if item is None or self.check(world, action).allowed:
            return action
        if target and world.definition(target).locked == item.definition:
            return Action("unlock", target.id, item.id)
        if target:
            return with_item(world, action, "use")
        # With no target, it is used on the one thing here that it does anything to.
        fits = [with_item(world, Action(self.name, one.id, item.id)) for one in in_sight(world)]
        fits = [one for one in fits if one.verb != self.name or self.check(world, one).allowed]
        if len(fits) == 1:
            return fits[0]
        return Action("open", item.id) if has(world, item, "shut") or world.definition(item).exit else action

    def check(self, world: World, action: Action) -> Verdict:
        item, target = in_scope(world, action.item), in_scope(world, action.target)
        if item is None or (action.target and target is None):
            return HIDDEN
        if target is None:
            usable = item.where == PACK and isinstance(own := world.definition(item), Item) and own.use.ops
            return OK if usable else refusal(world, "use", action)
        if item.where != PACK or item.definition not in world.definition(target).with_:
            return replace(refusal(world, "use-on", action), unwritten=True)
        return refusal(world, "use-again", action) if item.definition in target.used_with else OK

    def label(self, world: World, action: Action) -> str:
        item, target = called(world, action.item), world.find(action.target)
        if target is None:
            return f"Use {item}"
        return f"Offer {item} to {target.name}" if target.kind in BEINGS else f"Use {item} on {target.name}"

    def stakes(self, world: World, action: Action) -> str | None:
        return "" if is_costly(_script(world, action)) and action.target else None

    def carry_out(self, world: World, action: Action) -> None:
        item, script = world.state.entities[action.item], _script(world, action)
        world.focus.item = item.id
        if target := world.state.entities.get(action.target):
            target.used_with.append(item.definition)
            world.changed()
        world.run(script, target=action.target or item.id)
        world.focus.item = ""


def _script(world: World, action: Action) -> Script:
    item = world.state.entities[action.item]
    if target := world.find(action.target):
        return world.definition(target).with_[item.definition]
    definition = world.definition(item)
    assert isinstance(definition, Item)
    return definition.use


class Give(Verb):
    name, spelling, wording = "give", ("item", "target"), "Give {item} to {target}"
    words, takes = (
        "give, hand, hand _ over, pass, lend, donate, return, give _ back, feed, deliver, bring",
        "item",
    )
    kin = ("offer", "pay")

    def comes_to(self, world: World, action: Action) -> Action:
        return with_item(world, action, self.name)

    def check(self, world: World, action: Action) -> Verdict:
        if not in_scope(world, action.item) or not can_listen(world, action.target):
            return HIDDEN
        why = why_not_spare(world, world.find(action.item))
        return refusal(world, why, Action(self.name, action.item)) if why else OK

    def stakes(self, world: World, action: Action) -> str | None:
        return "you won't get it back"

    def carry_out(self, world: World, action: Action) -> None:
        item, taker = world.state.entities[action.item], world.state.entities[action.target]
        unstow(world, item, "")
        record(world, item, f"given to {taker.name}")
        taker.marks["exposed"] = 1
        please(world, taker)
        world.changed()
        text = f"You give {item.name} to {taker.name}: advantage on your next move with them."
        world.tell("item", text, item=item.definition)


class Offer(Speech):
    """An offer of something that is carried is a gift. Any other is only words."""

    name, wording, tells = "offer", "Make {target} an offer", True
    words, takes = "offer, share, bribe, split, trade, swap, barter, exchange, sell, tip", "item"
    kin = ("give", "pay")

    def comes_to(self, world: World, action: Action) -> Action:
        written = with_item(world, action, self.name)
        spare = written is action and not why_not_spare(world, world.find(action.item))
        return replace(action, verb="give") if spare else written

    def afterwards(self, world: World, action: Action) -> None:
        pass


class Wear(Standard):
    name, words = "wear", "wear, don, put _ on, try _ on, dress in, wrap myself in"

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        if _is_worn(world, target):
            return "wear-worn"
        if not (has(world, target, "wearable") or _is_armour(world, target)):
            return self.name
        return "" if target.where == PACK else "not-carried"

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["worn"] = 1


class Remove(Standard):
    name, words, overcomes = (
        "remove",
        "remove, take _ off, doff, strip _ off, pull _ off, unwrap, peel _ off",
        "force",
    )
    kin = ("take", "shift")

    def comes_to(self, world: World, action: Action) -> Action:
        target = world.find(action.target)
        lying = target and target.kind == "item" and target.where != PACK
        return replace(action, verb="take") if lying else super().comes_to(world, action)

    def why_not(self, world: World, target: Entity, item: Entity | None) -> str:
        return "" if _is_worn(world, target) else "remove-unworn" if target.where == PACK else self.name

    def change(self, world: World, target: Entity, item: Entity | None) -> None:
        target.marks["worn"] = 0


def _is_armour(world: World, item: Entity) -> bool:
    definition = world.definition(item)
    return isinstance(definition, Item) and definition.armour > 0 and "shield" not in definition.tags


def _is_worn(world: World, item: Entity) -> bool:
    return item.where == PACK and bool(
        item.marks.get("worn", has(world, item, "worn") or _is_armour(world, item))
    )
