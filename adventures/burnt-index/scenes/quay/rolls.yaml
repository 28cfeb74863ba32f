scenes:
  rolls:
    title: The Rolls Office
    tags: [indoors, town]
    say:
      - >-
        Everything that Durrance has ever built or paid for is here, in pigeonholes. There is a chest of plans, and a
        table where the Council's estimates are chained. The registrar has put up a card saying Closed, and is sitting
        behind it.
    again: The registrar sees you, and turns the card round to Closed again.
    answers:
      useful: One page of the estimates has been opened so often lately that the book falls apart there.
      lately: The Council met on the morning after the fire, and changed its mind about something.
      hidden: The registrar is longing to be made to tell.
      charge: The forms.
    people:
      registrar:
        name: the registrar
        pronoun: he
        also: [clerk, official, man, card]
        toughness: weak
        harm: minor
        morale: yields
        look: He has a sandwich in the drawer, and you are between him and it.
        talk:
          - say: >-
              "Everyone had something in that Index," he says. "Bastardies, mortgages, who borrowed what. You'll never
              narrow it down that way."
            about: [index, motive, cards]
          - when: clue-hatch or clue-wet or clue-rungs
            say: >-
              "In the wall? That'll be the hose shaft. Cistern to Index passage, put in after the Great Fire. We don't
              hold a key. It's a square one."
            about: [shaft, hatch, wall, cistern, plans]
            remember: clue-plan
        request: Press the registrar for the Council's closed business
        lever: >-
          "Closed business can't be disclosed," he says. "It can be applied for. There are four forms."
        meet:
          label: Fill in the registrar's four forms
          do: {advance: bench}
        convinced:
          - >-
            "The Buckets were to go at quarter day. Eleven years with no fire, you see. Only their captain had been
            told." He gets out the sandwich. "It's been deferred, of course, since the other night."
          - remember: clue-vote
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      plans:
        name: the chest of plans
        also: [plans, chest, maps, drawings, pigeonholes]
        look: Filed by architect, which is no help.
        reveals:
          - say: >-
              The Library, in section. A dotted line marked "for hoses" runs from the cistern straight up to the
              passage outside the Index room.
            remember: clue-plan
      estimates:
        name: the estimates
        also: [accounts, budget, book, table, minutes]
        look: Next year's money, in columns. A good deal of it is ruled through.
        reveals:
          - say: >-
              "Buckets, 40 men, 4 horses. No fire in eleven years. To cease at quarter day." Someone has written
              "Deferred" beside it, in yesterday's ink.
            remember: clue-vote
    costs:
      - say: It was misfiled, and the afternoon is gone.
        advance: bench
      - say: There is a search fee. He will take it in food.
        lose: supplies
    hard:
      - when: not scene.fight
        once: yes
        say: You have pulled out the roll that was holding the others in.
        advance: bench
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, barge, back, out, outside]
      court:
        label: Go into the court
        also: [court, bench, trial, justiciar]
      dead-house:
        label: Go to the dead-house
        also: [dead-house, morgue, mortuary, body]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
