"""Whether a condition could ever hold, given the least and the most that each name can be."""

from collections.abc import Callable

from solo.story.conditions import Term
from solo.story.oracle import ENDLESS

Name = tuple[str, str]
Span = tuple[int, int]
Spans = Callable[[Name], Span]

ANY: Span = (-ENDLESS, ENDLESS)
MAX_CASES = 500  # past this many, it is taken to be possible

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"==": "==", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


def possible(term: Term, spans: Spans) -> bool:
    """Never wrongly says no."""
    cases: list[tuple[list[tuple[Term, bool]], dict[Name, Span]]] = [([(term, True)], {})]
    for _ in range(MAX_CASES):
        if not cases:
            return False
        goals, known = cases.pop()
        if not goals:
            return True
        (term, wanted), rest = goals[0], goals[1:]
        if term[0] == "not":
            cases.append(([(term[1], not wanted), *rest], known))
        elif term[0] == ("and" if wanted else "or"):
            cases.append(([(term[1], wanted), (term[2], wanted), *rest], known))
        elif term[0] in ("and", "or"):
            cases += [([(side, wanted), *rest], known) for side in term[1:]]
        else:
            sign, left, right = term if term[0] in _OPPOSITE else ("!=", term, ("value", 0))
            sign = sign if wanted else _OPPOSITE[sign]
            found = (_narrowed(one, left, right, known, spans) for one in ("<>" if sign == "!=" else [sign]))
            cases += [(rest, narrowed) for narrowed in found if narrowed is not None]
    return True


def _narrowed(
    sign: str, left: Term, right: Term, known: dict[Name, Span], spans: Spans
) -> dict[Name, Span] | None:
    """What is known once a comparison is taken to be true. None if it can't be."""
    if left[0] != "name":
        sign, left, right = _MIRRORED[sign], right, left
    if any(side[0] == "value" and isinstance(side[1], str) for side in (left, right)):
        return known
    (low, high), (least, most) = (
        _span(side, lambda name: known.get(name) or spans(name)) for side in (left, right)
    )
    if sign in ("<", "<=", "=="):
        high = min(high, most - (sign == "<"))
    if sign in (">", ">=", "=="):
        low = max(low, least + (sign == ">"))
    if low > high:
        return None
    return known | {left[1:]: (low, high)} if left[0] == "name" else known


def _span(term: Term, spans: Spans) -> Span:
    kind = term[0]
    if kind == "name":
        return spans(term[1:])
    if kind == "value":
        return (term[1], term[1]) if isinstance(term[1], int) else ANY
    if kind == "chance":
        return 0, int(_span(term[1], spans)[1] > 0)
    if kind not in ("+", "-", "min", "max"):
        return (0, 1) if kind in (*_OPPOSITE, "not") else ANY
    (a, b), (c, d) = _span(term[1], spans), _span(term[2], spans)
    return {
        "+": (a + c, b + d),
        "-": (a - d, b - c),
        "min": (min(a, c), min(b, d)),
        "max": (max(a, c), max(b, d)),
    }[kind]
