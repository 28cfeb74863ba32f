scenes:
  second-dusk:
    title: The Second Night
    also: [bell tower, tower]
    tags: [outdoors, town, high, dark]
    say:
      - >-
        Smoke is coming up between the cobbles by the library: the Duke has fired a mine, and his men are lined up to
        wait for the wall. As you watch, torches come out of the bakehouse lane, two or three hundred, and turn toward
        the granary.
      - The bell-ringer asks which alarm she should ring. There is only the one bell.
    again: The smoke is thicker, and the torches have arrived.
    enter: {once: yes, run: dusk}
    things:
      mine-smoke:
        name: the smoke
        also: [mine, cobbles, wall]
        look: >-
          {if mine-fallen: It is only their second gallery, and the gap will be narrow. | It is coming up along thirty
          feet of wall.} Whoever stands there will face armour and crossbows.
      torches:
        name: the torches
        also: [crowd, lane, mob]
        look: They are your own people. Whoever stands there will need a voice, or a bucket.
        reveals:
          - The big man in front keeps looking round, as though he hoped that someone would overtake him.
      alarm-bell:
        name: the bell
        also: [bell-ringer, ringer, alarm]
        look: It has the charter cast round its lip. The ringer has wrapped the rope round her wrist, as she can't close her hand.
    costs:
      - say: The wind has got into your eyes, and frozen the lashes together.
        disadvantage: hero
    exits:
      breach:
        label: Stand at the library wall
        also: [library, wall, breach, mine]
        do: {run: send}
      riot:
        label: Stand at the granary door
        also: [granary, torches, riot, crowd]
        do: {run: send}

  breach:
    title: The Breach
    tags: [outdoors, town, dark]
    say: >-
      The wall kneels down, and takes the side of the library with it. When the dust thins there is a ramp of rubble,
      with the great oak book presses leaning over it from the floor above. A knight is climbing it with his visor
      shut, and an arbalester has settled on the far lip to cover him.
    again: The rubble is still settling.
    enter:
      when: not mine-fallen
      once: yes
      say: The gap is wide enough for two abreast.
      spawn: man-at-arms
    answers:
      useful: The floor under the book presses is hanging by one joist.
    foes:
      knight:
        name: the knight
        pronoun: he
        also: [sir aumery, aumery, nephew]
        toughness: ordinary
        armour: 1
        morale: yields
        threat: household
        look: The Duke's nephew. He has been promised the library, and thinks that it is a kind of farm.
        talk:
          - >-
            "Are you anybody?" he asks, inside the helmet. "I'm meant to fight somebody."
        request: Offer the knight an honourable way out
        lever: >-
          "I can't go back without a mark on me, or without one on you. Uncle looks."
        meet:
          label: Let the knight draw your blood
          do: [He salutes first., harm: {severity: minor, piercing: yes}]
        convinced: [He declares the breach impracticable and takes everyone home., flee: foes]
      arbalester:
        name: the arbalester
        pronoun: she
        also: [crossbowman, archer, shooter]
        toughness: weak
        morale: flees
        threat: household
        tags: [ranged, far]
        look: A gamekeeper, with a steel bow and a cushion to kneel on.
        talk:
          - >-
            "Keep still, can't you?" she calls. "I'm trying to make it clean."
        request: Tell the arbalester to go back to her pheasants
        never: '"I go when the young master goes," she calls. "I promised his mother."'
    obstacles:
      presses:
        name: the book presses
        also: [presses, bookcases, joist, shelves, floor, rubble]
        when: not wall-held
        label: Block the breach with the book presses
        approach: [force, wits]
        look: Six of them, each the weight of a loaded cart. There are men underneath.
        overcome:
          - The joist goes, and six presses go down the ramp one after another, like a family coming downstairs.
          - when: knight.standing
            hurt: {knight: severe}
          - when: arbalester.standing
            flee: arbalester
        costs:
          - say: You ride the floor part of the way down.
            harm: major
    events:
      held:
        when: knight.defeated and arbalester.defeated and not scene.fight
        do:
          - Nobody else cares to be first. The street turns out with buckets, and by morning the heap is a wall of ice.
          - remember: wall-held
          - run: ease-army
    costs:
      - say: More of the wall comes down, on the people who were bringing you stones.
        add: {souls: -8}
      - say: You breathe in a lungful of lime and old paper.
        disadvantage: hero
    exits:
      hall:
        label: '{if wall-held: Go back to the hall | Fall back, and let them have the breach}'
        also: [back, hall, retreat]

  riot:
    title: The Granary Door
    tags: [outdoors, town, dark, crowd]
    say:
      - >-
        You get your back against the door a moment before they reach it. They have heard that there are a thousand
        sacks inside, and hams. A drayman called Garth is in front with a sledgehammer, and someone has already thrown
        a torch up into the hoist.
      - >-
        "Just open it," says Garth. "If it's empty, where's the harm?" Behind him, three hundred people lean forward.
    again: The crowd has not gone home.
    enter:
      when: marrit.convinced and not stores-held
      once: yes
      say: Marrit is at the edge of it, pulling people out by the ear. They are listening to you already.
      advantage: hero
    answers:
      beware: The doors open inward, onto a stair. If they all go in at once, the first fifty will never come out.
      charge: Garth didn't mean to be in front. He would give a good deal for a reason to stop.
    people:
      garth:
        name: Garth
        pronoun: he
        also: [drayman, crowd, hammer, sledgehammer, mob]
        morale: yields
        tags: [townsfolk]
        look: He ate his horses in November. He had raised them both.
        talk:
          - >-
            "I carried Pask's bricks for him," says Garth. "I never asked what for. My wife's under a net now."
        request: Talk Garth down
        disposed: barley-shared or marrit.convinced or warden.convinced
        lever: >-
          "Let me see, then. Just me. And whatever you've got on you goes to the front row."
        meet:
          label: Give the front row your food, and show Garth the bare floor
          do: [lose: {supplies: 2}]
        convinced:
          - He turns round, and has to say it three times. Then he starts passing snow up to the hoist, and so do they.
          - run: stores-saved
        attacked: The crowd draws back to make a ring. It is something to look at.
        defeated:
          - when: not garth.convinced
            do:
              - With Garth down, nobody wants to be in front. They put out the fire, and they will remember this.
              - run: stores-saved
              - run: stir-queue
    obstacles:
      hoist:
        name: the burning hoist
        also: [hoist, fire, torch, rope, roof]
        when: not stores-held
        label: Climb up and put out the fire in the hoist
        approach: [finesse, force]
        look: Twenty feet up, and the thatch is next. Everyone would see who went.
        overcome:
          - >-
            You beat it out with your coat, hanging by one arm, and the loft door swings open beside you. All three
            hundred can see in. It is the emptiness that sends them home.
          - run: stores-saved
        costs:
          - say: Your sleeve has caught.
            themes: fire
            harm: minor
        hard:
          - say: The rope burns through, with you on it.
            harm: major
    things:
      granary-door:
        name: the granary door
        also: [door, doors]
        when: not stores-held
        look: Oak, and it is bending.
        reveals:
          - It opens inward, onto a stair. If it gives, the first fifty will be under the rest.
    costs:
      - say: The crowd surges, and when it draws back there are people lying in the place where it was.
        when: not stores-held
        add: {souls: -9}
      - say: A cobble comes out of the dark.
        when: not stores-held
        harm: minor
    exits:
      hall:
        label: '{if stores-held: Go back to the hall | Fall back, and let them have the granary}'
        also: [back, hall, retreat]

routines:
  stores-saved:
    when: not stores-held
    do:
      - remember: stores-held
      - when: not garth.convinced
        dismiss: garth
      - when: queue.active
        setback: queue
