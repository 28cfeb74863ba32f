"""An adventure, a ruleset and their oracles, indexed as one thing to play."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from solo.content.adventure import Adventure, Ending, Scene
from solo.content.model import RESERVED, fields
from solo.content.oracle import Oracle, Stock, Table, span
from solo.content.parts import Part
from solo.content.problems import Problem
from solo.content.reader import Reader
from solo.content.ruleset import PUSH_BANDS, Band, Move, Ruleset
from solo.content.scripts import Row, Script


class Story:
    """Where two files use one id, the adventure wins over the ruleset, and the ruleset over an oracle."""

    def __init__(
        self, adventure: Adventure, rules: Ruleset, oracles: Sequence[Oracle], readers: Sequence[Reader]
    ) -> None:
        self.adventure = adventure
        self.rules = rules
        self.oracles = tuple(oracles)
        self.readers = tuple(readers)  # the adventure's is last
        self.extended: set[str] = set()  # the files that the ruleset extends
        self.problems: list[Problem] = [problem for reader in readers for problem in reader.problems]
        self.scripts: dict[str, Script] = {key: s for reader in readers for key, s in reader.scripts.items()}
        self.rows: dict[str, Row] = {key: row for reader in readers for key, row in reader.rows.items()}
        self.endings: dict[str, Ending] = rules.endings | adventure.endings
        self.tables: dict[str, Table] = {}
        self.routines: dict[str, Script] = {}
        self.parts: dict[str, Part] = {}
        self.homes: dict[str, str] = {}  # the scene in which a part is written
        for stock in (*oracles, rules, adventure):
            self.tables |= stock.tables
            self.tables |= {f"{stock.id}/{name}": table for name, table in stock.tables.items()}
            self.routines |= stock.routines
            self.parts |= self._own_parts(stock)
        for name in self.parts:
            self._inherit(name, ())
        self.scenes: dict[str, Scene] = {n: part for n, part in self.parts.items() if isinstance(part, Scene)}
        self.start = adventure.start or next(iter(adventure.scenes), "")
        self.gm_tables = tuple(table for name, table in self.tables.items() if table.gm and "/" not in name)
        # Items that the adventure's conditions look for, which the GM must leave with the hero.
        self.asked_for = {
            root
            for condition, _ in readers[-1].conditions
            for root, name in condition.names()
            if name == "carried"
        }
        self.bands = {name: self._bands(move) for name, move in rules.moves.items()}

    def survives(self, ending: str) -> bool:
        # An adventure may reword the ruleset's own endings, but can't make death survivable.
        return all(ends[ending].survives for ends in (self.rules.endings, self.endings) if ending in ends)

    def _own_parts(self, stock: Stock) -> dict[str, Part]:
        found: dict[str, Part] = {}
        for part, home in written_parts(stock):
            if part.id in RESERVED:
                message = (
                    f"`{part.id}` has a meaning of its own. Give this {part.kind} another id, such as "
                    f"`the-{part.id}`."
                )
                self.problems.append(Problem(part.place, "reserved-id", message))
            elif twin := found.get(part.id):
                other, part = sorted((twin, part), key=lambda one: one.place)
                message = (
                    f"`{part.id}` is already the id of the {other.kind} on line {other.place.line} of "
                    f"{other.place.file}. "
                    f"Use another, such as `{home or part.kind}-{part.id}`, and give it a `name`."
                )
                self.problems.append(Problem(part.place, "duplicate-id", message))
            else:
                found[part.id] = part
                self.homes[part.id] = home
        return found

    def _inherit(self, name: str, heirs: tuple[str, ...]) -> Part:
        part = self.parts[name]
        if part.like not in self.parts:
            return part
        if name in heirs or len(heirs) > 20:
            message = f"`{name}` ends up `like` itself. Take out one of the `like` keys."
            self.problems.append(Problem(part.place, "cycle", message))
            return part
        base = self._inherit(part.like, (*heirs, name))
        # A base of another kind may lack a key, or mean something else by it.
        offered = {key: field.type for key, field in fields(type(base)).items() if key in base.given}
        taken = {
            field.name: getattr(base, field.name)
            for field in fields(type(part)).values()
            if field.key not in part.given and offered.get(field.key) == field.type
        }
        taken["like"] = ""
        self.parts[name] = structs.replace(part, given=part.given | base.given, **taken)
        return self.parts[name]

    def _bands(self, move: Move) -> tuple[tuple[int, Band], ...]:
        """A move's bands, worst first, each with the highest total that it covers."""
        if self.rules.dice.kind == "push":
            return tuple((top, move.bands[name]) for top, name in enumerate(PUSH_BANDS) if name in move.bands)
        tops = [(covered[1], band) for name, band in move.bands.items() if (covered := span(name))]
        return tuple(sorted(tops, key=lambda pair: pair[0]))


def written_parts(stock: Stock) -> Iterator[tuple[Part, str]]:
    """Every part in a file, with the scene that it is written in."""
    for group in (stock.items, stock.foes, stock.people, stock.things, stock.obstacles):
        yield from ((part, "") for part in group.values())
    for others in (stock.followers, stock.threats, stock.schemes):
        yield from ((part, "") for part in others.values())
    if isinstance(stock, Adventure):
        for scene in stock.scenes.values():
            yield scene, ""
            yield from ((part, scene.id) for part in scene_parts(scene))


def scene_parts(scene: Scene) -> list[Part]:
    groups = (scene.foes, scene.people, scene.obstacles, scene.things, scene.items)
    return [part for group in groups for part in group.values()]
