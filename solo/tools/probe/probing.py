"""Gathers an adventure's gaps."""

from collections.abc import Iterable
from pathlib import Path

from solo.story.story import Story
from solo.tools.check.report import Sources
from solo.tools.probe.gap import Gap
from solo.tools.probe.scenery import lumped_names, unseen_nouns
from solo.tools.probe.sight import Sight
from solo.tools.probe.talk import missing_defaults, unaskable_names, unheeded_facts
from solo.tools.probe.typed import typed_gaps


def probe(story: Story, saves: Iterable[Path] = ()) -> list[Gap]:
    sight, sources = Sight(story), Sources()
    return [
        *unseen_nouns(sight, sources),
        *lumped_names(sight, sources),
        *unaskable_names(sight, sources),
        *unheeded_facts(story),
        *missing_defaults(sight),
        *typed_gaps(story, saves),
    ]
