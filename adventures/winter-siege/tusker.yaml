foes:
  ram-bearer:
    like: man-at-arms
    name: the ram-bearer
    also: [soldier, man, ram-bearers, bearers, ram bearers]
    count: 2
    toughness: weak
    armour: 0
    request: Tell the ram-bearers to go home
    convinced: They put down their end, on a count of three, and stand rubbing their shoulders.
    look: One at each side of the front end. They have not yet looked round to see who is carrying the rest.
    topics:
      name: '"Never you mind," says one. "Dickon," says the other.'
      work: >-
        "We're the front of the ram."
      health: >-
        "It's got very heavy all of a sudden."
      here: '"Is that the gate? It looked smaller from the camp."'
      tusker:
        label: the tusker
        about: [the tusker, nan, the beast, where is your beast]
        say: >-
          "Gone north, with a saucepan on her foot. We're instead."
      others:
        label: the other eighteen
        about: [the others, look behind you, your friends have run, the ram, the tree]
        say: They look round. It is some time before they look back.
      duke:
        label: the Duke
        about: [the duke, where is the duke, who sent you, your orders]
        say: >-
          "He said to make plenty of noise, and he'd be along."
    defaults:
      ask:
        - >-
          "We can't stop for {said.topic}," one pants.
        - >-
          "Ask him about {said.topic}." "Don't ask me, I don't know."
      tell: >-
        "What's that?" "Never mind, keep going."
      show: '"If that''s a reason to stop," one pants, "tell us to go home."'
      accuse: '"We were just nearest."'
      refuse: >-
        "We've got our hands full."
      greet: '"Mind out," says one.'
      thank: They look at each other.
      apologise: '"Bit late."'
      insult: >-
        "That's you, that is," says one to the other.
      threaten: They slow down a good deal.
      farewell: '"Is that it? Can we go?"'
    meet:
      label: Give the ram-bearers something to take home
      when: hero.supplies
      do: {lose: supplies, mark: {ram-bearer: [asked, met]}}
      examples: [give them something to take home, hand them a trophy, give them my ration]
    requests: [go home, put that tree down, drop the ram, 'give up, the others have run', turn back]
  tusker:
    name: the tusker
    pronoun: she
    also: [beast, mammoth, nan, elephant, animal]
    toughness: monstrous
    harm: critical
    threat: household
    tags: [beast, large, far]
    look: >-
      {if tusker.yielded: She has gone to sleep, with snow settling on her. | Six tons, and crying with fright. She goes
      forward because that is the only direction in which nobody is stabbing her.}
    request: Calm the tusker
    never: She can't hear words over the drums. It would have to be something that she already knows.
    soft:
      - say: She has heard you. The iron forehead swings round, and goes down.
        signal:
          name: the tusker's charge
          from: tusker
          answers: [danger, defend, magic]
          lands:
            - It is like being hit by a house.
            - harm: tusker
    defeated: The drums stop.
    actions:
      cut:
        label: Draw her onto the Long Cut
        intent: danger
        approach: finesse
        examples:
          [I lure her onto the cut ice, I lead the beast onto the trap, I run out across the Long Cut,
           I draw the tusker onto the thin ice, I bait her toward the Cut, lure her into the trap, drown the beast,
           get her to chase me over the sawn ice, spring the Long Cut, spring the trap,
           signal Mother Ouse to spring the Long Cut, use the Long Cut]
        when: long-cut.done and tusker.standing
        do:
          - >-
            You run out shouting, and she follows the noise. The whole square tips up like a table. She swims for some
            time, and you are the only one near enough to hear.
          - defeat: tusker
      loose:
        label: Give the signal to Old Patience
        examples:
          [I fire the ballista, I signal Dunna to shoot, shoot her with Old Patience, I give the signal to the tower,
           'Dunna, loose!', use Old Patience, wave to Dunna, launch the big bolt, fire Old Patience]
        when: patience.mended and tusker.standing
        do:
          - when: turntable.overcome
            say: A note like a great harp comes from the tower. The bolt goes in behind the shoulder, up to its number.
            hurt: {tusker: fatal}
            expose: tusker
            otherwise:
              - Old Patience can barely be brought to bear. The bolt ploughs along her ribs and away over the ice.
              - hurt: {tusker: major}
      sing:
        label: Sing Hush the Barley to her
        intent: danger
        approach: charm
        examples:
          [I sing to Nan, I sing the lullaby, I call her by name and sing, I sing Hush the Barley,
           I hum the nursery tune to her, I sing her to sleep, croon to the beast, sing her a song]
        when: knows-nan and tusker.standing
        do:
          - >-
            It is hard to carry a tune at six tons coming on. She slows, and stops with her forehead against the gate.
            Then she kneels down across it, and nothing that the Duke's men can do will get her up.
          - yield: tusker
        miss:
          - Your voice cracks. She turns toward it.
          - harm: {severity: tusker, less: 1}
      fire:
        label: Roll the burning pitch at her feet
        intent: danger
        approach: force
        examples:
          [I light the pitch, I roll the barrel at her, I scare her with fire, I set fire to the barrel,
           I push the burning pitch at the tusker, I burn the pitch, kick the barrel over at her, ignite the tar,
           frighten her with flames]
        when: tusker.standing and not tusker.scorched
        do:
          - mark: {tusker: scorched}
          - when: tusker.hurt
            say: It is one thing too many. She turns round, and goes home through the Duke's army.
            flee: tusker
            otherwise:
              - Her wool catches, and she rears up screaming. She would run, if she were hurt any worse.
              - hurt: {tusker: severe}
              - mark: {tusker: singed}
              - expose: tusker
    details:
      plate:
        also: [iron plate, forehead, blindfold]
        tags: [metal]
        look: Bolted over both eyes. It is the ram, and she is only what carries it.
        verbs:
          'remove, take, pull, open':
            about: [take the plate off her eyes, unbolt the plate, unblind her]
            say: >-
              {if tusker.yielded: The nuts turn by hand. She opens one eye, sees that it is night, and shuts it. | It
              is twelve feet up, and coming at you. She would have to kneel.}
      wool:
        also: [fur, hide]
        look: >-
          {if tusker.singed: Burnt to the skin down one side. | Red, matted, and a foot deep. A sword would get lost in
          it.}
      heels:
        also: [heel, legs, feet]
        pronoun: they
        look: Raw, from the goads. Somebody used to keep the nails very nicely.
      tusks:
        also: [tusk]
        pronoun: they
        look: Sawn off short, and capped with brass.
      trunk: It keeps feeling ahead of her for something kind.
    defaults:
      ask: >-
        {if tusker.yielded: One ear moves, in her sleep. | Her ears come forward at a voice, and go back. It isn't the
        one that she is listening for.}
    verbs:
      'touch, pet, stroke': >-
        {if tusker.yielded: She sighs, and the snow slides off the gate. | She can't see that it is only a hand.}
    requests:
      ["easy, girl", calm down, I soothe the beast, I talk gently to her, whoa, steady now, nobody will hurt you]

events:
  tusker-bolts:
    when: tusker.standing and tusker.singed and tusker.damage * 3 >= tusker.toughness * 2
    do:
      - Burnt and bleeding, she turns at last, and goes home through the Duke's army.
      - flee: tusker
