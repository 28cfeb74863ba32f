"""solo list"""

import json

import click

from solo.cli.options import JSON
from solo.cli.pages import print_page
from solo.loading import finding, library

_KINDS: tuple[finding.Kind, ...] = ("adventure", "ruleset", "oracle")


@click.command("list")
@JSON
def command(as_json: bool) -> None:
    """Show the adventures, rulesets and oracles that are installed."""
    found = {f"{kind}s": library.catalogue(kind) for kind in _KINDS}
    if as_json:
        rows = {
            kind: [entry._asdict() | {"path": str(entry.path)} for entry in listed]
            for kind, listed in found.items()
        }
        click.echo(json.dumps(rows))
        return
    for kind, listed in found.items():
        print_page(kind.title(), [(entry.id, f"{entry.title}. {entry.about}".strip()) for entry in listed])
