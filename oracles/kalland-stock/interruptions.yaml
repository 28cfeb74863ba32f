# Nobody comes back twice (`again`), from where they can't leave (`rooted`), or in the very next scene (`recent`).
tables:
  stock-returns:
    title: Someone from earlier
    deck: yes
    rows:
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-hostage}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and whom you took back from {band}'}
        frame:
          title: The Price of Talking
          tags: [outdoors, wild, raid]
          say: >-
            Someone is roped to a gatepost, with a placard that says INFORMER. It is {target}, {target.note}. Word
            was sent back by {villain} to find out who had been talking to you, and a guard has been left, to see if
            you are the sort who stops.
        spawn: threat
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-friend}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and who came after you with a cart'}
        frame:
          title: A Debt Repaid
          tags: [outdoors]
          say: >-
            Someone has been shouting your name for a mile. It is {target}, {target.note}, on a borrowed cart, with
            something more to tell you about {villain}. The cart could save you half a day toward {lair}. It pulls up
            beside you, and goes gently into the ditch.
        spawn: stock-ditched-cart
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-mole}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and who turned spy for you'}
        frame:
          title: A Friend in the Baggage
          tags: [outdoors, wild]
          say: >-
            The last wagon of {band} has fallen behind, and its driver is taking a long time over a wheel that has
            nothing wrong with it. The hood goes back. It is {target}, {target.note}, who has hired on with {villain}
            in order to be of use to you, and now can't think how to leave.
        spawn: stock-baggage
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-boaster}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and who raised a village for you'}
        frame:
          title: Your Reputation
          tags: [outdoors, town, crowd]
          say: >-
            The next village has hung out flags. {target}, {target.note}, has got here first and has been telling people
            about you. They have gathered all that they know of {villain}, and will hand it over just as soon as they
            have seen you bend a horseshoe, as you do.
        spawn: stock-horseshoe
      - revisit: {when: target.host and not (target.grateful or target.attacked or target.again or target.rooted or target.recent),
          as: stock-slighted}
        once: yes
        mark: {target: again}
        weight: 3
        name: {deed: 'whom you passed by once, and not twice'}
        frame:
          title: Met Again
          tags: [outdoors, wild]
          say: >-
            You know the figure on the milestone. It is {target}, {target.note}. It was {band} who stopped in the end,
            and their price was this: to sit here with a horn, and an iron on one ankle, and blow when you came by.
            The horn is halfway up.
        spawn: stock-ankle-iron
      - revisit: {when: target.attacked and not (target.again or target.giver or target.rooted or target.recent), as: stock-wronged}
        once: yes
        mark: {target: again}
        weight: 9
        frame:
          title: A Reckoning
          tags: [outdoors, town]
          say: >-
            There is a hurdle across the lane, and behind it is {target}, still wearing the marks that you made. A
            large cousin has come along. They know something about {villain}, and they know what {villain} would pay
            for you, and they have not decided.
        spawn: stock-cousin
      - revisit: {when: target.invented and not (target.again or target.attacked), as: stock-friend}
        once: yes
        mark: {target: again}
        weight: 6
        name: {deed: whom you got across the ford}
        frame:
          title: A Face That You Know
          tags: [outdoors, water]
          say: >-
            Of all people, it is {target}{if target.note: , {target.note},} stuck in the middle of a ford with a borrowed
            cart. {target} has been on the same road as {band} for two days, and thought that you should hear about it.
        spawn: stock-forded-cart

  stock-interruptions:
    title: Interruptions
    deck: yes
    rows:
      - revisit: {of: threads, when: target.captive and not target.raised}
        weight: 6
        name: {captive: '{target.note}', deed: whom you let out of the wagon}
        frame:
          title: The Broken Wagon
          tags: [outdoors, wild]
          say: >-
            A barred wagon has lost a wheel at a ford, and {band} have gone on to {lair} without it. They did not
            trouble to unlock it, and the stream is rising. You call out the name that you were given, and {captive}
            answers.
        do: [mark: {target: [raised, due]}, spawn: stock-captive, note: whom you left in the wagon, spawn: stock-wagon]
      - revisit: {of: threads, when: not target.captive and not target.raised}
        weight: 8
        name: {matter: '{target}', deed: whose pack you fished out of the river}
        frame:
          title: The Pedlar of News
          tags: [outdoors, water]
          say: >-
            On a bridge, a pedlar is watching his pack go round in the pool below. He deals in news, he says, and it is
            all in there, in oilskin. He has something on {villain}. He also has something on a matter of your own,
            and he quotes it to you exactly: "{matter}"
        do: [mark: {target: [raised, due]}, spawn: stock-pedlar, note: whom you left watching his pack go round, spawn: stock-pool]
      - once: yes
        say: You don't get as far as you meant to.
        spawn: stock-messenger
        note: whom you left on a runaway horse
        name: {deed: whose horse you stopped}
        frame:
          title: Word from {home}
          tags: [outdoors]
          say: >-
            Hooves, behind you. It is {target}, a stable girl from {home}, with a letter from {giver} and a horse that
            was frightened by {band} two miles back. She goes past you, and round a field, and is coming again. There is
            a quarry at the end of the field.
        do: {spawn: stock-horse}
      - once: yes
        say: It had been an easy day, until now.
        spawn: stock-bait
        note: whom you left tied up as bait
        name: {deed: whom you cut loose in the sunken lane}
        frame:
          title: The Sunken Lane
          tags: [outdoors, wild, raid]
          say: >-
            A carter is sitting in the middle of a sunken lane, calling for help in a flat voice, and shaking his head
            at you as hard as he can. {villain} has heard that {home} sent someone. The hedge stands up.
        do: [spawn: threat, spawn: stock-hireling]

  stock-handiwork:
    title: The Threat's handiwork
    about: What each Threat does to a place that it passes through.
    rows:
      - when: stock-unpaid.active
        spawn: stock-sergeant
        note: whom you left with a rope round his neck
        name: {deed: whom you saved from hanging}
        frame:
          title: The Company's Justice
          tags: [outdoors, town, crowd]
          say: >-
            The Unpaid ate this village bare, and left behind a sergeant who was too lame to march. The village has
            stood him on a barrel under a tree. His name is {target}, he has been with Rusk since the pass, and he is
            advising them about the knot.
        do: {spawn: stock-hanging}
        themes: execution
      - when: stock-ninth-form.active
        spawn: stock-pupil
        note: whom you left half inside a mirror
        name: {deed: whom you pulled out of the mirror}
        frame:
          title: The Rehearsal
          tags: [indoors]
          say: >-
            Ilvane stopped in this barn to try his working on a small scale. There is a ring of ash where a family's
            only cow stood. There is also a wardrobe mirror, and half of a pupil named {target}, who volunteered. The
            class has gone on without her.
        do: {spawn: stock-mirror}
      - when: stock-last-legion.active
        spawn: stock-headman
        note: whom you left to be counted
        name: {deed: whose village you got off the tax roll}
        frame:
          title: The Census
          tags: [outdoors, town, crowd]
          say: >-
            A whole village is drawn up in rows in the rain. The Legion has left a dead clerk to collect one in ten, and
            as there are no goats, it has started on the children. The headman, {target}, keeps making it lose count.
            He is running out of ways.
        do: {spawn: stock-census}
      - when: stock-unburdened.active
        spawn: stock-left-child
        note: whom you left holding her father's shoes
        name: {deed: whose father you talked home}
        frame:
          title: The Emptied Village
          tags: [outdoors, town]
          say: >-
            Mother Lack preached here, and the street is lined with shoes. One man has not yet gone. He is standing at
            the end of the village, humming, with only one thing left to put down. She is called {target}, she is nine,
            and she has hold of his coat.
        do: {spawn: stock-father}
      - when: stock-magpie.active
        spawn: stock-nameless
        note: whom you left without a name
        name: {deed: whose name you fetched down from the steeple}
        frame:
          title: A Village Called Nothing
          tags: [outdoors, town, high]
          say: >-
            The Prince stopped here to be admired, and a woman laughed. Now her own husband asks politely if she has
            come far. She can see her name from where she stands. It is in a nest on top of the steeple, shining.
        do: {spawn: stock-steeple}
      - when: stock-bailiffs.active
        spawn: stock-debtor
        note: whom you left on the auction block
        name: {deed: whose sale you stopped}
        frame:
          title: Lot Forty
          tags: [outdoors, town, crowd]
          say: >-
            This is what Corvane means for {home}. The town was foreclosed on Monday, and an auctioneer has got through
            the furniture and begun on the people. Lot forty is {target}, who was Corvane's own copy clerk, and says
            that the writ has a mistake in it.
        do: {spawn: stock-auction}
        themes: slavery

  stock-nights:
    title: A night's halt
    rows:
      - frame:
          title: Their Fires
          tags: [outdoors, wild, dark, camp]
          say: >-
            At dusk you come over a ridge, and there they are. The fires of {band} fill the valley below, far too many
            to fight, and somewhere in the middle is {prize}. One tent has a light in it.
            {if follower: {follower} lies down beside you in the heather, and seems to want to talk.}
        spawn: stock-pickets
      - frame:
          title: The Same Roof
          tags: [indoors, dark, camp]
          say: >-
            A storm drives you into the loft of a tithe barn, and an hour later it drives {villain} in underneath, with
            half of {band}. You can hear voices, but not words, from the far end.
            {if follower: {follower} is very close in the hay, and whispers that this may be the time to say something.}
        spawn: stock-rafters

