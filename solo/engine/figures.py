"""Making figures from the story's parts, and finding the one that a word stands for."""

from collections.abc import Callable

from solo.content.adventure import Scene
from solo.content.parts import Being, Clocked, Follower, Item, Part, Person
from solo.content.ruleset import titled
from solo.content.story import Story, scene_parts
from solo.engine.state import HERO, PACK, WORLD, Figure
from solo.engine.world import World

MAX_HERE = 24
MAX_REMEMBERED = 16  # generated people kept to be met again

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905


def unnamed(story: Story, part: Part) -> Figure:
    """All of a sketch that a condition can read. Its name is left out, as that may hold conditions too."""
    pronoun = part.pronoun or ("they" if isinstance(part, Being) and part.kind != "foe" else "it")
    figure = Figure(part.id, part.id, part.kind, "", pronoun, story.homes.get(part.id, ""))
    if isinstance(part, Follower):
        figure.marks["loyalty"] = part.loyalty
    return figure


def sketch(world: World, part: Part) -> Figure:
    """A figure as its part describes it, not yet in play."""
    figure = unnamed(world.story, part)
    if part.name:
        figure.name = world.render(part.name, inline=True)
    elif isinstance(part, Follower | Scene):
        figure.name = titled(part)
    else:
        figure.name = "the " + part.id.replace("-", " ").replace("_", " ").removeprefix("the ")
    return figure


def ensure(world: World, name: str) -> Figure:
    """The figure of a part, put in play if it isn't yet."""
    figures = world.state.figures
    if name not in figures:
        _make(world, world.story.parts[name], name)
    return figures[name]


def spawn(world: World, part: Part) -> list[Figure]:
    """New ones of a kind, here. They don't outlast the scene, unless they are people or get carried off."""
    made = _make(world, part, f"{part.id}~{world.state.made + 1}")
    for figure in made:
        figure.marks["passing"] = 1
        arrive(world, figure)
    return made


def invent(world: World, kind: str, name: str, pronoun: str = "it") -> Figure:
    """A figure that no file describes, here."""
    state = world.state
    state.made += 1
    if kind == "foe" and (twins := sum(foe.name.endswith(name.split()[-1]) for foe in world.here(kind))):
        name = f"the {_ORDINALS[min(twins, 11)]} {name.removeprefix('the ')}"
    figure = Figure(f"{kind}~{state.made}", "", kind, name, pronoun)
    state.figures[figure.id] = figure
    arrive(world, figure)
    return figure


def arrive(world: World, figure: Figure) -> None:
    if figure.kind in ("threat", "scheme"):
        figure.marks["active"] = 1
        world.place(figure, WORLD)
        return
    if figure.kind == "foe":
        figure.marks.update(stalled=1, new=1)
    world.place(figure, world.state.scene)


def _make(world: World, part: Part, name: str) -> list[Figure]:
    state = world.state
    count = part.count if isinstance(part, Person) else 1
    made = []
    for index in range(count):
        state.made += 1
        figure = sketch(world, part)
        figure.id = f"{name}~{index + 1}" if index else name
        article, _, noun = figure.name.partition(" ")
        if count > 1:
            common = article.lower() in ("the", "a", "an")
            figure.name = f"the {_ORDINALS[index]} {noun}" if common else f"{figure.name} {index + 1}"
        elif "~" in name and part.kind == "foe" and any(f.name == figure.name for f in world.here("foe")):
            twins = sum(
                other.part == part.id and other.where == state.scene for other in state.figures.values()
            )
            figure.name = f"the {_ORDINALS[min(twins, 11)]} {noun or article}"
        state.figures[figure.id] = figure
        made.append(figure)
    world.cast = None
    return made


def group(world: World, figure: Figure) -> list[Figure]:
    """A figure and those that were made with it by `count`."""
    if world.person(figure).count == 1:
        return [figure]
    return [other for other in world.state.figures.values() if other.part == figure.part]


def furnish(world: World, scene: Scene | None) -> None:
    """Puts in play whatever the scene and the adventure hold that isn't yet."""
    figures = world.state.figures
    adventure = world.story.adventure
    for part in (scene, *scene_parts(scene)) if scene else ():
        ensure(world, part.id)
    for name in (*adventure.threats, *adventure.schemes):
        part = world.story.parts[name]
        if name not in figures and isinstance(part, Clocked) and not part.asleep:
            arrive(world, ensure(world, name))


def clear_away(world: World, scene: Scene) -> None:
    """On leaving a scene, drops what was only passing, so that the state doesn't grow with the game."""
    figures = world.state.figures
    met = []
    for figure in list(figures.values()):
        if figure.where not in (scene.id, "") or figure.id == HERO:
            continue
        if figure.kind == "person" and "passing" in figure.marks and "killed" not in figure.marks:
            met.append(figure)
            figure.where = "" if scene.fresh else figure.where
        elif figure.kind == "danger" or (
            "passing" in figure.marks and (scene.fresh or figure.kind != "item")
        ):
            del figures[figure.id]
        elif scene.fresh and (figure.id == scene.id or world.story.homes.get(figure.part) == scene.id):
            if figure.where or "out" in figure.marks or figure.id == scene.id:
                del figures[figure.id]
        elif scene.fresh:
            figure.where = ""
    for figure in met[:-MAX_REMEMBERED]:
        del figures[figure.id]
    world.cast = None


