"""An author's page: their looks, their words and the player's as text, and no request."""

import json
from base64 import b64decode

import pytest
from playwright.sync_api import expect

MARKUP = "</script><img src=x onerror=window.ran=1><b id=planted>&amp;"
DOT = b64decode("R0lGODlhAQABAIAAAP///wAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==")
REQUESTS = """async (address) => {
    const tries = [() => fetch(address), () => import(address), () => {
        const request = new XMLHttpRequest();
        request.open("GET", address, false);
        request.send();
    }];
    if (globalThis.Image) tries.push(() => Object.assign(new Image(), {src: address}).decode());
    for (const attempt of tries) await Promise.resolve().then(attempt).catch(() => {});
}"""


@pytest.fixture(scope="module")
def page(publish, tmp_path_factory):
    """Published as an author with no Node.js and no network would."""
    folder = tmp_path_factory.mktemp("author")
    scene = {
        "title": f"Hall {MARKUP}",
        "say": f"A lamp. {MARKUP}",
        "actions": {"go": {"do": {"ending": "out"}}},
    }
    scene["actions"]["go"]["label"] = f"Leave {MARKUP}"
    scene["items"] = {"lamp": {"name": f"the lamp {MARKUP}", "look": MARKUP}}
    adventure = {name: f"{name} {MARKUP}" for name in ("title", "about", "credit")}
    adventure |= {"notes": [f"notes {MARKUP}"], "cover": "dot.gif", "accent": "#1f4f8a"}
    adventure |= {"scenes": {"hall": scene}, "endings": {"out": MARKUP}}
    (folder / "hall.yaml").write_text(json.dumps(adventure, indent=1))
    (folder / "dot.gif").write_bytes(DOT)
    offline = ("--runtime", publish.home / "cache" / "runtime", "--rules", "kalland")
    return publish(folder / "hall.html", folder / "hall.yaml", *offline, PATH="")


def test_words_stay_text_and_nothing_is_requested(player, page, host):
    requests = []
    player.page.context.on("request", lambda request: requests.append(request.url.partition(":")[0]))
    player.open(page).press("Begin").press("Hild").settle()
    player.type(MARKUP, f"/note {MARKUP}", f"/name {MARKUP[9:40]}", f"/add person {MARKUP[9:40]}").settle()
    assert player.story.count(MARKUP) >= 5
    assert f"Hall {MARKUP}" in player.tab("Map")
    expect(player.press("Journal").dialog).to_contain_text(MARKUP)
    player.press("Close", "dialog[open]").type("/quit").press("Credits and licences")
    assert player.page.evaluate("[window.ran, window.planted, document.images.length]") == [None, None, 1]
    assert set(requests) <= {"file", "data", "blob"}
    assert player.faults == []

    for place in (player.page, *player.page.workers):
        place.evaluate(REQUESTS, f"{host.address}/out")
    assert (len(player.page.workers), host.asked) == (1, [])
    player.faults.clear()  # the policy's reports


def test_the_title_shows_before_the_engine_has_come(player, page, tmp_path):
    whole = page.read_text("utf-8")
    (cut := tmp_path / "cut.html").write_text(whole[: whole.index('<script class="part"')], "utf-8")
    player.open(cut)
    assert player.page.title() == f"title {MARKUP}"
    for name in ("title", "about", "credit", "notes"):
        assert f"{name} {MARKUP}" in player.page.get_by_role("main").inner_text()
    assert player.page.locator("img").evaluate("cover => cover.naturalWidth") == 1
    expect(player.button("Begin")).to_have_css("background-color", "rgb(31, 79, 138)")
    assert "cut short" in player.notice.inner_text()

    licences = player.press("Credits and licences").dialog.text_content()
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "SIL Open Font", "Jim Crist-Harif"):
        assert words.lower() in licences.lower()
