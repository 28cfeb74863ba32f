scenes:
  cistern:
    title: The Cistern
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
        also: [rungs, rung, ladder, slime]
        look: They are furred with slime, except in the middle of each.
        reveals:
          - say: >-
              Boots have scraped them clean within the week. Wisps of tow are caught on the left side all the way up.
              Coming down, the climber used only one hand.
            remember: clue-rungs
      ledge:
        name: the ledge
        also: [water, pillars, boots]
        look: It is a foot wide, and ends at the red door. By the sound, there are horses behind that.
        reveals:
          - say: >-
              Large boots have gone along it once each way. Where they turn in at the shaft, a wisp of tow is stuck to
              the pillar.
            remember: clue-rungs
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
    costs:
      - say: You step off an edge that you couldn't see, and your pack goes under with you.
        lose: supplies
      - say: The cold gets into your legs.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: Your light goes out. It is a long while before you find a wall, and longer before it is the right one.
        advance: bench
    exits:
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, back, out, outside]
      stable:
        label: Go through the red door
        also: [red door, door, stable, stables, yard, horses]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
