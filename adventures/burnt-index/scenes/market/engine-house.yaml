scenes:
  engine-house:
    title: The Engine House
    tags: [indoors, town]
    say:
      - >-
        The engine shines like an altar. Forty leather buckets hang over forty pegs, and a duty board hangs by the
        door. Captain Brandreth is polishing brass with his left hand, since the right is bandaged.
      - >-
        "You're for the boy," he says. "Good. Somebody should be. Ask me anything."
    again: >-
      {if brandreth.killed: Nobody has polished the engine. | {if confessed: Brandreth is putting the stores in order
      for whoever comes next. | Brandreth is polishing the same piece of brass.}}
    answers:
      charge: Brandreth. Any of these men would walk into a furnace for him, and would not ask why.
      hidden: There are new flowers and old boots. Nobody here has had new kit for a year.
      lately: Two days of visitors, with pies. Before that, by the step, none for years.
      useful: The duty board has been wiped, but not well.
      beware: You are among forty men with axes, who have just been told that they are heroes.
      next: The Council is to vote them new boots.
    people:
      brandreth:
        name: Captain Brandreth
        pronoun: he
        also: [captain, brandreth, bandage, his hand, fireman]
        toughness: tough
        harm: major
        armour: 1
        morale: yields
        tags: [bucket]
        look: >-
          Sixty, broad and gentle, with no eyebrows to speak of. Half the city has been carried down a ladder by him,
          or knows someone who was. The bandage on his right hand has worked loose.
        reveals:
          - say: >-
              The bandage gapes as he works. His knuckles and fingers are whole. The burn is in the middle of the
              palm, small and deep, with three lobes.
            remember: clue-palm
        talk:
          - when: confessed
            say: >-
              "She said she wouldn't tell," he says. "She wouldn't have, either. I knew that at the time."
          - say: >-
              "We were all in our beds when the bell went. I ran up ahead of the lads and tried her door, and that's
              how I got this. It took an axe in the end, and by then there was nothing to know her by."
            about: [night, fire, bell, hand, burn, alibi, happened]
            remember: said-abed
          - say: >-
              "I never got it open. That's what I can't get past. I dream about her, you know, sitting there in her
              yellow shawl with her head on one side."
            about: [keeper, door, shawl, dream]
            remember: said-shawl
          - say: >-
              "I've told the Bench it was an accident, and the boy should be let off with a whipping. I've been three
              times. I'd look at that magister, if you must look at someone."
            about: [pim, boy, suspects, who]
          - when: clue-blind and not cornered
            say: >-
              You tell him that she was blind. The cloth stops. "So that's why there was no," he says, and then, "Poor
              lady."
          - when: clue-vote and not cornered
            say: >-
              "Eleven years without a fire," he says. "Who do they think swept the chimneys, and tarred the butts, and
              went round every year looking? You can't show people a thing not happening."
            about: [council, vote, disband, buckets, money]
          - when: (clue-bell or clue-horses) and not cornered
            say: >-
              "People get muddled about times, at a fire," he says. "I've often noticed it."
            about: [horses, drill, bridge, times]
        request: Press Brandreth on how things stand with the Buckets
        willing: clue-broke or brandreth.yielded
        lever: >-
          "That's company business," he says. "I'd tell anyone who had taken a turn on the pump."
        meet:
          label: Take a turn on the pump
          do: [It is like rowing a house., disadvantage: hero]
        convinced:
          - >-
            "The Council stopped our pay at midwinter. The lads don't know. I've been finding it myself, and I've come
            to the end of what I can find." He glances at the pegs. "Forty families. Keep that to yourself."
          - remember: clue-broke
        with:
          key:
            - >-
              You hold it out, and he takes it without thinking, in his right hand. It fits the shape under the
              bandage exactly. He gives it back, and says that it is good to have it found.
            - remember: clue-palm
        mended:
          - >-
            He lets you change the dressing, looking at the wall. The burn is in the middle of the palm, small and
            deep, with three lobes.
          - remember: clue-palm
        attacked:
          when: not cornered
          run: outrage
        defeated:
          - when: brandreth.killed
            do:
              - The bandage has come off. There is a burn in the middle of the palm, with three lobes.
              - remember: clue-palm
              - shock: major
              - end: well-wisher
              - when: tolly.joined
                do:
                  - Tolly kneels, and does up the Captain's top button. He doesn't get up when you go.
                  - mark: {tolly: gone-home}
                  - leave: tolly
          - when: cornered and not brandreth.killed
            do: ['He lets go of the axe, and seems glad to have been made to.', run: confession]
        actions:
          accuse:
            label: Abandon tact, and accuse Brandreth to his face
            examples: [I accuse Brandreth, I tell the captain that he killed the Keeper, I say he started the fire, I confront him with the evidence]
            when: not cornered and (not brandreth.rebuffed or who >= 2 and why)
            repeat: yes
            do:
              choose:
                ask: If you are wrong, it will get about.
                options:
                  hold: Think better of it
                  speak:
                    label: Say it anyway
                    do:
                      when: who >= 2 and why
                      do: {run: confrontation}
                      otherwise:
                        - >-
                          "You're tired," he says kindly. "What have you got to show for that?" You haven't enough.
                        - mark: {brandreth: rebuffed}
                        - run: wrong-to-their-face
          confess:
            label: Talk Brandreth into going to the Bench himself
            intent: persuade
            examples: [I tell him to confess, I beg him to turn himself in, I ask him to save Pim, I urge him to tell the truth]
            when: cornered and not confessed and not scene.fight
            do:
              - >-
                You tell him that there is a child in a locked room with the water rising, and that he is outside the
                door again.
              - run: confession
            partial: ['He tells you the rest as well, all five minutes of it.', shock: minor]
            miss: ['"Forty families," he says, and takes the axe off the wall.', provoke: brandreth]
    things:
      board:
        name: the duty board
        also: [board, roster, rota, log]
        look: >-
          Chimneys, butts, yearly inspection of the Library. The night of the fire has been wiped and chalked again.
        reveals:
          - say: Slantwise to the light, the old chalk shows. "Drill, 11 o'clock. Horses to."
            remember: clue-horses
      engine:
        name: the engine
        also: [pump, buckets, pegs, brass, hose, boots, square key]
        look: The hoses are more patch than leather. On a nail behind them hangs a square iron key, shiny with grease.
        common: >-
          The Buckets are the city's fire company. Every door in Durrance is open to them, and once a year their
          captain inspects each public building.
        reveals:
          - say: >-
              The square key is the only tool here that has been put away dirty. Forty pegs have a pail under them,
              and one has a clean ring on the floor.
    costs:
      - say: The men have stopped work, and are standing round you, not unkindly.
        advance: well-wisher
      - say: He insists on your having tea, and on telling you about the fire of '31.
        once: yes
        advance: bench
    hard:
      - when: not scene.fight
        once: yes
        say: You are caught looking behind things. Nobody says a word, and one of them goes out by the back.
        advance: well-wisher
    exits:
      stable:
        label: Go to the Buckets' stable
        also: [stable, stables, yard, horses]
      market:
        label: Go to Rag Market
        also: [market, rag market, back, out, outside]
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
