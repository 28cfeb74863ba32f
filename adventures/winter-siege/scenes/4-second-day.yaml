scenes:
  bakehouse:
    title: The Bakehouse
    also: [bakehouse, bakery, baker's, bread shop, speeches]
    tags: [indoors, town, crowd]
    figurative: [soap, charter, road, well, cage]
    say:
      - >-
        The queue goes in at the door and round the walls, for the warmth. One of the two ovens has split, and the
        donkey that turned the mill has been eaten. Marrit the baker is cutting loaves into eighths with a wire, and
        talking as she cuts, and everyone can hear.
      - >-
        "Here's the keys," she says. {if hostages-home: "Let the keys through. That's who fetched my Col." | "Ask the
        keys what a charter tastes like."}
    look: >-
      The queue goes round the walls. {if oven.mended: Both ovens are drawing | One of the two ovens has split}, and the
      mill has no donkey. {if marrit.here: Marrit is cutting loaves into eighths{if not marrit.convinced: , and talking
      as she cuts}.}
    again: The queue opens to let you through, slowly. Marrit doesn't stop cutting.
    answers:
      charge: The committee does what Marrit says, and Marrit keeps looking toward the Duke's camp.
      useful: A second oven would end the queue by noon, and people who aren't queueing don't hold meetings.
    verbs:
      listen: The wire, and two hundred people listening to the wire.
      smell: Hot bran and wet wool. Some of them come only for this.
    people:
      marrit:
        name: Marrit
        pronoun: she
        also: [baker, breadmaker]
        tags: [townsfolk]
        scheme: long-cut
        look: Her eighths are exact. She takes hers last, from the crumbs on the wire.
        reveals:
          - when: not hostages-home
            say: >-
              She cuts one piece too many from every batch, and puts it on a shelf. It is for her son, whom the Duke
              took off the road.
            remember: knows-hostages
        talk:
          - topic: village
            label: being a village
            about:
              [the charter, why not surrender, what is wrong with being a village, her gran, villagers, freedom,
               why do you want to give up, what does a charter taste like, why are you angry, what is your grievance,
               freedom is worth it, do you want to be a serf]
            say: >-
              "My gran was a villager," says Marrit. "She had to ask leave to marry, and she died at ninety, fat. Tell
              me what I'm missing."
            again: '"Ninety," says Marrit. "Fat."'
          - topic: hostages
            label: why she keeps looking at the camp
            about:
              [hostages, her son, col, the cage, do you have family, who is the extra piece for,
               why do you look at the duke's camp, the shelf, your boy, who did he take, what are you afraid of,
               have you any children, why put one aside]
            when: not hostages-home
            say: >-
              "He's got twelve of ours in a cage, and my Col's one. He hangs them when the count goes against him. So
              you'll forgive me for not hoping."
            remember: knows-hostages
            again: >-
              "Twelve in a cage, and Col's one. Don't make me say it in front of people."
        request: Ask Marrit to give you until the count
        disposed: barley-shared or oven.mended
        willing: hostages-home or mill.overcome
        lever: '"Turn out your pack on my counter. Then go to the back of the queue, and stand in it."'
        meet:
          label: Turn out your pack, and stand in the queue
          do:
            - It takes two hours. The bread runs out four places ahead of you.
            - lose: {supplies: 2}
          examples:
            [I turn out my pack, I empty my pack on the counter, I go to the back of the queue, I stand in the queue,
             I wait in line like everyone else, give my own ration to the queue, give my ration to a kid in the line,
             hand over all my food, take my place in line]
        convinced:
          - >-
            "Until the count," she says, loudly enough. Then she reaches down a white loaf from behind the flue. "That
            was for Col's wedding. Put it to some use."
          - when: long-cut.active or long-cut.done
            say: Those who have had their eighth are sent down to Ouse, to be of use.
          - gain: loaf
          - when: queue.active
            setback: {queue: 2}
        trouble:
          - label: blamed
            say: The queue heard her, and some of it is calling her the Warden's baker.
            remedy: {label: Face the queue beside Marrit, do: {run: gm-wear-down}}
        attacked: {run: outrage}
        details:
          crumbs:
            also: [crumb, egg cup]
            pronoun: they
            look: She wipes them off the wire into an egg cup. It is about half full.
        topics:
          name: >-
            "Marrit. It's over the door, or it was until we burnt the sign."
          work: '"I used to be a baker. Now I do fractions."'
          health: >-
            {if marrit.offended: "Don't you ask after me." | "I'm in a warm room, handling food all day," says Marrit.
            "You think about it."}
          here: '"Warmest room in Skarrow. They come for the bread and stay for the opinions."'
          next:
            about:
              [what do you want, what do you want from me, what is it you want from me, what are your terms,
               what do you need, how can I help, is there anything I can do, what would it take, what are your demands]
            say: >-
              {if marrit.convinced: "You've got until the count. I'd not spend it here." | "I want these fed. Find more
              grain, {if not oven.mended: or mend my oven,} or get in that collar. Or open the gate. I'm not fussy
              which."}
          bread:
            label: the bread
            about:
              [bread, the ration, how much food is left, what is in the loaves, can I have some bread, flour, eighths,
               do we have enough, how many can you feed, why so small, how long will the flour last]
            say: >-
              {if barley-shared: "There's barley in it now. One man cried." She doesn't make the pieces any bigger. |
              "An eighth a head. Oats, bran, and what the joiner sweeps up. Tomorrow I learn to cut ninths."}
          oven:
            label: the split oven
            about:
              [the oven, what happened to the oven, can the oven be fixed, the crack, why did it split,
               would a second oven help]
            say: >-
              {if oven.mended: "It's an ugly patch," says Marrit. "It's drawing, though." | "I slept, one night, and it
              went out. It wants somebody to lie in it with a bucket of clay."}
          mill:
            label: the mill
            about: [the mill, who turns the mill, grinding, the millstone, the collar]
            say: >-
              {if mill.overcome: "You pull to the left," says Marrit. "So did he." | "Six of them to turn it, and then
              they eat what they've ground. The collar would about fit you."}
          donkey:
            label: the donkey
            about: [the donkey, who ate the donkey, what happened to the donkey, the donkey's name, bishop]
            say: >-
              "Bishop. He went round six hundred people, and I'd thought him a small donkey."
          queue:
            label: the queue
            about:
              [the queue, these people, how long have they waited, the crowd, what do the people want, how is morale,
               how hungry are they]
            say: >-
              "They start at four. I know them by their coughs, and every morning it's a shorter tune."
          committee:
            label: the committee
            about:
              [the committee, who leads them, are you in charge, her speeches, are you stirring up trouble,
               the armbands, who is the ringleader, are you inciting them]
            say: >-
              "I don't lead anybody. I say what I see while I'm cutting, and they will go and vote on it."
          gate:
            label: whether they will open the gate
            about: [will they open the gate, opening the gate, mutiny, will there be a riot, what are they planning]
            after: [committee]
            say: >-
              {if marrit.convinced: "Not while I'm saying no. There's some that have stopped listening to anyone." |
              "When there's more in the queue than on the wall. I don't fix the day. The sacks do."}
          duke:
            label: the Duke
            about:
              [the duke, oss, would the duke feed you, do you trust the duke, the army, he won't feed you,
               he is starving us]
            say: >-
              "He's a landlord. He'd keep us like pigs. I've been thinking a good deal about how pigs are kept."
          pask:
            label: Alderman Pask
            about: [pask, the alderman, the granary, the grain, where does the flour come from]
            say: >-
              {if barley-shared: "Forty sacks. And he queued here, you know. Every day, with the rest." | "He sends me a
              sack, and a receipt for it. The receipts are lovely."}
          hoard:
            label: the walled-up barley
            about: [the hidden barley, pask is hoarding, forty sacks, there is grain behind the wall]
            evidence: [knows-hoard]
            say: >-
              {if barley-shared: "It's in the oven. I've not asked what we sow." | The wire stops. "Not in here," she
              says, very low. "Get it to me, or never say that again. They'd pull him to bits."}
          rescue:
            label: getting Col back
            about:
              [I will get your son back, I will bring him home, can the hostages be rescued,
               where are the hostages kept, how do I free col, your son is a hostage, I'll get him out,
               what if I freed him, where is he held, I'll get him out if I can, where is the cage]
            when: not hostages-home
            evidence: [knows-hostages]
            say: >-
              "The cage is by the horse lines. You can see it from my loft, if you stand on the bin." She cuts one
              crooked. "Don't promise. I've had promises."
          home:
            label: Col
            about: [col, her son, how is your son, the hostages are home, col is safe]
            evidence: [hostages-home]
            say: >-
              "Asleep on top of the oven. I keep going to look." She wipes the wire. "I said some things about you. I
              can't think how to get them back."
          wedding:
            label: Col's wedding
            about: [the wedding, the white loaf, who is col marrying, the bride, what should I do with the loaf]
            evidence: [loaf]
            say: >-
              "The cooper's girl. I'll bake another, or I'll not need to. That one's for company, so don't go gnawing
              it."
          warden:
            label: the Warden
            about: [the warden, ketter, the keys, what do you think of me, why do you hate me]
            say: >-
              {if marrit.friendly or marrit.convinced: "Ketter never once came in here. You came. I'll say that, when
              they ask." | "It's nothing against you. Whoever has the keys gets a bench by the fire and an idea that we
              should hold on."}
          count:
            label: the count
            about:
              [the count, five hundred, the assessor, the slate, will we make it, tibby, skarrow, only two more days,
               how long can you hold on]
            say: >-
              "That child counts them down and I count them out, and we get the same answer. Only she calls it a town."
          knocking:
            label: the knocking
            about: [the knocking, the guest, the cold, the dead, who do you hear]
            say: >-
              "I listen every night, in case it's Col. So long as he doesn't knock, he's alive."
          rusk:
            label: Rusk
            about: [rusk, the sergeant, what do you think of rusk]
            say: >-
              "She's been drawing one ration since the first assault. She used to draw two. She's never said, so I
              haven't."
          farthing:
            label: Farthing
            about: [farthing, the deserter, the drummer]
            say: >-
              "He told me that my bread was delicious. I'd not turn my back on him."
          taken:
            label: how Col was taken
            about: [how was he taken, when was col taken, how did they catch him]
            after: [hostages]
            say: >-
              "On the road, the first morning. I'd sent him for yeast. We had yeast."
          hands:
            label: hands for the ice-cutters
            about: [can you spare hands for the cut, help ouse cut the ice]
            when: not long-cut.active
            secret: yes
            say: >-
              {if long-cut.done: "It's cut, I hear." | "When Ouse says she's cutting, ask the queue. She's not said."}
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," says Marrit. "I've been in here since two."
            - >-
              The wire comes down. "I've nothing to say about {said.topic}. Can it be eaten?"
          tell:
            - '"Hear that, at the back?" says Marrit. "Feel any fuller?"'
            - Marrit hears you out, and cuts four more.
          show: '"Not on the counter," says Marrit.'
          accuse: >-
            "Say it louder. They like to hear what I've done."
          refuse: >-
            "I've two hands, and they're both in use."
          greet: >-
            {if marrit.offended: Marrit looks at the person behind you. | {if marrit.convinced: "Keys," says Marrit, and
            moves the flour so that you can lean. | "There's a queue," says Marrit.}}
          thank: >-
            "Well," says Marrit, put out. "That's the first today."
          praise: >-
            "It's bad bread, and I know it. But it's fair."
          apologise: >-
            "Sorry's something. It's not much, cut in eight."
          insult: >-
            "That's the keys talking, everyone," says Marrit. "Remember it."
          threaten: >-
            "Do. And then who's getting up at two?"
          promise: >-
            "I'll put it on the shelf with the others."
          farewell: '"Mind the quilt," says Marrit.'
        requests:
          [give me until the count, I need more time, hold the queue back for one more day,
           don't let them open the gate, will you wait until the count, I ask Marrit to calm the queue,
           give me three days, bear with me, stop the speeches, back me until the count, keep them quiet,
           be patient a little longer, calm them down, tell them to wait, stop stirring them up, talk them round,
           "Everyone, hold on until the count", "Everyone, give me one more day", "Everyone, be patient"]
    obstacles:
      mill:
        name: the mill
        also: [millstone, quern, grindstone, flour mill]
        when: not marrit.convinced
        label: Take the donkey's place, and turn the mill
        approach: [force]
        look: It takes six of the queue to move it, and they have to be fed for it afterwards.
        overcome: >-
          You go round in the donkey's collar for two hours, with the keys banging on your hip. The jokes stop after the
          first.
        costs:
          - say: Something gives in your back, and you keep walking.
            harm: {severity: minor, piercing: yes}
        tags: [stone]
        verbs:
          'turn, push, pull, work': {when: not mill.overcome, intent: danger, approach: force, overcome: mill}
    things:
      oven:
        name: the split oven
        also: [oven, ovens, broken oven, cracked oven, cold oven]
        look: >-
          {if oven.mended: It is drawing well, and your patch has baked pink. | The frost got into it on the one night
          that it was let go out. Clay, rag and patience would mend it.}
        mended:
          - You lie inside it on your back, packing the crack. By the time you have crawled out they are laying the fire.
          - when: queue.active
            setback: queue
        tags: [stone]
        details:
          crack:
            also: [split, patch, clay, rag]
            look: >-
              {if oven.mended: Packed tight, with your thumbprints in it. | It runs from the floor to the crown. There
              is a bucket of clay under it, and nobody with the strength.}
        verbs:
          light: >-
            {if oven.mended: It is lit, and they are guarding it. | It would only warm the street, until the crack is
            packed.}
      eighths:
        name: the loaves
        also: [bread, eighths, rations, piece of bread, grey loaf]
        look: Each piece is the size of a bar of soap, and much the same colour.
        reveals:
          - when: not hostages-home
            say: >-
              One piece from every batch has been put up on a shelf, under a card that says Col. He is in the Duke's
              cage.
            remember: knows-hostages
        pronoun: they
        owner: marrit
        verbs:
          'eat, take': Every piece has a name waiting for it, and the names are all in the room.
          buy: >-
            "With what?" says Marrit. "I've a drawer full of money. You can't get a thing out of it, however long you
            boil it."
          smell: Oats, bran, and a little of the carpenter's.
    details:
      queue:
        also: [people, crowd, line, townspeople, customers, women, everyone, everybody]
        look: Three deep, with their palms flat on the warm bricks. Each knows exactly who is in front.
        verbs:
          'talk, ask, greet, address':
            label: Speak to the queue
            secret: yes
            about: [make a speech, tell everyone that help is coming, tell them to listen]
            say: >-
              {if marrit.convinced: "Until the count," several of them say. They have it by heart. | They hear you out
              without losing their places, and then look at Marrit to see what they thought of it.}
          'join, stand in': >-
            They make room, and watch to see how long you will keep it up. Marrit would want your pack turned out first.
          listen:
            about: [listen to what the crowd is muttering, eavesdrop on the queue]
            say: Recipes, mostly. Somebody has heard that the Duke's villages get dumplings.
      committee:
        look: Five people with rags tied round their arms. They have been careful not to stand any further forward.
        verbs:
          'address, talk, ask, greet': They confer, and resolve that you should speak to Marrit.
      door:
        also: [doorway, entrance]
        look: It can't be shut for the queue, so they have hung a quilt over whoever is in it.
        exit: hall
      walls: {also: [wall, bricks], pronoun: they, tags: [stone], look: Polished to shoulder height since harvest.}
      good-oven:
        also: [other oven, working oven, second oven, fire]
        tags: [fire, stone]
        look: It has not been let out for nineteen days. A boy sits by it with nothing else to do.
      wire:
        also: [cheese wire, cutter]
        tags: [metal]
        look: A harp string, with a clothes peg at each end.
        owner: marrit
      counter:
        also: [table]
        look: Scrubbed white. People press their fingertips on it as they pass, and lick them.
      shelf:
        also: [col's shelf, col's bread]
        look: A row of eighths, going from stale to fresh, under a card that says Col. Nobody has touched one.
        owner: marrit
        verbs:
          'take, eat': Two hundred starving people have managed not to. You put your hand back in your coat.
      flue:
        also: [chimney]
        tags: [stone]
        look: >-
          {if marrit.convinced: There is a clean round place in the soot behind it. | Something has been pushed up
          behind it in a cloth. Marrit sees you looking.}
      collar:
        also: [donkey's collar, harness]
        look: Stuffed with straw, and rubbed bald on the left. Somebody has had a try at eating it.
        verbs:
          'wear, enter': It fits better than you would like. It only remains to turn the mill.
      card: Three letters, in flour paste and soot. It has been gone over more than once.
      donkey: All that is left of him is his collar, and a round path worn in the floor.
      boy:
        also: [oven boy]
        pronoun: he
        look: He is watching the fire as if it might make a run for it.
      quilt: Patchwork, with a pair of boots under it. They change every quarter of an hour.
    costs:
      - for: talking
        say: Somebody at the back repeats what you said, in your voice, and gets a laugh.
        run: stir-queue
      - for: [searching, risking]
        say: The woman next to you has been dead for some minutes. The queue was holding her up.
        once: yes
        add: {souls: -1}
        shock: minor
      - for: searching
        say: You have been seen looking behind things in a bakehouse.
        run: stir-queue
      - for: talking
        say: You lose your thread, watching the wire go through the bread.
        disadvantage: hero
      - for: [risking, healing]
        say: You steady yourself on the wrong oven.
        harm: minor
    hard:
      - for: searching
        say: >-
          "Lost something?" says a woman. "We've all looked." The queue takes it up.
        run: stir-queue
      - for: searching
        say: While your head is down, somebody has a hand in your pack.
        lose: supplies
      - for: talking
        say: The committee asks you to say that again, slowly, for the minutes.
        run: stir-queue
      - for: talking
        say: A man holds up his daughter's wrist for you to look at, and says nothing at all.
        shock: minor
      - for: risking
        say: You go over backward into a tray, and forty eighths go under people's feet.
        run: stir-queue
      - for: risking
        say: The queue thinks that you are pushing in. It is mostly elbows.
        harm: minor
    exits:
      hall: {label: Go back to the hall, also: [back, hall, leave, return, out]}

  countermine:
    title: The Countermine
    also:
      [countermine, mine, tunnel, diggings, duke's gallery, digging, digging under the library, mine under the library,
       tunnel under the library, library cellar]
    tags: [underground, dark]
    figurative: [elbows, backs, pine woods]
    say:
      - >-
        You go down through the library's cellar and forty yards on your elbows, following a bowl of water that shivers.
        Then the clay gives way, and you are looking into the Duke's gallery. The town wall is overhead, standing on
        props smeared with pig fat.
      - Two miners are eating their dinner with their backs to you.
    look: >-
      {if mine-fallen: The Duke's gallery is full of clay. | The Duke's gallery runs under the town wall, which stands
      on props smeared with pig fat.} {if miner.standing: Two miners are in it.} The hole goes back the way that you
      came.
    again: The hole is as you left it. There are more props.
    answers:
      next: >-
        {if mine-fallen: They will fire their second gallery tonight, and make a smaller gap. | They will fire the props
        tonight. Pull the king prop now, and the roof falls on their side of the wall.}
      hidden:
        - There is a draught, and it comes from some brickwork older than the town.
        - remember: knows-drain
    verbs:
      listen: >-
        {if mine-fallen: Clay, settling. Further off and fainter, other picks. | Picks, further down. Overhead, a small
        steady creak.}
      smell: Wet clay and pork. Your mouth runs.
      dig: You get out a double handful of clay. It took them a month.
    foes:
      miner:
        name: the miner
        pronoun: he
        also: [miners, sapper, sappers, digger, diggers, boys, lads, workmen]
        count: 2
        toughness: weak
        morale: flees
        tags: [unaware]
        look: Lead miners from Oss, stripped to the waist. It is the first warm work that they have had all winter.
        talk:
          - topic: quiet
            label: why he is whispering
            about: [why are you whispering, the roof, is it safe, will it hold, the noise]
            say: >-
              "Don't shout," he whispers, looking at the roof. "Whoever you are."
            again: He puts a finger to his lips, and points it upward.
        request: Tell the miners to get out while they can
        disposed: yes
        convinced:
          - They look at the king prop and at you. They take their dinner with them.
          - dismiss: miner
        topics:
          name: >-
            "Jory. He's Jory too. It's a small valley."
          work: >-
            "Lead, as a rule. This is the first time that we've dug a thing to fall down."
          health: >-
            "Warm," he whispers. "Don't tell them up top."
          here: '"Sixty yards, and not an inch out. It seems a shame to burn it."'
          props:
            label: the props
            about:
              [the props, the king prop, the ribbon, what holds it up, the pig fat, which one holds the roof,
               what is the grease for, which beam matters]
            say: >-
              "That one with the ribbon's doing all the work. Don't lean on it. Don't look at it hard."
          firing:
            label: when they will fire it
            about:
              [when will you fire the mine, tonight, the plan, the wall, is there another tunnel,
               when does it come down, when do you light it, how many tunnels, what are you digging]
            say: >-
              "Dusk. There's a second gallery, but that's apprentices."
          duke:
            label: the Duke
            about: [the duke, oss, are you paid, why do you work for him, wages, who sent you, who hired you]
            say: '"It comes off the rent. So he says."'
          bricks:
            label: the old bricks
            about: [the brickwork, the old bricks, the draught, the drain]
            say: >-
              "Not ours. You find old work, you go round it, and you don't knock."
          dinner:
            label: their dinner
            about: [their dinner, food, can I have some, the dumpling, enjoying your dinner, what are you eating]
            say: He moves it to his other knee.
          valley:
            label: where they come from
            about: [jory, the valley, where are you from, your home]
            say: >-
              "Top of Oss. There's been a Jory down every hole in it."
          second:
            label: the second gallery
            about:
              [the second gallery, where is the second gallery, can we stop the second one, the apprentices,
               where does the other tunnel go]
            after: [firing]
            say: >-
              "Thirty yards off, through solid. You'd not reach it by dusk. It'll only make a small hole, the way
              they've propped it."
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," he whispers. "We only dig."
            - 'He points at the roof. "I''m not talking about {said.topic}. Not in here."'
          tell: He nods, very slightly, so as not to disturb anything.
          show: '"Mind where you wave that."'
          accuse: '"We only dig," he whispers.'
          refuse: '"Not under this roof."'
          greet: He lifts one finger from his knee.
          thank: '"Quietly, then."'
          apologise: '"No harm yet," he whispers, and looks up to make sure.'
          insult: He mouths something back.
          threaten: >-
            "Swing anything in here, and it's all of us."
          farewell: '"Keep your back down."'
        requests:
          [get out while you can, "run, I am bringing the roof down", leave now, go home,
           I warn the miners to clear out, save yourselves, drop your tools and go, scram, stop digging,
           get out of here, clear off]
    obstacles:
      props:
        name: the props
        also: [prop, king prop, timbers, supports, beams, pit props]
        label: Bring down the props of the gallery
        approach: [force, wits]
        look: >-
          {if mine-fallen: They are under the clay. | One is thicker than the rest, and the miners have tied a ribbon
          round it for luck.}
        overcome:
          - >-
            The king prop goes, and you are back up your hole with the roof coming down behind your heels. A month's
            digging is gone. They will have to make do with their second gallery, which is half the size.
          - remember: mine-fallen
          - when: miner.standing
            flee: miner
          - setback: {household: 2}
        costs:
          - say: A hundredweight of clay lands on your legs.
            harm: major
          - say: You get out. Your pack is still in there, mostly.
            lose: supplies
        hard:
          - say: The wrong prop moves, and the roof comes down to meet you.
            harm: major
        pronoun: they
        verbs:
          'burn, light': That is the Duke's plan. Burnt, they drop the wall; pulled, they drop the gallery.
    things:
      brickwork:
        name: the old brickwork
        also: [old bricks, red bricks, brickwork, drain, old drain]
        look: The miners have dug round a curve of thin red bricks, and not asked what it is.
        reveals:
          - say: You pull one out. Behind it is an imperial drain as high as a door, and a smell of pine woods.
            remember: knows-drain
        tags: [stone]
        details:
          draught:
            also: [draft, breeze, air]
            look: A thread of cold, from between two bricks. It has been somewhere with trees.
    details:
      bowl:
        also: [bowl of water, basin]
        tags: [vessel]
        look: A pudding basin, set on the floor to listen with.
      clay:
        also: [earth, mud]
        look: Blue and greasy, and the only ground in Skarrow that isn't frozen.
      hole:
        also: [crawlway, cellar, library's cellar]
        look: Forty yards long and as wide as your shoulders. You would be leaving it head first or not at all.
        exit: hall
      gallery:
        also: [duke's gallery, tunnel]
        look: >-
          {if mine-fallen: There is about a yard of it left. | High enough to stand in, and beautifully square. They
          have been taking a pride in it.}
      town-wall:
        also: [wall, roof, ceiling, foundations]
        tags: [stone]
        look: >-
          {if mine-fallen: It has come down a hand's breadth on the Duke's side, and stopped. | You are looking at the
          underside of it, which nobody was ever meant to.}
      fat:
        also: [pig fat, lard, grease]
        look: A month's dinners for a street, put on with a brush.
        when: not mine-fallen
        verbs:
          'eat, take, lick': You scrape off a fingerful. They have mixed it with sulphur, having thought of that.
          'burn, light': That is the Duke's plan. Burnt, they drop the wall; pulled, they drop the gallery.
      ribbon:
        look: Green, and tied in a proper bow. Somebody's girl is going without.
        when: not mine-fallen
      dinner:
        also: [food, miners' dinner, bacon]
        look: Bacon dumpling, in a cloth. It is hard to look at anything else.
        when: miner.here
        owner: miner
        verbs:
          'take, eat': It is on their knees. You would have to deal with the men first.
      picks:
        also: [pick, pickaxe, tools]
        pronoun: they
        tags: [metal]
        look: Short in the haft, for working on your side. Each has its owner's notch.
      lamp:
        also: [light, lantern]
        tags: [light, lit]
        look: A rag in a dish of dripping. It leans toward the old bricks.
      bricks:
        also: [brick]
        pronoun: they
        tags: [stone]
        look: >-
          Thin and red, and laid by somebody who expected them to be inspected. One is loose enough to be worth a
          search.
      water:
        tags: [water]
        look: >-
          {if mine-fallen: It has nearly stopped shivering. | Rings start from its edge at every stroke of a pick.}
    costs:
      - for: [searching, risking]
        say: The lamp goes out, and you can feel exactly how much hill there is.
        shock: minor
      - for: [talking, risking, fighting]
        say: Someone further down the gallery has heard, and the picks speed up.
        run: press-army
      - for: searching
        say: Clay goes down your neck, and into both eyes.
        disadvantage: hero
      - for: talking
        say: Your voice brings down a bucketful of roof.
        harm: minor
    hard:
      - for: searching
        say: You put your hand on a pick in the dark, point upward.
        harm: minor
      - for: searching
        say: You lose the way that you came in, and it is a long minute before you find it.
        shock: minor
      - for: talking
        say: Every word has gone down the gallery as if down a speaking tube.
        run: press-army
      - for: talking
        say: The roof ticks, and you hear your own voice go up like a child's.
        shock: minor
      - for: risking
        say: A slab of clay peels off the side and lies down on you.
        harm: major
      - for: risking
        say: You stick fast, and get free by leaving things behind.
        lose: supplies
    exits:
      hall: {label: Go back to the hall, also: [back, hall, leave, return, out, up]}

  pike-camp:
    title: The Parley
    also: [camp, parley, pikes' camp, mercenary camp, captain of the pikes, parley with the captain]
    tags: [outdoors, crowd]
    figurative: [plank, profit, reason, custom, sigh, figure, table, string, houses, crowns, chest, line, harvest, week]
    say:
      - >-
        You walk out under a tablecloth. The Grey Pikes have set a drum on the ice for a table, and Captain Dray sits
        behind it with her account book. Her champion stands by, holding a sword like a plank.
      - >-
        "I am owed eleven thousand crowns," she says. "The Duke says that it's in his chest, or failing that in your
        houses. I don't much want to go and look. Give me something to tell them."
      - remember: knows-unpaid
    look: >-
      A drum stands on the ice{if dray.here: , and Captain Dray sits behind it with her account book}. {if
      champion.here: Her champion {if champion.defeated: has sat down | stands by}.} {if pikes-out: The Grey Pikes are
      out of the siege. | The Grey Pikes are waiting to be told something.}
    again: Captain Dray turns to a new page. The figure has gone up.
    answers:
      charge: Dray commands for as long as she can show them a profit or a reason. By their custom, a lost duel is a reason.
    verbs:
      listen: Six hundred people coughing, and trying to do it quietly so as to hear.
      parley:
        label: Open the parley
        secret: yes
        when: dray.here and not pikes-out and not scene.fight
        about:
          [I have come to parley, I am here to parley, talk terms, let us begin, get down to business,
           state my business]
        say: >-
          Dray dips her pen. "Show me that he can't pay, or pay something yourself, or knock down my champion. Or simply
          ask me to stay out of it, and we shall see what that comes to."
      smell: Boiled harness. They are no better off than you are.
    people:
      dray:
        name: Captain Dray
        pronoun: she
        also: [captain, dray, commander, mercenary captain]
        toughness: tough
        armour: 1
        morale: yields
        tags: [pike]
        look: Fifty, with spectacles tied on with string. Her boots are as bad as her men's.
        reveals:
          - She has a second list, of those who have frozen on sentry. The Duke's frost doesn't know whose side it is on.
        talk:
          - topic: frozen
            label: her sentries
            about:
              [her losses, the knocking, have you lost men, the cold, the frost, do you hear the dead too,
               the second list, frozen sentries, how are your men holding up, are your people freezing, casualties]
            say: '"I lost nine last night," says Dray. "They heard their mothers. Is that you doing that, or him?"'
            again: '"Nine," says Dray. "I have their names, if anyone is claiming it."'
          - topic: chest
            label: the pay chest
            about:
              [the pay chest, the chest, money, has the duke paid you, have you seen the money, what is in the chest,
               have you looked inside, do you believe he has it]
            say: >-
              "I have seen the outside of that chest eleven times," says Dray. "If anyone showed me the inside, I should
              know what to do."
            again: '"The outside, eleven times. It is by the horse lines, and I am not allowed to be curious."'
        request: Ask Captain Dray to keep the Pikes out of it
        disposed: dray.revealed or knows-summons or prisoner.mended
        willing: pay-stone.carried or pikes-out
        lever: >-
          "Something on account. Your bell is four hundredweight of bronze, and I'm told that there is altar plate."
        meet:
          label: Promise her the bell and the altar plate
          do:
            - You sign. It will be known in the bread queue before you are back.
            - run: stir-queue
          examples:
            [I promise her the bell, you can have the bell and the plate, I offer the altar plate,
             take the bell on account, I sign over the bell, the bell is yours, take the church silver,
             have the bronze, "agreed, take the bell", "it's a deal, the bell and the plate are yours",
             I'll pay you something on account, I offer her something on account]
        convinced:
          when: pikes-out
          say: '"It is entered already," says Dray. "I don''t sell a thing twice."'
          otherwise:
            - >-
              She rules two lines under the Duke's account. "We shall be indisposed," she says. "I have thirty who won't
              last another night outdoors. Take them in, and you can count them."
            - run: pikes-stand-down
        trouble:
          - label: resentful
            say: She has never broken a contract before, and she doesn't thank you for showing her how.
            remedy: {label: Send Captain Dray bread for her Pikes, do: {run: gm-pay-up}}
        offers:
          - when: not knows-empty
            say: >-
              "And that chest of his takes two men to lift and doesn't clink. I mention it."
            remember: knows-empty
        attacked:
          - You have drawn under a flag. Six hundred people stand up.
          - when: pikes.active
            advance: {pikes: 2}
          - provoke: champion
        actions:
          hand-over:
            label: Betray Farthing, and hand him back to the Pikes
            examples:
              [I give them Farthing, I hand over the deserter, I trade Farthing for peace,
               you can have your drummer back, take Farthing and hang him, I betray Farthing]
            when: farthing.joined and not farthing.claimed and not pikes-out and not scene.fight
            do:
              - >-
                "Quite right," says Farthing. "I'd have suggested it." They have the rope over a wagon pole before you
                are halfway home, and it keeps them happy for the rest of the siege.
              - leave: farthing
              - run: pikes-stand-down
          claim:
            label: Tell the Pikes that Farthing is yours now
            examples:
              [I refuse to give up Farthing, Farthing stays with me, I say he is one of ours, you can't have him,
               Farthing is under my protection, I will not hand him over, nobody is hanging him,
               the drummer is not for sale, you can't have Farthing, he is one of mine,
               you can't have Farthing he's one of mine, I won't give him up]
            when: farthing.joined and not pikes-out and not scene.fight
            do:
              - >-
                You say it so that the back rows can hear. They don't like it. Farthing looks behind him, to see who you
                mean.
              - mark: {farthing: claimed}
              - loyalty: {farthing: 1}
              - unmark: {farthing: neglect}
              - advance: pikes
        details:
          spectacles:
            also: [glasses, string]
            pronoun: they
            look: One lens is cracked. She keeps that one for the Duke's column.
          boots: {also: [boot], pronoun: they, look: Soled with the covers of last year's account book.}
          list:
            also: [second list]
            look: It is under her elbow, and she is keeping it there.
          pen:
            also: [inkwell, ink, quill]
            look: A goose quill, cut down to the last two inches. She keeps the ink in her armpit between entries.
        topics:
          name: '"Dray. Captain by election, and it comes round again in spring."'
          work: '"I keep six hundred people fed by renting them out. The fighting is a small part of it."'
          health: '"I have two toes that I am carrying as doubtful."'
          here: '"Neutral ground. It belongs to some fish."'
          next:
            about:
              [what would it take for you to march away, what are your terms, what do you want, name your price,
               can we make a deal, what would you accept, I have come to parley, I am here to talk, let's talk terms,
               let's negotiate, what can I offer you, what do you need to tell them, what would satisfy your men,
               I came to make peace, I'm listening, how do we settle this, a parley, come to parley, talk terms]
            say: >-
              {if pikes-out: "Go home and see to your wall. It won't be us." | "Show me that he can't pay, or pay
              something yourself, or knock down my champion. I can enter any of those."}
          shelter:
            label: shelter for her sick
            about:
              [we can take in your sick, I can offer you shelter, come in to our fires, your men can winter with us,
               I can offer you food, we will share what we have, who are the thirty]
            say: >-
              {if dray.convinced: "Thirty. They are being carried over now." | {if pikes-out: "Kind. But they are
              sitting down now, and I shan't get them up." | "I have thirty who would be glad of a roof. It is not a
              reason, but ask me to stay out of it, and I will put it in."}}
          wages:
            label: what they are owed
            about:
              [wages, how much are you owed, eleven thousand crowns, you have not been paid, arrears, the account book,
               when were you last paid, how far behind is he, the debt, the letters about honour]
            evidence: [knows-unpaid]
            say: '"Eleven weeks at a thousand. I have had a ham, and two letters about honour."'
          duke:
            label: the Duke
            about: [the duke, oss, do you trust the duke, your employer, why serve him]
            say: >-
              "He has beautiful manners and he pays in them. I should have known when he didn't haggle."
          contract:
            label: the contract
            about:
              [the contract, will you change sides, fight for us, can I hire you, join us, loyalty, switch sides,
               what if we paid you, can you be bought, turn on the duke]
            say: >-
              "We have never broken one. But it has two ends, and if his is shown to be broken I am only holding a piece
              of paper."
          pikes:
            label: the Grey Pikes
            about: [the grey pikes, your men, how many men have you, the company, mercenaries]
            say: >-
              "Six hundred, of whom three hundred could walk to that wall. They are decent people until about the
              twelfth week."
          sack:
            label: what happens if nobody pays
            about:
              [what if nobody pays, will you attack, will you sack the town, looting, our houses, the sacks,
               what if I refuse, when do you storm us, would you plunder us]
            say: >-
              {if pikes-out: "Nothing. I have had them unpick the sacks." | "On the last night we collect. Coats,
              mostly. I know what that comes to in this weather, and I have entered it."}
          poor:
            label: what Skarrow has
            about:
              [we have no money, the town is starving, there is nothing to steal, the bell, the altar plate,
               we can't pay, our houses are empty, we are poor]
            say: '"Everybody has nothing. It generally comes to about four crowns a house."'
          champion:
            label: her champion
            about: [the champion, the big man, who is he, is he any good]
            say: '"Mungo. He has won nineteen, and been sick before each."'
          articles:
            label: the articles
            about:
              [the articles, the duel, single combat, the custom, what if I beat your champion, is there another way,
               trial by combat]
            say: >-
              "Article six. If he is put down in a fair ring, the luck is against the job and we sit it out. I didn't
              draft it, but I have been glad of it."
          farthing:
            label: her drummer
            about:
              [farthing, the drummer, the deserter, why do you want him, why hang him, what did he do, what errand,
               due to report, is he your spy]
            say: >-
              {if farthing.claimed: "Yours, you said. I have written him off at cost." | "He was given an errand, and I
              have not had the change." She straightens her pen. "I taught him his letters. It can't come into it."}
          stones:
            label: the stones in the chest
            about:
              [the chest is full of stones, the duke has no money, you will never be paid, the chest is empty,
               the pebble]
            evidence: [knows-empty, pay-stone]
            say: >-
              {if pay-stone.carried: She unwraps it, reads the paper, and weighs the pebble in her palm. "Fifty crowns,"
              she says. "Now ask me to keep them out of it." | "I think so too. I can't read them what I think. Bring me
              one."}
          summons:
            label: the Duke's part in the frost
            about:
              [the duke summoned the cold, the duke invited the guest, the frost is his doing, the invitation,
               did the duke have something to do with this frost]
            evidence: [knows-summons, invitation]
            say: >-
              {if invitation.carried: Dray reads it, and takes off her spectacles. "In writing," she says. "With my
              people lying out in it." She starts a new column. | "He sent a boy out with a desk, and the same night it
              froze," says Dray. "I had put it down as luck. If such things are sent for, I must put it down as
              something else." She starts a new column.}
          prisoner:
            label: the prisoner in the infirmary
            about: [the prisoner, we have one of your men, the man with the broken leg, I healed your man]
            say: >-
              {if prisoner.mended: "You set it? I had him down as a loss." She scrapes something out with a penknife. |
              "Off the ladder, nine days ago. If he is living he is still accruing. Tell him that."}
          hostages:
            label: the hostages
            about: [the hostages, the cage, col, the twelve]
            say: >-
              "The Duke's own arrangement. I was asked to quote for the hanging, and I quoted high."
          tusker:
            label: the tusker
            about: [the tusker, the beast, the mammoth, nan]
            say: '"She eats as much as forty men, and she has been fed every day. It has been noticed."'
          mage:
            label: the Duke's mage
            about: [the mage, ilvane, the wizard, who froze the lake]
            say: >-
              "A boy in a gown. He went out on the lake with a desk, and nobody has been told to take him his meals."
          raid:
            label: the raid on the water gate
            about: [the water gate, the raid, the staithes, you shot the warden, the corporal]
            say: >-
              "That was work. I don't ask you to like it, and I shan't bring up what your wall has cost me."
          whereabouts:
            label: where the chest is kept
            about:
              [where does he keep it, where is the chest, where is it kept, who guards the money, how do I get to it,
               I'll bring you proof, I will show you the inside]
            when: not pay-stone.carried
            say: >-
              "On a wagon in the horse lines. {if day == 3: Today there is one sentry. | It is well guarded today.
              Tomorrow he will want every man at the front.} I have not told you that."
          curious:
            label: why she has not looked
            about: [why not open it yourself, why have you not looked, why not take the chest]
            after: [chest]
            say: '"If I break his lock, it is I who have broken the contract. If a stranger does, it is evidence."'
          whose:
            label: whose doing it is
            about: [it's him, it isn't us, we are not doing it, it is the duke's doing, we hear them too]
            after: [frozen]
            say: >-
              "I thought not. You would hardly do it to yourselves as well." She makes a small mark against the Duke.
        defaults:
          ask:
            - >-
              "I have no figure for {said.topic}," says Dray, "and I don't guess."
            - 'Dray looks at you over the spectacles. "I am not going to discuss {said.topic}."'
          tell:
            - '"Noted," says Dray, and it is.'
            - >-
              "I can't read that out to them. Have you anything with a number in it?"
          show: She prices it at a glance, and goes back to her page.
          accuse: '"Put in a claim," says Dray. "There is a queue."'
          refuse: '"That is not in the contract."'
          greet: >-
            {if dray.offended: "You again," says Dray, not looking up. | "Warden," says Dray. "Or acting. Mind the
            ink."}
          thank: >-
            "It isn't a favour. But you are the first to say so this year."
          praise: '"I am accurate," says Dray. "People mistake it for other things."'
          apologise: She rules a line through something.
          insult: '"I have been called that by bishops."'
          threaten: Dray looks behind her, at six hundred people, and back.
          lie: >-
            "That doesn't add up," says Dray, without heat.
          promise: '"I have eleven weeks of those."'
          offer: '"It would not go far among six hundred."'
          farewell: >-
            "Keep the cloth up until you are past the sentries. They can't see much."
        requests:
          [keep the Pikes out of it, stand your men down, stay out of the fight, don't attack the town,
           will you sit this one out, I ask her to withdraw her company, take your pikes home, march away,
           walk away from this, the duke will never pay so leave, abandon the siege, call a truce, pack up and go,
           keep your men out of this fight, take your men home, leave the duke, stand aside, withdraw, go home,
           tell them the Duke will never pay, tell your men there is nothing in our houses,
           "the Duke is cheating you, so stay out of it", why fight for a man who won't pay,
           all I ask is that you do nothing, sit out the last night, "Everyone, go home",
           "Everyone, the Duke will never pay you", I negotiate with the captain, I bargain with Dray,
           leave Skarrow alone, all I am asking is that your men sit this out]
      champion:
        name: the champion
        pronoun: he
        also: [swordsman, big man, mungo, giant, big fellow]
        toughness: tough
        harm: major
        morale: yields
        tags: [pike]
        look: He gets double rations, and is ashamed of it.
        talk:
          - topic: rules
            label: the rules of a duel
            about:
              [the duel, the articles, the rules, what if I beat you, is it to the death, how does single combat work,
               how do I win, what if I lose, what are the stakes]
            say: >-
              "First to sit down loses," he says. "If it's me, we all stay home. It's in the articles."
            again: >-
              "First to sit down. That's all there is to it."
        request: Ask the champion to lose
        never: >-
          "I've often thought of it," he says. "But they can tell."
        defeated:
          - >-
            He sits down on the ice. "Articles," he says to the captain, and the word goes back through the ranks like a
            sigh.
          - run: pikes-stand-down
        actions:
          duel:
            label: Challenge the champion, under the Pikes' articles
            examples:
              [I challenge him to a duel, I demand single combat, I will fight your champion,
               let's settle it one on one, I call out the champion, I invoke the articles, fight me,
               throw down the gauntlet, I accept the duel]
            when: not pikes-out and not scene.fight
            do:
              - They pace out a ring and start taking bets.
              - provoke: champion
        details:
          sword:
            also: [blade, greatsword]
            tags: [metal]
            look: Five feet long and not very sharp. It hasn't needed to be.
        topics:
          name: '"Mungo. They mostly say Champion, so as not to get fond."'
          work: '"I stand here. Now and then it goes wrong, and I have to hit somebody."'
          health: >-
            {if champion.defeated: "Better than I've been for years." | "I'm well," he says, and looks at the ground.
            "I'm the only one."}
          here: >-
            "It's bad footing. I'd watch that, if I were you. I shouldn't have said."
          rations:
            label: his rations
            about: [double rations, food, why are you ashamed, what do you eat]
            say: >-
              "They watch me eat it. They've a right, it's theirs."
          sword:
            label: his sword
            about: [the sword, your weapon, is it heavy]
            say: '"It came with the job. I use the flat, where I can."'
          captain:
            label: Captain Dray
            about: [dray, the captain, is she honest]
            say: >-
              "She's not drawn her own pay since spring. She thinks we can't read upside down."
          farthing:
            label: Farthing
            about: [farthing, the drummer, the deserter]
            say: >-
              "He used to tell me I'd win. Every time. I did miss it, last week."
          duke:
            label: the Duke
            about: [the duke, wages, pay, the chest]
            say: >-
              "He felt my arm once. That's all I've had from him."
        defaults:
          ask:
            - >-
              "For {said.topic} you want the captain. I don't know."
            - >-
              "I'd best not say, about {said.topic}," he says. "We'd get acquainted."
          tell: He listens with his whole face, and says nothing.
          show: He bends down to see, politely.
          accuse: >-
            "I've been told to stand here," he says.
          refuse: >-
            "It'd have to go through the captain."
          greet: He nods, from some height.
          thank: He goes red to the ears.
          apologise: >-
            "That's all right. People get nervous."
          insult: >-
            "That's good," he says. "It helps if I don't like you."
          threaten: >-
            "There's a proper way to ask for that."
          farewell: >-
            "Go careful. It's slippy."
        requests: [throw the fight, let me win, will you lose on purpose, just sit down, take a dive, go easy on me]
    things:
      account-book:
        name: the account book
        also: [book, accounts, ledger, page, dray's book]
        look: Every man has a line, and the dead are still accruing.
        reveals:
          - say: The Duke's payments stop at harvest. Beside each week since, she has written "Shown the chest."
            mark: {dray: disposed}
        owner: dray
    details:
      tablecloth:
        also: [flag, white flag, cloth, flag of truce]
        look: The council's best, on a boathook. There is a ring on it from the gravy boat.
        verbs:
          'drop, wave': You keep it well up. It is all that you are wearing in the way of walls.
      drum:
        look: A side drum, with an inkwell on it. The strap is set for somebody thin.
        owner: dray
        verbs:
          'knock, beat, play': Dray lifts her inkwell until you have finished.
      ice:
        also: [mere, lake, snow]
        look: Swept, for the occasion, in a neat square.
      ranks:
        also: [soldiers, men, mercenaries, sergeant, back rows, company, troops, everyone, everybody, pikemen]
        pronoun: they
        look: They stand in files without being told. About one in five is being held up by the next.
        verbs:
          'talk, ask, greet, address':
            label: Speak to the ranks
            secret: yes
            about: [make a speech to the soldiers, tell them the news, tell them to listen]
            say: >-
              {if pikes-out: One of them asks if there is any work in Skarrow, after. | "Through the captain," says a
              sergeant. But they have all heard, and they are watching to see what she writes.}
      tents:
        also: [tent, fires, wagon, wagon pole]
        pronoun: they
        tags: [distant]
        look: Pitched in straight streets, with their backs to the Duke.
      town-wall:
        also: [wall]
        tags: [distant]
        look: From here it looks low, and there are very few heads on it.
      sentries:
        also: [sentry]
        pronoun: they
        tags: [distant]
        look: Posted in pairs, back to back, so that each can tell if the other has stopped.
    events:
      wanted:
        when: farthing.joined
        do: >-
          "And that is my drummer, who was due to report," says Dray. "They would sit out the week for the pleasure of
          hanging him. It's your cheapest way."
    costs:
      - for: [searching, talking]
        say: A sergeant has been looking at your wrists, and telling the others how little fight is left in Skarrow.
        advance: pikes
      - for: talking
        say: From the wall, it looks very much as though you are being given dinner.
        run: stir-queue
      - for: searching
        say: You have stood still on the ice for too long, and can't feel your feet.
        disadvantage: hero
      - for: [risking, fighting]
        say: Your heel shoots out on the swept ice, and the front rank marks it out of ten.
        disadvantage: hero
      - for: risking
        say: A pike butt arrives in your ribs, from nobody in particular.
        harm: minor
    hard:
      - for: searching
        when: pikes.active
        say: '"Counting us?" says a sergeant. It goes back through the ranks that the flag is a trick.'
        advance: pikes
      - for: searching
        say: A sentry goes through your pack for weapons, and finds that your dinner is one.
        lose: supplies
      - for: talking
        when: pikes.active
        say: It is passed back to the rear rank, and a growl comes forward.
        advance: pikes
      - for: talking
        say: One of the Duke's pages has been listening from behind a tent, and is off at a run.
        run: press-army
      - for: risking
        say: You have moved too quickly for a parley, and somebody puts you on your back.
        harm: minor
      - for: risking
        say: The tablecloth goes down in the snow. On the wall they think that you have given in.
        run: stir-queue
    exits:
      hall: {label: Go back to the hall, also: [back, hall, leave, return, town, skarrow]}

  net-loft:
    title: The Net Loft
    also: [net loft, loft, mortuary, dead house, morgue, dead in the net loft]
    tags: [indoors, town, dark]
    figurative: [graves, ground, hill, catch, guest, way, steps]
    say:
      - >-
        The ground is too hard for graves, so the dead are kept in the old net loft on the hill. They were laid in rows
        with their feet to the wall. {if dead-settled: They are lying quiet again. | This morning they are all lying
        with their heads toward the hatch, and the nearest has its hand on the ring.}
      - At the far end a tall girl with a plait is sitting up, with her arms held out. She has no label on her toe.
      - when: death-roll.carried
        say: Every other label is in the same hand as the notebook in your coat.
    look: >-
      {if dead-settled: The dead lie quiet in their rows. | The dead lie with their heads toward the hatch, and the
      nearest has its hand on the ring.} {if annis.here: The tall girl with the plait is sitting up, at the far end.}
    again: '{if dead-settled: They are as you left them. | They are a yard nearer to the hatch.}'
    answers:
      next: >-
        {if dead-settled: These will stay where they are. | At dusk they will go out and knock, unless they are tied
        down or told who they are.}
    verbs:
      listen: >-
        {if dead-settled: Nothing, and it stays nothing. | Cloth, dragging a very little way on boards. It stops when
        you do.}
      smell: Tar and old herring. It is too cold for anything else.
    people:
      annis:
        name: the tall girl
        pronoun: she
        also: [girl, annis, daughter, dead girl, rusk's daughter]
        tags: [undead, mindless, annis-herself]
        look: She has a gate sentry's badge. Her arms are still curved, from carrying someone.
        talk:
          - topic: gate
            label: the gate
            about:
              [the gate, what happened to you, who are you carrying, what do you want, how did you die,
               where are you going, why are you sitting up, do you know you are dead, nearly where]
            say: >-
              "Open the gate," she says, quite cheerfully. "We're nearly there."
            again: '"Nearly there," she says.'
        never: >-
          "We're nearly there."
        attacked:
          when: rusk.joined
          say: Rusk makes a noise that you have never heard from a person.
          loyalty: {rusk: -2}
        verbs:
          'relieve, help, comfort, settle, hug':
            label: Tell the tall girl that she is in, and take the weight
            about:
              [take the weight from her arms, lay the girl down, lay her down, lay her to rest, ease her back down,
               close her eyes, open the gate for her, the gate is open, you are home now, you made it, you are safe now,
               I have got him, 'Annis, you can put him down', 'Annis, lie down', 'Annis, you can rest now',
               'Annis, give him to me', 'Annis, go to sleep', 'Annis, come in', take her hand, you are inside now]
            say: >-
              You put your arms under hers, and say that you have him. There is nothing there, and it nearly takes you
              to the floor. "Oh, good," she says, and lies back. Her eyes stay open. {if rusk.ally: She can't see who is
              standing behind you.} "Tell Mam, when she comes off."
            mark: {annis: eased}
            dismiss: annis
          approach:
            label: Go to the far end of the loft
            secret: yes
            about: [go over to the girl at the far end, go to the tall girl, walk to the far end]
            say: You step between the rows. She doesn't see you. She is carrying somebody, and has been for a long time.
          'label, name, tag': &label-her
            label: Write a label for the tall girl
            secret: yes
            about:
              [write her a label, tie a label on her toe, give the girl a name, call her Annis, tie the label on her,
               write a label for her toe, close her eyes and write a label for her toe, give her Rusk's label]
            run: label-annis
        actions: &fetch-rusk
          ask-rusk:
            label: Ask Rusk to write her daughter's name
            examples:
              [I hand Rusk the pencil and ask her to write Annis's name, I hand Rusk the pencil, give Rusk the label,
               ask Rusk to write the label, 'Rusk, write her name', 'Rusk, write her in the book']
            when: rusk.ally and knows-annis and not rusk.written and not scene.fight
            repeat: yes
            do: {run: write-annis}
          fetch-rusk:
            label: Walk Rusk to the far end of the loft
            examples:
              [I bring Rusk to her daughter, I show Rusk the girl, I take Rusk by the arm, I lead Rusk to the far end,
               'Rusk, come and look at her', I walk Rusk over to Annis, "Rusk, go to her", "Rusk, you should see her",
               "Rusk, say goodbye to her"]
            when: rusk.ally and not rusk.fetched and not scene.fight
            do:
              - >-
                It is twelve steps, and you carry most of her weight. Rusk looks for a long time. Then she undoes the
                plait, which was done wrong, and does it again, and you stay and hold the ribbon.
              - when: not knows-annis
                run: annis-told
              - mark: {rusk: fetched}
              - loyalty: {rusk: 1}
              - unmark: {rusk: neglect}
              - shock: minor
        details:
          plait:
            also: [braid, hair, ribbon]
            look: As thick as a mooring rope. Whoever laid her out did it left over right.
          badge:
            also: [sentry's badge]
            tags: [metal]
            look: Great gate, second watch. It has been polished by somebody who was told to at home.
          arms:
            name: her arms
            when: not scene.fight
            pronoun: they
            look: You could lay a grown man in them, and he would fit.
          toe:
            also: [foot, feet]
            look: There is a loop of string on it, tied ready, and nothing on the string.
        topics:
          name: >-
            "It's me," she says. "It's only me. Open up."
          work: '"Second watch, coming in," she calls. "One hurt."'
          health: >-
            "I'm all right. It's him that's heavy."
          here: '"Twenty yards," she says. "I can see the lamp."'
          mother:
            label: her mother
            about:
              [rusk, your mother, mam, the sergeant, she shut the gate, are you rusk's daughter, your mother is here,
               do you forgive her]
            say: >-
              "Mam's on the gate," she says. "She'll hold it for us."
        defaults:
          ask:
            - '"Nearly there," she says, to someone in her arms.'
            - She is looking past you, at a gate.
            - >-
              "Tell me about {said.topic} when we're in," she says.
          tell: '"Save your breath," she says kindly. "Nearly there."'
          show: Her eyes don't move.
          accuse: >-
            "I'm coming as fast as I can."
          refuse: >-
            "Can't. Hands full."
          greet: >-
            "There's the lamp," she says.
          thank: >-
            "You'd do it for me."
          apologise: >-
            "What for? We're nearly there."
          insult: She goes on smiling.
          threaten: >-
            "They're right behind us," she agrees.
          farewell: >-
            "Don't shut it," she says. "We're just coming."
    obstacles:
      nets:
        name: the nets
        also: [net, ropes, herring net, netting]
        when: not dead-settled
        label: Lash the dead down under the nets
        approach: [finesse, force]
        look: Tarred herring net, enough for all of them. You would have to crawl across them to reach the cleats.
        overcome:
          - You draw the last knot. The whole floor strains once, like a catch, and lies quiet.
          - run: settle-dead
        hard:
          - say: The one that you are kneeling on takes hold of your belt.
            spawn: caller
        pronoun: they
    things:
      labels:
        name: the dead
        also: [bodies, rows, corpses, dead people]
        look: A hundred and six, in their own clothes, each with a parcel label in the same square handwriting.
        reveals:
          - say: >-
              Each has been given a crust to hold, in the old way. It is what you give a guest, so that it can't hurt
              you.
            remember: knows-law
        pronoun: they
        verbs:
          burn: There isn't the wood in Skarrow to burn one of them.
          bury: The ground would turn a pick. They can be tied down, or told who they are.
          'address, talk, ask, greet': >-
            {if dead-settled: They have heard all that they needed to. | They wait to hear if it is their names.}
          count: >-
            {if rusk.written or annis.labelled: A hundred and seven. | A hundred and six with labels, and one without.}
    details:
      sleeper:
        name: the tall girl
        pronoun: she
        also: [girl, annis, daughter, dead girl, plait]
        when: annis.eased
        look: >-
          She is lying with her arms at her sides, {if rusk.written or annis.labelled: like the rest. | listening for
          somebody on the ladder.}
        verbs:
          'address, talk, ask, greet':
            about: [who is your mam, is your mam Sergeant Rusk, is Rusk your mother]
            say: >-
              {if rusk.written or annis.labelled: She has gone off duty. | "Mam's the sergeant," she says. "I'll wait
              for her. She's got my label."}
          close:
            about: [close her eyes]
            say: '{if rusk.written or annis.labelled: They are shut. | They open again. She is waiting for her label.}'
          'label, name, tag': *label-her
        actions: *fetch-rusk
      hatch:
        also: [trapdoor, trap door, ladder]
        look: The only way down. There are fresh scratches on the upper side.
        exit: hall
        verbs:
          'lock, close, bar, nail': >-
            They would have it off its hinges by dusk. It will have to be the nets, or their names.
      ring:
        also: [iron ring, handle]
        tags: [metal]
        look: Iron, and worn bright. It lifts easily.
      hand:
        also: [nearest, nearest body, fingers]
        look: >-
          {if dead-settled: It has let go of the ring. | A cobbler's, by the thumb. It has two fingers through the
          ring.}
        verbs:
          'move, lift, pull, take': >-
            You lay it on his chest. {if dead-settled: It stays there. | When you look again it is back.}
      tags:
        also: [labels, label, parcel labels, handwriting, names]
        pronoun: they
        look: A name, a street and a number, in pencil. Every one is spelt correctly.
        name: the labels
      cleats:
        also: [cleat, hooks]
        pronoun: they
        tags: [metal]
        look: Along the foot of the far wall, with four rows of the dead between.
      wall:
        also: [walls, floor, boards, rafters]
        look: Tarred planks, furred with frost. Long clean marks show where each of them turned round.
      crusts:
        also: [crust, bread]
        pronoun: they
        look: One in each right hand, hard as a stone. Starving people brought these up here.
        when: labels.revealed
        verbs:
          'take, eat': The fingers tighten.
      clothes: {also: [clothing], pronoun: they, look: No coats and no boots. Those have gone back into use.}
    actions:
      name-them:
        label: Say their names over them
        intent: danger
        approach: will
        examples:
          [I read out the labels, I pray over the dead, I speak their names, I lay the dead to rest,
           I tell them who they are, I call each one by name, I say the names aloud, recite the names,
           give them last rites, hold a funeral, say a few words for them, bless the bodies,
           say their names over the dead, I say the names myself, I take the book and say the names myself,
           keep saying the names until it's done, read out the names of the dead from the notebook]
        when: not dead-settled and not scene.fight
        do:
          - You go down the rows on your knees. Each, as it hears itself, lets go of something and becomes heavier.
          - run: settle-dead
    costs:
      - for: [searching, talking]
        say: One of them is someone who lent you a blanket in October. You hadn't heard.
        once: yes
        shock: minor
      - for: [searching, risking]
        say: The cold in here goes through your knees and into the bone.
        harm: {severity: minor, piercing: yes}
      - for: talking
        say: Your own voice comes back off the boards, and you don't care to use it again.
        disadvantage: hero
      - for: risking
        say: >-
          {if dead-settled: When you shut your eyes, you are still going down the rows. | You put your knee on a face.}
        shock: minor
    hard:
      - for: searching
        when: not dead-settled
        say: When you look up, the ones that you had passed are all facing you.
        shock: minor
      - for: searching
        say: You have been up here longer than you thought, with the hatch open on the town.
        advance: guest
      - for: talking
        when: not dead-settled
        say: All down the loft, jaws are working against their bandages. They are learning your voice.
        advance: guest
      - for: talking
        say: You find that you are waiting for an answer from the whole room.
        shock: minor
      - for: risking
        say: A board gives, and you go through to the thigh.
        harm: minor
      - for: risking
        say: A hand closes on your ankle, and the cold of it stays after you have kicked free.
        harm: {severity: minor, piercing: yes}
    exits:
      hall: {label: Go back to the hall, also: [back, hall, leave, return, down, out]}

routines:
  pikes-stand-down:
    when: not pikes-out
    do:
      - remember: pikes-out
      - end: pikes
      - when: dray.convinced
        add: {souls: 30}
        otherwise: {mark: {dray: met}}
  settle-dead:
    - remember: dead-settled
    - when: annis.here
      say: Only the tall girl is still sitting up. She will do no knocking, but her arms must be tired.
    - setback: {guest: 2}
