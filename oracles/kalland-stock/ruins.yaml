tables:
  stock-ruins:
    title: By the old ways
    deck: yes
    rows:
      - spawn: stock-robber
        note: whom you left under a stone door
        name: {deed: whom you got out from under the stone door}
        frame:
          title: The Street of Tombs
          tags: [underground, dark]
          say: >-
            The old road goes under a hill here, between tombs. In the mouth of one lies {target}, whom {villain} hired
            to open it and did not wait for. The door has come down on his crowbar, and the crowbar is across his
            chest, bending.
        do: [spawn: stock-slab, spawn: stock-sarcophagus]
      - when: not threat.undead
        spawn: stock-ghost
        note: whom you left at a cold beacon
        name: {deed: whose beacon you lit}
        frame:
          title: The {one of: Eleventh | Fortieth | Last} Beacon
          tags: [outdoors, high]
          say: >-
            A sentry is standing at the foot of a signal tower, and you can see the tower through her. She is {target}.
            She saw {band} go by with {prize}, and knows an enemy when she sees one, but the stair has fallen and she
            has not been able to lift a flint for nine hundred years.
        do: [spawn: stock-tower, spawn: stock-guardroom]
        themes: undead
      - spawn: stock-librarian
        note: whom you left with the water rising
        name: {deed: whose books you kept dry}
        frame:
          title: The Library in the Cistern
          tags: [underground, water]
          say: >-
            Somebody has hidden a library in a dry cistern, and it is no longer dry. {villain} came to consult one book,
            and opened the old valve afterward so that nobody else should. The keeper, {target}, is moving six thousand
            volumes up one shelf at a time.
        do: [spawn: stock-valve, spawn: stock-reading-desk]
      - spawn: stock-apprentice
        note: whom you left inside a chalk ring
        name: {deed: whom you got out of the ring}
        frame:
          title: The School of {one of: Brass | Smoke | Echoes}
          tags: [indoors]
          say: >-
            The school has been a ruin since its last examination. In the hall stands {target}, a hedge wizard, who
            tried to stop {villain} with a spell off the wall and got one word wrong. It has closed round him instead,
            a ring of white fire, and it is a little smaller than it was.
        do: [spawn: stock-ward, spawn: stock-desks]
      - spawn: stock-pilgrim
        note: whom you left cornered by a statue
        name: {deed: whom you saved from the bronze porter}
        frame:
          title: The Gate of No City
          tags: [outdoors, raid]
          say: >-
            A gate stands by itself in a plain, with a bronze porter to keep it. It had slept for centuries until
            {villain} gave it an order, which was to let nobody follow. It has backed a tinker named {target} into the
            lodge, and is asking her for a password, and taking off the roof.
        do: [spawn: stock-inscription, spawn: stock-porter]
      - spawn: stock-head
        note: whom you left face down in the nettles
        name: {deed: whom you set upright}
        frame:
          title: The Fallen Emperor
          tags: [outdoors, wild]
          say: >-
            The head of a colossus lies by the road, and answers one question for each traveller. It gave {villain} a
            true answer, so {band} rolled it on to its face. A muffled voice says that it is {target}, lord of the
            world, and that there is an ant in its nose.
        do: [spawn: stock-nettles, spawn: stock-plinth]
      - spawn: stock-waterman
        note: whom you left with a village's water pouring away
        name: {deed: whose aqueduct you patched}
        frame:
          title: The {one of: Hundred | Giants' | Grey} Arches
          tags: [outdoors, high, water]
          say: >-
            The quick way over the valley is along the aqueduct, and {band} took it, and broke the channel behind them.
            A river is falling ninety feet through the gap. Its keeper, {target}, has dragged a door up here to stop
            it, and can't both hold the door and reach the far side.
        do: [spawn: stock-breach, spawn: stock-keepers-box]
      - spawn: stock-mother
        note: whom you left calling down a hole
        name: {deed: whose son you fetched up out of the dark}
        frame:
          title: The Hollow Villa
          tags: [indoors, dark]
          say: >-
            A family of goatherds lives in one corner of a senator's villa. When {band} came, the youngest hid under the
            floor, among the old flues, and lay all night beneath the bed of {villain}. Now he can't find the way out.
            His mother, {target}, is following his voice from room to room.
        do: [spawn: stock-flues, spawn: stock-mosaic]
      - spawn: stock-under-librarian
        note: whom you left on the wrong side of her own door
        name: {deed: whose life's work you stole back}
        frame:
          title: The Guarded Library
          tags: [outdoors, high]
          say: >-
            This library has a moat. On the bank sits {target}, who was its under-keeper until she wrote a life of
            {villain} and it was judged too dangerous to be read, even by her. It is in the tower, chained, on the third
            shelf. She would like to correct a date in it, and you would like to read it.
        do: [spawn: stock-library-wall, spawn: stock-moat]
      - spawn: stock-watcher
        note: whom you left to keep the vigil alone
        name: {deed: whose vigil you kept}
        frame:
          title: The Listening Room
          tags: [underground, dark]
          say: >-
            Under a fallen temple is a room that repeats, at midnight, whatever was last said in it, and {villain}
            sheltered here. It also says other things. Its keeper, {target}, has had to sit through that every night for
            forty years, and would give a good deal for one night's sleep.
        do: [spawn: stock-vigil, spawn: stock-niches]

people:
  stock-under-librarian:
    like: stock-host
    name: '{one of: Doctor Pym | Hypatia Lowe | Mistress Errata}'
    pronoun: she
    also: [scholar, keeper, librarian, woman]
    look: Ink to the second knuckle, and a rope that she has not had the nerve to throw.
    talk:
      - when: not scene.solved
        say: '"They made me forget it," says {target}. "There''s a drink. I am told that it was very well written."'
    lever: '"Some of it might come back, if someone went through the alphabet with me. Slowly."'
    meet: {label: Go through the alphabet with her, do: {run: stock-lose-time}}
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
    talk:
      - when: not scene.solved
        say: '"It starts with the last visitor," says {target}. "Then it does your mother."'
    lever: '"I could give you the gist, for a little lamp oil. It is worse in the dark."'
    meet: {label: Give the keeper lamp oil, when: hero.supplies, do: {lose: supplies}}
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
      - when: not scene.solved
        say: '"Half in advance," says {target}, in instalments. "I should have asked. Which half."'
    lever: '"Wedge something. In there. Anything. Then we''ll chat."'
    meet: {label: Wedge the door with your stores, when: hero.supplies, do: {lose: supplies}}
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
      - when: not scene.solved
        say: '"I missed one," says {target}. "I was asleep, and they got by, and that was the empire. I won''t miss two."'
    lever: '"I can report only to a soldier. You could take the oath. It is rather cold."'
    meet: {label: Take the dead sentry's oath, do: {shock: minor}}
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
      - when: not scene.solved
        say: '"We have lost Agriculture," says {target}. "Astronomy has about an hour."'
      - when: not scene.solved
        say: '"The valve is at the bottom, in the corner. Under Drama."'
    lever: '"Carry books, and I will talk as we pass each other."'
    meet: {label: Carry books up the shelves, do: {run: stock-lose-time}}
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
      - when: not scene.solved
        say: '"It''s a very good spell," says {target}. "I want that understood. It is only inside out."'
      - when: not scene.solved
        say: '"Third line, I think. Either it''s a smudge or it''s a plural."'
    lever: '"Put your hand in and hold mine. It will hurt, but I can''t think while I''m this frightened."'
    meet: {label: Reach through the fire and take his hand, do: {harm: minor}}
    convinced:
      - '"It did work for a moment," says {target}, "and I saw right into {villain}."'
      - run: stock-clue
  stock-pilgrim:
    like: stock-host
    name: '{one of: Sukey | Marrable | Dot}'
    pronoun: she
    also: [tinker, woman]
    look: She is hung all over with pans, and can't hide for the noise.
    talk:
      - when: not scene.solved
        say: '"I''ve tried Emperor and I''ve tried Please!" shouts {target}. "It''s written up somewhere, and I can''t read!"'
    lever: '"Draw it off me for one minute!"'
    meet: {label: Draw the porter's attention, do: [unmark: {foes: unaware}, disadvantage: hero]}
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
    talk:
      - when: not scene.solved
        say: '"I told that person how it would end," says {target}. "People say that they want to know."'
    lever: '"We might give an audience as we are, to one who knelt. In the nettles."'
    meet: {label: Kneel in the nettles, do: {harm: minor}}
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
      - when: not scene.solved
        say: '"There''s five villages on the end of this," says {target}. "They''ll be noticing about now."'
    lever: '"Hold the door, then, while I rest my arms."'
    meet: {label: Hold the door against the water, do: [It is like holding a bull., disadvantage: hero]}
    convinced:
      - '"Sound carries along a channel," says {target}. "I had every word for a mile."'
      - run: stock-clue
  stock-mother:
    like: stock-host
    name: '{one of: Sabra | Yeva | Marget}'
    pronoun: she
    also: [mother, goatherd, woman]
    look: She has broken her nails on the floor of every room.
    talk:
      - when: not scene.solved
        say: '"He''s six," says {target}. "He keeps telling me what he heard. He thinks that''s why I''m crying."'
    lever: '"He''s had nothing since yesterday. There''s a crack here that would take a bit of bread."'
    meet: {label: Push food down through the crack, when: hero.supplies, do: {lose: supplies}}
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
    defeated: {run: stock-cleared}
    actions:
      password:
        label: Give the porter the password
        examples: [I say the password, I say welcome, I tell it the word]
        when: scene.password
        do: ['"Welcome," you say. It bows, and stays bowed.', defeat: target]

obstacles:
  stock-library-wall:
    name: the library tower
    also: [tower, wall, window, book, shelf, library]
    label: Steal the book from the tower
    approach: [finesse, wits]
    look: The guards are all reading.
    costs: [{say: One of the other books bit you on the way past., harm: minor}]
    overcome: [You come back over the moat with the book in your teeth and a yard of shelf still chained to it., run: stock-helped]
  stock-vigil:
    name: the vigil
    also: [room, voices, midnight, listen]
    label: Sit up in the room until dawn
    approach: [will]
    look: A stool, worn to the shape of someone leaning away.
    costs: [{say: 'It knew about the thing that you have never told anyone, and it did the voice.', shock: major}]
    overcome: [You hear all of it. In the morning the keeper is still asleep with his mouth open., run: stock-helped]
  stock-slab:
    name: the stone door
    also: [door, slab, crowbar, stone]
    label: Raise the stone door
    approach: [force, wits]
    look: Two tons, in grooves. There is a counterweight somewhere, or there is your back.
    costs:
      - {say: Something in your back will remember this., harm: minor}
    overcome:
      - It rises three inches, and he comes out like a letter. The crowbar snaps a moment later.
      - run: stock-helped
  stock-tower:
    name: the beacon tower
    also: [tower, beacon, stair, climb, light]
    label: Climb up and light the beacon
    approach: [finesse, force]
    look: Sixty feet of open joints. The jackdaws have been laying the fire for centuries.
    costs:
      - {say: It takes all your oil to start it., lose: supplies}
    overcome:
      - It goes up with a thump. On a far hill, after a moment, there is a small pale answer, and then another.
      - setback: threat
      - run: stock-helped
  stock-valve:
    name: the valve
    also: [wheel, water, dive]
    label: Dive and shut the valve
    approach: [force, will]
    look: A bronze wheel under five feet of black water and floating pages.
    costs:
      - {say: It takes one turn more than you have breath for., debility: dizzy}
    overcome:
      - The wheel bites, and the roar stops. The water stands a finger below Astronomy.
      - run: stock-helped
  stock-ward:
    name: the ring of fire
    also: [ring, spell, fire, ward, wall]
    label: Unpick the spell
    approach: [wits, will]
    look: The spell is on the wall, in nine lines. A snail has been across the third.
    costs:
      - {say: It goes out through you., harm: minor}
      - {say: For a moment you understand all of it., shock: minor}
    overcome:
      - It was a plural. The ring opens like a hand, and he puts his other foot down.
      - run: stock-helped
  stock-nettles:
    name: the fallen head
    also: [nettles, lever, roll]
    label: Roll the head upright
    approach: [force, wits]
    look: It is nearly round, but for the nose.
    costs:
      - {say: It is a long afternoon with a fence rail., run: stock-lose-time}
    overcome:
      - It rocks, and goes over, and looks at the sky. "Ah," it says. "They have kept that the same."
      - run: stock-helped
  stock-breach:
    name: the breach
    also: [gap, door, channel, aqueduct]
    label: Get the door across the breach
    approach: [finesse, force]
    look: Five feet of nothing, with slime on both sides.
    costs:
      - {say: 'You go over the edge, and hang by one hand for a while.', shock: minor}
    overcome:
      - The water slams the door into place, and holds it there, and goes on toward five villages.
      - run: stock-helped
  stock-flues:
    name: the flues
    also: [floor, hole, boy, child, crawl, tunnel]
    label: Crawl in after the boy
    approach: [will, finesse]
    look: A forest of little brick pillars, eighteen inches high, going off into the dark.
    costs:
      - {say: 'There is a place where you stick, and have to breathe out to go on.', shock: minor}
    overcome:
      - You find a foot, and back out with it. He is perfectly black, and has found a coin.
      - run: stock-helped

things:
  stock-moat:
    name: the moat
    also: [water, reeds]
    look: Other people have had the same idea, and their things have washed up.
    reveals: [{say: 'Most of it is grapnels.', draw: stock-finds}]
  stock-niches:
    name: the niches
    also: [niche, walls]
    look: Pilgrims have left things here, mostly on the way out, at a run.
    reveals: [{say: 'There are a great many hats.', draw: stock-finds}]
  stock-sarcophagus:
    name: the next tomb
    also: [tomb, tombs]
    look: He did this one first, for practice.
    reveals: [{say: 'He was using it as a cupboard.', draw: stock-finds}]
  stock-guardroom:
    name: the guardroom
    also: [bunks]
    look: Eight bunks. Seven were left in a hurry.
    reveals: [{say: 'In the eighth is someone curled up small. You take only what is under it.', draw: stock-finds}]
  stock-reading-desk:
    name: the reading desk
    also: [desk, books]
    look: It is afloat, and going slowly round.
    reveals: [{say: 'Readers leave the oddest things as bookmarks.', draw: stock-finds}]
  stock-desks:
    name: the desks
    also: [desk]
    look: Forty desks, with a shadow burnt on to each seat.
    reveals: [{say: 'One candidate had come prepared.', spawn: stock-find-draught, gain: target}]
  stock-inscription:
    name: the inscription
    also: [writing, gate, password, mat]
    look: Letters run over the arch, and down, and under the moss of the threshold.
    reveals: [{say: 'The password has been changed once in nine centuries, and is on the mat. It is WELCOME.', mark: {scene: password}}]
  stock-plinth:
    name: the plinth
    also: [feet, base]
    look: Two feet, and a list of victories.
    reveals: [{say: 'Travellers leave their thanks between the toes.', draw: stock-finds}]
  stock-keepers-box:
    name: the silt trap
    also: [trap, grating]
    look: Whatever falls into forty miles of water ends up here.
    reveals: [{say: 'It has been a good week.', draw: stock-finds}]
  stock-mosaic:
    name: the best bedroom
    also: [bedroom, bed, mosaic]
    look: Dolphins on the floor, goats on the dolphins, and {sign}.
    reveals: [{say: 'The bed has not been slept in, only sat on, all night.', draw: stock-finds}]
