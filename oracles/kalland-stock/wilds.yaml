tables:
  stock-wilds:
    title: Across country
    deck: yes
    rows:
      - spawn: stock-shepherd
        note: whom you left up a thorn tree
        name: {deed: whom you got down from the thorn tree}
        frame:
          title: '{one of: Cold | Raven | Hunger} Fell'
          tags: [outdoors, wild, high, raid]
          say: >-
            They drove off the flock as they passed, {band}, and so the wolf that lived on it has had to think again.
            It is sitting under a thorn tree. In the tree is a shepherd boy, {target}, who has had a fine view of the
            whole country for two days.
        do: [spawn: stock-fold, spawn: stock-wolf]
      - when: not threat.undead
        spawn: stock-deserter
        note: whom you left in the bog
        name: {deed: whom you pulled out of the bog}
        frame:
          title: The {one of: Quaking | Black | Whistling} Moss
          tags: [outdoors, wild, water]
          say: >-
            The trail goes round the bog, and one set of footprints goes straight in. At the end of them is {target},
            who carried baggage for {villain} until last night, and thought that she knew a short way home. She is in
            to the armpits, and keeping very still.
        do: [spawn: stock-bog, spawn: stock-bundle]
      - when: not threat.undead
        spawn: stock-burner
        note: whom you left fighting a fire alone
        name: {deed: whose wood you saved from the fire}
        frame:
          title: The Burners' Wood
          tags: [outdoors, wild]
          say: >-
            Smoke lies along the ground between the oaks. To close the way behind them, {band} kicked open a charcoal
            stack, and the fire is walking toward a hut with a cradle on the step. The burner, {target}, is beating at
            it with his shirt.
        do: [spawn: stock-fire, spawn: stock-camp-ashes]
        themes: fire
      - spawn: stock-surveyor
        note: whom you left hanging over a gorge
        name: {deed: whom you hauled out of the gorge}
        frame:
          title: '{one of: Tinker''s | Goat | The Long} Leap'
          tags: [outdoors, wild, high]
          say: >-
            There was a rope bridge here until {band} had finished with it. It hangs down the near side of the gorge
            now, and thirty feet down it hangs {target}, a mapmaker, with one arm through the slats and the other
            round her map case. She has been to {lair}, and drawn it.
        do: [spawn: stock-bridge, spawn: stock-instruments]
      - spawn: stock-spring-god
        note: whom you left choking in his own spring
        name: {deed: whose spring you cleared}
        frame:
          title: The {one of: Alder | Penny | Hart's} Well
          tags: [outdoors, wild, water]
          say: >-
            A very small god is sitting by a dry basin, coughing. He is {target}, and this was his spring until he
            asked {villain} for the customary pin, and had a boulder rolled into his mouth. Gods hear everything that
            is said near water.
        do: [spawn: stock-boulder, spawn: stock-offerings]
      - spawn: stock-beewife
        note: whom you left besieged by a bear
        name: {deed: whose hives you saved from the bear}
        frame:
          title: The Bee Garth
          tags: [outdoors, wild, raid]
          say: >-
            The wall of the bee garth has been pulled down to make a road for {band}, and a bear has found the gap. It
            has its head in the second of twelve hives. The beewife, {target}, is on her roof with a ladle. Her bees go
            as far as {lair}, and they tell her things.
        do: [spawn: stock-honey-shed, spawn: stock-bear]
      - spawn: stock-hunter
        note: whom you left in a trap that was meant for you
        name: {deed: whom you freed from the trap}
        frame:
          title: The Deer Path
          tags: [outdoors, wild, dark]
          say: >-
            Under the firs, a voice advises you not to take another step. It belongs to {target}, a poacher, who was
            trailing {band} for what they might drop. They have sown the path with iron traps for whoever comes from
            {home}, and he has found the first.
        do: [spawn: stock-trap, spawn: stock-game-bag]
      - spawn: stock-rival
        note: whom you left lost in the snow
        name: {deed: whom you brought down out of the snow}
        frame:
          title: The {one of: White | Bitter | Nun's} Pass
          tags: [outdoors, wild, high]
          say: >-
            Someone else was sent after {prize}, it seems, a day before you and in better armour. {target} caught up
            with {villain} at the top of the pass, and was left there snow-blind, with no horse. She is walking in a
            circle, with a cornice on one side of it.
        do: [spawn: stock-cornice, spawn: stock-saddlebags]
      - spawn: stock-wagering-god
        note: whose riddle you never answered
        name: {deed: whom you beat at her own game}
        frame:
          title: The Goddess of the Stile
          tags: [outdoors, wild]
          say: >-
            There is a stile in the middle of the moor, with no wall, and a hare in a bonnet sitting on it. This is
            {target}, who has been a goddess since before the empire. She won a secret off {villain} yesterday, and is
            bored with it. She will stake it on a riddle, or on a race.
        do: {spawn: stock-race}
      - when: not threat.undead
        spawn: stock-drover
        note: whom you left to choose by himself
        name: {deed: whose winter you paid for}
        frame:
          title: What Was Left
          tags: [outdoors, wild]
          say: >-
            A drover named {target} is sitting in the heather with a knife. He had sixty cattle until {band} came by. He
            has one now, in calf, and she is down in a peat hag, and he has four children who have not eaten since
            Sunday. He asks what you would do.
        do: {spawn: stock-cow}

people:
  stock-wagering-god:
    like: stock-host
    name: '{one of: Old Sal | Aunt Lightfoot | Mawkin}'
    pronoun: she
    tags: [host, rooted]
    also: [hare, goddess, god]
    look: Her shadow is a good deal larger than she is, and has antlers.
    talk:
      - when: not scene.solved
        say: '"Here it is," says {target}. "What did the emperor leave to everyone, that nobody can take home?"'
    lever: '"Or you can simply pay. I take a happy memory. You won''t know which."'
    meet: {label: Give the goddess a memory, do: {shock: major}}
    convinced:
      - '{target} takes the secret out of her bonnet. It is still warm.'
      - run: stock-clue
    actions:
      riddle:
        label: Answer the riddle
        intent: know
        examples: [I solve the riddle, I think about the riddle, I say the road, The answer is roads]
        when: not scene.solved
        do: ['"The road," you say. She thumps the stile with one foot, in disgust.', run: stock-helped]
  stock-drover:
    like: stock-host
    name: '{one of: Ewan | Rab | Tormod}'
    pronoun: he
    also: [drover, man]
    look: He has sharpened the knife twice, to put it off.
    talk:
      - when: not scene.solved
        say: '"Kill her, and we eat for a month," says {target}. "Get her out, and there''s a herd in ten years, and nobody to own it."'
    lever: '"I can''t think about your business until I''ve settled mine. You do it. I can''t."'
    meet: {label: Kill the cow for him, do: {shock: minor}}
    convinced:
      - '"I walked behind my own cattle for a day, begging," says {target}. "They forgot that I had ears."'
      - run: stock-clue
    actions:
      share:
        label: Feed his children from your own pack
        examples: [I give him food, I share my supplies with the children]
        when: hero.supplies >= 2 and not scene.solved
        do: [It will see them through to the calving. He puts the knife away., lose: {supplies: 2}, run: stock-helped]
  stock-shepherd:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Wick | Perkin | Col}'
    pronoun: he
    also: [shepherd, boy]
    look: Ten years old, and mostly scratches.
    talk:
      - when: not scene.solved
        say: '"She''s not a bad wolf," {target} calls. "She only ever had the lame ones. She''d go if she was fed."'
    lever: '"Throw us up something to eat, then. I''ve been having haws."'
    meet: {label: Throw the boy some food, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"They camped right under me," says {target}. "Nobody ever looks up."'
      - run: stock-clue
  stock-deserter:
    like: stock-host
    name: '{one of: Jessamy | Brid | Kestrel}'
    pronoun: she
    also: [deserter, porter, woman]
    look: Young, and talking out of the side of her mouth so as not to move.
    talk:
      - when: not scene.solved
        say: '"I didn''t know what they were going to {home} for," says {target}. "I did by the time we left."'
      - say: '"My friend Noll was too scared to run. They''ll take it out on him. Would you look for him?"'
        thread: Find Noll, who was too scared to run from {band}
        note: Noll
        mark: {target: captive}
    lever: '"If I tell you now, you''ll have no reason to stay. Swear on something that hurts."'
    meet: {label: Swear by your own dead, do: {shock: minor}}
    convinced:
      - '"I did the washing for {villain}," says {target}. "You get to know a person."'
      - run: stock-clue
  stock-burner:
    like: stock-host
    name: '{one of: Collier Jack | Brand | Huw}'
    pronoun: he
    also: [burner, charcoal burner, man]
    look: Black to the eyes. There is not much left of the shirt.
    talk:
      - when: not scene.solved
        say: '"Cut a break!" says {target}. "There, by the holly! I gave them breakfast, damn them!"'
    lever: '"Get the baby clear, at least, and I''ll shout you what I know!"'
    meet: {label: Run through the smoke for the cradle, do: {harm: minor}}
    convinced:
      - '{target} gets the baby on to his shoulder, and tells you over its head what he heard at breakfast.'
      - run: stock-clue
  stock-surveyor:
    like: stock-host
    name: '{one of: Theodolind | Marit | Ysanne}'
    pronoun: she
    also: [mapmaker, surveyor, woman]
    look: The top of a sensible hat.
    talk:
      - when: not scene.solved
        say: '"It is two hundred and six feet," {target} calls up. "I have had leisure to check."'
      - when: not scene.solved
        say: '"I could climb if I dropped the case. It is eleven years'' work, so that is out."'
    lever: '"Lower me something to eat, and I will answer questions from here."'
    meet: {label: Lower some food on a string, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '{target} was made to show {villain} the way, and she takes notes on everything.'
      - run: stock-clue
  stock-spring-god:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Old Trickle | Gaffer Wet | Sipkin}'
    pronoun: he
    also: [god, spirit]
    look: The size of an otter, with a beard of cress. He is drying out at the edges.
    talk:
      - when: not scene.solved
        say: '"One pin," says {target}. "Emperors have paid it."'
      - when: not scene.solved
        say: '"I am cousin to the sea, you know. We don''t speak."'
    lever: '"An offering might loosen my tongue. It need not be a pin. It could be lunch."'
    meet: {label: Make the god an offering, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '{target} puts his ear to the ground, and has a word with a ditch near {lair}.'
      - run: stock-clue
  stock-beewife:
    like: stock-host
    name: Goody {one of: Marl | Comfrey | Skep}
    pronoun: she
    also: [beewife, woman]
    look: A veil, a ladle, and language.
    talk:
      - when: not scene.solved
        say: '"He hates smoke," says {target}, "and I''d light some, if I weren''t up here."'
    lever: '"The bees won''t talk to a stranger. You''ll have to be stung first. It''s only manners."'
    meet: {label: Let the bees sting you, do: {harm: minor}}
    convinced:
      - A bee walks about on the back of {target}'s hand, in figures of eight, and she reads it off to you.
      - run: stock-clue
  stock-hunter:
    like: stock-host
    name: '{one of: Lurcher | Sim | Fitch}'
    pronoun: he
    also: [poacher, hunter, man]
    look: Lean and grey, with his belt pulled tight above the knee.
    talk:
      - when: not scene.solved
        say: '"It''s a lovely trap," says {target}. "I''d be proud to own it. It takes two to open."'
      - when: not scene.solved
        say: '"By rights this is your leg, you know."'
    lever: '"Something for the pain, and I might think of something besides the pain."'
    meet: {label: Give the poacher something for the pain, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"Three nights I lay in the bracken, as near to {villain} as I am to you," says {target}.'
      - run: stock-clue
  stock-rival:
    like: stock-host
    name: Dame {one of: Aldith | Honor | Berenike}
    pronoun: she
    also: [knight, rival, woman]
    toughness: ordinary
    harm: major
    look: Beautiful armour, with frost on it, and a strip of surcoat tied over her eyes.
    talk:
      - when: not scene.solved
        say: '"Who is that? I have the matter in hand," says {target}, to a rock.'
      - when: not scene.solved
        say: '"So {giver} sent a second. Well. I should have, too."'
    lever: '"You may have what I know, if you will say in {home} that I fought well. I did not."'
    meet: {label: Promise to lie for her, do: [It sits badly., disadvantage: hero]}
    convinced:
      - '"I was a prisoner for an evening," says {target}, "and {villain} likes to explain."'
      - run: stock-clue

foes:
  stock-wolf:
    name: the wolf
    toughness: ordinary
    morale: flees
    tags: [beast, mindless, unaware]
    look: An old bitch wolf, with milk in her and every rib showing.
    defeated: {run: stock-cleared}
    actions:
      feed:
        label: Throw the wolf some food
        examples: [I feed the wolf, I toss her some meat]
        when: hero.supplies
        do: [She takes it up gently and trots off toward some rocks., lose: supplies, flee: target]
  stock-bear:
    name: the bear
    toughness: tough
    morale: flees
    tags: [beast, mindless, unaware]
    look: The hind half of a bear, in a cloud of bees.
    defeated: {run: stock-cleared}
    actions:
      smoke:
        label: Smoke the bear out
        intent: danger
        approach: wits
        examples: [I light a fire to drive it off, I make smoke, I scare the bear with a torch]
        do: [It sneezes and backs out through the gap with a hive on its head., flee: target]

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
