"""Time to the first prompt in a real terminal, beside the bare imports; and peak memory.

python tests/benchmarks/startup.py [RUNS]

A cold start has an empty data folder. A warm one follows it, and finds the story in the cache.
"""

import os
import resource
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

CASES = {
    "solo": ([], "Which adventure"),
} | {
    f"solo play {adventure}": (["play", adventure], "Who are you")
    for adventure in ("open-play", "salt-road", "winter-siege", "burnt-index")
}


def processor_time():
    """Of the children that have ended. Unlike the clock, it leaves out time spent waiting for a core."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def imports(env):
    start, used = time.perf_counter(), processor_time()
    subprocess.run(
        [sys.executable, "-c", "import prompt_toolkit, rich, transitions, yaml"], check=True, env=env
    )
    return time.perf_counter() - start, processor_time() - used


def first_prompt(arguments, expected, env):
    start, used = time.perf_counter(), processor_time()
    child = pexpect.spawn(sys.executable, ["-m", "solo", *arguments], env=env, dimensions=(50, 100))
    child.delaybeforesend = None
    # A real terminal answers at once when asked where its cursor is.
    while child.expect([expected, r"\x1b\[6n"]):
        child.send("\x1b[40;1R")
    seconds = time.perf_counter() - start
    status = Path(f"/proc/{child.pid}/status")
    peak = int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024 if status.exists() else 0
    child.kill(signal.SIGKILL)
    child.wait()
    child.close()
    return seconds, processor_time() - used, peak


def one_round(case, env):
    """Each start is set against the imports that are timed next to it."""
    with tempfile.TemporaryDirectory() as home:
        env = env | {"SOLO_HOME": home}
        cold, (clock, used), warm = first_prompt(*case, env), imports(env), first_prompt(*case, env)
    return [(ours[0], clock, ours[0] / clock, ours[1] / used, ours[2]) for ours in (cold, warm)]


def main():
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 15
    with tempfile.TemporaryDirectory() as cache:
        # Installed code has its bytecode cached, so the first run, which writes it, is left out.
        env = os.environ | {"TERM": "xterm", "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for name, case in CASES.items():
            rounds = [one_round(case, env) for _ in range(runs + 1)][1:]
            for start, rows in zip(("cold", "warm"), zip(*rounds, strict=True), strict=True):
                ours, bare, ratio, used, peak = map(statistics.median, zip(*rows, strict=True))
                print(
                    f"{name:<24} {start} {ours * 1000:5.0f} ms, imports {bare * 1000:4.0f} ms, ratio "
                    f"{ratio:.2f}, in processor time {used:.2f}, {peak:.0f} MB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
