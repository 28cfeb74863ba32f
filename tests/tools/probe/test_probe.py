import re

import pytest

from solo.tools.probe.nouns import nouns

YARD = """
scenes:
  yard:
    say: >-
      Rain falls on the yard.
      A donkey walks round the millstone.
    details: {rain: Thin.}
"""
LODGE = """
scenes:
  lodge:
    people:
      porter:
        talk:
          - '"Ask Captain Brandreth. He was here on Tuesday."'
        defaults: '"Not in my book."'
  station:
    people:
      brandreth: {name: Captain Brandreth, also: [fire chief], defaults: '"Eh?"'}
"""


@pytest.fixture
def gaps(solo, write):
    def gaps(text, kind):
        ran = solo("probe", write(text), "--json")
        assert ran.status == bool(ran.json["gaps"])
        return [gap["words"] for gap in ran.json["gaps"] if gap["kind"] == kind]

    return gaps


@pytest.mark.parametrize(
    ("prose", "heads"),
    [
        ("The bridge creaks on its chains.", "bridge chains"),
        ("A heavy man with a bandaged foot.", "man foot"),
        ("Inside are cots, a cistern and two iron rings.", "cots cistern rings"),
        ("A pigeon glares at you from the ship's mast.", "pigeon mast"),
        ("A heap of shells lies at the far end, in the silence.", "shells"),
        ("The crab is as big as a hay cart, and moves like a boat.", "crab"),
        ("The house has no roof.", "house"),
        ("Rain, and no lamp on the headland.", "rain headland"),
        ("The sky is a coin.", "sky"),
        ("On the desk is a lamp.", "desk lamp"),
        ("A mason has scratched the wall with his thumb.", "wall"),
        ("The sign reads THE BLUE BOAR. It brushes your hat.", "sign"),
    ],
)
def test_nouns_are_the_concrete_heads_of_phrases(prose, heads):
    assert [noun.head for noun in nouns(prose)] == heads.split()


def test_a_noun_is_listed_with_its_file_line_and_scene(solo, write):
    path = write(YARD)
    found = solo("probe", path, "--json").json["gaps"]
    assert [(gap["file"], gap["line"], gap["scene"], gap["kind"], gap["words"]) for gap in found] == [
        (str(path), 5, "yard", "noun", "donkey"),
        (str(path), 5, "yard", "noun", "millstone"),
    ]
    assert re.search(r"scene `yard`\n +5  donkey\n +5  millstone\n\n2 gaps", solo("probe", path).out)


@pytest.mark.parametrize(
    "answer",
    [
        "    things: {donkey: {}}",
        "    things: {ass: {also: [grey donkeys]}}",
        "    things: {cart: {details: {donkey: It has a straw hat.}}}",
        "    things: {cart: {holds: {donkey: {}}}}",
        "    figurative: [donkey]",
        "figurative: [donkey]",
        "followers: {ned: {also: [donkey]}}",
        "    exits: {lane: Follow the donkey}\n  lane: {}",
        "    enter: {bring: donkey}\npeople: {donkey: {}}",
        "  shop: {items: {donkey: {}}, exits: [yard]}",
    ],
)
def test_each_way_of_answering_a_noun_clears_it(gaps, answer):
    assert gaps(YARD + answer, "noun") == ["millstone"]


def test_an_item_that_can_never_be_carried_there_is_no_answer(gaps):
    assert "donkey" in gaps(YARD + "    exits: [shop]\n  shop: {items: {donkey: {}}}", "noun")


def test_looks_reveals_and_every_wording_are_read_but_not_speech(gaps):
    story = """
    scenes:
      yard:
        again: '{one of: A hen scratches. | {cycle: A cat sleeps.}} "Mind the well!"'
        things:
          cart: {look: It has one wheel., reveals: [Under it is a coin.]}
    """
    assert gaps(story, "noun") == ["hen", "cat", "wheel", "coin"]


def test_also_words_that_belong_to_another_thing(gaps):
    story = """
    scenes:
      gate:
        say: A tollkeeper sits on a stool.
        people:
          tollkeeper: {also: [man, guard, stool, foot, trough], look: A heavy man with a bandaged foot.}
        things:
          trough: {name: the horse trough}
    """
    assert gaps(story, "also") == ["stool", "foot", "trough"]


def test_two_owners_may_each_have_a_part_of_one_name(gaps):
    story = "scenes: {gate: {people: {ann: {details: [coat]}, ben: {details: {cape: {also: [coat]}}}}}}"
    assert gaps(story, "also") == []


def test_a_dropped_name_needs_a_topic_under_any_of_its_names(gaps):
    assert gaps(LODGE, "name") == ["Captain Brandreth"]
    for topic in ("brandreth: Brave.", "him: {about: [the fire chief], say: Brave.}"):
        assert (
            gaps(LODGE.replace("        talk:", f"        topics: {{{topic}}}\n        talk:"), "name") == []
        )


def test_facts_that_nobody_reacts_to(gaps):
    story = """
    facts: {wet: It rained., shut: It was shut., late: He was late., lost: It is lost., quiet: ''}
    scenes:
      lodge:
        people:
          porter:
            talk: [{when: shut, say: '{if late: Yes. | No.}'}]
            topics: {rain: {evidence: wet, say: So it did.}}
    """
    assert gaps(story, "fact") == ["lost"]


def test_people_with_no_default(gaps):
    story = (
        "scenes: {den: {people: {cook: {}, maid: {defaults: Eh?}}, foes: {wolf: {}, thief: {talk: [Hah.]}}}}"
    )
    assert sorted(gaps(story, "default")) == ["cook", "thief"]
    assert gaps("improvised: yes\n" + story, "default") == []


def test_the_starter_has_no_gaps(solo, tmp_path):
    solo("new", tmp_path / "lamp.yaml")
    assert solo("probe", tmp_path / "lamp.yaml")[:2] == (0, "No gaps.\n")


def test_no_gaps_is_status_0(solo, write):
    assert solo("probe", write(YARD + "    figurative: [donkey, millstone]"))[:2] == (0, "No gaps.\n")
