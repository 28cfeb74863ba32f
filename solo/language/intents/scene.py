"""What the detector is told about the scene."""

from typing import Literal

from msgspec import Struct

Kind = Literal["foe", "person", "follower", "thing", "obstacle", "danger", "exit", "item", "scheme"]


class Noun(Struct, frozen=True):
    """Someone or something that a sentence can be about."""

    id: str
    kind: Kind
    names: tuple[str, ...]  # the shown name first, then the author's other words for it
    pronoun: str = "it"  # he, she, they or it
    tags: tuple[str, ...] = ()  # foes: large, ranged, hurt...; items: melee, ranged, shield, medical...
    size: int = 0  # a foe's toughness, 1 to 4, for "the big one"
    far: bool = False
    carried: bool = False  # an item in the hero's hands or pack, not one lying here


class OwnMove(Struct, frozen=True):
    """A move from an adventure or a homebrew ruleset, known only by its few examples."""

    id: str
    examples: tuple[str, ...]
    intent: str = "none"  # the intent that it is a special case of
    owner: str = ""  # the noun that it is done to, which the player may call by any of its names


class Scene(Struct, frozen=True):
    nouns: tuple[Noun, ...] = ()
    moves: tuple[OwnMove, ...] = ()
    fight: bool = False
    caster: bool | None = None  # None when nothing is known of the hero
    traits: tuple[str, ...] = ()
    last_target: str = ""  # who "him" or "it" most likely means


class Correction(Struct, frozen=True):
    """What a player picked in place of the guess. Later corrections outweigh earlier ones."""

    text: str
    intent: str
    move: str = ""  # an OwnMove's id, when that is what was picked
