"""The close of a game."""

from solo.world.state import Closing
from solo.world.world import World


def close(world: World, _: Closing) -> None:
    world.state.stack.pop()
    ending = world.story.endings[world.state.ending]
    text = "The end: a victory." if ending.victory else "The end."
    world.tell("end", text, ending=ending.id, victory=ending.victory)
