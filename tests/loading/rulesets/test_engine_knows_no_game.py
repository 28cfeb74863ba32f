import ast
import re
from pathlib import Path
from typing import get_args

import yaml

import solo
from solo.story.model import INTENTS
from solo.story.ruleset import Hook

PACKAGE = Path(solo.__file__).parent
RULESETS = list((PACKAGE / "rulesets").glob("*.yaml"))
ENGINE = ("world", "rules", "actions", "game")
SOURCES = {path: path.read_text("utf-8") for name in ENGINE for path in (PACKAGE / name).rglob("*.py")}


def ids(section):
    return {name for path in RULESETS for name in yaml.safe_load(path.read_bytes()).get(section, {})}


def test_no_ruleset_is_named():
    names = {path.stem for path in RULESETS if not path.stem.startswith("_")}
    assert {"kalland", "luck"} <= names
    # A player may wish someone good luck under any rules.
    pattern = re.compile(rf"(?<!good )\b({'|'.join(names)})\b", re.I)
    assert [(path.name, found) for path, text in SOURCES.items() for found in pattern.findall(text)] == []


def test_no_move_or_amend_is_named():
    # A few moves share their id with an intent or a hook, which are the engine's own words.
    names = (ids("moves") | ids("amends")) - {*INTENTS, *get_args(Hook)}
    assert {"clash", "blood-and-steel", "burn-brightly"} <= names
    spellings = {name.replace("-", "[-_]") for name in names if "-" in name}
    found = [hit for text in SOURCES.values() for hit in re.findall("|".join(spellings), text)]
    for text in SOURCES.values():
        found += [
            n.value for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Constant) and n.value in names
        ]
    assert found == []
