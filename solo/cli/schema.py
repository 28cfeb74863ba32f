"""solo schema"""

import json

import click

from solo.tools.check.schema import ROOTS, schema


@click.command("schema")
@click.argument("kind", metavar="KIND", type=click.Choice(list(ROOTS), case_sensitive=False))
def command(kind: str) -> None:
    """Print a JSON Schema for editors.

    KIND is adventure, ruleset, oracle or walkthrough.
    """
    click.echo(json.dumps(schema(kind), indent=1))
