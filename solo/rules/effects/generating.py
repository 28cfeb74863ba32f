"""Effects for stories that are made up as they go."""

from typing import Annotated, Literal

from solo.dice.chance import face
from solo.rules import draws
from solo.rules.attempts import considering
from solo.rules.effects.values import TableId
from solo.rules.registry import effect
from solo.story.conditions import Condition
from solo.story.definitions import When
from solo.story.model import Between, Model, Ref, Tag
from solo.story.scripts import NOTHING, Row, Script, prose
from solo.story.text import Text, capital
from solo.world import entities
from solo.world.attributes import MARKS
from solo.world.prompts import Answer, Event, Option, Prompt
from solo.world.state import WORLD, Entity, Roll
from solo.world.world import World

MAX_THREADS = 12
MAX_TYPED = 80  # characters of an answer that later text will repeat
MAX_NOTE = 1000
THREAD = "gm-thread"  # what studying a thread finds, if the GM's tables are loaded

_LASTING = ("friendly", "offended")

Known = Literal["people", "threads", "schemes"]


class Framing(Model, frozen=True):
    """What a `fresh` scene is, this time."""

    short = "title"
    title: Annotated[Text, "Its heading."]
    tags: Annotated[tuple[Tag, ...], "Its tags, such as `outdoors`."] = ()
    say: Annotated[Text | None, "What the hero finds. It is kept as `{scene.note}`."] = None


@effect("frame", Framing)
def frame(world: World, framing: Framing) -> None:
    """Gives the scene that the hero has just entered its heading, its tags and its description."""
    place = entities.peek(world, "scene")
    if place is None:
        return
    place.name = world.render(framing.title)
    place.marks.update(dict.fromkeys(framing.tags, 1))
    # The scene's stand-in heading was told a moment ago, and the player hasn't seen it yet.
    for at, event in reversed(list(enumerate(world.events))):
        if event.type == "scene":
            world.events[at] = Event("scene", place.name, event.data)
            break
    if framing.say:
        place.note = world.render(framing.say).strip()[:MAX_NOTE]
        world.tell("say", place.note)


class Question(Model, frozen=True):
    """A question whose options are rows of a table."""

    say: Annotated[Text, "The question."]
    from_: Annotated[TableId, "The table. Each row is offered by its `label`, and runs if it is chosen."]
    among: Annotated[int, Between(1, 9), "How many rows are offered."] = 3
    into: Annotated[str, Ref("word"), "If the player may type their own answer, the name for it in text."] = (
        ""
    )
    typed: Annotated[Script, "What happens after a typed answer."] = NOTHING


def _offered(world: World, question: Question) -> dict[str, Row]:
    """The same rows each time that the prompt is rebuilt, as no die is spent until it is answered."""
    state = world.state
    table = world.story.tables[question.from_]
    fitting = [
        (face(state.seed, state.draws * 1009 + at, 10**6), at, row)
        for at, row in enumerate(table.rows, 1)
        if world.allows(row.when)
        and set(row.themes).isdisjoint(state.without)
        and not (row.once and row.script.key in state.used)
    ]
    return {f"row-{at}": row for _, at, row in sorted(fitting)[: question.among]}


def _label(world: World, row: Row) -> str:
    return world.text(row.label) or " ".join(world.text(text) for text in prose(row.script)) or "This one"


def _answered(world: World, question: Question, answer: Answer) -> None:
    asked = world.text(question.say)
    if answer.said:
        world.tell("words", answer.said, question=asked)
        words = " ".join(answer.said.split())[:MAX_TYPED].rstrip(" .!") or answer.said[:MAX_TYPED]
        article, space, rest = words.partition(" ")
        common = space and article in ("A", "An", "The", "My", "Our", "Your")
        words = f"{article.lower()} {rest}" if common else words
        # The story is told to the player, so their "my brother" is its "your brother".
        mine = space and article.lower() in ("my", "our")
        world.state.words[question.into] = f"your {rest}" if mine else words
        world.run(question.typed)
    else:
        row = _offered(world, question)[answer.id]
        world.tell("choice", _label(world, row), option=answer.id, question=asked)
        world.tell("draw", "", table=world.story.tables[question.from_].id, row=row.script.key)
        draws.remember(world, row)
        world.run(row.script)
    world.state.draws += 1


