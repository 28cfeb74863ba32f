"""A save: one SQLite file, holding a tree of turns and which of them the game stands at.

It uses a rollback journal, not a write-ahead log, so that between turns the one file is the whole game.
"""

import os
import sqlite3
import weakref
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from solo.content.files import printable
from solo.engine.prompts import Event
from solo.saves import lock
from solo.saves.errors import SaveError, damaged, explained, in_use, read_only
from solo.saves.records import Cover, Origin, Turn

T = TypeVar("T")

FORMAT = 1
APPLICATION = b"solo"
MAX_RECORD = 64_000_000  # bytes, unpacked
PATIENCE = 2.0  # seconds to wait for another reader or writer

_SCHEMA = (
    f"PRAGMA application_id = {int.from_bytes(APPLICATION)}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE game (head INTEGER, cover BLOB, origin BLOB NOT NULL)",
    "CREATE TABLE editions (id TEXT PRIMARY KEY, outline BLOB NOT NULL)",
    "CREATE TABLE turns (id INTEGER PRIMARY KEY, parent INTEGER, edition TEXT NOT NULL,"
    " answer BLOB NOT NULL, events BLOB NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE undone (id INTEGER PRIMARY KEY, turn INTEGER NOT NULL)",
    "CREATE TABLE bookmarks (name TEXT PRIMARY KEY, turn INTEGER NOT NULL, scene TEXT NOT NULL)",
)


