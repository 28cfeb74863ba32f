"""What an author writes in answer to a player's own words: topics, replies to verbs, and defaults."""

from typing import Annotated

from solo.story.model import Approach, Id, Intent, Model, Ref
from solo.story.scripts import NOTHING, Row, Rows, Script
from solo.story.text import Text


class Topic(Row, frozen=True):
    """Something that a person can be asked or told about. Beside these keys it takes any effects."""

    topic: Annotated[Id, "In a `talk` list: an id for the row, so that another can come `after` it."] = ""
    again: Annotated[
        Script, "The shorter answer, for a second asking. Without it, the words are repeated."
    ] = NOTHING
    told: Annotated[Script, "The answer instead, if the hero tells them of it and doesn't ask."] = NOTHING
    shown: Annotated[Script, "The answer instead, if the hero shows them its `evidence`."] = NOTHING
    after: Annotated[tuple[Id, ...], "It is a follow-up, which opens once any of these topics is heard."] = ()
    evidence: Annotated[
        tuple[Annotated[str, Ref("fact item")], ...],
        "Facts or items that raise it when put to them. It opens once the hero has any of these.",
    ] = ()
    secret: Annotated[bool, "Yes, if it is never suggested, and the player must think of it."] = False


class Reply(Row, frozen=True):
    """What a verb does to one thing, in place of its usual answer. Beside these keys it takes any effects."""

    again: Annotated[Script, "What happens instead, once it has been done."] = NOTHING
    intent: Annotated[Intent, "Makes it a roll, and its effects what happens on a hit."] = "none"
    approach: Annotated[Approach | None, "How it is done, which may decide the stat."] = None
    means: Annotated[Text | None, "What is at stake, in a few words. With this, it is confirmed first."] = (
        None
    )
    partial: Annotated[Script, "What also happens on a partial success. Without it, the GM sets a cost."] = (
        NOTHING
    )
    miss: Annotated[Script, "What happens on a miss. Without it, the GM makes a hard move."] = NOTHING
    secret: Annotated[bool, "Yes, if it stays off the menu although it has a `label`."] = False

    @property
    def on_menu(self) -> bool:
        return bool(self.label) and not self.secret

    @property
    def key(self) -> str:
        return self.verbs[0].replace(" ", "-")

    @property
    def verbs(self) -> list[str]:
        """Its key is one verb, or several with commas between."""
        return [verb.strip() for verb in self.id.lower().replace(":", " ").split(",") if verb.strip()] or [
            "do"
        ]


class Defaults(Model, frozen=True):
    """What someone says when no topic fits. Each key takes one row, or several to use in turn."""

    short = "ask"
    ask: Annotated[Rows, "Asked about something that they have no topic for."] = ()
    tell: Annotated[Rows, "Told something that they have no topic for."] = ()
    show: Annotated[Rows, "Shown something that means nothing to them."] = ()
    accuse: Annotated[Rows, "Accused, with no topic that fits."] = ()
    refuse: Annotated[Rows, "Asked to do or give something that isn't their `request`."] = ()
    greet: Annotated[Rows, "Greeted, or talked to once their `talk` rows have run out."] = ()
    thank: Annotated[Rows, "Thanked."] = ()
    praise: Annotated[Rows, "Praised or comforted."] = ()
    apologise: Annotated[Rows, "Apologised to."] = ()
    insult: Annotated[Rows, "Insulted."] = ()
    threaten: Annotated[Rows, "Threatened."] = ()
    lie: Annotated[Rows, "Lied to."] = ()
    promise: Annotated[Rows, "Promised something."] = ()
    offer: Annotated[Rows, "Offered something that they have no use for."] = ()
    farewell: Annotated[Rows, "Bidden goodbye."] = ()
