"""For a player who comes back: where you are, what just happened, what threatens, what is open."""

from collections.abc import Iterable
from itertools import islice

from solo.game.game import Game
from solo.journal.passages import passages
from solo.saves.records import Turn
from solo.session.sheet import sheet
from solo.story.ruleset import titled
from solo.story.text import capital, listed
from solo.world.knowledge import leads
from solo.world.prompts import Event

LOOK_BACK = 12  # turns
MOST_LINES = 3
MOST_QUESTS = 6
MOST_LETTERS = 400


def recap(game: Game, latest_first: Iterable[Turn]) -> Event:
    """A page like those of the slash commands, with a title and rows."""
    seen = sheet(game.world)
    threats = [each["name"] for each in (*seen["dangers"], *seen["foes"])]
    threats += [f"{each['name']} ({each['clock']} of {each['steps']})" for each in seen["threats"]]
    playing = bool(seen["scene"]) and not seen["ending"]
    about = [
        one.name + (f" ({one.note})" if one.note else "") for one in game.world.here("person") if one.entry
    ]
    quests = {capital(one["text"]) for one in seen["quests"]}
    parts = {
        "Where": [_where(game)] if seen["scene"] else ["You have not yet set out."],
        "About": [capital(listed(about)) + "."] if about and playing else [],
        "Quests": [
            f"{capital(one['text']).rstrip('.')} ({one['progress']} of {one['steps']})."
            for one in seen["quests"][-MOST_QUESTS:]
        ],
        "Lately": _lately(latest_first),
        "Threats": [capital(", ".join(threats)) + "."] if threats and playing else [],
        "Open": [one for one in leads(game.world) if one not in quests][:MOST_LINES] if playing else [],
        "Ending": [seen["ending"]["title"]] if seen["ending"] else [],
    }
    rows = [[label, " ".join(lines)] for label, lines in parts.items() if lines]
    title = titled(game.story.adventure)
    text = "\n".join([title, *(f"{label}: {words}" for label, words in rows)])
    return Event("recap", text, {"title": title, "rows": rows})


def _where(game: Game) -> str:
    company = " and ".join(follower.name for follower in game.world.here("follower"))
    place = game.state.entities[game.state.scene].name
    who = game.world.hero.name + (f", with {company}" if company else "")
    return f"{capital(place).rstrip('.')}. You are {who}."


def _lately(latest_first: Iterable[Turn]) -> list[str]:
    turns = list(islice(latest_first, LOOK_BACK))[::-1]
    lines: list[str] = []
    for passage in passages(turns):
        text = " ".join(passage.text.split())
        if len(text) > MOST_LETTERS:
            text = text[:MOST_LETTERS].rsplit(" ", 1)[0] + "…"
        if passage.kind == "scene":
            lines.clear()
        elif passage.kind in ("prose", "entry"):
            lines.append(text)
        elif passage.kind in ("words", "deed"):
            lines.append(f"({text})")
    return lines[-MOST_LINES:]
