"""What the detector makes of a sentence."""

from msgspec import Struct

INTENTS = (
    "melee", "ranged", "magic", "heal", "persuade", "defend",
    "danger", "know", "insight", "order", "bond", "none",
)  # fmt: skip


class Guess(Struct, frozen=True):
    intent: str
    score: float  # 0 to 1
    words: tuple[str, ...] = ()  # the player's words that led here
    move: str = ""  # an OwnMove's id, when that is what was meant


class Reading(Struct, frozen=True):
    ranked: tuple[Guess, ...]  # best first; every intent, "none" included, and any OwnMove that fits
    sure: bool = False  # the first guess can be offered alone
    targets: tuple[str, ...] = ()  # nouns acted on, likeliest first
    ambiguous: bool = False  # the first targets fit equally well, and differ in a way that matters
    item: str = ""  # the carried item used, given or wielded
    approach: str = ""  # force, finesse, wits, will or charm, when the words say
    ordered: str = ""  # the follower or person told to act
    order: tuple[Guess, ...] = ()  # what they are told to do, best first
    # A plain act: go, flee, approach, look, talk, take, drop, give, show, use, wield, help, rest or wait.
    deed: str = ""
    matter: str = ""  # what the sentence is about when it names no noun: "the rafters"
    then: str = ""  # the words of a second act in the same line
    stranger: str = ""  # whom the hero speaks to, if that is nobody in the scene
    way: str = ""  # which way the hero goes: "on", "back", or a direction such as "north" or "down"
