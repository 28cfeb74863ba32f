scenes:
  quay:
    title: Assize Quay
    tags: [outdoors, town, water, crowd]
    say:
      - >-
        The court stands with its feet in the harbour, between the Rolls Office and the dead-house. A tide post is
        bolted to the wall, and beside it Pim's mother kneels at a grating, passing down bread in pieces. At the far
        end a cheese barge is moored, very low in the water.
    again: >-
      The water is {if bench.clock >= 8: near the top of | {if bench.clock >= 4: half way up | at the foot of}} the
      tide post.
    enter: {run: candle-burns}
    answers:
      charge: The Justiciar. She would take another name gladly, if it came with reasons.
      hidden: No cheese is that heavy.
      lately: They have been selling places along the quay since before the boy was charged.
      next: Each tide is higher than the last. A rest will cost you one.
      useful: The dead-house has the body and the Rolls Office has the accounts, and neither gets many callers.
      beware: The court will hear one name from you, and only once.
    also: [quay, docks, waterfront, wharf, pier, dock]
    figurative: [feet]
    verbs:
      listen: Gulls, hammering, and from the grating a boy saying that he isn't hungry.
      smell: Weed, vinegar and cheese.
    details:
      grating:
        also: [grate, grille]
        tags: [metal]
        look: A foot square, and worn bright by hands. Pim is a long way under it.
        verbs:
          'open, lift, pull, break': It is leaded into the quay. The way to the cell is by the steps.
          search:
            about: [look through the grating, peer down the grating]
            say: A long way down there is a face, with bread on it.
          call:
            about:
              [talk to Pim, call down to Pim, shout through the grating, speak to the boy,
               talk to Pim through the grating, ask Pim through the grating, call to the boy below,
               tell Pim that he will be out soon, tell Pim to hold on, Pim can you hear me,
               I kneel at the grating and tell Pim not to worry]
            say: >-
              "Is that the Asker?" says a small voice. "I can't hear for the water. There's steps."
      cell-steps:
        name: the cell steps
        also: [side steps, steps to the cell]
        pronoun: they
        tags: [stone]
        look: Round the side of the court. Twenty, going down, and greener as they go.
        exit: cell
      harbour:
        also: [water, sea, tide]
        tags: [water]
        look: 'Flat and brown, and {if bench.clock >= 8: very near | in no hurry}.'
        verbs:
          'swim, enter': You would come out where Pim is, on the wrong side of the bars.
          drink: The whole city has been in it first.
      courthouse:
        also: [court]
        tags: [stone]
        look: Marble above the waterline, and mussels below.
        exit: court
      rolls-office:
        also: [office]
        tags: [stone]
        look: Narrow, with the blinds down.
        exit: rolls
      dead-house:
        also: [morgue]
        tags: [stone]
        look: No windows, and a ramp instead of steps.
        exit: dead-house
      cheese-barge:
        also: [barge, boat]
        look: It has three inches of freeboard. No cheese is that heavy.
        exit: barge
      wall:
        tags: [stone]
        look: Green to the height of your head, and dry above.
      seats:
        also: [places, stands]
        pronoun: they
        look: '{if bench.clock >= 7: Five tiers, in new deal. | Chalked squares, so far, with prices.}'
        verbs:
          'sit, buy': You would sooner stand.
      crowd:
        also: [people]
        look: They have come to see where it will be.
    people:
      mother:
        name: Pim's mother
        pronoun: she
        also: [mother, washerwoman, woman, mum]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Her sleeves are rolled, because she has not thought to unroll them since they came for him.
        talk:
          - say: >-
              "He's careful with fire," she says. "He's careless with everything else, so I'd know."
            about:
              [your son, the boy, did he do it, is he careless, the fire, what is he like, the kid,
               do you think he is innocent, is the boy guilty, do you know the lad, could a child have done it,
               was he framed, tell me about your son, is he a good boy, has he been in trouble before, how old is he,
               could it have been an accident]
            topic: pim
            label: Pim
            again: '"Careful with fire. Always."'
          - say: >-
              "Six years he's drawn oil for that room, and she told him to bring it home to me. They say that proves
              he's a thief. It was a present."
            about:
              [oil, the keeper, the lamp, the can of oil, why do they think he did it, is he a thief,
               did he get on with his boss, did he like the keeper, why did he have oil, what evidence do they have,
               why was he blamed, why did she give it away, did he steal]
            remember: clue-dark
            topic: oil
            label: the lamp oil
            again: '"It was a present. She never wanted it."'
          - when: engine-house.visited
            say: >-
              "Captain Brandreth's been so good. He comes every day, and stands over there. He brought a blanket for
              Pim, and couldn't come near enough to give it me."
            topic: captain
            label: Captain Brandreth
            about:
              [the captain, brandreth, the blanket, who visits, the buckets, has anyone helped you,
               has anyone been kind, firemen, firefighters, fire crew, fire chief]
            again: '"Just over there. Every day."'
          - when: ready
            say: She looks at your face. "You know," she says. "Don't tell me. Tell them."
            topic: ready
            label: what you have found
            about: [I know who did it, I have solved it, I have enough, good news, I can save him]
            again: '"Tell them."'
        details:
          bread:
            also: [loaf, pieces]
            look: She is taking the crusts off. He doesn't like them.
            verbs:
              eat: It is his. She might give you some, if you asked.
          sleeves:
            also: [arms, hands]
            pronoun: they
            look: The suds have dried on her forearms.
        topics:
          name: >-
            "Annis. Nobody's used it since he could talk."
          work: >-
            "Washing. I've forty sheets in soak, and they can rot."
          health:
            about: [have you slept, have you eaten, how are you coping, you should rest]
            say: >-
              "Don't be kind to me. I can manage if nobody's kind."
          here: >-
            "That's the court, and he's under it. The steps are round the side. They won't let me down."
          next: >-
            {if cell.visited: "{if ready or confessed: The court. It's just there. | {if index-room.visited: Ask who's
            better off. Somebody always is. | Go and look at that room, since nobody else has.}}" | "Go down and hear
            him. Then go and look at that room, since nobody else has."}
          night:
            label: the night of the fire
            about:
              [that night, what happened, where was he, where were you, the arrest,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, did you see the fire, when did you hear]
            say: >-
              "He sleeps in, at the oil store. I saw the sky and ran, and they were carrying him out, and I thought,
              thank the gods. Then they kept carrying him."
          tide:
            label: the tide
            about:
              [how long has he got, the spring tide, the tide post, the brass fish, the cell, the grating,
               how much time is left, when is the execution, how many days, when will he drown,
               how long until the tide, will he drown, can I see him, how do I get down to him]
            say: >-
              "When it gets to the fish. {if bench.clock >= 8: I've stopped looking. | I've washed by those tides all
              my life, and never thought they were fast.}"
          asker:
            label: why she chose you
            about:
              [why me, the nine strangers, the asker, the tally, the ferry, why did you choose me,
               what does an asker do, what do you want from me, why a stranger]
            say: '"You put your bag down to listen. The others kept hold of theirs."'
          purse:
            label: her purse
            about:
              [the money, my fee, nine crowns, take your money back, the coins, I can't take your money,
               keep your savings, can you afford this]
            evidence: purse
            say: >-
              "It was for his indentures. Spend it, if it'll open a mouth."
          suspects:
            label: who she thinks did it
            about:
              [who did it, suspects, loame, zabine, cuddy, enemies, who do you think did it, who is behind it,
               who started the fire, any theories, who had a grudge, who wanted her dead, who else could have done it,
               who should I question]
            say: >-
              "I do all their sheets. Mr Loame sweats, the Magister's cold and Brother Cuddy never goes to bed. That's
              all I know of them."
          bench:
            label: the Bench
            about:
              [the court, the judges, the justiciar, the trial, the sentence, was the trial fair,
               did anyone defend him, can you appeal]
            say: >-
              "It took eleven minutes. The old woman asked if he'd like to say anything, and he said sorry."
          father:
            label: Pim's father
            about:
              [your husband, his father, family, other children, are you alone, is his dad alive,
               have you anyone else]
            say: '"The same water. Only he was paid to be on it."'
          blind:
            label: the Keeper's eyes
            about: [she was blind, did you know she was blind, his secret, why she needed no oil]
            evidence: clue-blind
            say: >-
              "So that's how he came by his reading," she says. "And he never told me. Six years." She is almost
              proud.
          prints:
            label: the bootprints
            about: [wet bootprints, someone else was there, another way in, the shaft, he was telling the truth]
            evidence: [clue-wet, clue-hatch, clue-rungs, clue-plan]
            say: >-
              "I told them he doesn't lie. He's no good at it."
          him:
            label: your suspicion
            secret: yes
            about: [it was the captain, brandreth did it, I suspect brandreth, the captain lied]
            when: who >= 1
            say: She looks at the place where he stands. "He brought a blanket," she says.
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}, Asker. I can only think the one thing."
            - >-
              "I couldn't tell you about {said.topic}," she says. "Would it help him, if I could?"
          tell: >-
            "Is that good?" she says. "Tell me if it's good."
          show: She looks at it as if it might be the thing that does it.
          accuse: '"Say it was me, then. Would they take me?"'
          refuse: >-
            "I can't leave the grating."
          greet: '"Is there anything?"'
          thank: >-
            "It's me should be."
          praise: She nods several times, and gets on with the bread.
          promise: >-
            "Don't promise. Just do it."
          apologise: >-
            "Not yet," she says. "Don't be sorry yet."
          insult: '"Yes," she says. "I daresay."'
          threaten: She waits to hear what else you think could be done to her.
          farewell: '"Run, if you can."'
        requests: [can I have some bread, could you spare some food, I am hungry]
        request: Beg some food from Pim's mother
        willing: not mother.attacked
        convinced: [She gives you the other half of the loaf. She wasn't going to eat it., gain: supplies]
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      post:
        name: the tide post
        also: [post, marker, gauge]
        look: It is marked in feet. A brass fish shows the spring tide, level with the top of the grating.
        reveals:
          - say: Names are scratched beside the brass fish, forty or so. Somebody has begun a P, and been stopped.
        details:
          brass-fish:
            also: [fish]
            tags: [metal]
            look: It is smiling. The founder only had the one pattern.
    costs:
      - say: A clerk at the court window sees you standing about, and mentions it.
        advance: bench
        for: [searching, talking]
      - say: Someone in the crowd has been through your pack.
        lose: supplies
        for: [searching, risking]
      - for: [talking, risking]
        say: A wave comes over the edge, and fills your boots.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: A man selling little wooden lamp-boys, which sink, offers you two for a penny.
        shock: minor
        for: [searching, talking]
      - for: [talking]
        when: not scene.fight
        say: It carries down the grating. "Mum?" says Pim. "What did they say?"
        once: yes
        shock: minor
      - for: [searching, risking]
        when: not scene.fight
        say: The weed takes your feet from under you.
        harm: minor
      - for: [risking, talking]
        when: not scene.fight
        say: The crowd takes you for part of the entertainment, and closes in.
        disadvantage: hero
    exits:
      cell:
        label: Go down to the tide cell
        also: [cell, gaol, jail, prison, down]
      dead-house:
        label: Go to the dead-house
        also: [dead-house, morgue, mortuary]
      rolls:
        label: Go to the Rolls Office
        also: [rolls, office, records, archive]
      barge:
        label: Board the cheese barge
        also: [barge, boat]
      court:
        label: Go into the court
        also: [court, courtroom, courthouse]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
