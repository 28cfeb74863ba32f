"""What the player brings into a story: a person, a foe, a Threat, a clock or a thread of their own."""

import re
from collections.abc import Callable
from typing import NamedTuple

from solo.problems import suggest
from solo.rules.effects import clocks, generating
from solo.story.model import SEVERITIES, TOUGHNESSES
from solo.story.text import capital, listed
from solo.world import entities
from solo.world.prompts import WrongAnswer
from solo.world.state import WORLD, Entity
from solo.world.world import World

MAX_NAME = 80
MAX_NOTE = 300
MAX_CLOCKS = 12  # of the player's own, running at once
STEPS = range(2, 13)
USUAL_STEPS = {"threat": 6, "scheme": 4}

EXAMPLES = {
    "person": "/add person Old Marl, he: a ferryman who owes me",
    "foe": "/add foe cave troll, tough severe armour 1 large",
    "threat": "/add threat the Red Hand, 6: to burn the granary",
    "clock": "/add clock the raft, 4",
    "thread": "/add thread Who paid the assassin?",
}

_PRONOUNS = {"he": "he", "him": "he", "she": "she", "her": "she", "they": "they", "them": "they", "it": "it"}
_FOE_TAGS = ("large", "ranged", "far", "piercing", "unaware", "helpless", "mindless", "undead", "beast")
_ARMOUR = ("armour", "armor")
_FIGHTING = (*TOUGHNESSES, *SEVERITIES, *_FOE_TAGS, *_ARMOUR)
_YOURS = {"me": "you", "my": "your", "mine": "yours"}  # the story is told to the player
_DETERMINERS = ("the", "a", "an", "my", "your", "our", "his", "her", "their", "some")


class Described(NamedTuple):
    """`NAME, DETAILS: NOTE`, taken apart."""

    name: str
    details: list[str]
    note: str


def add(world: World, kind: str, words: str) -> None:
    """Refuses, with nothing changed, or else makes it and says so."""
    kind, words = kind.lower(), " ".join(words.split())
    if kind not in EXAMPLES:
        near = suggest(kind, EXAMPLES) if kind else ""
        remedy = near if near.startswith("Did") else f"For example: `{EXAMPLES['person']}`."
        raise WrongAnswer(f"You can add a {listed(list(EXAMPLES), 'or')}. {remedy}")
    if not any(letter.isalnum() for letter in words.partition(":")[0].partition(",")[0]):
        raise WrongAnswer(f"Give it a name, as in `{EXAMPLES[kind]}`.")
    if kind == "thread":
        _thread(world, words)
    elif kind in ("person", "foe"):
        _being(world, kind, words)
    else:
        _clock(world, "threat" if kind == "threat" else "scheme", words)


def _described(words: str, is_detail: Callable[[str], bool]) -> Described:
    """The comma before the details may be left out. One that is followed by anything else is part of the
    name.
    """
    head, _, note = words.partition(":")
    name = head.split()
    details: list[str] = []
    while len(name) > 1 and is_detail(last := name[-1].strip(",()").lower()):
        if len(name) == 2 and name[0].lower() in _DETERMINERS:
            break
        details.insert(0, last)
        name.pop()
    whole = " ".join(name).rstrip(", ")
    if len(whole) > MAX_NAME or len(note) > MAX_NOTE:
        raise WrongAnswer(f"Keep the name to {MAX_NAME} characters, and what follows a colon to {MAX_NOTE}.")
    first = name[0].lower()
    if first == "my":
        whole = "your" + whole[2:]
    elif first in _DETERMINERS and len(name) > 1:
        whole = ("the" if first in ("a", "an") else first) + whole[len(first) :]
    elif whole[0].islower():
        whole = f"the {whole}"
    note = re.sub(r"\b(me|my|(?<=of )mine)\b", lambda found: _YOURS[found[0]], note)
    return Described(whole, details, note.strip().rstrip("."))


def _make(world: World, kind: str, described: Described, pronoun: str = "it") -> Entity:
    if any(other.name.lower() == described.name.lower() for other in world.here(kind)):
        raise WrongAnswer(f"{capital(described.name)} is here already. Give this one another name.")
    entity = entities.invent(world, kind, described.name, pronoun)
    definition = f"gm-own-{kind}"
    world.recast(entity, kind, definition if definition in world.story.definitions else "")
    entity.note = described.note
    entity.passing, entity.marks["invented"] = True, 1
    world.changed()
    return entity


