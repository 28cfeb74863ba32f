"""Writes the page: its title first, so that it shows at once, then its script, and then the engine."""

import gzip
from base64 import b64encode, b85encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from solo.problems import SoloError
from solo.story.ruleset import titled
from solo.web import bundle, content, licences, linking, pins, runtime
from solo.web.content import Content
from solo.web.runtime import Files, Tell
from solo.web.writing import write_whole

PART = 800_000  # bytes of the engine to each element, by which the page tells how much has arrived

_STYLES = ("theme", "title", "story", "asking", "sheet", "dialogs")
_MARK = b'<meta name="generator" content="solo">'


def vet(out: Path) -> None:
    """Republishing replaces a page, but a slip must not replace an adventure or a save."""
    try:
        if not out.absolute().parent.is_dir():
            raise SoloError(f"There is no folder {out.parent}. Make it, or choose another --out.")
        if out.is_dir():
            raise SoloError(f"{out} is a folder. Name a file, such as {out / 'index.html'}.")
        if out.exists() and not (
            out.is_file() and (out.suffix.lower() in (".html", ".htm") or _is_ours(out))
        ):
            raise SoloError(f"{out} is already there, and is no web page. Choose another --out.")
    except OSError as error:
        raise SoloError(f"{out} can't be written: {error.strerror}. Choose another --out.") from None


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(400)
    return not start or _MARK in start


def publish(
    adventures: Sequence[Path], rulesets: Sequence[Path], out: Path, offline: Path | None, tell: Tell
) -> int:
    """Returns the page's size in bytes."""
    read = content.read(adventures, rulesets)
    packages = runtime.gather(offline, tell)
    standard, site = bundle.python_files(packages, tell)
    engine = packages[pins.PYODIDE.name] | {"python_stdlib.zip": standard}
    engine |= {f"site/{name}": data for name, data in (site | read.files).items()}
    page = render(read, packages, engine).encode()
    write_whole(out, page)
    return len(page)


def render(read: Content, packages: dict[str, Files], engine: Files) -> str:
    packed = gzip.compress(b"".join(engine.values()), 6, mtime=0)
    parts = [_base85(packed[at : at + PART]) for at in range(0, len(packed), PART)]
    manifest = {
        "adventures": [_listing(offered) for offered in read.offered],
        "files": [[name, len(data)] for name, data in engine.items()],
        "parts": len(parts),
        "worker": linking.linked("worker"),
    }
    style, script = _style(read, packages), linking.linked("main")
    policy = (
        f"default-src 'none'; script-src {_hash(script)} 'wasm-unsafe-eval' blob:; worker-src data:; "
        f"style-src {_hash(style)}; img-src data:; font-src data:; base-uri 'none'; form-action 'none'"
    )
    templates = Environment(
        loader=FileSystemLoader(linking.FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("index.html").render(
        offered=read.offered,
        titled=titled,
        notices=licences.notices(read.stocks, packages),
        policy=policy,
        style=style,
        script=script,
        manifest=manifest,
        parts=parts,
    )


def _base85(data: bytes) -> str:
    """It is a megabyte shorter than base 64. With `.` for `<`, it can't end its element."""
    return b85encode(data).decode().replace("<", ".")


def _listing(offered: content.Offered) -> dict[str, Any]:
    rules = [{"id": one.id, "title": titled(one), "about": one.about} for one in offered.rules]
    return {"id": offered.adventure.id, "title": titled(offered.adventure), "rules": rules}


def _style(read: Content, packages: dict[str, Files]) -> str:
    sheets = [(linking.FOLDER / f"{name}.css").read_text("utf-8") for name in _STYLES]
    for index, (_, _, looks) in enumerate(read.offered):
        sheets.append(f'[data-accent="{index}"] {{ --on-light: {looks.light}; --on-dark: {looks.dark}; }}')
    for name, data in packages.get(pins.TYPEFACE.name, {}).items():
        if name.endswith(".woff2"):
            slant, address = "italic" if "italic" in name else "normal", b64encode(data).decode()
            sheets.append(
                f"@font-face {{ font-family: Literata; font-style: {slant}; font-weight: 200 900; "
                f"src: url(data:font/woff2;base64,{address}); }}"
            )
    return "\n".join(sheets)


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
