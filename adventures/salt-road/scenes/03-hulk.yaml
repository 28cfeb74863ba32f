scenes:
  hulk:
    title: The Stranded Ship
    also: [galley, ship, wreck, stranded ship, shipwreck, boat, hulk]
    tags: [indoors, wild]
    say:
      - >-
        An imperial galley sits upright on the salt, oars out. You step in through a hole in her side. The hold is
        lined with empty racks, each shaped for a jar. A harpoon hangs by the ladder, and the ship's log lies open on a
        desk, just beyond a boulder.
      - The boulder is a crab, and it is asleep.
    enter:
      once: yes
      say: 'Tip: Not every foe has to be fought. If you are unsure what is worth doing, /leads lists what is open.'
    answers:
      beware: The crab's feelers turn to follow the jar, even in its sleep. Be quick.
      useful: The log would list the cargo, and your jar has a number on it.
    foes:
      crab:
        name: the crab
        also: [boulder, beast, monster, giant crab, creature, crustacean]
        toughness: tough
        harm: severe
        armour: 1
        tags: [beast, large, mindless, unaware]
        look: It is as big as a hay cart, and has been waiting nine hundred years for the tide.
        lore:
          - say: The shell is thin just behind the eyes. Whalers used a harpoon.
            expose: crab
        soft:
          - when: not crab.unaware
            say: The crab lifts its big claw, and opens it as wide as a door.
            signal: {name: the great claw, from: crab, lands: {harm: crab}}
        hard:
          - when: not crab.unaware
            say: The small claw reaches past you, quite delicately, and taps the jar.
            run: crack-jar
        defeated: The crab settles, leg by leg. A cupful of the old sea runs out of it.
        actions:
          creep:
            label: Creep past the crab to the desk
            intent: danger
            approach: finesse
            examples: [I sneak past the crab, I tiptoe round the crab, I creep to the desk without waking it,
              I edge quietly past it, I slip over to the log, I sneak to the desk, I crawl over to the book,
              I skirt round the boulder, I move silently to the log]
            when: crab.unaware and log.unrevealed
            do:
              - >-
                {if actor.hero: You step over one leg, and under another. | {actor} finds a way between the legs, and
                beckons you along it.} Now you can take your time with the log.
              - expose: log
          tide:
            label: Lure the crab outside with a trail of water
            examples: [I pour water to lure the crab away, I distract the crab with water,
              I lay a trail of water outside, I draw the crab out with my waterskin, I lure it away,
              I bait the crab with water, I dribble water out of the hole, I tempt it outside, I lead the crab away]
            when: hero.supplies
            do:
              - It follows the wet line out through the hole and away over the salt, sure that the tide has turned.
              - lose: supplies
              - dismiss: crab
        details:
          claws:
            also: [claw, pincers, big claw, small claw]
            pronoun: they
            look: One for crushing and one for picking over.
          shell:
            also: [carapace, back]
            look: Crusted with salt, and scored where somebody once tried an axe.
          feelers:
            also: [eyes, stalks, legs, antennae]
            pronoun: they
            look: They drift after the jar like weed in a current.
        defaults: >-
          {if crab.unaware: The crab twitches a feeler. You lower your voice. | The crab blows a bubble. It has only
          ever had the one thing on its mind.}
        verbs:
          'wake, touch, knock, poke, pet':
            label: Wake the crab
            secret: yes
            about: [I prod the crab, I throw a stone at the crab, I shout to wake it]
            when: crab.unaware
            means: it will wake, and fight
            say: Two eyes go up on their stalks, and then the boulder goes up on its legs.
            unmark: {crab: unaware}
    things:
      log:
        name: the ship's log
        also: [book, log, logbook, manifest, pages, cargo list, journal, diary, captain's log, records]
        look: >-
          The last entry says, "Sea lower again. The cargo cries at night, and the men don't like it." The pages
          before it list the cargo by number, and would need a careful search.
        reveals:
          - say: >-
              You ease the pages apart. "No. 412. A small spring, sweet, from under a fig tree. Came when called.
              Name of Issel." When you say it aloud, the jar goes very still.
            remember: knows-name
          - say: '"No. 388 dropped on deck. Rained all night, and she was gone. Stopped from the boy''s wages."'
            remember: knows-rain
        verbs:
          take: The spine comes away in your hand. It will have to be searched where it lies.
        details:
          entry:
            also: [last entry]
            look: >-
              "Sea lower again. The cargo cries at night, and the men don't like it." The pen has gone through the paper
              at "cries".
        hard:
          - for: searching
            once: yes
            say: >-
              The pages open at the breakages. One jar in five never reached the shore, and those had straw, and
              nobody chasing them.
            run: gm-wear-down
      racks:
        name: the racks
        also: [rack, shelves]
        look: Hundreds of round sockets, padded with straw. In one of them a sailor has left a toy boat.
        reveals:
          - say: Behind the last rack is the steward's private store, a crock of honey that is as good as ever.
            gain: supplies
        pronoun: they
        details:
          straw:
            also: [padding]
            look: Each nest is worn smooth on the inside, from turning over.
          boat:
            also: [toy, toy boat]
            tags: [portable]
            look: Whittled from an oar, and left where the cargo could have seen it, if the cargo could see.
            name: the toy boat
            verbs:
              'show, play':
                label: Show the toy boat to the jar
                secret: yes
                when: not well.here
                about: [I show the boat to the jar, I give the boat to the jar, I give the toy to the spring]
                say: You hold it against the clay, and say what it is. There is a long pause, and then one knock.
              'drop, put, give, launch':
                label: Set the toy boat down for her
                secret: yes
                when: well.here
                about: [I give Issel the toy boat, I give the boat to the jar, I show the boat to the jar,
                  I set the toy boat down on the mud, I leave the boat for her,
                  I set the boat down where she can have it]
                say: You stand it on the mud, on an even keel, and tell her where it is. The jar leans that way.
                mark: {well: boat}
                lose: target
          sockets:
            also: [socket]
            pronoun: they
            look: Yours would fit the third from the end.
          crock:
            also: [honey, private store]
            look: Marked LAMP OIL, in the steward's hand. What was in it is among your supplies.
            when: racks.revealed
        hard:
          - for: searching
            once: yes
            say: >-
              You put your hand into one nest, and it is full of shards. They are no thicker than eggshell. So is
              yours.
            run: gm-wear-down
      hull:
        name: the hull
        also: [side, ship, galley, hold]
        look: The hole was made from the outside, by a claw. The oars are all at the same angle, and the benches
          are empty.
        details:
          hole:
            also: [gap, opening]
            look: Snipped, rather than broken. It is the width of the crab.
          oars:
            also: [oar]
            pronoun: they
            look: Forty of them, stopped in the middle of a stroke.
            verbs:
              'take, pull, row':
                label: Try an oar
                secret: yes
                say: >-
                  It is thirty feet long, and the far end is set in the salt.
          benches:
            also: [bench]
            pronoun: they
            tags: [seat]
            look: Polished by forty men, who all got up and went to look for the water.
          mast:
            also: [sail, rigging]
            tags: [distant]
            look: Furred with salt to the top, like a stick of sugar.
    items:
      harpoon:
        also: [spear, lance, whaling spear]
        name: the harpoon
        harm: major
        tags: [melee, felling]
        look: Seven feet of bronze and ash, made for things much bigger than you.
    costs:
      - when: crab.here and crab.unaware
        say: A plank cracks under your heel. Two eyes go up on their stalks.
        unmark: {crab: unaware}
        for: [searching, talking, risking, fighting, casting]
      - say: A rotten beam lets go, and you get your shoulder under it to save the jar.
        harm: minor
        for: [searching, risking, fighting, casting]
      - say: The mast groans and sheds its crust of salt, in a plume that can be seen from Verrin.
        once: yes
        advance: riders
        for: [talking, risking, fighting, casting]
      - for: searching
        say: Whatever you touch goes up in dust, and you spend a long time not sneezing.
        disadvantage: hero
    hard:
      - when: crab.here and crab.unaware
        weight: 4
        say: The jar knocks, loudly. The boulder stands up.
        unmark: {crab: unaware}
      - for: searching
        say: You reach into a dark place, and find a splinter as long as a finger.
        harm: minor
      - for: searching
        say: There is a great deal of ship. The light through the hole has turned yellow before you give up.
        advance: white
      - for: risking
        say: The planking lets you through to the thigh, and keeps some skin.
        harm: minor
      - for: risking
        say: An oar slides out of its port, and takes twenty more with it. The noise goes a long way.
        advance: riders
    exits:
      shrine:
        label: Go on east, to the shrine
        also: [east, onward, out, outside, out of the ship]
      pans:
        label: Cut south to the pans, and lose an hour
        also: [south, pans]
        when: not pans.visited
        do: {advance: white}
    details:
      ladder:
        also: [hatch]
        look: It goes up to the deck, less every second rung.
        verbs:
          climb: You put your head out of the hatch. Salt, smoke to the south, and far to the east a lighthouse.
      desk:
        also: [table]
        look: Bolted down, against rough weather.
      plank:
        also: [planks, floor, beam, beams, timbers]
        look: Dry as biscuit. Every one of them is waiting to be trodden on.
        name: the planking
      rungs:
        also: [rung]
        pronoun: they
        look: The missing ones have been chewed.
      deck:
        tags: [distant]
        look: Daylight comes through it in stripes.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          {if crab.here and crab.unaware: A slow bubbling, in and out. It is snoring. | Old wood, ticking in the
          heat.}
      smell: Tar, straw, and a very low tide.
    figurative: [hay cart, biscuit, bath]
