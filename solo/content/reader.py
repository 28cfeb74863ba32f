"""Reads a tree into models, by their annotations, noting every problem on the way."""

import re
from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin
from zlib import crc32

from msgspec import structs

from solo.content.conditions import NAME, Condition
from solo.content.model import Between, Model, Ref, fields
from solo.content.problems import Place, Problem, suggest
from solo.content.scripts import NOTHING, STEP_KEYS, Effect, Guard, Row, Script, Step, flatten
from solo.content.text import Text
from solo.content.tree import Items, Node, Pairs, Scalar

M = TypeVar("M", bound=Model)
Read = Callable[["Reader", Node], Any]

_BAD: Any = object()  # a value whose problem has been noted
_ID = re.compile(NAME)
_YES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class Use(NamedTuple):
    """An id that something refers to."""

    ref: Ref
    name: str
    place: Place


class Reader:
    """Besides the models, it gathers what the checks need: every script, reference and condition."""

    def __init__(self, effects: Mapping[str, Any], source: str) -> None:
        self.effects = effects
        self.problems: list[Problem] = []
        self.scripts: dict[str, Script] = {}
        self.rows: dict[str, Row] = {}
        self.uses: list[Use] = []
        self.conditions: list[tuple[Condition, Place]] = []
        self.path = [source]

    def read(self, model: type[M], node: Node) -> M | None:
        value = reader_of(model)(self, node)
        return None if value is _BAD else value

    def fault(self, place: Place, code: str, message: str) -> Any:
        self.problems.append(Problem(place, code, message))
        return _BAD

    def under(self, key: str, read: Read, node: Node) -> Any:
        self.path.append(key)
        value = read(self, node)
        self.path.pop()
        return value

    def words(self, node: Node) -> Any:
        if isinstance(node, Scalar):
            return node.text.strip()
        remedy = (
            "If it holds a colon or starts with a brace" if isinstance(node, Pairs) else "If it starts with ["
        )
        return self.fault(
            node.place, "wrong-shape", f"This should be one piece of text. {remedy}, put it in quotes."
        )

    def script(self, node: Node) -> Script:
        steps = self.steps(node)
        if not steps:
            return NOTHING
        ops = tuple(flatten(steps))
        shape = " ".join(
            f"{op.skip}" if isinstance(op, Guard) else f"{op.name} {_shape(op.value)}" for op in ops
        )
        said = " ".join(
            op.value.source for op in ops if isinstance(op, Effect) and isinstance(op.value, Text)
        )
        key = f"{'/'.join(self.path)}#{crc32(shape.encode()):x}#{crc32(said.encode()):x}"
        while key in self.scripts:
            key += "+"
        self.scripts[key] = Script(key, steps, ops, node.place)
        return self.scripts[key]

    def steps(self, node: Node) -> tuple[Step, ...]:
        if isinstance(node, Items):
            return tuple(step for item in node.items for step in self.steps(item))
        if isinstance(node, Scalar):
            text = _text(self, node)
            return (
                (Step((Effect("say", text, node.place),), node.place),)
                if node.text and text is not _BAD
                else ()
            )
        effects = []
        when, once, otherwise = None, False, tuple[Step, ...]()
        for name, inner in node.values.items():
            key = node.keys[name]
            if name == "when":
                when = _or(reader_of(Condition)(self, inner), None)
            elif name == "once":
                once = _or(_flag(self, inner), False)
            elif name == "otherwise":
                otherwise = self.steps(inner)
                if "when" not in node.values and "once" not in node.values:
                    self.fault(
                        key.place, "missing-key", "`otherwise` needs a `when` beside it, at the same indent."
                    )
            elif name not in self.effects:
                self.unknown(key, [*self.effects, *STEP_KEYS], "unknown-effect", "an effect")
            elif (value := reader_of(self.effects[name])(self, inner)) is not _BAD:
                effects.append(Effect(name, value, key.place))
        return (Step(tuple(effects), node.place, when, once, otherwise),)

    def unknown(self, key: Scalar, known: list[str], code: str, what: str) -> None:
        remedy = suggest(key.text.lower(), known)
        if not remedy.startswith("Did") and (" " in key.text or key.text[:1].isupper()):
            code, remedy = "colon-in-text", "If this line is prose with a colon in it, put it in quotes."
        self.fault(key.place, code, f"`{key.text[:60]}` is not {what}. {remedy}")