@effect("ask", Question, answer=_answered)
def ask(world: World, question: Question) -> Prompt | None:
    """Lets the player choose among a few rows of a table, or answer in their own words."""
    options = [Option(name, _label(world, row)) for name, row in _offered(world, question).items()]
    if not options:
        return Prompt("write", world.text(question.say)) if question.into else None
    return Prompt("choice", world.text(question.say), options, free_text=bool(question.into))


@effect("note", Text)
def note(world: World, text: Text) -> None:
    """Keeps some words about the target, which later text reads as `{target.note}`."""
    if target := entities.peek(world, "target"):
        target.note = world.render(text, inline=True)[:MAX_NOTE]


def known(world: World, kind: Known, when: Condition | None = None) -> list[Entity]:
    """Generated people who are still remembered, open threads or running schemes, oldest first."""
    everyone = world.state.entities.values()
    if kind == "people":
        found = [f for f in everyone if f.kind == "person" and f.passing]
    else:
        found = [f for f in everyone if f.kind == kind[:-1] and f.where == WORLD]
    return [entity for entity in found if _holds(world, entity, when)]


def _holds(world: World, entity: Entity, when: Condition | None) -> bool:
    if when is None:
        return True
    with considering(world, Roll(target=entity.id)):
        return world.allows(when)


class Return(Model, frozen=True):
    """Someone or something from earlier in the story."""

    short = "of"
    of: Annotated[Known, "Generated `people` from other scenes, open `threads` or running `schemes`."] = (
        "people"
    )
    when: Annotated[When, "What must hold, with each as `target`."] = None
    as_: Annotated[
        str, Ref("person"), "The part that a person now plays. They keep their name, note and marks."
    ] = ""


def _absent(world: World, value: Return) -> list[Entity]:
    scene = world.state.scene
    return [entity for entity in known(world, value.of, value.when) if entity.where != scene or not scene]


@effect("revisit", Return, fits=lambda world, value: bool(_absent(world, value)))
def revisit(world: World, value: Return) -> None:
    """Brings back an earlier person, or brings up a thread, which is `target` for the rest of the script.
    With none that fits, there is no `target`.
    """
    found = _absent(world, value)
    if not found:
        world.focus.target = ""
        return
    entity = found[world.die(len(found)) - 1]
    world.focus.target = entity.id
    if entity.kind != "person":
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
            if mark in ("attacked", "invented")
            or not ((mark in MARKS and mark not in _LASTING) or mark in ("out", "refused"))
        }
    # Those met longest ago are forgotten first.
    world.remove(entity)
    world.add(entity)
    entities.arrive(world, entity)
    world.changed()


class Reckoning(Model, frozen=True):
    """A script that is run for each of those whom the story remembers."""

    of: Annotated[Known, "Generated `people`, open `threads` or running `schemes`."]
    do: Annotated[Script, "What happens, with each as `target`."]
    when: Annotated[When, "What must hold, with each as `target`."] = None


@effect("recount", Reckoning)
def recount(world: World, value: Reckoning) -> None:
    """Runs steps once for each remembered person or open thread, oldest first, as an ending might."""
    for entity in reversed(known(world, value.of, value.when)):
        world.run(value.do, target=entity.id)


def open_thread(world: World, words: str) -> Entity:
    threads = known(world, "threads")
    if same := next((thread for thread in threads if thread.name == words), None):
        return same
    if len(threads) >= MAX_THREADS:
        oldest = min(threads, key=lambda thread: "invented" in thread.marks)
        world.remove(oldest)
    made = entities.invent(world, "thread", words)
    world.recast(made, "thread", THREAD if THREAD in world.story.definitions else "")
    made.passing = True
    world.place(made, WORLD)
    world.changed()
    world.tell("thread", f"A new thread: {words}{_stop(words)}", thread=made.id)
    return made


def close_thread(world: World, entity: Entity) -> None:
    world.place(entity, "")
    world.changed()
    world.tell(
        "thread", f"Settled: {capital(entity.name)}{_stop(entity.name)}", thread=entity.id, closed=True
    )


def _stop(words: str) -> str:
    return "" if words.endswith((".", "?", "!")) else "."


@effect("thread", Text)
def thread(world: World, text: Text) -> None:
    """Opens a thread: a loose end that /leads lists. It is `target` for the rest of the script."""
    world.focus.target = open_thread(world, world.render(text, inline=True)[:MAX_NOTE]).id


@effect("settle", Literal["target"])
def settle(world: World, name: str) -> None:
    """Closes the thread that is `target`: `settle: target`."""
    entity = entities.peek(world, name)
    if entity and entity.kind == "thread" and entity.where == WORLD:
        close_thread(world, entity)
