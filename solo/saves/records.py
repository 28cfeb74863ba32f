"""What a save holds."""

from typing import Any

from msgspec import Struct

from solo.world.prompts import Event


class Source(Struct, omit_defaults=True):
    """Where an adventure or a ruleset is to be found."""

    id: str
    path: str = ""  # empty if it is shipped or installed
    relative: str = ""  # from the save's folder


class Origin(Struct):
    """How the game began."""

    adventure: Source
    rules: Source
    seed: int
    hero: str  # empty if the player was asked


class Cover(Struct):
    """What the listing shows, without the adventure."""

    title: str
    hero: str
    scene: str
    ended: bool
    played: float


class Turn(Struct):
    """One answer and what came of it. Turns make a tree, as undoing deletes nothing."""

    id: int
    parent: int | None
    answer: dict[str, Any]  # as in the play protocol; empty for the start
    events: list[Event]

    @property
    def is_note(self) -> bool:
        return "note" in self.answer
