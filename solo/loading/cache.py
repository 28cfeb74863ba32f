"""Keeps loaded stories in the user's data folder, so that a long adventure starts as fast as a short one.

An entry is a fingerprint of everything that the story was made from, a checksum, and the packed story.
Nothing depends on it: whatever is wrong with an entry, the files are read instead.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from zlib import crc32

import msgspec

from solo.files import MAX_BYTES
from solo.home import home
from solo.loading.finding import SHIPPED, files_of, installed
from solo.loading.packing import pack, unpack
from solo.problems import SoloError
from solo.story.story import Story

MOST_ENTRIES = 20


def load_story(adventure: Path, rules: Path) -> Story:
    """As `library.load_story`, but only for playing: the story may lack its `readers`."""
    fingerprint = _fingerprint(adventure, rules)
    entry = _entry(adventure, rules) if fingerprint else None
    if entry and (story := _fetch(entry, fingerprint)):
        return story
    # Imported here so that a story from the cache pays nothing for YAML.
    from solo.loading import library

    story = library.load_story(adventure, rules)
    # A file may have been saved while it was being read.
    if entry and fingerprint == _fingerprint(adventure, rules):
        _store(entry, fingerprint, story)
    return story


def _entry(adventure: Path, rules: Path) -> Path | None:
    """Where the story is kept. Nowhere, if that could have come from a stranger along with the adventure."""
    folder, source = Path(os.path.realpath(home() / "cache")), adventure.resolve()
    if folder.is_relative_to(source if source.is_dir() else source.parent):
        return None
    return folder / f"{_digest(map(os.fsencode, (source, rules.resolve()))).hex()[:24]}.story"


def _fingerprint(adventure: Path, rules: Path) -> bytes:
    """Empty if something can't be read, which is for the loader to explain."""
    try:
        return _digest(_ingredients(adventure, rules))
    except (OSError, SoloError):
        return b""


def _ingredients(adventure: Path, rules: Path) -> Iterator[bytes]:
    yield _engine()
    # Which oracles are used isn't known until the story is read, so all of them count.
    for path in (adventure, rules, *_extended(rules), SHIPPED["ruleset"], *installed("oracle").values()):
        # As given, it is in every message. As resolved, it gives a folder its id.
        yield os.fsencode(path)
        yield os.fsencode(path.resolve())
        for file in files_of(path):
            if not file.is_file():
                raise OSError  # a pipe can be read only once
            yield os.fsencode(file)
            with file.open("rb") as opened:
                yield opened.read(MAX_BYTES + 1)


def _extended(rules: Path) -> list[Path]:
    if rules.parent == SHIPPED["ruleset"]:
        return []  # ours extend only each other
    from solo.loading import library

    return [path for path, _ in library.rules_chain(rules, [])[1:]]


@cache
def _engine() -> bytes:
    """The engine's own code, told as Python tells whether bytecode is stale: by size and time."""
    stamps = sorted(_stamps(str(Path(__file__).parent.parent)))
    return repr((sys.version, msgspec.__version__, stamps)).encode()


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    for found in os.scandir(folder):
        if found.name.endswith(".py"):
            yield found.path, found.stat().st_size, found.stat().st_mtime_ns
        elif not found.name.startswith("_") and found.is_dir():
            yield from _stamps(found.path)


def _digest(parts: Iterable[bytes]) -> bytes:
    digest = sha256()
    for part in parts:
        digest.update(len(part).to_bytes(8))
        digest.update(part)
    return digest.digest()


def _header(fingerprint: bytes, packed: bytes) -> bytes:
    return fingerprint + crc32(packed).to_bytes(4)


def _fetch(entry: Path, fingerprint: bytes) -> Story | None:
    with suppress(Exception), entry.open("rb") as file:  # unpickling may raise anything
        header, packed = file.read(len(fingerprint) + 4), file.read()
        if header == _header(fingerprint, packed):
            return unpack(packed)
    return None


def _store(entry: Path, fingerprint: bytes, story: Story) -> None:
    draft = entry.with_suffix(f".{os.getpid()}.story")
    with suppress(OSError, RecursionError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                packed = pack(story)
                file.write(_header(fingerprint, packed) + packed)
            draft.replace(entry)
        finally:
            draft.unlink(missing_ok=True)
        for old in sorted(entry.parent.glob("*.story"), key=os.path.getmtime)[:-MOST_ENTRIES]:
            old.unlink()
