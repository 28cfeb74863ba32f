scenes:
  inn:
    title: The Blotter
    tags: [indoors, town, crowd]
    say:
      - >-
        Copyists drink here, all with the same stoop. The landlady is chalking odds on a slate over the fire, and
        there is eel pie. Your bed is at the top of the stairs, and has only one other person in it.
    again: The odds on the slate have shifted.
    answers:
      useful: A night here costs you a tide. It also gives whoever is with you time to say what they want.
      lately: Someone has been up to your room, and has straightened the bed.
      hidden: The copyists engross the Council's secrets all day, and are thirsty.
      beware: The Bench, the books and whoever did it will all be busy while you sleep.
    people:
      landlady:
        name: the landlady
        pronoun: she
        also: [innkeeper, hostess, barmaid, woman]
        toughness: weak
        harm: minor
        morale: yields
        look: She hears everything twice, once sober.
        talk:
          - say: >-
              "Loame's at threes, since he's been seen at the cheese barge and can't abide cheese. The Magister's at
              twos. Brother Cuddy's drifting."
            about: [rumours, gossip, suspects, loame, odds]
            remember: sus-loame
          - say: >-
              "The Buckets haven't paid their slate since midwinter, bar what the Captain brings in himself. Last time
              it was teaspoons."
            about: [buckets, captain, brandreth, money]
            remember: clue-broke
          - when: sus-zabine
            say: >-
              "The Magister? Her girl comes to my back door every morning for a live coal, under her apron. Now what
              does a fire-witch want with my coal?"
          - when: well-wisher.clock >= 1
            say: >-
              "Someone was asking if you'd enough blankets. Big man, in a scarf. He seemed upset."
        request: Wheedle provisions out of the landlady
        convinced: ['"If the boy gets off, it''s free," she says, and wraps a pie.', gain: {supplies: 2}]
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      slate:
        name: the slate
        also: [odds, fire, stairs]
        look: The Magister, Loame, the priest, and Act of God. Someone has put a penny on the cat.
        reveals:
          - say: The odds are all on people who had something in the Index. Nobody has asked who would want a fire.
    actions:
      sleep:
        label: Sleep a night at the Blotter
        examples: [I go to bed, I sleep, I take a room for the night, I turn in]
        when: not hero.rested and not scene.fight
        repeat: yes
        do:
          - The landlady sends up supper. You lie and listen to the tide come in under the street.
          - gain: supplies
          - rest: yes
      round:
        label: Stand the copyists a round
        examples: [I buy a drink, I order an ale, I eat some pie, I drink with the copyists, I listen to the gossip]
        when: hero.supplies and not scene.fight
        do:
          - lose: supplies
          - >-
            The pie is mostly eel. By the second jug, a copyist from the Rolls Office has remembered engrossing an
            order to disband the Buckets, and being told to forget it.
          - remember: clue-vote
    costs:
      - say: You have to stand a round.
        lose: supplies
      - say: The copyists have taken down what you said, from habit, in triplicate.
        advance: well-wisher
    hard:
      - when: not scene.fight
        once: yes
        say: A copyist has a theory. It has eleven parts.
        advance: bench
    exits:
      market:
        label: Go to Rag Market
        also: [market, rag market, stable, back, out, outside]
      engine-house:
        label: Go to the engine house
        also: [engine house, buckets, captain, brandreth, fire station]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
