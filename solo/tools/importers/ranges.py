"""Ranges and dice as people type them, and as spreadsheets mangle them."""

import re

from solo.dice.expressions import parse_throw
from solo.story.text import Text
from solo.tools.importers.model import Span

# The far end of "6-" or "10+", until the dice say where it lies.
OPEN = 10**7
DIGIT_DICE = ("d44", "d66", "d88", "d666")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−~", "-"))
_NUMBER = r"(-?\d{1,6})(?:[.,]0+)?"
_CLOSED = re.compile(rf"{_NUMBER}(?: ?(?:-{{1,2}}|to|\.\.\.?|…) ?{_NUMBER})?")
_LISTED = re.compile(r"\d{1,6}(?: ?(?:,|/|or) ?\d{1,6})+")
_UPWARDS = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:≥|>=) ?{_NUMBER}")
_DOWNWARDS = re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under))|(?:≤|<=) ?{_NUMBER}")
_STRICT = re.compile(rf"([<>]) ?{_NUMBER}")
_NAMED_DATE = re.compile(r"(\d{1,2})[-. ]{1,2}([a-z]{3})|([a-z]{3})[-. ]{1,2}(\d{1,2})")
_FULL_DATE = re.compile(r"(\d{1,2})[/.](\d{1,2})[/.](?:19|20)\d\d|(?:19|20)\d\d-(\d\d)-(\d\d)")
_DIE = r"\d{0,9}[dw](?:\d{1,9}|%)"
_DICE = re.compile(rf"(?<![\w.]){_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,6}}))*(?!\w)", re.I)


def read_span(cell: str) -> Span | None:
    """The totals that a roll cell stands for. A `00` is left as 0: only its neighbours say if it is 100."""
    if len(cell) > 40:
        return None
    text = " ".join(cell.translate(_DASHES).lower().split()).strip("='\"*_`()[]% ").rstrip(".:")
    if match := _CLOSED.fullmatch(text):
        low, high = int(match[1]), int(match[2] or match[1])
        if high == 0 < low:
            high = 10 ** len(str(low))
        return min(low, high), max(low, high)
    if match := _UPWARDS.fullmatch(text):
        return int(match[1] or match[2]), OPEN
    if match := _DOWNWARDS.fullmatch(text):
        return -OPEN, int(match[1] or match[2])
    if match := _STRICT.fullmatch(text):
        return (-OPEN, int(match[2]) - 1) if match[1] == "<" else (int(match[2]) + 1, OPEN)
    if _LISTED.fullmatch(text):
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return numbers[0], numbers[-1]
    return read_date(text)


def read_date(cell: str) -> Span | None:
    """The range that a spreadsheet took for a date. Ranges run upwards, so day and month need no telling."""
    text = cell.strip().lower()
    if (match := _NAMED_DATE.fullmatch(text)) and (month := match[2] or match[3]) in _MONTHS:
        ends = [_MONTHS.index(month) + 1, int(match[1] or match[4]) or 100]
    elif match := _FULL_DATE.fullmatch(text):
        ends = [int(number) for number in match.groups() if number]
    else:
        return None
    return min(ends), max(ends)


def find_dice(text: str) -> str | None:
    """The dice named in a heading such as "Roll (2D6)" or "dice: d%"."""
    match = _DICE.search(text)
    return tidy_dice(match[0]) if match else None


def without_dice(text: str) -> str:
    return _DICE.sub("", text).strip(" ()[]:`-")


def tidy_dice(expression: str) -> str:
    text = "".join(expression.lower().split()).replace("d%", "d100")
    # W is the German die.
    return re.sub(r"(?<![a-z])w(?=\d)", "d", text)


def totals_of(expression: str) -> list[int]:
    """Every total that the dice can show, in order; none if they aren't dice that we can roll."""
    try:
        return sorted(parse_throw(expression).totals())
    except ValueError:
        return []


def one_die(sides: int) -> str:
    """A die of 66 sides needs a spelling of its own, as d66 is two dice read as digits."""
    return f"d0{sides}" if f"d{sides}" in DIGIT_DICE else f"d{sides}"


def can_roll(expression: str) -> bool:
    """Whether these dice may stand between braces in a row."""
    try:
        parse_throw(expression)
        Text(f"{{{expression}}}")
    except ValueError:
        return False
    return True


def span_text(span: Span) -> str:
    low, high = span
    if high == OPEN:
        return f"{low}+"
    if low == -OPEN:
        return f"{high} or less"
    return str(low) if low == high else f"{low}-{high}"
