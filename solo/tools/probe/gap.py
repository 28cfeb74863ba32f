"""One thing that has no written answer."""

from typing import Literal

from msgspec import Struct

from solo.problems import Place

Kind = Literal["noun", "also", "name", "fact", "default", "typed"]


class Gap(Struct, frozen=True):
    kind: Kind
    place: Place
    scene: str
    words: str
    note: str = ""  # whose it is, or why it is listed
    times: int = 1  # how often players typed it
