"""What the author wrote that no game came to."""

from collections.abc import Iterator
from typing import Any

from solo.problems import Place
from solo.story.definitions import Being
from solo.story.model import Model, fields
from solo.story.scripts import Effect, Script
from solo.story.story import Story
from solo.story.text import Text
from solo.tools.check import outline
from solo.tools.playtest.tally import Tally

KINDS = ("scene", "ending", "bond", "passage")


def unreached(story: Story, tally: Tally) -> list[dict[str, Any]]:
    """Scenes, endings, bond scenes and other passages. What lies within one of them isn't listed again."""
    adventure = story.adventure
    scenes = [scene for scene in adventure.scenes.values() if scene.id not in tally.scenes]
    endings = [
        ending
        for ending in adventure.endings.values()
        if ending.id not in tally.endings and ending.say.key not in tally.seen
    ]
    found = [_entry("scene", scene.id, scene.place, opening(scene.say)) for scene in scenes]
    found += [_entry("ending", ending.id, ending.place, opening(ending.say)) for ending in endings]
    within = {f"scenes/{scene.id}" for scene in scenes} | {f"endings/{ending.id}" for ending in endings}
    # A table that only prose rolls on is never drawn, as bots make no prose.
    drawn = drawn_tables(story)
    within |= {f"tables/{name}" for name in adventure.tables if name not in drawn}
    known = {*tally.seen, *_typed_only(story), *_for_guests(story)}
    unseen = [script for key, script in story.readers[-1].scripts.items() if key not in known]
    inner = {
        found.key for script in unseen for effect in _effects(script) for found in _scripts(effect.value)
    }
    for script in unseen:
        path = path_of(script.key).split("/")[1:]
        if script.key not in inner and "/".join(path[:2]) not in within:
            kind = "bond" if path[0] == "followers" and path[2:] == ["bond"] else "passage"
            found.append(_entry(kind, "/".join(path), script.place, opening(script)))
    return sorted(found, key=lambda entry: (KINDS.index(entry["kind"]), entry["file"], entry["line"]))


def _typed_only(story: Story) -> Iterator[str]:
    """The keys of scripts that no menu leads to. Bots don't type, so they can't be expected to get there."""
    details = {detail.id for parts in story.details.values() for detail in parts.values()}
    off_menu: list[Any] = []
    for definition in outline.own_definitions(story):
        for reply in definition.verbs.values():
            off_menu.append(reply.again if reply.on_menu else reply)
        if definition.id in details:
            off_menu += [
                value for key, value in outline.members(definition) if key not in ("verbs", "actions")
            ]
        if isinstance(definition, Being):
            off_menu.append(definition.defaults)
            for topic in (*definition.talk, *definition.topics.values()):
                off_menu.append(topic if topic.secret else (topic.again, topic.told, topic.shown))
    return (script.key for script in outline.within(tuple(off_menu)) if isinstance(script, Script))


def _for_guests(story: Story) -> Iterator[str]:
    """The keys of scripts that a follower plays only in someone else's adventure."""
    for row in outline.within(tuple(story.adventure.followers.values())):
        when = getattr(row, "when", None)
        if getattr(row, "anywhere", False) and when and any(name == "guest" for _, name in when.names()):
            yield from (script.key for script in outline.within(row) if isinstance(script, Script))


def path_of(key: str) -> str:
    return key.partition("#")[0]


def opening(script: Script) -> str:
    """Its first words, or else its first effect."""
    for effect in _effects(script):
        text = getattr(effect.value, "ask", effect.value)
        if isinstance(text, Text):
            words = " ".join(text.source.split())
            return words if len(words) <= 70 else words[:69] + "…"
    return next((f"({effect.name})" for effect in _effects(script)), "")


def drawn_tables(story: Story) -> set[str]:
    named = {table.id for table in story.gm_tables}
    for script in story.scripts.values():
        for effect in _effects(script):
            value = getattr(effect.value, "table", effect.value)
            if isinstance(value, str) and value in story.tables:
                named.add(story.tables[value].id)
    return named


def _entry(kind: str, name: str, place: Place, text: str) -> dict[str, Any]:
    return {"kind": kind, "id": name, "file": place.file, "line": place.line, "text": text}


def _effects(script: Script) -> list[Effect]:
    return [op for op in script.ops if isinstance(op, Effect)]


def _scripts(value: Any) -> Iterator[Script]:
    if isinstance(value, Script):
        yield value
    elif isinstance(value, Model):
        for field in fields(type(value)).values():
            yield from _scripts(getattr(value, field.name))
    elif isinstance(value, dict):
        for inner in value.values():
            yield from _scripts(inner)
