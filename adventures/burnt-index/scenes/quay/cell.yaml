scenes:
  cell:
    title: The Tide Cell
    tags: [underground, water]
    say:
      - >-
        Twenty steps down, the walls are hung with weed to the ceiling. Pim stands behind the bars with his half of
        the tally in his fist. The warder sits on the highest dry step, and beyond him a water gate lets in the light
        and the sea.
    again: Pim looks at your hands first, and then at your face.
    answers:
      hidden: Pim is keeping a secret, and it isn't his own.
      useful: The bars are rotten where the tide works at them.
      lately: Somebody large has stood at the top of the steps several times, and not come down.
      next: The weed shows it. The spring tide goes to the roof.
      charge: The warder, who would like an excuse to be kind.
      beware: He will agree with anything that you suggest. Let him tell it himself.
    people:
      pim:
        name: Pim
        pronoun: he
        also: [boy, lamp-boy, lad, prisoner]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Small for twelve. He has named the crab.
        talk:
          - say: >-
              "I was asleep in the oil store. I smelt it and ran up, and her door was locked and the key was gone. I
              could hear her." He swallows. "I went for a chair to hit it with. The chair broke, and then the smoke
              got me."
            about: [night, fire, door, key, happened]
            remember: clue-locked
          - say: >-
              "I slipped, running. The passage was wet. It was boots, big ones, and they didn't come from the stairs,
              they came out of the wall. I told the Bench, and they wrote down 'lies'."
            about: [passage, boots, anyone, saw, footprints]
            remember: clue-wet
          - when: clue-blind
            say: >-
              "You know, then," he says, and his shoulders come down. "I read her the new cards. Only me and Brother
              Cuddy knew. Anyone else would've thought that room was empty."
            about: [keeper, blind, secret, eyes]
          - when: bench.clock >= 6
            say: >-
              "It's all right till it gets to your ears," he says. "Then it's loud."
        request: Coax Pim into giving up his secret
        willing: clue-blind
        lever: >-
          "I swore," he says. "You'd have to swear too, and not tell even if it would get me off."
        meet:
          label: Swear to Pim on the tally
          do: You fit your half to his through the bars, and swear.
        convinced:
          - >-
            "She couldn't see. They'd have put her out if they knew. She had it all by heart, and she sat in there
            every night in the dark, going through the drawers with her fingers."
          - remember: [clue-blind, clue-dark]
        attacked: [run: outrage, shock: major]
        defeated: {run: murder}
      warder:
        name: the warder
        pronoun: she
        also: [guard, gaoler, jailer]
        toughness: ordinary
        harm: major
        armour: 1
        morale: yields
        threat: bench
        look: She has a boathook, and has been knitting something in a boy's size without admitting it.
        talk:
          - >-
            "I've had forty through here," she says. "The ones who did it sleep. He doesn't."
        request: Get the warder to find Pim something to stand on
        convinced:
          - She drags in her own stool, and then the coal box. It is worth a tide to him.
          - setback: bench
        attacked: {advance: bench}
    things:
      bars:
        name: the bars
        also: [water gate, weed, crab, walls]
        look: Rust has eaten them thin at the waterline. A skiff is tied outside the water gate.
        reveals:
          - say: >-
              The two nearest the water gate would come away, once a few more tides have worked at them. That would
              make him free, but not innocent.
        actions:
          break-out:
            label: Abandon the case, and break Pim out
            intent: danger
            approach: force
            examples: [I break the bars, I free Pim, I help the boy escape, I bend the bars and run with him]
            when: bench.clock >= 6 or warder.defeated
            do:
              choose:
                ask: Two bars come away. If he runs now, he is guilty for life.
                options:
                  hold: Wedge them back, and go on asking
                  run: {label: Take him out by the water gate, means: this ends the story, do: {ending: the-water-gate}}
    costs:
      - say: A wave comes through the gate, and Pim stands on his toes without breaking off what he was saying.
        once: yes
        shock: minor
      - say: The tide is over the bottom steps, and you have to wait to get out.
        advance: bench
    hard:
      - when: not scene.fight
        once: yes
        say: You put it badly, and Pim asks whether it is quick.
        shock: minor
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, rolls, barge, back, out, outside]
      court:
        label: Go into the court
        also: [court, bench, trial, justiciar]
      dead-house:
        label: Go to the dead-house
        also: [dead-house, morgue, mortuary, body]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
