"""A save: one SQLite file, holding a tree of turns and which of them the game stands at."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from solo.files import printable
from solo.saves.database import Database
from solo.saves.errors import SaveError, damaged, explained
from solo.saves.header import APPLICATION, FORMAT
from solo.saves.migrations import event_fields
from solo.saves.packing import pack, unpack
from solo.saves.records import Cover, Origin, Turn
from solo.world.prompts import Event

T = TypeVar("T")

RUN = 32  # turns whose states are packed against the first of them, which they mostly repeat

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

    def __init__(self, database: Database) -> None:
        self.path = database.path
        self._database = database
        self._one, self._all, self._writing = database.one, database.all, database.writing

    @classmethod
    @contextmanager
    def create(cls, path: Path | None, origin: Origin) -> Iterator["SaveFile"]:
        """A new save, in memory if it has no path. It is committed, with its first turn, after the block."""
        made = bool(path and _claim(path))
        database = Database(path, playing=True, new=True)
        try:
            if path and database.one("PRAGMA page_count")[0]:
                made = False
                raise _taken(path)
            with database.creating() as db:
                for statement in _SCHEMA:
                    db.execute(statement)
                db.execute("INSERT INTO game (origin) VALUES (?)", [msgspec.json.encode(origin)])
                yield cls(database)
        except BaseException:
            database.close()
            if path and made:
                with suppress(OSError):
                    path.unlink()
            raise

    @classmethod
    def open(cls, path: Path, playing: bool = True) -> "SaveFile":
        """Only one at a time can be `playing`. Any number can read."""
        return cls(Database(path, playing))

    def close(self) -> None:
        self._database.close()

    # Reading

    def format(self) -> int:
        return self._checked(self._one("PRAGMA user_version")[0], int)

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
            event.data |= event_fields(event.type, event.text, event.data)
        for event in told:
            event.text = printable(event.text)
        return Turn(turn, parent, self._decoded(answer, dict[str, Any]), told)

    def turns(self) -> list[Turn]:
        """Every turn, oldest first, whether or not it was undone."""
        return [self.turn(row[0]) for row in self._all("SELECT id FROM turns ORDER BY id")]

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
        return self._unpacked(state, self._base(turn)), self._checked(edition, str)

    def _base(self, turn: int) -> bytes:
        first = turn - (turn - 1) % RUN
        return self.state(first)[0] if first < turn else b""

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
        with self._writing() as db:
            if not self._all("SELECT 1 FROM editions WHERE id = ?", name):
                db.execute("INSERT INTO editions VALUES (?, ?)", [name, pack(outline)])
            # An older solo must refuse the file, and not call it damaged.
            if self.format() < FORMAT:
                db.execute(f"PRAGMA user_version = {FORMAT}")
            turn: int = self._one("SELECT ifnull(max(id), 0) + 1 FROM turns")[0]
            packed = pack(msgspec.json.encode(events)), pack(state, self._base(turn))
            db.execute(
                "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)",
                [turn, parent, name, msgspec.json.encode(answer), *packed],
            )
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

    # Nothing in a file is taken on trust

    def _checked(self, value: object, kind: type[T]) -> T:
        if not isinstance(value, kind):
            raise damaged(self.path)
        return value

    def _unpacked(self, packed: object, base: bytes = b"") -> bytes:
        try:
            return unpack(self._checked(packed, bytes), base)
        except (ValueError, msgspec.DecodeError):
            raise damaged(self.path) from None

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
