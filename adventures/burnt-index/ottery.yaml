followers:
  ottery:
    name: Ottery
    pronoun: she
    also: [corrector, proofreader, mistress ottery]
    about: A corrector of the press. For forty years she has made other people right, and she would like it noticed.
    cost: the credit
    instinct: to correct people
    loyalty: 0
    toughness: ordinary
    harm: minor
    helps: {exact: [insight, know]}
    hinders: {sixty-three: [melee, danger], tactless: [persuade]}
    fears: scene.high or target.large
    resists: roll.persuade and not scene.fight
    dislikes: roll.melee or roll.ranged
    refuses: (roll.melee or roll.ranged) and target.helpless
    look: >-
      A narrow woman in a man's spectacles, with red ink to the second knuckle. She reads everything, including your
      face, for errors.
    talk:
      - topic: court
        label: what to say in court
        about:
          [what do I say, how do I present the case, what will the justiciar ask, the justiciar,
           what will the judge want, how do I argue it, how do I begin, any tips for the trial, what do I tell her]
        when: court.here
        say: >-
          "Name, way in, reason, proof," says Ottery. "Answer what she asks. Do not say 'clearly'."
        again: '"Name, way in, reason, proof."'
      - topic: two-questions
        label: the two questions
        about:
          [what two questions, who wanted the index burnt, badly joined, which questions, who would want it burnt,
           who gains by this]
        when: index-room.here
        say: '"Everyone asks who wanted the Index burnt," says Ottery. "That is two questions, badly joined."'
        again: >-
          "Who wanted a fire, and who wanted the Index burnt. They need not be the same person. The second need not be
          anybody."
      - topic: uneasy
        label: why she hangs back
        about:
          [why are you by the door, why won't you come in, the maker's plate, what is the matter,
           you look uncomfortable, you seem nervous, why so quiet, is something bothering you]
        when: engine-house.here
        say: >-
          Ottery has stayed by the door, and is reading the pump's maker's plate for the third time. "I am perfectly
          well," she says.
        again: '"It is a very interesting plate."'
      - topic: dull
        label: the dull estimates
        about:
          [why are they dull, well expressed, have you read these before, what are you hiding,
           have you seen these figures, who wrote this, why so evasive]
        when: rolls.here
        say: >-
          {if her-memorial: "You know why I called them dull," says Ottery. | "The estimates are very dull," says
          Ottery, rather quickly. "Well expressed, but dull."}
        again: '"Dull," says Ottery firmly.'
      - topic: mislay-pairs
        label: her lost spectacles
        about:
          [your lost spectacles, eleven pairs, why don't you like him, eleven pairs of glasses,
           did he take your glasses, ask for yours back]
        when: shrine.here
        say: '"He has had eleven pairs of my spectacles," says Ottery. "I do not intend to be civil."'
        again: '"Eleven. He is wearing the ninth."'
      - topic: stand
        label: what Pim said
        about:
          [what did you make of pim, me and the keeper, are you crying, are you upset, poor kid, his grammar,
           why didn't you correct him]
        when: cell.here
        say: >-
          "He said 'me and the Keeper'," Ottery says afterward. "I let it stand." She blows her nose.
        again: '"It is the damp," says Ottery.'
      - topic: copies
        label: the two accounts
        about:
          [two copies, which was set first, the stories differ, which account is true, somebody is lying,
           contradiction, the accounts don't match, whom do we believe, the times disagree]
        when: said-abed and (clue-bell or clue-horses)
        say: >-
          "Two copies of that night, and they differ," says Ottery. "One doesn't ask which is nicer. One asks which
          was set first."
        again: '"One of them was set by somebody with nothing to gain."'
      - topic: others
        label: her career
        about:
          [your career, what have you corrected, were you ever thanked, how long have you been a corrector,
           proofreading, how many books, does anyone thank you, do you enjoy your job]
        say: >-
          "Two hundred and six books I have corrected," says Ottery. "I am thanked in one. As 'others'."
        again: '"Two hundred and six. I don''t dwell on it."'
    topics:
      name:
        anywhere: yes
        say: '"Ottery. O, double T. It has been printed with one."'
      work:
        anywhere: yes
        say: '"I am a corrector of the press. When I have done my work perfectly, there is no sign that I was there."'
      health:
        anywhere: yes
        say: >-
          {if ottery.hurt: "I am damaged in the margins," she says. "The text is sound." | "Sixty-three," says Ottery.
          "Otherwise well. Not 'good'."}
      past:
        label: her past
        about:
          [your past, where are you from, your family, your father, were you ever married, tell me about yourself,
           your spectacles, your childhood, your husband, your fiance, do you have children, where did you grow up,
           how old are you, your glasses]
        say: >-
          "My father set type, and I learnt to read backwards. I was engaged once. He put it in writing, and I could
          not help myself."
        anywhere: yes
      credit:
        label: what she wants
        about:
          [what do you want, your cost, the credit, how can I repay you, why did you come with me, what do I owe you,
           why are you helping, what is in it for you, how do I earn your loyalty, recognition,
           what would make you happy, why are you sulking]
        say: '"When I notice something, I should like it said that I noticed it. Aloud, and to a third party."'
        anywhere: yes
      hero:
        label: what she thinks of you
        about:
          [what do you think of me, do you trust me, do you like me, how am I doing, are we friends, am I any good,
           are you angry with me, will you stay with me, have I upset you]
        say: >-
          {if ottery.loyalty >= 3: "I have stopped finding things," she says. "It may be my eyes." | {if
          ottery.loyalty >= 1: "A promising draft." | "I don't give opinions on a first reading."}}
        anywhere: yes
      method:
        label: how she finds mistakes
        about:
          [your method, how do you spot errors, any tips, red ink, your notebook, why do you correct people,
           how do you notice things, teach me, what are you writing, typos, spelling and grammar,
           what are you good at]
        say: >-
          "Read it backwards, so that you can't see what it means to say. And look hardest at the large type. Nobody
          ever checks a title."
        anywhere: yes
      fears:
        label: what frightens her
        about:
          [are you afraid, what are you scared of, heights, can you fight, are you scared of heights,
           do you mind the climb, are you brave, can you swim]
        say: '"Heights, large animals and being quoted inaccurately. I don''t fight. I have been known to underline."'
        anywhere: yes
      here:
        do:
          - when: steps.here
            say: >-
              {if doubts-turnout or caught-turnout: "We have had the best of his book, I think." | "One gate, and a
              man who writes everything down. I should read his book. Read the figures as well as the words."}
          - when: index-room.here
            say: >-
              {if clue-locked and clue-tow and clue-hatch: "Locked, laid and greased. I think that we have read this
              room." | "A door, a lump and a hatch. Three things that the Bench thought too dirty to touch."}
          - when: bindery.here
            say: >-
              {if clear-loame: "Twelve dummies and one thief. We have finished here." | "Every book in this building
              is fidgeting but twelve. And I never knew a coat with corners."}
          - when: stacks.here
            say: >-
              {if clue-words: "I have read enough, for once." | "That pen has been taking down everything for
              centuries, and nobody has read the proofs. {if not lion.defeated: I shall wait on this side of the
              animal.}"}
          - when: lodging.here
            say: >-
              {if clue-blind: "No candle, no mirror, no book. It was all here to be read." | "Never mind what is here.
              What would be in your room, that isn't in hers?"}
          - when: roof.here
            say: >-
              "I am looking at this chimney," says Ottery, who is holding it. "You look at the skylight, and the
              street."
          - when: cistern.here
            say: '"It has two ends. One is under the Library. I should want to know who lives at the other."'
          - when: hill.here
            say: '"Two suspects, a god and a lookout, in one street. And that child is on fire."'
          - when: hospice.here
            say: >-
              {if clear-cuddy: {if hoseman.mended: "We have had what there is. Let them sleep." | "That boy is
              bursting to say something."} | "He keeps a book, and he keeps standing in front of it. And that boy is
              bursting to say something."}
          - when: school.here
            say: >-
              {if clear-zabine: "A cold room. Let us leave her the fire." | "A fire-mage, in gloves, by a coal fire. I
              should query that."}
          - when: shrine.here
            say: >-
              {if key.carried: "We have the key. Count your fingers." | "He will have the key. Count your fingers
              afterward."}
          - when: tower.here
            say: >-
              {if clue-bell: "The engine, and then the bell," says Ottery, with her eyes shut. "May we go down?" |
              "She has rubbed something out," says Ottery, with her eyes shut. "People only do that to what is true."}
          - when: market.here
            say: >-
              {if clue-ballad: {if clue-broke: "A ballad too early, and a man with nothing left to pawn." | "A
              pawnshop is a diary, if you read the tickets."} | "That woman is sitting on five hundred of something.
              And a pawnshop is a diary, if you read the tickets."}
          - when: engine-house.here
            say: '"It is all very clean," she says, from the door. "The board is cleanest."'
          - when: stable.here
            say: '"Horses can''t be told what to say. Look at them."'
          - when: inn.here
            say: '"Copyists. They remember everything, and it comes out with beer."'
          - when: loft.here
            say: '"This is where books come from. I should not care to sneeze on a flint."'
          - when: quay.here
            say: '"The boy, the body and the accounts, all within fifty yards. And that barge is too low for cheese."'
          - when: cell.here
            say: '"Let him tell it in his own order. Don''t prompt."'
          - when: dead-house.here
            say: '"I shall look at the tray. You may have the sheet."'
          - when: rolls.here
            say: >-
              {if clue-vote: "You have seen the estimates," she says. "I should like some air." | "Plans on the left,"
              she says. "I shouldn't bother with the estimates."}
          - when: barge.here
            say: '"That is a second edition, under the blue."'
          - when: court.here
            say: '"One name, once. There are no second printings."'
      next:
        about:
          [who should we see next, who should we talk to next, whom do we question now, who have we not seen yet,
           where should we go next]
        do:
          - when: named
            say: '"Finish the sentence. You have begun it."'
          - when: second-fire.active
            say: '"The rag loft, over the market. Now. You may be ungrammatical on the way."'
          - when: (ready or confessed or last-call) and not named and not second-fire.active
            say: '"The court, on Assize Quay. One can over-correct."'
          - when: cornered and not (named or second-fire.active or ready or confessed or last-call)
            say: >-
              {if cleared + (caught-shawl or caught-turnout) >= 2: "Ask him to go to the Bench himself. I think that he
              wants to be asked." | "He is sheltering behind the other names. Strike them out, and ask him again."}
          - when: not (named or second-fire.active or ready or cornered or confessed or last-call)
            do:
              - when: not index-room.visited
                say: '"The Index room. One begins with the text, and then goes to the commentators."'
              - when: index-room.visited and not cell.visited
                say: >-
                  "{if not clue-tow: That lump in the Index room wants searching. Then | Next,} the boy, in the tide
                  cell. Nobody has let him finish a sentence."
              - when: index-room.visited and cell.visited and not said-shawl
                say: '"The man who was first at the door. The engine house, off Rag Market, and hear him to the end."'
              - when: index-room.visited and cell.visited and said-shawl
                do:
                  - when: way < 2
                    say: '"We still lack a way in. The cistern, or the plans at the Rolls Office."'
                  - when: way >= 2 and why < 2
                    say: '"We have how, and not why. Rag Market will know who is better off."'
                  - when: way >= 2 and why >= 2 and who < 2
                    say: '"Check what we have been told against the tower, the stable and the dead-house."'
                  - when: way >= 2 and why >= 2 and who >= 2
                    say: >-
                      "Strike out the others first. {if not clear-loame: Loame is in the bindery.} {if not
                      clear-zabine: The Magister is at her School.} {if not clear-cuddy: Cuddy is at the hospice.}"
      case:
        label: the case so far
        about:
          [the case, what do we know, what do you think, sum it up, what have we got, what are we missing, any ideas,
           your theory, do we have enough, are we ready, is that enough evidence, what do we still need,
           the clues so far, recap, go over the facts, summarise, can we prove it, is our case strong,
           have I missed anything, where do we stand, what have we learnt, read me your notes,
           should we go to court yet]
        do:
          - >-
            "The way in," says Ottery, counting. "{if way >= 2: That we have. | {if way: One fact, and the Bench likes
            two. | Blank.}} The reason. {if why >= 2: I am afraid that we have that too. | {if why: Half of one. |
            Blank.}} The hand that did it. {if who >= 2: Two proofs, if you have read them as I have. | {if who: One
            thing that doesn't agree with another. | Blank.}}"
          - when: clear-loame + clear-zabine + clear-cuddy < 2
            say: '"And the Bench will ask why not Loame, or the Magister, or the priest. We had better be able to say."'
      culprit:
        label: who did it
        about:
          [who did it, who is the murderer, who killed the keeper, who do you suspect, suspects, who started the fire,
           who is guilty, who is the arsonist, who set the fire, best guess, who had a motive, who is lying,
           who benefits, who hated her, prime suspect, who is left]
        say: >-
          {if cornered: "Brandreth. You have said it, and he has not sent it back." | {if who >= 2: "I have pencilled
          something. I want to see whether you get it without looking over my arm. Whose account have we had to
          correct?" | "The town offers three, and they all have something to hide. So has everybody. I want the one
          who has said something that is not so, and had no need to."}}
      turnout:
        label: the two minutes
        secret: yes
        about:
          [two minutes is too fast, how did the buckets get there so quickly, only two minutes,
           the brigade came too soon, isn't that suspiciously quick, how could they arrive in two minutes,
           they must have set out before the bell, did the firemen know in advance, they were already on their way,
           nobody could harness horses that fast, the timing doesn't add up, they got here very fast,
           nobody is that quick, the brigade turned out too quickly, two minutes, the turn-out,
           how did they manage that so fast, that was quick, that is too soon, how did they know to come,
           odd that the engine came so soon, the firemen were suspiciously early, were the buckets tipped off,
           how can a fire crew get here in 2 minutes, strange that they arrived so early, half a mile in two minutes,
           the brigade knew beforehand, the buckets knew about the fire]
        when: clue-gate
        do:
          - >-
            Ottery turns back a page. "Bell at a quarter past. Buckets two minutes after. Half a mile, with horses."
            She takes off her spectacles. "I read that, and I passed it."
          - >-
            {if clue-bell or clue-horses: "And we have a second copy that agrees with it." She writes something, with
            an effort. "I have put that you noticed." | "It may be a slip of the porter's pen. One would want a second
            copy: the bell tower, or whoever harnessed the horses." She writes something, with an effort. "I have put
            that you noticed."}
          - remember: doubts-turnout
          - advantage: hero
        again: >-
          "Two minutes. {if clue-bell or clue-horses: And it was no slip of the pen. What does one need to know, to
          set out early? | The tower on Candle Hill would have seen, and the stable would know.}"
      slip:
        label: how he knew the colour
        secret: yes
        about:
          [how did he know about the shawl, he couldn't have seen the shawl, how did the captain know it was yellow,
           he must have opened the door, brandreth saw her in the shawl, he lied about the door,
           nobody saw her wearing it, how could he know the colour, he knew what she was wearing,
           the captain saw her that night, he was inside the room, the captain slipped up]
        when: said-shawl and clue-shawl
        do:
          - >-
            Ottery finds the two places in her notebook, and holds them side by side. "Never got the door open.
            Yellow." She draws a small red loop from one to the other.
          - >-
            "It is always the adjective," she says. "They can't leave it out. Say it to the Bench, and don't
            decorate it."
          - advantage: hero
        again: '"Yellow," says Ottery. "Through two inches of oak."'
      match:
        label: the burn and the key
        secret: yes
        about:
          [the burn matches the key, he burnt his hand on the key, the key made the burn,
           three lobes and three leaves, he turned the key, the burn is clover shaped, the key fits his wound,
           same shape as the key, the hot key branded him, the captain locked the door]
        when: clue-palm and clue-key
        do:
          - >-
            She draws the one, and then the other, and holds the page to the light. "It is a good impression," she
            says. "Reversed, of course, as type is."
          - advantage: hero
        again: '"The same sort, from the same case."'
      staged:
        label: whether the fire was staged
        secret: yes
        about:
          [the fire was staged, they started it so as to put it out, the buckets needed a fire,
           it was meant to be a small fire, he wanted to be a hero, they did it to save their jobs,
           brandreth set the fire to save his company, the captain lit it to keep the brigade going,
           the firemen started it themselves, it was a stunt, a fake rescue, to prove that they were needed,
           to stop the disbanding, it was only meant to smoke, the fire got out of hand, the buckets did it,
           the brigade is behind it, I think the captain set it so he could be the hero]
        say: >-
          {if why >= 2: "Yes," says Ottery. She does not look as she usually does when something comes out. "Somebody
          had shown that they weren't needed." | "That is a conjecture. It is rather a good one, and I dislike it.
          Find me two facts."}
      unseen:
        label: whether her death was meant
        secret: yes
        about:
          [he thought the room was empty, nobody meant to kill her, the killer didn't know she was there,
           it was an accident, why lock the door, he didn't know she was inside, she recognised him,
           he panicked and locked her in, she was killed to silence her, was it murder, was it deliberate,
           she was not the target]
        say: >-
          {if clue-blind and clue-dark: "A dark room, and then a voice that knows you. The fire may have been a
          mistake. The key was a correction." | "Perhaps. But why should anyone think it empty, when she worked there
          every night?"}
      gate:
        label: the gate
        about:
          [gate, nobody came in, gate book, the porter, how did they get in, the porter's log,
           is there another entrance, another way in, could someone slip past him, it was an inside job]
        evidence: clue-gate
        say: >-
          "Nobody came in by the gate. The Bench has read that as 'nobody came in'. It is three words short."
      locked:
        label: the locked door
        about:
          [locked door, she was locked in, the missing key, who locked it, locked from outside, who shut her in,
           where is the key, the keyhole, the bolt, the axe hole, why didn't she escape]
        evidence: clue-locked
        say: >-
          "One doesn't lock an empty room on a fire. So whoever it was knew by then that she was there. I should like
          to know since when."
      key:
        label: the key
        about:
          [key, clover, the clover key, the hot key, three leaves, what is baked on it, whoever turned it was burnt]
        evidence: [clue-key, key]
        say: >-
          "It was in a door with a fire behind it, and somebody turned it. Have you ever picked up a poker by the
          wrong end?"
      roof:
        label: the skylight
        about:
          [skylight, the roof, pigeon, nest, did they come by the roof, could someone climb down,
           they came through the skylight]
        evidence: clue-roof
        say: '"Delete the roof. The pigeon is the only witness so far with no reason to lie."'
      hatch:
        label: the hatch
        about:
          [hatch, grease, square key, who has a square key, where does the hatch lead, how do we open the hatch,
           who oiled it, the square socket, they came through the hatch]
        evidence: clue-hatch
        say: >-
          {if engine.seen: "It was greased beforehand, by somebody who looks after things. And we have seen a square
          key." | "It was greased beforehand, by somebody who looks after things. I should keep an eye out for a
          square key."}
      shaft:
        label: the shaft
        about:
          [shaft, rungs, cistern, hose shaft, the plans, who knew about the shaft, they came up the shaft,
           he climbed up from the cistern, who would know this route, the secret way in]
        evidence: [clue-rungs, clue-plan]
        say: >-
          "The porter has been here thirty years and never heard of it. So who would have? Ask what it was built for."
      wet:
        label: the wet bootprints
        about:
          [bootprints, wet footprints, prints from the wall, wet passage, whose boots, who left the prints,
           they came through the water]
        evidence: clue-wet
        say: >-
          {if clue-rungs or clue-plan: "Large, wet, and out of a wall. The cistern accounts for the wet, and the shaft
          for the wall." | "Large, wet, and out of a wall. A liar would have had them come from the stairs. What is
          under the Library that is wet?"}
      tow:
        label: the pail of tow
        about:
          [pail, tow, damp tow, bricks, why a pail, the smoke, the lump, what is tow, who uses tow,
           how was the fire laid, why so far from the drawers, was it arson]
        evidence: clue-tow
        say: >-
          "If I wanted to burn nine hundred drawers I should not begin by protecting the floor. What is a fire for,
          that is all smoke?"
      ballad:
        label: the ballad
        about:
          [ballad, the saving of the index, who paid for the ballad, the song, written before the fire,
           who ordered the song, printed in advance, the bundle]
        evidence: clue-ballad
        say: >-
          "Somebody knew the day, and was wrong about the ending. Who is the hero of it, I wonder? One generally pays
          for one's own."
      vote:
        label: the Council's estimates
        about:
          [estimates, the council, the vote, disbanding the buckets, quarter day, the budget, funding cut,
           the brigade was to be shut down, they would lose their jobs]
        evidence: clue-vote
        say: >-
          {if her-memorial: "Every figure in it was correct," she says. "I keep checking, in the hope that one
          wasn't." | "It was a perfectly sound argument, on the figures. I imagine. And it has been deferred, so
          somebody is better off." She has lost her place.}
      memorial:
        label: her paper
        about:
          [your paper, the unsigned paper, do you blame yourself, it wasn't your fault, why did you write it,
           you couldn't have known, don't blame yourself, do you feel guilty]
        evidence: her-memorial
        say: >-
          "I didn't light it. I only supplied the copy. I shall want to say so, when the time comes, and you are not
          to stop me."
      broke:
        label: the Buckets' pay
        about:
          [the buckets have no money, medals, pawnshop, he pays the men himself, who pawned the medals,
           he is bankrupt, unpaid wages, out of his own pocket]
        evidence: clue-broke
        say: '"It does him credit. It also has a last page. What does such a man do in the month after the teaspoons?"'
      blind:
        label: the Keeper's blindness
        about:
          [she was blind, her eyes, her sight, who knew she was blind, she couldn't see, why did she hide it,
           how did she work blind, the cord]
        evidence: clue-blind
        say: >-
          "Then sort them into those who knew and those who didn't. Only the second kind would trust a dark window."
      dark:
        label: the dark window
        about:
          [dark window, no light, the unlit lamp, why was it dark, the room looked empty, why no lamp,
           she worked in the dark]
        evidence: clue-dark
        say: >-
          {if clue-blind: "She needed no lamp. But what would you have thought, from the street?" | "She worked every
          night, and never lit the lamp. Both statements are well attested. I should look at where she lived."}
      words:
        label: her last words
        about:
          [last words, wet feet, inspection, who inspects the library, what did she mean, who was she talking to,
           she knew her killer, who has wet feet, the yearly inspection]
        evidence: clue-words
        say: >-
          "'Already.' So it is somebody who comes regularly, and was early. And she wasn't afraid of him. Who inspects
          a library?"
      bell:
        label: the bell and the bridge
        about:
          [bell, quire bridge, the engine was on the bridge, watchwoman, the alarm, they left before the alarm,
           out before the bell, what the ringer saw]
        evidence: clue-bell
        say: '"The answer is printed before the question. In my trade that means that somebody has seen the copy."'
      horses:
        label: the night drill
        about:
          [horses, drill, night drill, harnessed early, who ordered the drill, ready an hour early, why harness them,
           the mare's collar]
        evidence: clue-horses
        say: >-
          {if heard-drill: "One night drill in eleven years, and one fire. I allow an author one coincidence, but I
          ask who chalked it up." | "Dressed an hour before they were sent for. I should ask the ostler who told him
          to."}
      palm:
        label: the Captain's burn
        about:
          [burn, his hand, his palm, three lobes, bandage, how did he burn his hand, the captain's injury,
           the shape of the wound]
        evidence: clue-palm
        say: >-
          "Beat on a door, and see which part of you touches it. {if clue-key: Now, where have we had three of
          something? | Then find me something with three lobes.}"
      shawl:
        label: the shawl
        about:
          [shawl, yellow shawl, yellow wool, who saw the shawl, who gave her the shawl, what was she wearing,
           the present, yellow fluff, the brown paper]
        evidence: clue-shawl
        say: >-
          "New that night, and put on alone. So nobody could describe it. {if said-shawl: I have a feeling that I have
          had that colour twice. | Listen out for anybody who does.}"
      abed:
        label: the Captain's account
        about:
          [they were all in bed, the captain's story, do you believe the captain, is brandreth lying,
           the captain's alibi, were they really asleep]
        evidence: said-abed
        say: >-
          {if clue-bell or clue-horses: "It is a clear statement, with a time in it, and it is wrong. I should put
          that to him." | "It is a clear statement, with a time in it. Those are the kind that can be checked. The
          tower saw, and the stable heard."}
      dream:
        label: the Captain's dream
        about: [his dream, he dreams of her, he never got the door open, his nightmare, what he said about her shawl]
        evidence: said-shawl
        say: >-
          "Very affecting. I took it down exactly. {if clue-shawl: Read it over, one word at a time. | I should like
          to know what she really had on. The dead-house would say.}"
      loame:
        label: Loame
        about:
          [loame, under-keeper, did loame do it, the audit, where is loame, I think it was loame, I suspect loame,
           loame set the fire, is loame lying, do you trust loame, the deputy, loame wanted her job,
           he is stealing books, loame burnt it to hide his thefts, the handsome spines, his overcoat]
        say: >-
          {if clear-loame: "A thief, and so the last man to burn the stock. Strike him out." | {if sus-loame: "He gets
          her chair and loses his audit. He is certainly guilty. I should like to know of what. He is in the bindery,
          and he smells of the quay." | "The Under-Keeper, in the bindery. He once returned a proof with tear
          marks."}}
      bed:
        label: Loame's empty bed
        about: [loame wasn't at home, loame lied, loame's alibi, where was loame that night]
        evidence: loame-out
        say: >-
          {if clear-loame: "On a barge. It is so seldom the interesting thing." | "He told his wife that he was here,
          and he will tell us that he was there. Put it to him, and watch the pen."}
      zabine:
        label: Magister Zabine
        about:
          [zabine, the magister, did zabine do it, green fire, where is zabine, I think it was zabine,
           I suspect zabine, zabine set the fire, is zabine lying, the witch, the mage, was it magic,
           why was it green, she has lost her powers, why the gloves]
        say: >-
          {if clear-zabine: "Strike her out. Gently. I know what it is to want to be thought capable of something." |
          {if sus-zabine: "She threatens a green fire at breakfast, and there is one by midnight. It is very neat.
          Does nothing else burn green? She is at the School, on Candle Hill." | "Of the Green School, on Candle Hill.
          She has published nothing for two years."}}
      hem:
        label: Zabine's hem
        about: [ash on her hem, zabine went out, zabine lied, zabine's alibi]
        evidence: zabine-out
        say: >-
          "So she was there. But was she there before it, or only like everybody else? Ask her. She will want to tell
          you the worst."
      cuddy:
        label: Brother Cuddy
        about:
          [cuddy, the priest, did cuddy do it, the sermon, the parcel, where is cuddy, I think it was cuddy,
           I suspect cuddy, cuddy set the fire, is cuddy lying, the monk, he was in love with her, the night book,
           do you trust cuddy]
        say: >-
          {if clear-cuddy: "Thirty years, and she never so much as marked it 'query'. Strike him out." | {if
          sus-cuddy: "He asks for a fire in writing, and is last out, less one parcel. But read the sermon again. It
          is not about drawers. He is at the hospice, on the hill." | "He keeps the hospice on Candle Hill, and
          overuses the exclamation mark."}}
      bottles:
        label: the blue bottles
        about:
          [blue bottles, was she being poisoned, medicine, belladonna, what was in the bottles, cuddy poisoned her,
           was she ill, eye drops]
        evidence: [cuddy-bottles, clue-blind]
        say: >-
          {if clue-blind: "Eye drops. I had been hoping for poison, I am sorry to say." | "Monthly, and in secret. It
          is either murder or medicine, and six years is slow for murder. She will have kept the bottles."}
      captain:
        label: Captain Brandreth
        about:
          [brandreth, the captain, did brandreth do it, I think it was the captain, where is the captain,
           I suspect brandreth, brandreth set the fire, brandreth killed her, the captain is guilty,
           brandreth is our man, the fire chief, do you trust brandreth, could it be the captain,
           the captain is hiding something]
        say: >-
          {if cornered or confessed: "I wanted it to be somebody that I could dislike." | {if who >= 2: "If you mean
          to say that, say it with references. He has carried half the gallery down a ladder." | "Everybody speaks
          well of him. I check those pages too. He is at the engine house, off Rag Market, and he was first at the
          door."}}
      buckets:
        label: the Buckets
        about:
          [buckets, fire brigade, firemen, engine house, who are the buckets, the fire company, firefighters,
           the fire station, who put the fire out]
        say: >-
          "The fire company, off Rag Market. Forty men, four horses, nine hundred a year." She coughs. "Or so I have
          heard."
      pim:
        label: Pim
        about:
          [pim, the boy, did pim do it, is he innocent, where is pim, pim's mother, the kid, the lamp-boy,
           why was he arrested, why do they blame him, can we save him, pim is innocent, pim was framed]
        say: >-
          "He is in the tide cell, on Assize Quay, because he was the nearest noun. That is how most errors are made."
      keeper:
        label: Keeper Thrale
        about:
          [keeper, thrale, the victim, did you know her, where is the body, the dead woman, the old lady,
           what was she like, did she have enemies, how did she die, the head librarian]
        say: >-
          "She once sent back a note of mine with a comma added. She was right. I have thought about her every day
          since. She is at the dead-house, on the quay."
      bench:
        label: the Bench
        about:
          [bench, the court, the tide, how long have we got, the law, the tally, asker, the deadline,
           how much time is left, when does he drown, when is the spring tide, what is an asker, the judges,
           what if we fail, what if I name the wrong person, how does the trial work]
        say: >-
          {if bench.clock >= 8: "We are on the last sheet. Whatever we have will have to do." | "It sits on Assize
          Quay, and the tide does its work for it. Talk costs us nothing. Blunders and beds do."}
      index:
        label: the Index
        about:
          [index, the library, the cards, loose books, the unshelved, new index, the catalogue, the catalog,
           how did the catalog work, how did the index work, the drawers, why does it matter, can it be rebuilt,
           why do the books move, escaping books]
        say: >-
          "A book stays where its card says. Without cards they get out and are read, which is what is meant by the
          Unshelved, and some of them have never been corrected. The cure is to write the cards again."
      notes:
        label: the unsigned notes
        about:
          [well-wisher, the notes, who wrote the note, square capitals, who is following us, who sent this,
           the warning, the threatening letter, the handwriting, are we being watched]
        when: well-wisher.clock >= 1 or knows-loft
        say: >-
          "Square capitals, as for chalking on a board. And he says 'please'. It is somebody who is used to being
          thought kind."
      loft:
        label: the second fire
        about:
          [rag loft, second fire, another fire, the candle, will he strike again, how do we stop it,
           the man in the scarf]
        evidence: knows-loft
        say: >-
          {if second-fire.ended: "Withdrawn before publication. I am still shaking." | "The first one didn't come out
          as he meant, so he is setting it again. Authors do. It is over Rag Market."}
      mislay:
        label: Mislay
        about: [mislay, the god, shrine, lost things]
        say: >-
          {if key.carried: "We have had the key out of him. I should not go back for change." | "Behind the bins on
          Candle Hill. Whatever was dropped that night, he has it, and he will want something that you are using."}
      tolly:
        label: Tolly
        about: [tolly, the dredger]
        say: >-
          "The dredger? He says 'them ones'. One can't dislike him, and I have tried."
      quay:
        label: Assize Quay
        about: [assize quay, rolls office, dead-house, cheese barge]
        say: >-
          "Downhill from anywhere. The court, the cell, the dead-house and the Rolls Office, and a barge that I have
          my doubts of."
      market:
        label: Rag Market
        about:
          [rag market, the blotter, the stable, where can we sleep, the inn, the pawnshop, where can we eat,
           the ostler]
        say: >-
          "Across from the Library. The engine house and its stable, the rag loft, and the Blotter, where you sleep."
      hill:
        label: Candle Hill
        about: [candle hill, green school, school, hospice, bell tower]
        say: >-
          "Uphill. The Green School, the hospice, the bell tower and Mislay. I shall want to stop half way and look at
          a view."
      present:
        label: present company
        when: scene.people
        about:
          [what do you think of him, what do you make of her, do you believe him, do you believe her, is he lying,
           is she telling the truth, can we trust him, is she hiding something, did he do it, could she have done it,
           who is he, who is that woman, who is this man, do you know him, does he seem honest, he is lying,
           she is hiding something, I don't trust him, your impression, who is she]
        secret: yes
        do:
          - when: steps.here
            say: >-
              "A man who rules his own lines. He will be accurate, and he won't have noticed what about."
          - when: bindery.here
            say: >-
              {if clear-loame: "A thief, and nothing larger." | "He is lying, and he has no gift for it. The question
              is what about."}
          - when: roof.here
            say: '"She sleeps over the Index room, and nobody has thought to ask her. I should."'
          - when: hill.here
            say: '"Fifteen, and hiding her homework. Put her out first, and then ask."'
          - when: hospice.here
            say: >-
              {if clear-cuddy: "He meant every word, and none of it was about fire." | "He has been crying for two
              days. It might be remorse. It is not the only reading."}
          - when: school.here
            say: >-
              {if clear-zabine: "Let her keep the gloves on." | "She is very anxious to be suspected. The guilty
              seldom advertise."}
          - when: shrine.here
            say: >-
              "He doesn't lie. He just can't put his hand on it."
          - when: tower.here
            say: >-
              "She saw something that she didn't care for, and has been correcting it ever since."
          - when: market.here
            say: >-
              "She will say whatever sells. Ask her about what didn't."
          - when: engine-house.here
            say: >-
              {if cornered or confessed: "He is telling the truth now. It doesn't improve him." | "I should like to
              believe him. That is when I go over it twice."}
          - when: stable.here
            say: >-
              "He won't tell you a lie. He will leave things out, for somebody's sake."
          - when: inn.here
            say: '"Hearsay, but well edited."'
          - when: loft.here
            say: >-
              {if second-fire.active: "Somebody has told him that it is safe. Tell him otherwise." | "She reads with
              her thumbs. I should believe anything that she says about linen."}
          - when: quay.here
            say: '"She asked nine people before you. I should not like to be the one who tells her."'
          - when: cell.here
            say: '"The boy is telling the truth. Nobody would invent it in that order. The warder thinks so too."'
          - when: dead-house.here
            say: '"She says what is there, and stops. I wish that she wrote books."'
          - when: rolls.here
            say: '"He is not concealing anything but a sandwich."'
          - when: barge.here
            say: >-
              "Crooked, and exact. I should trust her accounts before the Council's."
          - when: court.here
            say: >-
              "She would like to be given a reason. She won't accept a bad one."
      theory:
        label: your theory
        about:
          [I have a theory, here is my theory, do you agree with my theory, is my theory right,
           does my theory make sense, does that add up, am I on the right track, I know who did it,
           I have worked it out, hear me out, I have a hunch, what do you think of my theory, is that possible]
        secret: yes
        say: >-
          {if way >= 2 and why >= 2 and who >= 2: "We have enough to hang a theory on. Give me the name, and I shall
          try to break it." | "A theory wants a name, a way in, a reason and a proof. {if way < 2: We can't yet show
          the way in. | {if why < 2: We can't yet show the reason. | We are short of proof.}} Until then it is
          fiction."}
      plan:
        label: your plan
        about:
          [I have a plan, here is my plan, is that a good idea, will that work, is this wise, should I risk it,
           what do you think of my plan, shall we try it]
        secret: yes
        say: '"If it ends in a fact, do it. If it ends in our being chased, remember that I am sixty-three."'
      confront:
        label: making an accusation
        about:
          [should I accuse him, should we confront him, shall I confront the captain, can we make him confess,
           should we arrest him, I am going to accuse him, should I press her, we could bluff, we could set a trap,
           should I name him]
        secret: yes
        say: >-
          {if who >= 2 and why: "You have the references. Say it quietly, and leave him room to answer." | "Not on
          what we have. A wrong name gets about, and one can't issue a slip."}
      escape:
        label: breaking Pim out
        about:
          [could we break pim out, should we help him escape, a jailbreak, could we bribe the warder,
           what if we cut the bars, we could smuggle him away, could we steal the skiff, break pim out of jail,
           get him out of the cell, rescue pim by force]
        secret: yes
        say: >-
          "It would get him out of the water. It wouldn't get him out of the record. I should keep it for the last
          page."
      outsider:
        label: other explanations
        about:
          [did she kill herself, was it suicide, she started the fire herself, maybe a lamp fell over,
           the porter did it, the council is behind it, the books did it, it was the cat, a conspiracy]
        secret: yes
        say: '"It is ingenious. Does it account for everything, or only for the part that you were looking at?"'
      lion:
        label: the lion
        about:
          [the lion, the beast, the monster, will it wake, is it dangerous, how do we get past it, should we sneak by,
           can we fight it, the aisle]
        when: stacks.here
        say: >-
          {if lion.defeated: "Withdrawn," says Ottery. "And not before time." | "It was drawn by somebody who had only
          had one described. I expect that he was told about the teeth. Go quietly."}
      commonplace:
        label: the pen that writes by itself
        about:
          [the commonplace, what is the pen writing, the great book, the lectern, would it have recorded that night,
           the closed stacks]
        when: stacks.here or bindery.visited
        say: >-
          "It takes down whatever is said in the Library. She was in the Library, and I never knew her not to say
          something."
      burnt-room:
        label: the burnt room
        about:
          [the ash, what is that lump, where did the fire start, where does that hatch go, the burnt door, her desk,
           what happened in here, what should I search]
        when: index-room.here and not (clue-tow and clue-hatch and clue-locked)
        say: >-
          "I can't read it from here. The door, the lump and the hatch, and use your hands."
      cat:
        label: the Keeper's lodging
        about:
          [the cat, her portrait, why is there a cord, what are these bottles, why so tidy, what is missing,
           who sent the parcel]
        when: lodging.here
        say: >-
          {if clue-blind: "Everything where her hand would find it. I thought that it was only good habits." | "A cord
          to every corner, and her own picture taken down. What does a person need, who lives like this? And what
          doesn't she?"}
      water:
        label: the cistern
        about:
          [the red door, the ledge, where does that door lead, where does the shaft go, is it safe to climb,
           how deep is it, has someone been here]
        when: cistern.here
        say: '"Up is the Library. Along is straw. Look at the rungs before you put your feet on the evidence."'
      initial:
        label: who C. is
        secret: yes
        about:
          [who is C, who signed the label, who is C on the label, who sent the shawl, the initial C,
           what does C stand for]
        when: lodging.visited
        say: >-
          "Somebody with a doctor's bottles and no small talk. Brother Cuddy keeps the hospice, on Candle Hill. I
          should try him for size."
      labels:
        label: the doctor's writing
        secret: yes
        about:
          [can you read the labels, can you make out these labels, you can read any handwriting,
           what do the labels say, the doctor's handwriting]
        when: lodging.here
        say: >-
          {if bottles.revealed: "Eyebright and belladonna. He can't spell either." | "Not at a glance. Nobody could.
          Tell me to search the bottles, and I shall take them in order."}
      eyes:
        label: whether the Keeper could see
        secret: yes
        about:
          [was the keeper blind, was she losing her sight, was she going blind, her eyesight, could she see,
           was something wrong with her eyes, why had she no spectacles, do you think the Keeper was blind,
           no spectacles and a bodkin, I think that she was blind]
        when: not clue-blind
        say: >-
          Ottery takes off her own spectacles, and looks at them. "It would account for a good deal. But it is a
          conjecture until we have it from her lodging, or her doctor, or the boy."
      praised:
        label: what she noticed
        secret: yes
        about:
          [you caught that one, well spotted, good catch, I would never have noticed without you, you noticed it first,
           the credit is yours, I couldn't have done it without you]
        when: ottery.paid
        say: >-
          "Thank you. I am still enjoying the last time," says Ottery. "Sleep on it, and tell me again tomorrow."
      spread:
        label: why the fire spread
        about:
          [why did the fire spread, why did it flare up, how did damp tow burn the room, how did it reach the drawers,
           why did it get out of hand, the scorch]
        when: clue-tow
        say: >-
          "Blow on a sulky fire, and see. Somebody opened that door, in a hurry, and let the passage in."
    defaults:
      ask:
        - >-
          "I don't know about {said.topic}," says Ottery. "I shall put a query in the margin."
        - >-
          "I have nothing on {said.topic}, and I don't guess."
        - >-
          She looks for {said.topic} in her notebook, forward and back. "No. I can't tell you."
      tell:
        - '"Noted," says Ottery, and notes it, slightly improved.'
        - '"I shall let that stand, for the present."'
        - Ottery turns back a page, and puts a small tick against something.
      show: She reads it, whether or not it has anything written on it.
      accuse: '"Source?" says Ottery.'
      refuse: '"That is not my department."'
      greet: >-
        {if ottery.offended: "I am listening," says Ottery. "I am not obliged to look." | Ottery marks her place with
        a finger. "Yes?"}
      thank: '"You might say it again where somebody can hear."'
      praise: '"That is substantially accurate," she says, going pink.'
      apologise: '"Erratum accepted."'
      insult: '"You have used that word wrongly. But I take the sense."'
      threaten: '"I have been threatened by poets."'
      lie: She looks at you over the spectacles until you hear it yourself.
      promise: '"I have written that down, with the date."'
      offer: '"Thank you, no. It is not what I am short of."'
      farewell: '"I am coming with you," says Ottery. "Somebody must."'
    unbidden:
      - when: not scene.fight and not court.here
        once: yes
        say: '"Fewer," Ottery tells {person}. It will take a while to get the conversation back.'
        disadvantage: hero
      - when: scene.town and scene.outdoors and not scene.fight
        once: yes
        say: Ottery has corrected a proclamation of the Bench, in red, and initialled it.
        advance: bench
      - when: (index-room.here or stacks.here or bindery.here) and not scene.fight
        once: yes
        say: >-
          A stray book has crept in after you, with a misprint on its spine. Ottery has it open before you can speak,
          and it goes flapping off to tell the others.
        advance: unshelved
      - when: scene.fight
        once: yes
        say: Ottery tells {foe} what is wrong with that stance, and is shown.
        hurt: {ottery: minor}
    pay:
      - about:
          [I tell the crier that she does the thinking, I introduce her as the brains,
           I say that I only carry the bag, I give Ottery the credit, the credit is yours, you deserve the credit,
           she is the brains, I let Ottery take the glory, I introduce her as my partner]
        do:
          - >-
            {if scene.town and scene.outdoors: A crier has run you to earth, and wants a line on the Asker's progress.
            Ottery has moved a little way off, to where she can hear. | "The criers are owed a line on the Asker's
            progress," says Ottery. "I could take it down now." She has already turned to a clean page.}
          - choose:
              ask: Whose progress is it?
              options:
                hers:
                  label: Say that she does the thinking, and you carry the bag
                  means: people will take you less seriously
                  do:
                    - >-
                      {if scene.town and scene.outdoors: The crier turns his back on you, and then turns round again
                      to ask whether your mistress is free. "He means 'at liberty'," says Ottery, but she has gone
                      pink. | She takes it down, and has you sign it. "They will shout it very badly," she says, but
                      she has gone pink.}
                    - disadvantage: hero
                keep:
                  label: Not now
                  do: [She makes a small mark in the margin of something., {stop: yes}]
      - about:
          [I put her name on the record, I name her as Asker, I amend the record,
           I have the clerk write her name down, I sign her name instead of mine, I register Ottery as Asker,
           I make it official that she solved it]
        do:
          - >-
            "The record has one line for the Asker's name," says Ottery. "It can be amended, in person, at some
            length. I merely mention it."
          - choose:
              ask: Do you put her name in place of yours?
              options:
                amend:
                  label: Queue with her, and amend the record
                  means: the Bench advances, and history will not have heard of you
                  do:
                    - >-
                      It takes most of a tide. She spells it for the clerk, and then asks if she might blot it
                      herself.
                    - remember: signed-over
                    - advance: bench
                keep:
                  label: Not now
                  do: ['"Stet," says Ottery.', {stop: yes}]
      - about:
          [I pay to have her account printed, I publish her notes under her name, I find her a printer,
           I get her notes printed, I commission a pamphlet about Ottery, I put her name on the title page]
        do:
          - >-
            Ottery has written up the case so far, and a printer will set it with her name on top. He wants paying
            first.
          - choose:
              ask: How do you pay him?
              options:
                fee:
                  label: With the purse that Pim's mother gave you
                  means: your whole fee
                  when: purse.carried
                  do: [{lose: purse}]
                work:
                  label: Pull the press yourself, all night
                  means: it will hurt
                  do: [{harm: {severity: minor, piercing: yes}}]
                keep:
                  label: Not now
                  do: ['She squares the pages, and puts them away.', {stop: yes}]
          - >-
            She holds the first sheet by its edges. Her name has a letter upside down. She looks at it for a long
            time, and lets it be.
      - about:
          [I tell a stranger what Ottery noticed, I praise Ottery to a passer-by, you spotted it,
           you noticed it first, I tell everyone that Ottery noticed it, I boast about Ottery, I sing her praises,
           you caught that one, well spotted, I would never have noticed without you]
        say: >-
          {if scene.town and scene.outdoors: You stop a stranger, and tell him at length what Ottery noticed. He has to
          be bought a pie. | You say it again, with her name in it, loudly enough for anyone who may be about. Then
          you stand her your dinner, and she eats it like a prize.}
        lose: supplies
      - about: [I write her name above mine, I credit her in my journal, I put it in writing]
        when: ottery.guest
        anywhere: yes
        say: >-
          You write out what has happened so far, and put "as Ottery saw" wherever it is true. It takes a good deal of
          ink. She reads it twice, and changes nothing.
      - about: [I say that it was her idea, I admit that she was right, I raise a toast to Ottery]
        when: ottery.guest
        anywhere: yes
        say: >-
          You say, loudly, that Ottery was right and you were wrong, and give particulars. "There was no need," she
          says, and asks for the middle part again.
    bond:
      # She keeps it until the hero has had cause to wonder, and the lodging its chance.
      - when: >-
          ottery.loyalty >= 1 and index-room.visited and (clue-blind or clue-dark or lodging.visited) and not
          (court.here or lodging.here)
        do:
          - >-
            {if clue-blind: Ottery shows you a scorched card. "Her hand. For six years it has run off the edge and
            carried on across the desk. I knew about her eyes before you did, and I was saving it for someone who
            would say so." | Ottery shows you a scorched card. "Her hand. For six years it has run off the edge and
            carried on across the desk. That woman could not see, and I was saving it for someone who would say I
            found it."}
          - remember: clue-blind
      - when: ottery.loyalty >= 2 and market.visited and not court.here
        do:
          - >-
            {if clue-ballad: "That ballad," says Ottery. "I read for the printer. I passed the proof on the afternoon
            before the fire, and all that I queried was a comma." | "I read for the ballad printer," says Ottery. "I
            am not supposed to repeat copy. There was one about the Index being saved from the flames, and I passed
            the proof on the afternoon before it wasn't."}
          - remember: clue-ballad
      - when: ottery.loyalty >= 3 and engine-house.visited
        do:
          - >-
            Ottery takes off her spectacles. "The Council had an unsigned paper last spring, showing that the Buckets
            cost nine hundred a year and had not seen a fire in eleven. They are to be disbanded on the strength of
            it. It is the only thing I ever wrote myself, and I was so pleased that it worked."
          - remember: [clue-vote, her-memorial]
      - when: ottery.neglect >= 7 and ottery.loyalty < 3 and not court.here
        say: >-
          {if ottery.credited: "It was good of you to mention me," says Ottery. "I have noticed several things since."
          | "People are saying how much the Asker notices," says Ottery. "I have let it stand. I shall not always."}
      - when: ottery.neglect >= 11 and ottery.loyalty < 3 and not court.here
        say: >-
          Ottery has started keeping her notes in a shorthand of her own. When you ask what she thinks, she says that
          she is sure you will get there.
        loyalty: {ottery: '-1'}
      - when: ottery.neglect >= 14 and ottery.loyalty == 0 and not court.here
        do:
          - >-
            "The Bench has asked me for a list of your mistakes," says Ottery. "They are going to print it. With my
            name."
          - mark: {ottery: gone-over}
          - leave: ottery
          - advance: bench
      - when: ottery.guest and ottery.loyalty >= 1 and not scene.fight
        anywhere: yes
        say: >-
          Ottery shows you the back of her notebook, where she keeps the errors that she missed. There are four, with
          dates. "Nobody else has seen that page," she says.
      - when: ottery.guest and ottery.loyalty >= 2 and not scene.fight
        anywhere: yes
        say: >-
          "I began a book of my own once," says Ottery. "I corrected the first sentence for nine years. It is very
          good now. It is 'It was morning.'"
      - when: ottery.guest and ottery.loyalty >= 3 and not scene.fight
        anywhere: yes
        say: >-
          Ottery has found a mistake in something of yours. She looks at it, and at you, and asks whether you are warm
          enough.
    spent:
      - '"Under protest," says Ottery, "and I should like that minuted."'
      - Ottery folds her spectacles into their case, so as not to see it, and does as you ask.
    lost:
      - when: not ottery.gone-over
        say: Her notebook is in your hand. The last entry is something that you said, with a tick beside it.
        shock: major
    details:
      spectacles:
        also: [glasses, eyeglasses]
        pronoun: they
        look: Her father's. She has never had them altered, and has had to grow into the prescription.
      ink:
        also: [red ink, fingers, knuckles, hands]
        look: It no longer comes off. She says that it saves time.
      notebook:
        also: [her notes, ottery's notes, pen, red pen]
        look: Ruled in two columns, for what people said and what they should have.
    pays:
      [I give Ottery the credit, I tell everyone that Ottery noticed it, I say that it was her idea,
       I praise Ottery in front of everyone, I introduce her as the brains,
       I tell the crier that she does the thinking, I put her name on the record, I name her as Asker,
       I pay to have her account printed, I publish her notes under her name, I thank her publicly by name,
       I write her name above mine, I raise a toast to Ottery, the credit is yours, you deserve the credit,
       all credit to Ottery, you spotted it, you noticed it first, that was your idea, you worked it out,
       you solved it, I could not do this without you, I couldn't have done it without you,
       Ottery deserves the credit, it was Ottery who worked it out, Ottery spotted it, this is Ottery's discovery,
       she is the brains, good catch Ottery, I credit Ottery, I acknowledge her work, I give her full recognition,
       I announce that Ottery found the clue, I sing her praises, I boast about Ottery, I let Ottery take the glory,
       I admit that she was right, I make sure that everyone knows it was her, I mention her in my report,
       I dedicate the case to Ottery, you caught that one, well spotted, I would never have noticed without you,
       I'd never have noticed that without you, I would have missed that, good point you spotted that,
       you spotted that and I'll tell anyone who asks, Ottery is the one who notices things,
       Ottery is the one who notices things I just ask]
    remarks:
      - when: clue-gate and steps.here and not (doubts-turnout or clue-bell or clue-horses) and index-room.visited
        say: >-
          "That porter gives his times to the minute," says Ottery. "It seems a pity that nobody does anything with
          them."
      - when: sus-loame and sus-zabine and sus-cuddy and not (clear-loame or clear-zabine or clear-cuddy)
        say: >-
          "Three suspects, and each with a motive you could read across the street," says Ottery. "We shall have to go
          and be lied to by all of them."
      - when: clue-tow and index-room.here
        say: '"Bricks," says Ottery. "He was worried about the floor."'
      - when: lodging.here
        say: Ottery straightens a bottle that was already straight. "I have a room like this," she says.
      - when: stacks.here and not lion.defeated
        say: '"It has six toes on that foot," Ottery whispers. "Somebody passed that."'
      - when: clue-words and stacks.here
        say: Ottery has read to the foot of the page. For once she has nothing to mark.
      - when: cistern.here
        say: Ottery has kilted her skirt, and holds the notebook on top of her head. "Proceed," she says.
      - when: hill.here and sermon.seen
        say: >-
          "'One old woman'," says Ottery. "He began with the general, and could not keep it up."
      - when: cleared == 3 and not (caught-shawl or caught-turnout or cornered or named)
        say: >-
          "That is all three struck out," says Ottery. "So it is somebody whom we have been reading as part of the
          furniture."
      - when: clue-shawl and said-shawl and not (caught-shawl or cornered or named)
        say: >-
          Ottery is turning back through her notes, frowning. "I have the same colour down in two places," she says,
          "and it has no business in one of them."
      - when: clue-palm and clue-key and not (brandreth.fitted or cornered or named)
        say: >-
          Ottery has drawn the bow of the key on one page, and the Captain's burn on the next. She counts to three,
          twice, and shuts the book.
      - when: clue-vote and not her-memorial and not court.here
        say: '"Forty families," says Ottery, to nobody. "I don''t suppose that whoever did the sum thought of that."'
      - when: bench.clock >= 6 and not court.here
        say: >-
          "I have never missed a press day," says Ottery, looking toward the harbour. "I mention it to steady myself."
      - when: ottery.guest and scene.outdoors and not scene.fight
        say: '"So this is outdoors," says Ottery. "It is much as described."'
        anywhere: yes
      - when: ottery.guest and hero.hurt and not scene.fight
        say: '"You are bleeding," says Ottery. "I don''t say it as a criticism."'
        anywhere: yes
      - when: ottery.guest and scene.dark and not scene.fight
        say: '"I can''t read in this," says Ottery. "You will have to tell me if anything is wrong."'
        anywhere: yes
