followers:
  rusk:
    name: Rusk
    pronoun: she
    also: [sergeant, sergeant rusk, her book]
    about: The gate sergeant. She is sixty, good in a fight, and keeps a book of the dead.
    when: not rusk-away and not farthing-away
    cost: seeing the dead properly buried
    instinct: to go back for the fallen
    toughness: tough
    harm: major
    armour: 1
    helps: {old-soldier: [melee, defend], born-here: [know]}
    hinders: {bad-knees: [danger], short-sighted: [ranged]}
    fears: target.undead
    resists: roll.fleeing
    dislikes: target.townsfolk and (roll.melee or roll.ranged)
    refuses: target.annis-herself and (roll.melee or roll.ranged)
    look: >-
      A wide grey woman with a halberd, and a notebook on a string round her neck. She licks the pencil although it
      freezes to her tongue.
    reveals:
      - The notebook has a hundred and six names in it, numbered. The numbers go up to a hundred and seven.
    talk:
      - when: lake-wall.here
        say: >-
          "Head down, and don't learn anyone's name," says Rusk. "I do that part."
      - when: hall.here
        say: >-
          "Two watches of light, and three things killing us," says Rusk. "Whichever you leave will get on without
          you. Pick, and don't tell me why."
      - when: staithes.here
        say: >-
          "Ouse was my bridesmaid," says Rusk. "Don't flatter her, and don't stand on anything that looks like rope."
      - when: granary.here
        say: >-
          "I stood guard in here as a girl," says Rusk. "It was thirty paces long then." She walks it, and gets
          twenty-six.
        remember: knows-hoard
      - when: library.here
        say: >-
          "My gran left a stool empty at midwinter, with a crust on it," says Rusk. "Said if the cold sat down it had
          to behave."
        remember: knows-law
      - when: water-gate.here or breach.here
        say: >-
          "Narrow place, and them coming uphill," says Rusk. "I've had worse birthdays."
      - when: tallow-row.here
        say: >-
          Rusk is facing the wall. "Tell me if there's a tall girl," she says. "With a plait. Don't tell me anything
          else."
      - when: net-loft.here
        say: '"I know all of these," says Rusk. She has not looked at the far end of the loft.'
      - when: pike-camp.here or horse-lines.here
        say: >-
          "They've not buried theirs either," says Rusk. "Just stacked. Somebody ought to be writing them down."
      - when: last-fire.here
        say: >-
          "That's her knock," says Rusk. "She always did it with her foot, because her hands were full."
    unbidden:
      - when: scene.fight
        say: Rusk turns her back on {foe} to drag someone clear who is plainly dead.
        hurt: {rusk: minor}
      - when: scene.town and not scene.fight and day < 3
        once: yes
        say: Rusk has seen a boot sticking out of a drift. She will not come on until she knows whose it is.
        run: press-army
      - when: scene.town and not scene.fight and queue.active
        once: yes
        say: Rusk stops a woman to tell her, correctly and in front of everyone, that her husband has been found.
        run: stir-queue
      - when: not scene.fight
        once: yes
        say: Rusk has used your spare blanket to cover a face. She didn't think that you would want to be asked.
        lose: supplies
    pay:
      - when: scene.town and hall.visited and not night
        do:
          - >-
            "Nine from last week still above ground," says Rusk. "It takes a cord of wood to thaw a grave. I know what
            else it would warm."
          - choose:
              ask: Do you give her the wood?
              options:
                give:
                  label: Sign for the wood, and dig
                  means: the Guest advances
                  do:
                    - >-
                      You dig in the hot mud behind the fire, with people watching from cold houses. Rusk says each
                      name once, and rules a line. "That's them off my feet," she says.
                    - advance: guest
                keep:
                  label: The living need it
                  do: ['"They do," says Rusk.', stop: yes]
      - when: scene.town and not night
        do:
          - >-
            "Wat Cobley's been lying forty yards out from the wall for a month," says Rusk. "His mother can see him
            from her bed. I can't carry him by myself."
          - choose:
              ask: Do you go out with her?
              options:
                go:
                  label: Take his feet
                  means: you will be shot at
                  do:
                    - >-
                      He has to be chipped free, and the Duke's crossbows have all the time they need. Rusk walks back
                      at a funeral pace, and so you must. Afterwards she picks the splinters out of your coat without
                      a word.
                    - harm: major
                keep:
                  label: Not for a dead man
                  do: [She writes something down., stop: yes]
      - do:
          - Rusk turns to a clean page. "You've got one," she says. "Everyone has. One that you didn't stop for."
          - choose:
              ask: Whom did you leave unburied? Answer in your own words, or choose.
              typed: tell
              options:
                tell:
                  label: Give her the name
                  means: it will shake you
                  do:
                    - She asks how it is spelt. It is a long time since you saw it written down.
                    - shock: major
                keep:
                  label: Nobody
                  do: ['"Lucky," says Rusk.', stop: yes]
      - when: hero.supplies
        say: You tear your own bandages into strips, to tie up the jaws of people who are past needing them. Rusk shows you the knot.
        lose: supplies
      - say: >-
          Rusk's eyes are too bad to read her own book by this light, and she won't go on until it has been read. You
          do it, every name, with your gloves off to turn the pages.
        harm: {severity: minor, piercing: yes}
      - say: >-
          Rusk has a wedding ring that has to go back to somebody's mother, and can't face another door. You say that
          you will do it, and she tells you exactly how he died.
        shock: minor
    bond:
      - when: rusk.loyalty >= 2 and first-dusk.visited
        do:
          - >-
            "First assault, we had a party outside and the Pikes right behind them," Rusk says. "Somebody had to say
            shut the gate. My Annis was last, because she was carrying someone." She shows you the number with nothing
            beside it. "If I write it, then that's what happened."
          - remember: knows-annis
      - when: rusk.loyalty >= 3 and second-dusk.visited
        do:
          - >-
            Rusk hands you the pencil, and then takes it back. She writes five letters, and it takes her as long as a
            page. "That's the roll complete," she says. "A sergeant can dismiss a complete roll. I'd want you next to
            me."
          - mark: {rusk: written}
      - when: rusk.loyalty == 0 and rusk.spent
        say: Rusk has started calling you Warden. It isn't a compliment.
      - when: rusk.neglect >= 6 and rusk.loyalty < 3
        say: >-
          "They're stacked four deep now," says Rusk. "I hear them at night, asking what I'm waiting for. I tell them
          it's orders."
      - when: rusk.neglect >= 8 and rusk.loyalty >= 1 and rusk.loyalty < 3
        say: Rusk has stopped reading you the day's names. You find her at a loophole, listening to the ice.
        loyalty: {rusk: -1}
      - when: rusk.neglect >= 10 and rusk.loyalty == 0 and scene.town and not last-fire.here
        do:
          - >-
            Rusk's halberd is leaning against the wall, with the notebook hung on it. A sentry saw her walk out onto
            the mere with a blanket over her arm, calling to someone that she was coming.
          - mark: {rusk: walked}
          - leave: rusk
          - advance: guest
    spent:
      - when: rusk-away
        say: >-
          "I said I'd never shut another gate," says Rusk. She shoulders the halberd, and takes the stairs one at a
          time.
      - when: rusk-away
        say: Rusk tears a page out of the book, writes her own name on it, and gives it to you. "In case," she says.
      - Rusk shuts her eyes, says something that sounds like a list, and does it.
      - >-
        "That's an order, is it," says Rusk. "Good. I like it to be somebody's."
    lost:
      - You have the notebook now. It takes you some time to find out her first name, which was Bettany.
      - add: {souls: -1}
      - shock: major

events:
  rusk-steps-in:
    when: rusk.ally and rusk.loyalty >= 2 and day == 3 and night and scene.fight and hero.hurt
    do:
      - Rusk puts you behind her with one arm, like a coat. "I'm not writing you down," she says. "I can't spell it."
      - avert: foes
      - recover: major
