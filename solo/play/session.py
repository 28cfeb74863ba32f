"""One game being played. Every front end answers through here, so that no turn is shown before it is kept."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from solo import library
from solo.content.problems import SoloError
from solo.content.story import Story
from solo.engine import state
from solo.engine.game import Game
from solo.engine.prompts import Event
from solo.engine.sheet import sheet
from solo.play import commands


class Session:
    def __init__(self, game: Game, adventure: Path, rules: Path) -> None:
        self.game = game
        self.adventure = adventure
        self.rules = rules
        self.designer = False
        self.listeners: list[Callable[[dict[str, Any], list[Event]], None]] = []  # told of each kept turn
        self._good = state.dump(game.state)

    @classmethod
    def start(
        cls,
        adventure: str | Path,
        rules: str | Path = library.DEFAULT_RULES,
        *,
        hero: str = "",
        seed: int | None = None,
        save: Path | None = None,
        prepare: Callable[[Story, int, str], Game] = Game.start,
    ) -> "Session":
        """`prepare` makes the game from the story, the seed and the hero, for a caller who wants it set up otherwise."""
        paths = library.find("adventure", adventure), library.find("ruleset", rules)
        game = prepare(library.load_story(*paths), secrets.randbelow(10**9) if seed is None else seed, hero)
        return cls(game, *paths)

    @classmethod
    def resume(
        cls, save: Path, adventure: str | Path | None = None, rules: str | Path | None = None
    ) -> "Session":
        raise SoloError("Saves are not kept yet.")

    @property
    def sheet(self) -> dict[str, Any]:
        return sheet(self.game)

    def answer(self, choose: Sequence[str] = (), say: str = "", command: str = "") -> list[Event]:
        """Runs one answer or slash command. If anything goes wrong, the game stays at the last good turn."""
        self.game.events = []
        try:
            if command:
                if commands.run(self, command):
                    self.game.state.turn += 1
                    self.game.resume()
                    self._keep({"command": command})
            else:
                self.game.answer(choose, say)
                self._keep({"say": say} if say else {"choose": list(choose)})
        except BaseException:
            self.restore(self._good)
            raise
        return self.game.events

    def restore(self, saved: bytes, story: Story | None = None) -> None:
        """Puts the game at a saved state."""
        old = self.game
        self.game = Game(story or old.story, state.load(saved))
        self.game.corrections, self.game.tracing = old.corrections, old.tracing
        self._good = saved

    def _keep(self, answer: dict[str, Any]) -> None:
        self._good = state.dump(self.game.state)
        for listener in self.listeners:
            listener(answer, self.game.events)

    def close(self) -> None:
        self.listeners.clear()
