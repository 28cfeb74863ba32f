"""Letting time pass."""

from collections.abc import Iterable

from solo.actions.verb import Verb
from solo.rules.attempts import attempt
from solo.rules.effects import body
from solo.rules.verdicts import HIDDEN, OK, Hidden, Refused, Verdict
from solo.world.action import Action
from solo.world.world import World


class Wait(Verb):
    name, wording, rank = "wait", "Wait and see", 100
    spelling, takes = (), "nothing"
    words = "wait, z, bide, linger, stay, do nothing, pause, stand still, hold still, keep still"

    def candidates(self, world: World) -> Iterable[Action]:
        return [Action(self.name)]

    def carry_out(self, world: World, action: Action) -> None:
        world.tell("note", "Time passes.")


class Rest(Wait):
    name, wording = "rest", "Rest"
    rank, shows_reason = 90, True
    words = (
        "rest, sleep, camp, nap, doze, make camp, set up camp, pitch camp, take a rest, "
        "take a break, take a nap, get some sleep, get some rest, go to sleep, go to bed, lie down, "
        "bed down, catch my breath"
    )

    def stakes(self, world: World, action: Action) -> str | None:
        return "it uses a supply, and each Threat advances"

    def check(self, world: World, action: Action) -> Verdict:
        if world.here("foe"):
            return Refused("Not with a foe here.")
        if world.here("danger"):
            return Refused("Not with a danger hanging over you.")
        return Refused("You must reach somewhere new first.") if world.hero.marks.get("rested") else OK

    def carry_out(self, world: World, action: Action) -> None:
        body.rest(world, True)


class Tend(Verb):
    """Heal, by any of its plain names. To tend someone's foot is to tend them."""

    name, words = (
        "tend",
        ("tend, see to, treat, dress, heal, cure, nurse, bandage, splint, stitch, patch _ up, bind _ up"),
    )

    def comes_to(self, world: World, action: Action) -> Action:
        part = world.find(action.target)
        patients = [action.target, world.definition(part).owner or part.where] if part else []
        healing = [Action("heal", name, action.item) for name in patients]
        return next((one for one in healing if not isinstance(attempt(world, one), Hidden)), action)

    def check(self, world: World, action: Action) -> Verdict:
        return HIDDEN
