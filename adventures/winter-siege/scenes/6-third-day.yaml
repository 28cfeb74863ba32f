scenes:
  horse-lines:
    title: The Horse Lines
    tags: [outdoors, wild]
    say:
      - >-
        You cross the snow under a sheet, a yard at a time. The horses have been eaten, and what is left is a cage
        with twelve people in it, a pay chest on a wagon, and one sentry with his face in his collar.
      - >-
        What you took for a haystack shifts its feet. The tusker is chained to an oak stump, with an iron plate bolted
        over her eyes.
    again: Your tracks have been found, and trampled.
    answers:
      next: The guard changes at dusk. They will hang the twelve at sunrise, if the count goes against the Duke.
    foes:
      sentry:
        like: man-at-arms
        name: the sentry
        also: [guard]
        armour: 0
        tags: [unaware]
        request: Tell the sentry to look the other way
        disposed: yes
        convinced:
          - '"I never liked that cage," he says, and goes to look at a tree.'
          - dismiss: sentry
    obstacles:
      cage:
        name: the hostages' cage
        also: [cage, hostages, lock, prisoners, col]
        label: Open the hostages' cage
        approach: [finesse, force]
        look: They take turns at being in the middle. One has a baker's forearms.
        overcome:
          - They go back along your track on hands and knees. Even from here, you can tell when Marrit sees who is ninth.
          - remember: hostages-home
          - add: {souls: 12}
          - end: queue
        costs:
          - say: The hinge screams, and the sentry's head comes up.
            when: sentry.standing and sentry.unaware
            unmark: {sentry: unaware}
      tusker-chain:
        name: the tusker's chain
        also: [chain, stump, tusker, beast, nan, plate]
        when: knows-nan
        label: Sing to the tusker, and slip her chain
        approach: [charm, finesse]
        look: The pin is under her chin. She would have to kneel.
        overcome:
          - >-
            She goes down like a barn settling, and you draw the pin and the bolts of the plate. She looks at you with
            a small wet eye. Then she walks off north, through the Duke's kitchen.
          - remember: nan-loose
          - run: ease-army
        costs:
          - say: She leans on you, affectionately.
            harm: major
        hard:
          - say: You have the tune wrong. She swings her head toward the noise.
            harm: severe
    things:
      chained-tusker:
        name: the tusker
        pronoun: she
        also: [beast, mammoth, haystack, chain, stump, plate]
        when: not knows-nan
        look: Twelve feet at the shoulder, in red wool to the ground. She is rocking from side to side.
        reveals:
          - say: She is rocking in time, and rumbling a nursery tune. "Nan" is burnt into her collar, and "sing for down".
            remember: knows-nan
      pay-chest:
        name: the pay chest
        also: [chest, wagon, money]
        look: Three locks on the lid. The bottom is only nailed.
        reveals:
          - say: You ease off a board, and a little parcel drops into your hand. They are all like that.
            remember: knows-empty
            gain: pay-stone
    costs:
      - say: A dog has started barking in the Duke's camp. You had thought that they were all eaten.
        run: press-army
      - say: You lie still in the snow while a patrol goes by, until you can't feel that side.
        harm: {severity: minor, piercing: yes}
    exits: &home
      hall:
        label: Go back to the hall
        also: [back, hall, leave, return]

  mage-sledge:
    title: The Middle of the Mere
    tags: [outdoors, wild]
    say:
      - >-
        A mile out, a young man in a Lantern School gown is sitting on a sledge at a writing desk. Round him runs a
        ring of frost flowers as high as your waist, and the small footprints all start from there. On the desk lies a
        letter made of ice.
      - >-
        "I only did the calligraphy," says Master Ilvane. "He said that it was to firm up the lake. I can't seem to
        get up."
    again: The frost flowers have grown. Master Ilvane moves his eyes.
    answers:
      beware: The ring takes the warmth of whatever crosses it. It would take less from someone quick, or someone burning.
    people:
      ilvane:
        name: Master Ilvane
        pronoun: he
        also: [ilvane, mage, wizard, young man]
        toughness: weak
        morale: yields
        look: He is frozen to the seat from the waist down. He came top of his year.
        talk:
          - say: >-
              "She goes to the address on the card. Anyone with the art could change it, in front of her. It has to be
              a real house, with people in."
            remember: knows-summons
          - say: >-
              "She's not wicked, you know. Nobody's ever given her so much as a chair and a crust. I think that she'd
              be bound by it."
            remember: knows-law
        request: Ask Master Ilvane to throw you the invitation
        disposed: knows-summons
        lever: >-
          "It's all that is keeping her off me. I'd want someone to stay, afterwards. It shouldn't be long."
        meet:
          label: Promise to stay with him
          do: [He talks about his mother's pear trees., shock: minor]
        convinced:
          - He skims it to you over the flowers. He has time to say, "Oh, that's not so bad."
          - dismiss: ilvane
          - run: take-invitation
    obstacles:
      frost-ring:
        name: the ring of frost
        also: [ring, frost, flowers, frost flowers]
        when: not invitation.carried
        label: Cross the ring of frost, and take the invitation
        approach: [will, finesse]
        look: A crow has tried it, and is still there, a foot above the ice.
        overcome:
          - It is like wading through knives. You take the letter, and when you look up Master Ilvane has frost on his eyes.
          - dismiss: ilvane
          - run: take-invitation
        costs:
          - say: Two of your fingers have gone white, and ring when they touch.
            harm: {severity: major, piercing: yes}
    things:
      desk:
        name: the writing desk
        also: [desk, sledge, letter, footprints]
        look: There are eleven spoiled drafts. In the first few he was trying to leave out the children.
        reveals:
          - say: The last draft has the address rubbed out and written in again. So it can be done.
            remember: knows-summons
    costs:
      - say: Something under the ice is keeping pace with you, with its face turned up.
        shock: minor
      - say: It is a long mile back, and the day is not waiting.
        run: press-army
    exits: *home

  drain:
    title: The Old Drain
    tags: [underground, dark]
    say:
      - >-
        It is dry, and as high as a door, and at the far end is a spot of daylight the size of a lentil. Everyone in
        Skarrow could be through it by morning. They could take what they can carry, and they would never be a town
        again.
    again: The spot of daylight is greyer than it was.
    things:
      daylight:
        name: the daylight
        also: [light, far end, spot, bricks]
        look: Pine woods, and a road going down. Nobody is watching it.
        reveals:
          - say: Halfway along, some smuggler has left a crock of honey and never come back for it.
            gain: supplies
    actions:
      evacuate:
        label: Abandon Skarrow, and lead its people out
        examples: [I evacuate the town, I lead everyone out through the drain, we all leave by the tunnel]
        repeat: yes
        do:
          choose:
            ask: There are {souls} of them, and tonight will cost more. Do you give the word?
            options:
              keep: {label: Not while it can be held, do: You put the bricks back loosely.}
              go: {label: Abandon the town, means: ends the story, do: {ending: the-empty-town}}
    costs:
      - say: Someone has seen where you went, and is telling people that you have run.
        run: stir-queue
    exits: *home

routines:
  take-invitation:
    - gain: invitation
    - remember: knows-summons
    - setback: {guest: 2}
