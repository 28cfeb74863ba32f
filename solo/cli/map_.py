"""solo map"""

import click

from solo.loading import finding, library
from solo.tools.check.mapping import draw, too_big


@click.command("map")
@click.argument("adventure")
@click.option("--rules", metavar="R", default=finding.DEFAULT_RULES, help="The ruleset to load it with.")
def command(adventure: str, rules: str) -> None:
    """Draw the story graph, as Mermaid.

    Solid arrows are exits, dotted ones are effects, and thick ones are the steps of a clock.
    """
    chart = draw(library.load_story(adventure, rules))
    click.echo(chart)
    if too_big(chart):
        click.echo(
            "To draw a map this big, raise `maxEdges` and `maxTextSize` in Mermaid's settings.", err=True
        )
