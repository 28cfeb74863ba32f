"""Where the story is the player's own, the oracle answers what nobody wrote, and the player interprets."""

from solo.rules import entering, questions
from solo.story.text import capital
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import Entity, Entry, Interpret
from solo.world.world import World

SKIP = "skip"
MAX_NOTE = 1000
YES_OR_NO = ("Yes", "No")


def improvised(world: World, entity: Entity | None = None) -> bool:
    return world.story.adventure.improvised or bool(entity and entity.marks.get("invented"))


def consult(world: World, about: Entity | None, question: str, kind: str, odds: str = "") -> None:
    """`kind` names the stock replies that word it, as `asked` does. With `odds`, it gets yes or no."""
    name, replies = about.id if about else "", world.story.replies
    world.state.draws += 1  # so that the words of one answer differ from the last
    if odds:
        oracle = str(questions.verdict(odds, world.die(100), world.die(6)))
    else:
        oracle = world.about(name, lambda: world.render(replies[f"oracle-{kind}"]))
    ask = world.about(name, lambda: world.render(replies[f"interpret-{kind}"]))
    interpret(world, about, question, oracle, ask, describes=kind == "seen" and bool(about and about.entry))


def interpret(
    world: World, about: Entity | None, question: str, oracle: str, ask: str, describes: bool = False
) -> None:
    """Tells what the oracle said, if anything, and asks the player what it means."""
    if oracle:
        world.tell("oracle", f"Oracle: {oracle}", kind="interpret", result=oracle, rolls=[])
    asked = Entry("fact", about=about.id if about else "", question=question[:MAX_NOTE], oracle=oracle)
    world.push(Interpret(asked, ask, describes))


def retell(world: World, fact: Entity) -> None:
    assert fact.entry
    lead = "You have asked that." if fact.entry.question else "You know this much."
    world.tell("say", f"{lead} {fact.name or f'The oracle said: {fact.entry.oracle}'}")


def step(world: World, frame: Interpret) -> Prompt:
    return Prompt("interpret", frame.ask, [Option(SKIP, "Leave it open")], free_text=True)


def answer(world: World, frame: Interpret, given: Answer) -> None:
    asked, about = frame.asked, world.state.entities.get(frame.asked.about)
    meaning = " ".join(given.said.split())[:MAX_NOTE]
    world.state.stack.pop()
    if meaning:
        world.tell("words", given.said, question="", interprets=True)
        world.turn.learned = "" if frame.describes else meaning
    if frame.describes and about:
        about.note = meaning or about.note
    elif entering.is_full(world):
        world.tell("note", f"That is kept only in your journal. {entering.FULL}", noted=True)
        return
    elif meaning or asked.question:
        _keep(world, asked, meaning)
    if meaning:
        filed = about and about.kind not in ("scene", "quest", "thread")
        world.tell("note", f"Noted under {about.name}." if about and filed else "Noted.", noted=True)


def _keep(world: World, asked: Entry, meaning: str) -> None:
    """A yes or a no is a fact as it stands. Any other answer is one only once it has been given a meaning."""
    about = world.state.entities.get(asked.about)
    if about and about.kind == "scene" and world.scene.fresh:
        asked.about = world.state.place
    asked.home = world.state.place
    settled = asked.oracle.startswith(YES_OR_NO) and asked.question.endswith("?")
    words = meaning or (f"{capital(asked.question)} {asked.oracle}" if settled else "")
    entering.enter(world, "fact", words).entry = asked
