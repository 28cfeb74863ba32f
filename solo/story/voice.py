"""What a follower can say in any adventure, as plain data that a save keeps without their own file."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from solo.story.conditions import Condition
from solo.story.definitions import Being, Follower
from solo.story.model import fields
from solo.story.scripts import Effect, Guard, Row, Script, Step
from solo.story.speech import Defaults, Topic
from solo.story.text import Text

_EVERYWHERE = ("follower", "hero", "scene", "said")


class Beat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A step that only speaks."""

    says: "tuple[str | Passage, ...]" = ()
    when: str = ""
    once: bool = False
    otherwise: "tuple[Beat, ...]" = ()


class Passage(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A script that only speaks, with the key that it had at home."""

    key: str = ""
    beats: tuple[Beat, ...] = ()


SILENCE = Passage()


class Saying(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A row or a topic."""

    script: Passage
    id: str = ""
    when: str = ""
    once: bool = False
    label: str = ""
    about: tuple[str, ...] = ()
    topic: str = ""
    again: Passage = SILENCE
    told: Passage = SILENCE
    shown: Passage = SILENCE
    after: tuple[str, ...] = ()
    secret: bool = False


class Voice(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    own_id: str = ""  # what these texts call the follower
    also: tuple[str, ...] = ()
    look: Passage = SILENCE
    pays: tuple[str, ...] = ()
    talk: tuple[Saying, ...] = ()
    topics: tuple[Saying, ...] = ()
    defaults: dict[str, tuple[Saying, ...]] = {}
    remarks: tuple[Saying, ...] = ()
    pay: tuple[Saying, ...] = ()
    bond: tuple[Saying, ...] = ()


def voice_of(follower: Follower) -> Voice:
    def portable(rows: Iterable[Row]) -> tuple[Saying, ...]:
        return tuple(_saying(row) for row in rows if not any(ties(row, follower)))

    def marked(rows: Iterable[Row]) -> tuple[Saying, ...]:
        return portable(row for row in rows if row.anywhere)

    defaults = {kind: portable(getattr(follower.defaults, kind)) for kind in fields(Defaults)}
    return Voice(
        follower.id,
        follower.also,
        SILENCE if any(ties(Row(script=follower.look), follower)) else _passage(follower.look),
        follower.pays,
        marked(follower.talk),
        marked(follower.topics.values()),
        {kind: rows for kind, rows in defaults.items() if rows},
        marked(follower.remarks),
        marked(follower.pay),
        marked(follower.bond),
    )


def travelling_rows(follower: Follower) -> list[Row]:
    rows = (*follower.talk, *follower.topics.values(), *follower.remarks, *follower.pay, *follower.bond)
    return [row for row in rows if row.anywhere]


def ties(row: Row, follower: Being) -> Iterator[str]:
    """Each way in which a row depends on its own adventure."""
    names = list(row.evidence) if isinstance(row, Topic) else []
    for part in _parts(row):
        if isinstance(part, Effect):
            yield f"uses `{part.name}`"
        else:
            names += part.tables if isinstance(part, Text) else [root for root, _ in part.names()]
    yield from (f"names `{name}`" for name in names if name not in (follower.id, *_EVERYWHERE))


def names_in(row: Row) -> set[tuple[str, str]]:
    return {name for part in _parts(row) if isinstance(part, Condition) for name in part.names()}


def _parts(row: Row) -> Iterator[Condition | Text | Effect]:
    """Its conditions, its texts, and its effects that do more than speak."""
    waiting: list[object] = [row.when, row.label, row.script]
    waiting += [getattr(row, key, None) for key in ("again", "told", "shown")]
    while waiting:
        part = waiting.pop(0)
        if isinstance(part, Script):
            waiting += part.ops
        elif isinstance(part, Guard):
            waiting.append(part.when)
        elif isinstance(part, Effect) and part.name in ("say", "do"):
            waiting.append(part.value)
        elif isinstance(part, Condition | Text | Effect):
            yield part
            waiting += part.conditions if isinstance(part, Text) else ()


def _saying(row: Row) -> Saying:
    common = (_passage(row.script), row.id, _source(row.when), row.once, _source(row.label), row.about)
    if not isinstance(row, Topic):
        return Saying(*common)
    again, told, shown = map(_passage, (row.again, row.told, row.shown))
    return Saying(*common, row.topic, again, told, shown, row.after, row.secret)


def _passage(script: Script) -> Passage:
    return Passage(script.key, tuple(map(_beat, script.steps))) if script.steps else SILENCE


def _beat(step: Step) -> Beat:
    says = (_passage(one.value) if one.name == "do" else _source(one.value) for one in step.effects)
    return Beat(tuple(says), _source(step.when), step.once, tuple(map(_beat, step.otherwise)))


def _source(written: Condition | Text | None) -> str:
    return written.source if written else ""
