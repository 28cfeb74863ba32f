"""Checks that topics, doors, prices, events and stock replies have what they depend on."""

from collections.abc import Iterator

from solo.loading.references import unread_words
from solo.problems import Problem, suggest
from solo.story.definitions import Being, Definition
from solo.story.speech import Topic
from solo.story.story import Story


def unsupported(story: Story) -> Iterator[Problem]:
    unread = unread_words(story)
    found = [*_prices(story, unread), *_events(story, unread), *_replies(story)]
    for definition in story.definitions.values():
        found += _door(story, definition, unread)
        if isinstance(definition, Being):
            found += _follow_ups(definition, unread)
    # One that is `like` another shares its topics, and so its mistakes.
    yield from {(problem.place, problem.code): problem for problem in reversed(found)}.values()


def _follow_ups(person: Being, unread: set[str]) -> Iterator[Problem]:
    named: dict[str, Topic] = {row.topic: row for row in person.talk if row.topic} | person.topics
    for topic in (*person.talk, *person.topics.values()):
        for name in topic.after:
            if name not in named and name not in unread:
                remedy = suggest(name, named) if named else "Give a `talk` row that id with `topic:`."
                yield Problem(topic.place, "unknown-id", f"`{person.id}` has no topic `{name}`. {remedy}")
    shut = {name: topic for name, topic in named.items() if topic.after}
    while opened := [name for name, topic in shut.items() if not shut.keys() >= set(topic.after)]:
        for name in opened:
            del shut[name]
    while shut:
        name, path = next(iter(shut)), []
        while name in shut:
            path.append(name)
            name = shut.pop(name).after[0]
        if name in path:
            loop = " after ".join(f"`{step}`" for step in (*path[path.index(name) :][:8], name))
            message = f"These topics wait for each other, so none opens: {loop}. Take out one `after`."
            yield Problem(named[name].place, "cycle", message)


def _door(story: Story, door: Definition, unread: set[str]) -> Iterator[Problem]:
    if not door.exit or door.exit in unread or "exits" in unread:
        return
    # What is written outside the scenes may be brought to any of them.
    home = story.scenes.get(story.homes[door.id] or door.id)
    exits = {name for scene in ([home] if home else story.scenes.values()) for name in scene.exits}
    if door.exit not in exits:
        lacks = f"`{home.id}` has no" if home else "No scene has an"
        remedy = suggest(door.exit, exits) if exits else "Add it under `exits:`."
        yield Problem(door.place, "unknown-id", f"{lacks} exit `{door.exit}`. {remedy}")


def _prices(story: Story, unread: set[str]) -> Iterator[Problem]:
    priced = next((each for each in story.definitions.values() if each.price), None)
    if priced and "money" not in {*story.adventure.given, *unread}:
        message = (
            f"`{priced.id}` has a `price`, but the adventure has no `money`. "
            "At the top, add `counters: {coins: 3}` and `money: coins`."
        )
        yield Problem(priced.place, "missing-key", message)


def _events(story: Story, unread: set[str]) -> Iterator[Problem]:
    for events in (story.adventure.events, *(scene.events for scene in story.scenes.values())):
        for event in events.values():
            if {"when", "every"}.isdisjoint({*event.given, *unread}):
                message = f"Nothing sets off the event `{event.id}`. Give it `when:` or `every:`."
                yield Problem(event.place, "missing-key", message)


def _replies(story: Story) -> Iterator[Problem]:
    stock = story.rules.replies
    for name in story.adventure.replies:
        if name not in stock:
            place = next(use.place for use in story.readers[-1].uses if use.name == name)
            yield Problem(place, "unknown-id", f"There is no stock reply `{name}`. {suggest(name, stock)}")
