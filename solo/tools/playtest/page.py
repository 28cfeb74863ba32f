"""A playtest's report as one HTML page, which needs nothing from the network."""

from collections.abc import Iterable, Sequence
from html import escape

from plotly.offline import get_plotlyjs  # type: ignore[import-untyped]

from solo.tools.charting import percent
from solo.tools.playtest import charts, summary
from solo.tools.playtest.report import Report
from solo.tools.playtest.tally import MEASURES

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #26231f; background: #fdfcf9; margin: 0 auto;
       max-width: 68rem; padding: 1.5rem; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: 0; }
h2 { margin: 2.5rem 0 0.5rem; border-bottom: 1px solid #ddd8cd; }
h3 { font-size: 1rem; margin: 1.25rem 0 0; }
p { margin: 0.25rem 0; color: #5f5a52; }
.cards, .pair { display: grid; gap: 0 2rem; }
.cards { grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); margin-top: 1.25rem; }
.cards b { display: block; font-size: 1.8rem; line-height: 1.2; }
.pair { grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); }
section { min-width: 0; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.875rem; margin: 0.5rem 0; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 0.2rem 0.75rem 0.2rem 0;
         border-bottom: 1px solid #eee9df; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
summary { cursor: pointer; }
"""
_DRAW = """
for (const data of document.querySelectorAll("script.chart")) {
  const figure = JSON.parse(data.textContent);
  const config = {displayModeBar: false, responsive: true};
  Plotly.newPlot(data.previousElementSibling, figure.data, figure.layout, config);
}
"""
_OFFLINE = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
FALLS = 12


def render(report: Report) -> str:
    title = escape(summary.headline(report))
    every = [report, *report["against"]]
    body = [f"<h1>{title}</h1>", _note(summary.pace(report))]
    body += [_note("Stopped early. This is what was done so far.")] * report["interrupted"]
    body += _comparison(report) if report["against"] else []
    for found in every:
        body += _findings(found, f"{found['rules']}: " * (len(every) > 1), alone=len(every) == 1)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_OFFLINE}">',
            f"<title>{title}</title><style>{_STYLE}</style></head><body>",
            "<noscript>The charts need JavaScript. The tables don't.</noscript>",
            *body,
            f"<script>{get_plotlyjs()}</script><script>{_DRAW}</script></body></html>",
        ]
    )


def _note(words: str) -> str:
    return f"<p>{escape(words)}</p>"


def _section(heading: str, note: str, content: str) -> str:
    return f"<section><h3>{escape(heading)}</h3>{_note(note) if note else ''}{content}</section>"


def _chart(heading: str, note: str, figure: charts.Figure) -> str:
    data = figure.to_json().replace("<", "\\u003c")
    drawn = f'<div role="img" aria-label="{escape(heading)}" style="height: {figure.layout.height}px"></div>'
    return _section(heading, note, f'{drawn}<script type="application/json" class="chart">{data}</script>')


def _pair(parts: Iterable[str]) -> str:
    return f'<div class="pair">{"".join(parts)}</div>'


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A head that starts with `>` is over numbers."""
    kinds = [' class="number"' * head.startswith(">") for head in heads]

    def line(tag: str, cells: Iterable[str]) -> str:
        joined = "".join(
            f"<{tag}{kind}>{escape(cell)}</{tag}>" for kind, cell in zip(kinds, cells, strict=True)
        )
        return f"<tr>{joined}</tr>"

    lines = [line("th", [head.removeprefix(">") for head in heads]), *(line("td", row) for row in rows)]
    return f'<div class="scroll"><table>{"".join(lines)}</table></div>'


def _folded(heading: str, content: str) -> str:
    return f"<details><summary>{escape(heading)}</summary>{content}</details>"


def _comparison(report: Report) -> list[str]:
    every = [report, *report["against"]]
    won = [(f["rules"], f["victories"] / f["games"], f["victory_interval"], charts.GOOD) for f in every]
    parts = ["<h2>Compared, on the same seeds</h2>", _chart("Victories", "", charts.shares(won))]
    for other in report["against"]:
        rows = [
            (
                MEASURES[measure],
                summary.measured(measure, report["means"][measure]),
                summary.measured(measure, other["means"][measure]),
                summary.change(measure, difference),
                "*" * difference["beyond_noise"],
            )
            for measure, difference in other["differences"].items()
            if report["means"][measure] or other["means"][measure]
        ]
        table = _table(["Each game", f">{report['rules']}", f">{other['rules']}", ">Change", ""], rows)
        table += _note("* Beyond noise.") * any(row[-1] for row in rows)
        heading, note = f"{other['rules']} against {report['rules']}", "Orange is beyond noise."
        changes = _chart("Each change, as a share of what it was", note, charts.changes(report, other))
        parts.append(_pair([_section(heading, summary.verdict(report, other), table), changes]))
    return parts + _over_time(every, "")


def _over_time(every: list[Report], whose: str) -> list[str]:
    if len(every[0]["over_time"]["turns"]) < 2 or not any(map(summary.series, every)):
        return []
    note = "Means by turn, among the games still going. For boxes, such as wounds, the highest one marked."
    return [
        f"<h2>{escape(whose)}Over time</h2>",
        _chart("Tracks, Loyalty and clocks", note, charts.over_time(every)),
    ]


def _findings(found: Report, whose: str, alone: bool) -> list[str]:
    def heading(words: str) -> str:
        return f"<h2>{escape(whose + words)}</h2>"

    parts = [heading("At a glance")] * (not alone) + [_cards(found)]
    if found["faults"]:
        rows = [
            (f"{f['games']:,}", f["kind"], summary.where(f), f["message"], summary.reopening(f))
            for f in found["faults"]
        ]
        parts += [
            heading("Stalls and errors"),
            _table([">Games", "Kind", "Where", "What", "To see it"], rows),
        ]
    parts += [heading("How games end"), _pair(_ends(found))]
    if found["moves"]:
        parts += [heading("The dice"), _pair(_dice(found))]
    parts += _over_time([found], whose) if alone else []
    if found["flow"]:
        note = "From each move on the left to what came next on the right. Orange ribbons lead to the GM."
        parts += [heading("Move flow"), _chart("Which move follows which", note, charts.flow(found))]
    return [*parts, heading("Never reached"), *_unreached(found), heading("Oracle rows"), *_rows(found)]


def _cards(found: Report) -> str:
    length = found["length"]
    cards = [
        (percent(found["victories"] / found["games"]), f"won ({summary.between(found['victory_interval'])})"),
        (str(length["median"]), f"turns; 8 in 10 take {length['short']} to {length['long']}"),
        (percent(found["means"]["fell"]), "of heroes fall"),
        (f"{found['stalls'] + found['errors']:,}", "stalls and errors"),
        *[(f"{found['unfinished']:,}", "unfinished")] * bool(found["unfinished"]),
    ]
    inner = "".join(f"<div><b>{number}</b>{escape(words)}</div>" for number, words in cards)
    return f'<div class="cards">{inner}</div>'


def _ends(found: Report) -> list[str]:
    parts = [_chart("Endings", "Blue ones are victories.", charts.endings(found))] if found["endings"] else []
    parts.append(_chart("Victories by hero", "", charts.wins(found["heroes"])))
    if len(found["followers"]) > 1:
        parts.append(_chart("Victories by first follower", "", charts.wins(found["followers"])))
    parts.append(_chart("Scenes", "The share of games that reach each.", charts.scenes(found)))
    if falls := found["falls"][:FALLS]:
        rows = [(f"{fall['games']:,}", fall["ending"], fall["scene"], fall["cause"]) for fall in falls]
        table = _table([">Games", "Ending", "Scene", "Cause"], rows)
        parts.append(_section("Where and to what games are lost", "The commonest.", table))
    return [*parts, _chart("Length", "", charts.lengths(found))]


def _dice(found: Report) -> list[str]:
    parts = [_chart("Bands by move", "With the number of rolls.", charts.bands(found))]
    if found["miss_runs"]:
        parts.append(_chart("Runs of misses", "", charts.miss_runs(found)))
    return parts + [
        _chart(f"Picks: {found['names'][move]}", "", charts.picks(picks))
        for move, picks in found["picks"].items()
    ]


def _unreached(found: Report) -> list[str]:
    def table(entries: list[Report]) -> str:
        rows = [(entry["kind"], entry["id"], summary.where(entry), entry["text"]) for entry in entries]
        return _table(["Kind", "Id", "Where", "It begins"], rows)

    passages = [entry for entry in found["unreached"] if entry["kind"] == "passage"]
    larger = [entry for entry in found["unreached"] if entry["kind"] != "passage"]
    parts = [table(larger) if larger else _note("Every scene, ending and bond scene was reached.")]
    return parts + [_folded(f"Other passages: {len(passages)}", table(passages))] * bool(passages)


def _rows(found: Report) -> list[str]:
    parts = []
    for name, rows in sorted(found["rows"].items(), key=lambda pair: -sum(row["count"] for row in pair[1])):
        each = sum(row["count"] for row in rows) / found["games"]
        heading = (
            f"{name}: {each:.2f} a game, from {sum(row['count'] > 0 for row in rows)} of {len(rows)} rows"
        )
        table = [(f"{row['count']:,}", row["text"], summary.where(row)) for row in rows]
        parts.append(_folded(heading, _table([">Times", "Row", "Where"], table)))
    return [_folded(f"How often each came up, in {len(parts)} tables", "".join(parts))]
