scenes:
  steps:
    title: The Library Steps
    also: [durrance, city]
    tags: [outdoors, town]
    say:
      - >-
        Burnt cards are still coming down, like slow black snow. The porter sits in the only gate with his book on his
        knee, under one sooty window, and a culvert drips beside the steps. From here the streets run down to Assize
        Quay, across to Rag Market and up Candle Hill.
    again: The porter writes down that you are back.
    enter:
      - once: yes
        say: >-
          Tip: People say more if you talk to them again, and more still once you know something. /leads is your case
          file.
      - run: candle-burns
    common: >-
      Durrance is nine islands and a library. It has no army, since no neighbour would care to inherit the books.
    answers:
      lately: The engine's wheels cut the turf here. It came at a walk, and was drawn up very neatly.
      useful: The porter has been waiting two days for someone to ask him.
      next: The Bench will not send for you. It will let the tide come in while you are busy.
      beware: Everything said on these steps is written down, and somebody reads it.
      charge: Nobody, since the Keeper died. The porter is carrying on out of habit.
      hidden: The culvert's grating is not locked. It only looks as if it would be.
    people:
      porter:
        name: the porter
        pronoun: he
        also: [gatekeeper, doorman, man]
        toughness: weak
        harm: minor
        morale: yields
        look: He has a ruler for drawing the line under each day, and he has brought it from home.
        talk:
          - say: >-
              "Nobody in after dusk," he says. "Not till the Buckets came with the engine, and Captain Brandreth ran
              in ahead and burnt himself on her door. It's the only gate, and I don't sleep. It's a condition."
            about: [night, gate, visitors, who came, captain, brandreth]
            remember: clue-gate
          - say: >-
              "Green, the fire was. Green as a leek. And Magister Zabine of the Green School here that same morning,
              shouting, because the Keeper wouldn't let her have a book."
            about: [fire, zabine, magister, flames]
            remember: sus-zabine
          - say: >-
              "Last one out was Brother Cuddy, from the hospice. Him that preaches the Index ought to be burnt. He
              took a parcel in and he didn't bring it out."
            about: [cuddy, parcel, priest]
            remember: sus-cuddy
          - say: >-
              "And Mr Loame, the Under-Keeper, has been sick every morning since they fixed the audit. Going home very
              square in the coat, too. I only say what I see."
            about: [loame, audit, under-keeper]
            remember: sus-loame
          - when: clue-blind
            say: '"Blind? She said good morning to me by name for six years." He thinks. "I do jingle."'
          - when: way >= 2
            say: '"Another way in?" He looks at his book, all thirty years of it. "Then what have I been for?"'
        request: Coax out of the porter whatever isn't in his book
        convinced:
          - >-
            "Her window was dark," he says. "It's dark every night, and I always put 'Keeper working late', because
            she always was. I never liked to wonder."
          - remember: clue-dark
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      gate-book:
        name: the gate book
        also: [book, gate, register, ruler]
        look:
          - >-
            "Dusk, Br. Cuddy out. Gate locked. Quarter past midnight, bell. Two minutes after, Buckets." Between the
            locking of the gate and the bell there is nothing.
          - remember: clue-gate
        reveals:
          - say: >-
              Thirty years without a blot. Nothing has been scraped out or written in since. If it says that nobody
              passed, nobody did.
            remember: clue-gate
      cinders:
        name: the burnt cards
        also: [cards, snow, ash, window, soot, turf]
        look: One settles on your sleeve, silver on black. "Eels, Dreams of, see also," it says, and falls to pieces.
        reveals:
          - say: They are from every drawer, Aardvark to Zymurgy. Whoever did this was not particular.
    costs:
      - say: The porter enters your question in his book, which the Bench reads nightly.
        advance: bench
      - say: You breathe in most of a card, and cough for some time.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: You take a card for a clue, and follow it for an hour. It is about bees.
        advance: bench
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, inside, scene of the fire]
      bindery:
        label: Go to the bindery
        also: [bindery, loame, under-keeper]
      lodging:
        label: Go to the Keeper's lodging
        also: [lodging, keeper's rooms, her rooms]
      cistern:
        label: Go down to the cistern
        also: [cistern, culvert, down]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]

facts:
  doubts-turnout: The turn-out. The gate book has the Buckets there two minutes after the bell, from half a mile off.
