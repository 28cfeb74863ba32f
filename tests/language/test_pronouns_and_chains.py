"""What "it" and "her" stand for, and lines that hold more than one act."""

import pytest

HALL = """
scenes:
  hall:
    say: A hall.
    items: {red-tin: Mustard., blue-tin: Tea., ladle: Dented., boots: {pronoun: they, look: Muddy.}}
    things:
      bench: Oak.
      desk: {reveals: A letter.}
      plate: {verbs: {lick: {means: The cook will see, say: Gravy.}}}
    people:
      porter: {pronoun: he, look: Stooped.}
      groom: {pronoun: he, look: Bandy.}
      cook: {pronoun: she, look: Floury.}
    exits:
      yard: {label: Go out to the yard, also: [east]}
  yard: {say: A yard., details: {pump: Dry.}, exits: [hall]}
"""


def taken(t):
    return [name for name in t.items if not name.startswith("kit-")]


@pytest.mark.parametrize(
    ("before", "pronoun", "look"),
    [
        (["x bench", "x ladle"], "it", "Dented."),
        (["x ladle", "x cook"], "it", "Dented."),
        (["x boots", "x ladle"], "them", "Muddy."),
        (["x ladle", "x boots"], "it", "Dented."),
        (["greet the groom", "greet the cook"], "him", "Bandy."),
        (["greet the groom", "greet the porter"], "him", "Stooped."),
        (["greet the porter"], "her", "Floury."),
    ],
)
def test_a_pronoun_follows_the_talk_with_gender_and_number(tale, before, pronoun, look):
    assert look in tale(HALL, *before, f"look at {pronoun}").answer


def test_a_pronoun_does_not_reach_into_the_last_scene(tale):
    assert not taken(tale(HALL, "x ladle", "go east", "take it"))


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("take the red tin and the blue", ["red-tin", "blue-tin"]),
        ("take the ladle, the boots and the red tin", ["ladle", "boots", "red-tin"]),
        ("take all", ["red-tin", "blue-tin", "ladle", "boots"]),
        ("look at the ladle and take it", ["ladle"]),
        ("take the ladle. take the boots. drop the ladle", ["boots"]),
    ],
)
def test_lists_and_chains_are_done_in_order(tale, line, items):
    assert taken(tale(HALL, line)) == items


def test_each_act_is_read_where_the_last_left_the_hero(tale):
    assert tale(HALL, "x bench then go east then x pump").said == ["Oak.", "A yard.", "Dry."]


def test_the_rest_of_a_line_waits_for_a_yes(tale):
    t = tale(HALL, "lick the plate then take the ladle")
    assert not taken(t)
    assert taken(t.type("yes")) == ["ladle"]


@pytest.mark.parametrize("first", ["lick the plate", "search the desk"])
def test_a_part_that_is_dropped_is_named(tale, first):
    t = tale(HALL, f"{first} then take the ladle", "no")
    assert 'You leave the rest undone: "take the ladle".' in t.answer and not taken(t)


def test_a_part_that_cannot_be_done_is_named(tale):
    t = tale(HALL, "take the ladle and the trombone")
    assert taken(t) == ["ladle"] and "trombone" in t.answer


def test_one_undo_takes_back_the_whole_line(tale):
    t = tale(HALL, "take the ladle then go east", "/undo")
    assert (t.scene, taken(t)) == ("hall", [])


def arriving_to(script):
    yard = f"yard: {{say: A yard., enter: {script}, details: {{pump: Dry.}}, exits: [hall]}}"
    return f"{HALL[: HALL.index('yard: {say')]}{yard}\n  cell: {{say: A cell., details: {{cell-pump: Dry.}}}}"


@pytest.mark.parametrize("script", ["{gm: soft}", "{rest: yes}", "{go: cell}"])
def test_the_rest_of_a_line_lapses_when_the_story_has_moved_on(tale, script):
    t = tale(arriving_to(script), "go east then x pump")
    assert 'You leave the rest undone: "x pump".' in t.answer and "Dry." not in t.answer
    assert "Dry." in t.type("x pump").answer


def test_an_earlier_interruption_does_not_spoil_a_later_line(tale):
    t = tale(arriving_to("{rest: yes}"), "go east then x pump", "go to the hall then take the ladle")
    assert taken(t) == ["ladle"]
