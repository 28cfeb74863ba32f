"""Commands for the player's own quests and scenes."""

from solo.actions import acting
from solo.game import inventions
from solo.game.describing import called
from solo.game.reflecting import notice_names
from solo.rules.verdicts import Hidden, Refused
from solo.session import stand_ins
from solo.session.commands import command, playing_now, show
from solo.session.commands.inventing import begin, names
from solo.session.kept import KeptGame
from solo.session.tables import TableStore
from solo.story.text import capital
from solo.world import entries
from solo.world.action import Action
from solo.world.prompts import WrongAnswer
from solo.world.state import Offer
from solo.world.world import World


@command("quest [TEXT[, short | long]]", "Your world")
def quest(session: KeptGame, words: str) -> bool:
    """Take up a quest in your own words, or list the ones that you have."""
    if not words:
        rows = [
            (f"{one['progress']} of {one['steps']}", capital(one["text"])) for one in session.sheet["quests"]
        ]
        show(
            session,
            "Quests",
            [*rows] or ["None yet. For example: /quest Find out who killed the miller, short"],
        )
        return False
    world = begin(session, aside=True)
    inventions.quest(world, " ".join(words.split()))
    notice_names(world, words, reported=True)
    return True


def _quest(world: World, words: str, verb: str) -> str:
    if not entries.quests(world):
        raise WrongAnswer("You have no quest. /quest TEXT takes one up.")
    return called(words, entries.quests(world), verb).id


def _allowed(world: World, action: Action, hidden: str) -> Action:
    verdict = acting.check(world, action)
    if isinstance(verdict, Refused | Hidden):
        raise WrongAnswer(verdict.reason if isinstance(verdict, Refused) else hidden)
    return action


def _offer(session: KeptGame, words: str, key: str, hidden: str) -> bool:
    """Puts one of a quest's own actions to the player, with its odds."""
    world = playing_now(session).world
    action = Action("act", _quest(world, words, key), key=key)
    world.state.stack[:] = [Offer("", [_allowed(world, action, hidden)])]
    return True


@command("progress [QUEST]", "Your world", names(entries.quests))
def progress(session: KeptGame, words: str) -> bool:
    """Mark a step of a quest, when the game hasn't offered it."""
    world = playing_now(session).world
    action = _allowed(world, Action("progress", _quest(world, words, "advance")), "That quest is over.")
    acting.perform(world, action, acting.check(world, action))
    return True


@command("finish [QUEST]", "Your world", names(entries.quests))
def finish(session: KeptGame, words: str) -> bool:
    """Bring a quest to a head, and roll. The more progress, the better the odds and the XP."""
    return _offer(session, words, "finish", "Not in this scene. Try again in the next.")


@command("abandon [QUEST]", "Your world", names(entries.quests))
def abandon(session: KeptGame, words: str) -> bool:
    """Give a quest up. It is a shock."""
    return _offer(session, words, "abandon", "Not in the middle of a fight.")


@command("scene [TEXT]", "Your world", names(lambda world: entries.entries(world, "place")))
def scene(session: KeptGame, words: str) -> bool:
    """In Own Story, frame the next scene, or ask for one: /scene At the mill, three days later."""
    from solo.language.own_world.framing import framed

    world, words = playing_now(session).world, " ".join(words.split())
    action = framed(world, words) if words else Action("scene")
    _allowed(world, action, "This adventure has scenes of its own. In Own Story, you frame them.")
    world.state.last_words = words
    acting.perform(world, action, acting.check(world, action))
    notice_names(world, words, reported=False)
    return True


@command("tables [USE TABLE]", "Your world", lambda session: session.game.story.adventure.stand_ins)
def tables(session: KeptGame, words: str) -> bool:
    """In Own Story, have a table of yours stand in for ours: /tables names ironlanders. `ours` goes back."""
    game = session.game
    uses = game.story.adventure.stand_ins
    if not uses:
        raise WrongAnswer("This adventure keeps to its own tables. Own Story can use yours.")
    use, _, rest = " ".join(words.split()).partition(" ")
    if words and (use.lower() not in uses or not rest):
        raise WrongAnswer(
            f"Say what it is for and which table, as in `/tables names my-names`. The uses: "
            f"{', '.join(uses)}."
        )
    if rest.lower() == "ours":
        game.state.stand_ins.pop(uses[use.lower()], None)
    elif words:
        store = TableStore(game.story, session.rules)
        game.state.stand_ins[uses[use.lower()]] = stand_ins.copied(store, game.world, rest)
    own = game.state.stand_ins
    show(
        session,
        "Tables",
        [
            (name, " + ".join(one.name for one in own.get(table, ())) or "ours")
            for name, table in uses.items()
        ],
    )
    return bool(words)
