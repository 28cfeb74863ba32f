"""Installs a Chromium if there is none: Debian's where that can be done, or else Playwright's own."""

import os
import shutil
import subprocess
import sys

from tests.browser.chromium import installed


def by_apt():
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for words in (["update"], ["install", "-y", "--no-install-recommends", "chromium"]):
        subprocess.run(["apt-get", "-qq", *words], env=quiet, stdout=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    if not installed():
        print("Installing Chromium...")
        by_apt()
    if not installed():
        sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
