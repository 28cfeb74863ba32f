"""Options that several commands share."""

import click

RULES = click.option("--rules", metavar="R", help="A ruleset's id or path. The default is kalland.")
JSON = click.option("--json", "as_json", is_flag=True, help="Write JSON, and nothing else, to stdout.")
PLAIN = click.option(
    "--plain", is_flag=True, help="Append-only text, for screen readers. Automatic in a pipe."
)
HERO = click.option("--hero", default="", metavar="ID", help="A ready-made hero, or `new`.")
SEED = click.option(
    "--seed",
    type=click.IntRange(-(2**62), 2**62),
    metavar="N",
    help="The same seed and answers give the same game.",
)
