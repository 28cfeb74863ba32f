"""Wrote saves.tar.xz and fields.json: `python -m tests.saves.format2.freeze`.

They stand for users' files, so it refuses to run once the format has moved on.
"""

import json
import os
import shutil
import tarfile
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from solo.saves.header import FORMAT
from solo.session.opening import Wishes, new_game
from tests.saves.fields import saved_fields

HERE = Path(__file__).resolve().parent
GAMES = {
    "which": ["take the tin"],
    "second-act": ["raise a toast then take the red tin", "yes"],
    "journey": ["go to the yard", "go to the stable", "go to the taproom then take the red tin"],
    "interpret": ["ask Tam where he was last night"],
    "conversation": ["ask the host about the cellar"],
    "box": ["open the box"],
    "ended": ["ask Tam about his pipes", "retire", "yes"],
    "guest": [],
    "campaign": [
        "Bryn",
        "Find out who murdered the miller",
        "A few scenes",
        "At the mill",
        "/add person Oda, she: the miller's widow",
        *(f"/fact Sack {number} is short by {number} pounds{', and damp' * 60}" for number in range(60)),
        "I ask Oda where she was last night",
        "At her sister's.",
    ],
}


def play(name):
    adventure, wishes = "inn.yaml", Wishes(hero="hild", seed=1)
    if name == "guest":
        adventure, wishes = "moor.yaml", Wishes(seed=1, after=Path("ended.solo"))
    elif name == "campaign":
        adventure = "own-story"
    with closing(new_game(adventure, wishes, Path(f"{name}.solo"))) as session:
        for line in GAMES[name]:
            session.answer(command=line[1:]) if line.startswith("/") else session.answer(say=line)
        origin = session.timeline.file.origin()
        origin.adventure.path = origin.adventure.path and f"C:\\Games\\{adventure}"
        session.timeline.file.set_origin(origin)


def anonymous(entry):
    entry.uname, entry.gname, entry.mtime = "", "", 0
    return entry


if __name__ == "__main__":
    if FORMAT != 2:
        raise SystemExit("These samples are of format 2. Freeze new ones in a folder of their own.")
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ["SOLO_HOME"] = home
        for file in HERE.glob("*.yaml"):
            shutil.copy(file, home)
        with tarfile.open(HERE / "saves.tar.xz", "w:xz", preset=9) as archive:
            for name in GAMES:
                play(name)
                archive.add(f"{name}.solo", filter=anonymous)
    rows = (f" {json.dumps(name)}: {json.dumps(kind)}" for name, kind in saved_fields().items())
    (HERE / "fields.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
