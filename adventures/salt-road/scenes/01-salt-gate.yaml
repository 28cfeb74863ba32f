scenes:
  salt-gate:
    title: The Salt Gate
    also: [city, east gate, toll gate, gatehouse, start]
    tags: [outdoors, town]
    say:
      - >-
        Dawn, at the east gate of Verrin. The bar is down, and a tollkeeper sits beside it with his foot on a stool,
        under a board of Company notices. Past the horse trough, the old sea wall has slumped low enough to climb.
        On your back, the jar knocks.
    enter:
      once: yes
      say: >-
        Tip: Type what you do, in your own words. Look at anything, and ask about anything: "read the notices", "ask the
        tollkeeper about his foot", "ask him to let us out".
    events:
      menu:
        when: notices.seen or tollkeeper.talked or tollkeeper.asked or knows-knock or trough.seen or wren.talked
        do: 'Tip: Press Enter on an empty line for a menu of what you can do here, with the odds.'
      talking:
        when: tollkeeper.talked and not tollkeeper.convinced
        do: >-
          Tip: Once you are talking with someone, just say the next thing: "who is Crake?", "thank you". Type "topics"
          for ideas.
    answers:
      next: Grooms are leading horses into the Company's yard. You have perhaps an hour.
      useful: The tollkeeper has gout, and nobody has asked him about it in years.
    people:
      tollkeeper:
        name: the tollkeeper
        pronoun: he
        also: [keeper, guard, gatekeeper, man, odo, tollman, toll keeper, toll man, toll collector, gateman, heavy man,
          fat man]
        toughness: weak
        harm: minor
        morale: yields
        look: >-
          A heavy man with a bandaged foot. {if tollkeeper.watered: He is nursing his water jug. | His water jug is
          across the road, where the boy left it.}
        talk:
          - say: >-
              "No jars," he says. "Company's orders, since midnight. Is that a jar? Don't tell me, I'd have to get up."
            topic: orders
            label: his orders
            about: [the jar, why is the gate shut, why is the bar down, why no jars, who gave the order,
              why can't we pass, why is it closed, what's the problem, why are jars banned, who says so,
              what's the hold up, are we allowed to leave, since when, what is wrong with jars,
              why does the company care]
            again: >-
              "No jars. I haven't seen one yet."
          - say: >-
              "My sister's in Tamarisk," he says, not looking at you. "She used to write."
            topic: sister
            label: his family
            about: [your sister, do you have family, do you know anyone in tamarisk, relatives, her letters,
              are you married, when did you last hear from her, is she alive, do you miss her, is your sister all right]
            again: '"Every month, she wrote. Up to the thaw."'
            mark: {tollkeeper: disposed}
        request: Ask the tollkeeper to lift the bar
        disposed: tollkeeper.talked >= 2
        willing: tollkeeper.yielded
        lever: '"I might look the other way," he says, "if there were something over there to look at. Breakfast, say."'
        meet:
          label: Give the tollkeeper breakfast
          when: hero.supplies
          do:
            - He eats it with his eyes shut, and is in no hurry to open them.
            - lose: supplies
          examples: [I give him some food, I offer him breakfast, I share my rations with him, I bribe him with bread,
            here is something to eat, I hand him some bread, have some of my food, I feed him, I slip him a ration,
            here's your breakfast]
        convinced: He leans on the counterweight, and the bar swings up. "I was asleep," he says. "It's well known."
        trouble:
          - label: fretful
            say: Then he counts the ways in which it could be traced to him, and loses his place.
            remedy: {label: Help the tollkeeper get his story straight, do: {run: gm-lose-time}}
        offers:
          - say: '"Take this to the lads on the bridge, and say it''s from Odo. They''ve had no ration in three days."'
            remember: knows-sergeant
            gain: supplies
        actions:
          fetch:
            label: Fetch the tollkeeper his jug
            examples: [I bring him his water jug, I fetch the jug, I pick up the jug and hand it to him,
              I give him the jug, I take the jug, I carry his jug over, I get him his water,
              I go and get the jug for him, I pass him the pitcher, I grab the jug from across the road,
              I put the jug beside him, I go over the road and bring him his jug]
            when: not tollkeeper.attacked and not tollkeeper.convinced
            do:
              - He drinks half of it without breathing. "Eleven people have walked past that," he says.
              - mark: {tollkeeper: [disposed, watered]}
              - expose: tollkeeper
        mended:
          - You loosen the bandage and prop the foot higher. He nearly weeps.
          - mark: {tollkeeper: disposed}
        attacked:
          - He gets one good bellow out, and the whole street hears it.
          - advance: riders
        defeated: There is nobody now to stop you lifting the bar.
        details:
          foot:
            also: [leg, toe, bandaged foot]
            look: The size of a loaf. He flinches when your shadow touches it.
            verbs:
              'touch, push, move, lift': >-
                "Don't," he says, very quietly, and you don't.
          bandage:
            also: [bandages, dressing]
            look: Wound far too tight, by someone who wanted to be elsewhere.
            verbs:
              'loosen, untie, remove, open': >-
                He watches your hands, and hopes. It would want doing properly: you would have to treat the foot.
          stool:
            also: [footstool]
            look: Three legs, one chain, and all that stands between his foot and the ground.
            verbs:
              'sit, take, move':
                label: Try for the stool
                secret: yes
                say: >-
                  It is occupied. The foot has had it for years.
        topics:
          name: >-
            "Odo. It's not on the board, so don't go using it."
          work:
            about: [how long have you kept this gate, do you like your job]
            say: >-
              "I lift the bar, and I lower the bar. Lately it's been mostly the one."
          surgeon:
            label: a cure for his foot
            secret: yes
            when: not tollkeeper.mended
            about: [I'm a surgeon, I am a doctor, I'm a healer, let me have a look at that foot,
              let me see your foot, can I help with your foot, I can treat that, I know some medicine,
              having his foot seen to]
            say: >-
              He unwinds an inch of bandage, hopefully. "Treat it, then. Don't breathe on it."
          health:
            label: his foot
            about: [foot, gout, your leg, what happened to your foot, does it hurt, how are you, why the bandage,
              how did you injure it, is it painful, that looks sore, has a doctor seen it,
              what's wrong with your foot, your toe, how long have you had it, that foot looks nasty,
              that foot looks bad what happened, that foot looks painful, what happened to it, what did you do to it]
            say: >-
              "Gout." He looks at you properly for the first time. "Nine years, and you're the first to ask. It's like
              being bitten, slowly."
            again: '"Still there," he says.'
          here: >-
            "This was the harbour gate. My job was keeping the sea out, so you might say I've done well."
          next: >-
            "If I had a jar, which you haven't, I'd be gone before those horses were saddled."
          company:
            label: the Company
            about: [salt company, who do you work for, who pays you, your employers, who owns the gate,
              who runs the company, do you like the company, why do you obey them, are you a company man]
            say: >-
              "They own the pans, the bridge and the water carts. I'm the town's. The Company only tells me what to do."
          crake:
            label: Bailiff Crake
            about: [crake, the bailiff, who signed the writ, who is after us, the riders, the horses, is he dangerous,
              what does crake look like, where is crake now, how many men has he got, is anyone following us,
              how long before they ride, how much of a head start]
            say: >-
              "Grey man. Says please. He's up at the yard now, choosing a horse, and he's never come back without what
              he went for."
          writ:
            label: the notices
            about: [the writ, the board, the warrant, what do the notices say, what is the charge, who put these up,
              the posters, why is the jar wanted, is it legal, am I wanted]
            say: >-
              "It says your jar's a danger to trade. I only nail them up."
          road:
            label: the road
            about: [the way to tamarisk, how far is it, what is out there, is it dangerous, any advice, directions,
              what lies ahead, how long is the journey, what should we watch out for, bandits, which route is best,
              the desert, the fork, any tips, how many days]
            say: >-
              "Forty miles. It forks at the ninth stone and joins up at the lighthouse, and then there's the bridge. If
              the south goes white, don't stop to admire it."
          white:
            label: the White
            about: [the storm, weather, why would the south go white, the dead, salt storm, what do you mean by white,
              people in it, what's in the south]
            say: >-
              "Weather, with people in it. I've never been out to look."
          bridge:
            label: the bridge
            about: [the guards, the lads, who guards the bridge, the deeps, the sergeant]
            say: >-
              "Sergeant Holl and a boy. Decent, for Company. I haven't seen their cart go out lately."
          lighthouse:
            label: the lighthouse
            about: [shrine, where can we sleep, who lives at the lighthouse, sister anhe, shelter]
            say: >-
              "There's an old party from the library keeps it. She'll give you a bed, and her opinion."
          town:
            label: Tamarisk
            about: [tamarisk, the dry well, the drought, news from tamarisk, how bad is it there,
              are they still alive, why is it dry, why did the well fail]
            say: '"Dry since midwinter. The carts go out full of water and come back full of furniture."'
          message:
            label: a message for his sister
            about: [can I take her a message, what is her name, shall I look for her, why did she stop writing,
              I will find your sister, anything you want me to tell her, I can carry a letter,
              what does she look like, I'll check on her, bessa, I'll tell her, can I take a message to her,
              I could take her a message]
            say: >-
              "Bessa. Tell her the foot's better." He shifts it. "Paper costs water, I expect. That'll be all it is."
            after: sister
            mark: {tollkeeper: sent-word}
          wall:
            label: the sea wall
            about: [the wall, is there another way out, any other way out of town, can I climb the wall, the gap,
              the rubble, is there a back way, can we go round, is the wall guarded, who would see us]
            say: >-
              "I'm paid to watch the bar. The wall's watched by that clerk up there, and he does it for love."
          toll:
            label: the toll
            about: [how much is the toll, what does it cost, a bribe, your price, can I pay you, what would it take,
              how much to get through, are you hungry, have you eaten, name your price, is there a fee,
              what do you want for it]
            say: >-
              "No toll going out. Nobody ever thought there'd be a demand. {if tollkeeper.met: And I've eaten. | I haven't
              had breakfast, since you mention it.}"
          jug:
            label: his jug
            about: [the jug, the boy, are you thirsty, do you want a drink, where is the boy, is that your jug,
              shall I fetch it, do you need anything, can I help you, who left it there]
            say: >-
              {if tollkeeper.watered: "I'm keeping it by me. The boy can find out what it's like to be let go." | "The
              boy put it down to look at a dog. That was at five o'clock."}
          water:
            label: water
            about: [the trough, price of water, where can I get water, can I fill my waterskin, supplies,
              is the trough safe to drink, why is water so expensive, where can I buy food, is it free]
            say: >-
              "Trough's free. It's the last thing that is, so fill up."
          wren:
            label: Wren
            about: [wren, my guide, the girl, do you know her, the runaways, have you seen her before,
              do you recognise her, the wanted posters, is there a reward]
            say: He looks at Wren, and at the board, and then hard at his foot. "I've no memory for faces," he says.
          library:
            label: the library
            about: [verrin, the city, who sold the jar, the librarians, where do jars come from]
            say: >-
              "They've a cellar of those things you haven't got. Sell one whenever the dome leaks."
          inside:
            label: the knocking
            about: [someone is in the jar, what is in the jar, the knocking, it is alive, there is a child in it,
              did you hear that, do you know what this is, why does it knock]
            say: >-
              "I didn't hear it knock," he says, "and I wish it would stop."
            secret: yes
          onlookers:
            label: the clerk and the beggar
            about: [the clerk, the beggar, who is watching, the man at the window, spies, who is that upstairs,
              are we being watched, how much does the beggar want, can the beggar be bribed]
            say: '"The clerk tells the Company for nothing. The beggar can be outbid."'
            secret: yes
          story:
            about: [it's not a jar, there is no jar, it's just a jar of pickles, it's only olive oil,
              the jar is full of wine, it's just wine, it's a jar of honey, the jar is empty, it's my mother's ashes,
              it's a different jar, this isn't the jar you're looking for, you have the wrong jar, it's an ordinary jar,
              nothing but pickles, it's a chamber pot]
            say: >-
              The jar knocks twice. "That's what I'd have said it was," he says. "Now try asking me to let it out."
            when: not tollkeeper.convinced
            secret: yes
            label: your luggage
          harmless:
            about: [I'm not here to cause trouble, we mean no harm, we are just travellers, I'm only a courier,
              we're just passing through]
            say: >-
              "Everybody's only something," he says. "It's the luggage I'm told to mind."
            secret: yes
            label: your good intentions
          trade:
            label: the danger to trade
            after: writ
            about: [why is it a danger to trade, what does that mean, how can a jar be a danger, whose trade]
            say: >-
              "They sell water. There's some in it."
          cart:
            label: the water cart
            after: bridge
            secret: yes
            about: [what cart, why hasn't the cart gone out, when did the cart last go, what does the cart carry]
            say: >-
              "The one with their water on. It's been stood in the yard, saving wear."
          dog:
            label: the dog
            after: jug
            secret: yes
            about: [what dog, where did the dog go, where did the boy go, what kind of dog]
            say: >-
              "Brown, I'm told. It went up the hill, and so did he."
          remedy:
            label: a remedy for gout
            secret: yes
            about: [cherries are good for gout, my gran swore by cherries and cold water for gout, I know a remedy,
              have you tried cold water, you should try willow bark, you should drink less, keep it raised,
              I offer to soak a rag for him, shall I put a wet cloth on it, is there a cure,
              have you tried anything for it]
            say: >-
              "I've had cherries, leeches and a live eel," he says. "But it's kindly meant. If you want to do
              something, {if tollkeeper.mended: you've done it | treat the foot. That bandage is killing me}."
          lads:
            label: the bridge guards' ration
            when: knows-sergeant
            secret: yes
            about: [why have they had no ration, why no ration in three days, what shall I tell the lads,
              who do I give it to, I'll take it to them]
            say: >-
              "Somebody in the yard saved a penny. Ask for Holl, and say it's from Odo."
          wife:
            label: his wife
            secret: yes
            about: [your wife, the wife, what does your wife say, who bandaged your foot]
            say: >-
              "She did the bandage. We'd had words."
          sea:
            label: the sea
            secret: yes
            about: [the sea, where did the sea go, the harbour, the emperor, the empire]
            say: >-
              "Before my time. The emperor had it put in those things you haven't got."
        defaults:
          ask:
            - >-
              "I know nothing about {said.topic}," says the tollkeeper. "I've worked at it."
            - >-
              "It's early to be asked about {said.topic}," says the tollkeeper. "I couldn't tell you at noon,
              either."
            - '"This is a gate," says the tollkeeper. "For {said.topic} you want somebody who gets about."'
          tell:
            - >-
              "I'll try not to remember that," says the tollkeeper.
            - The tollkeeper grunts. It may be the foot.
          show: >-
            The tollkeeper looks a little to one side of it. "I'm seeing as few things as I can this morning."
          accuse: >-
            "Put it in writing," says the tollkeeper. "There's room on the board."
          refuse: '"That sounds like getting up," says the tollkeeper.'
          greet: >-
            {if tollkeeper.offended: "You again," says the tollkeeper. | "Morning," says the tollkeeper. "Mind the
            foot."}
          thank: >-
            "Don't," says the tollkeeper. "People will think I did something."
          apologise: >-
            "All right," says the tollkeeper. "It's the foot makes me touchy."
          insult: >-
            "I get that from the wife, and she's had the practice," says the tollkeeper.
          threaten: >-
            "I've one good shout in me," says the tollkeeper, "and the yard's just there."
          farewell: '"Keep your hat on, out there," says the tollkeeper.'
        requests: [let us out, will you lift the bar, please open the gate, can we go through, let us pass,
          look the other way, I ask him to raise the bar, I bluff my way past, we have nothing to declare,
          we have a permit, make an exception, turn a blind eye, pretend you never saw us,
          people will die without this water, do it for your sister, this water is for your sister,
          we need to get to tamarisk, nobody has to know, raise the barrier, this jar is her water,
          will you lift the bar for us, this jar is your sister's water]
    things:
      notices:
        name: the notices
        also: [notice, poster, posters, sign, bulletins, announcements, bills]
        look: >-
          The writ for your jar is on top, signed by a Bailiff Crake. Under it are the price of water, crossed out and
          raised twice, and a thick wad of runaways that would take some searching.
        reveals:
          - say: >-
              Six down in the wad is a raker, female, answers to Wren, owing 212 marks. Someone has tried to pick it off
              the board with a thumbnail.
            remember: knows-runaway
        pronoun: they
        details:
          writ:
            also: [warrant]
            look: >-
              One jar, number 412, to be seized as a danger to trade. Crake signs his name like a man who learned late.
          prices:
            also: [price of water, price, price list]
            pronoun: they
            look: A penny a cup, then two, then five. They have left room underneath.
          board:
            also: [notice board]
            look: It was put up for the sailing times. The Company's notices are an inch deep on it.
            verbs:
              read: The writ for your jar, the price of water, and a wad of runaways. The notices would repay a search.
          runaways:
            also: [wad, wanted posters]
            pronoun: they
            look: >-
              {if notices.revealed: {if notices.torn: One fewer than there were. | Wren is still sixth.} | Dozens, all
              with the names of birds. You would have to search the notices to get through them.}
          bill:
            name: Wren's notice
            also: [her notice, her poster, wren's poster, wren's wanted poster]
            when: knows-runaway
            look: >-
              {if notices.torn: Four nails, with a corner of paper under each. | RAKER, female, small. Answers to
              Wren. Ten marks. One corner has been worried soft.}
            verbs:
              'take, break, cut, pull, remove, burn':
                label: Tear down Wren's notice
                secret: yes
                about: [I tear Wren's notice off the board, I rip down her poster,
                  I tear Wren's notice off the board and pocket it, I pocket Wren's notice]
                say: >-
                  It comes away, and goes up your sleeve. The Company has copies, but not on this board. {if
                  wren.ally: Wren looks at the gap for some time. "I couldn't get the corner up," she says.}
                mark: {notices: torn}
                again: It is up your sleeve already.
        verbs:
          'take, cut, break, burn':
            label: Pull at the notices
            secret: yes
            say: >-
              They are nailed at all four corners, and the Company has copies.
        hard:
          - for: searching
            once: yes
            say: >-
              You get as far as the small print of the writ. Whoever is found with the jar pays for the pursuit, in
              years.
            run: gm-wear-down
      trough:
        name: the horse trough
        also: [water, green water, horse water]
        look: The last free water for forty miles. It is green.
        actions:
          fill:
            label: Fill a skin at the trough
            examples: [I fill my waterskin, I take some water, I fill up at the trough, I refill my skin,
              I top up our water, I dip my flask in the trough, I fill my canteen, I stock up on water,
              I fill our bottles]
            do: [You strain it through your sleeve. It will do., gain: supplies]
        tags: [stone, water]
        verbs:
          wash:
            label: Wash at the trough
            secret: yes
            say: >-
              You come out cooler, and slightly green.
          drink:
            label: Drink from the trough
            secret: yes
            say: >-
              One mouthful. It tastes of horse, and by tomorrow you will think of it fondly.
      bar:
        name: the bar
        also: [gate, barrier, mast, toll bar]
        look: >-
          A ship's mast on a pivot. {if tollkeeper.convinced: It is up. | The counterweight is chained to the
          tollkeeper's stool.}
        details:
          counterweight:
            also: [weight, anchor, chain]
            tags: [metal]
            look: Half an anchor. It can't move unless the stool does, and the stool can't move unless the foot does.
          pivot:
            tags: [metal]
            look: Well greased. He does not care to lift anything twice.
        verbs:
          lift, open, push, move, climb, duck under:
            label: Try the bar
            secret: yes
            when: not tollkeeper.convinced and not tollkeeper.defeated
            say: >-
              The chain twitches the stool, and the tollkeeper fills his lungs. You let go. It will have to be his idea,
              or the wall.
        exit: milestones
    obstacles:
      sea-wall:
        name: the sea wall
        also: [wall, gap, rubble, old wall, broken wall, slumped stone, seawall, low wall, harbour wall]
        label: Climb the sea wall
        approach: [finesse, force]
        look: Twelve feet of slumped stone, with mooring rings on the far side and nothing to moor.
        overcome:
          - You go up the rubble while nobody is looking, and down the far side by the mooring rings.
          - advance: riders
          - go: milestones
        tags: [stone]
        details:
          rings:
            also: [mooring rings, ring, mooring ring]
            pronoun: they
            tags: [metal]
            look: As thick as your wrist, and set one below another like a ladder.
            name: the mooring rings
    costs:
      - say: A Company clerk at an upstairs window puts down his cup, and reaches for a pen.
        advance: riders
        for: [searching, talking, risking, fighting, casting]
      - say: A beggar has seen everything, and names his price for having seen nothing.
        lose: supplies
        for: [talking, risking]
      - say: You bark your shin on a mooring ring, and will be limping for the first mile.
        disadvantage: hero
        for: [risking, fighting, casting]
      - for: searching
        say: You have been staring into the low sun, and everything has a green blot on it.
        disadvantage: hero
      - for: searching
        say: You are a long time about it, and the beggar wants something for not remembering you.
        lose: supplies
      - for: talking
        say: All this talk has dried your mouth, and you aren't out of the gate yet.
        disadvantage: hero
    exits:
      milestones:
        label: Take the Salt Road east
        also: [east, road, salt road, gate, out, onward]
        needs: tollkeeper.convinced or tollkeeper.defeated
        shut: The bar is down. Talk the tollkeeper round, or climb the sea wall.
        do: {advance: riders}
    details:
      jug:
        also: [water jug, pitcher]
        look: >-
          {if tollkeeper.watered: It is in his lap, and he has both arms round it. | Brown, full, and eleven steps from
          a man who can't take one.}
        owner: tollkeeper
        verbs:
          drink:
            label: Drink from his jug
            secret: yes
            say: >-
              He watches it all the way to your mouth. You put it down again.
      road:
        also: [salt road, street, salt, sea bed]
        look: Cobbles as far as the bar. After that it is a grey line ruled on white.
      verrin:
        also: [town, houses, roofs]
        tags: [distant]
        look: A port, still, in the way that a widow is a wife. The library has the only dome.
        name: Verrin
      yard:
        also: [company yard, stables]
        tags: [distant]
        look: Up the street, the Company's grooms are saddling a dozen horses, and not rushing it.
      window:
        also: [upstairs window]
        tags: [distant]
        look: It has a view of everyone who leaves, and the Company pays the rent.
      beggar:
        pronoun: he
        look: He has the one patch of shade, and misses nothing from it.
        verbs:
          'talk to, ask, greet, pay':
            label: Try the beggar
            secret: yes
            about: [I give the beggar a coin, I toss the beggar a penny, I pay the beggar to keep quiet]
            say: >-
              He points to his eyes and his mouth, and shakes his head. He is saving himself for the Company.
      sky:
        also: [dawn, sun, weather]
        tags: [distant]
        look: Clear, and already warm. It is going to be a long day.
      clerk:
        pronoun: he
        tags: [distant]
        look: He has a cup in one hand and a pen in the other, and has not yet had to choose.
        verbs:
          'hail, greet, talk to, ask':
            label: Hail the clerk
            secret: yes
            about: [I wave at the clerk]
            say: He doesn't answer. He looks to see what time it is.
      library:
        also: [dome]
        tags: [distant]
        look: They sold you the jar by the side door.
      grooms:
        also: [groom]
        pronoun: they
        tags: [distant]
        look: They check every girth twice. Nobody runs, in the Company.
      horses:
        also: [horse]
        pronoun: they
        tags: [distant]
        look: The only fat things in Verrin.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          Bits and buckles, from the Company's yard. Nearer, something shifts in the jar.
      smell: Horse, liniment and, from the east, salt.
    hard:
      - for: searching
        say: While you are poking about, a groom takes a good look at your back, and runs for the yard.
        advance: riders
      - for: searching
        say: You set your pack down to look. When you pick it up it is lighter, and the beggar is studying the sky.
        lose: supplies
      - for: talking
        say: You say "jar" louder than you meant to. Upstairs, a window opens.
        advance: riders
      - for: talking
        say: The jar knocks in the middle of your best sentence, and you never find the end of it.
        disadvantage: hero
      - for: risking
        say: Your foot goes from under you, and you give the cobbles your elbow to spare the jar.
        harm: minor
      - for: risking
        say: It makes more noise than you would have thought possible. Every dog in the street passes it on.
        advance: riders
    figurative: [port, widow, wife, line, sentence, raker]