def carried(world: World) -> list[Figure]:
    figures = world.state.figures
    return [figures[name] for name in world.state.hero.pack]


def stow(world: World, item: Figure) -> None:
    if item.where != PACK:
        world.state.hero.pack.append(item.id)
        world.place(item, PACK)


def unstow(world: World, item: Figure, where: str) -> None:
    if item.where == PACK:
        world.state.hero.pack.remove(item.id)
    world.place(item, where)


def in_reach(world: World, foe: Figure) -> bool:
    """Whether a foe could strike now."""
    marks, tags = foe.marks, world.part(foe).tags
    if (
        marks.get("held")
        or marks.get("unaware", "unaware" in tags)
        or marks.get("helpless", "helpless" in tags)
    ):
        return False
    return not marks.get("far", "far" in tags) or bool(marks.get("ranged", "ranged" in tags))


def allies(world: World) -> list[Figure]:
    """Those who can be asked to act: followers on their feet, and people who have been won over."""
    followers = [figure for figure in world.here("follower") if not figure.marks.get("down")]
    return followers + [
        p for p in world.here("person") if p.marks.get("convinced") and "trouble" not in p.scripts
    ]


def _target(world: World) -> Figure | None:
    return world.state.figures.get(world.focus.target)


def _foe(world: World) -> Figure | None:
    foes = world.here("foe")
    target = world.focus.target
    able = [foe for foe in foes if in_reach(world, foe)] or foes
    return next((foe for foe in able if foe.id == target), able[0]) if able else None


def _of_kind(kind: str) -> Callable[[World], Figure | None]:
    def find(world: World) -> Figure | None:
        target = _target(world)
        if target and target.kind == kind:
            return target
        found = [figure for figure in world.here(kind) if not figure.marks.get("down")]
        return found[world.state.changes % len(found)] if found else None

    return find


def _threat(world: World) -> Figure | None:
    target = _target(world)
    if target and target.kind == "threat":
        return target
    served = world.state.figures.get(world.person(target).threat) if target else None
    return served if served and served.where == WORLD else _of_kind("threat")(world)


def _item(world: World) -> Figure | None:
    """The item in use, or else one that the GM may take."""
    if world.focus.item:
        return world.state.figures.get(world.focus.item)
    loose = [item for item in carried(world) if not _needed(world, world.part(item))]
    return loose[world.state.changes % len(loose)] if loose else None


def _needed(world: World, part: Part) -> bool:
    return isinstance(part, Item) and bool(
        part.keep or part.harm or part.armour or part.id in world.story.asked_for
    )


def _weapon(world: World) -> Figure | None:
    """What the actor strikes with. Anyone but the hero is their own weapon."""
    focus = world.focus
    if focus.actor != HERO:
        return world.state.figures.get(focus.actor)
    use = "ranged" if world.roll.intent == "ranged" else "melee"
    weapons = [item for item in carried(world) if use in world.part(item).tags]
    return next((item for item in weapons if item.id == focus.item), weapons[0]) if weapons else None


ROLES: dict[str, Callable[[World], Figure | None]] = {
    "actor": lambda world: world.state.figures.get(world.focus.actor),
    "target": _target,
    "foe": _foe,
    "follower": _of_kind("follower"),
    "person": _of_kind("person"),
    "thing": _of_kind("thing"),
    "threat": _threat,
    "item": _item,
    "weapon": _weapon,
    "scene": lambda world: world.state.figures.get(world.state.scene),
}


def peek(world: World, name: str) -> Figure | None:
    """Whom a role or an id stands for, without putting anyone in play."""
    if role := ROLES.get(name):
        return role(world)
    figure = world.state.figures.get(name)
    if figure is None and (part := world.story.parts.get(name)):
        return sketch(world, part)
    return figure


def copies(world: World, name: str) -> list[Figure]:
    """The ones that `spawn` made, which answer to their part's id unless it has a figure of its own."""
    figures = world.state.figures
    if name in figures or name in ROLES:
        return []
    return [figure for figure in figures.values() if figure.part == name]


def who(world: World, name: str) -> Figure | None:
    """Whom a role or an id stands for, for an effect to change."""
    if name in world.story.parts:
        return next(iter(copies(world, name)), None) or ensure(world, name)
    return peek(world, name)


def everyone(world: World, name: str) -> list[Figure]:
    """As `who`, but an id with a `count` stands for them all, and `foes` for each one here."""
    if name == "foes":
        return world.here("foe")
    if spawned := copies(world, name):
        return spawned
    figure = who(world, name)
    return [] if figure is None else [figure] if name in ROLES else group(world, figure)
