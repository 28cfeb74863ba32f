"""The status bar, as groups of gauges. A gauge is a label, a value, its most, and how it is drawn."""

from solo.content.text import capital
from solo.engine.effects.followers import MOST_LOYALTY
from solo.play.session import Session

Gauge = tuple[str, int, int, str]

GLYPHS = {"boxes": ("■", "□"), "pool": ("■", "□"), "loyalty": ("♥", "♡"), "clock": ("●", "○")}
LONGEST_ROW = 10


def gauges(session: Session) -> list[list[Gauge]]:
    seen, rules = session.sheet, session.game.rules
    if not seen["scene"]:
        return []
    hero: list[Gauge] = [(seen["hero"]["name"], 0, 0, "name")]
    for name, track in seen["hero"]["tracks"].items():
        shown = rules.tracks[name].show
        if "boxes" in track and (shown == "bar" or (shown == "marked" and track["value"])):
            marks = sum(marked << index for index, marked in enumerate(track["boxes"].values()))
            hero.append((track["name"], marks, track["max"], "boxes"))
        elif (shown == "bar" and track["max"] != 0) or (shown == "marked" and track["value"]):
            hero.append((track["name"], track["value"], (track["max"] or 0) * (shown == "bar"), "pool"))
    hero += [
        (word, 0, 0, "name")
        for word in (*seen["hero"]["forward"], *(d["name"] for d in seen["hero"]["debilities"]))
    ]
    groups = [hero]
    for follower in seen["followers"]:
        state = (
            "down"
            if "down" in follower["tags"]
            else "hurt"
            if follower["left"] < follower["toughness"]
            else ""
        )
        groups.append(
            [
                (
                    capital(follower["name"]) + f" ({state})" * bool(state),
                    follower["loyalty"],
                    MOST_LOYALTY,
                    "loyalty",
                )
            ]
        )
    groups += [
        [(capital(c["name"]), c["clock"], c["steps"], "clock")] for c in (*seen["threats"], *seen["schemes"])
    ]
    return groups + [[(f"Danger: {danger['name']}", 0, 0, "name")] for danger in seen["dangers"]]


def drawn(gauge: Gauge) -> str:
    label, value, most, kind = gauge
    if kind == "name" or not 0 < most <= LONGEST_ROW:
        return spoken(gauge)
    full, empty = GLYPHS[kind]
    marked = [value >> index & 1 if kind == "boxes" else index < value for index in range(most)]
    return f"{label} {''.join(full if mark else empty for mark in marked)}"


def spoken(gauge: Gauge) -> str:
    label, value, most, kind = gauge
    if kind == "name":
        return label
    if kind == "boxes":
        return f"{label} {'+'.join(str(index + 1) for index in range(most) if value >> index & 1) or 'none'}"
    return f"{label}{' Loyalty' * (kind == 'loyalty')} {value}" + f"/{most}" * bool(most)
