"""An adventure's cover and accent colour."""

import os
import re
from base64 import b64encode
from colorsys import hls_to_rgb, rgb_to_hls
from pathlib import Path
from typing import NamedTuple, NoReturn

from solo.loading import library
from solo.problems import ContentError, Problem
from solo.story.adventure import Adventure

ACCENT = "#8c3a1e"
MAX_COVER = 2_000_000  # bytes
CONTRAST = 5.5  # against the paper, which leaves 4.5 on the tints that page/theme.css lays over it

# SVG isn't among them, as it can hold script.
_PICTURES = {"png": rb"\x89PNG\r\n", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"RIFF....WEBP"}
_LIGHT_PAPER, _DARK_PAPER = (0xEF, 0xE7, 0xD6), (0x26, 0x22, 0x1D)

Colour = tuple[int, ...]


class Looks(NamedTuple):
    cover: str  # as a data: address
    light: str  # the accent, as it can be read on each paper
    dark: str


def looks_of(adventure: Adventure, path: Path) -> Looks:
    found = re.fullmatch(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})", adventure.accent.strip() or ACCENT)
    if not found:
        _refuse(
            adventure, path, "accent", "This is no colour. Write it in hex and in quotes, as `'#8a3b12'`."
        )
    colour = tuple(bytes.fromhex(found[1] if len(found[1]) == 6 else re.sub("(.)", r"\1\1", found[1])))
    cover = _cover(adventure, path) if adventure.cover else ""
    return Looks(cover, _legible(colour, _LIGHT_PAPER, 0), _legible(colour, _DARK_PAPER, 1))


def _cover(adventure: Adventure, path: Path) -> str:
    folder = (path if path.is_dir() else path.parent).resolve()
    try:
        file = Path(os.path.realpath(folder / adventure.cover))
        if not file.is_relative_to(folder):
            _refuse(adventure, path, "cover", f"The cover must be inside {folder}. Copy it there.")
        if not file.is_file():
            _refuse(adventure, path, "cover", f"There is no file {file}. Check its name.")
        with file.open("rb") as opened:
            data = opened.read(MAX_COVER + 1)
    except (OSError, ValueError) as error:
        _refuse(adventure, path, "cover", f"The cover can't be read: {error}. Check its name.")
    kind = next((kind for kind, start in _PICTURES.items() if re.match(start, data, re.DOTALL)), "")
    if not kind:
        _refuse(
            adventure, path, "cover", "The cover isn't a PNG, JPEG, WebP or GIF. Save it as one of those."
        )
    if len(data) > MAX_COVER:
        _refuse(adventure, path, "cover", "The cover is over 2 MB. Save it as a JPEG, 1,400 pixels wide.")
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _refuse(adventure: Adventure, path: Path, key: str, message: str) -> NoReturn:
    node = library.tree_of(path, []).values.get(key)
    raise ContentError([Problem(node.place if node else adventure.place, "bad-value", message)])


def _legible(colour: Colour, paper: Colour, towards: int) -> str:
    """The colour, made darker (towards 0) or lighter (1) no further than it must be."""
    hue, light, saturation = rgb_to_hls(*(c / 255 for c in colour))
    saturation *= 0.75 if towards else 1  # or it would glare on dark paper
    lights = (light + (towards - light) * step / 50 for step in range(51))
    shades = (tuple(round(255 * c) for c in hls_to_rgb(hue, each, saturation)) for each in lights)
    return "#" + bytes(next(shade for shade in shades if _contrast(shade, paper) >= CONTRAST)).hex()


def _contrast(one: Colour, other: Colour) -> float:
    low, high = sorted(map(_luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def _luminance(colour: Colour) -> float:
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
