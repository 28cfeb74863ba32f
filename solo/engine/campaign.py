"""A surviving hero and their followers go on to another story."""

from solo.content.problems import SoloError
from solo.engine import setup
from solo.engine.figures import ensure, stow
from solo.engine.game import Game
from solo.engine.state import PARTY, Figure, Guest, Setup


def survived(game: Game) -> bool:
    return bool(game.state.ending) and game.story.survives(game.state.ending)


def carry_over(old: Game, new: Game) -> None:
    """Puts a finished game's hero, sheet and followers into a game that has just been started."""
    if not survived(old):
        remedy = (
            "Its hero didn't survive. Undo in it, or start a new hero."
            if old.state.ending
            else "Finish it first."
        )
        raise SoloError(f"Nobody can go on from that game. {remedy}")
    if old.rules.id != new.rules.id:
        raise SoloError(f"That hero was made for {old.rules.id}. Leave out --rules to keep to it.")
    before, sheet = old.state.hero, new.state.hero
    sheet.id, sheet.stats, sheet.traits = before.id, dict(before.stats), list(before.traits)
    sheet.tracks, sheet.debilities = dict(before.tracks), dict(before.debilities)
    new.hero.name, new.hero.pronoun = old.hero.name, old.hero.pronoun
    # What belongs to the last story stays in it.
    for name in before.pack:
        if name in new.rules.items:
            stow(new, ensure(new, name))
    for follower in old.here("follower"):
        _bring(old, new, follower)
    new.state.stack[:] = [Setup(setup.VETERAN)]
    new.resume()


def _bring(old: Game, new: Game, follower: Figure) -> None:
    known = new.story.parts.get(follower.id)
    if known and known.kind == "follower":
        figure = ensure(new, follower.id)
    else:
        part = old.follower(follower)
        name = follower.id if known is None else f"{follower.id}~0"
        helps, hinders = dict(part.helps), dict(part.hinders)
        new.state.guests[name] = Guest(
            part.cost, part.instinct, part.toughness, part.harm, part.armour, part.tags, helps, hinders
        )
        figure = new.state.figures[name] = Figure(name, name, "follower", follower.name, follower.pronoun)
    figure.marks["loyalty"] = follower.marks.get("loyalty", 0)
    new.place(figure, PARTY)
