"""What holds things, what locks, what leads somewhere, and whose it is."""

import pytest

from tests.table import FULL, MISS

OFFICE = """
scenes:
  office:
    say: An office.
    people:
      clerk: {pronoun: he, holds: {quill: Chewed.}}
    things:
      drawer: {tags: [shut], holds: {ribbon: Pink.}}
      strongbox: {locked: brass-key, holds: {deed: Signed in two inks.}}
      vase: {tags: [fragile], owner: clerk, look: Ugly.}
    items:
      brass-key: On a string.
      iron-key: Rusty.
    details:
      green-door: {look: It sticks., exit: street}
    exits: [street]
  street: {say: Rain., exits: [office]}
"""


@pytest.mark.parametrize("lines", [[], ["open drawer", "close drawer"]])
def test_what_is_shut_away_can_be_neither_seen_nor_taken(tale, lines):
    t = tale(OFFICE, *lines)
    assert "take:ribbon" not in t.options
    assert "Pink." not in t.type("look at the ribbon").answer
    assert "ribbon" not in t.type("take the ribbon").items


def test_opening_shows_what_is_inside(tale):
    t = tale(OFFICE, "open the drawer")
    assert "ribbon" in t.answer
    assert "ribbon" in t.type("take the ribbon from the drawer").items


def test_what_is_put_in_can_be_shut_in_and_taken_out(tale):
    t = tale(OFFICE, "take iron key", "open drawer", "put the iron key in the drawer", "close drawer")
    assert "iron-key" not in t.items and "take:iron-key" not in t.options
    assert "iron key" in t.type("open drawer").answer
    assert "iron-key" in t.type("take the iron key").items


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["open the strongbox"], "The strongbox is locked."),
        (["take iron key", "unlock the strongbox"], "You haven't the key to the strongbox."),
        (
            ["take iron key", "unlock the strongbox with the iron key"],
            "The iron key won't fit the strongbox.",
        ),
        (["force the strongbox"], "The strongbox is locked"),
    ],
)
def test_a_lock_holds_without_its_key(tale, lines, reason):
    t = tale(OFFICE, *lines)
    assert reason in t.answer
    assert t.reads("strongbox.locked") and not t.reads("strongbox.open")


@pytest.mark.parametrize(
    "line",
    [
        "unlock the strongbox",
        "unlock the strongbox with the brass key",
        "use the brass key on the strongbox",
        "open the strongbox",
    ],
)
def test_its_key_unlocks_it(tale, line):
    t = tale(OFFICE, "take brass key", line)
    assert not t.reads("strongbox.locked")
    assert "deed" in t.type("open the strongbox", "take the deed").items


def test_it_can_be_locked_again(tale):
    t = tale(OFFICE, "take brass key", "open strongbox", "close strongbox", "lock strongbox")
    assert t.reads("strongbox.locked")
    assert "locked" in t.type("drop brass key", "open strongbox").answer


@pytest.mark.parametrize("line", ["open the green door", "go through the door", "enter the door"])
def test_a_door_takes_its_exit(tale, line):
    assert tale(OFFICE, line).scene == "street"


@pytest.mark.parametrize("line", ["look at the door", "knock on the door"])
def test_other_verbs_leave_the_hero_on_this_side(tale, line):
    assert tale(OFFICE, line).scene == "office"


@pytest.mark.parametrize(
    ("line", "done"), [("take the quill", "quill.carried"), ("smash the vase", "vase.broken")]
)
class TestWhatIsSomeones:
    def test_it_is_a_roll_that_says_who_will_mind(self, tale, line, done):
        t = tale(OFFICE, line)
        assert "clerk won't forget" in t.option(t.offer).detail
        assert t.option(t.offer).chance
        assert not t.reads(done) and not t.reads("clerk.offended")

    def test_a_hit_does_it_and_is_noticed(self, tale, line, done):
        t = tale(OFFICE, FULL, line, "yes")
        assert t.reads(done) and t.reads("clerk.offended")

    def test_a_miss_does_not_do_it(self, tale, line, done):
        t = tale(OFFICE, MISS, line, "yes")
        assert t.rolls and not t.reads(done)
