"""solo test"""

import sys

import click

from solo.tools.check.kinds import locate
from solo.tools.check.testing import format_run, run_walkthroughs


@click.command("test")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--rules", metavar="R", multiple=True, help="Run under this ruleset, not those in each file.")
@click.option("--show", is_flag=True, help="Print each game as it was played.")
def command(paths: tuple[str, ...], rules: tuple[str, ...], show: bool) -> None:
    """Run an author's walkthroughs.

    PATH is an adventure, by path or id, or one walkthrough.
    """
    passed = failed = 0
    for path in [locate(path) for path in paths]:
        for run in run_walkthroughs(path, rules):
            click.echo(format_run(run, show))
            passed, failed = passed + run.passed, failed + (not run.passed)
    click.echo(f"{passed} passed, {failed} failed.")
    if failed:
        sys.exit(1)
