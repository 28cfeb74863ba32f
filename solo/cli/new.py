"""solo new"""

from pathlib import Path

import click

from solo.tools.check.scaffold import typed, write_starter


@click.command("new")
@click.argument("path", type=click.Path(path_type=Path))
def command(path: Path) -> None:
    """Write a small adventure to start from.

    PATH is the YAML file to write, such as lamp.yaml.
    """
    name = typed(write_starter(path))
    click.echo(f"Wrote {name}. Open it in any text editor, then:")
    click.echo(f"  solo play {name} --watch\n  solo check {name}")
