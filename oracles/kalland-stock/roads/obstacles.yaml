obstacles:
  stock-ferry:
    name: the ferry
    also: [boat, ferryboat]
    label: Swim a rope out to the ferry
    approach: [force, finesse]
    look: Forty yards out, and the water between is carrying whole trees.
    details:
      snag: A drowned oak, with its roots in the air.
      stern-post: {also: [post], look: Worn to a waist by thirty years of rope.}
    costs:
      - {say: The river goes through your pack on the way., lose: supplies}
      - {say: A drowned branch rakes you from hip to shoulder., harm: minor}
    overcome:
      - You get a turn of rope round the stern post, and the ferry swings in to the bank like a cow at milking time.
      - run: stock-helped
    verbs:
      swim out to:
        about: [swim the river, swim across, fetch the boat, bring the ferry in, dive in with the rope]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-mob:
    name: the crowd
    also: [mob, townsfolk, people]
    label: Force a way through to the stocks
    approach: [force, will]
    actions:
      plead:
        label: Face down the crowd
        intent: persuade
        examples: [I shame the crowd into going home, I tell them to put the stones down, I talk the mob down,
          I tell the crowd to go home, leave him alone]
        when: not target.overcome
        full: {overcome: target}
        partial: {run: stock-past-at-a-cost}
    look: Sixty people who would each, alone, be decent. Nobody wants to throw the first one.
    details:
      boy: {pronoun: he, look: 'He is choosing them for size, and is proud to have been asked.'}
      stones: {pronoun: they, also: [basket, rocks], tags: [stone], look: 'River stones, about as big as eggs.'}
      big-lad: {pronoun: he, also: [lad], look: He is loosening his shoulder.}
    costs:
      - {say: One stone was already in the air., harm: minor}
      - {say: 'Someone has to be blamed, and they settle on {home}. It is hard to hear.', shock: minor}
    overcome:
      - A woman looks at what is in her hand, and puts it in her apron. In a minute they all have errands. The pin lifts out.
      - run: stock-helped
    verbs:
      push through:
        about: [free him, let him out of the stocks, pull out the pin, rescue the pieman, shove the crowd aside]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-sluice:
    name: the sluice
    also: [sluice gate, gate, wedge]
    label: Knock the wedge out of the sluice
    approach: [force, wits]
    look: The wedge is a foot under the race, and a hand's breadth from the wheel.
    details:
      race: {also: [millrace, water], tags: [water], look: 'Green, smooth and as fast as a horse.'}
    costs:
      - {say: A paddle catches you across the back., harm: minor}
      - {say: 'The wheel has {item} off you, and throws it on the bank.', drop: item}
    overcome:
      - The gate drops. The wheel slows, and groans, and drips, and you can hear a blackbird.
      - run: stock-helped
    verbs:
      close:
        about: [shut the sluice, stop the wheel, stop the mill, drop the gate]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-guide:
    name: the wounded guide
    pronoun: she
    also: [girl, patient, guide]
    label: Draw the point from the guide's side
    approach: [finesse, wits]
    look: She is grey, and breathing in sips. An inch of iron shows under the ribs.
    details:
      point:
        also: [wound, arrow, iron, arrowhead]
        tags: [metal]
        look: Broad, and not barbed. That is the only luck that she has had.
    mended: {overcome: target}
    costs:
      - {say: It takes all your own bandages to stop the blood., lose: supplies}
      - {say: 'She wakes halfway, and looks at you.', shock: minor}
    overcome:
      - It comes out whole, and rings in the dish. After a while she swears, distinctly, and asks for water.
      - run: stock-helped
    verbs:
      treat:
        about: [pull out the arrow, save the girl, remove the point, tend her wound]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-strongroom:
    name: the strongroom door
    also: [door, trapdoor, trap, strongroom]
    label: Get the strongroom open
    approach: [finesse, force, wits]
    look: An iron trap in the floor. They have taken the key with them.
    details:
      lock: {also: [keyhole], tags: [metal], look: 'Imperial work, with an eagle over the keyhole.'}
      hinges: {pronoun: they, also: [hinge], tags: [metal], look: More rust than hinge.}
      grating: {also: [grille], tags: [metal], look: About the size of a slice of bread.}
    costs:
      - {say: 'It comes up all at once, on your fingers.', harm: minor}
    overcome:
      - The trap goes over with a clang. She climbs out with the register under her arm, and waives your toll.
      - run: stock-helped
    verbs:
      force:
        about: [let her out, free the clerk, pick the lock, break the hinges, open the trapdoor]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-stage:
    name: the stage
    also: [play, part, role, planks]
    label: Go on stage as {villain}
    approach: [charm, will]
    look: Six planks on four barrels. The front row has brought its own turnips.
    details:
      barrels: {pronoun: they, also: [barrel], look: 'One of them is not quite empty, and the prompter sits by it.'}
    costs:
      - {say: 'You are so good that a farmer climbs up and hits you.', harm: minor}
      - {say: 'Inside the mask, for a moment, it all seems quite reasonable.', shock: minor}
    overcome:
      - They hiss you until the rooks go up. It is the best house that the company has had all year.
      - run: stock-helped
    verbs:
      take to:
        about: [put on the mask, play the villain, take the part, act in the play]
        intent: danger
        approach: charm
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-grave:
    name: the grave
    also: [hole, ground]
    label: Dig the grave
    approach: [force, will]
    look: A scrape under a pear tree, with the top of a boulder in it.
    details:
      boulder:
        also: [stone, rock]
        tags: [stone]
        look: Only its crown shows. There is no telling how far down it goes.
    costs:
      - {say: It is dark by the time that it is deep enough., run: stock-lose-time}
    overcome:
      - The boulder comes out at last, and will do for a headstone. He gets in first, to see that it is comfortable.
      - run: stock-helped
    verbs:
      dig:
        about: [help him dig, bury his wife, shift the boulder, take the spade]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}

