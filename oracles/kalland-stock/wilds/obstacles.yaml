obstacles:
  stock-race:
    name: the race
    also: [run, thorn]
    when: not scene.solved
    label: Race the hare to the thorn tree
    approach: [wits, finesse]
    look: Half a mile. She has not said which thorn tree, and there is a seedling by your foot.
    overcome: ['She is a dot on the skyline when you bend and touch the seedling. "Oh, very good," she says, behind you.', run: stock-helped]
  stock-cow:
    name: the cow
    pronoun: she
    also: [hag, peat, calf]
    label: Dig the cow out of the peat
    approach: [force, wits]
    look: Only her back and her opinion are above ground.
    overcome: [She comes out and stands steaming. It turns out that she is in milk already., run: stock-helped]
  stock-bog:
    name: the bog
    also: [mud, moss, mire, pull]
    label: Pull her out of the bog
    approach: [force, wits]
    look: Bright green, and it shivers when you speak.
    costs:
      - {say: 'The bog wants something in exchange, and has it out of your pack.', lose: supplies}
    overcome:
      - She comes out by inches, and then all at once, without her boots.
      - run: stock-helped
  stock-fire:
    name: the fire
    also: [flames, blaze, break, firebreak, smoke]
    label: Cut a break ahead of the fire
    approach: [force, wits]
    look: It is only knee high, but it is forty yards long.
    costs:
      - {say: Your sleeve catches., harm: minor}
      - {say: You breathe a good deal of it., debility: dizzy}
    overcome:
      - The fire comes up to the bare earth, and feels along it, and sits down. The baby has slept through.
      - run: stock-helped
  stock-bridge:
    name: the fallen bridge
    also: [bridge, rope, gorge, slats, climb]
    label: Climb down and bring her up
    approach: [finesse, force]
    look: It makes a sort of ladder. One of its two pegs is working loose.
    costs:
      - {say: 'A slat goes, and you stop yourself with your chin.', harm: minor}
      - {say: You look down., shock: minor}
    overcome:
      - She makes you take the case up first. Then she lies on the grass, and corrects the bridge on her map.
      - run: stock-helped
  stock-boulder:
    name: the boulder
    also: [stone, rock, spring]
    label: Shift the boulder from the spring
    approach: [force, wits]
    look: It took six to put it there. It is sitting on a slope, though.
    costs:
      - {say: It goes by way of your foot., harm: minor}
    overcome:
      - Two days of water come out at once. The god stands in it with his mouth open, getting glossy.
      - recover: minor
      - run: stock-helped
  stock-trap:
    name: the iron trap
    also: [trap, jaws, spring]
    label: Open the trap
    approach: [force, finesse]
    look: It was made for bears. There are others round it, under the needles.
    costs:
      - {say: You find the second one with the edge of your heel., harm: minor}
    overcome:
      - The jaws creak apart. He lifts his leg out with both hands, and asks if you will be wanting the trap.
      - run: stock-helped
  stock-cornice:
    name: the cornice
    also: [snow, edge, drop, ice]
    label: Lead her back from the cornice
    approach: [finesse, charm]
    look: A lip of snow with blue daylight under it. Each of her circles goes a little further out.
    costs:
      - {say: 'It goes as you step off it, and takes your dinner along.', lose: supplies}
    overcome:
      - You get her by the belt, and walk her down to the trees. She says that she was about to do that.
      - run: stock-helped

things:
  stock-fold:
    name: the sheepfold
    also: [fold, pen]
    look: Empty, with {sign} at the gate.
    reveals: [{say: 'They slept here, and packed in the dark.', draw: stock-finds}]
  stock-bundle:
    name: the dropped bundle
    also: [bundle, baggage]
    look: She threw it clear as she went in.
    reveals: [{say: 'She did not leave {villain} empty-handed.', draw: stock-finds}]
  stock-camp-ashes:
    name: their campsite
    also: [camp, campsite]
    look: Flattened bracken, and {sign}.
    reveals: [{say: 'One patch is flattened apart from the rest, with guards'' heel marks round it. That was {prize}.', draw: stock-finds}]
  stock-instruments:
    name: the mapmaker's mule
    also: [mule, panniers]
    look: It declined to cross, and is being quiet about having been right.
    reveals: [{say: '"Help yourself," she calls. "Left pannier."', draw: stock-finds}]
  stock-offerings:
    name: the basin
    also: [pins, offerings]
    look: Nine centuries of pins.
    reveals: [{say: 'Not everyone had a pin.', draw: stock-finds}]
  stock-honey-shed:
    name: the honey shed
    also: [shed, honey, hives]
    look: The bear has not got to it yet.
    reveals: [{say: '"Take the blue pot," she calls. "You look as if you''ll need it."', spawn: stock-find-salve, gain: target}]
  stock-game-bag:
    name: the game bag
    also: [bag]
    look: It clinks, for a bag of rabbits.
    reveals: [{say: 'They did drop things.', draw: stock-finds}]
  stock-saddlebags:
    name: the saddlebags
    also: [bags, saddle]
    look: They took the horse, and left these in a drift.
    reveals: [{say: 'She was given a much better send-off than you were.', draw: stock-finds}]
