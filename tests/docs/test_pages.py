import json
import re
import shlex

import pytest

from tests.docs.generated import DOCS, PARTS, fresh
from tests.tiny import protocol, run

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.parametrize("name", PARTS)
def test_generated_parts_are_fresh(name):
    page = (DOCS / name).read_text("utf-8")
    assert "<!-- generated -->" in page
    assert page == fresh(name), "Run: python -m tests.docs.generated"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_plays_to_an_ending(capsys):
    exec(blocks("programs.md", "python")[0], {})
    assert "The end" in capsys.readouterr().out


def test_the_protocol_example_is_accepted():
    lines = blocks("programs.md", "json")[0].splitlines()
    replies = protocol("salt-road", "--hero", "hild", "--seed", 1, lines=lines)
    assert [reply.get("error") for reply in replies] == [None] * (len(lines) + 1)
    shown = json.loads(blocks("programs.md", "json")[1])
    assert any(shown.items() <= event.items() for event in replies[-1]["events"])


@pytest.mark.parametrize("page", ["playing.md", "designing.md"])
def test_the_sample_of_play_is_what_the_game_says(page):
    command, *lines = blocks(page, "console")[0].splitlines()
    typed = "".join(f"{line[2:]}\n" for line in lines if line.startswith(">"))
    said = " ".join(run(*shlex.split(command)[2:], typed=typed).stdout.split())
    at = 0
    for line in lines:
        if line != "...":
            at = said.index(" ".join(line.split()), at)
    assert at
