scenes:
  second-dusk:
    title: The Second Night
    also: [bell tower, tower, belfry, belltower]
    tags: [outdoors, town, high, dark]
    figurative: [voice, bucket, armour, crossbows, gap, gallery]
    say:
      - >-
        Smoke is coming up between the cobbles by the library: the Duke has fired a mine, and his men are lined up to
        wait for the wall. As you watch, torches come out of the {if marrit.convinced: carters' | bakehouse} lane, two
        or three hundred, and turn toward the granary. {if marrit.convinced: Marrit has kept her queue quiet. These are
        the ones who had given up queueing.}
      - when: not (barley-shared and books-burnt)
        say: >-
          Tibby has sent up a note. "{if not barley-shared: If the granary goes, there is no more grain to find. That is
          forty tomorrow, on top of tonight's.} {if not books-burnt: If the library goes, so does the last firewood.
          {if barley-shared: That is forty tomorrow, on top of tonight's. | Forty again.}}"
      - The bell-ringer asks which alarm she should ring. There is only the one bell.
    again: The smoke is thicker, and the torches have arrived.
    enter: {once: yes, run: dusk}
    verbs:
      listen: From the library, a crackling underground. From the lane, no shouting at all, only feet.
      post:
        label: Send {follower} to the library wall, and go yourself to the granary
        secret: yes
        when: follower.ally and follower.loyalty
        means: >-
          spend 1 Loyalty; {if follower.loyalty > day: the place will be held | some will be saved, but not the place}
        about:
          ['Rusk, you take the library wall', 'Rusk, hold the library wall', send Rusk to the library wall,
           send Farthing to the library wall, 'Rusk, you take the wall', 'Rusk, hold the wall', send Rusk to the wall,
           send Farthing to the wall, 'Rusk, you take the library', 'Rusk, hold the library', send Rusk to the library,
           send Farthing to the library, 'Rusk, you take the breach', 'Rusk, hold the breach', send Rusk to the breach,
           send Farthing to the breach, 'Rusk, go to the library wall', 'Rusk, take the library wall',
           'Rusk, get down to the library wall', 'Rusk, you go to the library wall', Rusk takes the library wall,
           Farthing takes the library wall, "Rusk, can you hold the library wall",
           "Rusk, you take the library wall and I'll take the granary",
           'Rusk, take the library wall while I go to the granary',
           send Rusk to the library wall while I go myself to the granary,
           send Farthing to the library wall while I go myself to the granary,
           "Rusk, you take the library wall and I'll hold the granary",
           "Rusk, you hold the library wall and I'll go to the granary"]
        run: send-follower
        go: riot
      assign:
        label: Send {follower} to the granary, and go yourself to the library wall
        secret: yes
        when: follower.ally and follower.loyalty
        means: >-
          spend 1 Loyalty; {if follower.loyalty > day: the place will be held | some will be saved, but not the place}
        about:
          ['Rusk, you take the granary', 'Rusk, hold the granary', send Rusk to the granary,
           send Farthing to the granary, 'Rusk, you take the mob', 'Rusk, hold the mob', send Rusk to the mob,
           send Farthing to the mob, 'Rusk, you take the crowd', 'Rusk, hold the crowd', send Rusk to the crowd,
           send Farthing to the crowd, 'Rusk, go to the granary', 'Rusk, take the granary',
           'Rusk, get down to the granary', 'Rusk, you go to the granary', Rusk takes the granary,
           Farthing takes the granary, "Rusk, can you hold the granary",
           "Rusk, you take the granary and I'll take the library wall",
           'Rusk, take the granary while I go to the library wall',
           send Rusk to the granary while I go myself to the library wall,
           send Farthing to the granary while I go myself to the library wall,
           "Rusk, you take the granary and I'll hold the wall", "Rusk, you hold the granary and I'll go to the wall"]
        run: send-follower
        go: breach
      man:
        label: Take the library wall yourself
        secret: yes
        about:
          [I take the library wall, I take the breach, I hold the library wall, I defend the library wall,
           I choose the library wall, 'Rusk, come with me to the library wall', 'Rusk, follow me to the library wall']
        do: [set: {at-wall: 1}, run: cannot-send, run: send, go: breach]
      attend:
        label: Take the granary yourself
        secret: yes
        about:
          [I take the granary, I take the mob, I hold the granary, I defend the granary, I choose the granary,
           'Rusk, come with me to the granary', 'Rusk, follow me to the granary']
        do: [set: {at-wall: 0}, run: cannot-send, run: send, go: riot]
      'split up, send someone, send, dispatch':
        label: Split up
        secret: yes
        about:
          [split up, we should split up, send someone to the other, 'Rusk, you take the other',
           'Rusk, take the other one', you take one and I'll take the other, we each take one, we have to cover both]
        when: follower.ally and follower.loyalty
        run: second-split
      'delegate, send':
        label: Send someone to the other place
        secret: yes
        when: not (rusk.ally and rusk.loyalty or farthing.ally and farthing.loyalty)
        about:
          [split up, send someone to the other, 'Rusk, you take the other', 'Rusk, you take the library wall',
           'Rusk, you take the granary', 'Rusk, hold the library wall', 'Rusk, hold the granary']
        do:
          when: rusk.ally or farthing.ally
          run: cannot-send
          otherwise: You have nobody to send.
      smell: Roast pork, coming up out of the street. It is the props.
      signal:
        label: Choose the alarm
        secret: yes
        when: ringer.here
        about: [ring for the wall, ring for the granary, ring both alarms]
        say: >-
          "I'll ring for whichever you don't go to," she says. "Then they'll think that somebody's coming."
    people:
      ringer:
        name: the bell-ringer
        pronoun: she
        also: [ringer, bell ringer, woman]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: She has been up here since harvest, and shouts a little.
        attacked: {run: outrage}
        topics:
          name: '"Edda. Speak up."'
          work: '"Quick for fire, slow for foes. Nobody ever told me what to do for both."'
          health: >-
            "I've not felt this hand since Tuesday. It still rings."
          here: >-
            "You can see everything from here. I don't recommend it."
          next: >-
            "Wall or granary. You'll not get from the one to the other, not in this snow."
          choice:
            label: which is worse
            about:
              [which should I choose, which is worse, what would you do, where am I needed most, where should I go,
               what happens to the other place, can I do both, which can wait]
            say: >-
              "Soldiers at the one, and neighbours at the other," she says. "I know which I'd rather be hit by."
          alarm:
            label: which alarm to ring
            about:
              [the alarm, the bell, ring for the wall, ring for the granary, ring both, which alarm,
               "Edda, ring for the wall", "Edda, ring for the granary", "Edda, ring them both", "Edda, keep ringing",
               "Edda, ring the alarm"]
            say: >-
              "I'll ring for whichever you don't go to," she says. "Then they'll think that somebody's coming."
          smoke:
            label: the smoke
            about:
              [the smoke, the mine, the wall, the library, how long will the wall last, the duke's men,
               what is burning, is the wall coming down, how many soldiers]
            say: '"A quarter of an hour. The jackdaws have left it already."'
          torches:
            label: the torches
            about:
              [the torches, the crowd, the granary, the big man, who is leading them, the riot, garth,
               what do they want, where are they heading, who are those people, the mob, your sister]
            say: >-
              "That's Garth the drayman in front. He's never been first at anything. My sister's about the middle."
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}!" she shouts. "Look down!"
            - >-
              "Can't tell you about {said.topic}! Not from up here!"
          tell: '"Tell them, not me!"'
          show: She can't spare a hand for it.
          accuse: '"I only ring it!"'
          refuse: >-
            "I'm tied on."
          greet: '"Which?" she shouts.'
          thank: She didn't catch it, but she saw your face, and nods.
          apologise: '"Not to me."'
          insult: For once she hears perfectly.
          threaten: '"Then you can ring it yourself."'
          farewell: '"Mind the ninth step! We burnt it!"'
    things:
      mine-smoke:
        name: the smoke
        also: [mine, smoke]
        look: >-
          {if mine-fallen: It is only their second gallery, and the gap will be narrow. | It is coming up along thirty
          feet of wall.} Whoever stands there will face armour and crossbows.
        tags: [distant]
      torches:
        name: the torches
        also: [crowd, mob, rioters]
        look: They are your own people. Whoever stands there will need a voice, or a bucket.
        reveals:
          - The big man in front keeps looking round, as though he hoped that someone would overtake him.
        pronoun: they
        tags: [distant]
      alarm-bell:
        name: the bell
        also: [alarm, alarm bell]
        look: >-
          It has the charter cast round its lip. The ringer has wrapped the rope round her wrist, as she can't close her
          hand.
        tags: [metal]
        verbs:
          'ring, toll, sound':
            say: One stroke goes out over the roofs. Each half of the town thinks that it is about the other.
            again: They have heard. It is you that they need.
    details:
      cobbles:
        also: [street, cobblestones]
        pronoun: they
        tags: [distant]
        look: The snow has melted off them in a long straight line.
      library:
        tags: [distant]
        look: It is built against the town wall, and will go where the wall goes.
      wall:
        also: [town wall, library wall]
        tags: [distant]
        look: It is still upright. The icicles are dropping off it, one after another.
      soldiers:
        also: [duke's men, his men, men, knights]
        pronoun: they
        tags: [distant]
        look: Drawn up in fours, with their hands held out to the warm ground.
      lane:
        also: [bakehouse lane, bakehouse, carters' lane]
        tags: [distant]
        look: Too narrow for so many. They are coming out of it like meat from a mincer.
      granary:
        tags: [distant]
        look: One door, a thatched roof, and nobody in front of it.
      leader:
        also: [big man, man in front]
        pronoun: he
        tags: [distant]
        look: A drayman, by the shoulders. He is carrying something long.
      rope:
        also: [bell rope]
        look: Frozen as stiff as a pole, and dark where it goes round her wrist.
        verbs:
          pull: She is tied to it. You do it together, once, and nobody below looks up.
      charter:
        also: [lip, inscription]
        tags: [metal]
        look: '"Five hundred, and no master." It goes all the way round, so that it has no last word.'
      queue:
        tags: [distant]
        when: marrit.convinced
        look: Still round the bakehouse walls, with nobody giving up a place.
    costs:
      - for: [searching, risking]
        say: The wind has got into your eyes, and frozen the lashes together.
        disadvantage: hero
      - for: [searching, talking]
        say: You have been up here too long, and somebody has seen the keys doing nothing.
        run: stir-queue
      - for: [talking, risking]
        say: The bell hums in the wind, and it gets into your teeth.
        disadvantage: hero
    hard:
      - for: searching
        say: You start picking out faces under the torches, and can't stop.
        shock: minor
      - for: [searching, talking]
        say: While you are about it, the smoke has doubled.
        run: press-army
      - for: [talking, risking]
        say: The wind swings the bell a foot, and you are in the foot.
        harm: minor
      - for: risking
        say: You skid on the leads, and something from your pack goes over the edge instead of you.
        lose: supplies
    exits:
      breach:
        label: Stand at the library wall
        also: [library, wall, library wall, breach, mine, smoke, duke's men, soldiers, town wall]
        do: [set: {at-wall: 1}, run: cannot-send, run: send]
      riot:
        label: Stand at the granary door
        also: [granary, granary door, torches, riot, crowd, mob, rioters]
        do: [set: {at-wall: 0}, run: cannot-send, run: send]

  breach:
    title: The Breach
    also: [breach, library wall, gap]
    tags: [outdoors, town, dark]
    figurative: [family, cart, farm, side, lip]
    say: >-
      The wall kneels down, and takes the side of the library with it. When the dust thins there is a ramp of rubble,
      with the great oak book presses leaning over it from the floor above. A knight is climbing it with his visor shut,
      and an arbalester has settled on the far lip to cover him.
    look: >-
      A ramp of rubble runs up through the wall, {if presses.overcome: with the book presses at the bottom of it | with
      the book presses leaning over it}. {if knight.standing: A knight is on it.} {if arbalester.standing: An arbalester
      covers it from the far lip.} {if wall-held: It is being iced with buckets.}
    again: The rubble is still settling.
    enter:
      when: not mine-fallen
      once: yes
      say: >-
        The gap is wide enough for two abreast, and beside the knight comes a man-at-arms, in armour stuffed with
        straw.
      spawn: man-at-arms
    answers: {useful: The floor under the book presses is hanging by one joist.}
    verbs:
      listen: >-
        {if wall-held: Buckets, going from hand to hand. | Stones still finding their places, and a man breathing inside
        a helmet.}
      smell: Lime, burnt fat and three hundred years of paper.
      secure:
        label: Take the knight prisoner
        secret: yes
        when: knight.yielded and knight.here
        about: [take the knight prisoner, tie up the knight, take his sword, accept his surrender, you are my prisoner]
        say: >-
          He gives his parole, and sits down on an encyclopaedia. {if scene.fight: "That's only me, I'm afraid," he says.
          "The others are still at it." | He asks if there is anything that he could be carrying.}
      seek:
        label: Look for the librarian
        secret: yes
        when: library.visited
        about: [look for Sefa, where is Sefa, find the librarian, call for Sefa]
        say: >-
          {if sefa.killed: Nobody is left in there. | She is on the side that is still standing, passing things down to
          a neighbour.}
    foes:
      knight:
        name: the knight
        pronoun: he
        also: [sir aumery, aumery, nephew, young master, young man]
        toughness: ordinary
        armour: 1
        morale: yields
        threat: household
        look: The Duke's nephew. He has been promised the library, and thinks that it is a kind of farm.
        talk:
          - topic: somebody
            label: what he wants
            about:
              [what do you want, why are you fighting, who are you looking for, I am the warden, must we fight,
               what are you after, who is in command, do you want a duel]
            say: >-
              {if knight.yielded: "Were you anybody?" he asks, inside the helmet. "I should like it to have been
              somebody." | "Are you anybody?" he asks, inside the helmet. "I'm meant to fight somebody."}
            again: '"Only it has to be somebody," he says. "Uncle will ask."'
        request: Offer the knight an honourable way out
        lever: >-
          {if knight.yielded: "I have yielded, of course. But the men won't go for me unless I've got one blow in. Might
          I? Just a scratch?" | "I can't go back without a mark on me, or without one on you. Uncle looks."}
        meet:
          label: Let the knight draw your blood
          do:
            - He salutes first.
            - harm: {severity: minor, piercing: yes}
          examples:
            [I let him cut me, I hold out my arm, "draw my blood, then", I let him have first blood,
             I offer him a scratch, give me a scratch, nick my arm]
        convinced:
          - He declares the breach impracticable and takes everyone home.
          - flee: foes
          - dismiss: knight
        details:
          visor:
            also: [helmet, helm]
            tags: [metal]
            look: It has frozen shut. He has been hoping that nobody would ask him to raise it.
            verbs:
              'open, lift, raise': It would take a kettle. "Thanks awfully for trying," he says.
          armour:
            also: [plate, sword]
            tags: [metal]
            look: New this autumn, with room to grow.
        topics:
          name: '"Sir Aumery of Oss. The Sir is since Thursday."'
          work: >-
            "I'm first through the breach. It's an honour. All the others said so."
          health: >-
            {if knight.yielded: "Rather dented, thank you." | "I can't actually see. Am I near the top?"}
          here: >-
            "Is this it? I was told that there'd be a view."
          uncle:
            label: his uncle
            about:
              [the duke, your uncle, oss, who sent you, are you afraid of him, does he know you are here,
               why do you serve him]
            say: >-
              "He's been awfully good. He's borrowed my whole inheritance."
          library:
            label: the library
            about:
              [the library, the books, what were you promised, your reward, it is not a farm,
               what do you get out of this, your prize]
            say: >-
              "Nine thousand head, I'm told. Do they winter indoors?"
          keeper:
            label: the arbalester
            about:
              [the arbalester, the woman with the crossbow, the gamekeeper, your mother, who is she, your minder,
               your nanny]
            say: >-
              "That's Mrs Tarn. She taught me rabbits. Mother would send her."
        defaults:
          ask:
            - >-
              "I don't think that I'm meant to discuss {said.topic}."
            - >-
              "I'm afraid that nobody's told me about {said.topic}."
          tell: '"Gosh," says the helmet.'
          show: He turns his whole body, trying to get it in the slot.
          accuse: >-
            "I say. That's rather strong."
          refuse: '"I should have to ask Uncle."'
          greet: He salutes, a little to your left.
          thank: '"Not at all."'
          apologise: '"No, no. My fault."'
          insult: '"Oh, good. Is that the defiance?"'
          threaten: >-
            "Yes, that's the idea," he says, rather high.
          farewell: '"Are you going? Does that count?"'
        requests:
          [you can withdraw with honour, "go home, you have done enough", take your men back,
           I offer him honourable terms, "yield, and nobody will think less of you", you have proved yourself,
           honour is satisfied, retreat with dignity, call it a draw, turn back, stand down, leave my town,
           call off your men]
      arbalester:
        name: the arbalester
        pronoun: she
        also: [crossbowman, crossbowwoman, archer, shooter, gamekeeper, mrs tarn]
        toughness: weak
        morale: flees
        threat: household
        tags: [ranged, far]
        look: A gamekeeper, with a steel bow and a cushion to kneel on.
        talk:
          - topic: clean
            label: why she is shooting
            about: [why are you shooting at me, stop shooting, what do you want, are you going to kill me, your aim]
            say: >-
              "Keep still, can't you?" she calls. "I'm trying to make it clean."
            again: '"Still, I said."'
        request: Tell the arbalester to go back to her pheasants
        never: '"I go when the young master goes," she calls. "I promised his mother."'
        details:
          bow:
            also: [steel bow, crossbow, arbalest]
            tags: [metal, distant]
            look: Oiled, and wrapped in a stocking between shots.
          cushion:
            also: [hassock]
            tags: [distant]
            look: A church hassock, with a lamb on it.
        topics:
          name: '"Tarn. Mrs."'
          work: '"Pheasants. And him, since he could walk."'
          health: >-
            "It's my knees, thank you. Left a bit."
          here: '"Shocking light," she calls.'
          master:
            label: the young master
            about:
              [the knight, the young master, aumery, his mother, why do you follow him, are you his nurse,
               why protect the boy]
            say: >-
              "He's not a bad boy. If he said that we were going home, I'd have the cushion up in a moment."
          duke:
            label: the Duke
            about: [the duke, oss, are you paid]
            say: '"He shoots hens," she calls. It seems to be her whole opinion.'
        defaults:
          ask:
            - >-
              "I don't discuss {said.topic} on a stand," she calls.
            - >-
              "I couldn't tell you about {said.topic}. Chin up."
          tell: '"I dare say," she calls.'
          show: >-
            "Hold it out to the side, if you don't want it spoiled."
          accuse: '"Take it up with the estate."'
          refuse: '"I take my orders from the family."'
          greet: She nods along the stock.
          thank: '"Manners," she says, approving, and takes aim.'
          apologise: >-
            "No need. You're bound to dodge."
          insult: >-
            "I've had that from poachers."
          threaten: '"From there?"'
          farewell: >-
            "Don't run. It only spoils the shot."
        requests:
          [go back to your pheasants, go home, put down the bow, leave us alone, take the boy home, hold your fire]
    obstacles:
      presses:
        name: the book presses
        also: [presses, press, bookcases, bookcase, shelves, bookshelves]
        when: not wall-held
        label: Block the breach with the book presses
        approach: [force, wits]
        look: >-
          Six of them, each the weight of a loaded cart, {if presses.overcome: lying where they stopped. | on a floor
          that hangs by one joist. There are men underneath.}
        overcome:
          - The joist goes, and six presses go down the ramp one after another, like a family coming downstairs.
          - when: knight.standing
            hurt: {knight: severe}
          - when: arbalester.standing
            flee: arbalester
        costs:
          - say: You ride the floor part of the way down.
            harm: major
        pronoun: they
    details:
      rubble:
        also: [heap, stones, stone, rocks]
        tags: [stone]
        look: >-
          {if wall-held: Glazed from top to bottom. A cat couldn't climb it. | Dressed stone and encyclopaedias, at
          about the slope of a stair.}
        verbs:
          climb: You get up a yard, and it brings you down again. This is the end to be at.
          'take, throw': The ones that you can lift wouldn't dent him. The book presses would.
      wall:
        also: [town wall, gap, breach, far lip]
        tags: [stone]
        look: It ends on either side of you, in clean stone that has never been weathered.
      library:
        also: [building, floor, floor above, upper floor]
        look: Open down one side like a doll's house. There is a chair up there, still pushed in.
      townsfolk:
        name: the people of the street
        also: [everyone, everybody, people, defenders, neighbours, volunteers]
        pronoun: they
        look: '{if wall-held: Wet to the armpits, and passing buckets. | In their nightclothes, with a stone each.}'
        verbs:
          'talk, ask, rally, address':
            label: Call to the people behind you
            secret: yes
            about: [tell everyone to hold the line, call for volunteers, 'Everyone, to me', 'Everyone, get back']
            say: >-
              {if wall-held: Somebody hands you a bucket, and you pass it on. | They come up as far as your heels, and
              put down their stones where you can reach them. The knight is yours, and so are the book presses.}
      dust: {also: [lime], look: It is coming down on both sides alike.}
      pages:
        also: [paper, books, page]
        pronoun: they
        look: They are blowing about your legs. One says "Chapter the Last", and nothing else.
      buckets:
        also: [bucket, water, ice]
        pronoun: they
        look: Every kind, down to a christening mug.
        when: wall-held
      ramp: {also: [slope], look: It runs from the ditch to your feet. The Duke could not have ordered a better.}
      joist:
        also: [beam]
        look: >-
          {if presses.overcome: Two clean ends. | Oak, and cracked half through. It is all that holds up the book
          presses.}
        verbs:
          'cut, break, pull, push, chop, kick':
            when: not wall-held and not presses.overcome
            intent: danger
            approach: force
            overcome: presses
            partial:
              - You ride the floor part of the way down.
              - harm: major
      chair:
        tags: [distant]
        look: Three legs are on the floor, and one is over the ditch.
    events:
      held:
        when: knight.defeated and arbalester.defeated and not scene.fight
        do:
          - when: knight.yielded and knight.here
            say: The knight has given his parole to a laundress, and is holding her bucket.
          - Nobody else cares to be first. The street turns out with buckets, and by morning the heap is a wall of ice.
          - remember: wall-held
          - run: ease-army
    costs:
      - for: [risking, fighting]
        say: More of the wall comes down, on the people who were bringing you stones.
        add: {souls: -8}
      - for: [searching, risking, fighting]
        say: You breathe in a lungful of lime and old paper.
        disadvantage: hero
      - for: searching
        say: A slate comes down from the library roof, edge first.
        harm: minor
      - for: talking
        say: You have to shout it, and swallow a good deal of wall.
        disadvantage: hero
      - for: talking
        when: not wall-held
        say: While you talk, they are dragging stones clear at the bottom of the ramp.
        run: press-army
    hard:
      - for: searching
        say: You move a stone, and there is a hand under it, with a bucket.
        shock: minor
      - for: searching
        say: You are looking the wrong way when a lintel lets go.
        harm: minor
      - for: talking
        when: not wall-held
        say: It is taken for a sign of weakness, and a trumpet says so.
        run: press-army
      - for: talking
        say: The people behind you have heard how you sounded. Some of them put down their stones.
        run: stir-queue
      - for: risking
        say: The rubble turns over under you, and closes on your shin.
        harm: major
      - for: risking
        say: You start a slide, and it ends among the people at the bottom.
        add: {souls: -5}
    exits:
      hall:
        label: '{if wall-held: Go back to the hall | Fall back, and let them have the breach}'
        also: [back, hall, retreat, fall back]

  riot:
    title: The Granary Door
    also: [granary door, riot, mob]
    tags: [outdoors, town, dark, crowd]
    figurative: [sacks, hams, harm, ring, fifty, november, horses, emptiness, reason]
    say:
      - >-
        You get your back against the door a moment before they reach it. They have heard that there are a thousand
        sacks inside, and hams{if barley-shared: , since the forty that you gave out came from somewhere}. A drayman
        called Garth is in front with a sledgehammer, and someone has already thrown a
        torch up into the hoist.
      - >-
        "Just open it," says Garth. "If it's empty, where's the harm?" Behind him, three hundred people lean forward.
    look: >-
      {if stores-held: The fire is out, and the crowd is going home. | The crowd is leaning on the granary door, and the
      hoist is alight.} {if garth.here: Garth has {if stores-held: put down his | a} sledgehammer.}
    again: The crowd has not gone home.
    enter:
      when: marrit.convinced and not stores-held
      once: yes
      say: Marrit is at the edge of it, pulling people out by the ear. They are listening to you already.
      advantage: hero
    answers:
      beware: The doors open inward, onto a stair. If they all go in at once, the first fifty will never come out.
      charge: Garth didn't mean to be in front. He would give a good deal for a reason to stop.
    verbs:
      listen: >-
        {if stores-held: Snow hissing on hot timber, and people going home without talking. | The door, creaking.
        Somewhere in the middle a child is asking to be picked up.}
      'face them, face, confront':
        about: [face the mob, head off the mob, stand up to the crowd, stop the riot]
        say: >-
          {if stores-held: There is nobody left who will meet your eye. | You have their attention. It is Garth who would
          have to be talked down, or the fire put out where they can see.}
      smell: Scorched straw. There is no smell of ham whatever.
    people:
      garth:
        name: Garth
        pronoun: he
        also: [drayman, ringleader, leader, big man, man with the hammer]
        morale: yields
        tags: [townsfolk]
        look: He ate his horses in November. He had raised them both.
        talk:
          - topic: bricks
            label: why he has come
            about:
              [why are you doing this, what do you want, the bricks, pask, what is this about, why are you angry,
               what do you hope to find, what are your demands, what started this]
            say: >-
              "I carried the alderman's bricks in here," says Garth. "I never asked what for. My wife's under a net
              now."
            again: '"Six hundred bricks," says Garth. "I was pleased to get the work."'
        request: Talk Garth down
        disposed: barley-shared or marrit.convinced or warden.convinced
        lever: >-
          "Let me see, then. Just me. And whatever you've got on you goes to the front row."
        meet:
          label: Give the front row your food, and show Garth the bare floor
          do:
            - lose: {supplies: 2}
          examples:
            [I give the front row my food, I show Garth the bare floor, I let him look inside,
             come and see for yourself, I hand out my rations, take a look inside, take all my food,
             let them see for themselves, let Garth see for himself what's inside,
             I unlock the door and let Garth see for himself what's inside]
        convinced:
          - He turns round, and has to say it three times. Then he starts passing snow up to the hoist, and so do they.
          - run: stores-saved
        trouble:
          - label: mocked
            say: Some of those who followed him here are calling him a turncoat.
            remedy: {label: "Stand beside Garth, and take the jeers", do: {run: gm-wear-down}}
        attacked: The crowd draws back to make a ring. It is something to look at.
        defeated:
          - when: not garth.convinced
            do:
              - With Garth down, nobody wants to be in front. They put out the fire, and they will remember this.
              - run: stores-saved
              - run: stir-queue
        details:
          sledgehammer:
            also: [hammer, sledge]
            tags: [metal]
            look: He is holding it up near the head, as you would to carry it for somebody else.
        topics:
          name: '"Garth. You know me. I brought your trunk up, in the rains."'
          work: >-
            "Drayman." He thinks about it. "I've a dray."
          health: >-
            "I don't feel anything much. I thought this might help."
          here: >-
            "I've backed up to this door every week for twenty years. I never saw it from the front before."
          next: '"Give me something that I can turn round and say."'
          wife:
            label: his wife
            about:
              [your wife, how did she die, the net loft, I am sorry about your wife, family, who did you lose,
               what happened to her, under a net]
            after: [bricks]
            say: >-
              "Jennet. She said that she'd eaten at her sister's. Three weeks she said it, and her sister was dead."
          horses:
            label: his horses
            about: [your horses, november, the dray, what were they called, bonny]
            say: >-
              "Captain and Bonny. I did Bonny first, so that she'd not see."
          hams:
            label: the thousand sacks
            about:
              [the hams, a thousand sacks, who told you that, the rumour, what do you think is inside,
               the granary is empty, there is no food, there are no hams, it is empty, there is nothing in there,
               who says so]
            say: '"It was a hundred when we left the lane," says Garth. "The hams came in about the pump."'
          crowd:
            label: the people behind him
            about:
              [the crowd, are you their leader, who is in charge, will they listen to you, these people,
               can you stop them, do they follow you]
            say: >-
              "I'd the hammer, so they let me by. I thought that they were just letting me by."
          stair:
            label: the stair behind the door
            about:
              [the door opens inward, people will be crushed, the stair, someone will get killed, the door,
               it will be a stampede, they will be trampled]
            say: >-
              "Nine steps," says Garth slowly. He has carried sacks down them. He tries to step back, and there is no
              back.
          fire:
            label: the fire in the hoist
            about:
              [the fire, the hoist, who threw the torch, the granary is burning, the thatch, the grain will burn,
               look at the roof]
            say: >-
              "That wasn't meant. Somebody wanted to see better."
          hammer:
            label: the sledgehammer
            about: [the hammer, the sledgehammer, would you hit me]
            say: >-
              "It's for the door," he says. "You're only in front of it."
          barley:
            label: the barley
            about:
              [the barley, the hoard, the barley has been shared out, forty sacks, the hidden grain,
               we already gave it out, the sacks went to the ovens]
            evidence: [knows-hoard, barley-shared]
            say: >-
              {if barley-shared: "I saw it go by. That's what started it. If there was one wall, they said, there's
              two." | "So there is some," says Garth, and you wish that he had a quieter voice.}
          marrit:
            label: Marrit
            about: [marrit, the baker, did marrit send you, the committee]
            say: >-
              {if marrit.convinced: "She said wait for the count. She's got hold of my brother by the ear." | "She never
              said to. She only said what she'd do if she were a big man with a hammer."}
          duke:
            label: the Duke's mine
            about: [the duke, the wall is falling, the breach, the mine, the enemy is attacking]
            say: '"Let him come. He can look for the hams."'
          count:
            label: the count
            about:
              [the count, five hundred, one more day, the charter, the warden, it is nearly over,
               hold on until the count, the count is tomorrow]
            say: '"One more day, they keep saying. She only needed one more day, some time back."'
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," says Garth. "They're pushing."
            - >-
              "I can't think about {said.topic}, with all these behind me."
          tell:
            - >-
              "It's not me that you've to tell," says Garth.
            - He half turns to pass it on, and gives up.
          show: >-
            "What's that? Is it food?" says someone behind him.
          accuse: '"I never meant to be in front."'
          refuse: >-
            "I can't. Look at them."
          greet: '"Evening," says Garth, from habit.'
          thank: He doesn't know where to look.
          praise: >-
            "Don't," says Garth. His chin has started to go.
          apologise: >-
            "You're the first that's said it."
          insult: He takes it like a horse in the rain.
          threaten: '"I wish you would," says Garth.'
          promise: '"Tomorrow, is that?"'
          farewell: >-
            "If you go, they'll go through me."
        requests:
          ['go home, Garth', put down the hammer, send them home, I calm him down, turn round and tell them to stop,
           I reason with the crowd, stand down, disperse, break it up, call them off, this won't bring her back,
           help me put out the fire, send these people home, put down the hammer and send these people home,
           tell them to go home, back off, drop the hammer, 'Everyone, go home', 'Everyone, stop pushing',
           'Everyone, get back', 'Everyone, calm down', 'there is nothing in here, go home', I appeal to the crowd,
           I make a speech to the mob, 'Garth, tell them it is empty', call for volunteers to put out the fire,
           'Everyone, step back', tell them the truth, tell them the truth and send them home, tell them what you saw,
           "you've seen it, so tell them", put down the hammer and go home, tell them there is nothing]
    obstacles:
      hoist:
        name: the burning hoist
        also: [hoist, fire, flames, blaze, pulley]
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
        details:
          rope: {also: [hoist rope], look: It hangs down within reach. The top yard of it is alight.}
        verbs:
          douse:
            about: [throw snow on the fire, throw snowballs at the hoist]
            say: >-
              It is twenty feet, and the snow is like flour. Somebody will have to go up, or get them all passing it.
    things:
      granary-door:
        name: the granary door
        also: [door, doors, granary]
        when: not stores-held
        look: Oak, and it is bending.
        reveals:
          - It opens inward, onto a stair. If it gives, the first fifty will be under the rest.
        verbs:
          'open, unlock': You have the key. With three hundred leaning on it, it would be like drawing a bung.
          'hold, brace, push': You are holding it. It buys time to talk, or to get at the fire.
          knock: Nobody is in there. That is rather the point.
    details:
      crowd:
        also: [mob, people, rioters, townspeople, front row, everyone, everybody]
        look: >-
          {if stores-held: It has come apart into people, who don't look at each other. | They have brought bowls. The
          ones in front are leaning backward, and it makes no difference.}
        verbs:
          'talk, ask, address':
            label: Speak to the crowd
            secret: yes
            about: [tell them the news, tell them to listen]
            say: >-
              {if stores-held: Those who hear you walk a little faster. | Only the front row can hear, and it looks at
              Garth. If he turned round, they all would.}
      burnt-hoist:
        name: the hoist
        also: [fire, fire in the hoist]
        when: stores-held
        look: Black, and dripping.
        verbs:
          extinguish:
            about: [put out the fire, put out the fire in the hoist, help pass the snow]
            say: It is out. You send up one more hatful of snow, to be seen doing it.
      bowls:
        also: [bowl]
        pronoun: they
        look: Washed, every one.
      torch:
        also: [torches]
        pronoun: they
        tags: [distant]
        look: Chair legs and rag. It is a night's warmth each, and they have spent it on this.
        name: the torches
      thatch:
        also: [roof, straw]
        tags: [distant]
        look: >-
          {if stores-held: Black along one edge, and dripping. | The snow is sliding off it. Underneath, it is as dry as
          a biscuit.}
      loft-door:
        also: [loft]
        tags: [distant]
        look: >-
          {if hoist.overcome: Wide open, on a swept floor. | Just beside the hoist, on a latch. From there the whole
          street could see in.}
      stair:
        also: [stairs, steps]
        look: 'You can see it through the crack: nine stone steps, going down.'
      snow: {also: [ground], look: Trodden to glass.}
      cobbles:
        also: [cobble, cobblestones]
        pronoun: they
        tags: [stone]
        look: Some have been worked loose, and are missing.
      baker:
        also: [marrit]
        name: Marrit
        pronoun: she
        when: marrit.convinced
        verbs:
          'talk, ask, address, thank':
            label: Call to Marrit
            secret: yes
            about: ['Marrit, help me', call to Marrit]
            say: >-
              {if stores-held: "I'm up at two," she says, and goes. | "These aren't mine!" she calls. "It's Garth you
              want!"}
        look: She has an ear in each hand, and is looking round for somewhere to put them.
    costs:
      - for: [talking, risking, fighting]
        say: The crowd surges, and when it draws back there are people lying in the place where it was.
        when: not stores-held
        add: {souls: -9}
      - for: [searching, risking, fighting]
        say: A cobble comes out of the dark.
        when: not stores-held
        harm: minor
      - for: searching
        say: You take your eyes off them, and lose a foot of ground.
        disadvantage: hero
      - for: talking
        say: Only the front rows could hear. The back has its own version.
        run: stir-queue
    hard:
      - for: searching
        say: '"Looking for a way out!" somebody shouts, and it is believed.'
        run: stir-queue
      - for: searching
        say: Hands go through your pack, quite gently, from several directions.
        lose: supplies
      - for: talking
        when: not stores-held
        say: The back rows push forward to hear, and the front row has nowhere to go.
        add: {souls: -5}
      - for: talking
        say: A woman says the name of her boy, and the day, and asks where you were.
        shock: minor
      - for: risking
        say: You go down, and are walked on by people saying sorry.
        harm: major
      - for: risking
        when: not stores-held
        say: A clot of burning thatch comes down on your shoulder.
        themes: fire
        harm: minor
    exits:
      hall:
        label: '{if stores-held: Go back to the hall | Fall back, and let them have the granary}'
        also: [back, hall, retreat, fall back]

routines:
  stores-saved:
    when: not stores-held
    do:
      - remember: stores-held
      - when: not garth.convinced
        dismiss: garth
      - when: queue.active
        setback: queue
  second-split:
    choose:
      ask: Which do you take yourself?
      options:
        wall:
          label: The library wall
          means: '{follower} goes to the other, for 1 Loyalty'
          do: [run: send-follower, go: breach]
        town:
          label: The granary
          means: '{follower} goes to the other, for 1 Loyalty'
          do: [run: send-follower, go: riot]
        keep: {label: Not yet, do: It gets a little worse at both ends.}
