"""The declare prompt, which lists every sensible action so that a whole game can be played from menus."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from solo.actions import actions
from solo.rules.attempts import TRIED, Verdict
from solo.story.definitions import Being, Definition, Item
from solo.world.entities import carried
from solo.world.knowledge import unheard
from solo.world.prompts import Option, Prompt
from solo.world.state import HERO, Entity
from solo.world.world import World

# Whether an action is worth listing now, given the entity that it is about.
Worth = Callable[[World, Entity], Any]
# An action that the scene's cast allows for: its id, whom it is about, and any test.
Candidate = tuple[str, str, Worth | None]

# Reasons that a player would want to read unasked. Any other unavailable action is left off the menu.
_SHOWN_DISABLED = ("go", "meet", "remedy", "rest", "bond", "act", "persuade", "magic", "heal")
# Whatever moves the story on comes first in the menu, and then these, in this order.
_LATER = ("go", "bond", "heal", "use up", "insight", "know", "order", "look", "rest", "wait")
_ORDERED = ("melee", "ranged", "danger")


class DeclarePrompt(Prompt):
    """Its options are worked out only when read, as a typed line or a bot seldom needs them all."""

    __slots__ = ("_checked", "_world")

    def __init__(self, world: World) -> None:
        self.kind, self.text, self.free_text = "declare", "What do you do?", True
        self.min = self.max = 1
        self._entries = ()
        self._world = world
        self._checked: tuple[str, Verdict] = ("", "")

    @property
    def entries(self) -> Sequence[Option]:
        if not self._entries:
            described = (actions.describe(self._world, action) for action in sensible(self._world))
            self._entries = [option for option in described if option and _worth_showing(option)]
            self._entries.sort(key=_rank)
        return self._entries

    def verdict(self, action: str) -> Verdict:
        if self._checked[0] != action:
            self._checked = action, actions.check(self._world, action)
        return self._checked[1]

    def allows(self, option: str) -> bool:
        return type(self.verdict(option)) is not str

    def reason(self, option: str) -> str:
        return verdict if isinstance(verdict := self.verdict(option), str) else ""

    def sample(self, random: Callable[[], float]) -> list[str]:
        world = self._world
        entities = world.state.entities
        left = _candidates(world)
        while True:
            action, about, worth = left.pop(int(random() * len(left)))
            if (worth is None or worth(world, entities[about])) and type(self.verdict(action)) is not str:
                return [action]


def _rank(option: Option) -> int:
    verb = option.id.partition(":")[0]
    verb = "use up" if verb == "use" and option.id.count(":") == 1 else verb
    if option.reason and verb != "go":
        return len(_LATER) + 1
    return _LATER.index(verb) + 1 if verb in _LATER else 0


def _worth_showing(option: Option) -> bool:
    return not option.reason or (option.reason != TRIED and option.id.partition(":")[0] in _SHOWN_DISABLED)


def sensible(world: World) -> list[str]:
    """The ids of actions worth a place on the menu, most pressing first. Not all of them can be done."""
    entities = world.state.entities
    return [
        action
        for action, about, worth in _candidates(world)
        if worth is None or worth(world, entities[about])
    ]


def _candidates(world: World) -> list[Candidate]:
    cast = world.cast or world.gather()
    if world.menu[0] is not cast:
        world.menu = cast, _for_cast(world, cast)
    tried = world.state.tried
    return (
        [(f"price:{action}", HERO, None) for action in tried] + world.menu[1] if tried else world.menu[1][:]
    )


def _for_cast(world: World, cast: dict[str, list[Entity]]) -> list[Candidate]:
    foes, followers, people = cast.get("foe", []), cast.get("follower", []), cast.get("person", [])
    pack = carried(world)
    found: list[Candidate] = []
    for danger in cast.get("danger", ()):
        found += [
            (f"danger:{danger.id}", HERO, None),
            (f"defend:{danger.id}", HERO, None),
            (f"magic:{danger.id}", HERO, _caster),
        ]
    for foe in foes:
        found += [(f"{verb}:{foe.id}", HERO, None) for verb in ("melee", "close", "ranged")]
        found.append((f"magic:{foe.id}", HERO, _caster))
    if foes:
        found += [(f"danger:{foe.id}", foe.id, _leads) for foe in foes]
        found += [
            (f"defend:{name}", HERO, _fighting) for name in ("", *(follower.id for follower in followers))
        ]
        found += [("back", HERO, _shooter), *((f"wield:{item.id}", item.id, _spare) for item in pack)]
    for obstacle in cast.get("obstacle", ()):
        found += [(f"danger:{obstacle.id}", HERO, None), (f"magic:{obstacle.id}", HERO, _caster)]
    one_of_each = {foe.definition or foe.id: foe for foe in reversed(foes)}.values()
    placed = [entity for kind in ("obstacle", "thing", "item") for entity in cast.get(kind, ())]
    for entity in (
        *people,
        *one_of_each,
        *placed,
        world.state.entities[world.state.scene],
        *followers,
        *pack,
    ):
        definition = world.definition(entity)
        found += _about(entity.id, entity.kind, definition)
        if definition.with_:
            found += [
                (f"use:{item.id}:{entity.id}", HERO, None)
                for item in pack
                if item.definition in definition.with_
            ]
    for scheme in cast.get("scheme", ()):
        found += [(f"{verb}:{scheme.id}", HERO, _company) for verb in ("persuade", "meet", "remedy")]
    for clock in (*cast.get("threat", ()), *cast.get("scheme", ())):
        found += [(f"act:{clock.id}/{key}", HERO, None) for key in world.definition(clock).actions]
    found += [(f"act:{name}", HERO, None) for name in world.story.adventure.moves]
    for move in world.rules.moves.values():
        if move.offer or move.examples:
            aims = [entity.id for entity in cast.get(move.target, ())] if move.target else [""]
            found += [(f"move:{move.id}:{aim}", HERO, None) for aim in aims]
    found.append(("heal:hero", HERO, lambda world, _: world.read(HERO, "ailing")))
    found += [order for ally in (*followers, *people) for order in _orders(world, ally, found)]
    return [
        *found,
        *((f"go:{name}", HERO, None) for name in world.scene.exits),
        ("rest", HERO, None),
        ("wait", HERO, None),
    ]


@lru_cache(maxsize=4096)
def _about(name: str, kind: str, definition: Definition) -> list[Candidate]:
    """What there may be to do with one entity."""
    verbs: dict[str, Worth | None] = {}
    if isinstance(definition, Being):
        talk = definition.talk
        verbs = {"talk": lambda world, entity: unheard(world, entity, talk)} if talk else {}
        verbs |= {"meet": _asked, "remedy": _troubled}
        verbs |= {"bond": None} if kind == "follower" else {"persuade": _worth_asking}
    elif isinstance(definition, Item):
        verbs = {"take": _lying, "use": None} if definition.use.ops else {"take": _lying}
    if definition.look.ops and kind != "scene":
        verbs["look"] = _unseen
    if kind in ("thing", "scene") or definition.answers or definition.reveals:
        verbs["insight"] = _unsearched
    if definition.common.ops or definition.lore:
        verbs["know"] = _unrecalled
    if kind in ("person", "follower") or (definition.mended.ops and kind != "foe"):
        verbs["heal"] = _ailing
    own: list[Candidate] = [(f"act:{name}/{key}", name, None) for key in definition.actions]
    return own + [(f"{verb}:{name}", name, worth) for verb, worth in verbs.items()]


def _orders(world: World, ally: Entity, own: list[Candidate]) -> Iterator[Candidate]:
    """An ally is offered the fighting, the obstacles, and whatever their tags suit."""
    if ally.kind == "person" and not ally.marks.get("convinced"):
        return
    suited = (*_ORDERED, *(intent for intents in world.follower(ally).helps.values() for intent in intents))
    if ally.kind == "person":
        suited = ("melee", "ranged")  # anything else that they could be asked depends on who they are
    for action, about, worth in own:
        intent, _, target = action.partition(":")
        if intent in suited and target != ally.id and worth is not _leads:
            yield f"order:{ally.id}:{action}", about, None if worth is _caster else worth


def _caster(world: World, _: Entity) -> Any:
    return world.read(HERO, "caster")


def _fighting(world: World, _: Entity) -> bool:
    return world.fight


def _shooter(world: World, _: Entity) -> Any:
    return world.read("gear", "ranged")


def _company(world: World, _: Entity) -> bool:
    return bool(world.here("person"))


def _leads(world: World, foe: Entity) -> bool:
    """One line for gaining an edge is enough, however many foes there are."""
    return foe in world.here("foe")[:1]


def _spare(world: World, item: Entity) -> bool:
    pack = carried(world)
    uses = {"melee", "ranged"} & set(world.definition(item).tags)
    return any(uses & set(world.definition(other).tags) for other in pack[: pack.index(item)])


def _asked(_: World, entity: Entity) -> Any:
    return entity.marks.get("asked")


def _troubled(_: World, entity: Entity) -> bool:
    return "trouble" in entity.scripts


def _lying(world: World, item: Entity) -> bool:
    return item.where == world.state.scene


def _leisure(world: World, entity: Entity) -> bool:
    """In a fight the menu keeps to the fight. Anything else can still be typed."""
    return entity.kind in ("foe", "scene") or not world.fight


def _unseen(world: World, entity: Entity) -> bool:
    return not entity.marks.get("seen") and _leisure(world, entity)


def _unsearched(world: World, entity: Entity) -> Any:
    definition = world.definition(entity)
    open_ended = entity.kind in ("thing", "scene") or definition.answers
    left = (open_ended and not entity.marks.get("studied")) or unheard(world, entity, definition.reveals)
    return left and _leisure(world, entity)


def _unrecalled(world: World, entity: Entity) -> Any:
    definition = world.definition(entity)
    left = (definition.common.ops and "told" not in entity.marks) or unheard(world, entity, definition.lore)
    return left and _leisure(world, entity)


def _ailing(world: World, entity: Entity) -> Any:
    return entity.marks.get("damage") or (
        world.definition(entity).mended.ops and "mended" not in entity.marks
    )


def _worth_asking(world: World, entity: Entity) -> Any:
    marks = entity.marks
    if marks.get("convinced") or marks.get("refused") or world.marked(entity, "mindless"):
        return False
    return not marks.get("asked") or marks.get("met") or world.read(entity.id, "disposed")
