"""The acts that need no move which a reading could mean: going, looking, talking, taking, using, giving."""

import re

from solo.actions.verbs.terms import Meet
from solo.actions.verbs.travel import exit_label
from solo.language import spelt as actions
from solo.language.intents import Reading
from solo.language.nouns import EXIT
from solo.language.spelt import HIDDEN
from solo.story.scripts import prose
from solo.story.text import is_tip
from solo.world.entities import in_scope
from solo.world.state import Entity
from solo.world.world import World

MOVING = ("go", "flee", "approach")
_NOTHING = "Nothing there stands out. A search might find more."
_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[.!?]\")\s+(?=[A-Z\"])")


def plain_acts(world: World, reading: Reading) -> list[str]:
    """Several, if the words leave a choice."""
    deed, item = reading.deed, reading.item
    named = [name for name in reading.targets if not name.startswith(EXIT) and name != item]
    if deed in MOVING:
        return _moving(world, reading, named)
    found: list[str] = []
    if deed in ("use", "give", "show") and item:
        found = _with_item(world, deed, item, named)
    elif deed in ("talk", "show"):
        found = [f"talk:{name}" for name in (*named, *likely(world, "person", "follower", "foe"))]
    elif deed == "look" and not reading.matter and (named or item or not reading.targets):
        found = [f"look:{next(iter(named), item or world.state.scene)}"]
    elif deed in ("take", "drop", "wield"):
        found = [f"{deed}:{name}" for name in (item, *named) if name]
    elif deed in ("rest", "wait"):
        found = [deed]
    if (
        deed == "take"
        and (holder := in_scope(world, next(iter(named), "")))
        and holder.kind in ("person", "foe")
    ):
        found.append(f"danger:{holder.id}")  # it is theirs, and goes by their name
    if deed in ("take", "use", "") and reading.ranked[0].intent == "none" and reading.ranked[0].score >= 0.8:
        # Whoever handles a thing at least sees it.
        found += [f"look:{name}" for name in named[:1] if _is_unseen_thing(world, name)]
    return possible(world, found)[:1]


def possible(world: World, found: list[str], matter: str = "") -> list[str]:
    return [action for action in found if actions.check(world, action, matter) != HIDDEN]


def likely(world: World, *kinds: str) -> list[str]:
    """Whom an act is aimed at when the words don't say: whoever it was last, or the first that fits."""
    for kind in kinds:
        if found := [entity.id for entity in world.here(kind) if not entity.marks.get("overcome")]:
            return sorted(found, key=lambda name: name != world.state.last_target)
    return []


def in_the_way(world: World, name: str) -> bool:
    entity = in_scope(world, name)
    return entity is not None and entity.kind == "obstacle" and not entity.marks.get("overcome")


def exits_named(reading: Reading) -> list[str]:
    return [name.removeprefix(EXIT) for name in reading.targets if name.startswith(EXIT)]


def barring(world: World, action: str) -> list[str]:
    """The ways past whatever obstacles keep an exit shut."""
    way = world.scene.exits.get(action.removeprefix("go:"))
    roots = dict.fromkeys(root for root, _ in way.needs.names()) if way and way.needs else ()
    return [f"danger:{root}" for root in roots if in_the_way(world, root)]


def _moving(world: World, reading: Reading, named: list[str]) -> list[str]:
    if exits := exits_named(reading):
        return possible(world, [f"go:{key}" for key in exits[: None if reading.ambiguous else 1]])
    first = next(iter(named), "")
    if in_the_way(world, first):
        return possible(world, [f"danger:{first}"])
    backing = possible(world, ["back"]) if reading.deed == "flee" or reading.way == "back" else []
    if reading.deed == "approach" or (
        first and first != world.state.scene and not reading.way and not backing
    ):
        return possible(world, [f"{verb}:{first}" for verb in ("close", "talk", "look") if first])[:1]
    ways = [f"go:{key}" for key in _ways(world, reading.way)]
    ways = possible(world, ways)
    return [*backing, *ways] if reading.way == "back" else [*ways, *backing]


