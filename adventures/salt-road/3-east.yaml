scenes:
  flats:
    title: The Last Flats
    tags: [outdoors, wild]
    say:
      - >-
        Six miles to go, and the edge of the White comes over you. The road is gone, and so are your feet. An iron post
        looms up and is lost again. Then two shapes come out of the blowing salt in step, bent as if at an oar, with
        their mouths open.
    enter:
      - once: yes
        do: {advance: white}
      - once: yes
        when: knows-posts
        say: Ninety paces, post to post. You start counting.
        expose: whiteout
    answers:
      useful: The posts run in a straight line, and the wind is steady on your right cheek.
      hidden: The dead have not so much as glanced at you. It is the water that they want.
    events:
      helm:
        when: rowers.defeated
        do:
          - >-
            Behind them walks a taller one, with a steering oar on his shoulder. He steps over them without looking
            down. "You have some of the sea there," he says. "Where is the rest?"
          - when: cracks < 2
            say: He reaches out with the oar, from further than you thought he could, and raps the jar like a door.
            run: crack-jar
          - bring: helmsman
          - when: conch.sounded
            say: He is still half listening for the harbour.
            expose: helmsman
      rescue:
        when: wren.ally and wren.loyalty >= 3 and not scene.fight and not whiteout.overcome
        do:
          - >-
            Wren has never let anyone tie anything to her. She knots her sling round her own wrist, and the other end
            round yours. "Shut your eyes," she shouts. "I ran this at night, once."
          - overcome: whiteout
    foes:
      rowers:
        name: the rower
        pronoun: he
        count: 2
        also: [rowers, dead, shapes, sailors, corpses]
        toughness: ordinary
        harm: major
        threat: white
        tags: [undead, mindless, far]
        look: The sea went out from under them in mid-stroke. They have been looking for it ever since.
        lore:
          - say: They want water, any water. Spill some, and they will go to that.
            remember: knows-dead
        hard:
          - say: '{target} gets both hands on the jar and drags at it, gnawing the clay.'
            when: target.close
            run: crack-jar
        defeated: The wind takes what is left of them.
    actions:
      spill:
        label: Spill water for the dead
        examples: [I pour water on the ground, I give the dead my water, I throw them a waterskin]
        when: knows-dead and hero.supplies and rowers.standing
        do:
          - You sling the water as far as you can. They go after it on hands and knees, and don't get up.
          - lose: supplies
          - flee: rowers
      sound:
        label: Blow the conch
        examples: [I sound the shell, I blow the horn, I blow into the conch]
        when: conch.carried and not rowers.defeated
        do: {run: sound-conch}
      tether:
        label: Tie yourself to Wren and have her lead, for 1 Loyalty
        examples: [I rope myself to Wren, I tie us together, I ask Wren to lead me through the storm]
        when: wren.ally and wren.loyalty and not scene.fight and not whiteout.overcome
        do:
          - She looks at the cord for a long moment before she holds out her wrist.
          - spend: wren
          - overcome: whiteout
    things:
      post:
        name: the iron post
        also: [posts, marker]
        look: Taller than you, and humming in the wind.
        reveals:
          - say: An arrow is cast into the top, and the figure 90. Now you have a line to walk.
            remember: knows-posts
            expose: whiteout
    obstacles:
      whiteout:
        name: the blowing salt
        also: [whiteout, way, path, road, storm]
        label: Find the way through the blowing salt
        approach: [wits, will]
        look: White in every direction, including down.
        overcome: A post, and another post, and then a smell of old smoke and goats. Tamarisk is just ahead.
        hard:
          - say: You come on footprints, and follow them gladly for a mile before you know them for your own.
            advance: white
    costs:
      - say: The salt gets under your scarf and takes the skin off.
        harm: minor
      - say: You lose the line of posts, and have to cast about for it.
        advance: white
      - say: You go down on the crust, twisting so as to land under the jar and not on it.
        disadvantage: hero
    exits:
      tamarisk:
        label: Press on to Tamarisk
        also: [east, onward, town]
        needs: whiteout.overcome
        shut: You can't tell east from up. Find the way through the blowing salt first.

  tamarisk:
    title: Tamarisk
    also: [square]
    tags: [outdoors, town, crowd]
    say:
      - >-
        The houses have no roofs. The whole town is in the square, queuing with empty cups at a dry well, and the
        reeve is walking down the line telling them that it will be today. On the kerb of the well sits a grey man
        with a sword across his knees.
      - >-
        "Bailiff Crake," he says. "I came round by the coast. {if riders.clock >= 4: My riders are in the next street. |
        The rest will be along.} Give me the jar{if wren.joined: , and I'll tear up the girl's warrant | , and you can
        go home}."
    again: Four hundred faces turn to see whether you still have the jar.
    answers:
      charge: The reeve, for as long as they believe her. That is about one more day.
      hidden: Crake sits with one foot tucked behind the other, like someone used to a leg iron.
    people:
      crake:
        name: Bailiff Crake
        pronoun: he
        also: [bailiff, grey man, sword]
        toughness: tough
        harm: major
        armour: 1
        morale: yields
        threat: riders
        tags: [company]
        look: Neat, tired and fifty. He has brought his own water, and isn't drinking it in front of them.
        reveals:
          - say: There is a ridge under his left boot, where an iron was. He is Company stock, like the rakers.
            remember: knows-crake
        talk:
          - '"They won''t die," he says. "They''ll sign, and we''ll water them. It''s a life. People have it."'
          - when: knows-crake
            say: '"Three hundred and forty marks," he says. "The jar clears it. I''d like to see a tree."'
        request: Ask Crake to let the jar go
        disposed: debts-burnt or rakers-free and knows-crake
        lever:
          - >-
            "I owe the Company three hundred and forty marks, and that jar clears it. Show me another way out of the
            ledger, or give me enough to run on."
          - remember: knows-crake
        meet:
          label: '{if ledger.carried: Give Crake the ledger | {if debts-burnt: Show Crake the ash on your hands | Give Crake your fee}}'
          when: ledger.carried or debts-burnt or fee.carried
          do:
            - when: ledger.carried
              lose: ledger
              otherwise:
                when: not debts-burnt
                do:
                  - lose: fee
                  - when: fee-shared and wren.joined
                    say: '"Half of that was mine," says Wren.'
                    loyalty: {wren: -1}
        convinced:
          - Crake folds the writ small, and drops it down the well. "Which way are the trees?" he says.
          - end: riders
        offers:
          - say: He hands his waterskin to the nearest child, and his spare to you.
            gain: supplies
        attacked:
          - when: riders.clock >= 4
            say: He whistles through his teeth, and hooves answer.
            spawn: outrider
        soft:
          - when: crake.standing
            say: Crake shifts his grip. He has stopped looking at you, and is measuring the distance to the jar's strap.
            signal:
              name: the cut at the strap
              from: crake
              answers: [danger, defend, magic, melee]
              lands: [The strap parts and the jar hits the cobbles., run: crack-jar]
        defeated:
          - when: not crake.convinced
            say: The writ blows away across the square. Nobody picks it up.
            end: riders
        actions:
          sell:
            label: Hand the jar over to Crake, and give up
            examples: [I give Crake the jar, I accept his offer, I surrender the jar, I sell the jar to the bailiff]
            when: not crake.convinced and not crake.defeated
            do:
              choose:
                ask: The reeve has stopped walking. Do you mean it?
                options:
                  keep: Keep hold of the jar
                  sell: {label: Let him take it, means: this ends the story, do: {ending: paid-in-full}}
      reeve:
        name: the reeve
        pronoun: she
        also: [mayor, headwoman, woman, elder]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: She has given her ration away so often that her rings have slid off. She wears them on a string.
        talk:
          - '"There''s a hook at the bottom of the well," she says. "Just hang it up. We''ve buried nine."'
          - when: knows-knock
            say: '"I know what''s in it. I read the catalogue." She holds your eye. "Two of the nine were six years old."'
          - when: knows-rain
            say: '"One night''s rain, and then walk? My mother planted those trees. You would have to convince me."'
        request: Ask the reeve to put out every pot, and make ready to leave
        disposed: reeve.talked >= 3
        lever: '"They sold their roofs because I said so. If it was for one night''s rain, you tell them. I can''t."'
        meet:
          label: Tell the town yourself that it may have to leave
          do:
            - You climb on a cart and say it. Nobody throws anything. An old man asks if you could say it again.
            - shock: minor
            - advance: white
        convinced:
          - >-
            She gives the order. Pots, troughs, cradles and boots are set out in rows, and people begin tying up
            bundles. "I'd still rather you used the hook," she says.
          - remember: [knows-rain, town-ready]
        offers:
          - say: She has the town's last bandage, and insists.
            recover: major
        attacked:
          - A sound goes through the queue that you will not forget.
          - shock: major
          - loyalty: {wren: -3}
    things:
      queue:
        name: the queue
        also: [people, townsfolk, children, cups, line, houses, trees]
        look: They have put the children at the front. One has brought a cup for her doll as well.
    obstacles:
      cordon:
        name: the crowd
        also: [past crake, press]
        when: not crake.convinced and not crake.defeated
        label: Slip past Crake in the crowd
        approach: [finesse, charm]
        look: If the queue happened to surge, one man could not watch every side of the well.
        overcome:
          - The queue understands. It sways, and closes round Crake like a hand, and you are at the kerb.
          - when: crake.standing
            dismiss: crake
        hard:
          - when: not scene.fight
            weight: 3
            say: The crowd parts at the wrong moment. Crake sighs, and stands up.
            provoke: crake
      shaft:
        name: the well shaft
        also: [well, rope, windlass, bucket, kerb]
        when: crake.convinced or crake.defeated or cordon.overcome
        label: Climb down the shaft with the jar
        approach: [finesse, force]
        look: >-
          Sixty feet, and narrower than your elbows. They have hung a new bucket with a ribbon on it, but the good rope
          was sold with the goats. A cracked jar would not stand many knocks.
        overcome:
          - You go down with your back against one wall and your feet against the other, and the jar in your lap.
          - go: well
        costs:
          - say: Near the bottom a stone turns under your heel, and you save the jar with your elbow.
            harm: minor
        hard:
          - say: The rope parts. You jam yourself across the shaft ten feet down, and the jar takes the weight.
            do: [run: crack-jar, run: crack-jar]
    costs:
      - say: Someone in the queue gets a hand to the jar, and then ten people do. You have to hurt one to get it back.
        once: yes
        shock: minor
      - say: A child is looking at your waterskin. It is no use pretending that you haven't seen.
        lose: supplies
      - say: Hooves ring in the next street, and stop, and come on again.
        advance: riders
      - say: Salt has begun to pour over the south wall like sand in a glass.
        advance: white
    exits:
      well:
        label: Go down the well
        also: [down]
        when: shaft.overcome or not shaft.here
        needs: shaft.overcome
        shut: Crake is sitting on the kerb. Talk him round, fight him, or slip past in the crowd.

  well:
    title: The Bottom of the Well
    tags: [underground, dark]
    say:
      - >-
        Sixty feet down, the sky is a coin. The floor is cracked mud, and there is a new iron hook in the wall. You
        unsling the jar. For the first time since Verrin, it is perfectly quiet.
      - >-
        You can hang it on the hook, and the town will drink for ever while she stays in the dark. You can break it,
        and she will go free{if town-ready: , with one night's rain for the town if you can keep your nerve | , though
        nobody above is ready to catch the rain}.
        {if knows-name: Or you can call her by name, and ask what she wants. | {if knows-keeper: You never learned
        her name.}}
      - when: wren.ally
        say: Wren has come down after you, grey with fright. She is looking at the hook.
    again: The hook is still there.
    answers:
      next: Whatever you do here, nobody will ever come down to undo it.
    things:
      hook:
        name: the hook
        also: [iron]
        look: The smith made it from the town's last plough. Someone has wrapped it in wool, so as not to chafe.
      mud:
        name: the mud
        also: [floor, ground, wall, walls, stones]
        look: Cracked into plates. The old spring came in through a hole no bigger than a mouth.
        reveals:
          - say: >-
              There is a seat cut in the wall, worn hollow. Somebody used to sit here and keep the old spring company.
              The dust on it is about as old as the drought.
            remember: knows-keeper
    actions:
      hang:
        label: Hang the jar on the hook, sealed
        examples: [I hang the jar, I put the jar on the hook, I leave the jar in the well, I finish the job]
        intent: danger
        approach: force
        when: not wren.ally or wren.loyalty >= 2
        do:
          - She throws herself from side to side, and the wet clay squirms in your hands. You hang it up anyway.
          - ending: sweet-water
        miss:
          - She knows what a hook is. The jar leaps out of your hands, hits the wall, and hits the floor.
          - run: crack-jar
          - run: crack-jar
      wrest:
        label: Hang the jar on the hook, in spite of Wren
        intent: danger
        examples: [I push past Wren, I hang the jar, I put the jar on the hook, I take the stone from her]
        when: wren.ally and wren.loyalty < 2
        do:
          - The stone rings on the wall, an inch wide. The jar is on the hook, and the mud is already darkening.
          - ending: sweet-water
        miss:
          - She has always been good with a stone.
          - ending: spilt
      free:
        label: Break the jar, and hold her long enough to ask for rain
        intent: danger
        approach: will
        examples: [I smash the jar, I free the spring, I open the jar, I break the seal, I set her free]
        when: town-ready
        do:
          - She comes out like a river through a keyhole. You keep your hands in it, and say please.
          - ending: one-nights-rain
        miss:
          - She comes out like a river through a keyhole, and you flinch.
          - ending: spilt
      smash:
        label: Break the jar, though the town isn't ready
        examples: [I smash the jar, I free the spring, I open the jar, I break the seal, I set her free]
        when: not town-ready
        repeat: yes
        do:
          choose:
            ask: Nobody above has put out a pot. You could climb back up and talk to the reeve.
            options:
              wait: Not yet
              smash: {label: Break it anyway, means: this ends the story, do: {ending: spilt}}
      ask:
        label: Call Issel by name, and ask her to stay
        examples: [I ask Issel to stay, I say her name, I ask the spring what she wants, Issel will you stay, I talk to Issel]
        intent: persuade
        when: knows-name
        do:
          - >-
            It takes a long time, by yes and no. She would stay, with the seal off, if someone who carried her came down
            every day to talk. You ask if she will promise never to leave, and she knocks twice. She is six, and there
            are four hundred people up there.
          - remember: knows-terms
        partial:
          - By the end she is crying, and it comes through the clay onto your hands.
          - shock: minor
        miss:
          - The last person to call her by name had a jar behind his back. She throws herself against the clay.
          - run: crack-jar
      stay:
        label: Unseal her, and promise to stay for life
        examples: [I promise to stay, I will be her keeper, I agree to her terms, I say that I will come every day]
        intent: danger
        approach: will
        when: knows-terms
        do: {ending: the-keeper}
        miss:
          - You peel back the lead. For one moment you think of the road home, and she feels you think it.
          - ending: spilt
      share:
        label: Unseal her, and go halves with Wren on the staying
        examples: [I ask Wren to share it, I look at Wren, we both stay, Wren and I take turns]
        when: knows-terms and wren.ally and wren.loyalty >= 3
        do: {ending: an-even-half}
    events:
      stone:
        when: wren.ally and wren.loyalty < 2
        do: Wren has picked up a stone. "Not the hook," she says. "I'm sorry. I don't know you well enough to let you."
      trust:
        when: wren.ally and wren.loyalty >= 2
        do: '"I won''t stop you," says Wren. "Two days ago I would have. I want you to know I''m not stopping you."'
      halves:
        when: knows-terms and wren.ally
        do:
          when: wren.loyalty >= 3
          say: '"Someone who carried her," says Wren slowly. "I carried her a bit. Did she say it had to be the same someone?"'
          otherwise: '"Don''t look at me," says Wren. "I''ve been kept in one place. I''d need a better reason than you."'
    costs:
      - say: Salt comes hissing down the shaft, and gets in your eyes.
        disadvantage: hero
      - say: Someone at the top calls down to ask if it is done yet. It is a child's voice.
        once: yes
        shock: minor
    exits:
      tamarisk:
        label: Climb back up to the square
        also: [up, back, out]