def _or(value: Any, default: Any) -> Any:
    return default if value is _BAD else value


def _shape(value: Any) -> str:
    """A value without its prose, so that rewording leaves it the same."""
    if isinstance(value, Model):
        return " ".join(_shape(getattr(value, field.name)) for field in fields(type(value)).values())
    if isinstance(value, dict):
        return " ".join(f"{key} {_shape(inner)}" for key, inner in sorted(value.items()))
    if isinstance(value, tuple):
        return " ".join(sorted(map(_shape, value)))
    return str(value) if isinstance(value, str | int) else ""


_READERS: dict[Any, Read] = {}


def reader_of(hint: Any) -> Read:
    if hint not in _READERS:
        _READERS[hint] = _build(hint)
    return _READERS[hint]


def _build(hint: Any) -> Read:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        for note in inner[1:]:
            if isinstance(note, Ref):
                return _reference(note)
            if isinstance(note, Between):
                return _number(note)
        return reader_of(inner[0])
    if origin in (Union, UnionType):
        return reader_of(next(option for option in inner if option is not NoneType))
    if origin is Literal:
        return _keyword(inner)
    if origin is tuple:
        return _sequence(reader_of(inner[0]))
    if origin is dict:
        return _mapping(reader_of(inner[0]), reader_of(inner[1]), inner[1])
    simple: dict[Any, Read] = {
        str: Reader.words,
        int: _number(Between(-1_000_000, 1_000_000)),
        bool: _flag,
        Text: _text,
        Script: Reader.script,
        Row: _row,
    }
    if hint in simple:
        return simple[hint]
    return (
        _condition(hint) if issubclass(hint, Condition) else lambda reader, node: _model(hint, reader, node)
    )


def _flag(reader: Reader, node: Node) -> Any:
    word = reader.words(node)
    if word is _BAD or word.lower() in _YES:
        return word if word is _BAD else _YES[word.lower()]
    return reader.fault(node.place, "bad-value", f"`{word[:40]}` should be `yes` or `no`.")


def _number(span: Between) -> Read:
    def read(reader: Reader, node: Node) -> Any:
        word = reader.words(node)
        if word is _BAD:
            return word
        if re.fullmatch(r"[+-]?\d{1,9}", word) and span.least <= int(word) <= span.most:
            return int(word)
        message = f"`{word[:40]}` should be a whole number from {span.least} to {span.most}."
        return reader.fault(node.place, "bad-value", message)

    return read


def _keyword(options: tuple[str, ...]) -> Read:
    def read(reader: Reader, node: Node) -> Any:
        word = reader.words(node)
        if word is _BAD or word.lower() in options:
            return word if word is _BAD else word.lower()
        return reader.fault(
            node.place, "bad-value", f"`{word[:40]}` doesn't fit here. {suggest(word, options)}"
        )

    return read


def _reference(ref: Ref) -> Read:
    def read(reader: Reader, node: Node) -> Any:
        word = reader.words(node)
        if word is _BAD:
            return word
        word = word.lower()
        if ref.kinds == "new" and not _ID.fullmatch(word):
            better = re.sub(r"\W+", "-", word).strip("-0123456789") or "a-name"
            reader.fault(
                node.place, "bad-id", f"An id is one word that starts with a letter. Try `{better[:40]}`."
            )
        elif word not in ref.words:
            reader.uses.append(Use(ref, word, node.place))
        return word

    return read


