scenes:
  stacks:
    title: The Closed Stacks
    tags: [indoors, dark]
    say:
      - >-
        Chains tick along nine miles of shelving. At the end of the first aisle, a pen is writing by itself in a great
        book on a lectern. Across the aisle lies a lion out of some bestiary, as long as a barge, with a man's
        eyebrows and its colour not quite inside the lines. It is asleep.
    again: The pen notes your footsteps.
    answers:
      beware: The lion has no insides, as the artist didn't draw any. It eats all the same.
      useful: Its own book lies open behind it, with a lion-shaped hole in the page.
      lately: Since the fire, the books have been changing places to be near their friends.
      next: The lion will wake hungry, and try the stairs.
      charge: The lion. The other books are waiting to see what it does.
      hidden: It knows only what its author knew about lions. It might be told something new.
    foes:
      lion:
        name: the bestiary lion
        also: [lion, beast, monster, eyebrows]
        toughness: tough
        harm: severe
        threat: unshelved
        tags: [beast, large, unaware]
        look: Gold leaf, mostly. Each claw has been given a little highlight.
        lore:
          - say: >-
              The bestiaries agree that a lion spares the prostrate, and is afraid of white cockerels. This one has
              nothing else to go on.
            mark: {lion: doubted}
        request: Tell the lion firmly that lions sleep in books
        disposed: lion.doubted
        lever: It looks down at you, waiting to see whether you are the prostrate.
        meet:
          label: Lie flat on your face before the lion
          do: [It walks the length of you., harm: minor]
        convinced:
          - It raises its eyebrows, as one who had forgotten. Then it turns sideways, and is too thin to see.
          - dismiss: lion
        defeated:
          - The aisle is full of drifting gold leaf. Along the shelves, the other books lie very still.
          - setback: unshelved
    obstacles:
      aisle:
        name: the aisle
        also: [shelves, shelving, chains, past the lion]
        label: Creep along the shelves to the lectern
        when: not lion.defeated
        approach: [finesse]
        look: There is about a foot between the lion and the shelves, when it breathes out.
        overcome: You step over the tail, which ends in a fleur-de-lis.
        hard:
          - say: A chain clinks. One enormous eyebrow goes up.
            unmark: {lion: unaware}
    things:
      commonplace:
        name: the Commonplace
        also: [book, great book, lectern, pen]
        look: >-
          It takes down whatever is said in the Library, without names. You would have to be at the lectern to turn
          back the pages.
        reveals:
          - say: >-
              Even from here you can read the running head: Things Said. The night of the fire would be about forty
              pages back.
        actions:
          read:
            label: Turn the Commonplace back to the night of the fire
            examples: [I read the Commonplace, I read the book on the lectern, I look up the night of the fire]
            when: lion.defeated or aisle.overcome
            do:
              - >-
                "You have wet feet. Is it the inspection already? Don't stand in the dark, I know your step. What is
                that you've lit? Oh. Open the door. Open the door, you silly man, I shan't tell anyone." It goes on
                for most of a page. There is only the one voice.
              - remember: clue-words
              - shock: minor
    costs:
      - say: Your shoulder lifts a chain off its hook, and a whole shelf tiptoes away.
        advance: unshelved
      - say: Something small and octavo bites you.
        harm: minor
    hard:
      - when: not scene.fight
        once: yes
        say: You lose your way between Heresies and Horticulture, and the shelves are slow to give you back.
        advance: unshelved
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, inside, scene of the fire, back, out, outside]
      bindery:
        label: Go to the bindery
        also: [bindery, loame, under-keeper]
      steps:
        label: Go to the Library steps
        also: [library, steps, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
