"""The close of a game; or in a campaign, of one hero's part in it."""

from solo.rules import entering
from solo.story.ruleset import titled
from solo.world import entities, entries
from solo.world.prompts import Answer, Option, Prompt
from solo.world.state import HERO, Closing, Entity, Setup, Sheet
from solo.world.world import World

GO_ON, END = "go-on", "end"


def close(world: World, _: Closing) -> Prompt | None:
    if world.story.adventure.campaign and not world.story.survives(world.state.ending):
        options = [Option(GO_ON, "Take up the story as someone else", "the world and its quests remain")]
        return Prompt("choice", "Does the story go on?", [*options, Option(END, "End it here")])
    _end(world)
    return None


def _end(world: World) -> None:
    world.state.stack.pop()
    ending = world.story.endings[world.state.ending]
    text = "The end: a victory." if ending.victory else "The end."
    world.tell("end", text, ending=ending.id, victory=ending.victory)


def answer(world: World, _: Closing, given: Answer) -> None:
    if given.id == END:
        _end(world)
        return
    state, hero = world.state, world.hero
    if not entering.is_full(world):
        last = entering.enter(world, "person", hero.name, "whose story this was", hero.pronoun)
        entering.set_state(world, last, "dead" if state.ending == "fallen" else "gone")
        entries.record(world, last, titled(world.story.endings[state.ending]).lower())
    for item in entities.carried(world):
        # What is the player's own lies where its bearer fell.
        entities.unstow(world, item, state.scene)
        if not item.entry:
            world.remove(item)
    for one in [*world.here("foe"), *world.here("danger")]:
        if one.entry:
            world.recast(one, "person")
            one.entry.state = "foe"
        else:
            world.remove(one)
    world.add(Entity(HERO, "", "hero", "you", "they"))
    state.hero, state.ending, state.stack[:] = Sheet(), "", [Setup()]
    state.pending, state.going, state.suggested = "", "", []
