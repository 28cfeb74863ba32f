followers:
  ottery:
    name: Ottery
    pronoun: she
    also: [corrector, proofreader, mistress ottery]
    about: A corrector of the press. For forty years she has made other people right, and she would like it noticed.
    cost: the credit
    instinct: to correct people
    loyalty: 0
    toughness: ordinary
    harm: minor
    helps: {exact: [insight, know]}
    hinders: {sixty-three: [melee, danger], tactless: [persuade]}
    fears: scene.high or target.large
    resists: roll.persuade and not scene.fight
    dislikes: roll.melee or roll.ranged
    refuses: (roll.melee or roll.ranged) and target.helpless
    look: >-
      A narrow woman in a man's spectacles, with red ink to the second knuckle. She reads everything, including your
      face, for errors.
    talk:
      - when: court.here
        say: >-
          "Name, way in, reason, proof," says Ottery. "Answer what she asks. Do not say 'clearly'."
      - when: index-room.here
        say: '"Everyone asks who wanted the Index burnt," says Ottery. "That is two questions, badly joined."'
      - when: engine-house.here
        say: >-
          Ottery has stayed by the door, and is reading the pump's maker's plate for the third time. "I am perfectly
          well," she says.
      - when: rolls.here
        say: '"The estimates are very dull," says Ottery, rather quickly. "Well expressed, but dull."'
      - when: shrine.here
        say: '"He has had eleven pairs of my spectacles," says Ottery. "I do not intend to be civil."'
      - when: cell.here
        say: >-
          "He said 'me and the Keeper'," Ottery says afterward. "I let it stand." She blows her nose.
      - when: said-abed and (clue-bell or clue-horses)
        say: >-
          "Two copies of that night, and they differ," says Ottery. "One doesn't ask which is nicer. One asks which
          was set first."
      - >-
        "Two hundred and six books I have corrected," says Ottery. "I am thanked in one. As 'others'."
    unbidden:
      - when: not scene.fight and not court.here
        once: yes
        say: '"Fewer," Ottery tells {person}. It will take a while to get the conversation back.'
        disadvantage: hero
      - when: scene.town and scene.outdoors and not scene.fight
        once: yes
        say: Ottery has corrected a proclamation of the Bench, in red, and initialled it.
        advance: bench
      - when: (index-room.here or stacks.here or bindery.here) and not scene.fight
        once: yes
        say: Ottery has seen a misprint, and has the book open before you can speak. It is delighted.
        advance: unshelved
      - when: scene.fight
        once: yes
        say: Ottery tells {foe} what is wrong with that stance, and is shown.
        hurt: {ottery: minor}
    pay:
      - do:
          - A crier wants a line on the Asker's progress. Ottery has moved a little way off, to where she can hear.
          - choose:
              ask: Whose progress is it?
              options:
                hers:
                  label: Say that she does the thinking, and you carry the bag
                  means: people will take you less seriously
                  do:
                    - >-
                      By noon a pieman has asked you whether your mistress is free. "It was 'who', not 'that'," says
                      Ottery, but she has gone pink.
                    - disadvantage: hero
                keep:
                  label: Not now
                  do: [She makes a small mark in the margin of something., stop: yes]
      - do:
          - >-
            "The record has one line for the Asker's name," says Ottery. "It can be amended, in person, at some
            length. I merely mention it."
          - choose:
              ask: Do you put her name in place of yours?
              options:
                amend:
                  label: Queue with her, and amend the record
                  means: the Bench advances, and history will not have heard of you
                  do:
                    - >-
                      It takes most of a tide. She spells it for the clerk, and then asks if she might blot it
                      herself.
                    - remember: signed-over
                    - advance: bench
                keep:
                  label: Not now
                  do: ['"Stet," says Ottery.', stop: yes]
      - do:
          - >-
            Ottery has written up the case so far, and a printer will set it with her name on top. He wants paying
            first.
          - choose:
              ask: How do you pay him?
              options:
                fee:
                  label: With the purse that Pim's mother gave you
                  means: your whole fee
                  when: purse.carried
                  do: [lose: purse]
                work:
                  label: Pull the press yourself, all night
                  means: it will hurt
                  do: [harm: {severity: minor, piercing: yes}]
                keep:
                  label: Not now
                  do: ['She squares the pages, and puts them away.', stop: yes]
          - >-
            She holds the first sheet by its edges. Her name has a letter upside down. She looks at it for a long
            time, and lets it be.
      - say: You stop a stranger, and tell him at length what Ottery noticed this morning. He has to be bought a pie.
        lose: supplies
    bond:
      - when: ottery.loyalty >= 1 and index-room.visited and not court.here
        do:
          - >-
            Ottery shows you a scorched card. "Her hand. For six years it has run off the edge and carried on across
            the desk. That woman could not see, and I was saving it for someone who would say I found it."
          - remember: clue-blind
      - when: ottery.loyalty >= 2 and market.visited and not court.here
        do:
          - >-
            "I read for the ballad printer," says Ottery. "I am not supposed to repeat copy. There was one about the
            Index being saved from the flames, and I passed the proof on the afternoon before it wasn't."
          - remember: clue-ballad
      - when: ottery.loyalty >= 3 and engine-house.visited
        do:
          - >-
            Ottery takes off her spectacles. "The Council had an unsigned paper last spring, showing that the Buckets
            cost nine hundred a year and had not seen a fire in eleven. They are to be disbanded on the strength of
            it. It is the only thing I ever wrote myself, and I was so pleased that it worked."
          - remember: [clue-vote, her-memorial]
      - when: ottery.neglect >= 7 and ottery.loyalty < 3 and not court.here
        say: >-
          "You said 'I noticed', back there," says Ottery. "I have let it stand. I shall not always."
      - when: ottery.neglect >= 11 and ottery.loyalty < 3 and not court.here
        say: >-
          Ottery has started keeping her notes in a shorthand of her own. When you ask what she thinks, she says that
          she is sure you will get there.
        loyalty: {ottery: -1}
      - when: ottery.neglect >= 14 and ottery.loyalty == 0 and not court.here
        do:
          - >-
            "The Bench has asked me for a list of your mistakes," says Ottery. "They are going to print it. With my
            name."
          - mark: {ottery: gone-over}
          - leave: ottery
          - advance: bench
    spent:
      - '"Under protest," says Ottery, "and I should like that minuted."'
      - Ottery folds her spectacles into their case, so as not to see it, and does as you ask.
    lost:
      - when: not ottery.gone-over
        say: Her notebook is in your hand. The last entry is something that you said, with a tick beside it.
        shock: major
