obstacles:
  stock-race:
    name: the race
    also: [run, wager]
    when: not scene.solved
    label: Race the hare to the thorn tree
    approach: [wits, finesse]
    look: Half a mile. She has not said which thorn tree, and there is a seedling by your foot.
    details:
      thorn-tree: {also: [tree, thorn], tags: [distant], look: 'A speck, and uphill.'}
      seedling: {also: [sapling], look: 'Two leaves and one thorn. It is, strictly, a tree.'}
    overcome: ['She is a dot on the skyline when you bend and touch the seedling. "Oh, very good," she says, behind you.', run: stock-helped]
    verbs:
      run:
        about: [I race her, I accept the race, touch the seedling, run for the thorn tree]
        intent: danger
        approach: wits
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-cow:
    name: the cow
    pronoun: she
    also: [heifer, beast]
    label: Dig the cow out of the peat
    approach: [force, wits]
    look: Only her back and her opinion are above ground.
    details:
      peat-hag: {also: [hag, peat, hole], look: 'Black, steep and soft as cake.'}
    overcome: [She comes out and stands steaming. It turns out that she is in milk already., run: stock-helped]
    verbs:
      free:
        about: [pull the cow out, save the cow, haul her out of the peat]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-bog:
    name: the bog
    also: [mud, moss, mire]
    label: Pull her out of the bog
    approach: [force, wits]
    look: Bright green, and it shivers when you speak.
    costs:
      - {say: 'The bog wants something in exchange, and has it out of your pack.', lose: supplies}
    overcome:
      - She comes out by inches, and then all at once, without her boots.
      - run: stock-helped
    verbs:
      brave:
        about: [pull her out, rescue her, throw her a rope, save the deserter]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-fire:
    name: the fire
    also: [flames, blaze, break, firebreak]
    label: Cut a break ahead of the fire
    approach: [force, wits]
    look: It is only knee high, but it is forty yards long.
    costs:
      - {say: Your sleeve catches., harm: minor}
      - {say: You breathe a good deal of it., debility: dizzy}
    overcome:
      - The fire comes up to the bare earth, and feels along it, and sits down. The baby has slept through.
      - run: stock-helped
    verbs:
      fight:
        about: [put out the fire, beat out the flames, dig a firebreak, help him fight the fire]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-bridge:
    name: the fallen bridge
    also: [bridge, rope bridge]
    label: Climb down and bring her up
    approach: [finesse, force]
    look: It makes a sort of ladder. One of its two pegs is working loose.
    details:
      slats: {pronoun: they, also: [slat, ropes], look: 'Grey, and every fifth one missing.'}
      pegs: {pronoun: they, also: [peg], look: The right-hand one has drawn an inch since you came.}
    costs:
      - {say: 'A slat goes, and you stop yourself with your chin.', harm: minor}
      - {say: You look down., shock: minor}
    overcome:
      - She makes you take the case up first. Then she lies on the grass, and corrects the bridge on her map.
      - run: stock-helped
    verbs:
      climb down:
        about: [rescue her, pull her up, lower a rope, haul up the mapmaker]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-boulder:
    name: the boulder
    also: [stone, rock]
    label: Shift the boulder from the spring
    approach: [force, wits]
    look: It took six to put it there. It is sitting on a slope, though.
    details:
      slope: {also: [hill], look: 'Steep, on the side away from the spring.'}
    costs:
      - {say: It goes by way of your foot., harm: minor}
    overcome:
      - Two days of water come out at once. The god stands in it with his mouth open, getting glossy.
      - recover: minor
      - run: stock-helped
    verbs:
      push:
        about: [roll the boulder away, lever the rock off, clear the spring, move the stone]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-trap:
    name: the iron trap
    also: [trap, jaws]
    label: Open the trap
    approach: [force, finesse]
    look: It was made for bears. There are others round it, under the needles.
    details:
      springs: {pronoun: they, also: [spring], tags: [metal], look: 'One on each side, as thick as a wrist.'}
    costs:
      - {say: You find the second one with the edge of your heel., harm: minor}
    overcome:
      - The jaws creak apart. He lifts his leg out with both hands, and asks if you will be wanting the trap.
      - run: stock-helped
    verbs:
      force:
        about: [free him, prise the jaws apart, get his leg out, release the poacher]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-cornice:
    name: the cornice
    also: [edge, lip, overhang]
    label: Lead her back from the cornice
    approach: [finesse, charm]
    look: A lip of snow with blue daylight under it. Each of her circles goes a little further out.
    costs:
      - {say: 'It goes as you step off it, and takes your dinner along.', lose: supplies}
    overcome:
      - You get her by the belt, and walk her down to the trees. She says that she was about to do that.
      - run: stock-helped
    verbs:
      brave:
        about: [guide her to safety, grab her, lead her down, rescue the knight]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}

