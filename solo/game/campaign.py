"""A surviving hero and their followers go on to another story."""

from solo.game import setup
from solo.game.game import Game
from solo.problems import SoloError
from solo.world.entities import ensure, stow
from solo.world.state import PARTY, Entity, Guest, Setup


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
    if old.world.rules.id != new.world.rules.id:
        raise SoloError(f"That hero was made for {old.world.rules.id}. Leave out --rules to keep to it.")
    before, sheet = old.state.hero, new.state.hero
    sheet.id, sheet.stats, sheet.traits = before.id, dict(before.stats), list(before.traits)
    sheet.tracks, sheet.debilities = dict(before.tracks), dict(before.debilities)
    new.world.hero.name, new.world.hero.pronoun = old.world.hero.name, old.world.hero.pronoun
    # What belongs to the last story stays in it.
    for name in before.pack:
        if name in new.world.rules.items:
            stow(new.world, ensure(new.world, name))
    for follower in old.world.here("follower"):
        _bring(old, new, follower)
    new.state.stack[:] = [Setup(setup.VETERAN)]
    new.resume()


def _bring(old: Game, new: Game, follower: Entity) -> None:
    known = new.story.definitions.get(follower.id)
    if known and known.kind == "follower":
        entity = ensure(new.world, follower.id)
    else:
        definition = old.world.follower(follower)
        name = follower.id if known is None else f"{follower.id}~0"
        helps, hinders = dict(definition.helps), dict(definition.hinders)
        new.state.guests[name] = Guest(
            definition.cost,
            definition.instinct,
            definition.toughness,
            definition.harm,
            definition.armour,
            definition.tags,
            helps,
            hinders,
        )
        entity = Entity(name, name, "follower", follower.name, follower.pronoun)
        new.world.add(entity)
    entity.marks["loyalty"] = follower.marks.get("loyalty", 0)
    new.world.place(entity, PARTY)
