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
        also: [book, her book, book of the dead, roll, string]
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
        about:
          [the wall, the sentries, any advice, being shot at, how do I stay alive, should I take cover,
           is it always like this]
        when: lake-wall.here
        say: >-
          "Head down, and don't learn anyone's name," says Rusk. "I do that part."
        again: '"Head down," says Rusk.'
      - topic: watches
        label: the day's watches
        about:
          [watches, how much time do we have, how does this work, which should I pick, the three things,
           what should we see to first, what is most urgent, which errand, what are our priorities, what is a watch,
           can we do them all]
        when: hall.here and day == 1 and watches
        say: >-
          "Two watches of light, and three things killing us," says Rusk. "Whichever you leave will get on without
          you. Pick, and don't tell me why."
        again: '"Two watches. Pick."'
      - topic: ouse
        label: Mother Ouse
        about:
          [mother ouse, the ice-cutters, how do I handle her, your bridesmaid, the staithes, do you know her,
           what is she like, the old woman, how do I win her over, the saw sledge]
        when: staithes.here
        say: >-
          "Ouse was my bridesmaid," says Rusk. "Don't flatter her, and don't stand on anything that looks like rope."
        again: '"No flattery," says Rusk. "Shift something heavy for her."'
      - topic: paces
        label: the granary
        about:
          [the granary, pask, notice anything, is he lying, the end wall, the sacks, where is the missing grain,
           is pask hiding something, does this room seem small, a false wall, he is hoarding food,
           why is that wall so clean, only nineteen sacks, do you believe him, the ledger]
        when: granary.here and not barley-shared
        say: >-
          "I stood guard in here as a girl," says Rusk. "It was thirty paces long then." She walks it, and gets
          twenty-six.
        remember: knows-hoard
        again: >-
          "Thirty then, and twenty-six now. I've not grown."
      - topic: gran
        label: old midwinter customs
        about:
          [midwinter, the stool, old stories, your gran, what do you know about the guest, folk tales, superstitions,
           traditions, how do you stop a god, what did your grandmother say]
        when: library.here
        say: >-
          "My gran left a stool empty at midwinter, with a crust on it," says Rusk. "Said if the cold sat down it had
          to behave."
        remember: knows-law
        again: '"A stool and a crust," says Rusk. "She was right about warts, too."'
      - topic: ground
        label: the ground
        about:
          [the ground, can we hold, tactics, the odds, this fight, how do we beat them, how many are there,
           where do I stand, can we take them]
        when: (water-gate.here or breach.here) and scene.fight
        say: >-
          "Narrow place, and them coming uphill," says Rusk. "I've had worse birthdays."
        again: '"Stay narrow," says Rusk.'
      - topic: plait
        label: why she won't look
        about:
          [why are you facing the wall, the tall girl, who are you looking for, what is wrong, the plait,
           why won't you look, who is the girl with the plait, is your daughter here, turn round]
        when: tallow-row.here and not row-held
        say: >-
          Rusk is facing the wall. "Tell me if there's a tall girl," she says. "With a plait. Don't tell me anything
          else."
        again: '"Just tell me if," says Rusk.'
      - topic: loft
        label: the dead in the loft
        about:
          [the loft, do you know them, the labels, the far end, these bodies, did you write these labels,
           why have they moved, who is sitting up, the tall girl, the girl with the plait, why has she no label]
        when: net-loft.here
        say: '"I know all of these," says Rusk. {if not rusk.fetched: She has not looked at the far end of the loft.}'
        again: '"All of them," says Rusk.'
      - topic: theirs
        label: the enemy's dead
        about:
          [their dead, the enemy's dead, the stacks, this camp, who buries them, their losses, are they starving too,
           the corpses here]
        when: pike-camp.here or horse-lines.here
        say: >-
          "They've not buried theirs either," says Rusk. "Just stacked. Somebody ought to be writing them down."
        again: '"Just stacked," says Rusk.'
      - topic: her-knock
        label: who is knocking
        about:
          [who is knocking, who do you hear, the knocking, is that her, the door, is it your daughter, is it annis,
           whose voice, what can you hear]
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
              "I bought a hat here once. It's the only thing I ever haggled for."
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
        about:
          [your notebook, the book, what are you writing, whose names are those, why keep a list, the pencil,
           your list, how many have died, who is in it, why write them down, the roll, am I in it]
        anywhere: yes
        say: >-
          "Who, and where they're lying. A number's no use to a mother."
      cost:
        label: what she wants
        about:
          [what do you want, your cost, burial, why bury them, how can I repay you, how do I earn your loyalty,
           what matters to you, why do graves matter, what would make you happy, what can I do for you,
           why do you care about the dead]
        anywhere: yes
        say: >-
          "Under the ground, with the right name on top. Help me with that, and I'll stand wherever you put me."
      afterwards:
        label: burying them afterwards
        about:
          [I promise we'll bury your dead properly when this is over, we will bury them after the siege,
           I promise to bury them, they will be buried in the spring, the dead will have to wait]
        secret: yes
        say: >-
          "I've told them after. They've heard it," says Rusk. "It has to be something now. Read me their names, if you
          can't spare the wood."
      notice:
        label: going out to them
        about: [what is the blanket for, don't go out there, what do you mean notice, stay with me, don't leave me]
        when: rusk.neglect >= 9 and rusk.loyalty == 0
        say: >-
          "She went out without her coat," says Rusk. "Dig one grave with me, or read me the book, and I'll stop."
      past:
        label: her life
        about:
          [your past, tell me about yourself, where are you from, how old are you, your husband, were you married,
           how long have you served, have you always lived here, your childhood, how did you become a sergeant,
           have you seen a siege before]
        anywhere: yes
        say: >-
          "Sixty. Born over a gate, married a man who came through it, and buried him in dry weather, five feet down.
          It's the last thing that went properly."
      knees:
        label: her knees
        about:
          [your knees, your eyes, can you keep up, can you fight, your halberd, what are you good at, do they hurt,
           can you manage the stairs, your eyesight, can you shoot, do you need a rest]
        anywhere: yes
        say: >-
          "Put me in a doorway and I'm as good as I ever was. Don't ask me to run, or hit anything that I'd need to
          see."
      us:
        label: what she thinks of you
        about:
          [what do you think of me, do you trust me, how am I doing, are we friends, are you with me,
           am I a good warden, are you angry with me, will you follow me, did I do right, can I count on you]
        anywhere: yes
        say: >-
          {if rusk.offended: "I've served under ruder," says Rusk. "I wrote them down, in the end." | {if rusk.loyalty
          >= 3: "I've left you a good page," says Rusk. "I hope to waste it." | {if rusk.loyalty: "You've not asked me
          anything stupid yet. Much." | "You give the orders," says Rusk.}}}
      fear:
        label: what she fears
        about:
          [are you afraid, what do you fear, are you scared, death, do you fear dying, does it frighten you,
           do the dead scare you, are you worried]
        anywhere: yes
        say: '"Not of joining them. Only of being asked about it."'
      family:
        label: her family
        about:
          [your family, any children, your daughter, annis, have you lost anyone, do you have kids,
           where is your girl, what happened to your daughter, is she alive,
           what happened to your girl, tell me about your girl]
        when: not knows-annis
        say: '"One girl," says Rusk. "On the gate, like me." She finds something to do with the pencil.'
      gap:
        label: the missing number
        about:
          [the missing name, a hundred and seven, the blank line, who is missing from the book,
           the numbers don't match, why is one blank, you skipped a number, who is the last one]
        when: rusk.revealed and not knows-annis
        say: '"I miscounted," says Rusk, who has never miscounted.'
      annis:
        label: Annis
        about:
          [annis, your daughter, you shut the gate, the missing name, a hundred and seven, your family,
           what was she like, how did she die, what happened at the gate, why isn't she in the book, do you miss her,
           who was she carrying,
           what happened to your girl, what happened to your daughter]
        evidence: knows-annis
        say: >-
          {if rusk.written: "She's in," says Rusk. "Two n's." | "She was eleven yards short when I shut it. I've paced
          it since. If she'd dropped the lad that she was carrying, she would have done it easily."}
      blame:
        label: whether she was right
        about:
          [it wasn't your fault, you did right, would you do it again, do you blame yourself,
           she would forgive you, you had no choice, you saved the town, forgive yourself, let her go,
           I am sorry about annis]
        when: knows-annis
        after: annis
        say: >-
          "There were four hundred behind that gate. It was right." She licks the pencil. "That's what I can't get
          round."
      write:
        label: writing Annis in the book
        about:
          [write her in the book, write her name, write annis's name, put annis in the book, she deserves her name,
           write her a label, will you write her down, fill in the blank line, it has to be in your hand,
           it is time to write her down]
        when: knows-annis
        do: {run: write-annis}
        again: {run: write-annis}
      message:
        label: what the tall girl said
        about:
          [she is in, she got in, she made it, she said to tell you, annis is in, your daughter got in,
           she left you a message, did you hear her, you can come off now]
        when: annis.eased
        do: &pass-on
          - when: not knows-annis
            run: annis-told
          - run: write-annis
        again: *pass-on
      feet:
        label: the bare footprints
        about:
          [the footprints, who would walk barefoot on that ice, the bare feet, whose tracks are those,
           a child walked over the mere, who made the small prints]
        when: mere.revealed
        say: >-
          {if porter.overcome: "That's her out of the library book. No boots, and no hurry." | "Nobody I've got," says
          Rusk. "And none going back. The library might know."}
      warden:
        label: Warden Ketter
        about:
          [the warden, ketter, will she live, the keys, why did she pick me, can she be saved, how bad is her wound,
           is she dying, why me, what was ketter like, what does a warden do]
        say: >-
          {if warden-lives: "She'll be correcting your spelling by the count." | {if lake-wall.here: "I've not got the
          pencil out yet. Be quick." | "She's in the book. She'd have wanted it alphabetical."}}
      tibby:
        label: Tibby
        about:
          [tibby, the girl with the slate, the clerk, tibby's father, the slate, the kid, who is the child,
           is tibby reliable, why is a child doing this, the chalk]
        say: >-
          "Her father's my thirty-one. She came and checked the entry."
      count:
        label: the count
        about:
          [the count, five hundred, the assessor, can we win, how many are left, the siege, what are our chances,
           will we make it, how do we stand, how many can we lose, why five hundred, when is the count, the charter,
           is help coming, how long must we hold, how many people have we got]
        say: '"{souls}, the child says. I only do the other ones."'
      duke:
        label: the Duke
        about:
          [the duke, oss, the army, the enemy, the duke's men, what does the duke want, what is the duke like,
           why is he attacking, how many men has he, who is besieging us, when will they attack]
        say: '"I opened the gate to him once, for a fair. He asked what it cost to oil."'
      pikes:
        label: the Grey Pikes
        about:
          [the grey pikes, mercenaries, captain dray, the champion, the corporal, the raiders, can they be bought,
           can we bribe the pikes, the sellswords, have they been paid, should we parley, will dray deal,
           can we turn the mercenaries, the men in sheets]
        say: >-
          {if pikes-out: "Sat down in good order. I like to see it." | "Tradesmen. They'll stop when it stops paying,
          if someone shows them that it has."}
      guest:
        label: the cold
        about:
          [the guest, the cold, the knocking, the god, the footprints, the walking dead,
           what is knocking, who goes from door to door, the barefoot girl, why did the lake freeze, is this magic,
           ghosts, why do the dead walk, what does she want, the frost, the small figure]
        say: >-
          {if knows-law: "Bread and a seat, then. I'd sooner give her the halberd, but I'll pass the plate." | "They
          wouldn't walk if they were buried. I've said so from the start."}
      queue:
        label: the bread queue
        about:
          [the bread queue, hunger, food, marrit, garth, the townspeople, will they riot, the mob, the baker,
           are people starving, morale, the rations, how long will the food last, the torches, why are they angry]
        say: >-
          "They're not wicked. They've just had a long time standing still to think."
      beast:
        label: the beast
        about:
          [the beast, the tusker, nan, the mammoth, the elephant, the monster, how do we stop the beast,
           will the gate hold, can it be killed, the animal]
        say: >-
          {if nan-loose: "Good luck to her. I'd not have fancied the hole." | "The gate won't hold it. Drown it or
          shoot it, before it gets to my gate."}
      engine:
        label: the old engine
        about:
          [old patience, the engine, dunna, the smith, the ballista, have you seen it fired, does it still work,
           will it shoot, can it be mended, the big crossbow, the catapult, only one bolt, the turntable,
           can it kill the beast]
        say: >-
          "I was sick off that tower at my first fair. Dunna's sound. If she says it'll shoot, it will."
      cut:
        label: the Long Cut
        about:
          [the long cut, the ice, the mere, the trap, ouse, the staithes, cutting the ice, will the ice trap work,
           ouse's plan, can we drown the beast, who can we get to saw, the ice-cutters, the lake,
           how thick is the ice]
        when: not staithes.here
        say: >-
          "If Ouse says that it'll tip, stand well back."
      pask:
        label: Alderman Pask
        about:
          [pask, the alderman, the granary, the barley, the hoard, is pask honest, what should we do with pask,
           should we punish him, why did he hide it]
        when: not granary.here or barley-shared
        say: >-
          {if knows-hoard: "I wrote his wife down in November. And him with all that behind the wall." | "Never took a
          grain that wasn't his. It's what else he might do that I'd wonder."}
      sefa:
        label: the librarian
        about:
          [sefa, the librarian, the library, should we burn the books, the porter, the books, firewood, the brass man,
           the automaton, how do we get a ticket, is it right to burn them, the robot]
        say: >-
          {if books-burnt: "She read out the first lines. I thought that was properly done." | "Paper's paper," says
          Rusk, with a hand over her notebook.}
      anstey:
        label: the doctor
        about:
          [anstey, the doctor, the infirmary, the prisoner, the sick, the vet, the horse doctor, is he any good,
           the wounded, the captive, should we help the prisoner, medicine]
        say: '"He sends me fewer than the real one did."'
      farthing:
        label: the deserter
        about:
          [farthing, the deserter, the drummer, is he a spy, can farthing be trusted, the turncoat,
           the lad who came over]
        say: '"Nobody runs toward a siege," says Rusk.'
      amory:
        label: Widow Amory
        about:
          [widow amory, davy, the widow, tallow row, her son, who is davy, how did davy die, will she open the door,
           the dead boy, number nine]
        say: >-
          "There's a widow in Tallow Row, Amory, at number nine. Her boy Davy's the fifty-eighth in my book. He was
          taking soup to the wall."
      mage:
        label: the Duke's mage
        about:
          [the mage, ilvane, the wizard, the invitation, the letter, who summoned the cold,
           can we send it to the duke, can the address be changed, the sorcerer, can we free him]
        say: >-
          "Somebody's clever boy. It's always somebody's clever boy."
      hostages:
        label: the hostages
        about:
          [the hostages, the cage, col, marrit's son, the horse lines, can we rescue them, the prisoners in the cage,
           the captives, who did they take]
        evidence: knows-hostages
        say: >-
          {if hostages-home: "I'd ruled twelve lines. I've never been so glad to waste paper." | "Twelve. I've ruled
          the lines, but I've not written them."}
      leaving:
        label: giving up the town
        about:
          [surrender, should we give up, the drain, escape, should we run, should we evacuate, abandon the town,
           open the gates to him, what if we yield, is it worth it, the tunnel out]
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
           who have we not brought in, who needs burying, where are the dead kept, why aren't they buried,
           any bodies to fetch]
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
           left or right, what happens to the place I don't choose, what about the other one, can we save both,
           should we split up, which would you pick, who needs us more, water gate or tallow row, library or granary,
           can I send you, the water gate, the other place, will it hold without us]
        when: first-dusk.here or second-dusk.here
        say: >-
          "There's no right one. {if rusk.loyalty > day: Send me to the other, and I'll hold it | {if rusk.loyalty:
          Send me to the other, and I'll get some out | And I'll not go to the other, not as things are between us}}."
      bettany:
        label: her first name
        about:
          [bettany, your first name, your christian name, your full name, what did your mother call you,
           what is your given name]
        secret: yes
        anywhere: yes
        say: '"Sergeant does," says Rusk.'
      present:
        label: present company
        when: scene.people or scene.fight
        about:
          [what do you think of him, what do you make of her, do you believe him, is she telling the truth,
           can we trust him, is she hiding something, is he lying, who is that woman, who is this man,
           do you know him, does he seem honest, he is lying, I don't trust him, how do I win her over,
           will he listen, who is he, who is she]
        secret: yes
        do:
          - when: lake-wall.here
            say: >-
              "Nineteen years she's had those keys, and never lent them. I'd take it seriously."
          - when: hall.here
            say: >-
              "If the child says it's so, it's so. Don't pat her."
          - when: infirmary.here
            say: >-
              "The doctor's sound. The one on the floor would talk to anybody who set that leg."
          - when: staithes.here
            say: '"Straight as a saw. Shift something heavy for her."'
          - when: engine-tower.here
            say: >-
              "Dunna's sound. She's only stopped."
          - when: granary.here
            say: >-
              {if barley-shared: "He'll have to live here after. That's plenty." | "He's never told a lie before. You
              can see it's not sitting well."}
          - when: library.here
            say: >-
              "She'll hate you, and she'll do what's right. Ask her to her face."
          - when: water-gate.here
            say: >-
              "That corporal's cold, and she's not been paid. She'd take an excuse."
          - when: tallow-row.here
            say: >-
              "She knows it's not him. She just wants to be wrong."
          - when: bakehouse.here
            say: >-
              "Marrit's honest. That's why they listen. Do some work where she can see."
          - when: countermine.here
            say: >-
              "Working men, at their dinner. I'd sooner they ran."
          - when: pike-camp.here
            say: >-
              "She'll keep to whatever she writes down. Get her to write."
          - when: net-loft.here
            say: >-
              "Don't ask me that," says Rusk. "Not that one."
          - when: riot.here
            say: '"Garth never hurt anything. He wants to be stopped."'
          - when: horse-lines.here
            say: >-
              "That's the baker's boy in the cage. The sentry's asleep standing."
          - when: mage-sledge.here
            say: >-
              "He's sorry. They generally are. See if he's sorry enough to be useful."
          - when: market.here
            say: >-
              "He's tired, and he wants it to be somebody else's fault."
          - when: last-fire.here
            say: >-
              "That's no child. But she's been brought up, and I'd mind my manners."
      plan:
        label: your plan
        about:
          [I have a plan, here is my plan, is that a good idea, will that work, is this wise, should I risk it,
           what do you think of my plan, shall we try it, do you agree with my theory, is my theory right,
           I have a theory, does my theory make sense, hear me out]
        secret: yes
        say: >-
          {if scene.fight: "Do it or don't," says Rusk, "but now." | "Count who it kills if it goes wrong," says Rusk.
          "If you can stand the number, I'm behind you."}
      sally:
        label: attacking the Duke's camp
        about:
          [should we attack them, could we raid their camp, what if we kill the duke, assassinate the duke, a sortie,
           a counterattack, we should strike first, could we burn their tents, should I challenge the duke]
        secret: yes
        say: >-
          "We went out once," says Rusk. "It's most of page one. We don't have to beat him, only be here."
      rations:
        label: stretching the food
        about:
          [should we cut the rations, could we fish through the ice, can we hunt, how many days will this feed us,
           do we have enough food, is there any more grain]
        secret: yes
        say: >-
          {if barley-shared: "With the barley, it'll see us to the count. Don't ask about the day after." | "You can't
          cut an eighth. There was more grain than this at harvest, and I'd ask the granary where it went."}
      shooters:
        label: the crossbowmen
        about:
          [the crossbowmen, what do we do about those crossbowmen, who shot her, the archers, the shooters,
           the snipers, the men behind the sledge, can we hit them, should we shoot back]
        when: lake-wall.here and scene.fight
        say: >-
          "They're a count of forty winding. Shoot back while they're at it, or drag her where they can't see."
      streets:
        label: who lives down there
        about:
          [who lives on that street, who lives in tallow row, who lives by the water gate, how many live there,
           whose houses]
        when: first-dusk.here
        say: '"Fisher families on the left. Candle-makers on the right, and a lot of widows. About a hundred each."'
      last-night:
        label: last night
        about:
          [what did you see last night, what did you see in tallow row, what happened at the water gate,
           how did it go last night, your report, how many did we lose, what happened at the other place, who died]
        when: day >= 2
        say: >-
          "I've written down who," says Rusk. "It's {souls} left. The rest I'd as soon not have again by daylight."
      portcullis:
        label: the portcullis
        about:
          [the portcullis, can we drop it, how do we shut the gate, the grate, it is frozen, how do we block the arch]
        when: water-gate.here and not staithes-held
        say: >-
          "Two tons, and only ice holding it. Drop it, and there's just these."
      doors:
        label: keeping the doors shut
        about:
          [how do we keep the doors shut, should we bar the doors, can we fight the dead, what if she lets him in,
           how do we stop her]
        when: tallow-row.here and not row-held
        say: >-
          "If hers opens, they all will. Talk to her, or get barrels against them. I'd rather not hit anyone I've laid
          out."
      mine:
        label: the Duke's mine
        about:
          [the mine, the miners, the digging, the tunnel under the library, the props, the sappers,
           how do we collapse it, will the wall fall]
        when: day >= 2
        say: >-
          {if mine-fallen: "That's one down. They'll have dug two. I would." | "They dig under, prop it, and burn the
          props. Pull them first, and it's their hole that falls in."}
      oven:
        label: the bakehouse
        about: [the split oven, the mill, can we mend the oven, how do we calm them, the loaves]
        when: bakehouse.here
        say: >-
          "They've had speeches. Mend the oven or lean on the mill, where they can see you sweat."
      rest:
        label: settling the dead
        about:
          [how do we lay them to rest, should we burn the bodies, should we tie them down, the nets,
           should we say their names, how do we keep them in,
           how can we lay them to rest if the ground's too hard, the ground is too hard for graves]
        when: net-loft.here and not dead-settled
        say: >-
          "Nets would hold them. Names might settle them. Nobody's burning them."
      hoist:
        label: the fire in the hoist
        about:
          [the hoist, the burning thatch, should we open the door, should we let them in, how do we stop the mob,
           should we fight them]
        when: riot.here and not stores-held
        say: >-
          "Open it and they'll tread each other flat. Talk to Garth, or go up and put that out where they can see."
      presses:
        label: the book presses
        about: [the book presses, the bookcases, the knight, the arbalester, how do we block the breach, the rubble]
        when: breach.here and not wall-held
        say: >-
          "He can't look up in that hat, and those bookcases are hanging by a joist."
      chest:
        label: the pay chest
        about: [the pay chest, the duke's gold, is there any money in it, should we steal it, he can't pay them]
        when: horse-lines.here or pike-camp.here
        say: >-
          {if knows-empty: "Stones. That's worth more to us than gold, if their captain sees one." | "A man who had it
          would have paid them by now. I'd like a look underneath."}
      welcome:
        label: letting the Guest in
        about:
          [should we let her in, should I open the door, what if we invite her in, should we offer her bread,
           give her the stool, treat her as a guest]
        secret: yes
        when: last-fire.here or knows-law
        say: >-
          {if knows-law: "Bread and a seat, and then she's bound. Have both ready before you touch that bar." | "I've
          been forty years keeping things out. If you open it, have something to offer her."}
      after:
        label: burying them afterwards
        about:
          [we will bury them after the count, we will bury every one of them afterwards, I promise they will be buried,
           the graves will have to wait, we will bury them in the spring, they will all get graves when this is over]
        secret: yes
        say: >-
          "Every one," says Rusk. She writes it inside the cover, with the date, and turns it round for you to see.
      no-girl:
        label: the tall girl
        about: [there is no tall girl, I can't see her, she isn't here, nobody has a plait, you can turn round]
        when: tallow-row.here
        after: [plait]
        secret: yes
        say: '"No," says Rusk. "Well. She never was punctual."'
    defaults:
      ask:
        - >-
          "I can't tell you about {said.topic}," says Rusk. "It never came through my gate."
        - >-
          "I don't know about {said.topic}," says Rusk, and licks the pencil.
        - >-
          "You'd want an officer for {said.topic}. I've no idea."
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
      - when: staithes-held and water-gate.here and (raider.killed or corporal.killed)
        say: Rusk is asking the fishwives to leave anything with a name on it.
      - when: bakehouse.here
        say: Rusk goes along the queue with her eyes, like a woman pricing cloth.
      - when: annis.eased and net-loft.here and not rusk.written
        say: >-
          {if knows-annis: Rusk has heard. She has the book open at the blank line, and is waiting for somebody to tell
          her to. | Rusk has her back to you, and has stopped writing. "Did she say something?" she asks the wall.}
      - when: dead-settled and net-loft.here
        say: '"Good night, all," says Rusk.'
      - when: hostages-home and horse-lines.here
        say: Rusk finds the page where she had ruled twelve lines, and tears it out.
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
      - when: hall.visited and not scene.fight
        once: yes
        say: Rusk has used your spare blanket to cover a face. She didn't think that you would want to be asked.
        lose: supplies
    pays:
      [I help Rusk bury the dead, dig a grave, give Rusk wood to thaw the ground, I carry a body in for burial,
       fetch the dead man from outside the wall, I read the names in her book aloud,
       tell Rusk the name of someone I lost, help her lay out the bodies, cover the dead man's face,
       I build a cairn over the body, take the ring back to his mother, hold a funeral,
       put up a marker for the fallen, help Rusk dig graves, let's bury them, we will bury your dead,
       I give them a decent burial, I lay the dead to rest, I pick up a shovel and help Rusk, I inter the bodies,
       I pay my respects to the dead, I say a few words over the graves, I pray for the fallen with Rusk,
       I stand vigil for the dead, I honour the fallen, I mourn with Rusk, I wrap the corpses in shrouds,
       I close the dead man's eyes, I help Rusk identify the dead, I help her write down the names,
       I recover the bodies, I build a pyre for the dead, I carve a headstone, I order a burial party,
       the dead deserve a proper burial]
    pay:
      - about:
          [dig a grave, bury the dead, give Rusk the wood, thaw the ground for graves, let's bury them,
           I give them a decent burial, I sign for the firewood for graves, I order a burial party, hold a funeral]
        when: scene.town and hall.visited and not night
        do:
          - >-
            {if day >= 2: "Last night's must wait their turn. Nine | "Nine} from last week still above ground," says
            Rusk. "It takes a cord of wood to thaw a grave. I know what else it would warm."
          - choose:
              ask: Do you give her the wood?
              options:
                give:
                  label: Sign for the wood, and dig
                  means: the Guest advances
                  do:
                    - >-
                      You follow the wood out to the burying ground, and when it has burnt down you dig in the hot mud,
                      with people watching from cold houses. Rusk says each name once, and rules a line. "That's them
                      off my feet," she says, and walks you back to what you left.
                    - advance: guest
                keep:
                  label: The living need it
                  do:
                    - '"They do," says Rusk.'
                    - stop: yes
      - about:
          [bring in the body from outside the wall, fetch Wat Cobley, carry a body in for burial,
           I recover the bodies, I go out for the fallen, I bring Wat home]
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
      - about:
          [tell Rusk the name of someone I lost, give her a name for the book, tell her who I left unburied,
           I tell Rusk about my own dead, I add a name to her book]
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
      - about:
          [help lay out the bodies, bind the jaws of the dead, wrap the dead in my bandages,
           I wrap the corpses in shrouds, I close the dead man's eyes, I wash the dead]
        when: hero.supplies
        say: >-
          You tear your own bandages into strips, to tie up the jaws of people who are past needing them. Rusk shows
          you the knot.
        lose: supplies
      - about:
          [read the names in her book aloud, read her notebook to her, go through the roll with Rusk,
           I honour the fallen, I pay my respects to the dead, I recite the names with Rusk]
        say: >-
          Rusk's eyes are too bad to read her own book by this light, and she won't go on until it has been read. You
          do it, every name, with your gloves off to turn the pages.
        harm: {severity: minor, piercing: yes}
      - about:
          [take the ring back to his mother, tell the family for her, break the news to the next of kin,
           I visit the bereaved for her, I return the wedding ring]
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
      - when: rusk.loyalty >= 2 and first-dusk.visited and not knows-annis
        run: annis-told
      - when: rusk.loyalty >= 3 and second-dusk.visited
        do:
          - >-
            {if rusk.written: Rusk goes through the book with her finger, from one to a hundred and seven. | Rusk hands
            you the pencil, and then takes it back. She writes five letters, and it takes her as long as a page.}
            "That's the roll complete," she says. "A sergeant can dismiss a complete roll. I'd want you next to me."
          - mark: {rusk: written}
      - when: rusk.loyalty == 0 and rusk.spent
        say: Rusk has started calling you Warden. It isn't a compliment.
      - when: rusk.neglect >= 6 and rusk.loyalty < 3
        say: >-
          Rusk has been counting in her notebook. "My dead are stacked four deep now, and still coming," she says. "I
          hear them at night, asking what I'm waiting for. I tell them it's orders. Help me bury one, or read me their
          names. I can't go on long without."
      - when: rusk.neglect >= 8 and rusk.loyalty >= 1 and rusk.loyalty < 3 and not last-fire.here
        say: >-
          Rusk has stopped reading you the day's names. "There's more of them every hour, and lying where they fell,"
          she says. "It's a long while since you asked."
        loyalty: {rusk: '-1'}
      - when: rusk.neglect >= 10 and rusk.loyalty == 0 and scene.town and not last-fire.here
        do:
          - >-
            Rusk's halberd is leaning against the wall, with the notebook hung on it. She is out on the mere with a
            blanket over her arm, calling to someone that she is coming.
          - choose:
              ask: She is not walking fast. Do you go after her?
              options:
                leave:
                  label: Let her go
                  means: she will die, and the Guest advances
                  do:
                    - The snow closes behind her. She is still calling, and then she is talking, quite low.
                    - mark: {rusk: walked}
                    - leave: rusk
                    - advance: guest
                fetch:
                  label: Go after her, and bring her back
                  means: the cold will hurt you badly, and the Guest advances
                  do:
                    - >-
                      You catch her half a mile out, holding the blanket round nobody. You say her dead to her, as many
                      as you can remember, until she corrects one. She lets you turn her round.
                    - harm: {severity: major, piercing: yes}
                    - unmark: {rusk: neglect}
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
      - when: rusk.neglect >= 9 and rusk.loyalty == 0 and not (rusk.guest or last-fire.here)
        say: >-
          Rusk has got a blanket from somewhere, and keeps looking toward the mere. "If you'll not help me see to them
          today, I'll go out to them," she says. "I'm giving notice."
    spent:
      - when: rusk-away
        say: >-
          "I said I'd never keep anyone out again," says Rusk. She shoulders the halberd, and takes the stairs one at a
          time.
      - when: rusk-away
        say: Rusk tears a page out of the book, writes her own name on it, and gives it to you. "In case," she says.
      - Rusk shuts her eyes, says something that sounds like a list, and does it.
      - >-
        "That's an order, is it," says Rusk. "Good. I like it to be somebody's."
    lost:
      - You have the notebook now. It takes you some time to find out her first name, which was Bettany.
      - gain: death-roll
      - add: {souls: -1}
      - shock: major

items:
  death-roll:
    name: Rusk's notebook
    also: [notebook, rusk's book, book of the dead]
    keep: yes
    look: Black oilcloth, swollen with damp. Something is tucked in at the hundred and seventh line.
    verbs:
      'read, open, search, consult':
        about: [look her up in Rusk's book of the dead, look the girl up in the notebook, look up Annis]
        say: >-
          Name, street, and where they are lying. {if rusk.written: The hundred and seventh is Annis, with two n's. |
          Against a hundred and seven there is no name, only "Tall. Plait. I shut the gate." {if annis.labelled: The
          label that marked the place is where it belongs. | The place is marked with a parcel label, soft from
          carrying, that says ANNIS RUSK. It belongs in the net loft.}}
        remember: knows-annis

routines:
  annis-told:
    - >-
      "First assault, we had a party outside and the Pikes right behind them," Rusk says. "Somebody had to say shut the
      gate. My Annis was last, because she was carrying someone." She shows you the number with nothing beside it. "If
      I write it, then that's what happened."
    - remember: knows-annis
  label-annis:
    when: death-roll.carried and not (rusk.written or annis.labelled)
    do:
      - >-
        There is one ready, in Rusk's notebook, soft from carrying. It says ANNIS RUSK. You tie it on. "That's Mam's
        writing," says the girl. "She's come off, then." {if annis.eased: Her eyes | She lies back, and her eyes} close.
      - remember: knows-annis
      - mark: {annis: [eased, labelled]}
      - {when: annis.here, dismiss: annis}
    otherwise: >-
      {if rusk.written or annis.labelled: She has one, in her mother's hand. | {if knows-annis: You write Annis, and the
      pencil leaves no mark. It will have to be in her mother's hand{if rusk.ally: , and Rusk will have to be asked}. |
      You have nothing to put. Whoever wrote the others knew, and tied the string, and stopped.}}
  # She can't do it while her daughter is still outside the gate.
  write-annis:
    - when: rusk.written
      say: '"She''s in," says Rusk. "Two n''s."'
    - when: not (rusk.written or annis.eased)
      say: >-
        Rusk gets the pencil as far as the paper. "She thinks she's still outside, with him in her arms," she says. "I
        can't write her down while she's running. Somebody would have to {if net-loft.here: tell her | go up to the net
        loft and tell her} that she's in."
    - when: annis.eased and not rusk.written
      say: >-
        "She got in," says Rusk. "Well. Then I can come off." She writes five letters in the book, and five on a label,
        and it takes her as long as a page. {if net-loft.here: When she has tied it on, the girl's eyes are shut.}
      mark: {rusk: written}

events:
  rusk-steps-in:
    when: rusk.ally and rusk.loyalty >= 2 and day == 3 and night and scene.fight and hero.hurt
    do:
      - Rusk puts you behind her with one arm, like a coat. "I'm not writing you down," she says. "I can't spell it."
      - avert: foes
      - recover: major
