"""Each standard verb changes the world, or refuses for a reason that names the thing."""

import pytest

SHED = """
scenes:
  shed:
    say: A shed.
    details:
      statue: A bishop with no nose.
      trough: {tags: [stone, water], look: Green at the rim.}
      anvil: {tags: [metal], look: Pitted.}
      pane: {tags: [fragile], look: Cracked.}
      cobweb: {tags: [fragile], look: Dusty.}
      straw: {tags: [flammable], look: Dry.}
      bench: {tags: [seat], look: Oak.}
      cupboard: {tags: [shut], look: Painted.}
      steeple: {tags: [distant], look: It leans.}
      pebble: {tags: [portable], look: Smooth.}
      notice: No spitting.
    items:
      apple: {tags: [edible]}
      cordial: {tags: [drinkable]}
      bonnet: {tags: [wearable]}
      jug: {tags: [vessel]}
      lamp: {tags: [light]}
      cord: {tags: [rope]}
      spoon: Bent.
    people:
      groom: {pronoun: he}
    exits: [lane]
  lane: {say: A lane., exits: [shed]}
"""

VERBS = """
search, listen to, smell, touch, take, drop, open, close, lock, unlock, knock on, push, pull, move, turn,
lift, climb, enter, sit on, wear, remove, eat, drink, fill, pour, light, burn, cut, break, throw, tie,
hide, buy, pay for, follow
"""


@pytest.mark.parametrize("verb", [verb.strip() for verb in VERBS.split(",")])
def test_with_nothing_written_the_reply_names_the_thing_and_nothing_is_rolled(tale, verb):
    t = tale(SHED)
    hero = t.hero
    t.type(f"{verb} the statue")
    assert "the statue" in t.answer.lower()
    assert "bishop" not in t.answer or verb == "search"
    assert (t.offer, t.rolls, t.hero, t.scene) == (None, [], hero, "shed")


@pytest.mark.parametrize(
    ("lines", "reply", "name", "value"),
    [
        ("take the spoon", "You have the spoon", "spoon.carried", True),
        ("pick the pebble up", "You have the pebble", "shed-pebble.carried", True),
        ("take spoon; drop spoon", "the spoon", "spoon.carried", False),
        ("take spoon; drop spoon; take spoon", "the spoon", "spoon.carried", True),
        ("take spoon; put the spoon on the bench", "the bench", "spoon.carried", False),
        ("take spoon; hide the spoon under the straw", "out of sight", "spoon.carried", False),
        ("take spoon; throw the spoon", "You throw the spoon", "spoon.carried", False),
        ("take spoon; show the spoon to the groom", "looks at the spoon", "spoon.carried", True),
        ("open the cupboard", "You open the cupboard", "shed-cupboard.open", True),
        ("open cupboard; close cupboard", "You shut the cupboard", "shed-cupboard.open", False),
        ("take bonnet; put on the bonnet", "You put on the bonnet", "bonnet.worn", True),
        ("take bonnet; wear bonnet; take it off", "You take off the bonnet", "bonnet.worn", False),
        ("take apple; eat apple", "You eat the apple", "apple.carried", False),
        ("take jug; fill the jug from the trough", "You fill the jug", "jug.full", True),
        ("take jug; fill jug; pour out the jug", "You empty the jug", "jug.full", False),
        ("take lamp; light lamp", "You light the lamp", "lamp.lit", True),
        ("take lamp; light lamp; put out the lamp", "You put out the lamp", "lamp.lit", False),
        ("smash the pane", "the end of the pane", "shed-pane.broken", True),
        ("cut the cobweb", "You cut through the cobweb", "shed-cobweb.broken", True),
        ("search the bench", "the bench", "shed-bench.searched", True),
    ],
)
def test_it_changes_the_world(tale, lines, reply, name, value):
    t = tale(SHED, *lines.split("; "))
    if t.offer:
        t.type("yes")
    assert reply in t.answer
    assert bool(t.reads(name)) is value


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("look at the statue", "A bishop with no nose."),
        ("read the notice", "No spitting."),
        ("sit on the bench", "You sit on the bench"),
        ("drink from the trough", "You drink from the trough"),
        ("take cordial; drink cordial", "You drink from the cordial"),
        ("take cord; tie the cord to the anvil", "fast to the anvil"),
        ("take cord; tie the cord to the anvil; untie the anvil", "from the anvil"),
        ("take lamp; light lamp; look at the lamp", "The lamp is alight."),
        ("look at the steeple", "It leans."),
    ],
)
def test_it_works(tale, lines, reply):
    assert reply in tale(SHED, *lines.split("; ")).answer


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("touch the steeple", "The steeple is out of your reach."),
        ("take spoon; take spoon", "You have the spoon already."),
        ("drop the spoon", "You aren't carrying the spoon."),
        ("take the groom", "The groom is not to be carried off."),
        ("open cupboard; open cupboard", "The cupboard is open already."),
        ("close the cupboard", "The cupboard is shut"),
        ("take bonnet; wear bonnet; wear bonnet", "You are wearing the bonnet already."),
        ("take bonnet; take off the bonnet", "You aren't wearing the bonnet."),
        ("take jug; pour out the jug", "The jug is empty."),
        ("take jug; go to the lane; fill the jug", "There is nothing here to fill the jug from."),
        ("put out the lamp", "The lamp is not alight."),
        ("burn the trough", "water in the trough"),
        ("burn the anvil", "The anvil is metal"),
        ("break the anvil", "The anvil would come off better"),
        ("cut the anvil", "The anvil would only blunt your blade."),
        ("follow the groom", "The groom is going nowhere"),
        ("pay the groom", "The groom has not asked you for money."),
        ("take the piano", "piano"),
    ],
)
def test_a_refusal_gives_its_reason(tale, lines, reason):
    *before, line = lines.split("; ")
    t = tale(SHED, *before)
    hero = t.hero
    assert reason in t.type(line).answer
    assert (t.offer, t.hero) == (None, hero)


def test_what_is_burnt_is_gone(tale):
    t = tale(SHED, "take lamp", "light lamp", "burn the straw")
    if t.offer:
        t.type("yes")
    assert "The straw burns away" in t.answer
    assert "Dry." not in t.type("look at the straw").answer


def test_what_is_dropped_stays_where_it_fell(tale):
    t = tale(SHED, "take spoon", "go to the lane", "drop spoon", "go back", "take spoon")
    assert "spoon" not in t.items
    assert "spoon" in t.type("go to the lane", "take spoon").items


@pytest.mark.parametrize("line", ["give the spoon to the groom", "offer the groom the spoon"])
def test_a_gift_is_answered_by_whoever_it_is_for(tale, line):
    t = tale(SHED, "take spoon", line)
    if t.offer:
        t.type("yes")
    assert "groom" in t.answer and "spoon" in t.answer


def test_an_adventure_can_reword_a_stock_reply(tale):
    t = tale(SHED + "replies: {eat: 'Not {target}, surely.'}", "eat the statue")
    assert t.answer == "Not the statue, surely."
