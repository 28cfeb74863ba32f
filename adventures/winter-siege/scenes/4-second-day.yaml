scenes:
  bakehouse:
    title: The Bakehouse
    tags: [indoors, town, crowd]
    say:
      - >-
        The queue goes in at the door and round the walls, for the warmth. One of the two ovens has split, and the
        donkey that turned the mill has been eaten. Marrit the baker is cutting loaves into eighths with a wire, and
        talking as she cuts, and everyone can hear.
      - >-
        "Here's the keys," she says. "Ask the keys what a charter tastes like."
    again: The queue opens to let you through, slowly. Marrit doesn't stop cutting.
    answers:
      charge: The committee does what Marrit says, and Marrit keeps looking toward the Duke's camp.
      useful: A second oven would end the queue by noon, and people who aren't queueing don't hold meetings.
    people:
      marrit:
        name: Marrit
        pronoun: she
        also: [baker]
        tags: [townsfolk]
        scheme: long-cut
        look: Her eighths are exact. She takes hers last, from the crumbs on the wire.
        reveals:
          - say: She cuts one piece too many from every batch, and puts it on a shelf. It is for her son, whom the Duke took off the road.
            remember: knows-hostages
        talk:
          - >-
            "My gran was a villager," says Marrit. "She had to ask leave to marry, and she died at ninety, fat. Tell
            me what I'm missing."
          - say: >-
              "He's got twelve of ours in a cage, and my Col's one. He hangs them when the count goes against him. So
              you'll forgive me for not hoping."
            remember: knows-hostages
        request: Ask Marrit to give you until the count
        disposed: barley-shared or oven.mended
        willing: hostages-home or mill.overcome
        lever: '"Turn out your pack on my counter. Then go to the back of the queue, and stand in it."'
        meet:
          label: Turn out your pack, and stand in the queue
          do: [It takes two hours. The bread runs out four places ahead of you., lose: {supplies: 2}]
        convinced:
          - >-
            "Until the count," she says, loudly enough. Then she reaches down a white loaf from behind the flue. "That
            was for Col's wedding. Put it to some use."
          - gain: loaf
          - when: queue.active
            setback: {queue: 2}
        attacked: {run: outrage}
    obstacles:
      mill:
        name: the mill
        also: [millstone, donkey, harness, quern]
        when: not marrit.convinced
        label: Take the donkey's place, and turn the mill
        approach: [force]
        look: It takes six of the queue to move it, and they have to be fed for it afterwards.
        overcome: You go round in the donkey's collar for two hours, with the keys banging on your hip. The jokes stop after the first.
        costs:
          - say: Something gives in your back, and you keep walking.
            harm: {severity: minor, piercing: yes}
    things:
      oven:
        name: the split oven
        also: [oven, ovens, crack, flue]
        look: The frost got into it on the one night that it was let go out. Clay, rag and patience would mend it.
        mended:
          - You lie inside it on your back, packing the crack. By the time you have crawled out they are laying the fire.
          - when: queue.active
            setback: queue
      eighths:
        name: the loaves
        also: [bread, wire, eighths, shelf]
        look: Each piece is the size of a bar of soap, and much the same colour.
        reveals:
          - say: >-
              One piece from every batch has been put up on a shelf, under a card that says Col. He is in the Duke's
              cage.
            remember: knows-hostages
    costs:
      - say: Somebody at the back repeats what you said, in your voice, and gets a laugh.
        run: stir-queue
      - say: The woman next to you has been dead for some minutes. The queue was holding her up.
        once: yes
        add: {souls: -1}
        shock: minor
    exits: &home
      hall:
        label: Go back to the hall
        also: [back, hall, leave, return]

  countermine:
    title: The Countermine
    tags: [underground, dark]
    say:
      - >-
        You go down through the library's cellar and forty yards on your elbows, following a bowl of water that
        shivers. Then the clay gives way, and you are looking into the Duke's gallery. The town wall is overhead,
        standing on props smeared with pig fat.
      - Two miners are eating their dinner with their backs to you.
    again: The hole is as you left it. There are more props.
    answers:
      next: They will fire the props tonight. Pull the king prop now, and the roof falls on their side of the wall.
      hidden:
        - There is a draught, and it comes from some brickwork older than the town.
        - remember: knows-drain
    foes:
      miner:
        name: the miner
        pronoun: he
        also: [miners, sapper, digger]
        count: 2
        toughness: weak
        morale: flees
        tags: [unaware]
        look: Lead miners from Oss, stripped to the waist. It is the first warm work that they have had all winter.
        talk:
          - >-
            "Don't shout," he whispers, looking at the roof. "Whoever you are."
        request: Tell the miners to get out while they can
        disposed: yes
        convinced: [They look at the king prop and at you. They take their dinner with them., flee: miner]
    obstacles:
      props:
        name: the props
        also: [prop, king prop, gallery, roof, timbers, fat]
        label: Bring down the props of the gallery
        approach: [force, wits]
        look: One is thicker than the rest, and the miners have tied a ribbon round it for luck.
        overcome:
          - >-
            The king prop goes, and you are back up your hole with the roof coming down behind your heels. A month's
            digging is gone. They will have to make do with their second gallery, which is half the size.
          - remember: mine-fallen
          - when: miner.standing
            flee: miner
          - setback: {household: 2}
        costs:
          - say: A hundredweight of clay lands on your legs.
            harm: major
          - say: You get out. Your pack is still in there, mostly.
            lose: supplies
        hard:
          - say: The wrong prop moves, and the roof comes down to meet you.
            harm: major
    things:
      brickwork:
        name: the old brickwork
        also: [bricks, draught, drain, clay, bowl]
        look: The miners have dug round a curve of thin red bricks, and not asked what it is.
        reveals:
          - say: You pull one out. Behind it is an imperial drain as high as a door, and a smell of pine woods.
            remember: knows-drain
    costs:
      - say: The lamp goes out, and you can feel exactly how much hill there is.
        shock: minor
      - say: Someone further down the gallery has heard, and the picks speed up.
        run: press-army
    exits: *home

  pike-camp:
    title: The Parley
    also: [camp]
    tags: [outdoors, crowd]
    say:
      - >-
        You walk out under a tablecloth. The Grey Pikes have set a drum on the ice for a table, and Captain Dray sits
        behind it with her account book. Her champion stands by, holding a sword like a plank.
      - >-
        "I am owed eleven thousand crowns," she says. "The Duke says that it's in his chest, or failing that in your
        houses. I don't much want to go and look. Give me something to tell them."
      - remember: knows-unpaid
    again: Captain Dray turns to a new page. The figure has gone up.
    answers:
      charge: Dray commands for as long as she can show them a profit or a reason. By their custom, a lost duel is a reason.
    people:
      dray:
        name: Captain Dray
        pronoun: she
        also: [captain, dray]
        toughness: tough
        armour: 1
        morale: yields
        tags: [pike]
        look: Fifty, with spectacles tied on with string. Her boots are as bad as her men's.
        reveals:
          - She has a second list, of those who have frozen on sentry. The Duke's frost doesn't know whose side it is on.
        talk:
          - '"I lost nine last night," says Dray. "They heard their mothers. Is that you doing that, or him?"'
          - about: [pay, wages, chest, money, duke]
            say: >-
              "I have seen the outside of that chest eleven times," says Dray. "If anyone showed me the inside, I
              should know what to do."
        request: Ask Captain Dray to keep the Pikes out of it
        disposed: dray.revealed or knows-summons or prisoner.mended
        willing: pay-stone.carried or champion.defeated
        lever: >-
          "Something on account. Your bell is four hundredweight of bronze, and I'm told that there is altar plate."
        meet:
          label: Promise her the bell and the altar plate
          do: [You sign. It will be known in the bread queue before you are back., run: stir-queue]
        convinced:
          - >-
            She rules two lines under the Duke's account. "We shall be indisposed," she says. "I have thirty who won't
            last another night outdoors. Take them in, and you can count them."
          - run: pikes-stand-down
        offers:
          - say: >-
              "And that chest of his takes two men to lift and doesn't clink. I mention it."
            remember: knows-empty
        attacked:
          - You have drawn under a flag. Six hundred people stand up.
          - when: pikes.active
            advance: {pikes: 2}
          - provoke: champion
        actions:
          hand-over:
            label: Betray Farthing, and hand him back to the Pikes
            examples: [I give them Farthing, I hand over the deserter, I trade Farthing for peace]
            when: farthing.joined and not farthing.claimed and not pikes-out and not scene.fight
            do:
              - >-
                "Quite right," says Farthing. "I'd have suggested it." They have the rope over a wagon pole before you
                are halfway home, and it keeps them happy for the rest of the siege.
              - leave: farthing
              - run: pikes-stand-down
          claim:
            label: Tell the Pikes that Farthing is yours now
            examples: [I refuse to give up Farthing, Farthing stays with me, I say he is one of ours]
            when: farthing.joined and not pikes-out and not scene.fight
            do:
              - You say it so that the back rows can hear. They don't like it. Farthing looks behind him, to see who you mean.
              - mark: {farthing: claimed}
              - loyalty: {farthing: 1}
              - unmark: {farthing: neglect}
              - advance: pikes
      champion:
        name: the champion
        pronoun: he
        also: [swordsman, big man, sword]
        toughness: tough
        harm: major
        morale: yields
        tags: [pike]
        look: He gets double rations, and is ashamed of it.
        talk:
          - >-
            "First to sit down loses," he says. "If it's me, we all stay home. It's in the articles."
        request: Ask the champion to lose
        never: >-
          "I've often thought of it," he says. "But they can tell."
        defeated:
          - He sits down on the ice. "Articles," he says to the captain, and the word goes back through the ranks like a sigh.
          - run: pikes-stand-down
        actions:
          duel:
            label: Challenge the champion, under the Pikes' articles
            examples: [I challenge him to a duel, I demand single combat, I will fight your champion]
            when: not pikes-out and not scene.fight
            do: [They pace out a ring and start taking bets., provoke: champion]
    things:
      account-book:
        name: the account book
        also: [book, accounts, drum, tablecloth]
        look: Every man has a line, and the dead are still accruing.
        reveals:
          - say: The Duke's payments stop at harvest. Beside each week since, she has written "Shown the chest."
            mark: {dray: disposed}
    events:
      wanted:
        when: farthing.joined
        do: >-
          "And that is my drummer, who was due to report," says Dray. "They would sit out the week for the pleasure of
          hanging him. It's your cheapest way."
    costs:
      - say: A sergeant has been looking at your wrists, and telling the others how little fight is left in Skarrow.
        advance: pikes
      - say: From the wall, it looks very much as though you are being given dinner.
        run: stir-queue
    exits: *home

  net-loft:
    title: The Net Loft
    tags: [indoors, town, dark]
    say:
      - >-
        The ground is too hard for graves, so the dead are kept in the old net loft on the hill. They were laid in
        rows with their feet to the wall. This morning they are all lying with their heads toward the hatch, and the
        nearest has its hand on the ring.
      - At the far end a tall girl with a plait is sitting up. She has no label on her toe.
    again: They are a yard nearer to the hatch.
    answers:
      next: At dusk they will go out and knock, unless they are tied down or told who they are.
    people:
      annis:
        name: the tall girl
        pronoun: she
        also: [girl, annis, plait, daughter]
        tags: [undead, mindless, annis-herself]
        look: She has a gate sentry's badge. Her arms are still curved, from carrying someone.
        talk:
          - >-
            "Open the gate," she says, quite cheerfully. "We're nearly there."
        never: >-
          "We're nearly there."
        attacked:
          when: rusk.joined
          say: Rusk makes a noise that you have never heard from a person.
          loyalty: {rusk: -2}
        actions:
          fetch-rusk:
            label: Walk Rusk to the far end of the loft
            examples: [I bring Rusk to her daughter, I show Rusk the girl, I take Rusk by the arm]
            when: rusk.ally and not scene.fight
            do:
              - >-
                It is twelve steps, and you carry most of her weight. Rusk looks for a long time. Then she undoes the
                plait, which was done wrong, and does it again, and you stay and hold the ribbon.
              - remember: knows-annis
              - loyalty: {rusk: 1}
              - unmark: {rusk: neglect}
              - shock: minor
    obstacles:
      nets:
        name: the nets
        also: [net, hatch, ring, ropes]
        when: not dead-settled
        label: Lash the dead down under the nets
        approach: [finesse, force]
        look: Tarred herring net, enough for all of them. You would have to crawl across them to reach the cleats.
        overcome:
          - You draw the last knot. The whole floor strains once, like a catch, and lies quiet.
          - run: settle-dead
        hard:
          - say: The one that you are kneeling on takes hold of your belt.
            spawn: caller
    things:
      labels:
        name: the dead
        also: [labels, label, bodies, rows, corpses]
        look: A hundred and six parcel labels, in the same square handwriting.
        reveals:
          - say: Each has been given a crust to hold, in the old way. It is what you give a guest, so that it can't hurt you.
            remember: knows-law
    actions:
      name-them:
        label: Say their names over them
        intent: danger
        approach: will
        examples: [I read out the labels, I pray over the dead, I speak their names, I lay the dead to rest]
        when: not dead-settled and not scene.fight
        do:
          - You go down the rows on your knees. Each, as it hears itself, lets go of something and becomes heavier.
          - run: settle-dead
    costs:
      - say: One of them is someone who lent you a blanket in October. You hadn't heard.
        once: yes
        shock: minor
      - say: The cold in here goes through your knees and into the bone.
        harm: {severity: minor, piercing: yes}
    exits: *home

routines:
  pikes-stand-down:
    when: not pikes-out
    do:
      - remember: pikes-out
      - end: pikes
      - when: dray.convinced
        add: {souls: 30}
  settle-dead:
    - remember: dead-settled
    - setback: {guest: 2}
