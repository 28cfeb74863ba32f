"""A small adventure with one of everything, and ways to run the command line on it."""

import json
import os
import subprocess
import sys

CHAPEL = """\
title: The Chapel
notes: [rats]
facts:
  saw-the-slot: The altar has a slot in it.
leads:
  - {say: Search the altar., until: saw-the-slot}
followers:
  wren: {pronoun: she, cost: the truth, loyalty: 2, helps: {nimble: [danger]}}
threats:
  flood: {agenda: to fill the crypt, clock: [It drips., It runs., It pours., {ending: drowned}]}
foes:
  reaver: {pronoun: he, toughness: tough}
scenes:
  chapel:
    say: A cold chapel.
    things:
      altar:
        look: Grey stone.
        reveals:
          - {say: There is a slot behind it., remember: saw-the-slot}
    people:
      sexton:
        pronoun: he
        talk: '"Shut the door."'
        lever: He wants his candle back.
        meet: {label: Return the candle, when: candle.carried, do: {lose: candle}}
        convinced: He hands over the key.
    obstacles:
      grating: {also: [bars], overcome: It lifts.}
    items:
      candle: {look: Tallow.}
    exits:
      mill: Go to the mill
  mill:
    say: A mill.
    actions:
      leave: {label: Go home, do: {ending: home}}
      die: {label: Leap into the wheel, do: {ending: fallen}}
    exits: [chapel]
endings:
  home: {say: You go home., victory: yes}
  drowned: The water closes over it all.
"""


def told(events, kind=None):
    return "\n".join(event.text for event in events if event.text and kind in (None, event.type))


def offered(game):
    return [option.id for option in game.prompt.options]


def run(*arguments, typed="", **env):
    return subprocess.run(
        [sys.executable, "-m", "solo", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
        check=False,
    )


def protocol(*arguments, lines=()):
    typed = "".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines)
    done = run("play", *arguments, "--json", typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
