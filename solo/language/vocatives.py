"""Where in a line the name of whoever is addressed may stand."""

import re
from collections.abc import Iterator

from solo.language.intents.words import MARKS
from solo.language.tokens import (
    ASKING,
    AUXILIARIES,
    Words,
    among,
    plain,
)
from solo.language.verbs import is_verb

_BEFORE_A_NAME = among("ok okay right alright hurt think there here you me")
SALUTE = re.compile(
    r"(?:hello|hi|greetings|(?:good )?(?:morning|day|evening|night)|thanks|thank you|sorry|"
    r"well done|do not worry|goodbye|"
    r"bye) "
)
_AFTER_A_NAME = ASKING | among(", ! are do can you please")


def places_for_a_name(body: Words) -> Iterator[tuple[int, int]]:
    texts = [*(word.text for word in body), "."]
    for end in range(1, min(5, len(body))):
        word = body[end]
        bare_verb = is_verb(word.text) and word.text.removesuffix("e") == word.stem.removesuffix("e")
        opens = word.text in _AFTER_A_NAME or (bare_verb and word.text not in AUXILIARIES)
        if (opens and not is_verb(texts[0])) or (end == 1 and word.text == ","):
            yield 0, end  # "Wren, dig"; "wren what is it?"
    for end in (at for at in range(2, len(texts)) if texts[at] in MARKS and texts[at - 1] not in MARKS):
        for start in range(max(1, end - 3), end):
            lead = plain(body[:start]) + " "
            after_comma = texts[start - 1] == "," and not is_verb(texts[start])
            # In "they won't send you water", the last word is what is sent.
            given = texts[start - 1] in ("you", "me") and texts[start - 2] not in (*AUXILIARIES, "thank")
            asked = start == end - 1 and "you" in texts[:start] and texts[start - 1] in _BEFORE_A_NAME
            asked = asked and (body[start].capital or not given)
            if texts[start] not in ("a", "an") and (after_comma or asked or SALUTE.fullmatch(lead)):
                yield start, end  # "dig, Wren"; "are you hurt Wren?"; "thanks Wren"