def _being(world: World, kind: str, words: str) -> None:
    described = _described(words, lambda word: word in _PRONOUNS or word in _FIGHTING or word.isdecimal())
    if len(world.here(kind)) >= entities.MAX_HERE:
        raise WrongAnswer(f"A scene holds up to {entities.MAX_HERE}. /close one first.")
    pronoun, marks = "they" if kind == "person" else "it", {}
    for before, word in zip(["", *described.details], described.details, strict=False):
        if word in _PRONOUNS:
            pronoun = _PRONOUNS[word]
        elif word in TOUGHNESSES:
            marks["size"] = TOUGHNESSES.index(word) + 1
        elif word in SEVERITIES:
            marks["severity"] = SEVERITIES.index(word) + 1
        elif word in _ARMOUR:
            marks["armour"] = 1
        elif not word.isdecimal():
            marks[word] = 1
        elif before not in _ARMOUR:
            described = described._replace(name=f"{described.name} {word[:9]}")
        elif word in ("0", "1", "2", "3"):
            marks["armour"] = int(word)
        else:
            raise WrongAnswer("Armour runs from 0 to 3.")
    entity = _make(world, kind, described, pronoun)
    entity.marks.update(marks)
    world.state.last_target = entity.id
    if kind == "foe":
        world.tell("foe", f"You face {entity.name}.", foe=entity.id)
    else:
        about = f", {entity.note}," if entity.note else ""
        world.tell("say", f"{capital(entity.name)}{about} is here.")


def _clock(world: World, kind: str, words: str) -> None:
    described = _described(words, lambda word: word.lstrip("-").isdecimal() or word == "steps")
    numbers = [word for word in described.details if word != "steps"]
    if len(numbers) > 1 or (numbers and numbers[0] not in map(str, STEPS)):
        raise WrongAnswer(f"A clock has one length, from {STEPS[0]} to {STEPS[-1]} steps.")
    if sum(entity.kind != "thread" for entity in _running(world) if "invented" in entity.marks) >= MAX_CLOCKS:
        raise WrongAnswer(f"You have {MAX_CLOCKS} clocks and Threats of your own. /close one first.")
    entity = _make(world, kind, described)
    steps = entity.marks["steps"] = int(numbers[0]) if numbers else USUAL_STEPS[kind]
    about = f" ({entity.note})" if entity.note else ""
    what = "Threat" if kind == "threat" else "clock"
    world.tell("clock", f"A new {what}: {entity.name}{about}, at 0 of {steps}.", clock=entity.id)


def _thread(world: World, words: str) -> None:
    threads = generating.known(world, "threads")
    if len(words) > MAX_NOTE:
        raise WrongAnswer(f"Keep a thread to {MAX_NOTE} characters.")
    if any(thread.name.lower() == words.lower() for thread in threads):
        raise WrongAnswer("That thread is open already.")
    if len(threads) >= generating.MAX_THREADS:
        raise WrongAnswer(f"{generating.MAX_THREADS} threads are open. /close one first.")
    generating.open_thread(world, words).marks["invented"] = 1


def _running(world: World) -> list[Entity]:
    return [entity for entity in world.state.entities.values() if entity.where == WORLD]


def advanceable(world: World) -> list[Entity]:
    """The story's own clocks are the story's to move. A designer has /set for those."""
    return [entity for entity in _running(world) if entity.kind != "thread" and "invented" in entity.marks]


def closable(world: World) -> list[Entity]:
    in_scope = [*_running(world), *world.here("person"), *world.here("foe")]
    return [entity for entity in in_scope if entity.kind == "thread" or "invented" in entity.marks]


def _called(words: str, among: list[Entity], verb: str) -> Entity:
    if not among:
        raise WrongAnswer(f"You have nothing of your own to {verb}. /add makes something.")
    wanted = " ".join(words.lower().split())
    found = [entity for entity in among if wanted in (entity.name.lower(), entity.name.lower()[4:])] or [
        entity for entity in among if wanted in entity.name.lower()
    ]
    if len(found) != 1:
        names = listed([f"`{entity.name}`" for entity in found or among], "or")
        unknown = "" if found else f"Nothing of yours is called `{wanted[:40]}`. "
        raise WrongAnswer(f"{unknown}Say which to {verb}: {names}.")
    return found[0]


def to_advance(world: World, words: str) -> tuple[Entity, int]:
    """The clock that `NAME [STEPS]` means, and by how much."""
    name, _, last = words.rpartition(" ")
    digits = last[1:] if last[:1] in ("+", "-") else last
    among = advanceable(world)
    if not digits.isdecimal() or any(entity.name.lower().endswith(f" {words.lower()}") for entity in among):
        return _called(words, among, "advance"), 1
    if len(digits) > 2 or not 0 < int(digits) <= STEPS[-1]:
        raise WrongAnswer(f"Move it by 1 to {STEPS[-1]} steps, or back with a minus sign.")
    entity = _called(name, among, "advance")
    if int(last) < 0 and not entity.marks.get("clock"):
        raise WrongAnswer(f"{capital(entity.name)} is at 0 already. /close ends it.")
    return entity, int(last)


def to_close(world: World, words: str) -> Entity:
    return _called(words, closable(world), "close")


def advance(world: World, entity: Entity, steps: int) -> None:
    clocks.tick(world, entity, steps)


def close(world: World, entity: Entity) -> None:
    if entity.kind == "thread":
        generating.close_thread(world, entity)
    elif entity.where == WORLD:
        world.tell("clock", f"That is the end of {entity.name}.", clock=entity.id, ended=True)
    else:
        world.tell("say", f"{capital(entity.name)} leaves the story.")
    state = world.state
    for gone in [
        entity,
        *(danger for danger in world.here("danger") if entity.id in (danger.source, danger.aim)),
    ]:
        world.remove(gone)
    state.last_target = ""
    world.changed()
