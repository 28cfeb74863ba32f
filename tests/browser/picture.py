"""Plays a turn in Chromium, and saves it as docs/page.webp: python -m tests.browser.picture"""

import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.chromium import HILD, Player, chromium
from tests.docs.generated import DOCS

SIZE = {"width": 1240, "height": 900}

if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chromium() as browser:
        file = Path(scratch, "game.html")
        subprocess.run([sys.executable, "-m", "solo", "publish", "salt-road", "--out", file], check=True)
        player = Player(browser.new_page(viewport=SIZE, reduced_motion="reduce")).open(file, HILD)
        player.type(
            "/set wounds minor", "/dice 6 5 6 4", "climb the wall", "", "I lever the cart up with the pole"
        )
        if player.kind != "declare":
            player.type("")
        player.log.locator("[data-type=scene]").last.evaluate("scene => scene.scrollIntoView()")
        wanted = {"format": "webp", "quality": 75, "clip": SIZE | {"x": 0, "y": 0, "scale": 1.3}}
        shot = player.page.context.new_cdp_session(player.page).send("Page.captureScreenshot", wanted)
        (DOCS / "page.webp").write_bytes(b64decode(shot["data"]))
