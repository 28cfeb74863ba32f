scenes:
  lodging:
    title: The Keeper's Lodging
    tags: [indoors]
    say:
      - >-
        One room, so tidy that it looks unlet. A cord runs at hand height from the bed to the washstand to the door.
        Brown paper lies folded on the table beside a row of little blue bottles, and a grey cat is sitting on her
        portrait, which has been taken down.
    again: The cat looks past you, to see if you are anyone.
    answers:
      hidden:
        - There is no candle here, no mirror, and no book. She could not have used them.
        - remember: clue-blind
      lately: She came in at dusk, opened a parcel, and went back to work without her supper.
      useful: The paper on the table, and the bottles.
      charge: The cat.
      beware: Whatever she hid here, the Bench would gladly use it to call the fire her own fault.
    things:
      paper:
        name: the brown paper
        also: [paper, parcel, wrapping, table, string, label]
        look:
          - >-
            It held something soft, and yellow fluff clings to the folds. The label is pricked with a pin, to be read
            by a finger. "A shawl, as you will sit in the cold. Don't open it till I've gone. C."
          - remember: clue-shawl
        reveals:
          - say: >-
              The string was cut with a bodkin, and the label says that it held a shawl. She opened it after Cuddy had
              gone, and wore it straight to work. The fluff is yellow.
            remember: clue-shawl
      bottles:
        name: the blue bottles
        also: [bottle, medicine, drops, cord, bed, washstand]
        look: Seventy or so, all from the hospice, all empty. The cord beside them is worn dark with handling.
        reveals:
          - say: >-
              Eyebright and belladonna, monthly, for six years. The dose goes up and up, and then drops to plain
              rosewater. The cord is how she crossed the room.
            remember: clue-blind
      portrait:
        name: the portrait
        also: [picture, painting, cat]
        look:
          - >-
            You move the cat. Keeper Thrale, at fifty, looks as if you were late. She holds the key of the Index room,
            with its bow like a three-leaved clover.
          - remember: clue-key
        reveals:
          - say: >-
              The painter took most trouble over the key in her hand. Its bow is a three-leaved clover, and would just
              fill a palm.
            remember: clue-key
        actions:
          feed:
            label: Feed the cat
            examples: [I give the cat some food, I stroke the cat, I pet the cat]
            when: hero.supplies and tolly.joined
            do:
              - >-
                It has a bell on, so that she would not tread on it. Tolly puts it inside his coat. "That's no help to
                us at all," he says happily.
              - lose: supplies
              - unmark: {tolly: neglect}
    costs:
      - say: You find her other shoes, side by side, with a knot tied in the left lace so that she could tell.
        once: yes
        shock: minor
      - say: When you look up, the door is ajar. You shut it when you came in.
        advance: well-wisher
    hard:
      - when: not scene.fight
        once: yes
        say: You catch your foot in the cord, and seventy bottles go over. Somebody in the passage hurries away.
        advance: well-wisher
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, inside, scene of the fire]
      bindery:
        label: Go to the bindery
        also: [bindery, loame, under-keeper]
      steps:
        label: Go to the Library steps
        also: [library, steps, cistern, back, out, outside]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
