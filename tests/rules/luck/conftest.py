import pytest

import solo
from tests.table import Table, install_gm, write_adventure

# A hero with no Trait to colour a roll and no armour, so that every number in a test is on the dice.
PLAIN = """
items: {lid: {tags: [shield]}}
heroes:
  plain:
    items: [kit-sword, kit-bow]
    tracks: {vigour: 20, damage: 8, supplies: 3, ammunition: 3}
"""


@pytest.fixture
def play(tmp_path, solo_home, rules_read_once):
    install_gm(solo_home)

    def start(here="", more="", *, opening="", hero="plain", rules="luck", change="", seed=1):
        variant = tmp_path / "tested.yaml"
        variant.write_text(f"extends: {rules}\n{PLAIN}{change}")
        return Table(
            solo.start(write_adventure(tmp_path, here, more, opening), variant, hero=hero, seed=seed)
        )

    return start
