scenes:
  engine-house:
    title: The Engine House
    tags: [indoors, town]
    say:
      - >-
        The engine shines like an altar. Forty leather buckets hang over forty pegs, and a duty board hangs by the
        door. Captain Brandreth is polishing brass with his left hand, since the right is bandaged.
      - >-
        "You're for the boy," he says. "Good. Somebody should be. Ask me anything."
    again: >-
      {if brandreth.killed: Nobody has polished the engine. | {if confessed: Brandreth is putting the stores in order
      for whoever comes next. | Brandreth is polishing the same piece of brass. {if loft.candle-seen and
      second-fire.ended: One of the men has lint in his hair, and won't look at you.}}}
    answers:
      charge: Brandreth. Any of these men would walk into a furnace for him, and would not ask why.
      hidden: There are new flowers and old boots. Nobody here has had new kit for a year.
      lately: Two days of visitors, with pies. Before that, by the step, none for years.
      useful: The duty board has been wiped, but not well.
      beware: You are among forty men with axes, who have just been told that they are heroes.
      next: The Council is to vote them new boots.
    also: [engine house, fire station, firehouse, fire brigade, brigade, fire hall, station]
    figurative: [drill, altar, furnace, city, lobes]
    verbs:
      listen: '{if brandreth.killed: Forty men, not talking. | A cloth going round and round on the same spot.}'
      smell: Metal polish, lilies and gravy.
    details:
      buckets:
        also: [leather buckets, bucket]
        pronoun: they
        look: Numbered, and soled like shoes.
        owner: brandreth
        verbs:
          take: They are counted every night.
      pegs:
        also: [peg]
        pronoun: they
        look: A name over each. Some have been handed down with the peg.
      pails:
        also: [pail, ring, clean ring]
        pronoun: they
        tags: [metal]
        look:
          - >-
            Iron, one to a peg. Under the last peg there is only a clean ring on the floor{if clue-tow: , the size of the
            pail in the Index room}.
          - remember: missing-pail
        verbs:
          count:
            say: Thirty-nine, and a clean ring on the floor.
            remember: missing-pail
          'show, point':
            about: [show the Captain the empty peg, point at the ring on the floor]
            label: Point out the missing pail to Brandreth
            secret: yes
            when: not brandreth.defeated
            run: the-pail
      men:
        also: [firemen, crew, lads, brigade]
        pronoun: they
        look: They are eating pies, with the shyness of men who are not used to being liked.
        verbs:
          question:
            about: [talk to the men, ask the firemen about the fire, speak to the crew]
            say: '"Captain does the talking," says the nearest, and they all nod.'
      boots:
        also: [kit, old boots]
        pronoun: they
        look: Resoled with hose.
      flowers:
        also: [lilies]
        pronoun: they
        look: They have run out of jugs, and begun on the helmets.
      helmets:
        also: [helmet]
        pronoun: they
        tags: [metal]
        look: Every dent has a street's name.
      pies:
        also: [pie]
        pronoun: they
        look: From a grateful public.
        verbs:
          'eat, take': Three men offer you theirs. You have a corner of each.
      axes:
        also: [axe]
        pronoun: they
        tags: [metal]
        look: Racked by size. The biggest has new scorching on the haft.
        verbs:
          take: '"Not that," somebody says, and forty men have stopped chewing.'
      door:
        also: [doors, red doors]
        look: Red, and hung to open at a kick.
        exit: market
      stores:
        also: [supplies]
        pronoun: they
        look: Lamp oil and wadding, on shelves that were built for more.
      ladder:
        also: [ladders]
        look: Ninety rungs, each worn in the same two places.
        verbs:
          climb: It is lying down.
      floor:
        also: [flags]
        tags: [stone]
        look: Scrubbed daily, for want of anything else to do.
    people:
      brandreth:
        name: Captain Brandreth
        pronoun: he
        also: [captain, brandreth, fire captain, chief, fire chief, fireman]
        toughness: tough
        harm: major
        armour: 1
        morale: yields
        tags: [bucket]
        look: >-
          Sixty, broad and gentle, with no eyebrows to speak of. Half the city has been carried down a ladder by him,
          or knows someone who was. {if clue-palm: He keeps his right hand shut on its three-lobed burn. | The bandage
          on his right hand has worked loose.}
        reveals:
          - say: >-
              The bandage gapes as he works. His knuckles and fingers are whole. The burn is in the middle of the
              palm, small and deep, with three lobes.
            when: not clue-palm
            remember: clue-palm
        talk:
          - when: confessed
            say: >-
              "She said she wouldn't tell," he says. "She wouldn't have, either. I knew that at the time."
            topic: after
            label: what she said
            about: [what did she say, her promise, why did you lock it, why didn't you open the door, do you regret it]
            again: >-
              "She wouldn't have told."
          - say: >-
              {if cornered or caught-turnout: "I told the Bench that we were all in our beds, and that I got this on
              her door." He looks at the hand. "It took an axe in the end, and by then there was nothing to know her
              by." | "We were all in our beds when the bell went. I ran up ahead of the lads and tried her door, and
              that's how I got this. It took an axe in the end, and by then there was nothing to know her by."}
            about:
              [the fire, that night, what happened, where were you, your alibi, how did you burn your hand,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, can anyone vouch for you, account for your movements, were you alone,
               can you prove where you were, where were you when it burnt, where were you at midnight,
               how did you hurt your hand, what happened to your hand, who got there first, were you asleep,
               when did you arrive, what did you find when you got there, where were your men,
               where were you before the bell rang, what were you doing before the alarm, who used the axe,
               who broke the door down]
            remember: said-abed
            topic: night
            label: the night of the fire
            again: >-
              {if caught-turnout or cornered: "I said in our beds," he says. "I know what I said." | "In our beds, as
              I said, till the bell. Then her door, and this."}
          - say: >-
              {if cornered: "I dream about her. Sitting there in her yellow shawl, with her head on one side, knowing
              my step." | "I never got it open. That's what I can't get past. I dream about her, you know, sitting
              there in her yellow shawl with her head on one side."}
            about:
              [thrale, her door, the victim, did you know her, did you get the door open, your dream,
               could you have saved her, did you know her well, the dead woman, the old librarian,
               what sort of person was she, did you get along with her, was she liked, do you miss her,
               did you see her, was she alive when you got there, did you try to save her, do you have nightmares,
               did you go inside, were you in the room]
            remember: said-shawl
            topic: keeper
            label: the Keeper
            again: >-
              {if caught-shawl or cornered: "You know what I saw," he says. | "I never got it open. And there she
              sits, every night, in that yellow shawl."}
          - say: >-
              {if cornered: "I didn't know that he slept there. I've been three times to beg for him, and said
              everything but the one thing." | "I've told the Bench it was an accident, and the boy should be let off
              with a whipping. I've been three times. I'd look at that magister, if you must look at someone."}
            about:
              [the boy, suspects, who did it, who do you suspect, is pim guilty, will you help the boy,
               who do you think did it, who is behind it, who started the fire, any theories, who had a grudge,
               who wanted her dead, who else could have done it, who should I question, the kid,
               do you think he is innocent, is the boy guilty, do you know the lad, could a child have done it,
               was he framed, was it an accident, will you speak for him, was it arson]
            topic: pim
            label: Pim
            again: >-
              {if cornered: "I know what day it is," he says. | "A whipping, I told them. I'll go again tomorrow."}
          - when: clue-blind and not cornered
            say: >-
              At the word "blind" the cloth stops. "So that's why there was no," he says, and then, "Poor lady."
            topic: blind
            label: the Keeper's eyes
            about:
              [she was blind, did you know she was blind, blindness, her sight, she could not see,
               she had lost her sight, eyesight, was she going blind]
            again: '"Poor lady," he says again.'
            evidence: clue-blind
          - when: clue-vote and not cornered
            say: >-
              "Eleven years without a fire," he says. "Who do they think swept the chimneys, and tarred the butts, and
              went round every year looking? You can't show people a thing not happening."
            about:
              [the council, the vote, disbanding, they were going to disband you, eleven years without a fire,
               quarter day, the brigade was to be shut down, the council was closing the brigade, funding was cut,
               they were losing their jobs, abolish the buckets, budget cuts, were you about to lose your job]
            topic: vote
            label: the Council's estimates
            again: >-
              "You can't show people a thing not happening."
            evidence: clue-vote
          - when: (clue-bell or clue-horses) and not cornered and not caught-turnout
            say: >-
              "{if clue-bell: On the bridge already? It's a long way up, that tower. | Ready early? It was a drill.}" He finds a speck on the brass. "People get muddled about times, at a fire. I've often
              noticed it."
            about:
              [the horses, the drill, quire bridge, the engine was on the bridge before the bell,
               the horses were harnessed early, you were seen on the bridge, the watchwoman saw the engine,
               the engine was already out before the alarm, why were the horses standing in harness for an hour]
            topic: times
            label: the times that night
            again: >-
              "Muddled," he says. {if said-abed: It doesn't square with their beds, and he knows that you know.}
            evidence: [clue-bell, clue-horses]
        details:
          bandage:
            also: [dressing, hand, right hand, burnt hand, injured hand, wound]
            look: >-
              {if clue-palm: The bandage hides one small, deep burn in the palm, with three lobes. | The bandage has
              worked loose. If you watched him closely as he works, you might see under it.}
            verbs:
              'remove, take, pull, lift': He puts the hand behind him. "It's nothing to look at."
              'change, dress':
                about:
                  [the bandage needs changing, let me change that dressing, I am a surgeon let me see that hand,
                   I offer to dress his burn, can I see that hand the bandage needs changing,
                   may I see your burnt hand, show me your hand, let me see the burn]
                when: not clue-palm
                intent: persuade
                label: Get Brandreth to let you change the dressing
                secret: yes
                say: >-
                  He gives you the hand, and looks at the wall. The burn is in the middle of the palm, small and deep,
                  with three lobes. You bind it up again, and he thanks you.
                remember: clue-palm
              watch:
                about: [watch his bandaged hand closely, watch his hand as he works, try to see under the bandage]
                when: not clue-palm
                intent: insight
                label: Watch Brandreth's hand as he works
                secret: yes
                say: The bandage gapes. The burn is in the middle of the palm, small and deep, with three lobes.
                remember: clue-palm
            with:
              key: {run: key-to-palm}
          cloth:
            also: [polishing cloth, rag]
            look: It was a shirt, and a good one.
          eyebrows:
            also: [face]
            pronoun: they
            look: Lost in '31, and again since.
          burn:
            also: [palm]
            look: >-
              {if clue-palm: Small and deep, in the very middle of the palm, with three lobes. | It is under the
              bandage. You would have to study him as he works.}
            with:
              key: {run: key-to-palm}
            verbs:
              'compare, match':
                about:
                  [try the key against the burn, try the key on his burn, hold the key against his palm,
                   compare the key with the burn, lay the key in his hand, see if the key fits the burn,
                   press the key to his hand, match the key to the wound, fit the clover to his palm]
                when: key.carried
                label: Try the key against his burn
                secret: yes
                run: key-to-palm
        topics:
          name: >-
            "Hob Brandreth. Captain, while there's a company."
          work: >-
            "Fires. Mostly seeing that there aren't any."
          health:
            say: >-
              "{if cornered: Better, oddly. | I don't sleep much. It's the hand.}"
            about: [you look tired, does your hand hurt, sorry about your hand, are you sleeping]
          here: '"Forty men, four horses and her." He pats the engine. "I was born over the stable."'
          slip-early:
            label: how he saw the shawl
            secret: yes
            about:
              [how did you see the shawl, how do you know what she was wearing, how do you know it was yellow,
               you never got the door open so how did you see her, you could not have seen her through a locked door,
               when did you see her shawl, how did you know about the shawl, who told you it was yellow,
               how do you know the colour]
            when: said-shawl and not clue-shawl and not cornered
            say: >-
              The cloth misses a turn. "I'll have seen her in it about the town," he says. "She'd had it years, I
              expect." Somebody would know whether she had.
            again: '"About the town," he says. "Years."'
          slip:
            label: how he saw the shawl
            secret: yes
            about:
              [how did you see the shawl, how do you know what she was wearing, how do you know it was yellow,
               you never got the door open so how did you see her, you could not have seen her through a locked door,
               when did you see her shawl, how did you know about the shawl, the shawl was new that night,
               nobody ever saw her in that shawl, you must have been in the room, you saw her alive,
               you lied about the door, the yellow shawl, who told you it was yellow, how do you know the colour,
               she only got it that evening]
            when: said-shawl and clue-shawl and not cornered
            evidence: clue-shawl
            do:
              - '"About the town," he says. "She always wore it." You tell him that she first put it on that night.'
              - >-
                "Then through the keyhole." {if clue-key: There was a key in it. | It was full of smoke.} "Then after."
                There was nothing to know her by. He has run out, and stands with the cloth in his hand, and behind
                you a man puts down his pie.
              - '"It suited her," says Brandreth.'
            remember: caught-shawl
            again: >-
              "I've said it suited her." He is waiting for you to say the rest.
          turnout:
            label: the two minutes
            secret: yes
            about:
              [how did you get there in two minutes, two minutes is too fast, how did you get there so quickly,
               nobody could harness horses that fast, it is half a mile to the library, you arrived too soon,
               the turn-out was impossible, you must have set out before the bell,
               you knew about the fire before the alarm]
            when: (doubts-turnout or clue-gate or clue-bell or clue-horses) and not cornered
            do:
              - >-
                "They're good lads," he says. You ask him to take you through it. He can't help himself, for he has
                timed it all his life. Boots, one minute. Horses, four. The bridge at a walk, or you lose the pump.
              - >-
                He has got to eleven before he hears it. "We may have been a little forward," he says. "We may have
                been on the road." You ask what fetched them, if not the bell. He goes back to the brass.
            remember: caught-turnout
            again: '"A little forward," he says, to the brass.'
          abed:
            label: his story of being in bed
            secret: yes
            about:
              [you were not in bed, you said you were all in bed, you lied about being asleep,
               why hold a drill at midnight, how could you be in bed and on the bridge, who ordered the drill,
               your story does not add up, you said you were asleep but the horses were harnessed at eleven,
               you said you were in bed but the engine was on the bridge before the bell,
               if you were asleep why were the horses ready, why did you call a drill at eleven at night,
               if you were all in bed why had the horses been standing in harness for an hour]
            when: said-abed and (clue-bell or clue-horses) and not cornered
            evidence: said-abed
            do:
              - >-
                "In a manner of speaking, in bed." You wait. "There was a drill. I had them sat on the engine, and I
                took them out for the air." You ask why toward the Library, and why he never told the Bench.
              - >-
                "It didn't seem to bear on it," he says. One of the men has turned round to look at the duty board.
            remember: [caught-turnout, heard-drill]
            again: '"It was a drill," he says. Nobody looks at him.'
          boots:
            label: his wet boots
            secret: yes
            about:
              [wet boots, why were your boots wet, why were your boots wet that night, your boots were soaked, you
               came in with wet boots, the lad says your boots were wet, how did you get your feet wet, where had you
               been before the drill, where did you go for half an hour, you stepped out during the drill]
            when: (hoseman.mended or clue-wet) and not cornered
            say: >-
              "I'd been round the water butts. One slops." {if hoseman.mended: You ask which butt, at midnight, with
              forty men sat waiting. | You ask which butt, at that hour.} He knows every one in Durrance, and he can't
              think of any. {if clue-wet: You mention the prints that Pim slipped in, and he moves his feet under the
              engine.}
            again: >-
              "The butts," he says, to his boots.
          witness:
            label: what the young Bucket said
            secret: yes
            about:
              [your own lad says you were all dressed and sitting on the engine from eleven, the young bucket told me
               about the drill, your man in the hospice talked, the lad says you were dressed and waiting, one of your
               men says you were ready at eleven, wick told me everything, the injured fireman says you were not in
               bed, your own man contradicts you, the boy in the hospice says there was a drill, the men were dressed
               and sat on the engine]
            when: hoseman.mended and said-abed and not cornered
            say: >-
              "He's talking? Thank the gods." He means it, and then he hears the rest. "There was a drill, yes. I had
              them sat on the engine, and I took them out for the air." You ask why he told you that they were in bed. "It didn't seem to bear on it," he says. "Don't tell the
              lad he's done any harm."
            remember: [caught-turnout, heard-drill]
            again: >-
              "He's a truthful lad," he says. "I taught him to be."
          witness-early:
            label: what the young Bucket said
            secret: yes
            about:
              [your own lad says you were all dressed and sitting on the engine from eleven, the young bucket told me
               about the drill, your man in the hospice talked, the lad says you were dressed and waiting, one of your
               men says you were ready at eleven, wick told me everything, the injured fireman says you were not in
               bed, your own man contradicts you, the boy in the hospice says there was a drill, the men were dressed
               and sat on the engine]
            when: hoseman.mended and not said-abed and not cornered
            say: >-
              "He's talking? Thank the gods." Then, more slowly, "He'd a lot of smoke, Asker. He'll have the nights
              mixed. We were all in our beds when the bell went."
            remember: said-abed
          hand:
            label: his hand
            secret: yes
            about:
              [your hand, the bandage, show me your burnt hand, let me see your hand, can I see the burn, take off the
               bandage, unwrap your hand, hold out your palm, what is under the bandage]
            say: >-
              {if cornered: He holds it out, open. "It's the key," he says. "I couldn't seem to let go." | He puts it
              behind him. "It's nothing to look at. I got it on her door." {if clue-palm: A door would have marked his
              knuckles, and not left three lobes in the palm. | The bandage has worked loose. You might study him as he works.}}
          palm:
            label: the shape of his burn
            about:
              [three lobes, the burn is shaped like the key, why is the burn in your palm,
               your knuckles are not burnt, you held the key, the clover, that mark looks like a key,
               why only your palm, what did you grab, odd shape for a burn, the burn matches the key,
               the key fits your burn, that burn is the shape of the Keeper's key]
            evidence: clue-palm
            when: not cornered
            say: >-
              {if brandreth.fitted: "You've tried it," he says. "You don't need me to say." | "There'll have been a
              boss on the door. Some ornament." {if clue-key: It was a plain door, and you both know what had three
              leaves. | He closes the hand, though it hurts.}}
          key:
            label: the missing key
            about: [the key, the door was locked from outside, who locked her in, where is the key, she was locked in]
            evidence: [clue-locked, clue-key]
            when: not cornered
            say: >-
              "People do things at a fire," he says. "They couldn't tell you why, after."
          shaft:
            label: the way in
            about:
              [the hose shaft, the hatch, the cistern, who greased the hatch, the rungs, who knows about the shaft,
               another way in, secret passage, hidden entrance, a tunnel into the library,
               could someone climb the shaft, did you use the shaft]
            evidence: [clue-hatch, clue-rungs, clue-plan]
            when: not cornered
            say: >-
              "That's ours, for the hoses. We keep it greased." He turns the cloth over. "We keep everything greased."
          square-key:
            label: the square key
            about: [the greasy key, the key on the nail, what does the square key open, who uses that key]
            when: engine.seen or engine-square-key.seen or clue-hatch
            say: >-
              {if cornered: "You know what it opens." | "Hatches. Any of us might take it." He thinks about that. "No.
              Only me. Don't go asking the lads."}
          wet:
            label: the wet bootprints
            about:
              [footprints, bootprints in the passage, prints from the wall, pim saw wet prints, were they your
               prints]
            evidence: clue-wet
            when: not cornered
            say: >-
              "It's a wet trade." They were there before the hoses, you say. "He's a noticing boy," says Brandreth.
          tow:
            label: the pail of tow
            about:
              [damp tow, the pail, three bricks, it was only meant to smoke, how did the fire start,
               what caused the fire, is that your tow, the fire was laid in a pail of tow]
            evidence: clue-tow
            when: not cornered
            say: >-
              "That would never have spread," he says, quite sharply. "Not with the door shut. Not if it was left
              alone."
          board:
            label: the duty board
            about:
              [the duty board, the board, why was the board wiped, who wiped the board, what was on the board before,
               somebody has rubbed out the night of the fire, the board has been wiped and chalked again,
               why did you change the board, the old chalk says drill at eleven, you wiped the drill off the board]
            when: wiped-board
            run: the-board
            again: {run: the-board}
          pail:
            label: the missing pail
            about:
              [the missing pail, one of your pails is missing, where is the fortieth pail, you are a pail short,
               the clean ring on the floor, the empty peg, is that your pail in the index room,
               the pail in the index room is one of yours, I found an iron pail just like yours, whose pail was it,
               who took the pail]
            when: missing-pail or clue-tow
            run: the-pail
            again: {run: the-pail}
          ballad:
            label: the ballad
            about:
              [the saving of the index, who ordered the ballad, it was paid for before the fire, the song,
               the printer, did you commission the song, who paid the ballad-seller]
            evidence: clue-ballad
            when: not cornered
            say: >-
              "I've no ear," he says. "Was it any good?"
          medals:
            label: his money
            about:
              [the pawnshop, you pawned your medals, you are paying the men yourself, you are broke, your watch,
               the teaspoons, why did you sell your medals, are you in debt, out of your own pocket]
            evidence: clue-broke
            say: >-
              "Not in front of the lads," he says, very low. "A man doesn't need a lot of things."
          words:
            label: her last words
            about:
              [wet feet, is it the inspection already, she asked if it was the inspection, she knew your step,
               the commonplace, she recognised you]
            evidence: clue-words
            when: not cornered
            say: He sits down on the step of the engine. "You've had it all?" he says. "Right to the end?"
          dark:
            label: the dark window
            about: [the room was dark, no light, she had no lamp, you thought the room was empty, the window]
            evidence: clue-dark
            when: not cornered
            say: '"Anybody would have thought it was empty," he says. "Anybody would."'
          gate:
            label: the gate
            about: [the porter, the gate book, nobody came in by the gate, the skylight, the roof]
            evidence: [clue-gate, clue-roof]
            say: >-
              "The porter let us in very promptly. He'd the time written down before we were through."
          inspection:
            label: the yearly inspection
            about:
              [inspections, who inspects the library, do you know the library, sand and ladders, chimneys,
               when did you last inspect it, have you been inside the library before, do you know the building well,
               fire safety]
            say: '"Every public building, once a year. I do them myself. She used to give me a biscuit."'
          men:
            label: the Buckets
            about:
              [your men, the lads, the company, the brigade, the engine, the stable, how many men have you,
               do you trust your crew, are they loyal, firefighters]
            say: >-
              "Forty, and I know all their children's names. They've not been stood a drink in years, till this week."
          pies:
            label: the flowers and pies
            about:
              [flowers, pies, being a hero, the visitors, you are popular now, who sent the flowers,
               the town loves you, all these gifts]
            say: >-
              "I wish they wouldn't," he says. "The lads like it."
          old-fire:
            label: the fire of '31
            about:
              [your eyebrows, old fires, the great fire, your worst fire, how long have you served,
               when was the last fire, how long have you been captain, do you get many fires]
            say: '"Eleven out of one house, and I went back for a parrot. You knew where you were, in those days."'
          zabine:
            label: Magister Zabine
            about:
              [zabine, the magister, the witch, green flames, why was it green, why did it burn green,
               the colour of the flames, what makes a fire green, why suspect her, was it magic]
            say: >-
              {if clear-zabine: "Not her? No. I shouldn't have thought it." He looks almost relieved. | "Well, it was
              green," he says, and doesn't meet your eye.}
          loame:
            label: Loame
            about: [loame, the under-keeper, the audit, the stolen books]
            say: '"He keeps his sand buckets filled. I know no harm of him."'
          cuddy:
            label: Brother Cuddy
            about: [cuddy, the priest, the sermon, the hospice, the young bucket]
            say: >-
              "He dressed this for me, and he's got one of my lads in the end bed. Leave him be, if you can."
          tolly:
            label: Tolly
            about:
              [tolly, the dredger, the baby in the bucket, did you raise tolly, what was he like as a child,
               how do you know him]
            say: >-
              "Came to us in number thirty-eight, with a note. He's never thought ill of anyone. I'd like that to go
              on."
          mother:
            label: Pim's mother
            about: [the washerwoman, his mother, the blanket, why do you stand on the quay]
            say: '"I keep meaning to go up to her."'
          notes:
            label: the unsigned notes
            about:
              [the well-wisher, the letters, square capitals, did you write these notes, who is following me,
               is this your handwriting, did you threaten me, did you send a man after me,
               the note matches the writing on the board]
            when: well-wisher.clock >= 1 or knows-loft
            say: >-
              {if cornered: "Mine. The lads only carried them. I didn't want you hurt." | {if board.compared: "I
              taught them all their letters. It could be any of forty." He hears what he has said. "No. Don't go
              asking the lads." | "I expect it's somebody who doesn't want you hurt."}}
          loft:
            label: the rag loft
            about:
              [the second fire, another fire, the candle, call it off, the market will burn,
               who laid the fire in the rag loft, did you send that man to the loft]
            say: >-
              {if second-fire.active: "There's a man there with two buckets. I mean that there would be. It's a known
              risk." | {if knows-loft and second-fire.ended: {if cornered: "I laid it the day after, in case they
              forgot us again. It only wanted a nod." He shuts his eyes. "I nodded." | "I heard that you'd been up
              there. It was well done." The cloth is shaking. "That would have been a bad one."} | "It's the worst risk
              in the city. I think about it a good deal."}}
          why:
            label: why he did it
            about:
              [why did you do it, the motive, what was the plan, why start a fire, tell me the truth, was it worth it,
               what were you thinking, did you mean to kill her]
            when: cornered
            say: >-
              "Ten minutes of smoke, and us at the gate with the lamps lit. They'd never have dared turn us off. I did
              the sum over and over, and she wasn't in it."
          room:
            label: what happened in the room
            about:
              [the shawl, the key, the shaft, the tow, how did you get in, you locked her in, the drill, wet boots,
               the engine was out before the bell, the lad says you were dressed and waiting,
               why did you lock the door, why not let her out, did you know she was there, what went wrong]
            when: cornered
            say: >-
              "Up the shaft, with the pail. I'd lit it before she spoke. I opened the door to run and the draught took
              it, and then I was outside, and there was the key."
          bench:
            label: the Bench
            about: [the bench, the court, the justiciar, the sentence, the tide]
            say: '"They listen very civilly, and thank me for my service."'
          motive:
            label: what the fire was for
            secret: yes
            about:
              [you lit it so that you could put it out, you wanted to be seen saving the index,
               you staged the fire to save the buckets, it was meant to be a rescue,
               you needed a fire to stop them disbanding you, you did it to keep your men in work]
            when: who >= 2 and why and not cornered
            run: confrontation
          things:
            label: what people do at a fire
            about:
              [what things, what do people do at a fire, did you lock the door, did you turn the key,
               did you take the key, did you lock her in]
            after: key
            when: not cornered
            say: >-
              "I've known a man carry out the clock and leave his wife." He rubs the brass. "If you mean me, Asker,
              say it outright."
          outright:
            label: whether he locked the door
            secret: yes
            about: [did you lock the door, did you turn the key, did you lock her in, did you start the fire]
            when: not cornered
            say: The cloth stops. "That's not a thing to ask, Asker. That's a thing to say, if you can show it."
          spread:
            label: why the fire spread
            about:
              [then why did it spread, why did it flare up, who let the air in, how do you know it was left alone,
               so somebody opened the door]
            after: tow
            when: not cornered
            say: >-
              "A draught. Somebody must have opened the door, and stood there." He swallows. "It's the first thing we
              teach them not to."
          no-lamp:
            label: what he began to say
            about:
              [no what, why there was no what, finish your sentence, what were you going to say, no lamp you mean,
               how did you know there was no light]
            after: blind
            when: not cornered
            say: >-
              "Lamp," he says. "No lamp. So I heard." You ask who from, and he can't call it to mind.
          pay:
            label: why the pay was stopped
            about:
              [why did the Council stop your pay, why did they stop paying, what will become of the company,
               what will happen to the company, does anyone else know about the pay, will they pay you now,
               does anyone else know]
            when: clue-broke and not cornered
            say: >-
              "They thought that they could do without us. I was the only one told." He looks at the flowers. "They've
              been very civil, since."
          thrown:
            label: what became of the key
            about: [where is the key now, what did you do with the key, where did you throw the key]
            when: cornered
            say: '"It came away with my hand. I shook it off somewhere, in the dark. I never heard it land."'
          company:
            label: what will become of the company
            about:
              [what will happen to your men, what will become of the company, will they break the company,
               who will lead the buckets]
            when: cornered
            say: '"Quarter day, I suppose. Somebody should tell the Council about the flues behind the tannery."'
        defaults:
          ask:
            - >-
              {if cornered: "You've had the worst," he says. "I've nothing on {said.topic}." | {if caught-shawl or
              caught-turnout: He has stopped polishing. "I can't tell you about {said.topic}. And it's not what you
              want to say to me." | "I did say anything, didn't I? But I can't help you with {said.topic}. Try me with
              another."}}
            - >-
              He looks for an answer in the brass. "No. I couldn't tell you about {said.topic}."
            - >-
              "I've no answer for you on {said.topic}, Asker. My mind keeps going back to that night."
          tell:
            - >-
              {if caught-shawl or caught-turnout or cornered: He has shut his eyes, like a man waiting for a roof to
              come down. "Go on," he says. | He hears you out, nodding. "You're thorough. I'm glad he's got somebody
              thorough."}
            - '"Go on," he says. "I''m listening."'
            - He turns the cloth over, and finds no clean side.
          show: He looks, with his hands behind him. "Keep it dry," he says.
          accuse: >-
            {if cornered: "Yes," he says. "You've said." | "That's a heavy thing to say in this house. If you've
            something that shows it, put it to me. If you mean that I killed her, say that."}
          refuse: >-
            {if confessed: "After the court, Asker, if there is an after." | {if cornered: "I can't, Asker. I would if
            it were only me." | "That I can't do, Asker. Ask me something else."}}
          greet: '"Asker. Mind the hose."'
          thank: >-
            "Don't," he says. "People keep doing that."
          praise: He flinches as if you had taken his bad hand.
          apologise: >-
            "You've nothing to be sorry for."
          insult: Several men stand up. "Sit down, lads," he says. "It's been a long week for everyone."
          threaten: >-
            "I've had roofs on me," he says gently.
          farewell: >-
            "Go carefully. There's loose slates about."
        requests:
          [how do things stand with the Buckets, tell me about the company's money, is the brigade in trouble,
           are the men being paid, how is the brigade funded, are you short of money, why is your kit so worn]
        request: Press Brandreth on how things stand with the Buckets
        willing: clue-broke or brandreth.yielded or cornered
        lever: >-
          "That's company business," he says. "I'd tell anyone who had taken a turn on the pump."
        meet:
          label: Take a turn on the pump
          do: [It is like rowing a house., disadvantage: hero, run: bargain-kept]
          examples:
            [I take a turn on the pump, work the pump, I help with the pumping, let me man the pump,
             lend a hand at the pump, grab the pump handle]
        convinced:
          - >-
            {if clue-broke: "You've heard who pays them, then. The Council stopped it at midwinter, and the lads don't
            know." He glances at the pegs. "Forty families. Keep that to yourself." | "The Council stopped our pay at
            midwinter. No fires, you see, so no call for us. The lads don't know. I've been finding it myself, and
            I've come to the end of what I can find." He glances at the pegs. "Forty families. Keep that to
            yourself."}
          - remember: clue-broke
        trouble:
          - label: humiliated
            say: He has never said it to anyone, and he dislikes you for having heard it.
            remedy: {label: Beg Brandreth's pardon for prying, do: {run: gm-wear-down}}
        with:
          key: {run: key-to-palm}
          note: {run: the-note}
        mended:
          - >-
            He lets you change the dressing, looking at the wall. {if clue-palm: The three lobes are no better. | The
            burn is in the middle of the palm, small and deep, with three lobes.}
          - remember: clue-palm
        attacked:
          when: not cornered
          run: outrage
        defeated:
          - when: brandreth.killed
            do:
              - The bandage has come off. There is a burn in the middle of the palm, with three lobes.
              - remember: clue-palm
              - shock: major
              - end: well-wisher
              - when: tolly.joined
                do:
                  - Tolly kneels, and does up the Captain's top button. He doesn't get up when you go.
                  - mark: {tolly: gone-home}
                  - leave: tolly
          - when: cornered and not brandreth.killed
            do: ['He lets go of the axe, and seems glad to have been made to.', run: confession]
        actions:
          accuse:
            label: Abandon tact, and accuse Brandreth to his face
            examples:
              [I accuse Brandreth, I tell the captain that he killed the Keeper, I say he started the fire,
               I confront him with the evidence, you did it, you killed her, you set the fire yourself, confess,
               admit it, you will not let a child drown for you, own up to it, I'll say it outright, I do mean you,
               you set the fire to save your brigade, you set the fire and you locked her in,
               don't let a boy drown for it]
            when: not cornered and (not brandreth.rebuffed or who >= 2 and why)
            repeat: yes
            do: {run: to-his-face}
          confess:
            label: Talk Brandreth into going to the Bench himself
            intent: persuade
            examples: &pleas
              [I tell him to confess, I beg him to turn himself in, I ask him to save Pim,
               I urge him to tell the truth, give yourself up, come to the court and tell them, do the right thing,
               own up, don't let the boy die for you, hand yourself in, admit it to the judge, confess,
               you will not let a child drown for you, go to the Bench and tell them yourself]
            when: cornered and not confessed and not scene.fight and cleared + (caught-shawl or caught-turnout) >= 2
            do:
              - >-
                You tell him that there is a child in a locked room with the water rising, and that he is outside the
                door again.
              - run: confession
            partial: ['He tells you the rest as well, all five minutes of it.', shock: minor]
            miss: ['"Forty families," he says, and takes the axe off the wall.', provoke: brandreth]
          plead:
            label: Ask Brandreth to go to the Bench himself
            examples: *pleas
            when: cornered and not confessed and not scene.fight and cleared + (caught-shawl or caught-turnout) < 2
            repeat: yes
            do: >-
              {in turn: "They've other names," he says. "{if clear-zabine: The priest, and Mr Loame | The Magister, for
              one}. While they've those, it needn't be forty families." You will have to show where the others were. |
              "Not while there's other names," he says.}
    things:
      board:
        name: the duty board
        also: [board, roster, rota, log, chalk board, schedule, blackboard, noticeboard]
        look:
          - >-
            Chimneys, butts, yearly inspection of the Library. The night of the fire has been wiped and chalked again{if
            board.revealed: , over a drill at eleven}.
          - remember: wiped-board
        verbs:
          'show, point':
            about: [show the Captain the duty board, point at the wiped board, hold the board up to Brandreth]
            label: Point out the duty board to Brandreth
            secret: yes
            when: not brandreth.defeated
            run: the-board
          'compare, match':
            about:
              [compare the note with the duty board, compare the note with the handwriting on the duty board,
               hold the note up to the board, check the handwriting against the note, compare the handwriting]
            when: well-wisher.clock >= 1 or knows-loft
            say: >-
              The same square capitals, and the same R with its foot stuck out. Whoever chalks this board has been
              wishing you well.
            mark: {board: compared}
        reveals:
          - say: >-
              Slantwise to the light, the old chalk shows. "Drill, 11 o'clock. Horses to." {if clue-horses: So it was
              chalked up, and somebody has thought better of it.}
            remember: [clue-horses, wiped-board]
        details:
          chalk:
            also: [writing, capitals]
            look: Square capitals, very neat.
          duties:
            also: [chimneys, inspection]
            pronoun: they
            look: Every flue in Durrance, street by street, each with its tick.
          butts:
            also: [water butts]
            pronoun: they
            look: Ticked off twice this week, all round Rag Market.
      engine:
        name: the engine
        also: [fire engine, machine]
        look: The hoses are more patch than leather. On a nail behind them hangs a square iron key, shiny with grease.
        common: >-
          The Buckets are the city's fire company. Every door in Durrance is open to them, and once a year their
          captain inspects each public building.
        reveals:
          - say: >-
              The square key is the only tool here that has been put away dirty. Thirty-nine pegs have a pail under
              them, and one has a clean ring on the floor.
            remember: missing-pail
        details:
          pump:
            also: [handles]
            tags: [metal]
            look: Six men a side. The packing is tow.
          brass:
            also: [brasswork, plate, maker's plate]
            tags: [metal]
            look: One patch has been rubbed so long that the maker's name is going.
          hoses:
            also: [hose, patches]
            pronoun: they
            look: The stitching is all one man's.
          square-key:
            also: [iron key, nail]
            tags: [metal]
            look: >-
              A square iron key hangs on a nail behind the engine's hoses. It would fit a socket, not a lock. {if
              clue-hatch: The grease on it is the same as on the hatch. | The grease on it is new.}
            verbs:
              take: >-
                "That's for the hatches," says one of the men, and hangs it up again.
          grease: It is on the square key behind the hoses, yellow, and not a week old.
    costs:
      - say: The men have stopped work, and are standing round you, not unkindly.
        advance: well-wisher
        for: [searching, talking]
      - say: He insists on your having tea, and on telling you about the fire of '31.
        once: yes
        advance: bench
        for: [talking]
      - for: [searching, risking]
        say: You knock a helmet off its peg, and it rolls the whole length of the house.
        disadvantage: hero
      - for: [risking]
        say: A pump handle comes down on your shoulder.
        harm: minor
    hard:
      - when: not scene.fight
        once: yes
        say: You are caught looking behind things. Nobody says a word, and one of them goes out by the back.
        advance: well-wisher
        for: [searching]
      - for: [talking]
        when: not scene.fight
        say: It comes out louder than you meant. One of the men puts on his scarf, and goes out.
        advance: well-wisher
      - for: [talking]
        when: not scene.fight
        say: The men drift in between, offering pie, until you have lost your place.
        disadvantage: hero
      - for: [searching, risking]
        when: not scene.fight
        say: You are taken gently by the elbows, and put back on the visitors' side of the hose.
        disadvantage: hero
      - for: [risking]
        when: not scene.fight
        say: A ladder that you were not touching falls on you.
        harm: minor
    exits:
      stable:
        label: Go to the Buckets' stable
        also: [stable, stables, horses]
      market:
        label: Go to Rag Market
        also: [market, rag market, back, out, outside]
      inn:
        label: Go to the Blotter, where you lodge
        also: [inn, blotter, tavern]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
