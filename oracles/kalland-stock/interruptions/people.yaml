people:
  stock-hostage:
    like: stock-host
    also: [informer, prisoner]
    look: Bruised, and trying to tell you with both eyebrows to go round.
    details:
      placard: {also: [sign, board], look: 'INFORMER, with the second R put in above.'}
      gatepost: {also: [post], look: 'There is no gate, and no field.'}
      rope: {also: [ropes, knots], tags: [rope], look: '{if scene.solved: In pieces. | Wet, so that it would shrink.}'}
    talk:
      - label: what was told
        about: [what did you tell them, did you talk, did you give me away, what did they ask, am I expected]
        when: not scene.solved
        say: '"I never told them a thing," says {target}. "Well. I told them that you would come."'
        again: '"Only that you would come."'
    topics:
      name: '"It''s {target}. Is it as bad as that, my face?"'
      work: '"Just at present I''m an example."'
      health: '"Nothing that won''t go green and get better."'
      caught:
        label: the capture
        about: [how did they find you, what happened, who gave you away, why are you tied up, the placard]
        say: '"They asked who''d been seen looking grateful."'
    defaults:
      greet: '"{if scene.solved: You stopped | Oh, you shouldn''t have}," says {target}.'
    lever: '"Could we do this afterward?"'
    meet:
      label: Take a blow to get within whispering distance
      examples: [I push past the guard, I get close enough to whisper]
      do: {harm: minor}
    convinced:
      - '"That''s twice," says {target}, rubbing both wrists. "I kept my ears open while they had me."'
      - run: stock-clue
  stock-friend:
    like: stock-host
    also: [friend, driver]
    look: Muddy, and very pleased to see you.
    talk:
      - label: the main thing
        about: [the main thing, what did you come to tell me, your news, why did you follow me, what is it]
        when: not scene.solved
        say: '"It came to me in the night," says {target}. "I thought, I never told them the main thing."'
        again: '"The main thing," says {target}. "You''ve only to ask."'
    topics:
      name: '"{target}! It hasn''t been as long as that."'
      work: '"I''ve left it to look after itself. This seemed more pressing."'
      cart:
        label: the cart
        about: [the cart, whose cart is it, the pony, can you drive, how can I help]
        say: '"It''s borrowed. They asked if I had driven before, and I thought, how hard can it be?"'
      finding:
        label: how you were found
        about: [how did you find me, how far have you come, your journey, the road, who told you where I was]
        say: '"I asked for whoever had been helping people. It was like following a plough."'
    defaults:
      greet: '"There you are," says {target}. "There you are!"'
    willing: yes
    convinced:
      - '"I have been asking about, since you went," says {target}. "People tell me things, now that I know you."'
      - run: stock-clue
  stock-mole:
    like: stock-host
    also: [driver, spy, friend]
    look: Disguised, to the extent of a hood.
    details:
      hood: {also: [disguise], look: 'It has been cut from a meal sack, and says so.'}
    talk:
      - label: getting away
        about: [how will you get away, why not leave, how can I help, the accident, come with me]
        when: not scene.solved
        say: >-
          "They count us every night," says {target}. "If I just go, they'll know why. It has to look like an accident."
        again: '"It has to look like an accident."'
    topics:
      name: '"Not {target}. I''m Wilkin here. I keep not answering to it."'
      work: '"I drive the tents. I''ve been promised promotion, which is a worry."'
      why:
        label: turning spy
        about: [why did you join them, why are you here, spying, how did you get hired, what were you thinking]
        say: '"I owed you. And they were short of a driver, and I had said yes before I''d got to the end of the idea."'
      wheel:
        label: the wheel
        about: [the wheel, what is wrong with the wheel, the wagon, why have you stopped, what is in the wagon]
        when: not scene.solved
        say: '"Nothing. I''ve been greasing it for an hour. It''s the best wheel in Kalland."'
    defaults:
      greet: '"I don''t know you," says {target}, beaming.'
    lever: '"Quickly, then, while we both look at this wheel. Oh, they''re turning round."'
    meet:
      label: Lie under the wagon until they look away
      examples: [I hide under the wagon, I duck out of sight]
      do: {run: stock-lose-time}
    convinced:
      - '{target} has it all by heart, in order, and counts it off on muddy fingers.'
      - run: stock-clue
  stock-boaster:
    like: stock-host
    also: [friend]
    look: Proud, and beginning to be a little anxious.
    talk:
      - label: the stories about you
        about: [what did you tell them, the horseshoe, what have you been saying, the stories, why do they think that]
        when: not scene.solved
        say: '"I may have said two horseshoes," says {target}. "They weren''t going to help, otherwise."'
        again: '"Two," says {target}. "At most three."'
    topics:
      name: '"{target}. Your oldest friend, if anyone asks."'
      work: '"I go ahead and prepare people."'
      rest:
        label: what else was said
        about: [what else did you say, is there more, what do they expect, my reputation, anything else I should know]
        say: '"If the dragon comes up, it was a small one."'
      flags:
        label: the flags
        about: [the flags, the welcome, the village, all these people, the celebration]
        say: '"They had them by from a bishop who never came."'
    defaults:
      greet: '"Here {if scene.solved: comes the hero | we are}!" cries {target}, for the crowd.'
    lever: '"You could tell them that you''re only ordinary. They would get over it. I don''t know that I should."'
    meet:
      label: Tell the village that you are only ordinary
      examples: [I admit that I am no hero, I tell them the truth]
      do: {shock: minor}
    convinced:
      - The village files past, each with one thing that they noticed, and {target} puts it together for you.
      - run: stock-clue
  stock-slighted:
    like: stock-host
    also: [lookout, horn]
    look: Thinner than last time, and not looking at you.
    details:
      horn: {also: [trumpet], look: A cow's horn with a tin mouthpiece. It has been practised on.}
      milestone: {also: [stone], tags: [stone], look: 'It gives the distance to {lair}, and makes a cold seat.'}
    talk:
      - label: last time
        about: [last time, when I left you, are you angry, what happened after I left, why are you doing this]
        when: not scene.solved
        say: '"You were in a hurry," says {target}. "I quite understood. I had a long time to understand it in."'
        again: '"You were in a hurry."'
    topics:
      name: '"{target}. You didn''t stay for it, before."'
      work: '"Lookout. It''s sitting down, at least."'
      horn:
        label: the horn
        about: [the horn, will you blow it, who will hear, don't blow, the signal]
        when: not scene.solved
        say: '"One blast, and they''ll know to the hour where you are. I''ve been wondering all day if I would."'
      iron:
        label: the ankle iron
        about: [the iron, the chain, your ankle, how can I help, who chained you]
        when: not scene.solved
        say: '"They said that it was so I shouldn''t feel I had to decide."'
    defaults:
      greet: '"Oh," says {target}. "You''ve time to talk."'
    lever: '"You could say that you were sorry. I''d like to see what it looks like."'
    meet:
      label: 'Say that you are sorry, and mean it'
      examples: [I am sorry, I apologise for leaving]
      do: {shock: minor}
    hard: [{say: The horn is louder than you would have thought., run: stock-lose-time}]
    convinced:
      - '{target} puts the horn down on the grass. "They talked in front of me too," {target.they} say{target.s}.'
      - run: stock-clue
  stock-wronged:
    like: stock-host
    look: It has gone yellow and green, where you hit.
    details:
      bruise: {also: [marks, face, bruises], look: You can make out the knuckles.}
      hurdle: {also: [barrier], look: 'Hazel. You could step over it, if it were only a hurdle.'}
    talk:
      - label: what is wanted of you
        about: [what do you want, why are you here, why have you stopped me, what happened, the bruise]
        when: not scene.solved
        say: '"I only want to know why," says {target}. "He wants to break your legs, but I want to know why."'
        again: '"Why," says {target}. "That''s all."'
    topics:
      name: '"{target}. You might have asked first."'
      work: '"I''ve not been able to, since. I jump when the door goes."'
      cousin:
        label: the cousin
        about: [your cousin, who is he, the big man, will he hurt me, call him off]
        say: '"He''s very fond of me. It''s the only idea that he has."'
      reward:
        label: the price on you
        about: [the reward, will you sell me, what would they pay, the price, have you decided]
        say: '"It would buy a cow. I keep seeing the cow."'
    defaults:
      greet: '"You remember me, then," says {target}.'
    lever: '"Stand still, and let me have one back. Then we''ll see."'
    meet:
      label: Stand still and take the blow
      examples: [hit me, I let them hit me]
      do: {harm: major}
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
    also: [big man]
    look: He is holding a gatepost as you might hold a spoon.
    details:
      gatepost: {also: [post, club], look: There is still a hinge on it.}
    talk:
      - label: why he is here
        about: [why are you here, what do you want, will you fight, unless what, let me pass]
        say: '"I''m only here to stand," he says. "Unless."'
        again: '"Unless," he says.'
    topics:
      name: '"Cousin''ll do."'
      work: '"I put in gateposts. And take them out."'
    defaults:
      greet: He looks at your legs.
    never: '"It''s not me you need to talk to."'
  stock-captive:
    like: stock-host
    name: '{captive}'
    also: [prisoner, captive]
    look: A face between two bars, with the water a foot below it.
    talk:
      - label: who sent you
        about: [I was sent for you, I came to find you, someone is looking for you, they asked after you,
          you are missed]
        when: not scene.solved
        say: '"Who sent you?" says {target}, and when you say, has to stop for a moment.'
        again: '{target} nods, several times.'
    topics:
      name: '"{target}. I''d nearly stopped being."'
      work: '"Water, wood and boots. Whatever was heaviest."'
      health: >-
        "{if scene.solved: Cold. It's lovely, being cold out here. | I can't feel my feet. It was only at my feet, when
        they left.}"
      wagon:
        label: the wagon
        about: [the wagon, the lock, how can I help, what happened, the key, why did they leave you]
        when: not scene.solved
        say: '"The wheel went, and they took out what was valuable. Try the door low down. It''s rotten there."'
    defaults:
      greet: '"{if scene.solved: Hello | Don''t go}," says {target}.'
    lever: '"Give me something to eat, and I''ll tell you now, in case you can''t get it open."'
    meet:
      label: Pass food through the bars
      examples: [I give them something to eat, I feed the prisoner]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"I carried the water in to {villain} every night," says {target}. "I was never sent out again."'
      - run: stock-clue
  stock-pedlar:
    like: stock-host
    name: '{one of: Hearsay Tom | Gossamer | Nuncle Pike}'
    pronoun: he
    also: [pedlar, man]
    look: One ear is noticeably larger than the other.
    details:
      ear: {also: [ears], look: The left. He turns it toward you like a dish.}
      bridge:
        also: [parapet]
        tags: [stone]
        look: Humped, with a low parapet that is just right for resting a pack on.
    talk:
      - label: his wares
        about: [your news, what do you sell, is it true, what have you got, your stock]
        when: not scene.solved
        say: '"All fresh," says {target}. "All true, or as good as."'
        again: '"True, or as good as."'
    topics:
      name: '"{target}. That one''s free."'
      work: '"I buy it where it''s common and sell it where it''s not."'
      pack:
        label: his pack
        about: [your pack, what happened, how can I help, the pool, how did it fall in]
        when: not scene.solved
        say: '"I set it on the parapet to listen to something. The oilskin''s good for an hour."'
      sources:
        label: how he knows
        about: [how do you know that, who told you, your sources, how do you know my business, where do you hear things]
        say: '"You said it aloud once, near a hedge."'
    defaults:
      greet: '"Heard anything?" says {target}.'
    lever: '"From memory? That costs extra."'
    meet:
      label: Pay the pedlar in kind
      examples: [I pay him, I give him supplies]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - choose:
          ask: He tells you what he has on "{matter}" What is it? Answer in your own words, or choose.
          typed: settled
          options:
            settled: {label: 'The answer, or near enough', do: {run: stock-settle}}
            linked:
              label: It leads back to {villain}
              do: ['Then there is one more thing to ask at {lair}.', advantage: hero]
      - '"And this one I throw in," says {target}.'
      - run: stock-clue
  stock-messenger:
    like: stock-host
    name: '{one of: Tib | Merrin | Posy}'
    pronoun: she
    also: [girl, messenger, rider]
    look: Mostly knees and hair.
    details:
      letter: {also: [note, message], look: 'Sealed by {giver}, twice, and rather damp.'}
    talk:
      - label: the letter
        about: [the letter, what does it say, who is it from, give me the letter, the message]
        when: not scene.solved
        say: '"Letter!" says {target}, going by. "For you!" she says, going by again.'
        again: '"Letter!" says {target}.'
    topics:
      name: '"{target}! From the stables!"'
      work: '"Mucking out! This is my first go on top!"'
      horse:
        label: the horse
        about: [the horse, what frightened it, how do I stop it, how can I help, pull the reins]
        say: '"He''s called Steady! He doesn''t like pikes, or drums, or me!"'
      home:
        label: news from home
        about: [home, how are things at home, the town, any news, how is everyone]
        say: '"Everyone''s being very calm! It''s horrible!"'
    defaults:
      greet: '"{if scene.solved: Found you | Can''t stop}!" says {target}.'
    lever: '"Run alongside, then!"'
    meet:
      label: Run alongside the horse
      examples: [I run beside her, I keep pace with the horse]
      do: [You manage two laps., disadvantage: hero]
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
    details:
      coat: Buttoned over his arms by somebody else.
      hedge: {also: [hedges, bank], look: 'Hawthorn, with two person-shaped holes in it.'}
      lane: {also: [road], look: Ten feet deep and one cart wide. You would have picked it yourself.}
    talk:
      - label: the ambush
        about: [the ambush, the trap, why didn't you warn me, why did you call out, were you in on it]
        when: not scene.solved
        say: '"I did shake my head," says {target}.'
        again: '"I shook it as hard as I could."'
    topics:
      name: '"{target}. I''m not with them."'
      work: '"Carter. Turnips, as a rule."'
      health: '"I''ve been sat in this rut since dawn. I''ll be this shape for a week."'
      cart:
        label: his cart
        about: [your cart, where is your cart, your horse, what happened, how did they catch you]
        say: '"Gone on with them. She''ll stop at every inn, that mare, and I hope that it holds them up."'
    defaults:
      greet: '"{if scene.solved: Much obliged | Help, help}," says {target}, flatly.'
    lever: '"Get between me and them, and I''ll tell you anything."'
    meet:
      label: Stand over the carter
      examples: [I shield the carter, I get between him and them]
      do: {harm: minor}
    convinced:
      - '"They had my cart for three days, and me driving it," says {target}.'
      - run: stock-clue
  stock-sergeant:
    like: stock-host
    name: 'Sergeant {one of: Dunnage | Pell-Mell | Oakum}'
    pronoun: he
    also: [sergeant, soldier]
    look: One foot is wrapped in a flag.
    details:
      foot: {also: [flag, bandage], look: The flag is of one of the three cities. He walks on the crest.}
    talk:
      - label: the hanging
        about: [the hanging, why are they hanging you, what did you do, the knot, the beans]
        when: not scene.solved
        say: '"They''ve a right," says {target}. "We did eat their seed beans. Left over right, lad, then under."'
        again: '"They''ve a right."'
    topics:
      name: '"{target}, number nineteen on the roll. The live one."'
      work: '"Twenty-six years a soldier, seventeen of them paid."'
      left:
        label: being left behind
        about: [why did they leave you, your foot, are you lame, the company, did they abandon you]
        say: '"Can''t march, can''t stay. It''s my own rule. She gave me her blanket."'
      village:
        label: the village
        about: [the village, the villagers, how can I help, will they do it, do you want to die]
        say: '"They don''t want to. They just can''t think what else to do with me. Nor can I."'
    defaults:
      greet: '"Stand easy," says {target}. {if not scene.solved: "I would."}'
    lever: '"I don''t inform on the captain. But a man gets a last meal, and he might talk during it."'
    meet:
      label: Give the sergeant a last meal
      examples: [I feed him, I give him some food]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"Somebody should stop her," says {target}. "She''d thank you, after. She wasn''t always a shopkeeper."'
      - run: stock-clue
  stock-pupil:
    like: stock-host
    name: '{one of: Linnea | Cosima | Averil}'
    pronoun: she
    also: [pupil, girl, student]
    look: Her left half. She has been using it to take notes.
    details:
      notes: {also: [notebook], look: 'Neat at first, and then backward.'}
    talk:
      - label: her teacher
        about: [Ilvane, your teacher, will he come back, the magister, why did he leave you]
        when: not scene.solved
        say: '"He said that he would come back for me," says {target}. "He cried. He does, every time."'
        again: '"He cried."'
    topics:
      name: '"{target}. I''m top in Theory."'
      work: '"Ninth Form. I was to have been a prefect."'
      health: '"{if scene.solved: My heart''s on the wrong side, but it''s going. | This half is quite well, thank you.}"'
      cow:
        label: the cow
        about: [the cow, the ash, what happened, the working, the experiment]
        say: '"It burns what is most needed. They had just the one cow, so it went very well."'
    defaults:
      greet: '"Are you the relief?" says {target}.'
    lever: '"Look in, and tell me what has got hold of my other hand. I daren''t."'
    meet:
      label: Look into the mirror for her
      examples: [I look in the glass for her, I see what is holding her]
      do: {shock: major}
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
      - label: the tax
        about: [the tax, the census, what does it want, how can I help, is it legal]
        when: not scene.solved
        say: '"It''s all legal," says {target}. "That''s what I can''t stand. If we were only some other village."'
        again: '"If we were only some other village."'
    topics:
      name: '"{target}. Seventeen. Sorry."'
      work: '"Headman. It''s mostly been drains, until today."'
      children:
        label: the children
        about: [the children, one in ten, who will it take, the goats, what happens to them]
        say: '"We''ve thirty. I''ve worked out which three, and I wish that I hadn''t."'
      counting:
        label: making it lose count
        about: [seventeen, how do you stop it, losing count, how long can you keep it up, interrupting]
        when: not scene.solved
        say: '"Numbers, sneezing, asking it the time. It has to start again. It isn''t even cross."'
    defaults:
      greet: '"Don''t stand in a row," says {target}.'
    lever: '"Take over the interrupting, then. My voice is going."'
    meet:
      label: Keep the dead clerk miscounting
      examples: [I interrupt the clerk, I shout numbers]
      do: {run: stock-lose-time}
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
    details:
      shoes: {pronoun: they, also: [boots], look: She has put the socks inside.}
    talk:
      - label: her father
        about: [your father, what is wrong with him, your mother, why is he leaving, what happened]
        when: not scene.solved
        say: '"It''s since Mam," says {target}. "The lady said that it would stop hurting if he hadn''t anyone."'
        again: '"It''s since Mam."'
    topics:
      name: '"{target}. He knows it really."'
      work: '"I do the hens. And the dinner, now."'
      village:
        label: the others
        about: [the village, where is everyone, the shoes, the neighbours, are you alone]
        say: '"They went after the lady. Mrs Abery put her baby down on the step. I''ve been feeding it."'
      help:
        label: what might stop him
        about: [how can I help, how do I stop him, what should I do, the humming, can he hear us]
        when: not scene.solved
        say: '"He stops when he''s asked something hard. Then he starts again."'
    defaults:
      greet: '"{if scene.solved: This is my dad | I can''t let go to shake hands}," says {target}.'
    lever: '"You hold him, then. My hand''s gone to sleep."'
    meet:
      label: Hold on to her father's coat
      examples: [I take hold of his coat, I hold him for her]
      do: [The hymn comes up the cloth., shock: minor]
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
      - label: why she laughed
        about: [why did you laugh, what happened, the Prince, what was funny, who did this]
        when: not scene.solved
        say: '"It was his little legs," she says. "I''d laugh again. I think it began with a B."'
        again: '"Little legs," she says.'
    topics:
      name: '{if scene.solved: "Bettany," she says. "Bettany, Bettany." | She opens her mouth, and points at the steeple.}'
      work: '"I keep the bakehouse. They think that the bread just comes."'
      husband:
        label: her husband
        about: [your husband, does he know you, your family, are you married, who is that man]
        say: '"Twelve years. He''s much nicer to me as a stranger. I shall bring that up."'
      nest:
        label: the nest
        about: [the nest, the steeple, how can I help, where is your name, the magpie]
        when: not scene.solved
        say: '"North side has the most slates. Don''t read it till you''re down, or it might stick to you."'
    defaults:
      greet: '"You can see me?" she says. "Keep doing it."'
    lever: '"Lend me yours for a minute. I can''t testify as nobody."'
    meet:
      label: Lend her your name
      examples: [take my name, I give her my name]
      do: [It comes back stretched., shock: minor]
    convinced:
      - '"He forgot that I was there, like everyone," she says, "and he talks to himself."'
      - run: stock-clue
  stock-debtor:
    like: stock-host
    name: '{one of: Scrivener Ames | Jonas Tare}'
    pronoun: he
    also: [clerk, lot, man]
    look: He has a ticket on his ear, and is reading the auctioneer's papers sideways.
    details:
      ticket: {also: [label, ear], look: 'LOT 40. ONE CLERK, SOME WEAR.'}
    talk:
      - label: the mistake in the writ
        about: [the mistake, clause nine, the writ, how can I help, how do I stop the sale]
        when: not scene.solved
        say: '"Clause nine," says {target}. "I put it in myself, in case. But a lot can''t raise an objection."'
        again: '"Clause nine. Before the hammer."'
    topics:
      name: '"{target}. Forty, for the present."'
      work: '"Copy clerk. I wrote out this very ticket."'
      debt:
        label: his debt
        about: [why are you being sold, your debt, what did you owe, what happened, why did she sell you]
        say: '"Ink. It was being stopped from my wages, at a little more than my wages."'
      town:
        label: the town
        about: [the town, the auction, the other lots, the foreclosure, who is buying]
        say: '"They borrowed for a pump. The buyers are from the next town, which has borrowed for a clock."'
    defaults:
      greet: '"Viewing is from ten," says {target}.'
    lever: '"Bid for me, at least. It would keep things going."'
    meet:
      label: Bid what you have
      examples: [I bid for him, I make a bid]
      when: hero.supplies
      do: {lose: supplies}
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
