import re

import pytest

from solo.actions import ids
from solo.loading import library
from solo.story.definitions import Being
from solo.world import topics
from tests.benchmarks import replies

WORDS = {"refusal", "narration", *replies.STOCK, "/leads", "/threats", "/sheet", "/look", "/help", "/moves"}


def exists(story, fields):
    spelt = re.sub(r"~\d+", "", ":".join(fields))
    if spelt in WORDS:
        return True
    if fields[0] == "where":
        return fields[1] in story.scenes
    action = ids.parse(re.sub(r"^(default|refused):", "look:", spelt))
    if action is None:
        return False
    # Whoever is brought in with /add is a `person`.
    names = {action.target, action.item, action.actor} - {"", "hero", "person"}
    if not names <= story.definitions.keys():
        return False
    target = story.definitions.get(action.target)
    keys = {
        "ask": lambda: [*topics.COMMON, *topics.topics_of(target)] if isinstance(target, Being) else [],
        "act": lambda: target.actions if target else story.adventure.moves,
        "try": lambda: [reply.key for reply in target.verbs.values()],
        "go": lambda: [key for scene in story.scenes.values() for key in scene.exits],
        "travel": lambda: story.scenes,
    }
    return action.verb not in keys or action.key in keys[action.verb]()


@pytest.mark.parametrize("adventure", replies.ADVENTURES)
def test_every_label_names_something_in_its_story(adventure):
    story = library.load_story(library.find("adventure", adventure), library.find("ruleset", "kalland"))
    situations = replies.load("seen", adventure) + replies.load("unseen", adventure)
    written = " ".join(f"{line.reach} {line.then}" for one in situations for line in one.lines)
    labels = set(replies.labels(written))
    assert labels
    assert sorted(":".join(label) for label in labels if not exists(story, label)) == []


def test_a_situation_is_scored_by_its_labels():
    cases = {
        ("ask the porter about pim", "ask:porter:pim|cuddy"): ["right"],
        ("ask the porter about pim", "default:porter"): ["other miss"],
        ("go to the bindery", "go:quay"): ["wrong act"],
        ("ask the porter about the audit", "ask:porter:pim"): ["other miss", "secrets"],
    }
    lines = [replies.Line(line, "", reach) for line, reach in cases]
    scored = replies.score(replies.Table("burnt-index"), replies.Situation("steps", ["ottery"], lines))
    assert [columns for _, columns, _ in scored] == list(cases.values())
