"""Effects that draw on what the story remembers, and add to it."""

from typing import Annotated, Literal

from solo.rules import entering, improvising
from solo.rules.attempts import considering
from solo.rules.registry import effect
from solo.story.conditions import Amount
from solo.story.definitions import When
from solo.story.model import Between, Model, Pronoun, Ref
from solo.story.scripts import Script
from solo.story.text import Text
from solo.world import entities, entries
from solo.world.attributes import MARKS
from solo.world.state import PACK, PARTY, WORLD, Entity, Roll
from solo.world.world import World

_LASTING = ("friendly", "offended", "attacked", "invented", "wary")
_KINDS = {plural: kind for kind, plural in entries.KINDS.items()} | {"schemes": "scheme"}

Known = Literal["people", "threads", "schemes", "quests", "places", "factions", "items", "facts"]


class Among(Model, frozen=True, kw_only=True):
    short = "of"
    of: Annotated[Known, "The kind. People are those who were generated, or are the player's own."] = "people"
    when: Annotated[When, "What must hold, with each as `target`."] = None
    state: Annotated[
        tuple[str, ...],
        "Only those in one of these states. Without it, any but the dead, jailed, gone and ended.",
    ] = ()


def known(world: World, among: Among) -> list[Entity]:
    """Oldest first."""
    kind, found = _KINDS[among.of], []
    for one in world.state.entities.values():
        if one.kind != kind or not one.name:
            continue
        if one.entry:
            fits = one.entry.state in among.state if among.state else one.entry.state not in entries.CLOSED
        else:
            fits = not among.state and (one.where == WORLD or (kind == "person" and one.passing))
        if fits and (among.when is None or _holds(world, one, among)):
            found.append(one)
    return found


def _holds(world: World, entity: Entity, among: Among) -> bool:
    with considering(world, Roll(target=entity.id)):
        return world.allows(among.when)


class Return(Among, frozen=True):
    """Someone or something from earlier in the story."""

    as_: Annotated[
        str, Ref("person"), "The part that a person now plays. They keep their name, note and marks."
    ] = ""
    bring: Annotated[bool, "No, if a person is only spoken of, and stays where they are."] = True


def _absent(world: World, value: Return) -> list[Entity]:
    scene = world.state.scene
    return [
        one for one in known(world, value) if one.where != (scene or PARTY) and one.id != world.state.place
    ]


@effect("revisit", Return, fits=lambda world, value: bool(_absent(world, value)))
def revisit(world: World, value: Return) -> None:
    """Brings back an earlier person, or brings up anything else that isn't here, as `target` for the rest of
    the script. With none that fits, there is no `target`.
    """
    found = _absent(world, value)
    if not found:
        world.focus.target = ""
        return
    entity = found[world.die(len(found)) - 1]
    world.focus.target = entity.id
    if entity.kind != "person" or not value.bring:
        return
    if value.as_:
        # What was said and asked belongs to the last meeting. An author's own marks, and a blow, are
        # remembered.
        world.recast(entity, "person", value.as_)
        entity.scripts, entity.order, entity.beaten = {}, None, False
        entity.heard, entity.done, entity.used_with, entity.answered = [], [], [], []
        entity.marks = {
            mark: number
            for mark, number in entity.marks.items()
            if mark in _LASTING or not (mark in MARKS or mark in ("out", "refused"))
        }
    if entity.entry:
        entering.summon(world, entity)
        entity.marks["visiting"] = 1
    else:
        entities.arrive(world, entity)
        world.changed()


class Reckoning(Among, frozen=True, kw_only=True):
    """A script that is run for each of those whom the story remembers."""

    do: Annotated[Script, "What happens, with each as `target`."]
    most: Annotated[int, Between(1, 100), "How many at most, the latest being kept."] = 100


@effect("recount", Reckoning)
def recount(world: World, value: Reckoning) -> None:
    """Runs steps once for each remembered person, thread or quest, oldest first, as an ending might."""
    for entity in reversed(known(world, value)[-value.most :]):
        world.run(value.do, target=entity.id)


def open_thread(world: World, words: str) -> Entity:
    if same := next((thread for thread in world.here("thread") if thread.name == words), None):
        return same
    made = entering.enter(world, "thread", words)
    world.tell("thread", f"A new thread: {entering.sentence(words)}", thread=made.id)
    return made


def close_thread(world: World, entity: Entity) -> None:
    entering.set_state(world, entity, "settled")
    world.tell("thread", f"Settled: {entering.sentence(entity.name)}", thread=entity.id, closed=True)


def _has_room(world: World, _: object) -> bool:
    return not entering.is_full(world)


