"""One player to a save. The system lets go of the lock when its process dies, so it never goes stale.

SQLite's own exclusive mode would do this too, but it would shut out the listing and the journal.
"""

import os
import sqlite3
import struct
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from solo.saves.errors import in_use

_BYTE = 1 << 40  # far past the bytes that SQLite locks


@contextmanager
def held(path: Path, handle: int) -> Iterator[None]:
    """`handle` is open on the file, and is closed straight after the block."""
    if _on_the_file(path, handle):
        yield
        return
    from hashlib import sha256
    from tempfile import gettempdir

    # Elsewhere, SQLite holds an empty database that is named after the file.
    name = sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    stand_in = Path(gettempdir(), f"solo-{name}.lock")
    with closing(sqlite3.connect(stand_in, timeout=0, isolation_level=None, check_same_thread=False)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
        yield


def _on_the_file(path: Path, handle: int) -> bool:
    """Linux has a lock on one byte that outlives SQLite's unlocking of the whole file."""
    if sys.platform != "linux":
        return False
    import fcntl

    try:
        fcntl.fcntl(handle, fcntl.F_OFD_SETLK, struct.pack("hhqqi4x", fcntl.F_WRLCK, 0, _BYTE, 1, 0))
    except (BlockingIOError, PermissionError):
        raise in_use(path) from None
    except OSError:
        return False
    return True
