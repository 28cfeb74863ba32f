"""The scene loop: which phase may follow which."""

from transitions import Machine

PHASES = ("setup", "declare", "trigger", "roll", "band", "picks", "outcome", "gm_move", "ended")

MACHINE = Machine(model=None, states=PHASES, initial="setup", auto_transitions=False)
MACHINE.add_transition("act", "declare", "trigger")
MACHINE.add_transition("throw", ["trigger", "outcome", "gm_move"], "roll")
MACHINE.add_transition("read", "roll", "band")
MACHINE.add_transition("pick", ["band", "outcome", "gm_move"], "picks")
MACHINE.add_transition("resolve", ["setup", "trigger", "roll", "band", "picks", "gm_move"], "outcome")
MACHINE.add_transition("answer", ["band", "outcome"], "gm_move")
MACHINE.add_transition("ask", ["trigger", "outcome", "gm_move"], "declare")
MACHINE.add_transition("end", ["outcome", "gm_move"], "ended")


def _table() -> dict[str, dict[str, str]]:
    """Read once from the machine: a look-up here is ten times faster than firing its triggers."""
    table: dict[str, dict[str, str]] = {phase: {} for phase in PHASES}
    for trigger, event in MACHINE.events.items():
        for source, transitions in event.transitions.items():
            for transition in transitions:
                table[source][str(transition.dest)] = trigger
    return table


FOLLOWS = _table()


def diagram() -> str:
    """The loop, as Mermaid."""
    arrows = [
        f"{source} --> {dest}: {trigger}"
        for source, dests in FOLLOWS.items()
        for dest, trigger in dests.items()
    ]
    return "\n    ".join(["stateDiagram-v2", "[*] --> setup", *arrows])
