from functools import partial

import pytest

from solo.loading import library
from tests.table import sit_down

_RULES = {}


@pytest.fixture
def rules_read_once(monkeypatch):
    """Reading a ruleset takes far longer than playing, and many tests write the same one."""
    read = library._rules

    def read_once(path):
        key = path.name, path.read_bytes()
        if key not in _RULES:
            _RULES[key] = read(path)
        return _RULES[key]

    monkeypatch.setattr(library, "_rules", read_once)


@pytest.fixture
def play(tmp_path, rules_read_once):
    """Starts a game of a tiny adventure: see `sit_down`."""
    return partial(sit_down, tmp_path)
