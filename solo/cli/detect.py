"""solo detect"""

import json
import sys

import click

from solo.cli.options import JSON, RULES
from solo.files import printable
from solo.language.intents import Noun, OwnMove, Scene, read
from solo.loading import finding, library


@click.command("detect")
@RULES
@click.option(
    "--follower", metavar="NAME", help="The follower's name, so that orders to them are recognised."
)
@JSON
def command(rules: str | None, follower: str | None, as_json: bool) -> None:
    """Say which move each line of stdin triggers, from its words alone."""
    ruleset = library.load_rules(rules or finding.DEFAULT_RULES).rules
    # A move with an `offer` depends on the state of a game, and here there is none.
    own = tuple(
        OwnMove(m.id, m.examples, m.intent) for m in ruleset.moves.values() if m.examples and not m.offer
    )
    scene = Scene((Noun("follower", "follower", (follower,), "they"),) if follower else (), own)
    moves: dict[str, str] = {intent: move for intent, move in ruleset.intents.items()}  # noqa: C416
    for line in sys.stdin:
        guesses = read(printable(line).strip().lstrip("\ufeff"), scene).ranked
        ranked = [
            {
                "intent": g.intent,
                "move": g.move or moves.get(g.intent),
                "score": round(g.score, 4),
                "words": g.words,
            }
            for g in guesses
        ]
        best = ", ".join(f"{guess['move'] or 'no move'} {guess['score']:.0%}" for guess in ranked[:3])
        cues = f"  (from: {', '.join(guesses[0].words)})" if guesses[0].words else ""
        click.echo(json.dumps({"ranked": ranked}) if as_json else best + cues)
