"""How long `solo check` takes on big adventures, and to refuse files past the limits; and how well it aims.

python tests/benchmarks/check.py
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from solo.tools.check.checking import check
from solo.tools.check.scaffold import STARTER

RUNS = 3

SCENE = """\
  room-{n}:
    say: Room {n} is cold, and {{if knows-{n}: you know why | you don't know why}}.
    things:
      chest-{n}:
        look: Iron bands, and no lock.
        reveals:
          - say: A name is scratched inside the lid.
            remember: knows-{n}
    people:
      keeper-{n}:
        pronoun: she
        talk: ['"Not this way," she says.']
        convinced:
          - when: wren.loyalty >= 2
            say: She nods to Wren.
          - go: room-{next}
    exits:
      room-{back}: Go back
      on:
        to: room-{next}
        when: knows-{n}
"""

REFUSED = {
    "100,000 brackets": "a: " + "[" * 100_000,
    "aliases of aliases": "a0: &a0 [x]\n"
    + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 12)),
    "6 MB": "x" * 6_000_000,
    "400,000 lines": "- x\n" * 400_000,
    "a million values on a line": "a: [" + "x, " * 1_000_000 + "x]",
    "600,000 values in 200,000 lines": "a:\n" + "- b: c\n" * 200_000,
}


def adventure(scenes):
    facts = "".join(f"  knows-{n}: You know the name in room {n}.\n" for n in range(scenes))
    rooms = "".join(SCENE.format(n=n, next=n + 1, back=max(n - 1, 0)) for n in range(scenes))
    last = f"  room-{scenes}:\n    enter: {{ending: out}}\n"
    return (
        f"title: Rooms\nfollowers: [wren]\nendings: {{out: Daylight.}}\nfacts:\n{facts}scenes:\n{rooms}{last}"
    )


def clock():
    """Processor time, which other programs disturb less, where it can be had for a child process."""
    return time.perf_counter() if os.name == "nt" else sum(os.times()[:4])


def best(run):
    times = []
    for _ in range(RUNS):
        start = clock()
        run()
        times.append(clock() - start)
    return min(times)


def command(path, status):
    ran = subprocess.run([sys.executable, "-m", "solo", "check", str(path)], capture_output=True, text=True)
    assert ran.returncode == status, ran.stdout[:500] + ran.stderr[:500]


def slips(line):
    """The line with each of the usual slips made in it."""
    moved = [" " + line, "  " + line, line.removeprefix(" "), line.removeprefix("  ")]
    edits = [
        (r"^([ -]*[\w-]+):", r"\1"),
        (r"^([ -]*\w)(\w)([\w-]*:)", r"\1\2\2\3"),
        (r"(: [a-z])([\w-]+)$", r"\1x\2"),
        (r"^( *)- ", r"\1"),
        (r"^( *)([a-z])", r"\1- \2"),
    ]
    return {*moved, *(re.sub(pattern, new, line) for pattern, new in edits)} - {line}


def knock_ons(path):
    lines, tally = STARTER.read_text("utf-8").split("\n"), Counter()
    for n, line in enumerate(lines):
        for slip in slips(line) if line.strip() and not line.strip().startswith("#") else ():
            path.write_text("\n".join([*lines[:n], slip, *lines[n + 1 :]]), "utf-8")
            found = [problem.place.line for problem in check([path], ["kalland"])]
            kind = {0: "no message", 1: "one, on another line"}.get(len(found), "several")
            tally["one, on its line" if found == [n + 1] else kind] += 1
    print(f"{tally.total()} single slips in the starter:", dict(tally.most_common()))


def main():
    with tempfile.TemporaryDirectory() as folder:
        path, whole, inner = Path(folder) / "rooms.yaml", {}, {}
        for scenes in (100, 1000):
            path.write_text(adventure(scenes))
            assert check([path]) == []
            whole[scenes], inner[scenes] = best(lambda: command(path, 0)), best(lambda: check([path]))
            print(f"{scenes:>5} scenes: {whole[scenes]:.2f} s, of which checking is {inner[scenes]:.2f} s")
        print(
            "1,000 against 100: "
            f"{whole[1000] / whole[100]:.1f} times; checking alone {inner[1000] / inner[100]:.1f}"
        )
        for name, text in REFUSED.items():
            path.write_text(text)
            print(f"refusing {name}: {best(lambda: command(path, 1)):.2f} s")
        knock_ons(path)


if __name__ == "__main__":
    main()
