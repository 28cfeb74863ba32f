"""SQLite, set up so that a commit is quick, outlasts a power cut, and leaves the whole game in one file.

A rollback journal waits for the disk five times a commit. A write-ahead log that is emptied into the file
after every commit waits twice, and between turns holds nothing that a copy of the file would miss.
"""

import os
import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from solo.saves import header, lock
from solo.saves.errors import SaveError, damaged, explained, in_use, moved, read_only

PATIENCE = 2.0  # seconds to wait for another reader or writer

# On POSIX, closing any handle on a file drops SQLite's locks, so a file in play is never opened by hand.
_PLAYING: "weakref.WeakValueDictionary[str, Database]" = weakref.WeakValueDictionary()


class Database:
    """Every fault comes out as a SaveError. With no path it is in memory."""

    def __init__(self, path: Path | None, playing: bool, new: bool = False) -> None:
        self.path = path
        self._place = Path(os.path.realpath(path)) if path else None
        self._handle: int | None = None
        self._held = ExitStack()
        self._release = weakref.finalize(self, self._held.close)
        try:
            with self._guarded():
                self._open(playing, new)
        except BaseException:
            self.close()
            raise

    def _open(self, playing: bool, new: bool) -> None:
        path, place = self.path, self._place
        if path is None or place is None:
            self._connect(":memory:")
            return
        player = _PLAYING.get(str(place))
        in_play = bool(player and player._release.alive and player._in_place())
        if in_play and playing:
            raise in_use(path)
        if not (in_play or new):
            header.vet(path)
        writable = os.access(place, os.W_OK) and os.access(place.parent, os.W_OK)
        if playing:
            if not writable:
                raise read_only(path)
            self._handle = os.open(place, os.O_RDWR | getattr(os, "O_BINARY", 0))
            self._held.callback(os.close, self._handle)
            self._held.enter_context(lock.held(path, self._handle))
            _PLAYING[str(place)] = self
        # Not `as_uri`, which in Python 3.14 imports the HTTP client. A published page has none.
        uri = f"file:{quote(os.fsencode(place.as_posix()))}"
        whole = f"{uri}?mode=ro&immutable=1"
        try:
            self._connect(f"{uri}?mode=rw" if writable or header.mid_turn(place) else whole)
        except sqlite3.OperationalError:
            # A full disk has no room for the log's index, but a journal can still be read from it.
            if playing or header.mid_turn(place):
                raise
            self._connect(whole)

    def _connect(self, uri: str) -> None:
        db = self._db = sqlite3.connect(
            uri, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        self._held.callback(db.close)
        db.execute("PRAGMA trusted_schema = OFF")
        if db.execute("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')").fetchall():
            raise damaged(self.path)
        self._logged = self.one("PRAGMA journal_mode")[0] == "wal"
        self._version = self.one("PRAGMA data_version")[0]

    def close(self) -> None:
        self._release()

    def all(self, query: str, *values: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(query, values).fetchall()

    def one(self, query: str, *values: object) -> Any:
        rows = self.all(query, *values)
        if not rows:
            raise damaged(self.path)
        return rows[0]

    @contextmanager
    def creating(self) -> Iterator[sqlite3.Connection]:
        """The first transaction. The log starts after it, so that the file is never a bare database."""
        with self._guarded():
            self._db.execute("PRAGMA synchronous = OFF")
            with self._transaction():
                yield self._db
            # Where the file system can't keep a log, this leaves the rollback journal in use.
            self._logged = self.one("PRAGMA journal_mode = WAL")[0] == "wal"
            self._version = self.one("PRAGMA data_version")[0]
            self._db.execute("PRAGMA synchronous = FULL")
            if self._handle is not None:
                os.fsync(self._handle)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Commits, or changes nothing."""
        with self._guarded():
            if self._db.in_transaction:
                yield self._db
                return
            if not self._in_place():
                raise moved(self.path)
            # The checkpoint syncs the log and then the file, so the commit needn't sync the log too.
            self._db.execute(f"PRAGMA synchronous = {'OFF' if self._logged else 'FULL'}")
            try:
                with self._transaction():
                    yield self._db
            finally:
                self._db.execute("PRAGMA synchronous = FULL")
            # If this fails the turn is in the log, and the next checkpoint or opening brings it over.
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            # The lock can't see every other writer, such as one that isn't solo.
            if self.one("PRAGMA data_version")[0] != self._version:
                raise SaveError(
                    f"Another program has changed {self.path}. Quit, and continue the game afresh."
                )
            yield
            self._commit()
        except BaseException:
            with suppress(sqlite3.Error):
                self._db.rollback()
            raise

    def _commit(self) -> None:
        """Grows the file first, so that a disk with room for the log alone refuses the whole turn."""
        if self._handle is None or not self._logged:
            self._db.execute("COMMIT")
            return
        wanted = self.one("PRAGMA page_count")[0] * self.one("PRAGMA page_size")[0]
        size = end = os.lseek(self._handle, 0, os.SEEK_END)
        try:
            while end < wanted:
                end += os.write(self._handle, bytes(wanted - end))
            self._db.execute("COMMIT")
        except (OSError, sqlite3.Error):
            os.ftruncate(self._handle, size)
            raise

    def _in_place(self) -> bool:
        if self._handle is None or self._place is None:
            return True
        try:
            return os.path.samestat(os.fstat(self._handle), self._place.stat())
        except OSError:
            return False

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        if not self._release.alive:
            raise SaveError("This game has been closed. Resume it to play on.")
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise explained(error, self.path) from None
        except UnicodeDecodeError:
            raise damaged(self.path) from None
