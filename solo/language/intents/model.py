"""The trained classifier: a linear model over word features and word meanings, in plain Python."""

import math
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from solo.language.intents.features import Token, features, meaningful
from solo.language.intents.reading import INTENTS
from solo.language.intents.vocabulary import Vocabulary

PATH = Path(__file__).with_name("model.msgpack")
DIMENSIONS = 96
_WIDTH = len(INTENTS)


class Table(Struct):
    """Rows of numbers, a signed byte each."""

    width: int
    scale: float
    data: bytes

    def row(self, index: int) -> "array[int]":
        return array("b", self.data[index * self.width : (index + 1) * self.width])


class Model(Struct):
    fingerprint: str  # of the examples and the lexicon
    probe: list[float]  # how it scored a fixed sentence when built, which shows a change in the features
    vocabulary: Vocabulary
    features: dict[str, int]
    rarity: Table  # of each feature
    weights: Table  # each feature's pull towards each intent
    leanings: Table  # each word's pull towards each intent, from its meaning alone
    meanings: Table  # each word as a vector, for telling how alike two words are
    bias: list[float]

    def pulls(self, tokens: Sequence[Token]) -> list[list[float]]:
        """How far each token pulls towards each intent."""
        found: dict[int, int] = {}
        for feature, at in features(tokens) if tokens else ():
            if feature in self.features:
                found.setdefault(self.features[feature], at)
        length = math.hypot(*(self.rarity.data[index] for index in found)) * self.rarity.scale or 1.0
        rows: list[list[array[int]]] = [[] for _ in tokens]
        for index, at in found.items():
            rows[at].append(self.weights.row(index))
        scale = self.weights.scale / length
        pulls = [[sum(column) * scale for column in zip(*own, strict=True)] or [0.0] * _WIDTH for own in rows]
        places = meaningful(tokens)
        for at in places:
            scale = self.leanings.scale / math.sqrt(len(places))
            leaning = self.leanings.row(self.vocabulary.row(tokens[at][0]))
            pulls[at] = [pull + lean * scale for pull, lean in zip(pulls[at], leaning, strict=True)]
        return pulls

    def odds(self, pulls: list[list[float]]) -> dict[str, float]:
        """Log-odds of each intent."""
        return dict(zip(INTENTS, map(sum, zip(self.bias, *pulls, strict=True)), strict=True))


@cache
def load() -> Model:
    return msgspec.msgpack.decode(PATH.read_bytes(), type=Model)
