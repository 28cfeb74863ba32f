"""solo import"""

import json
from pathlib import Path

import click

from solo.home import home
from solo.problems import SoloError
from solo.tools.importers import import_tables, save, slug, to_json


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), help="Write here, not to your oracles folder.")
@click.option("--force", is_flag=True, help="Replace the file if it is already there.")
@click.option("--split", is_flag=True, help="Make a table of each result column.")
@click.option("--json", "as_json", is_flag=True, help="Print the tables as JSON and write nothing.")
def command(file: Path, out: Path | None, force: bool, split: bool, as_json: bool) -> None:
    """Turn others' tables into ours.

    FILE is Datasworn, a Foundry roll table, a Markdown note, CSV, TSV or a plain list.
    """
    imported = import_tables(file, split)
    if as_json:
        click.echo(json.dumps(to_json(imported)))
        return
    store = home() / "oracles"
    name = f"{slug(file.stem, 'tables')}.yaml"
    path = store / name if out is None else out / name if out.is_dir() else out
    if path.exists() and path.samefile(file):
        raise SoloError(f"{path} is the file being imported. Choose another --out.")
    save(imported, path, force)

    tables, rows = len(imported.tables), sum(len(table.rows) for table in imported.tables)
    click.echo(f"Wrote {tables} table{'s' * (tables != 1)} ({rows:,} row{'s' * (rows != 1)}) to {path}")
    if imported.notes:
        click.echo("Changed or left out:\n" + "\n".join(f"  - {note}" for note in imported.notes))
    if not imported.licence:
        click.echo("The source names no licence. Add `credit:` and `licence:` before you share the file.")
    roll = f"solo oracle {path.stem}/{imported.tables[0].id}"
    if path.parent.resolve() == store.resolve():
        click.echo(f"Roll with: {roll}")
    else:
        click.echo(f"Copy it to {store}, then roll with: {roll}")
