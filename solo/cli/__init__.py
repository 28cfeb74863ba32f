"""The `solo` command. Each subcommand is a module here, loaded only when it is used."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from solo.files import printable
from solo.problems import ContentError, SoloError

COMMANDS = (
    *("play", "list", "rules", "journal", "oracle", "import"),
    *("arena", "odds", "playtest", "detect"),
    *("new", "check", "probe", "test", "map", "schema", "publish"),
)
_SHADOWING = ("list", "import", "map", "test")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        found: click.Command = import_module(f"solo.cli.{cmd_name}{'_' * (cmd_name in _SHADOWING)}").command
        return found


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.option("--plain", is_flag=True, help="Append-only text, for screen readers.")
@click.version_option(package_name="solo-rpg", prog_name="solo")
@click.pass_context
def solo(context: click.Context, plain: bool) -> None:
    """Play a tabletop role-playing game with nobody across the table.

    With no command, shows the title menu.
    """
    if context.invoked_subcommand is None:
        from solo.cli.play import title

        title(plain)


def main() -> None:
    # Start-up makes many objects and almost no garbage; collecting at the usual rate costs a fifth of its
    # time.
    gc.set_threshold(200_000, 20, 20)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        solo(prog_name="solo")
    except ContentError as error:
        from solo.tools.check.report import format_problems

        _fail(format_problems(error.problems))
    except SoloError as error:
        _fail(str(error))
    except Exception as error:
        if os.environ.get("SOLO_DEBUG"):
            raise
        from solo.session.faults import apology

        _fail(apology(error))


def _fail(message: str) -> None:
    print(printable(message), file=sys.stderr)
    sys.exit(1)
