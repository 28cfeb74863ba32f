obstacles:
  stock-library-wall:
    name: the library tower
    also: [tower, wall, library]
    label: Steal the book from the tower
    approach: [finesse, wits]
    look: The guards are all reading.
    details:
      window: {tags: [distant], look: 'Forty feet up, and open for the sake of the bindings.'}
      book:
        also: [shelf, life, chain]
        tags: [distant]
        look: You can just see it, fat and green, on a chain that would hold a bull.
      guards: {pronoun: they, also: [guard], tags: [distant], look: One of them is moving his lips.}
    costs: [{say: One of the other books bit you on the way past., harm: minor}]
    overcome: [You come back over the moat with the book in your teeth and a yard of shelf still chained to it., run: stock-helped]
    verbs:
      climb:
        about: [swim the moat, get the book, sneak into the library, climb in at the window]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-vigil:
    name: the vigil
    also: [watch, night]
    label: Sit up in the room until dawn
    approach: [will]
    look: A stool, worn to the shape of someone leaning away.
    details:
      stool: {tags: [seat], look: Three legs. The one nearest the door is the shortest.}
    costs: [{say: 'It knew about the thing that you have never told anyone, and it did the voice.', shock: major}]
    overcome: [You hear all of it. In the morning the keeper is still asleep with his mouth open., run: stock-helped]
    verbs:
      keep:
        about: [take his place, stay up all night, sit on the stool until morning, listen to the room]
        intent: danger
        approach: will
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-slab:
    name: the stone door
    also: [door, slab, stone]
    label: Raise the stone door
    approach: [force, wits]
    look: Two tons, in grooves. There is a counterweight somewhere, or there is your back.
    details:
      crowbar: {also: [bar], tags: [metal], look: It has a curve in it that it wasn't made with.}
      grooves:
        pronoun: they
        also: [groove, counterweight, nymph]
        tags: [stone]
        look: They go up behind a carved nymph, and so does a chain.
    costs:
      - {say: Something in your back will remember this., harm: minor}
    overcome:
      - It rises three inches, and he comes out like a letter. The crowbar snaps a moment later.
      - run: stock-helped
    verbs:
      heave up:
        about: [pull him out, free the robber, work the counterweight, rescue him]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-tower:
    name: the beacon tower
    also: [tower, signal tower]
    label: Climb up and light the beacon
    approach: [finesse, force]
    look: Sixty feet of open joints. The jackdaws have been laying the fire for centuries.
    details:
      stair: {also: [stairs, steps], tags: [stone], look: It is all at the bottom.}
      jackdaws:
        pronoun: they
        also: [birds, nest]
        tags: [distant]
        look: They go in with sticks and come out without.
    costs:
      - {say: It takes all your oil to start it., lose: supplies}
    overcome:
      - It goes up with a thump. On a far hill, after a moment, there is a small pale answer, and then another.
      - setback: threat
      - run: stock-helped
    verbs:
      climb:
        about: [light the beacon, light the fire, scale the tower, send the signal]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-valve:
    name: the valve
    also: [wheel]
    label: Dive and shut the valve
    approach: [force, will]
    look: A bronze wheel under five feet of black water and floating pages.
    details:
      pages: {pronoun: they, also: [paper], look: One goes by on the care of bees.}
    costs:
      - {say: It takes one turn more than you have breath for., debility: dizzy}
    overcome:
      - The wheel bites, and the roar stops. The water stands a finger below Astronomy.
      - run: stock-helped
    verbs:
      close:
        about: [turn the wheel, stop the water, swim down to the valve, dive in]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-ward:
    name: the ring of fire
    also: [ring, fire, ward, spell]
    label: Unpick the spell
    approach: [wits, will]
    look: The spell is on the wall, in nine lines. A snail has been across the third.
    details:
      lines:
        pronoun: they
        also: [writing, wall, word, snail]
        look: Nine, in a fine old hand. The snail's track goes through the end of one word.
    costs:
      - {say: It goes out through you., harm: minor}
      - {say: For a moment you understand all of it., shock: minor}
    overcome:
      - It was a plural. The ring opens like a hand, and he puts his other foot down.
      - run: stock-helped
    verbs:
      undo:
        about: [break the spell, correct the word, free the wizard, fix the third line]
        intent: danger
        approach: wits
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-nettles:
    name: the fallen head
    label: Roll the head upright
    approach: [force, wits]
    look: It is nearly round, but for the nose.
    details:
      fence-rail: {also: [rail, lever], look: "Ten feet of ash, and nobody's."}
    costs:
      - {say: It is a long afternoon with a fence rail., run: stock-lose-time}
    overcome:
      - It rocks, and goes over, and looks at the sky. "Ah," it says. "They have kept that the same."
      - run: stock-helped
    verbs:
      turn:
        about: [turn him over, lever the head up, set him upright, push the head over]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-breach:
    name: the breach
    also: [gap, hole]
    label: Get the door across the breach
    approach: [finesse, force]
    look: Five feet of nothing, with slime on both sides.
    costs:
      - {say: 'You go over the edge, and hang by one hand for a while.', shock: minor}
    overcome:
      - The water slams the door into place, and holds it there, and goes on toward five villages.
      - run: stock-helped
    verbs:
      block:
        about: [jump the gap, patch the channel, help her with the door, fix the aqueduct]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-flues:
    name: the flues
    also: [flue, tunnel, crawlway, hole]
    label: Crawl in after the boy
    approach: [will, finesse]
    look: A forest of little brick pillars, eighteen inches high, going off into the dark.
    details:
      pillars: {pronoun: they, also: [bricks], tags: [stone], look: 'Furred with soot, and all exactly alike.'}
    costs:
      - {say: 'There is a place where you stick, and have to breathe out to go on.', shock: minor}
    overcome:
      - You find a foot, and back out with it. He is perfectly black, and has found a coin.
      - run: stock-helped
    verbs:
      crawl into:
        about: [rescue the boy, go under the floor, fetch her son out, go in after him]
        intent: danger
        approach: will
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}

