scenes:
  court:
    title: The Court of Assize
    tags: [indoors, crowd]
    say:
      - >-
        The Justiciar sits between two sleeping colleagues, with a glass panel in the floor before her through which
        she can watch the tide. The witnesses have a bench to themselves.
      - >-
        "You may give us one name, Asker, once," she says. "We shall then want the way in, the reason and the proof.
        {if last-call: You have until it reaches the glass. | If you are not ready, go away until you are.}"
    again: '"Well, Asker?" says the Justiciar. {if last-call: The water is almost at the glass.}'
    answers:
      charge: >-
        The Justiciar alone. Three sound answers would satisfy her. A loyal friend, or the key itself, might make up
        for a bad one.
      next: She will ask for a name. Then she will ask how, why, and what shows it.
      useful: Two facts to each answer. She doesn't trust one.
      beware: She will drown whomever you name in Pim's place, if they fit as well as he does.
      hidden: She doesn't think that the boy did it.
    people:
      justiciar:
        name: the Justiciar
        pronoun: she
        also: [judge, judges, colleagues]
        when: not scene.fight
        toughness: weak
        harm: minor
        morale: yields
        look: Eighty, and awake. She has not looked at the glass since you came in, and it is costing her something.
        talk:
          - >-
            "One gate, one boy, one can of oil," she says. "I don't like it either. Show me a second door."
          - when: way >= 2
            say: >-
              "A second door is something. But people don't climb in the dark for nothing, Asker. Who is better off?"
        request: Petition the Justiciar for more time
        disposed: way + why + who >= 3
        lever: >-
          "I can't adjourn the moon. I could have the sluice shut for a tide, if someone stood surety."
        meet:
          label: Put up your fee as surety
          when: purse.carried
          do: {lose: purse}
        convinced:
          - when: last-call
            say: '"I would," she says. "It is over the sluice already."'
            otherwise: ['She writes three words, and an usher runs.', setback: bench]
        attacked: [Six ushers sit on you until it is over., ending: spring-tide]
    things:
      glass:
        name: the glass panel
        also: [glass, floor, panel, witnesses]
        when: not named
        look: You can see the top of Pim's head.
        reveals:
          - say: The Justiciar's side of it has been rubbed clear, by a foot.
    actions:
      accuse:
        label: Name the one who burnt the Index
        examples: &accusing
          - I make my accusation
          - I name the murderer
          - I present my case
          - I accuse Brandreth
          - I accuse Loame
          - I accuse Zabine
          - I accuse Cuddy
        when: not named and (ready or confessed or last-call)
        repeat: yes
        do: {run: accusation}
      guess:
        label: Give up the search, and name someone on what you have
        examples: *accusing
        when: not named and not (ready or confessed or last-call)
        repeat: yes
        do: {run: accusation}
      speech:
        label: Make your closing speech
        intent: persuade
        examples: [I sum up, I plead for Pim's life, I appeal to the court, I give a speech]
        when: named and weight == 2 and not court.pleaded and not scene.fight
        do: ['You tell it from the beginning, as she must have heard it, in the dark. One of the sleeping judges is found to be crying.', run: verdict]
        partial: []
        miss: [You say "clearly", twice. The Justiciar looks at the glass., mark: {court: pleaded}]
      kindle:
        label: Make his burn remember the key
        intent: magic
        examples: [I cast a spell on his hand, I use magic to show the truth, I work a truth spell]
        when: named and hero.caster and weight == 2 and not court.pleaded and not scene.fight
        do: ['A clover of red light comes up through the bandage, and turns, once, to the left.', run: verdict]
        partial: []
        miss: ['Every candle in court goes out, and you are fined.', mark: {court: pleaded}]
      wager:
        label: Demand the wager of battle
        examples: [I demand trial by combat, I challenge him to a duel, I challenge Brandreth]
        when: named and (weight == 1 or weight == 2 and court.pleaded) and not brandreth.killed and not scene.fight
        do:
          - >-
            "It has never been repealed," says the Justiciar, with distaste. The benches are pulled back. Brandreth
            takes his axe in his left hand.
          - bring: champion
      close:
        label: Give up, and rest your case
        examples: [I rest my case, I have nothing more to say, I give up]
        when: (named or last-call) and not scene.fight
        do: {ending: spring-tide}
    costs:
      - say: One of the sleeping judges wakes, and has to have it all explained.
        disadvantage: hero
      - say: A laugh goes round the gallery, and you lose your thread.
        shock: minor
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, back, out, outside]
        when: not last-call and not named
