"""The answer to `solo odds`, as plain data and in the terminal."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from solo.story.ruleset import Move, titled
from solo.story.story import Story
from solo.tools.odds.odds import UNHURT, MoveOdds, Odds, harm_moves, harm_odds
from solo.tools.vitals import vitals

if TYPE_CHECKING:
    from solo.tools.charting import Printer

Report = dict[str, Any]

MODIFIERS = range(-2, 5)
_EDGES = {0: "", 1: "advantage", -1: "disadvantage"}


def report(story: Story, move: Move | None, modifier: int, edge: int, pushes: int) -> Report:
    """Every chance is a fraction, as text."""
    of = MoveOdds(story, move)
    found: Report = {
        "rules": story.rules.id,
        "move": move.id if move else None,
        "modifier": modifier,
        "edge": _EDGES[edge] or None,
        "pushes": min(pushes, of.most_pushes),
        **_plain(of.odds(modifier, edge, pushes)),
        "outcomes": {band.id: band.outcome for _, band in of.bands},
        "edges": {name or "neither": _plain(of.odds(modifier, e, pushes)) for e, name in _EDGES.items()},
    }
    if of.dice.kind == "sum":
        found["modifiers"] = {str(n): _plain(of.odds(n, edge)) for n in sorted({*MODIFIERS, modifier})}
    else:
        policies = [(n, 1) for n in range(of.most_pushes + 1)]
        policies += [(n, 2) for n in range(1, of.most_pushes + 1) if of.counts_sixes]
        found["policies"] = [
            {"pushes": n, "sixes": sixes, **_plain(of.odds(0, edge, n, sixes))} for n, sixes in policies
        ]
    if move is None or move.id in harm_moves(story):
        found["harm"] = {
            severity: {str(armour): _texts(chances) for armour, chances in by_armour.items()}
            for severity, by_armour in harm_odds(story).items()
        }
    return found


def _texts(chances: dict[str, Fraction]) -> dict[str, str]:
    return {name: str(chance) for name, chance in chances.items()}


def _plain(odds: Odds) -> Report:
    means = {"picks": odds.picks, "xp": odds.xp}
    return {"bands": _texts(odds.bands)} | {k: None if v is None else str(v) for k, v in means.items()}


def show(out: "Printer", story: Story, found: Report) -> None:
    dice = story.rules.dice
    name = titled(story.rules.moves[found["move"]]) if found["move"] else "Any move"
    how = f"{dice.count}d{dice.sides}"
    if dice.kind == "sum":
        how += f"{found['modifier']:+}"
    else:
        how += f", {_policy(found['pushes'], 1, dice.sides).lower()}"
    out.say(f"{name}, in {story.rules.id}: {how}" + f", with {found['edge']}" * bool(found["edge"]), "bold")
    out.table(
        ["", ">", ">", ""],
        [
            (band, chance, _share(chance), out.bar(float(Fraction(chance)), found["outcomes"][band], 40))
            for band, chance in found["bands"].items()
        ],
    )
    if "modifiers" in found:
        _compare(out, found, "By modifier", [(f"{int(n):+}", e) for n, e in found["modifiers"].items()])
    else:
        rows = [(_policy(e["pushes"], e["sixes"], dice.sides), e) for e in found["policies"]]
        _compare(out, found, "By pushing policy", rows)
    _compare(out, found, "By advantage", [(name.capitalize(), e) for name, e in found["edges"].items()])
    if "harm" in found:
        _harm(out, story, found["harm"])


def _policy(pushes: int, sixes: int, sides: int) -> str:
    if not pushes:
        return "No push"
    return f"Up to {pushes} for {'a' if sixes == 1 else 'two'} {sides}{'s' * (sixes > 1)}"


def _share(chance: str) -> str:
    return f"{float(Fraction(chance)):.1%}"


def _exact(chance: str) -> str:
    """Long fractions are left to --json."""
    return f"{chance} {float(Fraction(chance)):3.0%}" if 1 < len(chance) <= 5 else _share(chance)


def _compare(out: "Printer", found: Report, heading: str, rows: list[tuple[str, Report]]) -> None:
    means = [key for key in ("picks", "xp") if any(entry[key] != "0" for _, entry in rows)]
    out.heading(heading)
    out.table(
        [
            "",
            *(f">{band}" for band in found["bands"]),
            *(">XP" if k == "xp" else ">Picks" for k in means),
            "",
        ],
        [
            (
                name,
                *map(_exact, entry["bands"].values()),
                *("?" if entry[key] is None else f"{float(Fraction(entry[key])):.2f}" for key in means),
                out.stack([(float(Fraction(c)), found["outcomes"][b]) for b, c in entry["bands"].items()], 8),
            )
            for name, entry in rows
        ],
    )


def _harm(out: "Printer", story: Story, harm: Report) -> None:
    track = next(iter(vitals(story.rules)), None)
    if track is None:
        return
    out.heading(f"{titled(track)} {'marked' if track.boxes else 'lost'} by an unhurt hero, for each blow")
    if not harm:
        out.say("These rules take too many turns with a blow to follow them all. A playtest can measure it.")
        return
    blows = [(s, armour, chances) for s, by_armour in harm.items() for armour, chances in by_armour.items()]
    if track.boxes:
        heads = [UNHURT, *track.boxes]
        cells = [[_share(chances[h]) if h in chances else "" for h in heads] for _, _, chances in blows]
    else:
        heads = [UNHURT, "mean", "most"]
        cells = [_losses(chances) for _, _, chances in blows]
    out.table(
        ["Severity", ">Armour", *(f">{head.capitalize()}" for head in heads)],
        [
            (severity.capitalize() * (armour == "0"), armour, *row)
            for (severity, armour, _), row in zip(blows, cells, strict=True)
        ],
    )


def _losses(chances: dict[str, str]) -> list[str]:
    losses = {int(lost): Fraction(chance) for lost, chance in chances.items() if lost != UNHURT}
    mean = sum(lost * chance for lost, chance in losses.items())
    return [_share(chances.get(UNHURT, "0")), f"{float(mean):.2f}", str(max(losses, default=0))]