def _condition(kind: type[Condition]) -> Read:
    def read(reader: Reader, node: Node) -> Any:
        source = reader.words(node)
        if source is _BAD:
            return source
        try:
            condition = kind(source)
        except ValueError as error:
            return reader.fault(node.place, "bad-condition", f"`{source[:60]}` can't be worked out. {error}")
        reader.conditions.append((condition, node.place))
        return condition

    return read


_TABLE = Ref("table")


def _text(reader: Reader, node: Node) -> Any:
    source = reader.words(node)
    if source is _BAD:
        return source
    try:
        text = Text(source)
    except ValueError as error:
        return reader.fault(node.place, "bad-text", str(error))
    if not text.plain:
        reader.conditions += [(condition, node.place) for condition in text.conditions]
        reader.uses += [Use(_TABLE, table, node.place) for table in text.tables]
    return text


def _sequence(read_item: Read) -> Read:
    def read(reader: Reader, node: Node) -> Any:
        nodes = node.items if isinstance(node, Items) else [] if _blank(node) else [node]
        return tuple(value for item in nodes if (value := read_item(reader, item)) is not _BAD)

    return read


def _mapping(read_key: Read, read_value: Read, value_type: Any) -> Read:
    numbered = value_type is int or (isinstance(value_type, type) and issubclass(value_type, Condition))

    def read(reader: Reader, node: Node) -> Any:
        if not isinstance(node, Pairs):
            node = _spelled_out(node, "1" if numbered else "")
        found = {}
        for name, inner in node.values.items():
            key = read_key(reader, node.keys[name])
            value = reader.under(name, read_value, inner)
            if isinstance(value, Model):
                structs.force_setattr(value, "id", key)
                structs.force_setattr(value, "place", node.keys[name].place)
            if key is not _BAD and value is not _BAD:
                found[key] = value
        return found

    return read


def _spelled_out(node: Scalar | Items, default: str) -> Pairs:
    """`lose: supplies` as `lose: {supplies: 1}`, and a list of names or of pairs as one mapping."""
    pairs = Pairs(node.place)
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Pairs):
            for name, value in item.values.items():
                pairs.put(item.keys[name], value)
        elif isinstance(item, Items):
            pairs.put(Scalar("[...]", item.place), item)
        elif not _blank(item):
            pairs.put(item, Scalar(default, item.place))
    return pairs


def _blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def _model(model: type[Model], reader: Reader, node: Node) -> Any:
    known = fields(model)
    what = re.sub(r"(?<!^)(?=[A-Z])", " ", model.__name__).lower()
    if not isinstance(node, Pairs):
        pairs = Pairs(node.place)
        if model.short and not _blank(node):
            pairs.put(Scalar(model.short, node.place), node)
        elif not _blank(node):
            message = f"This {what} needs keys under it, such as `{next(iter(known))}:`, with no dashes before them."
            return reader.fault(node.place, "wrong-shape", message)
        node = pairs
    values: dict[str, Any] = {}
    missing = False
    for name, inner in node.values.items():
        field = known.get(name) or known.get(re.sub(r"[ -]", "_", name))
        if field is None:
            reader.unknown(node.keys[name], list(known), "unknown-key", f"a key of this {what}")
            missing = True
        elif (value := reader.under(field.key, reader_of(field.type), inner)) is not _BAD:
            values[field.name] = value
        else:
            missing = missing or field.required
    for field in known.values():
        if field.required and field.name not in values:
            if not missing:
                reader.fault(node.place, "missing-key", f"This {what} needs `{field.key}:`. {field.doc}")
            return _BAD
    return model(place=node.place, given=frozenset(name.rstrip("_") for name in values), **values)


def _row(reader: Reader, node: Node) -> Any:
    own = frozenset(fields(Row))
    keys = node.only(own) if isinstance(node, Pairs) else Pairs(node.place)
    script = reader.script(node.only(own, keep=False) if isinstance(node, Pairs) else node)
    row = _model(Row, reader, keys)
    structs.force_setattr(row, "script", script)
    reader.rows[script.key] = row
    return row
