"""A miss or a cost fits what was tried."""

import pytest

from tests.table import MISS, sit_down

YARD = """
things: {desk: {reveals: A letter.}}
obstacles: {wall: {overcome: You are over.}}
people: {guard: {request: Ask to pass, convinced: He stands aside.}}
"""
ROWS = "[{for: searching, say: (searching)}, {for: risking, say: (risking)}, {for: talking, say: (talking)}]"


@pytest.mark.parametrize(
    ("action", "row"),
    [("insight:desk", "(searching)"), ("danger:wall", "(risking)"), ("persuade:guard", "(talking)")],
)
def test_a_row_is_kept_to_what_the_hero_was_trying(tmp_path, action, row):
    t = sit_down(tmp_path, YARD, gm=f"{{hard: {ROWS}, soft: {ROWS}, gm-unwelcome-truths: {ROWS}}}")
    drawn = t.roll(action, MISS).text
    assert [one for one in ("(searching)", "(risking)", "(talking)") if one in drawn] == [row]


def test_the_shipped_gm_takes_no_food_or_blood_for_a_failed_look_through_a_drawer(tale):
    for seed in range(20):
        t = tale("scenes: {study: {say: A study., things: {drawer: {reveals: A letter.}}}}", seed=seed)
        before = t["supplies"], t.wounds, t.items
        assert t.type(MISS, "search the drawer", "yes").gm_moves
        assert (t["supplies"], t.wounds, t.items) == before
