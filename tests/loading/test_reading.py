"""Each trap in YAML reads as its writer meant, or gets one message that names the cause."""

import pytest

from solo.loading import finding, library
from solo.story.scripts import effects_in


@pytest.fixture
def read(tmp_path):
    """Reads the lines of one scene. Gives what it says and does, and its problems by line within it."""

    def read(lines):
        path = tmp_path / "story.yaml"
        scene = "".join(f"    {line}\n" for line in lines.split("\n"))
        path.write_text(f"facts: {{wet: Wet.}}\nscenes:\n  quay:\n{scene}  boat: Oars.\n", "utf-8")
        story = library.read_story(path, finding.find("ruleset", "kalland"))
        script = story.scenes["quay"].say
        told = [effect.value.source if effect.name == "say" else effect.name for effect in effects_in(script)]
        return story, told, [(problem.place.line - 3, problem.code) for problem in sorted(story.problems)]

    return read


@pytest.mark.parametrize(
    "text",
    [
        *("no", "on", "010", "1:30", "null", "~", "1e3", "2024-01-05"),
        *("Room #3 is locked", "#1 fan", "C# minor"),
        *("Warning: wolves", 'Warning: "wolves"', "She says: run, now", "She says:", "At 1:30: run"),
        *("Ask: why is it wet?", "Remember: the tide turns.", "Note: wet paint"),
        *("{hero} waves", "{hero}", "{if wet: a | b} c", "{one of: a | b}", "{2d6}", "{{sic}}"),
        *("*sighs*", "*sighs* Oh.", "**Run**", "&c. and so on", "&then he left", "!important news", "! Run"),
        *('"Run," she said', '"Run," she said. "Now."', "'Tis late", "'Run,' she said, 'it's late.'"),
        *(
            "“Run: now,” she said",
            "“Run.”",
            "[sic] he says",
            "% off",
            "@ noon",
            "`x` y",
            "? what",
            ", and so",
        ),
        *("a\u00a0b", "— Run", "Café 日本語 🎲", "-5 degrees"),
    ],
)
@pytest.mark.parametrize("form", ["say: {}", "say:\n  - {}", "say:\n  - say: {}"])
def test_prose_needs_no_quotes(read, form, text):
    assert read(form.format(text))[1:] == ([text], [])


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ('say: "Run"', ["Run"]),
        ("say: 'It''s late'", ["It's late"]),
        ('say: "Two\n  lines"', ["Two lines"]),
        ('say: "Run."\n  she said', ['"Run." she said']),
        (r'say: "either\or C:\temp\u00e9"', ["either\\or C:\\tempé"]),
        ("say: Fog.  # a note", ["Fog."]),
        ("say: Fog. # a note", ["Fog."]),
        ("say: Go to room\n  #3 at once", ["Go to room #3 at once"]),
        ("say:\n  - She says: run, for\n    the hills.", ["She says: run, for the hills."]),
        ("say:\n  - Warning: wolves are\n    about.", ["Warning: wolves are about."]),
        ("say:\n  Warning: wolves", ["Warning: wolves"]),
        ("say: >\n  One: two\n  # three", ["One: two # three"]),
        ("say: |\n    One\n  Two", ["One\nTwo"]),
        ("say: [Singing rises, cold and slow.]", ["Singing rises, cold and slow."]),
        ("say: [One., Two, three., Four.]", ["One.", "Two, three.", "Four."]),
        ("say: [Ash, Birch, Elm]", ["Ash", "Birch", "Elm"]),
        ("say: {say: Hello, friend, harm: major}", ["Hello, friend", "harm"]),
        ("say: [say: Hello, friend., harm: major]", ["Hello, friend.", "harm"]),
        ("say: {say: Ask {hero} why: now? Yes, harm: major}", ["Ask {hero} why: now? Yes", "harm"]),
        ('say: {say: "Run," she said, harm: major}', ['"Run," she said', "harm"]),
        ("say: [\n  One.,  # first\n  Two.\n]", ["One.", "Two."]),
        ("say:\n  • One\n  – Two\n  * Three\n  -Four", ["One", "Two", "Three", "Four"]),
        ("say:Fog\ntitle:Quay", ["Fog"]),
        ("SAY:\n  - Say: Fog\n    HARM: Major\n    When: NOT Wet", ["Fog", "harm"]),
        ("say: [lose: supplies -1, gain: 2 supplies]", ["lose", "gain"]),
        ("say:\u00a0Fog", ["Fog"]),
        ("say:\tFog", ["Fog"]),
        ("say: {go: “boat”}", ["go"]),
        ("say: F\x1b[31mo\x07g", ["Fog"]),
        ("look: &fog Fog\nsay: *fog", ["Fog"]),
        ("look: &blow {say: Ow, harm: minor}\nsay:\n  <<: *blow\n  say: Oof", ["Oof", "harm"]),
    ],
)
def test_it_reads_as_meant(read, lines, told):
    assert read(lines)[1:] == (told, [])


