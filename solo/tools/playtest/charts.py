"""The charts of a playtest's page. Only `--html` imports this, and with it Plotly."""

from collections import Counter
from html import escape
from typing import Any

import plotly.graph_objects as go  # type: ignore[import-untyped]
from plotly.subplots import make_subplots  # type: ignore[import-untyped]

from solo.tools.playtest.report import Report
from solo.tools.playtest.summary import series
from solo.tools.playtest.tally import MEASURES

Figure = Any

# Blue and orange, which stay apart for colour-blind readers.
GOOD, MIDDLING, BAD, PALE, INK = "#2b6c9e", "#a9c6dc", "#cf6a2c", "#c9c5bc", "#26231f"
_OUTCOMES = {"miss": BAD, "partial": MIDDLING, "full": GOOD}
_VARIANTS = (GOOD, BAD, "#5b8c5a", "#8a5a9e", "#b89b2e", "#4a4a4a")
RAREST_FLOW = 0.002  # of all steps; thinner ribbons are left out


def _plain(words: str) -> str:
    """Plotly reads some HTML in its labels."""
    return escape(words, quote=False)


def _dressed(figure: Figure, height: int, **layout: Any) -> Figure:
    figure.update_layout(
        template="none",
        height=height,
        margin={"l": 10, "r": 16, "t": 28, "b": 10},
        font={"family": "system-ui, sans-serif", "size": 13, "color": INK},
        paper_bgcolor="rgba(0,0,0,0)",
        plot_bgcolor="rgba(0,0,0,0)",
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "x": 0, "traceorder": "normal"},
        **{"showlegend": False, **layout},
    )
    figure.update_xaxes(automargin=True, gridcolor="#e8e4dc", zeroline=False, fixedrange=True)
    figure.update_yaxes(automargin=True, gridcolor="#e8e4dc", zeroline=False, fixedrange=True)
    return figure


def _sideways(bars: list[Figure], rows: int, **layout: Any) -> Figure:
    figure = _dressed(go.Figure(bars), 70 + 28 * rows, **layout)
    figure.update_yaxes(autorange="reversed", type="category", showgrid=False, ticksuffix="  ")
    return figure.update_xaxes(tickformat=".0%", rangemode="tozero")


def shares(rows: list[tuple[str, float, list[float], str]]) -> Figure:
    """A bar for each name, share, interval and colour."""
    bar = go.Bar(
        orientation="h",
        y=[_plain(name) for name, *_ in rows],
        x=[share for _, share, _, _ in rows],
        marker_color=[colour for *_, colour in rows],
        error_x={
            "array": [max(0, bounds[1] - share) for _, share, bounds, _ in rows],
            "arrayminus": [max(0, share - bounds[0]) for _, share, bounds, _ in rows],
            "color": INK,
            "thickness": 1,
        },
        hovertemplate="%{y}: %{x:.1%}<extra></extra>",
    )
    return _sideways([bar], len(rows))


def endings(found: Report) -> Figure:
    winning, games = found["winning_endings"], found["games"]
    return shares(
        [
            (name, count / games, found["ending_intervals"][name], GOOD if name in winning else BAD)
            for name, count in found["endings"].items()
        ]
    )


def wins(entries: Report) -> Figure:
    rows = [(name, e["victories"] / e["games"], e["interval"], GOOD) for name, e in entries.items()]
    return shares(rows).update_xaxes(range=[0, 1.02])


def scenes(found: Report) -> Figure:
    names = [_plain(name) for name in found["scenes"]]
    lost: Counter[str] = Counter()
    for fall in found["falls"]:
        lost[fall["scene"]] += fall["games"]
    bars = [
        go.Bar(
            orientation="h",
            name=name,
            y=names,
            x=[counts[scene] / found["games"] for scene in found["scenes"]],
            marker_color=colour,
            hovertemplate="%{y}: %{x:.1%}",
        )
        for name, counts, colour in (("Reached", found["scenes"], MIDDLING), ("Lost here", lost, BAD))
    ]
    return _sideways(bars, len(names), barmode="overlay", showlegend=True)


def lengths(found: Report) -> Figure:
    turns = found["length"]["turns"]
    bars = go.Histogram(
        x=[int(n) for n in turns], y=list(turns.values()), histfunc="sum", nbinsx=30, marker_color=GOOD
    )
    figure = _dressed(go.Figure(bars), 260, bargap=0.08)
    return figure.update_xaxes(title="Turns").update_yaxes(title="Games")


def miss_runs(found: Report) -> Figure:
    runs = found["miss_runs"]
    each = [count / found["games"] for count in runs.values()]
    bars = go.Bar(x=list(runs), y=each, marker_color=BAD, texttemplate="%{y:.2r}", textposition="outside")
    figure = _dressed(go.Figure(bars.update(cliponaxis=False)), 260)
    return figure.update_xaxes(title="Misses in a row", type="category").update_yaxes(title="Times a game")


