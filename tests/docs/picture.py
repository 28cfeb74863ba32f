"""Plays a turn in a pty, and draws the screen as docs/screen.svg: python -m tests.docs.picture"""

import tempfile
from html import escape
from itertools import groupby

from tests.docs.generated import DOCS
from tests.terminal.pty import ENTER, READY, Terminal

COLUMNS, WIDE, HIGH = 84, 8.4, 19
PAPER = "#16181d"
INKS = {
    "default": "#d8dae0",
    "red": "#f07178",
    "green": "#9ece6a",
    "brown": "#e5c07b",
    "blue": "#7aa2f7",
    "magenta": "#c792ea",
    "cyan": "#6fd3e8",
}


def play(home):
    game = Terminal(
        "play",
        "salt-road",
        "--hero",
        "hild",
        "--scene",
        "bridge",
        "--seed",
        11,
        columns=COLUMNS,
        SOLO_HOME=home,
    )
    game.see(READY).type("I put my sword through the sergeant" + ENTER, "No move")
    game.type(ENTER, "Choose", "Break off", "The White")
    game.child.close(force=True)
    rows = game.screen.display
    first = next(index for index, row in enumerate(rows) if "The Bridge" in row)
    last = max(index for index, row in enumerate(rows) if row.strip())
    return [[game.screen.buffer[row][column] for column in range(COLUMNS)] for row in range(first, last + 1)]


def draw(rows):
    width, height = (COLUMNS + 4) * WIDE, (len(rows) + 2) * HIGH
    shapes = [f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>']
    for number, row in enumerate(rows, 1):
        x, y = 2 * WIDE, number * HIGH
        for (ink, bold, reverse), cells in groupby(row, lambda cell: (cell.fg, cell.bold, cell.reverse)):
            text = "".join(cell.data for cell in cells)
            colour = INKS.get(ink, "#8b909a")
            if reverse:
                shapes.append(
                    f'<rect x="{x:.1f}" y="{y}" width="{len(text) * WIDE:.1f}" '
                    f'height="{HIGH}" fill="{colour}"/>'
                )
            if words := text.strip():
                left = x + text.index(words) * WIDE
                style = f'fill="{PAPER if reverse else colour}"' + ' font-weight="bold"' * bold
                shapes.append(
                    f'<text x="{left:.1f}" y="{y + 14}" textLength="{len(words) * WIDE:.1f}" {style}>'
                    f"{escape(words).replace(' ', '&#160;')}</text>"
                )
            x += len(text) * WIDE
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" font-size="14"'
    return "\n".join(
        [f'{opening} font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">', *shapes, "</svg>\n"]
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        (DOCS / "screen.svg").write_text(draw(play(folder)), "utf-8")
