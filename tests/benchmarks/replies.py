"""Measures whether the reply to a typed line answers it, in situations from the bundled adventures.

    python tests/benchmarks/replies.py [ADVENTURE ...] [--misses | --unseen | --methods | --speed]

The lines are in replies/, whose README.md explains their labels and the figures.
"""

import argparse
import itertools
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import msgspec
import yaml

from solo.actions import acting, ids
from solo.actions.scope import in_sight
from solo.actions.standard import is_being
from solo.actions.verbs.queries import Query
from solo.actions.verbs.talk import Speech
from solo.language import terms
from solo.language.outcomes import Command, Decline, Do, Narration
from solo.language.resolver import resolve
from solo.rules.attempts import reply_to
from solo.rules.verdicts import NeedsRoll
from solo.saves import snapshots
from solo.session.api import Game
from solo.session.session import Session
from solo.story.scripts import effects_in
from solo.world import knowledge, topics
from solo.world.entities import SCENERY

DATA = Path(__file__).with_name("replies")
ADVENTURES = sorted(path.stem for path in (DATA / "seen").glob("*.yaml"))
RIGHT, LATER, WRONG_ACT, OTHER, SECRET = COLUMNS = (
    "right",
    "later choice",
    "wrong act",
    "other miss",
    "secrets",
)

# The stock replies that come with no action, by the label that accepts them. Any other is a `refusal`.
STOCK = {
    "absent": ("not-here", "not-here-person", "not-seen", "not-had", "search-for", "no-route", "no-way"),
    "supplies": ("supplies",),
    "scenery": ("look",),
    "not-understood": ("unknown-word", "no-noun", "nobody", "too-long"),
}
HARMLESS = ("look", "search", "listen", "smell", "touch", "sit", "consult", "know", "wield")
# What each method leaves out of solo/language/terms.py.
METHODS = {
    "shared stems": {"_groups": dict, "_vector": lambda text: ()},
    "plus synonyms": {"_vector": lambda text: ()},
    "plus vectors": {},
}
LONG_LINES = {
    "prose": "I walk over to the door and ask the man what he saw that night. ",
    "one word": "a",
    "a chain": "look then ",
    "marks": '?!,." ',
    "accents and emoji": "é漢🙂 ",
    "a short line, padded": " ",
}


class Line(msgspec.Struct, forbid_unknown_fields=True):
    line: str
    wants: str
    reach: str
    after: str = ""
    then: str = ""


class Situation(msgspec.Struct, forbid_unknown_fields=True):
    scene: str
    setup: list[str]
    lines: list[Line]


def load(part, adventure):
    text = (DATA / part / f"{adventure}.yaml").read_text("utf-8")
    return msgspec.convert(yaml.safe_load(text), list[Situation])


def labels(written):
    """Each outcome that is accepted, as its fields: `look|insight:door` is two."""
    return [
        fields
        for label in written.split()
        for fields in itertools.product(*(field.split("|") for field in label.split(":")))
    ]


def accepts(written, outcomes):
    return any(
        tuple(outcome.split(":")[: len(label)]) == label for label in labels(written) for outcome in outcomes
    )


class Table:
    """A game of one adventure, which can be put back to any moment."""

    def __init__(self, adventure):
        self.session = Session.start(adventure, "kalland", hero="hild", seed=1)
        self.game = Game(self.session)
        self.beginning = self.moment()

    @property
    def world(self):
        return self.session.game.world

    def moment(self):
        return snapshots.dump(self.session.game)

    def settle(self, wanted=""):
        """Takes the first answer to every question, unless it offers what is wanted."""
        while (prompt := self.game.prompt) and prompt.kind != "declare":
            if wanted and prompt.allows(wanted):
                return
            chosen = [option.id for option in prompt.options[: prompt.min]]
            self.game.answer(choose=chosen, say="" if prompt.options else "Nothing.")

    def set_up(self, steps):
        self.session.restore(self.beginning)
        for step in steps:
            self.settle(step)
            if step.startswith("/"):
                self.game.answer(command=step[1:])
            else:
                self.game.answer(choose=step)
        self.settle()
        return self.moment()


