"""Files as editors save them, files that YAML libraries write, and files past the limits."""

import json
import re
from unicodedata import normalize

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.files import MAX_BYTES, decode
from solo.loading.tree import Items, Pairs, parse_tree, read_tree
from solo.problems import ContentError
from solo.tools.check.scaffold import STARTER

TEXT = STARTER.read_text("utf-8").replace("Lamps go out.", "Lamps go out – c’est la vie, chérie…")


def plain(node):
    if isinstance(node, Pairs):
        return {name: plain(value) for name, value in node.values.items()}
    return [plain(item) for item in node.items] if isinstance(node, Items) else node.text


def parsed(text):
    problems = []
    return plain(parse_tree(text, "file", problems)), [(p.place.line, p.code) for p in problems]


def indented(unit, spaces=2):
    return re.sub(rf"^(?: {{{spaces}}})+", lambda found: unit * (len(found[0]) // spaces), TEXT, flags=re.M)


VARIANTS = {
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 with no mark": TEXT.encode("utf-16-le"),
    "utf-16 big-endian": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "accents apart": normalize("NFD", TEXT).encode(),
    "windows-1252": TEXT.encode("cp1252"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "no last newline": TEXT.rstrip().encode(),
    "ctrl-z": TEXT.encode() + b"\x1a",
    "trailing spaces": TEXT.replace("\n", "  \n").encode(),
    "a spreadsheet's trailing tabs": TEXT.replace("\n", "\t\t\n").encode(),
    "tabs": indented("\t").encode(),
    "non-breaking indents": indented("\u00a0\u00a0").encode(),
    "non-breaking after keys": re.sub(r"^( *[\w-]+:) ", "\\1\u00a0", TEXT, flags=re.M).encode(),
    "all indented": re.sub(r"^", "    ", TEXT, flags=re.M).encode(),
    "capital keys": re.sub(
        r"^([ -]*)([\w-]+):", lambda k: f"{k[1]}{k[2].title()}:", TEXT, flags=re.M
    ).encode(),
    "upper-case keys": re.sub(r"^([ -]*)([\w-]+):", lambda k: k[0].upper(), TEXT, flags=re.M).encode(),
    "space before colons": re.sub(r"^([ -]*[\w-]+):", r"\1 :", TEXT, flags=re.M).encode(),
    "bullets": re.sub(r"^( *)- ", "\\1• ", TEXT, flags=re.M).encode(),
    "documents": ("%YAML 1.2\n---\n" + TEXT.replace("\nscenes:", "\n---\nscenes:") + "...\n").encode(),
    "a code fence": f"```yaml\n{TEXT}```\n".encode(),
    "two files joined": TEXT.replace("\nscenes:", "\n\ufeffscenes:").encode(),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_reads_as_the_clean_file(tmp_path, name):
    path, problems = tmp_path / "lamp.yml", []
    path.write_bytes(VARIANTS[name])
    assert (plain(read_tree(path, problems)), problems) == parsed(TEXT)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["", "a: é", "title: It’s\n", "a: “É”", "a: b\n" * 60_000 + "c: café\n"],
    ids=["empty", "an accent", "an apostrophe", "speech", "one accent at the very end"],
)
def test_one_letter_is_enough_to_tell_the_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Room #3", "Room #3"),
        ("{wren}", "{wren}"),
        ("{if a: b | c}", "{if a: b | c}"),
        ("&c and so on", "&c and so on"),
        ("*sighs", "*sighs"),
        ("! Run", "! Run"),
        ('"C:\\temp"', "C:\\temp"),
        ("[Élan fails, slowly.]", ["Élan fails, slowly."]),
        ('[say "no, never", b]', ['say "no, never"', "b"]),
        ("[?what]", ["?what"]),
        ("{say: Hello, friend}", {"say": "Hello, friend"}),
        ("\n  - She says: run", ["She says: run"]),
        ("\n  - ? what", ["? what"]),
        ("\n  • one\n  • two", ["one", "two"]),
        ("\n  go:quay\n  harm:minor", {"go": "quay", "harm": "minor"}),
        (">-\n  one  \n  two", "one two"),
    ],
)
def test_what_yaml_would_misread_is_read_as_meant(written, meant):
    assert parsed(f"a: é\nb: {written}\n".replace(": \n", ":\n")) == ({"a": "é", "b": meant}, [])


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ('a: "Fog\nb: six feet"\n', 1, "unclosed"),
        ("a: [x,\nb: y]\n", 1, "unclosed"),
        ("a:\n  things\n  - lamp\n", 2, "layout"),
    ],
)
def test_a_slip_that_yaml_would_accept_is_reported(text, line, code):
    assert parsed(text)[1][0] == (line, code)


