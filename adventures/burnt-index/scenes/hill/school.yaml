scenes:
  school:
    title: The Green School
    tags: [indoors]
    say:
      - >-
        The lecture room is scorched to the rafters, but none of it is recent. Magister Zabine stands with her back to
        a small coal fire, in gloves. On the lectern are an unlit candle and a Library slip.
      - '"You have come to ask if I could have done it," she says. "Naturally I could."'
    again: Zabine has not moved from the fire.
    lore:
      - say: >-
          Green fire is the School's boast. It burns stone and leaves no ash at all, and ash has been falling on
          Durrance for two days. Plain copper burns green too.
        remember: clear-zabine
    answers:
      hidden: She is cold. A fire-mage is never cold.
      lately: Nothing has been burnt in this room for two years, except coal.
      useful: The slip on the lectern says what she wanted from the Keeper.
      charge: Zabine, for as long as nobody asks her to do anything.
      beware: She would rather be convicted than found out.
    people:
      zabine:
        name: Magister Zabine
        pronoun: she
        also: [magister, witch, mage, teacher, gloves]
        toughness: ordinary
        harm: minor
        morale: yields
        look: Tall, and famous. She once boiled a harbour.
        reveals:
          - say: There are chilblains above her gloves. No fire has been through those hands for a long time.
            remember: clear-zabine
        talk:
          - say: >-
              "I asked Thrale for a book, and she said that it would do me no good. I said that I would see her and
              her drawers in flames. One says these things."
            about: [keeper, book, quarrel, threat]
            remember: sus-zabine
          - say: '"That night I was here, alone, practising. No, nobody saw a light."'
            about: [night, alibi, where, fire]
          - when: clue-tow
            say: >-
              "In a pail? On bricks?" She is really offended. "That is someone who is frightened of fire, and knows it
              very well."
        request: Press Zabine to light the candle
        disposed: sus-zabine
        willing: clear-zabine or zabine.yielded
        lever: >-
          "I don't perform," she says, "for people who have never failed at anything."
        meet:
          label: Tell Zabine about your own worst failure
          do: {shock: minor}
        convinced:
          - >-
            She takes off a glove, and points at the candle for a long time. "Two years," she says. "The book was
            about getting it back. I would rather be drowned as a murderess than pitied, so you will please find
            someone else."
          - >-
            "I went and looked, you know, out of envy. It was copper that made the green. The fire itself was a pail
            of damp tow, such as you might use on wasps."
          - remember: [clear-zabine, clue-tow]
        offers:
          - say: She writes out forty cards from memory, all for books that she was refused.
            advance: new-index
        attacked: {run: outrage}
        defeated: {run: murder}
        actions:
          accuse:
            label: Abandon tact, and accuse Zabine to her face
            examples: [I accuse Zabine, I tell the magister that she killed the Keeper, I say she started the fire]
            when: not clear-zabine and not zabine.rebuffed
            repeat: yes
            do:
              choose:
                ask: If you are wrong, it will get about.
                options:
                  hold: Think better of it
                  speak:
                    label: Say it anyway
                    do:
                      - >-
                        "Thank you," says Zabine, and for a moment looks ten years younger. It is not how the guilty
                        take it.
                      - mark: {zabine: rebuffed}
                      - run: wrong-to-their-face
    things:
      slip:
        name: the Library slip
        also: [slip, lectern, candle, coal, fire, rafters]
        look: >-
          A request for "On the Rekindling of Spent Adepts". The word Refused runs off the edge of the paper. The
          candle beside it has been stared at so hard that it is dusty on one side only.
        reveals:
          - say: >-
              The title is a book for mages who have lost their fire. She has applied for it every month for two
              years.
            remember: clear-zabine
    costs:
      - say: An old spell in the floorboards goes off under you.
        harm: minor
      - say: She corrects your pronunciation of her name until you forget the question.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: She looks at you as she once looked at that harbour. You know that she can't, or you think so.
        shock: minor
    exits:
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, shrine, back, out, outside]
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
