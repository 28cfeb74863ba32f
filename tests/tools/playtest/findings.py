"""Runs the commands in docs/findings.md, and rewrites the table under each.

Run it with: python -m tests.tools.playtest.findings
"""

import json
import re
import shlex
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

from solo.tools.playtest.summary import measured
from solo.tools.playtest.tally import MEASURES

ROOT = Path(__file__).parents[3]
PAGE = ROOT / "docs" / "findings.md"
# A block of commands, the measures wanted of them, and the table as it stands.
BLOCK = re.compile(r"```sh\n((?:solo .*\n)+)```\n\n<!-- figures:(.*)-->\n\n?((?:\|.*\n)*)")


def run(*args):
    ran = subprocess.run([sys.executable, "-m", "solo", *args], capture_output=True, text=True, cwd=ROOT)
    return json.loads(ran.stdout or sys.exit(ran.stderr))


def table(commands, wanted, run=run):
    asked = [shlex.split(command)[1:] for command in commands.splitlines()]
    found = [run(*args, "--json") for args in asked]
    heads, rows = (_odds if asked[0][0] == "odds" else _playtests)(found, wanted.split())
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ["---"] * len(heads), *rows))


def _odds(reports, wanted):
    def cell(found, key):
        if key in ("rules", "pushes", "modifier", "edge"):
            return str(found[key] if found[key] is not None else "none")
        if key in found["bands"]:
            return f"{float(Fraction(found['bands'][key])):.1%}"
        return f"{float(Fraction(found[key])):.2f}"

    heads = [{"xp": "XP", "edge": "Advantage"}.get(key, key.capitalize()) for key in wanted]
    return heads, [[cell(found, key).replace("advantage", "yes") for key in wanted] for found in reports]


def _playtests(reports, wanted):
    """A word that is no measure is an ending."""

    def cell(found, key):
        if key not in MEASURES:
            return f"{found['endings'].get(key, 0) / found['games']:.1%}"
        figure = measured(key, found["means"][key])
        return f"**{figure}**" if found.get("differences", {}).get(key, {}).get("beyond_noise") else figure

    rows = [
        [f"{report['title']}, {report['bot']}" * (found is report), found["rules"]]
        + [cell(found, key) for key in wanted]
        for report in reports
        for found in (report, *report["against"])
    ]
    return ["Adventure and bot", "Rules", *(MEASURES.get(key, f"Ended `{key}`") for key in wanted)], rows


def main():
    def refill(block):
        return f"```sh\n{block[1]}```\n\n<!-- figures:{block[2]}-->\n\n{table(block[1], block[2])}"

    PAGE.write_text(BLOCK.sub(refill, PAGE.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
