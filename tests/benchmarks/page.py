"""The published page in Chromium: its size, its start-up and its turns.

python -m tests.benchmarks.page [RUNS [PAGE]]    Without PAGE, it publishes all of our adventures.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.browser.chromium import Player, chromium, typed_lines

ADDRESS = "#adventure=salt-road&hero=maren&rules=kalland&seed=1"

PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
# From Enter until the reply has been stored, drawn and painted.
TURN = """line => new Promise(done => {
    const form = document.getElementById('typing'), start = performance.now();
    new MutationObserver((_, watcher) => {
        if (form.getAttribute('aria-busy') === 'true') return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(form, {attributeFilter: ['aria-busy']});
    document.getElementById('line').value = line;
    document.getElementById('send').click();
})"""


def run(file):
    """In a browser that has never seen the page."""
    lines = typed_lines()
    with chromium() as browser:
        system = browser.new_browser_cdp_session()

        def spent():
            return sum(each["cpuTime"] for each in system.send("SystemInfo.getProcessInfo")["processInfo"])

        player = Player(browser.new_page())
        player.page.wait_for_timeout(2000)  # until the browser's own start-up is over
        before = spent()
        player.open(file, ADDRESS)
        figures = {
            "playable, CPU-seconds of all of Chromium": spent() - before,
            "playable, seconds": player.page.evaluate("performance.now()") / 1000,
            "title on screen, seconds": player.page.evaluate(PAINTED) / 1000,
        }
        turns, costs = [], []
        for line in lines:
            player.page.wait_for_timeout(700 if turns else 2000)  # reading
            before = spent()
            turns.append(player.page.evaluate(TURN, line))
            costs.append(1000 * (spent() - before))
            player.settle()
        assert not player.faults, player.faults
    return figures | {
        "first typed turn, ms": turns[0],
        f"typed turn, median of {len(turns)}, ms": median(turns),
        "typed turn, 90th percentile, ms": quantiles(turns, n=10)[-1],
        "typed turn, median CPU-ms of all of Chromium": median(costs),
    }


def main(runs="5", file=""):
    with TemporaryDirectory() as scratch:
        page = Path(file or Path(scratch, "solo.html"))
        if not file:
            subprocess.run([sys.executable, "-m", "solo", "publish", "--out", page], check=True)
        print(f"{page.stat().st_size / 1e6:8.2f}  MB")
        measured = [run(page) for _ in range(int(runs))]
    for name in measured[0]:
        values = [each[name] for each in measured]
        print(f"{median(values):8.2f}  {name} ({min(values):.2f} to {max(values):.2f})")
    print(f"{os.getloadavg()[0]:8.2f}  load average")


if __name__ == "__main__":
    main(*sys.argv[1:])
