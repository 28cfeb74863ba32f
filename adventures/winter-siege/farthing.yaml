followers:
  farthing:
    name: Farthing
    pronoun: he
    also: [deserter, drummer, lew]
    about: A deserter from the other side. He is a good shot and a quick talker, and nobody will sit next to him.
    when: not rusk-away and not farthing-away
    cost: being trusted where people can see it
    instinct: to tell people what they want to hear
    harm: major
    tags: [ranged]
    helps: {crossbow: [ranged], plausible: [persuade], light-footed: [danger]}
    hinders: {underfed: [melee, defend]}
    fears: scene.underground or pike-camp.here
    resists: target.townsfolk and (roll.melee or roll.ranged)
    dislikes: target.pike and (roll.melee or roll.ranged)
    refuses: target.beast and (roll.melee or roll.ranged)
    look: >-
      Nineteen, in a grey coat turned inside out. He was a drummer with the Pikes until he came over the ice a week
      ago. He smiles at people before they have looked at him.
    reveals:
      - For a man who ran away in the dark, he brought a spare pair of socks.
    talk:
      - when: lake-wall.here
        say: >-
          "That's Hob and Little Hob," says Farthing. "They'll stop if it gets difficult. They've not been paid since
          harvest."
        remember: knows-unpaid
      - when: hall.here
        say: >-
          "You're doing marvellously," says Farthing. "Only there's two watches in a day, and three things wrong, and
          the one you leave gets worse. But marvellously."
      - when: granary.here
        say: >-
          "I'd never call an alderman a liar," says Farthing. "But that's how I stand, when there's something behind
          me."
        remember: knows-hoard
      - when: staithes.here or water-gate.here
        say: >-
          "That portcullis pin's the only thing holding it up," says Farthing. "I happened to notice. I notice all
          sorts."
      - when: tallow-row.here or net-loft.here
        say: >-
          "Nobody's calling me," says Farthing. "I did listen. You'd think there'd be one."
      - when: bakehouse.here
        say: >-
          "Her boy's in the cage by the horse lines," Farthing murmurs. "I told her he's getting meat. Don't say
          different."
        remember: knows-hostages
      - when: countermine.here or drain.here
        say: '"Lovely," says Farthing, with his eyes shut. "Roomy."'
      - when: pike-camp.here
        say: >-
          "She bought me off a parish for a farthing," he says. "She's never once said I wasn't worth it. It's the
          kindest thing I've got."
      - when: horse-lines.here or lake-gate.here
        say: >-
          "I used to do her feet," says Farthing. "Nan, she's called. She goes down on her knees for Hush the Barley,
          any key you like."
        remember: knows-nan
      - when: last-fire.here
        say: >-
          "It'll be all right," says Farthing. Then he says, "I don't know that. Sorry."
    unbidden:
      - when: scene.town and not scene.fight and queue.active
        once: yes
        say: Farthing has told a frightened man that there will be double bread tomorrow, on your authority.
        run: stir-queue
      - when: scene.town and not scene.fight
        once: yes
        say: A child asked Farthing whether it might really be her father knocking, and he couldn't bear to say no.
        advance: guest
      - when: scene.fight and not foe.mindless and not foe.beast
        say: Farthing stands up with his hands open, to explain that everyone here wants the same thing. They don't.
        hurt: {farthing: minor}
      - when: not scene.fight
        once: yes
        say: Farthing has promised someone your dinner. They are so grateful that you hand it over.
        lose: supplies
    pay:
      - when: scene.town and not night and queue.active
        do:
          - >-
            "You've a lot of keys to carry," says Farthing. "I could take a small one. It needn't open anything much."
          - choose:
              ask: People are watching. Do you give a deserter a key?
              options:
                give:
                  label: Give him the key of the postern
                  means: the Bread Queue advances
                  do:
                    - >-
                      Somebody spits. Farthing has read the label, and for once he has nothing ready to say. He hangs
                      it outside his coat, and holds it when he walks so that it won't swing.
                    - mark: {farthing: keyed}
                    - run: stir-queue
                keep:
                  label: Keep the ring whole
                  do: ['"Very wise," says Farthing warmly.', stop: yes]
      - when: scene.town and not night
        do:
          - >-
            Some flour has gone missing, and four men have Farthing against a wall. He has already confessed, to be
            pleasant. You were with him at the time.
          - choose:
              ask: They want to hit somebody. What do you do?
              options:
                stand:
                  label: Say that whatever he did, you did
                  means: you take the beating with him
                  do:
                    - >-
                      They are too weak to keep it up for long. Afterwards you sit side by side in the snow. "I didn't
                      take it," says Farthing, trying out how it sounds.
                    - harm: {severity: minor, piercing: yes}
                    - disadvantage: hero
                keep:
                  label: Break it up, and take no side
                  do: [He thanks you. He thanks them too., stop: yes]
      - when: scene.town and not night
        do:
          - >-
            "There's a lad in the Pikes who'd slow things down if I asked," says Farthing. "I'd have to go over by
            myself. You'd have to tell the sentries I was coming back."
          - choose:
              ask: Do you give your word for him?
              options:
                vouch:
                  label: Tell the sentries that he is coming back
                  means: the Duke's men advance, as he is bound to let something slip
                  do:
                    - >-
                      It is a long hour, and the sentries spend it looking at you. He comes back. The lad was dead,
                      and Farthing got talking, but he came back, and he makes sure that each of them has noticed.
                    - run: press-army
                keep:
                  label: Keep him where you can see him
                  do: ['"No, I wouldn''t either," he says.', stop: yes]
      - when: hero.supplies
        say: You hand Farthing your pack to look after, in front of everyone, and don't count it afterwards. It is lighter.
        lose: supplies
      - say: >-
          You tell Farthing, so that it carries, to walk behind you with the crossbow wound. He has never been so
          careful in his life. The place between your shoulders itches for an hour.
        disadvantage: hero
      - say: >-
          Farthing asks what you are most afraid of, and you tell him, although he is the last person who could keep
          it to himself. So far as you ever learn, he does.
        shock: minor
    bond:
      - when: farthing.loyalty >= 2 and first-dusk.visited
        do:
          - >-
            "I didn't desert," says Farthing. "I was sent, to open a door on the last night. They said I had the face
            for it." He waits to be hit. Then he tells you where their ladders are kept, that nobody has been paid,
            and what the tusker likes sung to her.
          - remember: [knows-unpaid, knows-nan]
          - run: ease-army
      - when: farthing.loyalty >= 3 and second-dusk.visited
        do:
          - >-
            "Your plan's bad and you look terrible," says Farthing, and lets out a long breath. "There. I've never
            done that." He has made a drum out of a sieve and somebody's dog. "There's a call that means come in,
            there's a fire. A Pike has to answer it, if he believes the drummer."
          - mark: {farthing: honest}
      - when: farthing.loyalty == 0 and farthing.spent
        say: Farthing has begun agreeing with you before you finish speaking.
      - when: farthing.neglect >= 6 and farthing.loyalty < 3
        say: >-
          "I don't mind eating on the stairs," says Farthing. "You get a good view of the doors."
      - when: farthing.neglect >= 8 and farthing.loyalty >= 1 and farthing.loyalty < 3
        say: Farthing has turned his coat grey side out again. He says that it's warmer that way.
        loyalty: {farthing: -1}
      - when: farthing.neglect >= 10 and farthing.loyalty == 0 and scene.town and not last-fire.here
        do:
          - >-
            Farthing says that he won't be a moment. The postern is open for a quarter of an hour before anyone finds
            it, and thirty people die getting it shut.
          - mark: {farthing: turned}
          - leave: farthing
          - add: {souls: -30}
          - run: press-army
    spent:
      - when: farthing-away
        say: >-
          "Me?" says Farthing. "In charge? They'll love that." He is sick over the parapet, tidily, and goes.
      - when: farthing-away
        say: '"Nothing easier," says Farthing. He leaves you his spare socks.'
      - '"Happy to," says Farthing. It is the worst lie that you have heard him tell, and he does it anyway.'
      - Farthing stops smiling. Without it he looks about twelve, and he does as you ask.
    lost:
      - when: farthing.turned
        say: On the stair where he used to eat, he has left his spoon, washed.
        otherwise:
          - >-
            Nobody knows what to put on the marker. He told six people where he was born, and gave each the town that
            they came from.
          - shock: major

events:
  farthing-steps-in:
    when: farthing.ally and farthing.loyalty >= 2 and day == 3 and night and scene.fight and hero.hurt
    do:
      - >-
        "Over here!" Farthing is standing on something, waving both arms. "I'm the one you want! I'm extremely
        important!" It buys you one whole breath.
      - avert: foes
      - recover: major