def test_well_formed_yaml_is_not_mended(monkeypatch):
    monkeypatch.delattr("solo.loading.tree.mend")
    text = "a: &a [It falls., go: quay]  # a note\nb: *a\nc: One line\n  and another\nd: |\n  Note: this\n"
    steps = ["It falls.", {"go": "quay"}]
    assert parsed(text) == ({"a": steps, "b": steps, "c": "One line and another", "d": "Note: this\n"}, [])


@pytest.mark.parametrize("width", [4, 8])
def test_tabs_among_spaces_get_one_message(width):
    tree, problems = parsed(indented("\t", width))
    assert ([code for _, code in problems], tree) == (["tab"], parsed(TEXT)[0])


def test_columns_are_those_of_the_file():
    tree = parse_tree("a:\n\t- {b}: é: c\n\t- d: e\n", "file", [])
    first, second = tree.values["a"].items
    assert (first.place.column, second.values["d"].place.column) == (4, 7)


WORDS = st.lists(
    st.sampled_from([*"#:,[]{}&*!|>'\"%@`?\\", " ", " ", "Fog", "no", "é", "a-b", "3"]), max_size=12
)
KEYS = st.sampled_from(["say", "go", "a-b", "7-9", "10+"])
DATA = st.recursive(
    WORDS.map("".join), lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4)
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(KEYS, DATA, min_size=1))
def test_what_a_library_writes_reads_back_the_same(data):
    texts = [
        yaml.safe_dump(data, default_flow_style=flow, allow_unicode=True) for flow in (False, None, True)
    ]
    for text in [*texts, json.dumps(data), json.dumps(data, indent=2)]:
        tree, problems = parsed(text)
        assert (tree, [code for _, code in problems if code != "comma"]) == (data, []), text


@pytest.mark.parametrize(
    "text", ["a: x" + " " * 300_000 + "y#", "a: x\n" + "\t\n" * 50_000], ids=["spaces", "tabs"]
)
def test_a_long_run_of_blanks_is_just_read(text):
    assert parsed(text)[0]["a"].startswith("x")


def chain(length, body):
    return "a0: &a0 [x]\n" + "".join(
        f"a{n}: &a{n} [{body.replace('*', f'*a{n - 1}')}]\n" for n in range(1, length)
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        pytest.param("a: " + "[" * 100_000, "too-deep", id="brackets"),
        pytest.param("a: " + "{a: " * 100_000, "too-deep", id="braces"),
        pytest.param("- " * 100_000 + "x", "too-deep", id="dashes"),
        pytest.param("".join(f"{' ' * n}a:\n" for n in range(500)), "too-deep", id="indents"),
        pytest.param(chain(500, "*"), "too-deep", id="aliases within aliases"),
        pytest.param(chain(12, "*, *, *, *, *, *, *, *, *"), "too-big", id="aliases of aliases"),
        pytest.param(f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 99}*a]", "too-big", id="one long text, repeated"),
        pytest.param("a: &a [*a]", "yaml", id="an alias of itself"),
        pytest.param("- x\n" * 400_000, "too-big", id="lines"),
        pytest.param("x" * (MAX_BYTES + 1), "too-big", id="bytes"),
        pytest.param("PK\x03\x04word/document.xml", "unreadable", id="docx"),
    ],
)
def test_past_a_limit_it_is_refused(tmp_path, text, code):
    path = tmp_path / "big.yaml"
    path.write_text(text)
    with pytest.raises(ContentError) as refusal:
        read_tree(path, [])
    assert [problem.code for problem in refusal.value.problems] == [code]


@pytest.mark.parametrize("key", ["ring, toll", "look under", "Blow out, put out"])
@pytest.mark.parametrize("more", ["", "  lift, raise: It is heavy.\n", "  take: It is bolted on.\n"])
def test_the_first_key_of_verbs_may_be_a_phrase(key, more):
    tree, problems = parsed(f"verbs:\n  {key}: Nothing stirs.\n{more}say:\n  She says, low: run.\n")
    assert problems == []
    assert tree["verbs"][key.lower()] == "Nothing stirs." and len(tree["verbs"]) == 1 + bool(more)
    assert tree["say"] == "She says, low: run."
