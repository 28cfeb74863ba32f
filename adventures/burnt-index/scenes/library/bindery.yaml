scenes:
  bindery:
    title: The Bindery
    tags: [indoors]
    say:
      - >-
        Under-Keeper Loame is sitting on a press to keep it shut. He is a soft, grey, sleepless man, and his overcoat
        hangs from its hook with a remarkably square drape. Behind him is a shelf of handsome spines.
      - '"I am Acting Keeper," he says, "and I want it understood that I am not enjoying it."'
    again: Loame starts, and puts something behind him.
    answers:
      hidden: He is terrified, but it is an old, worn terror. He had it before the fire.
      useful: His boots have yellow cheese rind in the welts.
      lately: A great deal of gilding, done at night, and no binding at all.
      next: He will tell you everything, as soon as he is sure that you know it.
      charge: Loame, on paper. He keeps glancing at the door for her.
      beware: Whatever is in that press has nearly got a corner out.
    people:
      loame:
        name: Loame
        pronoun: he
        also: [under-keeper, underkeeper, acting keeper, librarian]
        toughness: weak
        harm: minor
        morale: yields
        scheme: new-index
        look: Thirty years second in command. He has bitten his nails, and started on the pen.
        reveals:
          - say: He flinches at "audit" and at "barge". At "fire" he only looks sad.
            remember: sus-loame
        talk:
          - say: '"I was at home in bed," he says. "Alone. Reading. I forget what."'
            about: [night, alibi, where, fire]
          - say: >-
              "Her key? It stayed in the door, on the outside, with the clover upward. She said that then she always
              knew where it was."
            about: [key, door, lock, keeper]
            remember: clue-key
          - say: >-
              "You might try the Commonplace, in the closed stacks. It takes down whatever is said in the building. I
              would go myself, but there is the lion."
            about: [stacks, commonplace, lion, books]
          - when: clue-blind
            say: >-
              "Blind!" He puts his hand over his mouth. "Then I needn't have made the dummies so well."
          - when: clue-words
            say: >-
              "Inspection? We say 'audit'. The only inspection is the yearly one, for sand and ladders and so on."
        request: Press Loame on where he was that night
        disposed: sus-loame
        willing: clear-loame or loame.yielded
        lever: '"If it were understood," he says, "that an Asker is only interested in fires."'
        meet:
          label: Swear to Loame that you will overlook anything short of murder
          do: [You swear. It doesn't sit well., disadvantage: hero]
        convinced:
          - >-
            "I was on the cheese barge till three, selling the Lesser Geographers. I have sold two hundred books. My
            wife's brother has debts, and he hits her when they are bad." He wipes his eyes. "When I saw the sky I was
            glad, for about a minute. I shall have to live with the minute."
          - remember: [sus-loame, clear-loame]
        offers:
          - say: >-
              "The lion was written by a man who had never seen one. It believes whatever is said about it in a firm
              voice."
            mark: {lion: doubted}
        attacked: {run: outrage}
        defeated: {run: murder}
        actions:
          accuse:
            label: Abandon tact, and accuse Loame to his face
            examples: [I accuse Loame, I tell Loame that he killed the Keeper, I say he started the fire]
            when: not clear-loame and not loame.rebuffed
            repeat: yes
            do:
              choose:
                ask: If you are wrong, it will get about.
                options:
                  hold: Think better of it
                  speak:
                    label: Say it anyway
                    do:
                      - '"Burn them?" says Loame. "Have you any idea what they fetch?" Then he hears himself.'
                      - mark: {loame: rebuffed}
                      - run: wrong-to-their-face
    things:
      spines:
        name: the handsome spines
        also: [shelf, spines, books, press, coat, overcoat]
        look: >-
          The Lesser Geographers, in twelve volumes. They are the only books in the building that are keeping still.
        reveals:
          - say: >-
              They are blocks of deal, beautifully gilded. In the overcoat is the real Volume Nine, and a note of the
              tides at the cheese barge.
            remember: sus-loame
    costs:
      - say: Loame gets up to help you. The press bangs open, and something leaves by the fanlight.
        once: yes
        advance: unshelved
      - say: You have put your hand in the glue.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: Loame loses his nerve, and sends a boy to ask the Bench whether he has to talk to you.
        advance: bench
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, inside, scene of the fire]
      stacks:
        label: Go into the closed stacks
        also: [stacks, closed stacks]
      lodging:
        label: Go to the Keeper's lodging
        also: [lodging, keeper's rooms, her rooms]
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
