"""What checking an action can find."""

from typing import ClassVar

from msgspec import Struct

from solo.world.state import Roll


class Ok(Struct, frozen=True):
    """It just happens."""

    allowed: ClassVar[bool] = True


class NeedsRoll(Struct, frozen=True):
    """It triggers a move. An author's own action with no intent is a roll with no move."""

    allowed: ClassVar[bool] = True
    roll: Roll


class Refused(Struct, frozen=True):
    """It can't be done now, and the player can be told why."""

    allowed: ClassVar[bool] = False
    reason: str
    unwritten: bool = False  # the reason is a stock one, for want of anything better


class Hidden(Struct, frozen=True):
    """It makes no sense now, and isn't worth showing."""

    allowed: ClassVar[bool] = False


Verdict = Ok | NeedsRoll | Refused | Hidden

OK, HIDDEN = Ok(), Hidden()
