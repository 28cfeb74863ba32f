"""Gaps, as a writer reads them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solo.files import printable
from solo.story.text import counted
from solo.tools.check.report import WIDTH
from solo.tools.probe.gap import Gap, Kind

HEADINGS: dict[Kind, tuple[str, str]] = {
    "noun": (
        "Nouns that can't be looked at",
        "Add each to `details`; to `also`, if it is another name; or to `figurative`, if it isn't there.",
    ),
    "also": ("`also` words that belong to another thing", "Take each out, and make it a detail."),
    "name": ("Names that can't be asked about", "Give the speaker a topic with the name in its `about`."),
    "fact": ("Facts that nobody reacts to", "Make each the `evidence` of someone's topic."),
    "default": ("People with no default", "Give each an `ask` under `defaults`."),
    "typed": ("Typed by players, and answered with a default", "The commonest are first."),
}


def format_gaps(gaps: Sequence[Gap]) -> str:
    lines: list[str] = []
    for kind, (heading, remedy) in HEADINGS.items():
        if found := [gap for gap in gaps if gap.kind == kind]:
            lines += [f"{heading} ({len(found)})", remedy, ""]
            lines += [*(map(_typed, found) if kind == "typed" else _by_file(found)), ""]
    return printable("\n".join([*lines, f"{counted(len(gaps), 'gap')}." if gaps else "No gaps."]))


def _by_file(gaps: list[Gap]) -> Iterator[str]:
    ordered = sorted(gaps, key=lambda gap: gap.place)
    for (file, scene), group in groupby(ordered, lambda gap: (gap.place.file, gap.scene)):
        yield f"  {file}" + f", scene `{scene}`" * bool(scene)
        for gap in group:
            yield f"  {gap.place.line:>5}  " + _short(f"{gap.words:<24}  {gap.note}")


def _typed(gap: Gap) -> str:
    return f"  {gap.times:>4} x  {_short(gap.words)}  ({', '.join(filter(None, (gap.scene, gap.note)))})"


def _short(words: str) -> str:
    line = words.replace("\n", " ").rstrip()
    return line if len(line) <= WIDTH else line[: WIDTH - 3] + "..."


def to_json(gap: Gap) -> dict[str, str | int]:
    return {
        "file": gap.place.file,
        "line": gap.place.line,
        "scene": gap.scene,
        "kind": gap.kind,
        "words": gap.words,
        "note": gap.note,
        "times": gap.times,
    }
