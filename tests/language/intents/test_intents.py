import pytest
from msgspec.structs import replace

from solo.language.intents import Noun, Scene, read
from tests.language.intents.scenes import FIGHT, WREN, YARD

WITH_WREN = Scene((WREN,))


def best(text, scene=WITH_WREN):
    return read(text, scene).ranked[0].intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("stab the smuggler", "melee"),
        ("Okay, I'm gonna go ahead and shoot the one on the roof.", "ranged"),
        ("I wove a spell of silence over the yard.", "magic"),
        ("bandage my shin", "heal"),
        ("Let us through and there's silver in it for you.", "persuade"),
        ("I shield the drover with my body", "defend"),
        ("Can I climb the mill wheel?", "danger"),
        ("Have I heard of this saint?", "know"),
        ("Is the toll keeper lying?", "insight"),
        ("I share my supper with Wren", "bond"),
        ("I sit on the wall and eat a pear", "none"),
        ("atack teh gobln", "melee"),
        ("serch the room", "insight"),
        ("I ATTACK THE ORC", "melee"),
        ("I’ll try to sneak past", "danger"),
        # Denial
        ("I don't attack, I lower my sword and talk", "persuade"),
        ("I don't shoot the stag", "none"),
        ("I won't cast anything, I'll just stab it", "melee"),
        ("Instead of climbing I search for a door", "insight"),
        ("I try not to slip on the ledge", "danger"),
        # Idiom
        ("I shoot the abbot a look", "none"),
        ("strike a bargain with the drover", "persuade"),
        ("I throw a punch at the drover", "melee"),
        # Who acts
        ("he swings at me and I duck", "danger"),
        ("she shoots at me so i parry", "defend"),
        ("The witch casts a spell and I stab her", "melee"),
        # The weapon over the verb
        ("hit it with my crossbow", "ranged"),
        ("attack the stag with my sling", "ranged"),
        ("hit it with the butt of my crossbow", "melee"),
        # Mentioned, not addressed
        ("I hide behind Wren", "danger"),
        ("I stitch Wren's arm", "heal"),
        ("Wren, thank you for coming back", "bond"),
    ],
)
def test_the_intent_comes_first(text, intent):
    assert best(text) == intent


@pytest.mark.parametrize(
    ("text", "task", "targets"),
    [
        ("Wren, search the altar", "insight", ("altar",)),
        ("wren force the door", "danger", ("door",)),
        ("I tell Wren to bribe the guard", "persuade", ("guard",)),
        ("have my follower shoot the bell", "ranged", ("bell",)),
        ("Bandage the miller, Wren!", "heal", ("miller",)),
        ("Wren, cover me", "defend", ()),
        ("Wren, go and search the altar, then wait", "insight", ("altar",)),
        ("tell wren to go to the mill", "none", ("mill",)),
    ],
)
def test_an_order_carries_the_followers_own_move(text, task, targets):
    reading = read(text, YARD)
    assert (reading.ranked[0].intent, reading.ordered, reading.deed) == ("order", "wren", "")
    assert (reading.order[0].intent, reading.targets) == (task, targets)


@pytest.mark.parametrize(
    "text",
    [
        "Bob, attack the orc",
        "Rose, shoot him",
        "Will, shoot him",
        "Old Tom, hold the door",
        "Hold the door, Ash",
        "I tell Grimble to search the room",
        "tell zed to wait",
    ],
)
def test_with_no_follower_known_any_name_can_be_ordered(text):
    assert best(text, None) == "order"


def test_telling_someone_else_is_persuading_them():
    reading = read("tell the guard to force the door", YARD)
    assert (reading.ranked[0].intent, reading.targets[0]) == ("persuade", "guard")
    assert (reading.ordered, reading.order[0].intent) == ("guard", "danger")


def test_a_bare_attack_on_a_distant_foe_is_a_shot_if_the_hero_can_shoot():
    unarmed = replace(FIGHT, nouns=tuple(noun for noun in FIGHT.nouns if noun.id != "crossbow"))
    assert best("attack Skarn", FIGHT) == best("attack the far one", FIGHT) == "ranged"
    assert best("attack Skarn", unarmed) == best("attack the troll", FIGHT) == "melee"


def test_gear_is_known_by_its_tags_whatever_it_is_called():
    scene = Scene((Noun("it", "item", ("Widowmaker",), tags=("ranged",), carried=True),))
    assert best("hit the stag with Widowmaker", scene) == "ranged"
    assert best("use the satchel on Wren", YARD) == "heal"


def test_a_foes_name_is_not_mistaken_for_a_cue():
    assert best("attack the healer", Scene((Noun("foe", "foe", ("healer",)),))) == "melee"


def test_the_hero_shifts_the_odds():
    def score(intent, **hero):
        return next(g.score for g in read("I see to the flames", Scene(**hero)).ranked if g.intent == intent)

    assert score("magic", caster=True) > score("magic") > score("magic", caster=False)
    assert score("heal", traits=("healing-arts",)) > score("heal")


@pytest.mark.parametrize("text", ["attack the door", "open the door", "cross the river"])
def test_acting_on_an_obstacle_is_a_danger(text):
    assert best(text, YARD) == "danger"


def test_a_guess_shows_the_players_own_words():
    assert read("Okay, I Stabbed it", None).ranked[0].words == ("Stabbed",)
    assert "attack" not in read("I don't attack, I hide", None).ranked[0].words


def test_sure_only_when_one_move_stands_out():
    assert read("I shoot the wolf").sure
    assert not read("I go for it").sure
