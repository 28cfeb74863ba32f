followers:
  wren:
    name: Wren
    pronoun: she
    also: [guide, girl]
    about: A guide who knows the salt, and counts what she is owed.
    cost: an even half of everything
    instinct: to let loose whatever is tied
    loyalty: 1
    toughness: ordinary
    harm: major
    tags: [ranged]
    helps: {salt-wise: [insight, know], nimble: [danger]}
    hinders: {slight: [melee], blunt: [persuade]}
    fears: target.undead or scene.underground
    resists: target.chained and (roll.melee or roll.ranged)
    dislikes: roll.persuade and target.company
    look: >-
      Twenty or so, and burnt dark, with a sling round her wrist and a rag round one ankle. She stands where she can
      see the way out.
    reveals:
      - say: The rag slips. Under it is a band of scar, the width of a leg iron. She sees you see it, and reties
          the rag.
        remember: knows-runaway
    talk:
      - when: salt-gate.here
        say: >-
          "Half the water, half the shade, half the bad news," says Wren. "I've worked for people who kept the count
          themselves. I keep it now."
        topic: terms
        label: her terms
        about: [your terms, our deal, are you ready, what did we agree, the gate at verrin, ready to go,
          shall we set off, what was the deal]
        again: >-
          "Half. It's not a hard number."
      - when: milestones.here
        say: >-
          "The ship's the quiet way, if you don't wake anything. The pans are the short way." She scratches her ankle
          with her other foot. "I'd as soon not be seen at the pans."
        topic: fork
        label: the fork
        about: [which way, north or south, which road is safer, ship or pans, which way should we go, left or right,
          which is quicker, which would you take, why not the pans, why don't you want to be seen, which path]
        again: >-
          "Ship's quiet, pans are short. I'd take quiet."
      - when: hulk.here
        say: '"We used to see the mast from the pans," says Wren. "I told the little ones it was coming for us,
          only slowly."'
        topic: mast
        label: the mast
        about: [have you been here before, what do you think of this place, the hold, the little ones,
          did you know about this ship, could you see it from the pans, what was this ship]
        again: '"It never got any nearer. I checked."'
      - when: pans.here and not rakers-free
        say: >-
          Wren talks without moving her lips. "Third from the end is Linnet. She had the blanket next to mine. I said
          I'd come back in a week."
        remember: knows-runaway
        topic: linnet
        label: her friend on the chain
        about: [do you know them, who are you looking at, why are you hiding your face, who is linnet,
          what is wrong, are you all right, what do you think of this place, why the scarf, do you know this place,
          did you work here, how long ago was that, was she your friend, you ok, why didn't you go back,
          will they recognise you, have you been here before, why have you covered your face, who she is looking at]
        again: >-
          "A week, I said. It's been two years."
      - when: shrine.here
        say: '"Sister hid me nine days in that cistern," says Wren. "Never asked my name. Never stopped talking,
          either."'
        topic: hiding
        label: her last visit
        about: [have you been here before, how do you know sister anhe, the cistern, the tally marks,
          the bird on the cot, what do you think of this place, do you know her, did you stay here,
          is that your bird, who hid you, have you two met, how she knows this place]
        again: '"Nine days. I know a lot about cataloguing."'
      - when: bridge.here and not sergeant.convinced and not sergeant.defeated
        say: >-
          "Over or under," says Wren. "I'll do the chains if you like. The stair goes to where they keep the rest of
          the jars, and I don't do the stair. It's got a lid on."
        topic: crossing
        label: the ways across
        about: [over or under, the chains, the stair, which way, should we take the stair,
          what do you think of this place, how do we get across, can we climb underneath, why not the stair,
          what is down the stair, is there another way, what's down those stairs, where do the stairs go,
          the black doorway]
        again: '"Anything but the stair."'
      - when: vault.here
        say: Wren is counting her breaths. "Talk to me," she says. "Anything. Prices."
        topic: breaths
        label: her nerves
        about: [are you all right, are you ok, stay calm, what is wrong, what do you think of this place,
          you ok, you're holding my belt, breathe, it's all right I'm here, are you scared, we'll be out soon,
          hold my hand, how she is bearing up]
        again: '"Onions," she says. "Go on. How much are onions?"'
      - when: flats.here and not rowers.defeated
        say: '"They aren''t angry," Wren shouts. "They''re thirsty. Give them something else to go for!"'
        remember: knows-dead
        topic: thirst
        label: the thirst of the dead
        about: [the dead, what do they want, how do we stop them, the rowers, who are they,
          what do you think of this place, what are those things, what do you want from us, how do we fight them,
          can they be killed, what are those shapes, what the dead want]
        again: '"Water! Throw it away from us!"'
      - when: tamarisk.here
        say: >-
          "I thought they'd be people I could hate," says Wren. She is looking at the children in the queue. "That
          would have been handy."
        topic: queue
        label: the people in the queue
        about: [the queue, the children, the townspeople, these people, what do you think of this place, why hate them,
          look at them, do you feel sorry for them]
        again: >-
          "That one's got a cup for her doll," she says. "It's not fair."
      - when: well.here
        say: '"Four hundred of them and one of her," says Wren. "I can do the sum. They did the same sum about me."'
        topic: sum
        label: the right thing to do
        about: [what should I do with the jar, the hook, what would you do, is this right, should I hang it,
          what do you think of this place, what would you choose, help me decide, one life or four hundred,
          is there another way, why the stone, what do you think I should do, I have no choice, what she would do]
        again: >-
          "I can do the sum. I just don't like who's the one."
    unbidden:
      - when: milestones.here and mule.here and not mule.loose
        say: Wren has cut the mule's traces. It trots off toward Verrin, where anyone can read its brand and its tracks.
        dismiss: mule
        advance: riders
      - when: pans.here and not rakers-free and overseer.here and not overseer.convinced and not scene.fight
        once: yes
        say: Wren is on her knees at the chain with a bent nail. The overseer sees her, and knows her.
        remember: knows-runaway
        provoke: overseer
      - when: knows-knock and not scene.fight and wren.loyalty < 3 and cracks < 2
        once: yes
        say: >-
          While your mind is elsewhere, Wren gets her thumbnail under the jar's seal. "Only so she can breathe," she
          says, and something goes tick.
        run: crack-jar
      - when: scene.outdoors and not scene.fight and not scene.town and not flats.here
        once: yes
        say: Wren is gone a quarter of an hour, and comes back with bitten hands. There was a fox in a Company snare.
        advance: white
      - when: scene.fight
        say: Wren darts in to cut a strap that nobody asked her to cut, and {foe} catches her at it.
        hurt: {wren: minor}
      - when: not scene.fight and not scene.underground
        once: yes
        say: Wren can't see a knot without picking at it. This one was holding your spare waterskin on.
        lose: supplies
    pay:
      - when: hero.supplies
        do:
          - Wren sets two cups on the ground, side by side, and looks at your waterskin.
          - choose:
              ask: Do you pour them level?
              options:
                pour:
                  label: Pour, and let her choose her cup
                  means: 1 supply
                  do:
                    - lose: supplies
                    - >-
                      She gets down with her cheek on the ground to check. Then she drinks hers in sips, watching you
                      over the rim. "Huh," she says.
                    - mark: {wren: had-water}
                keep:
                  label: Not now
                  do: [She puts the cups away., stop: yes]
        about: [I split the water with her, give her half my water, I pour two even cups, I share my food with Wren,
          I divide the supplies evenly, I give Wren some water, I hand Wren the waterskin, I give her a drink,
          I split my rations with her, I pour her an equal cup]
      - when: fee.carried
        do:
          - '"That note says sixty marks," says Wren. "It''s only got your name on it."'
          - choose:
              ask: Do you sign half of it over?
              options:
                sign:
                  label: Write her name beside yours
                  means: thirty marks, and you can't spend the note without her
                  do:
                    - >-
                      She has you show her which word is her. She has seen it written only once before, and that was
                      in a ledger.
                    - remember: fee-shared
                keep:
                  label: Not now
                  do: ['"No," she says. "Well."', stop: yes]
        about: [I offer Wren half the fee, I sign half the money over to her, I put her name on the note,
          I split the sixty marks, thirty marks are yours, I give her half the money, I share the payment with her]
      - do:
          - '"You know the worst thing about me," says Wren, "or you''ve guessed it. I''m owed one back."'
          - choose:
              ask: What do you tell her? Answer in your own words, or choose.
              typed: tell
              options:
                tell:
                  label: The thing you have never told anyone
                  means: it will shake you
                  do:
                    - It takes less time to say than you expected. She thinks it over. "That's about even," she says.
                    - mark: {wren: had-secret}
                    - shock: minor
                keep:
                  label: Nothing
                  do: [She nods as if she had won a bet., stop: yes]
        about: [I tell Wren a secret of my own, I confide in her, I tell her about my past,
          I tell her the worst thing I have done, I share a secret with Wren]
      - say: You carry her pack as well as your own until the shadows move. She walks ahead with her arms swinging.
        mark: {wren: had-carrying}
        disadvantage: hero
        about: [I carry her pack for a while, I shoulder her load, I offer to carry her things,
          I take my turn with the load]
      - when: wren.guest
        about: [I share my food with Wren, I split the bread with her, I divide the supplies evenly,
          give her half my water]
        say: You cut, and Wren chooses. She takes the smaller piece, to see what you will do.
        anywhere: yes
      - when: wren.guest
        about: [I take half of the watch, I carry her pack for a while, I do my share of the work]
        say: You take the heavy end until she says that it is her turn. She is out by no more than a breath.
        anywhere: yes
    bond:
      - when: wren.loyalty >= 2
        do:
          - >-
            "I was born in the pans," Wren says, with no warning. "You get your mother's debt and a bird's name. So did
            Crake, the one who's after us. He's still paying, and he hates anyone who stopped."
          - remember: [knows-runaway, knows-crake]
      - when: wren.loyalty >= 3 and shrine.visited
        do:
          - >-
            Wren has the jar in her lap, and is tapping on it the way the rakers talk along the chain at night. "She's
            called Issel. She's about six, she's been six for nine hundred years. She says it's not the dark she minds,
            it's nobody coming."
          - remember: [knows-knock, knows-name]
      - when: wren.neglect >= 4 and wren.loyalty < 3 and not wren.paid and not well.here and not scene.fight
        say: '"I''ve been keeping the count," says Wren. "It doesn''t take long. Presents don''t go in it, only
          halves."'
      - when: wren.neglect >= 6 and wren.loyalty >= 1 and wren.loyalty < 3 and not well.here
        say: Wren has stopped telling you where to put your feet. When you ask, she says that advice is extra.
        loyalty: {wren: -1}
      - when: wren.neglect >= 6 and wren.loyalty == 0 and tamarisk.here
        do:
          - >-
            "There's your town," says Wren. "I said I'd get you to it." She takes her half out of your pack, in front
            of you, and walks away north.
          - lose: supplies
          - leave: wren
      - when: wren.guest and wren.loyalty == 1 and wren.neglect >= 2
        say: >-
          "New place, new count," says Wren. "I've started you at nothing. That's generous."
        anywhere: yes
      - when: wren.guest and wren.loyalty >= 2 and wren.paid
        say: >-
          Wren teaches you the rakers' taps, on the back of your hand. There are six words for "overseer", and one for
          "still here".
        anywhere: yes
      - when: wren.guest and wren.loyalty >= 3 and wren.paid
        say: >-
          "I lost the count," says Wren. "Some time yesterday." She looks as if she had missed a stair. "I don't think
          I'll start it again."
        anywhere: yes
    spent:
      - when: scene.underground
        say: Wren looks up to where the daylight was. "If I say run, I don't mean anything by it," she says, and
          does it.
      - '"That goes on the count," says Wren. Her hands are shaking, and she does it anyway.'
      - Wren doesn't answer. She does it the way she must once have done everything, with her face shut.
    lost:
      - when: wren.neglect < 6 or wren.loyalty
        say: The rag has come off her ankle. You find that you are holding it, and that there is nobody to give half to.
        shock: major
    details:
      sling:
        also: [slingshot]
        look: Plaited from her own hair and someone else's bootlace.
      rag:
        also: [ankle, ankle rag]
        look: Grey, and knotted twice. It is the only knot that she leaves alone.
        verbs:
          'take, remove, untie, touch, lift':
            label: Reach for Wren's rag
            secret: yes
            say: >-
              She moves her foot. "No," she says.
      scarf:
        look: Long enough to be a hat, a strainer or a disguise.
    pays: [I give Wren her half, I split the water with her, I share my food with Wren, I pour two even cups,
      I divide the supplies evenly, give her half my water, I offer Wren half the fee,
      I sign half the money over to her, I tell Wren a secret of my own, I carry her pack for a while,
      I shoulder her load, I pay Wren what I owe her, I give her a fair share, I give Wren some water,
      I hand Wren the waterskin, I split my rations with her, here is your half, I give her half the money,
      half of everything like we said]
    topics:
      name:
        say: >-
          "Wren. Small, brown, and louder than you'd think."
        anywhere: yes
      work:
        about: [are you a good guide, how long have you been a guide, have you done this before]
        say: '"I go in front, and you put your feet where mine were. For that I get half."'
        anywhere: yes
      health:
        about: [you ok, still with me, are you thirsty, do you need a rest, are you injured, can you keep going,
          how are your feet]
        say: >-
          {if wren.hurt: "I've been better. Don't fuss, I'd only owe you for it." | "Two feet, both loose. That's a good
          day."}
        anywhere: yes
      here:
        anywhere: yes
        do:
          - when: scene.underground
            say: >-
              "It's got a lid on," says Wren. "That's all I need to know about it."
            otherwise: >-
              {if scene.indoors: "Walls," says Wren. "I've found the way out, when you want it." | "You can run in any
              direction," says Wren. "I've been in worse."}
      half:
        label: her half
        about: [your cost, why half, what do I owe you, your pay, the count, are we even, half of what,
          why do you want half of everything, how do I pay you, what is your share, is that fair,
          what do you want from me]
        say: >-
          "Water, money, secrets, carrying. Whatever there is, cut it down the middle and let me pick. {if wren.paid or
          wren.loyalty >= 3: We're level. | {if wren.neglect >= 2: You're behind. | There's today's still to come.}}"
        anywhere: yes
      count:
        label: the count
        when: not wren.guest
        about: [the count, what is the count, let's hear it, let me hear the count, tell me the count,
          how does the count stand, what are you counting, are we even, what do I owe you,
          am I behind, what have I paid]
        say: >-
          {if wren.loyalty >= 3: "I've been letting it slide," says Wren. "Call it level." | She does it on her fingers.
          "Water, {if wren.had-water: halved | not yet}. Money, {if fee.carried: {if fee-shared: halved | not yet} | gone}.
          Secrets, {if wren.had-secret: one each | not yet}. Carrying, {if wren.had-carrying: you've had a turn | not yet}.
          {if wren.paid: That'll do till we've slept. | Any one of them would do for today.}"}
      knots:
        label: knots
        about: [knots, why do you untie things, why do you let things loose, ropes, cages, what do you hate,
          what she has against knots]
        say: >-
          "Everything that's tied was going somewhere."
        anywhere: yes
      fears:
        label: her fears
        about: [what are you afraid of, are you scared, fear, the dark, why don't you like being underground,
          what scares you, are you claustrophobic, are you nervous, what frightens her]
        say: >-
          "Lids," she says. "And dead people who haven't stopped. The rest is just weather."
        anywhere: yes
      sling:
        label: her sling
        about: [sling, your weapon, can you fight, are you a good shot, how do you fight]
        say: '"I can hit a rat at thirty paces. It used to be that or no supper."'
        anywhere: yes
      trust:
        label: trusting you
        about: [do you trust me, what do you think of me, are we friends, do you like me, will you stay with me,
          can I trust you, will you betray me, are you on my side, would you leave me, can I count on you,
          what she thinks of you]
        say: >-
          {if wren.loyalty >= 3: "I've stopped checking the cups," she says. "Don't make anything of it." | {if
          wren.loyalty >= 2: "You pour straight. I'm waiting to find out why." | "Ask me when I've seen you share
          something."}}
        anywhere: yes
      past:
        label: her past
        about: [your past, where are you from, tell me about yourself, your family, your mother,
          how do you know the salt, where did you grow up, how old are you, where were you born, your story,
          your parents, how did you get your name, what did you do before, where she comes from]
        say: >-
          {if knows-runaway: "Eighteen years raking, two years running. My mother's still there, in the sense that they
          didn't carry her far." | "Round here," she says. "Outdoor work."}
      rag:
        label: the rag on her ankle
        about: [the rag, your ankle, the scar, are you hiding something, why do you wear that,
          what happened to your leg, how did you get that scar, why are you limping]
        say: >-
          {if knows-runaway: "It's where the iron went. It's healed. I just don't like it looking at me." | "It keeps
          the salt out," she says, and stands so that you can't see it.}
      runaway:
        label: the price on her
        about: [you are a runaway, your name is on the board, the wanted poster, the warrant, you were a raker,
          your debt, why does the company want you, is this you on the notice, is there a bounty on you,
          were you a slave, why didn't you tell me, how much do you owe, are you wanted, did you pick at the poster,
          why do you owe 212 marks, why do you owe so much, what is the debt for, is that you on the poster,
          what warrant, I saw your name on the notice board, how did you end up owing the company 212 marks,
          how did you get into debt, why do you owe the company, how did you come to owe so much]
        say: >-
          {if debts-burnt: "Nothing," she says, trying it out. "I watched it burn. It was two hundred and twelve." |
          "Two hundred and twelve marks. Nine of it's mine, for a blanket. The rest I was born with." She watches you.
          "The reward's ten, if you're working it out."}
        evidence: knows-runaway
        again: '{if debts-burnt: "Still nothing." | "Still two hundred and twelve. Plus interest."}'
      escape:
        label: her escape
        about: [how did you escape, how did you get the iron off, running away, how did you get out,
          when did you run, how long ago was that, how did you get free, did anyone help you, how she got away]
        say: >-
          "Stopped eating till my foot went through. Then I waited for a storm, because nobody follows you into one."
        after: runaway
      safe:
        label: keeping her safe
        about: [I won't turn you in, your secret is safe, I will protect you, I don't want the reward,
          I won't let them take you, I won't tell anyone, you're safe with me, I'll never hand you over,
          I won't give you to crake, don't worry I won't let them take you back, you are never going back,
          I'd never turn you in]
        say: '"People say that," she says. But she stands a little nearer.'
        when: knows-runaway
        secret: yes
      why:
        label: taking this job
        about: [why did you take this job, why are you helping me, why did you come, why did nobody else want it,
          what's in it for you, why did you agree, why risk it, why be my guide, why she took the job]
        say: >-
          "The Company doesn't want it to get there. I'd have done it for a third."
      jar:
        label: the jar
        about: [jar, what is in the jar, the knocking, why is it knocking, the spring, what do you think of the jar,
          did you hear that, did you know about this, is it alive, is something inside, what are we carrying,
          did you know she was a child, can you understand the knocks]
        say: >-
          {if knows-knock: "It's somebody, shut in, being carried to where she'll work for ever. I'm trying not to have
          a view." | "Water doesn't knock," says Wren. "You could try knocking back."}
      choice:
        label: the spring's fate
        about: [should we free her, should I break the jar, is it right to hang her up, what would you do with her,
          should we let her go, are we doing the right thing, what should we do about her, is it cruel,
          is there another way, could you hang her up, whose side are you on, what to do with the spring]
        say: >-
          "I'd have had the lid off at the gate. And then four hundred people die, so it's as well that you're carrying
          it."
        when: knows-knock
      issel:
        label: Issel
        about: [issel, her name, the spring has a name, she is called issel, asking her to stay]
        say: >-
          "Issel." She tries it quietly. "It's harder to hang up something with a name. That's why they gave us birds."
        evidence: knows-name
        when: not well.here
      company:
        label: the Company
        about: [salt company, who is chasing us, why do they want the jar, the writ, the notices, who is after us,
          are we being followed, how far behind are they, who are the riders, can we outrun them, what if they catch us]
        say: >-
          "They sell Tamarisk its water, and when Tamarisk can't pay they'll have four hundred new rakers. A well spoils
          that."
      crake:
        label: Bailiff Crake
        about: [crake, the bailiff, do you know crake, what is he like, how do we beat crake, should I take his deal,
          can we trust him, does he have a weakness, will he keep his word, who is the grey man, I won't trade you,
          is crake dangerous, what better way out, how do we buy him off, what would he take]
        say: >-
          {if crake.convinced or crake.defeated: "I keep looking behind me," she says, "and he's over there." |
          {if knows-crake: "He thinks that if he fetches enough of us back, they'll let him go. Show him a better way
          out and he'd take it." | "He fetches people back. He doesn't hit you, and he doesn't stop."}}
      white:
        label: the White
        about: [the storm, the weather, the wind, the cloud in the south, how long have we got, what is the white,
          what is that on the horizon, when will it hit, can we shelter, how do we survive the storm]
        say: >-
          "It smells water, and we're carrying a well. Every hour that we stand about, it's an hour nearer."
      dead:
        label: the dead
        about: [dead sailors, the rowers, the people in the storm, how do we get past the dead, the helmsman,
          are there ghosts, are the dead real, who is the tall one, the steersman]
        say: >-
          "Sailors. They were out when the sea was taken, and {if helmsman.convinced: you're the first that's told them |
          nobody's told them}. I don't like talking about them."
      sea:
        label: the sea
        about: [where did the sea go, the empire, the emperor, the salt, the old sea, what happened to the sea,
          was this all underwater, the milestone, the barnacles]
        say: >-
          "Some emperor had it put in jars. I've had it described. It sounds like a lot of fuss."
      deeps:
        label: the vault under the Deeps
        when: bridge.visited
        about: [under the deeps, the deeps, what did he mean under the deeps, what is under the deeps,
          where has the helmsman gone, what did he mean, why did the storm turn, what is under the Deeps]
        say: >-
          "That stair by the bridge. {if vault.visited: You saw it | They say it's all down there}: the whole sea, on
          shelves. {if helmsman.convinced: He's gone to knock, and taken some of the weather with him. | With a lid on.}"
      road:
        label: the road
        about: [the route, how far is it, the salt road, how long will it take, the journey, what lies ahead,
          are we nearly there, how much further, is it dangerous, do you know the way, what should we watch out for,
          how many miles]
        say: >-
          {if tamarisk.visited: "That was it," says Wren. "You've had all the road there is." | {if flats.visited: "Six
          miles, and all of them this." | {if bridge.visited: "The Deeps, the flats, the town. Tonight, if we're spared." |
          {if shrine.visited: "Bridge, flats, town. We're past halfway." | "{if salt-gate.here: Gate, fork, lighthouse |
          Lighthouse}, bridge, flats, town. Two days, if nothing's interesting."}}}}
      town:
        label: Tamarisk
        about: [tamarisk, the town, have you been to tamarisk, the reeve, the townspeople, what is tamarisk like,
          why did the well fail, how long can they last]
        say: >-
          "Four hundred people who've bought somebody," she says. "And who'll die if they don't get her. I know."
      fee:
        label: the fee
        about: [the money, the note, sixty marks, what will you do with your share, what will you do afterwards,
          how will you spend it, what are your plans after this, how much are we paid]
        say: >-
          {if fee.carried: "Thirty marks{if not fee-shared: , when you get round to it}. I'm going to buy a door, and leave
          it open." | "It's in Crake's boot. I was going to buy a door."}
      pans:
        label: the pans
        about: [the saltworks, the rakers, the overseer, the chain, the ledger, linnet, should we free them,
          can we help them, who are those people, what is that smoke, how do we get the key, should we steal the book]
        say: >-
          {if rakers-free: "Thirty directions," she says. "I keep going over it." | {if knows-runaway: "One chain, one
          key, one book. Take away any of them. I used to lie awake choosing." | "It's where salt comes from. You'll
          want to stop putting it on things."}}
      anhe:
        label: Sister Anhe
        about: [anhe, the lighthouse, the shrine, the old woman, where can we rest, can we trust the sister,
          who lives at the lighthouse, is it safe to sleep here]
        say: >-
          "She keeps the lighthouse. She knows all about jars, and she's never turned anyone away or let them finish a
          sentence."
      ship:
        label: the ship
        about: [the stranded ship, the wreck, the crab, the galley, the log, how do we get past the crab,
          is it asleep, can we kill the crab, the harpoon, the racks, will it wake, is the crab dangerous]
        say: >-
          "It carried jars, they say. There's a crab. It's never hurt anyone who was quiet, or quick."
        when: milestones.visited or hulk.visited
      tollkeeper:
        label: the tollkeeper
        about: [tollkeeper, the bar, the wall, the gate, how do we get out, how do we get past him, can he be bribed,
          should we climb the wall, is there another way out, do you know him]
        say: >-
          "He's not Company, he's just sat near it. Do him a kindness. Or there's the wall, but we'd be seen."
        when: salt-gate.here
      carter:
        label: the carter
        about: [carter, the cart, the mule, should we help her, can we trust her, is it a trap, do we have time to help,
          can we lift it, should we leave her, do you know her]
        say: >-
          "She's all right. She once didn't notice me for thirty miles."
        when: milestones.here
      guards:
        label: the guards
        about: [the sergeant, the crossbowman, the bridge, can we trust the guards, how do we cross, can we take them,
          the barrel, should we give them water, are they thirsty, do you know them]
        say: >-
          {if sergeant.convinced or sergeant.defeated: "They're done stopping us. Don't stand about till they think of
          it." | {if sergeant.watered: "He's drunk your water. Ask him now, while it's still wet." | {if knows-sergeant:
          "Dry as we'd be. A drink would go further than a sword." | "Two men and a barrel, and neither of them's drinking.
          I'd wonder about that."}}}
        when: bridge.here
      warden:
        label: the warden
        about: [warden, the vault, the other jars, the niches, can we free them all, what is he counting,
          how do we get past him, how do we open the door, how many jars are there, the sealed door]
        say: >-
          "All of them," she says. "There's one in all of them. And him counting. Get me to that door."
        when: vault.here
      next:
        about: [which way is east, are we lost, where do we go from here, lead the way, how do we get through this]
        do:
          - when: salt-gate.here
            say: >-
              {if tollkeeper.convinced or tollkeeper.defeated: "East, before he wakes up." | "Out. Be nice to the man
              with the foot, or go over the wall."}
          - when: milestones.here
            say: >-
              "{if cart.overcome: Pick one. | Get that cart off her, first. Then pick.} North's the ship, south's the
              pans. I'd go north."
          - when: hulk.here
            say: >-
              {if knows-name: "East, on tiptoe." | "You can read. See if the log's got our jar in it, and then east."}
          - when: pans.here
            say: >-
              {if rakers-free: "East, to Sister's." | "East. Just walk." She doesn't move. "That padlock's nearly rusted
              through."}
          - when: shrine.here
            say: >-
              {if anhe.convinced: "Sleep, if we can afford it. Then the bridge." | "Let Sister talk, and ask her for
              help. Then the bridge."}
          - when: bridge.here
            say: >-
              {if sergeant.convinced or sergeant.defeated: "Across." | {if sergeant.watered: "Ask him. He'll not say no
              now." | "Try him with a drink. If not, the chains."}}
          - when: vault.here
            say: '"That door. Now, if you like."'
          - when: flats.here
            say: >-
              {if scene.fight: {if rowers.defeated: "He asked you something! Tell him it's in jars!" | "Get them off us!"}
              she shouts. | {if whiteout.overcome: "Follow the goats!" she shouts. |
              "Find a post," she shouts, "and then find another!"}}
          - when: tamarisk.here
            say: >-
              {if crake.convinced or crake.defeated or cordon.overcome: "Down the well. If you've anything to say to the
              reeve, say it first." | "Crake. Buy him, beat him, or lose him in that queue."}
          - when: well.here
            say: >-
              "I got you here," says Wren. "This bit's not on any road."
      posts:
        label: the iron posts
        about: [the posts, ninety paces, how do we cross the flats, the markers, finding the way in the storm]
        say: >-
          "Ninety of a carter's. It's a hundred and four of mine, so don't go by me."
        evidence: knows-posts
      signed:
        label: her name on the note
        about: [half the fee is yours, your half of the money, I signed it over, your thirty marks,
          your name on the note]
        say: >-
          {if fee.carried: "Show me again," she says, and looks at the word. "It's short, isn't it?" | "Crake's got my name
          now," she says. "Again."}
        evidence: fee-shared
      stores:
        about: [do we have enough water, how much water is left, our supplies, will the water last, where can we refill,
          do we have enough food]
        say: >-
          {if hero.supplies: "Enough, if nothing happens," says Wren. "Fill up wherever it's free, and don't be proud
          about the colour." | "None," says Wren. "I've had my half of that already."}
        label: the water
      lift:
        about: [is the jar heavy, will you carry the jar, can you take a turn with the jar, do you want to hold it]
        say: >-
          "A bit, on the flat," says Wren. "Don't leave me alone with the lid."
        secret: yes
        label: carrying the jar
      stair:
        label: the stair
        when: bridge.here and (sergeant.convinced or sergeant.defeated)
        about: [the stair, what's down those stairs, where do the stairs go, the black doorway,
          should we take the stair, the vault, is it worth going down, what is down the stair]
        say: >-
          "The rest of the jars, they say, and something dead that counts them. It comes up on the far side." She
          looks at the planks. "So does the bridge."
      door:
        label: the door that she means to buy
        after: fee
        about: [why a door, what door, why leave it open, a door without a house]
        say: >-
          "I've never had one. You can't leave a thing open till it's yours."
      blanket:
        label: the blanket
        after: runaway
        secret: yes
        about: [what blanket, nine marks for a blanket, how can you be born in debt, what do you mean born with it,
          whose debt was it]
        say: >-
          "My mother's, and her mother's. Somebody once borrowed a shovel." She thinks. "It wasn't even a good
          blanket."
      dismissal:
        label: the warden's orders
        when: vault.here and warden.here
        secret: yes
        about: [do you remember anything about this warden, what do you know about the warden,
          do you know the words, how do we dismiss him, do you know the proper form]
        say: >-
          "Only that nobody's told him he can stop. There's words for it. You're the one who's been to school:
          think."
      letters:
        label: reading and writing
        secret: yes
        about: [can you read, can you write, do you know your letters, shall I teach you to read,
          why can't you read, whether she can read]
        say: >-
          "No. I can tell when it's about me, by how people look up from it."
      smuggled:
        label: the thirty miles
        after: carter
        secret: yes
        about: [what do you mean she didn't notice you, did she smuggle you out, did she hide you, the thirty miles,
          were you under the onions]
        say: >-
          "Under the onions. She talked to the mule the whole way, about where a person might find a lighthouse."
      toy:
        label: the toy boat
        when: hulk.visited
        secret: yes
        about: [the toy boat, who made this boat, who left the toy, why would a sailor leave a toy]
        say: >-
          "Somebody knew what he was carrying," says Wren, "and made it a boat, and went on carrying it."
      onions:
        label: the price of onions
        when: vault.here
        secret: yes
        about: [onions are two pence, onions are a penny, onions cost a mark, they are three a penny,
          bread is a penny a loaf, water is five pence a cup]
        say: >-
          "That's robbery," says Wren, and gets to the end of a breath.
      left-behind:
        label: the men at the bridge
        when: flats.visited and not (sergeant.killed or crossbowman.killed)
        secret: yes
        about: [the sergeant, Tolly, will the sergeant and Tolly be all right, the guards at the bridge,
          will the storm hit the bridge, did we send the storm at them]
        say: >-
          "It goes for water," says Wren. "Those two are the safest men on the salt."
      not-stopping:
        label: her change of heart
        when: well.here and wren.loyalty >= 2
        secret: yes
        about: [why won't you stop me, what changed, would you really let me, why would you have stopped me,
          what has changed since the gate, why she won't stop you]
        say: >-
          "You've poured straight so far. If you say that it has to be the hook, I'll believe you've looked for
          something else."
      stone:
        label: the stone in her hand
        when: well.here and wren.loyalty < 2
        secret: yes
        about: [put down the stone, drop the stone, don't throw it, would you really break it, please trust me,
          four hundred will die if you throw that]
        say: >-
          "I know what it costs," says Wren. She doesn't put it down. "Anything but the hook, and I'll drop it."
      prices:
        label: prices
        when: vault.here
        secret: yes
        about: [prices, onions, onions are two marks a string, goats are nine marks, bread is a penny a loaf,
          the price of salt, I tell her the price of onions, I talk about prices, it costs three marks in Verrin,
          that's robbery isn't it, how much are onions, I keep talking to distract her]
        say: >-
          "That's robbery," says Wren. "I'd have got it for half." Her breath has slowed, and she gives you back an inch
          of your belt.
        again: '"Robbery," says Wren, comfortably.'
      settling:
        label: staying in Tamarisk
        when: tamarisk.here or well.here and not knows-terms
        secret: yes
        about: [would you like to stay here, would you like to stay here with Issel, would you live in Tamarisk,
          would you stay with the spring, would you keep her company, will you settle here]
        say: >-
          {if wren.loyalty >= 3: "Not all of the time," says Wren. She thinks about it. "Half, I might. | "No," says Wren.
          "I've been kept in one place.} Has anybody asked her?"
      no-hook:
        label: sparing her the hook
        when: well.here
        secret: yes
        about: [not the hook, not the hook I promise, I won't use the hook, I promise I won't hang her up,
          I'm not going to hang her, I would never hang her up, no hook]
        say: >-
          {if wren.loyalty < 2: Wren lowers the stone as far as her hip. | Wren lets go of a breath.} "Then what?"
          she says. "{if knows-name: You've got her name. Ask her. | It's that or break it.}"
      reason:
        label: sharing the visits
        when: well.here and knows-terms and wren.loyalty < 3
        secret: yes
        about: [what would make you sure, would you stay with her, will you stay instead,
          will you share the visits, could we take turns, why not you, will you go halves, what would keep her here]
        say: >-
          "I'd have to be sure that you'd turn up for your half," says Wren. "I'm not, yet. It's you or nobody."
    defaults:
      ask:
        - >-
          "I've nothing to tell you about {said.topic}," says Wren. "If I had, you'd have had half."
        - Wren shrugs with one shoulder. "Can't help you with {said.topic}."
        - >-
          "You'd have to ask someone else about {said.topic}," says Wren. "I only know where to put my feet."
      tell:
        - Wren takes that in, and puts it wherever she keeps things.
        - '"Huh," says Wren.'
      show: Wren looks it over for the place where it would cut in half.
      accuse: >-
        "If I'd done something, you'd have had half the blame by now," says Wren.
      refuse: >-
        "That wasn't in the price," says Wren.
      greet: '"Still here," says Wren.'
      thank: >-
        "Thanks is nice," says Wren. "It doesn't divide, though."
      praise: Wren checks behind her, to see who you mean.
      apologise: >-
        "All right," says Wren. "That's heard. It's not a half, but it's heard."
      insult: >-
        "I've been called that by professionals," says Wren.
      threaten: Wren doesn't answer. She moves to where she can see both you and the way out.
      promise: >-
        "I made one of those once," says Wren. "I'll wait and see."
      farewell: >-
        "You're not going anywhere without me," says Wren. "You'd get lost."
    remarks:
      - when: salt-gate.here and notices.seen and not knows-runaway
        say: >-
          "Nothing on there worth reading," says Wren, who can't read.
      - when: salt-gate.here and tollkeeper.watered
        say: >-
          "He got a whole jug," Wren observes, "and he's not even coming."
      - when: milestones.here and mule.here and mule.seen and not mule.loose
        say: >-
          "He's been in those straps since yesterday," says Wren. She has put her hands in her armpits.
      - when: milestones.here and cart.overcome and carter.here
        say: Wren watches the carter stand up. "I like that bit," she says.
      - when: hulk.here and racks.seen and not scene.fight
        say: '"They padded them," says Wren. "We never got straw."'
      - when: pans.here and ledger.carried
        say: >-
          "I'm in there," says Wren. "It's funny. I thought it would be bigger."
      - when: shrine.here and cots.seen
        say: >-
          "It's meant to be a wren," says Wren. "I only had a spoon."
      - when: shrine.here and knows-rain and anhe.talked
        say: >-
          "So she gets out and they lose the town, or the other way about," says Wren. "Who cut that? That's not
          halves."
      - when: bridge.here and sergeant.watered
        say: '"That was Company you just watered," says Wren. Then, after a bit, "He gave it to the boy first."'
      - when: vault.here and niches.seen and not scene.fight
        say: Wren is touching each jar as she passes it. "Sorry," she says. "Sorry. Sorry."
      - when: tamarisk.here and crake.convinced
        say: >-
          "He'll walk with a hitch for a year," says Wren. "You keep allowing for the chain."
      - when: tamarisk.here and town-ready
        say: Wren has put her own cup at the end of a row.
      - when: flats.here and helmsman.convinced and not (sergeant.killed or crossbowman.killed)
        say: >-
          "He's steering for the bridge!" Wren shouts. She works it out. "It only wants water. It'll go by those two
          like a shut shop."
      - when: cracks == 1 and not scene.fight and not well.here
        say: >-
          Wren puts an eye to the crack in the jar. "She can see out now," she says. "I'm only saying."
      - when: wren.guest and hero.hurt and not scene.fight
        say: >-
          "I said half of everything," says Wren. "You didn't have to take all of that."
        anywhere: yes
      - when: wren.guest and scene.underground and not scene.fight
        say: Wren looks at the roof. "Who's holding that up?" she says.
        anywhere: yes
      - when: wren.guest and scene.town and not scene.fight
        say: '"All these doors," says Wren, "and they shut them on purpose."'
        anywhere: yes

  dob:
    name: Dob
    pronoun: he
    also: [gleaner, old man]
    about: An old salt gleaner who has been following your tracks in case you dropped something.
    joins: rest
    cost: first pick of whatever is found
    instinct: to stop for anything that shines
    harm: minor
    helps: {magpie: [insight]}
    hinders: {stiff: [danger]}
    fears: target.large or target.company
    look: Sixty years old, in three dead men's coats. He clinks.
    talk:
      - say: >-
          "I don't take from the living," says Dob. "I just like to be near, in case."
        topic: following
        label: tagging along
        about: [why are you following me, are you a thief, will you rob me, why did you come, can I trust you,
          what are you after, why tag along, why he follows you]
        again: '"Just near," says Dob.'
    unbidden:
      - when: not scene.fight
        say: Dob has gone back for a buckle. It is a long way back, and not much of a buckle.
        advance: white
    pay:
      - say: You open your pack and look elsewhere. Dob takes a long time, and chooses the cheese.
        lose: supplies
        about: [I open my pack for Dob, I let him choose from my pack, I tell Dob to help himself]
      - when: dob.guest
        about: [I let him search it first, I give Dob first pick, I let Dob have what we found]
        say: You stand about while Dob goes over the ground. He comes back with a bent spoon, and lets you hold it.
        anywhere: yes
      - when: dob.guest
        about: [I open my pack for Dob, I tell Dob to help himself]
        say: Dob lays out your whole pack in rows, and takes the one thing that you had been saving.
        anywhere: yes
    bond:
      - when: dob.loyalty >= 1 or bridge.visited
        say: '"When the dead come, spill a drop and step aside," says Dob. "Forty years I''ve done that. Don''t
          tell anyone."'
        remember: knows-dead
      - when: dob.guest and dob.loyalty >= 1 and dob.paid
        say: Dob returns your other sock. You had not known that he had it.
        anywhere: yes
      - when: dob.guest and dob.loyalty >= 2 and dob.paid
        say: '"I bury them, you know," says Dob. "After. People only ever see the first part."'
        anywhere: yes
      - when: dob.guest and dob.loyalty >= 3 and dob.paid
        say: You find that you are wearing the colonel's coat. "First time I've tried it on somebody warm," says Dob.
        anywhere: yes
    spent:
      - Dob takes off his best coat, folds it, and does as you ask.
    details:
      coats:
        also: [coat, pockets]
        pronoun: they
        look: A sailor's, a clerk's and a colonel's, in order of finding.
    pays: [I give Dob first pick, I let him choose from my pack, I open my pack for Dob, I let Dob have what we found,
      I offer him the pick of the loot, I give Dob something shiny, I let him search it first,
      I tell Dob to help himself, I share the find with Dob, I let him keep it]
    topics:
      name:
        say: '"Dob. It was in the collar of the first coat."'
        anywhere: yes
      work:
        say: >-
          "Gleaning. Things get put down, and I see that they aren't left."
        anywhere: yes
      health:
        say: >-
          {if dob.hurt: "If I go, the middle coat's the good one." | "Knees," says Dob. "It's the stooping."}
        anywhere: yes
      here:
        say: Dob looks at the ground, all of it. "Been picked over," he says, "but not well."
        anywhere: yes
      pick:
        label: first pick
        about: [your cost, what do you want, what do I owe you, your pay, your share, how do I pay you,
          what would you like]
        say: >-
          "First pick. I don't say best. It's being asked that I like."
        anywhere: yes
      coats:
        label: his coats
        about: [coats, why three coats, aren't you hot, what is in your pockets, why do you clink,
          where did you get those coats, what have you found]
        say: >-
          "Eleven buckles, a sextant and most of a flute. They're all somebody's last thing."
        anywhere: yes
      past:
        label: his past
        about: [where are you from, tell me about yourself, your family, how long have you done this, your home]
        say: '"I was found myself," says Dob. "It gives you an interest."'
        anywhere: yes
      jar:
        label: the jar
        about: [jar, the spring, the knocking, what is in the jar, issel]
        say: >-
          "I found an empty one once. Put it back. It's the only thing I ever have."
      company:
        label: the Company
        about: [salt company, crake, the riders, the bailiff, the pans, the bridge]
        say: >-
          "Never drop a thing, Company people. It's not natural."
      white:
        label: the White
        about: [the storm, the dead, the weather, the sailors, the flats]
        say: '"It turns the ground over lovely. You just want to be there after, and not during."'
      town:
        label: Tamarisk
        about: [tamarisk, the town, the reeve, the well, the townspeople]
        say: >-
          "Nothing to find there. They've sold it."
      wren:
        label: Wren
        about: [wren, my last guide, the girl, did you see her, do you know wren]
        say: '"Light on her feet. Never left me so much as a crust."'
    defaults:
      ask:
        - '"Now, {said.topic}," says Dob. "No. Never came across it."'
        - Dob goes through several pockets. "Nothing on {said.topic}," he says.
        - >-
          "I couldn't tell you about {said.topic}," says Dob. "Nobody's dropped it."
      tell: >-
        "I'll keep that," says Dob.
      show: '"Are you finished with it?" asks Dob.'
      accuse: '"It was lying there," says Dob, from habit.'
      refuse: '"Not with these knees," says Dob.'
      greet: Dob touches a hat that he hasn't found yet.
      thank: Dob is so surprised that he stops clinking.
      apologise: >-
        "Dropped," says Dob, "and I shan't pick it up."
      insult: >-
        "I've had that one before," says Dob. "It was in better condition."
      threaten: Dob draws his head into the coats.
      farewell: >-
        "I'll be just behind," says Dob.
    remarks:
      - when: bridge.here and not scene.fight
        say: Dob looks down into the Deeps. "All that's ever been dropped," he says, with feeling.
      - when: vault.here and not scene.fight
        say: >-
          "I shan't touch anything," Dob whispers. "They're not finished with."
      - when: tamarisk.here and not scene.fight
        say: Dob gives a child a buckle, and looks ill.
      - when: dob.guest and hero.hurt and not scene.fight
        say: '"What size are those boots?" says Dob. "Only making conversation."'
        anywhere: yes
      - when: dob.guest and scene.town and not scene.fight
        say: '"Gutters," says Dob, like a man seeing the mountains.'
        anywhere: yes
      - when: dob.guest and scene.underground and not scene.fight
        say: >-
          "Everything ends up down here," says Dob. "It's a comfort."
        anywhere: yes
