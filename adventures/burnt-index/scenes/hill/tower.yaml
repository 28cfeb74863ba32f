scenes:
  tower:
    title: The Bell Tower
    tags: [outdoors, high]
    say:
      - >-
        Three hundred steps bring you out under the fire bell. The watchwoman sits with her back to you and her eyes
        on the roofs, and a slate hangs from her chair. From the parapet you can see the Library, Quire Bridge and the
        engine house, all in a line.
    again: She knows you by your wheeze.
    actions:
      ring:
        label: Abandon caution, and ring the fire bell to time the Buckets
        examples: [I ring the bell, I pull the bell rope, I sound the alarm]
        when: not scene.fight
        do:
          - >-
            Durrance runs into the street. You count, and it is eleven minutes before the engine gets to Quire Bridge.
            "That's not right," says the watchwoman. "That night it was there on the first stroke."
          - remember: clue-bell
          - advance: bench
    answers:
      hidden: She is ashamed of something, and it is not what she thinks.
      lately: She has written something on the slate, and rubbed it out, several times.
      useful: She saw the whole of that night from above, and has been asked only when she rang.
      beware: The bell is on a hair balance, and so is she.
    people:
      ringer:
        name: the watchwoman
        pronoun: she
        also: [ringer, bell-ringer, watch, woman, lookout]
        toughness: weak
        harm: minor
        morale: yields
        look: Eleven years she watched for a fire, and she has not slept since she got one.
        talk:
          - say: >-
              "That window was dark, the same as always. The smoke must have blacked it, for I saw nothing till the
              glass fell out, and I had the rope in my hand before it landed." She doesn't turn round. "I wasn't slow.
              I don't see how I can have been slow."
            about: [night, fire, window, saw]
            remember: clue-dark
          - when: said-abed
            say: >-
              "In their beds? He said that?" She does turn round. "They were on Quire Bridge when I gave the first
              stroke. I thought I must have dozed, and everyone had seen it but me."
            about: [engine, buckets, captain, bridge, bell]
            remember: clue-bell
        request: Coax the watchwoman into saying what shames her
        lever: '"I could think if I could shut my eyes," she says. "Somebody would have to watch."'
        meet:
          label: Take her watch for an hour
          do: {advance: bench}
        convinced:
          - >-
            "Because the engine was on the bridge already. First stroke, and there it was with its lamps lit. So I
            must have been asleep, mustn't I? And she died of it."
          - remember: clue-bell
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      watch-slate:
        name: the watch slate
        also: [slate, log, chair]
        look: Eleven years of "Nothing", and then a smear where something has been rubbed out with a sleeve.
        reveals:
          - say: >-
              "Quarter past twelve, fire at Library. Rang. Engine on Quire Br.", and then a question mark, dug in
              deep.
            remember: clue-bell
      bell:
        name: the fire bell
        also: [bell, rope, parapet, roofs, view]
        look: >-
          It is called Loud Agnes, and is the only way that anyone in the engine house can know of a fire. They have
          no window on that side.
        reveals:
          - say: >-
              The clapper has one bright mark on it. It has been rung on one night in eleven years, and the whole city
              agrees about when.
    costs:
      - say: The hour strikes while your head is next to it.
        disadvantage: hero
      - say: From here you can see the tide post, and you can't stop looking.
        once: yes
        shock: minor
    hard:
      - when: not scene.fight
        once: yes
        say: You look straight down, which she had told you not to.
        shock: minor
    exits:
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, hospice, shrine, back, out, outside]
      school:
        label: Go to the Green School
        also: [school, green school, zabine, magister]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
