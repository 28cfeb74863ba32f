obstacles:
  stock-ferry:
    name: the ferry
    also: [boat, river, snag, rope, swim]
    label: Swim a rope out to the ferry
    approach: [force, finesse]
    look: Forty yards out, and the water between is carrying whole trees.
    costs:
      - {say: The river goes through your pack on the way., lose: supplies}
      - {say: A drowned branch rakes you from hip to shoulder., harm: minor}
    overcome:
      - You get a turn of rope round the stern post, and the ferry swings in to the bank like a cow at milking time.
      - run: stock-helped
  stock-mob:
    name: the crowd
    also: [mob, stocks, townsfolk, stones, boy]
    label: Force a way through to the stocks
    approach: [force, will]
    actions:
      plead:
        label: Face down the crowd
        intent: persuade
        examples: [I shame the crowd into going home, I tell them to put the stones down, I talk the mob down]
        when: not target.overcome
        do: {overcome: target}
    look: Sixty people who would each, alone, be decent. Nobody wants to throw the first one.
    costs:
      - {say: One stone was already in the air., harm: minor}
      - {say: 'Someone has to be blamed, and they settle on {home}. It is hard to hear.', shock: minor}
    overcome:
      - A woman looks at what is in her hand, and puts it in her apron. In a minute they all have errands. The pin lifts out.
      - run: stock-helped
  stock-sluice:
    name: the sluice
    also: [wedge, gate, wheel, mill]
    label: Knock the wedge out of the sluice
    approach: [force, wits]
    look: The wedge is a foot under the race, and a hand's breadth from the wheel.
    costs:
      - {say: A paddle catches you across the back., harm: minor}
      - {say: 'The wheel has {item} off you, and throws it on the bank.', drop: item}
    overcome:
      - The gate drops. The wheel slows, and groans, and drips, and you can hear a blackbird.
      - run: stock-helped
  stock-guide:
    name: the wounded guide
    pronoun: she
    also: [girl, patient, point, wound, arrow]
    label: Draw the point from the guide's side
    approach: [finesse, wits]
    look: She is grey, and breathing in sips. An inch of iron shows under the ribs.
    mended: {overcome: target}
    costs:
      - {say: It takes all your own bandages to stop the blood., lose: supplies}
      - {say: 'She wakes halfway, and looks at you.', shock: minor}
    overcome:
      - It comes out whole, and rings in the dish. After a while she swears, distinctly, and asks for water.
      - run: stock-helped
  stock-strongroom:
    name: the strongroom door
    also: [door, lock, hinges, trapdoor, strongroom]
    label: Get the strongroom open
    approach: [finesse, force, wits]
    look: An iron trap in the floor. They have taken the key with them.
    costs:
      - {say: 'It comes up all at once, on your fingers.', harm: minor}
    overcome:
      - The trap goes over with a clang. She climbs out with the register under her arm, and waives your toll.
      - run: stock-helped
  stock-stage:
    name: the stage
    also: [play, mask, part, role, audience, farmers]
    label: Go on stage as {villain}
    approach: [charm, will]
    look: Six planks on four barrels. The front row has brought its own turnips.
    costs:
      - {say: 'You are so good that a farmer climbs up and hits you.', harm: minor}
      - {say: 'Inside the mask, for a moment, it all seems quite reasonable.', shock: minor}
    overcome:
      - They hiss you until the rooks go up. It is the best house that the company has had all year.
      - run: stock-helped
  stock-grave:
    name: the grave
    also: [boulder, ground, spade, stone, dig]
    label: Dig the grave
    approach: [force, will]
    look: A scrape under a pear tree, with the top of a boulder in it.
    costs:
      - {say: It is dark by the time that it is deep enough., run: stock-lose-time}
    overcome:
      - The boulder comes out at last, and will do for a headstone. He gets in first, to see that it is comfortable.
      - run: stock-helped

things:
  stock-night-gate:
    name: the town gate
    also: [gate, bar, lock, mud]
    look: The bar is oak, and seven feet up. The mud under it has not been swept.
    reveals:
      - say: >-
          There are two prints in the mud, deep, of a boot with a watchman's nails, and a dropped coin that nobody here
          could have earned. You show the mayor. The sergeant of the watch is found to be halfway over the wall.
        run: stock-helped
  stock-signpost:
    name: the signpost
    also: [sign, fork, post, tracks]
    look: The earth round its foot is fresh.
    reveals: [{say: 'It has been turned round. Down the right-hand road is {sign}.', expose: person}]
  stock-fare-box:
    name: the ferry hut
    also: [hut, shed]
    look: A tarred shed, where passengers leave what they forget.
    reveals: [{say: 'Inside the door is {sign}, instead of the fare.', draw: stock-finds}]
  stock-slate:
    name: the bar
    also: [barrels, slate, counter]
    look: The slate behind it has run to a second slate.
    reveals: [{say: 'By the reckoning, {band} eat for sixty and are two days ahead.', draw: stock-finds}]
  stock-pie-stall:
    name: the pie stall
    also: [stall, pies]
    look: It has been turned over, and a dog is seeing to the evidence.
    reveals: [{say: 'Three pies have come through it alive.', gain: supplies}]
  stock-meal-ark:
    name: the meal chest
    also: [chest, flour]
    look: It has walked halfway across the floor with the shaking.
    reveals: [{say: 'It is full. She could easily have spared it.', draw: stock-finds}]
  stock-dispensary:
    name: the dispensary
    also: [shelves, cupboard, jars]
    look: Two hundred jars, nearly all empty.
    reveals: [{say: 'One at the back has been missed.', spawn: stock-find-salve, gain: target}]
  stock-lost-property:
    name: the confiscations shelf
    also: [shelf, counter]
    look: Everything on it has a label.
    reveals: [{say: 'Most of it is geese, or was.', draw: stock-finds}]
  stock-hamper:
    name: the property hamper
    also: [hamper, props, basket]
    look: Crowns, mostly.
    reveals: [{say: 'Under the crowns, not everything is pasteboard.', draw: stock-finds}]
  stock-porch:
    name: the porch
    also: [house, farm, farmhouse]
    look: Three pairs of boots, in three sizes.
    reveals: [{say: 'She had baked for the week. He says to take it, he can''t look at it.', gain: supplies}]
