scenes:
  cistern:
    title: The Cistern
    also: [cistern, undercroft, sewer, reservoir, underground]
    tags: [underground, water, dark]
    say:
      - >-
        The culvert opens into a forest of pillars, knee-deep in black water. Under the middle of the Library a shaft
        goes up, with iron rungs. A ledge runs the other way, toward a low red door and a smell of straw.
    again: Drips, and the echo of drips.
    answers:
      lately: One person waded from the red door to the shaft, slowly, and came back much faster.
      beware: The floor drops away beside the shaft. Anything let fall there is lost for good.
      useful: The rungs keep marks well.
      hidden: The Library has two entrances, and only one of them has a porter.
      next: The next high tide will wash the ledge clean.
    things:
      rungs:
        name: the iron rungs
        pronoun: they
        also: [rungs, rung, ladder]
        look: They are furred with slime, except in the middle of each.
        reveals:
          - say: >-
              {if clue-rungs: More boot marks, and more tow. Coming down, the climber used only one hand. | Boots have
              scraped them clean within the week. Wisps of tow are caught on the left side all the way up. Coming
              down, the climber used only one hand.}
            remember: clue-rungs
        tags: [metal]
        details:
          slime:
            also: [weed, moss, fur]
            look: Years of it, green and undisturbed, except where a foot would go.
      ledge:
        name: the ledge
        also: [walkway, path]
        look: It is a foot wide, and ends at the red door. By the sound, there are horses behind that.
        reveals:
          - say: >-
              {if clue-rungs: The same large boots have gone along it, once each way, between the shaft and the red
              door. | Large boots have gone along it once each way. Where they turn in at the shaft, a wisp of tow is
              stuck to the pillar.}
            remember: clue-rungs
        tags: [stone]
        verbs:
          follow:
            about: [follow the smell of straw, walk along the ledge, edge toward the red door]
            say: You edge along it as far as the red door, which is only on the latch.
    obstacles:
      shaft:
        name: the shaft
        label: Climb the shaft
        approach: [force, finesse]
        look: Sixty feet, and as wide as a large man.
        overcome:
          - >-
            At the top is an iron hatch, thick with new grease. Through the crack you can see the door of the Index
            room, two paces off. You climb down again with tow on your sleeves.
          - remember: [clue-hatch, clue-rungs]
        hard:
          - say: A rung comes out in your hand. The water is not deep enough to be much help.
            harm: major
        also: [hose shaft, up the shaft, up the rungs, up the ladder]
    costs:
      - for: [searching, risking]
        say: You step off an edge that you couldn't see, and your pack goes under with you.
        lose: supplies
      - for: [searching, risking]
        say: The cold gets into your legs.
        disadvantage: hero
    hard:
      - for: searching
        when: not scene.fight
        once: yes
        say: Your light goes out. It is a long while before you find a wall, and longer before it is the right one.
        advance: bench
      - for: searching
        when: not scene.fight
        say: You stand so long peering that you can no longer feel your feet.
        disadvantage: hero
      - for: risking
        when: not scene.fight
        say: You go full length in the black water, and meet a pillar on the way.
        harm: minor
    figurative: [forest]
    verbs:
      listen: Drips. Behind the red door, a horse shifts its feet.
      smell: Cold stone, and from the red door, straw and dung.
      'swim, dive': It is knee deep, except where it has no bottom. You would find nothing down there but that.
      shout: It comes back from a hundred pillars, each a little less sure.
    details:
      water:
        also: [black water, pool, floor]
        tags: [water]
        look: Knee deep, and so cold that it feels dry. Nobody could cross it and not leave prints after.
        verbs:
          drink: It tastes of nine hundred years of roof.
          search: The floor drops away beside the shaft. Whatever fell there is lost, and lost things go to Mislay.
          'enter, wade': You are in it already. Your boots will be telling people so for an hour.
      pillars:
        also: [pillar, columns, column, vault]
        pronoun: they
        tags: [stone]
        look: No two match. The empire took them from other people's temples.
      red-door:
        also: [door, low door, low red door]
        look: Brigade red, and kept painted. The latch is bright with use.
        exit: stable
        verbs:
          knock: A horse blows through its nose.
          listen: Hooves, and an old man swearing gently.
      latch:
        also: [door latch]
        tags: [metal]
        look: Bright with use, and it lifts from either side.
        exit: stable
        verbs:
          lift:
            about: [lift the latch and go through, unlatch the door, raise the latch, try the latch]
            go: stable
      culvert:
        also: [tunnel, drain, daylight]
        tags: [stone]
        look: A low arch of daylight, back toward the steps.
        exit: steps
      straw:
        also: [wisps of straw, chaff]
        look: A few stalks, floating out from under the red door.
      tow:
        also: [wisps, wisp, fibres]
        look: Coarse, pale and damp, such as is used for packing pumps.
        when: clue-rungs
      horses:
        also: [horse]
        pronoun: they
        tags: [distant]
        look: You can only hear them, behind the red door. Four, perhaps.
      bootmarks:
        name: the boot marks
        pronoun: they
        also: [boots, boot marks, bootprints, footprints, prints, climber]
        look: >-
          {if clue-rungs: One pair, large, and nailed for ladders. | Something has disturbed the slime. It would take
          a proper search of the ledge or the rungs to say what.}
    exits:
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library, back, out, outside]
      stable:
        label: Go through the red door
        also: [red door, stable, stables]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
