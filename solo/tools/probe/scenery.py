"""Nouns that can't be looked at, and `also` words that belong to another thing."""

from collections.abc import Iterator

from solo.problems import Place
from solo.story.adventure import Scene
from solo.story.definitions import Being, Definition, Follower
from solo.tools.check.report import Sources
from solo.tools.probe.gap import Gap
from solo.tools.probe.nouns import Noun, is_a, nouns
from solo.tools.probe.prose import passages, pinpoint
from solo.tools.probe.sight import Sight, head_of, name_of, stems_of


def _shown(definition: Definition) -> Iterator[tuple[Noun, Place]]:
    arrival = (definition.say, definition.again) if isinstance(definition, Scene) else ()
    for passage in passages((*arrival, definition.look, definition.reveals)):
        yield from ((noun, passage.place) for noun in nouns(passage.narration))


def _head(noun: Noun) -> str:
    return "".join(stems_of(noun.head)[-1:])


def unseen_nouns(sight: Sight, sources: Sources) -> Iterator[Gap]:
    story = sight.story
    # What a detail's own prose shows needs no answer, or the list would never end.
    own = {definition.id for definition in sight.own}
    listed: set[tuple[Place, str]] = set()
    for scene in story.scenes.values():
        known = sight.words(scene) | {""}
        for definition in sight.present[scene.id]:
            if definition.id in sight.details or definition.id not in own:
                continue
            for noun, place in _shown(definition):
                head = _head(noun)
                if head not in known and (place, head) not in listed:
                    known.add(head)
                    listed.add((place, head))
                    note = "" if definition is scene else f"in `{definition.id}`"
                    yield Gap("noun", pinpoint(sources, place, noun.head), scene.id, noun.phrase, note)


def lumped_names(sight: Sight, sources: Sources) -> Iterator[Gap]:
    story = sight.story
    followers: list[Definition] = [each for each in sight.own if isinstance(each, Follower)]
    groups = {**sight.present, "": followers}
    own = {definition.id for definition in sight.own}
    listed: set[tuple[Place, str]] = set()
    for scene, present in groups.items():
        arrival = list(_shown(story.scenes[scene])) if scene else []
        for owner in (each for each in present if each.id in own and each.also):
            for word, note in _lumped(sight, owner, present, arrival):
                if (owner.place, word) not in listed:
                    listed.add((owner.place, word))
                    place = pinpoint(sources, pinpoint(sources, owner.place, "also"), word)
                    yield Gap("also", place, scene, word, note)


def _lumped(
    sight: Sight, owner: Definition, present: list[Definition], arrival: list[tuple[Noun, Place]]
) -> Iterator[tuple[str, str]]:
    name = name_of(owner)
    apart = set() if isinstance(owner, Scene) or owner.id in sight.details else _shown_apart(owner, arrival)
    # Two people may each have a coat.
    others = [
        each
        for each in present
        if each.id != owner.id and not isinstance(each, Scene)
        if (holder := sight.details.get(each.id, owner.id)) == owner.id or holder in sight.story.scenes
    ]
    for word in owner.also:
        stems = stems_of(word)
        # "Past the lion" is a way of putting it, and no name.
        if stems[-1:] in ([], [head_of(name)]) or is_a(word.split()[0], "preposition"):
            continue
        named = (each for each in others if stems in (stems_of(name_of(each)), [head_of(name_of(each))]))
        if other := next(named, None):
            yield word, f"on `{owner.id}`, but it names `{other.id}`"
        elif len(stems) == 1 and stems[0] in apart and stems[0] not in stems_of(name, owner.id):
            yield word, f"on `{owner.id}`, but the prose shows it as a thing of its own"


def _shown_apart(owner: Definition, arrival: list[tuple[Noun, Place]]) -> set[str]:
    """Nouns in its own prose, or in one sentence with it in the scene's, that aren't said to be it."""
    head = head_of(name_of(owner))
    sentences = {(place, noun.sentence) for noun, place in arrival if _head(noun) == head}
    beside = [noun for noun, place in arrival if (place, noun.sentence) in sentences]
    shown = [*beside, *(noun for noun, _ in _shown(owner))]
    being = isinstance(owner, Being)
    same = (noun for noun in shown if noun.equated or (being and is_a(noun.head, "person")))
    return set(map(_head, shown)) - set(map(_head, same))
