scenes:
  pans:
    title: The Pans
    also: [saltworks, salt pans, camp, salt works, mine, chain gang, brine pools]
    tags: [outdoors, crowd]
    say:
      - >-
        Thirty rakers stand shin-deep in brine, on one long chain. An overseer watches them from the door of the
        counting hut, with the key at her belt and a ledger on the table behind her. The road runs straight past, and
        she has not yet decided whether you are her business.
      - when: wren.ally
        say: Wren has pulled her scarf up to her eyes. She is looking at the chain.
    enter:
      once: yes
      when: not hulk.visited
      say: 'Tip: You can walk on by. If you are unsure what is worth doing, /leads lists what is open.'
    answers:
      charge: The overseer, by one key and thirty people's habit. She sleeps badly.
      useful: There is only one copy of the ledger. The Company is too mean to pay for two.
    people:
      overseer:
        name: the overseer
        pronoun: she
        also: [foreman, boss, dunlin, lean woman, supervisor, slaver, taskmaster, forewoman, slave driver, guard]
        toughness: ordinary
        harm: major
        morale: yields
        tags: [company]
        look: A lean woman with a rake handle. She keeps glancing south, at the weather.
        talk:
          - say: >-
              "If the White comes, I'm to save the ledger and leave the stock," she says. She means the people.
            topic: storm
            label: the weather
            about: [the white, the storm, why do you keep looking south, what happens when the storm comes,
              will they die, your orders, what are you looking at, what is the white, are you worried,
              would you really leave them, what do you mean by stock, when will it hit, is there any shelter,
              what is on the horizon]
            again: '"Save the ledger, leave the stock. I have it in writing."'
          - say: '"Crake? He was raised on that chain. He''s in the book like everyone else. So am I."'
            remember: knows-crake
            topic: crake
            label: Bailiff Crake
            about: [crake, the bailiff, do you know crake, who is chasing us, the riders, was he a raker,
              what is he like, does he owe money, has the bailiff been here, where did he grow up]
            again: '"Fourth from the end, he was. He never once tapped."'
            mark: {overseer: disposed}
        request: Ask the overseer to unlock the chain before the storm
        disposed: overseer.talked >= 2
        lever: '"If I''m robbed, it''s not my fault," she says slowly. "But I''d have to flash for the bailiff, after."'
        meet:
          label: Let the overseer report that you robbed her
          do:
            - She tears her own sleeve, considers it, and tears it further. Then she nods to the boy on the roof.
            - advance: riders
          examples: [say that I robbed you, tell them that I stole the key, you can blame me, go ahead and report us,
            I agree to take the blame, tell them I overpowered you, put the blame on me, flash your mirror then,
            I'll take the fall, pretend I forced you]
        convinced:
          - She drops the key in the brine, and goes to look at the horizon.
          - overcome: chain
          - overcome: hut
        trouble:
          - label: frightened
            say: That key is signed for, and the name in the Company's book is hers.
            remedy: {label: Help the overseer account for the key, do: {run: gm-lose-time}}
        offers:
          - say: '"The bridge guards have had no water in three days. I signed the order."'
            remember: knows-sergeant
        defeated:
          - when: not overseer.convinced
            do:
              - The key is in your hand. Thirty rakes have stopped moving.
              - overcome: chain
              - overcome: hut
        details:
          key:
            also: [keys]
            tags: [metal]
            look: >-
              {if chain.overcome: It has nothing left to lock. | Small, and bright with handling. She touches it every
              time that she looks south.}
            verbs:
              take:
                when: not chain.overcome
                say: >-
                  Her hand is on it before yours is. She would have to be talked round, or beaten; the padlock might be
                  easier.
          handle:
            also: [rake handle, stick, staff]
            look: She leans on it more than she uses it, but she has used it.
          belt:
            look: A length of the same chain.
        topics:
          name:
            about: [are you in charge, who runs this place]
            say: >-
              "Overseer." She waits. "Dunlin, if it's for a complaint."
          work: >-
            {if rakers-free: "I mind thirty rakes," she says. "It's lighter work." | "Thirty out in the morning and thirty
            in at night. If it's twenty-nine, the odd one goes on my page."}
          health: >-
            "I don't sleep. The chain goes past my wall, and they talk all night."
          here: '"Number Two Pans. Sun takes the water, we take the salt, and Verrin takes the rest."'
          next: >-
            "Road's there. Keep walking, and I needn't have seen what's on your back."
          rakers:
            label: the rakers
            about: [the workers, who are these people, why are they chained, the prisoners, are they slaves,
              what did they do, what did they do to deserve irons, what was their crime, are they criminals,
              how long have they been here, do they get paid, can they leave, can I buy their freedom,
              how many are there]
            say: >-
              {if rakers-free: "Gone. I hope they keep their feet dry." | "They're not slaves, they're in arrears. Any of
              them can leave tomorrow, on payment."}
          children:
            label: the children
            about: [the child, the youngest, that one is eight, how can you chain children, this is cruel,
              why is a kid working, how do you sleep at night, you should be ashamed, this is slavery,
              how can you live with yourself]
            say: >-
              "I pad the small irons," she says. "Out of my own blanket. Don't tell me what it is, I know what it is."
            after: rakers
          key:
            label: the key
            about: [the chain, the padlock, who has the key, the irons, the lock, is that the key on your belt,
              is there a spare]
            say: >-
              {if rakers-free: "What key?" she says. | "One key, one lock. It takes a minute to open. I've timed it, some
              nights."}
          ledger:
            label: the ledger
            about: [the book, the debts, the accounts, can I see the ledger, what is in the hut, is there a copy,
              what is written in it, whose names are in it, what is that on the table, why is the book so important,
              the records]
            say: >-
              "Every debt on the salt. No, there's no copy. A copy would be four marks."
          burn:
            label: losing the ledger
            about: [what if the ledger were lost, what if it burned, what if someone stole the book, what then,
              what if it went missing, suppose it were destroyed, what would happen without it]
            say: '"Then nobody would owe anything." She says it like a word in a foreign language.'
            after: ledger
          debt:
            label: her own debt
            about: [what do you owe, your debt, why do you do this, why don't you leave, are you in the book,
              how much are you in for, were you a raker, how did you get this job, why not quit, do you like this work,
              are you a prisoner too]
            say: '"A hundred and six. I took the key because it came with boots."'
          company:
            label: the Company
            about: [salt company, who owns this, who do you work for, your masters, the directors, verrin]
            say: >-
              "I've never seen it. A cart comes, and there's a letter."
          jar:
            label: the jar
            about: [my jar, the writ, what I am carrying, will you report us, the spring, have you heard about a jar,
              are you going to stop us, will you turn us in]
            say: >-
              "I'm told to look out for one. I'm looking out for weather just now."
          wren:
            label: Wren
            about: [wren, my guide, the runaway, do you know her, has anyone escaped, do you recognise her,
              who got away, does anyone ever run]
            say: >-
              "I lost one two years ago, and I'm still paying for her." She doesn't look at anybody. "I hope she's
              somewhere with a view."
          road:
            label: the road east
            about: [the way on, the shrine, the bridge, tamarisk, how far is it, directions, what lies ahead,
              which way to the lighthouse]
            say: >-
              "Lighthouse by dusk, bridge by morning. I'm told I'll be getting four hundred from Tamarisk. I don't know
              where I'm to put them."
          boy:
            label: the boy on the roof
            about: [the boy, the mirror, the lookout, signals, who is on the roof]
            say: '"He watches the road for the Company, and me for the practice."'
          shown:
            label: the stolen ledger
            about: [I have your ledger, I took the book, look what I have, I stole the ledger]
            say: >-
              She looks at it for some time. "That's heavy," she says. "I wouldn't carry it far, with all these fires
              about."
            evidence: ledger
            secret: yes
          salt:
            label: the salt
            about: [the pans, the brine, how is salt made, the boilers, what do you make here]
            say: '"Nine tons a week. In the middle of forty miles of it, lying about free. Ours is whiter."'
          passing:
            about: [we're just passing through, I'm not here to cause trouble, we are only travellers, don't mind us,
              we mean no harm, can we pass]
            say: >-
              "Then pass," she says. "It's the one thing here that's free."
            secret: yes
            label: passing through
          story:
            about: [it's not a jar, it's just a jar of pickles, it's just olive oil, the jar is empty,
              I lie about the jar, I'm a company inspector, crake sent me, we are salt buyers]
            say: >-
              "I'll put that down," she says, and doesn't. "It's dripping, by the way."
            secret: yes
            label: your luggage
          arrears:
            label: arrears
            after: rakers
            secret: yes
            about: [what does arrears mean, what are arrears, in arrears for what, what do they owe for]
            say: >-
              "Rake, blanket and water come to fourpence a day. The wage is three."
          tapped:
            label: Crake's silence
            after: crake
            secret: yes
            about: [what do you mean he never tapped, why did he never tap, what is tapping, why he never tapped]
            say: >-
              "It's how they talk, and it's against the rules. He thought that somebody was keeping score."
          price:
            label: the price of the rakers
            after: rakers
            secret: yes
            about: [how much to buy them all, what would it cost to free them, how much do they owe,
              can I pay their debts, what payment, I'll pay for them, what they would cost]
            say: >-
              "Six thousand and nine marks, as of breakfast. It'll be more by the time you've counted it."
          minute:
            label: opening the lock
            after: key
            when: not rakers-free
            about: [why don't you open it, why have you timed it, what stops you, why not use the key,
              have you thought of opening it, why she doesn't open it]
            say: >-
              "Nobody's asked me," she says. "It would be something to say, afterwards. That I was asked."
          paying:
            label: the cost of the runaway
            after: wren
            secret: yes
            about: [how much are you paying for her, why are you paying for her, what did she cost you,
              are you angry with her, what the runaway cost her]
            say: >-
              "A penny a week. It's the only thing I've ever bought that I liked."
          guards:
            label: the bridge guards
            secret: yes
            about: [the bridge guards, the sergeant, who guards the bridge, the men at the bridge]
            say: >-
              "Two. I send their water out, when I'm told to." She looks at her boots.
        defaults:
          ask:
            - >-
              "I'm not paid to discuss {said.topic}," says the overseer. "I'm hardly paid."
            - >-
              "For {said.topic}, write to Verrin," says the overseer. "They don't tell me."
            - >-
              "There's nothing in my book about {said.topic}," says the overseer, and counts the rakes again.
          tell:
            - '"Is that so," says the overseer, to the southern sky.'
            - >-
              "There's no column for that," says the overseer.
          show: >-
            "We don't buy," says the overseer. "We only sell."
          accuse: '"Take it up with whoever has my key," says the overseer.'
          refuse: '"Not without a letter," says the overseer.'
          greet: >-
            {if overseer.offended: The overseer shifts her grip on the rake handle. | "Buying or passing?" says the
            overseer.}
          thank: The overseer looks for the catch in it.
          apologise: >-
            "Nobody's ever said that here," says the overseer. "Move along."
          insult: '"I get that in taps, all night," says the overseer.'
          threaten: >-
            "Go on, then," says the overseer. "I'd get a day off."
          farewell: '"Stay on the bank," says the overseer.'
        requests: [unlock the chain, let them go, will you free the rakers, give me the key,
          release them before the storm comes, don't leave them here to die, set them free, take off their chains,
          hand over the key, unchain these people, come away with us and bring them, save the people and not the book,
          have mercy on them, cut them loose]
      rakers:
        name: the rakers
        also: [raker, workers, slaves, prisoners, linnet, chain gang, labourers, captives, debtors]
        when: not rakers-free
        toughness: weak
        harm: minor
        morale: yields
        tags: [chained, helpless]
        look: >-
          The youngest is about eight. Linnet, third from the end, sets the pace to suit her.
          When one wants to speak to another, they tap on the chain.
        verbs:
          'water, refresh':
            label: Pass the rakers a mouthful of water
            secret: yes
            about: [I give the rakers some water, I share my water with the rakers, I give Linnet a drink,
              I give the child some water]
            say: One cup goes down the chain, and gets to the youngest still full.
        talk:
          - say: >-
              A woman called Linnet speaks without lifting her head. "Your jar's talking. One for yes and two for
              no, same
              as us. It's been saying no since you came over the rise."
            remember: knows-knock
            topic: taps
            label: the tapping
            about: [the jar, the knocking, why do you tap on the chain, what is the jar saying, the code,
              what does the tapping mean, can you understand it, how do you know, what is it saying no to,
              teach me the taps, can you talk to it]
            again: >-
              "One for yes, two for no. It's still no."
        request: Ask the rakers to rise
        never: '"With this on?" Linnet lifts her foot, and twenty-nine other feet shift with it.'
        attacked:
          - They can't even scatter.
          - when: wren.joined
            loyalty: {wren: -3}
        details:
          rakes:
            also: [rake]
            pronoun: they
            look: Wooden, since iron wouldn't last. Each is charged for.
          child:
            also: [youngest, little one]
            look: The rake has been sawn down to fit.
        topics:
          name: >-
            "Linnet. That's Stint, that's Knot, that's Little Knot. Don't look at them when I say it."
          work: >-
            "Pull it toward you. Step left. That's the trade, you've learned it."
          health: >-
            "You stop feeling your feet the first year. It's a mercy, they say."
          here: >-
            "It's home," says Linnet. "That's what I hold against it."
          next: >-
            "Walk on, or do something. It's the standing there being sorry that we can't use."
          chain:
            label: the chain
            about: [the padlock, how can I free you, how can I help, the irons, the key, do you want to be free,
              I'll get you out, we are going to free you, is there a weak link, can the lock be broken,
              what do you need, how do we get it off]
            say: >-
              "We've been splashing that padlock for six years, a bit each time we pass. It wants one good knock."
          overseer:
            label: the overseer
            about: [overseer, is she cruel, dunlin, can she be persuaded, who is in charge, does she beat you,
              how does she treat you, would she let you go]
            say: >-
              "She's frightened of the weather, and more of what she'll do when it comes. Get her talking."
          ledger:
            label: the ledger
            about: [the book, your debts, what do you owe, why are you chained, the hut, the company,
              how did you end up here, how long have you been here, what did you do, can you pay it off,
              how do I get the book]
            say: >-
              "Chain only keeps us here. It's the book that fetches us back. There's a window behind it."
          wren:
            label: Wren
            about: [wren, my guide, do you know her, she came back, she said a week, do you remember her,
              were you friends, she hasn't forgotten you, do you recognise her]
            say: >-
              "I don't see anyone," says Linnet. Her rake has stopped. "If I did, I'd say she was thin."
          crake:
            label: Bailiff Crake
            about: [crake, the bailiff, who is chasing us, the riders, has anyone got away]
            say: >-
              "He brings you back with his own coat round you. That's the worst of him."
          storm:
            label: the White
            about: [the storm, the weather, the dead, what happens when it comes, the south]
            say: '"We lie down and hold hands. Last time it was thirty-four of us."'
          others:
            label: the others
            about: [stint, knot, little knot, the youngest, the children, why are you named for birds, how old is she,
              who is the kid, who else is here]
            say: >-
              "The clerk had a book of birds. Little Knot's eight. She thinks that everyone's feet are joined up."
          talking:
            label: getting the overseer to talk
            after: overseer
            secret: yes
            about: [how do I get her talking, what should I say to her, what should I ask her,
              what is she frightened of]
            say: >-
              "Ask her what she keeps looking at. Then ask her about Crake."
          four:
            label: the other four
            after: storm
            about: [what happened to the other four, thirty-four, who died, did they die, where are the four]
            say: >-
              "They let go," says Linnet. "We're paying off their rakes."
        defaults:
          ask:
            - 'Linnet taps something about {said.topic} down the chain. Two come back: nobody knows.'
            - >-
              "Talking's a penny a time," says Linnet, to her rake, "and I don't know a penny's worth about
              {said.topic}."
            - >-
              "We don't get told about {said.topic}," says Linnet, and steps left.
          tell: Linnet sends it down the chain in taps, and it gets shorter as it goes.
          show: Thirty rakers look at it without moving their heads.
          accuse: '"Put it on my page," says Linnet.'
          refuse: >-
            "I've about a yard to do it in," says Linnet.
          greet: None of the rakers looks up. The chain ticks, from one end to the other.
          thank: Linnet taps, once.
          apologise: '"Yes," says Linnet. "Everyone is."'
          insult: The rakers go on. They have been raked over by better.
          threaten: '"With what?" says Linnet, really wanting to know.'
          promise: >-
            "Don't say a week," says Linnet.
          farewell: Linnet taps something short. It might be "luck".
        requests: [rise up, fight back, why don't you all run, come with us, I urge them to revolt, stand up,
          there are thirty of you and one of her, you outnumber her, rebel, overpower her, throw down your rakes,
          make a run for it, I rally the workers]
    obstacles:
      chain:
        name: the chain
        also: [shackles, chains]
        label: Get the chain off the rakers
        approach: [force, finesse]
        look: >-
          {if chain.overcome: It lies in the brine, with thirty empty irons. | It runs through thirty leg irons to one
          padlock, which the brine has been eating for years.}
        overcome:
          - >-
            The chain runs out through thirty irons, with a noise like an anchor going down. The rakers stand a moment,
            and then walk off in thirty directions. The Company will have to chase them all.
          - remember: rakers-free
          - when: overseer.here and not overseer.convinced and not overseer.defeated
            say: The overseer counts the rakes, and remembers an errand.
            dismiss: overseer
          - setback: riders
          - when: wren.ally
            say: A woman stops in front of Wren. "You said a week," she says, and takes Wren's face in both hands.
            loyalty: {wren: 1}
        tags: [metal]
        details:
          padlock:
            also: [lock]
            tags: [metal]
            look: More rust than lock.
            verbs:
              'break, open, unlock, pick':
                label: Get the padlock open
                secret: yes
                when: not chain.overcome
                about: [I pick the lock, I smash the padlock, I free the rakers, I hit the lock with a rock,
                  I pry the padlock open, I bash the rusty lock, I jimmy the lock, I unchain the workers,
                  I strike off their irons, I give the padlock one good knock, I give it a good knock,
                  I knock the padlock off]
                intent: danger
                overcome: chain
          irons:
            also: [leg irons, iron]
            pronoun: they
            tags: [metal]
            look: Three sizes. The smallest are lined with blanket.
        verbs:
          'knock, tap':
            when: not chain.overcome
            say: You tap twice on the nearest link. It comes back from the far end, corrected.
      hut:
        name: the counting hut
        also: [office, hut, shed, shack, counting house]
        label: Slip into the counting hut
        approach: [finesse, wits]
        look: >-
          Salt blocks and a tin roof. There is a window at the back{if not hut.overcome: , and the ledger is just inside
          it}.
        overcome:
          - >-
            {if actor.hero: You lift the ledger off its table. | {actor} comes back with the ledger.} It is heavier
            than the jar.
          - gain: ledger
        details:
          door:
            also: [doorway]
            look: Worn to a shine at the height of the overseer's shoulder.
          window:
            also: [back window]
            look: A hole with a sack over it, out of sight of the door.
          table:
            also: [desk]
            look: '{if hut.overcome: There is a clean oblong in the dust. | It has one thing on it, and sags.}'
          roof:
            also: [tin roof]
            tags: [distant]
            look: Tin, and too hot to sit on. The boy squats.
          book:
            also: [ledger]
            look: As thick as a step, and just within reach of the back window.
            name: the ledger on the table
            when: not hut.overcome
            verbs:
              'take, read, steal':
                label: Lift the ledger out through the back window
                secret: yes
                about: [I reach through the window for the ledger, I swipe the ledger, I pinch the account book,
                  I sneak round the back and grab the book]
                intent: danger
                approach: finesse
                overcome: hut
    things:
      brine:
        name: the brine
        also: [pan, pool, water]
        look: Pink, and as warm as blood. The older rakers have no toenails.
        verbs:
          'drink, fill':
            label: Try the brine
            secret: yes
            say: >-
              It would take more water out of you than it put in.
          touch: It finds a cut that you didn't know you had.
          'eat, taste':
            label: Taste the brine
            secret: yes
            say: >-
              You touch a finger to your tongue, and spend the next mile regretting it.
    costs:
      - say: A boy on the hut roof has been watching, and he has a signal mirror.
        advance: riders
        for: [searching, talking, risking, fighting, casting]
      - say: You go into the brine to the knee, and it finds every blister that you have.
        disadvantage: hero
        for: [searching, risking, fighting, casting]
      - when: overseer.here and not overseer.convinced and not overseer.defeated and not scene.fight and not rakers-free
        say: The overseer has decided that you are her business.
        provoke: overseer
        for: [searching, talking, risking, fighting, casting]
      - for: talking
        say: The smoke gets into your throat, and your voice comes out like a hinge.
        disadvantage: hero
    exits:
      shrine:
        label: Go on east, to the shrine
        also: [east, onward, road, keep walking, walk on]
      hulk:
        label: Cut north to the ship, and lose an hour
        also: [north, ship, stranded ship]
        when: not hulk.visited
        do: {advance: white}
    details:
      road:
        also: [track]
        look: Raised on a bank, so that buyers needn't get their feet wet.
      boilers:
        also: [boiler, smoke, fires]
        pronoun: they
        tags: [metal]
        look: Six iron dishes. They burn the roof beams of Tamarisk.
      boy:
        also: [lookout]
        pronoun: he
        tags: [distant]
        look: On the hut roof, with a signal mirror. It is the best job here, and he means to keep it.
        verbs:
          'talk to, ask, greet, wave':
            say: >-
              He tilts the mirror a little, to show you that he could.
      mirror:
        also: [signal mirror]
        tags: [distant]
        look: The size of a plate, and it can be read in Verrin.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          {if rakers-free: Brine, lapping at nobody. | Thirty rakes, in time. Under that, something is being passed
          down the chain in taps.}
      smell: Hot iron and bad eggs.
    hard:
      - for: searching
        say: Visitors who look closely are reported. On the roof, the mirror winks.
        advance: riders
      - for: searching
        say: You lean too far, and put your arm in the brine to the shoulder. It dries stiff.
        disadvantage: hero
      - for: talking
        say: You have been standing still too long, with a jar on. The boy on the roof has worked out what it is.
        advance: riders
      - for: talking
        say: It goes round and round, and the light goes brown while it does.
        advance: white
      - for: risking
        say: You come down on the rim of a pan, and the brine is into the cut before the blood is out.
        harm: minor
      - for: risking
        say: Your pack goes into the brine. What you fish out is pickled.
        lose: supplies
    figurative: [blood, anchor, eggs, stock]

items:
  ledger:
    name: the ledger
    also: [accounts, debts, page, book]
    keep: yes
    look:
      - Every debt on the salt, in one hand, with interest. Nobody's total has ever gone down.
    taken:
      - It falls open at the oldest page. CRAKE, born in the pans, bailiff, owing 340 marks.
      - remember: knows-crake
    actions:
      burn:
        label: Burn the ledger
        examples: [I set fire to the ledger, I destroy the ledger, I tear up the book of debts,
          I put the ledger in the fire, I rip out the pages, I throw the ledger in the boiler,
          I toss the book in the brine, I torch the ledger, I shred the accounts]
        when: ledger.carried and not scene.fight
        do:
          - The salt in the paper makes it burn yellow. It takes a long time, and the smoke goes straight up.
          - lose: ledger
          - remember: debts-burnt
          - advance: riders
          - when: wren.ally
            say: Wren holds her own page until it reaches her fingers.
            loyalty: {wren: 1}
