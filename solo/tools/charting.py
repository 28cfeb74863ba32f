"""Tables and bars for the terminal. Whatever goes in a cell stays text."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from solo.files import printable

COLOURS = {"miss": "red", "partial": "yellow", "full": "green"}
_SHADES = {"miss": "░-", "partial": "▒=", "full": "█#"}  # each with its stand-in, where only ASCII will do
_SPARKS = "▁▂▃▄▅▆▇█", "_.:-=+*#"


class Printer:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console(highlight=False, markup=False, emoji=False)
        self._ascii = int(self.console.options.ascii_only)

    def _text(self, words: str, style: str = "") -> Text:
        return Text(printable(words.replace("±", "+/-").replace("…", "...") if self._ascii else words), style)

    def say(self, words: str, style: str = "") -> None:
        self.console.print(self._text(words, style))

    def line(self, words: str, style: str = "") -> None:
        """Never wrapped, so that a path or a command can be copied."""
        self.console.print(self._text(words, style), soft_wrap=True)

    def heading(self, words: str) -> None:
        self.say(f"\n{words}", "bold")

    def table(self, heads: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
        """A head that starts with `>` is over numbers."""
        table = Table(
            box=None, pad_edge=False, header_style="dim", show_header=any(h.strip(">") for h in heads)
        )
        for head in heads:
            justify = "right" if head.startswith(">") else "left"
            table.add_column(Text(printable(head.removeprefix(">"))), justify=justify, overflow="fold")  # type: ignore[arg-type]
        for row in rows:
            table.add_row(*(self._text(cell) if isinstance(cell, str) else cell for cell in row))
        self.console.print(table)

    def bar(self, share: float, outcome: str = "full", width: int = 20) -> Text:
        return Text(_SHADES["full"][self._ascii] * round(share * width), COLOURS.get(outcome, "cyan"))

    def stack(self, shares: Iterable[tuple[float, str]], width: int = 20) -> Text:
        """One bar, divided among outcomes."""
        bar, passed = Text(), 0.0
        for share, outcome in shares:
            passed += share
            bar.append(_SHADES[outcome][self._ascii] * (round(passed * width) - len(bar)), COLOURS[outcome])
        return bar

    def spark(self, values: Sequence[float | None]) -> Text:
        top = max([value or 0 for value in values], default=0) or 1
        sparks = _SPARKS[self._ascii]
        return Text("".join(" " if v is None else sparks[round(max(0, v) / top * 7)] for v in values), "cyan")


def percent(share: float) -> str:
    """Something that happened never reads as 0%, nor something that failed as 100%."""
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"
