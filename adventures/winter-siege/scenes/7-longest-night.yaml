scenes:
  third-dusk:
    title: The Longest Night
    also: [bell tower, tower]
    tags: [outdoors, town, high, dark]
    say:
      - >-
        The sun goes down at three. There is wood for one fire, so everyone who can't hold a spear is being carried to
        the hall, and you watch the other chimneys stop.
      - >-
        Out on the mere the Duke has lit every torch that he owns. {if nan-loose: His men are dragging a tree trunk,
        and doing it badly. | In front of them walks something like a hill.} Far behind, in no hurry, comes a small
        figure with no torch at all. Tonight there is no choosing: it will be each of them in turn.
    again: The torches are halfway over.
    enter: {once: yes, do: [run: dusk, run: last-reckoning]}
    things:
      dark-town:
        name: the town
        also: [chimneys, skarrow, streets, torches]
        look: You know it now. You could say who lives under each roof, and which of them you decided against.
    costs:
      - say: Your hands have stiffened on the rail.
        disadvantage: hero
    exits:
      lake-gate:
        label: Go down to the lake gate
        also: [down, gate, lake gate]

  lake-gate:
    title: The Lake Gate
    tags: [outdoors, town, dark]
    say:
      - when: nan-loose
        say: >-
          Without the tusker, it is twenty men and a tree. They drop it at the first volley, and only the two in front
          keep coming.
        otherwise: >-
          You feel her in your feet before you see her. The tusker comes out of the snow at a walk, blind behind an
          iron plate, with men jabbing at her heels. The gate was built to keep out boats. Someone has left a sturgeon
          iron against it, and a barrel of pitch.
    again: The gate hangs by one hinge.
    enter:
      once: yes
      do:
        - when: nan-loose
          do: [bring: ram-bearer]
          otherwise: [bring: tusker]
        - when: pikes.active
          say: The Grey Pikes have come too, for their wages.
          spawn: pikeman
    answers:
      useful: >-
        {if nan-loose: Their hearts aren't in it. They would take any excuse. | An ordinary blade will hardly get
        through the wool. The sturgeon iron would, and she is terrified of fire.}
    items:
      sturgeon-iron:
        name: the sturgeon iron
        also: [iron, harpoon]
        when: not nan-loose
        harm: severe
        tags: [melee, felling]
        look: Seven feet of ash with a barbed head, made for fish the size of boats.
        taken: It is heavy in the right place. Ready it, and it will go through wool.
    things:
      gate-leaves:
        name: the gate
        also: [hinge, parapet]
        look: Two leaves of tarred pine, with a wardrobe and a font piled against them.
      pitch:
        name: the barrel of pitch
        also: [pitch, barrel]
        when: not nan-loose
        look: It has been kept soft over a candle. It would have to be rolled very close.
    actions:
      throw-stone:
        label: Throw the Pikes the stone from the pay chest
        intent: danger
        approach: charm
        examples: [I show the Pikes the stone, I tell the Pikes that the chest is full of stones]
        when: pikes.active and pay-stone.carried and not scene.fight
        do:
          - It is passed back from hand to hand, in its paper, until it reaches someone with spectacles.
          - run: pikes-stand-down
    events:
      won:
        when: (tusker.defeated or ram-bearer.defeated) and not scene.fight
        do:
          - >-
            There is a cheer from the wall, and then a boy comes running. It was all to keep you here. The Duke has
            got in by the tanneries with thirty men, and is making for the market.
          - run: ease-army
    costs:
      - say: A length of the parapet comes away, with the people who were on it.
        when: scene.fight
        add: {souls: -8}
      - say: The ice tilts under you, and slops.
        disadvantage: hero
    exits:
      market:
        label: >-
          {if tusker.defeated or ram-bearer.defeated: Run for the market | Fall back to the market, and let the gate
          go}
        also: [market, back, retreat, up]
        do:
          - when: not (tusker.defeated or ram-bearer.defeated)
            do:
              - Behind you the gate goes in like a pie crust. The people on it had been told that you were coming back.
              - remember: gate-lost
              - add: {souls: -90}
              - run: press-army
          - when: pikes.active
            do:
              - >-
                The Grey Pikes have come over the east wall meanwhile, to collect. They are quick and orderly, and
                they take the coats off a hundred and twenty people on their way to the hall.
              - add: {souls: -120}
              - end: pikes

  market:
    title: The Market
    tags: [outdoors, town, dark]
    say:
      - >-
        The Duke of Oss is a tired man in a beautiful helmet. Most of his thirty have stopped to break into houses,
        and he has one guard left. He is standing under the timber arches of the market hall, at the foot of the only
        street that leads up to your fire.
      - >-
        "I don't need to win," he says. "I need only go up there and leave the door open. What is it now, {souls}? I
        do think that somebody might have been reasonable."
      - when: farthing.turned
        say: Farthing is holding his horse. He smiles at you, out of habit.
    again: The Duke has not gone away.
    answers:
      hidden: He is more frightened of what is behind him than of you. He never asked how she is sent home.
      useful: The market hall has been robbed of its braces for firewood. It is standing up from habit.
    foes:
      duke:
        name: the Duke
        pronoun: he
        also: [duke of oss, oss, helmet]
        toughness: tough
        armour: 1
        morale: yields
        threat: household
        look: He has pawned the jewels out of his sword hilt, and filled the holes with wax.
        talk:
          - '"My father left me eleven lawsuits and a view of this town," he says. "You would have done the same."'
        request: Tell the Duke that he has already lost
        disposed: knows-empty or knows-summons or pikes-out
        lever: >-
          "If I go home with nothing, they will take the house. Give me the lake tolls for ten years, and I can call
          it a treaty."
        meet:
          label: Sign away the lake tolls
          do:
            - Twenty people who were standing behind you say that they didn't starve for this, and go to find their own way out.
            - add: {souls: -20}
        convinced: He takes off the helmet, and looks for somewhere to put it. "Is there really a fire?" he says.
        defeated:
          - when: bodyguard.standing
            yield: bodyguard
          - end: household
        actions:
          show-stone:
            label: Hold up the stone from his pay chest
            examples: [I show his men the stone, I throw the stone at his feet, I tell them the chest is full of stones]
            when: pay-stone.carried and bodyguard.standing
            do:
              - The guard unwraps it, and reads the paper twice. He goes off to show the others.
              - flee: bodyguard
              - expose: duke
      bodyguard:
        like: man-at-arms
        name: the guard
        also: [bodyguard, man-at-arms]
        armour: 0
        request: Tell the guard to go home
    obstacles:
      arches:
        name: the market hall
        also: [arches, timber, post, posts, street]
        when: not duke.defeated
        label: Bring the market hall down across the street
        approach: [force, wits]
        look: Four hundred years old, and down to its last good post.
        overcome:
          - It leans, thinks, and lies down across the street. The Duke is on the far side, or under it.
          - hurt: {duke: severe}
          - when: bodyguard.standing
            flee: bodyguard
        costs:
          - say: A rafter catches you across the shoulders.
            harm: major
    costs:
      - say: While you are held here, his men are going through the houses.
        when: scene.fight
        add: {souls: -7}
      - say: The torches at the bottom of the market go out, one after another, from the far end.
        advance: guest
    exits:
      last-fire:
        label: '{if duke.defeated: Go up to the last fire | Run for the last fire, and let him have the streets}'
        also: [hall, fire, up, back]
        do:
          - when: not duke.defeated
            do:
              - 'He doesn''t follow. He has no need to: he sets his men to opening every door below the hall, and not everyone had left.'
              - add: {souls: -80}
          - end: household

  last-fire:
    title: The Last Fire
    also: [hall]
    tags: [indoors, town, dark, crowd]
    say:
      - >-
        There are {souls} people in the hall, on the stairs and up in the rafters, and you can hear the fire over all
        of them. It is nine hours until dawn. The latch has grown a beard of frost.
      - >-
        Then the knocking starts, on the door, the shutters and the roof, and everyone hears somebody different. A
        girl of eight in her best dress has come as far as the porch. "Good evening," says the Guest. "I believe I am
        expected."
      - when: rusk.walked
        say: One of the voices outside is Rusk's. She says that she has found Annis, and would you get the door.
        shock: major
    again: The knocking has not stopped.
    answers:
      useful:
        - Nobody is sitting on the stool by the hearth. It is just her size, and there is bread in the room.
        - remember: knows-law
      next: She must be gone by sunrise. The door, the fire and the people have only to last.
    people:
      visitor:
        name: the barefoot girl
        pronoun: she
        also: [guest, girl, god, child, her]
        toughness: monstrous
        look: She has been walking since before there were doors. She is trying not to look at the fire.
        talk:
          - >-
            "Everyone opens the door for someone else," she says. "Then they see that it's me."
          - '"I was promised a town. I suppose I could make do with one person, if they came because they wanted to."'
        request: Ask the Guest to go away
        never: '"But I have been invited," she says. "It would be rude."'
        attacked:
          - The blow stops in the air, and the cold comes up it into your shoulder. She withdraws to the street, offended.
          - dismiss: visitor
          - harm: {severity: major, piercing: yes}
          - advance: guest
    things:
      hall-door:
        name: the door
        also: [latch, shutters, porch, roof, knocking]
        look: The bar is jumping in its brackets. Half of that is from outside, and half is people trying to lift it.
      embers:
        name: the fire
        also: [hearth, stool, flames]
        look: It is down to the Warden's chair. The little stool is still in its place beside it, empty.
        reveals:
          - say: Words are worn into the seat of the stool. "Who sits and eats here, harms none here."
            remember: knows-law
    actions:
      hold-door:
        label: Hold the door
        intent: danger
        approach: force
        examples: [I hold the door shut, I put my back against the door, I brace the door, I bar the door]
        when: not scene.fight
        do:
          - You put your back to it and your heels in a crack of the floor. For three hours you feel every knock in your teeth.
          - add: hours
          - when: not dead-settled
            say: Then a shutter goes, and one of them climbs in over the sill.
            spawn: caller
        partial:
          - Once, it is open for as long as it takes to say a name. The twenty people nearest to it look so pleased.
          - add: {souls: -20}
        miss:
          - The bar jumps its brackets and throws you across the floor. It takes six people to get the door shut again.
          - harm: major
      feed-fire:
        label: Keep the fire alive
        intent: danger
        approach: wits
        examples: [I feed the fire, I burn the furniture, I tend the fire, I throw more wood on]
        when: not scene.fight
        do:
          - You burn the stairs from the top down, then the rafters that nobody is on, then the frame of the slate. It lasts three hours.
          - add: hours
        partial:
          - It is not a large enough fire to reach the far end of the hall, where twenty people have gone very quiet.
          - add: {souls: -20}
        miss:
          - The flames lie down and turn blue, and you put your hand in them without feeling it.
          - harm: {severity: minor, piercing: yes}
      keep-awake:
        label: Keep the people awake
        intent: danger
        approach: charm
        examples: [I keep everyone awake, I start a song, I tell them a story, I walk among them shaking the sleepers]
        when: not scene.fight
        do:
          - You have them sing, and when the songs run out you have them tell you who owes what to whom. The quarrel lasts three hours.
          - add: hours
        partial:
          - One bench has taken no part in it. There are twenty on it, leaning together.
          - add: {souls: -20}
        miss:
          - You hear your own voice stop. When you jerk awake, your hand is on the latch.
          - shock: minor
          - advance: guest
      seat:
        label: Ask the Guest in, and give her bread and the stool
        intent: danger
        approach: charm
        examples: [I invite her in, I offer her bread and a seat, I give her the loaf, I welcome her as a guest]
        when: knows-law and visitor.here and (loaf.carried or hero.supplies and hours) and not scene.fight
        do:
          - You lift the bar, look past all the faces that you want to see, and ask for her by name.
          - when: roll.partial
            say: She is a long time wiping her feet, and the cold goes by her into the room.
            add: {souls: '-40 + 15 * loaf.carried'}
          - run: count-heads
          - ending: guest-right
        partial: []
        miss:
          - Your eyes go to someone behind her, only for a moment. "You didn't mean me," she says, and the frost runs in across the floor.
          - shock: minor
          - advance: guest
      readdress:
        label: Change the address on the invitation
        intent: magic
        examples: [I rewrite the invitation, I send her to Oss, I cast a spell on the letter, I readdress the summons]
        when: invitation.carried and visitor.here and not scene.fight
        do:
          - You breathe on the ice until the word Skarrow runs, and write with your fingernail the only other address on the page.
          - run: count-heads
          - ending: readdressed
        miss:
          - The letters close up again behind your nail, and take the nail.
          - harm: {severity: minor, piercing: yes}
          - advance: guest
      call-roll:
        label: Open the door, and stand by Rusk while she calls the roll
        examples: [I ask Rusk to read the roll, 'Rusk, call the roll', Rusk reads the names]
        when: rusk.ally and rusk.loyalty >= 3 and not scene.fight
        do: [run: count-heads, ending: the-roll]
      drum:
        label: Have Farthing drum the Pikes in to the fire
        examples: ['Farthing, beat the drum', I tell Farthing to call the Pikes in, we invite the Pikes to the fire]
        when: farthing.ally and farthing.loyalty >= 3 and not scene.fight
        do:
          - He climbs out on the roof, among the dead, and beats it over and over. For a long time nothing happens.
          - add: {souls: 300}
          - run: count-heads
          - ending: one-fire
      go-with-her:
        label: Sacrifice yourself, and walk the Guest home
        examples: [I go with her, I offer myself instead, take me instead, I walk out into the cold]
        when: souls >= 500 and not scene.fight
        repeat: yes
        do:
          choose:
            ask: Nobody else would die tonight. Do you go?
            options:
              keep: {label: Not yet, do: '"I can wait," she says.'}
              go:
                label: Go with her
                means: you die
                do: [run: count-heads, ending: seeing-her-home]
    events:
      morning:
        when: hours >= 3 and not scene.fight
        do: [run: count-heads, ending: sunrise]
    costs:
      - say: Somebody has crept to a shutter, and opened it just a crack.
        add: {souls: -10}
      - say: The voice at the keyhole is one that you would know anywhere. It isn't even angry.
        shock: minor
      - say: The cold comes through your clothes like a nail.
        harm: {severity: minor, piercing: yes}
