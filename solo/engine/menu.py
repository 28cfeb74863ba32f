"""The declare prompt, which lists every sensible action so that a whole game can be played from menus."""

from collections.abc import Callable, Sequence

from solo.engine import actions
from solo.engine.attempts import TRIED
from solo.engine.deeds import has_news
from solo.engine.figures import allies, carried
from solo.engine.names import unheard
from solo.engine.prompts import Option, Prompt
from solo.engine.state import HERO, Figure
from solo.engine.world import World

# Reasons that a player would want to read unasked. Any other unavailable action is left off the menu.
_SHOWN_DISABLED = ("go", "meet", "remedy", "rest", "bond", "act", "persuade", "magic")


class DeclarePrompt(Prompt):
    """Its options are worked out only when somebody reads them, as a typed line or a bot seldom needs them
    all.
    """

    __slots__ = ("_world",)

    def __init__(self, world: World) -> None:
        super().__init__("declare", "What do you do?", free_text=True)
        self._world = world

    @property
    def entries(self) -> Sequence[Option]:
        if not self._entries:
            described = (actions.describe(self._world, action) for action in sensible(self._world))
            self._entries = [option for option in described if option and _worth_showing(option)]
        return self._entries

    def allows(self, option: str) -> bool:
        return not isinstance(actions.check(self._world, option), str)

    def sample(self, random: Callable[[], float]) -> list[str]:
        left = sensible(self._world)
        while True:
            action = left.pop(int(random() * len(left)))
            if self.allows(action):
                return [action]


def _worth_showing(option: Option) -> bool:
    return not option.reason or (option.reason != TRIED and option.id.partition(":")[0] in _SHOWN_DISABLED)


def sensible(world: World) -> list[str]:
    """The ids of actions worth a place on the menu, most pressing first. Not all of them can be done."""
    state = world.state
    foes, dangers, followers = world.here("foe"), world.here("danger"), world.here("follower")
    people, obstacles, things = world.here("person"), world.here("obstacle"), world.here("thing")
    pack = carried(world)
    scene = state.figures[state.scene]
    caster = world.read(HERO, "caster")
    found: list[str] = []
    for danger in dangers:
        found += [f"{verb}:{danger.id}" for verb in ("danger", "defend", "magic")[: 2 + bool(caster)]]
    for foe in foes:
        name = foe.id
        found += [f"melee:{name}", f"close:{name}", f"ranged:{name}", *[f"magic:{name}"] * bool(caster)]
    if foes:
        found += [f"danger:{foes[0].id}", "defend:", *[f"defend:{follower.id}" for follower in followers]]
        if any("ranged" in world.part(item).tags for item in pack):
            found.append("back")
    for obstacle in obstacles:
        found += [f"danger:{obstacle.id}", *[f"magic:{obstacle.id}"] * bool(caster)]
    found += [f"price:{action}" for action in state.tried]
    kinds = {foe.part or foe.id: foe for foe in reversed(foes)}
    items = world.here("item")
    near = [*people, *kinds.values(), *obstacles, *things, *items, scene, *followers, *pack]
    for figure in near:
        found += _with(world, figure, pack)
    for scheme in world.here("scheme"):
        found += [f"persuade:{scheme.id}", f"meet:{scheme.id}", f"remedy:{scheme.id}"][: 3 if people else 0]
    found += [f"act:{name}" for name in world.story.adventure.moves]
    for move in world.rules.moves.values():
        if move.offer or move.examples:
            aims = [figure.id for figure in world.here(move.target)] if move.target else [""]
            found += [f"move:{move.id}:{aim}" for aim in aims]
    if world.read(HERO, "ailing"):
        found.append("heal:hero")
    found += _orders(world, found, foes)
    return [*found, *[f"go:{name}" for name in world.scene.exits], "rest", "wait"]


def _with(world: World, figure: Figure, pack: list[Figure]) -> list[str]:
    part, name, kind, marks = world.part(figure), figure.id, figure.kind, figure.marks
    found = [f"act:{name}/{key}" for key in part.actions]
    if kind in ("person", "foe", "follower"):
        if has_news(world, figure):
            found.append(f"talk:{name}")
        if marks.get("asked"):
            found.append(f"meet:{name}")
        if "trouble" in figure.scripts:
            found.append(f"remedy:{name}")
        if kind == "follower":
            found.append(f"bond:{name}")
        elif _worth_asking(world, figure):
            found.append(f"persuade:{name}")
    elif kind == "item":
        found.append(f"use:{name}" if figure in pack else f"take:{name}")
        if part.tags and world.fight and figure in pack and _spare_weapon(world, figure, pack):
            found.append(f"wield:{name}")
    if part.with_:
        found += [f"use:{item.id}:{name}" for item in pack if item.part in part.with_]
    if part.look.ops and not marks.get("seen") and kind != "scene":
        found.append(f"look:{name}")
    unsearched = kind in ("thing", "scene") or part.answers
    if (unsearched and not marks.get("studied")) or unheard(world, figure, part.reveals):
        found.append(f"insight:{name}")
    if (part.common.ops and "told" not in marks) or unheard(world, figure, part.lore):
        found.append(f"know:{name}")
    if kind != "foe" and (marks.get("damage") or (part.mended.ops and "mended" not in marks)):
        found.append(f"heal:{name}")
    return found


def _worth_asking(world: World, figure: Figure) -> bool:
    marks = figure.marks
    if marks.get("convinced") or marks.get("refused") or world.marked(figure, "mindless"):
        return False
    return not marks.get("asked") or bool(marks.get("met")) or bool(world.read(figure.id, "disposed"))


def _spare_weapon(world: World, item: Figure, pack: list[Figure]) -> bool:
    uses = {"melee", "ranged"} & set(world.part(item).tags)
    return any(uses & set(world.part(other).tags) for other in pack[: pack.index(item)])


def _orders(world: World, own: list[str], foes: list[Figure]) -> list[str]:
    """An ally is offered the fighting, the obstacles, and whatever their tags suit."""
    found = []
    for ally in allies(world):
        suited = {intent for intents in world.follower(ally).helps.values() for intent in intents}
        suited |= {"melee", "ranged", "danger"}
        for action in own:
            intent, _, target = action.partition(":")
            if (
                intent in suited
                and target != ally.id
                and not (intent == "danger" and foes and target == foes[0].id)
            ):
                found.append(f"order:{ally.id}:{action}")
    return found
