"""Real Chromium, and a player's ways of using a published page in it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import yaml
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
HILD = "#hero=hild&rules=kalland&seed=1"
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
WALKTHROUGH = Path(__file__).parents[2] / "adventures/salt-road/walkthroughs/typed.yaml"
# Playwright's own waiting looks only twice a second, and the benchmark would count the difference.
IDLE = """() => new Promise((done, fail) => {
    const form = document.getElementById("typing");
    const look = () => form.getAttribute("aria-busy") === "false" && done(watcher.disconnect());
    const watcher = new MutationObserver(look);
    watcher.observe(form, {attributeFilter: ["aria-busy"]});
    setTimeout(() => fail(new Error("The page is still busy.")), 60_000);
    look();
})"""


def installed():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=installed(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Player:
    def __init__(self, page):
        self.page = page
        self.faults = []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.line = page.get_by_role("textbox").first
        self.log = page.get_by_role("log")
        self.asking = page.locator("#asking")
        self.side = page.get_by_role("tabpanel")
        self.dialog = page.get_by_role("dialog")
        self.notice = page.get_by_role("alert")

    def open(self, file, address=""):
        self.page.goto(Path(file).absolute().as_uri() + address)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        self.page.evaluate(IDLE)
        return self

    def type(self, *lines):
        for line in lines:
            self.line.fill(line)
            self.line.press("Enter")
            self.wait()
        return self

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).first

    def press(self, name, within="body"):
        self.button(name, within).click()
        return self.wait()

    def tap(self, name, within="body"):
        self.button(name, within).tap()
        return self.wait()

    def settle(self):
        """Takes each first option, with lucky dice, until the hero is free to act."""
        for _ in range(30):
            if self.kind in ("declare", "ended"):
                return self
            if self.kind == "trigger":
                self.type("/dice 6 6")
            self.page.locator("#asking .option:not([aria-disabled], [aria-pressed=true])").first.click()
            self.wait()
        raise AssertionError(f"The page goes on asking: {self.story[-300:]}")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.side.inner_text()

    def save(self, folder):
        return self.press("Menu").download("Download the save", folder, "dialog[open]")

    def download(self, name, folder, within="body"):
        with self.page.expect_download() as coming:
            self.press(name, within)
        coming.value.save_as(path := folder / coming.value.suggested_filename)
        return path

    def load(self, path):
        self.page.set_input_files("#file", path)
        return self.wait()

    @property
    def story(self):
        return " ".join(self.log.inner_text().split())

    @property
    def kind(self):
        return self.page.locator("#asking").get_attribute("data-kind")


def typed_lines():
    """The Salt Road from its first scene to an ending, in a player's words."""
    return [step["type"] for step in yaml.safe_load(WALKTHROUGH.read_text("utf-8"))["steps"]]
