"""Whether a file is a save that we can read, told from its first hundred bytes."""

import os
from pathlib import Path

from solo.saves.errors import SaveError, damaged

FORMAT = 2
APPLICATION = b"solo"


def vet(path: Path) -> None:
    """Reads the header by hand, so that SQLite never touches a file that isn't ours."""
    try:
        if not path.exists():
            raise SaveError(f"There is no save at {path}. Check the name; `solo` lists your games.")
        if not path.is_file():
            raise SaveError(f"{path} is not a file, so it is no save. `solo` lists your games.")
        with path.open("rb") as file:
            header = file.read(100)
            size = file.seek(0, os.SEEK_END)
    except OSError as error:
        raise SaveError(f"{path} can't be read: {error.strerror}. Check its name and permissions.") from None
    if not header:
        raise SaveError(f"{path} is empty: it holds no game. Name an adventure to start one in it.")
    sqlite = b"SQLite format 3\0".startswith(header[:16])
    if sqlite and len(header) < 100:
        raise damaged(path, "cut short")
    if not sqlite or header[68:72] != APPLICATION:
        raise SaveError(f"{path} is not a solo save. It has been left as it is. `solo` lists your games.")
    version = int.from_bytes(header[60:64])
    if version > FORMAT:
        raise SaveError(
            f"{path} was saved by a newer solo, in format {version}; this one reads format {FORMAT}. "
            "Upgrade solo to open it. It has been left as it is."
        )
    if size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]) and not mid_turn(path.resolve()):
        raise damaged(path, "cut short")


def mid_turn(path: Path) -> bool:
    """Whether a turn is part written, so that the file isn't whole until SQLite has opened it."""
    return any(os.path.isfile(log) and os.path.getsize(log) for log in (f"{path}-wal", f"{path}-journal"))
