"""What can be done with one person, thing, exit, topic or place: the menu that opens when it is tapped."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from solo.actions import acting, ids
from solo.game.game import Game
from solo.story.text import capital
from solo.world import entries, topics
from solo.world.action import HERO, Action
from solo.world.entities import BEINGS, in_scope
from solo.world.prompts import Option, Prompt
from solo.world.state import PACK, Entity
from solo.world.world import World


def menu_for(game: Game, subjects: Sequence[str]) -> Prompt | None:
    """Any of its options answers the declare prompt. None at any other prompt, or if nothing can be done."""
    world, prompt = game.world, game.prompt
    if prompt is None or prompt.kind != "declare":
        return None
    listed = _listed(prompt)
    names: list[str] = []
    options: dict[str, Option] = {}  # by label, as two verbs may come to one thing
    for subject in subjects:
        if entity := in_scope(world, subject):
            names.append(capital(entity.name))
            actions = list(_with(world, entity, listed))
        elif (entity := world.state.entities.get(subject)) and entity.entry:
            names.append(capital(entity.name))
            actions = [*_towards(world, entity), *(action for action in listed if _touches(action, entity))]
        else:
            actions = [action] if (action := ids.parse(subject)) else []
        for action in actions:
            option = _described(world, action)
            if option and (not option.reason or action in listed or not entity):
                options.setdefault(option.label, option)
    ordered = sorted(options.values(), key=lambda option: bool(option.reason))
    return Prompt("declare", " · ".join(names), ordered) if ordered else None


def beyond_sight(game: Game) -> set[str]:
    """What has a menu without being in the scene: quests, clocks, and a campaign's people and places."""
    world, prompt = game.world, game.prompt
    if prompt is None or prompt.kind != "declare":
        return set()
    own = entries.entries(world, "person", "place") if world.story.adventure.campaign else []
    far = {one.id for one in own if not (entries.is_closed(one) or entries.is_here(world, one))}
    return far | {action.target for action in _listed(prompt) if action.target in world.state.entities}


def _listed(prompt: Prompt) -> list[Action]:
    return [action for option in prompt.entries if (action := ids.parse(option.id))]


def _towards(world: World, entity: Entity) -> Iterator[Action]:
    """The ways to reach an entry of the player's world that is somewhere else."""
    home = world.state.entities.get(entity.where) or entries.home_of(world, entity)
    place = entity if entity.kind == "place" else home
    if place and place.kind == "place" and not entries.is_here(world, place):
        yield Action("scene", place.id)
    yield Action("summon", entity.id)


def _with(world: World, entity: Entity, listed: list[Action]) -> Iterator[Action]:
    """Its lines of the list of actions, the harmless things that are too many for that list, then orders."""
    definition = world.definition(entity)
    if entity.kind not in ("quest", "thread"):
        yield Action("look", entity.id)
    yield from (action for action in listed if action.actor == HERO and _touches(action, entity))
    if entity.kind in BEINGS:
        yield from (Action("ask", entity.id, key=key) for key in topics.suggested(world, entity))
    if definition.exit:
        yield Action("go", key=definition.exit)
    plain = [Action("try", entity.id, key=reply.key) for reply in definition.verbs.values()]
    if entity.kind == "item" and entity.where != PACK:
        plain.append(Action("take", entity.id))
    if world.marked(entity, "shut") and not world.marked(entity, "open"):
        plain.append(Action("open", entity.id))
    yield from (action for action in plain if acting.verb_of(action).stakes(world, action) is None)
    yield from (action for action in listed if action.actor != HERO and _touches(action, entity))


def _touches(action: Action, entity: Entity) -> bool:
    return entity.id in (action.target, action.item, action.actor)


def _described(world: World, action: Action) -> Option | None:
    """A tap isn't confirmed as a typed line is, so its stakes are shown beforehand."""
    action = acting.verb_of(action).comes_to(world, action) if action.verb == "travel" else action
    option = acting.describe(world, action)
    if option is None or option.reason:
        return option
    stakes = acting.verb_of(action).stakes(world, action)
    return replace(option, detail="; ".join(filter(None, (option.detail, stakes))))
