"""One game being played. Every front end answers through here, so that no turn is shown before it is kept."""

import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from solo.files import printable
from solo.game.game import Game
from solo.loading import library
from solo.problems import SoloError
from solo.saves.errors import SaveError
from solo.saves.file import SaveFile
from solo.saves.records import Origin
from solo.saves.sources import locate, source_of
from solo.session import commands
from solo.session.faults import Fault, apology
from solo.session.recap import recap
from solo.session.sheet import sheet
from solo.session.timeline import Timeline
from solo.story.ruleset import titled
from solo.story.story import Story
from solo.world import state
from solo.world.prompts import Event


class Session:
    def __init__(self, game: Game, adventure: Path, rules: Path, timeline: Timeline | None = None) -> None:
        """Without a timeline, the game is kept in memory from where it stands."""
        self.game = game
        self.adventure = adventure
        self.rules = rules
        self.listeners: list[Callable[[dict[str, Any], list[Event]], None]] = []  # told of each kept turn
        self.timeline = timeline or _begin(game, adventure, rules, game.state.hero.id, None)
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
        """`prepare` makes the game from the story, seed and hero, for a caller who sets it up otherwise.

        `save` must be a new file or an empty one. Without it the game is kept in memory.
        """
        paths = library.find("adventure", adventure), library.find("ruleset", rules)
        game = prepare(library.load_story(*paths), secrets.randbelow(10**9) if seed is None else seed, hero)
        return cls(game, *paths, _begin(game, *paths, hero, save))

    @classmethod
    def resume(
        cls, save: Path, adventure: str | Path | None = None, rules: str | Path | None = None
    ) -> "Session":
        """`adventure` and `rules` point at moved files, and are remembered. `game.events` is the recap."""
        file = SaveFile.open(save)
        try:
            origin, timeline = file.origin(), Timeline(file, file.head())
            paths = (
                library.find("adventure", adventure)
                if adventure
                else locate("adventure", origin.adventure, save),
                library.find("ruleset", rules) if rules else locate("ruleset", origin.rules, save),
            )
            story = library.load_story(*paths)
            edit = timeline.edit(file.state(timeline.head)[1], story)
            if edit and edit.unrelated:
                raise SaveError(
                    f"{save} is a game of {file.cover().title}, and {paths[0]} is another adventure: "
                    f"{titled(story.adventure)}. Name the right one, or give a new game another --save."
                )
            game = timeline.carry_over(story)
            found = _origin(*paths, origin.seed, origin.hero, save)
            if found != origin:
                file.set_origin(found)
            game.events.append(recap(game, file.back_from(timeline.head)))
        except BaseException:
            file.close()
            raise
        return cls(game, *paths, timeline)

    @property
    def path(self) -> Path | None:
        return self.timeline.file.path

    @property
    def seed(self) -> int:
        """The seed that the game began with."""
        return self.timeline.file.origin().seed

    @property
    def hero(self) -> str:
        """The hero that the game began with. Empty if choosing one is among the answers."""
        return self.timeline.file.origin().hero

    @property
    def sheet(self) -> dict[str, Any]:
        return sheet(self.game)

    def answers(self) -> list[dict[str, Any]]:
        """What brings a new game with this `seed` and `hero` to here, without notes or undone answers."""
        line = self.timeline.file.line(self.timeline.head)
        return [turn.answer for turn in line if turn.answer and not turn.is_note]

    def answer(self, choose: Sequence[str] = (), say: str = "", command: str = "") -> list[Event]:
        """Runs one answer or slash command. If anything goes wrong, the game stays at the last good turn."""
        self.game.events = []
        given: dict[str, Any] = (
            {"command": printable(command)}
            if command
            else {"say": printable(say)}
            if say
            else {"choose": list(choose)}
        )
        try:
            if not command:
                events = self.game.answer(choose, say)
                if say and events[-1:] and events[-1].type == "view":
                    # The words asked for a command and were told of it, which is no turn.
                    self.restore(self._good)
                    self.game.events = events
                else:
                    self._keep(given)
            elif commands.run(self, command):
                self.game.state.turn += 1
                self.game.resume()
                self._keep(given)
        except BaseException as error:
            self.restore(self._good)
            if (
                isinstance(error, SoloError)
                or not isinstance(error, Exception)
                or os.environ.get("SOLO_DEBUG")
            ):
                raise
            raise Fault(apology(error, self.path, given)) from error
        return self.game.events

    def note(self, text: str) -> None:
        """Keeps an entry for the journal. It takes no time in the game, and leaves the dice alone."""
        self.game.tell("entry", text)
        self._good = self.timeline.keep(self.game, {"note": True})

    def go(self, turn: int, game: Game, left: Sequence[int] = (), redone: int = 0) -> None:
        """Stands at another turn of the timeline, whose game is given. Redoing returns to those `left`."""
        self.timeline.go(turn, game, left, redone)
        self._adopt(game)

    def reload(self, story: Story) -> None:
        """Moves the game onto an edited story. `game.events` tells of any step back."""
        self._adopt(self.timeline.carry_over(story))

    def restore(self, saved: bytes, story: Story | None = None) -> None:
        """Puts the game at a saved state."""
        self._adopt(Game(story or self.game.story, state.load(saved)))

    def _adopt(self, game: Game) -> None:
        game.corrections, game.tracing, game.seen = self.game.corrections, self.game.tracing, self.game.seen
        self.game, self._good = game, state.dump(game.state)

    def _keep(self, answer: dict[str, Any]) -> None:
        self._good = self.timeline.keep(self.game, answer)
        for listener in self.listeners:
            listener(answer, self.game.events)

    def close(self) -> None:
        self.listeners.clear()
        self.timeline.file.close()


def _origin(adventure: Path, rules: Path, seed: int, hero: str, save: Path | None) -> Origin:
    return Origin(source_of("adventure", adventure, save), source_of("ruleset", rules, save), seed, hero)


def _begin(game: Game, adventure: Path, rules: Path, hero: str, save: Path | None) -> Timeline:
    with SaveFile.create(save, _origin(adventure, rules, game.state.seed, hero, save)) as file:
        timeline = Timeline(file, None)
        timeline.keep(game, {})
    return timeline
