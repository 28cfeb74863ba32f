scenes:
  hulk:
    title: The Stranded Ship
    also: [galley, deck, hold]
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
        also: [boulder, beast, monster, claw, shell]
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
            examples: [I sneak past the crab, I tiptoe round the crab, I creep to the desk without waking it]
            when: crab.unaware and log.unrevealed
            do:
              - You step over one leg, and under another. Now you can take your time with the log.
              - expose: log
          tide:
            label: Lure the crab outside with a trail of water
            examples: [I pour water to lure the crab away, I distract the crab with water, I feed the crab]
            when: hero.supplies
            do:
              - It follows the wet line out through the hole and away over the salt, sure that the tide has turned.
              - lose: supplies
              - dismiss: crab
    things:
      log:
        name: the ship's log
        also: [book, logbook, desk, manifest, pages, lists, numbers, entry]
        look: >-
          The last entry says, "Sea lower again. The cargo cries at night, and the men don't like it." The pages
          before it list the cargo by number, and would need a careful search.
        reveals:
          - say: >-
              You ease the pages apart. "No. 412. A small spring, sweet, from under a fig tree. Came when called.
              Name of
              Issel." When you say it aloud, the jar goes very still.
            remember: knows-name
          - say: '"No. 388 dropped on deck. Rained all night, and she was gone. Stopped from the boy''s wages."'
            remember: knows-rain
      racks:
        name: the racks
        also: [rack, shelves, straw, sockets, ladder]
        look: Hundreds of round sockets, padded with straw. In one of them a sailor has left a toy boat.
        reveals:
          - say: Behind the last rack is the steward's private store, a crock of honey that is as good as ever.
            gain: supplies
      hull:
        name: the hull
        also: [hole, oars, mast, side, benches]
        look: The hole was made from the outside, by a claw. The oars are all at the same angle, and the benches
          are empty.
    items:
      harpoon:
        name: the harpoon
        harm: major
        tags: [melee, felling]
        look: Seven feet of bronze and ash, made for things much bigger than you.
    costs:
      - when: crab.here and crab.unaware
        say: A plank cracks under your heel. Two eyes go up on their stalks.
        unmark: {crab: unaware}
      - say: A rotten beam lets go, and you get your shoulder under it to save the jar.
        harm: minor
      - say: The mast groans and sheds its crust of salt, in a plume that can be seen from Verrin.
        once: yes
        advance: riders
    hard:
      - when: crab.here and crab.unaware
        weight: 4
        say: The jar knocks, loudly. The boulder stands up.
        unmark: {crab: unaware}
    exits:
      shrine:
        label: Go on east, to the shrine
        also: [east, onward, out, outside]
      pans:
        label: Cut south to the pans, and lose an hour
        also: [south, smoke]
        when: not pans.visited
        do: {advance: white}
