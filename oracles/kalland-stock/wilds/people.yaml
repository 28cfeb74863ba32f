people:
  stock-wagering-god:
    like: stock-host
    name: '{one of: Old Sal | Aunt Lightfoot | Mawkin}'
    pronoun: she
    tags: [host, rooted]
    also: [hare, goddess, god]
    look: Her shadow is a good deal larger than she is, and has antlers.
    details:
      bonnet: {also: [hat], look: 'Straw, with two holes in it, and something inside that shifts.'}
      shadow: {also: [antlers], look: It is grazing.}
      stile: {also: [steps], look: Three steps up and three down. The path goes out of its way to use it.}
      moor: {also: [heather], look: 'Flat to the sky on every side, with one thorn tree a long way off.'}
    talk:
      - label: the riddle
        about: [the riddle, ask me the riddle, what is the riddle, say it again, a hint]
        when: not scene.solved
        say: '"Here it is," says {target}. "What did the emperor leave to everyone, that nobody can take home?"'
        again: '"What did the emperor leave to everyone, that nobody can take home?"'
    topics:
      name: '"{target}, these days. The old one took all night to say, and needed a bull."'
      work: '"Boundaries, luck and running away."'
      race:
        label: the race
        about: [the race, how far, the rules, the wager, what are the stakes]
        when: not scene.solved
        say: '"To the thorn tree. First to touch it has the secret. I have never lost, when I was paying attention."'
      stile:
        label: the stile
        about: [the stile, where is the wall, why is there a stile, what is it for, the moor]
        say: '"There is a wall. You''re just not the sort of thing that it keeps out."'
    defaults:
      greet: '"Oh good," says {target}. "Legs."'
    lever: '"Or you can simply pay. I take a happy memory. You won''t know which."'
    meet:
      label: Give the goddess a memory
      examples: [I pay with a memory, take a memory]
      do: {shock: major}
    convinced:
      - '{target} takes the secret out of her bonnet. It is still warm.'
      - run: stock-clue
    actions:
      riddle:
        label: Answer the riddle
        intent: know
        examples: [I solve the riddle, I think about the riddle, I say the road, The answer is roads]
        when: not scene.solved
        do: ['"The road," you say. She thumps the stile with one foot, in disgust.', run: stock-helped]
  stock-drover:
    like: stock-host
    name: '{one of: Ewan | Rab | Tormod}'
    pronoun: he
    also: [drover, man]
    look: He has sharpened the knife twice, to put it off.
    details:
      knife: {also: [blade], tags: [metal], look: You could shave with it now.}
      children:
        pronoun: they
        also: [family, kids]
        look: Four, in a row, in order of size. They are being very good.
      heather: {also: [moor], look: Cropped and dunged by sixty cattle that aren't here.}
    talk:
      - label: his choice
        about: [what will you do, the cow, your choice, the knife, how can I help, kill her or save her]
        when: not scene.solved
        say: >-
          "Kill her, and we eat for a month," says {target}. "Get her out, and there's a herd in ten years, and nobody
          to own it."
        again: '"A month, or ten years," says {target}.'
    topics:
      name: '"{target}. Of the sixty cattle, they used to say."'
      work: '"I walk beasts to market. I suppose that now I just walk."'
      children:
        label: his children
        about: [your children, the kids, when did they last eat, your family, are they hungry]
        say: '"The little one has stopped asking. I liked it better when she asked."'
      herd:
        label: the herd
        about: [the herd, your cattle, what happened, who took them, the sixty]
        say: '"They counted them out in front of me, and got it wrong. It was sixty-one."'
    defaults:
      greet: '{target} moves over, though there is the whole moor to sit on.'
    lever: '"I can''t think about your business until I''ve settled mine. You do it. I can''t."'
    meet:
      label: Kill the cow for him
      examples: [I slaughter the cow, I take the knife and do it]
      do: {shock: minor}
    convinced:
      - '"I walked behind my own cattle for a day, begging," says {target}. "They forgot that I had ears."'
      - run: stock-clue
    actions:
      share:
        label: Feed his children from your own pack
        examples: [I give him food, I share my supplies with the children]
        when: hero.supplies >= 2 and not scene.solved
        do: [It will see them through to the calving. He puts the knife away., lose: {supplies: 2}, run: stock-helped]
  stock-shepherd:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Wick | Perkin | Col}'
    pronoun: he
    also: [shepherd, boy]
    look: Ten years old, and mostly scratches.
    details:
      scratches: {pronoun: they, also: [cuts], look: He went up faster than the tree allowed for.}
    talk:
      - label: the wolf
        about: [the wolf, is she dangerous, how do I get rid of it, how can I help, what does it want]
        when: not scene.solved
        say: '"She''s not a bad wolf," {target} calls. "She only ever had the lame ones. She''d go if she was fed."'
        again: '"Feed her," calls {target}. "She''s got cubs."'
    topics:
      name: '"{target}. I''m the shepherd." He looks at the fold. "I was."'
      work: '"Ninety ewes, and I never lost one till I lost them all."'
      health:
        when: not scene.solved
        say: '"I can''t feel my bottom."'
      flock:
        label: the flock
        about: [the flock, the sheep, what happened, who took your sheep, the ewes]
        say: '"They took the dog too. He went with the sheep. He thought it was work."'
    defaults:
      greet: '"{if scene.solved: I could have got down any time | Up here}," says {target}.'
    lever: '"Throw us up something to eat, then. I''ve been having haws."'
    meet:
      label: Throw the boy some food
      examples: [I feed the boy, I toss him something to eat]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"They camped right under me," says {target}. "Nobody ever looks up."'
      - run: stock-clue
  stock-deserter:
    like: stock-host
    name: '{one of: Jessamy | Brid | Kestrel}'
    pronoun: she
    also: [deserter, porter, woman]
    look: Young, and talking out of the side of her mouth so as not to move.
    talk:
      - label: why she ran
        about: [why did you run, why did you leave them, deserting, why did you join, the baggage]
        when: not scene.solved
        say: '"I didn''t know what they were going to {home} for," says {target}. "I did by the time we left."'
        again: '"I found out what it was for."'
      - label: her friend
        about: [your friend, Noll, did anyone come with you, are you alone, who is still with them]
        say: '"My friend Noll was too scared to run. They''ll take it out on him. Would you look for him?"'
        thread: Find Noll, who was too scared to run from {band}
        note: Noll
        mark: {target: captive}
        again: '"Noll. Big ears. He''ll be at the back."'
    topics:
      name: '"{target}. They called me You."'
      work: '"Carrying and washing. It said on the notice, see the world."'
      health:
        when: not scene.solved
        say: '"It was at my belt at sunrise. Don''t make me nod."'
      bog:
        label: the bog
        about: [the bog, how can I help, how deep is it, how do I get you out, are you sinking]
        when: not scene.solved
        say: '"Lie flat, and come from the rushes. And don''t pull quick, it pulls back."'
    defaults:
      greet: '"{if scene.solved: Hello again | Don''t. Come. Straight}," says {target}.'
    lever: '"If I tell you now, you''ll have no reason to stay. Swear on something that hurts."'
    meet:
      label: Swear by your own dead
      examples: [I swear to stay, I give her my oath]
      do: {shock: minor}
    convinced:
      - '"I did the washing for {villain}," says {target}. "You get to know a person."'
      - run: stock-clue
  stock-burner:
    like: stock-host
    name: '{one of: Collier Jack | Brand | Huw}'
    pronoun: he
    also: [burner, charcoal burner, man]
    look: Black to the eyes. There is not much left of the shirt.
    details:
      shirt: A collar and some smoke.
    talk:
      - label: the fire
        about: [the fire, how can I help, what happened, the break, how do we stop it]
        when: not scene.solved
        say: '"Cut a break!" says {target}. "There, by the holly! I gave them breakfast, damn them!"'
        again: '"The holly! A break!"'
    topics:
      name: '"{target}!" He spits black.'
      work: '"Charcoal. Twenty years I''ve kept fire in a heap, and never let it see the air."'
      baby:
        label: the baby
        about: [the baby, the cradle, your child, the hut, where is the mother]
        say: >-
          "{if scene.solved: Slept through. Her mother's at market, and need never know. | If I leave this edge to fetch
          her, it'll be there before me!}"
      breakfast:
        label: the breakfast
        about: [breakfast, why did you feed them, why did they do it, the stack, your guests]
        say: '"Eggs! And one of them said thank you, and then put his boot through the stack."'
    defaults:
      greet: '"{if scene.solved: Sit down, if you can find a cool bit | Don''t stand there}!" says {target}.'
    lever: '"Get the baby clear, at least, and I''ll shout you what I know!"'
    meet:
      label: Run through the smoke for the cradle
      examples: [I grab the baby, I save the baby, I fetch the cradle]
      do: {harm: minor}
    convinced:
      - '{target} gets the baby on to his shoulder, and tells you over its head what he heard at breakfast.'
      - run: stock-clue
  stock-surveyor:
    like: stock-host
    name: '{one of: Theodolind | Marit | Ysanne}'
    pronoun: she
    also: [mapmaker, surveyor, woman]
    look: The top of a sensible hat.
    details:
      hat: Felt, and tied under the chin.
      map-case: {also: [case, maps, map], look: 'Waxed leather, a yard long. She has the strap round her wrist twice.'}
    talk:
      - label: the drop
        about: [the drop, how deep is the gorge, how far down, the gorge, the height]
        when: not scene.solved
        say: '"It is two hundred and six feet," {target} calls up. "I have had leisure to check."'
        again: '"Two hundred and six. It has not changed."'
      - label: why she can't climb
        about: [can you climb, drop the case, the case, your maps, why not climb up]
        when: not scene.solved
        say: '"I could climb if I dropped the case. It is eleven years'' work, so that is out."'
        again: '"Eleven years," calls {target}. "No."'
    topics:
      name: '"{target}. You will find it in the bottom right-hand corner of most places."'
      work: '"I am mapping Kalland. It is a good deal smaller than the emperor was told."'
      health:
        when: not scene.solved
        say: '"I have not heard from my left arm since about noon."'
      bridge:
        label: the bridge
        about: [the bridge, what happened, who cut the rope, how can I help, the pegs]
        say: '"They cut the far end while I was pacing it. If you come down, favour the left peg."'
    defaults:
      greet: '"Good afternoon," says {target}. "Mind the edge. It is not where it is shown."'
    lever: '"Lower me something to eat, and I will answer questions from here."'
    meet:
      label: Lower some food on a string
      examples: [I send food down, I feed her]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '{target} was made to show {villain} the way, and she takes notes on everything.'
      - run: stock-clue
  stock-spring-god:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Old Trickle | Gaffer Wet | Sipkin}'
    pronoun: he
    also: [god, spirit]
    look: The size of an otter, with a beard of cress. He is drying out at the edges.
    details:
      beard: {also: [cress], look: '{if scene.solved: Perking up. | Gone yellow, and running to seed.}'}
    talk:
      - label: the pin
        about: [the pin, what happened, why did they do it, the custom, your price]
        when: not scene.solved
        say: '"One pin," says {target}. "Emperors have paid it."'
        again: '"One. Pin."'
      - label: his family
        about: [your family, the sea, are you really a god, other gods, your cousin]
        when: not scene.solved
        say: '"I am cousin to the sea, you know. We don''t speak."'
        again: '"We don''t speak."'
    topics:
      name: '"{target}. It sounds better with the water running."'
      work: '"I come up here, and I go down there. Also warts."'
      health:
        when: not scene.solved
        say: He coughs, and a little dust comes out.
      boulder:
        label: the boulder
        about: [the boulder, how can I help, the spring, can you move it, the rock]
        when: not scene.solved
        say: '"I could wear it away in nine thousand years. Or you could get behind it, uphill."'
    defaults:
      greet: '"You may approach," says {target}, {if scene.solved: gargling | in a croak}.'
    lever: '"An offering might loosen my tongue. It need not be a pin. It could be lunch."'
    meet:
      label: Make the god an offering
      examples: [I give him lunch, I offer him food, I leave an offering]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '{target} puts his ear to the ground, and has a word with a ditch near {lair}.'
      - run: stock-clue
  stock-beewife:
    like: stock-host
    name: 'Goody {one of: Marl | Comfrey | Skep}'
    pronoun: she
    also: [beewife, woman]
    look: A veil, a ladle, and language.
    details:
      veil: Darned so often that she must be working from memory.
      ladle: {tags: [metal], look: 'Dented, recently.'}
    talk:
      - label: the bear
        about: [the bear, how do I get rid of it, how can I help, smoke, what scares it]
        when: not scene.solved
        say: '"He hates smoke," says {target}, "and I''d light some, if I weren''t up here."'
        again: '"Smoke!" says {target}.'
    topics:
      name: '"{target}. The bees have another name for me, but you have to dance it."'
      work: '"Twelve hives. Honey, wax, salve and other people''s business."'
      bees:
        label: the bees
        about: [the bees, do they really talk, the hives, how far do they fly, honey]
        say: '"You tell them who''s died, and they tell you who''s going to. It''s a fair trade."'
      wall:
        label: the wall
        about: [the wall, the gap, what happened, who pulled it down, how did it get in]
        say: '"There''s a gate ten yards along. Ten yards!"'
    defaults:
      greet: '"{if scene.solved: Walk slow and they''ll not mind you | Not you as well}," says {target}.'
    lever: '"The bees won''t talk to a stranger. You''ll have to be stung first. It''s only manners."'
    meet:
      label: Let the bees sting you
      examples: [I hold out my hand to the bees, I get stung]
      do: {harm: minor}
    convinced:
      - A bee walks about on the back of {target}'s hand, in figures of eight, and she reads it off to you.
      - run: stock-clue
  stock-hunter:
    like: stock-host
    name: '{one of: Lurcher | Sim | Fitch}'
    pronoun: he
    also: [poacher, hunter, man]
    look: Lean and grey, with his belt pulled tight above the knee.
    details:
      leg: {also: [knee, belt], look: The belt is doing its job. He has been careful not to look below it.}
    talk:
      - label: the trap
        about: [the trap, how do I open it, how can I help, can you get out, the jaws]
        when: not scene.solved
        say: '"It''s a lovely trap," says {target}. "I''d be proud to own it. It takes two to open."'
        again: '"Takes two," says {target}. "One on each spring."'
      - label: whom it was meant for
        about: [who was it meant for, who set it, why the traps, what happened, was it for me]
        when: not scene.solved
        say: '"By rights this is your leg, you know."'
        again: '"Your leg," says {target}. "I''m only minding it."'
    topics:
      name: '"{target}, to friends. To keepers I''m a trick of the light."'
      work: '"I find things shortly before they''re lost."'
      health: >-
        "{if scene.solved: It'll tell me when it's going to rain. | Bone's whole, I think. Ask me when I've stopped
        being so cheerful.}"
      others:
        label: the other traps
        about: [the other traps, are there more, where is it safe, the path, where should I step]
        say: '"Wherever the needles look tidy. Walk on the roots."'
    defaults:
      greet: '"{if scene.solved: Evening | That''s near enough}," says {target}.'
    lever: '"Something for the pain, and I might think of something besides the pain."'
    meet:
      label: Give the poacher something for the pain
      examples: [I give him medicine, I ease his pain]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"Three nights I lay in the bracken, as near to {villain} as I am to you," says {target}.'
      - run: stock-clue
  stock-rival:
    like: stock-host
    name: 'Dame {one of: Aldith | Honor | Berenike}'
    pronoun: she
    also: [knight, rival, woman]
    toughness: ordinary
    harm: major
    look: Beautiful armour, with frost on it, and a strip of surcoat tied over her eyes.
    details:
      armour:
        also: [armor, frost]
        tags: [metal]
        look: Fluted, gilded and made to measure. It must be like wearing a well.
      blindfold: {also: [strip, surcoat, eyes], look: It has half a lion on it.}
    talk:
      - label: whether she needs help
        about: [do you need help, how can I help, are you lost, the cornice, stop walking]
        when: not scene.solved
        say: '"Who is that? I have the matter in hand," says {target}, to a rock.'
        again: '"In hand," says {target}, to the same rock.'
      - label: who sent her
        about: [who sent you, your quest, why are you here, were you sent too, the same errand]
        when: not scene.solved
        say: '"So {giver} sent a second. Well. I should have, too."'
        again: '"You are the second. I was the first."'
    topics:
      name: '"{target}. You will have heard of the affair of the two giants. It was one, really."'
      work: '"I am sent for things. Until this week I came back with them."'
      health: '"A slight dazzle. I am told that it passes in three days."'
      fight:
        label: her fight
        about: [the fight, what happened, how did you lose, your horse, did you catch them]
        say: '"I issued a challenge, facing the sun. They waited."'
    defaults:
      greet: '"Declare yourself," says {target}, a little to your left.'
    lever: '"You may have what I know, if you will say in {home} that I fought well. I did not."'
    meet:
      label: Promise to lie for her
      examples: [I will say that you fought well, I agree to lie]
      do: [It sits badly., disadvantage: hero]
    convinced:
      - '"I was a prisoner for an evening," says {target}, "and {villain} likes to explain."'
      - run: stock-clue

foes:
  stock-wolf:
    name: the wolf
    toughness: ordinary
    morale: flees
    tags: [beast, mindless, unaware]
    look: An old bitch wolf, with milk in her and every rib showing.
    details:
      ribs: {pronoun: they, also: [milk, teats], look: 'There are cubs somewhere, getting what there is.'}
    defeated: {run: stock-cleared}
    actions:
      feed:
        label: Throw the wolf some food
        examples: [I feed the wolf, I toss her some meat]
        when: hero.supplies
        do: [She takes it up gently and trots off toward some rocks., lose: supplies, flee: target]
    defaults:
      ask: One ear turns toward you. The rest of her stays as it was.
  stock-bear:
    name: the bear
    toughness: tough
    morale: flees
    tags: [beast, mindless, unaware]
    look: The hind half of a bear, in a cloud of bees.
    defeated: {run: stock-cleared}
    actions:
      smoke:
        label: Smoke the bear out
        intent: danger
        approach: wits
        examples: [I light a fire to drive it off, I make smoke, I scare the bear with a torch]
        do: [It sneezes and backs out through the gap with a hive on its head., flee: target]
    defaults:
      ask: There is a grunt from inside the hive, not meant for you.
