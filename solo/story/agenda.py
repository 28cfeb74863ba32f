"""What could come up in a scene. It is looked through after every act, and most is written for elsewhere."""

from functools import lru_cache

from solo.story.conditions import Condition
from solo.story.definitions import Follower, Happening
from solo.story.scripts import Rows
from solo.story.story import Story


@lru_cache(maxsize=1024)
def events_in(story: Story, scene: str) -> list[Happening]:
    """Its own events, then the adventure's. One that recurs has to see its condition fail as well."""
    return [
        event
        for event in (*story.scenes[scene].events.values(), *story.adventure.events.values())
        if event.do.ops and (event.every or event.repeat or not _elsewhere(story, scene, event.when))
    ]


@lru_cache(maxsize=1024)
def remarks_in(story: Story, scene: str, follower: Follower) -> Rows:
    return tuple(row for row in follower.remarks if not _elsewhere(story, scene, row.when))


def _elsewhere(story: Story, scene: str, condition: Condition | None) -> bool:
    """Whether it starts with `OTHER-SCENE.here and`, and so fails before anything else is read."""
    if condition is None:
        return False
    term = condition.term
    while term[0] == "and":
        term = term[1]
    return term[0] == "name" and term[2] == "here" and term[1] != scene and term[1] in story.scenes
