"""The order of the menu: the likeliest few actions, and then the rest by person and thing."""

from collections import Counter
from enum import IntEnum

from msgspec.structs import replace

from solo.actions.acting import verb_of
from solo.story.text import capital
from solo.world import topics
from solo.world.action import HERO, Action
from solo.world.prompts import GAMBLES, HEALS, LIKELY, QUITS, VIOLENT, Option
from solo.world.state import PACK, Entity
from solo.world.world import World

FEW = 5
HEADINGS = HERE, WAYS, QUESTS, CARRIED, YOU = "This place", "Ways on", "Your quests", "What you carry", "You"

_KINDS = ("danger", "foe", "person", "follower", "obstacle", "thing", "item")
_PLOT_VERBS = ("meet", "remedy", "talk", "take", "use", "act", "try", "persuade")

Entry = tuple[Action, Option]


class Urgency(IntEnum):
    DANGER = 0
    FIGHT = 1
    TALK = 2
    TOPIC = 3
    STORY = 4
    CURIOSITY = 5


def arranged(world: World, entries: list[Entry]) -> list[Option]:
    entries = [(action, replace(option, group=_group(world, action))) for action, option in entries]
    partner = world.find(world.state.partner)
    suggested = {key: at for at, key in enumerate(topics.suggested(world, partner))} if partner else {}
    entries.sort(
        key=lambda entry: suggested.get(entry[0].key, len(suggested)) if entry[0].verb == "ask" else 0
    )
    entries.sort(key=lambda entry: (bool(entry[1].reason), QUITS in entry[1].tags, verb_of(entry[0]).rank))
    first = _likeliest(world, entries)
    groups: dict[str, list[Option]] = {}
    for _, option in sorted(entries, key=lambda entry: _place(world, entry)):
        groups.setdefault(option.group, [])
    for _, option in entries:
        if option not in first:
            groups[option.group].append(option)
    likely = [replace(option, tags=option.tags | {LIKELY}) for option in first]
    return likely + [option for group in groups.values() for option in group]


def _subject(world: World, action: Action) -> Entity | None:
    """Whom or what it is listed under. A detail goes under what it is part of."""
    name = action.actor if action.actor != HERO else action.target or action.item
    entity = world.find(name)
    while entity and entity.kind != "item" and (owner := world.find(world.story.holders.get(entity.id, ""))):
        entity = owner
    return entity


def _group(world: World, action: Action) -> str:
    if action.verb in ("go", "scene"):
        return WAYS
    entity = _subject(world, action)
    if entity and entity.kind == "quest":
        return QUESTS
    if entity is None or entity.kind == "hero":
        return YOU
    return HERE if entity.kind == "scene" else CARRIED if entity.where == PACK else capital(entity.name)


def _place(world: World, entry: Entry) -> tuple[int, bool, int]:
    """People and things come before the headings, and those with nothing open after the others."""
    action, option = entry
    subject = _subject(world, action)
    if subject is None or option.group in HEADINGS:
        return 1 + HEADINGS.index(option.group), False, 0
    kind = subject.kind
    return 0, bool(option.reason), _KINDS.index(kind) if kind in _KINDS else len(_KINDS)


def _likeliest(world: World, entries: list[Entry]) -> list[Option]:
    """Equally urgent actions take turns by group, so that one person can't fill every line."""
    rated: list[tuple[Urgency, int, int, Option]] = []
    met: Counter[tuple[Urgency, str]] = Counter()
    alike: set[tuple[str, str, str, str]] = set()
    for action, option in entries:
        urgency, target = _urgency(world, action, option), world.find(action.target)
        # One foe stands for all of their kind, and one way on for all the others.
        key = "" if action.verb == "go" else action.key
        same = action.verb, (target.definition or target.id) if target else "", key, action.item
        if urgency is not None and same not in alike:
            alike.add(same)
            rated.append((urgency, met[urgency, option.group], len(rated), option))
            met[urgency, option.group] += 1
    return [option for *_, option in sorted(rated)[:FEW]]


def _urgency(world: World, action: Action, option: Option) -> Urgency | None:
    if option.reason or action.actor != HERO or action.priced or option.tags & {QUITS, GAMBLES}:
        return None
    verb, target = action.verb, world.find(action.target)
    kind = target.kind if target else ""
    if kind == "danger":
        return Urgency.DANGER
    if world.fight and (
        VIOLENT in option.tags or (kind == "foe" and verb in ("close", "meet", "use", "act"))
    ):
        return Urgency.FIGHT
    if verb == "talk" and action.target == world.state.partner:
        return Urgency.TALK
    if verb in ("ask", "raise"):
        return Urgency.TOPIC
    if verb == "scene":
        return Urgency.STORY
    if target and kind == "quest":
        ready = target.marks.get("progress") == target.marks["steps"]
        return Urgency.STORY if ready and action.key == "finish" else None
    if verb == "go":
        way = world.scene.exits[action.key]
        there = world.state.entities.get(way.to or way.id)
        known = there and there.marks.get("visited") and not world.story.scenes[there.id].fresh
        return None if known else Urgency.STORY
    if HEALS in option.tags and (not target or kind in ("hero", "scene")):
        return None
    if target and kind != "follower" and (verb in _PLOT_VERBS or (kind, verb) == ("obstacle", "danger")):
        return Urgency.STORY
    return Urgency.CURIOSITY if verb in ("talk", "insight", "look") and not world.fight else None
