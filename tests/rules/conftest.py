from functools import partial

import pytest

from tests.table import sit_down


@pytest.fixture
def play(tmp_path):
    """Starts a game of a tiny adventure: see `sit_down`."""
    return partial(sit_down, tmp_path)
