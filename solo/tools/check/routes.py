"""Checks on how an adventure hangs together: what can't hold, can't be reached, or can't be left."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from solo.loading.references import unread_words
from solo.loading.soundness import sure_effects
from solo.problems import Place, Problem
from solo.story.adventure import Exit
from solo.story.conditions import Amount, Condition
from solo.story.definitions import Clocked, Definition, Follower, Happening, OwnAction
from solo.story.oracle import ENDLESS
from solo.story.scripts import Effect
from solo.story.story import Story
from solo.story.text import listed
from solo.tools.check.bounds import Name, possible
from solo.tools.check.outline import (
    Way,
    consequences,
    ids_in,
    members,
    own_definitions,
    residents,
    ways,
    with_parts,
    within,
)
from solo.tools.check.reach import ONLY_OF, Limits, Reach

_DONE_WITH = {
    "foe": "defeated",
    "obstacle": "overcome",
    "item": "carried",
    "scene": "visited",
    "threat": "ended",
}


class Routes:
    """Each fault is reported once, and then taken to be mended, so that its consequences aren't."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.adventure = story.adventure
        self.reader = story.readers[-1]
        self.limits = Limits(story)
        self.residents = residents(story)
        self.errors = [problem for problem in story.problems if problem.severity == "error"]
        # Anything that an error names, or hides, may be what the writer meant to use.
        self.doubtful = unread_words(story) | {
            word for problem in self.errors for word in re.findall(r"`([\w-]+)`", problem.message)
        }
        self.starts = sorted(scene.place for scene in story.scenes.values())
        self.excused: set[Condition] = set()
        self.own = own_definitions(story)
        inner = (part for part in self.own if part.id in story.holders and not story.homes[part.id])
        self.found = [
            *within(tuple(value for key, value in members(self.adventure) if key != "scenes")),
            *within(tuple(inner)),
            *within(tuple(part for parts in self.residents.values() for part in parts)),
        ]
        self.effects = [effect for effect in self.found if isinstance(effect, Effect)]

    def problems(self) -> Iterator[Problem]:
        yield from self._never_set()
        yield from self._never_holds()
        yield from self._circling()
        yield from self._unreachable()
        yield from self._stranded()

    def _never_set(self) -> Iterator[Problem]:
        changing = ("remember", "add", "set")
        changed = {
            name for effect in self.effects if effect.name in changing for name in ids_in(effect.value)
        }
        idle = {*self.adventure.facts, *self.adventure.counters} - changed - self.doubtful
        for condition, place in sorted(self.reader.conditions, key=lambda entry: entry[1]) if idle else ():
            for name in idle & {root for root, attribute in condition.names() if not attribute}:
                idle.remove(name)
                if name in self.adventure.facts:
                    remedy = f"Add `remember: {name}` where it comes about."
                    yield Problem(
                        place, "never-set", f"`{name}` is tested, but nothing makes it true. {remedy}"
                    )
                else:
                    message = f"`{name}` is read, but nothing changes it. Use `add` or `set` on it somewhere."
                    yield Problem(place, "never-set", message, "warning")
                self.doubtful.add(name)

    def _never_holds(self) -> Iterator[Problem]:
        for condition, place in self.reader.conditions:
            names = list(dict.fromkeys(condition.names()))
            if isinstance(condition, Amount):
                continue
            if possible(condition.term, self.limits.span):
                # Beside an `or` or after a `not`, a name that is always 0 goes unnoticed.
                for name in (
                    name for name in names if name[1] in ONLY_OF and self.limits.span(name) == (0, 0)
                ):
                    yield Problem(place, "never-holds", self._limit(name), "warning")
                continue
            self.excused.add(condition)
            if names:  # `when: no` is a fair way to shelve something
                why = [reason for name in names if (reason := self._limit(name))]
                remedy = " ".join(why) or "Its parts contradict each other. Should an `and` be an `or`?"
                yield Problem(place, "never-holds", f"`{condition.source[:80]}` can never hold. {remedy}")

    def _limit(self, name: Name) -> str:
        (root, attribute), (low, high) = name, self.limits.span(name)
        if high == 0 and attribute in ONLY_OF:
            kinds = listed([f"{kind}s".replace("persons", "people") for kind in ONLY_OF[attribute]])
            kind = self.story.definitions[root].kind
            instead = f" Did you mean `{root}.{_DONE_WITH[kind]}`?" if kind in _DONE_WITH else ""
            return f"`{attribute}` is only for {kinds}, and the {kind} `{root}` never is.{instead}"
        if (
            high >= ENDLESS
            or not attribute
            or (high == 1 and attribute not in ("clock", "revealed", "recalled"))
        ):
            return ""
        return f"`{root}.{attribute}` runs from {low} to {high}."

    def _circling(self) -> Iterator[Problem]:
        """Scenes that always send the hero straight on, round to themselves."""
        onward: dict[str, Effect] = {}
        for name, scene in self.story.scenes.items():
            arrival = (scene.again if scene.again.ops else scene.say, scene.enter)
            sure = [effect for script in arrival for effect in sure_effects(script) if effect.name == "go"]
            if sure and not any(
                effect.name in ("choose", "ending") for effect in consequences(self.story, arrival)
            ):
                last = ways(self.story, arrival)[-1]
                if last.place == sure[-1].place and not scene.events:
                    onward[name] = sure[-1]
        while onward:
            name, path = next(iter(onward)), {}
            while name in onward:
                path[name] = onward.pop(name)
                name = path[name].value
            if name in path:
                loop = list(path)[list(path).index(name) :]
                message = (
                    f"The hero is sent round for ever, with no chance to act: {', '.join(loop[:8])}, {name}. "
                    "Make one `go` an exit, or give it a `when`."
                )
                yield Problem(path[loop[-1]].place, "cycle", message)

    def _unreachable(self) -> Iterator[Problem]:
        story, adventure = self.story, self.adventure
        if story.start not in story.scenes:
            return
        reach = Reach(story, self.limits, self.excused)
        reach.grant(self.doubtful)
        ways_in: dict[str, Place] = {
            use.name: use.place for use in self.reader.uses if use.ref.kinds != "new"
        }
        ways_in |= {way.to or way.id: way.place for way in self.found if isinstance(way, Exit)}
        ways_in |= {effect.value: effect.place for effect in self.effects if effect.name in ("go", "ending")}
        patterns = {use.name for use in self.reader.uses if use.ref.kinds == "part" and not use.ref.words}
        patterns |= story.holders.keys()  # these come into play with their owners
        loose = [part for part in self.own if not story.homes.get(part.id) and part.id not in patterns]
        # Whatever nothing leads to comes first, as it may be all that keeps the rest out of reach.
        for part in sorted(loose, key=lambda part: (part.id in ways_in, part.kind != "scene")):
            if part.id not in reach.parts:
                yield Problem(part.place, "unreachable", self._why(part, ways_in.get(part.id)), "warning")
                reach.grant([part.id])
        replaced = {name for stock in (story.rules, *story.oracles) for name in stock.routines}
        for name, routine in adventure.routines.items():
            if name not in ways_in and name not in self.doubtful and name not in replaced:
                message = f"Nothing runs the routine `{name}`. Add `run: {name}` somewhere, or take it out."
                yield Problem(routine.place, "unreachable", message, "warning")
                reach.grant([name])
        for name, ending in adventure.endings.items():
            if name not in reach.endings:
                why = (
                    _barred(ways_in[name])
                    if name in ways_in
                    else f"Add `ending: {name}` where it comes about."
                )
                yield Problem(
                    ending.place, "unreachable", f"The ending `{name}` can't be reached. {why}", "warning"
                )

    def _why(self, part: Definition, way_in: Place | None) -> str:
        name = part.id
        if part.kind == "scene":
            why = _barred(way_in) if way_in else f"Give another scene an exit to it, or use `go: {name}`."
            return f"The scene `{name}` can't be reached. {why}"
        effect = (
            "wake"
            if isinstance(part, Clocked)
            else "join"
            if isinstance(part, Follower)
            else "gain"
            if part.kind == "item"
            else "bring"
        )
        return (
            f"The {part.kind} `{name}` never comes into play. Add `{effect}: "
            f"{name}` where the hero can get to it."
        )

    def _stranded(self) -> Iterator[Problem]:
        """Scenes with no way on, and then those from which every way leads round without an end."""
        story = self.story
        anywhere = self._ways_from_anywhere()
        onward: dict[str, list[Way]] = {}
        for name, parts in self.residents.items():
            onward[name] = [
                Way("scene", way.to or way.id, way.place) for way in story.scenes[name].exits.values()
            ]
            onward[name] += ways(story, tuple(parts))
            if anywhere:
                touched = {"", *(part.id for part in parts)}
                touched |= {i for effect in consequences(story, tuple(parts)) for i in ids_in(effect.value)}
                onward[name] += [way for names, way in anywhere if names & touched]
        out = {name for name in onward if self._in_doubt(name)}
        for name, found in onward.items():
            if any(way.kind == "ending" or way.to not in onward for way in found):
                out.add(name)
            elif not found and name not in out:
                out.add(name)
                message = (
                    f"There is no way on from `{name}`. Give it `exits`, "
                    "or a `go` or an `ending` somewhere in it."
                )
                sure = self.adventure.endings and not anywhere
                yield Problem(story.scenes[name].place, "dead-end", message, "error" if sure else "warning")
        sources: dict[str, list[str]] = {}
        for name, found in onward.items():
            for way in found:
                sources.setdefault(way.to, []).append(name)
        waiting = list(out)
        while waiting:
            fresh = set(sources.get(waiting.pop(), ())) - out
            out |= fresh
            waiting += fresh
        if out and (trapped := [name for name in onward if name not in out]):
            names = listed([f"`{name}`" for name in trapped[:6]] + ["others"] * (len(trapped) > 6))
            message = f"Once in {names}, the hero can reach no ending. Add a way out, or back."
            yield Problem(story.scenes[trapped[0]].place, "dead-end", message, "warning")

    def _in_doubt(self, scene: str) -> bool:
        """Whether its way on may be among what couldn't be read."""
        if not self.errors:
            return False
        place = self.story.scenes[scene].place
        after = bisect_right(self.starts, place)
        end = self.starts[after] if after < len(self.starts) else None
        # A slip of indenting may have moved the way on into the next scene, or out of them all.
        return any(
            error.place.file == place.file
            and error.place.line >= place.line
            and (end is None or error.place <= end or error.place.line == end.line)
            for error in self.errors
        )

    def _ways_from_anywhere(self) -> list[tuple[set[str], Way]]:
        """Ways that belong to no scene, each with the ids that could set it off. A doom is no way on."""
        story, adventure = self.story, self.adventure
        ids = {*story.definitions, *adventure.facts, *adventure.counters}
        sources: list[tuple[set[str], Any]] = [
            ({""}, table) for table in adventure.tables.values() if table.gm
        ]
        roaming: list[Happening | OwnAction] = [*adventure.events.values(), *adventure.moves.values()]
        for own in roaming:
            names = {root for root, _ in own.when.names()} & ids if own.when else set()
            sources.append((names or {""}, own))
        for part in self.own:
            if part.kind == "threat":
                sources.append(({part.id}, tuple(inner for key, inner in members(part) if key != "clock")))
            elif part.kind in ("scheme", "follower", "item"):
                sources.append(({""}, with_parts(story, [part])))
        return [
            (names, way)
            for names, source in sources
            for way in ways(story, source)
            if way.kind == "scene"
            or names != {""}
            or (way.to in story.endings and story.endings[way.to].victory)
        ]


def _barred(way_in: Place) -> str:
    return (
        f"The way to it at {way_in.file}:{way_in.line} is out of reach itself, "
        "or waits on something that can't happen first."
    )
