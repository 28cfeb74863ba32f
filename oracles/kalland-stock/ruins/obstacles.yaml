obstacles:
  stock-library-wall:
    name: the library tower
    also: [tower, wall, window, book, shelf, library]
    label: Steal the book from the tower
    approach: [finesse, wits]
    look: The guards are all reading.
    costs: [{say: One of the other books bit you on the way past., harm: minor}]
    overcome: [You come back over the moat with the book in your teeth and a yard of shelf still chained to it., run: stock-helped]
  stock-vigil:
    name: the vigil
    also: [room, voices, midnight, listen]
    label: Sit up in the room until dawn
    approach: [will]
    look: A stool, worn to the shape of someone leaning away.
    costs: [{say: 'It knew about the thing that you have never told anyone, and it did the voice.', shock: major}]
    overcome: [You hear all of it. In the morning the keeper is still asleep with his mouth open., run: stock-helped]
  stock-slab:
    name: the stone door
    also: [door, slab, crowbar, stone]
    label: Raise the stone door
    approach: [force, wits]
    look: Two tons, in grooves. There is a counterweight somewhere, or there is your back.
    costs:
      - {say: Something in your back will remember this., harm: minor}
    overcome:
      - It rises three inches, and he comes out like a letter. The crowbar snaps a moment later.
      - run: stock-helped
  stock-tower:
    name: the beacon tower
    also: [tower, beacon, stair, climb, light]
    label: Climb up and light the beacon
    approach: [finesse, force]
    look: Sixty feet of open joints. The jackdaws have been laying the fire for centuries.
    costs:
      - {say: It takes all your oil to start it., lose: supplies}
    overcome:
      - It goes up with a thump. On a far hill, after a moment, there is a small pale answer, and then another.
      - setback: threat
      - run: stock-helped
  stock-valve:
    name: the valve
    also: [wheel, water, dive]
    label: Dive and shut the valve
    approach: [force, will]
    look: A bronze wheel under five feet of black water and floating pages.
    costs:
      - {say: It takes one turn more than you have breath for., debility: dizzy}
    overcome:
      - The wheel bites, and the roar stops. The water stands a finger below Astronomy.
      - run: stock-helped
  stock-ward:
    name: the ring of fire
    also: [ring, spell, fire, ward, wall]
    label: Unpick the spell
    approach: [wits, will]
    look: The spell is on the wall, in nine lines. A snail has been across the third.
    costs:
      - {say: It goes out through you., harm: minor}
      - {say: For a moment you understand all of it., shock: minor}
    overcome:
      - It was a plural. The ring opens like a hand, and he puts his other foot down.
      - run: stock-helped
  stock-nettles:
    name: the fallen head
    also: [nettles, lever, roll]
    label: Roll the head upright
    approach: [force, wits]
    look: It is nearly round, but for the nose.
    costs:
      - {say: It is a long afternoon with a fence rail., run: stock-lose-time}
    overcome:
      - It rocks, and goes over, and looks at the sky. "Ah," it says. "They have kept that the same."
      - run: stock-helped
  stock-breach:
    name: the breach
    also: [gap, door, channel, aqueduct]
    label: Get the door across the breach
    approach: [finesse, force]
    look: Five feet of nothing, with slime on both sides.
    costs:
      - {say: 'You go over the edge, and hang by one hand for a while.', shock: minor}
    overcome:
      - The water slams the door into place, and holds it there, and goes on toward five villages.
      - run: stock-helped
  stock-flues:
    name: the flues
    also: [floor, hole, boy, child, crawl, tunnel]
    label: Crawl in after the boy
    approach: [will, finesse]
    look: A forest of little brick pillars, eighteen inches high, going off into the dark.
    costs:
      - {say: 'There is a place where you stick, and have to breathe out to go on.', shock: minor}
    overcome:
      - You find a foot, and back out with it. He is perfectly black, and has found a coin.
      - run: stock-helped

things:
  stock-moat:
    name: the moat
    also: [water, reeds]
    look: Other people have had the same idea, and their things have washed up.
    reveals: [{say: 'Most of it is grapnels.', draw: stock-finds}]
  stock-niches:
    name: the niches
    also: [niche, walls]
    look: Pilgrims have left things here, mostly on the way out, at a run.
    reveals: [{say: 'There are a great many hats.', draw: stock-finds}]
  stock-sarcophagus:
    name: the next tomb
    also: [tomb, tombs]
    look: He did this one first, for practice.
    reveals: [{say: 'He was using it as a cupboard.', draw: stock-finds}]
  stock-guardroom:
    name: the guardroom
    also: [bunks]
    look: Eight bunks. Seven were left in a hurry.
    reveals: [{say: 'In the eighth is someone curled up small. You take only what is under it.', draw: stock-finds}]
  stock-reading-desk:
    name: the reading desk
    also: [desk, books]
    look: It is afloat, and going slowly round.
    reveals: [{say: 'Readers leave the oddest things as bookmarks.', draw: stock-finds}]
  stock-desks:
    name: the desks
    also: [desk]
    look: Forty desks, with a shadow burnt on to each seat.
    reveals: [{say: 'One candidate had come prepared.', spawn: stock-find-draught, gain: target}]
  stock-inscription:
    name: the inscription
    also: [writing, gate, password, mat]
    look: Letters run over the arch, and down, and under the moss of the threshold.
    reveals: [{say: 'The password has been changed once in nine centuries, and is on the mat. It is WELCOME.', mark: {scene: password}}]
  stock-plinth:
    name: the plinth
    also: [feet, base]
    look: Two feet, and a list of victories.
    reveals: [{say: 'Travellers leave their thanks between the toes.', draw: stock-finds}]
  stock-keepers-box:
    name: the silt trap
    also: [trap, grating]
    look: Whatever falls into forty miles of water ends up here.
    reveals: [{say: 'It has been a good week.', draw: stock-finds}]
  stock-mosaic:
    name: the best bedroom
    also: [bedroom, bed, mosaic]
    look: Dolphins on the floor, goats on the dolphins, and {sign}.
    reveals: [{say: 'The bed has not been slept in, only sat on, all night.', draw: stock-finds}]
