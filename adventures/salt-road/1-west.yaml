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
    again: The bar, the trough, the tollkeeper's stool.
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
          - '"No jars," he says. "Company''s orders, since midnight. Is that a jar? Don''t tell me, I''d have to get up."'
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
        overcome: You go over while the tollkeeper is looking at his foot, and down by the rings. The road lies open, east.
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
        needs: tollkeeper.convinced or tollkeeper.defeated or sea-wall.overcome
        shut: The bar is down. Talk the tollkeeper round, or climb the sea wall.
        do: {advance: riders}

  milestones:
    title: The Ninth Milestone
    tags: [outdoors, wild]
    say:
      - >-
        By noon there is nothing but white ground and the road. At the ninth milestone a cart lies on its side, with a
        mule still in the traces and the carter pinned by one leg. "No hurry," she calls. "I've only been here since
        yesterday."
      - The road forks here. North is the mast of a stranded ship, and south the smoke of the Company's pans.
    again: The milestone, the cart and the fork.
    enter:
      once: yes
      when: wren.ally
      say: 'Tip: Wren takes orders, and you roll for her. Try "Wren, lift the cart", or do it yourself.'
    answers:
      lately: Company horses passed this cart at dusk, close enough to touch, and didn't stop.
      beware: The white bar along the southern sky is not a cloud.
    people:
      carter:
        name: the carter
        pronoun: she
        also: [woman, ibbet, driver, leg]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        mended:
          - Nothing is broken but the skin. You bind it, and she says that she has had worse from the mule.
          - expose: carter
        look: Fifty, with a split lip and a hat over her face. She has been rationing one onion.
        talk:
          - when: not cart.overcome
            say: '"Company patrol came by," she says. "Offered to lift it for eleven marks. I''m thinking it over."'
          - '"Going by the ship? Walk soft. There''s a crab in it that never heard the sea had gone."'
          - when: cart.overcome
            say: '"If the White catches you, find the iron posts. Ninety paces apart, all the way to Tamarisk."'
            remember: knows-posts
        request: Ask the carter to send the riders the wrong way
        disposed: cart.overcome
        lever: '"I''d love to help," she says. "There''s this cart."'
        meet:
          label: Dig the carter out, however long it takes
          do:
            - when: not cart.overcome
              advance: white
              overcome: cart
        convinced:
          - '"Two people and a jar? Turned back, Bailiff. Lost their nerve." She tries it a few ways, to get the voice right.'
          - setback: riders
        offers:
          - say: She makes you take the rest of the onions.
            gain: supplies
        attacked:
          - She doesn't even get her hands up.
          - loyalty: {wren: -1}
    obstacles:
      cart:
        name: the cart
        also: [wagon, wheel, axle]
        label: Get the cart off the carter
        approach: [force, wits]
        look: Loaded with onions, and lying on the soft side of the road. A lever might do it, or a strong back.
        overcome:
          - when: carter.here
            do:
              - >-
                The cart comes up, and over. The carter counts her toes. "I pay my debts," she says, and hands you a
                skin of water. "If you meet the dead, spill some. They'll go for that and not for you."
              - gain: supplies
              - remember: knows-dead
            otherwise: The cart comes up, and over. It is too late to matter.
    things:
      milestone:
        name: the milestone
        also: [stone, inscription, barnacles]
        look: THE EMPEROR, FINDING A SEA IN HIS WAY, REMOVED IT. There are barnacles on the lettering.
        reveals:
          - say: Carters have scratched advice on the back. The clearest says POSTS EVERY 90 PACES, COUNT THEM.
            remember: knows-posts
      mule:
        name: the mule
        also: [traces, animal, onions]
        look: It has eaten every onion that it can reach, and bears you no good will.
        actions:
          haul:
            label: Hitch the mule to the high side of the cart
            examples: [I use the mule to pull the cart, I get the mule to haul, I lead the mule forward]
            when: not cart.overcome
            do:
              - It takes an onion and some threats. The mule leans into the traces, and the cart creaks.
              - expose: cart
    costs:
      - say: It takes longer than it should, under that sun, and you drink more than you meant to.
        lose: supplies
      - say: The mule starts braying. Out here it must carry for miles.
        when: mule.here
        advance: riders
      - say: When you next look up, the shadow of the milestone has moved a hand's breadth.
        advance: white
    exits:
      hulk:
        label: Go north, by the stranded ship
        also: [north, ship, mast, wreck, left]
      pans:
        label: Go south, through the pans
        also: [south, smoke, right]

  hulk:
    title: The Stranded Ship
    also: [galley, deck, hold]
    tags: [indoors, wild]
    say:
      - >-
        An imperial galley sits upright on the salt, oars out. You step in through a hole in her side. The hold is
        lined with empty racks, each shaped for a jar. A harpoon hangs by the ladder, and the ship's log lies open on a
        desk, just beyond a boulder.
      - The boulder is a crab, and it is asleep.
    again: The galley's hold, ribbed with light.
    enter:
      once: yes
      say: 'Tip: Not every foe has to be fought. If you are unsure what is worth doing, /leads lists what is open.'
    answers:
      beware: The crab's feelers turn to follow the jar, even in its sleep. Be quick.
      useful: The log would list the cargo, and your jar has a number on it.
    foes:
      crab:
        name: the crab
        also: [boulder, beast, monster, claw, shell]
        toughness: tough
        harm: severe
        armour: 1
        tags: [beast, large, mindless, unaware]
        look: It is as big as a hay cart, and has been waiting nine hundred years for the tide.
        lore:
          - say: The shell is thin just behind the eyes. Whalers used a harpoon.
            expose: crab
        soft:
          - when: not crab.unaware
            say: The crab lifts its big claw, and opens it as wide as a door.
            signal: {name: the great claw, from: crab, lands: {harm: crab}}
        hard:
          - when: not crab.unaware
            say: The small claw reaches past you, quite delicately, and taps the jar.
            run: crack-jar
        defeated: The crab settles, leg by leg. A cupful of the old sea runs out of it.
        actions:
          creep:
            label: Creep past the crab to the desk
            intent: danger
            approach: finesse
            examples: [I sneak past the crab, I tiptoe round the crab, I creep to the desk without waking it]
            when: crab.unaware and log.unrevealed
            do:
              - You step over one leg, and under another. Now you can take your time with the log.
              - expose: log
          tide:
            label: Lure the crab outside with a trail of water
            examples: [I pour water to lure the crab away, I distract the crab with water, I feed the crab]
            when: hero.supplies
            do:
              - It follows the wet line out through the hole and away over the salt, sure that the tide has turned.
              - lose: supplies
              - dismiss: crab
    things:
      log:
        name: the ship's log
        also: [book, logbook, desk, manifest, pages, lists, numbers, entry]
        look: >-
          The last entry says, "Sea lower again. The cargo cries at night, and the men don't like it." The pages
          before it list the cargo by number, and would need a careful search.
        reveals:
          - say: >-
              You ease the pages apart. "No. 412. A small spring, sweet, from under a fig tree. Came when called. Name of
              Issel." When you say it aloud, the jar goes very still.
            remember: knows-name
          - say: '"No. 388 dropped on deck. Rained all night, and she was gone. Stopped from the boy''s wages."'
            remember: knows-rain
      racks:
        name: the racks
        also: [rack, shelves, straw, sockets, ladder]
        look: Hundreds of round sockets, padded with straw. In one of them a sailor has left a toy boat.
        reveals:
          - say: Behind the last rack is the steward's private store, a crock of honey that is as good as ever.
            gain: supplies
      hull:
        name: the hull
        also: [hole, oars, mast, side, benches]
        look: The hole was made from the outside, by a claw. The oars are all at the same angle, and the benches are empty.
    items:
      harpoon:
        name: the harpoon
        harm: major
        tags: [melee, felling]
        look: Seven feet of bronze and ash, made for things much bigger than you.
    costs:
      - when: crab.here and crab.unaware
        say: A plank cracks under your heel. Two eyes go up on their stalks.
        unmark: {crab: unaware}
      - say: A rotten beam lets go, and you get your shoulder under it to save the jar.
        harm: minor
      - say: The mast groans and sheds its crust of salt, in a plume that can be seen from Verrin.
        once: yes
        advance: riders
    hard:
      - when: crab.here and crab.unaware
        weight: 4
        say: The jar knocks, loudly. The boulder stands up.
        unmark: {crab: unaware}
    exits:
      shrine:
        label: Go on east, to the shrine
        also: [east, onward, out, outside]
      pans:
        label: Cut south to the pans, and lose an hour
        also: [south, smoke]
        when: not pans.visited
        do: {advance: white}

  pans:
    title: The Pans
    also: [saltworks, camp]
    tags: [outdoors, crowd]
    say:
      - >-
        Thirty rakers stand shin-deep in brine, on one long chain. An overseer watches them from the door of the
        counting hut, with the key at her belt and a ledger on the table behind her. The road runs straight past, and
        she has not yet decided whether you are her business.
      - when: wren.ally
        say: Wren has pulled her scarf up to her eyes. She is looking at the chain.
    again: Brine, glare and the counting hut.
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
        also: [key, foreman, boss, whip]
        toughness: ordinary
        harm: major
        morale: yields
        tags: [company]
        look: A lean woman with a rake handle. She keeps glancing south, at the weather.
        talk:
          - '"If the White comes, I''m to save the ledger and leave the stock," she says. She means the people.'
          - say: '"Crake? He was raised on that chain. He''s in the book like everyone else. So am I."'
            remember: knows-crake
        request: Ask the overseer to unlock the chain before the storm
        disposed: overseer.talked >= 2
        lever: '"If I''m robbed, it''s not my fault," she says slowly. "But I''d have to flash for the bailiff, after."'
        meet:
          label: Let the overseer report that you robbed her
          do: {advance: riders}
        convinced:
          - She drops the key in the brine, and goes to look at the horizon.
          - overcome: chain
          - overcome: hut
        offers:
          - say: '"The bridge guards have had no water in three days. I signed the order."'
            remember: knows-sergeant
        defeated:
          - when: not overseer.convinced
            do:
              - The key is in your hand. Thirty rakes have stopped moving.
              - overcome: chain
              - overcome: hut
      rakers:
        name: the rakers
        also: [raker, workers, slaves, prisoners, linnet]
        when: not rakers-free
        toughness: weak
        harm: minor
        morale: yields
        tags: [chained, helpless]
        look: The youngest is about eight. When one wants to speak to another, they tap on the chain.
        talk:
          - say: >-
              A woman called Linnet speaks without lifting her head. "Your jar's talking. One for yes and two for no, same
              as us. It's been saying no since you came over the rise."
            remember: knows-knock
        request: Ask the rakers to rise
        never: '"With this on?" Linnet lifts her foot, and twenty-nine other feet shift with it.'
        attacked:
          - They can't even scatter.
          - loyalty: {wren: -3}
    obstacles:
      chain:
        name: the chain
        also: [lock, padlock, irons, shackles, chains]
        label: Get the chain off the rakers
        approach: [force, finesse]
        look: It runs through thirty leg irons to one padlock, which the brine has been eating for years.
        overcome:
          - >-
            The chain runs out through thirty irons, with a noise like an anchor going down. The rakers stand a moment,
            and then walk off in thirty directions. The Company will have to chase them all.
          - remember: rakers-free
          - setback: riders
          - when: wren.ally
            say: A woman stops in front of Wren. "You said a week," she says, and takes Wren's face in both hands.
            loyalty: {wren: 1}
      hut:
        name: the counting hut
        also: [door, window, table, office]
        label: Slip into the counting hut
        approach: [finesse, wits]
        look: Salt blocks and a tin roof. There is a window at the back, and the ledger is just inside it.
        overcome:
          - Nobody is watching the ledger now. It is heavier than the jar.
          - gain: ledger
    things:
      brine:
        name: the brine
        also: [pan, rakes, smoke, boilers]
        look: Pink, and as warm as blood. The older rakers have no toenails.
    costs:
      - say: A boy on the hut roof has been watching, and he has a signal mirror.
        advance: riders
      - say: You go into the brine to the knee, and it finds every blister that you have.
        disadvantage: hero
      - when: overseer.here and not overseer.convinced and not overseer.defeated and not scene.fight and not rakers-free
        say: The overseer has decided that you are her business.
        provoke: overseer
    exits:
      shrine:
        label: Go on east, to the shrine
        also: [east, onward, road]
      hulk:
        label: Cut north to the ship, and lose an hour
        also: [north, ship, mast]
        when: not hulk.visited
        do: {advance: white}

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
        examples: [I set fire to the ledger, I destroy the ledger, I tear up the book of debts]
        when: ledger.carried and not scene.fight
        do:
          - The salt in the paper makes it burn yellow. It takes a long time, and the smoke goes straight up.
          - lose: ledger
          - remember: debts-burnt
          - advance: riders
          - when: wren.ally
            say: Wren holds her own page until it reaches her fingers.
            loyalty: {wren: 1}
