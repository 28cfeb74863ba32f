"""solo rules"""

import json

import click

from solo.cli.options import JSON, RULES
from solo.cli.pages import print_page
from solo.loading import finding, library
from solo.session import rulebook
from solo.story.ruleset import titled


@click.command("rules")
@click.argument("move", nargs=-1)
@RULES
@JSON
def command(move: tuple[str, ...], rules: str | None, as_json: bool) -> None:
    """Look up a move or a rule. With no name, list them."""
    story = library.load_rules(rules or finding.DEFAULT_RULES)
    found = [rulebook.look_up(story, " ".join(move))] if move else rulebook.entries(story)
    if as_json:
        click.echo(json.dumps({"rules": [entry._asdict() for entry in found]}))
    elif move:
        print_page(found[0].heading, found[0].rows)
    else:
        print_page(titled(story.rules), [("", story.rules.about), *rulebook.contents(story)])
