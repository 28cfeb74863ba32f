"""After each turn: what the player's own world notes of it, and what the game then offers."""

from solo.actions import acting
from solo.world import entries
from solo.world.action import Action
from solo.world.state import Offer, Turn
from solo.world.world import World

MOST_OFFERED = 4
_OUTCOMES = {"full": "it went well", "partial": "it went well, at a cost", "miss": "it went badly"}
_REMEMBERED = (
    "thank",
    "praise",
    "apologise",
    "insult",
    "threaten",
    "lie",
    "promise",
    "give",
    "accuse",
    "meet",
    "bond",
)
_ASKED = "asked-progress"  # a mark on the scene


def reflect(world: World, turn: Turn) -> str:
    action = turn.action
    target = world.state.entities.get(action.target) if action else None
    if (
        action
        and target
        and target.entry
        and target.kind != "quest"
        and (turn.outcome or action.verb in _REMEMBERED)
    ):
        deed = world.state.last_words or acting.label(world, action)
        outcome = f" ({_OUTCOMES[turn.outcome]})" if turn.outcome else ""
        entries.record(world, target, deed[:120] + outcome)
    fled = action is not None and action.verb == "go" and world.story.adventure.campaign
    if "quest" in world.cast.by_kind and not (world.fight or fled or (target and target.kind == "quest")):
        _offer_progress(world, turn)
    return "reflected"


def _offer_progress(world: World, turn: Turn) -> None:
    """After the first hit or discovery in a scene; and again after any line that speaks of a quest."""
    from solo.language.own_world import bearing

    scene = world.state.entities[world.state.scene]
    sought = turn.outcome != "miss" and not (turn.action and turn.action.verb == "scene")
    gained = turn.outcome in ("full", "partial") or (turn.learned and sought)
    timed = turn.action and turn.action.verb == "scene" and turn.action.key.isdecimal()
    if scene.marks.get("progress") or not (gained or timed or turn.action is None):
        return
    words = f"{world.state.last_words} {turn.learned}"
    fits = {
        quest.id: bearing(quest, words)
        for quest in entries.quests(world)
        if acting.check(world, Action("progress", quest.id)).allowed
    }
    asked = scene.marks.get(_ASKED, 0)
    # Each time that it is turned down, it takes more to bring it up again.
    if not fits or max(fits.values()) < asked * 1.7 + (0 if gained else 0.8 if timed else 1.7):
        return
    scene.marks[_ASKED] = asked + 1
    best = sorted(fits, key=fits.__getitem__)[::-1][:MOST_OFFERED]
    question = world.text(world.story.replies["offer-progress"])
    offer = Offer("", [Action("progress", name) for name in best], question, decline="Not yet")
    world.state.suggested.append(offer)


def notice_names(world: World, words: str, reported: bool) -> None:
    """Queues an offer to add each new name, and to bring on anyone known whom the words show arriving."""
    if not world.story.adventure.campaign:
        return
    from solo.language.names import arrivals, new_names

    offers = [
        Offer("", new.actions(), f"Add {new.name} to your world?", decline="No", topic=new.name)
        for new in new_names(world, words, reported)
    ]
    for person in () if reported else arrivals(world, words):
        offers.append(Offer("", [Action("summon", person.id)], f"Is {person.name} here?", decline="No"))
    world.state.suggested += offers


def next_suggestion(world: World) -> Offer | None:
    """The first that still makes sense."""
    waiting = world.state.suggested
    while waiting:
        offer = waiting.pop(0)
        if any(acting.check(world, action).allowed for action in offer.actions):
            return offer
    return None
