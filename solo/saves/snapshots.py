"""A game at one prompt, as the bytes that a save keeps for each turn."""

import msgspec
from msgspec import Raw, Struct

from solo.game.game import Game
from solo.saves.header import FORMAT
from solo.saves.migrations import migrate
from solo.story.story import Story
from solo.world.state import State


class Snapshot(Struct, forbid_unknown_fields=True):
    version: int
    state: State
    before_gm: State | None  # where /redraw returns to

    def game(self, story: Story) -> Game:
        game = Game(story, self.state)
        game.world.before_gm = game.world.before_gm or self.before_gm
        return game


class _Outside(Struct):
    """Enough of a snapshot to tell its version and its fields. Format 1 was a bare state."""

    version: int = 1
    state: dict[str, Raw] = {}


def dump(game: Game) -> bytes:
    return msgspec.json.encode(Snapshot(FORMAT, game.state, game.world.before_gm))


def load(saved: bytes) -> Snapshot:
    """Raises msgspec.DecodeError, naming the field, if one is unknown or missing."""
    outside = msgspec.json.decode(saved, type=_Outside)
    if outside.version != FORMAT:
        return msgspec.convert(migrate(msgspec.json.decode(saved), outside.version), Snapshot)
    if missing := [name for name in State.__struct_fields__ if name not in outside.state]:
        raise msgspec.ValidationError(f"Object missing required field `{missing[0]}` - at `$.state`")
    return msgspec.json.decode(saved, type=Snapshot)
