# A situation is one place, one person who wants something there, and what stands in the way of it.
# Its `note` is how they remember a hero who walked on, and its `deed` one who helped.
tables:
  stock-roads:
    title: On the road
    deck: yes
    rows:
      - spawn: stock-ferrywoman
        note: whom you left with her ferry in midstream
        name: {deed: whose ferry you brought in}
        frame:
          title: "{one of: Hob's | Widow's | Heron} Ferry"
          tags: [outdoors, water]
          say: >-
            The road ends at a brown river. When {band} had crossed, they cut the ferry loose, and it has fetched up on
            a snag in midstream. The ferrywoman, {target}, stands in the shallows with a coil of rope. She can't swim,
            and she had them in her boat for an hour, talking.
        do: [spawn: stock-ferry, spawn: stock-fare-box]
      - when: not threat.undead
        spawn: stock-innkeeper
        note: whom you left with a guest who would not go
        name: {deed: whose taproom you cleared}
        frame:
          title: The {one of: Three Herons | Emperor's Head | Slow Horse}
          tags: [indoors, town, raid]
          say: >-
            Every table in the inn is broken but one. At that one, facing the fire, is one of {band}, left here to
            stop anyone who asks about {prize}. The landlord, {target}, catches your eye from behind the barrels, and
            points, and mimes a blow.
        do: [spawn: stock-slate, spawn: threat, mark: {target: unaware}, unmark: {target: far}]
      - when: not threat.undead
        spawn: stock-stocked-man
        note: whom you left in the stocks
        name: {deed: whom you got out of the stocks}
        frame:
          title: Market Day at {one of: Cold Ash | Pennyfold | Thrupp}
          tags: [outdoors, town, crowd]
          say: >-
            The town let {villain} through without a word, and is ashamed, and is taking it out on the one man who
            sold {band} a meal. His name is {target}, and he is in the stocks. They have run out of cabbages, and a boy
            is going round with a basket of stones.
        do: [spawn: stock-mob, spawn: stock-pie-stall]
      - spawn: stock-miller
        note: whom you left with her mill shaking to pieces
        name: {deed: whose mill you saved}
        frame:
          title: The Mill at {one of: Otter Weir | Sallow | Dunnock}
          tags: [indoors, water]
          say: >-
            You hear the mill before you see it. The miller, {target}, refused flour to {villain}, so {band} wedged her
            sluice wide open. The stones are running dry, and smoking, in a loft full of dust. She has both arms round
            the brake, and it is lifting her off the floor.
        do: [spawn: stock-sluice, spawn: stock-meal-ark]
      - spawn: stock-infirmarian
        note: whom you left with a dying guide
        name: {deed: whose patient you pulled through}
        frame:
          title: The Hospice of {one of: the Lame God | Saint Withy | the Second Chance}
          tags: [indoors, healing]
          say: >-
            There is one patient in the roadside hospice, a girl who was guide to {villain} until she asked what would
            become of {prize}. The point is still in her side. {target} has heard all that she said in her fever,
            but his hands are eighty years old, and he dare not draw it.
        do: [spawn: stock-guide, spawn: stock-dispensary]
        themes: gore
      - spawn: stock-toll-clerk
        note: whom you left shut in her own strongroom
        name: {deed: whom you let out of the strongroom}
        frame:
          title: The Tollhouse at {one of: Four Ways | Gibbet Cross | Long Acre}
          tags: [indoors, town]
          say: >-
            The toll bar is in splinters, and on the step is {sign}. A voice from the floor says that it is
            {target}, toll clerk, that it tried to charge {band} a penny a head, and that it has been in the strongroom
            since yesterday. It wrote down everything, it adds.
        do: [spawn: stock-strongroom, spawn: stock-lost-property]
      - spawn: stock-player
        note: whom you left with no one to play the villain
        name: {deed: whose play you saved}
        frame:
          title: The Players' Cart
          tags: [outdoors, town, crowd]
          say: >-
            Some players have set up on a green, with a new piece called The Taking of {prize}. Their manager,
            {target}, travelled three days with {band} to get it right. But her leading man has fled, forty farmers
            have paid, and she is looking at you and holding the mask of {villain}.
        do: [spawn: stock-stage, spawn: stock-hamper]
      - spawn: stock-widower
        note: whom you left beside an undug grave
        name: {deed: whose wife you helped to bury}
        frame:
          title: The Last Farm
          tags: [outdoors]
          say: >-
            At the last farm before the hills, an old man named {target} is trying to dig a grave in ground like iron.
            His wife stood in the gate when {band} came for their granddaughter, to carry water. He has got down four
            inches since yesterday, and there is a boulder.
        do: [spawn: stock-grave, spawn: stock-porch]
        themes: bereavement
      - spawn: stock-accused
        note: whom you left to take the blame
        name: {deed: whose name you cleared}
        frame:
          title: The Night Gate
          tags: [outdoors, town]
          say: >-
            Somebody opened this town's gate to {band} at midnight, and the watch have settled on {target}, the
            lamplighter, who was the only one awake. She is to be branded at noon. She followed {villain} all through
            the streets, she says, and will tell you about it if you will only go and look at the gate.
        do: {spawn: stock-night-gate}
      - spawn: stock-spy
        note: whom you took at his word
        name: {deed: whom you saw through, and let go}
        frame:
          title: A Helpful Stranger
          tags: [outdoors]
          say: >-
            At a fork in the road, a friendly man named {target} is mending a wall. You must be the one from {home}, he
            says. He saw {band} go left, and he will gladly show you a short cut. He has very clean hands, and the wall
            did not need mending.
        do: {spawn: stock-signpost}

people:
  stock-accused:
    like: stock-host
    name: '{one of: Wenna | Lucet | Old Glim}'
    pronoun: she
    also: [lamplighter, woman, prisoner]
    look: Five feet tall, and smelling of oil. She could not reach the bar of the gate, let alone lift it.
    talk:
      - when: not scene.solved
        say: '"The sergeant of the watch was very quick to think of me," says {target}. "He is not quick as a rule."'
    lever: '"It is all that I have to bargain with. Pay my fine, and they might make it a small brand."'
    meet: {label: Pay the lamplighter's fine, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"Nobody sees a lamplighter," says {target}. "I was up a ladder, right over their heads."'
      - run: stock-clue
  stock-spy:
    like: stock-host
    name: '{one of: Honest Ned | Merriman | Goodfellow}'
    pronoun: he
    also: [man, stranger, spy]
    look: An open, pleasant face. You have not told him where you are from.
    talk:
      - when: not scene.solved
        say: '"Left," says {target}. "Through the nice marsh. You can''t miss it."'
    reveals:
      - say: >-
          His smock still has the shop creases. You ask what {villain} pays, and he sits down on the wall and says that
          it is not enough, and that he hates marshes, and what do you want to know?
        run: stock-helped
    lever: '"I''m sure that I''ve told you all I know," he says, and holds his hat out a little, upside down.'
    meet: {label: Outbid whoever is paying him, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"It''s right, not left," says {target}. "And you may as well have the rest."'
      - run: stock-clue
    actions:
      short-cut:
        label: Walk away down his short cut
        examples: [I go left, I follow him, I take the short cut]
        when: not scene.found
        do: [It is a very long marsh. Toward evening it brings you back to the fork., run: stock-lose-time]
  stock-ferrywoman:
    like: stock-host
    name: '{one of: Maud | Tansy | Berrit}'
    pronoun: she
    also: [ferrywoman, woman]
    look: Forearms like a stevedore's, and wet to the waist. She has been in up to there six times.
    talk:
      - when: not scene.solved
        say: '"Thirty years on this river and never been in it," says {target}. "That''s the point of a ferry."'
      - when: not scene.solved
        say: '"I heard plenty. I''ll remember it better with a deck under me."'
    lever: '"No boat, no fares, no supper," she says. "You could mend the last one."'
    meet: {label: Give the ferrywoman her supper, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"They think that a ferrywoman is part of the boat," says {target}, and tells you all that they said in it.'
      - run: stock-clue
  stock-innkeeper:
    like: stock-host
    name: '{one of: Osric | Dunstan | Wat}'
    pronoun: he
    also: [landlord, innkeeper]
    look: He is wearing a saucepan, and has forgotten that he is.
    talk:
      - when: not scene.solved
        say: '"Two days," {target} whispers. "Hasn''t slept. Hasn''t paid. Threw the carrier through the settle."'
    lever: '"Not with that in earshot. Come down to the cellar, and wait until it looks the other way."'
    meet: {label: Wait in the cellar until it is safe to talk, do: {run: stock-lose-time}}
    convinced:
      - '"{villain} had my best room," says {target}, "and it has a very thin floor."'
      - run: stock-clue
  stock-stocked-man:
    like: stock-host
    name: '{one of: Pask | Jolliver | Nym}'
    pronoun: he
    also: [pieman, prisoner, man]
    look: A pieman, under the cabbage. One eye has closed.
    talk:
      - when: not scene.solved
        say: '"They had money and they were hungry," says {target}. "The mayor held their horses. I don''t see him in here."'
      - when: not scene.solved
        say: '"The big lad at the front has a good arm. I''d take it kindly if you were quick."'
    lever: '"Stand in front of me for a bit, and I''ll tell you anything you like."'
    meet: {label: Stand between the pieman and the stones, do: {harm: minor}}
    convinced:
      - '"People talk with their mouths full," says {target}, "and I was there with the mustard."'
      - run: stock-clue
  stock-miller:
    like: stock-host
    name: '{one of: Gerda | Annis | Rosamund}'
    pronoun: she
    also: [miller, woman]
    look: White from head to foot, but for two tracks down her face.
    talk:
      - when: not scene.solved
        say: '"The sluice!" shouts {target}. "One spark in here and they''ll find us in the next county!"'
      - when: not scene.solved
        say: '"I''d refuse again!" she shouts.'
    lever: '"Take a turn on this brake, then, and I''ll talk while I get my breath!"'
    meet: {label: Take a turn on the brake, do: [It nearly has your arms off., disadvantage: hero]}
    convinced:
      - '"Everybody''s business comes through a mill," says {target}, still much too loudly. "Theirs did."'
      - run: stock-clue
  stock-infirmarian:
    like: stock-host
    tags: [host, rooted]
    name: Brother {one of: Anselm | Odo | Fenn}
    pronoun: he
    also: [monk, brother, old man]
    look: He keeps his hands in his sleeves, where you can still see them shaking.
    talk:
      - when: not scene.solved
        say: '"It wants one straight pull," says {target}. "I have done it two hundred times. I could tell you how."'
      - when: not scene.solved
        say: '"What is said in fever is not mine to repeat. If she woke, she could give me leave."'
    lever: '"I might break a confidence for linen and oil. I have none left, and she will need them."'
    meet: {label: Give the hospice linen and oil, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"She rode beside {villain} for a week," says {target}, "and she would want it used."'
      - run: stock-clue
  stock-toll-clerk:
    like: stock-host
    name: '{one of: Prudence | Ottilie | Clemency}'
    pronoun: she
    also: [clerk, voice]
    look: An eye at a grating, and behind it a pair of spectacles, mended with thread.
    talk:
      - when: not scene.solved
        say: '"It was a penny a head," says {target}. "It is on the board. I don''t see that I could have done otherwise."'
      - when: not scene.solved
        say: '"The lock is an imperial seven-lever. The hinges, I have always said, are a disgrace."'
    lever: '"The register is confidential. I could read it aloud to myself, if I had had any breakfast."'
    meet: {label: Post some food through the grating, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '{target} finds the page. She has taken down everything that {band} said, with the oaths as dashes.'
      - run: stock-clue
  stock-player:
    like: stock-host
    name: Madam {one of: Fiorel | Zabine | Tarantella}
    pronoun: she
    also: [manager, actress, player]
    look: Fifty in daylight, and twenty from the third row.
    talk:
      - when: not scene.solved
        say: '"You come on, you gloat, you are hit with a bladder," says {target}. "A child could do it. The child is the horse."'
      - when: not scene.solved
        say: '"All the true parts are in the last act, darling, and we shan''t get to it without a villain."'
    lever: '"Or I could do you the whole piece myself, afterward. It runs four hours."'
    meet: {label: Sit through the whole play, do: {run: stock-lose-time}}
    convinced:
      - '"This part we had to cut," says {target}. "It''s true, and nobody believed it."'
      - run: stock-clue
  stock-widower:
    like: stock-host
    name: '{one of: Eben | Garrod | Old Tam}'
    pronoun: he
    also: [farmer, old man, widower]
    look: He has put on his wedding coat to dig in.
    talk:
      - say: '"Linnet, the girl''s called," says {target}. "She''s twelve. If you''re going that way."'
        thread: Find Linnet, whom {band} took from the last farm
        note: Linnet
        mark: {target: captive}
      - when: not scene.solved
        say: '"She wanted to be under the pear tree. She never thought about the roots."'
    lever: '"Sit with her a minute, then, while I dig. She doesn''t like to be left."'
    meet: {label: Sit with the dead woman, do: {shock: minor}}
    convinced:
      - '"They stood in my yard and talked as if I was a post," says {target}. "So I listened like one."'
      - run: stock-clue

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
