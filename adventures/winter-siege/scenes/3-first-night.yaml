scenes:
  first-dusk:
    title: The First Night
    also: [bell tower, tower, belfry, belltower]
    tags: [outdoors, town, high, dark]
    figurative: [hands, ends, light, fight, place, breath, air]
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
        pronoun: they
        also: [men, file, raiders, pikes, soldiers, men in bedsheets, men in white, attackers]
        tags: [distant]
        look: Pikes, with their boots muffled. It will be a plain fight in a narrow place, unless the portcullis can be dropped.
        reveals:
          - The one in front keeps stopping to cough, and the rest wait for her. Stop her, and you have stopped them.
      knocker:
        name: the figures in Tallow Row
        pronoun: they
        also: [figures, knocking, somebody, knocker, dead, whoever is knocking, door to door, knockers]
        tags: [distant]
        look: They leave no breath on the air. It will be a matter of keeping people from their own doors.
        reveals:
          - The doors that they knock at longest are the ones with a light behind them. Number nine has two.
    costs:
      - for: [searching, risking, talking, casting]
        say: You have stood too long in the wind, deciding.
        disadvantage: hero
      - for: searching
        once: yes
        say: You make out one of the faces in the Row, and it sold you a candle in October.
        shock: minor
      - for: [risking, talking]
        say: You take hold of the rail, and have to be peeled off it.
        harm: minor
    hard:
      - for: [searching, talking]
        once: yes
        say: While you are at it, the first door in the Row opens.
        add: {souls: '-5'}
      - for: [searching, risking]
        say: The wind swings the bell into your shoulder.
        harm: minor
      - for: [talking, risking]
        say: The people at the foot of the tower can see you not deciding.
        run: stir-queue
    exits:
      water-gate:
        label: Stand at the water gate
        also: [water gate, staithes, left, raiders, men on the ice, gate, pikes, men in bedsheets, soldiers, attack]
        do: [set: {at-wall: 1}, run: cannot-send, run: send]
      tallow-row:
        label: Stand in Tallow Row
        also: [tallow row, row, right, knocking, dead, knocker, street]
        do: [set: {at-wall: 0}, run: cannot-send, run: send]
    details:
      bell:
        also: [rope, bell rope, alarm]
        tags: [metal]
        look: Four hundredweight, with the charter cast round its lip.
        verbs:
          'ring, pull, toll': >-
            It brings people to their doors, which in Tallow Row is the last thing that you want. You let go of the
            rope.
      town:
        also: [skarrow, roofs, streets, chimneys]
        tags: [distant]
        look: Very small, and two places in it need you.
      water-gate:
        also: [arch]
        tags: [distant]
        look: A black arch at the foot of the wall, with the portcullis stuck up in it.
      staithes:
        also: [boats, fishing quarter]
        pronoun: they
        tags: [distant]
        look: Not a light. They go to bed early, to save being hungry.
      row:
        also: [tallow row, doors, number nine, door]
        tags: [distant]
        name: Tallow Row
        look: Twenty houses, with a candle in nearly every one. They make them there.
      ice: {also: [mere, lake], tags: [distant], look: It has kept a little of the daylight.}
      bedsheets: {also: [sheets, boots], pronoun: they, tags: [distant], look: Somebody's best. One has a monogram.}
      rail:
        also: [railing, stairs, steps, ladder]
        look: Furred with frost. It is a long way down, and then you must turn left or right.
      portcullis: {tags: [distant], look: 'Its teeth just show, at the top of the arch, with icicles on them.'}
      windows:
        also: [window, lights]
        pronoun: they
        tags: [distant]
        verbs:
          count: About the same. You had hoped that they would not be.
        look: You get to thirty on the one side, and find that you have started on the other.
    verbs:
      listen: Three knocks, and a wait. Three knocks, a door further on. From the ice, one cough.
      post:
        label: Send {follower} to the water gate, and go yourself to Tallow Row
        secret: yes
        when: follower.ally and follower.loyalty
        means: >-
          spend 1 Loyalty; {if follower.loyalty > day: the place will be held | some will be saved, but not the place}
        about:
          ['Rusk, you take the water gate', 'Rusk, hold the water gate', send Rusk to the water gate,
           send Farthing to the water gate, 'Rusk, you take the gate', 'Rusk, hold the gate', send Rusk to the gate,
           send Farthing to the gate, 'Rusk, you take the Staithes', 'Rusk, hold the Staithes',
           send Rusk to the Staithes, send Farthing to the Staithes, 'Rusk, you take the raiders',
           'Rusk, hold the raiders', send Rusk to the raiders, send Farthing to the raiders,
           'Rusk, go to the water gate', 'Rusk, take the water gate', 'Rusk, get down to the water gate',
           'Rusk, you go to the water gate', Rusk takes the water gate, Farthing takes the water gate,
           "Rusk, can you hold the water gate", "Rusk, you take the water gate and I'll take Tallow Row",
           'Rusk, take the water gate while I go to Tallow Row',
           send Rusk to the water gate while I go myself to Tallow Row,
           send Farthing to the water gate while I go myself to Tallow Row,
           "Rusk, you take the water gate and I'll hold Tallow Row",
           "Rusk, you hold the water gate and I'll go to Tallow Row",
           "Rusk, can you take the water gate"]
        run: send-follower
        go: tallow-row
      assign:
        label: Send {follower} to Tallow Row, and go yourself to the water gate
        secret: yes
        when: follower.ally and follower.loyalty
        means: >-
          spend 1 Loyalty; {if follower.loyalty > day: the place will be held | some will be saved, but not the place}
        about:
          ['Rusk, you take Tallow Row', 'Rusk, hold Tallow Row', send Rusk to Tallow Row, send Farthing to Tallow Row,
           'Rusk, you take the Row', 'Rusk, hold the Row', send Rusk to the Row, send Farthing to the Row,
           'Rusk, you take the knocking', 'Rusk, hold the knocking', send Rusk to the knocking,
           send Farthing to the knocking, 'Rusk, go to Tallow Row', 'Rusk, take Tallow Row',
           'Rusk, get down to Tallow Row', 'Rusk, you go to Tallow Row', Rusk takes Tallow Row,
           Farthing takes Tallow Row, "Rusk, can you hold Tallow Row",
           "Rusk, you take Tallow Row and I'll take the water gate",
           'Rusk, take Tallow Row while I go to the water gate',
           send Rusk to Tallow Row while I go myself to the water gate,
           send Farthing to Tallow Row while I go myself to the water gate,
           "Rusk, you take Tallow Row and I'll hold the water gate",
           "Rusk, you hold Tallow Row and I'll go to the water gate",
           "Rusk, can you take Tallow Row"]
        run: send-follower
        go: water-gate
      man:
        label: Take the water gate yourself
        secret: yes
        about:
          [I take the water gate, I take the gate, I hold the water gate, I defend the water gate,
           I choose the water gate, 'Rusk, come with me to the water gate', 'Rusk, follow me to the water gate']
        do: [set: {at-wall: 1}, run: cannot-send, run: send, go: water-gate]
      attend:
        label: Take Tallow Row yourself
        secret: yes
        about:
          [I take Tallow Row, I take the Row, I hold Tallow Row, I defend Tallow Row, I choose Tallow Row,
           'Rusk, come with me to Tallow Row', 'Rusk, follow me to Tallow Row']
        do: [set: {at-wall: 0}, run: cannot-send, run: send, go: tallow-row]
      'split up, send someone, send, dispatch':
        label: Split up
        secret: yes
        about:
          [split up, we should split up, send someone to the other, 'Rusk, you take the other',
           'Rusk, take the other one', you take one and I'll take the other, we each take one, we have to cover both]
        when: follower.ally and follower.loyalty
        run: first-split
      'delegate, send':
        label: Send someone to the other place
        secret: yes
        when: not (rusk.ally and rusk.loyalty or farthing.ally and farthing.loyalty)
        about:
          [split up, send someone to the other, 'Rusk, you take the other', 'Rusk, you take the water gate',
           'Rusk, you take Tallow Row', 'Rusk, hold the water gate', 'Rusk, hold Tallow Row']
        do:
          when: rusk.ally or farthing.ally
          run: cannot-send
          otherwise: You have nobody to send.
      smell: Snow coming.
      'shout, warn, yell, call':
        label: Shout a warning
        secret: yes
        about: ['Everyone, stay indoors', "Everyone, don't open your doors", 'Everyone, wake up', raise the alarm]
        say: The wind takes it. You will have to go yourself, to one of them.

  water-gate:
    title: The Water Gate
    also: [water gate, watergate]
    tags: [outdoors, town, dark]
    say: >-
      The water gate is an arch for boats, and now it has a floor. The portcullis is frozen up in its slot. Two
      raiders are already through, shaking off their sheets, and a corporal is waving on the rest from under the arch.
    again: The arch is full of trampled sheets.
    look: >-
      An arch for boats, floored with ice. The portcullis is {if portcullis.overcome: down | frozen up in its slot}.
      {if staithes-held: The fishwives are out with lamps. | The Staithes are behind you.}
    details:
      arch:
        also: [archway, tunnel, gateway]
        tags: [stone]
        look: Two can pass, if they are friends. Weed hangs from it, frozen stiff.
      sheets:
        also: [sheet, bedsheets]
        pronoun: they
        look: Trodden into the ice already.
        verbs:
          'take, wear': It has frozen to the ground.
      slip: {also: [slipway, ice, floor, ramp], look: 'It slopes toward the arch, which is in your favour.'}
      houses:
        also: [house, staithes, fishermen, townsfolk]
        pronoun: they
        look: A hundred people, behind doors made of old boat.
        verbs:
          rouse:
            label: Call on the Staithes for help
            secret: yes
            when: not staithes-held
            about:
              [call for help, call the fishwives out, rally the fishermen, raise the alarm, shout for everyone to run]
            say: Behind the doors, children are being put under things. They will come out when they know who has won.
          'knock, wake, warn': Nobody in Skarrow is answering a knock tonight.
      fishwives:
        also: [women, everyone, people]
        pronoun: they
        when: staithes-held
        look: They work in pairs, one to hold the lamp.
        verbs:
          'address, talk, ask, greet, thank': >-
            "We heard," says one. "Go and see about the other end of town. We can tidy."
      boats: {also: [boat], pronoun: they, look: 'Frozen in at their moorings, and no help to anyone.'}
      doors: {also: [door], pronoun: they, look: They fasten with a loop of string.}
      lamps:
        also: [lamp]
        pronoun: they
        when: staithes-held
        look: Fish oil, and more smell than light.
    verbs:
      listen: '{if staithes-held: Women, disputing a pair of boots. | Muffled boots, a good many, beyond the arch.}'
      smell: Frozen weed, and men who have slept in their coats since harvest.
      secure:
        label: See to the prisoners
        secret: yes
        when: staithes-held and raider.yielded
        about: [tie up the raiders, take them prisoner, lock up the prisoners, disarm them]
        say: >-
          The fishwives have done it already, with net twine. They will be put out on the ice at dawn, since there is
          nothing to feed them.
    figurative: [assault, wages, mile, share]
    enter:
      when: ouse.convinced and raider.standing
      once: yes
      say: Ouse's people have been pouring water on the slip since noon. The raiders are finding it hard to stand.
      expose: foes
    answers:
      useful: >-
        {if staithes-held: Nothing more will come this way tonight. | One iron pin holds the portcullis, and a foot of
        ice holds the pin.}
    foes:
      raider:
        like: pikeman
        name: the raider
        also: [raiders, pikeman, soldier, pikemen, soldiers, prisoner, prisoners, captive]
        count: 2
        request: Tell the raiders that nobody is paying them for this
        requests:
          [nobody is paying you for this, stand down, why die for no wages, go home, put down your pikes, surrender,
           'surrender, lads', the Duke isn't worth dying for, drop your swords and you'll live,
           'give up, your friends have gone', yield]
        meet:
          label: Give the raiders your ration
          when: hero.supplies
          do: {lose: supplies, mark: {raider: [asked, met]}}
          examples: [give them my ration, offer them food, throw them something to eat, give him a sausage]
      corporal:
        name: the corporal
        pronoun: she
        also: [leader, officer, coughing woman, woman with the axe]
        morale: yields
        tags: [pike, far]
        look: She has a short axe, and a cough that she has been holding in for half a mile.
        details:
          axe: {also: [short axe, hatchet], tags: [metal], look: It has been used mostly on furniture.}
        talk:
          - topic: pick
            label: what she is after
            about:
              [why are you here, what do you want, wages, pay, loot, why attack us, what are you after,
               are you being paid, plunder]
            say: >-
              "First in gets first pick," she says. "It's instead of wages."
            remember: knows-unpaid
            again: '"Instead of wages," she says.'
        topics:
          name: >-
            "Corporal," she says. "It's all I answer to."
          work: '"Doors, mainly."'
          health:
            about: [that cough, you sound ill]
            say: >-
              "It's a tickle," she says, when she can.
          here: >-
            "They said there'd be smoked eel."
          orders:
            label: who sent her
            about:
              [the duke, who sent you, your captain, dray, the grey pikes, your orders, who is in command,
               who do you work for]
            say: '"The Duke suggests, and the captain costs it. I just get wet."'
          mage:
            label: the Duke's mage
            about: [the duke's mage, the wizard, where does the mage sleep, who froze the lake]
            say: '"Out in the middle. We were told to go round him, and we went a long way round."'
          plans:
            label: the Duke's plans
            about: [what is the duke planning, when is the next attack, how many more are coming, what comes next]
            say: >-
              "If I knew that, I'd not be the one in the sheet. Something with spades."
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," she says, and it turns into the cough.
            - >-
              "I'm not telling you about {said.topic}. At this hour?"
          tell: >-
            "Everyone's got a story."
          show: >-
            "I'll have that after."
          accuse: >-
            "I don't pick the towns."
          refuse: >-
            "I've come half a mile in a sheet."
          greet: '"Evening. Stand aside."'
          thank: She looks behind her.
          apologise: '"Be sorry over there."'
          insult: She spits, and looks at it with some concern.
          threaten: >-
            "It'd be quicker than this chest."
          farewell: '"Leave the gate open."'
        request: Tell the corporal that there is nothing here worth dying for
        requests:
          [there is nothing here worth dying for, call off your men, we have nothing to steal, turn back, go home,
           we are starving too, withdraw your men, this isn't worth it, there is no loot here, you will never be paid]
        disposed: knows-unpaid
        lever: '"Show me. What have you had to eat today?"'
        meet:
          label: Throw the corporal your ration
          when: hero.supplies
          do:
            lose: supplies
          examples:
            [throw her my ration, show her my bread, give the corporal my food, toss her what I had to eat,
             here have some bread, offer her barley bread, this is all I have eaten]
        convinced:
          - >-
            {if corporal.met: She turns your bread over, and smells it. "This is what we're breaking in for?" | She
            looks past you, at doors made of old boat. "First pick," she says.} She whistles them off.
          - flee: raider
        trouble:
          - label: resentful
            say: She will have to tell her captain that she was turned back by talk, and she holds you to blame.
            remedy: {label: Give the corporal something to take back, do: {run: gm-pay-up}}
    obstacles:
      portcullis:
        name: the portcullis
        also: [gate, grate, grille]
        tags: [metal]
        when: not staithes-held
        label: Drop the frozen portcullis
        approach: [force, finesse]
        look: 'Two tons of iron, {if portcullis.overcome: standing across | hanging over} the only way in.'
        verbs:
          'drop, lower, close, release':
            about: [drop the portcullis, bring the portcullis down, shut the gate]
            when: not portcullis.overcome
            intent: danger
            approach: force
            overcome: portcullis
        details:
          pin:
            also: [iron pin, peg, bolt]
            tags: [metal]
            look: >-
              {if portcullis.overcome: Sheared. | As thick as your wrist, in a foot of ice. Knock it out, and the
              portcullis drops.}
            verbs:
              'break, knock, pull, remove, hit':
                about:
                  [knock out the pin, hammer the pin loose, chip the ice off the pin, knock the ice off the portcullis,
                   free the pin, smash the ice round the pin]
                when: not portcullis.overcome
                say: The ice lets go of the pin.
                intent: danger
                approach: force
                overcome: portcullis
          chain: {also: [winch, windlass], tags: [metal], look: Every link has a glass one round it.}
          slot: {also: [groove], look: 'Packed with ice, all of it cracked.'}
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
          - >-
            The fishwives come out with lamps, and start going through {if raider.killed or corporal.killed: the pockets
            | what was dropped}. One of them hands you a share.
          - remember: staithes-held
          - gain: supplies
    costs:
      - for: [fighting, risking, talking, searching, casting]
        when: scene.fight
        say: One of them gets past you and into a house, and is there for some time.
        add: {souls: '-6'}
      - for: [fighting, risking]
        say: Your feet go from under you on the slip.
        disadvantage: hero
      - for: searching
        say: Somebody's lamp catches you full in the eyes.
        disadvantage: hero
      - for: talking
        when: scene.fight
        say: You have lowered your guard to be heard.
        disadvantage: hero
    hard:
      - for: [searching, risking]
        say: An icicle as long as an oar lets go of the arch.
        harm: minor
      - for: [talking, searching]
        when: scene.fight
        say: While your mind is on that, two more slip by along the wall and find a door.
        add: {souls: '-5'}
      - for: talking
        when: scene.fight
        say: The answer is a lump of ice, thrown hard.
        harm: minor
      - for: risking
        when: hero.supplies
        say: You go down the slip on your back, and your pack goes further.
        lose: supplies
    exits:
      hall:
        label: '{if staithes-held: Go back to the hall | Fall back, and let them have the Staithes}'
        also: [back, hall, retreat]

  tallow-row:
    title: Tallow Row
    also: [tallow row, row, chandlers' street]
    tags: [outdoors, town, dark]
    say:
      - >-
        The dead of the autumn have come home, and are standing at their own doors. They knock, and say that it's cold
        out. At the end of the street something the size of a child waits with its hands folded.
      - >-
        The whole Row is watching number nine, where Widow Amory has her shutter open and her hand on the bar. If she
        lets her boy in, they all will.
    again: The knocking goes on.
    look: >-
      {if row-held: Twenty shut doors, and trampled snow in front of each. | The dead stand knocking at twenty doors.
      Widow Amory has her hand on the bar of number nine, and something small waits at the end of the street.}
    details:
      dead:
        also: [corpses, neighbours, dead people, bodies]
        pronoun: they
        when: not row-held
        name: the dead
        look: They have wiped their feet.
        verbs:
          'greet, talk, ask':
            about: [talk to the dead, tell the dead to go away]
            say: >-
              "It's cold out," they tell you, one after another, down the street.
      barrels:
        also: [barrel, tallow, yard, chandler's yard]
        pronoun: they
        look: Too rancid to eat, and it has been tried. One would hold a door shut.
        verbs:
          'roll, push, move':
            about:
              [roll barrels against the doors, block the doors with barrels, barricade the doors, wedge the doors shut,
               jam the doors]
            when: not row-held
            say: The first one is the worst to start.
            intent: danger
            approach: force
            overcome: row-doors
      number-nine:
        also: [nine, widow's house, house, widow's door]
        name: number nine
        look: The step has been swept for him.
        verbs:
          knock: It is not the night for it.
          'enter, open': That is just what they are all waiting for someone to do.
      shutter:
        also: [shutters]
        look: "{if row-held: Shut. | Open a hand's breadth, with all the warmth of the house going out of it.}"
      bar:
        also: [door bar]
        look: '{if row-held: You can hear that it is down. | On her side of the door, and half out of its bracket.}'
      windows:
        also: [window, candles, candle, lights, houses]
        pronoun: they
        look: A candle in each, and a face beside the candle.
      householders:
        name: the people of the Row
        also: [everyone, everybody, people, residents, faces, families, townsfolk]
        pronoun: they
        look: One at each window. None of them is looking at you.
        verbs:
          'talk, ask, warn, address':
            label: Call to the people of the Row
            secret: yes
            about:
              [tell everyone to keep their doors shut, 'Everyone, keep your doors shut',
               "Everyone, don't open your doors", shout a warning to the street]
            say: >-
              {if row-held: Nobody answers. They have been told not to. | "We'll do as Mrs Amory does," says a shutter.
              It is the widow that you must talk round, unless you bar them all in.}
      street:
        also: [snow, cobbles, footprints]
        look: Many feet have come up it, dragging. One pair was bare, and skipped.
    verbs:
      listen: >-
        {if row-held: Somebody crying, indoors, where it is warm. | "It's only me." "It's cold out." "Are you up?"}
      smell: Mutton fat. The dead don't smell of anything.
    figurative: [autumn, jug, dog, table, householder, home, hand]
    answers:
      hidden: The dead aren't trying to get in. They are trying to get the door open for the one behind them.
      useful: Every door here opens outward, and the chandler's yard is full of barrels.
    people:
      amory:
        name: Widow Amory
        pronoun: she
        also: [widow, amory, woman, mother, mrs amory, old woman, old lady]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: She has warmed a shirt for him.
        details:
          shirt: {also: [warm shirt], look: 'She has let down the cuffs, in case he has grown.'}
        talk:
          - topic: door
            label: why she would open
            about:
              [he is dead, that is not your son, why open the door, do you know he is dead, the shirt,
               what are you doing, your boy is gone, that isn't your boy out there, he can't feel the cold,
               that thing isn't davy]
            say: >-
              "I know he's dead," she says. "I'm not a fool. But he's dead and he's cold, and I can do something about
              one of them."
            again: >-
              "He's cold," she says. "That's all I know about it."
        topics:
          name: >-
            "Amory. You know that, you've been staring at my door."
          work: '"Wicks. He did the dipping."'
          health: >-
            "I'm warm," she says, as if confessing it.
          here: >-
            "They all do what I do. It's been so since the school. I never asked them to."
          davy:
            label: her son
            about:
              [your son, davy, the boy, how did he die, tell me about him, what was he like, what happened to him,
               when did he die, how old was he, what is his name]
            say: >-
              "He took the soup up to the wall, in October. He went without his coat, and I called after him, and he
              said he'd only be a minute."
          figure:
            label: the child in the street
            about:
              [the child, the girl, the small figure, the guest, who is that at the end of the street,
               what is waiting down there, do you see her]
            say: >-
              "I can't see her from here," says the widow, who has taken care not to.
          neighbours:
            label: the neighbours
            about:
              [the neighbours, the others will open, a hundred people, everyone will die, the other dead,
               think of the others, they are all watching you, the whole street will follow]
            say: >-
              "Let them keep their own doors. I'm only asking about mine."
          husband:
            label: her husband
            about:
              [your husband, are you alone, your family, mr amory, who else is in there, is anyone with you,
               do you live alone]
            say: >-
              "Eleven years gone, and he's not troubled to come. It's just me."
          voice:
            label: the voice
            about:
              [his lips aren't moving, it isn't his voice, the voice comes from the girl, look at his mouth,
               it is a trick, listen to how he says it, he only repeats himself]
            when: dead-son.revealed
            say: >-
              She looks, and goes on looking. "He never said it the same way twice," she says. "He never said anything
              the same way twice."
          law:
            label: who is really calling
            about:
              [the guest sends the dead, she is using him, it is the cold that wants to come in,
               I read it in the library, she comes in behind him]
            evidence: knows-law
            say: '"Then she might have the decency to knock for herself." But her hand has slackened on the bar.'
        defaults:
          ask:
            - >-
              "I'll not talk about {said.topic}, with my boy on the step."
            - >-
              "I don't know about {said.topic}. Hush. I can't hear him."
          tell: >-
            "I dare say," she says, and doesn't move her hand.
          show: She glances at it, and back to him.
          accuse: '"Have you had any? Children?"'
          refuse: >-
            "I'm not leaving this door."
          greet: >-
            "You're in his way."
          thank: >-
            "I've not done anything yet."
          praise: Her mouth goes crooked. "Don't," she says.
          apologise: '"Everyone was. They brought a pie."'
          insult: '"Not in front of him."'
          threaten: '"With what?" she says.'
          promise: >-
            "He said he'd only be a minute."
          farewell: She doesn't see you go.
        request: Beg Widow Amory to keep her door shut
        requests:
          [don't open the door, keep your door shut, please leave the bar down, don't let him in, close the shutter,
           step away from the door, let him go, leave the bar alone, stay inside, wait until morning,
           he would want you to live, leave it locked, take your hand off the bar, keep the door shut, keep it barred,
           don't lift the bar, that isn't your boy so keep it shut]
        disposed: knows-law or dead-son.revealed
        lever: >-
          "Then you go and stand with him. I won't have him out there by himself."
        meet:
          label: Stand beside her son, and keep him company
          do:
            - His hand closes on yours. He goes on knocking with the other.
            - harm: {severity: minor, piercing: yes}
          examples:
            [I will stand with him, stand beside Davy, keep the boy company, I'll stay with your son,
             put my cloak round his shoulders, I will keep him warm, he won't be alone, I will wait with him,
             hold the dead boy's hand, give Davy my coat, take the shirt to him,
             pass me the shirt and I'll give it to him, put my coat on the boy]
        convinced:
          - >-
            "Go back to bed, Davy," she says, and closes the shutter. You hear it go down the street, bar after bar
            dropping back.
          - run: row-saved
        trouble:
          - label: grieving
            say: She has shut him out because you asked her to, and you can hear her crying through the shutter.
            remedy: {label: Stay by Widow Amory's shutter a while, do: {run: gm-lose-time}}
        verbs:
          'comfort, warm':
            about: [give the widow a sip of brandy, offer her my flask, comfort the widow]
            say: '"Give it to him," she says. "He is the one out in it."'
        attacked: {run: outrage}
      dead-son:
        name: the widow's son
        pronoun: he
        also: [son, boy, davy, dead boy, dead lad, lad]
        tags: [undead, mindless]
        look: Sixteen. He is saying "Mam, it's me," exactly the same way each time.
        reveals:
          - His lips aren't moving. The voice comes from the end of the street, and his mother could be made to see that.
        details:
          face: {also: [eyes], look: "There is snow on his eyes, and he doesn't blink it off."}
          hand: {also: [hands], look: 'He knocks low down, where he did when he was small.'}
          mouth:
            also: [lips]
            look: A little open. There is something wrong with how he speaks, if you studied it.
        talk:
          - topic: mam
            label: what he wants
            about:
              [what do you want, who are you, davy, why are you here, your mother, who sent you, do you remember dying,
               can you hear me]
            say: >-
              "Mam, it's me," he tells you.
            again: >-
              "Mam, it's me."
        defaults:
          ask: >-
            "Mam, it's me," he says, exactly as before.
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
        pronoun: they
        also: [door, front doors, twenty doors]
        when: not row-held
        label: Bar the doors from outside
        approach: [force, will]
        look: Twenty doors, each with one of the dead in front of it. You would have to reach round them.
        verbs:
          knock: There is enough of that.
          open: It would be the end of whoever lives there.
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
        pronoun: she
        also:
          [child, figure, something, girl, little girl, guest, barefoot girl, thing at the end of the street,
           small thing, little one, kid]
        when: not row-held
        look: A girl of about eight, barefoot, in her best dress. She inclines her head to you, as one householder to another.
        reveals:
          - She looks at each lit window as a dog looks at a table. Nobody has ever asked her in for her own sake.
        details:
          dress:
            also: [best dress, frock]
            tags: [distant]
            look: White, in a fashion that you have seen on tombs.
          feet:
            also: [bare feet]
            pronoun: they
            tags: [distant]
            look: Quite clean. The snow doesn't melt under them.
        verbs:
          'greet, talk, ask, speak':
            about: [talk to the little girl, who are you little girl, ask the child what she wants, tell the child to leave]
            say: '"I am not calling on you until the day after tomorrow," she says, very nicely.'
          'touch, follow, approach, attack, hit, take': >-
            You walk toward her for some time. She is still at the end of the street.
          'invite, feed': '"How kind," she says. "But this is not your fire."'
    costs:
      - for: [searching, talking, risking, casting]
        when: not row-held
        say: One of the voices is for you.
        shock: minor
      - for: [searching, talking, risking, fighting]
        when: not row-held
        say: A door opens somewhere behind you, and someone says, "Oh, look at you, come in."
        add: {souls: '-5'}
      - for: [searching, risking]
        say: The cold at this end of the street has got into your hands.
        disadvantage: hero
      - for: talking
        say: Your teeth are chattering so that you bite your tongue.
        disadvantage: hero
    hard:
      - for: searching
        when: not row-held
        say: You look too long at one of the faces, and it begins to be someone else's.
        shock: minor
      - for: talking
        when: not row-held
        say: At number four they take your raised voice for leave, and lift the bar.
        add: {souls: '-5'}
      - for: [talking, searching, risking]
        say: The candles along the Row all lean one way, and burn blue.
        advance: guest
      - for: risking
        say: You fall against a door latch, and it burns like a stove.
        harm: minor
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
  first-split:
    choose:
      ask: Which do you take yourself?
      options:
        wall:
          label: The water gate
          means: '{follower} goes to the other, for 1 Loyalty'
          do: [run: send-follower, go: water-gate]
        town:
          label: Tallow Row
          means: '{follower} goes to the other, for 1 Loyalty'
          do: [run: send-follower, go: tallow-row]
        keep: {label: Not yet, do: It gets a little worse at both ends.}
