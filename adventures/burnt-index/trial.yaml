foes:
  champion:
    name: Captain Brandreth
    pronoun: he
    also: [brandreth, captain]
    toughness: monstrous
    harm: critical
    armour: 1
    morale: yields
    tags: [bucket]
    look: He has broken down a great many doors, and is looking at you as if you were one.
    details:
      axe:
        tags: [metal]
        look: Made for doors. He has it in the wrong hand.
    defaults:
      ask: '"Forty men," he says, and shifts his grip.'
    requests: [put down the axe, give up, stop this]
    request: Tell the Captain to put down the axe
    never: '"Forty men," he says, and comes on.'
    defeated: {ending: the-wager}

routines:
  accusation:
    choose:
      ask: Who burnt the Index? You can't unsay it.
      options:
        loame:
          label: Under-Keeper Loame
          when: not clear-loame
          do: [mark: {loame: accused}, ending: the-wrong-name]
        loame-anyway:
          label: Under-Keeper Loame, anyway
          means: you know that he was on the barge
          when: clear-loame
          do: [mark: {loame: accused}, ending: the-wrong-name]
        brandreth:
          label: Captain Brandreth
          do: {run: hearing}
        zabine:
          label: Magister Zabine
          when: not clear-zabine
          do: [mark: {zabine: accused}, ending: the-wrong-name]
        zabine-anyway:
          label: Magister Zabine, anyway
          means: you know that it wasn't her fire
          when: clear-zabine
          do: [mark: {zabine: accused}, ending: the-wrong-name]
        cuddy:
          label: Brother Cuddy
          when: not clear-cuddy
          do: [mark: {cuddy: accused}, ending: the-wrong-name]
        cuddy-anyway:
          label: Brother Cuddy, anyway
          means: you know that he was at a deathbed
          when: clear-cuddy
          do: [mark: {cuddy: accused}, ending: the-wrong-name]
        keeper:
          label: The Keeper herself, by accident
          when: clue-blind and not clue-locked
          do: {ending: misadventure}
        keeper-anyway:
          label: The Keeper herself, by accident, anyway
          means: you know that she was locked in
          when: clue-blind and clue-locked
          do: {ending: misadventure}
        nothing:
          label: Nobody yet
          when: not last-call

  hearing:
    - remember: named
    - when: second-fire.active
      say: At the name, two Buckets look at each other, and leave at a run in the direction of the rag loft.
    - end: second-fire
    # A hero who has had no note has never heard of him, and he has no reach in court.
    - when: well-wisher.active and well-wisher.clock >= 1
      end: well-wisher
    - when: confessed
      run: verdict
    - >-
      Somebody in the gallery laughs, and then nobody does. {if brandreth.killed: They carry him in on a door. |
      Brandreth stands up, and puts his bandaged hand behind him.}
    - run: the-way-in
    - run: the-reason
    - run: the-proof
    - when: weight >= 2 and key.carried and not brandreth.killed
      do:
        - >-
          You put the Keeper's key on the table in front of him. He looks at it for some time, and then asks if he may
          speak.
        - remember: confessed
        - run: verdict
    - when: weight < 3
      run: friends
    - when: weight >= 3 and cleared >= 2
      say: >-
        "There were other names on the walls," says the Justiciar. You say whom you have cleared, and how, and the
        clerk rules them through.
    - when: weight >= 3 and cleared < 2
      run: the-others
    - when: weight >= 3
      run: verdict
    - when: weight == 0
      do: ['"You have slandered a brave man," says the Justiciar, "and used up the tide."', ending: spring-tide]
    - >-
      "It is possible," says the Justiciar. "I can't put a man in that cell for possible. Have you anything more? {if
      weight == 2: I will hear one closing speech. | {if not brandreth.killed: On so little, the law leaves you only
      the wager of battle.}}"

  the-way-in:
    choose:
      ask: '"How did he get in?"'
      options:
        gate:
          label: By the gate. He bribed the porter to leave him out of the book
          do: The porter is sworn, and reads from his book until he is asked to stop.
        shaft:
          label: >-
            From below{if clue-rungs or clue-plan: , up the shaft from the cistern{if clue-hatch: , and by the hatch} |
            {if clue-hatch: , through the hatch that takes a square key | , through the wall, in wet boots}}
          when: way
          do:
            when: way >= 2
            say: An usher is sent down the culvert. He comes back wet to the knees, with tow on his gown, and nods.
            add: weight
            otherwise: '"On one scrap of evidence?" says the Justiciar. "I should want two."'
        skylight:
          label: By ladder, over the roof and down through the skylight
          when: not clue-roof
          do: An usher is sent up, and returns with a pigeon's nest that was built across the hinge.
        unknown:
          label: Give up on that question, and admit that you don't know
          do: The Justiciar writes a short word.

  the-reason:
    choose:
      ask: '"And why should he, of all men, start a fire?"'
      options:
        card:
          label: To destroy a card in the Index that held his secret
          do: '"Which card?" says the Justiciar. "And why not put it in his pocket?"'
        murder:
          label: To kill the Keeper, whom he had hated for years
          when: not (clue-blind and clue-dark and clue-tow)
          do: '"With a pail of damp tow," says the Justiciar, "in a room that showed no light?"'
        rescue:
          label: >-
            To put it out like a hero, and save his company, the Buckets{if clue-vote: , from being disbanded by the
            Council}
          when: why
          do:
            when: why >= 2
            say: You lay it out. On the witnesses' bench, the men of the Buckets have begun to look at their boots.
            add: weight
            otherwise: '"Ingenious," says the Justiciar. "Bring me two facts, and I might think it true."'
        paid:
          label: 'Because {if sus-loame: Loame paid him to stop the audit | the Under-Keeper paid him to do it}'
          when: not clear-loame
          do: The Under-Keeper faints. It is established that he has never had the money.

  the-proof:
    choose:
      ask: '"What shows that it was this man?"'
      options:
        burnt:
          label: He has been burnt, and hides the injury under a bandage
          do: '"At her door, before forty witnesses," says the Justiciar. "We gave him a medal for it."'
        early:
          label: >-
            When the engine set out. {if clue-horses: The horses were ready | It was on its way} before the bell
          when: clue-bell or clue-horses or caught-turnout
          do: [The times are read over. Nobody can make the bell come first., add: weight]
        green:
          label: The colour of the flames. No common fire burns green like that
          when: not clear-zabine
          do: A coppersmith in the gallery explains it, with relish.
        shawl:
          label: What he dreams about. He knew that she wore a yellow shawl
          when: said-shawl
          do:
            when: clue-shawl
            say: >-
              The searcher holds up an inch of yellow wool. Nobody living saw that shawl on her, except whoever opened
              the door.
            add: weight
            otherwise: '"I dream of her myself," says the Justiciar. "What of it?"'
        palm:
          label: >-
            The shape of the burn on his hand. It {if clue-key: matches the key | has three lobes}
          when: clue-palm
          do:
            when: clue-key
            say: >-
              It is unwound. The Justiciar, who has seen that key every week for thirty years, counts the three leaves
              aloud.
            add: weight
            otherwise: >-
              "Three lobes," says the Justiciar. "And what has three lobes?" You can't tell her.
        words:
          label: What the Keeper took the visit for. She said "inspection"
          when: clue-words
          do:
            - The Under-Keeper is asked who inspects the Library. He looks along the bench, and can't say it.
            - add: weight
        first:
          label: He was first at her door, well ahead of his men, and all alone
          do: '"He always is," says the Justiciar. "It is what we keep him for."'

  # However good the case, it is only possible while the Bench has other names that fit.
  the-others:
    - >-
      "It hangs together," says the Justiciar. "So does the talk against {if clear-zabine: Brother Cuddy and Mr Loame |
      Magister Zabine{if clear-cuddy: | , and Brother Cuddy}{if clear-loame: | , and Mr Loame}}. Where were they that
      night?" You can't tell her.
    - set: {weight: 2}
    - when: not cleared
      disadvantage: hero

  # One thing can make up for one bad answer, and no more.
  friends:
    - when: ottery.ally and ottery.loyalty >= 2
      say: >-
        "The Asker misspoke," says Ottery, rising, and gives the answer that you should have given, with references.
      add: weight
      otherwise:
        when: tolly.ally and tolly.loyalty >= 2
        say: >-
          Tolly asks to be sworn. He says what he knows about the shaft and who has its key, and everybody can see
          what it costs him.
        add: weight
        otherwise:
          when: key.carried and weight and not brandreth.killed
          say: You put the Keeper's key on the table. Brandreth's right hand closes by itself.
          add: weight
          otherwise:
            when: new-index.done and weight
            say: >-
              The gallery is full of people with inky fingers, who have come to see you get it right. One of them
              calls out what you missed.
            add: weight
            otherwise:
              when: (caught-shawl or caught-turnout) and weight
              say: >-
                A Bucket stands up, with his cap in his fist. He was there when you asked the Captain about {if
                caught-shawl: the shawl | the two minutes}, and he has not slept since. He tells the court what was
                said.
              add: weight
    - when: weight and (ottery.gone-over or tolly.gone-home)
      say: >-
        {if ottery.gone-over: The clerk reads out a list of your mistakes. It is very well put. | Tolly is called to
        the Captain's character, and believes every word that he says.}
      add: {weight: -1}
  name-brandreth:
    choose:
      ask: The Justiciar dips her pen. "Captain Brandreth. Is that your name, Asker? You can't unsay it."
      options:
        hold:
          label: No, not yet
          do: She wipes the pen.
        name:
          label: Yes, name Captain Brandreth
          do: {run: hearing}
  name-loame:
    choose:
      ask: The Justiciar dips her pen. "Under-Keeper Loame. Is that your name, Asker? You can't unsay it."
      options:
        hold:
          label: No, not yet
          do: She wipes the pen.
        name:
          label: Yes, name Under-Keeper Loame
          do: [mark: {loame: accused}, ending: the-wrong-name]
  name-zabine:
    choose:
      ask: The Justiciar dips her pen. "Magister Zabine. Is that your name, Asker? You can't unsay it."
      options:
        hold:
          label: No, not yet
          do: She wipes the pen.
        name:
          label: Yes, name Magister Zabine
          do: [mark: {zabine: accused}, ending: the-wrong-name]
  name-cuddy:
    choose:
      ask: The Justiciar dips her pen. "Brother Cuddy. Is that your name, Asker? You can't unsay it."
      options:
        hold:
          label: No, not yet
          do: She wipes the pen.
        name:
          label: Yes, name Brother Cuddy
          do: [mark: {cuddy: accused}, ending: the-wrong-name]
