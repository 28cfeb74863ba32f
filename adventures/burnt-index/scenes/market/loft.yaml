scenes:
  loft:
    title: The Rag Loft
    tags: [indoors, high, dark]
    say:
      - >-
        Forty tons of old linen, baled to the rafters and dry as a biscuit. A hoist beam runs out over the drop to the
        far bay. {if second-fire.active: Out there a tall candle stands in a pail, burning, and a man with a scarf
        over his face is sitting between it and you. | A sorter is working along the bales by feel, since no light is
        allowed here.}
    again: >-
      {if second-fire.active: A candle is burning in the far bay, in a pail, and a man in a scarf is guarding it. |
      Lint turns in the light from the hoist door.}
    answers:
      beware: A fire here could not be put out by anybody, whatever they thought.
      lately: Somebody who knows about fires has been up here, measuring.
      useful: The hoist beam is the only way to the far bay.
      hidden: There is one stair, and two hundred people live underneath.
    people:
      sorter:
        name: the sorter
        pronoun: she
        also: [rag-picker, picker, woman]
        when: not second-fire.active
        toughness: weak
        harm: minor
        morale: flees
        look: She can tell a bishop's shirt from a baker's with one thumb.
        talk:
          - say: >-
              "Damp tow? That's what you'd use to smoke out wasps. If they found that in the Index room, somebody
              wanted a lot of smoke and no harm done."
            when: clue-tow
          - >-
            "We've been inspected twice this week," she says. "Which way the wind blows, and how long to get the
            engine round. It's nice to be thought of."
        request: Beg some clean linen from the sorter
        convinced: [She tears you a yard of somebody's best nightgown., gain: supplies]
        attacked: {run: outrage}
        defeated: {run: murder}
      watcher:
        name: the man in the scarf
        pronoun: he
        also: [man, watcher, guard, scarf]
        when: second-fire.active
        toughness: ordinary
        harm: major
        morale: yields
        tags: [bucket]
        look: He has two buckets of water beside him, and has been told that they will be enough.
        talk:
          - >-
            "It's only to be a little one," he says. "I'm to let it catch one bale and then shout."
        request: Make the man in the scarf see what will happen
        disposed: clue-tow
        lever: >-
          "It's all been worked out," he says. "Show me it hasn't."
        meet:
          label: Light a pinch of lint on your own palm, to show him
          do: ['It goes with a thump, and takes the skin with it.', harm: minor]
        convinced:
          - >-
            He looks at the forty tons, and at his two buckets. He goes out along the beam and pinches the wick. "They
            were going to turn us all off," he says. "I won't say who told me."
          - remember: clue-vote
          - end: second-fire
        defeated:
          - when: not watcher.convinced
            do:
              - >-
                You put the candle out in one of his buckets. It is leather, with a number on it. In his pocket is a
                copy of the order disbanding the company.
              - remember: clue-vote
              - end: second-fire
    obstacles:
      beam:
        name: the hoist beam
        also: [beam, candle, pail, far bay, hoist]
        when: second-fire.active
        label: Get along the beam and put out the candle
        approach: [finesse]
        look: >-
          Six inches wide, and thirty feet up. The candle at the end of it stands in a pail of tow, on three bricks.
        overcome:
          - >-
            The flame goes out with a very small noise. The pail is packed with damp tow, and stands on three bricks.
            The man in the scarf has gone.
          - remember: clue-tow
          - end: second-fire
        hard:
          - say: You go off the beam, and hit the only bale in the loft that is full of buttons.
            harm: major
    things:
      linen:
        name: the bales
        also: [linen, rags, rag, lint, rafters]
        look: Shirts, shrouds and napkins, on their way to being literature.
        reveals:
          - say: Somebody has been pacing out the distance from the far bay to the door, and chalking the seconds.
    costs:
      - say: You raise a cloud of lint, and the flame stretches toward it.
        advance: second-fire
      - say: The dust gets down your throat.
        disadvantage: hero
    exits:
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, back, out, outside]
      inn:
        label: Go to the Blotter, where you lodge
        also: [inn, blotter, tavern]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
