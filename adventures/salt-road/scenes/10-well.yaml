scenes:
  well:
    title: The Bottom of the Well
    tags: [underground, dark]
    say:
      - >-
        Sixty feet down, the sky is a coin. The floor is cracked mud, and there is a new iron hook in the wall. You
        unsling the jar. For the first time since Verrin, it is perfectly quiet.
      - when: not knows-knock
        say: In the quiet you hear what you have been too busy to hear. The spring in the jar is a child, and she
          is holding her breath.
        remember: knows-knock
      - >-
        You can hang it on the hook, and the town will drink for ever while she stays in the dark. You can break it,
        and she will go free{if town-ready: , with one night's rain for the town if you can keep your nerve, and
        none if you can't | , though nobody above is ready to catch the rain}.
        {if knows-name: Or you can call her by name, and ask what she wants. | {if knows-keeper: You never learned
        her name.}}
      - when: cracks
        say: >-
          Water beads along the crack. If she struggles or takes fright, the jar won't hold, and it will all have been for
          nothing. {if hero.supplies: You could mend it first.}
      - when: wren.ally
        say: Wren has come down after you, grey with fright. She is looking at the hook.
    again: The hook is still there.
    answers:
      next: Whatever you do here, nobody will ever come down to undo it.
    things:
      hook:
        name: the hook
        also: [iron, iron hook]
        look: The smith made it from the town's last plough. Someone has wrapped it in wool, so as not to chafe.
        tags: [metal]
        details:
          wool:
            also: [wrapping]
            look: Unpicked from something knitted, in a small size.
        verbs:
          'take, pull, break':
            label: Pull at the hook
            secret: yes
            say: >-
              The smith meant it to hold for ever, and he knew his trade.
      mud:
        name: the mud
        also: [ground, cracked mud]
        look: Cracked into plates. The old spring came in through a hole no bigger than a mouth.
        reveals:
          - say: >-
              There is a seat cut in the wall, worn hollow. Somebody used to sit here and keep the old spring company.
              The dust on it is about as old as the drought.
            remember: knows-keeper
        details:
          hole:
            also: [mouth, opening]
            look: Smooth at the lip. Whoever lived there left without hurry.
          seat:
            also: [ledge, dust]
            tags: [stone]
            look: It faces the hole, at the distance of a conversation.
            when: mud.revealed
            verbs:
              sit: It fits. You wish that it didn't.
        hard:
          - for: searching
            once: yes
            say: >-
              The mud is scored all over with spoon marks. They were still digging when there was nothing left to be
              damp.
            run: gm-wear-down
    actions:
      hang:
        label: 'Hang the jar on the hook, sealed{if cracks: , though one slip would lose her}'
        examples: [I hang the jar, I put the jar on the hook, I leave the jar in the well, I finish the job,
          I hook the jar on the wall, I hang her up, I place the jar on the hook, I lift her onto the hook,
          I hang it up sealed, I do what I was paid for, I use the hook, I fasten the jar to the hook]
        intent: danger
        approach: force
        when: not wren.ally or wren.loyalty >= 2
        do:
          - She throws herself from side to side, and the wet clay squirms in your hands. You hang it up anyway.
          - when: roll.partial
            say: The hook goes through your palm on the way. That hand will ache whenever you draw water.
          - ending: sweet-water
        miss:
          - She knows what a hook is. The jar leaps out of your hands, hits the wall, and hits the floor.
          - run: crack-jar
          - run: crack-jar
      wrest:
        label: Hang the jar on the hook, in spite of Wren, who needs only one throw
        intent: danger
        examples: [I push past Wren, I hang the jar, I put the jar on the hook, I take the stone from her,
          I knock the stone out of her hand, I shove Wren aside, I hang it anyway, I disarm Wren, I grab her wrist,
          I use the hook]
        when: wren.ally and wren.loyalty < 2
        do:
          - The stone rings on the wall, an inch wide. The jar is on the hook, and the mud is already darkening.
          - when: roll.partial
            say: It comes off the wall and takes one of your teeth. She doesn't say sorry.
          - ending: sweet-water
        miss:
          - She has always been good with a stone.
          - ending: spilt
      free:
        label: Break the jar, and hold her long enough to ask for rain, or lose everything
        intent: danger
        approach: will
        examples: [I smash the jar, I free the spring, I open the jar, I break the seal, I set her free,
          I dash it on the ground, I dash the jar against the wall, I throw the jar down, I let her go,
          I release the spring, I pull out the stopper, I shatter the jar, I let her out, I unseal the jar]
        when: town-ready
        do:
          - She comes out like a river through a keyhole. You keep your hands in it, and say please.
          - when: roll.partial
            say: The shards go through your fingers with her. Two of them will never close again.
          - ending: one-nights-rain
        miss:
          - She comes out like a river through a keyhole, and you flinch.
          - ending: spilt
      smash:
        label: Break the jar, though the town isn't ready
        examples: [I smash the jar, I free the spring, I open the jar, I break the seal, I set her free,
          I dash it on the ground, I dash the jar against the wall, I throw the jar down, I let her go,
          I release the spring, I pull out the stopper, I shatter the jar, I let her out, I unseal the jar]
        when: not town-ready
        repeat: yes
        do:
          choose:
            ask: Nobody above has put out a pot. You could climb back up and talk to the reeve.
            options:
              wait: Not yet
              smash: {label: Break it anyway, means: this ends the story, do: {ending: spilt}}
      ask:
        label: 'Call Issel by name, and ask her to stay{if cracks: , though one fright would finish the jar}'
        examples: [I ask Issel to stay, I say her name, I ask the spring what she wants, Issel will you stay,
          I call her by name, Issel what do you want, I whisper Issel, Issel will you help these people,
          Issel please stay, what would make you stay, would you stay of your own will, I call out to Issel,
          I beg her to stay, Issel what do you need, what do you want, will you stay,
          will you stay here of your own free will, I call Issel gently by her name,
          I call her by name and ask what she wants, what would you like, what can I do for you, would you live here,
          will you help the town, will you fill the well, I ask her what she wants, I call her name, please stay,
          what do you need]
        intent: persuade
        when: knows-name
        do:
          - >-
            It takes a long time, by yes and no. She would stay, with the seal off, if someone who carried her came down
            every day to talk. She won't promise never to leave. She is six, and there are four hundred people up there.
          - remember: knows-terms
          - advantage: hero
        partial:
          - By the end she is crying, and it comes through the clay onto your hands.
          - shock: minor
        miss:
          - The last person to call her by name had a jar behind his back. She throws herself against the clay, twice.
          - run: crack-jar
          - run: crack-jar
      stay:
        label: 'Unseal her, and promise to stay for life{if cracks >= 2: , though one doubt would finish the jar}'
        examples: [I promise to stay, I will be her keeper, I agree to her terms, I say that I will come every day,
          I swear to keep her company, I will stay with you, I'll visit every day, I'll keep you company,
          you won't be alone, I accept, I give her my word, I take off the seal and stay, I'll never leave you,
          I'll stay, I promise I will come down every day, I'll come down every day and we'll sail your boat]
        intent: danger
        approach: will
        when: knows-terms
        do:
          - when: roll.partial
            say: Your voice shakes on "every day", and the lead lays your thumb open. You will have the scar to swear by.
          - ending: the-keeper
        miss:
          - >-
            Your thumb is under the lead when you think of the road home, and she feels you think it. She flinches
            against the clay. You will have to mean it.
          - run: crack-jar
      share:
        label: Unseal her, and go halves with Wren on the staying
        examples: [I ask Wren to share it, we both stay, Wren and I will take turns, we will take it in turns,
          I go halves with Wren, I offer Wren half of the staying, we will split it, half of this is yours Wren,
          Wren will you stay with me, we can alternate days, half each, we'll do it together,
          Wren will you share the visits]
        when: knows-terms and wren.ally and wren.loyalty >= 3
        do: {ending: an-even-half}
    events:
      stone:
        when: wren.ally and wren.loyalty < 2
        do: >-
          Wren has picked up a stone. "Not the hook," she says. "I'll break it first, rain or no rain. {if notices.torn:
          You took me off that board, and I've not forgotten. | I'm not saying you would.} But there's four hundred of
          them up there, and I've seen kind people do that sum."
      trust:
        when: wren.ally and wren.loyalty >= 2
        do: >-
          "If it's the hook, I won't stop you," says Wren. "Back at the gate I would have. I want you to know that."
      halves:
        when: knows-terms and wren.ally
        do:
          when: wren.loyalty >= 3
          say: '"Someone who carried her," says Wren slowly. "I carried her a bit. Did she say it had to be the
            same someone?"'
          otherwise: >-
            "Someone who carried her," says Wren, and backs against the wall. "Don't look at me. I've been kept in one
            place. I'd have to be surer of you, and of my half."
    costs:
      - say: Salt comes hissing down the shaft, and gets in your eyes.
        disadvantage: hero
        for: [searching, risking, fighting, casting]
      - say: Someone at the top calls down to ask if it is done yet. It is a child's voice.
        once: yes
        shock: minor
        for: [searching, talking, risking]
    exits:
      tamarisk:
        label: Climb back up to the square
        also: [up, back, out]
    also: [well bottom, bottom of the well]
    details:
      sky:
        also: [coin, top, faces, shaft]
        tags: [distant]
        look: Small and white, with a fringe of heads.
      wall:
        also: [walls, stones]
        tags: [stone]
        look: Dry-laid, and dry. The old waterline is higher than your head.
      floor:
        look: Mud, and a few pennies that were thrown down for luck.
      pennies:
        also: [penny]
        pronoun: they
        look: The newest are on top, and have never been wet.
        verbs:
          take: They have been wished on. You leave them.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          Nothing from the jar. Far overhead, four hundred people are doing the same as you.
      kneel:
        label: Kneel by the jar
        secret: yes
        about: [I kneel by the jar, I kneel down, I crouch beside the jar, I sit down beside the jar,
          I kneel in the mud]
        say: >-
          You get down on the mud, until your head is level with hers.
      smell: Dust, with a memory of moss.
    hard:
      - for: searching
        say: You feel along the wall, and bring a plate of dry mud down on your head.
        disadvantage: hero
      - for: searching
        say: You are putting it off, and the coin of sky has gone the colour of salt.
        advance: white
      - for: talking
        say: The shaft carries every word up to the square. You hear it arrive.
        shock: minor
      - for: risking
        say: There is no room down here to fall properly.
        harm: minor
    figurative: [child, town, rain, plough, plates]
