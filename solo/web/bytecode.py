"""Compiles Python for the page beforehand, so that it starts sooner. It takes the page's own Python."""

import io
import shutil
import subprocess
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile, ZipInfo

from solo.problems import SoloError
from solo.web import pins, runtime
from solo.web.runtime import Files
from solo.web.writing import write_whole

_SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(sources: Files, pyodide: Files) -> Files | None:
    """The bytecode of each file, by the same path. None without a Node.js that can run Pyodide."""
    cache = runtime.folder().with_name(f"bytecode-{pins.PYODIDE.version}.zip")
    way = sha256(_SCRIPT.read_bytes()).digest()
    keys = {path: sha256(way + path.encode() + b"\0" + text).hexdigest() for path, text in sources.items()}
    known: Files = {}
    with suppress(OSError, BadZipFile):
        known = unzipped(cache.read_bytes())
    if missing := {path: sources[path] for path, key in keys.items() if key not in known}:
        fresh = _by_node(missing, pyodide)
        if fresh is None:
            return None
        known |= {keys[path]: code for path, code in fresh.items()}
        with suppress(OSError, SoloError):
            cache.parent.mkdir(parents=True, exist_ok=True)
            write_whole(cache, zipped({key: known[key] for key in keys.values()}))
    return {path: known[key] for path, key in keys.items()}


def _by_node(sources: Files, pyodide: Files) -> Files | None:
    node = shutil.which("node")
    if node is None:
        return None
    with TemporaryDirectory() as scratch, suppress(OSError, subprocess.SubprocessError, BadZipFile):
        for name, data in (pyodide | {"sources.zip": zipped(sources)}).items():
            Path(scratch, name).write_bytes(data)
        subprocess.run([node, _SCRIPT, scratch], capture_output=True, timeout=runtime.LONGEST, check=True)
        return unzipped(Path(scratch, "compiled.zip").read_bytes())
    return None


def zipped(files: Files) -> bytes:
    """Stored, and undated, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return packed.getvalue()


def unzipped(packed: bytes) -> Files:
    with ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
