"""Commands with which the player adds to the story."""

from solo.engine import inventions, turns
from solo.play.commands import command, playing_now
from solo.play.session import Session


@command("add KIND NAME", "Playing", lambda _: inventions.EXAMPLES)
def add(session: Session, words: str) -> bool:
    """Bring in a person, foe, threat, clock or thread of your own: /add person Old Marl, he: a ferryman."""
    game = playing_now(session)
    kind, _, rest = " ".join(words.split()).partition(" ")
    inventions.add(game, kind, rest)
    turns.begin(game, free=True)
    return True


@command(
    "advance NAME [STEPS]",
    "Playing",
    lambda session: [figure.name for figure in inventions.advanceable(session.game)],
)
def advance(session: Session, words: str) -> bool:
    """Move a clock or Threat of your own on, or back: /advance raft 2, /advance red hand -1."""
    game = playing_now(session)
    figure, steps = inventions.to_advance(game, words)
    turns.begin(game, free=True)
    inventions.advance(game, figure, steps)
    return True


@command(
    "close NAME", "Playing", lambda session: [figure.name for figure in inventions.closable(session.game)]
)
def close(session: Session, words: str) -> bool:
    """Settle a thread, or take out something that you added."""
    game = playing_now(session)
    figure = inventions.to_close(game, words)
    turns.begin(game, free=True)
    inventions.close(game, figure)
    return True
