import io
import re

import pytest

import solo
from solo.terminal.plain import PlainScreen
from solo.terminal.screen import Context
from tests.terminal.crowd import write_crowd


@pytest.fixture
def prompt(tmp_path):
    return solo.start(write_crowd(tmp_path), hero="hild", seed=1).prompt


@pytest.fixture
def pipe(prompt, monkeypatch, capsys):
    """Gives the reply to these lines, if they make one, and the last page that was listed."""

    def run(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        try:
            reply = PlainScreen().ask(prompt, Context())
        except EOFError:
            reply = None
        last = capsys.readouterr().out.rpartition("\n  1. ")
        return reply, re.findall(r"^ *\d+\. (.*)", last[1] + last[2], re.MULTILINE)

    return run


def test_numbers_reach_every_action_once_through_short_pages(prompt, pipe):
    reached, paths = [], [("",)]
    for path in paths:
        reply, page = pipe(*path)
        if reply:
            reached += reply["choose"]
            continue
        assert 1 < len(page) <= 12
        paths += [(*path, n) for n, line in enumerate(page, 1) if line != "Back" and "not now" not in line]
    assert len(reached) > 40
    assert sorted(reached) == sorted(option.id for option in prompt.options)


def test_an_id_or_a_label_chooses_from_anywhere(prompt, pipe):
    for option in prompt.options:
        assert pipe(option.id)[0] == pipe(option.label)[0] == {"choose": [option.id]}


@pytest.mark.parametrize("back", ["0", "back", "12"])
def test_there_is_a_way_back(pipe, back):
    front = pipe("")[1]
    assert pipe("", "The cook...")[1][-1] == "Back"
    assert pipe("", "The cook...", back) == (None, front)


def test_words_typed_inside_a_group_are_still_said(pipe):
    assert pipe("", "The cook...", "I hum")[0] == {"say": "I hum"}
