"""Fetches the pinned packages, checks each file by its hash, and keeps them in the data folder."""

import os
import shutil
import subprocess
import sys
import tarfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from solo.home import home
from solo.problems import SoloError
from solo.web import pins
from solo.web.pins import Package
from solo.web.writing import write_whole

MIRROR = "SOLO_RUNTIME_MIRROR"
MAX_BYTES = 30_000_000
PATIENCE = 30  # seconds of silence from a server
LONGEST = 600  # seconds for npm or pip

Files = dict[str, bytes]
Tell = Callable[[str], None]


class Unfetched(SoloError):
    """One way of getting a package has failed."""


def folder() -> Path:
    return home() / "cache" / "runtime"


def gather(given: Path | None, tell: Tell) -> dict[str, Files]:
    """Each package's files, by its name. One that a page can do without is left out if it can't be had."""
    found = {}
    for package in pins.PACKAGES:
        try:
            found[package.name] = _offline(package, given) if given else _fetched(package, tell)
        except SoloError as error:
            if not package.without:
                raise
            tell(f"Going on without {package}. {package.without} ({str(error).splitlines()[0]})")
    return found


def _offline(package: Package, given: Path) -> Files:
    try:
        return _verified(package, _within(package, given))
    except Unfetched as error:
        raise SoloError(
            f"{given} doesn't hold {package}: {error}\n"
            f"Copy the folder {folder()} from a machine that has published, or leave out --runtime."
        ) from None


def _fetched(package: Package, tell: Tell) -> Files:
    cache = folder() / f"{PurePosixPath(package.name).name}-{package.version}"
    with suppress(Unfetched):
        return _verified(package, _within(package, cache))
    tell(f"Fetching {package}...")
    failures = []
    for source, fetch in _ways(package):
        try:
            files = _verified(package, fetch(package))
        except Unfetched as error:
            failures.append(f"From {source}: {error}")
            continue
        # A cache that can't be written only makes the next time slower.
        with suppress(OSError, SoloError):
            cache.mkdir(parents=True, exist_ok=True)
            for name, data in files.items():
                write_whole(cache / PurePosixPath(name).name, data)
        return files
    remedy = "Nothing was written. Check your connection and try again, or give --runtime DIR."
    raise SoloError("\n".join([f"{package} can't be fetched.", *failures, remedy]))


def _ways(package: Package) -> list[tuple[str, Callable[[Package], Files]]]:
    if package.client == "pip":
        return [("pip", _by_pip)]
    mirror = os.environ.get(MIRROR)
    folders = filter(None, (package.folder, f"npm/{package.name}@{package.version}"))
    addresses = [f"{(mirror or pins.CDN).rstrip('/')}/{each}" for each in folders]
    by_npm = [("npm", _by_npm)] if shutil.which("npm") and not mirror else []
    return [*by_npm, *((address, partial(_by_address, address)) for address in addresses)]


def _by_npm(package: Package) -> Files:
    npm = shutil.which("npm") or "npm"
    return _by_client(package, [npm, "pack", "--ignore-scripts", f"{package.name}@{package.version}"])


def _by_pip(package: Package) -> Files:
    from importlib.util import find_spec

    other = shutil.which("pip3") or shutil.which("pip")
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") or not other else [other]
    wanted = [
        "--platform",
        pins.PLATFORM,
        "--python-version",
        pins.PYTHON,
        f"{package.name}=={package.version}",
    ]
    quiet = ["--quiet", "--disable-pip-version-check"]
    return _by_client(package, [*pip, "download", *quiet, "--no-deps", "--only-binary=:all:", *wanted])


def _by_client(package: Package, command: list[str]) -> Files:
    with TemporaryDirectory() as scratch:
        try:
            done = subprocess.run(command, cwd=scratch, capture_output=True, timeout=LONGEST, check=False)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Unfetched(str(error)) from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().splitlines()
            raise Unfetched(" ".join(said[-3:])[:400] or "it failed, and didn't say why.")
        return _within(package, Path(scratch))


def _by_address(address: str, package: Package) -> Files:
    files = {}
    for name in package.files:
        try:
            with urlopen(f"{address}/{name}", timeout=PATIENCE) as response:
                files[name] = response.read(MAX_BYTES)
        except (OSError, ValueError, HTTPException) as error:
            raise Unfetched(f"{name} didn't arrive: {getattr(error, 'reason', error)}.") from None
    return files


def _within(package: Package, place: Path) -> Files:
    """Its files by name, from anywhere in a folder or in npm's archives there. The right hash wins."""
    names = {PurePosixPath(name).name: name for name in package.files}
    found: Files = {}
    for short, data in _named(place, set(names)):
        name = names[short]
        if name not in found or _is_pinned(package, name, data):
            found[name] = data
        if len(found) == len(names) and all(_is_pinned(package, *each) for each in found.items()):
            break
    return found


def _named(place: Path, names: set[str]) -> Iterator[tuple[str, bytes]]:
    paths = sorted(place.rglob("*"), key=lambda path: path.suffix == ".tgz")
    for path in paths:
        with suppress(OSError, EOFError, zlib.error, tarfile.TarError):
            if path.name in names and path.is_file():
                yield path.name, path.read_bytes()
            elif path.suffix == ".tgz":
                with tarfile.open(path) as archive:
                    for member in archive:
                        short = PurePosixPath(member.name).name
                        if short in names and (file := archive.extractfile(member)):
                            yield short, file.read(MAX_BYTES)


def _is_pinned(package: Package, name: str, data: bytes) -> bool:
    return sha256(data).hexdigest() == package.files[name]


def _verified(package: Package, files: Files) -> Files:
    for name in package.files:
        if name not in files:
            raise Unfetched(f"{PurePosixPath(name).name} is missing.")
        if not _is_pinned(package, name, files[name]):
            raise Unfetched(f"{name} has the wrong hash, so it is cut short, altered or another version.")
    return files
