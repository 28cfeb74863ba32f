"""What the models are made of. A field's annotation is its reader, its schema and its documentation."""

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from solo.content.problems import NOWHERE, Place

FORMAT = 1

Intent = Literal[
    "melee",
    "ranged",
    "magic",
    "heal",
    "persuade",
    "defend",
    "danger",
    "know",
    "insight",
    "order",
    "bond",
    "none",
]
Outcome = Literal["full", "partial", "miss"]
Severity = Literal["minor", "major", "severe", "critical", "fatal"]
Toughness = Literal["weak", "ordinary", "tough", "monstrous"]
Approach = Literal["force", "finesse", "wits", "will", "charm"]
Question = Literal["lately", "next", "beware", "useful", "charge", "hidden"]
Pronoun = Literal["he", "she", "they", "it"]

INTENTS: tuple[str, ...] = get_args(Intent)
SEVERITIES: tuple[str, ...] = get_args(Severity)
TOUGHNESSES: tuple[str, ...] = get_args(Toughness)
APPROACHES: tuple[str, ...] = get_args(Approach)

# Words that stand for whoever fits the moment.
ROLES = ("hero", "actor", "target", "foe", "follower", "person", "threat", "thing", "item")
RESERVED = (
    *ROLES,
    "weapon",
    "gear",
    "roll",
    "scene",
    "foes",
    "supplies",
    "and",
    "or",
    "not",
    "is",
    "yes",
    "no",
)


class Ref(NamedTuple):
    """Marks a word as the id of something of one of these kinds, or as one of a few other words."""

    kinds: str
    words: tuple[str, ...] = ()


class Between(NamedTuple):
    least: int
    most: int


Id = Annotated[str, Ref("new")]
Tag = Annotated[str, Ref("tag")]


class Model(Struct, frozen=True, kw_only=True, eq=False):
    """A mapping in a file. `id` is the key that it stands under."""

    short: ClassVar[str] = ""  # the field that a bare value or list fills

    id: str = ""
    place: Place = NOWHERE
    given: frozenset[str] = frozenset()  # the keys that the file spells out


class Field(NamedTuple):
    name: str
    key: str
    type: Any
    doc: str
    required: bool
    default: Any


@cache
def fields(model: type[Model]) -> dict[str, Field]:
    """The keys of a model, by their spelling in YAML. Only documented fields are keys."""
    hints = get_type_hints(model, include_extras=True)
    found = {}
    for field in structs.fields(model):
        hint = hints[field.name]
        doc = get_args(hint)[-1] if get_origin(hint) is Annotated else None
        if isinstance(doc, str):
            key = field.name.rstrip("_")
            found[key] = Field(field.name, key, hint, doc, field.required, field.default)
    return found
