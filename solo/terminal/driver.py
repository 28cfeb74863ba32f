"""Plays a session on a screen until the player leaves."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from solo.game.campaign import survived
from solo.language.completion import phrases
from solo.problems import SoloError
from solo.session import commands
from solo.session.session import Session
from solo.terminal.screen import Context, Reply, Screen, own_choice
from solo.terminal.status import gauges
from solo.world.prompts import Event, Option, Prompt


def play(session: Session, screen: Screen, poll: Callable[[], list[Event]] = list) -> bool:
    """True if the hero goes on to another story. `poll` gives news from outside, such as an edit."""
    screen.show(session.game.events)
    while True:
        try:
            screen.show(poll())
            reply = _ask(session, screen)
        except (EOFError, KeyboardInterrupt):
            return False
        except SoloError as error:
            screen.show([Event("error", str(error))])
            continue
        if reply.get("command") == "onward" and survived(session.game):
            return True
        screen.show(poll())
        try:
            events = session.answer(**reply)
        except SoloError as error:
            events = [Event("error", str(error))]
        screen.show(events)
        if any(event.type == "quit" for event in events):
            return False


def _ask(session: Session, screen: Screen) -> Reply:
    prompt = session.game.prompt or _after_the_end(session)
    context = Context(gauges(session), phrases(session.game.world), _Arguments(session))
    reply = screen.ask(prompt, context)
    if session.game.prompt is None and (chosen := own_choice(prompt, reply)):
        return {"command": chosen}
    words = reply.get("command", "").lower().split()
    if words in (["note"], ["note", "edit"]):
        entry = screen.write_entry() if len(words) == 1 else _edited()
        return {"command": f"note {entry}"}
    return reply


def _edited() -> str:
    import click

    try:
        return click.edit(extension=".md") or ""
    except click.ClickException as error:
        raise SoloError(
            f"{error.message}. Set $EDITOR to an editor that works, or use /note alone."
        ) from None


def _after_the_end(session: Session) -> Prompt:
    options = [
        Option("journal", "Read the journal"),
        Option("undo", "Undo the last answer"),
        Option("quit", "Leave"),
    ]
    if not session.sheet["ending"]["victory"]:
        options.insert(0, Option("retry", "Try this scene again", "from the moment you arrived"))
    if survived(session.game):
        options.insert(
            0, Option("onward", "Go on to another adventure", "with this hero, and whoever is with you")
        )
    return Prompt("ended", "What now?", options)


class _Arguments(Mapping[str, Sequence[str]]):
    """What may follow each command, worked out only when the player is typing one."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def __getitem__(self, name: str) -> Sequence[str]:
        complete = commands.known()[name].complete
        return list(complete(self._session)) if complete else ()

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(commands.known()))

    def __len__(self) -> int:
        return len(commands.known())
