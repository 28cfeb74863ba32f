people:
  stock-accused:
    like: stock-host
    name: '{one of: Wenna | Lucet | Old Glim}'
    pronoun: she
    also: [lamplighter, woman, prisoner]
    look: Five feet tall, and smelling of oil. She could not reach the bar of the gate, let alone lift it.
    details:
      oil: {also: [smell, lamp oil], look: It has got into her cuffs for good.}
    talk:
      - label: who accused her
        about: [the sergeant, the watch, who accused you, who blamed you, who really did it]
        when: not scene.solved
        say: '"The sergeant of the watch was very quick to think of me," says {target}. "He is not quick as a rule."'
        again: '"The sergeant," says {target}. "Very quick."'
    topics:
      name: '"{target}. They have spelled it wrong on the charge."'
      work: '"Ninety lamps, lit at dusk and put out at dawn. It''s why I was awake."'
      gate:
        label: the gate
        about: [the gate, did you open the gate, the bar, are you guilty, did you do it, what happened at midnight]
        when: not scene.solved
        say: '"Stand me under that bar and see. And nobody has so much as looked at the ground."'
      brand:
        label: the branding
        about: [the brand, your punishment, what happens at noon, what will they do to you, how can I help]
        when: not scene.solved
        say: '"A T, on the cheek. They''re heating it now. Go and look at the gate."'
    defaults:
      greet: '"{if scene.solved: There''s my lawyer, | Come to watch, or to help?}" says {target}.'
    lever: '"It is all that I have to bargain with. Pay my fine, and they might make it a small brand."'
    meet:
      label: Pay the lamplighter's fine
      examples: [I pay her fine, I give the watch money for her]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"Nobody sees a lamplighter," says {target}. "I was up a ladder, right over their heads."'
      - run: stock-clue
  stock-spy:
    like: stock-host
    name: '{one of: Honest Ned | Merriman | Goodfellow}'
    pronoun: he
    also: [man, stranger, spy]
    look: An open, pleasant face. You have not told him where you are from.
    details:
      hands: {pronoun: they, also: [hand, fingers, nails], look: 'Pink, and without a scratch.'}
      smock: {also: [clothes], look: "A countryman's smock, very white."}
      hat: Straw. It has never been rained on.
    talk:
      - label: which way they went
        about: [which way, where did they go, the short cut, left or right, directions, the marsh]
        when: not scene.solved
        say: '"Left," says {target}. "Through the nice marsh. You can''t miss it."'
        again: '"Left," says {target}, and points, in case.'
    topics:
      name: '"{target}. Ask anybody." There is nobody.'
      work: >-
        {if scene.solved: "I stand at forks. It's seasonal." | "Walls, man and boy." He puts a stone back, the wrong
        way up.}
      knowing:
        label: how he knew you
        about: [how do you know me, how did you know where I am from, who told you about me, have we met,
          were you expecting me]
        when: not scene.solved
        say: '"Did I say that? You have the look. It''s a look."'
      wall:
        label: the wall
        about: [the wall, what was wrong with the wall, your clean hands, the stones, mending]
        say: '"It''s best to get to them before they need it."'
    defaults:
      greet: '"{if scene.solved: Oh, it''s you | And a very good day to you, friend}," says {target}.'
    reveals:
      - say: >-
          His smock still has the shop creases. You ask what {villain} pays, and he sits down on the wall and says that
          it is not enough, and that he hates marshes, and what do you want to know?
        run: stock-helped
    lever: '"I''m sure that I''ve told you all I know," he says, and holds his hat out a little, upside down.'
    meet:
      label: Outbid whoever is paying him
      examples: [I bribe him, I put something in his hat, I pay him more]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"It''s right, not left," says {target}. "And you may as well have the rest."'
      - run: stock-clue
    actions:
      short-cut:
        label: Walk away down his short cut
        examples: [I go left, I follow him, I take the short cut]
        when: not scene.found
        do: [It is a very long marsh. Toward evening it brings you back to the fork., run: stock-lose-time]
  stock-ferrywoman:
    like: stock-host
    name: '{one of: Maud | Tansy | Berrit}'
    pronoun: she
    also: [ferrywoman, woman]
    look: Forearms like a stevedore's, and wet to the waist. She has been in up to there six times.
    details:
      forearms: {pronoun: they, also: [arms], look: 'Thirty years of hauling, and gooseflesh.'}
    talk:
      - label: why she can't swim
        about: [swimming, can you swim, why not swim out, have you tried, why are you wet]
        when: not scene.solved
        say: '"Thirty years on this river and never been in it," says {target}. "That''s the point of a ferry."'
        again: '"Never been in it," says {target}, from in it.'
      - label: what she overheard
        about: [what did you hear, what did they say, their talk, the crossing, your passengers]
        when: not scene.solved
        say: '"I heard plenty. I''ll remember it better with a deck under me."'
        again: '"Deck first."'
    topics:
      name: '"{target}. It''s painted on the boat, if you can see that far."'
      work: '"A penny a head, twopence a cow. I take people over and they tell each other things."'
      ferry:
        label: the ferry
        about: [the ferry, the boat, what happened, the snag, how can I help, the rope]
        when: not scene.solved
        say: '"They paid, and then they cut her loose. One rope on the stern post and she''ll swing in by herself."'
      river:
        label: the river
        about: [the river, the water, how deep is it, is there a bridge, another way across]
        say: '"Two fathoms, and the nearest bridge is in the emperor''s time."'
    defaults:
      greet: '"{if scene.solved: You ride free | Ferry''s off}," says {target}.'
    lever: '"No boat, no fares, no supper," she says. "You could mend the last one."'
    meet:
      label: Give the ferrywoman her supper
      examples: [I give her some food, I feed her, I share my supplies]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"They think that a ferrywoman is part of the boat," says {target}, and tells you all that they said in it.'
      - run: stock-clue
  stock-innkeeper:
    like: stock-host
    name: '{one of: Osric | Dunstan | Wat}'
    pronoun: he
    also: [landlord, innkeeper]
    look: He is wearing a saucepan, and has forgotten that he is.
    details:
      saucepan: {also: [pan, helmet], tags: [metal], look: There is a little porridge in it still.}
    talk:
      - label: his guest
        about: [the guest, who is that, how long has he been here, the one by the fire, what happened, the carrier]
        when: not scene.solved
        say: '"Two days," {target} whispers. "Hasn''t slept. Hasn''t paid. Threw the carrier through the settle."'
        again: '"Two days," whispers {target}.'
    topics:
      name: '"{target}. It''s over the door, if there''s a door."'
      work: '"Landlord. Nineteen years, and never had to bar anyone."'
      tables:
        label: the damage
        about: [the tables, the damage, who broke the furniture, the mess, the settle]
        say: '"One for each person who asked a question. Then we ran out of people."'
      room:
        label: a bed or a drink
        about: [a room, a drink, ale, a bed for the night, something to eat]
        say: '"They drank it, ate it or threw it. I can do you water."'
    defaults:
      greet: '{if scene.solved: "What''ll it be?" says {target}, from habit. | {target} puts a finger to his lips.}'
    lever: '"Not with that in earshot. Come down to the cellar, and wait until it looks the other way."'
    meet:
      label: Wait in the cellar until it is safe to talk
      examples: [I go down to the cellar, I wait with him]
      do: {run: stock-lose-time}
    convinced:
      - '"{villain} had my best room," says {target}, "and it has a very thin floor."'
      - run: stock-clue
  stock-stocked-man:
    like: stock-host
    name: '{one of: Pask | Jolliver | Nym}'
    pronoun: he
    also: [pieman, prisoner, man]
    look: A pieman, under the cabbage. One eye has closed.
    details:
      eye: {also: [black eye, face], look: Going the colour of a plum.}
      cabbage: {also: [cabbages, leaves], look: Savoy. They began with the good ones.}
    talk:
      - label: what he did
        about: [what did you do, why are you in the stocks, your crime, the mayor, why did you feed them]
        when: not scene.solved
        say: >-
          "They had money and they were hungry," says {target}. "The mayor held their horses. I don't see him in here."
        again: '"Sold pies," says {target}.'
      - label: the crowd
        about: [the crowd, the mob, the stones, the big lad, how can I help]
        when: not scene.solved
        say: '"The big lad at the front has a good arm. I''d take it kindly if you were quick."'
        again: '"The big lad," says {target}. "Quick, if you would."'
    topics:
      name: '"{target}, of {target}''s Pies. You''ll have heard them shouting it."'
      work: '"Mutton, eel, and one that I call game."'
      health:
        when: not scene.solved
        say: '"I''ve an eye left. I''m using it to watch that basket."'
      town:
        label: the town
        about: [the town, why are they angry, the townsfolk, your neighbours, why did nobody stop them]
        say: '"They all hid, and I saw where. That''s what this is about."'
    defaults:
      greet: '"{if scene.solved: My best customer | I won''t get up}," says {target}.'
    lever: '"Stand in front of me for a bit, and I''ll tell you anything you like."'
    meet:
      label: Stand between the pieman and the stones
      examples: [I stand in front of him, I shield him]
      do: {harm: minor}
    convinced:
      - '"People talk with their mouths full," says {target}, "and I was there with the mustard."'
      - run: stock-clue
  stock-miller:
    like: stock-host
    name: '{one of: Gerda | Annis | Rosamund}'
    pronoun: she
    also: [miller, woman]
    look: White from head to foot, but for two tracks down her face.
    details:
      tracks: {pronoun: they, also: [tears, face], look: She would tell you that it is the dust.}
    talk:
      - label: the danger
        about: [the sluice, what is wrong, how can I help, how do I stop it, the smoke, the wedge]
        when: not scene.solved
        say: '"The sluice!" shouts {target}. "One spark in here and they''ll find us in the next county!"'
        again: '"The SLUICE!"'
      - label: why she refused them
        about: [why did you refuse, the flour, what did they want, was it worth it, what happened]
        when: not scene.solved
        say: '"I''d refuse again!" she shouts.'
        again: '"And again after that!"'
    topics:
      name: '"{target}!" she shouts. "No! {target}!"'
      work: '"I grind for six parishes! It''s generally quieter!"'
      brake:
        label: the brake
        about: [the brake, can you hold it, how long can you hold on, let go, the lever]
        when: not scene.solved
        say: '"It''s oak and I''m not! Five minutes!"'
      stones:
        label: the millstones
        about: [the millstones, the mill, the dust, running dry, will it explode]
        say: '"No grain between them and they strike sparks! And flour goes up like a curse!"'
    defaults:
      greet: '"{if scene.solved: I can hear you now | WHAT}!" shouts {target}.'
    lever: '"Take a turn on this brake, then, and I''ll talk while I get my breath!"'
    meet:
      label: Take a turn on the brake
      examples: [I help her with the brake, I hold the brake, I take over]
      do: [It nearly has your arms off., disadvantage: hero]
    convinced:
      - '"Everybody''s business comes through a mill," says {target}, still much too loudly. "Theirs did."'
      - run: stock-clue
  stock-infirmarian:
    like: stock-host
    tags: [host, rooted]
    name: 'Brother {one of: Anselm | Odo | Fenn}'
    pronoun: he
    also: [monk, brother, old man]
    look: He keeps his hands in his sleeves, where you can still see them shaking.
    details:
      hands: {pronoun: they, also: [hand, sleeves], look: 'Long, clean and clever, and never still.'}
    talk:
      - label: how to draw the point
        about: [the point, the wound, how do I get it out, what should I do, how can I help, the arrow]
        when: not scene.solved
        say: '"It wants one straight pull," says {target}. "I have done it two hundred times. I could tell you how."'
        again: '"One straight pull. Don''t be kind about it."'
      - label: what she said in her fever
        about: [her fever, what did she say, what did you hear, her raving, did she talk]
        when: not scene.solved
        say: '"What is said in fever is not mine to repeat. If she woke, she could give me leave."'
        again: '"Not without her leave."'
    topics:
      name: '"{target}. I had another once, but I gave it up with the rest."'
      work: '"I keep eight beds for whoever falls down on this road. There used to be six of us."'
      girl:
        label: the guide
        about: [the girl, the guide, who is she, will she live, your patient]
        say: >-
          "{if scene.solved: She will live, and be rude about it. | She knew the hill paths, and she asked one question.
          With the iron out, she has a chance.}"
      hands:
        label: his hands
        about: [your hands, why are you shaking, why not do it yourself, your age, the tremor]
        say: '"It began at seventy. I can still bless, if the person is large."'
    defaults:
      greet: '"Come in, and wipe your feet," says {target}. "Softly."'
    lever: '"I might break a confidence for linen and oil. I have none left, and she will need them."'
    meet:
      label: Give the hospice linen and oil
      examples: [I give him bandages, I donate supplies]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '"She rode beside {villain} for a week," says {target}, "and she would want it used."'
      - run: stock-clue
  stock-toll-clerk:
    like: stock-host
    name: '{one of: Prudence | Ottilie | Clemency}'
    pronoun: she
    also: [clerk, voice]
    look: An eye at a grating, and behind it a pair of spectacles, mended with thread.
    details:
      spectacles:
        pronoun: they
        also: [glasses, thread]
        look: The mend is very neat, and has been entered as an expense.
      register: {also: [book, ledger], look: She is holding it where you can't read it.}
    talk:
      - label: how she came to be shut in
        about: [what happened, why are you down there, the toll, who locked you in, the penny]
        when: not scene.solved
        say: '"It was a penny a head," says {target}. "It is on the board. I don''t see that I could have done otherwise."'
        again: '"It is on the board."'
      - label: the lock
        about: [the lock, the hinges, how do I open it, the key, how can I help]
        when: not scene.solved
        say: '"The lock is an imperial seven-lever. The hinges, I have always said, are a disgrace."'
        again: '"The hinges," says {target}. "I have written to them twice."'
    topics:
      name: '"{target}, Clerk of Tolls, second class."'
      work: '"I count what passes and charge it. Geese are a farthing."'
      health:
        when: not scene.solved
        say: '"There is air, and a stool. I have caught up with the filing."'
      register:
        label: the register
        about: [the register, what did you write down, your notes, the book, the records]
        say: '"Names, numbers and remarks. It is not open to the public."'
    defaults:
      greet: '"Good day," says {target}. "Have you anything to declare?"'
    lever: '"The register is confidential. I could read it aloud to myself, if I had had any breakfast."'
    meet:
      label: Post some food through the grating
      examples: [I give her breakfast, I feed her, I pass food down]
      when: hero.supplies
      do: {lose: supplies}
    convinced:
      - '{target} finds the page. She has taken down everything that {band} said, with the oaths as dashes.'
      - run: stock-clue
  stock-player:
    like: stock-host
    name: 'Madam {one of: Fiorel | Zabine | Tarantella}'
    pronoun: she
    also: [manager, actress, player]
    look: Fifty in daylight, and twenty from the third row.
    details:
      mask: {also: [villain's mask], look: Paste and horsehair. The eyebrows work on a string.}
    talk:
      - label: the part
        about: [the part, what do I have to do, my lines, the role, how can I help, the mask]
        when: not scene.solved
        say: >-
          "You come on, you gloat, you are hit with a bladder," says {target}. "A child could do it. The child is the
          horse."
        again: '"On, gloat, bladder, off."'
      - label: the true parts
        about: [is it true, the last act, how does it end, the true parts, the plot]
        when: not scene.solved
        say: '"All the true parts are in the last act, darling, and we shan''t get to it without a villain."'
        again: '"Last act, darling."'
    topics:
      name: '"{target}." She waits. "No? Well, you have been in the country."'
      work: '"I write it, cast it, play the queen and count the takings. The last is quickest."'
      lead:
        label: her leading man
        about: [the leading man, why did he run, the actor, where did he go, who fled]
        when: not scene.solved
        say: '"He heard that the original might be in the audience."'
      research:
        label: her three days with them
        about: [travelling with them, your research, the three days, how did you get away, why did they let you]
        say: '"Everybody wants to be in a play. They kept showing me their good sides."'
    defaults:
      greet: '"{if scene.solved: My villain | What a wicked face}," says {target}, warmly.'
    lever: '"Or I could do you the whole piece myself, afterward. It runs four hours."'
    meet:
      label: Sit through the whole play
      examples: [I watch the play, I let her perform it]
      do: {run: stock-lose-time}
    convinced:
      - '"This part we had to cut," says {target}. "It''s true, and nobody believed it."'
      - run: stock-clue
  stock-widower:
    like: stock-host
    name: '{one of: Eben | Garrod | Old Tam}'
    pronoun: he
    also: [farmer, old man, widower]
    look: He has put on his wedding coat to dig in.
    details:
      coat: {also: [wedding coat], look: 'Blue, with horn buttons. It fitted him once.'}
    talk:
      - label: his granddaughter
        about: [your granddaughter, the girl, Linnet, who did they take, the child]
        say: '"Linnet, the girl''s called," says {target}. "She''s twelve. If you''re going that way."'
        thread: Find Linnet, whom {band} took from the last farm
        note: Linnet
        mark: {target: captive}
        again: '"Linnet. Twelve. She has a gap in her teeth."'
      - label: the grave
        about: [the grave, the pear tree, why dig here, how can I help, the boulder]
        when: not scene.solved
        say: '"She wanted to be under the pear tree. She never thought about the roots."'
        again: '"Under the pear tree, she said."'
    topics:
      name: '"{target}." He has to think. Nobody else here used it.'
      work: '"Oats, and a few sheep. She did the figuring."'
      wife:
        label: his wife
        about: [your wife, how did she die, what happened, who is the grave for, who killed her]
        say: '"She stood in the gate and said no. Fifty-one years, I could have told them she''d not move."'
      after:
        label: what he will do
        about: [what will you do now, the farm, have you any family, will you stay, who will look after you]
        say: '"Keep the girl''s bed aired."'
    defaults:
      greet: "{target} nods, and goes to take off a hat that he isn't wearing."
    lever: '"Sit with her a minute, then, while I dig. She doesn''t like to be left."'
    meet:
      label: Sit with the dead woman
      examples: [I sit with his wife, I keep her company]
      do: {shock: minor}
    convinced:
      - '"They stood in my yard and talked as if I was a post," says {target}. "So I listened like one."'
      - run: stock-clue
