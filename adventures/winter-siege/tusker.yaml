foes:
  ram-bearer:
    like: man-at-arms
    name: the ram-bearer
    also: [soldier, man, ram]
    count: 2
    toughness: weak
    armour: 0
    request: Tell the ram-bearers to go home
  tusker:
    name: the tusker
    pronoun: she
    also: [beast, mammoth, nan, elephant]
    toughness: monstrous
    harm: critical
    threat: household
    tags: [beast, large, far]
    look: >-
      {if tusker.yielded: She has gone to sleep, with snow settling on her. | Six tons, and crying with fright. She
      goes forward because that is the only direction in which nobody is stabbing her.}
    request: Calm the tusker
    never: She can't hear words over the drums. It would have to be something that she already knows.
    soft:
      - say: She has heard you. The iron forehead swings round, and goes down.
        signal:
          name: the tusker's charge
          from: tusker
          answers: [danger, defend, magic]
          lands: [It is like being hit by a house., harm: tusker]
    defeated: The drums stop.
    actions:
      cut:
        label: Draw her onto the Long Cut
        intent: danger
        approach: finesse
        examples: [I lure her onto the cut ice, I lead the beast onto the trap, I run out across the Long Cut]
        when: long-cut.done and tusker.standing
        do:
          - >-
            You run out shouting, and she follows the noise. The whole square tips up like a table. She swims for some
            time, and you are the only one near enough to hear.
          - defeat: tusker
      loose:
        label: Give the signal to Old Patience
        examples: [I fire the ballista, I signal Dunna to shoot, shoot her with Old Patience]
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
        examples: [I sing to Nan, I sing the lullaby, I call her by name and sing]
        when: knows-nan and tusker.standing
        do:
          - >-
            It is hard to carry a tune at six tons coming on. She slows, and stops with her forehead against the gate.
            Then she kneels down across it, and nothing that the Duke's men can do will get her up.
          - yield: tusker
        miss: [Your voice cracks. She turns toward it., harm: {severity: tusker, less: 1}]
      fire:
        label: Roll the burning pitch at her feet
        intent: danger
        approach: force
        examples: [I light the pitch, I roll the barrel at her, I scare her with fire]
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

events:
  tusker-bolts:
    when: tusker.standing and tusker.singed and tusker.damage * 3 >= tusker.toughness * 2
    do: ['Burnt and bleeding, she turns at last, and goes home through the Duke''s army.', flee: tusker]
