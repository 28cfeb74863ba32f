"""A small adventure with a save, for the tests of saves and of the journal."""

import textwrap

from solo.session.session import Session

FERRY = """
title: The Ferry
facts:
  paid: You have paid.
counters: {bells: 0}
leads:
  - {say: Get across the river., until: far-bank.visited}
followers:
  wren: {pronoun: she}
threats:
  flood:
    clock: [Rain., More rain., Brown water., High water., The flood.]
events:
  thunder: {when: paid, do: Thunder rolls.}
scenes:
  landing:
    title: The Landing
    say: A rope runs into the fog.
    people:
      ferryman:
        name: the ferryman
        talk: [First word., Second word., Third word.]
    things:
      post: {reveals: A coin is nailed to it.}
    items:
      oar: {name: the oar}
    actions:
      ring:
        label: Ring the bell
        repeat: yes
        do:
          - {once: yes, say: A heron lifts.}
          - {say: The bell rings., add: bells}
      pay:
        label: Pay the fare
        do:
          - He holds out his hand.
          - choose:
              ask: With what?
              typed: coin
              options:
                coin: {label: A coin, do: {remember: paid}}
                song: {label: A song, do: He winces.}
      drown: {label: Swim for it, do: {ending: drowned}}
    exits:
      far-bank: Cross the river
  far-bank:
    title: The Far Bank
    say: Reeds, and a path.
    actions:
      fight: {label: Wake the eel, repeat: yes, when: not scene.foes, do: {spawn: eel}}
      sink: {label: Try the bog, do: {ending: drowned}}
    exits:
      landing: Cross back
foes:
  eel: {toughness: tough}
endings:
  drowned: {title: Under, say: The water closes.}
"""


class Ferry:
    """A small adventure and one save of it."""

    def __init__(self, folder):
        self.file, self.save = folder / "ferry.yaml", folder / "ferry.solo"
        self.file.write_text(textwrap.dedent(FERRY), encoding="utf-8")
        self.session = None

    def start(self, *answers, rules="kalland", hero="hild", seed=1):
        self.session = Session.start(self.file, rules, hero=hero, seed=seed, save=self.save)
        self.play(*answers)
        return self.session

    def play(self, *answers):
        """Option ids, `/commands` and `"words`. Returns all that was told."""
        told = []
        for answer in answers:
            if answer[0] in '/"':
                told += self.session.answer(**{"command" if answer[0] == "/" else "say": answer[1:]})
            else:
                told += self.session.answer([answer])
        return "\n".join(event.text for event in told if event.text)

    def edit(self, *changes):
        """Each change is old text, then new."""
        text = self.file.read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        self.file.write_text(text, encoding="utf-8")

    def resume(self, **pointers):
        """Returns what the player is told."""
        self.session.close()
        self.session = Session.resume(self.save, **pointers)
        return "\n".join(event.text for event in self.session.game.events)

    @property
    def prompt(self):
        return self.session.game.prompt

    @property
    def state(self):
        return self.session.game.state
