"""Two small scenes for the detector's tests."""

from solo.language.intents import Noun, Scene

WREN = Noun("wren", "follower", ("Wren",), "she")
PARTY = (
    WREN,
    Noun("sword", "item", ("longsword",), tags=("melee",), carried=True),
    Noun("crossbow", "item", ("crossbow",), tags=("ranged",), carried=True),
    Noun("satchel", "item", ("leech's satchel",), tags=("medical",), carried=True),
    Noun("rope", "item", ("coil of rope", "rope"), carried=True),
)
YARD = Scene(
    (
        *PARTY,
        Noun("miller", "person", ("Maud Harrow", "miller"), "she"),
        Noun("guard", "person", ("gate guard",), "he"),
        Noun("altar", "thing", ("altar of bones",)),
        Noun("bell", "thing", ("bell",)),
        Noun("door", "obstacle", ("iron door",)),
        Noun("ford", "obstacle", ("the flooded ford", "river")),
        Noun("mill", "exit", ("The Old Mill",)),
        Noun("cellar", "exit", ("Cellar", "Go down to the cellar")),
        Noun("marsh", "exit", ("Marsh", "Chase the lights")),
        Noun("key", "item", ("brass key",)),
        Noun("dam", "scheme", ("rebuild the dam",)),
    )
)
FIGHT = Scene(
    (
        *PARTY,
        Noun("reaver-1", "foe", ("reaver 1",), "he", size=2),
        Noun("reaver-2", "foe", ("reaver 2",), "he", ("hurt",), size=2),
        Noun("troll", "foe", ("bog troll",), "it", ("large",), size=4),
        Noun("skarn", "foe", ("Skarn",), "she", ("ranged",), size=1, far=True),
        Noun("roof", "danger", ("the sagging roof", "beam")),
        Noun("courtyard", "exit", ("courtyard",)),
    ),
    fight=True,
)