@pytest.mark.parametrize(
    ("lines", "line", "code"),
    [
        ("say: Press the # key", 1, "hash"),
        ("say: Fog #todo", 1, "hash"),
        ("title: #hashtag", 1, "hash"),
        ("say:\n  when: ! wet\n  say: Dry", 2, "bad-condition"),
        ("say: !!python/object:os.system x", 1, "yaml"),
        ("look: &fog Fog\nsay: *fgo\nagain: *fog", 2, "yaml"),
        ("say:\n  - warning: wolves", 2, "unknown-effect"),
        ("say:\n  - Hram: major", 2, "unknown-effect"),
        ('say: "He said "run" and left"', 1, "quotes"),
        ('say: "Never closed\ntitle: "Quay"', 1, "unclosed"),
        ("say: [One, two\ntitle: Quay", 1, "unclosed"),
        ("say: [[One] [Two]]", 1, "layout"),
        ("say: [Run, Wren.]", 1, "comma"),
        ("say: > Fog", 1, "layout"),
        ("say: - Fog", 1, "layout"),
        ("say:\n  - One\n   - Two\n  - Three", 3, "indent"),
        ("say:\n  - One\n  Two\n  - Three", 3, "layout"),
        ("say:\n  - say: Ow\n  harm: major", 3, "indent"),
        ("say:\n  - say: Ow\n      harm: major", 3, "indent"),
        ("say:\n  - go:boat", 2, "effect-in-text"),
        ("say: |\n  Fog.\n  remember: wet", 1, "effect-in-text"),
        ("say: Fog over\nthe water.", 2, "layout"),
        ("say: Fog over\nThe Water.", 2, "layout"),
        ("say: Fog\n- title: Quay", 2, "layout"),
        ("say: Fog\nSay: Rain", 2, "duplicate-key"),
        ("people:\n  - bob: A\n  - bob: B", 3, "duplicate-key"),
        ("say: {when: bob.here, go: boat}\npeople\n  bob: A man", 2, "layout"),
        ("say: {when: bob.here, go: boat}\npeopel:\n  bob: A man", 2, "unknown-key"),
        ("say: {when: bob.here, go: boat}\nfolk:\n  bob: A man", 2, "unknown-key"),
        ("people:\n  bob: A man\n    pronoun: he", 3, "indent"),
        ("people:\n   bob: A man\n  al: Another", 2, "indent"),
        ("people:\n  bob:\n    - pronoun: he\n    - look: A man", 3, "wrong-shape"),
        ("exits:\n  the boat: Row", 2, "bad-id"),
        ("exits:\n  row: {to: [boat]}", 2, "wrong-shape"),
        ("say:\n  lose: supplies: 2", 2, "wrong-shape"),
        ("say: {if wet: Wet. else: Dry.}", 1, "bad-text"),
        ("people:\n  bob:\n    name: Bob\n  pronoun: he\n    look: A man\n    harm: minor", 4, "indent"),
        ("people:\n  bob:\n      name: Bob\n    pronoun: he\n    look: A man", 3, "indent"),
        ("people:\n    bob:\n    name: Bob\n    pronoun: he", 3, "indent"),
        ("foes:\n  rat:\n    name: a rat\n  harm: minor", 4, "indent"),
        ("things:\n  net: Wet.\n  exits:\n  boat: Row", 3, "indent"),
        ("say:\n  go:", 2, "bad-value"),
        ("say:\n  - remember: dry\n  - {when: dry, say: Dry}\n  - forget: dry", 2, "unknown-id"),
    ],
)
def test_one_slip_gets_one_message(read, lines, line, code):
    assert read(lines)[2] == [(line, code)]


def test_words_in_a_list_need_no_brackets(read):
    scene = read("tags: wet, dark\nalso: dock, wharf")[0].scenes["quay"]
    assert (scene.tags, scene.also) == (("wet", "dark"), ("dock", "wharf"))


def test_a_mistake_under_a_misspelt_key_is_found_too(read):
    assert read("peopel:\n  bob: {pronoun: him}")[2] == [(1, "unknown-key"), (2, "bad-value")]


def test_an_oracle_rolls_on_its_own_table_first(tmp_path, solo_home):
    import solo

    (solo_home / "oracles").mkdir(parents=True)
    for name in ("north", "south"):
        tables = f"tables:\n  names: [{name}ern]\n  {name}-inn: ['The {{roll names}} inn']\n"
        (solo_home / "oracles" / f"{name}.yaml").write_text(tables)
    path = tmp_path / "story.yaml"
    path.write_text("oracles: [north, south]\nscenes:\n  road: {roll north-inn}. {roll south-inn}.\n")
    events = solo.start(path, hero="hild", seed=1).events
    assert "The northern inn. The southern inn." in [event.text for event in events]


def test_a_routine_may_come_round_again_behind_a_choice(tmp_path):
    path = tmp_path / "story.yaml"
    menu = (
        "routines:\n  menu:\n    choose:\n      options: {more: {label: More, do: {run: menu}}, done: Done}\n"
    )
    path.write_text(f"{menu}scenes: [quay]\n")
    assert library.load_story(path).problems == []
    path.write_text("routines:\n  menu: {run: menu}\nscenes: [quay]\n")
    problems = library.read_story(path, finding.find("ruleset", "luck")).problems
    assert [(problem.place.line, problem.code) for problem in problems] == [(2, "cycle")]
