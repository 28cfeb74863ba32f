"""Where saves, settings and the user's own content live."""

import os
from pathlib import Path


def home() -> Path:
    chosen = os.environ.get("SOLO_HOME")
    if chosen:
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("solo-rpg", appauthor=False)
