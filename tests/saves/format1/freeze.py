"""Writes the sample save of format 1, and its journal: python tests/saves/format1/freeze.py

Once format 1 is released, never run this again. The sample stands for the saves that players have.
"""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from solo.journal import journal
from solo.session.session import Session

HERE = Path(__file__).resolve().parent


def freeze():
    save = HERE / "toll.solo"
    save.unlink(missing_ok=True)
    with closing(Session.start(HERE / "toll.yaml", "kalland", hero="hild", seed=1, save=save)) as session:
        session.answer(["talk:keeper"])
        session.answer(["take:lamp"])
        session.answer(command="bookmark the gate")
        session.answer(command="dice 6 6")
        session.answer(["insight:ledger"])
        while session.game.prompt.kind != "declare":
            session.answer([option.id for option in session.game.prompt.options[: session.game.prompt.min]])
        session.answer(command="note She never looks at the water.\n\nI mean to ask why.")
        session.answer(["go:bridge"])
        session.answer(["act:bridge/pay"])
        session.answer(["own"])
        session.answer(command="undo")
        file = session.timeline.file
        (HERE / "toll.md").write_bytes(journal.render(journal.read(file, file.head()), "md").encode())
        # As if copied from another machine, so that it must find its adventure beside it.
        origin = file.origin()
        origin.adventure.path = "C:\\Games\\toll.yaml"
        file.set_origin(origin)
    with closing(sqlite3.connect(save)) as db:
        db.execute("VACUUM")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLO_HOME"] = home
        freeze()
