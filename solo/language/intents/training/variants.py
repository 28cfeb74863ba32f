"""Multiplies the examples: other nouns and verbs, other lead-ins, and denied or others' acts around them."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from solo.language.intents.clauses import NAMES, shown
from solo.language.intents.features import Token
from solo.language.intents.mentions import FOLLOWER, SOMEONE, STRANGER
from solo.language.intents.model import Model
from solo.language.intents.scene import Noun, Scene
from solo.language.intents.sentence import parse
from solo.language.intents.training.corpus import Example
from solo.language.intents.vocabulary import Vocabulary
from solo.language.intents.words import VERBS, lexicon

_SCENE = Scene((Noun("follower", "follower", ("Wren",)),))
_LEAD_INS = (
    "", "i", "i", "i will", "i am going to", "i try to", "i want to", "can i", "i would like to", "let me",
    "i am going to try and", "i am just going to", "we", "i am going to go ahead and", "try to",
    "i quickly", "could i", "i think i will", "i guess i will", "i would love to", "i attempt to",
)  # fmt: skip
_OPENERS = (
    "okay ,", "all right ,", "so", "and", "yeah ,", "well ,", "um ,", "and then", "oh ,", "okay . so",
    "actually ,", "you know what ?", "sorry .", "no , wait .", "fine .", "in that case ,",
    "for my action ,", "now", "right .", "oh god . okay .", "yes .", "on my turn ,", "first ,", "cool .",
    "while that is happening ,",
)  # fmt: skip
_CLOSERS = (
    ", if i can", ", i guess", ". that is it", ", please", "again", ". yeah", "right now", ", too",
    ", okay ?", ". is that okay ?", ", if that works", ". that is my turn", "real quick", ". sorry",
    ", i think",
)  # fmt: skip
_ERRANDS = (
    "i walk over and", "i run up and", "i turn around and", "i take a breath and", "i get up and",
    "i step forward and", "i go over there and", "i move closer and", "i put down my pack and",
    "i walk over to the chest and", "i go up to the table and", "go to the mill and",
    "i head into the hall and", "i open the door and",
)  # fmt: skip
_OTHERS = (
    "he", "she", "it", "the bandit", "the wolf", "the guard", STRANGER,
)  # fmt: skip
_THEIR_ACTS = (
    "swings at me", "attacks", "charges", "shoots at us", "casts a spell", "runs", "lunges",
    "draws a sword", "hides", "climbs up", "throws a spear", "begs", "turns away", "blocks the way",
    "searches the room", "is shouting", "stabs at me", "jumps down", "raises a bow",
)  # fmt: skip
_BESIDE = (
    "with {}",
    "next to {}",
    "near {}",
    "and so does {}",
    "while {} watches",
    "like {} did",
    "after {}",
)
_MEANWHILE = (
    "{} is with me .",
    "i look at {} and",
    "i go over to {} and",
    "i leave {} there and",
    "{} is fine .",
)


class Sample(Struct):
    tokens: list[Token]
    labels: dict[str, float]


def to_sample(example: Example, vocabulary: Vocabulary) -> Sample:
    words = parse(example.text, _SCENE, vocabulary).words
    tokens = [(token, word.others) for token, word in shown(words)]
    # Wren is always the follower. In an order or a bond, so is whoever else is named first.
    names = [at for at, (token, _) in enumerate(tokens) if token in NAMES]
    if example.intent in ("order", "bond") and names and all(token != FOLLOWER for token, _ in tokens):
        tokens[names[0]] = (FOLLOWER, tokens[names[0]][1])
    return Sample(tokens, {example.intent: 1.0})


def probe(model: Model) -> list[float]:
    """The odds of a sentence with every kind of feature. They change if the code that counts them does."""
    text = "Okay, the orc swings at Wren, so I don't shoot: I'm gonna cast Magic Missile at Aldric's 2 dogs!"
    tokens = to_sample(Example(text, "magic", ""), model.vocabulary).tokens
    return list(model.odds(model.pulls(tokens)).values())


class Varier:
    """Gives a fresh variant of every sample on each pass."""

    def __init__(self, samples: list[Sample], seed: int) -> None:
        self.samples = samples
        self.random = Random(seed)
        self.idle = [s.tokens for s in samples if "none" in s.labels and 2 < len(s.tokens) < 12]
        self.idle = [
            tokens for tokens in self.idle if not any(word in NAMES or others for word, others in tokens)
        ]
        swappable = [entries for heading, entries in lexicon().items() if heading.endswith(" swap")]
        self.swaps = {entry: entries for entries in swappable for entry in entries}
        self.verbs = {
            entry
            for heading, entries in lexicon().items()
            if heading.split()[0] in VERBS
            for entry in entries
        }
        self.verbs -= {*lexicon()["small"], *lexicon()["filler"]}

    def one_pass(self) -> Iterator[Sample]:
        for sample in self.samples:
            yield self._with_names(self._reworded(sample))
            act = self._act(sample.tokens)
            if act and self._chance(0.06) and not {"order", "bond", "none", "know"} & sample.labels.keys():
                frame = self.random.choice(
                    ("{} ,", "i tell {} to", "i have {}", "{}", "i ask {} to", "{} , go")
                )
                yield self._with_names(Sample(_plain(frame.format(FOLLOWER)) + act, {"order": 1.0}))

    def _chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def _act(self, tokens: list[Token]) -> list[Token]:
        """The sentence from its verb on, if it is a bare command or a plain "I do this"."""
        words = [token for token, _ in tokens]
        for opening in (["i", "am", "going", "to"], ["i", "will"], ["i", "want", "to"], ["i"], []):
            at = len(opening)
            if (
                words[:at] == opening
                and words[at:]
                and words[at] in self.verbs
                and FOLLOWER not in words[at + 2 :]
            ):
                return tokens[at:] if words[at + 1 : at + 2] not in ([","], ["me"], ["us"], ["!"]) else []
        return []

    def _reworded(self, sample: Sample) -> Sample:
        pick, tokens = self.random.choice, sample.tokens
        act = self._act(tokens)
        speech = sample.labels.keys() & {"order", "persuade"} and len(act) == len(tokens)
        if act and not speech and self._chance(0.55):
            tokens = _plain(pick(_ERRANDS if self._chance(0.18) else _LEAD_INS)) + act
            if self._chance(0.08):
                theirs = [(word, True) for word in f"{pick(_OTHERS)} {pick(_THEIR_ACTS)}".split()]
                tokens = theirs + _plain(pick(("and i", "so i", ", i", ". i", "but i"))) + act
            elif self._chance(0.05):
                tokens = _plain(pick(("i do <not> , i", "<not> i", "<not> , i", "i will <not> . i"))) + act
        tokens = [
            (pick(self.swaps[word]) if word in self.swaps and self._chance(0.35) else word, others)
            for word, others in tokens
        ]
        if self._chance(0.3 if "none" in sample.labels else 0.15):
            # Idle talk beside a move leaves it a move, so the classifier learns to look for the one cue.
            idle, mark = pick(self.idle), _plain(pick((".", ",", "and")))
            tokens = idle + mark + tokens if self._chance(0.6) else tokens + mark + idle
        if not sample.labels.keys() & {"order", "bond"} and self._chance(
            0.15 if "none" in sample.labels else 0.05
        ):
            tokens = self._with_bystander(tokens)
        if self._chance(0.1):
            tokens = [
                token for token in tokens if token[0] not in ("the", "a", "my", ",", '"', "?", "!")
            ] or tokens
        if self._chance(0.15):
            tokens = _plain(pick(_OPENERS)) + tokens
        if self._chance(0.08):
            tokens = tokens + _plain(pick(_CLOSERS))
        return Sample(tokens, sample.labels)

    def _with_bystander(self, tokens: list[Token]) -> list[Token]:
        """The follower merely being there, which must not look like an order or a kindness."""
        if any(word in NAMES for word, _ in tokens):
            return tokens
        if self._chance(0.6):
            return tokens + _plain(self.random.choice(_BESIDE).format(FOLLOWER))
        return _plain(self.random.choice(_MEANWHILE).format(FOLLOWER)) + tokens

    def _with_names(self, sample: Sample) -> Sample:
        """The same words when nobody knows who the follower is, or when said to someone else."""
        names, labels = dict[str, str](), sample.labels
        if self._chance(0.3):
            names = {FOLLOWER: SOMEONE, STRANGER: SOMEONE}
        elif self._chance(0.15) and any(word == FOLLOWER for word, _ in sample.tokens):
            names = {FOLLOWER: STRANGER}
            if "order" in labels:
                labels = {"persuade": 0.55, "order": 0.3, "none": 0.15}
            elif "bond" in labels:
                labels = {"none": 0.55, "bond": 0.3, "persuade": 0.15}
        return Sample([(names.get(word, word), others) for word, others in sample.tokens], labels)


def _plain(text: str) -> list[Token]:
    return [(word, False) for word in text.split()]
