"""The public Python API."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from solo.loading.finding import DEFAULT_RULES
from solo.session.session import Session
from solo.world.prompts import Event, Prompt


class Game:
    """Read `prompt`, call `answer`, get events. Made by `start` or `resume`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def prompt(self) -> Prompt | None:
        """What is being asked, or None once the game has ended."""
        return self._session.game.prompt

    @property
    def events(self) -> list[Event]:
        """What led up to the prompt."""
        return [event for event in self._session.game.events if event.text]

    @property
    def sheet(self) -> dict[str, Any]:
        return self._session.sheet

    def answer(self, *, choose: str | Sequence[str] = (), say: str = "", command: str = "") -> list[Event]:
        """Gives option ids, or words, or a slash command. A wrong answer raises SoloError and changes
        nothing.
        """
        self._session.answer([choose] if isinstance(choose, str) else choose, say, command)
        return self.events

    def close(self) -> None:
        """Lets go of the save file, which is already up to date."""
        self._session.close()


def start(
    adventure: str | Path,
    rules: str | Path = DEFAULT_RULES,
    *,
    hero: str = "",
    seed: int | None = None,
    save: str | Path | None = None,
) -> Game:
    """A new game, by id or path. It is kept in memory unless `save` names a new file."""
    return Game(Session.start(adventure, rules, hero=hero, seed=seed, save=Path(save) if save else None))


def resume(save: str | Path) -> Game:
    return Game(Session.resume(Path(save)))
