"""Measures how fast the bots play, beside a bare story loop on inkjs.

    npm install --prefix ink inkjs
    NODE_PATH=ink/node_modules python tests/benchmarks/playtest.py BASELINE

BASELINE is a folder with a `random_play.js` that prints `{"decisions_per_second": N}`. The two are compared
in processor time. Without it, whole runs of `solo playtest` are timed. `--profile BOT` prints where the time
goes instead.
"""

import argparse
import cProfile
import gc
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

# The baseline times itself. This gives it a clock that stops while it waits for a core.
BY_PROCESSOR_TIME = """
performance.now = () => { const used = process.cpuUsage(); return (used.user + used.system) / 1000; };
require(process.argv[1]);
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
        script = str((folder / "random_play.js").resolve())
        ran = subprocess.run(["node", "-e", BY_PROCESSOR_TIME, script], capture_output=True, text=True)
    except FileNotFoundError:
        sys.exit("The baseline needs Node.js.")
    if ran.returncode:
        sys.exit(f"The baseline failed. Is inkjs on NODE_PATH?\n{ran.stderr[-600:]}")
    return json.loads(ran.stdout)["decisions_per_second"]


def random_bot(adventure, games):
    """Decisions in a second of processor time, as `solo playtest --jobs 1` makes them."""
    from solo.loading import finding
    from solo.tools.playtest.playtest import BATCH, Plan, Variant, run

    gc.set_threshold(200_000, 20, 20)  # as the command does
    rules = Variant("kalland", finding.find("ruleset", "kalland"))
    marks, plan = [], Plan(finding.find("adventure", adventure), (rules,), games + BATCH, "random")
    run(plan, on_batch=lambda rows: marks.append((time.process_time(), sum(r.decisions for r in rows[0]))))
    # The clock starts after the first batch, to leave out the loading.
    return sum(decisions for _, decisions in marks[1:]) / (marks[-1][0] - marks[0][0])


def side_by_side(adventure, baseline, games, rounds):
    """They take turns, so that a slow spell falls on both alike."""
    pairs = [(inkjs(baseline), random_bot(adventure, games)) for _ in range(rounds)]
    ratios = [ours / theirs for theirs, ours in pairs]
    yield "inkjs baseline, decisions a second", f"{median(theirs for theirs, _ in pairs):,.0f}"
    yield "Random bot, decisions a second", f"{median(ours for _, ours in pairs):,.0f}"
    yield (
        "Random bot against the baseline",
        f"{median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})",
    )


def profile(adventure, bot, games):
    from solo.loading import library
    from solo.tools.playtest.games import Batch

    story = library.load_story(adventure)
    batch, heroes = Batch(story, bot), list(story.rules.heroes)
    with cProfile.Profile() as profiler:
        for seed in range(games):
            batch.play(seed, heroes[seed % len(heroes)])
    pstats.Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(40)


def measure(adventure, games, rounds):
    """By the clock, so it needs two idle cores."""
    one, two = [], []
    for _ in range(rounds):
        one.append(playtest(adventure, "random", games))
        two.append(playtest(adventure, "random", games, jobs=2))
    rate = median(run["rate"] for run in one)
    yield "Random bot, one job, decisions a second", f"{rate:,.0f}"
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
    figures = (
        side_by_side(args.adventure, args.baseline, args.games, args.rounds)
        if args.baseline
        else measure(args.adventure, args.games, args.rounds)
    )
    for name, figure in figures:
        print(f"| {name} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
