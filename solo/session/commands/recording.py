"""/record: the game so far, written down as a walkthrough for `solo test`."""

import json
import re
from itertools import count
from pathlib import Path
from typing import Any

from solo.game.game import Game
from solo.home import home
from solo.loading import finding
from solo.problems import SoloError
from solo.session.commands import command, run
from solo.session.kept import KeptGame
from solo.world.prompts import WrongAnswer

_BARE = re.compile(r"[^\W\d](?:[\w ,.'’!?/~-]|:(?=\w))*(?<! )")


@command("record [NAME]", "Designing")
def record(session: KeptGame, name: str) -> None:
    """Write the game so far as a walkthrough, for `solo test` to replay."""
    lines = _walkthrough(session, " ".join(name.split()))
    path = _unused(session.adventure, re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "recorded")
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")
    except OSError as error:
        raise WrongAnswer(f"Can't write {path}: {error.strerror}. Check the folder's permissions.") from None
    own_rules = "" if _installed("ruleset", session.rules) else f" --rules {session.rules}"
    session.game.world.tell("note", f"Recorded. To replay it: solo test {path}{own_rules}", path=str(path))


def _installed(kind: finding.Kind, path: Path) -> bool:
    return path.resolve() in {known.resolve() for known in finding.installed(kind).values()}


def _shipped(adventure: Path) -> bool:
    if adventure.resolve() == finding.ARENA.resolve():
        return True
    return _installed("adventure", adventure) and not adventure.resolve().is_relative_to(home().resolve())


def _unused(adventure: Path, name: str) -> Path:
    """Where `solo test` looks; or the current folder, as a shipped adventure may be read-only."""

    def path(name: str) -> Path:
        if _shipped(adventure):
            return Path(f"{finding.identify(adventure)}.{name}.walk.yaml")
        if adventure.is_dir():
            return adventure / "walkthroughs" / f"{name}.yaml"
        return adventure.with_name(f"{adventure.stem}.{name}.walk.yaml")

    paths = (path(f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(found for found in paths if not found.exists())


def _walkthrough(session: KeptGame, title: str) -> list[str]:
    story, answers = session.game.story, session.answers()
    if not answers:
        raise WrongAnswer("Nothing has been played yet, so there is nothing to record.")
    file = session.timeline.file
    told = (event for turn in file.line(session.timeline.head) for event in turn.events)
    start = next((event.data["scene"] for event in told if event.type == "scene"), story.start)
    head = {
        "title": title,
        "adventure": story.adventure.id * _shipped(session.adventure),
        "rules": story.rules.id,
        "hero": session.hero,
        "start": start * (start != story.start),
    }
    lines = [f"{key}: {_scalar(value)}" for key, value in head.items() if value]
    return [*lines, f"seed: {session.seed}", "exact: yes", "steps:", *_steps(session, start, answers)]


def _steps(session: KeptGame, start: str, answers: list[dict[str, Any]]) -> list[str]:
    """Plays the answers again, to see what each was given to, and that they still come to the same game."""
    game = Game.start(session.game.story, session.seed)
    game.state.going = start
    if session.hero:
        game.choose_hero(session.hero)
    replay, lines = KeptGame(game, session.adventure, session.rules, run), []
    try:
        for answer in answers:
            lines += _step(replay, answer)
        same = _standing(replay.game) == _standing(session.game)
    except SoloError:
        same = False
    finally:
        replay.close()
    if not same:
        raise WrongAnswer(
            "This game can't be replayed from its answers alone, as happens after an edit, --set, /retry or "
            "left-out themes. Start one with --seed, and record that."
        )
    return lines


def _standing(game: Game) -> object:
    return game.state.scene, game.state.ending, game.state.facts, game.state.hero, game.state.draws


def _step(replay: KeptGame, answer: dict[str, Any]) -> list[str]:
    prompt, scene = replay.game.prompt, replay.game.state.scene
    if chosen := answer.get("choose"):
        labels = [option.label for option in (prompt.options if prompt else ()) if option.id in chosen]
        ids = _scalar(chosen[0]) if len(chosen) == 1 else json.dumps(chosen, ensure_ascii=False)
        lines = [f"  - choose: {ids}" + f"  # {' '.join('; '.join(labels).split())}" * bool(labels)]
    elif "command" in answer:
        lines = [f"  - command: {_scalar(answer['command'])}"]
    else:
        key = "type" if prompt and prompt.kind in ("declare", "trigger") else "answer"
        lines = [f"  - {key}: {_scalar(answer['say'])}"]
    events = replay.answer(**answer)
    state = replay.game.state
    learned = [event.data["fact"] for event in events if event.type == "fact" and "fact" in event.data]
    if facts := [fact for fact in learned if state.facts.get(fact)]:
        lines.append(f"    expect: {' and '.join(facts)}")
    if state.scene != scene:
        lines.append(f"    scene: {state.scene}")
    if any(event.type == "ending" for event in events):
        lines.append(f"    ending: {state.ending}")
    return lines


def _scalar(text: str) -> str:
    return text if _BARE.fullmatch(text) else json.dumps(text, ensure_ascii=False)
