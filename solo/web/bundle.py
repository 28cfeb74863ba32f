"""The files that the page's Python needs: the standard library, solo, its libraries and the content."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from solo.web import bytecode, pins
from solo.web.runtime import Files, Tell

# By module, the distribution of each library that is taken from this installation. All are pure Python.
LIBRARIES = {
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "six": "six",
    "transitions": "transitions",
    "yaml": "PyYAML",
}

_SOLO = Path(__file__).parent.parent
_LEFT_OUT = (
    *("solo/cli/", "solo/terminal/", "solo/tools/", "solo/rulesets/", "solo/_content/"),
    *("solo/language/intents/examples/", "solo/language/intents/training/"),
    *("transitions/extensions/", "transitions/experimental/"),
)
_OF_THE_WEB = ("solo/web/__init__.py", "solo/web/engine/")
UNUSED_STANDARD = frozenset(
    """
    _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall configparser ctypes doctest
    email ftplib http imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib
    poplib profile pstats pyclbr pydoc smtplib socketserver statistics tarfile tomllib trace unittest
    urllib.request wave wsgiref xml xmlrpc zoneinfo
    """.split()  # noqa: SIM905
)
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "raw_unicode", "unicode_", "utf_")


def python_files(packages: dict[str, Files], tell: Tell) -> tuple[bytes, Files]:
    """The standard library as a zip, and what goes in site-packages. Both are compiled, if they can be."""
    pyodide = packages[pins.PYODIDE.name]
    standard = bytecode.unzipped(pyodide["python_stdlib.zip"])
    files = {f"lib/{name}": data for name, data in standard.items() if _is_used(name)}
    files |= {f"site/{name}": data for name, data in site_files(packages).items()}
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    if compiled := bytecode.compiled(sources, pyodide):
        files = {name: data for name, data in files.items() if name not in sources}
        files |= {f"{name}c": code for name, code in compiled.items()}
    else:
        tell("With Node.js 18 or later installed, publishing makes a page that starts sooner.")
    return bytecode.zipped(_under("lib/", files)), _under("site/", files)


def site_files(packages: dict[str, Files]) -> Files:
    files = dict(_installed(_SOLO))
    for module in LIBRARIES:
        spec = find_spec(module)
        assert spec and spec.origin
        origin = Path(spec.origin)
        files |= _installed(origin.parent if origin.stem == "__init__" else origin)
    for wheel in packages[pins.MSGSPEC.name].values():
        files |= {
            name: data for name, data in bytecode.unzipped(wheel).items() if name.endswith((".py", ".so"))
        }
    return files


def _installed(root: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
        name = path.relative_to(root.parent).as_posix()
        publishes = name.startswith("solo/web/") and not name.startswith(_OF_THE_WEB)
        wanted = path.suffix == ".py" or (root == _SOLO and path.suffix != ".pyc" and path.is_file())
        if wanted and not name.startswith(_LEFT_OUT) and not publishes:
            yield name, path.read_bytes()


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    if path.parts[0] == "encodings":
        return path.name.startswith(_ENCODINGS)
    module = name.removesuffix(".py").replace("/", ".")
    # importlib.metadata imports `email`, but with nothing installed it never uses it.
    return module == "email.__init__" or UNUSED_STANDARD.isdisjoint((module, module.partition(".")[0]))


def _under(folder: str, files: Files) -> Files:
    return {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
