"""What a bot makes of the words on a menu. It knows a few plain English phrases, and no adventure."""

import re
from functools import lru_cache

_QUITTING = re.compile(
    r"\b(give (it )?up|give in|giving up|abandon|surrender|betray|forsake|desert|quit|retire|submit|sacrifice"
    r"|(walk|turn|run|slip|ride|sail|row) away|turn (back|for home|your back)|(go|head|walk|ride) home"
    r"|call it off|for good|to (its|his|her|their) fate|save yourself|bribe|sell|withdraw|and die|you die)\b"
)
_OPTING_OUT = re.compile(r"(leave|flee|join|kneel|stay|let it go)\b")
_COSTLY = re.compile(r"\b(harm|wound|blow|hit|blood|advances?|clock|loyalty|lose|lost|time)\b")
_FINAL = re.compile(r"\b(anyway|ends the (story|game|adventure)|no going back)\b")
_WORD = re.compile(r"[a-z]{3,}")
_SMALL = frozenset(
    _WORD.findall(
        "the and but for not you her his him she its who has are was can out off get way one two may "
        "with from that this your what into them they their there have will back about before where know "
        "look take talk search study recall place past insight persuade"
    )
)


@lru_cache(maxsize=4096)
def quitting(words: str, way: bool = False) -> bool:
    """Whether it sounds like giving up on the story. To leave by a `way` out of a scene is only to go on."""
    return bool(_QUITTING.search(words.lower()) or (not way and _OPTING_OUT.match(words.lower())))


@lru_cache(maxsize=4096)
def costly(words: str) -> bool:
    return bool(_COSTLY.search(words.lower()))


@lru_cache(maxsize=4096)
def final(words: str) -> bool:
    """Whether it sounds like a last warning."""
    return bool(_FINAL.search(words.lower()))


@lru_cache(maxsize=4096)
def keywords(words: str) -> frozenset[str]:
    return frozenset(_WORD.findall(words.lower())) - _SMALL
