"""A sentence and what is present, turned into ranked intents and targets."""

from collections.abc import Sequence

from solo.language.intents.reading import INTENTS, Guess, Reading
from solo.language.intents.scene import Correction, Noun, OwnMove, Scene

__all__ = ["INTENTS", "Correction", "Guess", "Noun", "OwnMove", "Reading", "Scene", "read"]


def read(text: str, scene: Scene | None = None, corrections: Sequence[Correction] = ()) -> Reading:
    """Say what the player is trying to do. With no scene, judge the words alone."""
    # Imported here so that a game pays for the detector only once someone types a sentence.
    from solo.language.intents.reader import read_line

    return read_line(text, scene or Scene(), corrections)
