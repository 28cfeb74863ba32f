scenes:
  lake-wall:
    title: The Lake Wall
    also: [wall, parapet, battlements]
    tags: [outdoors, town, high]
    say:
      - >-
        Warden Ketter is showing you where the ice comes up to the wall when she sits down, with a bolt under her
        ribs. Two crossbowmen have pushed a sledge out across the mere in the night, and are winding again behind it.
      - >-
        "Everyone else here is somebody's cousin," she says, and holds up her keys. "They'll never agree on a cousin.
        Take them. Five hundred, on the third morning."
      - gain: keys
    again: The wind has filled in the place where the Warden sat.
    answers:
      useful: The tower door is ten steps away. They won't stay for a target that they can't see.
      next: The ice will bear men today. By the third night it will bear anything.
    people:
      warden:
        name: Warden Ketter
        pronoun: she
        also: [warden, ketter, wound, bleeding, bolt]
        tags: [townsfolk]
        look: >-
          A small woman with ink on her lip. {if warden-lives: She is the colour of tallow, and cross. | The bolt
          moves when she breathes. She could be saved, if it were done here.}
        talk:
          - about: [count, town, keys]
            say: >-
              "Don't try to save all of it," she says. "I did, and look. Save five hundred."
          - when: infirmary.here
            say: >-
              "Pask has barley somewhere," she says. "I could never prove it. And the Duke didn't get this frost by
              praying."
        request: Ask the Warden to tell the town that you speak for her
        willing: warden-lives
        convinced:
          - She has a sentry repeat it back to her, and sends him to shout it at the bread queue.
          - setback: queue
        mended:
          - You push the bolt through, and pack both holes. She calls you something that you wouldn't have thought she knew.
          - remember: warden-lives
        attacked: {run: outrage}
    foes:
      marksman:
        name: the crossbowman
        pronoun: he
        also: [crossbowmen, archer, shooter, hob]
        count: 2
        toughness: weak
        harm: minor
        morale: flees
        tags: [ranged, far, pike]
        look: Grey coats, and fingers so cold that it takes them a slow count of forty to wind.
        request: Shout to the crossbowmen that they have done enough
        disposed: knows-unpaid
        lever: >-
          "We're to stay until we've hit something worth a breakfast," one calls back.
        meet: {label: Throw the crossbowmen a breakfast, when: hero.supplies, do: {lose: supplies}}
        convinced: [They confer. It is nearly breakfast., flee: marksman]
        defeated: Nothing else moves on the ice.
    things:
      mere:
        name: the mere
        also: [ice, lake, sledge, footprints]
        look: Two miles of black ice. It froze so fast that there are waves in it, and the snow on it is scribbled with tracks.
        reveals:
          - Beside the sledge's tracks runs another line, of small bare feet. They come from the middle of the lake.
    actions:
      drag:
        label: Drag the Warden out of their sight
        intent: danger
        approach: force
        examples: [I drag the warden into cover, I pull her to safety, I carry her into the tower, I shield the warden]
        when: scene.fight and warden.here
        do:
          - You get her through the tower door by the collar. With nothing left to shoot at, they pick up the sledge rope.
          - flee: marksman
      carry:
        label: Carry the Warden to the doctor yourself, though it takes the morning
        examples: [I take her to a doctor, I fetch a surgeon, I carry the warden to the infirmary, I get help for her]
        when: warden.here and not warden-lives and not scene.fight
        do:
          - It is two hundred icy steps, and you take them one at a time. She lives. Nobody has been giving orders meanwhile.
          - remember: warden-lives
          - advance: army
          - go: hall
    costs:
      - say: A sentry comes to help, standing upright. He was called Wil.
        when: scene.fight
        once: yes
        add: {souls: -1}
      - say: The steps are glazed, and you go down four of them on your hip.
        disadvantage: hero
    exits:
      hall:
        label: 'Go down to the hall{if warden.here and not warden-lives: , though the Warden is still bleeding}'
        also: [down, hall, town, steps]
        do:
          - when: not warden-lives
            say: She is dead before they find a door to carry her on.
            add: {souls: -1}
            dismiss: warden

  hall:
    title: The Warden's Hall
    also: [hall]
    tags: [indoors, town, crowd]
    say:
      - >-
        The hall has the biggest hearth in Skarrow, and forty families asleep round it. Over the mantel hangs a slate
        with {souls} on it. A girl of twelve called Tibby does the chalking, and has your troubles ready in order.
      - >-
        "The ice-cutters have a plan, down at the Staithes, and the old engine on the tower's broken. The granary's
        short. And people are hearing knocking, and the library won't say what it is." She looks at the window.
        "There's light for two of those."
      - set: {chalked: souls}
    again:
      - when: night
        say: You come back to the hall in the grey of the morning, and Tibby is waiting with the rag.
        otherwise: >-
          {if watches >= 2: The whole short day is still ahead of you. | {if watches: The sun is as high as it will
          get, about level with the roofs. There is one watch left. | The windows have gone blue. "They want you on
          the bell tower," says Tibby.}}
    enter:
      when: night
      run: dawn
    people:
      tibby:
        name: Tibby
        pronoun: she
        also: [girl, clerk]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: The town clerk's daughter, in the town clerk's coat. He was number thirty-one.
        talk:
          - >-
            "Each thing you don't go and see to gets worse by dusk," says Tibby. "The infirmary's only next door, so
            that doesn't count."
          - about: [granary, barley, pask, food, queue]
            when: not barley-shared
            say: >-
              "Alderman Pask says nineteen sacks," says Tibby. "Father made it fifty-nine, and Father was never out by
              more than one."
          - about: [knocking, library, guest, cold]
            say: >-
              "It knocks like people you know," says Tibby. "I get Father. I put my fingers in my ears and do long
              division."
          - about: [staithes, engine, duke, army, ice]
            say: >-
              "The Duke has a beast for breaking gates," says Tibby. "The ice-cutters want to drown it and the smith
              wants to shoot it. Both want you."
          - about: [winning, plan, advice, firewood, grain]
            say: >-
              "I've done the sum for the last day," says Tibby. "Forty if there's no more grain, and forty if there's
              nothing to burn. And forty if nobody sees to the dead, when they start."
          - when: day == 2
            say: '"Two babies yesterday," says Tibby. "I checked, and they count the same as anybody."'
            add: {souls: 2}
          - when: day == 3
            say: >-
              "I've been leaving myself off," says Tibby. "So there's one spare, if it's close."
            add: {souls: 1}
        request: Ask Tibby what she would do
        willing: yes
        convinced: >-
          {if day == 1: "The granary and the library, because they're both sums," says Tibby. | "Whichever is nearest
          to happening," says Tibby. "And the Pikes, if you haven't."} She reddens. "But I'd be leaving the rest, so
          I'd be wrong."
        attacked: [Forty families get to their feet. You never reach her., ending: opened]
    things:
      slate:
        name: the slate
        also: [count, number, tally, chalk, mantel]
        look: It says {souls}. Under that you can make out the ghosts of larger numbers.
        reveals:
          - Down the edge, very small, Tibby is keeping a second count, of days since her father.
      great-hearth:
        name: the hearth
        also: [fire, fireplace, stool, families]
        look: >-
          They are burning the council benches. A three-legged stool is let into the stone on one side, and nobody
          sits on it.
        lore:
          - The stool is older than the hall. Every old house in these hills has one, for someone who is not expected.
    actions:
      sleep:
        label: Give up a watch, and sleep by the fire
        examples: [I sleep through the watch, I spend the watch in bed, I let the day go by, I wait for dusk]
        when: watches and not scene.fight
        repeat: yes
        do:
          - Someone puts a coat over you. When you wake the light has moved a long way, and nothing has been done.
          - add: {watches: -1}
          - recover: major
      yield-town:
        label: Surrender the town to the Duke
        examples: [I surrender, I ask the Duke for terms, I open the gates, I give up the town]
        when: day >= 2 and not scene.fight
        repeat: yes
        do:
          choose:
            ask: Tibby has a sheet and a pole. Do you send them out?
            options:
              keep: {label: Not yet, do: She puts the sheet back on somebody's bed.}
              send: {label: Surrender, means: ends the story, do: {ending: terms}}
    costs:
      - say: You said that louder than you meant to, and not all forty families were asleep.
        run: stir-queue
      - say: An old man by the fire is watching you eat. You give him the rest.
        lose: supplies
    exits:
      staithes:
        label: Spend a watch at the Staithes (against the Duke)
        also: [staithes, ice-cutters, docks, harbour]
        when: watches and not staithes-lost and not ouse.convinced
        do: [add: {watches: -1}, set: {faced-army: 1}]
      engine-tower:
        label: Spend a watch on the engine tower (against the Duke)
        also: [engine, engine tower, ballista]
        when: watches and not (patience.mended and turntable.overcome)
        do: [add: {watches: -1}, set: {faced-army: 1}]
      granary:
        label: Spend a watch at the granary (against the Bread Queue)
        also: [granary, stores, grain]
        when: watches and not stores-lost and not barley-shared
        do: [add: {watches: -1}, set: {faced-queue: 1}]
      library:
        label: Spend a watch at the library (against the Guest)
        also: [library, books]
        when: watches and not wall-lost and not (porter.overcome and books-burnt)
        do: [add: {watches: -1}, set: {faced-guest: 1}]
      bakehouse:
        label: Spend a watch at the bakehouse (against the Bread Queue)
        also: [bakehouse, baker, bakery, marrit]
        when: watches and day >= 2 and not marrit.convinced
        do: [add: {watches: -1}, set: {faced-queue: 1}]
      countermine:
        label: Spend a watch in the countermine (against the Duke)
        also: [countermine, mine, tunnel, digging]
        when: watches and day == 2 and not mine-fallen
        do: [add: {watches: -1}, set: {faced-army: 1}]
      pike-camp:
        label: Spend a watch at a parley (against the Grey Pikes)
        also: [parley, pikes, captain, camp, flag]
        when: watches and day >= 2 and not pikes-out
        do: [add: {watches: -1}, set: {faced-pikes: 1}]
      net-loft:
        label: Spend a watch in the net loft (against the Guest)
        also: [net loft, loft, dead]
        when: watches and day >= 2 and not dead-settled
        do: [add: {watches: -1}, set: {faced-guest: 1}]
      horse-lines:
        label: Spend a watch raiding the horse lines (against the Duke)
        also: [horse lines, raid, hostages, sortie]
        when: watches and day == 3 and not horse-lines.visited
        do: [add: {watches: -1}, set: {faced-army: 1}]
      mage-sledge:
        label: Spend a watch visiting the mage on the mere (against the Guest)
        also: [mage, mere, wizard]
        when: watches and day == 3 and not invitation.carried
        do: [add: {watches: -1}, set: {faced-guest: 1}]
      drain:
        label: Look at the old drain, which takes no watch
        also: [drain, sewer]
        when: day == 3 and knows-drain
      infirmary:
        label: Step next door to the infirmary
        also: [infirmary, doctor, hospital, next door]
      first-dusk:
        label: Climb the bell tower
        also: [bell tower, tower, up, dusk]
        when: day == 1 and not watches
      second-dusk:
        label: Climb the bell tower
        also: [bell tower, tower, up, dusk]
        when: day == 2 and not watches
      third-dusk:
        label: Climb the bell tower
        also: [bell tower, tower, up, dusk]
        when: day == 3 and not watches

  infirmary:
    title: The Infirmary
    tags: [indoors, town, healing]
    say: >-
      It was the wool exchange, and the sick lie in the bins. Doctor Anstey treated horses until October. He is
      boiling bandages for the third time, and stepping over a prisoner in a grey coat whom nobody has had time for.
    again: '{if day == 1: The copper is still boiling. | There are different people in the bins.}'
    enter:
      when: warden-lives and not warden.killed
      bring: warden
    people:
      anstey:
        name: Doctor Anstey
        pronoun: he
        also: [doctor, anstey, surgeon]
        tags: [townsfolk]
        look: He says "Stand, now" to his patients, and strokes their noses. They seem to like it.
        talk:
          - >-
            "I can put you right," he says. "It takes me an hour, and an hour is about three of these. You're the one
            with the keys. You tell me."
          - about: [prisoner, pikeman, leg]
            say: >-
              "Him? He's not on the slate, so he comes last," says Anstey. "I don't defend it. He talks about money in
              his sleep."
        request: Ask Doctor Anstey for bandages and spirits
        lever: >-
          "There's a leg to come off, and nobody to hold the owner. Do that, and help yourself."
        meet:
          label: Hold the patient down
          do: [She is a laundress and very strong. She thanks you afterwards., shock: minor]
        convinced:
          - He fills your pack from a box marked Fetlocks.
          - gain: {supplies: 2}
        attacked: {run: outrage}
        actions:
          treat:
            label: Have Doctor Anstey treat you ahead of the others
            examples: [I ask the doctor to treat me, I have my wounds seen to, I let Anstey patch me up, 'doctor, help me']
            when: hero.hurt and not scene.fight
            repeat: yes
            do:
              - He does it well. Behind him somebody has been calling for water, and by the time he has finished they have stopped.
              - recover: critical
              - cure: any
              - add: {souls: -3}
      prisoner:
        name: the prisoner
        pronoun: he
        also: [pikeman, grey coat, wounded man]
        toughness: weak
        harm: minor
        tags: [pike]
        look: He fell off a ladder nine days ago, and the leg has not been set.
        talk:
          - >-
            "Don't mind me," he says. "I'm not on your slate."
        request: Ask the prisoner about the Duke's camp
        lever: >-
          "I'd think more clearly with a drink in me."
        meet: {label: Give the prisoner your ration, when: hero.supplies, do: {lose: supplies}}
        willing: prisoner.mended
        convinced:
          - >-
            "No pay since harvest. There's a chest, in the horse lines, and we're shown the outside of it on Sundays."
          - remember: knows-unpaid
        mended:
          - You set the leg. When he can speak he asks whether Skarrow is taking people on, and Tibby is sent for.
          - add: {souls: 1}
    things:
      wool-bins:
        name: the wool bins
        also: [bins, sick, patients, copper, bandages]
        look: Sixty bins, two to a bin. Few of them are wounded. It is mostly feet.
        reveals:
          - The ones brought in frozen all have the same mark, a small handprint on the wrist, as if they had been led.
    costs:
      - say: Somebody takes you for her son, and it is a long time before she lets go.
        shock: minor
      - say: You have breathed too much of the air in here.
        themes: illness
        debility: sick
    exits:
      hall:
        label: Go back to the hall
        also: [back, hall, out]
