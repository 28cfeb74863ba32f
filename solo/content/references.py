"""Checks that every id and every name in a condition or a text stands for something."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from solo.content.model import ROLES
from solo.content.problems import Place, Problem, suggest
from solo.content.reader import Use
from solo.content.story import Story


class Vocabulary(NamedTuple):
    """What the engine understands, for those who read files without knowing the engine."""

    effects: Mapping[str, Any]  # the type of each effect's value
    attributes: Mapping[str, Collection[str]]  # of `figure`, `hero`, `roll`, `scene` and `gear`


def known_ids(story: Story) -> dict[str, set[str]]:
    """The ids of each kind."""
    rules, adventure = story.rules, story.adventure
    known: dict[str, set[str]] = {
        "part": set(story.parts),
        "table": set(story.tables),
        "routine": set(story.routines),
        "ending": set(story.endings),
        "fact": set(adventure.facts),
        "counter": set(adventure.counters),
        "move": set(rules.moves),
        "stat": set(rules.stats),
        "track": set(rules.tracks),
        "trait": set(rules.traits),
        "debility": set(rules.debilities),
    }
    for part in story.parts.values():
        known.setdefault(part.kind, set()).add(part.id)
    return known


def unknown_references(story: Story) -> Iterator[Problem]:
    known = known_ids(story)
    for use in _uses(story):
        kinds = use.ref.kinds.split()
        if use.ref.kinds in ("new", "tag", "word", "var", "oracle") or any(
            use.name in known.get(k, ()) for k in kinds
        ):
            continue
        if "track" in kinds and _inherited(story, use.place):
            continue
        options = {name for kind in kinds for name in known.get(kind, ())} | set(use.ref.words)
        what = " or ".join(kinds).replace("part", "person or thing") or "word"
        other = story.parts.get(use.name)
        found = (
            f"`{use.name}` is a {other.kind}, not a {what}."
            if other
            else f"There is no {what} called `{use.name}`."
        )
        remedy = suggest(use.name, options)
        if kinds[:1] in (["fact"], ["counter"]) and not remedy.startswith("Did"):
            remedy = f"Add it under `{kinds[0]}s:` at the top of the adventure."
        yield Problem(use.place, "unknown-id", f"{found} {remedy}")
    for scene in story.adventure.scenes.values():
        for way in scene.exits.values():
            if not way.to and way.id not in story.scenes:
                message = f"There is no scene called `{way.id}` for this exit to lead to. {suggest(way.id, story.scenes)}"
                yield Problem(way.place, "unknown-id", message)


def unknown_names(story: Story, vocabulary: Vocabulary) -> Iterator[Problem]:
    names = _Names(story, vocabulary)
    for reader in story.readers:
        # Rules and oracles are written for any adventure, so they may test for tags that this one lacks.
        strict = reader is story.readers[-1]
        for condition, place in reader.conditions:
            for root, attribute in condition.names():
                if root in ("hero", "roll") and _inherited(story, place):
                    continue
                if problem := names.check(root, attribute, place, strict):
                    yield problem


def hero_names(story: Story) -> set[str]:
    """What a ruleset adds to `hero.`."""
    rules = story.rules
    names = {*rules.stats, *rules.tracks, *rules.values, *rules.traits, *rules.debilities}
    return names | {f"{track.id}_{end}" for track in rules.tracks.values() for end in ("max", *track.boxes)}


def _inherited(story: Story, place: Place) -> bool:
    """A variant may remove a track or a pick that the file it extends still mentions. It then reads as 0."""
    return place.file in story.extended


def _uses(story: Story) -> Iterator[Use]:
    return (use for reader in story.readers for use in reader.uses)


class _Names:
    def __init__(self, story: Story, vocabulary: Vocabulary) -> None:
        declared: dict[str, set[str]] = {"tag": set(), "word": set(), "var": set()}
        for use in _uses(story):
            declared.get(use.ref.kinds, set()).add(use.name)
        figure = {*vocabulary.attributes["figure"], *declared["tag"]}
        hero = {*figure, *vocabulary.attributes["hero"], *hero_names(story)}
        picks = {pick for move in story.rules.moves.values() for pick in move.picks}
        self.story = story
        self.bare = {
            *story.adventure.facts,
            *story.adventure.counters,
            *declared["word"],
            *story.parts,
            *ROLES,
        }
        self.bare |= {"scene", "weapon"}
        self.figure = figure
        self.roots = dict.fromkeys(ROLES, figure) | {
            "hero": hero,
            "actor": hero,
            "target": hero,
            "weapon": figure,
            "scene": {*figure, *vocabulary.attributes["scene"]},
            "gear": {*figure, *vocabulary.attributes["gear"]},
            "roll": {*vocabulary.attributes["roll"], *declared["var"], *picks},
        }

    def check(self, root: str, attribute: str, place: Place, strict: bool) -> Problem | None:
        if not attribute:
            if root in self.bare:
                return None
            remedy = suggest(root, self.bare)
            remedy = remedy if remedy.startswith("Did") else "If it is a fact, add it under `facts:`."
            return Problem(place, "unknown-name", f"Nothing is called `{root}`. {remedy}")
        known = self.roots.get(root) or (self.figure if root in self.story.parts else None)
        if known is None:
            remedy = suggest(root, [*self.story.parts, *self.roots])
            return Problem(place, "unknown-name", f"Nobody and nothing is called `{root}`. {remedy}")
        if attribute in known or not (strict or root in ("hero", "roll")):
            return None
        return Problem(place, "unknown-name", f"`{root}` has no `{attribute}`. {suggest(attribute, known)}")
