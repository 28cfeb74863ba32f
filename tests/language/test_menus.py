"""At a menu, words that name an option choose it."""

import pytest

import solo

FORK = """
opening:
  choose:
    ask: What do you bring?
    options:
      lantern: {label: The brass lantern, do: {remember: lantern}}
      rope: {label: A coil of rope, do: {remember: rope}}
      whistle: {label: The brass whistle, do: {remember: whistle}}
facts: {lantern: A lantern., rope: A rope., whistle: A whistle.}
scenes: {road: A road.}
"""


@pytest.mark.parametrize(
    ("words", "chosen"),
    [
        ("A coil of rope", "rope"),
        ("rope", "rope"),
        ("I'll take the lantern", "lantern"),
        ("the whistel", "whistle"),
        ("the first one", "lantern"),
        ("last", "whistle"),
    ],
)
def test_words_choose(tale, words, chosen):
    assert tale(FORK, words).facts == [chosen]


@pytest.mark.parametrize("words", ["brass", "a sandwich", "?"])
def test_words_that_name_no_one_option_choose_nothing(tale, words):
    t = tale(FORK)
    with pytest.raises(solo.SoloError, match="Choose from the options"):
        t.type(words)
    assert not t.facts and len(t.options) == 3
