scenes:
  third-dusk:
    title: The Longest Night
    also: [bell tower, tower, belfry, belltower]
    tags: [outdoors, town, high, dark]
    figurative: [hill, spear, turn, wood, hurry]
    say:
      - >-
        The sun goes down at three. There is wood for one fire, so everyone who can't hold a spear is being carried to
        the hall, and you watch the other chimneys stop.
      - >-
        Out on the mere the Duke has lit every torch that he owns. {if nan-loose: His men are dragging a tree trunk, and
        doing it badly. | In front of them walks something like a hill.} Far behind, in no hurry, comes a small figure
        with no torch at all. Tonight there is no choosing: it will be each of them in turn, starting at the lake
        gate.
    again: The torches are halfway over.
    enter:
      once: yes
      do:
        - run: dusk
        - run: last-reckoning
    verbs:
      listen: >-
        {if nan-loose: Men chanting one, two, and falling over. | Drums, and between the beats a footfall.} Behind that,
        the quiet is coming across the ice like a tide.
      smell: The last of the smoke. Then only cold, which smells of iron.
    things:
      dark-town:
        name: the town
        also: [skarrow, streets, houses]
        look: You know it now. You could say who lives under each roof, and which of them you decided against.
        tags: [distant]
    details:
      sun:
        also: [sunset, sky]
        tags: [distant]
        look: A red line, getting shorter. There are eighteen hours until the next.
      chimneys:
        also: [chimney, roofs]
        pronoun: they
        tags: [distant]
        look: Two hundred or so. The snow has already begun to settle in the pots.
      hall:
        also: [fire, warden's hall]
        tags: [distant]
        look: One lit doorway, with a line of people going into it on doors and in wheelbarrows.
      torches:
        also: [torch, army, duke, duke's men, men]
        pronoun: they
        tags: [distant]
        look: More torches than men. He has had them tied to poles, in pairs.
      mere: {also: [lake, ice], tags: [distant], look: It would bear a castle tonight.}
      beast:
        also: [tusker, hill, mammoth, something]
        tags: [distant]
        look: It has snow on its top, and it sways.
        when: not nan-loose
      trunk:
        also: [tree trunk, tree, ram]
        tags: [distant]
        look: They have left some of the branches on.
        when: nan-loose
      figure:
        also: [small figure, guest, girl, child]
        pronoun: she
        tags: [distant]
        look: She is picking her way round the dirty snow, holding up her hem.
      rail:
        also: [railing, parapet]
        look: Worn pale in one place, by wardens.
      bell:
        also: [alarm]
        tags: [metal]
        look: The ringer has been carried down with the rest. She tied up the clapper first.
        verbs:
          'ring, toll': There is nobody left who doesn't know.
      smoke:
        tags: [distant]
        look: You watch a thread of it come loose from its chimney, and go up by itself.
    costs:
      - for: [searching, talking, risking]
        say: Your hands have stiffened on the rail.
        disadvantage: hero
      - for: [searching, risking]
        say: The last of the light goes while you are at it, and you take the stairs by feel.
        harm: minor
    hard:
      - for: searching
        say: A long way off, the small figure looks up at you and waves.
        shock: minor
      - for: searching
        say: You count the stopped chimneys, and one of them had people under it still.
        advance: guest
      - for: risking
        say: The stair is glazed, and you go down a turn of it on your back.
        harm: minor
      - for: risking
        say: You have lost a quarter of an hour, and the torches have not.
        run: press-army
    exits:
      lake-gate:
        label: Go down to the lake gate
        also: [down, gate, lake gate, onward, stairs, wall, walls, ramparts, attack, battle, enemy]

  lake-gate:
    title: The Lake Gate
    also: [lake gate]
    tags: [outdoors, town, dark]
    figurative: [crust, pie, boats, volley, fish, size, excuse, hearts, wages, house, table, harp]
    say:
      - when: nan-loose
        say: >-
          Without the tusker, it is twenty men and a tree. {if long-cut.done: That is enough for the Long Cut. The whole
          square tips, and eighteen go in to the neck and lose interest. Two were already across, and keep coming with
          the end that broke off. | They drop it at the first volley, and only the two in front keep coming.}
        otherwise: >-
          You feel her in your feet before you see her. The tusker comes out of the snow at a walk, blind behind an iron
          plate, with men jabbing at her heels. The gate was built to keep out boats. Someone has left a sturgeon iron
          against it, and a barrel of pitch. {if long-cut.done: The Long Cut lies a little to her left, and she goes
          toward noise.} {if patience.mended: On the tower, Dunna is waiting for your wave.}
    look: >-
      The gate has a wardrobe piled against it. {if ram-bearer.standing: Men with a tree have come to break it.} {if
      tusker.standing: The tusker is in front of it, blind behind an iron
      plate.} {if tusker.defeated or ram-bearer.defeated: It has held, and the Duke is making for the market.}
    again: The gate hangs by one hinge.
    enter:
      once: yes
      do:
        - when: nan-loose
          do:
            - bring: ram-bearer
          otherwise:
            - bring: tusker
        - when: pikes.active
          say: The Grey Pikes have come too, for their wages.
          spawn: pikeman
    answers:
      useful: >-
        {if nan-loose: Their hearts aren't in it. They would take any excuse. | An ordinary blade will hardly get
        through the wool. The sturgeon iron would, and she is terrified of fire.}
    verbs:
      listen: >-
        {if tusker.standing: Drums, and a high thin noise that you would not have thought could come out of anything so
        large. | {if scene.fight: Two men panting, and a good many more walking away. | Shouting, from the direction of
        the market.}}
      smell: 'Hot pitch{if not nan-loose: , and wet wool by the ton}.'
      spring:
        label: Spring the Long Cut
        secret: yes
        when: not (long-cut.done and tusker.standing)
        about:
          [spring the Long Cut, spring the trap, signal Mother Ouse to spring the Long Cut, lure them onto the cut,
           use the Long Cut]
        say: >-
          {if long-cut.done: {if nan-loose: It has sprung, and had eighteen men and a tree. On the wall, Mother Ouse is
          knocking out her pipe. | There is nothing left out there heavy enough.} | {if long-cut.active: It was never
          finished, and would bear a cathedral. | Nobody has sawn that ice. It would bear a cathedral.}}
      signal:
        label: Signal to Old Patience
        secret: yes
        when: not (patience.mended and tusker.standing)
        about: [fire Old Patience, signal Dunna to shoot, fire the ballista, wave to Dunna]
        say: >-
          {if patience.mended: There is nothing out there big enough for her to hit. | Old Patience was never strung.}
    items:
      sturgeon-iron:
        name: the sturgeon iron
        also: [iron, harpoon, spear, fish spear]
        when: not nan-loose
        harm: severe
        tags: [melee, felling]
        look: Seven feet of ash with a barbed head, made for fish the size of boats.
        taken: It is heavy in the right place. Ready it, and it will go through wool.
        details:
          head:
            also: [barbed head, barb, barbs]
            tags: [metal]
            look: Somebody sat up last night putting an edge on it.
    things:
      gate-leaves:
        name: the gate
        also: [gates, leaves, lake gate, tarred pine]
        look: Two leaves of tarred pine, with a wardrobe and a font piled against them.
        verbs:
          'open, unlock': They are about to do that for you.
          'hold, brace, push': You might add twelve stone to a wardrobe. It will have to be settled in front of the gate.
        details:
          hinge: {also: [hinges], tags: [metal], look: Made by a man who mostly did cupboards.}
      pitch:
        name: the barrel of pitch
        also: [pitch, barrel, tar]
        when: not nan-loose
        look: It has been kept soft over a candle. It would have to be rolled very close.
    details:
      wardrobe:
        also: [cupboard]
        look: Walnut, with the clothes still in it for weight.
        verbs:
          'open, search': Somebody's wedding suit, and a smell of lavender.
          'enter, hide': It is the first thing that they will hit.
      font: {tags: [stone], look: Half of those on the wall were dipped in it. It took eight of them to roll it here.}
      wall:
        also: [parapet, battlements]
        tags: [stone]
        look: Lined with everyone who can hold a spear, and some who are being held up by one.
      defenders:
        also: [people, everyone, everybody, archers, townsfolk, spearmen]
        pronoun: they
        look: 'They have one volley in them{if nan-loose and not long-cut.done: , and have had it}.'
        verbs:
          'talk, ask, rally, order, address':
            label: Call to the defenders
            secret: yes
            about:
              [tell everyone to hold the gate, 'Everyone, hold the line', 'Everyone, stand fast', rally the defenders]
            say: >-
              {if scene.fight: A thin noise comes back, meant for a cheer. They will stay up there for as long as you
              stay down here. | "We'll mind the gate," somebody calls. "You get to the market."}
      ice:
        also: [snow, mere, lake]
        look: >-
          {if long-cut.done and nan-loose: A black square, with a tree in it, and men being pulled out by the hair. |
          {if long-cut.done: Smooth and newly swept. If you didn't know where the Cut was, you would walk on it. | A
          yard thick, and as good as a road.}}
      drivers:
        also: [men, drummers, handlers]
        pronoun: they
        tags: [distant]
        look: They keep at the full length of their goads. One of them is saying sorry each time.
        when: tusker.standing
      tree:
        also: [tree trunk, ram, battering ram]
        look: Forty feet long, and they have not taken off the nest.
        when: nan-loose
      candle:
        also: [flame]
        tags: [fire]
        look: An altar candle, in a bucket out of the wind.
        when: not nan-loose
      boy:
        also: [runner, messenger]
        pronoun: he
        look: About nine, with his hands on his knees. He points toward the market again, in case you missed it.
        when: (tusker.defeated or ram-bearer.defeated) and not scene.fight
      goads:
        also: [goad]
        pronoun: they
        tags: [distant]
        look: Pikes, with the points filed to hurt and not to kill.
        when: tusker.standing
      drums:
        also: [drum]
        pronoun: they
        tags: [distant]
        look: They are there so that she can't hear anything that she knows.
        when: tusker.standing
      tower:
        also: [engine tower]
        tags: [distant]
        look: >-
          {if patience.mended: Old Patience is a black cross against the snow, with somebody awake beside her. | Old
          Patience is up there, with snow on her broken string.}
      sawn-ice:
        also: [long cut, cut, trap]
        name: the Long Cut
        when: long-cut.done
        look: >-
          {if nan-loose: Open water, with a skin forming on it already. | {if tusker.standing: A square of snow a
          little smoother than the rest. She would have to be drawn onto it. | It will be frozen over again by
          morning.}}
    actions:
      throw-stone:
        label: Throw the Pikes the stone from the pay chest
        intent: danger
        approach: charm
        examples:
          [I show the Pikes the stone, I tell the Pikes that the chest is full of stones,
           I throw the pebble to the Pikes, I toss the mercenaries their pay, here is what the Duke is paying you with]
        when: pikes.active and pay-stone.carried and not scene.fight
        do:
          - It is passed back from hand to hand, in its paper, until it reaches someone with spectacles.
          - lose: pay-stone
          - run: pikes-stand-down
    events:
      won:
        when: (tusker.defeated or ram-bearer.defeated) and not scene.fight
        do:
          - >-
            There is a cheer from the wall, and then a boy comes running. It was all to keep you here. The Duke has got
            in by the tanneries with thirty men, and is making for the market.
          - run: ease-army
    costs:
      - for: [risking, fighting]
        say: A length of the parapet comes away, with the people who were on it.
        when: scene.fight
        add: {souls: -8}
      - for: [searching, talking, risking, fighting]
        say: The ice tilts under you, and slops.
        disadvantage: hero
      - for: searching
        say: A spent bolt comes out of the snow while you are looking elsewhere.
        harm: minor
      - for: talking
        say: You have to scream it, and the cold gets down to the bottom of your lungs.
        disadvantage: hero
    hard:
      - for: searching
        say: You look behind the torches, which was a mistake. She is a good deal nearer.
        advance: guest
      - for: searching
        say: The wardrobe comes off the pile, and you are what it lands on.
        harm: minor
      - for: talking
        when: scene.fight
        say: The wind takes it to the wall instead, in pieces, and five of them think that it was the order to jump.
        add: {souls: -5}
      - for: talking
        say: The answer is a slingstone.
        harm: minor
      - for: risking
        say: You go down on the ice, and slide into the gatepost.
        harm: major
      - for: risking
        when: scene.fight
        say: Five come down off the wall to pick you up, and are caught in the open.
        add: {souls: -5}
    exits:
      market:
        label: >-
          {if tusker.defeated or ram-bearer.defeated: Run for the market | Fall back to the market, and let the gate go}
        also: [market, back, retreat, up, onward, fall back, duke, tanneries, market square]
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
                The Grey Pikes have come over the east wall meanwhile, to collect. They are quick and orderly, and they
                take the coats off a hundred and twenty people on their way to the hall.
              - add: {souls: -120}
              - end: pikes

  market:
    title: The Market
    also: [market, marketplace, market square, square]
    tags: [outdoors, town, dark]
    figurative: [habit, view, lawsuits, treaty, firewood, thirty]
    say:
      - >-
        The Duke of Oss is a tired man in a beautiful helmet. Most of his thirty have stopped to break into houses, and
        he has one guard left. He is standing under the timber arches of the market hall, at the foot of the only street
        that leads up to your fire.
      - >-
        "I don't need to win," he says. "I need only go up there and leave the door open. What is it now, {souls}? I do
        think that somebody might have been reasonable."
      - when: farthing.turned
        say: Farthing is holding his horse. He smiles at you, out of habit.
    look: >-
      {if arches.overcome: The market hall is down | The market hall stands on its timber arches}, at the foot of the
      only street that leads up to your fire. {if duke.standing: The Duke of Oss is in the way.}
    again: The Duke has not gone away.
    answers:
      hidden: He is more frightened of what is behind him than of you. He never asked how she is sent home.
      useful: The market hall has been robbed of its braces for firewood. It is standing up from habit.
    verbs:
      listen: Doors being broken, one street over. Nobody is in most of them.
      smell: Old cabbage, from under the snow. It is almost more than you can bear.
    foes:
      duke:
        name: the Duke
        pronoun: he
        also: [duke of oss, oss, lord, his grace]
        toughness: tough
        armour: 1
        morale: yields
        threat: household
        look: He has pawned the jewels out of his sword hilt, and filled the holes with wax.
        talk:
          - topic: father
            label: why he wants Skarrow
            about:
              [why are you doing this, why do you want the town, your father, the lawsuits, was it worth it,
               what is Skarrow to you, why us, what did we do to you]
            say: '"My father left me eleven lawsuits and a view of this town," he says. "You would have done the same."'
            again: '"Eleven lawsuits," he says. "I have lost nine."'
        request: Tell the Duke that he has already lost
        disposed: knows-empty or knows-summons or pikes-out
        lever: >-
          "If I go home with nothing, they will take the house. Give me the lake tolls for ten years, and I can call it
          a treaty."
        meet:
          label: Sign away the lake tolls
          do:
            - >-
              Twenty people who were standing behind you say that they didn't starve for this, and go to find their own
              way out.
            - add: {souls: -20}
          examples:
            - I sign away the tolls
            - you can have the lake tolls
            - I agree to the treaty
            - take the tolls for ten years
            - I give him the tolls
            - the tolls are yours
            - give me the pen
            - ten years of tolls
            - ten years it is
            - it is a deal
            - I accept your terms
            - call it a treaty
        convinced: He stands aside, and the street is yours.
        trouble:
          - label: ruined
            say: He has begun working out what he will tell his wife.
            remedy: {label: Give the Duke something for the road, do: {run: gm-pay-up}}
        defeated:
          - when: duke.yielded
            say: He takes off the helmet, and looks for somewhere to put it. "Is there really a fire?" he says.
          - mark: {duke: [convinced, met]}
          - when: bodyguard.standing
            yield: bodyguard
          - end: household
        verbs:
          'capture, arrest':
            label: Take the Duke prisoner
            secret: yes
            when: duke.yielded
            about: [take the Duke prisoner, take him prisoner, take the Duke prisoner and bring him up to the hall]
            say: >-
              "By all means," he says. "But I shall tell the assessor that I am only visiting. You will find me in the
              weigh-house."
        actions:
          show-stone:
            label: Hold up the stone from his pay chest
            examples:
              [I show his men the stone, I throw the stone at his feet, I tell them the chest is full of stones,
               I hold up the pebble, I show the guard the stone, I give the guard the stone]
            when: pay-stone.carried and bodyguard.standing
            do:
              - The guard unwraps it, and reads the paper twice. He goes off to show the others.
              - lose: pay-stone
              - flee: bodyguard
              - expose: duke
        details:
          helmet:
            also: [helm]
            tags: [metal]
            look: Chased with the whole history of his family. There is a pawnbroker's number inside the cheek.
          sword: {also: [hilt, sword hilt], tags: [metal], look: He holds it as if minding it for a friend.}
          wax:
            also: [jewels, holes]
            look: Red for the rubies, and green for the emeralds.
          blade:
            tags: [metal]
            look: It has been sharpened by somebody else, and never tried.
        topics:
          name: '"Oss. There is a first name, but nobody has had occasion."'
          work: '"I own things. You would be surprised what it costs."'
          health: '"I have not had my boots off for nine days. Thank you for asking. Nobody does."'
          here: '"I was brought here once as a boy, and bought a whistle. I thought that it was all ours then, too."'
          next: >-
            {if duke.defeated: "I had rather hoped that you would tell me." | "You stand aside, and I go up. It need not
            take either of us five minutes."}
          mercy:
            label: what becomes of him
            about:
              [come up to the fire, there is a fire, you can come in and get warm, you are my prisoner, go home,
               come with us, I will spare you, give me your sword, take your men and leave, what happens to you now,
               "there is, come on", "yes, there really is a fire", come and sit by it, bring your thirty men,
               come and sit by the fire and bring your men, your men can join us,
               will you be counted with us]
            when: duke.yielded
            say: >-
              "That is handsome," he says. "But I should be counted, you know, and on your side. So would the men, and
              they have leases. We shall find a shed, and think how to put it."
          debts:
            label: his debts
            about:
              [your debts, the loan, what do you owe, the jewels, the tolls, what if you go home, are you ruined,
               how much do you owe, your creditors, are you bankrupt]
            after: [father]
            say: >-
              "I borrowed against your tolls to pay for taking them. It was explained to me, and at the time it seemed
              to come out."
          count:
            label: the count
            about: [the count, five hundred, the assessor, the law, the charter, a village]
            say: >-
              "I didn't make the law. If it had said three hundred I should have stayed at home, and we might have
              exchanged game."
          door:
            label: what he means to do
            about:
              [the door, what will you do, you would kill them all, there are children up there,
               where are you going, what is your plan, would you let her in]
            say: >-
              {if duke.defeated: "Nothing, now. I thought that I might sit on that step." | "I shan't touch anybody. I
              shall open a door, and stand to one side. I have gone over it a good deal, and I can't see that it is
              murder."}
          dead:
            label: the people who have died
            about:
              [the dead, how many have died, you starved us, murderer, the siege, do you feel guilty,
               blood on your hands, look what you have done, butcher]
            say: '"I sent terms in September. I have the copy." He pats his armour, where a pocket would be.'
          terms:
            label: terms
            about:
              [terms, peace, can we make a deal, a treaty, what do you want, what would it take, can we negotiate,
               name your price, let's talk, compromise]
            say: >-
              {if duke.defeated: "I believe that it is for you to say. I should like to keep the horse." | "Something
              with a seal on it, that I could show to a banker. I am past needing it to be the town."}
          guest:
            label: what is behind him
            about:
              [the guest, the girl, the cold, what is behind you, are you afraid, how will you send her home,
               can you control her, she will take you too]
            say: He doesn't look round. "She has been perfectly civil. She has asked me twice where I live."
          summons:
            label: the invitation
            about:
              [you invited her, you summoned the cold, the invitation, your name is on it, I could send her to oss,
               did you have something to do with this frost]
            evidence: [knows-summons, invitation]
            say: >-
              "I asked for a hard frost. One signs so many things." {if invitation.carried: His eyes go to your hands.
              "It says Oss at the top, I suppose. Somebody might send her there." | He doesn't look round. "I suppose
              that the boy still has it."}
          stones:
            label: the pay chest
            about: [the pay chest, the chest is full of stones, you have no money, you cheated your men, the pebble]
            evidence: [knows-empty, pay-stone]
            say: '"I wrapped them myself," he says. "In the evenings. I did mean to change them over."'
          pikes:
            label: the Grey Pikes
            about:
              [the pikes, captain dray, the mercenaries, the pikes have quit, your army has gone, where is your army,
               your men have deserted]
            say: >-
              {if pikes-out: "Indisposed. All six hundred. I had a note." | "They are collecting, I believe. It saves my
              finding it."}
          hostages:
            label: the hostages
            about: [the hostages, the cage, col, the twelve, will you hang them]
            say: >-
              {if hostages-home: "I was so relieved. You won't repeat that." | "One has to say that one will. And then,
              having said it."}
          mage:
            label: his mage
            about: [the mage, ilvane, you left him on the ice, the wizard, the rug]
            say: '"The rug," says the Duke. "Oh, dear. I knew that there was something."'
          tusker:
            label: the tusker
            about: [the tusker, nan, the beast, the lake gate]
            say: >-
              "She was my mother's. I used to be put on her, on birthdays."
          nephew:
            label: his nephew
            about: [your nephew, aumery, the knight, the breach]
            say: >-
              "Somebody had to go first, and he is the only one who isn't owed anything. Who knows that he is, at any
              rate."
          warden:
            label: Warden Ketter
            about: [the warden, ketter, you had her shot]
            say: >-
              "Twenty years of letters, and she never once left out a title. I didn't tell them whom to aim at."
          farthing:
            label: Farthing
            about: [farthing, the drummer, the spy, the deserter]
            say: '"Is that the one who thinks so highly of me?"'
          seal:
            label: what he wants sealed
            about: [what would you like sealed, what would the treaty say, what do you want in writing]
            when: not duke.defeated
            after: [terms]
            say: '"The lake tolls, for ten years. Tell me that I have lost, and I shall ask for them."'
          address:
            label: where he lives
            about: [where do you live, did you tell her where you live, what did you tell her]
            after: [guest]
            say: '"I said that I was between addresses."'
        defaults:
          ask:
            - '"I can hardly go into {said.topic} at this hour," says the Duke.'
            - '"I know nothing about {said.topic}. You must write to my agent."'
          tell:
            - '"People keep telling me things," says the Duke.'
            - '"I dare say. It is rather late to be of use."'
          show: He looks at it as though it were a bill.
          accuse: '"I have been advised not to go into that."'
          refuse: '"I am not in a position to give anybody anything."'
          greet: >-
            {if duke.offended: He gives you about a quarter of a bow. | "How do you do," says the Duke. "We have
            corresponded, in a way."}
          thank: '"What for?" he says, suspiciously.'
          praise: >-
            "That is kind. It's the helmet, chiefly."
          apologise: '"Well. There have been faults on both sides." He seems to believe it.'
          insult: '"My wife puts it better."'
          threaten: '"My bankers have said much the same."'
          lie: '"I know that voice. I use it myself."'
          promise: '"Could I have it in writing?"'
          offer: '"Is it worth anything?"'
          farewell: '{if duke.defeated: "Do shut the door after you." | "I expect that I shall see you up there."}'
        requests:
          [you have already lost, "it is over, go home", give up, call off your men, surrender, lay down your sword,
           yield, you are beaten, turn back, leave my town, lift the siege, you can't win, stand down,
           take your men and go, go back to oss, "it's over, you have lost", look behind you and give up,
           let's end this, be reasonable and go home, "you have lost, go home",
           leave now or I will send her to Oss, go home or I will send her there]
      bodyguard:
        like: man-at-arms
        name: the guard
        also: [bodyguard, man-at-arms, soldier]
        armour: 0
        request: Tell the guard to go home
        topics:
          name: >-
            "Hodge. Of Hodge's Bottom, till quarter day."
          work: >-
            "I'm his bodyguard. There were twelve of us at the tanneries."
          health: >-
            "I'd like to sit down."
          here: '"We used to bring our geese here."'
          duke:
            label: the Duke
            about: [the duke, why do you stay, your master, is he worth it, his grace, why die for him, why so loyal]
            say: >-
              "I'd have gone with the rest, only he was talking to me at the time."
          others:
            label: the other thirty
            about: [the others, the thirty, the houses, where are his men]
            say: '"Looking for the silver. He told them that there was silver."'
          pay:
            label: his pay
            about: [pay, wages, the chest, are you paid]
            say: >-
              "Fifty crowns, after. I've seen the parcel."
          farm:
            label: his farm
            about: [hodge's bottom, hodge, your farm, your home, the lease]
            say: >-
              "Nine acres, and wet. I never thought that I'd miss it."
        defaults:
          ask:
            - >-
              "It's not my place to speak of {said.topic}," he says.
            - >-
              "I don't know about {said.topic}. I've just been standing here."
          tell: His eyes slide to the Duke, and back.
          show: He has a quick look.
          accuse: >-
            "I've just been standing here."
          refuse: >-
            "Not while he's watching."
          greet: He nearly touches his cap.
          thank: >-
            "Sir. Ma'am. Warden."
          apologise: >-
            "Can't be helped."
          insult: He has been called it all the way from Oss.
          threaten: He swallows, and stays where he is.
          farewell: He looks as if he would like to come.
        requests:
          [go home, leave him, stand aside, he is not worth dying for, put down your sword, walk away, step aside]
    obstacles:
      arches:
        name: the market hall
        also: [arches, arch, timber, timbers]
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
        details:
          post:
            also: [posts, last post]
            look: It is bowed like a knee. One good shove would bring the market hall down.
            verbs:
              'break, cut, pull, push, chop, kick':
                when: not arches.overcome
                intent: danger
                approach: force
                overcome: arches
                partial:
                  - A rafter catches you across the shoulders.
                  - harm: major
    details:
      street:
        also: [road, hill, lane]
        look: Ninety yards, uphill, with a line of light under the door at the top.
        exit: last-fire
      houses:
        also: [house, doors]
        pronoun: they
        tags: [distant]
        look: Every door that has been tried is standing open, with the snow going in.
      horse:
        also: [duke's horse, charger]
        look: The last in the army. You find that you are thinking of it in joints.
        owner: duke
        verbs:
          'pet, touch, stroke': It looks in your hand, and then at you.
          'ride, climb, take': It has not been able to carry anybody since November. He leads it for the look of the thing.
      torches:
        also: [torch]
        pronoun: they
        tags: [distant]
        look: Stuck in the snow at the bottom of the market. The furthest is burning blue.
      fire:
        also: [light, your fire, last fire]
        tags: [distant]
        look: From here it is a yellow line, as long as your finger.
      braces: {also: [brace, rafters], pronoun: they, look: Gone for firewood. You signed for them yourself.}
      men:
        also: [looters, duke's men, soldiers]
        pronoun: they
        tags: [distant]
        look: They go in with their swords out, and come out looking puzzled. One has a ladle.
        verbs:
          'address, talk, ask': They are a street away, and will stop when the Duke does.
      stalls:
        also: [stall]
        pronoun: they
        look: Trestles, with snow laid out on them in even portions.
    costs:
      - for: [searching, talking, risking, fighting]
        say: While you are held here, his men are going through the houses.
        when: scene.fight
        add: {souls: -7}
      - for: [searching, talking, risking, fighting]
        say: The torches at the bottom of the market go out, one after another, from the far end.
        advance: guest
      - for: [searching, risking]
        say: You turn your ankle on a frozen turnip, that somebody would have killed for.
        disadvantage: hero
      - for: talking
        say: Your teeth are chattering, and it spoils the effect.
        disadvantage: hero
    hard:
      - for: searching
        say: A tile slides off the market hall, and finds you looking up.
        harm: minor
      - for: searching
        say: There are small bare footprints across the market already, going up the hill.
        advance: guest
      - for: talking
        when: scene.fight
        say: It has all taken time, and his men have found a cellar with people in it.
        add: {souls: -5}
      - for: talking
        say: You hear how it sounds, with so many dead of it, and can't go on for a moment.
        shock: minor
      - for: risking
        say: A stall goes over with you in it.
        harm: minor
      - for: risking
        when: not arches.overcome
        say: The whole market hall shrugs, and drops a beam end on you.
        harm: major
    exits:
      last-fire:
        label: '{if duke.defeated: Go up to the last fire | Run for the last fire, and let him have the streets}'
        also: [hall, fire, last fire, up, back, onward, uphill]
        do:
          - when: not duke.defeated
            do:
              - >-
                He doesn't follow. He has no need to: he sets his men to opening every door below the hall, and not
                everyone had left.
              - add: {souls: -80}
          - end: household

  last-fire:
    title: The Last Fire
    also: [hall, last fire, warden's hall]
    tags: [indoors, town, dark, crowd]
    figurative: [beard, nail, hours, dawn, teeth, heels, songs, quarrel, town]
    say:
      - >-
        There are {souls} people in the hall, on the stairs and up in the rafters, and you can hear the fire over all of
        them. It is nine hours until dawn. The latch has grown a beard of frost.
      - >-
        Then the knocking starts, on the door, the shutters and the roof, and everyone hears somebody different. Through
        the crack by the hinge you can see a girl of eight on the porch, in her best dress. "Good evening," says the
        Guest. "I believe I am expected."
      - when: souls >= 500 and souls < 560
        set: {spare: souls - 500}
        say: '"{spare} over," says Tibby. "Anything that only half works will be twenty, and more if she comes in."'
      - when: invitation.carried
        say: >-
          The invitation has begun to burn with cold, inside your coat. {if hero.caster: This is the time to change the
          address. | Nobody here has the art to change it. It will have to be manners, or morning.}
      - when: rusk.walked
        say: One of the voices outside is Rusk's. She says that she has found Annis, and would you get the door.
        shock: major
    again: The knocking has not stopped.
    answers:
      useful:
        - Nobody is sitting on the stool by the hearth. It is just her size, and there is bread in the room.
        - remember: knows-law
      next: She must be gone by sunrise. The door, the fire and the people have only to last.
    verbs:
      listen: Knuckles, on every board of the building. If you listen any harder you will hear whose.
      smell: Varnish burning, and everybody.
      pray: The only god within reach is on the porch.
    people:
      visitor:
        name: the barefoot girl
        pronoun: she
        also: [guest, girl, god, little girl, goddess]
        toughness: monstrous
        look: She has been walking since before there were doors. She is trying not to look at the fire.
        talk:
          - topic: someone-else
            label: why she brings the dead
            about:
              [the dead, why do you bring the dead, the knocking, the voices, why not knock yourself, who is with you,
               why use their voices, let the dead rest]
            say: >-
              "Everyone opens the door for someone else," she says. "Then they see that it's me."
            again: >-
              "They are always so pleased," she says, "until it's me."
          - topic: one-person
            label: what she would settle for
            about:
              [what do you want, what would you take instead, can we make a bargain, is there another way,
               spare the town, what will make you leave, what would make you leave, what is your price,
               what would satisfy you]
            say: >-
              "I was promised a town. I suppose I could make do with one person, if they came because they wanted to."
            again: '"One would do. But they would have to want to."'
        request: Ask the Guest to go away
        never: '"But I have been invited," she says. "It would be rude."'
        attacked:
          - The blow stops in the air, and the cold comes up it into your shoulder. She withdraws to the street, offended.
          - dismiss: visitor
          - harm: {severity: major, piercing: yes}
          - advance: guest
        details:
          dress:
            also: [best dress, frock]
            look: White, and let down twice. Somebody once took trouble over the smocking.
          feet: {also: [bare feet, foot], pronoun: they, look: Quite clean. The mat has frozen to the step around them.}
        topics:
          name: >-
            "I'm the Guest. I had another, but it was only used indoors."
          work: '"I call on people."'
          chill:
            label: whether she is cold
            about: [are you cold, are your feet cold, do you feel the cold]
            secret: yes
            say: >-
              "I don't know," she says. "I have nothing to compare it with."
          health: '"Very well, thank you. And yourself? You look so warm."'
          here: '"It looks a lovely room. I can see a bit of it, through the hinge."'
          next: >-
            "You say, 'Do come in.' Or else you don't, and we all wait."
          invited:
            label: who invited her
            about:
              [who invited you, the duke, why are you here, you are not expected, who sent you, we did not invite you,
               oss]
            say: >-
              "The Duke of Oss requested the pleasure. I did think it odd, when it isn't his house. But it was so nicely
              written."
          card:
            label: the invitation
            about: [the invitation, the letter, the address, I have your invitation, wrong address]
            evidence: [invitation, knows-summons]
            say: '"I go where it says," she says. "I always look again on the step, in case I have made a mistake."'
          killing:
            label: what happens to people
            about:
              [why do you kill, you are killing us, do you know that they die, what happens if I open the door,
               does it hurt, will you hurt us, does it hurt them, people freeze when you come]
            say: >-
              "I only take their hand. They are lovely and warm, and then they go off." She considers. "I have never got
              to the end of a visit."
          fire:
            label: the fire
            about: [the fire, do you want to get warm, why do you look at the fire]
            say: >-
              "I wasn't looking," she says. Then, "Is it true that it makes a noise all the time?"
          law:
            label: the old manners
            about:
              [guest right, the stool, bread and a seat, the old law, would you harm us, manners,
               do you promise to behave, what are the rules]
            evidence: [knows-law]
            say: >-
              "If I had sat down and eaten? Then I could hardly be rude to anyone." She smooths her dress. "It has never
              come up."
          bread:
            label: bread
            about: [are you hungry, do you eat, bread, the white loaf]
            say: '"I have seen it through windows," she says. "I should only want a very little."'
          lonely:
            label: whether she is lonely
            about:
              [are you lonely, has nobody asked you in, do you have friends, are you sad, I am sorry for you,
               does nobody want you, you poor thing]
            after: [someone-else]
            say: '"I know a great many people," she says. The frost on the latch grows a little.'
          age:
            label: how old she is
            about:
              [how old are you, are you a god, what are you, were you ever a child, your dress, who made your dress,
               are you a ghost, are you winter, are you death]
            say: >-
              "Eight. I was sent next door to borrow some fire, and they didn't like to open."
          home:
            label: where she lives
            about: [where do you live, where do you come from, where would we go, your home, is it far]
            after: [one-person]
            say: >-
              "Over the lake, and then on. It isn't far, with someone to talk to."
          sunrise:
            label: how long she will stay
            about:
              [sunrise, dawn, how long will you stay, when will you leave, what if we hold out,
               what happens in the morning]
            say: '"I never stay past sunrise. But it is such a long night, and somebody generally comes to the door."'
          mine:
            label: your own dead
            about: [who have you brought for me, is my mother there, my dead, can I speak to them, are they really them]
            say: >-
              "Oh, yes, I brought yours. They are at the front." She lowers her voice. "It is only the outsides. I do
              the talking."
          mage:
            label: Master Ilvane
            about: [ilvane, the mage, the young man on the ice]
            say: '"He has beautiful handwriting. I have been keeping him."'
          annis:
            label: Rusk's daughter
            about: [annis, rusk, rusk's daughter, the tall girl, the roll]
            say: >-
              {if rusk.walked: "The sergeant came out to meet me, with a blanket. It wasn't for me," she says. "They are
              together, near the back." | {if annis.eased: "The tall one? She has put him down. She wouldn't come out
              tonight." | "The tall one? She won't answer to anything. I don't think that she has been told."}}
            told: >-
              "Then it's her mother that she is waiting for," she says. "I thought that it was the gate."
          count:
            label: the count
            about: [the count, five hundred, the town, the assessor, how many will you take]
            say: >-
              "I don't count. It's greedy."
          noise:
            label: the noise of a fire
            about: ['yes, it crackles', it does make a noise, it crackles all the time, can you hear it]
            after: [fire]
            secret: yes
            say: She puts her ear to the hinge. "Oh," she says. "I thought that was somebody unwrapping things."
          next-door:
            label: the people next door
            about:
              [who wouldn't open, why didn't they open, what happened next door, did you get the fire,
               what happened then]
            after: [age]
            say: '"It was late, and they had only just got warm. I waited. I am sure that they meant to."'
          who:
            label: who would do
            about: [who would do, which person, would I do, does it matter who]
            after: [one-person]
            say: >-
              "Anybody. You would do nicely. But you would have to offer, I couldn't ask."
        defaults:
          ask:
            - >-
              "One doesn't discuss {said.topic} on a doorstep," she says.
            - >-
              "I don't know about {said.topic}. I am only ever outside."
          tell:
            - '"How interesting," she says, as she has been taught.'
            - >-
              "Do go on. People don't, as a rule."
          show: She looks at it with her hands behind her back.
          accuse: '"I have never gone in anywhere without being let."'
          refuse: >-
            "I don't think that I ought, before I've been asked in."
          greet: >-
            {if visitor.offended: She inclines her head, by very little. | "Good evening," she says again, and curtsies.
            "How kind of you to come to the door."}
          thank: '"Not at all," she says, and goes faintly blue with pleasure.'
          praise: She looks down at her dress, and turns a little from side to side.
          apologise: '"It is quite all right. I am used to waiting."'
          insult: >-
            "I shall pretend that I didn't hear," she says. A nail cracks in the door.
          threaten: '"People do say that," she says. "Then they get sleepy."'
          lie: >-
            "That's a story," she says, not crossly.
          promise: '"I shall remember. I always do."'
          offer: >-
            "Not on the step, thank you. It wouldn't count."
          farewell: >-
            "Oh, I'm not going," she says.
        requests:
          [go away, leave us alone, you are not welcome here, begone, go home, please leave, spare us,
           you can't come in]
        verbs:
          present:
            label: Show the Guest her invitation
            secret: yes
            when: invitation.carried
            about: [hand her the invitation, give her back the invitation, give her the letter]
            say: >-
              "Yes, that's mine," she says. "Skarrow. I should go anywhere else that it said, if somebody had the art to
              change it."
          'invite, welcome, feed':
            label: Ask the Guest in
            secret: yes
            when: not knows-law
            about:
              [come in, please come in, come in and sit down, I let her in, I give her some bread,
               I offer her the stool, I offer her a crust, I offer her the loaf, I offer her a seat by the fire,
               would you like some bread, will you come in and sit with us, have some bread, come in and get warm,
               I open the door for her, I put bread on the stool and open the door, I put a crust on the stool,
               I set the loaf on the stool, would you like a crust and a place by the fire,
               would you like to sit by the fire, will you take some bread and a seat by our fire]
            say: >-
              "With bread, do you mean? And that little stool?" She has gone quite still. "If I had sat down and eaten,
              I could hardly be rude to anyone. You would have to open the door and ask me again, and be looking at me."
            remember: knows-law
          lend:
            label: Lend her some fire
            secret: yes
            about: [give her some fire, lend her some fire, pass her a burning stick]
            say: >-
              You put a lit splinter through the crack, and it is out before she has it. "It never travels," she says.
              "One would have to be sitting by it."
          touch:
            about: [take her hand, hold her hand]
            say: >-
              "That is generally how it happens," she says, and puts it behind her. "Unless you meant to walk me home?"
      tally-girl:
        name: Tibby
        pronoun: she
        also: [clerk]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: She is sitting under the slate with her fingers in her ears, and her lips moving.
        attacked:
          - Everyone who can stand gets up. You never reach her, and nobody is left holding the door.
          - ending: all-at-home
        topics:
          name: >-
            "It's Tibby," she says. "You're very tired."
          work: >-
            "I'm dividing nine million by seven."
          health: >-
            "He's at the second shutter. He says that I've dropped a remainder."
          here: >-
            "It's meant to hold two hundred. That's the only reason that it's warm."
          next: >-
            "Door, fire, and nobody sleeping. Three hours each, and that's nine." She looks at the stool. "Or there
            might be a short way."
          count:
            label: the count
            about:
              [the count, how many are left, the slate, will we make it, five hundred, how do we stand,
               do we have enough, headcount]
            say: >-
              "{souls}," says Tibby. {if souls >= 500: "That's {if souls >= 560: enough, if we're careful | enough, and
              hardly any over}." | "I've tried it in a different order."}
          father:
            label: her father
            about:
              [your father, who do you hear, the knocking, the voices, the dead, is that your dad, don't listen to him]
            say: >-
              "It isn't him. He'd never knock like that, he had a key."
          guest:
            label: the girl on the porch
            about:
              [the guest, the girl, the stool, should I let her in, what does she want, who is at the door,
               what should we do about her]
            say: >-
              "She's younger than me," says Tibby. "Has anybody asked her anything?"
          dawn:
            label: how long until dawn
            about:
              [how long until dawn, what time is it, sunrise, how many hours are left, how much longer,
               is it nearly morning]
            say: '"{if hours >= 2: Three | {if hours: Six | Nine}} hours. And wood for a bit less."'
          gate:
            label: the lake gate
            about: [the lake gate, the gate has fallen, I left them at the gate]
            evidence: [gate-lost]
            say: >-
              "Ninety," says Tibby. "I did it while you were running, so that you wouldn't have to watch."
          short-way:
            label: the short way
            about: [what short way, the short way]
            after: [next]
            say: >-
              {if knows-law: "Ask her in," says Tibby. "Bread, and the stool. Only you'd have to mean it." | "There's
              writing on that stool," says Tibby. "I've dusted it often enough."}
        defaults:
          ask:
            - >-
              "Ask me about {said.topic} in the morning," says Tibby. "I'd like to have something booked."
            - >-
              She takes one finger out of her ear. "I don't know about {said.topic}," she says, and puts it back.
          tell: She nods, without losing her place.
          show: She looks, and goes back to her sum.
          accuse: '"I only write it down."'
          refuse: >-
            "If I get up, I'll go to the shutter."
          greet: >-
            "You're on it," says Tibby. "I put you on."
          thank: '"It was only adding," says Tibby. "Well. Taking away."'
          apologise: >-
            "It was always going to be somebody's fault."
          insult: She puts her fingers further in.
          threaten: She is too tired to be frightened of you as well.
          farewell: >-
            "Don't go far. I'd have to rub it out."
    things:
      hall-door:
        name: the door
        also: [front door, hall door]
        look: The bar is jumping in its brackets. Half of that is from outside, and half is people trying to lift it.
        verbs:
          'open, unlock': >-
            You put your hand to the bar. Whoever lifts it had better be asking her in, to bread and the stool.
          knock: You knock back. There is a delighted pause, and then it all starts again.
      embers:
        name: the fire
        also: [hearth, flames, embers, fireplace]
        look: It is down to the Warden's chair. The little stool is still in its place beside it, empty.
        reveals:
          - say: Words are worn into the seat of the stool. "Who sits and eats here, harms none here."
            remember: knows-law
        tags: [fire]
    details:
      people:
        also: [crowd, townspeople, families, everyone, everybody, sleepers]
        pronoun: they
        look: Packed like figs. Each has turned an ear toward a different part of the wall.
        verbs:
          'address, talk, ask, reassure': >-
            For as long as you are speaking, they listen to you instead. It would take songs, or a story, to keep that
            up until morning.
      stairs:
        also: [stair, staircase]
        pronoun: they
        look: Full to the top. It is all good dry oak, and those sitting on it know that.
      rafters:
        also: [rafter, roof, beams]
        pronoun: they
        tags: [distant]
        look: Boys, mostly, roosting. Frost sifts down past them at each knock.
      latch:
        also: [bar, brackets, frost]
        tags: [metal]
        look: The frost on it is an inch long, and all points inward.
      shutters:
        also: [shutter, windows, window]
        pronoun: they
        look: >-
          Nailed, and somebody sitting against each. You chose people who have lost nobody, and there were only just
          enough.
        verbs:
          open: The whole room breathes in. You take your hand away.
      porch:
        also: [doorstep, step]
        look: Through the crack you can see a mat, and two bare feet placed side by side on it.
      dead:
        also: [voices, dead people, knocking]
        pronoun: they
        tags: [distant]
        look: Through the crack, rows of shoulders with snow on them. They have left her a path.
      stool:
        also: [little stool, three-legged stool]
        look: >-
          Three legs, let into the stone, and just the height for a child. It is worn on top in a way that might be
          lettering.
        verbs:
          sit: People who have been standing for five hours have not sat on it. You find that you don't either.
          'burn, break, take': It is let into the hearthstone. Whoever built the hall thought that it might be needed.
          read:
            say: '"Who sits and eats here, harms none here."'
            remember: knows-law
      chair:
        also: [warden's chair]
        look: The back has gone, and the arms are going. It burns no better than the benches did.
      slate:
        also: [count, tally, number]
        look: It says {souls}. The rag is on the floor, where Tibby can't reach it without getting up.
      benches:
        also: [bench, furniture]
        pronoun: they
        look: There is one left, with the very old on it.
      children:
        also: [kids]
        pronoun: they
        look: In the middle, in a heap. They have been told that it is woodpeckers.
        verbs:
          'comfort, soothe, hug': You say that it is a great many woodpeckers. The eldest looks at you, and backs you up.
      seat:
        also: [words, lettering, seat of the stool]
        look: Worn by dusting, and not by use. There are words there, if you get down and read the stool.
        verbs:
          read:
            say: '"Who sits and eats here, harms none here."'
            remember: knows-law
      baby:
        also: [babies, infant]
        look: >-
          Inside its mother's dress, two yards from the fire. It has started crying again, which is the best thing that
          you have heard all day.
      mat:
        also: [doormat]
        tags: [distant]
        look: It says Welcome. Somebody had meant to take it in.
      librarian:
        also: [sefa]
        name: Sefa
        pronoun: she
        when: library.visited and not sefa.killed
        verbs:
          'talk, ask, greet': '"Sh," she says, to you and to the knocking.'
        look: On the fourth stair, in her tapestry, sitting on something square.
      baker:
        also: [marrit]
        name: Marrit
        pronoun: she
        when: bakehouse.visited and not marrit.killed
        verbs:
          'talk, ask, greet': '"Until the count," she says. "It had better be a good one."'
        look: >-
          {if hostages-home: She has Col by the back of the belt, and is not making a speech. | She is going along the
          shutters, listening at each for one voice.}
      crack: A finger wide, between the door and its post. Your eye waters at it, and the water freezes.
      hinge:
        also: [hinges]
        tags: [metal]
        look: Dunna's work. It is white with frost, and holding.
    actions:
      hold-door:
        label: Hold the door
        intent: danger
        approach: force
        examples:
          [I hold the door shut, I put my back against the door, I brace the door, I bar the door,
           I barricade the door, I keep the door closed, I lean on the door with all my weight, lean on the door,
           keep the door shut, put my shoulder to the door, hold the latch down, "Everyone, hold the door",
           "Everyone, stay away from the door", "Everyone, don't open the door", "Everyone, don't answer the knocking",
           call for volunteers to hold the door, "Rusk, you hold the door", "Rusk, you take the door"]
        when: not scene.fight
        do:
          - >-
            You put your back to it and your heels in a crack of the floor. For three hours you feel every knock in your
            teeth.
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
        examples:
          [I feed the fire, I burn the furniture, I tend the fire, I put more wood on the fire, I stoke the fire,
           I break up the stairs for firewood, I keep the fire going, put another log on,
           throw the benches on the fire, smash up the benches for firewood, build up the fire, burn the chair,
           fan the embers, "Everyone, feed the fire", "Everyone, break up the furniture",
           "Everyone, find something to burn", "Rusk, you feed the fire", "Rusk, you see to the fire"]
        when: not scene.fight
        do:
          - >-
            You burn the stairs from the top down, then the rafters that nobody is on, then the frame of the slate. It
            lasts three hours.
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
        examples:
          [I keep everyone awake, I start a song, I tell them a story, I walk among them shaking the sleepers,
           I get the people singing, I wake the sleepers, I don't let anyone fall asleep, don't let anyone sleep,
           get everyone singing, wake the sleepers, keep them talking, get them stamping their feet,
           "Everyone, stay awake", "Everyone, sing", "Everyone, keep each other awake", "Everyone, don't fall asleep",
           "Everyone, sing with me", nobody sleeps tonight, "Rusk, you keep them awake",
           "Everyone, keep singing so nobody nods off", get everyone singing so nobody nods off]
        when: not scene.fight
        do:
          - >-
            You have them sing, and when the songs run out you have them tell you who owes what to whom. The quarrel
            lasts three hours.
          - add: hours
        partial:
          - One corner has taken no part in it. There are twenty in it, leaning together.
          - add: {souls: -20}
        miss:
          - You hear your own voice stop. When you jerk awake, your hand is on the latch.
          - shock: minor
          - advance: guest
      seat:
        label: Ask the Guest in, and give her bread and the stool
        intent: danger
        approach: charm
        examples:
          [I invite her in, I offer her bread and a seat, I give her the loaf, I welcome her as a guest,
           I offer her the stool, please come in, come in and sit down, I let her in and give her bread,
           won't you come in and eat with us, break bread with her, offer her the stool,
           ask her to join us by the fire, I offer her a crust, I give her some bread, I offer her the white loaf,
           I offer her a seat by the fire, would you like some bread, will you come in and sit with us,
           have some bread, come in and get warm, I open the door for her, I put a crust on the stool,
           I set the loaf on the stool, I share my ration with her, do come in, you are welcome here,
           this seat is for you, I let her in, I ask her again, 'Tibby, bring a crust',
           I put bread on the stool and open the door, would you like a crust and a place by the fire,
           would you like to sit by the fire, will you take some bread and a seat by our fire, I do mean you,
           'come in, sit and eat']
        when: knows-law and visitor.here and not scene.fight
        do:
          - when: not loaf.carried
            say: Tibby has kept back a crust. It is passed over the heads to you, and arrives whole.
          - You lift the bar, look past all the faces that you want to see, and ask for her by name.
          - when: roll.partial
            say: She is a long time wiping her feet, and the cold goes by her into the room.
            add: {souls: -40 + 15 * loaf.carried}
          - {when: souls < 500, run: she-sits}
          - run: count-heads
          - ending: guest-right
        partial: []
        miss:
          - >-
            Behind her stands somebody whose grave you dug yourself, and your eyes go there, only for a moment. "You
            didn't mean me," she says, and the frost runs in across the floor.
          - shock: minor
          - advance: guest
      readdress:
        label: Change the address on the invitation
        intent: magic
        examples:
          [I rewrite the invitation, I send her to Oss, I cast a spell on the letter, I readdress the summons,
           I change the address, I write Oss on the invitation, cross out Skarrow and write Oss,
           put the Duke's address on it, redirect the invitation, I readdress the invitation to the Duke,
           I put the Duke's name on the invitation, I scratch out Skarrow, send her to the Duke instead,
           you have the wrong address, take out the invitation and write Oss on it, write Oss where it says Skarrow]
        when: invitation.carried and hero.caster and visitor.here and not scene.fight
        do:
          - >-
            You breathe on the ice until the word Skarrow runs, and write with your fingernail the only other address on
            the page.
          - {when: souls < 500, run: she-turns}
          - run: count-heads
          - ending: readdressed
        miss:
          - The letters close up again behind your nail, and take the nail.
          - harm: {severity: minor, piercing: yes}
          - advance: guest
      call-roll:
        label: Open the door, and stand by Rusk while she calls the roll
        examples:
          [I ask Rusk to read the roll, 'Rusk, call the roll', Rusk reads the names, 'Rusk, read your book to them',
           I have Rusk dismiss the dead]
        when: rusk.ally and rusk.loyalty >= 3 and not scene.fight
        do:
          - {when: souls < 500, run: roll-called}
          - run: count-heads
          - ending: the-roll
      drum:
        label: Have Farthing drum the Pikes in to the fire
        examples:
          ['Farthing, beat the drum', I tell Farthing to call the Pikes in, we invite the Pikes to the fire,
           'Farthing, sound the call', I have Farthing drum them in]
        when: farthing.ally and farthing.loyalty >= 3 and not scene.fight
        do:
          - He climbs out on the roof, among the dead, and beats it over and over. For a long time nothing happens.
          - add: {souls: 300}
          - {when: souls < 500, run: pikes-come-in}
          - run: count-heads
          - ending: one-fire
      go-with-her:
        label: Sacrifice yourself, and walk the Guest home
        examples:
          [I offer myself instead, take me instead, I go with her, I walk out into the cold, I walk her home,
           I sacrifice myself, take my life for theirs]
        when: souls >= 500 and not scene.fight
        repeat: yes
        do:
          choose:
            ask: Nobody else would die tonight. Do you go?
            options:
              keep:
                label: Not yet
                do: '"I can wait," she says.'
              go:
                label: Go with her
                means: you die
                do:
                  - run: count-heads
                  - ending: seeing-her-home
    events:
      morning:
        when: hours >= 3 and not scene.fight
        do:
          - {when: souls < 500, run: knocking-stops}
          - run: count-heads
          - ending: sunrise
    costs:
      - for: [searching, talking, risking]
        say: Somebody has crept to a shutter, and opened it just a crack.
        add: {souls: -10}
      - for: [searching, talking, risking, casting]
        say: The voice at the keyhole is one that you would know anywhere. It isn't even angry.
        shock: minor
      - for: [searching, risking, fighting, casting]
        say: The cold comes through your clothes like a nail.
        harm: {severity: minor, piercing: yes}
      - for: talking
        say: People have stopped to listen to you, and for a moment nobody is seeing to the fire.
        advance: guest
    hard:
      - for: searching
        say: You put your eye to a crack, and there is an eye there that you know.
        shock: minor
      - for: searching
        say: While your back is turned, the fire sinks by a hand.
        advance: guest
      - for: talking
        say: Outside, every voice stops, and then says what you said.
        shock: minor
      - for: talking
        say: In the hush afterwards, five people hear their names, and go to a shutter.
        add: {souls: -5}
      - for: risking
        say: You fall against the latch, and it burns like a stove.
        harm: {severity: minor, piercing: yes}
      - for: risking
        say: You have kicked the fire apart, and it is a long time gathering itself.
        advance: guest
