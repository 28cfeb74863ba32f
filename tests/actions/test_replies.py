"""What an author attaches to a verb on a thing."""

import pytest

from tests.table import FULL, MISS

PORCH = """
scenes:
  porch:
    say: A porch.
    verbs: {listen: Rain in the gutter., pray: Nobody is listening.}
    items: {coin: Clipped., spoon: Bent.}
    things:
      well: {look: Deep., with: {coin: {say: It never lands., remember: wished}}}
    details:
      bell:
        look: Green with age.
        verbs:
          ring, toll: {say: A dog gives up., remember: rang, again: Not even the dog.}
          take: It is bolted on.
      mat:
        look: Bald.
        verbs:
          lift: {when: rang, say: A note has been pushed under it.}
          shake: {once: yes, say: Dust flies.}
      mule: {look: Patient., verbs: {hitch: You make it fast.}}
      hatch:
        look: A serving hatch.
        verbs:
          knock: {means: It will cost you your supper, say: A hand takes it., lose: supplies}
      shutters:
        pronoun: they
        look: Barred.
        verbs:
          open, break:
            intent: danger
            approach: force
            label: Force the shutters
            say: The bar jumps its bracket.
            remember: way-in
            miss: A splinter goes under your nail.
      tap: {look: Brass., verbs: {turn: '{in turn: It coughs. | It spits. | It runs.}'}}
      vane: {look: '{cycle: North. | South.}'}
facts: {rang: You rang., way-in: The shutters are open., wished: You made a wish.}
"""


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("ring the bell", "A dog gives up."),
        ("I toll the bell", "A dog gives up."),
        ("take the bell", "It is bolted on."),
        ("grab the bell", "It is bolted on."),
        ("pick up the bell", "It is bolted on."),
        ("hitch the mule", "You make it fast."),
        ("listen", "Rain in the gutter."),
        ("I pray", "Nobody is listening."),
    ],
)
def test_a_reply_answers_its_verbs_and_their_synonyms(tale, line, reply):
    assert tale(PORCH, line).said == [reply]


@pytest.mark.parametrize(
    ("line", "noun"), [("eat the bell", "bell"), ("ring the mule", "mule"), ("unhitch the mule", "mule")]
)
def test_the_verb_must_fit_as_well_as_the_noun(tale, line, noun):
    t = tale(PORCH, line)
    assert noun in t.answer
    assert "You make it fast." not in t.answer
    assert (t.offer, t.facts) == (None, [])


def test_its_effects_happen_and_the_second_time_has_its_own_words(tale):
    t = tale(PORCH, "ring the bell")
    assert t.facts == ["rang"]
    assert t.type("ring the bell").said == ["Not even the dog."]


def test_until_its_condition_holds_the_standard_verb_answers(tale):
    t = tale(PORCH, "lift the mat")
    assert "the mat" in t.answer and "note" not in t.answer
    assert "A note has been pushed" in t.type("ring the bell", "lift the mat").answer


def test_once_is_once(tale):
    t = tale(PORCH, "shake the mat")
    assert t.said == ["Dust flies."]
    assert t.type("shake the mat").said == ["You have already done that."]


@pytest.mark.parametrize("line", ["knock on the hatch", "rap on the hatch"])
def test_what_it_means_is_shown_before_it_is_done(tale, line):
    t = tale(PORCH)
    supplies = t["supplies"]
    assert "It will cost you your supper" in t.option(t.type(line).offer).detail
    assert t["supplies"] == supplies
    assert t.type("yes")["supplies"] == supplies - 1


def test_only_a_reply_with_a_label_is_on_the_menu(tale):
    labels = [option.label for option in tale(PORCH).prompt.options]
    assert "Force the shutters" in labels
    assert not [label for label in labels if "bell" in label]


@pytest.mark.parametrize("line", ["open the shutters", "smash the shutters", "force the shutters"])
def test_a_rolled_reply_works_once(tale, line):
    t = tale(PORCH, FULL, line, "yes")
    assert "The bar jumps its bracket." in t.said and t.facts == ["way-in"]
    assert not t.type(line).offer


def test_a_miss_is_the_authors_own(tale):
    t = tale(PORCH, MISS, "open the shutters", "yes")
    assert "A splinter goes under your nail." in t.answer and not t.facts


@pytest.mark.parametrize(
    "line", ["use the {} on the well", "put the {} in the well", "drop the {} into the well"]
)
@pytest.mark.parametrize(("item", "facts"), [("coin", ["wished"]), ("spoon", [])])
def test_an_item_is_answered_by_the_things_with(tale, line, item, facts):
    assert tale(PORCH, f"take the {item}", line.format(item)).facts == facts


@pytest.mark.parametrize(
    ("line", "wordings"),
    [
        ("turn the tap", ["It coughs.", "It spits.", "It runs.", "It runs."]),
        ("look at the vane", ["North.", "South.", "North.", "South."]),
    ],
)
def test_words_in_turn_stay_on_the_last_and_a_cycle_goes_round(tale, line, wordings):
    t = tale(PORCH)
    assert [t.type(line).answer.splitlines()[-1] for _ in wordings] == wordings


def test_undo_takes_back_a_wording(tale):
    assert tale(PORCH, "turn the tap", "turn the tap", "/undo", "turn the tap").said == ["It spits."]
