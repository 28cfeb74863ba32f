scenes:
  first-dusk:
    title: The First Night
    also: [bell tower, tower]
    tags: [outdoors, town, high, dark]
    say:
      - >-
        From the bell tower you can cover Skarrow with your two hands. Under the left, a file of men in bedsheets is
        crossing the ice toward the water gate, with the Staithes asleep behind it. Under the right, in Tallow Row,
        somebody is going from door to door, knocking.
      - They are at opposite ends of the town. There are about a hundred people in each.
    again: The men on the ice are nearer, and so is the knocking.
    enter: {once: yes, run: dusk}
    things:
      sheeted-men:
        name: the men on the ice
        also: [men, file, bedsheets, ice]
        look: Pikes, with their boots muffled. It will be a plain fight in a narrow place, unless the portcullis can be dropped.
        reveals:
          - The one in front keeps stopping to cough, and the rest wait for her. Stop her, and you have stopped them.
      knocker:
        name: the figures in Tallow Row
        also: [figures, knocking, somebody]
        look: They leave no breath on the air. It will be a matter of keeping people from their own doors.
        reveals:
          - The doors that they knock at longest are the ones with a light behind them. Number nine has two.
    costs:
      - say: You have stood too long in the wind, deciding.
        disadvantage: hero
    exits:
      water-gate:
        label: Stand at the water gate
        also: [water gate, staithes, left]
        do: {run: send}
      tallow-row:
        label: Stand in Tallow Row
        also: [tallow row, row, right, knocking]
        do: {run: send}

  water-gate:
    title: The Water Gate
    tags: [outdoors, town, dark]
    say: >-
      The water gate is an arch for boats, and now it has a floor. The portcullis is frozen up in its slot. Two
      raiders are already through, shaking off their sheets, and a corporal is waving on the rest from under the arch.
    again: The arch is full of trampled sheets.
    enter:
      when: ouse.convinced and raider.standing
      once: yes
      say: Ouse's people have been pouring water on the slip since noon. The raiders are finding it hard to stand.
      expose: foes
    answers:
      useful: One iron pin holds the portcullis, and a foot of ice holds the pin.
    foes:
      raider:
        like: pikeman
        name: the raider
        also: [raiders, pikeman, soldier]
        count: 2
        request: Tell the raiders that nobody is paying them for this
      corporal:
        name: the corporal
        pronoun: she
        also: [leader, officer]
        morale: yields
        tags: [pike, far]
        look: She has a short axe, and a cough that she has been holding in for half a mile.
        talk:
          - say: >-
              "First in gets first pick," she says. "It's instead of wages."
            remember: knows-unpaid
        request: Tell the corporal that there is nothing here worth dying for
        disposed: knows-unpaid
        lever: '"Show me. What have you had to eat today?"'
        meet: {label: Throw the corporal your ration, when: hero.supplies, do: {lose: supplies}}
        convinced:
          - She turns your bread over, and smells it. "This is what we're breaking in for?" She whistles them off.
          - flee: raider
    obstacles:
      portcullis:
        name: the portcullis
        also: [pin, gate, slot, grate, arch]
        when: not staithes-held
        label: Drop the frozen portcullis
        approach: [force, finesse]
        look: Two tons of iron, hanging over the only way in.
        overcome:
          - It comes down through a foot of ice and stays there. Those outside go home.
          - when: corporal.standing
            flee: corporal
          - when: raider.standing
            say: Those inside look round, and find that they are the whole assault.
        costs:
          - say: The chain runs out through your hands.
            harm: minor
    events:
      held:
        when: raider.defeated and corporal.defeated
        do:
          - The fishwives come out with lamps, and start going through the pockets. One of them hands you a share.
          - remember: staithes-held
          - gain: supplies
    costs:
      - say: One of them gets past you and into a house, and is there for some time.
        when: scene.fight
        add: {souls: -6}
      - say: Your feet go from under you on the slip.
        disadvantage: hero
    exits:
      hall:
        label: '{if staithes-held: Go back to the hall | Fall back, and let them have the Staithes}'
        also: [back, hall, retreat]

  tallow-row:
    title: Tallow Row
    tags: [outdoors, town, dark]
    say:
      - >-
        The dead of the autumn have come home, and are standing at their own doors. They knock, and say that it's cold
        out. At the end of the street something the size of a child waits with its hands folded.
      - >-
        The whole Row is watching number nine, where Widow Amory has her shutter open and her hand on the bar. If she
        lets her boy in, they all will.
    again: The knocking goes on.
    answers:
      hidden: The dead aren't trying to get in. They are trying to get the door open for the one behind them.
      useful: Every door here opens outward, and the chandler's yard is full of barrels.
    people:
      amory:
        name: Widow Amory
        pronoun: she
        also: [widow, amory, woman, mother]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: She has warmed a shirt for him.
        talk:
          - >-
            "I know he's dead," she says. "I'm not a fool. But he's dead and he's cold, and I can do something about
            one of them."
        request: Beg Widow Amory to keep her door shut
        disposed: knows-law or dead-son.revealed
        lever: >-
          "Then you go and stand with him. I won't have him out there by himself."
        meet:
          label: Stand beside her son, and hold his hand
          do: [It closes on yours. He goes on knocking with the other., harm: {severity: minor, piercing: yes}]
        convinced:
          - >-
            "Go back to bed, Davy," she says, and closes the shutter. You hear it go down the street, bar after bar
            dropping back.
          - run: row-saved
        attacked: {run: outrage}
      dead-son:
        name: the widow's son
        pronoun: he
        also: [son, boy, davy, dead]
        tags: [undead, mindless]
        look: Sixteen. He is saying "Mam, it's me," exactly the same way each time.
        reveals:
          - His lips aren't moving. The voice comes from the end of the street, and his mother could be made to see that.
        talk:
          - >-
            "Mam, it's me," he tells you.
        never: >-
          "Mam, it's me."
        attacked: [The one at the next door turns round., spawn: caller]
        defeated:
          - He breaks like a jug. After that nobody in the Row believes in the voices, and nobody will ever speak to you.
          - run: row-saved
          - run: stir-queue
    obstacles:
      row-doors:
        name: the doors
        also: [door, barrels, bar, shutter]
        when: not row-held
        label: Bar the doors from outside
        approach: [force, will]
        look: Twenty doors, each with one of the dead in front of it. You would have to reach round them.
        overcome:
          - You roll a barrel of tallow against each, saying "Excuse me." The people inside curse you until dawn, every one of them alive.
          - run: row-saved
        costs:
          - say: You are too late for number fourteen.
            add: {souls: -7}
          - say: One of them lays a hand on your neck, to steady itself.
            harm: {severity: minor, piercing: yes}
        hard:
          - say: One of the dead objects to being moved.
            spawn: caller
    things:
      small-figure:
        name: the small figure
        also: [child, figure, something]
        when: not row-held
        look: A girl of about eight, barefoot, in her best dress. She inclines her head to you, as one householder to another.
        reveals:
          - She looks at each lit window as a dog looks at a table. Nobody has ever asked her in for her own sake.
    costs:
      - say: One of the voices is for you.
        shock: minor
      - say: A door opens somewhere behind you, and someone says, "Oh, look at you, come in."
        when: not row-held
        add: {souls: -5}
    exits:
      hall:
        label: '{if row-held: Go back to the hall | Fall back, and let the Row open its doors}'
        also: [back, hall, retreat]

routines:
  row-saved:
    when: not row-held
    do:
      - The small figure curtsies, and takes her dead away.
      - remember: row-held
      - dismiss: [dead-son, amory]
      - setback: guest
