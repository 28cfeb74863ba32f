"""Commands with which the player adds to the story."""

from solo.game import inventions
from solo.rules import turns
from solo.session.commands import command, playing_now
from solo.session.kept import KeptGame


@command("add KIND NAME", "Playing", lambda _: inventions.EXAMPLES)
def add(session: KeptGame, words: str) -> bool:
    """Bring in a person, foe, threat, clock or thread of your own: /add person Old Marl, he: a ferryman."""
    game = playing_now(session)
    kind, _, rest = " ".join(words.split()).partition(" ")
    inventions.add(game.world, kind, rest)
    turns.begin(game.world, free=True)
    return True


@command(
    "advance NAME [STEPS]",
    "Playing",
    lambda session: [entity.name for entity in inventions.advanceable(session.game.world)],
)
def advance(session: KeptGame, words: str) -> bool:
    """Move a clock or Threat of your own on, or back: /advance raft 2, /advance red hand -1."""
    game = playing_now(session)
    entity, steps = inventions.to_advance(game.world, words)
    turns.begin(game.world, free=True)
    inventions.advance(game.world, entity, steps)
    return True


@command(
    "close NAME",
    "Playing",
    lambda session: [entity.name for entity in inventions.closable(session.game.world)],
)
def close(session: KeptGame, words: str) -> bool:
    """Settle a thread, or take out something that you added."""
    game = playing_now(session)
    entity = inventions.to_close(game.world, words)
    turns.begin(game.world, free=True)
    inventions.close(game.world, entity)
    return True
