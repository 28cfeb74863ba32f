"""`solo check` and `solo map` follow effects into details, held items, replies and topics."""

import re

import pytest

WIN = "{remember: won, ending: away}"
TOP = "facts: {won: ''}\nendings: {away: {say: '{if won: Gone.}', victory: yes}}\n"
PARTS = [
    "details: {bell: {look: WIN}}",
    "details: {bell: {details: {rope: {verbs: {pull: WIN}}}}}",
    "holds: {whistle: {use: WIN}}",
    "verbs: {wave: WIN}",
    "topics: {boats: WIN}",
    "defaults: {thank: [WIN]}",
]
OWNERS = [
    "scenes: {quay: {people: {tam: {PART}}}}",
    "scenes: {quay: {enter: {bring: tam}}}\npeople: {tam: {PART}}",
    "scenes: {quay: {exits: [quay]}}\nfollowers: {tam: {PART}}",
]


@pytest.mark.parametrize("owner", OWNERS)
@pytest.mark.parametrize("part", PARTS)
def test_an_ending_in_an_answer_can_be_reached_and_is_on_the_map(solo, problems, owner, part):
    assert problems(TOP + owner.replace("PART", part.replace("WIN", WIN))) == []
    chart = solo("map", "story.yaml").out
    away = re.search(r'(\w+)\(\["Away"', chart)[1]
    assert re.search(rf"-\.->.* {away}\n", chart)


def test_the_parts_of_someone_who_never_comes_are_not_reported_again(problems):
    story = "scenes: {quay: {exits: [quay]}}\npeople: {tam: {details: {hat: Wet.}, holds: [oar]}}"
    assert [problem.message.split("`")[1] for problem in problems(story)] == ["tam"]


def test_a_portable_detail_can_be_carried(problems):
    story = "scenes: {quay: {details: {shell: {tags: portable}}, exits: {quay: {when: quay-shell.carried}}}}"
    assert problems(story) == []


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("say: '{tam.they} {if hero.hurt: frowns}.', when: not scene.fight", None),
        ("say: Hm., loyalty: {tam: 1}", "uses `loyalty`"),
        ("say: Hm., again: {loyalty: {tam: 1}}", "uses `loyalty`"),
        ("say: 'I like {quay}.'", "names `quay`"),
        ("say: Hm., when: quay.visited", "names `quay`"),
    ],
)
def test_an_anywhere_row_may_only_speak(problems, row, fault):
    found = problems(
        "scenes: {quay: {exits: [quay]}}\nfollowers: {tam: {topics: {home: {anywhere: yes, " + row + "}}}}"
    )
    assert [(problem.code, fault in problem.message) for problem in found] == [("not-anywhere", True)] * bool(
        fault
    )


def test_topics_may_come_after_each_other_if_one_has_another_way_in(problems):
    topics = "{a: {after: [b, c], say: A.}, b: {after: a, say: B.}}"
    person = "{talk: [{topic: c, say: C.}], topics: " + topics + "}"
    assert problems("scenes: {quay: {exits: [quay], people: {tam: " + person + "}}}") == []