def _ways(world: World, heading: str) -> list[str]:
    """Back is where the hero has been, and on is where they haven't."""
    exits = {key: way for key, way in world.scene.exits.items() if world.allows(way.when)}
    entities, scenes = world.state.entities, world.story.scenes
    trodden = [
        key
        for key, way in exits.items()
        if (there := entities.get(way.to or key))
        and there.marks.get("visited")
        and not scenes[there.id].fresh
    ]
    if heading == "back":
        return trodden
    if pointing := _pointing(world, heading):
        return pointing
    if heading in ("on", "out", "outside"):
        onward = [key for key, way in exits.items() if "onward" in way.also]
        return onward or [key for key in exits if key not in trodden] or list(exits)
    return list(exits)


def _pointing(world: World, direction: str) -> list[str]:
    return [
        key
        for key, way in world.scene.exits.items()
        if direction not in ("", "on")
        and direction in (*way.also, *re.findall(r"\w+", exit_label(world, key).lower()))
    ]


def is_named(world: World, reading: Reading) -> bool:
    """Whether the words fit the way out that was found for them. The only exit need not be "the inn"."""
    if exits_named(reading) or _pointing(world, reading.way):
        return True
    if reading.way in ("on", "back", "out", "outside"):
        return len(world.scene.exits) <= 2  # at a crossroads a guess could cost the player dear
    return not (reading.matter or reading.way)


def _with_item(world: World, deed: str, item: str, named: list[str]) -> list[str]:
    kinds = ("person", "obstacle", "thing", "foe", "follower")
    ons = named or [entity.id for kind in kinds for entity in world.here(kind)]
    found = [f"use:{item}:{on}" for on in ons] + [f"meet:{on}" for on in ons if _wants(world, on, item)]
    first = next(iter(named or likely(world, "person", "follower")), "")
    return [*found, {"use": f"use:{item}", "give": f"give:{item}:{first}", "show": f"talk:{first}"}[deed]]


def _wants(world: World, name: str, item: str) -> bool:
    """Whether someone's lever is this item. Offering it is as good as having asked."""
    entity = world.state.entities[name]
    remedy = Meet().remedy(world, entity)
    wanted = bool(remedy and remedy.when and any(root == item for root, _ in remedy.when.names()))
    if wanted:
        entity.marks["asked"] = 1
    return wanted


def _is_unseen_thing(world: World, name: str) -> bool:
    entity = in_scope(world, name)
    return entity is not None and entity.kind == "thing" and is_unseen(world, entity)


def is_unseen(world: World, entity: Entity) -> bool:
    return bool(world.definition(entity).look.ops) and not entity.marks.get("seen")


def glance(world: World, reading: Reading, words: str) -> str:
    """What a look shows of something that has no description of its own: what the prose has said of it."""
    first = next(iter(reading.targets), "")
    entity = in_scope(world, first)
    if entity and (entity.kind == "scene" or world.definition(entity).look.ops):
        return ""
    if not (first or reading.matter):
        return _NOTHING if reading.way in ("up", "down") else ""
    name = entity.name if entity else reading.matter or words
    seen = [
        f for kind in ("thing", "obstacle", "person", "foe") for f in world.here(kind) if f.marks.get("seen")
    ]
    scripts = [world.scene.say, *(world.definition(each).look for each in seen)]
    texts = [world.text(text) for script in scripts for text in prose(script) if not is_tip(text.source)]
    sentences = [sentence for text in texts for sentence in _SENTENCE.split(text)]
    for word in re.findall(r"\w{3,}", name)[::-1][:2]:
        if word.lower() in ("the", "look"):
            continue
        pattern = re.compile(rf"\b{re.escape(word.removesuffix('s'))}s?\b", re.IGNORECASE)
        if found := [s for s in sentences if pattern.search(s) and s.count('"') % 2 == 0]:
            return " ".join(found[:2])
    if first.startswith(EXIT):
        return f"That is a way on: {exit_label(world, first.removeprefix(EXIT))}."
    return "" if entity else _NOTHING
