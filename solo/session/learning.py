"""Remembers the moves that a player picks over the detector's first guess."""

from contextlib import suppress
from typing import Any

from solo.language.intents import Correction
from solo.problems import SoloError
from solo.session import settings
from solo.session.session import Session
from solo.world.prompts import Event


def learn_from(session: Session) -> None:
    """A game with a chosen seed neither uses corrections nor makes them, so that it replays the same."""
    if not session.game.state.learning:
        return
    session.game.corrections = settings.load().corrections

    def listen(_: dict[str, Any], events: list[Event]) -> None:
        for event in events:
            if event.type == "correction":
                made = Correction(event.data["words"][:300], event.data["intent"], event.data["move"])
                kept = [old for old in session.game.corrections if old.text != made.text]
                session.game.corrections = [*kept, made][-settings.MOST_CORRECTIONS :]
                # The turn is saved already, and matters more than remembering this.
                with suppress(SoloError):
                    stored = settings.load()
                    stored.corrections = list(session.game.corrections)
                    settings.store(stored)

    session.listeners.append(listen)
