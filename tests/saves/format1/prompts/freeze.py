"""Wrote saves.tar.xz, run by the solo that released format 1. It doesn't run on any later one.

It plays at random, and keeps a save for each kind of prompt and stack of frames that it meets, with what
the player saw there.
"""

import io
import json
import os
import shutil
import tarfile
import tempfile
from pathlib import Path
from random import Random

from solo.play.session import Session

HERE = Path(__file__).resolve().parent
LINES = ["I attack him", "I search the chest", "Wren, break the chain", "I sneak past then take the lamp"]
GAMES = {"ferry.yaml": 60, "salt-road": 2, "burnt-index": 1, "winter-siege": 1, "open-play": 1}


def answer(session, chance):
    prompt, state = session.game.prompt, session.game.state
    if state.before_gm and prompt.kind == "declare" and chance.random() < 0.15:
        return session.answer(command="redraw")
    if prompt.kind == "declare" and chance.random() < 0.03:
        return session.answer(command=chance.choice(["dice real", "dice auto"]))
    if not prompt.options or (prompt.kind == "declare" and chance.random() < 0.2):
        return session.answer(say=chance.choice(LINES))
    return session.answer(chance.sample([option.id for option in prompt.options], prompt.min))


def situation(adventure, session):
    game, state = session.game, session.game.state
    kind = game.prompt.kind if game.prompt else "ended"
    if adventure != "ferry.yaml":
        return f"{kind}-{state.scene}" if kind == "declare" and state.turn % 25 > 22 else ""
    frames = {type(frame).__name__.lower() for frame in state.stack}
    if kind in ("trigger", "redraw", "write"):
        return f"{kind}-{state.stack[-1].stage}"
    frames |= {"gm" for frame in state.stack if getattr(frame, "gm", False)}
    frames |= {"order" for frame in state.stack if getattr(frame, "order", "")}
    frames |= {"own" for frame in state.stack if getattr(frame, "action", "")}
    if kind == "declare":
        marks = {mark.split()[0] for one in state.figures.values() for mark in one.marks if " " in mark}
        frames |= {"marks"} if len(marks) == 5 else set()
        frames |= {"tried"} if state.tried else {"redrawable"} if state.before_gm else set()
    return "-".join([kind, *sorted(frames - {"turn", "running"})])


def freeze(archive):
    seen = {}
    for adventure, games in GAMES.items():
        for rules, seed in [(rules, seed) for rules in ("kalland", "luck") for seed in range(games)]:
            save, chance = Path(f"{seed}.solo"), Random(seed)
            session = Session.start(adventure, rules, seed=seed, save=save)
            for _ in range(90):
                found, prompt = situation(adventure, session), session.game.prompt
                name = f"{Path(adventure).stem}.{rules}.{found}.solo"
                if found and name not in seen:
                    seen[name] = {"prompt": prompt and prompt.to_json(), "sheet": session.sheet}
                    origin = session.timeline.file.origin()
                    origin.adventure.path = origin.adventure.path and "C:\\Games\\ferry.yaml"
                    session.timeline.file.set_origin(origin)
                    session.close()
                    archive.add(save, name, filter=anonymous)
                    session = Session.resume(save)
                if prompt is None:
                    break
                answer(session, chance)
            session.close()
            save.unlink()
    listing = json.dumps(seen).encode()
    entry = tarfile.TarInfo("seen.json")
    entry.size = len(listing)
    archive.addfile(entry, io.BytesIO(listing))


def anonymous(entry):
    entry.uname, entry.gname, entry.mtime = "", "", 0
    return entry


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        tarfile.open(HERE / "saves.tar.xz", "w:xz", preset=9) as packed,
    ):
        os.environ["SOLO_HOME"] = home
        os.chdir(home)
        shutil.copy(HERE / "ferry.yaml", home)
        freeze(packed)
