import pytest

from solo.session.session import Session
from tests.actions.typed import Typist
from tests.table import HEROES


class Teller(Typist):
    def settle(self):
        """Leaves every question open, and turns down every offer."""
        while self.prompt and self.prompt.kind != "declare":
            self.choose(
                *[one for one in self.options if one in ("skip", "none", "nothing")]
                or self.options[: self.prompt.min]
            )
        return self

    def play(self, *lines):
        for line in lines:
            self.settle().type(line)
        return self

    def entry(self, name):
        return next((one for one in self.sheet["world"] if one["name"] == name), None)

    @property
    def title(self):
        return self.sheet["scene"]["title"]

    @property
    def about(self):
        return [one["name"] for one in self.sheet["people"]]


@pytest.fixture
def story(tmp_path):
    """Sets out on a quest of three steps, at the mill. Tension is 0, so that scenes come as expected."""
    opened = []

    def start(*lines, rules="kalland", seed=1, tension=0):
        save = tmp_path / f"{len(opened)}.solo"
        table = Teller(Session.start("own-story", rules, hero=HEROES[rules], seed=seed, save=save))
        opened.append(table)
        table.save = save
        table.type("Nobody. I go alone", "Find out who murdered the miller", "A few scenes", "At the mill")
        return table.play(f"/set tension {tension}", *lines)

    yield start
    for table in opened:
        table.game.close()
