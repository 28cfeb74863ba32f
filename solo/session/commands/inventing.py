"""Commands with which the player adds to the story, looks up what they have added, and corrects it."""

from collections.abc import Callable

from solo.actions.verbs.queries import entry_rows
from solo.game import correcting, inventions
from solo.game.describing import called
from solo.game.reflecting import notice_names
from solo.rules import turns
from solo.rules.effects import clocks
from solo.session.commands import command, playing_now, show
from solo.session.kept import KeptGame
from solo.story.text import capital
from solo.world import entries
from solo.world.action import Action
from solo.world.prompts import WrongAnswer
from solo.world.state import Entity
from solo.world.world import World

MOST_SHOWN = 12  # of each kind, unless that kind is asked for


def begin(session: KeptGame, aside: bool = False) -> World:
    """Starts a turn that takes no time. As an `aside`, it leaves the oracle's question waiting."""
    game = session.game
    if aside and game.state.scene and game.prompt and game.prompt.kind == "interpret":
        return game.world
    world = playing_now(session).world
    turn = turns.begin(world, free=True)
    turn.action, turn.remarked, world.state.last_words = Action("narrate"), True, ""
    return world


def names(find: Callable[[World], list[Entity]]) -> Callable[[KeptGame], list[str]]:
    return lambda session: [one.name for one in find(session.game.world) if one.kind != "fact"]


@command("add KIND NAME", "Your world", lambda _: inventions.EXAMPLES)
def add(session: KeptGame, words: str) -> bool:
    """Bring in a person, place, faction, item, follower, foe, threat, clock or thread: /add person Old Marl,
    he: a ferryman.
    """
    kind, _, rest = " ".join(words.split()).partition(" ")
    inventions.add(begin(session, aside=True), kind, rest)
    return True


@command("fact TEXT", "Your world")
def fact(session: KeptGame, words: str) -> bool:
    """Say that something is so. It is told again when you ask."""
    world = begin(session, aside=True)
    inventions.fact(world, " ".join(words.split()))
    notice_names(world, words, reported=True)
    return True


@command("advance NAME [STEPS]", "Your world", names(inventions.advanceable))
def advance(session: KeptGame, words: str) -> bool:
    """Move a clock or Threat of your own on, or back: /advance raft 2, /advance red hand -1."""
    world = begin(session)
    clocks.tick(world, *inventions.to_advance(world, words))
    return True


@command("close NAME[: HOW]", "Your world", names(correcting.closable))
def close(session: KeptGame, words: str) -> bool:
    """Settle a thread, or take someone out of the story: /close Corvin: jailed for the murder."""
    correcting.close(begin(session), " ".join(words.split()))
    return True


@command("edit NAME[, DETAILS][: NOTE]", "Your world", names(entries.entries))
def edit(session: KeptGame, words: str) -> bool:
    """Correct a pronoun, state, whereabouts, want or note: /edit Oda, she, friend, at the mill: a widow."""
    world = begin(session, aside=True)
    entity = correcting.edit(world, " ".join(words.split()))
    show(session, capital(entity.name), entry_rows(world, entity))
    return True


@command("rename NAME: NEW NAME", "Your world", names(entries.entries))
def rename(session: KeptGame, words: str) -> bool:
    """Give anything of your own another name, or reword a quest, thread or fact."""
    correcting.rename(begin(session, aside=True), " ".join(words.split()))
    return True


@command("forget NAME", "Your world", names(entries.entries))
def forget(session: KeptGame, words: str) -> bool:
    """Strike out an entry, as if it had never been added."""
    world = begin(session)
    if not words:
        raise WrongAnswer("Say what to forget, as in `/forget Old Marl`.")
    entity = called(words, entries.entries(world), "forget")
    correcting.forget(world, entity)
    world.tell("note", f"Forgotten: {entity.name}", noted=True)
    return True


@command(
    "world [NAME | KIND]",
    "Your world",
    lambda session: [*entries.KINDS.values(), *names(entries.entries)(session)],
)
def world_(session: KeptGame, words: str) -> None:
    """Your people, places, factions, items, threads and facts; or all that is known of one."""
    world = session.game.world
    kinds = [kind for kind, plural in entries.KINDS.items() if words.lower() in ("", kind, plural)]
    if not kinds:
        entity = called(words, entries.entries(world), "look up")
        show(session, capital(entity.name), entry_rows(world, entity))
        return
    rows: list[tuple[str, str] | str] = []
    for kind in kinds:
        found, plural = entries.entries(world, kind), entries.KINDS[kind]
        shown = found if words else found[-MOST_SHOWN:]
        rows += [(capital(plural), "")] * bool(found)
        rows += [_line(world, one) for one in shown]
        rows += [f"And {len(found) - len(shown)} more: /world {plural}"] * (len(shown) < len(found))
    show(session, "Your world", rows or ["Nothing yet. /add, /fact and /quest put things in it."])


def _line(world: World, entity: Entity) -> tuple[str, str] | str:
    assert entity.entry
    if entity.kind == "fact":
        return entries.fact_text(world, entity)
    told = "; ".join(
        filter(None, (entity.note.rstrip("."), entity.entry.state, entries.whereabouts(world, entity)))
    )
    if entity.entry.kind in ("quest", "thread"):
        return capital(entity.name) + (f" ({told})" if told else "")
    return (capital(entity.name), told) if told else capital(entity.name)