@effect("thread", Text, fits=_has_room)
def thread(world: World, text: Text) -> None:
    """Opens a thread: a loose end that /leads lists. It is `target` for the rest of the script."""
    made = open_thread(world, world.render(text, inline=True)[: improvising.MAX_NOTE])
    made.marks.pop("invented", None)
    world.focus.target = made.id


@effect("settle", Literal["target"])
def settle(world: World, name: str) -> None:
    """Closes the thread that is `target`: `settle: target`."""
    entity = entities.peek(world, name)
    if entity and entity.kind == "thread" and entity.where == WORLD:
        close_thread(world, entity)


class Invention(Model, frozen=True):
    """A new entry in the player's world."""

    kind: Annotated[Literal["person", "follower", "place", "faction", "item", "quest"], "What it is."]
    name: Annotated[Text, "Its name. If the world has one of that name already, that one is meant."]
    note: Annotated[Text | None, "A few words about it."] = None
    pronoun: Annotated[Pronoun | None, "he, she, they or it."] = None
    as_: Annotated[str, Ref("person follower"), "The part that they play."] = ""
    steps: Annotated[int, Between(2, 12), "The length of a quest."] = 6


@effect("invent", Invention, fits=_has_room)
def invent(world: World, value: Invention) -> None:
    """Adds to the player's world, as `target` for the rest of the script. A person or an item is here."""
    kind = "person" if value.kind == "follower" else value.kind
    name = _unused_name(world, value.name, kind)
    entity = entries.called(world, name) if kind != "quest" else None
    if entity is None or entity.kind != kind or entries.is_closed(entity):
        note = world.render(value.note, inline=True)[: entering.MAX_NOTE] if value.note else ""
        entity = entering.enter(world, kind, name, note, value.pronoun or "", here=True)
    elif kind in ("person", "item") and entity.where not in (PACK, PARTY):
        entering.summon(world, entity)
    world.focus.target = entity.id
    if value.as_:
        world.recast(entity, entity.kind, value.as_)
    if kind == "quest":
        entity.marks["steps"] = value.steps
        entering.announce(world, entity)
    elif value.kind == "follower":
        enlist(world, entity)


def _unused_name(world: World, text: Text, kind: str) -> str:
    """A rolled name is rolled again while it is taken."""
    for _ in range(20):
        world.state.made += 1
        name = world.render(text, inline=True)[: entering.MAX_NOTE if kind == "quest" else entering.MAX_NAME]
        if not text.tables or entries.called(world, name) is None:
            break
    return name


def enlist(world: World, person: Entity) -> None:
    """One of the player's own people becomes a follower."""
    own = person.definition if world.definition(person).kind == "follower" else "gm-own-follower"
    world.recast(person, "follower", own if own in world.story.definitions else "")
    world.place(person, PARTY)
    follower = world.follower(person)
    person.marks.setdefault("loyalty", follower.loyalty)
    world.tell(
        "follower",
        f"{entering.sentence(f'{person.name} is with you')} Cost: {follower.cost}.",
        follower=person.id,
    )


def _entry(world: World) -> Entity | None:
    target = entities.peek(world, "target")
    return target if target and target.entry else None


@effect("record", Text)
def record(world: World, text: Text) -> None:
    """Adds a line to what has passed between the hero and the target, if that is the player's own."""
    if target := _entry(world):
        entries.record(world, target, world.render(text, inline=True)[: entering.MAX_NOTE])


@effect("standing", str)
def standing(world: World, state: str) -> None:
    """Gives the target a state, if it is the player's own: `standing: foe`. `none` takes it away."""
    if target := _entry(world):
        entering.set_state(world, target, "" if state == "none" else state[: entering.MAX_NAME])


@effect("progress", Amount)
def progress(world: World, amount: Amount) -> None:
    """Moves the quest that is `target` on, or back: `progress: -1`."""
    if (target := _entry(world)) and target.kind == "quest":
        entering.progress(world, target, amount.number(world))


class Wondering(Model, frozen=True):
    """A question that the player answers in their own words."""

    short = "ask"
    ask: Annotated[Text, "The question."]
    spark: Annotated[bool, "No, if the oracle gives no words to go on."] = True
    describes: Annotated[bool, "Yes, if the answer is the target's note, and no new fact."] = False


@effect("wonder", Wondering)
def wonder(world: World, value: Wondering) -> None:
    """The oracle gives two words, and the player says what they mean. That becomes a fact."""
    world.state.draws += 1
    oracle = world.render(world.story.replies["oracle-wondered"]) if value.spark else ""
    improvising.interpret(world, _entry(world), "", oracle, world.text(value.ask), value.describes)