def outcomes_of(world, action):
    """Every label that an action answers to, its id first."""
    spelt, target = ids.spell(action), world.find(action.target)
    found = [spelt]
    if isinstance(acting.verb_of(action), Speech):
        if action.key:
            found = [f"ask:{action.target}:{action.key}"]
        elif action.verb in ("ask", "tell"):
            found = [f"default:{action.target}"]
    elif action.verb == "where":
        found = [f"where:{action.key}"]
    if action.target.startswith(SCENERY):
        found.append("scenery" if action.verb in ("look", "search") else "refusal")
    if not acting.check(world, action).allowed:
        found += [f"refused:{name}" for name in (action.target, action.item) if name]
        if action.verb == "do" and not (target and is_being(target)):
            found.append("refusal")
    return found + [re.sub(r"~\d+", "", one) for one in found if "~" in one]


def offers(world, found):
    """The outcomes of what is done, or of each choice in a question."""
    if isinstance(found, Command):
        return [[f"/{found.name}"]]
    if isinstance(found, Narration):
        return [["narration"]]
    if isinstance(found, Decline) and not found.action:
        why = found.ranked[0].why if found.ranked else "too-long"
        return [[next((label for label, keys in STOCK.items() if why in keys), "refusal")]]
    return [outcomes_of(world, action) for action in actions_of(found)]


def actions_of(found):
    if isinstance(found, Command | Narration):
        return []
    return list(filter(None, [found.action] if isinstance(found, Do | Decline) else found.actions))


def changes_the_world(world, action):
    verb, verdict = acting.verb_of(action), acting.check(world, action)
    if not verdict.allowed:
        return False
    if (isinstance(verdict, NeedsRoll) and verdict.roll.move) or verb.stakes(world, action) is not None:
        return True
    if action.verb == "try":
        effects = effects_in(reply_to(world, action).script)
        return any(effect.name not in ("say", "do", "remember") for effect in effects)
    if isinstance(verb, Speech):
        return action.verb in ("insult", "threaten")
    return not isinstance(verb, Query) and action.verb not in HARMLESS


def judge(world, line):
    """Its column, and what it reached. Of a line's second act, only the reading is judged."""
    found = resolve(line.line, world)
    first, *later = offers(world, found)
    reached = " / ".join(one[0] for one in (first, *later))
    acts = any(changes_the_world(world, action) for action in actions_of(found)[:1])
    second = []
    if found.then:
        for action in actions_of(found)[:1]:
            acting.notice(world, action)
        second = offers(world, resolve(found.then, world))[0]
        reached += f", then {second[0]}"
    if accepts(line.reach, first):
        finished = not line.then or accepts(line.then, first + second)
        return RIGHT if finished else OTHER, reached
    if any(accepts(line.reach, one) for one in later):
        return WRONG_ACT if acts else OTHER, reached, LATER
    if isinstance(found, Do | Narration) and not acts and not line.then and accepts(line.reach, second):
        return RIGHT, reached  # a harmless lead-in, as in "I turn to her and ask"
    return WRONG_ACT if acts and not accepts(line.then, first) else OTHER, reached


def gives_away(table, line):
    """Whether typing it tells a secret topic or a new fact, with no chance to say no."""
    world = table.world
    found = resolve(line.line, world)
    if isinstance(found, Do) and isinstance(acting.verb_of(found.action), Speech):
        person = world.find(found.action.target)
        topic = topics.topics_of(world.being(person)).get(found.action.key)
        if topic and topic.secret and not knowledge.heard(world, person, topic):
            return True
    known = set(knowledge.known_facts(world))
    if isinstance(found, Do):
        table.game.answer(say=line.line)
    return bool(knowledge.known_facts(table.world).keys() - known)


def score(table, situation):
    """Each line, with the columns that it counts in and what it reached."""
    start = table.set_up(situation.setup)
    if table.world.state.scene != situation.scene:
        raise SystemExit(f"{situation.setup} leads to {table.world.state.scene}, not {situation.scene}.")
    for line in situation.lines:
        table.session.restore(start)
        if line.after:
            table.game.answer(say=line.after)
            table.settle()
        before = table.moment()
        column, reached, *also = judge(table.world, line)
        if column != RIGHT:
            table.session.restore(before)
            also += [SECRET] * gives_away(table, line)
        yield line, [column, *also], reached


