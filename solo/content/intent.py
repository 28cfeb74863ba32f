"""What a writer most likely meant by a key that isn't one, and what may have got into a text by accident."""

import re
from collections.abc import Collection, Iterator

from solo.content.problems import Problem, suggest
from solo.content.tree import Cut, Guessed, Node, Pairs, Scalar

# What other formats, and plain English, call our keys.
_ALIASES = {
    "say": "text description desc describe narrate prose",
    "look": "text description desc say",
    "title": "name heading",
    "name": "title",
    "when": "if condition requires",
    "otherwise": "else",
    "go": "goto go_to move_to next",
    "do": "then effects result",
    "people": "npcs characters persons",
    "foes": "enemies monsters",
    "scenes": "rooms locations places",
    "followers": "companions",
    "facts": "flags",
    "credit": "author by",
    "remember": "flag",
    "harm": "damage",
    "gain": "give get",
    "also": "aliases synonyms",
    "options": "choices",
    "choose": "choice",
}
_STRAY_KEY = re.compile(r"(?:^|\n *|[.!?,\"”] +)([a-z]+):( ?)([\w-]+|\{[^{}]*\}|\[[^\[\]]*\])$", re.MULTILINE)


def nearest(word: str, known: Collection[str]) -> str:
    """The known key that a word all but certainly stands for, if there is one."""
    from difflib import get_close_matches

    word = word.lower()
    for key, others in _ALIASES.items():
        if key in known and word in others.split():
            return key
    swapped = [key for key in known if key[0] == word[:1] and sorted(key) == sorted(word)]
    return "".join(swapped[:1] or get_close_matches(word[:80], list(known), n=1, cutoff=0.75))


def as_prose(node: Node, known: Collection[str] = ()) -> Node:
    """YAML takes `Warning: wolves` for a key. Unless it is near a known one, it is a sentence."""
    if not isinstance(node, Pairs) or len(node.values) != 1:
        return node
    ((name, value),) = node.values.items()
    key = node.keys[name]
    if name in known or not key.text[:1].isupper() or not isinstance(value, Scalar):
        return node
    if isinstance(value, Guessed) or value.quote in ("|", ">") or nearest(name, known):
        return node
    text = f"{key.text}: {value.quote}{value.text}{value.quote}"
    return Cut(text, key.place, value.comment) if isinstance(value, Cut) else Scalar(text, key.place)


def remedy(key: Scalar, value: Node, known: Collection[str]) -> str:
    if near := nearest(key.text, known):
        return f"Did you mean `{near}`?"
    if isinstance(value, Scalar) and ("say" in known or " " in value.text.strip()):
        hint = suggest(key.text.lower(), known)
        return f"{hint} If this line is prose with a colon in it, put it in quotes."
    return suggest(key.text.lower(), known)


def doubts(node: Scalar, effects: Collection[str]) -> Iterator[Problem]:
    """Ways in which prose may not be what it looked like to its writer."""
    if isinstance(node, Cut):
        message = (
            f"`{node.comment[:40]}` is read as a note, so players won't see it. If it is part of the text, "
            "put the text in quotes. If it is a note, put two spaces before the `#`."
        )
        yield Problem(node.place, "hash", message, "warning")
    found = _STRAY_KEY.search(node.text) if node.quote not in ("'", '"') else None
    if found and found[1] in effects:
        words = f"{found[1]}:{found[2]}{found[3]}"
        how = "Indent it less, to line up with the key above." if found[2] else "Put a space after its colon."
        message = (
            f"`{words}` would be shown to the player as text. {how} If it is text, put the text in quotes."
        )
        yield Problem(node.place, "effect-in-text", message, "warning")


def lost_speech_marks(node: Node) -> Iterator[Problem]:
    """In a list of what someone says, quotes that YAML has no need of were probably meant to be seen."""
    if (
        isinstance(node, Scalar)
        and node.quote == '"'
        and not re.search(r"[\"“”{#]|: |(?<!\w)['‘]", node.text)
    ):
        message = (
            "Quotes around a whole text only mark where it starts and ends, so players won't see these. "
            "For speech, use curly quotes, or add who speaks. Otherwise take them off."
        )
        yield Problem(node.place, "speech-marks", message, "warning")
