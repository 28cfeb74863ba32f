people:
  stock-under-librarian:
    like: stock-host
    name: '{one of: Doctor Pym | Hypatia Lowe | Mistress Errata}'
    pronoun: she
    also: [scholar, keeper, librarian, woman]
    look: Ink to the second knuckle, and a rope that she has not had the nerve to throw.
    details:
      rope: {also: [grapnel], tags: [rope], look: "New, and still in the chandler's knot."}
      ink: {also: [fingers, knuckles], look: Oak gall. It will see her out.}
    talk:
      - label: her book
        about: [your book, what did you write, what is in it, why can't you remember, the life]
        when: not scene.solved
        say: '"They made me forget it," says {target}. "There''s a drink. I am told that it was very well written."'
        again: '"Very well written," says {target}. "Apparently."'
    topics:
      name: '"{target}. It is on the spine, I believe."'
      work: '"Under-keeper, for sixteen years. At present I am a member of the public."'
      date:
        label: the date
        about: [the date, the mistake, what do you want to correct, why do you want it, the error]
        say: '"It is all that I have left of it. Page ninety, and it is out by a year. I wake up hot."'
      way-in:
        label: the way in
        about: [how do I get in, the guards, the tower, the moat, how can I help, where is the book]
        when: not scene.solved
        say: '"Third shelf, by the window. The guards look up at the ends of chapters."'
    defaults:
      greet: '"Hush," says {target}, and then, "Sorry. Habit."'
    lever: '"Some of it might come back, if someone went through the alphabet with me. Slowly."'
    meet:
      label: Go through the alphabet with her
      examples: [I recite the alphabet, I help her remember]
      do: {run: stock-lose-time}
    convinced:
      - '"Oh, that is good," says {target}, as it comes back to her. "Listen to this."'
      - run: stock-clue
  stock-watcher:
    like: stock-host
    name: '{one of: Deaf Simeon | Father Lull | Oswy}'
    pronoun: he
    tags: [host, rooted]
    also: [keeper, priest, old man]
    look: He has wax in both ears, and it has not helped.
    details:
      wax: {also: [ears], look: 'Best beeswax, and a little of it candle.'}
    talk:
      - label: what the room says
        about: [the room, what does it say, the voices, what happens at midnight, the other things]
        when: not scene.solved
        say: '"It starts with the last visitor," says {target}. "Then it does your mother."'
        again: '"The last visitor. Then your mother."'
    topics:
      name: '"{target}," he says, rather loudly.'
      work: '"Somebody must be here to hear it. If nobody is, it comes upstairs."'
      health: >-
        "{if scene.solved: I dreamed. I had forgotten that there were pictures. | Forty years. I have had about a
        fortnight, in pieces.}"
      vigil:
        label: the vigil
        about: [the vigil, how can I help, can I take your place, what do I have to do, sleep]
        when: not scene.solved
        say: '"Sit on the stool until dawn, and don''t answer. It will be very reasonable."'
    defaults:
      greet: '"You''ll have to speak up," says {target}. "No, not in here."'
    lever: '"I could give you the gist, for a little lamp oil. It is worse in the dark."'
    meet:
      label: Give the keeper lamp oil
      examples: [I give him oil, I fill his lamp]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '{target} helps you to sort out which of the voices was {villain}, and what it meant.'
      - run: stock-clue
  stock-robber:
    like: stock-host
    name: '{one of: Mole | Gannet | Lucky Dace}'
    pronoun: he
    also: [robber, thief, man]
    look: A small man, getting flatter.
    talk:
      - label: his bargain
        about: [the job, who hired you, what happened, were you paid, why did they leave you]
        when: not scene.solved
        say: '"Half in advance," says {target}, in instalments. "I should have asked. Which half."'
        again: '"Half," says {target}.'
    topics:
      name: '"{target}. It was. A nickname."'
      work: '"Antiquities." He takes a breath. "Wholesale."'
      health: >-
        "{if scene.solved: I'm a size smaller. It'll be handy for work. | Fine. So long as. I don't. Breathe in.}"
      door:
        label: the door
        about: [the door, the slab, how can I help, how do I lift it, the counterweight, the crowbar]
        when: not scene.solved
        say: '"Counterweight. Left side. Behind. The nymph."'
    defaults:
      greet: '"{if scene.solved: My benefactor | Afternoon. Mind. The crowbar}," says {target}.'
    lever: '"Wedge something. In there. Anything. Then we''ll chat."'
    meet:
      label: Wedge the door with your stores
      examples: [I jam my pack under the door, I prop the slab]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"I always go through a client''s pockets," says {target}. "It''s only prudent. There were letters."'
      - run: stock-clue
  stock-ghost:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Valeria | Tace | Junia}'
    pronoun: she
    also: [ghost, sentry, soldier]
    look: About nineteen. The rain goes through her, and she still hunches against it.
    talk:
      - label: the one that she missed
        about: [why are you still here, what happened, how did you die, your duty, the one you missed]
        when: not scene.solved
        say: '"I missed one," says {target}. "I was asleep, and they got by, and that was the empire. I won''t miss two."'
        again: '"I won''t miss two."'
    topics:
      name: '"{target}, signaller, Ninth Cohort."'
      work: '"See the enemy, light the beacon. It''s not a hard job. That''s what they said."'
      beacon:
        label: the beacon
        about: [the beacon, how can I help, the tower, who will see it, the stair, the flint]
        say: >-
          "{if scene.solved: They answered. Did you see? They were all still there. | It's laid. It only wants a spark,
          and someone with a thumb.}"
      others:
        label: the rest of the post
        about: [the other soldiers, the guardroom, your comrades, are you alone, the garrison]
        say: '"They ran. I don''t blame them. They might have woken me."'
    defaults:
      greet: '"Halt," says {target}, without much hope. She is pleased when you do.'
    lever: '"I can report only to a soldier. You could take the oath. It is rather cold."'
    meet:
      label: Take the dead sentry's oath
      examples: [I swear the oath, I enlist]
      do: {shock: minor}
    convinced:
      - '{target} comes to attention, and makes her report.'
      - run: stock-clue
  stock-librarian:
    like: stock-host
    name: '{one of: Imre | Sabeth | Orrin}'
    pronoun: he
    also: [keeper, librarian]
    look: Wet to the thighs, with a book on his head and one in his teeth.
    talk:
      - label: the books
        about: [the books, what have you lost, how bad is it, the water, how long have we got]
        when: not scene.solved
        say: '"We have lost Agriculture," says {target}. "Astronomy has about an hour."'
        again: '"Less than that, now."'
      - label: the valve
        about: [the valve, how can I help, how do I stop the water, where is it coming from, the wheel]
        when: not scene.solved
        say: '"The valve is at the bottom, in the corner. Under Drama."'
        again: '"Under Drama."'
    topics:
      name: '"{target}," he says, round the book.'
      work: '"I keep what other people would burn. It had not occurred to me to worry about the other thing."'
      cistern:
        label: why the library is here
        about: [the cistern, why is it hidden, why down here, who built the library, this library]
        say: '"Nine hundred years without a drop. It was the driest place in Kalland."'
    defaults:
      greet: '"{if scene.solved: We are open | We are closed}," says {target}.'
    lever: '"Carry books, and I will talk as we pass each other."'
    meet:
      label: Carry books up the shelves
      examples: [I help move the books, I carry some books]
      do: {run: stock-lose-time}
    convinced:
      - '"We never disclose what a reader has asked for," says {target}, and fetches it, and opens it at the place.'
      - run: stock-clue
  stock-apprentice:
    like: stock-host
    name: '{one of: Tolliver | Crispin | Abelard}'
    pronoun: he
    also: [wizard, mage, man]
    look: He is standing on one leg, to leave more room.
    talk:
      - label: the spell
        about: [the spell, what happened, what went wrong, the ring, what were you trying to do]
        when: not scene.solved
        say: '"It''s a very good spell," says {target}. "I want that understood. It is only inside out."'
        again: '"Inside out. Otherwise flawless."'
      - label: the mistake
        about: [which word, the mistake, how can I help, how do I undo it, the third line]
        when: not scene.solved
        say: '"Third line, I think. Either it''s a smudge or it''s a plural."'
        again: '"Third line," says {target}. "Please."'
    topics:
      name: '"{target} the Astounding. Just {target} will do."'
      work: '"Warts, wells and lost spoons. I thought that it was time I did something larger."'
      health:
        when: not scene.solved
        say: '"Warm. It was the size of a cartwheel at breakfast."'
      school:
        label: the school
        about: [the school, the examination, the desks, what happened here, the shadows]
        say: '"Question four was a practical."'
    defaults:
      greet: '"{if scene.solved: Colleague | Don''t jog me}," says {target}.'
    lever: '"Put your hand in and hold mine. It will hurt, but I can''t think while I''m this frightened."'
    meet:
      label: Reach through the fire and take his hand
      examples: [I hold his hand, I put my hand in]
      do: {harm: minor}
    convinced:
      - '"It did work for a moment," says {target}, "and I saw right into {villain}."'
      - run: stock-clue
  stock-pilgrim:
    like: stock-host
    name: '{one of: Sukey | Marrable | Dot}'
    pronoun: she
    also: [tinker, woman]
    look: She is hung all over with pans, and can't hide for the noise.
    details:
      pans: {pronoun: they, also: [pan, pots, kettles], tags: [metal], look: 'Fourteen, and a colander.'}
    talk:
      - label: the password
        about: [the password, what have you tried, what does it want, how can I help, the word]
        when: not scene.solved
        say: >-
          "I've tried Emperor and I've tried Please!" shouts {target}. "It's written up somewhere, and I can't read!"
        again: '"It''s written up somewhere!"'
    topics:
      name: '"{target}! And that''s not it either!"'
      work: '"Pots mended, knives ground. I''d do that thing''s knees, if it asked nicely."'
      porter:
        label: the porter
        about: [the porter, the statue, what woke it, what is that thing, can it be stopped]
        say: '"It''s ever so civil. It said excuse me to the chimney."'
      gate:
        label: the gate
        about: [the gate, where is the city, why not go round, the lodge, what happened]
        say: '"I could have gone round! It''s a plain! But there was a gate, so I went through it."'
    defaults:
      greet: '"{if scene.solved: Anything need mending? | In here!}" says {target}, clanking.'
    lever: '"Draw it off me for one minute!"'
    meet:
      label: Draw the porter's attention
      examples: [I distract the statue, I draw it off]
      do: [unmark: {foes: unaware}, disadvantage: hero]
    convinced:
      - '"I mended a kettle for {villain}," says {target}, "and I made it last."'
      - run: stock-clue
  stock-head:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Aurel the Great | Maximin the Mild | Otho the Ninth}'
    pronoun: he
    also: [head, emperor, colossus, statue]
    toughness: monstrous
    armour: 3
    look: The back of a marble head, six feet high, with a bald spot that the sculptor has been honest about.
    details:
      nose:
        also: [face, ant]
        look: >-
          {if scene.solved: Imperial, and green at the tip. The ant is leaving. | It is in the ground, to about the
          bridge.}
      bald-spot: {also: [hair, crown], tags: [stone], look: Polished by nine centuries of sitting travellers.}
    talk:
      - label: the answer that he gave
        about: [what did you tell them, why did they roll you over, what happened, the true answer, the prophecy]
        when: not scene.solved
        say: '"I told that person how it would end," says {target}. "People say that they want to know."'
        again: '"People say that they want to know."'
    topics:
      name: '"{target}, Father of the Roads, Tamer of the Sea. That does not count as your question."'
      work: '"We ruled the world. Now we do enquiries."'
      health:
        when: not scene.solved
        say: '"The ant has been joined by a friend."'
      body:
        label: the rest of him
        about: [your body, where is the rest of you, the feet, how did you fall, the empire]
        say: '"Our feet are over there. The remainder is a number of barns."'
    defaults:
      greet: '"You have our leave to stand," says {target}.'
    lever: '"We might give an audience as we are, to one who knelt. In the nettles."'
    meet:
      label: Kneel in the nettles
      examples: [I kneel, I go down on my knees]
      do: {harm: minor}
    convinced:
      - '"You were going to ask the wrong question," says {target}. "Here is the answer to the right one."'
      - run: stock-clue
  stock-waterman:
    like: stock-host
    name: '{one of: Hesper | Nan Culvert | Ilse}'
    pronoun: she
    also: [keeper, woman]
    look: The thirty-first of her family to keep this channel, and the first to lose it.
    talk:
      - label: the villages
        about: [the villages, where does the water go, who needs it, why does it matter, downstream]
        when: not scene.solved
        say: '"There''s five villages on the end of this," says {target}. "They''ll be noticing about now."'
        again: '"Five," says {target}. "And it''s washday."'
    topics:
      name: '"{target}. So was my mother, and hers. It saves recutting the stone."'
      work: '"Forty miles of channel. I walk it one way with a rake, and back with a trowel."'
      breach:
        label: the breach
        about: [the breach, the gap, how can I help, what happened, how do we fix it]
        when: not scene.solved
        say: '"One of us holds this end and one goes over with the other. The water does the rest, if we''re square."'
      door:
        label: the door
        about: [the door, where did you get a door, whose door is it, will it hold, the patch]
        say: '"It''s mine. There''s nothing in the house worth five villages."'
    defaults:
      greet: '"Keep to the dry side," says {target}.'
    lever: '"Hold the door, then, while I rest my arms."'
    meet:
      label: Hold the door against the water
      examples: [I hold the door for her, I take the weight]
      do: [It is like holding a bull., disadvantage: hero]
    convinced:
      - '"Sound carries along a channel," says {target}. "I had every word for a mile."'
      - run: stock-clue
  stock-mother:
    like: stock-host
    name: '{one of: Sabra | Yeva | Marget}'
    pronoun: she
    also: [mother, goatherd, woman]
    look: She has broken her nails on the floor of every room.
    details:
      nails: {pronoun: they, also: [hands, fingers], look: She has not noticed.}
    talk:
      - label: her son
        about: [your son, the boy, how old is he, what happened, is he hurt]
        when: not scene.solved
        say: '"He''s six," says {target}. "He keeps telling me what he heard. He thinks that''s why I''m crying."'
        again: '"He''s six."'
    topics:
      name: '"{target}." She says it to the floor.'
      work: '"Goats. We''ve had the dining room since my grandfather''s time."'
      flues:
        label: the flues
        about: [the flues, how can I help, how do I get in, where is he, under the floor]
        when: not scene.solved
        say: '"There''s a hole where the furnace was. I''ve tried. I stick at the hips."'
      night:
        label: the night that they came
        about: [when they came, why did he hide, that night, the bed, did they hurt you]
        say: '"I told him, hide where I can''t find you. He''s always been good at doing as he''s told."'
    defaults:
      greet: >-
        {if scene.solved: {target} smiles at you over the top of his head. | "Quiet," says {target}. "I've lost him
        again."}
    lever: '"He''s had nothing since yesterday. There''s a crack here that would take a bit of bread."'
    meet:
      label: Push food down through the crack
      examples: [I pass the boy some bread, I feed the boy]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"Tell it again, slowly," says {target}, and the boy does, with the voices.'
      - run: stock-clue

foes:
  stock-porter:
    name: the bronze porter
    also: [statue, porter, automaton]
    toughness: tough
    tags: [mindless, unaware]
    look: Nine feet tall, with a polite expression.
    details:
      expression: {also: [face], tags: [metal], look: It is sorry to trouble you.}
    defeated: {run: stock-cleared}
    actions:
      password:
        label: Give the porter the password
        examples: [I say the password, I say welcome, I tell it the word]
        when: scene.password
        do: ['"Welcome," you say. It bows, and stays bowed.', defeat: target]
    defaults:
      ask: '"PASSWORD," it says, with a slight bow.'
