scenes:
  flats:
    title: The Last Flats
    tags: [outdoors, wild]
    say:
      - >-
        Six miles to go, and the edge of the White comes over you. The road is gone, and so are your feet. An iron post
        looms up and is lost again. Then two dead rowers come out of the blowing salt in step, still bent to the oar,
        with their mouths open.
    enter:
      - once: yes
        when: knows-posts
        say: Ninety paces, post to post. You start counting.
        expose: whiteout
    answers:
      useful: The posts run in a straight line, and the wind is steady on your right cheek.
      hidden: The dead have not so much as glanced at you. It is the water that they want.
    events:
      helm:
        when: rowers.defeated
        do:
          - >-
            Behind them walks their helmsman, a tall man with a steering oar on his shoulder. He steps over them
            without looking down. "You have some of the sea there," he says. "Where is the rest?"
          - when: cracks < 2
            say: He reaches out with the oar, from further than you thought he could, and raps the jar like a door.
            run: crack-jar
          - bring: helmsman
          - when: conch.sounded
            say: He is still half listening for the harbour.
            expose: helmsman
      rescue:
        when: wren.ally and wren.loyalty >= 3 and not scene.fight and not whiteout.overcome
        do:
          - >-
            Wren has never let anyone tie anything to her. She knots her sling round her own wrist, and the other end
            round yours. "Shut your eyes," she shouts. "I ran this at night, once."
          - mark: {wren: roped}
          - overcome: whiteout
    foes:
      rowers:
        name: the rower
        pronoun: he
        count: 2
        also: [rowers, dead, shapes, sailors, dead sailors, dead sailor, corpses, figures, zombies, dead men,
          ghosts, oarsmen, undead]
        toughness: ordinary
        harm: major
        threat: white
        tags: [undead, mindless, far]
        look: >-
          Leather and salt, with their hands still curled for the oar. The sea went out from under them in mid-stroke, and
          they have been looking for it ever since.
        lore:
          - say: They want water, any water. Spill some, and they will go to that.
            remember: knows-dead
        hard:
          - say: '{target} gets both hands on the jar and drags at it, gnawing the clay.'
            when: target.close
            run: crack-jar
        defaults: The rowers answer together, on the stroke. It is the noise that a pump makes when the well is dry.
    actions:
      spill:
        label: Spill water for the dead
        examples: [I pour water on the ground, I give the dead my water, I throw them a waterskin, I spill some water,
          I distract them with water, I splash water away from us, I throw water at them,
          I spill some water on the ground off to one side, I empty my waterskin on the salt,
          I toss my flask away from us, I sprinkle water behind me, I offer the sailors a drink, I tip out some water,
          I lure them off with water, I throw some water off to one side]
        when: knows-dead and hero.supplies and rowers.standing
        do:
          - You sling the water as far as you can. They go after it on hands and knees, and don't get up.
          - lose: supplies
          - defeat: rowers
      sound:
        label: Blow the conch
        examples: [I sound the shell, I blow the horn, I blow into the conch, I use the conch,
          I put the conch to my lips, I blow the shell at them, I sound one long note, I play the conch,
          I call them home with the shell, I raise the conch and blow, I blow one long note,
          I blow one long note on the conch, you are home]
        when: conch.carried and not rowers.defeated
        do: {run: sound-conch}
      tether:
        label: Tie yourself to Wren and have her lead, for 1 Loyalty
        examples: [I rope myself to Wren, I tie us together, I ask Wren to lead me through the storm,
          I tether myself to her, I lash our wrists together, I tie a rope between us, Wren lead the way,
          I hold on to Wren and let her guide me, we rope together, Wren lead us out of this, lead us out of this,
          lead us through the storm, guide us out, get us out of here]
        when: wren.ally and wren.loyalty and not scene.fight and not whiteout.overcome
        do:
          - She looks at the cord for a long moment before she holds out her wrist.
          - spend: wren
          - mark: {wren: roped}
          - overcome: whiteout
    things:
      post:
        name: the iron post
        also: [posts, marker, iron posts]
        look: Taller than you, and humming in the wind.
        reveals:
          - say: An arrow is cast into the top, and the figure 90. Now you have a line to walk.
            remember: knows-posts
            expose: whiteout
        tags: [metal]
        verbs:
          'touch, listen': The hum goes up your arm. Somewhere ahead, another is humming the same note.
          seek:
            label: Find the iron post
            secret: yes
            about: [I find the iron post, I look for the post, I find that iron post and have a look at it]
            say: You find it with your forehead. It is taller than you, and something is cast into the top.
        details:
          arrow:
            also: [figure]
            tags: [metal]
            look: It points into the worst of it. The 90 has been rubbed bright by people making sure.
            when: post.revealed
        hard:
          - for: searching
            once: yes
            say: >-
              You feel your way down the post, and find someone at the foot of it, who also stopped here to look.
            run: gm-wear-down
    obstacles:
      whiteout:
        name: the blowing salt
        also: [whiteout, way, path, road, storm]
        label: Find the way through the blowing salt
        approach: [wits, will]
        look: White in every direction, including down.
        verbs:
          pace:
            label: Count your way from post to post
            secret: yes
            when: not whiteout.overcome and not scene.fight
            about: [I follow the posts, I count ninety paces, I go from post to post,
              I walk ninety paces to the next post, I count my steps, I keep to the line of posts,
              I follow the arrow, I walk on to the next marker, I follow the iron posts,
              I follow the iron posts to Tamarisk, I follow the post, I follow the markers]
            intent: danger
            approach: wits
            overcome: whiteout
        overcome: A post, and another post, and then a smell of old smoke and goats. Tamarisk is just ahead.
        hard:
          - say: You come on footprints, and follow them gladly for a mile before you know them for your own.
            advance: white
    costs:
      - say: The salt gets under your scarf and takes the skin off.
        harm: minor
        for: [searching, talking, risking, fighting, casting, healing]
      - when: not whiteout.overcome
        say: You lose the line of posts, and have to cast about for it.
        advance: white
        for: [searching, talking, risking, casting]
      - say: You go down on the crust, twisting so as to land under the jar and not on it.
        disadvantage: hero
        for: [searching, risking, fighting, casting]
      - for: talking
        say: You have to shout every word, and there isn't much voice left.
        disadvantage: hero
    exits:
      tamarisk:
        label: Press on to Tamarisk
        also: [east, onward, town, into town]
        needs: whiteout.overcome
        shut: You can't tell east from up. Find the way through the blowing salt first.
    also: [flats, salt flats]
    details:
      ground:
        also: [crust, feet, footprints]
        look: It is down there somewhere. Your prints fill as you leave them.
      fallen:
        name: the fallen rowers
        also: [rowers, rower, sailors, dead sailors, dead sailor, bodies, corpses]
        pronoun: they
        when: rowers.defeated
        look: Two long drifts, side by side. A hand sticks out of one, still curled for the oar.
    verbs:
      untether:
        label: Untie Wren
        secret: yes
        when: wren.ally and wren.roped
        unmark: {wren: roped}
        about: [I untie Wren, I untie Wren's wrist, I take the cord off her wrist, I untie us, I undo the knot,
          I cut the cord, I untie the rope]
        say: >-
          She has it off before you have found the end, and rubs the place.
      slop water:
        label: Spill some water, and see what the dead do
        secret: yes
        about: [I pour water on the ground, I give the dead my water, I throw them a waterskin, I spill some water,
          I throw some water off to one side, I spill some water on the ground off to one side,
          I distract them with water, I offer the sailors a drink]
        when: rowers.standing and not knows-dead and hero.supplies
        say: Both heads follow it down. They go after it on hands and knees, and don't get up.
        remember: knows-dead
        lose: supplies
        defeat: rowers
      listen:
        label: Listen
        secret: yes
        say: >-
          Wind, and inside the wind, someone calling the stroke.
      smell: '{if whiteout.overcome: Old smoke, and goats. | Salt, until your nose bleeds.}'
      shout: The wind takes it out of your mouth, and fills the gap with salt.
    hard:
      - for: searching
        say: You open your eyes wide to look, which is what the wind was waiting for.
        disadvantage: hero
      - for: searching
        say: You stand still to get your bearings, and have to dig your feet out.
        advance: white
      - for: talking
        say: You open your mouth once too often. It takes half a skin to get your tongue back.
        lose: supplies
      - for: talking
        say: The wind picks up your words, and forty dry voices try them over.
        shock: minor
      - for: risking
        say: A gust takes you off your feet, and puts you down on something with an edge.
        harm: minor
      - for: risking
        say: The wind gets into your pack, and unpacks it.
        lose: supplies
    figurative: [step, sea]

