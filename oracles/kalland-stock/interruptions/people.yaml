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
