"""The journal as an Obsidian folder: a note for each scene and each entry, joined by wiki links."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pathvalidate import sanitize_filename

from solo.journal.blocks import Block, Journal, one_line
from solo.journal.errors import taken, unwritten
from solo.journal.markdown import drawn, escaped, head
from solo.story.text import capital
from solo.world import entries
from solo.world.state import Entity

MAX_NAME = 100  # bytes of a note's name

_IN_A_LINK = re.compile(r"[\[\]#^|%`]")  # Obsidian can't link to a name that holds one


class _Names:
    """Gives each note a name of its own, since a wiki link doesn't say which folder it means."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def give(self, words: str) -> str:
        plain = unicodedata.normalize("NFC", one_line(_IN_A_LINK.sub(" ", words)))
        safe = one_line(sanitize_filename(plain, " ", max_len=MAX_NAME)).strip(". ")
        base = name = sanitize_filename(safe) or "Unnamed"
        count = 1
        while name.casefold() in self._taken:
            count += 1
            name = f"{base} {count}"
        self._taken.add(name.casefold())
        return name


class _Vault:
    def __init__(self, journal: Journal, entities: Mapping[str, Entity]) -> None:
        names = _Names()
        self.journal = journal
        self.entries = {key: one for key, one in entities.items() if one.entry and one.name}
        self.notes = {key: names.give(capital(one.name)) for key, one in self.entries.items()}
        self.contents = names.give(journal.title)
        self.index = entries.index_of(
            one for one in self.entries.values() if one.entry and one.entry.kind in entries.NAMED
        )
        self.opening: list[Block] = []
        self.scenes: list[tuple[str, list[Block]]] = []
        digits = max(2, len(str(sum(block.kind in ("scene", "ending") for block in journal.blocks))))
        for block in journal.blocks:
            if block.kind in ("scene", "ending"):
                self.scenes.append((names.give(f"{len(self.scenes) + 1:0{digits}} {block.lines[0]}"), []))
            (self.scenes[-1][1] if self.scenes else self.opening).append(block)
        self.seen_in: dict[str, dict[str, None]] = defaultdict(dict)

    def linked(self, text: str, done: set[str]) -> str:
        """Safe as Markdown, with a link at the first mention of each entry that isn't among those `done`."""
        pieces, at = [], 0
        for start, end, key in entries.mentions(self.index, text):
            if key not in done:
                done.add(key)
                note = self.notes[key]
                if note.startswith("The ") and text[at:start].lower().endswith("the "):
                    start -= len("the ")
                said = one_line(re.sub(r"[^\w'’-]|_", " ", text[start:end]))
                # After a "!", the link would embed the whole note.
                pieces.append(re.sub("!$", r"\\!", escaped(text[at:start])))
                pieces.append(f"[[{note}]]" if said == note else f"[[{note}|{said}]]")
                at = end
        return "".join([*pieces, escaped(text[at:])])

    def files(self) -> Iterator[tuple[Path, list[str]]]:
        for at, (name, _) in enumerate(self.scenes):
            yield Path("Scenes", f"{name}.md"), self._scene(at)
        facts: dict[str, list[str]] = defaultdict(list)
        for key, fact in self.entries.items():
            if fact.entry and fact.entry.kind not in entries.NAMED:
                named = [name for _, _, name in entries.mentions(self.index, fact.name)]
                for name in dict.fromkeys([fact.entry.about, *named]):
                    facts[name].append(key)
        for key, one in self.entries.items():
            assert one.entry
            folder = capital(entries.KINDS[one.entry.kind])
            yield Path(folder, f"{self.notes[key]}.md"), self._entry(one, facts[key])
        yield Path(f"{self.contents}.md"), self._contents()

    def _scene(self, at: int) -> list[str]:
        name, blocks = self.scenes[at]
        done: set[str] = set()
        parts = [drawn(block, lambda line: self.linked(line, done)) for block in blocks]
        for key in done:
            self.seen_in[key][name] = None
        near = [f"[[{self.scenes[other][0]}]]" for other in (at - 1, at + 1) if 0 <= other < len(self.scenes)]
        return [*parts, "---", " · ".join([f"[[{self.contents}]]", *near])]

    def _entry(self, entity: Entity, facts: list[str]) -> list[str]:
        entry, done = entity.entry, {entity.id}
        assert entry
        steps, made = entity.marks.get("steps"), entity.marks.get("progress", entity.marks.get("clock", 0))
        details = {
            "State": escaped(entry.state),
            "Progress": f"{made} of {steps}" if steps else "",
            "Where": self._link(entry.home),
            "About": self._link(entry.about),
            "Wants": escaped(one_line(entry.want)),
            "Asked": self.linked(one_line(entry.question), done),
        }
        lists = {
            "Known": [self._link(key) for key in facts],
            "Between you": [self.linked(one_line(line), done) for line in entry.past],
            "Scenes": [f"[[{name}]]" for name in self.seen_in[entity.id]],
        }
        parts = [
            f"# {self.linked(capital(one_line(entity.name)), done)}",
            self.linked(one_line(entity.note), done),
        ]
        parts += ["\n".join(f"- {label}: {words}" for label, words in details.items() if words)]
        return [*parts, *_listed(lists), "---", f"[[{self.contents}]]"]

    def _link(self, key: str) -> str:
        return f"[[{self.notes[key]}]]" if key in self.notes else ""

    def _contents(self) -> list[str]:
        lists = {"Scenes": [f"[[{name}]]" for name, _ in self.scenes]}
        for kind, plural in entries.KINDS.items():
            own = [key for key, one in self.entries.items() if one.entry and one.entry.kind == kind]
            lists[capital(plural)] = list(map(self._link, own))
        return [*head(self.journal), *map(drawn, self.opening), *_listed(lists)]


def _listed(lists: Mapping[str, list[str]]) -> list[str]:
    return [
        f"## {title}\n\n" + "\n".join(f"- {one}" for one in rows) for title, rows in lists.items() if rows
    ]


def write(journal: Journal, entities: Mapping[str, Entity], folder: Path) -> Path:
    """Writes every note, or none. The folder may hold other files already, but none of these."""
    written: list[Path] = []
    try:
        folder = folder.expanduser().absolute()
        for name, parts in _Vault(journal, entities).files():
            path = folder / name
            for parent in reversed([one for one in path.parents if not one.is_dir()]):
                parent.mkdir()
                written.append(parent)
            with path.open("xb") as file:
                written.append(path)
                file.write(("\n\n".join(filter(None, parts)) + "\n").encode())
    except (OSError, RuntimeError) as error:
        for path in reversed(written):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        exists = isinstance(error, FileExistsError)
        raise taken(getattr(error, "filename", folder)) if exists else unwritten(folder, error) from None
    return folder
