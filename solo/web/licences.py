"""The notices and licences of all that a page embeds."""

import json
from collections.abc import Iterator, Sequence
from importlib import metadata
from typing import NamedTuple

from solo.story.oracle import Stock
from solo.story.ruleset import titled
from solo.web import bundle, bytecode, pins
from solo.web.runtime import Files

# What Pyodide is built from. Its package holds no licence file.
_RUNTIME = (
    (str(pins.PYODIDE).title(), "the Pyodide contributors and Mozilla", "MPL-2.0"),
    (f"Python {pins.PYTHON}", "the Python Software Foundation", "Python-2.0.1"),
    ("Emscripten", "the Emscripten authors", "MIT"),
    ("musl", "Rich Felker and others", "MIT"),
    ("LLVM's runtime libraries", "the LLVM contributors", "Apache-2.0"),
    ("libffi", "Anthony Green, Red Hat, Inc and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and the HACL* contributors", "MIT"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6"),
)
_CHANGES = (
    "Pyodide's source is at https://github.com/pyodide/pyodide. Parts of Python's standard library are left "
    "out of this page, and the rest may be compiled. SQLite and liblzma are in the public domain."
)
_SOLO = (
    "This page is played by solo. Kalland descends from Uncharted Worlds, and Luck from Jeremy Strandberg's "
    "Stonetop. The word vectors are distilled from all-MiniLM-L6-v2, which is under Apache-2.0."
)


class Notice(NamedTuple):
    name: str
    text: str


def notices(stocks: Sequence[Stock], packages: dict[str, Files]) -> list[Notice]:
    found = [
        Notice(titled(stock), "\n".join(filter(None, (stock.credit, stock.licence, stock.source))))
        for stock in stocks
        if stock.credit or stock.licence
    ]
    built_from = "\n".join(f"{name}: copyright {holder}. Under {terms}." for name, holder, terms in _RUNTIME)
    found += [Notice("solo", _SOLO), Notice(_RUNTIME[0][0], f"{built_from}\n\n{_CHANGES}")]
    found += _libraries(packages)
    if typeface := packages.get(pins.TYPEFACE.name):
        found.append(Notice("Literata", typeface["LICENSE"].decode()))
    texts = packages.get(pins.LICENCE_TEXTS.name, {})
    for terms in dict.fromkeys(terms for _, _, terms in _RUNTIME):
        text = texts.get(f"licenses/{terms}.json")
        whole = json.loads(text)["licenseText"] if text else f"https://spdx.org/licenses/{terms}.html"
        found.append(Notice(terms, whole))
    return found


def _libraries(packages: dict[str, Files]) -> Iterator[Notice]:
    for wheel in packages[pins.MSGSPEC.name].values():
        texts = [data.decode() for name, data in bytecode.unzipped(wheel).items() if "LICENSE" in name]
        yield Notice(str(pins.MSGSPEC), "\n\n".join(texts))
    for name in bundle.LIBRARIES.values():
        library = metadata.distribution(name)
        texts = [file.read_text("utf-8") for file in library.files or () if file.name.startswith("LICENSE")]
        named = library.metadata.get_all("License-Expression") or library.metadata.get_all("License") or []
        yield Notice(f"{name} {library.version}", "\n\n".join(texts or named))
