import json
import sys
from textwrap import dedent
from typing import NamedTuple

import pytest

from solo import cli


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def solo(monkeypatch, capsys):
    """Runs the `solo` command in this process."""

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["solo", *map(str, args)])
        with pytest.raises(SystemExit) as exit_:
            cli.main()
        return Ran(exit_.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="trial.yaml"):
        path = tmp_path / name
        path.write_text(dedent(text).lstrip(), encoding="utf-8")
        return path

    return write_file
