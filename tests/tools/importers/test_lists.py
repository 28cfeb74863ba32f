import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    "text",
    [
        "Heron\nCoot, young\n3 geese\n",
        "\nHeron\n\nCoot, young\n\n3 geese",
        "- Heron\n* Coot, young\n• 3 geese\n",
        "Birds\n1. Heron\n2) Coot,\n   young\n3: 3 geese\n",
        "Birds (d3)\n=====\n1 Heron\n2 Coot, young\n3 3 geese\n",
        "Birds:\nHeron\nCoot, young\n3 geese\nAuthor: Ode\n",
    ],
)
def test_lists_as_people_type_them(bring, text):
    assert bring("b.txt", text).rows() == [(1, 1, "Heron"), (2, 2, "Coot, young"), (3, 3, "3 geese")]


def test_counts_are_not_ranges(bring):
    assert [say for _, _, say in bring("b.txt", "3 geese\n10 coots\n2 herons\n").rows()] == [
        "3 geese",
        "10 coots",
        "2 herons",
    ]


def test_several_lists_with_ranges(bring):
    result = bring("b.txt", "Birds\n01–60 Heron\n61–00 Coot\n\nFish\n1-3: Eel\n4-6: Pike\n")
    assert result.rows("birds") == [(1, 60, "Heron"), (61, 100, "Coot")]
    assert result.rows("fish") == [(1, 3, "Eel"), (4, 6, "Pike")]


def test_dice_in_a_title_number_the_rows(bring):
    result = bring("b.txt", "Birds (2d2):\nHeron\nCoot\nGoose\n")
    assert (result.dice(), result.rows()[0]) == (["2d2"], (2, 2, "Heron"))


def test_lists_in_yaml_and_json(bring):
    result = bring("b.yaml", "answers: [no, 010]\nsky:\n  1-3: Fog\n  4: Sun\n")
    assert result.rows("answers") == [(1, 1, "no"), (2, 2, "010")]
    assert result.rows("sky") == [(1, 3, "Fog"), (4, 4, "Sun")]
    assert bring("b.json", '["Heron", "\\u001b[31mCoot\\ud800"]').rows()[1][2] == "Coot?"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"ab1 :#-'\"{}[]|*&!%@`<>\\,?é\x85\u2028\ufffe", "d6"]), max_size=14).map(
        "".join
    )
)
def test_any_text_reads_back_from_the_yaml(bring, text):
    result = bring("b.json", json.dumps(["Heron", text]))
    said = [row.script.steps[0].effects[0].value.source for row in result.oracle.tables["b"].rows]
    assert said == [say.replace("\ufffe", " ").strip() for _, _, say in result.rows()]
