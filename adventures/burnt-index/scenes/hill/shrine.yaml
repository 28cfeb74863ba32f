scenes:
  shrine:
    title: Mislay's Shrine
    tags: [indoors]
    say:
      - >-
        You find it when you stop looking. It is a shed, drifted to the roof with odd gloves and spectacles, and the
        god of lost things is sitting in the middle in somebody's hat. He has had four hundred thousand books this
        week, and is drunk on them.
      - >-
        "Don't tell me," he says. "It'll be in the last place."
    again: It is not where it was, but you find it.
    common: >-
      Whatever is lost in Durrance goes to Mislay. He will swap, and he never steals, though he has been known to
      nudge.
    answers:
      beware: He means everything that he offers, exactly as he says it.
      lately: Something small and hot came in two nights ago. It has singed the hat.
      useful: He has the key of the Index room, and would swap.
      charge: He has forgotten.
    people:
      mislay:
        name: Mislay
        pronoun: he
        also: [god, hat, old man]
        immune: not mislay.yielded
        harm: minor
        look: He has the face of someone whose name you used to know.
        talk:
          - say: >-
              "Who did it? I only get what's lost, dear. That night I had a key, a good name and somebody's nerve, all
              within five minutes."
            about: [fire, murderer, who, key, night]
          - when: bench.clock >= 3
            say: >-
              "I could lose the boy for you. Cell, charge, mother's memory, the lot. Only he'd want company, and it
              would have to be you."
          - when: clue-blind
            say: >-
              "I've had her sight for six years. I kept it nice. I did think she might call for it."
        request: Bargain with Mislay for the Keeper's key
        lever: >-
          "Swaps," he says. "I'll have the way home. Not the road, just how it felt when you turned the last corner."
        meet:
          label: Let Mislay have the memory
          do: [You know where you grew up. It is like knowing a date., shock: major]
        convinced:
          - He fishes it out of his ear, dripping. "Bottom of the Library cistern," he says. "Still hissing."
          - gain: key
          - remember: [clue-key, clue-locked]
        attacked: ['You lose your footing, your temper and him.', dismiss: mislay]
        actions:
          bargain:
            label: Abandon the case, and let Mislay lose you both
            examples: [I accept his offer, I ask the god to lose Pim, I take the bargain]
            when: mislay.talked >= 2 and bench.clock >= 3
            do:
              choose:
                ask: Pim will live, and nobody will ever think of either of you again.
                options:
                  hold: Keep looking for the truth
                  vanish: {label: Take his hand, means: this ends the story, do: {ending: mislaid}}
    things:
      drift:
        name: the drift of lost things
        also: [gloves, spectacles, heap, drift, shed, things]
        look: The newest are on top. You recognise a sock.
        reveals:
          - say: Near the top is something that you dropped years ago, in another country, and it is still good.
            gain: supplies
    costs:
      - say: You put something down for a moment.
        lose: supplies
      - say: You have lost track of the time. He holds it up, and giggles.
        advance: bench
    hard:
      - when: not scene.fight
        once: yes
        say: You can't remember what you were going to ask. He is wearing it.
        disadvantage: hero
    exits:
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, back, out, outside]
      hospice:
        label: Go to the hospice
        also: [hospice, hospital, cuddy, infirmary]
      tower:
        label: Climb the bell tower
        also: [tower, bell tower, belfry]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
