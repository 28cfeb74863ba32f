"""Every effect and name that the engine understands."""

from solo.content.references import Vocabulary
from solo.engine import effects  # noqa: F401  (importing them registers them)
from solo.engine.names import ATTRIBUTES
from solo.engine.registry import EFFECTS

VOCABULARY = Vocabulary({name: kind.type for name, kind in EFFECTS.items()}, ATTRIBUTES)
