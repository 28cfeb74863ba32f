"""A table at which the player only types, for tiny adventures under the shipped rules."""

import pytest

from solo.loading import library
from solo.session.api import Game
from solo.session.session import Session
from tests.table import HEROES, Table

_STORIES = {}


class Typist(Table):
    def __init__(self, session):
        super().__init__(Game(session))
        self._session = session

    def type(self, *lines):
        """Types each line, keeping the events of the last. A number is the total of the next roll."""
        for line in lines:
            if isinstance(line, int):
                self.dice(line)
            elif line.startswith("/"):
                self.command(line[1:])
            else:
                self.say(line)._keep()
        return self

    @property
    def answer(self):
        """What was told, without the echo of the player's own words."""
        return "\n".join(event.text for event in self.events if event.type != "declare")

    @property
    def offer(self):
        """The first action that waits to be confirmed, if any does."""
        return self.options[0] if self.prompt and self.prompt.kind == "trigger" else None

    @property
    def suggested(self):
        lines = [event.text for event in self.events if event.type == "topics"]
        return [label for line in lines for label in line.partition(": ")[2].split(" · ")]

    @property
    def facts(self):
        return [fact["id"] for fact in self.sheet["facts"]]

    def reads(self, name):
        """The value of a name such as `chest.open`, as an author's condition reads it."""
        return self._session.game.world.read(*name.split("."))


@pytest.fixture
def tale(tmp_path, monkeypatch):
    """Starts an adventure from its text, and types some lines. Each text is loaded once for all tests."""
    load = library.load_story

    def load_once(adventure, rules):
        key = adventure.read_bytes(), rules
        if key not in _STORIES:
            _STORIES[key] = load(adventure, rules)
        return _STORIES[key]

    def start(text, *lines, rules="kalland", seed=1):
        path = tmp_path / "tale.yaml"
        path.write_text(text, "utf-8")
        return Typist(Session.start(path, rules, hero=HEROES[rules], seed=seed)).type(*lines)

    monkeypatch.setattr(library, "load_story", load_once)
    return start