things:
  stock-moat:
    name: the moat
    also: [water]
    look: Other people have had the same idea, and their things have washed up.
    details:
      reeds: {pronoun: they, also: [bank], look: Hung with lengths of other people's rope.}
      grapnels:
        pronoun: they
        also: [grapnel, hooks]
        tags: [metal]
        look: Every pattern of the last three centuries, all bent.
    reveals: [{say: 'Most of it is grapnels.', draw: stock-finds}]
  stock-niches:
    name: the niches
    also: [niche]
    look: Pilgrims have left things here, mostly on the way out, at a run.
    details:
      room: {also: [walls, vault, voices], tags: [stone], look: 'Round and smooth, like the inside of an ear.'}
      temple:
        also: [ruins, steps]
        tags: [stone]
        look: It lies overhead in drums and slices. A stair comes down through it.
      hats: {pronoun: they, also: [hat], look: Nobody has ever come back for one.}
    reveals: [{say: 'There are a great many hats.', draw: stock-finds}]
  stock-sarcophagus:
    name: the next tomb
    also: [tomb]
    look: He did this one first, for practice.
    details:
      street: {also: [road, tunnel], tags: [stone], look: 'Forty front doors, and a name over each.'}
    reveals: [{say: 'He was using it as a cupboard.', draw: stock-finds}]
  stock-guardroom:
    name: the guardroom
    also: [bunks]
    look: Eight bunks. Seven were left in a hurry.
    details:
      bunks:
        pronoun: they
        also: [bunk, beds]
        look: The blankets have gone to felt. There is a shape under the eighth.
      beacon:
        also: [basket, light]
        tags: [distant]
        look: >-
          {if scene.solved: It is roaring, and the jackdaws are beside themselves. | An iron basket against the sky,
          heaped with sticks.}
      flint: {also: [steel], tags: [stone], look: On the doorstep. The stone round it is worn by fingers going through.}
    reveals: [{say: 'In the eighth is someone curled up small. You take only what is under it.', draw: stock-finds}]
  stock-reading-desk:
    name: the reading desk
    also: [desk]
    look: It is afloat, and going slowly round.
    details:
      books:
        pronoun: they
        also: [volumes, shelves, library, shelf]
        look: They go up in a ring, by subject, into the dark.
      water:
        also: [flood, cistern]
        tags: [water]
        look: 'Black and cold, and {if scene.solved: standing still | a step higher than when you came}.'
    reveals: [{say: 'Readers leave the oddest things as bookmarks.', draw: stock-finds}]
  stock-desks:
    name: the desks
    also: [desk]
    look: Forty desks, with a shadow burnt on to each seat.
    details:
      hall: {also: [school, ruin], look: 'No roof, and a clock that still gives the candidates ten minutes.'}
      shadows: {pronoun: they, also: [shadow, seats], look: One has its hand up.}
    reveals: [{say: 'One candidate had come prepared.', spawn: stock-find-draught, gain: target}]
  stock-inscription:
    name: the inscription
    also: [writing, letters, moss, threshold, mat]
    look: Letters run over the arch, and down, and under the moss of the threshold.
    details:
      gate: {also: [arch], tags: [stone], look: 'Sixty feet high, with the same grass on both sides.'}
      lodge: {also: [roof], tags: [stone], look: 'One room. The slates have been stacked beside it, by size.'}
      plain: {also: [grass], look: 'If there was a city, it has been very thoroughly put away.'}
    reveals: [{say: 'The password has been changed once in nine centuries, and is on the mat. It is WELCOME.', mark: {scene: password}}]
  stock-plinth:
    name: the plinth
    also: [base]
    look: Two feet, and a list of victories.
    details:
      feet: {pronoun: they, also: [toes, foot], tags: [stone], look: 'Sandalled, and each the size of a boat.'}
      victories: {pronoun: they, also: [list, inscription], look: 'Thirty peoples, of whom you have heard of one.'}
      nettles: {pronoun: they, also: [weeds], look: 'Chest high, and at their best.'}
    reveals: [{say: 'Travellers leave their thanks between the toes.', draw: stock-finds}]
  stock-keepers-box:
    name: the silt trap
    also: [trap, grating]
    look: Whatever falls into forty miles of water ends up here.
    details:
      aqueduct:
        also: [arches, channel]
        tags: [stone]
        look: A yard of water and a foot of kerb, on legs, for as far as you can see.
      door: Green, with a knocker.
      water:
        also: [river, fall, waterfall]
        tags: [water]
        look: >-
          {if scene.solved: It slides by toward five villages. | It goes over the edge in one piece, and arrives as
          rain.}
      valley: {also: [drop], tags: [distant], look: 'There are sheep down there, or daisies.'}
    reveals: [{say: 'It has been a good week.', draw: stock-finds}]
  stock-mosaic:
    name: the best bedroom
    also: [bedroom]
    look: Dolphins on the floor, goats on the dolphins, and {sign}.
    details:
      bed: Bronze, and too heavy ever to have been stolen.
      mosaic: {also: [dolphins, floor], tags: [stone], look: The dolphins look out from between the hooves.}
      goats: {pronoun: they, also: [goat], look: They have taken to marble.}
      boy:
        pronoun: he
        also: [son, child, voice]
        look: >-
          {if scene.solved: Black all over, and being held too tightly. | A small voice under the floor, never twice in
          the same place.}
      villa: {also: [house, rooms], look: 'Thirty rooms, and washing hung in one.'}
    reveals: [{say: 'The bed has not been slept in, only sat on, all night.', draw: stock-finds}]
