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
    talk:
      - {when: scene.camp, say: '"I had a boy about your size," says Garrick. "I told him to hold a ford. He was very obedient."'}
      - '"Dry socks," says Garrick. "People will tell you that it''s courage."'
      - {when: threat.clock >= 3, say: '"They''re not hurrying," says Garrick. "I never like it when they don''t hurry."'}
    unbidden:
      - {when: scene.fight, say: 'Garrick plants his feet when he should have moved them.', hurt: {stock-garrick: minor}}
      - {when: not scene.fight, once: yes, say: 'Garrick will not move on until he has dug a proper latrine.', advance: threat}
    pay:
      - do:
          - You ask Garrick how he would go about it. He clears a patch of ground, and sends you to find six stones.
          - choose:
              ask: His plan is sound, and slow. Do you follow it?
              options:
                follow: {label: Do it his way, means: time, do: [He grows an inch., advantage: hero, run: stock-lose-time]}
                listen: {label: 'Hear him out, to the last stone', do: ['"Well, you listened," he says.', disadvantage: hero]}
      - {say: 'You ask him what he would do differently, if he had it all again. It takes until the fire is out.', shock: minor}
    bond:
      - when: stock-garrick.loyalty >= 2
        say: '"I was never a sergeant," Garrick says. "I was the cook. Everybody senior was dead, that''s all."'
      - when: stock-garrick.loyalty >= 3
        say: Garrick gives you his spare socks, and shows you a thing with the elbow that he has never shown anyone.
        advantage: hero
      - when: stock-garrick.neglect >= 6 and not stock-garrick.paid
        say: Garrick has started giving his advice to the hedges.
        loyalty: {stock-garrick: -1}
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
    talk:
      - when: scene.camp
        say: '"I could''ve gone any night," says Nettle. "I had the bag packed twice. I just want that noticed."'
      - '"I don''t steal," says Nettle. "I just don''t stop things coming with me."'
      - {when: threat.clock >= 3, say: '"It''s not even good thieving," says Nettle. "Everyone knows who did it."'}
    unbidden:
      - {when: not scene.fight, once: yes, say: 'A spoon falls out of Nettle''s sleeve, in front of {person}.', disadvantage: hero}
      - {when: scene.fight, say: 'Nettle goes for the purse when she should have gone for the knees.', hurt: {stock-nettle: minor}}
      - {when: not scene.fight, once: yes, say: 'Nettle has been eating at night. She can''t sleep unless she has.', lose: supplies}
    pay:
      - say: >-
          You give Nettle your purse to carry, and don't count it first. She walks all day with one hand on it, glaring
          at passers-by. You don't find it restful.
        disadvantage: hero
      - {say: 'You tell Nettle what you are afraid of. She nods, and puts it somewhere safe.', shock: minor}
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
    talk:
      - when: scene.camp
        say: '"I used to do that sort of work," says Sorrel, nodding toward them. "One always thinks that it''s temporary."'
      - '"Everyone we meet is having the worst day of their life," says Sorrel. "It''s a great help to remember it."'
    unbidden:
      - {when: not scene.fight, once: yes, say: 'Sorrel has given your dinner to someone with a cough.', lose: supplies}
      - {when: scene.fight, say: 'Sorrel asks {foe} if that cut has been looked at.', hurt: {stock-sorrel: minor}}
    pay:
      - {when: hero.supplies, say: 'You leave a day''s food at a shuttered cottage, and don''t knock. Sorrel hums for an hour.', lose: supplies}
      - {say: 'You stop to dig a grave for somebody in a ditch, one of theirs. Sorrel says the words.', disadvantage: hero}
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
    talk:
      - when: scene.camp
        say: '"Hungry winter, when I was six," says Yrsa. "Eldest ate first. I was fifth. There were seven."'
      - '"Two days ahead," says Yrsa, smelling a stone. That seems to be the conversation.'
    unbidden:
      - {when: not scene.fight and scene.outdoors, once: yes, say: 'Yrsa went ahead, and has come back with company.', spawn: threat}
      - {when: scene.fight, say: 'Yrsa has gone wide for a better shot, and there is nobody at your back.', disadvantage: hero}
    pay:
      - {when: hero.supplies, say: 'You hand Yrsa the pot before you have touched it. She eats with her arm round it.', lose: supplies}
      - {say: 'There is one heel of bread. You say that you have eaten.', disadvantage: hero}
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
    talk:
      - when: scene.camp
        say: '"My mother thinks that I passed," says Larkin. "I write every month. I''m a professor by now."'
      - '"In theory," says Larkin, "this is all quite straightforward."'
    unbidden:
      - {when: not scene.fight, once: yes, say: 'Larkin has tried to make the provisions lighter. They are last seen over a wood.', lose: supplies}
      - {when: scene.fight, say: '"Duck!" says Larkin, afterward.', harm: minor}
    pay:
      - say: You tell the next person you meet that Larkin is the finest mage of his year. You then have to hear it from Larkin.
        disadvantage: hero
      - {say: 'You write to Larkin''s mother, and find that you can do it without lying. It takes the evening.', run: stock-lose-time}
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
    talk:
      - when: scene.camp
        say: '"I''ve a letter from my sister," says Hanne. "Four years I''ve had it. No, I''ll read it myself. I''m nearly there."'
      - '"That''s an A," says Hanne, of a roof. "They''re everywhere, once you know."'
    unbidden:
      - {when: not scene.fight, once: yes, say: 'Hanne thought that {item} was stuck. It was meant to be like that.', lose: item}
      - {when: scene.fight, say: 'Hanne picks up something to hit {foe} with, and it was holding something else up.', harm: minor}
    pay:
      - {say: 'You do H, and A, and N, in the dust, until your knees hurt. She is pleased to find that N comes twice.', disadvantage: hero}
      - {say: 'You spell out a whole milestone together. It takes as long as the mile.', run: stock-lose-time}
    bond:
      - when: stock-hanne.loyalty >= 2
        say: Hanne has written your name on her slate, under her own. It is the list of people that she looks after.
        advantage: hero
      - when: stock-hanne.loyalty >= 3
        say: Hanne reads her sister's letter, with one finger. "It says COME HOME," she says. "That's all. Well, after this."
      - when: stock-hanne.neglect >= 6 and not stock-hanne.paid
        say: The slate has gone into Hanne's pack. "It was daft, at my age," she says.
        loyalty: {stock-hanne: -1}
    spent: [Hanne hands you her slate to hold.]
    lost: [You have her slate. She had got as far as R., shock: major]
