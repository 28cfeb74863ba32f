import pytest


@pytest.fixture(autouse=True)
def solo_home(tmp_path, monkeypatch):
    """No test reads or writes the real data folder."""
    home = tmp_path / "home"
    monkeypatch.setenv("SOLO_HOME", str(home))
    monkeypatch.setenv("SOLO_DEBUG", "1")
    return home
