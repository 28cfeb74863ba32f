followers:
  tolly:
    name: Tolly
    pronoun: he
    also: [dredger, big man]
    about: A canal dredger, raised by the fire brigade. He knows everybody, and likes them all.
    cost: time for people who are no use to you
    instinct: to think the best of people
    loyalty: 1
    toughness: tough
    harm: major
    helps: {strong: [danger], well-liked: [persuade]}
    hinders: {trusting: [insight], unlettered: [know]}
    fears: target.mindless or target.large
    resists: (roll.melee or roll.ranged) and target.person
    dislikes: target.bucket
    refuses: (roll.melee or roll.ranged) and target.helpless
    look: >-
      Very large, and wet to the thigh. He carries a dredging hook, and a pocketful of things that he means to return
      to people.
    talk:
      - when: court.here
        say: >-
          "Whoever it is," says Tolly, "they'll have had a reason. Say the reason too."
      - when: engine-house.here and not cornered
        say: >-
          "I was left in that bucket," says Tolly, pointing. "Third from the end. The Captain did my feeds himself."
      - when: cistern.here
        say: >-
          "I learnt to swim in here," says Tolly. "All us engine-house kids did. Nobody else knows it's got a door."
      - when: cell.here
        say: >-
          Tolly measures the weed on the wall against his own chest, and then against Pim. He doesn't say the answer.
      - when: bindery.here
        say: >-
          "He's not a bad man, Mr Loame," says Tolly. "He's just frightened all the time."
      - when: who >= 2
        say: >-
          "You've gone quiet," says Tolly. "You've thought of someone. Don't tell me yet."
      - >-
        "It'll turn out nobody did it," says Tolly. "You'll see. It'll be a misunderstanding."
    unbidden:
      - when: not scene.fight and scene.town
        once: yes
        say: Tolly has met a friend, and told him everything that you have found out. "He won't pass it on," he says.
        advance: well-wisher
      - when: not scene.fight and scene.crowd
        once: yes
        say: A man has told Tolly about his sick horse. Tolly has given him your dinner, for the horse.
        lose: supplies
      - when: not scene.fight and not court.here
        once: yes
        say: >-
          "You don't have to answer that," Tolly tells {person} kindly.
        disadvantage: hero
      - when: scene.fight
        once: yes
        say: Tolly lowers his hook to give {foe} a chance to think better of it.
        hurt: {tolly: minor}
    pay:
      - when: tolly.loyalty == 2 and clue-locked
        do:
          - >-
            "When you find them," says Tolly, "they go in the cell instead. Same water. I get them out after, it's
            part of the job. You could ask for something else."
          - choose:
              ask: Do you promise to ask for nobody's death?
              options:
                promise:
                  label: Promise, whoever it is
                  means: the Keeper goes unavenged, and it will shake you
                  do:
                    - You think about the inside of that door, and promise. He shakes your hand on it, carefully.
                    - remember: promised
                    - shock: minor
                keep:
                  label: Not now
                  do: [He nods. He thinks that you will come round., stop: yes]
      - when: quay.visited or not hero.supplies
        do:
          - >-
            "Pim's mum's got forty sheets to get out," says Tolly, "and she can't stop her hands shaking. It wouldn't
            help us any."
          - choose:
              ask: Do you go and wring sheets?
              options:
                wring:
                  label: Take the other end of the sheet
                  means: the Bench advances
                  do:
                    - >-
                      Nobody mentions the tide, which you can all hear. Around the thirtieth sheet she tells you that
                      he is afraid of geese, and laughs, and has to sit down.
                    - advance: bench
                keep:
                  label: Not now
                  do: ['"No," says Tolly. "You''re busy."', stop: yes]
      - when: hero.supplies
        do:
          - >-
            An old man has stopped Tolly, to tell him that he knows nothing about the fire. He hasn't spoken to anyone
            since the frost. Tolly looks at you.
          - choose:
              ask: Do you stop?
              options:
                sit:
                  label: Sit down, and share your food with him
                  means: 1 supply
                  do:
                    - lose: supplies
                    - >-
                      He really does know nothing. He used to keep linnets. Tolly walks on afterward as if you had
                      cracked the case.
                keep:
                  label: Not now
                  do: ['"Another day, Mr Amory," says Tolly.', stop: yes]
      - say: You help Tolly take a drowned doll back to a woman of fifty. It is a long way, and she gives you nothing.
        disadvantage: hero
    bond:
      - when: tolly.loyalty >= 1 and hospice.visited and not court.here
        say: >-
          Tolly has been round the hospice beds, and knew someone in most of them. He comes back with a heel of cheese
          that one of them wanted you to have.
        gain: supplies
      - when: tolly.loyalty >= 2 and index-room.visited and not court.here
        do:
          - >-
            "There's a way in that's not the gate," Tolly says. "I didn't like to say. It's a shaft for the hoses, up
            from the cistern. But anyone might know about it."
          - remember: clue-plan
      - when: tolly.loyalty >= 3 and engine-house.visited
        do:
          - >-
            Tolly stops walking. "I was dredging behind the stable that night. I heard the horses being put to, and I
            thought, that's early, and then an hour after I heard the bell. I've been trying to make it come out the
            other way round."
          - remember: clue-horses
      - when: tolly.neglect >= 7 and tolly.loyalty < 3 and not court.here
        say: >-
          "You only talk to people till they've told you something," says Tolly. "I'm not complaining. I just
          noticed."
      - when: tolly.neglect >= 11 and tolly.loyalty < 3 and not court.here
        say: Tolly has taken to staying behind after you leave a place, to apologise for you.
        loyalty: {tolly: -1}
      - when: tolly.neglect >= 14 and tolly.loyalty <= 1 and not court.here
        do:
          - >-
            "I think you just want it to be somebody," says Tolly. "I'm going to go and ask the Captain what I should
            do." He takes all that you know with him.
          - mark: {tolly: gone-home}
          - leave: tolly
          - advance: threats
    spent:
      - >-
        "If you say it's right," says Tolly. He looks at you to make sure.
      - Tolly says sorry before he does it, and again after.
    lost:
      - when: not tolly.gone-home
        say: >-
          His pockets have spilled. There is a thimble, a spoon and a child's shoe, and now nobody knows whose they
          are.
        shock: major
