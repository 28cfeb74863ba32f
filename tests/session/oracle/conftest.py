import json

import pytest
from click.testing import CliRunner

from solo.cli.oracle import command


@pytest.fixture
def install(solo_home):
    def write(text, name="mine"):
        path = solo_home / "oracles" / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


@pytest.fixture
def shell():
    """What `solo oracle` prints. A mistake in the input is raised."""

    def run(*words):
        done = CliRunner().invoke(command, list(map(str, words)), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return run


@pytest.fixture
def ask(shell):
    return lambda *words: json.loads(shell("--seed", 1, "--json", *words))["results"]


@pytest.fixture
def draw(ask):
    return lambda *words: [found["result"] for found in ask(*words)]
