"""Every effect and name that the engine understands."""

from solo.content.references import Vocabulary
from solo.engine import effects  # noqa: F401  (importing them registers them)
from solo.engine.names import FIGURE, HERO_ONLY, MARKS, ROLL, ROLL_VALUES, SCENE
from solo.engine.registry import EFFECTS
from solo.engine.wording import PRONOUNS, WORDS

ATTRIBUTES = {
    "figure": (*FIGURE, *MARKS, *PRONOUNS, *WORDS),
    "hero": tuple(HERO_ONLY),
    "roll": (*ROLL, *ROLL_VALUES),
    "scene": tuple(SCENE),
    "gear": ("armour",),
}

VOCABULARY = Vocabulary({name: kind.type for name, kind in EFFECTS.items()}, ATTRIBUTES)
