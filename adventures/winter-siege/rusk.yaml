followers:
  rusk:
    name: Rusk
    pronoun: she
    also: [sergeant, sergeant rusk, gate sergeant, wide grey woman]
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
    details:
      notebook:
        also: [book, her book, book of the dead, roll, string, names]
        look: Black oilcloth, swollen with damp. The names are in square capitals.
        verbs:
          'read, open': She holds it for you, and doesn't let go. Name, street, and where they are lying.
          'take, borrow': >-
            "When I'm in it," says Rusk.
      halberd:
        also: [polearm, her weapon]
        tags: [metal]
        look: The butt is worn more than the blade. She uses it on stairs.
      pencil: Two inches long. She has said that she will stop when it does.
    talk:
      - topic: wall
        label: the wall
        about: [the wall, the sentries, any advice, being shot at, the crossbowmen]
        when: lake-wall.here
        say: >-
          "Head down, and don't learn anyone's name," says Rusk. "I do that part."
        again: '"Head down," says Rusk.'
      - topic: watches
        label: the day's watches
        about: [watches, how much time do we have, how does this work, which should I pick, the three things]
        when: hall.here and day == 1 and watches
        say: >-
          "Two watches of light, and three things killing us," says Rusk. "Whichever you leave will get on without
          you. Pick, and don't tell me why."
        again: '"Two watches. Pick."'
      - topic: ouse
        label: Mother Ouse
        about: [mother ouse, the ice-cutters, how do I handle her, your bridesmaid, the staithes]
        when: staithes.here
        say: >-
          "Ouse was my bridesmaid," says Rusk. "Don't flatter her, and don't stand on anything that looks like rope."
        again: '"No flattery," says Rusk. "Shift something heavy for her."'
      - topic: paces
        label: the granary
        about: [the granary, pask, notice anything, is he lying, the end wall, the sacks]
        when: granary.here and not barley-shared
        say: >-
          "I stood guard in here as a girl," says Rusk. "It was thirty paces long then." She walks it, and gets
          twenty-six.
        remember: knows-hoard
        again: >-
          "Thirty then, and twenty-six now. I've not grown."
      - topic: gran
        label: old midwinter customs
        about: [midwinter, the stool, old stories, your gran, what do you know about the guest]
        when: library.here
        say: >-
          "My gran left a stool empty at midwinter, with a crust on it," says Rusk. "Said if the cold sat down it had
          to behave."
        remember: knows-law
        again: '"A stool and a crust," says Rusk. "She was right about warts, too."'
      - topic: ground
        label: the ground
        about: [the ground, can we hold, tactics, the odds, this fight]
        when: (water-gate.here or breach.here) and scene.fight
        say: >-
          "Narrow place, and them coming uphill," says Rusk. "I've had worse birthdays."
        again: '"Stay narrow," says Rusk.'
      - topic: plait
        label: why she won't look
        about: [why are you facing the wall, the tall girl, who are you looking for, what is wrong, the plait]
        when: tallow-row.here and not row-held
        say: >-
          Rusk is facing the wall. "Tell me if there's a tall girl," she says. "With a plait. Don't tell me anything
          else."
        again: '"Just tell me if," says Rusk.'
      - topic: loft
        label: the dead in the loft
        about: [the loft, do you know them, the labels, the far end, these bodies]
        when: net-loft.here
        say: '"I know all of these," says Rusk. She has not looked at the far end of the loft.'
        again: '"All of them," says Rusk.'
      - topic: theirs
        label: the enemy's dead
        about: [their dead, the enemy's dead, the stacks, this camp, who buries them]
        when: pike-camp.here or horse-lines.here
        say: >-
          "They've not buried theirs either," says Rusk. "Just stacked. Somebody ought to be writing them down."
        again: '"Just stacked," says Rusk.'
      - topic: her-knock
        label: who is knocking
        about: [who is knocking, who do you hear, the knocking, is that her, the door]
        when: last-fire.here
        say: >-
          "That's her knock," says Rusk. "She always did it with her foot, because her hands were full."
        again: '"With her foot," says Rusk.'
    topics:
      name:
        anywhere: yes
        say: >-
          "Rusk. Sergeant. There's a first name, but it's not been needed."
      work:
        anywhere: yes
        say: '"Forty years on a gate. You let some in and you keep some out, and you write down what came of it."'
      health:
        anywhere: yes
        say: >-
          {if rusk.hurt: "I've a hole in me," says Rusk. "It's taking my mind off the knees." | "Knees," says Rusk.
          "Otherwise present."}
      here:
        do:
          - when: lake-wall.here
            say: '"Softest post in Skarrow, this was. You got a rod and a stool."'
          - when: hall.here
            say: '"I was married in here. It was about as cheerful."'
          - when: infirmary.here
            say: >-
              "I don't stop long. They see the book."
          - when: staithes.here
            say: >-
              "Good people. They'll tell you so themselves, with a gaff."
          - when: engine-tower.here
            say: '"Ninety-one steps," says Rusk, when she can.'
          - when: granary.here
            say: >-
              "It used to seem bigger. They say that about everywhere, but I'd pace it."
          - when: library.here
            say: >-
              "All these names, and nobody's put where they're buried."
          - when: first-dusk.here or second-dusk.here
            say: >-
              "You can see too much from here. That's why they give it to officers."
          - when: water-gate.here or breach.here
            say: >-
              "It's a door, with the door off. I know about those."
          - when: tallow-row.here
            say: '"I told every one of these houses. I know what their kitchens look like."'
          - when: bakehouse.here
            say: '"Warmest room in town, and the nearest to a hanging."'
          - when: countermine.here
            say: '"All this good soft clay, and nobody buried in it."'
          - when: pike-camp.here
            say: >-
              "Tidy lines. I'd have liked to be on a side like this."
          - when: net-loft.here
            say: '"I laid them straight," says Rusk. "I did lay them straight."'
          - when: riot.here
            say: '"I know all their mothers."'
          - when: horse-lines.here
            say: >-
              "One sentry, and facing the wrong way. I'd have his hide."
          - when: mage-sledge.here
            say: >-
              "There's sixty feet of water under this. I keep knowing it."
          - when: drain.here
            say: >-
              "It's a way out for them that can walk. I've a loft full that can't."
          - when: third-dusk.here
            say: '"I never saw it with no smoke," says Rusk.'
          - when: lake-gate.here
            say: '"My gate," says Rusk. "I asked for oak in three separate years."'
          - when: market.here
            say: >-
              "I bought a hat there, where he's standing."
          - when: last-fire.here
            say: >-
              "Everyone in one place. It's how I always wanted them."
      next:
        do:
          - when: lake-wall.here
            say: >-
              "{if scene.fight: Get her out of their sight | {if warden-lives: The hall. The child has a list | Stop
              that bleeding or carry her. She won't keep}}."
          - when: hall.here and not watches
            say: >-
              "Bell tower," says Rusk. "You go ahead. I'll be some time."
          - when: hall.here and watches and day == 1
            say: >-
              "{if not barley-shared: Granary. Hungry people open gates | {if not porter.overcome: Library. I'd like
              to know what's knocking | The Staithes, or the engine. He's still out there}}."
          - when: hall.here and watches and day >= 2
            say: >-
              "{if not pikes-out: The Pikes. There's six hundred, and they can be talked to | {if not dead-settled:
              The net loft. I'm not saying it for my own sake | {if day == 2: Under the library, or the bakehouse |
              The horse lines, or that mage}}}."
          - when: infirmary.here
            say: >-
              "{if not prisoner.mended: Set that lad's leg. Then | Get what bandage you can, and} back to the hall."
          - when: staithes.here
            say: >-
              "{if ouse.convinced: That's her started. Hall, and beg hands as you go | Get her sledge out, and then
              ask her}."
          - when: engine-tower.here
            say: >-
              "{if not patience.mended: String it | {if not turntable.overcome: Turn it | That's done. Down again}}."
          - when: granary.here
            say: >-
              "{if barley-shared: Hall. Leave him be | {if knows-hoard: Have that wall down, by him or by you | Look
              at his book, and look at his walls}}."
          - when: library.here
            say: >-
              "{if not porter.overcome: Get by the brass fellow | {if books-burnt: Hall | There's the firewood
              question. I'm glad it's yours}}."
          - when: first-dusk.here or second-dusk.here
            say: >-
              "You take one. {if rusk.loyalty > day: I'll hold the other, if I'm told to | {if rusk.loyalty: I could
              get some out of the other, but I'd not hold it | Don't look at me for the other}}."
          - when: water-gate.here
            say: '"{if staithes-held: Hall, and hear about the other | Drop the portcullis, or drop the corporal}."'
          - when: tallow-row.here
            say: '"{if row-held: Hall, and hear about the other | The widow. Or barrels, against the doors}."'
          - when: bakehouse.here
            say: '"{if marrit.convinced: Hall | Do some work where they can see you. Then ask her}."'
          - when: countermine.here
            say: '"{if mine-fallen: Out | The fat prop, and then backward, fast}."'
          - when: pike-camp.here
            say: '"{if pikes-out: Home, before they think again | Give her a reason, or knock down the big one}."'
          - when: net-loft.here
            say: >-
              "{if dead-settled: Leave them sleep | Nets or names. I'd like it to be names}."
          - when: breach.here
            say: '"{if wall-held: Hall | Bring those bookcases down on him}."'
          - when: riot.here
            say: '"{if stores-held: Hall | Talk to Garth. He wants to be stopped}."'
          - when: horse-lines.here
            say: '"{if hostages-home: A look in that chest, and home | The cage first}."'
          - when: mage-sledge.here
            say: >-
              "{if invitation.carried: Back, while there's light | Get that letter off him}."
          - when: drain.here
            say: >-
              "That's not a sergeant's decision."
          - when: third-dusk.here
            say: '"Lake gate," says Rusk.'
          - when: lake-gate.here
            say: >-
              "{if scene.fight: Whatever you've been saving, now | Market. Run, I'll catch up}."
          - when: market.here
            say: >-
              "{if duke.defeated: Up to the fire | He doesn't get up that street}."
          - when: last-fire.here
            say: >-
              "Door, fire, and keep them awake. {if rusk.loyalty >= 3: Or open it, and I'll call the roll.}"
      book:
        label: her notebook
        about: [your notebook, the book, what are you writing, the names, why keep a list, the pencil]
        anywhere: yes
        say: >-
          "Who, and where they're lying. A number's no use to a mother."
      cost:
        label: what she wants
        about:
          [what do you want, your cost, burial, why bury them, how can I repay you, how do I earn your loyalty,
           what matters to you]
        anywhere: yes
        say: >-
          "Under the ground, with the right name on top. Help me with that, and I'll stand wherever you put me."
      past:
        label: her life
        about:
          [your past, tell me about yourself, where are you from, how old are you, your husband, were you married]
        anywhere: yes
        say: >-
          "Sixty. Born over a gate, married a man who came through it, and buried him in dry weather, five feet down.
          It's the last thing that went properly."
      knees:
        label: her knees
        about: [your knees, your eyes, can you keep up, can you fight, your halberd, what are you good at]
        anywhere: yes
        say: >-
          "Put me in a doorway and I'm as good as I ever was. Don't ask me to run, or hit anything that I'd need to
          see."
      us:
        label: what she thinks of you
        about: [what do you think of me, do you trust me, how am I doing, are we friends, are you with me]
        anywhere: yes
        say: >-
          {if rusk.offended: "I've served under ruder," says Rusk. "I wrote them down, in the end." | {if rusk.loyalty
          >= 3: "I've left you a good page," says Rusk. "I hope to waste it." | {if rusk.loyalty: "You've not asked me
          anything stupid yet. Much." | "You give the orders," says Rusk.}}}
      fear:
        label: what she fears
        about: [are you afraid, what do you fear, are you scared, death, do you fear dying]
        anywhere: yes
        say: '"Not of joining them. Only of being asked about it."'
      family:
        label: her family
        about: [your family, any children, your daughter, annis, have you lost anyone]
        when: not knows-annis
        say: '"One girl," says Rusk. "On the gate, like me." She finds something to do with the pencil.'
      gap:
        label: the missing number
        about:
          [the missing name, a hundred and seven, the blank line, who is missing from the book,
           the numbers don't match]
        when: rusk.revealed and not knows-annis
        say: '"I miscounted," says Rusk, who has never miscounted.'
      annis:
        label: Annis
        about: [annis, your daughter, you shut the gate, the missing name, a hundred and seven, your family]
        evidence: knows-annis
        say: >-
          {if rusk.written: "She's in," says Rusk. "Two n's." | "Eleven yards. I've paced it since. If she'd dropped
          him she would have done it easily."}
      blame:
        label: whether she was right
        about:
          [it wasn't your fault, you did right, would you do it again, do you blame yourself, write her name,
           she would forgive you]
        when: knows-annis
        after: annis
        say: >-
          "There were four hundred behind that gate. It was right." She licks the pencil. "That's what I can't get
          round."
      warden:
        label: Warden Ketter
        about: [the warden, ketter, will she live, the keys, why did she pick me]
        say: >-
          {if warden-lives: "She'll be correcting your spelling by the count." | {if lake-wall.here: "I've not got the
          pencil out yet. Be quick." | "She's in the book. She'd have wanted it alphabetical."}}
      tibby:
        label: Tibby
        about: [tibby, the girl with the slate, the clerk, tibby's father, the slate]
        say: >-
          "Her father's my thirty-one. She came and checked the entry."
      count:
        label: the count
        about: [the count, five hundred, the assessor, can we win, how many are left, the siege]
        say: '"{souls}, the child says. I only do the other ones."'
      duke:
        label: the Duke
        about: [the duke, oss, the army, the enemy, the duke's men]
        say: '"I opened the gate to him once, for a fair. He asked what it cost to oil."'
      pikes:
        label: the Grey Pikes
        about: [the grey pikes, mercenaries, captain dray, the champion, the corporal, the raiders]
        say: >-
          {if pikes-out: "Sat down in good order. I like to see it." | "Tradesmen. They'll stop when it stops paying,
          if someone shows them that it has."}
      guest:
        label: the cold
        about: [the guest, the cold, the knocking, the god, the barefoot girl, the footprints, the walking dead]
        say: >-
          {if knows-law: "Bread and a seat, then. I'd sooner give her the halberd, but I'll pass the plate." | "They
          wouldn't walk if they were buried. I've said so from the start."}
      queue:
        label: the bread queue
        about: [the bread queue, hunger, food, marrit, garth, the townspeople]
        say: >-
          "They're not wicked. They've just had a long time standing still to think."
      beast:
        label: the beast
        about: [the beast, the tusker, nan, the lake gate, the mammoth]
        say: >-
          {if nan-loose: "Good luck to her. I'd not have fancied the hole." | "The gate won't hold it. Drown it or
          shoot it, before it gets to my gate."}
      engine:
        label: the old engine
        about: [old patience, the engine, dunna, the smith, the ballista]
        say: >-
          "I was sick off that tower at my first fair. Dunna's sound. If she says it'll shoot, it will."
      cut:
        label: the Long Cut
        about: [the long cut, the ice, the mere, the trap, ouse, the staithes]
        when: not staithes.here
        say: >-
          "If Ouse says that it'll tip, stand well back."
      pask:
        label: Alderman Pask
        about: [pask, the alderman, the granary, the barley, the hoard]
        when: not granary.here or barley-shared
        say: >-
          {if knows-hoard: "I wrote his wife down in November. And him with all that behind the wall." | "Never took a
          grain that wasn't his. It's what else he might do that I'd wonder."}
      sefa:
        label: the librarian
        about: [sefa, the librarian, the library, should we burn the books, the porter]
        say: >-
          {if books-burnt: "She read out the first lines. I thought that was properly done." | "Paper's paper," says
          Rusk, with a hand over her notebook.}
      anstey:
        label: the doctor
        about: [anstey, the doctor, the infirmary, the prisoner, the sick]
        say: '"He sends me fewer than the real one did."'
      farthing:
        label: the deserter
        about: [farthing, the deserter, the drummer, is he a spy, can farthing be trusted]
        say: '"Nobody runs toward a siege," says Rusk.'
      amory:
        label: Widow Amory
        about: [widow amory, davy, the widow, tallow row, her son]
        say: >-
          "Davy's my fifty-eight. He still had hold of the soup."
      mage:
        label: the Duke's mage
        about: [the mage, ilvane, the wizard, the invitation, the letter]
        say: >-
          "Somebody's clever boy. It's always somebody's clever boy."
      hostages:
        label: the hostages
        about: [the hostages, the cage, col, marrit's son, the horse lines]
        evidence: knows-hostages
        say: >-
          {if hostages-home: "I'd ruled twelve lines. I've never been so glad to waste paper." | "Twelve. I've ruled
          the lines, but I've not written them."}
      leaving:
        label: giving up the town
        about: [surrender, should we give up, the drain, escape, should we run]
        say: >-
          "Say the word and I'll see them out. Then I'll stop here, with mine."
      home:
        label: Skarrow
        about: [skarrow, your town, your home, what is skarrow like, do you like it there]
        anywhere: yes
        say: '"Fish, candles and opinions," says Rusk. "I never saw the need of anywhere else."'
      cobley:
        label: those still lying out
        about:
          [wat cobley, who is still unburied, is anyone still lying out there, how many are above ground,
           who have we not brought in]
        say: >-
          "There's always one more," says Rusk. "Say when you've an hour, and a strong back."
      lullaby:
        label: the tusker's name
        about: [she is called nan, she kneels if you sing, hush the barley, the lullaby, can you sing]
        evidence: knows-nan
        say: >-
          "Hush the Barley? I know it," says Rusk. "You'll have to do the singing. I've not, since."
      gate:
        label: the lake gate
        about: [the gate is down, we lost the gate, I'm sorry about the gate, the people on the gate, we ran]
        evidence: gate-lost
        say: >-
          "Ninety," says Rusk. "I'll need you to help me with who."
      choice:
        label: which place to stand
        about:
          [which should we take, where should we stand, can you hold one, will you take the other, which is worse,
           left or right]
        when: first-dusk.here or second-dusk.here
        say: >-
          "There's no right one. {if rusk.loyalty > day: Send me to the other, and I'll hold it | {if rusk.loyalty:
          Send me to the other, and I'll get some out | And I'll not go to the other, not as things are}}."
      bettany:
        label: her first name
        about: [bettany, your first name, your christian name, your full name, what did your mother call you]
        secret: yes
        anywhere: yes
        say: '"Sergeant does," says Rusk.'
    defaults:
      ask:
        - >-
          "Ask me when we're sat down," says Rusk.
        - '"{said.topic}," says Rusk, and licks the pencil, and writes nothing.'
        - >-
          "That's officers' talk."
      tell:
        - '"Right," says Rusk.'
        - Rusk grunts. It goes in somewhere.
      show: Rusk holds it at arm's length, and then further. "Very nice."
      accuse: '"Put me on a charge, then."'
      refuse: '"Not with these knees."'
      greet: '{if rusk.offended: Rusk comes to attention, at you. | "Still here," says Rusk.}'
      thank: >-
        "It's the job," says Rusk, and blows her nose.
      praise: >-
        "Don't. I'll want it in writing."
      apologise: '"Said and done. Come on."'
      insult: '"How are you spelling that?" says Rusk.'
      threaten: Rusk turns to a clean page, and waits.
      lie: '"I was forty years on a gate," says Rusk.'
      promise: >-
        "I'll remind you."
      offer: >-
        "Keep it. I've only the two pockets."
      farewell: >-
        "I'm coming with you," says Rusk. "Slowly."
    remarks:
      - when: hall.here and day == 1 and watches == 1
        say: >-
          "One watch gone," says Rusk. "They go quicker when they're yours."
      - when: infirmary.here
        say: Rusk puts the notebook inside her coat, where the patients can't see it.
      - when: engine-tower.here and patience.mended
        say: >-
          "That'll want a big hole after," says Rusk, looking along the bolt.
      - when: barley-shared and granary.here
        say: Rusk watches the sacks go. "That's a page I shan't need," she says.
      - when: books-burnt and library.here
        say: Rusk has picked up a title page, and is copying it into the back of her book.
      - when: first-dusk.here
        say: >-
          "Don't count the windows," says Rusk. "It doesn't help you choose."
      - when: row-held and tallow-row.here
        say: >-
          "Was there a tall girl?" says Rusk, to the wall. "No. Don't."
      - when: staithes-held and water-gate.here
        say: Rusk is asking the fishwives to leave anything with a name on it.
      - when: bakehouse.here
        say: Rusk goes along the queue with her eyes, like a woman pricing cloth.
      - when: dead-settled and net-loft.here
        say: '"Good night, all," says Rusk.'
      - when: hostages-home and horse-lines.here
        say: Rusk counts them past her, touching each on the head.
      - when: mage-sledge.here
        say: '"How would you even get him out, to bury?" says Rusk.'
      - when: souls < 560 and infirmary.here
        say: Rusk has begun writing smaller.
      - when: third-dusk.here
        say: Rusk sharpens the pencil at both ends.
      - when: rusk.guest and hero.hurt and not scene.fight
        anywhere: yes
        say: Rusk looks you over, and puts the pencil away again.
      - when: rusk.guest and scene.outdoors and not scene.fight
        anywhere: yes
        say: Rusk tries the ground with the butt of her halberd. "You could get down four feet here," she says.
      - when: rusk.guest and scene.indoors and not scene.fight
        anywhere: yes
        say: Rusk has a look at the door, and doesn't think much of it.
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
    pays:
      - I help Rusk bury the dead
      - dig a grave
      - give Rusk wood to thaw the ground
      - I carry a body in for burial
      - fetch the dead man from outside the wall
      - I read the names in her book aloud
      - tell Rusk the name of someone I lost
      - help her lay out the bodies
      - cover the dead man's face
      - I build a cairn over the body
      - take the ring back to his mother
      - hold a funeral
      - put up a marker for the fallen
      - help Rusk dig graves
    pay:
      - about: [dig a grave, bury the dead, give Rusk the wood, thaw the ground for graves]
        when: scene.town and hall.visited and not night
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
                  do:
                    - '"They do," says Rusk.'
                    - stop: yes
      - about: [bring in the body from outside the wall, fetch Wat Cobley, carry a body in for burial]
        when: scene.town and not night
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
                  do:
                    - She writes something down.
                    - stop: yes
      - about: [tell Rusk the name of someone I lost, give her a name for the book, tell her who I left unburied]
        do:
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
                  do:
                    - '"Lucky," says Rusk.'
                    - stop: yes
      - about: [help lay out the bodies, bind the jaws of the dead, wrap the dead in my bandages]
        when: hero.supplies
        say: >-
          You tear your own bandages into strips, to tie up the jaws of people who are past needing them. Rusk shows
          you the knot.
        lose: supplies
      - about: [read the names in her book aloud, read her notebook to her, go through the roll with Rusk]
        say: >-
          Rusk's eyes are too bad to read her own book by this light, and she won't go on until it has been read. You
          do it, every name, with your gloves off to turn the pages.
        harm: {severity: minor, piercing: yes}
      - about: [take the ring back to his mother, tell the family for her, break the news to the next of kin]
        say: >-
          Rusk has a wedding ring that has to go back to somebody's mother, and can't face another door. You say that
          you will do it, and she tells you exactly how he died.
        shock: minor
      - when: rusk.guest
        anywhere: yes
        say: >-
          Rusk has found somebody that nobody else stopped for. You carry stones until she says that it is enough, and
          she writes "A man, about forty," and the place.
      - when: rusk.guest
        anywhere: yes
        say: >-
          There is a marker with the name weathered off. You hold it steady while Rusk cuts it again, going by feel.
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
        loyalty: {rusk: '-1'}
      - when: rusk.neglect >= 10 and rusk.loyalty == 0 and scene.town and not last-fire.here
        do:
          - >-
            Rusk's halberd is leaning against the wall, with the notebook hung on it. A sentry saw her walk out onto
            the mere with a blanket over her arm, calling to someone that she was coming.
          - mark: {rusk: walked}
          - leave: rusk
          - advance: guest
      - when: rusk.guest and rusk.loyalty == 1
        anywhere: yes
        say: Rusk has started a new notebook. "Nobody in it yet that I knew," she says. "Keep it so."
      - when: rusk.guest and rusk.loyalty == 2
        anywhere: yes
        say: '"Where would you want to be put?" says Rusk. She listens to the answer, and asks about the drainage.'
      - when: rusk.guest and rusk.loyalty >= 3
        anywhere: yes
        say: >-
          "It's Bettany," says Rusk, out of nothing. "One n. Somebody ought to have it right."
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
