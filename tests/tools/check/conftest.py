from pathlib import Path

import pytest

from solo.tools.check.checking import check
from solo.tools.check.scaffold import STARTER


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """An empty current folder."""
    folder = tmp_path / "desk"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def write():
    def write(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def problems(write):
    return lambda text, name="story.yaml": check([write(name, text)])


@pytest.fixture
def starter():
    return STARTER.read_text("utf-8")


@pytest.fixture
def lamp(write, starter):
    return write("lamp.yaml", starter)
