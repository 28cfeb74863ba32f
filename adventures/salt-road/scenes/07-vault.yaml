scenes:
  vault:
    title: The Vault of the Sea
    tags: [underground, dark]
    say:
      - >-
        The stair ends in a hall that runs under the Deeps. Its walls are niches, thousands of them, and nearly every
        niche has its jar. This is where they put the sea. At the far end, a dead warden in imperial bronze stands
        with his back to you, beside a door sealed with salt.
      - Your jar knocks. All down the hall, in the dark, the others answer.
      - when: wren.ally
        say: Wren has taken hold of your belt, and doesn't seem to know it.
    again: The jars have been listening for you.
    answers:
      beware: The warden counts the jars, over and over. He will notice one too many.
      useful: The niches are numbered, and something is cut above each.
    foes:
      warden:
        name: the dead warden
        pronoun: he
        also: [warden, corpse, guard, guardian, skeleton, sentinel, bronze man, dead man]
        toughness: tough
        harm: major
        armour: 1
        tags: [undead, mindless, unaware]
        look: Bronze outside and salt within. His finger moves along the rows. Wardens had to be dismissed in some
          set form of words, which you might recall if you tried.
        lore:
          - say: Imperial wardens were bound to their post until relieved. Nobody thought to do it.
            mark: {warden: known}
        never: >-
          The warden takes orders, not arguments, and only in the proper form. {if warden.known: You have it now. Tell him
          that he is relieved. | You might try to remember it.}
        defeated: The bronze falls in a heap, and the salt runs out of it.
        actions:
          creep:
            label: Creep down the hall behind the warden
            intent: danger
            approach: finesse
            examples: [I sneak past the warden, I tiptoe to the door, I keep behind his back, I creep down the hall,
              I slip by him quietly, I sneak to the far door, I edge along the wall]
            when: warden.unaware and not salt-door.overcome
            do:
              - >-
                {if actor.hero: You move when his finger moves, and stop when it stops. | {actor} goes down the hall in
                time with his finger, and points.} The door is thinnest by the hinge.
              - expose: salt-door
          relieve:
            label: Tell the warden that he is relieved
            intent: danger
            approach: charm
            examples: [I tell him his watch is over, I relieve the warden of duty, I order the warden to stand down,
              you are relieved, I tell him he can go now, I dismiss the warden, your watch is over,
              stand down soldier, you may rest now, your duty is done, I am your relief, the empire is gone,
              at ease, I take over his post, you are dismissed, the watch is told and the count is good,
              I say the words, I use the proper form, your watch is ended,
              the watch is told and the count is good you are relieved, I walk up to him and say the words,
              I walk up to him and say the watch is told and the count is good you are relieved]
            when: warden.known
            do:
              - He turns, and salutes. Then he goes off duty, through the sealed door, without opening it.
              - dismiss: warden
              - overcome: salt-door
        details:
          armour:
            also: [bronze, helmet]
            tags: [metal]
            look: Green, and buckled exactly as the regulations ask.
          finger:
            also: [hand]
            look: Worn down to the second joint.
        defaults: >-
          {if warden.unaware: The warden's finger doesn't pause. Only one thing that anyone could say would interest
          him. | The warden is counting, and you are one too many.}
        verbs:
          walk up to:
            label: Walk up to the warden
            secret: yes
            when: warden.unaware
            about: [I walk up to him, I step up to him, I march up to the warden]
            say: You stop one pace behind him, where a relief would stand.
          call to mind:
            label: Recall the form of dismissal
            secret: yes
            when: not warden.known
            intent: know
            mark: {warden: known}
            about: [I recall the proper form, I try to remember the old words of dismissal,
              I try to remember the words, I think back to the histories of the army,
              I stand in front of him and think, what is the proper form, what are the right words,
              I recall the form of words, I try to recall how wardens were dismissed]
            say: >-
              It comes back to you, out of some schoolroom: "The watch is told, and the count is good. You are
              relieved." Nobody ever thought to say it to him.
          discharge:
            label: Tell the warden that he may go
            secret: yes
            when: not warden.known
            about: [I tell the warden he is relieved, I tell him his watch is over, I dismiss the warden,
              you are relieved, you may go, stand down soldier, your watch is ended, your watch is over, stand down,
              your duty is done, your watch is ended you are relieved stand down soldier, '"Your watch is ended"',
              '"You are relieved"', '"Stand down, soldier"']
            say: His finger slows, and goes on. Right idea, wrong words. You might try to remember the proper form.
    things:
      niches:
        name: the niches
        also: [niche, names, numbers, words, shelves]
        look: >-
          Each has a number, and a word above it under a crust of salt. The jars are mortared in to the neck. Here and
          there a librarian's chisel has left a gap.
        reveals:
          - say: >-
              You find the gap numbered 412, and rub the crust away. {if knows-name: ISSEL, as you knew. The niches on
              either side have worn their mortar loose, leaning toward the gap. | ISSEL. Behind your shoulder, one knock.}
            remember: knows-name
          - say: Lower down, a mason has scratched a few words. THEY WOULD HAVE STAYED IF WE HAD ASKED.
            remember: knows-keeper
        pronoun: they
        details:
          jars:
            also: [the jars, other jars, nearest jar, another jar, thousands of jars]
            pronoun: they
            look: Grey, like yours. Some are no bigger than an egg.
            name: the other jars
            verbs:
              'take, open, break, free':
                label: Try to free the other jars
                secret: yes
                about: [I pry a jar out of the wall, I free the other springs, I smash all the jars]
                say: >-
                  They are mortared in, and there are thousands. Under this roof, one let loose would drown the rest of
                  you.
              'pledge, swear':
                label: Promise the other jars that you will come back
                secret: yes
                about: [I promise the jars I'll come back for them, I tell the jars that I will come back,
                  I swear to free them one day, I'll come back for you all, I say sorry to the jars,
                  I say goodbye to the jars, '"I''ll come back for them"', '"I''ll come back for you all"',
                  I promise the jars, I promise the other jars]
                say: >-
                  The knocking stops, from the near end to the far. Then, a long way off, somebody small tries one.
              'knock, talk, ask, greet':
                label: Call to the other jars
                secret: yes
                say: >-
                  You ask if anyone is there. It is like being inside a drum.
          gaps:
            also: [gap, chisel marks, mortar]
            pronoun: they
            look: Neat work. Each has a receipt in it.
          receipts:
            also: [receipt]
            pronoun: they
            look: '"One jar, removed to Verrin for study." The same hand has written it some hundreds of times.'
        hard:
          - for: searching
            once: yes
            say: >-
              You rub at the wrong niche. Its jar is whole, and dry, and doesn't knock. They don't all last.
            run: gm-wear-down
    obstacles:
      salt-door:
        name: the sealed door
        also: [door, far door, crust, salt]
        label: Break through the sealed door
        approach: [force, wits]
        look: >-
          {if salt-door.overcome: Open, with a stair beyond it going up. | A hand's depth of salt has grown over it.
          Daylight shows through, the colour of milk.}
        overcome: The crust comes down in one sheet. Beyond it a stair goes up, and wind is howling at the top.
        exit: flats
        actions:
          melt:
            label: Melt the crust with your water
            examples: [I pour water on the door, I dissolve the salt, I wet the hinges, I melt the crust with water,
              I splash my waterskin over the salt, I soak the crust, I wash the salt off the door,
              I soften the seal with water]
            when: hero.supplies and not salt-door.overcome
            do: [lose: supplies, overcome: salt-door]
        details:
          hinge:
            also: [hinges]
            tags: [metal]
            look: Bronze, and still greased. He has seen to that.
    costs:
      - when: warden.here and warden.unaware
        weight: 2
        say: The warden's finger stops. He has counted one jar too many, and he turns round.
        unmark: {warden: unaware}
        for: [searching, talking, risking, fighting, casting]
      - say: Every jar that you pass knocks twice. There are so many, and you can carry only one.
        once: yes
        shock: major
        for: [searching, talking, risking]
      - say: There is no telling time down here, and more of it has gone than you thought.
        advance: white
        for: [searching, talking, risking, fighting, casting, healing]
    hard:
      - when: warden.here and warden.unaware
        weight: 3
        say: The echo goes down the hall and comes back wearing bronze.
        unmark: {warden: unaware}
      - for: searching
        say: You rub the salt from a name, and read it aloud without thinking. Something behind the clay starts to hope.
        once: yes
        shock: minor
      - for: searching
        say: One row is much like another, and you do the same one three times.
        advance: white
      - for: risking
        say: A slab of salt lets go of the roof, and finds you in the dark.
        harm: minor
      - for: risking
        say: You fetch up against the wall. The salt there is so dry that it drinks your waterskin through the leather.
        lose: supplies
    exits:
      flats:
        label: Climb the far stair
        also: [east, onward, through, out, up, daylight, far stair, wind]
        needs: salt-door.overcome
        do:
          when: warden.here and not warden.defeated
          say: Behind you, bronze grates on stone. The warden comes as far as the door, where his orders end.
        shut: The far door is sealed with salt.
      bridge:
        label: Go back up to the bridge
        also: [back, up, bridge, near stair, way we came]
    also: [vault, hall of jars, crypt, underground hall, tunnel]
    details:
      hall:
        also: [roof, ceiling, floor, dark]
        tags: [stone]
        look: Half a mile long, and dry as a flute. One path is worn down the middle, a foot deep.
      stair:
        also: [stairs, steps]
        tags: [stone]
        when: not salt-door.overcome
        look: The way that you came, with a little grey morning at the top.
        exit: bridge
      way-back:
        also: [near stair, first stair]
        tags: [stone]
        when: salt-door.overcome
        look: The stair that you came down, with a little grey morning at the top. It leads only to the bridge.
        exit: bridge
      far-stair:
        also: [stair, stairs, steps, far stairs, far steps, other stair, second stair]
        tags: [stone]
        when: salt-door.overcome
        look: It goes up on the Tamarisk side of the Deeps. Salt is blowing down it, a step at a time.
        exit: flats
      walls:
        also: [wall]
        pronoun: they
        tags: [stone]
        look: There is hardly any wall to them. They are all niche.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          Knocking, near and far, like rain beginning. None of it is in ones.
      smell: Wet clay. It is the first damp air that you have breathed since Verrin.
    figurative: [flute, milk, rain]