def bands(found: Report) -> Figure:
    bars = []
    for move, counts in found["moves"].items():
        total = sum(counts.values())
        bars.append(
            go.Bar(
                orientation="h",
                y=[_plain(f"{found['names'][move]} ({total:,})")] * len(counts),
                x=[count / total for count in counts.values()],
                text=[_plain(band) for band in counts],
                textposition="inside",
                insidetextanchor="middle",
                textangle=0,
                marker={
                    "color": [_OUTCOMES[found["outcomes"][band]] for band in counts],
                    "line": {"color": "white", "width": 1},
                },
                hovertemplate="%{text}: %{x:.1%}<extra></extra>",
            )
        )
    return _sideways(bars, len(bars), barmode="stack", uniformtext={"mode": "hide", "minsize": 10})


def picks(entries: Report) -> Figure:
    names = [_plain(pick) for pick in entries]
    bars = [
        go.Bar(
            orientation="h",
            name=key.title(),
            y=names,
            x=[e[key] for e in entries.values()],
            marker_color=colour,
        )
        for key, colour in (("offered", PALE), ("taken", GOOD))
    ]
    return _sideways(bars, len(names), barmode="overlay", showlegend=True).update_xaxes(tickformat=",")


def over_time(every: list[Report]) -> Figure:
    """A small chart for each series, with a line for each ruleset."""
    lines = [series(found) for found in every]
    names = list(dict.fromkeys(name for own in lines for name in own))
    rows = (len(names) + 2) // 3
    figure = make_subplots(rows, 3, subplot_titles=[_plain(n) for n in names], vertical_spacing=0.36 / rows)
    for index, (found, own) in enumerate(zip(every, lines, strict=True)):
        for nth, (name, values) in enumerate(own.items()):
            line = go.Scatter(
                x=found["over_time"]["turns"],
                y=values,
                mode="lines",
                name=_plain(found["rules"]),
                legendgroup=str(index),
                showlegend=not nth,
                line_color=_VARIANTS[index % len(_VARIANTS)],
            )
            row, column = divmod(names.index(name), 3)
            figure.add_trace(line, row + 1, column + 1)
    figure = _dressed(figure, 60 + 170 * rows, showlegend=len(every) > 1)
    figure.update_layout(legend={"y": -0.12 / rows, "yanchor": "top"}).update_annotations(font_size=13)
    return figure.update_yaxes(rangemode="tozero")


def flow(found: Report) -> Figure:
    """Each move on the left, with ribbons to whatever came next on the right."""
    total = sum(edge["count"] for edge in found["flow"])
    edges = [edge for edge in found["flow"] if edge["count"] >= total * RAREST_FLOW] or found["flow"][:40]
    nodes = list(dict.fromkeys((side, edge[side]) for edge in edges for side in ("from", "to")))
    ribbons = go.Sankey(
        arrangement="fixed",
        valueformat=",",
        textfont={"size": 13},
        node={
            "label": [_plain(found["names"][name]) for _, name in nodes],
            "color": [BAD if name.startswith("gm:") else GOOD for _, name in nodes],
            "pad": 16,
            "thickness": 14,
            "line": {"width": 0},
        },
        link={
            "source": [nodes.index(("from", edge["from"])) for edge in edges],
            "target": [nodes.index(("to", edge["to"])) for edge in edges],
            "value": [edge["count"] for edge in edges],
            "color": [
                "rgba(207,106,44,0.3)" if edge["to"].startswith("gm:") else "rgba(43,108,158,0.2)"
                for edge in edges
            ],
        },
    )
    return _dressed(go.Figure(ribbons), 620)


def changes(report: Report, other: Report) -> Figure:
    """Each measure's change, as a share of what it was, with its interval."""
    found = [
        (MEASURES[measure], report["means"][measure], difference)
        for measure, difference in other["differences"].items()
        if report["means"][measure]
    ]
    dots = go.Scatter(
        mode="markers",
        y=[name for name, _, _ in found],
        x=[difference["change"] / was for _, was, difference in found],
        error_x={
            "array": [(d["interval"][1] - d["change"]) / was for _, was, d in found],
            "color": PALE,
            "width": 0,
        },
        marker={"size": 10, "color": [BAD if d["beyond_noise"] else "#8d887f" for _, _, d in found]},
        hovertemplate="%{y}: %{x:+.1%}<extra></extra>",
    )
    return _sideways([dots], len(found)).update_xaxes(tickformat="+.0%", zeroline=True, zerolinecolor=INK)
