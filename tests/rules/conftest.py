import pickle
from functools import cache, partial

import pytest

from solo.loading import library
from solo.loading.tree import read_tree
from tests.rules.table import RULESETS, sit_down


@cache
def _parsed(path):
    problems = []
    return pickle.dumps((read_tree(path, problems), problems))


def _read_tree(path, problems):
    """Every test extends a shipped ruleset, and parsing that again would be half of its time."""
    if path.parent != RULESETS:
        return read_tree(path, problems)
    tree, found = pickle.loads(_parsed(path))
    problems += found
    return tree


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Starts a game of a tiny adventure: see `sit_down`."""
    monkeypatch.setattr(library, "read_tree", _read_tree)
    return partial(sit_down, tmp_path)
