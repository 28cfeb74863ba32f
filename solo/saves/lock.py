"""One player to a save. The system lets go of the lock when its process dies, so it never goes stale.

SQLite's own exclusive mode would do this too, but it would shut out the listing and the journal.
"""

import os
import sqlite3
import struct
import sys
from collections.abc import Callable
from pathlib import Path

from solo.saves.errors import in_use

_BYTE = 1 << 40  # far past the bytes that SQLite locks


def hold(path: Path) -> Callable[[], None]:
    """Takes the lock, and returns what releases it."""
    return _on_the_file(path) or _on_a_stand_in(path)


def _on_the_file(path: Path) -> Callable[[], None] | None:
    """Linux has a lock on one byte that outlives SQLite's unlocking of the whole file."""
    if sys.platform != "linux":
        return None
    import fcntl

    descriptor = os.open(path, os.O_RDWR)
    try:
        fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, struct.pack("hhqqi4x", fcntl.F_WRLCK, 0, _BYTE, 1, 0))
    except OSError as error:
        os.close(descriptor)
        if isinstance(error, BlockingIOError | PermissionError):
            raise in_use(path) from None
        return None
    return lambda: os.close(descriptor)


def _on_a_stand_in(path: Path) -> Callable[[], None]:
    """Elsewhere, SQLite holds an empty database that is named after the file."""
    from hashlib import sha256
    from tempfile import gettempdir

    name = sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    stand_in = sqlite3.connect(
        Path(gettempdir(), f"solo-{name}.lock"), timeout=0, isolation_level=None, check_same_thread=False
    )
    try:
        stand_in.execute("PRAGMA journal_mode = OFF")
        stand_in.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        stand_in.close()
        raise
    return stand_in.close
