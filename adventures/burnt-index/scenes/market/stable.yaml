scenes:
  stable:
    title: The Buckets' Stable
    tags: [indoors, town]
    say:
      - >-
        Four grey horses, all ribs and polish. One is holding a foot off the ground, and the old ostler is crouched by
        it, swearing tenderly. A bale of tow stands by the harness rack, next to a low red door.
    again: The horses look round, in case you are oats.
    answers:
      hidden: The straw by the red door has been soaked, and has dried again.
      lately: These horses stood a long time in harness, two nights ago, before they ran.
      useful: Do something for the mare, and the ostler is yours.
      charge: The ostler, but he takes his orders from a chalk board.
    people:
      ostler:
        name: the ostler
        pronoun: he
        also: [groom, old man, stableman]
        toughness: weak
        harm: minor
        morale: yields
        tags: [bucket]
        look: He is thinner than the horses, and you can guess where his dinner goes.
        talk:
          - say: >-
              "Best turn-out we ever made," he says. "Everyone says so. I don't want to talk about it."
            about: [night, fire, drill]
          - say: >-
              "The knacker came and measured them, last month. The Captain saw him off, and bought the next load of
              hay with his own watch."
            about: [horses, money, captain, hay]
            remember: clue-broke
          - when: clue-bell
            say: >-
              "She's got no business looking at bridges," he says. "She's paid to look at roofs."
        request: Press the ostler to explain the quick turn-out
        willing: mare.mended
        lever: >-
          "I've a lame mare and no liniment," he says. "I've no time for questions."
        meet:
          label: Give the ostler your own salve
          when: hero.supplies
          do: {lose: supplies}
        convinced:
          - >-
            "They were stood in the traces from eleven. Night drill, it said on the board. We've never had a night
            drill." He runs his hand down the mare's leg. "It was lucky, that's all. I keep telling myself how lucky
            it was."
          - remember: clue-horses
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      mare:
        name: the lame mare
        also: [mare, horse, horses, foot, hoof]
        look: Her collar has rubbed her raw, as it does when a horse stands a long while in harness.
        reveals:
          - say: >-
              All four have the same collar galls, two days old. They stood harnessed for an hour at least before they
              ran.
            remember: clue-horses
        mended: >-
          You draw a nail from the frog, and pack it. She puts the foot down, and leans on you. The ostler has to look
          at the wall.
      bale:
        name: the bale of tow
        also: [tow, bale, harness, rack, straw]
        look: It is for packing the pump. About a pailful has been cut from one corner, very squarely.
        reveals:
          - say: The cut is two days old. Beside it, three bricks are missing from the mounting block.
    costs:
      - say: The off leader treads on your foot, and thinks about something else.
        harm: minor
      - say: A man in the hayloft has heard all this, and goes quietly down the far ladder.
        advance: well-wisher
    hard:
      - when: not scene.fight
        once: yes
        say: You go behind the wrong horse.
        harm: minor
    exits:
      engine-house:
        label: Go to the engine house
        also: [engine house, buckets, captain, brandreth, fire station]
      cistern:
        label: Go through the red door
        also: [red door, door, cistern, culvert, down]
      market:
        label: Go to Rag Market
        also: [market, rag market, inn, back, out, outside]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