class SaveFile:
    """Made by `create` or `open`. Each method that writes either commits or changes nothing."""

    def __init__(self, path: Path | None, playing: bool) -> None:
        self.path = path
        held = ExitStack()
        self._release = weakref.finalize(self, held.close)
        self._version: int | None = None
        try:
            with self._guarded():
                if path and playing:
                    held.callback(lock.hold(path))
                self._db = sqlite3.connect(
                    f"{path.absolute().as_uri()}?mode=rw" if path else ":memory:",
                    uri=True,
                    timeout=PATIENCE,
                    isolation_level=None,
                    check_same_thread=False,
                )
                held.callback(self._db.close)
                self._db.execute("PRAGMA trusted_schema = OFF")
                self._db.execute("PRAGMA synchronous = FULL")
                self._version = self._one("PRAGMA data_version")[0]
        except BaseException:
            self.close()
            raise

    @classmethod
    @contextmanager
    def create(cls, path: Path | None, origin: Origin) -> Iterator["SaveFile"]:
        """A new save, in memory if it has no path. It is committed, with its first turn, after the block."""
        made = bool(path and _claim(path))
        save = cls(path, playing=True)
        try:
            if path and save._one("PRAGMA page_count")[0]:
                made = False
                raise _taken(path)
            with save._writing():
                for statement in _SCHEMA:
                    save._db.execute(statement)
                save._db.execute("INSERT INTO game (origin) VALUES (?)", [msgspec.json.encode(origin)])
                yield save
        except BaseException:
            save.close()
            if path and made:
                with suppress(OSError):
                    path.unlink()
            raise

    @classmethod
    def open(cls, path: Path, playing: bool = True) -> "SaveFile":
        """Only one process at a time can be `playing`. Any number can read."""
        _vet(path)
        if playing and not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
            raise read_only(path)
        save = cls(path, playing)
        try:
            # Opening has rolled back any turn that was cut off, so the header can now be believed.
            _vet(path)
            if save._one("SELECT count(*) FROM sqlite_master WHERE type IN ('trigger', 'view')")[0]:
                raise damaged(path)
        except BaseException:
            save.close()
            raise
        return save

    def close(self) -> None:
        self._release()

    # Reading

    def head(self) -> int:
        return self._checked(self._one("SELECT head FROM game")[0], int)

    def origin(self) -> Origin:
        return self._decoded(self._one("SELECT origin FROM game")[0], Origin)

    def cover(self) -> Cover:
        cover = self._decoded(self._one("SELECT cover FROM game")[0], Cover)
        cover.title, cover.hero, cover.scene = map(printable, (cover.title, cover.hero, cover.scene))
        return cover

    def turn(self, turn: int) -> Turn:
        parent, answer, events = self._one("SELECT parent, answer, events FROM turns WHERE id = ?", turn)
        if parent is not None and self._checked(parent, int) >= turn:
            raise damaged(self.path)
        told = self._decoded(self._unpacked(events), list[Event])
        for event in told:
            event.text = printable(event.text)
        return Turn(turn, parent, self._decoded(answer, dict[str, Any]), told)

    def back_from(self, turn: int | None) -> Iterator[Turn]:
        """A turn, then each that led to it."""
        while turn is not None:
            found = self.turn(turn)
            yield found
            turn = found.parent

    def line(self, turn: int) -> list[Turn]:
        """The line of play from the start to a turn."""
        return list(self.back_from(turn))[::-1]

    def state(self, turn: int) -> tuple[bytes, str]:
        """The state after a turn, and the edition of the story that it was played in."""
        state, edition = self._one("SELECT state, edition FROM turns WHERE id = ?", turn)
        return self._unpacked(state), self._checked(edition, str)

    def outline(self, edition: str, kind: type[T]) -> T:
        packed = self._one("SELECT outline FROM editions WHERE id = ?", edition)[0]
        return self._decoded(self._unpacked(packed), kind)

    def undone(self, most: int) -> list[int]:
        """The turns that redoing returns to, nearest first."""
        return [row[0] for row in self._all("SELECT turn FROM undone ORDER BY id DESC LIMIT ?", most)]

    def bookmarks(self) -> dict[str, tuple[int, str]]:
        """Each one's turn and scene, oldest first."""
        rows = self._all("SELECT name, turn, scene FROM bookmarks ORDER BY rowid")
        return {printable(str(name)): (turn, printable(str(scene))) for name, turn, scene in rows}

    # Writing

    def add(
        self,
        parent: int | None,
        answer: dict[str, Any],
        events: Sequence[Event],
        state: bytes,
        edition: tuple[str, bytes],
        cover: Cover,
    ) -> int:
        """Keeps a new turn, and stands at it."""
        name, outline = edition
        packed = zlib.compress(msgspec.json.encode(events)), zlib.compress(state)
        with self._writing() as db:
            if not self._all("SELECT 1 FROM editions WHERE id = ?", name):
                db.execute("INSERT INTO editions VALUES (?, ?)", [name, zlib.compress(outline)])
            turn = db.execute(
                "INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?)",
                [parent, name, msgspec.json.encode(answer), *packed],
            ).lastrowid
            assert turn is not None
            db.execute("DELETE FROM undone WHERE id")
            db.execute("UPDATE game SET head = ?, cover = ?", [turn, msgspec.json.encode(cover)])
        return turn

    def move(self, turn: int, cover: Cover, left: Sequence[int] = (), redone: int = 0) -> None:
        """Stands at another turn. Redoing will return to those `left`, the last of them first."""
        with self._writing() as db:
            db.execute(
                "DELETE FROM undone WHERE id IN (SELECT id FROM undone ORDER BY id DESC LIMIT ?)", [redone]
            )
            db.executemany("INSERT INTO undone (turn) VALUES (?)", [[each] for each in left])
            db.execute("UPDATE game SET head = ?, cover = ?", [turn, msgspec.json.encode(cover)])

    def bookmark(self, name: str, turn: int, scene: str) -> None:
        with self._writing() as db:
            db.execute("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", [name, turn, scene])

    def set_origin(self, origin: Origin) -> None:
        with self._writing() as db:
            db.execute("UPDATE game SET origin = ?", [msgspec.json.encode(origin)])

    # Every fault becomes a SaveError here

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

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._guarded():
            if self._db.in_transaction:
                yield self._db
                return
            try:
                self._db.execute("BEGIN IMMEDIATE")
                # The lock can't see every other writer, such as one on another machine.
                if self._one("PRAGMA data_version")[0] != self._version:
                    raise SaveError(f"{in_use(self.path)} It has changed, so quit and continue it afresh.")
                yield self._db
                self._db.execute("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    self._db.rollback()
                raise

    def _all(self, query: str, *values: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(query, values).fetchall()

    def _one(self, query: str, *values: object) -> Any:
        rows = self._all(query, *values)
        if not rows:
            raise damaged(self.path)
        return rows[0]

    def _checked(self, value: object, kind: type[T]) -> T:
        if not isinstance(value, kind):
            raise damaged(self.path)
        return value

    def _unpacked(self, packed: object) -> bytes:
        unpacker = zlib.decompressobj()
        with suppress(zlib.error):
            data = unpacker.decompress(self._checked(packed, bytes), MAX_RECORD)
            if unpacker.eof:
                return data
        raise damaged(self.path)

    def _decoded(self, data: object, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(self._checked(data, bytes), type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise damaged(self.path) from None


def _claim(path: Path) -> bool:
    """Makes an empty file for a new game. One that is already there will do, and then this returns False."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and not path.stat().st_size:
            return False
        if os.path.lexists(path):
            raise _taken(path)
        path.touch(exist_ok=False)
    except OSError as error:
        raise explained(error, path) from None
    return True


def _taken(path: Path) -> SaveError:
    return SaveError(f"{path} is already there, and a new game never replaces a file. Choose another name.")


def _vet(path: Path) -> None:
    """Reads the header by hand, so that SQLite never touches a file that isn't ours."""
    try:
        if not path.exists():
            raise SaveError(f"There is no save at {path}. Check the name; `solo` lists your games.")
        if not path.is_file():
            raise SaveError(f"{path} is not a file, so it is no save. `solo` lists your games.")
        with path.open("rb") as file:
            header = file.read(100)
            size = file.seek(0, os.SEEK_END)
        mid_turn = Path(f"{path.resolve()}-journal").exists()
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
    if size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]) and not mid_turn:
        raise damaged(path, "cut short")
