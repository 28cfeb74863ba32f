"""A surviving hero and their followers go on to another story."""

from solo.game import setup
from solo.game.game import Game
from solo.problems import SoloError
from solo.story.definitions import Follower
from solo.story.voice import names_in, travelling_rows, voice_of
from solo.world.entities import ensure, stow
from solo.world.guests import guest_key, home_key
from solo.world.knowledge import heard
from solo.world.state import PARTY, Entity, Guest, Setup

# Marks that time between adventures wears off.
_FLEETING = {"damage", "down", "hurt", "neglect", "offended", "paid"}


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
    definition, guest = old.world.follower(follower), old.state.guests.get(follower.definition)
    own_id = (guest and guest.voice.own_id) or follower.id
    known = new.story.definitions.get(own_id)
    if known and known.kind == "follower":
        entity = ensure(new.world, own_id)
    else:
        name = own_id if known is None else f"{own_id}~0"
        new.state.guests[name] = guest or _guest(definition)
        entity = Entity(name, name, "follower", follower.name, follower.pronoun)
        new.world.add(entity)
    rows = travelling_rows(definition)
    # What their travelling words ask about, such as a confession, they remember.
    asked = {mark for row in rows for root, mark in names_in(row) if root in (own_id, "follower")}
    entity.marks |= {mark: value for mark, value in follower.marks.items() if mark in asked - _FLEETING}
    entity.marks["loyalty"] = follower.marks.get("loyalty", 0)
    for key in (home_key(row.script.key) for row in rows if heard(old.world, follower, row)):
        if entity.id in new.state.guests:
            new.state.used[guest_key(entity.id, key)] = 1
        elif key in new.story.scripts:
            new.state.used[key] = 1
    new.world.place(entity, PARTY)


def _guest(follower: Follower) -> Guest:
    return Guest(
        follower.cost,
        follower.instinct,
        follower.toughness,
        follower.harm,
        follower.armour,
        follower.tags,
        dict(follower.helps),
        dict(follower.hinders),
        voice_of(follower),
    )
