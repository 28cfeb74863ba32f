"""The declare prompt, which lists every sensible action so that a whole game can be played from menus."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from solo.content.parts import Being, Item, Part
from solo.engine import actions
from solo.engine.attempts import TRIED, Verdict
from solo.engine.figures import carried
from solo.engine.prompts import Option, Prompt
from solo.engine.rows import unheard
from solo.engine.state import HERO, Figure
from solo.engine.world import World

# Whether an action is worth listing now, given the figure that it is about.
Worth = Callable[[World, Figure], Any]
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
        figures = world.state.figures
        left = _candidates(world)
        while True:
            action, about, worth = left.pop(int(random() * len(left)))
            if (worth is None or worth(world, figures[about])) and type(self.verdict(action)) is not str:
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
    figures = world.state.figures
    return [
        action for action, about, worth in _candidates(world) if worth is None or worth(world, figures[about])
    ]


def _candidates(world: World) -> list[Candidate]:
    cast = world.cast or world.gather()
    if world.menu[0] is not cast:
        world.menu = cast, _for_cast(world, cast)
    tried = world.state.tried
    return (
        [(f"price:{action}", HERO, None) for action in tried] + world.menu[1] if tried else world.menu[1][:]
    )


def _for_cast(world: World, cast: dict[str, list[Figure]]) -> list[Candidate]:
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
    one_of_each = {foe.part or foe.id: foe for foe in reversed(foes)}.values()
    placed = [figure for kind in ("obstacle", "thing", "item") for figure in cast.get(kind, ())]
    for figure in (*people, *one_of_each, *placed, world.state.figures[world.state.scene], *followers, *pack):
        part = world.part(figure)
        found += _about(figure.id, figure.kind, part)
        if part.with_:
            found += [(f"use:{item.id}:{figure.id}", HERO, None) for item in pack if item.part in part.with_]
    for scheme in cast.get("scheme", ()):
        found += [(f"{verb}:{scheme.id}", HERO, _company) for verb in ("persuade", "meet", "remedy")]
    for clock in (*cast.get("threat", ()), *cast.get("scheme", ())):
        found += [(f"act:{clock.id}/{key}", HERO, None) for key in world.part(clock).actions]
    found += [(f"act:{name}", HERO, None) for name in world.story.adventure.moves]
    for move in world.rules.moves.values():
        if move.offer or move.examples:
            aims = [figure.id for figure in cast.get(move.target, ())] if move.target else [""]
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
def _about(name: str, kind: str, part: Part) -> list[Candidate]:
    """What there may be to do with one figure."""
    verbs: dict[str, Worth | None] = {}
    if isinstance(part, Being):
        talk = part.talk
        verbs = {"talk": lambda world, figure: unheard(world, figure, talk)} if talk else {}
        verbs |= {"meet": _asked, "remedy": _troubled}
        verbs |= {"bond": None} if kind == "follower" else {"persuade": _worth_asking}
    elif isinstance(part, Item):
        verbs = {"take": _lying, "use": None} if part.use.ops else {"take": _lying}
    if part.look.ops and kind != "scene":
        verbs["look"] = _unseen
    if kind in ("thing", "scene") or part.answers or part.reveals:
        verbs["insight"] = _unsearched
    if part.common.ops or part.lore:
        verbs["know"] = _unrecalled
    if kind in ("person", "follower") or (part.mended.ops and kind != "foe"):
        verbs["heal"] = _ailing
    own: list[Candidate] = [(f"act:{name}/{key}", name, None) for key in part.actions]
    return own + [(f"{verb}:{name}", name, worth) for verb, worth in verbs.items()]


def _orders(world: World, ally: Figure, own: list[Candidate]) -> Iterator[Candidate]:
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


def _caster(world: World, _: Figure) -> Any:
    return world.read(HERO, "caster")


def _fighting(world: World, _: Figure) -> bool:
    return world.fight


def _shooter(world: World, _: Figure) -> Any:
    return world.read("gear", "ranged")


def _company(world: World, _: Figure) -> bool:
    return bool(world.here("person"))


def _leads(world: World, foe: Figure) -> bool:
    """One line for gaining an edge is enough, however many foes there are."""
    return foe in world.here("foe")[:1]


def _spare(world: World, item: Figure) -> bool:
    pack = carried(world)
    uses = {"melee", "ranged"} & set(world.part(item).tags)
    return any(uses & set(world.part(other).tags) for other in pack[: pack.index(item)])


def _asked(_: World, figure: Figure) -> Any:
    return figure.marks.get("asked")


def _troubled(_: World, figure: Figure) -> bool:
    return "trouble" in figure.scripts


def _lying(world: World, item: Figure) -> bool:
    return item.where == world.state.scene


def _leisure(world: World, figure: Figure) -> bool:
    """In a fight the menu keeps to the fight. Anything else can still be typed."""
    return figure.kind in ("foe", "scene") or not world.fight


def _unseen(world: World, figure: Figure) -> bool:
    return not figure.marks.get("seen") and _leisure(world, figure)


def _unsearched(world: World, figure: Figure) -> Any:
    part = world.part(figure)
    open_ended = figure.kind in ("thing", "scene") or part.answers
    left = (open_ended and not figure.marks.get("studied")) or unheard(world, figure, part.reveals)
    return left and _leisure(world, figure)


def _unrecalled(world: World, figure: Figure) -> Any:
    part = world.part(figure)
    left = (part.common.ops and "told" not in figure.marks) or unheard(world, figure, part.lore)
    return left and _leisure(world, figure)


def _ailing(world: World, figure: Figure) -> Any:
    return figure.marks.get("damage") or (world.part(figure).mended.ops and "mended" not in figure.marks)


def _worth_asking(world: World, figure: Figure) -> Any:
    marks = figure.marks
    if marks.get("convinced") or marks.get("refused") or world.marked(figure, "mindless"):
        return False
    return not marks.get("asked") or marks.get("met") or world.read(figure.id, "disposed")
