tables:
  stock-followers:
    title: Followers
    rows:
      - label: Garrick, an old soldier who wants to be asked his advice
        say: Garrick has been packed since he heard. He has brought a spare of everything, including his opinions.
        join: stock-garrick
      - label: Nettle, a young thief who wants to be trusted
        say: Nettle is let out of the lock-up on condition that she goes with you. She hands you back your purse.
        join: stock-nettle
      - label: Brother Sorrel, a healer who wants mercy shown
        say: Brother Sorrel shuts up his dispensary, and leaves the key in the door in case anyone needs anything.
        join: stock-sorrel
      - label: Yrsa, a hunter who wants a fair share of the meat
        say: Yrsa has already been a mile up the trail and back. She tells you how many they are, and which one limps.
        join: stock-yrsa
      - label: Larkin, a failed mage who wants to be praised
        say: Larkin was sent down from two schools of magecraft. He wishes it known that the second fire was not his.
        join: stock-larkin
      - label: Big Hanne, a porter who wants to be taught her letters
        say: Big Hanne picks up her pack, and yours, and looks round to see if there is anything else.
        join: stock-hanne

followers:
  stock-garrick:
    name: Garrick
    pronoun: he
    also: [soldier, old man]
    joins: rest
    about: An old soldier, with one campaign left in him.
    cost: being asked his advice
    instinct: to hold ground that should be given up
    armour: 1
    helps: {drilled: [melee, defend]}
    hinders: {stiff: [danger]}
    fears: scene.water
    look: Sixty-four, with a shield that has been repainted for five different lords.
    details:
      shield: Five coats of paint. At the dents you can see them all.
    talk:
      - label: his son
        about: [your son, your boy, your family, have you any children, the ford]
        when: scene.camp
        say: '"I had a boy about your size," says Garrick. "I told him to hold a ford. He was very obedient."'
        again: '"Very obedient," says Garrick, and sees to his boots.'
      - label: what keeps a soldier alive
        about: [socks, soldiering, courage, how have you lived so long, the secret]
        say: '"Dry socks," says Garrick. "People will tell you that it''s courage."'
        again: '"Socks."'
      - label: the enemy's pace
        about: [the enemy, are we gaining, why so slow, their pace, are we too late]
        when: threat.clock >= 3
        say: '"They''re not hurrying," says Garrick. "I never like it when they don''t hurry."'
        again: '"Still not hurrying."'
    topics:
      name:
        anywhere: yes
        say: '"Garrick. Sergeant Garrick, it used to be."'
      work:
        anywhere: yes
        say: '"Forty years of standing where I was put. Five lords, and I''ve outlived the lot."'
      health:
        anywhere: yes
        say: '"{if stock-garrick.hurt: I''ve had worse. I was younger, mind. | Knees. Otherwise fit for duty.}"'
      lords:
        anywhere: yes
        label: the five lords
        about: [your shield, the lords, who did you serve, your wars, your past]
        say: '"Red, blue, red again, a sort of boar, and one who died before it dried."'
      cost:
        anywhere: yes
        label: what he wants
        about: [what do you want, your pay, what do I owe you, why did you come, your cost]
        say: '"Nothing. Only a man''s seen a few things, and it''s a pity if nobody asks."'
      water:
        anywhere: yes
        label: deep water
        about: [water, can you swim, what are you afraid of, rivers, your fears]
        say: '"I''ve seen what it does to a man in mail. I''ll take the bridge."'
    defaults:
      ask:
        - '"{said.topic}," says Garrick. "Ask me when we''ve a fire going."'
        - Garrick sucks his teeth. "One thing at a time. That's how ground's held."
        - '"Eyes front," says Garrick, kindly.'
      tell: '"Noted," says Garrick, and shifts his shield.'
      show: Garrick checks it for rust, and hands it back.
      greet: '"Present," says Garrick.'
      thank: '"It''s what I''m for," says Garrick, and goes red.'
      apologise: '"Least said," says Garrick.'
      insult: '"I''ve been called that by a duke," says Garrick.'
      farewell: '"I''ll be one pace behind, on the left."'
    remarks:
      - when: scene.water and not scene.fight
        say: Garrick has put you between himself and the water.
      - when: scene.high and not scene.fight
        say: '"Good ground, this," says Garrick. "You could hold it with six."'
      - when: scene.crowd and not scene.fight
        say: '"Never mind the loud one," Garrick murmurs. "Watch who he looks at."'
      - anywhere: yes
        when: stock-garrick.guest and hero.hurt and not scene.fight
        say: '"Wash it, bind it and don''t look at it," says Garrick.'
      - anywhere: yes
        when: stock-garrick.guest and not hero.supplies and not scene.fight
        say: Garrick turns the food bag inside out, and folds it. He says nothing, at some length.
      - anywhere: yes
        when: stock-garrick.guest and scene.dark and not scene.fight
        say: '"Shut one eye now," says Garrick. "You''ll thank me."'
    pays: [I ask Garrick for his advice, 'what would you do, Garrick', I ask him how he would go about it,
      I ask his opinion of the plan, I consult the old soldier, I let him plan our next move, what do you advise,
      I ask what he would do differently, I listen to his advice, I ask him to teach me what he knows]
    unbidden:
      - {when: scene.fight, say: 'Garrick plants his feet when he should have moved them.', hurt: {stock-garrick: minor}}
      - {for: [risking, searching], when: not scene.fight, once: yes, say: 'Garrick insists on going over it all again, by numbers.', advance: threat}
    pay:
      - about: [I ask how he would go about it, I ask him for a plan, what do you advise]
        do:
          - You ask Garrick how he would go about it. He clears a patch of ground, and sends you to find six stones.
          - choose:
              ask: His plan is sound, and slow. Do you follow it?
              options:
                follow: {label: Do it his way, means: time, do: [He grows an inch., advantage: hero, run: stock-lose-time]}
                listen: {label: 'Hear him out, to the last stone', do: ['"Well, you listened," he says.', disadvantage: hero]}
      - about: [what would you do differently, I ask about his regrets, I ask what he has learned]
        say: You ask him what he would do differently, if he had it all again. It takes until the fire is out.
        shock: minor
      - anywhere: yes
        about: [I ask him to look over my gear, I ask how to pack]
        say: You ask Garrick what you are doing wrong. He has a list, and has been keeping it short.
      - anywhere: yes
        about: [I ask where to camp, I ask how to set the watch]
        say: You ask Garrick where he would post a watch. He walks the ground twice, for the pleasure of it.
    bond:
      - when: stock-garrick.loyalty >= 2
        say: '"I was never a sergeant," Garrick says. "I was the cook. Everybody senior was dead, that''s all."'
      - when: stock-garrick.loyalty >= 3
        say: Garrick gives you his spare socks, and shows you a thing with the elbow that he has never shown anyone.
        advantage: hero
      - when: stock-garrick.neglect >= 6 and not stock-garrick.paid
        say: Garrick has started giving his advice to the hedges.
        loyalty: {stock-garrick: -1}
      - anywhere: yes
        when: stock-garrick.guest and stock-garrick.loyalty >= 2
        say: '"Sixth coat," says Garrick, looking at his shield. "What colour are you, would you say?"'
      - anywhere: yes
        when: stock-garrick.guest and stock-garrick.loyalty >= 3
        say: Garrick asks what you would do, and waits for the answer.
      - anywhere: yes
        when: stock-garrick.guest and stock-garrick.loyalty >= 1 and hero.turns >= 8
        say: '"I did say one more campaign," says Garrick. "I''m counting this as the same one."'
    spent: ['"Against my advice," says Garrick, and goes.']
    lost: [You keep finding things that he had put in your pack without saying., shock: major]
  stock-nettle:
    name: Nettle
    pronoun: she
    also: [thief, girl]
    joins: rest
    about: A thief of fifteen, on her last chance.
    cost: being trusted with something that matters
    instinct: to pocket things
    harm: minor
    helps: {light-fingered: [danger], sharp-eyed: [insight]}
    hinders: {notorious: [persuade]}
    fears: target.undead or target.large
    look: Fifteen, in a coat that is all pockets.
    details:
      coat: {also: [pockets], look: 'It hangs very straight, for the weight.'}
    talk:
      - label: why she has stayed
        about: [why did you stay, will you run, why not run away, can I trust you, the bag]
        when: scene.camp
        say: '"I could''ve gone any night," says Nettle. "I had the bag packed twice. I just want that noticed."'
        again: '"Twice," says Nettle. "Packed."'
      - label: stealing
        about: [stealing, are you a thief, why do you steal, did you take that, thieving]
        say: '"I don''t steal," says Nettle. "I just don''t stop things coming with me."'
        again: '"They just come with me."'
      - label: the theft
        about: [the theft, the enemy, are they good thieves, how would you have done it, the robbery]
        when: threat.clock >= 3
        say: '"It''s not even good thieving," says Nettle. "Everyone knows who did it."'
        again: '"Amateurs."'
    topics:
      name:
        anywhere: yes
        say: '"Nettle. Because of what happens if you grab me."'
      work:
        anywhere: yes
        say: '"I''m between sentences."'
      health:
        anywhere: yes
        say: '"{if stock-nettle.hurt: It''s nothing. Don''t touch it. Is it bad? | Why? What''ve you heard?}"'
      past:
        anywhere: yes
        label: the lock-up
        about: [the lock-up, your past, what were you in for, your last chance, prison]
        say: '"A bishop''s teeth. He was using them, is why it was serious."'
      cost:
        anywhere: yes
        label: what she wants
        about: [what do you want, your pay, what do I owe you, why did you come, your cost]
        say: '"Nobody''s ever said, here, hold this. That''s all. It''s not a lot."'
      family:
        anywhere: yes
        label: her family
        about: [your family, your parents, where are you from, your home, who raised you]
        say: '"I was left on a step. I had the boot scraper with me when they took me in."'
    defaults:
      ask:
        - '"Who wants to know?" says Nettle.'
        - '"{said.topic}? I was somewhere else at the time."'
        - Nettle becomes interested in one of her pockets.
      tell: '"I won''t tell anyone," says Nettle. "Not for less than a mark."'
      show: Nettle prices it at a glance, and puts her hands behind her.
      accuse: '"Search me," says Nettle. "Not that one."'
      greet: '"Wasn''t me," says Nettle.'
      thank: Nettle looks behind her, to see who you mean.
      apologise: '"People don''t usually," says Nettle. "All right."'
      insult: '"Heard it," says Nettle, but she has gone white.'
    remarks:
      - when: scene.crowd and not scene.fight
        say: Nettle has put both hands in her armpits, and is breathing through her nose.
      - when: scene.underground and not scene.fight
        say: '"Dead people''s stuff doesn''t count," says Nettle. "Does it?"'
      - when: scene.solved and not scene.fight
        say: '"So we just help them," says Nettle, "and then leave? With nothing?"'
      - anywhere: yes
        when: stock-nettle.guest and scene.indoors and not scene.fight
        say: '"Three ways out," says Nettle. "Two, for you."'
      - anywhere: yes
        when: stock-nettle.guest and hero.hurt and not scene.fight
        say: '"Don''t die," says Nettle. "They''ll say I did it."'
      - anywhere: yes
        when: stock-nettle.guest and not hero.supplies and not scene.fight
        say: '"I could get us some dinner," says Nettle. "You''d have to look at that wall for a bit."'
    pays: [I give Nettle my purse to carry, I trust her with the money, I tell her that I trust her,
      I let her keep watch while I sleep, I tell her a secret, I confide in Nettle, I tell her what I am afraid of,
      I ask her to look after my pack, 'here, hold this for me', I put her in charge of the supplies]
    unbidden:
      - {for: talking, when: not scene.fight, once: yes, say: 'As you speak, a spoon falls out of Nettle''s sleeve, in front of {person}.', disadvantage: hero}
      - {when: scene.fight, say: 'Nettle goes for the purse when she should have gone for the knees.', hurt: {stock-nettle: minor}}
      - {for: risking, when: not scene.fight, once: yes, say: 'Nettle minds your pack while you are at it. It comes back lighter.', lose: supplies}
    pay:
      - about: [I give her my purse, I trust her with the money, hold this for me]
        say: >-
          You give Nettle your purse to carry, and don't count it first. She walks all day with one hand on it, glaring
          at passers-by. You don't find it restful.
        disadvantage: hero
      - about: [I tell her a secret, I tell her what I am afraid of, I confide in her]
        say: You tell Nettle what you are afraid of. She nods, and puts it somewhere safe.
        shock: minor
      - anywhere: yes
        about: [I let her keep watch, I sleep while she stands guard]
        say: You give Nettle the watch, and shut your eyes. When you open them she has not moved, or blinked much.
      - anywhere: yes
        about: [I ask her to look after my pack, I put her in charge of the supplies]
        say: You leave your pack with Nettle, and don't look round. Afterward she makes you count it.
    bond:
      - when: stock-nettle.loyalty >= 2
        say: Nettle lays out on a stone, without a word, everything of yours that she has had since the first morning.
        gain: supplies
      - when: stock-nettle.loyalty >= 3
        say: '"It''s Agnes," says Nettle. "My name. If you tell anyone, I''ll have your teeth. Here, I got you this."'
        draw: stock-finds
      - when: stock-nettle.neglect >= 6 and not stock-nettle.paid
        say: '"You still sleep on your purse," says Nettle. "I only mention it."'
        loyalty: {stock-nettle: -1}
      - anywhere: yes
        when: stock-nettle.guest and stock-nettle.loyalty >= 2
        say: Nettle has sewn up one of her pockets. "It's a start," she says.
      - anywhere: yes
        when: stock-nettle.guest and stock-nettle.loyalty >= 3
        say: '"If anyone asks," says Nettle, "I''m with you. I mean I''d say it even if they didn''t ask."'
      - anywhere: yes
        when: stock-nettle.guest and stock-nettle.loyalty >= 1 and hero.turns >= 8
        say: '"Nobody here knows me," says Nettle. "I could be anyone. I could be honest."'
    spent: ['"If I die," says Nettle, "don''t look in my coat."']
    lost: [There is something in your pocket. She has put it all back., shock: major]
  stock-sorrel:
    name: Sorrel
    pronoun: he
    also: [brother, monk, healer]
    joins: rest
    about: A healer who has sworn not to pass anyone by.
    cost: a kindness to someone who can't repay it
    instinct: to tend whoever is hurt, on either side
    harm: minor
    helps: {physician: [heal], gentle: [persuade]}
    hinders: {unwarlike: [melee, ranged]}
    resists: (roll.melee or roll.ranged) and not target.mindless
    refuses: (roll.melee or roll.ranged) and target.person
    look: A round man with a broken nose, and knuckles that don't go with the habit.
    details:
      nose: Broken from the left, and later from the right.
      knuckles: {pronoun: they, also: [hands], look: 'Flat, white and very gentle with a bandage.'}
      habit: {also: [robe, bag], look: 'Brown, and torn off short wherever somebody needed a sling.'}
    talk:
      - label: his old trade
        about: [your past, your old work, were you a soldier, your knuckles, before you were a monk]
        when: scene.camp
        say: '"I used to do that sort of work," says Sorrel, nodding toward them. "One always thinks that it''s temporary."'
        again: '"It was going to be temporary."'
      - label: how he bears people
        about: [people, kindness, why are you so patient, how do you stay calm, your faith]
        say: '"Everyone we meet is having the worst day of their life," says Sorrel. "It''s a great help to remember it."'
        again: '"The worst day of their life," says Sorrel. "Every one."'
    topics:
      name:
        anywhere: yes
        say: '"Sorrel. They give you a herb when you join. I was hoping for Basil."'
      work:
        anywhere: yes
        say: '"I stop things leaking, and sit with people when I can''t."'
      health:
        anywhere: yes
        say: >-
          "{if stock-sorrel.hurt: Interesting. I have often wondered what this one felt like. | Stout, thank you. Let me
          see your tongue.}"
      vow:
        anywhere: yes
        label: his vow
        about: [your vow, your oath, your order, why do you stop for everyone, your god]
        say: '"Not to pass anyone by. It sounded so small, indoors."'
      cost:
        anywhere: yes
        label: what he wants
        about: [what do you want, your pay, what do I owe you, why did you come, your cost]
        say: '"Do something for somebody who''ll never be any use to you. I like to watch."'
      fighting:
        anywhere: yes
        label: fighting
        about: [fighting, will you fight, violence, killing, can you use a weapon]
        say: '"I would much rather not. I''m so good at it."'
    defaults:
      ask:
        - '"{said.topic}," says Sorrel. "And how long has that been troubling you?"'
        - '"Let it steep," says Sorrel.'
        - Sorrel smiles, and goes on rolling a bandage.
      tell: '"Ah," says Sorrel, as he does when he has found the place.'
      show: Sorrel sniffs it, and gives it back.
      greet: '"Peace," says Sorrel. "Have you eaten?"'
      thank: '"Pass it on," says Sorrel.'
      apologise: '"Oh, I did that yesterday. Forgave you, I mean."'
      insult: Sorrel's hands close, and he looks at them until they open.
    remarks:
      - when: scene.solved and not scene.fight
        say: '"There," says Sorrel. "That''s one."'
      - when: scene.crowd and not scene.fight
        say: '"Two agues and a goitre," says Sorrel, looking over the crowd. "No. I know. Later."'
      - when: scene.healing and not scene.fight
        say: Sorrel breathes in the smell of the place like a man come home.
      - anywhere: yes
        when: stock-sorrel.guest and hero.hurt and not scene.fight
        say: '"You are walking like someone who thinks that I haven''t noticed," says Sorrel.'
      - anywhere: yes
        when: stock-sorrel.guest and scene.dark and not scene.fight
        say: '"I did my worst work in this sort of light," says Sorrel.'
      - anywhere: yes
        when: stock-sorrel.guest and not hero.supplies and not scene.fight
        say: '"We can call it a fast," says Sorrel. "Then it counts for something."'
    pays: [I leave food for the poor, I give alms to a beggar, I do a kindness for a stranger,
      I leave bread at a cottage door, I bury the dead stranger, I dig a grave for one of theirs,
      I give my blanket to someone who needs it, I help Sorrel tend the sick, I do a good deed and ask nothing,
      I say a prayer for our enemies]
    unbidden:
      - {for: talking, when: not scene.fight, once: yes, say: 'Sorrel thinks that it would help to give {person} your dinner, and has.', lose: supplies}
      - {when: scene.fight, say: 'Sorrel asks {foe} if that cut has been looked at.', hurt: {stock-sorrel: minor}}
    pay:
      - about: [I leave food for the poor, I give alms, I leave bread at a door]
        when: hero.supplies
        say: You leave a day's food at a shuttered cottage, and don't knock. Sorrel hums for an hour.
        lose: supplies
      - about: [I bury the dead, I dig a grave, I say a prayer for our enemies]
        say: You stop to dig a grave for somebody in a ditch, one of theirs. Sorrel says the words.
        disadvantage: hero
      - anywhere: yes
        about: [I give away my blanket, I leave something for the next traveller]
        say: >-
          You leave your spare blanket where the next cold person will find it. Sorrel pretends not to have seen,
          radiantly.
      - anywhere: yes
        about: [I help him tend the sick, I roll bandages]
        say: You tear up your other shirt, and roll it for strangers. Sorrel shows you how to tuck the end.
    bond:
      - when: stock-sorrel.loyalty >= 2
        say: '"Eleven," says Sorrel. "That I killed. I mean to get to eleven hundred the other way. Let me see that arm."'
        recover: major
      - when: stock-sorrel.loyalty >= 3
        say: Sorrel gives you the pot that he had been keeping for himself.
        spawn: stock-find-salve
        gain: target
      - when: stock-sorrel.neglect >= 6 and not stock-sorrel.paid
        say: Sorrel has begun praying for you, audibly.
        loyalty: {stock-sorrel: -1}
      - anywhere: yes
        when: stock-sorrel.guest and stock-sorrel.loyalty >= 2
        say: '"I have started counting yours with mine," says Sorrel. "I hope that you don''t mind. It goes quicker."'
      - anywhere: yes
        when: stock-sorrel.guest and stock-sorrel.loyalty >= 3
        say: >-
          Sorrel tells you the name that he had before. You have heard it, and he watches you decide that it doesn't
          matter.
      - anywhere: yes
        when: stock-sorrel.guest and stock-sorrel.loyalty >= 1 and hero.turns >= 8
        say: '"I meant to go home," says Sorrel. "But you will keep going where people are hurt."'
    spent: [Sorrel rolls up his sleeves. It is horrible how well he remembers.]
    lost: [His bag is heavier than you thought. You don't know what any of it is for., shock: major]
  stock-yrsa:
    name: Yrsa
    pronoun: she
    also: [hunter, tracker]
    joins: rest
    about: A hunter from the high woods, who dislikes roofs.
    cost: the first share of the food
    instinct: to go on ahead alone
    tags: [ranged]
    helps: {dead-eye: [ranged], tracker: [insight]}
    hinders: {curt: [persuade]}
    fears: scene.underground
    dislikes: target.beast and (roll.melee or roll.ranged)
    look: A long bow, a long plait, and a way of standing that makes you lose sight of her.
    details:
      bow: {also: [longbow], look: 'Yew, taller than she is, and never out of reach.'}
      plait: {also: [hair, braid], look: There is a spare bowstring in it.}
    talk:
      - label: the hungry winter
        about: [your childhood, your family, the winter, why do you eat first, your brothers and sisters]
        when: scene.camp
        say: '"Hungry winter, when I was six," says Yrsa. "Eldest ate first. I was fifth. There were seven."'
        again: '"Seven," says Yrsa. "Then five."'
      - label: the trail
        about: [the trail, the tracks, how far ahead are they, are we close, what can you smell]
        say: '"Two days ahead," says Yrsa, smelling a stone. That seems to be the conversation.'
        again: '"Ahead," says Yrsa.'
    topics:
      name:
        anywhere: yes
        say: '"Yrsa."'
      work:
        anywhere: yes
        say: '"I find it. I kill it. I carry it home."'
      health:
        anywhere: yes
        say: '"{if stock-yrsa.hurt: Bleeding. Slowly. | Hungry.}"'
      woods:
        anywhere: yes
        label: the high woods
        about: [your home, the high woods, where are you from, your past, your people]
        say: '"Trees. Snow. Nobody asks things."'
      cost:
        anywhere: yes
        label: what she wants
        about: [what do you want, your pay, what do I owe you, why did you come, your cost]
        say: '"When there is food, I eat first. Not more. First."'
      roofs:
        anywhere: yes
        label: roofs
        about: [roofs, caves, what are you afraid of, being indoors, your fears]
        say: '"A roof is a deadfall that has not gone off."'
    defaults:
      ask:
        - Yrsa looks at you, and then back at the distance.
        - '"{said.topic}," says Yrsa. "Talk scares things."'
        - '"Later," says Yrsa.'
      tell: Yrsa grunts. It is the grunt for having heard.
      show: Yrsa smells it, and loses interest.
      greet: Yrsa lifts her chin a quarter of an inch.
      thank: '"Hm," says Yrsa.'
      apologise: '"Done is done," says Yrsa.'
      insult: Yrsa looks at the place under your ear, briefly.
    remarks:
      - when: scene.underground and not scene.fight
        say: Yrsa keeps one hand flat on the roof, as if she could tell when.
      - when: scene.town and not scene.fight
        say: '"Too many tracks," says Yrsa. "All stupid."'
      - when: scene.wild and scene.high and not scene.fight
        say: Yrsa takes a long breath of the wind, and for a moment looks almost chatty.
      - anywhere: yes
        when: stock-yrsa.guest and not hero.supplies and not scene.fight
        say: Yrsa has looked in the food bag three times since it was empty.
      - anywhere: yes
        when: stock-yrsa.guest and hero.hurt and not scene.fight
        say: '"You are leaving a trail," says Yrsa. "A child could follow it."'
      - anywhere: yes
        when: stock-yrsa.guest and scene.indoors and not scene.fight
        say: Yrsa stays where she can see the door.
    pays: [I give Yrsa the first share, I let her eat first, I hand her the pot, I share my food with her,
      I give her my ration, I offer her the best of the meat, I give her the last of the bread,
      I go without so that she can eat, I cook her a meal, 'eat first, Yrsa']
    unbidden:
      - {for: risking, when: not scene.fight and scene.outdoors, once: yes, say: 'Yrsa went ahead while you were busy, and is back, with company.', spawn: threat}
      - {when: scene.fight, say: 'Yrsa has gone wide for a better shot, and there is nobody at your back.', disadvantage: hero}
    pay:
      - about: [I hand her the pot, I let her eat first, I cook her a meal]
        when: hero.supplies
        say: You hand Yrsa the pot before you have touched it. She eats with her arm round it.
        lose: supplies
      - about: [I give her the last of the bread, I go without, I say that I have eaten]
        say: There is one heel of bread. You say that you have eaten.
        disadvantage: hero
      - anywhere: yes
        about: [I offer her the best of the meat, I give her the best piece]
        say: You cut it in two, and let Yrsa choose. She takes the smaller, but she takes it first.
      - anywhere: yes
        about: [I wait until she has eaten, I give her my ration]
        say: >-
          You sit with your hands in your lap until Yrsa has swallowed. She watches you the whole time, and chews more
          slowly.
    bond:
      - when: stock-yrsa.loyalty >= 2
        say: There are two hares by your head when you wake, skinned. Yrsa is looking at the view.
        gain: {supplies: 2}
      - when: stock-yrsa.loyalty >= 3
        say: Yrsa stops halfway through her supper, and pushes the rest across. It costs her more than blood would.
        recover: major
      - when: stock-yrsa.neglect >= 6 and not stock-yrsa.paid
        say: Yrsa has taken to making her own fire, some way off.
        loyalty: {stock-yrsa: -1}
      - anywhere: yes
        when: stock-yrsa.guest and stock-yrsa.loyalty >= 2
        say: Yrsa has begun to tread on a twig now and then, so that you will know where she is.
      - anywhere: yes
        when: stock-yrsa.guest and stock-yrsa.loyalty >= 3
        say: Yrsa says two names. "The sixth and the seventh," she says. "Now two people have them."
      - anywhere: yes
        when: stock-yrsa.guest and stock-yrsa.loyalty >= 1 and hero.turns >= 8
        say: '"New country," says Yrsa. "Same you." It seems to be in your favour.'
    spent: [Yrsa says a short word in her own language and does it.]
    lost: [You go on looking for her marks on the trees., shock: major]
  stock-larkin:
    name: Larkin
    pronoun: he
    also: [mage, wizard]
    joins: rest
    about: A mage with most of an education.
    cost: praise, in front of other people
    instinct: to try a spell that he has only read about
    harm: major
    toughness: weak
    tags: [caster]
    helps: {half-schooled: [magic, know]}
    hinders: {weedy: [melee]}
    fears: target.large or scene.high
    look: Twenty-two, with the badges of two schools unpicked from his gown.
    details:
      gown: {also: [robe, badges], look: 'You can still read both mottoes, in the needle holes.'}
    talk:
      - label: his mother
        about: [your mother, your family, your letters, does she know, home]
        when: scene.camp
        say: '"My mother thinks that I passed," says Larkin. "I write every month. I''m a professor by now."'
        again: '"A professor," says Larkin. "With rooms."'
      - label: the theory
        about: [the theory, is it difficult, can you do it, is this straightforward, your expert view]
        say: '"In theory," says Larkin, "this is all quite straightforward."'
        again: '"In theory," says Larkin.'
    topics:
      name:
        anywhere: yes
        say: '"Larkin. There would be letters after it, but for a technicality."'
      work:
        anywhere: yes
        say: '"I am a mage in all but the paperwork."'
      health:
        anywhere: yes
        say: >-
          "{if stock-larkin.hurt: I think that this is my own blood. Is it meant to be so bright? | I have a chest. It's
          a scholar's complaint.}"
      schools:
        anywhere: yes
        label: the two schools
        about: [your schools, your education, why were you sent down, the fires, your past]
        say: '"The first was a misunderstanding. The second was a very well understood fire."'
      cost:
        anywhere: yes
        label: what he wants
        about: [what do you want, your pay, what do I owe you, why did you come, your cost]
        say: '"Oh, nothing. If you happened to mention me to people. While I was there."'
      magic:
        anywhere: yes
        label: his magic
        about: [magic, your spells, what can you cast, are you any good, sorcery]
        say: '"I know the first half of more spells than anyone living."'
    defaults:
      ask:
        - '"{said.topic}? That was third year," says Larkin, and changes the subject.'
        - '"There are two schools of thought," says Larkin, "and I was at both."'
        - '"It depends how one defines the terms."'
      tell: '"I was about to say that," says Larkin.'
      show: Larkin holds it up to the light, and says "Quite."
      greet: '"Ah, colleague," says Larkin.'
      thank: '"Could you say that again," says Larkin, "a bit louder?"'
      apologise: '"I had hardly noticed," says Larkin, who has it written down.'
      insult: '"That is what the Dean said," says Larkin, in a small voice.'
    remarks:
      - when: scene.high and not scene.fight
        say: '"I am not looking down," says Larkin. "I am reasoning about it."'
      - when: scene.crowd and not scene.fight
        say: '"All these people," says Larkin. "If you had been meaning to say anything about me."'
      - when: scene.solved and not scene.fight
        say: '"That is more or less how I should have done it," says Larkin.'
      - anywhere: yes
        when: stock-larkin.guest and scene.dark and not scene.fight
        say: '"I could make a light," says Larkin. "How attached are you to your eyebrows?"'
      - anywhere: yes
        when: stock-larkin.guest and hero.hurt and not scene.fight
        say: '"There''s a charm for that," says Larkin. "Or it''s for cheese. They''re on facing pages."'
      - anywhere: yes
        when: stock-larkin.guest and not hero.supplies and not scene.fight
        say: '"Hunger sharpens the mind," says Larkin. "I have never been so brilliant."'
    pays: [I praise Larkin, I tell everyone how clever he is, I say that he is a fine mage, I compliment his magic,
      I give him the credit, I introduce him as a great wizard, I boast about Larkin, I write to his mother,
      I raise a toast to Larkin, I tell them that we could not have done it without him]
    unbidden:
      - {for: risking, when: scene.outdoors and not scene.fight, once: yes, say: 'To help, Larkin makes your provisions lighter. They are last seen heading north.', lose: supplies}
      - {when: scene.fight, say: '"Duck!" says Larkin, afterward.', harm: minor}
    pay:
      - about: [I tell everyone how clever he is, I introduce him as a great wizard, I boast about him]
        say: You tell the next person you meet that Larkin is the finest mage of his year. You then have to hear it from Larkin.
        disadvantage: hero
      - about: [I write to his mother, I write a letter praising him]
        say: You write to Larkin's mother, and find that you can do it without lying. It takes the evening.
        run: stock-lose-time
      - anywhere: yes
        about: [I give him the credit, we could not have done it without him]
        say: >-
          You say, good and loud, that you would not have got this far without Larkin. He has to pretend that it is the
          smoke.
      - anywhere: yes
        about: [I raise a toast to him, I compliment his magic]
        say: You give them Larkin, mage, and drink to it in whatever there is. He replies for some time.
    bond:
      - when: stock-larkin.loyalty >= 2
        say: '"The second fire was mine," says Larkin. "I went back in for the porter''s cat. Nobody ever asks about that."'
      - when: stock-larkin.loyalty >= 3
        say: Larkin sits up all night over a small pan, and for once it comes out the colour in the book.
        spawn: stock-find-draught
        gain: target
      - when: stock-larkin.neglect >= 6 and not stock-larkin.paid
        say: Larkin has stopped explaining things. You had not thought that you would mind.
        loyalty: {stock-larkin: -1}
      - anywhere: yes
        when: stock-larkin.guest and stock-larkin.loyalty >= 2
        say: '"I don''t actually know," says Larkin, of something. He tries it again, to hear how it sounds.'
      - anywhere: yes
        when: stock-larkin.guest and stock-larkin.loyalty >= 3
        say: Larkin shows you this month's letter. It says what he really does, and who with.
      - anywhere: yes
        when: stock-larkin.guest and stock-larkin.loyalty >= 1 and hero.turns >= 8
        say: '"I have told my mother that this is a sabbatical," says Larkin.'
    spent: ['"I want it minuted," says Larkin, with his eyes shut, going.']
    lost: [There is a letter in his bag with this month's date. Somebody will have to finish it., shock: major]
  stock-hanne:
    name: Hanne
    pronoun: she
    also: [porter, big hanne]
    joins: rest
    about: A dock porter, who once put her mark to something that she couldn't read.
    cost: a lesson in her letters
    instinct: to force whatever is stuck
    toughness: tough
    helps: {strong: [danger, defend]}
    hinders: {unlettered: [know], slow: [ranged]}
    fears: target.undead
    look: Six and a half feet, with a slate on a string.
    details:
      slate: {also: [string, chalk], look: Rubbed grey. The S faces whichever way it likes.}
    talk:
      - label: her sister's letter
        about: [the letter, your sister, your family, shall I read it, what does it say]
        when: scene.camp
        say: >-
          "I've a letter from my sister," says Hanne. "Four years I've had it. No, I'll read it myself. I'm nearly
          there."
        again: '"I''ll read it myself," says Hanne.'
      - label: her letters
        about: [your letters, reading, the alphabet, how is the reading going, your slate]
        say: '"That''s an A," says Hanne, of a roof. "They''re everywhere, once you know."'
        again: '"There''s another," says Hanne. "A."'
    topics:
      name:
        anywhere: yes
        say: '"Hanne. H, A, N, N, and one that doesn''t do anything."'
      work:
        anywhere: yes
        say: '"I pick it up there and put it down here."'
      health:
        anywhere: yes
        say: '"{if stock-hanne.hurt: I''ve dropped worse on myself. | Can''t complain. Want anything carrying?}"'
      mark:
        anywhere: yes
        label: what she signed
        about: [what did you sign, your mark, your past, the paper, why do you want to read]
        say: '"He said it was for the outing. It was for seven years."'
      cost:
        anywhere: yes
        label: what she wants
        about: [what do you want, your pay, what do I owe you, why did you come, your cost]
        say: '"A letter a day, when there''s time. Not the same one."'
      dead:
        anywhere: yes
        label: the walking dead
        about: [the dead, ghosts, what are you afraid of, the undead, your fears]
        say: '"When I put a thing down, I like it to stay down."'
    defaults:
      ask:
        - '"{said.topic}," says Hanne. "What''s that begin with?"'
        - Hanne shifts the load. "Ask me on the flat."
        - '"I''ll think about it," says Hanne, and you can see her start.'
      tell: '"Right," says Hanne, and stows it.'
      show: Hanne turns it over, looking for writing.
      greet: '"Morning," says Hanne, whatever it is.'
      thank: '"It wasn''t heavy," says Hanne.'
      apologise: '"That''s all right. I''d put it down already."'
      insult: '"I can''t spell that," says Hanne, "but I know what it is."'
    remarks:
      - when: scene.town and not scene.fight
        say: Hanne has stopped in front of some writing, and her lips are moving.
      - when: scene.underground and not scene.fight
        say: '"They were little, in the old days," says Hanne, rubbing her head.'
      - when: scene.water and not scene.fight
        say: '"Smells wrong," says Hanne. "No tar in it."'
      - anywhere: yes
        when: stock-hanne.guest and hero.hurt and not scene.fight
        say: '"I could carry you," says Hanne. "I''d not tell anyone."'
      - anywhere: yes
        when: stock-hanne.guest and not hero.supplies and not scene.fight
        say: '"Pack''s light," says Hanne. "I don''t like it light."'
      - anywhere: yes
        when: stock-hanne.guest and scene.dark and not scene.fight
        say: '"Everyone''s the same at reading in here," says Hanne, with some satisfaction.'
    pays: [I teach Hanne her letters, I give her a reading lesson, I teach her to read,
      I show her how to write her name, I draw letters in the dust for her, I go through the alphabet with her,
      I help her spell out the words, I practise writing with her on the slate, I read the milestone with her,
      I teach her a new letter]
    unbidden:
      - {for: risking, when: not scene.fight, once: yes, say: 'Hanne holds {item} for you meanwhile, and thinks that part of it is stuck. It wasn''t.', lose: item}
      - {when: scene.fight, say: 'Hanne picks up something to hit {foe} with, and it was holding something else up.', harm: minor}
    pay:
      - about: [I show her how to write her name, I draw letters in the dust]
        say: You do H, and A, and N, in the dust, until your knees hurt. She is pleased to find that N comes twice.
        disadvantage: hero
      - about: [I read the milestone with her, I help her spell out the words]
        say: You spell out a whole milestone together. It takes as long as the mile.
        run: stock-lose-time
      - anywhere: yes
        about: [I teach her a new letter, I go through the alphabet]
        say: You show Hanne Q, and how it never goes out without U. She thinks that this is sensible of it.
      - anywhere: yes
        about: [I practise writing with her, I teach her on the slate]
        say: >-
          Hanne breaks the chalk twice, and then writes BOAT. She looks at it for a while. "It doesn't look like one,"
          she says.
    bond:
      - when: stock-hanne.loyalty >= 2
        say: Hanne has written your name on her slate, under her own. It is the list of people that she looks after.
        advantage: hero
      - when: stock-hanne.loyalty >= 3
        say: Hanne reads her sister's letter, with one finger. "It says COME HOME," she says. "That's all. Well, after this."
      - when: stock-hanne.neglect >= 6 and not stock-hanne.paid
        say: The slate has gone into Hanne's pack. "It was daft, at my age," she says.
        loyalty: {stock-hanne: -1}
      - anywhere: yes
        when: stock-hanne.guest and stock-hanne.loyalty >= 2
        say: Somebody has chalked MIND on your pack, with the N the right way round.
      - anywhere: yes
        when: stock-hanne.guest and stock-hanne.loyalty >= 3
        say: >-
          Hanne has written out a paper, and read it over twice, and signed it. It says that she is staying because she
          wants to.
      - anywhere: yes
        when: stock-hanne.guest and stock-hanne.loyalty >= 1 and hero.turns >= 8
        say: '"They''ve the same letters here," says Hanne. "That''s handy."'
    spent: [Hanne hands you her slate to hold.]
    lost: [You have her slate. She had got as far as R., shock: major]
