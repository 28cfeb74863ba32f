"""Reads who comes and who goes, in the prose of a story that is the player's own."""

import re
from collections.abc import Iterator

from solo.language.verbs import is_verb
from solo.world import entries
from solo.world.state import Entity
from solo.world.world import World

HERE, AWAY, JOINS = "here", "away", "joins"

_QUOTED = re.compile(r'["“][^"”]*(?:["”]|$)')
_ASKED = re.compile(r"[^.!?]*\?")
# What may stand between a name and its verb: a description, or the other names in a list.
_BETWEEN = re.compile(
    r"(?:(?:,| and|, and) (?:I\b|(?:[A-Z][\w'’-]+ ?)+?(?=[ ,])))*(?:, [^,.]*,)?(?: \w+ly| all)? "
)
_JOINING = re.compile(r"(?:joins? (?:me|us)|(?:comes?|will come|will travel) (?:along )?with (?:me|us))\b")
_LEAVING = re.compile(
    r"(?:leaves?(?! (?:me|us|a|an|his|her|their)\b)|departs?|flees?|"
    r"ha(?:s|ve) (?:left|gone)|(?:is|are)(?: not|n['’]t) here|"
    r"(?:goe?|ride|run|walk|storm|hurry|hurrie|slip|set|drive|head)s? (?:off|away|out|home))\b"
)
_ARRIVING = re.compile(
    r"(?:arrives?|enters?|appears?|comes?|returns?|(?:is|are) (?:here|already there|with (?:me|us|her|him))|"
    r"(?:ride|run|walk|burst|step|turn|show|stroll|march)s? (?:in|up))\b"
)
_POSED = re.compile(
    r"(?:is|are) (?:\w+ing|behind|beside|waiting)\b|(?:stand|sit|wait|kneel|lean|nod|smile)s?\b"
)
# What can be said of someone who is far off.
_OF_THE_MIND = frozenset(
    "wants owes owns knows thinks hates loves lives keeps means needs has is was says believes works".split()  # noqa: SIM905
)
_CLAUSE_START = re.compile(
    r"(?:^|[.!;:,] |\b(?:and|then|but|when|as|while|where|until) )(?:the |my |our |old )?$", re.I
)


def doing(after: str, reported: bool = False) -> str:
    """What the words after a name show that person doing. What is `reported` may have happened anywhere."""
    between = _BETWEEN.match(after)
    rest = after[between.end() :] if between else ""
    verb = rest.partition(" ")[0].strip(".,!")
    if _JOINING.match(rest):
        return JOINS
    if _LEAVING.match(rest):
        return AWAY
    together = between is not None and " I" in between[0]  # "Brack and I walk on"
    acts = _POSED.match(rest) or (verb.endswith("s") and verb not in _OF_THE_MIND and is_verb(verb))
    return HERE if _ARRIVING.match(rest) or ((acts or together) and not reported) else ""


def movements(world: World, text: str, reported: bool) -> Iterator[tuple[Entity, str]]:
    """Each of the player's own people whom the words show here, leaving or joining the hero."""
    text = _ASKED.sub("", _QUOTED.sub(".", text)).strip()
    for start, end, person in entries.spans_in(world, text):
        living = person.entry and person.entry.kind == "person" and not entries.is_closed(person)
        if living and _CLAUSE_START.search(text[:start]) and (how := doing(text[end:], reported)):
            yield person, how
