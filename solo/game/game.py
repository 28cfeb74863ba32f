"""A game: read `prompt`, call `answer`, get events."""

from collections.abc import Callable, Sequence
from typing import Any

from solo.actions import actions
from solo.actions.menu import DeclarePrompt
from solo.files import printable
from solo.game import setup
from solo.language import declare
from solo.language.intents import Correction
from solo.problems import suggest
from solo.rules import draws, gm, rolls, running, turns
from solo.rules.effects import clocks
from solo.story.story import Story
from solo.story.text import counted
from solo.world import wording
from solo.world.prompts import Answer, DicePrompt, Event, Prompt, Stalled, WrongAnswer
from solo.world.readers import readers_of
from solo.world.state import Closing, GmMove, Offer, Roll, Running, Setup, State, Tick, Turn
from solo.world.world import NOBODY, World

MAX_STEPS = 5000  # between two prompts
MAX_SAID = 20_000


def _close(world: World, _: Closing) -> None:
    world.enter("outcome")
    world.enter("ended")
    world.state.stack.pop()
    ending = world.story.endings[world.state.ending]
    world.tell(
        "end",
        "The end: a victory." if ending.victory else "The end.",
        ending=ending.id,
        victory=ending.victory,
    )


_STEPS: dict[type, Callable[[World, Any], Prompt | None]] = {
    Setup: setup.step,
    Offer: declare.step,
    Turn: turns.step,
    Roll: rolls.step,
    Running: running.step,
    GmMove: gm.step,
    Tick: clocks.step,
    Closing: _close,
}
_ANSWERS: dict[type, Callable[[World, Any, Answer], None]] = {
    Setup: setup.answer,
    Offer: declare.answer,
    Roll: rolls.answer,
    Running: running.answer,
    GmMove: gm.answer,
}


class Game(World):
    """Built from a state, it stands at that state's prompt. `prompt` is None once the game has ended."""

    def __init__(self, story: Story, state: State, quiet: bool = False) -> None:
        super().__init__(story, state, quiet)
        self.corrections: Sequence[Correction] = ()
        self.prompt: Prompt | None = None
        self.readers = readers_of(story)
        self._tables_open = 0
        self._draws_left = [0]  # shared by all the tables within one text
        self.resume()

    @classmethod
    def start(cls, story: Story, seed: int, hero: str = "", quiet: bool = False) -> "Game":
        """A new game. What it has said so far is in `events`."""
        game = cls(story, setup.new_state(seed), quiet)
        setup.introduce(game)
        if hero:
            game.choose_hero(hero)
        return game

    def choose_hero(self, hero: str, resume: bool = True) -> None:
        """Answers the first prompt beforehand. A ready-made hero keeps their name."""
        if self.prompt is None or not self.prompt.allows(hero):
            raise WrongAnswer(f"There is no hero called `{hero}`. {suggest(hero, self.rules.heroes)}")
        self.state.stack[0] = Setup("name" if hero == setup.NEW else "follower")
        setup.become(self, hero)
        if resume:
            self.resume()

    def answer(self, choose: Sequence[str] = (), say: str = "") -> list[Event]:
        """Runs to the next prompt. A wrong answer raises WrongAnswer, and changes nothing."""
        prompt, state = self.prompt, self.state
        given = self._checked(choose, say)
        self.events = []
        stack = state.stack
        if isinstance(prompt, DicePrompt):
            state.dice += (
                prompt.faces(given.said) if given.said else [self.die(sides) for sides in prompt.sides]
            )
        elif given.said and (not stack or type(stack[-1]) is Offer):
            self.tell("declare", given.said, replaces=bool(stack))
            stack.clear()
            declare.declare(self, given.said, self.corrections)
        elif stack:
            self.focus = stack[-1]
            _ANSWERS[type(stack[-1])](self, stack[-1], given)
        elif isinstance(prompt, DeclarePrompt):
            action, state.last_words = given.id, ""
            self.tell("action", "" if self.quiet else actions.label(self, action), action=action, typed=False)
            actions.perform(self, action, prompt.verdict(action))
        state.turn += 1
        return self.resume()

    def _checked(self, choose: Sequence[str], say: str) -> Answer:
        prompt = self.prompt
        if prompt is None:
            raise WrongAnswer("The game has ended. You can still /undo.")
        if say:
            if len(say) > MAX_SAID:
                raise WrongAnswer(f"That is over {MAX_SAID:,} characters. Say it in fewer.")
            if choose or not prompt.free_text:
                raise WrongAnswer("Choose from the options here.")
            if said := printable(say).strip():
                return Answer((), said)
        if not choose or not prompt.min <= len(choose) <= prompt.max or len(set(choose)) < len(choose):
            if not prompt.min:
                raise WrongAnswer("Say something.")
            wanted = f"Choose {counted(prompt.min, 'different option')}"
            raise WrongAnswer(f"{wanted}, or say something." if prompt.free_text else f"{wanted}.")
        for option in choose:
            if not prompt.allows(option):
                remedy = prompt.reason(option) or suggest(option, [entry.id for entry in prompt.options])
                raise WrongAnswer(f"`{printable(option[:80])}` can't be chosen now. {remedy}")
        return Answer(choose)

    def resume(self) -> list[Event]:
        """Runs from the state as it stands to the next prompt."""
        for _ in range(MAX_STEPS):
            state = self.state
            if state.stack:
                frame = self.focus = state.stack[-1]
                self.prompt = _STEPS[type(frame)](self, frame)
                if self.prompt:
                    return self.events
            elif state.pending and not state.ending:
                self.enter("declare")
                self.focus = NOBODY
                words, state.pending = state.pending, ""
                declare.declare(self, words, self.corrections, second=True)
            else:
                self.focus = NOBODY
                if not state.ending:
                    self.enter("declare")
                self.prompt = None if state.ending else DeclarePrompt(self)
                return self.events
        scripts = [frame.script for frame in self.state.stack if isinstance(frame, Running)]
        place = self.story.scripts[scripts[-1]].place if scripts else self.scene.place
        raise Stalled(
            f"{place}: these effects set each other off without end. Give one of them a `when` or a `once`."
        )

    # What conditions and text read

    def word(self, root: str, attribute: str) -> str:
        name = f"{root}.{attribute}" if attribute else root
        return self.nested(name, lambda world: wording.word(world, root, attribute))

    def table_text(self, table: str) -> str:
        if not self._tables_open:
            self._draws_left[0] = draws.MAX_NESTED
        if self._tables_open > draws.MAX_DEPTH:
            return "…"
        self._tables_open += 1
        try:
            return draws.table_text(self, self.story.tables[table], self._draws_left)
        finally:
            self._tables_open -= 1