things:
  stock-fold:
    name: the sheepfold
    also: [fold, pen]
    look: Empty, with {sign} at the gate.
    details:
      thorn-tree:
        also: [tree, thorn, haws]
        look: The only tree for miles, and picked clean of haws as far as a boy can reach.
        verbs: {climb: 'It would bear one boy, and only just.'}
      gate: {also: [hurdle], look: 'Wool on the latch, and {sign}.'}
      view:
        also: [country, fell, hills]
        tags: [distant]
        look: Half of Kalland, with a smear of dust on it going toward {lair}.
    reveals: [{say: 'They slept here, and packed in the dark.', draw: stock-finds}]
  stock-bundle:
    name: the dropped bundle
    also: [bundle, baggage]
    look: She threw it clear as she went in.
    details:
      footprints: {pronoun: they, also: [prints, tracks], look: 'Far apart, then close together, then very deep.'}
      trail: {also: [path], look: 'It goes a mile round, and now you see why.'}
      rushes: {pronoun: they, also: [reeds], look: They grow where there is something to stand on.}
    reveals: [{say: 'She did not leave {villain} empty-handed.', draw: stock-finds}]
    verbs:
      open: It is knotted inside and out. You would have to search it properly.
  stock-camp-ashes:
    name: their campsite
    also: [camp, campsite]
    look: Flattened bracken, and {sign}.
    details:
      smoke: It lies in the hollows like milk.
      oaks: {pronoun: they, also: [trees, wood, holly], look: 'Old coppice, with one holly where the ground is bare.'}
      stack: {also: [charcoal, kiln], look: "A week's slow work, with a boot hole in it."}
      hut: {also: [step], look: 'Poles and turf, as dry as a biscuit.'}
      cradle: {also: [baby], look: '{if scene.solved: The baby has a smut on her nose. | One fist is showing.}'}
      bracken: Pressed flat in rows, where they slept.
    reveals: [{say: 'One patch is flattened apart from the rest, with guards'' heel marks round it. That was {prize}.', draw: stock-finds}]
  stock-instruments:
    name: the mapmaker's mule
    also: [mule]
    look: It declined to cross, and is being quiet about having been right.
    details:
      gorge:
        also: [drop, chasm, ravine]
        tags: [distant]
        look: There is a thread of river at the bottom, and birds flying below you.
      panniers: {pronoun: they, also: [pannier], look: 'Chains, poles and ink on the right. The left is lumpier.'}
    reveals: [{say: '"Help yourself," she calls. "Left pannier."', draw: stock-finds}]
  stock-offerings:
    name: the basin
    also: [bowl]
    look: Nine centuries of pins.
    details:
      pins: {pronoun: they, also: [pin, offerings], tags: [metal], look: 'Bone at the bottom, then bronze, then brass.'}
      spring:
        also: [well, mouth]
        look: '{if scene.solved: It is making up for lost time. | A damp stain, round the edge of the boulder.}'
    reveals: [{say: 'Not everyone had a pin.', draw: stock-finds}]
  stock-honey-shed:
    name: the honey shed
    also: [shed]
    look: The bear has not got to it yet.
    details:
      hives: {pronoun: they, also: [hive, skeps, honey], look: Straw skeps on a stone shelf. The first is in ribbons.}
      bees:
        pronoun: they
        also: [bee, swarm]
        look: '{if scene.solved: They are going over the damage. | You can feel the note in your teeth.}'
      wall: {also: [gap, garth], tags: [stone], look: Laid flat for the width of four men marching.}
      roof: {also: [cottage, thatch], look: 'Thatch, with heel marks going up it.'}
    reveals: [{say: '"Take the blue pot," she calls. "You look as if you''ll need it."', spawn: stock-find-salve, gain: target}]
  stock-game-bag:
    name: the game bag
    also: [bag]
    look: It clinks, for a bag of rabbits.
    details:
      firs: {pronoun: they, also: [trees, fir], look: So close that it is always evening.}
      path: {also: [needles, traps, ground], look: Smooth brown needles. Here and there they are a little too smooth.}
    reveals: [{say: 'They did drop things.', draw: stock-finds}]
    verbs:
      open: Rabbits on top. The clinking is lower down, and would take a search.
  stock-saddlebags:
    name: the saddlebags
    also: [bags]
    look: They took the horse, and left these in a drift.
    details:
      snow: {also: [drift, ice], look: So bright that it rings.}
      circle: {also: [tracks, footprints], look: 'Nine laps, by the look of it.'}
      pass:
        also: [rock, rocks]
        tags: [stone]
        look: A notch between two white horns. The trail of {band} goes down the far side.
    reveals: [{say: 'She was given a much better send-off than you were.', draw: stock-finds}]
    verbs:
      open: The buckles are frozen. It will be a proper search or nothing.
