"""What a name in braces reads as in text: `{wren}`, `{wren.they}`, `{hero.supplies}`."""

from solo.content.conditions import Value
from solo.content.parts import Threat
from solo.engine.figures import peek
from solo.engine.world import World

PRONOUNS = {
    "they": ("he", "she", "they", "it"),
    "them": ("him", "her", "them", "it"),
    "their": ("his", "her", "their", "its"),
    "theirs": ("his", "hers", "theirs", "its"),
    "themself": ("himself", "herself", "themself", "itself"),
    "are": ("is", "is", "are", "is"),
    "have": ("has", "has", "have", "has"),
    "were": ("was", "was", "were", "was"),
    "s": ("s", "s", "", "s"),
    "es": ("es", "es", "", "es"),
}
WORDS = ("name", "cost", "instinct", "agenda")
_STAND_INS = {"foe": "your foe", "weapon": "your fists", "item": "something of yours", "threat": "your enemy"}


def word(world: World, root: str, attribute: str) -> str:
    if root in ("roll", "gear") or (not attribute and root in world.state.words):
        return str(world.state.words.get(root) or _plain(world.read(root, attribute)))
    if not attribute and (root in world.story.adventure.counters or root in world.story.adventure.facts):
        return str(world.state.facts.get(root, 0))
    figure = peek(world, root)
    if attribute in PRONOUNS:
        return PRONOUNS[attribute][PRONOUNS["they"].index(figure.pronoun if figure else "they")]
    if attribute in ("", "name"):
        if figure is None and root == "target":
            return world.roll.matter or "it"
        if figure and figure.kind == "scene" and root == "target":
            # Its title is a heading, and wouldn't read in a sentence.
            return name.inline(world) if (name := world.part(figure).name) else "this place"
        return figure.name if figure else _STAND_INS.get(root, "someone")
    if figure and attribute == "agenda" and isinstance(part := world.part(figure), Threat):
        return figure.note or (part.agenda.inline(world) if part.agenda else "")
    if attribute == "note":
        return figure.note if figure else ""
    if figure and attribute in WORDS:
        return str(getattr(world.follower(figure), attribute, ""))
    return str(_plain(world.read(root, attribute)))


def _plain(value: Value) -> Value:
    return value if isinstance(value, str) else int(value)
