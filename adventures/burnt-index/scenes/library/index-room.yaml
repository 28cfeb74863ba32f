scenes:
  index-room:
    title: The Index Room
    tags: [indoors]
    say:
      - >-
        Nine hundred drawers have burnt down to their rods. The door stands in its frame with an axe hole through the
        middle, and the ash lies level to your ankles, except for a lump in the middle of the floor. The Keeper's desk
        is under the skylight. In the passage behind you, an iron hatch is set low in the wall.
    again: Your own footprints are the only thing here that has changed.
    common: >-
      The Index said where every book was, and who had ever asked for it. Half the city had something in it that they
      would rather not.
    answers:
      lately: >-
        The fire began small, in the middle of the floor. A draught from the open door carried it to the drawers. Then
        the door was shut.
      hidden: No drawer was pulled out. Whoever came here wasn't looking for a card.
      beware: With their cards gone, the books are trying their chains.
      next: The masons come to clear this room as soon as the boy is dead.
      useful: The lump on the floor, the door and the hatch. Nobody from the Bench has touched any of them.
      charge: She was, from that chair, for thirty years. It faces away from the lamp.
    actions:
      ask-ash:
        label: Make the ash remember what it heard
        intent: magic
        examples: [I cast a spell to see what happened, I use magic on the ash, I call up the Keeper's ghost, I scry the night of the fire]
        when: hero.caster and not clue-words and not scene.fight
        do:
          - >-
            The ash stands up in the shape of a seated woman, with no lamp by her. It turns its head. "You have wet
            feet," it says. "Is it the inspection already?" Then it says "Oh," and falls.
          - remember: [clue-words, clue-dark]
          - shock: minor
    things:
      door:
        name: the door
        also: [lock, axe hole, keyhole, bolt, frame]
        look:
          - >-
            The bolt is still shot. There is a keyhole on the passage side only, and no key in it. On the inside, at
            the height of a small woman's hands, the char is scored in fours.
          - remember: clue-locked
        reveals:
          - say: >-
              A key stood in this lock for so many years that its shadow is printed on the plate. The bow was a
              three-leaved clover. The plate got hot enough to blue, so whoever turned it had stood here a good while
              first.
            remember: [clue-locked, clue-key]
      lump:
        name: the lump in the ash
        also: [lump, ash, floor, pail, tow, seat of the fire]
        look: Something round, as far from the drawers as it could be put.
        reveals:
          - say: >-
              It is an iron pail, set on three bricks to spare the floor. It was packed with tow, and the bottom layer
              is still damp. Somebody took trouble over this, and it is a very poor way to burn a room.
            remember: clue-tow
      drawers:
        name: the drawers
        also: [rods, index, copper, desk, lamp]
        look: >-
          Every card was threaded on a copper rod, and the rods hang in rows like a harp. On the desk is a lamp with a
          clean white wick.
        reveals:
          - say: The lamp has never been lit. There is a maker's label on the wick, six years old.
            remember: clue-dark
        lore:
          - say: >-
              Copper burns green. With nine hundred rods of it, a kitchen spill would have looked like magecraft, and
              real green fire would have left no rods.
            remember: clear-zabine
      hatch:
        name: the iron hatch
        also: [hatch, passage, wall, socket]
        look: >-
          Two feet square, painted over to match the wall. It has a square socket instead of a handle, and won't open
          from here.
        reveals:
          - say: The paint is cracked all round the edge, and the hinges are fat with new grease.
            remember: clue-hatch
        actions:
          prise:
            label: Prise the hatch open
            intent: danger
            approach: force
            examples: [I open the hatch, I force the hatch, I lever the hatch open, I pick the lock of the hatch]
            when: not clue-rungs
            do:
              - >-
                It swings without a sound, on new grease. A shaft drops to black water, and wisps of tow are caught on
                the rungs. It slams again when you let go.
              - remember: [clue-hatch, clue-rungs]
    costs:
      - say: The ash is still hot underneath.
        harm: minor
      - say: You tread on the last legible card in Drawer 300. Far below, something feels it go.
        advance: unshelved
    hard:
      - when: not scene.fight
        once: yes
        say: A bank of drawers leans out from the wall, and comes down on you in a soft, hot heap.
        harm: minor
    exits:
      steps:
        label: Go to the Library steps
        also: [library, steps, cistern, back, out, outside]
      lodging:
        label: Go to the Keeper's lodging
        also: [lodging, keeper's rooms, her rooms]
      bindery:
        label: Go to the bindery
        also: [bindery, loame, under-keeper]
      stacks:
        label: Go into the closed stacks
        also: [stacks, closed stacks]
      roof:
        label: Climb to the Library roof
        also: [roof, leads, up]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
