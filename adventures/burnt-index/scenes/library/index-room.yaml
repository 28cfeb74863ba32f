scenes:
  index-room:
    title: The Index Room
    also: [index room, burnt room, scene of the fire, crime scene, murder scene, burned room, catalogue room]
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
        examples:
          [I cast a spell to see what happened, I use magic on the ash, I call up the Keeper's ghost,
           I scry the night of the fire, I make the ash remember]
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
        also: [index room door]
        look:
          - >-
            The bolt is still shot. There is a keyhole on the passage side only, and no key in it. On the inside, at
            the height of a small woman's hands, the char is scored in fours.
          - remember: clue-locked
        reveals:
          - say: >-
              {if clue-key: The clover has left its shadow on the plate. The plate got hot enough to blue, so whoever
              turned the key had stood here a good while first. | A key stood in this lock for so many years that its
              shadow is printed on the plate. The bow was a three-leaved clover. The plate got hot enough to blue, so
              whoever turned it had stood here a good while first.}
            when: not door-lock.revealed
            remember: [clue-locked, clue-key]
        details:
          lock:
            also: [keyhole]
            tags: [metal]
            look:
              - >-
                {if clue-locked: Plain iron, on a plate that the heat has turned blue. | The only keyhole is on the
                passage side, and there is no key in it. The bolt is still shot.}
              - remember: clue-locked
            reveals:
              - say: >-
                  A key stood here so long that its shadow is printed on the plate. The bow was a three-leaved clover,
                  and it was hot when it was turned.
                when: not door.revealed
                remember: [clue-locked, clue-key]
          hole:
            name: the axe hole
            also: [axe hole, axe marks, splinters]
            look: Cut from the passage side, through wood that was already charcoal.
          scores:
            name: the scores in the char
            pronoun: they
            also: [scratches, claw marks, marks, char, nail marks]
            look: Four and four, over and over. They get lower.
          frame:
            also: [door frame, doorway]
            look: Burnt on the room side only. The door was shut for most of it.
          bolt:
            tags: [metal]
            look: Shot home, and melted there.
          plate:
            also: [lock plate, shadow, bow, mark]
            tags: [metal]
            look: >-
              {if clue-key: Blued by the heat, all but the shape of a three-leaved clover. | Blued by the heat, all
              but a patch under the soot. The door wants searching properly.}
        verbs:
          'open, unlock, push, pull': The bolt has melted into its socket. Everyone goes through the axe hole.
          knock: It sounds like knocking on a loaf. You wish that you hadn't.
        with:
          key: It goes in sweetly, from the passage side. To turn it you have to close your whole palm on the clover.
      lump:
        name: the lump in the ash
        also: [lump, mound, heap, pail, bucket, tow, seat of the fire, pile, bump, round thing]
        look: >-
          {if clue-tow: The iron pail sits on its three bricks | Something round lies}, as far from the drawers as it
          could be put.
        reveals:
          - say: >-
              {if clue-tow: Here is the pail, | It is an iron pail,} set on three bricks to spare the floor. It was
              packed with tow, and the bottom layer is still damp. Somebody took trouble over this, and it is a very
              poor way to burn a room. But one long scorch runs from it to the drawers, as a draught from the door
              would blow it.
            remember: clue-tow
        verbs:
          'take, lift': >-
            {if clue-tow: The pail is burnt fast to its bricks. | It is burnt fast to something underneath. You would
            have to search it properly.}
          brush:
            about: [brush the ash off the lump, sweep the ash from the lump, blow the ash off the mound]
            say: >-
              {if clue-tow: It is the same pail, only cleaner. | You find an iron rim, and more ash slides in. You would
              have to search it properly.}
        details:
          bricks:
            also: [brick, three bricks]
            pronoun: they
            tags: [stone]
            look: Three, set square. There is old straw stuck to the underside of one.
            when: clue-tow
      drawers:
        name: the drawers
        pronoun: they
        also: [drawer, index, cabinets, catalogue]
        look: >-
          Every card was threaded on a copper rod, and the rods hang in rows like a harp. On the desk is a lamp with a
          clean white wick.
        reveals:
          - say: The lamp has never been lit. There is a maker's label on the wick, six years old.
            when: not index-room-lamp.revealed
            remember: clue-dark
        lore:
          - say: >-
              Copper burns green. With nine hundred rods of it, a kitchen spill would have looked like magecraft, and
              real green fire would have left no rods.
            when: not index-room-rods.recalled
            remember: clear-zabine
        verbs:
          'open, pull': The handle comes away, and the drawer pours out over your feet.
      hatch:
        name: the iron hatch
        also: [hatch, trapdoor, panel, little door]
        look: >-
          Two feet square, painted over to match the wall. It has a square socket instead of a handle, and won't open
          from here. {if clue-hatch: The hinges are fat with new grease.}
        reveals:
          - say: The paint is cracked all round the edge, and the hinges are fat with new grease.
            when: not clue-hatch
            remember: clue-hatch
        actions:
          prise:
            label: Prise the hatch open
            intent: danger
            approach: force
            examples:
              [I open the hatch, I force the hatch, I lever the hatch open, I pry the hatch open, I jemmy the hatch,
               I pick the lock of the hatch, wrench the hatch open, kick in the hatch, crowbar the hatch,
               break the hatch open, lever the hatch with my sword, jam a blade in the edge of the hatch]
            when: not clue-rungs
            do:
              - >-
                The socket wants a square key, but the catch gives. It swings without a sound, on new grease. A shaft
                drops to the black water of some cistern, and wisps of tow are caught on the rungs. It slams again when
                you let go.
              - remember: [clue-hatch, clue-rungs]
        tags: [metal]
        details:
          socket:
            also: [square socket, square hole]
            tags: [metal]
            look: An inch square. It was made for a tool, and not for a door key.
          hinges:
            also: [hinge]
            pronoun: they
            tags: [metal]
            look: >-
              {if clue-hatch: Fat with new grease, and the excess neatly wiped. | Set close to the wall. They would
              repay a search.}
            reveals:
              - say: The paint is cracked all round the edge, and the hinges are fat with new grease.
                when: not clue-hatch
                remember: clue-hatch
          shaft:
            also: [rungs, hose shaft]
            look: The hatch has slammed on it. You saw iron rungs, wisps of tow, and water sixty feet down.
            when: clue-rungs
          paint:
            also: [edge, whitewash]
            look: 'A dozen coats{if clue-hatch: , all cracked through at once}.'
          grease:
            also: [new grease]
            look: Yellow, and smelling of stables.
            when: clue-hatch
        verbs:
          knock: It booms a long way down.
          listen: Water, dripping, a long way below.
          'enter, climb': >-
            It is sprung to shut, and won't stay open for you. Whatever is behind it must have a bottom end.
        with:
          key: The socket is square, and the Keeper's key is not.
    costs:
      - for: [searching, risking]
        say: The ash is still hot underneath.
        harm: minor
      - for: [searching, casting]
        say: You tread on the last legible card in Drawer 300. Far below, something feels it go.
        advance: unshelved
      - for: risking
        say: The noise goes down through the building, and something answers it.
        advance: unshelved
    hard:
      - for: [searching, risking]
        when: not scene.fight
        once: yes
        say: A bank of drawers leans out from the wall, and comes down on you in a soft, hot heap.
        harm: minor
      - for: searching
        when: not scene.fight
        say: You stir up the ash, and can see nothing until it settles. Below you, the books use the time.
        advance: unshelved
      - for: risking
        when: not scene.fight
        say: You put out a hand to save yourself, and it finds a copper rod.
        harm: minor
    figurative: [harp]
    verbs:
      listen: Copper ticks as it cools. Under the floor, something drags a chain a little way and stops.
      smell: Burnt paper. Low down there is something else, like a wet rope on a stove.
    details:
      ash:
        also: [ashes, cards, burnt cards, soot, cinders]
        look: Four hundred thousand cards, ankle deep. It lies level everywhere but over the lump.
        verbs:
          'take, touch': It is as soft as flour, and still warm underneath.
          'search, sift': >-
            You sift it through your fingers. Everything that isn't ash is in the lump in the middle of the floor.
      desk:
        also: [keeper's desk, table, writing desk]
        look: Charred, but standing. A lamp sits at the far corner, where nobody could read by it.
        verbs:
          'search, open': One shallow drawer, with a groove worn in it by a bodkin. There are no spectacles.
          look over:
            about: [what is on the desk, what is on the Keeper's desk, is there anything on her desk]
            say: Only ash, and a lamp at the far corner, where nobody could read by it. There is one drawer.
      groove:
        also: [bodkin, bodkin groove]
        look: The bodkin is gone. It was put back in just the same place, some thousands of times.
      scorch:
        also: [scorch mark, long scorch]
        look: It points from the door, across the pail, to the drawers. Somebody let the air in.
        when: clue-tow
      lamp:
        also: [oil lamp, light]
        tags: [metal]
        look: Brass, and dry. It stands at the back of the desk like an ornament.
        reveals:
          - say: It has never been lit. There is a maker's label on the wick, six years old.
            when: not drawers.revealed
            remember: clue-dark
        verbs:
          light: It is dry. There is not even a smell of oil in it.
          take: The heat has soldered it to the desk.
        details:
          wick:
            also: [cotton]
            look: Clean and white, with a tiny label on it.
          label:
            also: [maker's label]
            look: >-
              {if drawers.revealed or index-room-lamp.revealed: The maker's, six years old. | Too small to read
              without searching the lamp properly.}
      chair:
        also: [seat, keeper's chair]
        look: Pushed back hard, toward the drawers. She sat with her back to the lamp.
        verbs:
          sit: It would not bear you, and you find that you don't want it to.
      skylight:
        also: [glass, ceiling]
        tags: [distant]
        look: Black, and whole. You would have to go up on the roof to see how it is fastened.
      window:
        also: [broken window, sill]
        look: The glass has fallen outward. It is forty feet down to the porter's hat.
      rods:
        also: [copper rods, copper, rod, wires]
        pronoun: they
        tags: [metal]
        look: Nine hundred of them, furred with green where the flames were hottest.
        lore:
          - say: >-
              Copper burns green. Any fire at all would have looked like magecraft in here, and real green fire would
              have left no rods.
            when: not drawers.recalled
            remember: clear-zabine
      passage:
        also: [corridor, hall, flagstones]
        tags: [stone]
        look: Two paces from the door to the hatch. Forty firemen have been over the flags since.
      footprints:
        also: [prints, tracks, bootprints, footmarks]
        pronoun: they
        look: The ones in the ash are yours. Anything older went under the hoses.
      floor:
        also: [floorboards, boards]
        look: Oak, under the ash, and hardly scorched in the middle.
      wall:
        also: [passage wall]
        tags: [stone]
        look: Whitewashed, and so is the hatch. You would pass it for thirty years and not see it.
    exits:
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library, back, out, outside]
      lodging:
        label: Go to the Keeper's lodging
        also: [lodging, keeper's rooms, her rooms]
      bindery:
        label: Go to the bindery
        also: [bindery, workshop]
      stacks:
        label: Go into the closed stacks
        also: [stacks, closed stacks]
      roof:
        label: Climb to the Library roof
        also: [roof, up, upstairs]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
