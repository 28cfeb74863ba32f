"""The actions that a reading's guesses come to in this scene, and what each is aimed at."""

from solo.language import spelt as actions
from solo.language.intents import Guess, Reading
from solo.language.nouns import EXIT
from solo.language.plain_acts import barring, in_the_way, likely, possible
from solo.rules.attempts import TARGETS
from solo.story.model import APPROACHES
from solo.world.entities import allies, in_scope
from solo.world.state import HERO, Offer, Roll
from solo.world.world import World

BEST = 3


def meant(world: World, guess: Guess, reading: Reading, offer: Offer, actor: str = HERO) -> list[str]:
    verb, _, rest = guess.move.partition(":")
    if verb == "move":
        move = world.rules.moves[rest]
        aims = [*offer.targets, *likely(world, move.target)] if move.target else [""]
        return possible(world, [f"{guess.move}:{aim}" for aim in aims])[:1]
    if verb in TARGETS:
        return _aim(world, verb, rest, offer.approach, offer)
    if verb:
        return possible(world, [f"price:{guess.move}", guess.move])
    if guess.intent != "order":
        return aimed(world, guess.intent, offer, actor, reading.ambiguous)
    return _ordered(world, reading, offer) if actor == HERO else []


def _ordered(world: World, reading: Reading, offer: Offer) -> list[str]:
    ally = reading.ordered or next((entity.id for entity in allies(world)), "")
    for task in reading.order if ally else ():
        if task.intent == "none" and not task.move:
            laboured = bool(offer.approach == "force" and not offer.targets and likely(world, "obstacle"))
            if laboured or any(in_the_way(world, name) for name in offer.targets):
                task = Guess("danger", task.score)
            elif not world.fight:
                break
        orders = [f"order:{ally}:{action}" for action in meant(world, task, reading, offer, ally)]
        if found := possible(world, orders, offer.matter):
            return found
    return []


def helping(world: World, offer: Offer, gift: bool) -> list[str]:
    """What "help her" could mean: whatever stands between her and being all right."""
    entity = in_scope(world, next(iter(offer.targets or likely(world, "person", "follower")), ""))
    if entity is None or entity.kind not in ("person", "follower"):
        return []
    # An obstacle that is worded with their name is theirs. Failing that, it may be any.
    obstacles = [f"danger:{name}" for name in likely(world, "obstacle") if not gift]
    theirs = [action for action in obstacles if entity.name.lower() in actions.label(world, action).lower()]
    found = [f"defend:{entity.id}", *theirs, f"heal:{entity.id}"]
    found += [f"act:{entity.id}/{key}" for key in world.definition(entity).actions]
    found += [f"meet:{entity.id}", f"talk:{entity.id}", *obstacles * (not theirs)]
    return [action for action in found if is_open(world, action)][:BEST]


def is_open(world: World, action: str, matter: str = "") -> bool:
    return not isinstance(actions.check(world, action, matter), str)


def aimed(world: World, intent: str, offer: Offer, actor: str = HERO, ambiguous: bool = False) -> list[str]:
    """The actions that an intent comes to here, given what the words named."""
    if intent not in TARGETS:
        return []
    named = [entity for name in offer.targets if name != actor and (entity := in_scope(world, name))]
    fitting = [entity for entity in named if entity.kind in TARGETS[intent]]
    if intent in ("melee", "ranged") and not fitting and (named or not world.here("foe")):
        # Force against a thing is a risk like any other.
        thing = named[0].id if named and named[0].kind in TARGETS["danger"] else ""
        return _aim(world, "danger", thing, "force", offer)
    if intent == "danger" and not fitting and offer.targets and offer.targets[0].startswith(EXIT):
        going = f"go:{offer.targets[0].removeprefix(EXIT)}"
        if bars := barring(world, going):
            return _aim(world, intent, bars[0].partition(":")[2], offer.approach, offer)
        return _assumed(world, intent, offer) if likely(world, "obstacle") else possible(world, [going])
    if not fitting:
        return _assumed(world, intent, offer)
    return [
        action
        for entity in fitting[: BEST if ambiguous else 1]
        for action in _aim(world, intent, entity.id, offer.approach, offer)
    ]


def _assumed(world: World, intent: str, offer: Offer) -> list[str]:
    if intent == "persuade" and offer.matter.lower().startswith(("a ", "an ")) and not offer.targets:
        # The words are aimed at someone whom the author never listed.
        return _aim(world, "danger", "", "charm", offer)
    usual = {
        "melee": ("foe",),
        "ranged": ("foe",),
        "magic": ("foe",) if world.fight else () if offer.matter else ("obstacle", "danger"),
        "persuade": ("foe", "person", "follower") if world.fight else ("person", "foe", "follower"),
        "bond": ("follower",),
        "danger": ("danger",) if offer.matter and not world.fight else ("danger", "foe", "obstacle"),
    }
    names = likely(world, *usual.get(intent, ()))
    if intent == "heal" and not is_open(world, f"heal:{HERO}"):
        patients = [entity.id for kind in ("follower", "person") for entity in world.here(kind)]
        names = [name for name in patients if is_open(world, f"heal:{name}")]
    if intent in ("melee", "ranged"):
        names.sort(key=lambda name: bool(world.read(name, "far")) != (intent == "ranged"))
    here = "" if offer.matter else world.state.scene
    for name in [*names[:2], {"heal": HERO, "insight": here, "know": here}.get(intent, "")]:
        if found := _aim(world, intent, name, offer.approach, offer):
            return found
    return []


def _aim(world: World, intent: str, name: str, approach: str, offer: Offer) -> list[str]:
    """The action, led by a way round it if it can't be done as things stand."""
    by_approach = world.rules.moves[world.rules.move_for(intent)].approach
    if intent in ("know", "insight") and approach in ("force", "finesse"):
        approach = ""  # such a word tells what is asked about: "is he hiding something?"
    assumed = approach == by_approach and not in_the_way(world, name)
    action = f"{intent}:{name}" + (f":{approach}" if approach and by_approach and not assumed else "")
    verdict = actions.check(world, action, offer.matter)
    if not isinstance(verdict, str):
        return [action]
    ways_round = {
        "melee": [f"close:{name}"],
        "ranged": ["back"] * bool(world.read("gear", "ranged")),
        "defend": [f"danger:{name}:will"],  # to stand firm where no blow is coming
        "persuade": [f"price:persuade:{name}", f"meet:{name}", f"remedy:{name}"],
    }
    ways = [*ways_round.get(intent, []), f"price:{intent}:{name}"]
    return [*possible(world, ways)[:1], action] if verdict else []


def everything(world: World, offer: Offer) -> list[str]:
    """Each move that could be made of these words, then other ways of doing the first."""
    # Out of a fight, a careless Enter must not start one.
    intents = sorted(TARGETS, key=lambda intent: not world.fight and intent in ("melee", "ranged", "magic"))
    found = [action for intent in intents for action in aimed(world, intent, offer)]
    found += [
        f"order:{ally.id}:{action}"
        for ally in allies(world)
        for action in offer.actions[:1]
        if not action.startswith(("order", "none"))
    ]
    first = actions.check(world, offer.actions[0], offer.matter) if offer.actions else None
    if isinstance(first, Roll) and first.move and offer.actions[0].partition(":")[0] in TARGETS:
        if world.rules.moves[first.move].approach and world.rules.stats:
            found += [f"{first.intent}:{first.target}:{approach}" for approach in APPROACHES]
        others = [entity for kind in TARGETS[first.intent] for entity in world.here(kind)]
        found += [f"{first.intent}:{entity.id}" for entity in others[:8]]
    return list(dict.fromkeys(found))