things:
  stock-night-gate:
    name: the town gate
    also: [gate, mud]
    look: The bar is oak, and seven feet up. The mud under it has not been swept.
    details:
      bar: {also: [beam], look: 'It would take a tall man, and both his arms.'}
      watch:
        pronoun: they
        also: [watchmen, guards, sergeant]
        look: >-
          {if scene.solved: They are one sergeant short. | Five of them round a brazier. The tallest has his back to the
          gate.}
    reveals:
      - say: >-
          There are two prints in the mud, deep, of a boot with a watchman's nails, and a dropped coin that nobody here
          could have earned. You show the mayor. The sergeant of the watch is found to be halfway over the wall.
        run: stock-helped
  stock-signpost:
    name: the signpost
    also: [sign, post, fingerpost, earth]
    look: The earth round its foot is fresh.
    details:
      wall: {also: [stones], tags: [stone], look: 'Perfectly sound, but for the yard that he has been mending.'}
      fork: {also: [roads, road, tracks], look: The left road goes down into rushes. The right is hard and dry.}
    reveals: [{say: 'It has been turned round. Down the right-hand road is {sign}.', expose: person}]
  stock-fare-box:
    name: the ferry hut
    also: [hut, shed]
    look: A tarred shed, where passengers leave what they forget.
    details:
      river: {also: [water, shallows, current], tags: [water], look: "Brown, fast and full of other people's fences."}
      rope: {also: [coil, line], tags: [rope], look: Fifty yards of good hemp.}
      bank: {also: [road, landing], look: 'The ruts go down into the water, and come up on the other side.'}
    reveals: [{say: 'Inside the door is {sign}, instead of the fare.', draw: stock-finds}]
  stock-slate:
    name: the bar
    also: [counter]
    look: The slate behind it has run to a second slate.
    details:
      slate: {also: [reckoning, slates], look: 'Chalk strokes in fives, getting angrier.'}
      barrels: {pronoun: they, also: [barrel, casks], look: They all ring hollow.}
      tables: {pronoun: they, also: [table, furniture, settle], look: 'Kindling, but for the one.'}
      fire: {also: [hearth, fireplace], tags: [fire], look: It is burning chair legs.}
    reveals: [{say: 'By the reckoning, {band} eat for sixty and are two days ahead.', draw: stock-finds}]
  stock-pie-stall:
    name: the pie stall
    also: [stall]
    look: It has been turned over, and a dog is seeing to the evidence.
    details:
      stocks:
        pronoun: they
        also: [pin, pillory]
        look: Two oak boards and an iron pin. There is no lock, only the crowd.
      pies: {pronoun: they, also: [pie], look: 'Trodden, mostly.'}
      dog: It is working from left to right.
      market: {also: [town, square], look: 'Every shutter is still up from when {band} came through.'}
    reveals: [{say: 'Three pies have come through it alive.', gain: supplies}]
  stock-meal-ark:
    name: the meal chest
    also: [chest, ark]
    look: It has walked halfway across the floor with the shaking.
    details:
      wheel:
        also: [waterwheel, paddles]
        look: '{if scene.solved: Still, and dripping. | It is going too fast to have spokes.}'
      millstones:
        pronoun: they
        also: [stones, millstone]
        tags: [stone]
        look: '{if scene.solved: Too hot to touch, and ticking. | There is a dull red line between them.}'
      brake: {also: [lever], look: 'An oak beam, scorched where it bites.'}
      dust: {also: [flour, loft], look: It hangs so thick that the light stands up in it.}
      mill: Three floors of old timber, with every peg started.
    reveals: [{say: 'It is full. She could easily have spared it.', draw: stock-finds}]
    verbs:
      open: Flour, to the brim. Anything under it would take a search.
  stock-dispensary:
    name: the dispensary
    also: [shelves, cupboard]
    look: Two hundred jars, nearly all empty.
    details:
      jars: {pronoun: they, also: [jar], look: The labels are in a hand that gets shakier toward the bottom shelf.}
      beds: {pronoun: they, also: [bed, hospice, ward], look: 'Eight, and seven of them made.'}
      dish: {also: [bowl], tags: [metal], look: 'Tin, scalded, and set ready since yesterday.'}
    reveals: [{say: 'One at the back has been missed.', spawn: stock-find-salve, gain: target}]
  stock-lost-property:
    name: the confiscations shelf
    also: [shelf]
    look: Everything on it has a label.
    details:
      toll-bar: {also: [bar, splinters, barrier], look: 'Red and white, in about forty pieces.'}
      board: {also: [tolls, tariff], look: PERSONS 1d. HORSES 2d. ARMIES BY ARRANGEMENT.}
      step: {also: [doorstep], tags: [stone], look: 'Scrubbed, and on it is {sign}.'}
      labels: {pronoun: they, also: [label], look: 'Date, owner and reason. The reason is usually "Insolence".'}
    reveals: [{say: 'Most of it is geese, or was.', draw: stock-finds}]
  stock-hamper:
    name: the property hamper
    also: [hamper, basket, props]
    look: Crowns, mostly.
    details:
      farmers:
        pronoun: they
        also: [audience, crowd, front row]
        look: >-
          {if scene.solved: Hoarse and happy. | They have paid, and they have the look of men who will get value one way
          or another.}
      turnips: {pronoun: they, also: [turnip], look: Picked for throwing.}
      cart: {also: [wagon], look: It is a castle on one side and a forest on the other.}
      players: {pronoun: they, also: [actors, company], look: 'Two kings, sharing a pipe, and the front of a horse.'}
      crowns: {pronoun: they, also: [crown], look: 'Pasteboard, with boiled sweets for rubies.'}
    reveals: [{say: 'Under the crowns, not everything is pasteboard.', draw: stock-finds}]
    verbs:
      open: Crowns, to the lid. You would have to search under them.
  stock-porch:
    name: the porch
    also: [house, farmhouse, farm]
    look: Three pairs of boots, in three sizes.
    details:
      boots: {pronoun: they, look: 'The smallest pair has been stuffed with straw, to keep its shape.'}
      pear-tree: {also: [tree, roots], look: 'Old, and pruned every year by someone who knew how.'}
      spade: {also: [shovel], look: The edge has turned.}
      wife:
        name: his wife
        pronoun: she
        also: [body, dead woman, corpse]
        look: >-
          {if scene.solved: She is under the pear tree. | She lies on a door, under the good quilt, and still looks as
          if she means it.}
      gate: It hangs by one hinge.
    reveals: [{say: 'She had baked for the week. He says to take it, he can''t look at it.', gain: supplies}]
