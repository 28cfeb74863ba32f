import re
from pathlib import Path

import pytest

import solo
from tests.table import Table, install_gm, write_adventure

GUIDE = (Path(__file__).parents[3] / "docs" / "rulesets.md").read_text(encoding="utf-8")


@pytest.fixture
def guide():
    return GUIDE


@pytest.fixture
def examples(tmp_path):
    """Each YAML example of the guide, saved under the name on its first line."""
    folder = tmp_path / "guide"
    folder.mkdir()
    found = {}
    for text in re.findall(r"```yaml\n(.*?)```", GUIDE, re.S):
        path = folder / text.splitlines()[0].removeprefix("# ")
        path.write_text(text, encoding="utf-8")
        found[path.stem] = path
    return found


@pytest.fixture
def write(tmp_path):
    def save(text, name="mine"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(text, encoding="utf-8")
        return path

    return save


@pytest.fixture
def play(tmp_path, solo_home):
    """Starts a tiny adventure with the ruleset's first hero, unless one is named."""
    install_gm(solo_home)

    def start(rules, here="", more="", *, opening="", hero=""):
        table = Table(solo.start(write_adventure(tmp_path, here, more, opening), rules, hero=hero, seed=1))
        return table if hero else table.choose(table.options[0]).choose("keep")

    return start
