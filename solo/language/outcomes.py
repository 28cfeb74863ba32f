"""What a line can come to."""

from msgspec import Struct

from solo.language import intents
from solo.language.reading import Candidate
from solo.world.action import Action


class Resolution(Struct, frozen=True, kw_only=True):
    then: str = ""  # the words of what the line leaves to be done next
    ranked: tuple[Candidate, ...] = ()  # for /trace
    read: intents.Reading | None = None  # for offering any other move instead
    spoken_of: tuple[str, ...] = ()  # the people whom it names
    mood: str = ""
    pronoun: str = ""  # the one that it is said or done to


class Do(Resolution, frozen=True):
    """It is sure, and harmless."""

    action: Action


class Confirm(Resolution, frozen=True):
    """It is sure, but has a roll, a cost or no way back. Any other actions are the runners-up."""

    actions: tuple[Action, ...]


class Which(Resolution, frozen=True):
    """It is torn between these."""

    actions: tuple[Action, ...]
    question: str


class Decline(Resolution, frozen=True):
    """It can't be done, or wasn't understood, and the reply says why."""

    reply: str
    action: Action | None = None
    unwritten: bool = True


class Narration(Resolution, frozen=True):
    """It addresses and handles nothing."""

    reply: str = "narration"  # the id of a stock reply


class Command(Resolution, frozen=True):
    """It is meant for the program."""

    name: str
