scenes:
  salt-gate:
    title: The Salt Gate
    also: [verrin, city]
    tags: [outdoors, town]
    say:
      - >-
        Dawn, at the east gate of Verrin. The bar is down, and a tollkeeper sits beside it with his foot on a stool,
        under a board of Company notices. Past the horse trough, the old sea wall has slumped low enough to climb.
        On your back, the jar knocks.
    enter:
      once: yes
      say: 'Tip: Type what you do, in your own words: "I read the notices", or "I ask the tollkeeper to let us out".'
    events:
      menu:
        when: notices.seen or tollkeeper.talked or tollkeeper.asked or knows-knock or trough.seen or wren.talked
        do: 'Tip: Press Enter on an empty line for a menu of what you can do here, with the odds.'
    answers:
      next: Grooms are leading horses into the Company's yard. You have perhaps an hour.
      useful: The tollkeeper has gout, and nobody has asked him about it in years.
    people:
      tollkeeper:
        name: the tollkeeper
        pronoun: he
        also: [keeper, guard, gatekeeper, man, odo, foot, stool]
        toughness: weak
        harm: minor
        morale: yields
        look: A heavy man with a bandaged foot. His water jug is across the road, where the boy left it.
        talk:
          - '"No jars," he says. "Company''s orders, since midnight. Is that a jar? Don''t tell me, I''d have to
            get up."'
          - '"My sister''s in Tamarisk," he says, not looking at you. "She used to write."'
        request: Ask the tollkeeper to lift the bar
        disposed: tollkeeper.talked >= 2
        willing: tollkeeper.yielded
        lever: '"I might look the other way," he says, "if there were something over there to look at. Breakfast, say."'
        meet:
          label: Give the tollkeeper breakfast
          when: hero.supplies
          do: {lose: supplies}
        convinced: He leans on the counterweight, and the bar swings up. "I was asleep," he says. "It's well known."
        offers:
          - say: '"Take this to the lads on the bridge, if you want a friend. They''ve had no ration in three days."'
            remember: knows-sergeant
            gain: supplies
        actions:
          fetch:
            label: Fetch the tollkeeper his jug
            examples: [I bring him his water jug, I fetch the jug, I pick up the jug and hand it to him]
            when: not tollkeeper.attacked and not tollkeeper.convinced
            do:
              - He drinks half of it without breathing. "Eleven people have walked past that," he says.
              - mark: {tollkeeper: [disposed]}
              - expose: tollkeeper
        mended:
          - You loosen the bandage and prop the foot higher. He nearly weeps.
          - mark: {tollkeeper: disposed}
        attacked:
          - He gets one good bellow out, and the whole street hears it.
          - advance: riders
        defeated: There is nobody now to stop you lifting the bar.
    things:
      notices:
        name: the notices
        also: [board, notice, writ, poster, warrant, sign, runaways, wad, prices]
        look: >-
          The writ for your jar is on top, signed by a Bailiff Crake. Under it are the price of water, crossed out and
          raised twice, and a thick wad of runaways that would take some searching.
        reveals:
          - say: >-
              Six down in the wad is a raker, female, answers to Wren, owing 212 marks. Someone has tried to pick it off
              the board with a thumbnail.
            remember: knows-runaway
      trough:
        name: the horse trough
        also: [water]
        look: The last free water for forty miles. It is green.
        actions:
          fill:
            label: Fill a skin at the trough
            examples: [I fill my waterskin, I take some water, I drink from the trough]
            do: [You strain it through your sleeve. It will do., gain: supplies]
      bar:
        name: the bar
        also: [gate, barrier, counterweight]
        look: A ship's mast on a pivot. The counterweight is chained to the tollkeeper's stool.
    obstacles:
      sea-wall:
        name: the sea wall
        also: [wall, gap, rubble]
        label: Climb the sea wall
        approach: [finesse, force]
        look: Twelve feet of slumped stone, with mooring rings on the far side and nothing to moor.
        overcome:
          - You go up the rubble while nobody is looking, and down the far side by the mooring rings.
          - advance: riders
          - go: milestones
    costs:
      - say: A Company clerk at an upstairs window puts down his cup, and reaches for a pen.
        advance: riders
      - say: A beggar has seen everything, and names his price for having seen nothing.
        lose: supplies
      - say: You bark your shin on a mooring ring, and will be limping for the first mile.
        disadvantage: hero
    exits:
      milestones:
        label: Take the Salt Road east
        also: [east, road, out, gate, salt, onward]
        needs: tollkeeper.convinced or tollkeeper.defeated
        shut: The bar is down. Talk the tollkeeper round, or climb the sea wall.
        do: {advance: riders}
