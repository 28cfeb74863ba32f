"""Joins the page's modules into one script, since a page that is one file can't import them.

A module may use `import { a, b } from "./name.js"`, and `export` before a function, class or constant.
"""

import re
from pathlib import Path

FOLDER = Path(__file__).with_name("page")

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def linked(entry: str) -> str:
    scripts: dict[str, str] = {}  # each after those that it imports

    def add(name: str) -> None:
        source = (FOLDER / f"{name}.js").read_text("utf-8")
        for _, needed in _IMPORT.findall(source):
            if needed not in scripts:
                add(needed)
        exported = ", ".join(found[2] for found in _EXPORT.finditer(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        scripts[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();\n'

    add(entry)
    return "const modules = {};\n" + "".join(scripts.values())
