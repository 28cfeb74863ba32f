"""What to do with a foe in the way: whom to strike and how, and when to run."""

from solo.tools.playtest.bots.memory import Memory
from solo.tools.playtest.bots.values import Temper
from solo.tools.playtest.bots.view import Fighter, View
from solo.tools.playtest.bots.wording import quitting

ATTACKS = ("melee", "ranged", "magic")


def load(foes: list[Fighter]) -> float:
    """How much fighting is left, in ordinary foes."""
    return sum([foe.left * foe.severity / 2 for foe in foes])


def should_flee(view: View, temper: Temper, memory: Memory, foes: list[Fighter]) -> bool:
    # Having run from here twice, there is evidently no way round.
    place = memory.places[view.scene]
    return place.fled < 2 and view.peril() >= temper.flees_at and load(foes) > 1


def trick(view: View, memory: Memory, menu: list[str]) -> str | None:
    """Something other than blows that the scene offers: terms to meet, an item to use, a word, a deed."""
    for action in menu:
        verb, _, rest = action.partition(":")
        if verb not in ("meet", "use", "act", "persuade", "talk", "take") or memory.missed[action] > 1:
            continue
        if memory.done[action] > (verb in ("persuade", "take")):
            continue
        if verb != "act" and verb != "take" and view.kind(rest.rpartition(":")[2]) != "foe":
            continue
        if verb == "act" and view.kind(rest.partition("/")[0]) in ("follower", "item", ""):
            continue
        option = view.option(action)
        if option and not quitting(option.label) and (option.chance is None or option.chance >= 55):
            return action
    return None


def attack(view: View, temper: Temper, memory: Memory, menu: list[str], foes: list[Fighter]) -> str | None:
    """The likeliest blow at the foe who matters most. None if nothing can hurt any of them."""
    pressing = set(view.dangers().values())
    for foe in sorted(foes, key=lambda foe: (foe.id not in pressing, foe.left / foe.severity)):
        blows = [f"{verb}:{foe.id}" for verb in ATTACKS]
        own = _likeliest(view, memory, [blow for blow in blows if blow in menu])
        if own is None or (temper.heeds and (view.peril() >= temper.heals_at or own[0] < 55)):
            orders = [
                action
                for action in menu
                if action.startswith("order:")
                and action.split(":", 2)[2] in blows
                and (ally := view.fighter(action.split(":")[1])).left * 2 > ally.whole
            ]
            theirs = _likeliest(view, memory, orders)
            if theirs and (own is None or (not pressing and theirs[0] + 20 >= own[0])):
                return theirs[1]
            # Badly hurt, with a blow on its way: hold Readiness against it, and let an ally do the striking.
            readiness = view.track("readiness")
            if theirs and readiness is not None and view.peril() >= temper.flees_at:
                return theirs[1] if readiness or not view.can("defend:") else "defend:"
        if own:
            return own[1]
    for foe in foes:
        if f"melee:{foe.id}" not in memory.futile and view.can(f"close:{foe.id}"):
            return f"close:{foe.id}"
    # Under some rules a foe can't be struck until the hero has an edge, or holds the right weapon.
    for action in menu:
        if action.startswith("wield:") and memory.done[action] < 2 and view.can(action):
            return action
    for foe in foes:
        if view.shut(f"melee:{foe.id}") and view.can(f"danger:{foe.id}"):
            return f"danger:{foe.id}"
    return None


def _likeliest(view: View, memory: Memory, blows: list[str]) -> tuple[int, str] | None:
    blows = [blow for blow in blows if blow not in memory.futile]
    rated = [
        (100 if option.chance is None else option.chance, -index, option.id)
        for index, option in enumerate(map(view.option, blows))
        if option and "balk" not in option.detail
    ]
    return max(rated)[::2] if rated else None
