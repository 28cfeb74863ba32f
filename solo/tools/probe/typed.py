"""What players typed that got a default, read from their saves."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from solo.files import printable
from solo.problems import SoloError
from solo.saves.file import SaveFile
from solo.story.story import Story
from solo.tools.probe.gap import Gap


def typed_gaps(story: Story, saves: Iterable[Path]) -> Iterator[Gap]:
    """Commonest first. Lines that differ only in capitals, spaces or their last mark are one."""
    counts: Counter[tuple[str, str]] = Counter()
    first: dict[tuple[str, str], tuple[str, str]] = {}
    for path in saves:
        for scene, words, kind in _unanswered(story, path):
            key = scene, words.casefold().rstrip(".?! ")
            counts[key] += 1
            first.setdefault(key, (words, kind))
    for key, times in counts.most_common():
        scene = key[0]
        place = story.scenes[scene].place if scene in story.scenes else story.adventure.place
        yield Gap("typed", place, scene, *first[key], times)


def _unanswered(story: Story, path: Path) -> Iterator[tuple[str, str, str]]:
    with closing(SaveFile.open(path, playing=False)) as save:
        if (played := save.origin().adventure.id) != story.adventure.id:
            raise SoloError(f"{path} is a game of `{played}`, not of `{story.adventure.id}`. Leave it out.")
        turns = save.turns()
        # Format 1 has no `gap` event, and sent whatever it couldn't answer to the journal.
        sign = "none" if save.format() == 1 else "gap"
    # Turns that were undone count too, so each takes its scene and its words from the turn that it followed.
    after: dict[int | None, tuple[str, str]] = {}
    for turn in turns:
        scene, words = after.get(turn.parent, ("", ""))
        if "say" in turn.answer:
            words = _line(turn.answer["say"])
        unanswered = False
        for event in turn.events:
            if event.type == "scene":
                scene = _line(event.data.get("scene", scene))
            elif event.type == sign and words and not unanswered:
                unanswered = True
                yield _line(event.data.get("scene", scene)), words, _line(event.data.get("kind", ""))
        # A line that is waiting to be confirmed gets its reply in the next turn.
        replied = any(event.type in ("action", "none", "gap") for event in turn.events)
        after[turn.id] = scene, words if "say" in turn.answer and not replied else ""


def _line(value: object) -> str:
    return " ".join(printable(str(value)).split())
