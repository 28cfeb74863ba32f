"""Checks for topics that can't be raised, and rows that can't go to other adventures as they claim."""

from collections.abc import Iterable, Iterator

from solo.problems import Problem
from solo.story.definitions import Being, Definition, Follower
from solo.story.scripts import Row
from solo.story.speech import Topic
from solo.story.voice import ties
from solo.tools.check.outline import within

# The engine knows the questions that raise these.
_STOCK_TOPICS = ("name", "work", "health", "here", "next")


def topic_problems(definitions: Iterable[Definition]) -> Iterator[Problem]:
    for person in (each for each in definitions if isinstance(each, Being)):
        for row in (each for each in within(person) if isinstance(each, Row)):
            if isinstance(row, Topic) and _is_sealed(row):
                message = "Nothing can raise this topic, as it is `secret`. Give it `about` or `evidence`."
                yield Problem(row.place, "unreachable", message, "warning")
            if row.anywhere and not isinstance(person, Follower):
                message = "Only a follower goes to other adventures, so `anywhere` does nothing. Take it out."
                yield Problem(row.place, "idle-key", message, "warning")
            elif row.anywhere and (tie := next(ties(row, person), "")):
                message = (
                    f"This row can't go to other adventures, as it {tie}. "
                    "Take out `anywhere`, or leave it only words."
                )
                yield Problem(row.place, "not-anywhere", message)


def _is_sealed(topic: Topic) -> bool:
    stock = (topic.topic or topic.id) in _STOCK_TOPICS
    return topic.secret and not stock and topic.given.isdisjoint(("about", "evidence"))
