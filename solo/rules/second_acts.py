"""The rest of a typed line, which waits for its first act and lapses if the story moves on."""

from textwrap import shorten

from solo.rules.attempts import considering
from solo.world.state import Roll, Turn
from solo.world.world import World

_OVERTAKEN = "overtaken"  # a mark on the hero, so that it lasts through any prompts in the turn


def overtake(world: World) -> None:
    """Something has happened that the player couldn't have known of when they typed the line."""
    if world.turn.then:
        world.hero.marks[_OVERTAKEN] = 1


def pass_on(world: World, turn: Turn) -> None:
    """At the end of a turn, the rest of the line is either next or named as undone."""
    overtaken = world.hero.marks.pop(_OVERTAKEN, 0)
    world.state.pending = "" if overtaken else turn.then
    if overtaken:
        leave_undone(world, turn.then)


def leave_undone(world: World, words: str) -> None:
    if words:
        with considering(
            world, Roll(topic=shorten(words.replace('"', "").rstrip(". "), 80, placeholder="…"))
        ):
            world.tell("note", world.text(world.story.replies["dropped"]))
