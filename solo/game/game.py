"""A game: read `prompt`, call `answer`, get events."""

from collections.abc import Sequence

from solo.actions import acting, ids
from solo.actions.menu import DeclarePrompt
from solo.files import printable
from solo.game import loop, reflecting, setup
from solo.language.intents import Correction
from solo.problems import suggest
from solo.story.story import Story
from solo.story.text import counted
from solo.world.prompts import Answer, DicePrompt, Event, Prompt, WrongAnswer
from solo.world.readers import open_world
from solo.world.state import Framing, Offer, Setup, State
from solo.world.world import World

MAX_SAID = 20_000


class Game:
    """Built from a state, it stands at that state's prompt. `prompt` is None once the game has ended."""

    def __init__(self, story: Story, state: State, world: type[World] = World) -> None:
        """Bots pass `SilentWorld`, which makes no prose."""
        self.story = story
        self.world = open_world(story, state, world)
        self.corrections: Sequence[Correction] = ()
        self.prompt: Prompt | None = None
        self.resume()

    @classmethod
    def start(cls, story: Story, seed: int, hero: str = "", world: type[World] = World) -> "Game":
        """A new game. What it has said so far is in `events`."""
        game = cls(story, setup.new_state(seed), world)
        setup.introduce(game.world)
        if hero:
            game.choose_hero(hero)
        return game

    @property
    def state(self) -> State:
        return self.world.state

    @property
    def events(self) -> list[Event]:
        return self.world.events

    @events.setter
    def events(self, events: list[Event]) -> None:
        self.world.events = events

    def choose_hero(self, hero: str, resume: bool = True) -> None:
        """Answers the first prompt beforehand. A ready-made hero keeps their name."""
        if self.prompt is None or not self.prompt.allows(hero):
            raise WrongAnswer(f"There is no hero called `{hero}`. {suggest(hero, self.story.rules.heroes)}")
        self.state.stack[0] = Setup("name" if hero == setup.NEW else "follower")
        setup.become(self.world, hero)
        if resume:
            self.resume()

    def answer(self, choose: Sequence[str] = (), say: str = "") -> list[Event]:
        """Runs to the next prompt. A wrong answer raises WrongAnswer, and changes nothing."""
        prompt, world = self.prompt, self.world
        given, state = self._checked(choose, say), world.state
        world.events = []
        top = state.stack[-1] if state.stack else None
        unasked = type(top) is Offer and bool(top.decline)
        if given.said and unasked:
            state.suggested.clear()  # the player has moved on
        if prompt and prompt.kind == "interpret" and given.said:
            from solo.game.choosing import interpret

            interpret(world, prompt, given)
            reflecting.follow_prose(world, given.said, reported=True)
        elif isinstance(prompt, DicePrompt):
            state.dice += prompt.faces(given.said) if given.said else map(world.die, prompt.sides)
        elif given.said and (top is None or type(top) is Offer):
            world.tell("declare", given.said, replaces=top is not None and not unasked)
            state.stack.clear()
            reflecting.follow_prose(world, given.said, reported=False)
            self._declare(given.said)
        elif isinstance(prompt, DeclarePrompt) and (action := ids.parse(given.id)):
            state.last_words = ""
            acting.announce(world, action, typed=False)
            acting.perform(world, action, prompt.verdict(action))
        else:
            loop.answer(world, given)
        if given.said and type(top) is not Setup and not isinstance(prompt, DicePrompt):
            reported = top is not None and type(top) not in (Offer, Framing)
            reflecting.notice_names(world, given.said, reported)
        state.turn += 1
        return self.resume()

    def _checked(self, choose: Sequence[str], say: str) -> Answer:
        prompt = self.prompt
        if prompt is None:
            raise WrongAnswer("The game has ended. You can still /undo.")
        if say:
            if len(say) > MAX_SAID:
                raise WrongAnswer(f"That is over {MAX_SAID:,} characters. Say it in fewer.")
            from solo.game.choosing import chosen_by

            said = printable(say).strip()
            if said and not choose and (chosen := chosen_by(said, prompt, self.state)):
                choose = chosen
            elif choose or not prompt.free_text:
                raise WrongAnswer("Choose from the options here, by number or in its own words.")
            elif said:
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
        world = self.world
        self.prompt = loop.run(world)
        while self.prompt is None and not world.state.ending:
            if world.state.journey:
                from solo.game.declaring import walk_on

                walk_on(world)
            elif words := world.state.pending:
                world.state.pending = ""
                self._declare(words, second=True)
            elif world.state.suggested and (offer := reflecting.next_suggestion(world)):
                world.push(offer)
            else:
                self.prompt = DeclarePrompt(world)
                break
            self.prompt = loop.run(world)
        return world.events

    def _declare(self, words: str, second: bool = False) -> None:
        # Imported here so that a game pays for its language only once someone types.
        from solo.game.declaring import declare

        declare(self.world, words, self.corrections, second)
