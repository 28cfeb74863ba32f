"""The player's own world: its people, places, factions, items, threads, quests and facts."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from solo.story.text import capital
from solo.world.state import PACK, PARTY, WORLD, Entity
from solo.world.world import World

MAX_ENTRIES = 5000
MAX_PAST = 12  # lines for each entry. The journal keeps the rest.

# Each kind of entry, with its plural.
KINDS = {
    "quest": "quests",
    "person": "people",
    "place": "places",
    "faction": "factions",
    "item": "items",
    "threat": "threats",
    "clock": "clocks",
    "thread": "threads",
    "fact": "facts",
}
NAMED = ("person", "place", "faction", "item")  # the others may be whole sentences
# In these states it is out of the story: nobody meets it, and the GM leaves it alone.
CLOSED = ("dead", "jailed", "gone", "settled", "done", "abandoned")

TITLES = frozenset(
    "the your old young big little widow lady lord sir dame mr mrs miss ms dr doctor captain sergeant "  # noqa: SIM905
    "constable father mother brother sister aunt uncle master mistress king queen prince princess duke "
    "duchess baron mayor judge inspector professor abbot abbess bailiff reeve of de van von and".split()
)
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_SPOKEN_OF = re.compile(
    r"\b(?:about|of|from|that|without|whether|if|leave|leaving) (?:the )?$", re.IGNORECASE
)
Index = dict[str, list[tuple[tuple[str, ...], str]]]


def entries(world: World, *kinds: str) -> list[Entity]:
    """Oldest first. A question that was left open is no entry yet."""
    return [
        one
        for one in world.state.entities.values()
        if one.entry and one.name and (not kinds or one.entry.kind in kinds)
    ]


def state_of(entity: Entity) -> str:
    return entity.entry.state if entity.entry else ""


def is_closed(entity: Entity) -> bool:
    return state_of(entity) in CLOSED


def quests(world: World) -> list[Entity]:
    """Those that are open."""
    return world.here("quest")


def is_here(world: World, entity: Entity) -> bool:
    if entity.kind == "place":
        return entity.id == world.state.place
    return entity.where != WORLD and world.within_reach(entity)


def home_of(world: World, entity: Entity) -> Entity | None:
    return world.state.entities.get(entity.entry.home) if entity.entry else None


def whereabouts(world: World, entity: Entity) -> str:
    """In a few words; or nothing, if nobody knows or it is not the sort of thing that has any."""
    if entity.where in (PACK, PARTY):
        return "carried" if entity.where == PACK else "with you"
    if (entity.where or entity.kind == "place") and is_here(world, entity):
        return "here"
    place = world.state.entities.get(entity.where) or home_of(world, entity)
    return place.name if place else ""


def record(world: World, entity: Entity, words: str) -> None:
    """Adds to what has passed between it and the hero."""
    if entity.entry:
        scene = world.state.entities.get(world.state.scene)
        line = f"{capital(scene.name)}: {words}" if scene and scene.name else capital(words)
        entity.entry.past = [*(old for old in entity.entry.past if old != line), line][-MAX_PAST:]


def questions(world: World) -> list[Entity]:
    """All that the oracle has been asked, whether or not the player said what it meant."""
    return [one for one in world.state.entities.values() if one.entry and one.entry.oracle]


def fact_text(world: World, fact: Entity) -> str:
    """With what it needs to be understood alone: whom it concerns, or the question that it answers."""
    about = world.state.entities.get(fact.entry.about) if fact.entry else None
    asked = capital(fact.entry.question) if fact.entry else ""
    told = f"{asked} {fact.name}" if asked.endswith("?") and not fact.name.startswith(asked) else fact.name
    named = about and about.kind not in ("quest", "thread") and about.name not in told
    return f"{capital(about.name)}: {told}" if about and named else told


def facts_about(world: World, entity: Entity) -> list[Entity]:
    return [
        fact
        for fact in entries(world, "fact")
        if (fact.entry and fact.entry.about == entity.id) or entity in named_in(world, fact.name)
    ]


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.casefold()))


def named_in(world: World, text: str) -> list[Entity]:
    """The people, places, factions and items that some words name, in the order that they do."""
    found = dict.fromkeys(name for _, _, name in mentions(_index(world, world.cast), text))
    return [world.state.entities[name] for name in found]


def spans_in(world: World, text: str) -> list[tuple[int, int, Entity]]:
    found = mentions(_index(world, world.cast), text)
    return [(start, end, world.state.entities[name]) for start, end, name in found]


def mentions(index: Index, text: str) -> Iterator[tuple[int, int, str]]:
    """Where each name in a text starts and ends, and whose id it is."""
    spans = list(_WORD.finditer(text))
    words, at = tuple(span[0].casefold() for span in spans), 0
    while at < len(words):
        fits = (one for one in index.get(words[at], ()) if words[at : at + len(one[0])] == one[0])
        spelling, name = next(fits, (("",), ""))
        if name:
            yield spans[at].start(), spans[at + len(spelling) - 1].end(), name
        at += len(spelling)


def attending(world: World, text: str) -> list[Entity]:
    """The living people whom some words name, but for those only spoken of: "Oda's house", "about Oda"."""
    return [
        one
        for start, end, one in spans_in(world, text)
        if one.kind == "person"
        and not is_closed(one)
        and not re.match(r"['’]s\b", text[end:])
        and not _SPOKEN_OF.search(text[:start])
    ]


def called(world: World, text: str) -> Entity | None:
    """The one that these words name, if they do no more than that."""
    words = words_of(text)
    words = words[1:] if len(words) > 1 and words[0] in ("the", "a", "an", "my", "our", "your") else words
    for spelling, name in _index(world, world.cast).get(words[0], ()) if words else ():
        if spelling == words:
            return world.state.entities[name]
    return None


@lru_cache(maxsize=1)
def _index(world: World, _: object) -> Index:
    """It holds for as long as the cast does."""
    return index_of(entries(world, *NAMED))


def index_of(named: Iterable[Entity]) -> Index:
    return _indexed(tuple((one.id, one.name, one.entry.kind if one.entry else "") for one in named))


@lru_cache(maxsize=1)
def _indexed(named: tuple[tuple[str, str, str], ...]) -> Index:
    """By first word, the longest spelling first. The cast changes far more often than the names do."""
    owners: dict[tuple[str, ...], list[str]] = {}
    whole: dict[tuple[str, ...], list[str]] = {}
    for key, name, kind in named:
        full, *parts = spellings(name, kind)
        whole[full] = [key]
        for part in parts:
            owners.setdefault(part, []).append(key)
    index: Index = {}
    for spelling, names in sorted((owners | whole).items(), key=lambda pair: -len(pair[0])):
        if spelling and len(names) == 1:
            index.setdefault(spelling[0], []).append((spelling, names[0]))
    return index


@lru_cache(maxsize=2 * MAX_ENTRIES)
def spellings(name: str, kind: str) -> tuple[tuple[str, ...], ...]:
    """The whole name, then its short forms: either half of "Maud Harrow", or the "mill" of "the old mill"."""
    words = words_of(name)
    full = words[1:] if len(words) > 1 and words[0] in ("the", "your") else words
    proper = [word for word in _WORD.findall(name) if word[0].isupper() and word.casefold() not in TITLES]
    if kind == "person" and proper and "s" not in full:
        return full, *dict.fromkeys((word.casefold(),) for word in proper)
    common = name.rsplit(" ", 1)[-1].islower() and TITLES.isdisjoint(full[1:-1])
    return (full, full[-1:]) if common and len(full) > 1 else (full,)
