scenes:
  bindery:
    title: The Bindery
    also: [bindery, workshop, loame's office]
    tags: [indoors]
    say:
      - >-
        Under-Keeper Loame is sitting on a press to keep it shut. He is a soft, grey, sleepless man, and his overcoat
        hangs from its hook with a remarkably square drape. Behind him is a shelf of handsome spines.
      - '"I am Acting Keeper," he says, "and I want it understood that I am not enjoying it."'
    again: >-
      {if clear-loame: Loame is still on the press, and looks almost rested. | Loame starts, and puts something behind
      him.}
    answers:
      hidden: He is terrified, but it is an old, worn terror. He had it before the fire.
      useful: His boots have yellow cheese rind in the welts.
      lately: A great deal of gilding, done at night, and no binding at all.
      next: He will tell you everything, as soon as he is sure that you know it.
      charge: Loame, on paper. He keeps glancing at the door for her.
      beware: Whatever is in that press has nearly got a corner out.
    people:
      loame:
        name: Loame
        pronoun: he
        also: [under-keeper, underkeeper, acting keeper, librarian, deputy, grey man]
        toughness: weak
        harm: minor
        morale: yields
        scheme: new-index
        look: Thirty years second in command. He has bitten his nails, and started on the pen.
        reveals:
          - say: He flinches at "audit" and at "barge". At "fire" he only looks sad.
            when: not clear-loame
            remember: sus-loame
        talk:
          - topic: night
            label: where he was that night
            about:
              [that night, alibi, where were you, what were you doing, the fire, what happened,
               can anyone vouch for you, account for your movements, were you alone, can you prove where you were,
               where were you when it burnt, where were you at midnight, tell me about the night of the fire,
               walk me through it, your side of the story, what do you remember, two nights ago]
            say: >-
              {if clear-loame: "I had been going to say in bed," he says. "But you know about the barge." | "I was at
              home in bed," he says. "Alone. Reading. I forget what."}
            again: >-
              "{if clear-loame: On the barge. You know I was. | In bed. I've said. It was a blue book, I think.}"
              {if not clear-loame and (spines.revealed or bindery-overcoat.revealed): He can't take his eyes off the note
              of the tides. He would not stand much pressing.}
          - topic: key
            label: the Keeper's key
            about:
              [key, her door, the lock, who had a key, was the door locked, what did the key look like,
               who could lock her in, is there a spare key, do you have a key, who had keys to the index room,
               who could get into the room]
            say: >-
              "Her key? It stayed in the door, on the outside, with the clover upward. She said that then she always
              knew where it was."
            remember: clue-key
            again: '"In the door, on the outside. Anyone in the passage could have turned it."'
          - topic: stacks
            label: who might have heard
            about:
              [stacks, commonplace, were there witnesses, did anyone hear anything, where are the stacks,
               was anyone listening, is there a record of that night, what is the commonplace, what is through there]
            say: >-
              {if clue-words: "Only the Commonplace, and you have read that. I would rather not know." | "You might
              try the Commonplace, in the closed stacks. It takes down whatever is said in the building. I would go
              myself, but there is the lion."}
            again: '"The Commonplace, in the closed stacks. Through that way, and mind the lion."'
          - topic: blind
            label: the Keeper's eyes
            about:
              [she was blind, did you know she was blind, her eyes, her sight, she could not see,
               she had lost her sight, eyesight, was she going blind]
            when: clue-blind
            evidence: clue-blind
            say: >-
              "Blind!" He puts his hand over his mouth. "Then I needn't have made the dummies so well."
            again: '"She used to stroke them as she went by," he says. "Oh, dear gods. She''d have known by the feel."'
          - topic: inspection
            label: the inspection
            about: [inspection, her last words, is it the inspection already, wet feet]
            when: clue-words
            evidence: clue-words
            say: >-
              "Inspection? We say 'audit'. The only inspection is the yearly one, for sand and ladders and so on."
            again: '"Sand and ladders. It''s nothing to do with the books."'
        topics:
          name: '"Loame. Acting Keeper. You needn''t write it down."'
          work: '"I did whatever she didn''t care to. Now I do that, and sit on this."'
          health: >-
            {if clear-loame: "I kept down an egg this morning," he says. "It must be the confessing." | "Perfectly
            well. It's something I ate, every morning."}
          here: '"The bindery. We mend things. There''s really nothing to see, particularly on that shelf."'
          next: '"I should try the stacks. Or Candle Hill. Anywhere, really, that isn''t here."'
          keeper:
            label: Keeper Thrale
            about:
              [keeper, thrale, did you like her, the dead woman, how did you get on, her lodging, mr er,
               did you know her well, the old librarian, what sort of person was she, did you get along with her,
               was she liked, do you miss her, your boss, did you resent her, was she hard to work for]
            say: >-
              "Thirty years, and she called me 'Mr Er'. I used to plan what I'd say at her funeral." He hears that.
              "In a nice way. Her lodging's just along the passage."
          guilt:
            label: whether he did it
            about:
              [did you do it, did you kill her, did you start the fire, was it you, did you burn the index,
               are you guilty, did you set it, are you the murderer, did you have anything to do with it,
               were you involved, are you the arsonist]
            say: >-
              {if clear-loame: "You know where I was." | "No! I have often thought how convenient, but no." He waits.
              "Is that the sort of thing that they all say?"}
          post:
            label: who gains by her death
            about:
              [you got her job, who gains, your promotion, did you want to be keeper, you had a motive,
               who takes over, do you benefit, who inherits, you are in charge now, did you want her job]
            say: >-
              "Forty crowns a year more, and her chair. Yes, I'd worked it out. One can't help arithmetic."
            remember: sus-loame
          audit:
            label: the audit
            about:
              [audit, why are you afraid of the audit, why are you sick, the fire stopped the audit,
               why are you so nervous, what are you afraid of, you seem nervous, what would the audit find,
               why are you sweating, are books missing, the audit of the index]
            say: >-
              The press jumps. "If you mean the audit, it has had to be put off. One can't check books against ash."
              He tries to look sorry, and for a moment something else gets out.
            remember: sus-loame
            again: '"Indefinitely," he says.'
          called:
            label: who called the audit
            about:
              [who ordered the audit, did the keeper suspect you, did she know, did you quarrel with her,
               did you argue with her, did you threaten her, was she on to you, who ordered the audit of the index]
            when: sus-loame
            say: >-
              "She did. She stopped by that shelf last month, and said, 'How quiet the Geographers are, Mr Er.' I went
              to see her about it on the day. I may have said that she'd be sorry."
            remember: sus-loame
          out:
            label: his empty bed
            about:
              [you were not at home, you weren't in bed, you lied about being in bed,
               your wife said you were at the library, the porter says you were out]
            evidence: loame-out
            say: >-
              {if clear-loame: "I tell her that I'm working late. She thinks it's a woman, and is rather proud." | "I
              went for a walk." You wait. "For five hours. By the quay. I am fond of the smell." He has bitten through
              the pen.}
            again: '"I never came near the Library. Ask the porter. Only don''t ask at the quay."'
          spines:
            label: the handsome spines
            about:
              [spines, the geographers, lesser geographers, the shelf, why are those books so still, gilding,
               what are those books, may I see one, those books behind you]
            say: >-
              {if spines.revealed or clear-loame: "Deal," he says. "I did them in the evenings." | "A very
              well-behaved set. I shouldn't take one down. They're, it's bad for the hinges."}
          theft:
            label: the missing books
            secret: yes
            about:
              [you are stealing books, the books are fakes, the dummies, you have been selling books,
               those are blocks of wood, you are a thief, volume nine, have you been stealing,
               did you sell library books, these are forgeries, are you smuggling books]
            say: >-
              {if clear-loame: "Two hundred and four. I can give you a list. I kept cards." | "That is a very
              serious," he says, and runs out. "Suppose that a man had done one thing. He might be afraid to say so,
              even to show that he hadn't done another." He could be pressed.}
            remember: sus-loame
          coat:
            label: his overcoat
            about:
              [your coat, overcoat, what is in your coat, why is your coat square, what are you hiding,
               what is in your pocket, what did you put behind you, your coat looks heavy]
            say: >-
              {if clear-loame: "Volume Nine. I hadn't the heart, after." | "It's the cut," says Loame. "They're
              wearing them square."}
          barge:
            label: the cheese barge
            secret: yes
            about: [barge, cheese, cheese barge, widow sprake, the rind on your boots, why do you smell of cheese]
            say: >-
              {if clear-loame: "At the far end of Assize Quay. Widow Sprake. She gives me a stool, and a cloth for my
              eyes." | "I don't know any barge. I have never been to the far end of Assize Quay." He puts one boot
              behind the other.}
            remember: sus-loame
          wife:
            label: his family
            about:
              [your wife, your family, debts, her brother, why do you need money, are you married, are you in debt,
               who hits her]
            say: >-
              {if clear-loame: "He's had all of it, and he's been quite pleasant since the spring. That is what two
              hundred books buys." | "My wife is not strong. She walks into things, when her brother has been." He
              stops there.}
          cleared:
            label: what will become of him
            about:
              [you are cleared, I know you were on the barge, I know you didn't do it, will you give the books back]
            evidence: clear-loame
            say: '"I never thought that I should be so glad to be a thief."'
          lion:
            label: what guards the stacks
            about:
              [lion, how do I get past the lion, the beast, is the lion dangerous, what lion, how do I beat it,
               does it bite, has it a weakness]
            say: >-
              "It got out of a bestiary, and it's lying across the first aisle. It sleeps a good deal. I believe that
              it is very literal."
          press:
            label: the press
            about:
              [press, what is in the press, why are you sitting there, the loose books, why are the books moving,
               what are you sitting on, why not stand up, what is trying to get out, are the books alive,
               the unshelved, what are the unshelved]
            say: >-
              "A book stays put while its card says where it is. There are no cards. The Unshelved, we call them, once
              they're out, and this one nearly is. I've been sitting here since yesterday noon."
          index:
            label: the Index
            about:
              [index, the cards, the catalogue, can the index be rebuilt, a new index, what happens without the index,
               why would anyone burn it, was there a copy, what was in it]
            say: >-
              "Everyone in Durrance remembers a card or two. If one could only ask them all. The room's upstairs, what
              there is."
          pim:
            label: Pim
            about:
              [pim, the boy, lamp-boy, did pim do it, where is pim, the kid, do you think he is innocent,
               is the boy guilty, do you know the lad, could a child have done it, was he framed]
            say: >-
              "He used to read to her, I never knew why. They have him in the tide cell, at the quay. I ought to have
              said something for him, but they ask one such questions."
          suspects:
            label: who might have done it
            about:
              [who did it, suspects, who do you suspect, who killed her, did she have enemies,
               who do you think did it, who is behind it, who started the fire, any theories, who had a grudge,
               who wanted her dead, who else could have done it, who should I question]
            say: >-
              "The Magister, surely? Or the priest. They're both on Candle Hill, and you could be there in ten
              minutes."
          zabine:
            label: Magister Zabine
            about: [zabine, the magister, what book did she want, the quarrel, green fire, green school]
            say: >-
              "The same slip every month, and the Keeper refused it herself, so that nobody else should see the title.
              She's at the Green School, on the hill."
          cuddy:
            label: Brother Cuddy
            about: [cuddy, the priest, the sermon, the parcel, blue bottles]
            say: >-
              "He came monthly, and they shut the door and he shouted. Once I heard him say, 'It will kill you, and
              I'll have helped.' He runs the hospice, on the hill."
            remember: sus-cuddy
          captain:
            label: Captain Brandreth
            about: [brandreth, the captain, buckets, fire brigade, firemen, firefighters, fire chief]
            say: >-
              "Such a considerate man. He knows this building better than I do. You'd find him at the engine house,
              off Rag Market."
          porter:
            label: the porter
            about:
              [porter, the gate, gate book, is there another way in, secret passage, hidden entrance,
               a tunnel into the library, other entrances, back door]
            say: >-
              "There's only the gate, and he's always in it. He looks at my coat."
          inspector:
            label: who inspects
            about: [who does the inspection, who inspects the library, who checks the sand and ladders]
            after: inspection
            say: >-
              "Why, it's always," says Loame, and stops. "No. She must have been confused. It will be chalked up
              wherever they keep the ladders, and I would rather you read it than I said it."
          hatch:
            label: the iron hatch
            about: [hatch, shaft, square key, the greased hinges, wet bootprints, cistern]
            evidence: [clue-hatch, clue-rungs, clue-wet, clue-plan]
            say: >-
              "Is that what it is? I thought it was a cupboard. We've no square key. The Rolls Office has our plans,
              down at the quay."
          locked:
            label: the locked door
            about: [she was locked in, somebody locked her in, the key is missing, I found her key]
            evidence: [clue-locked, key]
            say: >-
              "Locked?" He goes greyer. "I thought that she had stayed with the cards. I thought that it was like
              her."
          tow:
            label: the pail of tow
            about: [pail, tow, damp tow, the fire was laid in a pail]
            evidence: clue-tow
            say: >-
              "We use thread. And if I had wanted the cards gone I'd have put it under the G's." He shuts his eyes.
              "For instance."
          dark:
            label: the dark window
            about: [her window was dark, she never lit her lamp, the unlit lamp, no light in the room]
            evidence: clue-dark
            say: '"I thought that it was economy. She was always on at me about oil."'
          shawl:
            label: the shawl
            about: [shawl, yellow shawl, what was she wearing]
            evidence: [clue-shawl, said-shawl]
            say: '"Yellow? The Keeper? She had one grey dress, and another like it."'
          places:
            label: the way about Durrance
            about: [durrance, candle hill, rag market, assize quay, rolls office]
            say: >-
              "From the steps it's up for Candle Hill, across for Rag Market, and down for the quay and the Rolls
              Office. I'm told. I never go down."
          asker:
            label: what an Asker may do
            about: [asker, my tally, the bench, will you give evidence]
            say: '"You can only name one person, can''t you? For the one thing? Nobody goes into side matters?"'
          eyes:
            label: the Keeper's health
            about:
              [was the keeper blind, was she losing her sight, was she going blind, her eyesight, could she see,
               was something wrong with her eyes, why had she no spectacles, was Keeper Thrale losing her sight,
               was she ill]
            when: not clue-blind
            say: >-
              "I never noticed anything wrong. She didn't look at me, but I took that personally." He thinks. "She had
              a great many little bottles. They're in her lodging."
          reading:
            label: what he was reading
            secret: yes
            about:
              [what were you reading, what book were you reading, which book did you have in bed,
               what book were you reading in bed]
            say: >-
              {if clear-loame: "The tide table." | "It had a sort of a cover," says Loame. "And a middle."}
          title:
            label: what the Magister asked for
            about: [what was the title, which book did she ask for, what was on the slip, why hide the title]
            after: zabine
            say: >-
              "I never saw. The Keeper kept her thumb on it. The Magister will have had the slip back."
          shouted:
            label: what Cuddy meant
            about:
              [what will kill her, what did cuddy mean, what did he mean by that, helped with what,
               was he threatening her]
            after: cuddy
            say: >-
              "The work, I supposed. Or what was in the bottles. I had to take my ear away, there was somebody
              coming."
          knows:
            label: how the Captain knows the building
            about:
              [why does he know the building so well, how does he know the library, does the captain come here often]
            after: captain
            say: >-
              "He goes over it every spring, cellar to roof, with a little hammer. He finds doors that I never knew we
              had."
          read-to:
            label: what Pim read to her
            about: [why did he read to her, what did he read to her, why would she need reading to]
            after: pim
            say: >-
              "The new cards, every evening. I thought that it was to improve him."
          initial:
            label: who C. is
            secret: yes
            about:
              [who is C, who signed the label, who is C on the label, who sent the shawl, the initial C,
               what does C stand for]
            when: paper.seen or clue-shawl and lodging.visited
            say: >-
              "That would be Brother Cuddy, from the hospice. Nobody else ever brought her anything but books."
          helping:
            label: helping with the new Index
            about:
              [can I help with the new index, how can I help with the new index, how do I make a new index,
               who will write the new cards, where do I find people to write cards]
            when: new-index.active
            say: >-
              "Oh, would you? Ask them in the market, or on the hill, or the quay. I would go myself, but." The press
              heaves.
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}. Why, has somebody said that I do?"
            - >-
              "I should have to look {said.topic} up," says Loame, and remembers that he can't.
            - >-
              "I know nothing about {said.topic}," he says, and is so pleased to find it true that he says it again.
          tell:
            - '"Oh dear," says Loame, and goes through it for anything about himself.'
            - '"I wish you wouldn''t tell me things. I shall be asked."'
          show: He flinches, and then sees that it isn't a book.
          accuse: >-
            {if clear-loame: "Of that too?" he says. "I was on the barge." | "I want it understood," says Loame, and
            can't think what.}
          refuse: '"I can''t get up. You see how it is."'
          greet: >-
            {if loame.offended: "I am answering under protest," says Loame. | "Is it about anything in particular?"
            says Loame.}
          thank: '"Was that all?" He can''t believe it.'
          praise: His eyes fill. "It is rather good gilding," he says, and then, "I'm told."
          apologise: '"No, no. I should have thought the same."'
          insult: '"Yes," says Loame. "I expect so."'
          threaten: '"You''ll have to wait your turn," he says faintly.'
          promise: '"Could I have that in writing? No. Better not."'
          offer: He looks at it with longing, and sits on his hands.
          farewell: '"Do come again," he says, in horror.'
        request: Press Loame on where he was that night
        requests:
          [where were you really, tell me the truth about that night, I press Loame, come clean,
           stop lying and tell me where you were, I don't believe you were in bed, out with it, own up, level with me,
           better a thief than a murderer, admit that you were on the cheese barge]
        disposed: sus-loame
        willing: clear-loame or loame.yielded
        lever: '"If it were understood," he says, "that an Asker is only interested in fires."'
        meet:
          label: Swear to Loame that you will overlook anything short of murder
          do: [You swear. It doesn't sit well., {disadvantage: hero}, run: bargain-kept]
          examples:
            [I swear to overlook it, I only care about the fire, I promise not to report you,
             I won't tell anyone about the books, I am only interested in the fire, your secret is safe,
             I will turn a blind eye, I don't care about the stolen books]
        convinced:
          - >-
            "{if clear-loame: You know about the barge, then. | I was on the cheese barge till three, selling the
            Lesser Geographers.} I have sold two hundred books. My wife's brother has debts, and he hits her when they
            are bad." He wipes his eyes. "When I saw the sky I was glad, for about a minute. I shall have to live with
            the minute."
          - when: new-index.active
            say: He feels for a blank card. "I know all two hundred by heart. They may as well go in the new Index."
          - remember: [sus-loame, clear-loame]
        trouble:
          - label: frightened
            say: It comes to him what you could do with this, and he can't hold his hands still.
            remedy: {label: Talk Loame through what happens next, do: {run: gm-lose-time}}
        offers:
          - say: >-
              "The lion was written by a man who had never seen one. It believes whatever is said about it in a firm
              voice."
            mark: {lion: doubted}
        attacked: {run: outrage}
        defeated: {run: murder}
        actions:
          accuse:
            label: Abandon tact, and accuse Loame to his face
            examples:
              [I accuse Loame, I tell Loame that he killed the Keeper, I say he started the fire, you burnt the Index,
               you murdered her]
            when: not clear-loame and not loame.rebuffed
            repeat: yes
            do:
              choose:
                ask: If you are wrong, it will get about.
                options:
                  hold: Think better of it
                  speak:
                    label: Say it anyway
                    do:
                      - '"Burn them?" says Loame. "Have you any idea what they fetch?" Then he hears himself.'
                      - mark: {loame: rebuffed}
                      - run: wrong-to-their-face
        details:
          boots:
            also: [boot, shoes, feet]
            pronoun: they
            look: Small, and dry. Something yellow is trodden into the welts.
          pen:
            also: [quill]
            look: Chewed to half its length.
          nails:
            also: [hands, fingers, fingernails]
            pronoun: they
            look: Bitten flat, with gold in the quicks. Neither hand is burnt.
          welts:
            also: [welt, soles]
            pronoun: they
            look: Packed with rind.
          rind:
            also: [cheese rind, cheese]
            look: Cheese, and several days' worth.
    things:
      spines:
        name: the handsome spines
        pronoun: they
        also: [spines, books, geographers, lesser geographers]
        look: >-
          The Lesser Geographers, in twelve volumes. They are the only books in the building that are keeping still.
        reveals:
          - {when: not bindery-shelf.rifled, run: dummies}
        owner: loame
        verbs:
          'take, read, open, pull': >-
            {if spines.revealed or clear-loame: It is a block of deal. "The gilding is real," says Loame. | "Not
            those!" says Loame. You would have to search the shelf while he is busy with the press.}
          'knock, touch':
            say: It is not the sound that a book makes. Loame coughs, too late.
            remember: sus-loame
        details:
          volumes:
            also: [volume nine, volume, twelve volumes]
            pronoun: they
            look: One to Twelve, all exactly the same thickness, which is unusual in geography.
    costs:
      - for: [talking, searching]
        say: Loame gets up to help you. The press bangs open, and something leaves by the fanlight.
        once: yes
        advance: unshelved
      - for: [searching, risking]
        say: You have put your hand in the glue.
        disadvantage: hero
      - for: talking
        say: Loame cries, and you are some time getting your sleeve back.
        disadvantage: hero
    hard:
      - for: talking
        when: not scene.fight
        once: yes
        say: Loame loses his nerve, and sends a boy to ask the Bench whether he has to talk to you.
        advance: bench
      - for: searching
        when: not scene.fight
        once: yes
        say: You lift a weight off a pile of loose leaves, and they are out of the fanlight like starlings.
        advance: unshelved
      - for: risking
        when: not scene.fight
        say: You go into the glue pot up to the wrist, and it is hot.
        harm: minor
    figurative: [drape]
    verbs:
      listen: Something in the press is breathing through its pages. So, more or less, is Loame.
      smell: Hot glue, gold size, and quite distinctly, cheese.
    details:
      press:
        also: [book press, screw press, corner]
        look: Oak, and creaking. A marbled corner is working its way out between Loame's knees.
        verbs:
          'open, turn': >-
            "Please don't," says Loame. "It's a Complete Pathology."
          sit: You sit beside him. It bucks, and he gives you a grateful look.
      overcoat:
        also: [coat, pocket, pockets]
        look: It hangs as if there were a paving stone in the lining.
        owner: loame
        reveals:
          - say: >-
              In the lining is the real Volume Nine, and a note of the tides at the cheese barge. "The audit was to be
              this week," says Loame faintly.
            when: not spines.revealed
            remember: sus-loame
        verbs:
          'take, wear': '"I feel the cold," says Loame, and gets a hand to it without leaving the press.'
          touch:
            about: [feel in the pockets of his overcoat, I pat down the overcoat]
            say: Corners, and a spine. There is a book in the lining, and it would take a proper search to get it out.
      shelf:
        also: [bookshelf, shelves]
        look: The only one in the building without a chain.
        verbs:
          search:
            label: Search the shelf
            secret: yes
            about: [I search the shelf while he's busy]
            when: not spines.revealed
            intent: insight
            do: [run: dummies, mark: {spines: revealed, bindery-shelf: rifled}]
      glue:
        also: [glue pot, pot, paste, gold leaf, gilding]
        look: The glue has a skin on it. The gold leaf is nearly used up.
      fanlight:
        also: [window]
        tags: [distant]
        look: Open a crack. There are small scratches round it, on the inside.
      hook:
        also: [peg, coat hook]
        tags: [metal]
        look: It has begun to pull out of the wall.
      building:
        also: [library, walls]
        tags: [stone]
        look: It creaks all round you, like a ship with the cargo loose.
      note:
        also: [tide note, note of the tides, cheese barge]
        look: High water at the cheese barge, Assize Quay, for every night this month. The night of the fire is ticked.
        when: spines.revealed or bindery-overcoat.revealed
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, scene of the fire]
      stacks:
        label: Go into the closed stacks
        also: [stacks, closed stacks]
      lodging:
        label: Go to the Keeper's lodging
        also: [lodging, keeper's rooms, her rooms]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library, back, out, outside]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]

routines:
  dummies:
    - >-
      The Geographers are blocks of deal, beautifully gilded. {if not bindery-overcoat.revealed: Loame's eyes go to his
      overcoat, so you try that too, and find the real Volume Nine and a note of the tides at the cheese barge.
      {if not clear-loame: "The audit was to be this week," he says faintly.}}
    - remember: sus-loame
