"""Time to the first prompt in a real terminal, beside the bare imports; and peak memory.

python tests/benchmarks/startup.py [RUNS]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

CASES = {
    "solo": ([], "Which adventure"),
    "solo play salt-road": (["play", "salt-road"], "Who are you"),
    "solo play burnt-index": (["play", "burnt-index"], "Who are you"),
}


def imports(env):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", "import prompt_toolkit, rich, transitions, yaml"], check=True, env=env
    )
    return time.perf_counter() - start


def first_prompt(arguments, expected, env):
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        child = pexpect.spawn(
            sys.executable, ["-m", "solo", *arguments], env=env | {"SOLO_HOME": home}, dimensions=(50, 100)
        )
        # A real terminal answers at once when asked where its cursor is.
        while child.expect([expected, r"\x1b\[6n"]):
            child.send("\x1b[40;1R")
        seconds = time.perf_counter() - start
        status = Path(f"/proc/{child.pid}/status")
        peak = int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024 if status.exists() else 0
        child.close(force=True)
    return seconds, peak


def main():
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 15
    with tempfile.TemporaryDirectory() as cache:
        # Installed code has its bytecode cached, so the first run, which writes it, is left out.
        env = os.environ | {"TERM": "xterm", "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for name, case in CASES.items():
            rounds = [(imports(env), *first_prompt(*case, env)) for _ in range(runs + 1)][1:]
            bare, ours, peak = (statistics.median(column) for column in zip(*rounds, strict=True))
            print(
                f"{name:<34} {ours * 1000:4.0f} ms, imports {bare * 1000:4.0f} ms, ratio "
                f"{ours / bare:.2f}, {peak:.0f} MB"
            )


if __name__ == "__main__":
    main()
