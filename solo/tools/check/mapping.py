"""An adventure's scenes, exits, clocks and endings, as a Mermaid flowchart."""

import re
from collections.abc import Iterator
from typing import Any

from solo.story.adventure import Scene
from solo.story.definitions import Clocked, Definition
from solo.story.ruleset import titled
from solo.story.scripts import prose
from solo.story.story import Story, written_definitions
from solo.story.text import Text, capital
from solo.tools.check.outline import Way, consequences, ids_in, members, residents, ways, with_parts

# What Mermaid will draw unless the page that holds it raises its limits.
MERMAID_EDGES = 500
MERMAID_CHARACTERS = 50_000

ANYWHERE = "anywhere"
Edge = tuple[str, str, str, str]  # from, the arrow, to, and its words

_SIGN = re.compile(r"[^\w ,'’…?.:-]|_|(?<![^\W\d])[.-]|(?<=www)\.|:(?! )")
_STYLES = (
    "classDef victory fill:#d8f0d0,stroke:#2f6b22,color:#000",
    "classDef defeat fill:#f6dcd8,stroke:#8c2f22,color:#000",
    "classDef first stroke-width:4px",
)


def draw(story: Story) -> str:
    return "\n    ".join(["flowchart TD", *_Map(story).lines()])


def too_big(chart: str) -> bool:
    return len(chart) > MERMAID_CHARACTERS or len(re.findall(r" (?:-->|-\.->|==>)", chart)) > MERMAID_EDGES


def _short(text: str, most: int = 44) -> str:
    text = " ".join(text.split())
    return f"{text[:most].rsplit(' ', 1)[0]}…" if len(text) > most else text


def _label(text: str, most: int = 44) -> str:
    """Quoted, with every sign that Mermaid, Markdown or HTML could act on written as its number."""
    text = _short(text, most)
    return '"' + (_SIGN.sub(lambda sign: f"#{ord(sign[0])};", text) or " ") + '"'


def _words(text: Text | None, otherwise: str) -> str:
    return text.source if text and text.plain else otherwise


def _name(part: Definition) -> str:
    return capital(_words(part.title if isinstance(part, Scene) else part.name, titled(part)))


class _Map:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.endings = dict(story.adventure.endings)
        self.clocks = [
            clock
            for part, _ in written_definitions(story.adventure)
            if isinstance(clock := story.definitions[part.id], Clocked)
        ]
        # Numbered, because an author's id might be a word of Mermaid's own, such as `end`.
        self.nodes = {("scene", name): f"s{number}" for number, name in enumerate(story.scenes)}
        self.nodes |= {("ending", name): f"e{number}" for number, name in enumerate(story.endings)}
        self.nodes |= {("clock", clock.id): f"c{number}" for number, clock in enumerate(self.clocks)}

    def lines(self) -> Iterator[str]:
        story = self.story
        for name, scene in story.scenes.items():
            yield f"{self.nodes['scene', name]}[{_label(_name(scene))}]" + ":::first" * (name == story.start)
        edges = [*self._scenes(), *self._anywhere()]
        if any(start == ANYWHERE for start, *_ in edges):
            yield ANYWHERE + '{{"Anywhere"}}'
        for clock in self.clocks:
            yield from self._clock(clock)
            edges += self._from_clock(clock)
        for name, ending in self.endings.items():
            style = "victory" if ending.victory else "defeat"
            yield f"{self.nodes['ending', name]}([{_label(titled(ending))}]):::{style}"
        # One arrow stands for all of a kind between two boxes.
        arrows: dict[tuple[str, str, str], dict[str, None]] = {}
        for start, arrow, end, words in edges:
            arrows.setdefault((start, arrow, end), {})[words] = None
        for (start, arrow, end), causes in arrows.items():
            words = (
                ""
                if "" in causes
                else _short(next(iter(causes))) + f", or {len(causes) - 1} more" * (len(causes) > 1)
            )
            yield f"{start} {arrow}{f'|{_label(words, 60)}|' if words else ''} {end}"
        yield from _STYLES

    def _edge(self, start: str, way: Way, words: str, arrow: str = "-.->") -> Edge:
        if way.kind == "ending":
            self.endings.setdefault(way.to, self.story.endings[way.to])
        return start, arrow, self.nodes[way.kind, way.to], words

    def _effects(self, start: str, value: Any, words: str) -> Iterator[Edge]:
        yield from (self._edge(start, way, words) for way in ways(self.story, value))

    def _scenes(self) -> Iterator[Edge]:
        for name, (_, *parts) in residents(self.story).items():
            start, scene = self.nodes["scene", name], self.story.scenes[name]
            for exit_ in scene.exits.values():
                tests = " and ".join(test.source for test in (exit_.when, exit_.needs) if test)
                way = Way("scene", exit_.to or exit_.id, exit_.place)
                yield self._edge(start, way, f"if {tests}" if tests else "", "-->")
                yield from self._effects(start, exit_.do, _words(exit_.label, exit_.id))
            for key, value in members(scene):
                if key in ("actions", "events", "verbs"):
                    for own in value.values():
                        yield from self._effects(start, own, _words(getattr(own, "label", None), own.id))
                elif key != "exits":
                    yield from self._effects(start, value, "")
            for part in parts:
                yield from self._effects(start, part, _name(part))

    def _anywhere(self) -> Iterator[Edge]:
        adventure = self.story.adventure
        sources = [
            *adventure.events.values(),
            *adventure.moves.values(),
            *with_parts(self.story, [*adventure.followers.values(), *adventure.items.values()]),
            *(table for table in adventure.tables.values() if table.gm),
        ]
        for source in sources:
            yield from self._effects(ANYWHERE, source, source.id)
        yield from self._effects(ANYWHERE, adventure.opening, "opening")

    def _clock(self, clock: Clocked) -> Iterator[str]:
        node = self.nodes["clock", clock.id]
        yield f"subgraph {node}[{_label(f'{capital(clock.kind)}: {_name(clock)}', 60)}]"
        for step, row in enumerate(clock.clock, 1):
            said = " ".join(text.source for text in prose(row.script))
            yield f"    {node}x{step}({_label(f'{step} of {len(clock.clock)}: {said}'.rstrip(': '), 60)})"
            if step > 1:
                yield f"    {node}x{step - 1} ==> {node}x{step}"
        if not clock.clock:
            yield f'    {node}x1("No clock")'
        yield "end"

    def _from_clock(self, clock: Clocked) -> Iterator[Edge]:
        node = self.nodes["clock", clock.id]
        for step, row in enumerate(clock.clock, 1):
            yield from self._effects(f"{node}x{step}", row, "")
        for key, value in members(clock):
            yield from self._effects(node, value, key) if key != "clock" else ()
        for effect in consequences(self.story, clock):
            for name in ids_in(effect.value) if effect.name in ("wake", "split", "change") else ():
                if name != clock.id and ("clock", name) in self.nodes:
                    yield self._edge(node, Way("clock", name, effect.place), effect.name)
