"""axe-core, on each screen."""

from pathlib import Path

import pytest

from tests.browser.chromium import PHONE

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN = """async () => (await axe.run(document, {resultTypes: ["violations"], preload: false})).violations.map(
    ({id, impact, nodes}) => `${impact} ${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`)"""


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}], ids=["light desk", "dark phone"]
)
def test_axe_finds_nothing(visitor, ours, options):
    player, found = visitor(**options).open(ours), {}
    player.page.evaluate(AXE.read_text("utf-8"))
    phone = "is_mobile" in options

    def look(screen):
        if violations := player.page.evaluate(RUN):
            found[screen] = violations

    look("title")
    player.page.get_by_label("Rules", exact=True).select_option("luck" if phone else "kalland")
    player.press("Begin The Salt Road")
    look("heroes")
    player.settle().press("tollkeeper", "#log").dialog.wait_for()
    look("a name's menu")
    player.press("Close", "dialog[open]").type("/goto bridge", "/dice 4 4", "I attack the sergeant", "")
    look("a roll")
    player.settle().type("/sheet", "/nonsense")
    if phone:
        player.press("Sheet")
    for tab in player.page.get_by_role("tab").all_text_contents():
        player.tab(tab)
        look(tab)
    if phone:
        player.press("Close", "#side")
    for item in (
        "Ask the oracle",
        "Write a note",
        "Read the journal",
        "Read the rules",
        "Credits and licences",
    ):
        player.press("Menu").press(item, "dialog[open]").dialog.wait_for()
        look(item)
        player.press("Close", "dialog[open]")
    player.press("Menu")
    look("menu")
    player.press("Leave", "dialog[open]").button("Continue").wait_for()
    look("saved games")
    assert found == {}
