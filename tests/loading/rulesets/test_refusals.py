"""A faulty ruleset is refused at the line to mend, which each case marks with `# here`."""

import pytest

from solo import SoloError

FAULTS = {
    "a gap": (
        "band-gap",
        "extends: kalland\nmoves:\n  face-danger:\n    bands:\n"
        "      10+: remove\n      11+: {outcome: full} # here",
    ),
    "a gap below an inherited band": (
        "band-gap",
        "extends: embers\nbands:\n  8-: remove\n  7-: {outcome: miss} # here",
    ),
    "no top band": ("band-gap", "extends: embers\nbands:\n  19+: remove\n  19-20: {outcome: full} # here"),
    "no bottom band": ("band-gap", "extends: embers\nbands:\n  8-: remove\n  2-8: {outcome: miss} # here"),
    "a band removed and not replaced": (
        "band-gap",
        "extends: embers\nmoves:\n  fight: # here\n    bands: {9-13: remove} # here",
    ),
    "an overlap above": (
        "band-overlap",
        "extends: kalland\nmoves:\n  face-danger:\n    bands:\n      12+: {outcome: full} # here",
    ),
    "an overlap below": ("band-overlap", "extends: embers\nbands:\n  3-: {outcome: miss} # here"),
    "a band that is no range": ("bad-band", "extends: embers\nbands:\n  great: {outcome: full} # here"),
    "a range among push bands": ("bad-band", "extends: luck\nbands:\n  7-9: {outcome: full} # here"),
    "a missing push band": ("band-gap", "extends: luck\nmoves:\n  clash: # here\n    bands: {bust: remove}"),
    "an unknown effect": (
        "unknown-effect",
        "extends: luck\nmoves:\n  clash:\n    hit:\n      - strike: 1\n      - explode: yes # here",
    ),
    "an unknown effect in a hook": ("unknown-effect", "extends: luck\nhooks:\n  shock: {gian: xp} # here"),
    "an unknown key": ("unknown-key", "extends: luck\ndice:\n  cuont: 2 # here"),
    "an unknown track": ("unknown-id", "extends: luck\nhooks:\n  shock: {gain: dread} # here"),
    "an unknown name": ("unknown-name", "extends: luck\nmoves:\n  clash: {stat: hero.might} # here"),
    "an unknown parent": ("unknown-id", "title: Mine\nextends: lukc # here"),
    "an intent with no move": ("unknown-id", "extends: luck\nintents:\n  melee: brawl # here"),
    "nothing to remove": ("nothing-to-remove", "extends: luck\nmoves:\n  clsh: remove # here"),
    "too many dice": ("bad-value", "extends: luck\ndice: # here\n  count: 7 # here"),
    "severity that is no dice": ("bad-dice", "extends: luck\nseverity: # here\n  minor: lots # here"),
    "extending itself": ("cycle", "title: Mine\nextends: mine # here"),
    "a move calling itself": ("cycle", "extends: luck\nmoves:\n  clash:\n    after: {move: clash} # here"),
    "moves calling each other": (
        "cycle",
        "extends: luck\nmoves:\n  ping: {hit: {move: pong}} # here\n  pong: {hit: {move: ping}} # here",
    ),
    "a circle through a pick and a routine": (
        "cycle",
        "extends: luck\nroutines:\n  again: {move: clash} # here\n"
        "moves:\n  clash:\n    picks: {turn: {do: {run: again}}} # here",
    ),
    "a circle closed in the parent": ("cycle", "extends: luck\nroutines:\n  lapse: {move: let-fly} # here"),
    "a circle through a hook": ("cycle", "extends: luck\nroutines:\n  sicken: {rest: yes} # here"),
    "a value made of itself": ("cycle", "extends: luck\nvalues:\n  hurt: hero.hurt + 1 # here"),
}


def marked(path):
    return {(str(path), n) for n, line in enumerate(path.read_text().splitlines(), 1) if "# here" in line}


def refusal(play, path):
    with pytest.raises(SoloError) as caught:
        play(path)
    return caught.value


def places(error, code):
    return {(p.place.file, p.place.line) for p in getattr(error, "problems", ()) if code in (p.code, "")}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_refused_at_its_line(play, write, examples, fault):
    code, text = FAULTS[fault]
    write(examples["embers"].read_text(), "embers")
    path = write(text)
    error = refusal(play, path)
    assert places(error, code), str(error)
    assert places(error, code) <= marked(path), str(error)


@pytest.mark.parametrize(
    "text",
    [
        "extends: luck\nmoves:\n  clash: remove # here",
        "extends: luck\ntraits:\n  shield-wise: remove # here",
        "extends: luck\nroutines:\n  lapse: remove # here",
    ],
    ids=["move", "trait", "routine"],
)
def test_removing_what_the_parent_needs_points_at_the_variant(play, write, text):
    path = write(text)
    assert places(refusal(play, path), "") & marked(path)


def test_a_circle_of_extends_names_each_file(play, write):
    write("extends: third", "second")
    third = write("title: Third\nextends: mine # here", "third")
    error = refusal(play, write("extends: second"))
    assert places(error, "cycle") == marked(third)
    assert "mine extends second extends third extends mine" in str(error)


def test_a_fault_in_a_parent_is_given_in_the_parent(play, write):
    parent = write("extends: luck\nhooks:\n  shock: {gian: xp} # here", "parent")
    assert places(refusal(play, write("extends: parent")), "") == marked(parent)


def test_a_long_chain_of_moves_is_no_circle(play, write):
    chain = "".join(f"  m{n}: {{rolled: no, hit: {{move: m{n + 1}}}}}\n" for n in range(300))
    last = "  m300: {rolled: no, hit: {gain: xp}}\n  go: {rolled: no, offer: yes, hit: {move: m0}}"
    assert play(write(f"extends: luck\nmoves:\n{chain}{last}")).do("move:go:")["xp"] == 1


def test_a_ruleset_cannot_extend_a_file_outside_its_folder(play, write, tmp_path):
    write("extends: luck", "outside")
    (tmp_path / "inner").mkdir()
    assert "same folder" in str(refusal(play, write("extends: ../outside.yaml", "inner/mine")))


def test_tracks_that_set_each_other_off_stop_with_a_place_and_lose_nothing(play, write):
    path = write(
        "extends: luck\ntracks:\n  tide: {most: 1, full: {lose: tide}, empty: {gain: tide}}\n"
        "hooks:\n  harm: {gain: tide}"
    )
    table = play(path)
    before = table.sheet
    with pytest.raises(SoloError, match=r"mine\.yaml:3:"):
        table.do("act:minor")
    assert table.sheet == before
