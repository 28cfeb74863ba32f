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
