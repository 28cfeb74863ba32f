"""One thing that someone can do, as data."""

from msgspec import Struct

HERO = "hero"


class Action(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Its id, such as `melee:reaver`, exists only at the protocol's edge. See solo/actions/ids.py."""

    verb: str
    target: str = ""
    item: str = ""
    key: str = ""  # the id of an exit, a topic, an author's own action or a move
    topic: str = ""  # the player's words for what it is about, where no id stands for that
    approach: str = ""
    actor: str = HERO  # for anyone else, it is an order
    priced: bool = False  # it was missed, and is now had at the cost of a hard move
    near: tuple[str, ...] = ()  # for a default reply: the topics that came nearest, to be suggested
