"""What a name in braces reads as in text: `{wren}`, `{wren.they}`, `{hero.supplies}`."""

from solo.story.conditions import Value
from solo.story.definitions import Threat
from solo.story.text import BY_NAME
from solo.world.entities import BEINGS, peek
from solo.world.entries import home_of
from solo.world.state import Entity
from solo.world.world import World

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
_OF_A_FOLLOWER = ("cost", "instinct")
_OF_AN_ENTRY = ("mood", "want", "state")
WORDS = ("name", "agenda", "where", *_OF_A_FOLLOWER, *_OF_AN_ENTRY)
_STAND_INS = {"foe": "your foe", "weapon": "your fists", "item": "something of yours", "threat": "your enemy"}


def topic(world: World) -> str:
    """The player's own words for what they asked about, or nothing."""
    action = world.turn.action
    return world.trial.topic if world.trial else action.topic if action else ""


def word(world: World, root: str, attribute: str) -> str:
    if root == "said" and attribute == "topic":
        return topic(world) or "that"
    if root in ("roll", "gear") or (not attribute and root in world.state.words):
        return str(world.state.words.get(root) or _plain(world.read(root, attribute)))
    if not attribute and (root in world.story.adventure.counters or root in world.story.adventure.facts):
        return str(world.state.facts.get(root, 0))
    entity = peek(world, root)
    if attribute.endswith(BY_NAME):
        return agreeing(entity, attribute.removesuffix(BY_NAME))
    if attribute in PRONOUNS:
        return PRONOUNS[attribute][PRONOUNS["they"].index(entity.pronoun if entity else "they")]
    if attribute in ("", "name"):
        if entity is None and root == "target":
            return world.roll.topic or "it"
        if entity and entity.kind == "scene" and root == "target":
            # Its title is a heading, and wouldn't read in a sentence.
            return name.inline(world) if (name := world.definition(entity).name) else "this place"
        return entity.name if entity else _STAND_INS.get(root, "someone")
    if entity and attribute == "agenda" and isinstance(definition := world.definition(entity), Threat):
        return entity.note or (definition.agenda.inline(world) if definition.agenda else "")
    if attribute == "note":
        return entity.note if entity else ""
    if entity and entity.entry and attribute in _OF_AN_ENTRY:
        return str(getattr(entity.entry, attribute))
    if entity and attribute == "where" and attribute not in entity.marks:
        place = world.find(world.state.place) if entity.kind == "scene" else home_of(world, entity)
        return place.name if place else "these parts"
    if entity and attribute in (*_OF_A_FOLLOWER, "agenda"):
        return str(getattr(world.follower(entity), attribute, ""))
    return str(_plain(world.read(root, attribute)))


def agreeing(entity: Entity | None, verb: str) -> str:
    """The form of one of the `PRONOUNS`' verbs that follows the entity's name."""
    plural = entity is None or (entity.pronoun == "they" and not _is_one(entity))
    return PRONOUNS[verb][PRONOUNS["they"].index("they" if plural else "it")]


def _is_one(entity: Entity) -> bool:
    """Whether someone who goes by "they" is one person, as "Bryn" is and "the bailiffs" are not."""
    name = entity.name
    if entity.kind not in BEINGS or " and " in name:
        return False
    proper = name[:1].isupper() and name.rpartition(" ")[2][:1].isupper()
    return proper or (entity.entry is not None and not name.endswith("s"))


def _plain(value: Value) -> Value:
    return value if isinstance(value, str) else int(value)
