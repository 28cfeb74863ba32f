"""The common nouns for people."""

import re

from solo.language.intents.words import kinds
from solo.language.tokens import PRONOUNS, among

HE = among(
    "he him his himself mr sir lord father brother uncle master king prince duke baron abbot son "
    "husband man boy"
)
SHE = among(
    "she her hers herself mrs miss ms lady dame mother sister aunt mistress queen princess duchess "
    "abbess widow "
    "daughter wife woman girl"
)
_CALLINGS = among(
    "clerk steward reeve sheriff constable bailiff mayor judge landlord landlady doctor surgeon nurse cook "
    "maid servant porter carter miller baker brewer butcher farmer fisher hunter trader merchant pedlar "
    "sailor captain pilot driver ostler groom priest monk nun scholar teacher apprentice mason carpenter "
    "tailor weaver lawyer banker officer soldier neighbour neighbor stranger child friend cousin witness"
)
_CALLING = re.compile(r"\w{3}(?:man|woman|smith|wright|keeper|master|mistress|monger|maker|herd)$")


def is_somebody(word: str) -> bool:
    """Whether a common noun is a person's or a creature's."""
    single = word.removesuffix("s")
    listed = single in _CALLINGS | HE | SHE or kinds(word) & {"person", "creature", "foe"}
    return word not in PRONOUNS and bool(listed or _CALLING.search(single))