def measure(part, adventures, list_misses=False):
    counts = {}
    for adventure in adventures:
        table, counts[adventure] = Table(adventure), Counter()
        for situation in load(part, adventure):
            for line, columns, reached in score(table, situation):
                counts[adventure].update(["lines", *columns])
                if list_misses and RIGHT not in columns:
                    after = f"({line.after}) " if line.after else ""
                    wanted = line.reach + (f", then {line.then}" if line.then else "")
                    print(f"{adventure}, {situation.scene}: {after}{line.line}")
                    print(f"    {', '.join(columns)}: {reached}; wanted {wanted}")
    return counts | {"all": sum(counts.values(), Counter())}


def print_counts(counts):
    print(f"{'':14}{'lines':>6}" + "".join(f"{column:>14}" for column in COLUMNS))
    for name, count in counts.items():
        cells = [f"{count[column]} {count[column] / count['lines']:6.1%}" for column in COLUMNS]
        print(f"{name:14}{count['lines']:6}" + "".join(f"{cell:>14}" for cell in cells))


def afresh(function, *arguments):
    """Calls it in a new process, where nothing has been cached."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        return pool.submit(function, *arguments).result()


def by_method(method, adventures):
    with ExitStack() as stack:
        for name, stand_in in METHODS[method].items():
            stack.enter_context(patch.object(terms, name, stand_in))
        return measure("seen", adventures)["all"]


def busiest(adventures):
    """The scene with most things and topics: those two counts, its adventure and the steps to it."""
    found = []
    for adventure in adventures:
        table, opening = Table(adventure), load("seen", adventure)[0].setup
        for scene in table.world.story.scenes:
            steps = [*opening, f"/goto {scene}"]
            table.set_up(steps)
            if table.game.prompt:
                things = in_sight(table.world)
                subjects = sum(len(topics.topics_of(table.world.being(one))) for one in things)
                found.append((len(things), subjects, adventure, steps))
    return max(found, key=lambda one: one[0] + one[1])


def answer_times(adventure, steps, lines):
    table = Table(adventure)
    start, times = table.set_up(steps), []
    for line in lines:
        table.session.restore(start)
        began = time.process_time()
        table.game.answer(say=line)
        times.append((time.process_time() - began) * 1000)
    return times


def print_speed(adventures):
    things, subjects, adventure, steps = busiest(adventures)
    lines = [line.line for name in ADVENTURES for one in load("seen", name) for line in one.lines]
    long = [f"x{(piece * 20_000)[:19_998]}x" for piece in LONG_LINES.values()]
    first, *times = afresh(answer_times, adventure, steps, lines + long)
    usual, cuts = times[: -len(long)], statistics.quantiles(times[: -len(long)], n=100)
    print(f"CPU time in {adventure} after {steps[-1]}, with {things} things and {subjects} topics")
    print(f"  the first line: {first:.1f} ms")
    print(f"  {len(usual)} more: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(usual):.1f} ms")
    for kind, taken in zip(LONG_LINES, times[-len(long) :], strict=True):
        print(f"  20,000 characters, {kind}: {taken:.1f} ms")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("adventures", nargs="*", metavar="ADVENTURE", help=", ".join(ADVENTURES))
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--misses", action="store_true", help="list the seen lines that aren't answered")
    mode.add_argument("--unseen", action="store_true", help="measure the held-out lines, figures only")
    mode.add_argument("--methods", action="store_true", help="compare ways of matching words")
    mode.add_argument("--speed", action="store_true", help="time answers in the busiest scene")
    options = parser.parse_args()
    adventures = options.adventures or ADVENTURES
    if unknown := set(adventures) - set(ADVENTURES):
        parser.error(f"no lines for {', '.join(sorted(unknown))}. Choose from {', '.join(ADVENTURES)}.")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SOLO_HOME=home, SOLO_DEBUG="1")
        if options.speed:
            print_speed(adventures)
        elif options.methods:
            print_counts({method: afresh(by_method, method, adventures) for method in METHODS})
        else:
            print_counts(measure("unseen" if options.unseen else "seen", adventures, options.misses))


if __name__ == "__main__":
    main()
