"""Checks for topics that can't be raised, and rows that can't go to other adventures as they claim."""

from collections.abc import Iterable, Iterator

from solo.problems import Problem
from solo.story.conditions import Condition
from solo.story.definitions import Being, Definition, Follower
from solo.story.scripts import Effect, Row
from solo.story.speech import Topic
from solo.story.text import Text
from solo.tools.check.outline import within

# The engine knows the questions that raise these.
_STOCK_TOPICS = ("name", "work", "health", "here", "next")
_EVERYWHERE = ("follower", "hero", "scene", "said")


def topic_problems(definitions: Iterable[Definition]) -> Iterator[Problem]:
    for person in (each for each in definitions if isinstance(each, Being)):
        for row in (each for each in within(person) if isinstance(each, Row)):
            if isinstance(row, Topic) and _is_sealed(row):
                message = "Nothing can raise this topic, as it is `secret`. Give it `about` or `evidence`."
                yield Problem(row.place, "unreachable", message, "warning")
            if row.anywhere and not isinstance(person, Follower):
                message = "Only a follower goes to other adventures, so `anywhere` does nothing. Take it out."
                yield Problem(row.place, "idle-key", message, "warning")
            elif row.anywhere and (tie := next(_ties(row, person), "")):
                message = (
                    f"This row can't go to other adventures, as it {tie}. "
                    "Take out `anywhere`, or leave it only words."
                )
                yield Problem(row.place, "not-anywhere", message)


def _is_sealed(topic: Topic) -> bool:
    stock = (topic.topic or topic.id) in _STOCK_TOPICS
    return topic.secret and not stock and topic.given.isdisjoint(("about", "evidence"))


def _ties(row: Row, follower: Being) -> Iterator[str]:
    """Each way in which a row depends on its own adventure."""
    names = list(row.evidence) if isinstance(row, Topic) else []
    texts = [row.label] if row.label else []
    conditions: list[Condition | None] = []
    for part in within(row):
        conditions.append(getattr(part, "when", None))
        if isinstance(part, Effect) and part.name not in ("say", "do"):
            yield f"uses `{part.name}`"
        elif isinstance(part, Effect) and isinstance(part.value, Text):
            texts.append(part.value)
    for text in texts:
        conditions += text.conditions
        names += text.tables
    names += [root for condition in conditions if condition for root, _ in condition.names()]
    yield from (f"names `{name}`" for name in names if name not in (follower.id, *_EVERYWHERE))
