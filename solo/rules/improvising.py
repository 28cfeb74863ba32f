"""Where the story is the player's own, the oracle answers what nobody wrote, and the player interprets."""

from solo.rules import questions
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import Entity, Interpret, Note
from solo.world.world import World

SKIP = "skip"
MAX_NOTE = 1000


def improvised(world: World, entity: Entity | None = None) -> bool:
    return world.story.adventure.improvised or bool(entity and entity.marks.get("invented"))


def consult(world: World, about: Entity | None, question: str, kind: str, closed: bool = False) -> None:
    """`kind` is `asked`, `searched`, `recalled` or `wondered`. A `closed` question gets yes or no."""
    name = about.id if about else ""
    world.state.draws += 1  # so that the words of one answer differ from the last
    if closed:
        oracle = str(questions.verdict("even", world.die(100), world.die(6)))
    else:
        oracle = world.about(name, lambda: world.render(world.story.replies[f"oracle-{kind}"]))
    world.tell("oracle", f"Oracle: {oracle}", kind="interpret", result=oracle, rolls=[])
    note = Note(name, about.name if about else "", question[:MAX_NOTE], oracle)
    ask = world.about(name, lambda: world.render(world.story.replies[f"interpret-{kind}"]))
    world.push(Interpret(note, ask))


def retell(world: World, note: Note) -> None:
    text = f"You have asked that. {note.meaning or f'The oracle said: {note.oracle}'}"
    world.tell("say", text)


def step(world: World, frame: Interpret) -> Prompt:
    return Prompt("interpret", frame.ask, [Option(SKIP, "Leave it open")], free_text=True)


def answer(world: World, frame: Interpret, given: Answer) -> None:
    note = frame.note
    note.meaning = " ".join(given.said.split())[:MAX_NOTE]
    world.state.stack.pop()
    world.state.notes.append(note)
    if note.meaning:
        world.changed()
        world.tell("words", given.said, question="", interprets=True)
        world.tell("note", f"Noted under {note.name}." if note.name else "Noted.", noted=True)