foes:
  helmsman:
    name: the helmsman
    pronoun: he
    also: [tall one, steersman, pilot, captain, oar, dead man]
    toughness: tough
    harm: severe
    threat: white
    tags: [undead]
    look: He has held his course for nine hundred years. The oar is twelve feet long, and he carries it like a rake.
    talk:
      - '"I had forty men and a following wind," he says. "Then I had forty men. Somebody knows where it went."'
    request: Tell the helmsman where the sea went
    willing: vault.visited
    lever: '"The living say anything," he says. "Open it a crack. Let me smell that it is the same water."'
    meet:
      label: Crack the jar, to let the helmsman smell the sea
      when: cracks < 2
      do: {run: crack-jar}
    convinced:
      - '"In jars," he says. "Under the Deeps." He puts the oar over, and the whole storm heels a little to the west.'
      - setback: white
      - dismiss: helmsman
    defeated:
      - when: not helmsman.convinced
        say: The oar stays upright in the salt. With nobody to steer it, the wind begins to wander.
        setback: white
    soft:
      - say: The helmsman takes the oar in both hands, and measures the swing against the jar on your back.
        signal:
          name: the swing at the jar
          from: helmsman
          answers: [danger, defend, magic]
          lands: [It sounds like a dropped plate., run: crack-jar]
    hard:
      - say: The helmsman leans on his oar, and the storm comes round onto your heading.
        advance: white

routines:
  sound-conch:
    - >-
      The note is the one that called ships into harbour. The rowers lift their heads, ship their oars, and lie down.
      For a moment even the wind listens.
    - flee: rowers
    - mark: {conch: sounded}