routines:
  stock-settle:
    recount: {of: threads, when: target.due, do: {settle: target}}

people:
  stock-hostage:
    like: stock-host
    also: [informer, prisoner]
    look: Bruised, and trying to tell you with both eyebrows to go round.
    talk:
      - when: not scene.solved
        say: '"I never told them a thing," says {target}. "Well. I told them that you would come."'
    lever: '"Could we do this afterward?"'
    meet: {label: Take a blow to get within whispering distance, do: {harm: minor}}
    convinced:
      - '"That''s twice," says {target}, rubbing both wrists. "I kept my ears open while they had me."'
      - run: stock-clue
  stock-friend:
    like: stock-host
    also: [friend, driver]
    look: Muddy, and very pleased to see you.
    talk:
      - when: not scene.solved
        say: '"It came to me in the night," says {target}. "I thought, I never told them the main thing."'
    willing: yes
    convinced:
      - '"I have been asking about, since you went," says {target}. "People tell me things, now that I know you."'
      - run: stock-clue
  stock-mole:
    like: stock-host
    also: [driver, spy, friend]
    look: Disguised, to the extent of a hood.
    talk:
      - when: not scene.solved
        say: '"They count us every night," says {target}. "If I just go, they''ll know why. It has to look like an accident."'
    lever: '"Quickly, then, while we both look at this wheel. Oh, they''re turning round."'
    meet: {label: Lie under the wagon until they look away, do: {run: stock-lose-time}}
    convinced:
      - '{target} has it all by heart, in order, and counts it off on muddy fingers.'
      - run: stock-clue
  stock-boaster:
    like: stock-host
    also: [friend]
    look: Proud, and beginning to be a little anxious.
    talk:
      - when: not scene.solved
        say: '"I may have said two horseshoes," says {target}. "They weren''t going to help, otherwise."'
    lever: '"You could tell them that you''re only ordinary. They would get over it. I don''t know that I should."'
    meet: {label: Tell the village that you are only ordinary, do: {shock: minor}}
    convinced:
      - The village files past, each with one thing that they noticed, and {target} puts it together for you.
      - run: stock-clue
  stock-slighted:
    like: stock-host
    also: [lookout, horn]
    look: Thinner than last time, and not looking at you.
    talk:
      - when: not scene.solved
        say: '"You were in a hurry," says {target}. "I quite understood. I had a long time to understand it in."'
    lever: '"You could say that you were sorry. I''d like to see what it looks like."'
    meet: {label: 'Say that you are sorry, and mean it', do: {shock: minor}}
    hard: [{say: The horn is louder than you would have thought., run: stock-lose-time}]
    convinced:
      - '{target} puts the horn down on the grass. "They talked in front of me too," {target.they} say{target.s}.'
      - run: stock-clue
  stock-wronged:
    like: stock-host
    look: It has gone yellow and green, where you hit.
    talk:
      - when: not scene.solved
        say: '"I only want to know why," says {target}. "He wants to break your legs, but I want to know why."'
    lever: '"Stand still, and let me have one back. Then we''ll see."'
    meet: {label: Stand still and take the blow, do: {harm: major}}
    convinced:
      - '"Well, that''s that," says {target}, and sends the cousin to wait by the gate.'
      - note: whom you wronged, and faced
      - unmark: {target: attacked}
      - run: stock-clue
  stock-cousin:
    name: the cousin
    pronoun: he
    toughness: tough
    morale: yields
    tags: [extra]
    look: He is holding a gatepost as you might hold a spoon.
    talk: ['"I''m only here to stand," he says. "Unless."']
    never: '"It''s not me you need to talk to."'
  stock-captive:
    like: stock-host
    name: '{captive}'
    also: [prisoner, captive]
    look: A face between two bars, with the water a foot below it.
    talk:
      - when: not scene.solved
        say: '"Who sent you?" says {target}, and when you say, has to stop for a moment.'
    lever: '"Give me something to eat, and I''ll tell you now, in case you can''t get it open."'
    meet: {label: Pass food through the bars, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"I carried the water in to {villain} every night," says {target}. "I was never sent out again."'
      - run: stock-clue
  stock-pedlar:
    like: stock-host
    name: '{one of: Hearsay Tom | Gossamer | Nuncle Pike}'
    pronoun: he
    also: [pedlar, man]
    look: One ear is noticeably larger than the other.
    talk:
      - when: not scene.solved
        say: '"All fresh," says {target}. "All true, or as good as."'
    lever: '"From memory? That costs extra."'
    meet: {label: Pay the pedlar in kind, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - choose:
          ask: He tells you what he has on "{matter}" What is it? Answer in your own words, or choose.
          typed: settled
          options:
            settled: {label: 'The answer, or near enough', do: {run: stock-settle}}
            linked:
              label: It leads back to {villain}
              do: [Then there is one more thing to ask at {lair}., advantage: hero]
      - '"And this one I throw in," says {target}.'
      - run: stock-clue
  stock-messenger:
    like: stock-host
    name: '{one of: Tib | Merrin | Posy}'
    pronoun: she
    also: [girl, messenger, rider]
    look: Mostly knees and hair.
    talk:
      - when: not scene.solved
        say: '"Letter!" says {target}, going by. "For you!" she says, going by again.'
    lever: '"Run alongside, then!"'
    meet: {label: Run alongside the horse, do: [You manage two laps., disadvantage: hero]}
    convinced:
      - >-
        The letter says that you may hear talk on the road, about {giver}, and are not to heed it. "I've heard all sorts
        already," says {target}.
      - run: stock-clue
  stock-bait:
    like: stock-host
    name: '{one of: Hodge | Barnaby | Long Wil}'
    pronoun: he
    also: [carter, man]
    look: His hands are tied to his ankles, under the coat.
    talk:
      - when: not scene.solved
        say: '"I did shake my head," says {target}.'
    lever: '"Get between me and them, and I''ll tell you anything."'
    meet: {label: Stand over the carter, do: {harm: minor}}
    convinced:
      - '"They had my cart for three days, and me driving it," says {target}.'
      - run: stock-clue
  stock-sergeant:
    like: stock-host
    name: Sergeant {one of: Dunnage | Pell-Mell | Oakum}
    pronoun: he
    also: [sergeant, soldier]
    look: One foot is wrapped in a flag.
    talk:
      - when: not scene.solved
        say: '"They''ve a right," says {target}. "We did eat their seed beans. Left over right, lad, then under."'
    lever: '"I don''t inform on the captain. But a man gets a last meal, and he might talk during it."'
    meet: {label: Give the sergeant a last meal, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"Somebody should stop her," says {target}. "She''d thank you, after. She wasn''t always a shopkeeper."'
      - run: stock-clue
  stock-pupil:
    like: stock-host
    name: '{one of: Linnea | Cosima | Averil}'
    pronoun: she
    also: [pupil, girl, student]
    look: Her left half. She has been using it to take notes.
    talk:
      - when: not scene.solved
        say: '"He said that he would come back for me," says {target}. "He cried. He does, every time."'
    lever: '"Look in, and tell me what has got hold of my other hand. I daren''t."'
    meet: {label: Look into the mirror for her, do: {shock: major}}
    convinced:
      - '"There''s nobody in there who wants to come out," says {target}. "You had better have my notes."'
      - run: stock-clue
  stock-headman:
    like: stock-host
    name: '{one of: Headman Orrow | Gaffer Sprake}'
    pronoun: he
    also: [headman, man]
    look: He has been saying "seventeen" at intervals since dawn.
    talk:
      - when: not scene.solved
        say: '"It''s all legal," says {target}. "That''s what I can''t stand. If we were only some other village."'
    lever: '"Take over the interrupting, then. My voice is going."'
    meet: {label: Keep the dead clerk miscounting, do: {run: stock-lose-time}}
    convinced:
      - '"The Legate had me hold his slates all night," says {target}, "and I can read upside down."'
      - run: stock-clue
  stock-left-child:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Minnow | Elsbet | Pia}'
    pronoun: she
    also: [girl, child, daughter]
    look: She has his shoes under her other arm, for when he wants them.
    talk:
      - when: not scene.solved
        say: '"It''s since Mam," says {target}. "The lady said that it would stop hurting if he hadn''t anyone."'
    lever: '"You hold him, then. My hand''s gone to sleep."'
    meet: {label: Hold on to her father's coat, do: [The hymn comes up the cloth., shock: minor]}
    convinced:
      - '"The lady stayed at our house," says {target}. "I was under the table."'
      - run: stock-clue
  stock-nameless:
    like: stock-host
    name: the woman who laughed
    pronoun: she
    also: [woman, wife]
    look: Your eye keeps sliding off her.
    talk:
      - when: not scene.solved
        say: '"It was his little legs," she says. "I''d laugh again. I think it began with a B."'
    lever: '"Lend me yours for a minute. I can''t testify as nobody."'
    meet: {label: Lend her your name, do: [It comes back stretched., shock: minor]}
    convinced:
      - '"He forgot that I was there, like everyone," she says, "and he talks to himself."'
      - run: stock-clue
  stock-debtor:
    like: stock-host
    name: '{one of: Scrivener Ames | Jonas Tare}'
    pronoun: he
    also: [clerk, lot, man]
    look: He has a ticket on his ear, and is reading the auctioneer's papers sideways.
    talk:
      - when: not scene.solved
        say: '"Clause nine," says {target}. "I put it in myself, in case. But a lot can''t raise an objection."'
    lever: '"Bid for me, at least. It would keep things going."'
    meet: {label: Bid what you have, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"I made the fair copy of everything," says {target}, "including her diary."'
      - run: stock-clue

foes:
  stock-hireling:
    like: stock-minion
    name: the hired knife
    pronoun: she
    also: [hireling, cutthroat]
    harm: minor
    look: A local, paid by the day, who had understood that there would be more of them.

obstacles:
  stock-ditched-cart:
    name: the cart
    also: [ditch, wheel, wagon]
    label: Get the cart out of the ditch
    approach: [force, wits]
    look: The pony has begun on the hedge.
    overcome:
      - It comes out with a suck. You ride for ten miles with your boots off, gaining all the way.
      - setback: threat
      - run: stock-helped
  stock-baggage:
    name: the baggage wagon
    also: [wagon, wheel, accident, cliff]
    label: Stage an accident with the wagon
    approach: [wits, force]
    look: It is full of their tents, and there is a very good ravine just here.
    overcome:
      - It goes end over end, with the hood on a broom in the driver's seat. They will be sleeping wet tonight.
      - run: stock-helped
  stock-horseshoe:
    name: the horseshoe
    also: [shoe, crowd, village]
    label: Bend the horseshoe, or seem to
    approach: [force, finesse]
    look: The smith has picked out a big one. He has also, you notice, filed it half through.
    overcome: [It goes. The smith winks. A small boy faints., run: stock-helped]
  stock-forded-cart:
    name: the cart
    also: [ford, wheel, wagon]
    label: Get the cart out of the ford
    approach: [force, wits]
    look: One wheel has found the only hole.
    overcome: [It lurches up the far bank with a trout in it., run: stock-helped]
  stock-ankle-iron:
    name: the ankle iron
    also: [iron, chain, shackle, lock]
    label: Strike off the ankle iron
    approach: [force, finesse]
    look: It is stapled to the milestone, and has rubbed through the stocking.
    overcome: [The rivet shears. It is late but it is something., run: stock-helped]
  stock-wagon:
    name: the wagon
    also: [bars, lock, door, cage]
    label: Break open the wagon
    approach: [force, finesse]
    look: The lock is under water already.
    costs: [{say: The stream has you off your feet twice., harm: minor}]
    overcome: ['The door floats off downstream, and you carry {captive} to the bank.', run: stock-settle, run: stock-helped]
  stock-pool:
    name: the pool
    also: [pack, river, water]
    label: Fish the pack out of the pool
    approach: [finesse, wits]
    look: It comes within reach about once a minute.
    overcome: [You land it. He spreads the news out on the parapet to dry., run: stock-helped]
  stock-horse:
    name: the runaway horse
    also: [horse, bridle, reins]
    label: Stop the horse
    approach: [finesse, charm, force]
    look: It is showing a great deal of eye.
    costs: [{say: It takes you along for forty yards., harm: minor}]
    overcome: [It stops with its nose over the quarry and pretends to have been grazing., run: stock-helped]
  stock-hanging:
    name: the hanging
    also: [rope, barrel, village, villagers, crowd]
    label: Get between the village and the barrel
    approach: [will, force]
    actions:
      plead:
        label: Talk the village out of the hanging
        intent: persuade
        examples: [I ask the villagers to spare him, I plead for his life, I talk the crowd out of it]
        when: not target.overcome
        do: {overcome: target}
    look: Nobody here has done one before, and nobody wants to be the one to kick.
    overcome:
      - You point out that he has two arms, and that they have beans to sow. It is agreed, with relief.
      - run: stock-helped
  stock-mirror:
    name: the mirror
    also: [glass, wardrobe]
    label: Pull her out of the mirror
    approach: [force, will]
    look: It shows the barn, and the cow, and someone small with her back to you.
    costs: [{say: The edge of the glass is very sharp., harm: minor}]
    overcome: [Something lets go a finger at a time. She comes out with her parting on the other side., run: stock-helped]
  stock-census:
    name: the census
    also: [clerk, slate, roll, count, tax]
    label: Find the error in the tax roll
    approach: [wits]
    actions:
      plead:
        label: Argue the village off the tax roll
        intent: persuade
        examples: [I tell the clerk that it has the wrong village, I argue with the dead clerk, I bluff the clerk]
        when: not target.overcome
        do: {overcome: target}
    look: The slate is for a place called Upper Vindum. It would be hard to prove that this was not Lower.
    overcome:
      - The clerk looks at its slate for a long time. It apologises, and walks off into the marsh to find the right village.
      - run: stock-helped
  stock-father:
    name: her father
    pronoun: he
    also: [father, man]
    label: Stand in her father's way
    approach: [will, force]
    actions:
      plead:
        label: Talk her father out of going
        intent: persuade
        examples: [I beg him to stay with his daughter, I tell him that she needs him, I persuade the father]
        when: not target.overcome
        do: {overcome: target}
    look: He is smiling, and undoing her fingers one at a time, very gently.
    costs: [{say: He asks whom you have lost. You had not meant to answer., shock: minor}]
    overcome: [The humming stops. His face comes back and it is terrible. He asks her for his shoes., run: stock-helped]
  stock-steeple:
    name: the steeple
    also: [nest, church, tower, name]
    label: Climb the steeple for her name
    approach: [finesse, force]
    look: Ninety feet of slate, and a magpie.
    costs: [{say: The magpie contests every yard., harm: minor}]
    overcome:
      - It is Bettany. You drop it down to her, and her husband says, "Where have you been?"
      - run: stock-helped
  stock-auction:
    name: the auction
    also: [auctioneer, sale, writ, clause]
    label: Stop the auction with clause nine
    approach: [wits]
    actions:
      plead:
        label: Talk the auctioneer out of the sale
        intent: persuade
        examples: [I object to the sale, I argue with the auctioneer, I tell them that the writ is void]
        when: not target.overcome
        do: {overcome: target}
    look: Clause nine voids the sale if any stranger objects, correctly, before the hammer.
    overcome:
      - You object. The auctioneer reads clause nine twice, and people begin taking their chairs home.
      - run: stock-helped
  stock-pickets:
    name: the pickets
    also: [tent, camp, sentries, guards, fires]
    label: Creep down and listen at the tent
    approach: [finesse, wits]
    look: There is a gap where a stream goes through.
    costs: [{say: You lie in the stream for two hours., disadvantage: hero}]
    hard: [{say: One of them has come down to the stream for water., spawn: threat}]
    overcome: ['You lie with your ear to the canvas, a yard from {villain}, and are back by moonset.', run: stock-clue]
  stock-rafters:
    name: the rafters
    also: [beam, rafter, voices]
    label: Crawl along the rafters and listen
    approach: [finesse, will]
    look: One beam runs the whole length, nine inches wide, with an owl on it.
    hard: [{say: A little hay sifts down. One of them is sent up the ladder., spawn: threat}]
    overcome: ['You lie along the beam, directly over {villain}, until they move off at dawn.', run: stock-clue]
