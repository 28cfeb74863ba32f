"""A save for each stall and error, which opens at the spot."""

from pathlib import Path

from solo.home import home
from solo.session.session import Session
from solo.tools.playtest.games import ANY_WORDS
from solo.tools.playtest.playtest import Results
from solo.tools.playtest.tally import Fault


def folder() -> Path:
    """Apart from the player's own saves, so that the title menu doesn't offer to continue them."""
    return home() / "playtests"


def write_saves(results: Results) -> None:
    """Sets each fault's `save`, unless the game can't even begin or the file can't be written."""
    plan = results.plan
    for variant, story, tally in zip(plan.variants, results.stories, results.tallies, strict=True):
        for fault in tally.faults.values():
            name = f"{story.adventure.id}-{story.rules.id}-{plan.bot}-{fault.hero}-{fault.seed}.solo"
            try:
                _replay(plan.adventure, variant.rules, fault, folder() / name)
            except Exception as error:
                fault.message += "" if fault.answers == [] else f" (No save: {error})"
            else:
                fault.save = str(folder() / name)


def _replay(adventure: Path, rules: Path, fault: Fault, save: Path) -> None:
    save.parent.mkdir(parents=True, exist_ok=True)
    save.unlink(missing_ok=True)
    session = Session.start(adventure, rules, hero=fault.hero, seed=fault.seed, save=save)
    try:
        for chosen in fault.answers:
            session.answer(chosen, "" if chosen else ANY_WORDS)
    finally:
        session.close()
