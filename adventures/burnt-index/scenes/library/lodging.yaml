scenes:
  lodging:
    title: The Keeper's Lodging
    also:
      [lodging, keeper's lodging, keeper's room, her rooms, her bedroom, keeper's quarters, her quarters,
       where she lived, where the keeper lived, keeper's house, her apartment]
    tags: [indoors]
    say:
      - >-
        One room, so tidy that it looks unlet. A cord runs at hand height from the bed to the washstand to the door.
        Brown paper lies folded on the table beside a row of little blue bottles, and a grey cat is sitting on her
        portrait, which has been taken down.
    again: The cat looks past you, to see if you are anyone.
    answers:
      hidden:
        - >-
          {if clue-blind: No candle, no mirror and no book. Once you know, the whole room says it. | There is no
          candle here, no mirror, and no book. She could not have used them.}
        - remember: clue-blind
      lately: She came in at dusk, opened a parcel, and went back to work without her supper.
      useful: The paper on the table, and the bottles.
      charge: The cat.
      beware: Whatever she hid here, the Bench would gladly use it to call the fire her own fault.
    things:
      paper:
        name: the brown paper
        also: [paper, parcel, wrapping, package]
        look:
          - >-
            It held something soft, and yellow fluff clings to the folds. The label is pricked with a pin, to be read
            by a finger. "A shawl, as you will sit in the cold. Don't open it till I've gone. C." The date is the
            evening of the fire.
          - remember: clue-shawl
        reveals:
          - say: >-
              The string was cut with a bodkin, and the label says that it held a shawl. She opened it after Cuddy had
              gone, and wore it straight to work. The fluff is yellow.
            when: not clue-shawl
            remember: clue-shawl
        details:
          label:
            also: [tag, note, pinpricks]
            look:
              - >-
                It is pricked with a pin, to be read by a finger. "A shawl, as you will sit in the cold. Don't open it
                till I've gone. C." The date is the evening of the fire. Yellow fluff is caught in the holes.
              - remember: clue-shawl
          string:
            also: [twine]
            look: Cut once, and wound up to be used again.
          fluff:
            also: [yellow fluff, wool, folds]
            look: New wool, as yellow as a yolk.
        verbs:
          'read, open, unfold':
            do:
              - >-
                There is nothing in it but yellow fluff. The label is pricked with a pin. "A shawl, as you will sit in
                the cold. Don't open it till I've gone. C." The date is the evening of the fire. So not even the
                giver saw it on her.
              - remember: clue-shawl
          take: You have read it, or can. It seems wrong to unfold what she folded.
      bottles:
        name: the blue bottles
        pronoun: they
        also: [bottle, medicine, drops, vials, phials, bottle labels]
        look: Seventy or so, all from the hospice, all empty. The cord beside them is worn dark with handling.
        reveals:
          - say: >-
              {if clue-blind: Eyebright and belladonna, monthly, for six years. The dose goes up and up, and then
              drops to plain rosewater. That will be when he gave up hope. | Eyebright and belladonna, monthly, for
              six years. The dose goes up and up, and then drops to plain rosewater. The cord is how she crossed the
              room.}
            remember: clue-blind
        verbs:
          'drink, open, pour': They are all empty. Each has a dropper in the cork, so it was not for drinking.
          smell: The newest is only rosewater. The older ones make your nose numb.
          read: >-
            {if bottles.revealed: Eyebright and belladonna, and at the last, rosewater. | The labels are in a doctor's
            writing. It would take some searching to make them out.}
          take: They are in order, and you would spoil it.
        details:
          droppers:
            also: [dropper, cork, corks]
            pronoun: they
            look: Glass, and very fine. They are the kind for ears, or eyes.
          dregs:
            also: [belladonna, rosewater, eyebright]
            pronoun: they
            look: A brown ring in the old ones, and nothing at all in the new. The labels want a close search.
      portrait:
        name: the portrait
        also: [picture, painting, keeper, thrale, frame]
        look:
          - >-
            You move the cat. Keeper Thrale, at fifty, looks as if you were late. She holds the key of the Index room,
            with its bow like a three-leaved clover.
          - remember: clue-key
        reveals:
          - say: >-
              The painter took most trouble over the key in her hand. Its bow is a three-leaved clover, and would just
              fill a palm.
            when: not clue-key
            remember: clue-key
        actions:
          feed:
            label: Feed the cat
            examples:
              [I give the cat some food, I feed the cat, I share my rations with the cat, I offer the cat a scrap]
            when: hero.supplies and tolly.joined
            do:
              - >-
                It has a bell on, so that she would not tread on it. Tolly puts it inside his coat. "That's no help to
                us at all," he says happily.
              - lose: supplies
              - unmark: {tolly: neglect}
        verbs:
          'take, lift, turn, move': The back is bare, and the nail on the wall is furred with about six years of dust.
        details:
          painted-key:
            also: [clover, key in the portrait]
            look:
              - Iron, with a bow like a three-leaved clover. She holds it as other sitters hold a rose.
              - remember: clue-key
    costs:
      - for: searching
        say: You find her other shoes, side by side, with a knot tied in the left lace so that she could tell.
        once: yes
        shock: minor
      - for: [searching, risking]
        say: When you look up, the door is ajar. You shut it when you came in.
        advance: well-wisher
      - for: risking
        once: yes
        say: You tread on the cat, bell or no bell, and it opens your ankle.
        harm: minor
    hard:
      - for: [searching, risking]
        when: not scene.fight
        once: yes
        say: You catch your foot in the cord, and seventy bottles go over. Somebody in the passage hurries away.
        advance: well-wisher
      - for: searching
        when: not scene.fight
        once: yes
        say: You put something back an inch from where it was, and think of her feeling for it.
        shock: minor
      - for: risking
        when: not scene.fight
        say: The noise brings a heavy step to the door. It listens, and goes away.
        advance: well-wisher
    verbs:
      listen: A very small bell, whenever the cat breathes.
      smell: Rosewater and cat. There is no smell of tallow or oil at all.
    details:
      cord:
        also: [rope, line]
        look: Worn dark with handling. There is one knot at the bed, two at the washstand and three at the door.
        verbs:
          'follow, touch, pull': You shut your eyes and let it take you round the room. You don't bump into anything.
      bed:
        also: [blanket, pillow, mattress]
        tags: [seat]
        look: Made so tight that it might be upholstered. It was not slept in that night.
        verbs:
          search:
            about: [look under the bed, look under the pillow, look for a diary, look for her letters]
            say: >-
              Under the pillow are thirty notes in a doctor's writing, one for each year. The last six have been done
              with a pin.
      letters:
        also: [thirty notes, notes under the pillow, doctor's notes]
        pronoun: they
        look: They are kept under the pillow. Each asks the same question, and is signed C.
      nail:
        also: [picture nail]
        tags: [metal]
        look: The portrait hung there, until about six years' dust ago.
      washstand:
        also: [wash stand]
        look: Everything on it stands in a ring that it has worn for itself. The wall above has never had a mirror.
      table:
        also: [supper, plate]
        look: One plate, with her supper still under a cover. She had been interrupted by a present.
      cat:
        also: [grey cat, kitten, puss, animal]
        look: Grey, stout and unbereaved. It wears a bell.
        verbs:
          'pet, stroke, touch, scratch': >-
            It allows this. Then it walks to the door and rings its bell there, as it must have been taught to.
          'take, lift, move': >-
            It becomes twice as long and three times as heavy, and is back on the portrait when you look.
          feed:
            say: You uncover her supper for it. It had been waiting for somebody with thumbs.
            when: not (hero.supplies and tolly.joined)
            again: It has had all that there was.
      bell:
        also: [cat's bell, collar]
        tags: [metal]
        look: A loud one, for a house with no birds.
      door:
        look: It has a latch, and no lock.
        exit: steps
      shoes:
        also: [shoe]
        pronoun: they
        look: Her other pair, side by side. She has knotted the left one, so as to tell.
      knots:
        also: [knot]
        pronoun: they
        look: Hard as nuts. She tied them once, and properly.
      basin:
        also: [jug, soap]
        look: Rinsed, and put back to the inch.
    figurative: [hospice, pin, bow]
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, scene of the fire]
      bindery:
        label: Go to the bindery
        also: [bindery, workshop]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library, back, out, outside]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
