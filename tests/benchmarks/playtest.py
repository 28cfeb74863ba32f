"""Measures how fast the bots play, beside a bare story loop on inkjs.

    npm install --prefix ink inkjs
    NODE_PATH=ink/node_modules python tests/benchmarks/playtest.py BASELINE

BASELINE is a folder with a `random_play.js` that prints `{"decisions_per_second": N}`. Without it, only solo
is measured. `--profile BOT` prints where the time goes instead.
"""

import argparse
import cProfile
import json
import os
import platform
import pstats
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

# Runs the command, and then says how much memory it took. Linux counts that in KiB, and macOS in bytes.
MEASURED = """
import sys
from solo.cli import main
try:
    main()
finally:
    if sys.platform != "win32":
        import resource
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(peak / (2**20 if sys.platform == "darwin" else 2**10), file=sys.stderr)
"""


def playtest(adventure, bot, games, jobs=1):
    flags = ["--bot", bot, "--games", str(games), "--jobs", str(jobs), "--json"]
    began = time.perf_counter()
    ran = subprocess.run(
        [sys.executable, "-c", MEASURED, "playtest", adventure, *flags], capture_output=True, text=True
    )
    if not ran.stdout:
        sys.exit(ran.stderr)
    report = json.loads(ran.stdout)
    return {
        "rate": report["decisions"] / report["seconds"],
        "seconds": time.perf_counter() - began,
        "megabytes": float(ran.stderr.split()[-1]) if ran.stderr.strip() else float("nan"),
    }


def inkjs(folder):
    try:
        ran = subprocess.run(["node", str(folder / "random_play.js")], capture_output=True, text=True)
    except FileNotFoundError:
        sys.exit("The baseline needs Node.js.")
    if ran.returncode:
        sys.exit(f"The baseline failed. Is inkjs on NODE_PATH?\n{ran.stderr[-600:]}")
    return json.loads(ran.stdout)["decisions_per_second"]


def profile(adventure, bot, games):
    from solo.loading import library
    from solo.tools.playtest.games import Batch

    story = library.load_story(adventure)
    batch, heroes = Batch(story, bot), list(story.rules.heroes)
    with cProfile.Profile() as profiler:
        for seed in range(games):
            batch.play(seed, heroes[seed % len(heroes)])
    pstats.Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(40)


def measure(adventure, baseline, games, rounds):
    """Each round runs all three back to back, so that a busy spell falls on all alike."""
    theirs, one, two = [], [], []
    for _ in range(rounds):
        theirs += [inkjs(baseline)] if baseline else []
        one.append(playtest(adventure, "random", games))
        two.append(playtest(adventure, "random", games, jobs=2))
    rate = median(run["rate"] for run in one)
    if theirs:
        yield "inkjs baseline, decisions a second", f"{median(theirs):,.0f}"
    yield "Random bot, one job, decisions a second", f"{rate:,.0f}"
    if theirs:
        yield "Random bot against the baseline", f"{rate / median(theirs):.2f} times"
    yield "Two jobs against one", f"{median(run['rate'] for run in two) / rate:.2f} times"
    yield f"{games:,} games, random bot, one job", f"{median(run['seconds'] for run in one):.1f} s"
    yield (
        f"{games:,} games, careful bot, one job",
        f"{playtest(adventure, 'careful', games)['seconds']:.1f} s",
    )
    yield f"Peak memory, {games:,} games", f"{one[0]['megabytes']:.1f} MiB"
    yield (
        f"Peak memory, {10 * games:,} games",
        f"{playtest(adventure, 'random', 10 * games)['megabytes']:.1f} MiB",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("baseline", nargs="?", type=Path)
    parser.add_argument("--adventure", default="salt-road")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--profile", metavar="BOT")
    args = parser.parse_args()
    if args.profile:
        profile(args.adventure, args.profile, args.games)
        return
    machine = f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    print(f"{args.adventure}; {machine}\n")
    print("| Measure | Figure |\n| --- | --- |")
    for name, figure in measure(args.adventure, args.baseline, args.games, args.rounds):
        print(f"| {name} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
