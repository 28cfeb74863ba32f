"""Runs a script until it ends, asks something, or is interrupted."""

from solo.rules.registry import EFFECTS
from solo.story.scripts import Effect, Guard
from solo.world.prompts import Answer, Prompt
from solo.world.state import Running
from solo.world.world import World


def step(world: World, frame: Running) -> Prompt | None:
    ops = world.script(frame.script).ops
    stack = world.state.stack
    if world.seen is not None:
        world.seen.add(frame.script)
    end = len(ops)
    while frame.at < end:
        op = ops[frame.at]
        if isinstance(op, Guard):
            passes = _once(world, frame, op) if op.once else op.when and world.holds(op.when)
            frame.at += 1 if passes else 1 + op.skip
            continue
        if prompt := EFFECTS[op.name].run(world, op.value):
            return prompt
        frame.at += 1
        if stack[-1] is not frame:
            return None
    stack.pop()
    return None


def _once(world: World, frame: Running, guard: Guard) -> bool:
    key = f"{frame.script}@{frame.at}"
    if key in world.state.used or not world.holds(guard.when):
        return False
    world.state.used[key] = 1
    return True


def answer(world: World, frame: Running, given: Answer) -> None:
    op = world.script(frame.script).ops[frame.at]
    assert isinstance(op, Effect)
    handler = EFFECTS[op.name].answer
    if not (handler and handler(world, op.value, given)):
        frame.at += 1