foes:
  helmsman:
    name: the helmsman
    pronoun: he
    also: [tall one, steersman, pilot, captain, dead man, tall man, tall figure, taller one, leader]
    toughness: tough
    harm: severe
    threat: white
    tags: [undead]
    look: He has held his course for nine hundred years. The oar is twelve feet long, and he carries it like a rake.
    talk:
      - say: '"I had forty men and a following wind," he says. "Then I had forty men. Somebody knows where it went."'
        topic: sea
        label: his voyage
        about: [what do you want, what happened to you, what are you looking for, why are you following us,
          the rest of what, what do you mean, how did you die, why can't you rest, how can I help you]
        again: '"Somebody knows where it went."'
    request: Tell the helmsman where the sea went
    willing: vault.visited
    lever: '"The living say anything," he says. "Open it a crack. Let me smell that it is the same water."'
    meet:
      label: Crack the jar, to let the helmsman smell the sea
      when: cracks < 2
      do:
        - You tap the neck with a stone, as gently as it can be done. He bends, and breathes in for a long time.
        - run: crack-jar
      examples: [I let him smell the jar, I open the jar a crack, I crack the jar for him, I let him smell the water,
        I hold the jar up for him to sniff, I loosen the seal a little, I give him a whiff,
        smell it then, '"All right, smell it"']
    convinced:
      - >-
        {if vault.visited: You tell him about the hall below the bridge, and how it answered. | You tell him what every
        child knows: the emperor's mages put it into jars.}
      - >-
        "In jars," he says. {if vault.visited: "Under the Deeps." | "I shipped jars. They were all for one stair, and the
        cellar at the foot of it. Under the Deeps, where the bridge is."} He puts the oar over, and the whole storm heels a
        little to the west, and takes him with it.
      - setback: white
      - dismiss: helmsman
    trouble:
      - label: grieving
        say: Long after he is out of sight you can hear him, telling forty men by name what it was that they carried.
        remedy: {label: Call after the helmsman that he couldn't have known, do: {run: gm-wear-down}}
    defeated:
      - when: not helmsman.convinced
        say: The oar stays upright in the salt. With nobody to steer it, the wind begins to wander.
        setback: white
    soft:
      - say: The helmsman takes the oar in both hands, and measures the swing against the jar on your back.
        signal:
          name: the swing at the jar
          from: helmsman
          answers: [danger, defend, magic]
          lands: [It sounds like a dropped plate., run: crack-jar]
    hard:
      - say: The helmsman leans on his oar, and the storm comes round onto your heading.
        advance: white
    details:
      oar:
        also: [steering oar]
        look: When he shifts it on his shoulder, the wind shifts.
    topics:
      name: '"It was on the ship," he says. "It will come back to me when I see her."'
      work: '"I steer. It was a ship, and now it is this."'
      health: '"Dry."'
      here: '"Nine fathoms, sand and shell. Good holding ground."'
      crew:
        label: his men
        about: [your crew, the rowers, the forty men, the dead, were those your men, who were they,
          I'm sorry about your men]
        say: '"They have not missed a stroke. I have not had the heart to call easy."'
      jar:
        label: the jar
        about: [my jar, what do you want with the jar, the spring, the water, she is only a child, you can't have it,
          this water is for the town, leave the jar alone, will you take her]
        say: '"That is a cupful. I had it to the horizon. I do not want your cupful, I want to know who has the rest."'
      storm:
        label: the White
        about: [the storm, the wind, can you stop the storm, where are you steering, tamarisk, do you control the wind,
          turn the storm away, spare the town]
        say: '"I steer for water. If there is a town in the way, it should show a light."'
      emperor:
        label: the emperor
        about: [the empire, who took it, the mages, the road, how long has it been, it has been nine hundred years,
          you are dead, whose fault was it]
        say: >-
          "I carried jars for him all that summer. I never asked what was in them." The oar creaks. "What was in them?"
      deeps:
        label: the Deeps
        about: [the deeps, the vault, the bridge, have you looked under the deeps, the stair, what is under the deeps,
          what do you mean under the deeps, where did you take the jars]
        say: >-
          "The trench, where your bridge is. There is a stair there, and we landed cargo at it." He waits. "If you have
          something to tell me, tell it."
        secret: yes
      where:
        label: the missing sea
        when: not helmsman.met
        secret: yes
        about: [where did the sea go, where is the sea, what happened to the sea, do you know where the sea went,
          who took the sea, where do you think it went, where is the rest, don't you know where it went]
        say: >-
          "That is my question," he says. "It went down a fathom a day, and we rowed after it. You carry some, in a jar.
          You know where the rest was put. Tell me."
        again: '"I am asking you."'
      ignorance:
        label: how little you know
        about: [I don't know, I don't know where it went, I have no idea where the sea is, I can't tell you,
          how should I know, this is all I have, I only have this one jar]
        say: '"Somebody put that much in a jar," he says. "Do you tell me that they stopped at one?"'
        secret: yes
      ship:
        label: his ship
        about: [your ship, the galley, I saw your ship, I have been aboard your ship, where is your ship,
          I read your log, the crab]
        say: >-
          "I left her upright, with her oars out," he says. "She will be ready, when it comes back."
      over:
        label: the end of his voyage
        secret: yes
        about: [your voyage is over, you can rest now, it is time to stop, lay down your oar, go to your rest]
        say: >-
          "A voyage is over when there is a harbour. Tell me where the water is, and I will make for it."
    defaults:
      ask:
        - '"I did not come about {said.topic}," says the helmsman. "Where is the sea?"'
        - >-
          "I know nothing of {said.topic}," says the helmsman, "and I asked first. I asked nine hundred years ago."
        - '"There is nothing on my chart about {said.topic}," says the helmsman.'
      tell: '"That is not a bearing," says the helmsman.'
      show: '"That is not the sea," says the helmsman.'
      accuse: '"I held my course," says the helmsman.'
      refuse: '"I cannot leave the helm," says the helmsman.'
      greet: '"What ship?" says the helmsman.'
      thank: The helmsman inclines his head, and salt runs out of his collar.
      apologise: '"Was it you?" says the helmsman, with interest.'
      insult: '"I have been a sailor," says the helmsman. "Go on."'
      threaten: '"I have been drowned in air," says the helmsman. "What have you got?"'
      farewell: '"We are going the same way," says the helmsman.'
    requests: [the sea is in jars, under the Deeps, I tell him where the sea went,
      it is in the vault under the bridge, the empire put the sea in jars, the rest is under the Deeps,
      I know where the sea is, the emperor took it, the mages bottled it, it was sealed in thousands of jars,
      look under the bridge, I have seen the rest, go west to the vault, it is stored underground,
      I tell him the truth, the rest of the sea is in the vault under the bridge in thousands of jars,
      your sea is in the vault, the sea was in them, those jars held the sea, you were carrying the sea, I answer him,
      I explain about the jars, the empire took the sea, the empire took the sea nine hundred years ago]

routines:
  sound-conch:
    - >-
      The note is the one that called ships into harbour. The rowers lift their heads, ship their oars, and lie down.
      For a moment even the wind listens.
    - defeat: rowers
    - mark: {conch: sounded}
