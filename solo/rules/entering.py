"""Making and changing the entries of the player's own world."""

from solo.story.text import capital
from solo.world import entities
from solo.world.entries import CLOSED, MAX_ENTRIES, NAMED, entries, record, state_of
from solo.world.prompts import WrongAnswer
from solo.world.state import WORLD, Entity, Entry
from solo.world.wording import agreeing
from solo.world.world import World

MAX_NAME = 80
MAX_NOTE = 300
ROLLED_WANT = "rolled-want"  # a mark
_TRIES = 4  # at a want that nobody met lately has
UNSAID = "no-pronoun"  # a mark
FULL = f"Your world holds {MAX_ENTRIES:,} entries, which is the limit. /forget one to make room."

# What stands behind each kind, if the GM's tables are loaded.
_DEFINITIONS = {"thread": "gm-thread", "clock": "gm-own-scheme"}
_EVER_PRESENT = ("quest", "thread", "threat", "clock")
# What was asked and agreed belongs to the last meeting.
_OF_ONE_MEETING = ("convinced", "asked", "met", "disposed", "refused", "studied", "pondered", "out", "fled")
_MOODS = ("wary", "wary", "plain", "plain", "plain", "warm")


def is_full(world: World) -> bool:
    everything = world.state.entities
    return (
        len(everything) >= MAX_ENTRIES and sum(1 for one in everything.values() if one.entry) >= MAX_ENTRIES
    )


def enter(
    world: World, kind: str, name: str, note: str = "", pronoun: str = "", here: bool = False
) -> Entity:
    """A new entry. It raises WrongAnswer if there is no room for one."""
    if is_full(world):
        raise WrongAnswer(FULL)
    usual = "they" if kind in ("person", "faction") else "it"
    entity = entities.invent(world, "scheme" if kind == "clock" else kind, name, pronoun or usual)
    definition = _DEFINITIONS.get(kind, f"gm-own-{kind}")
    world.recast(entity, entity.kind, definition if definition in world.story.definitions else "")
    entity.note, entity.entry = note, Entry(kind)
    entity.passing, entity.marks["invented"] = True, 1
    if kind == "person" and not pronoun:
        entity.marks[UNSAID] = 1
    if kind in _EVER_PRESENT:
        world.place(entity, WORLD)
    elif not here or kind not in ("person", "item"):
        world.place(entity, "")
    if name:
        world.changed()
    return entity


def learn_pronoun(person: Entity, word: str) -> None:
    """Someone whose pronoun was never given takes the first that the player uses of them."""
    pronoun = {"he": "he", "him": "he", "she": "she", "her": "she"}.get(word.lower())
    if pronoun and UNSAID in person.marks:
        set_pronoun(person, pronoun)


def set_pronoun(entity: Entity, pronoun: str) -> None:
    entity.pronoun = pronoun
    entity.marks.pop(UNSAID, None)


def announce(world: World, entity: Entity) -> None:
    assert entity.entry
    name, kind = entity.name, entity.entry.kind
    about = f", {entity.note}," if entity.note else ""
    if kind == "quest":
        text = f"A new quest, of {entity.marks['steps']} steps: {sentence(name)}"
        world.tell("quest", text, quest=entity.id)
    elif kind == "person" and world.present(entity):
        world.tell("say", is_here(entity, about), added=entity.id)
    elif kind == "fact":
        world.tell("note", "Noted.", noted=True)
    else:
        world.tell("note", f"A new {kind}: {name}{about.rstrip(',')}.", noted=True, added=entity.id)


def is_here(person: Entity, about: str = "") -> str:
    return f"{capital(person.name)}{about} {agreeing(person, 'are')} here."


def send_away(world: World, person: Entity) -> None:
    """They leave the scene, and are no longer to be found at this place."""
    assert person.entry
    if person.entry.home == world.state.place:
        person.entry.home = ""
    if person.kind != "person":
        world.recast(person, "person")
    entities.unstow(world, person, "")
    world.state.partner = "" if world.state.partner == person.id else world.state.partner
    world.changed()


def sentence(words: str) -> str:
    return capital(words) + ("" if words.endswith((".", "?", "!", '"')) else ".")


def summon(world: World, entity: Entity) -> None:
    """Puts someone or something that the world remembers in the scene."""
    if entity.kind == "foe":
        world.recast(entity, "person")
    for mark in _OF_ONE_MEETING:
        entity.marks.pop(mark, None)
    entity.scripts.pop("trouble", None)
    world.place(entity, world.state.scene)
    world.changed()


def set_state(world: World, entity: Entity, state: str) -> None:
    """Whatever is closed leaves the scene, and a quest, thread or clock that is reopened comes back."""
    assert entity.entry
    if state == state_of(entity):
        return
    entity.entry.state, kind = state, entity.entry.kind
    if state != "dead":
        entity.marks.pop("killed", None)
    if state in CLOSED:
        entities.unstow(world, entity, "")
        for danger in [one for one in world.here("danger") if entity.id in (one.source, one.aim)]:
            world.remove(danger)
        entity.entry.home = "" if kind in NAMED else entity.entry.home
        world.state.partner = "" if world.state.partner == entity.id else world.state.partner
        if entity.kind == "follower":
            world.recast(entity, "person")
    elif kind in _EVER_PRESENT:
        world.place(entity, WORLD)
    elif state in ("friend", "foe"):
        entity.entry.mood = ""
    if state:
        record(world, entity, {"friend": "became a friend", "foe": "became a foe"}.get(state, state))
    world.changed()


def temper(world: World, person: Entity) -> None:
    """When one of the player's own people is first spoken to, they show a mood and a want."""
    entry = person.entry
    if entry is None or entry.mood or person.kind != "person":
        return
    mood = {"friend": "warm", "foe": "wary"}.get(entry.state) or _MOODS[world.die(len(_MOODS)) - 1]
    replies = world.story.replies
    world.state.draws += 1  # so that two people met at once are worded apart
    entry.mood = world.render(replies[f"mood-{mood}"], inline=True)
    person.marks.update(wary=int(mood == "wary"), friendly=int(mood == "warm"))
    if not entry.want:
        taken = [one.entry.want for one in world.state.entities.values() if one.entry and one.entry.want]
        for _ in range(_TRIES):
            world.state.draws += 1
            entry.want = world.about(person.id, lambda: world.render(replies["want"], inline=True))
            if entry.want not in taken[-8:]:
                break
        person.marks[ROLLED_WANT] = 1
    world.tell("say", world.about(person.id, lambda: world.text(replies["temper"])))


def let_moods_pass(world: World) -> None:
    """After a while, people feel otherwise and want something else, unless the player said what."""
    for person in entries(world, "person"):
        assert person.entry
        person.entry.mood = ""
        if person.marks.pop(ROLLED_WANT, 0):
            person.entry.want = ""


def progress(world: World, quest: Entity, change: int) -> None:
    before, steps = quest.marks.get("progress", 0), quest.marks["steps"]
    now = quest.marks["progress"] = max(0, min(before + change, steps))
    if now != before:
        world.changed()
        text = (
            f"{capital(quest.name).rstrip('.')}: {'on' if now > before else 'set back'} to {now} of {steps}."
        )
        world.tell("progress", text, quest=quest.id, change=now - before, value=now, steps=steps)
    if now == steps > before:
        world.tell(
            "say", world.about(quest.id, lambda: world.text(world.story.replies["quest-ready"])), tip=True
        )
