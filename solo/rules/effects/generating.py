"""Effects for stories that are made up as they go."""

import re
from typing import Annotated, Literal

from solo.dice.chance import face
from solo.rules import draws, entering
from solo.rules.effects.values import TableId
from solo.rules.registry import effect
from solo.story.model import Between, Model, Ref, Tag
from solo.story.scripts import NOTHING, Row, Script, prose
from solo.story.text import Text
from solo.world import entities
from solo.world.prompts import Answer, Event, Option, Prompt, WrongAnswer
from solo.world.state import Entity
from solo.world.world import World

MAX_TYPED = 80  # characters of an answer that later text will repeat
MOST_IN_A_NAME = 8  # words
MAX_NOTE = 1000

# The first words of a sentence that a player might type where a name is wanted.
_NO_NAME = re.compile(
    r"(?:i|we|to|who|what|why|how|find|get|rescue|save|stop|solve|kill|build|discover|learn|bring|recover|escort|"
    r"investigate|catch|prove|win|avenge|make|go|help|protect|defeat|destroy|return|retrieve|steal|hunt|track|"
    r"uncover|deliver|free|become|found|atone|search|look|figure|work|take|keep|explore|reach) \S|.*\?$",
    re.IGNORECASE,
)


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
    retitle(world, place, world.render(framing.title))
    place.marks.update(dict.fromkeys(framing.tags, 1))
    if framing.say:
        place.note = world.render(framing.say).strip()[:MAX_NOTE]
        world.tell("say", place.note)


def retitle(world: World, scene: Entity, title: str) -> None:
    """The scene's stand-in heading was told a moment ago, and the player hasn't seen it yet."""
    scene.name = title
    for at, event in reversed(list(enumerate(world.events))):
        if event.type == "scene":
            world.events[at] = Event("scene", title, event.data)
            break


class Question(Model, frozen=True):
    """A question whose options are rows of a table."""

    say: Annotated[Text, "The question."]
    from_: Annotated[TableId, "The table. Each row is offered by its `label`, and runs if it is chosen."]
    among: Annotated[int, Between(1, 9), "How many rows are offered."] = 3
    into: Annotated[str, Ref("word"), "If the player may type their own answer, the name for it in text."] = (
        ""
    )
    typed: Annotated[Script, "What happens after a typed answer."] = NOTHING
    form: Annotated[
        Literal["words", "name", "sentence"],
        "What is typed. For a `name`, a sentence is refused. A `sentence` is kept just as it is.",
    ] = "words"
    refusal: Annotated[Text | None, "What is said to a sentence, where a `name` is wanted."] = None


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
    offered = sorted(fitting)[: question.among] if len(table.rows) > question.among else fitting
    return {f"row-{at}": row for _, at, row in offered}


def _label(world: World, row: Row) -> str:
    return world.text(row.label) or " ".join(world.text(text) for text in prose(row.script)) or "This one"


def _kept(world: World, question: Question, said: str) -> str:
    """A typed answer, as later text will repeat it."""
    if question.form == "sentence":
        if len(said) > entering.MAX_NOTE:
            raise WrongAnswer(f"Say it in {entering.MAX_NOTE} characters or fewer.")
        return said
    if question.form == "name" and (_NO_NAME.match(said) or len(said.split()) > MOST_IN_A_NAME):
        raise WrongAnswer(world.text(question.refusal) or "Give just a name, in a few words.")
    words = said[:MAX_TYPED].rstrip(" .!") or said[:MAX_TYPED]
    article, space, rest = words.partition(" ")
    if space and article.lower() in ("my", "our"):
        return f"your {rest}"  # the story is told to the player
    return f"{article.lower()} {rest}" if space and article in ("A", "An", "The", "Your") else words


def _answered(world: World, question: Question, answer: Answer) -> None:
    asked = world.text(question.say)
    if answer.said:
        world.state.words[question.into] = _kept(world, question, " ".join(answer.said.split()))
        world.tell("words", answer.said, question=asked)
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
