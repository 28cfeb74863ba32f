# Besides its four names, a quest fixes the sentences that open play tells later:
#   sighting, way-in, secret (what is learned on the road); walls, sanctum-is, claim (the lair);
#   restored, other, other-end, lost (the endings; `other` is a choice that the secret opens).
tables:
  stock-quests:
    title: Quests
    deck: yes
    rows:
      - label: Bring back the bell that keeps the sea out of Marram
        name:
          prize: the Tide Bell
          home: Marram
          lair: the Drowned Customs House
          giver: Dykemaster Oda
          sighting: The bell went by on an ox sledge, wrapped in fleeces. Every ditch that it passed ran backward.
          way-in: The customs men had a smuggling tunnel of their own. It comes out under the third mooring post.
          secret: >-
            The bell does not stop the sea, it only sends it elsewhere. Each time that Marram rings, the eel villages
            flood, and Oda has had their petitions in a drawer for eleven years.
          walls: It stands to its knees in a grey lagoon, with weed on the steps and a lamp in the weighing hall.
          sanctum-is: The Tide Bell hangs from the great scales, and the water on the floor leans away from it.
          claim: You stuff the bell's mouth with your coat, and it comes down into your arms, cold and humming.
          restored: >-
            They hang the bell with the spring tide already in the lower street. Oda rings it once, and the sea stops,
            and goes back down the steps like a guest who has mistaken the day.
          other: Hang the bell among the eel villages, where both shores must ask for it
          other-end: >-
            It hangs on a pole in the reeds now, with two ropes. Marram loses its lower street and builds a proper
            dyke. The eel wives send you a barrel every autumn.
          lost: The spring tide comes to Marram at four in the morning, and nothing rings.
        say: >-
          Marram lies nine feet below the sea, and stays dry because a bell is rung at every tide. Last night the
          ringer climbed the tower and found a rope. The spring tide is twelve days off.
        spawn: stock-giver-oda
      - label: Find the boy who has a library by heart
        name:
          prize: Emmet
          home: the Library of Sarn
          lair: the Tower of Echoes
          giver: Archivist Quill
          sighting: The boy was on a mule, reciting a herbal to keep himself calm. He had got as far as Nettle.
          way-in: The tower has a speaking shaft, as wide as a barrel, that opens in the gorse on the north side.
          secret: >-
            Emmet unbarred the door himself. Quill has kept him in one room since he was five, in case a new memory
            should push out an old one.
          walls: It is a grey needle on a moor, and it says your footsteps back to you a little before you take them.
          sanctum-is: Emmet sits on a stool with a cup of water, hoarse, while three clerks try to keep up with him.
          claim: '"I saw a cow," Emmet tells you, taking your hand. "They''re much bigger than in the books."'
          restored: >-
            Emmet goes back to his stool, and forty copyists dip their pens. By winter there are books on the shelves
            again. In the margin of one, a copyist has faithfully taken down a description of a cow.
          other: Take Emmet away, to somewhere with a window
          other-end: >-
            He is apprenticed to a drover, and dictates on wet days only. He has forgotten most of a treatise on
            drains, and has learned to whistle.
          lost: Nine thousand books go out of the world, in a hoarse voice, in a room where nobody loves them.
        say: >-
          When the Library of Sarn burned, all that was saved was a kitchen boy who had read it, and who forgets
          nothing. He is eleven, and the copying had barely begun. This morning his bed was empty.
        themes: captivity
        spawn: stock-giver-quill
      - label: Recover the last seed corn of a starving valley
        name:
          prize: the Mother Sheaf
          home: Harrowdale
          lair: the Emperor's Granary
          giver: Reeve Tolland
          sighting: They carried the sheaf on a pike. Wherever a grain fell there is barley now, knee high in the frost.
          way-in: The granary's rat-catchers had a door of their own, behind the ivy on the east silo.
          secret: >-
            The sheaf was never Harrowdale's. It used to go round seven valleys, a year in each, until Tolland's
            turn came to pass it on, and he told the others that mice had had it.
          walls: Twelve stone silos stand in a ring, each the size of a temple. They have been empty for nine centuries.
          sanctum-is: The Mother Sheaf lies on the threshing floor, and has already put roots down between the flags.
          claim: You ease the roots out one by one. The sheaf is as warm as a hen, and about as heavy.
          restored: >-
            Tolland walks the sheaf round the bounds, and the green comes up in his footprints. There is bread by
            midsummer. They bake the first loaf in the shape of you, not very well.
          other: Carry the sheaf on to the next of the seven valleys
          other-end: >-
            Six valleys send carts to Harrowdale that winter, having been asked by you and not by Tolland. It is a
            thin year for everyone, and nobody dies of it.
          lost: Harrowdale sows, and waits, and in June begins to walk toward the cities.
        say: >-
          Nothing grows in Harrowdale until the Mother Sheaf has been carried round the fields. It is sowing time,
          the barn door is off its hinges, and people have started counting their children's ribs.
        spawn: stock-giver-tolland
      - label: Rescue the bride whose wedding was to end a war
        name:
          prize: Lady Isaude
          home: Twinbridge
          lair: the Winter Palace
          giver: Chancellor Brehm
          sighting: She was riding with her hands tied, and correcting the way in which they read the map.
          way-in: The palace had hot floors once. The stokers' crawl still runs from the woodyard to the throne room.
          secret: >-
            Brehm means the wedding to be a massacre. He has two hundred men sewn into the hangings of the hall, and
            Isaude found the bill for the thread.
          walls: It has four hundred windows and no glass. Snow lies in the ballroom, in any season.
          sanctum-is: Lady Isaude sits in a window, in what is left of a wedding dress, sharpening a hairpin on the sill.
          claim: '"You took your time," says Isaude, and hands you the hairpin to hold while she ties up her skirts.'
          restored: >-
            Isaude comes over the bridge an hour before the truce runs out, and has the wedding moved out of doors, in
            the rain, where she can see everybody's hands. The peace holds, as damp things do.
          other: Take Isaude to the other bank, to make her own terms
          other-end: >-
            She marries nobody. The treaty that she writes in a net loft is forty pages long, and its last clause
            gives Brehm a lighthouse to keep.
          lost: The truce runs out at noon. By one o'clock both bridges are burning.
        say: >-
          The two halves of Twinbridge have been at war for thirty years, and were to stop on Lady Isaude's wedding
          day. Her carriage has been found in a ditch. Each bank blames the other, and the truce has twelve days to run.
        themes: captivity
        spawn: stock-giver-brehm
      - label: Fetch home a town's stolen god
        name:
          prize: Little Ansa
          home: Kettlewick
          lair: the Hall of Taken Gods
          giver: Mother Perrin
          sighting: They had the god in a birdcage, with a cloth over it. Kettles boiled by themselves as it went by.
          way-in: The old priests took the offerings out by a hatch at the back, and it has never had a lock.
          secret: >-
            Ansa has been asking to retire for sixty years. Only Perrin can hear her, and Perrin has been giving it
            out as remarks about the weather.
          walls: The empire kept the gods of beaten towns here, in rows. It is a mile long, and it murmurs.
          sanctum-is: Little Ansa, eight inches of sooty clay, has been put in a niche with a number under it.
          claim: You pick the god up. She is like a stone that has been in the sun, and she sighs.
          restored: >-
            Perrin sets her back on the shelf, and every hearth in Kettlewick catches at once, with a sound like a
            sheet being shaken. Somebody puts a kettle on. Then everybody does.
          other: Let Ansa go, and teach Kettlewick to strike a flint
          other-end: >-
            You leave her on a south-facing rock, with a view. Kettlewick has a cold, cross winter and learns. Your own
            fires have lit at the first spark ever since.
          lost: The first snow finds Kettlewick eating raw turnips in bed. The second finds it quiet.
        say: >-
          No fire will light in Kettlewick. Its hearth god, Little Ansa, has been lifted off her shelf, and there is
          snow on the tops already.
        spawn: stock-giver-perrin
      - label: Get back the only physician in a fever town
        name:
          prize: Doctor Senn
          home: Lazar Quay
          lair: the Baths of Aurel
          giver: Harbourmaster Crewe
          sighting: The doctor made them stop so that he could lance a child's ear. They hit him, and he finished first.
          way-in: The baths drain through a culvert on the downhill side. It is warm, and you can stand up in it.
          secret: >-
            The fever is in the cistern that Crewe built, and Senn had proved it. It was Crewe who mentioned to certain
            people which night the doctor walked home alone.
          walls: Steam leaks from a hillside of broken domes, and the snow melts for a furlong round.
          sanctum-is: Doctor Senn is chained to a marble bench, writing prescriptions on it for people forty miles away.
          claim: '"How many?" says Senn, before the chain is off. You tell him. He starts walking.'
          restored: >-
            Senn goes from the gate to the fever sheds without taking off his coat. He has all the water boiled, and
            will not say why. On the ninth day the carpenter is told that he can stop.
          other: Go with Senn to break open Crewe's cistern
          other-end: >-
            It takes six blows, and the smell settles the argument. The Quay carries its water from the river for two
            years, cursing you, in excellent health.
          lost: The yellow flag over Lazar Quay wears out, and there is nobody to put up another.
        say: >-
          There are three hundred down with fever in Lazar Quay, and one doctor, who had begun to win. Two nights ago
          his bag was found in the street, with the bottles still in order.
        themes: [illness, captivity]
        spawn: stock-giver-crewe
      - label: Retrieve the charter that keeps a city free
        name:
          prize: the Bronze Charter
          home: Free Ostrey
          lair: the Old Mint
          giver: Alderman Voyle
          sighting: It took four of them to carry the charter. They used it as a table, and one of them was reading it.
          way-in: The mint's wheel is gone, and the axle hole goes straight through to the furnace room.
          secret: >-
            The charter has a back, which has faced the wall for two centuries. It gives a vote to everyone who sleeps
            within the gates, and Voyle dusts it herself.
          walls: It squats over a millrace, windowless. For the first time in an age, its chimney is smoking.
          sanctum-is: The Bronze Charter leans by the furnace, and its top line is beginning to shine with the heat.
          claim: You drag the charter clear. It prints the word PERPETUITY on your forearm, backward.
          restored: >-
            The king's envoy reads it through twice, bows, and takes his army home. It is bolted to the wall again,
            with longer bolts, and you are given the freedom of the city, which turns out to be a spoon.
          other: Stand the charter in the market, where both sides can be read
          other-end: >-
            The envoy goes home, and the porters and laundresses stay to read. At the next election Voyle comes ninth,
            behind a man who sells whelks.
          lost: The envoy asks to see the charter, waits a polite hour, and sends for the army.
        say: >-
          Ostrey is a free city for as long as it can show the emperor's charter to any king who asks. A king is asking.
          Where the charter hung there are four bolts and a clean patch of wall.
        spawn: stock-giver-voyle
      - label: Return the lamp that keeps a town's dead asleep
        name:
          prize: the Night Lamp
          home: Barrowby
          lair: the Observatory
          giver: Sexton Hale
          sighting: They had the lamp in a bucket. Whoever carried it kept falling asleep, and had to be changed.
          way-in: There is a stair inside the great sundial, for the man who used to oil it.
          secret: >-
            The dead of Barrowby want only to say one thing, which is who locked the mine with the night shift still in
            it. Hale was foreman then.
          walls: It sits on its crag like a cracked egg, with a brass tube pointing at where a star used to be.
          sanctum-is: The Night Lamp burns blue under the dome, and moths lie asleep all round it in drifts.
          claim: You take the lamp by its ring, and pinch yourself hard, and keep on pinching.
          restored: >-
            Hale hangs the lamp in the lychgate. One by one the figures in the street yawn, and turn, and go back up
            the hill, and the last of them shuts the gate.
          other: Keep the lamp dark for one night, and let the dead speak
          other-end: >-
            It takes them until dawn, as each wants to say it. Then they lie down of their own accord. Barrowby has no
            more need of the lamp, and has a new sexton.
          lost: The dead of Barrowby stop knocking, having remembered where the spare keys are kept.
        say: >-
          A lamp has burned in Barrowby churchyard for thirty years, and the dead have slept by it. It has been gone two
          nights. So far they only stand in the street, and knock.
        themes: undead
        spawn: stock-giver-hale

  # For a quest of the player's own, which is asked for one name at a time.
  stock-homes:
    title: Home towns
    rows:
      - {label: Aldermoot, name: {home: Aldermoot}}
      - {label: Nine Wells, name: {home: Nine Wells}}
      - {label: Crowfoot, name: {home: Crowfoot}}
      - {label: Saint Orrery, name: {home: Saint Orrery}}
  stock-lairs:
    title: Lairs
    rows:
      - {label: The Broken Lighthouse, name: {lair: the Broken Lighthouse}}
      - {label: The Ninth Fort, name: {lair: the Ninth Fort}}
      - {label: The Sunken College, name: {lair: the Sunken College}}
      - {label: The House of Keys, name: {lair: the House of Keys}}

routines:
  # The rest of a quest, once `prize`, `home` and `lair` are named.
  stock-own-quest:
    name:
      giver: Warden Maddock
      sighting: No harm has been done so far. There is a guard posted even at meals, and they are travelling fast.
      way-in: There is a drain on the north side, which the sentries use for their rubbish and never watch.
      secret: Maddock was on the gate that night, and was paid thirty marks to study the stars.
      walls: The empire built it, and it has outlasted the reason. Smoke rises from somewhere inside.
      sanctum-is: There at the far end, after all these miles, is {prize}.
      claim: You cross the floor to {prize}, and nobody stops you.
      restored: >-
        You bring {prize} in at the gate, and the news runs up the street ahead of you. That night nobody in {home}
        goes to bed, and you are not allowed to pay for anything.
      other: Leave {home} behind, and take {prize} with you
      other-end: You leave thirty marks on Maddock's table, and go. Wherever you stop next, you will keep the gate yourself.
      lost: In {home} they keep a lamp in the window for a year, and then they need the oil.
    say: It was on a night with no moon that {home} lost {prize}. Many people are sorry, and one is going to do something.
    spawn: stock-giver-maddock

people:
  stock-giver:
    name: '{giver}'
    toughness: weak
    harm: minor
    morale: yields
    tags: [giver]
    request: Ask {giver} for more help
    convinced: ['"It is all that there is," says {giver}, and goes to fetch it.', draw: stock-finds]
    reveals:
      - There is fear in that face, and not all of it is for {home}. Something is being left out.
    attacked:
      - mark: {hero: outcast}
    requests: [I ask for supplies, can you spare anything, give me something for the road, I need more help,
      I ask for equipment]
  stock-giver-oda:
    like: stock-giver
    pronoun: she
    look: Sixty, in thigh boots. She keeps glancing at a stain on the wall, well above her head.
    details:
      boots: {pronoun: they, also: [waders], look: Patched with eelskin.}
      stain: {also: [wall, mark], look: 'A level brown line, with a date beside it.'}
    talk:
      - label: carrying the bell
        about: [how do I carry it, any advice, is it dangerous, what if it rings, on the road]
        say: '"Don''t let it ring on the road," says Oda. "It isn''t particular about which water it moves."'
        again: '"Don''t let it ring."'
      - label: the eel villages
        about: [the eel villages, the neighbours, who else would know, the other shore, who should I ask]
        say: '"The eel villages? No, I shouldn''t ask there. They''re not friendly. I couldn''t tell you why."'
        again: '"I shouldn''t ask there."'
    topics:
      name: '"Oda. Dykemaster, though there''s not much dyke. We''ve never needed it."'
      work: '"I see that the bell is rung, and that the sea takes the hint."'
      prize:
        label: the Tide Bell
        about: [the bell, the Tide Bell, what does it do, what am I looking for, what was taken]
        say: '"Green bronze, about the size of a calf. You''ll know it by the puddles getting out of its way."'
      time:
        label: how long you have
        about: [how long have I got, the spring tide, what if I fail, the sea, when do you need it]
        say: '"Twelve days. Then that stain is where the ducks will be."'
    defaults:
      greet: '"Still here?" says Oda. "So''s the sea."'
  stock-giver-quill:
    like: stock-giver
    pronoun: he
    look: A long, scorched man with no eyebrows. He wears one key round his neck.
    details:
      key: {tags: [metal], look: 'A bedroom key, worn bright.'}
    talk:
      - label: how to treat the boy
        about: [any advice, how do I treat him, what should I say to him, his memory, stories]
        say: '"Don''t tell him stories," says Quill. "Don''t show him things. We don''t know how much room is left."'
        again: '"No stories."'
      - label: whether he was happy
        about: [was he happy, did he like it here, would he run away, his life, did you treat him well]
        say: '"Happy? He has had the best of everything read to him."'
        again: '"The best of everything," says Quill.'
    topics:
      name: '"Quill. Archivist, of one boy."'
      work: '"I had nine thousand books in my care. I went back in four times."'
      prize:
        label: Emmet
        about: [Emmet, the boy, what does he look like, who was taken, who am I looking for]
        say: '"Eleven, pale, and moves his lips. If you say the first line of anything, he has to go on."'
      fire:
        label: the fire
        about: [the fire, the library, your eyebrows, the books, the copying]
        say: '"It took a night. The copying will take thirty years, and we had reached Ab."'
    defaults:
      greet: '"Yes, yes," says Quill, looking past you at the road.'
  stock-giver-tolland:
    like: stock-giver
    pronoun: he
    look: A big man whose belt has three new holes in it.
    details:
      belt: {also: [holes], look: 'The newest hole was made with a nail, this week.'}
    talk:
      - label: carrying the sheaf
        about: [any advice, how do I carry it, keeping it safe, what if it gets wet, soil]
        say: '"Keep it dry, and don''t set it down on soil," says Tolland. "You''d need a spade to get it up."'
        again: '"Dry, and off the ground."'
      - label: the other valleys
        about: [the other valleys, the neighbours, who should I ask, can I tell people, who else would know]
        say: '"No need to say what you''re after, in the other valleys. Say it''s a cow."'
        again: '"Say it''s a cow."'
    topics:
      name: '"Tolland. Reeve, for my sins."'
      work: '"I share out what there is. It''s been getting quicker."'
      prize:
        label: the Mother Sheaf
        about: [the sheaf, the Mother Sheaf, what was taken, what does it do, what am I looking for]
        say: '"An armful of barley, older than the church. It''s warm. Nothing comes up until it''s been round."'
      time:
        label: how long you have
        about: [how long have I got, the sowing, what if I fail, the food, the children]
        say: '"We can sow for a fortnight yet. After that we eat the seed, and after that I don''t know."'
    defaults:
      greet: Tolland nods. His stomach says the rest.
  stock-giver-brehm:
    like: stock-giver
    pronoun: he
    look: Small, grey and exact. He lost two sons on the bridge, and has never been seen to mind.
    talk:
      - label: the wedding
        about: [the wedding, the marriage, the hall, why does it matter, the guests]
        say: '"The wedding must take place," says Brehm. "In the great hall, with all of their family present. All."'
        again: '"All of their family."'
      - label: what she may say
        about: [what will she say, any advice, will she come willingly, her state of mind, can I trust her]
        say: '"She may tell you some wild tale. She has been under a strain."'
        again: '"A strain," says Brehm.'
    topics:
      name: '"Brehm. Chancellor of the left bank."'
      work: '"I arrange things. Lately, flowers."'
      prize:
        label: Lady Isaude
        about: [Isaude, the bride, who was taken, what is she like, the lady]
        say: '"Twenty-four, tall, and reads whatever is left lying about. It is her only fault."'
      war:
        label: the war
        about: [the war, the truce, the bridge, your sons, the other bank]
        say: '"Thirty years, over a toll. I bear no grudge. It would be inefficient."'
    defaults:
      greet: Brehm inclines his head by the correct amount.
  stock-giver-perrin:
    like: stock-giver
    pronoun: she
    look: An old priestess in four shawls, holding her hands out to a cold grate from habit.
    details:
      shawls: {pronoun: they, also: [shawl], look: Each was lent by someone who is now cold.}
      grate: {also: [hearth], look: 'Laid, with dry sticks. It has been tried forty times.'}
    talk:
      - label: what the god likes
        about: [any advice, what does she like, how do I look after her, offerings, feeding her]
        say: '"She likes a bit of bacon rind," says Perrin. "And to be told what the neighbours are doing."'
        again: '"Bacon rind, and gossip."'
      - label: whether the god speaks
        about: [does she speak, can she talk, will I hear her, what does she say, her voice]
        say: '"If she seems to say anything, pay no heed. It takes training."'
        again: '"Pay no heed."'
    topics:
      name: '"Perrin. Mother, by courtesy."'
      work: '"I dust her, and pass on her remarks."'
      prize:
        label: Little Ansa
        about: [Ansa, the god, what was taken, what does she look like, what am I looking for]
        say: '"So high, and black as a pot. You''d take her for a doorstop, until you picked her up."'
      cold:
        label: the cold
        about: [the cold, the fires, how long have I got, what if I fail, the snow]
        say: '"We''re sleeping six to a bed and eating the flour raw. The old ones will go first. I''m the old ones."'
    defaults:
      greet: '"Come in to the fire," says Perrin, and then remembers.'
  stock-giver-crewe:
    like: stock-giver
    pronoun: she
    look: A handsome woman with a chain of office. She drinks only wine, and has done since spring.
    details:
      chain: {also: [chain of office], tags: [metal], look: 'Silver anchors, and a new link with a cistern on it.'}
      wine: {also: [flask, cup], look: She has brought her own.}
    talk:
      - label: the fever
        about: [the fever, the sickness, how bad is it, how did it spread, the sick]
        say: '"I never thought that it would spread so, with him gone," says Crewe. "I mean, nobody thought."'
        again: '"Nobody thought," says Crewe.'
      - label: the doctor's theories
        about: [his theories, what causes it, what did he think, any advice, what had he found]
        say: '"He has theories. You needn''t listen to the theories. Just bring the hands."'
        again: '"Just the hands."'
    topics:
      name: '"Crewe. Harbourmaster. It''s on most of the public works."'
      work: '"I gave this town a quay, a crane and piped water. Now I sign for lime."'
      prize:
        label: Doctor Senn
        about: [Senn, the doctor, who was taken, what is he like, the physician]
        say: '"Small, rude and never wrong. You''ll want to hit him by the second day."'
      time:
        label: how long you have
        about: [how long have I got, what if I fail, how many will die, the sheds, when do you need him]
        say: '"We lose nine a day. With him it was two."'
    defaults:
      greet: '"Don''t shake hands," says Crewe. "Nobody does, now."'
  stock-giver-voyle:
    like: stock-giver
    pronoun: she
    look: Fur collar, inked thumb. Her family has been elected for two hundred years, by eleven voters.
    details:
      collar: {also: [fur], look: Marten. It has been to a great many dinners.}
      thumb: {also: [ink], look: Black from sealing things.}
    talk:
      - label: the envoy
        about: [the envoy, the king, how long have I got, the dinner, what if I fail]
        say: '"I can keep the envoy at dinner for twelve days," says Voyle. "After that we run out of courses."'
        again: '"Twelve days of courses."'
      - label: carrying the charter
        about: [any advice, how do I carry it, wrapping it, can I read it, keeping it safe]
        say: '"Bring it wrapped. Both sides. It tarnishes."'
        again: '"Wrapped. Both sides."'
    topics:
      name: '"Voyle. There has always been an Alderman Voyle."'
      work: '"I represent the people. I know all eleven personally."'
      prize:
        label: the Bronze Charter
        about: [the charter, the Bronze Charter, what was taken, what does it say, what am I looking for]
        say: '"A bronze plate, the size of a door. It says that we belong to nobody. That is all that one need read."'
      city:
        label: the city
        about: [the city, Ostrey, the election, the voters, freedom]
        say: '"Forty thousand free souls, and hardly any of them any trouble."'
    defaults:
      greet: '"Our champion," says Voyle, as if reading it off a card.'
  stock-giver-hale:
    like: stock-giver
    pronoun: he
    look: Stooped, with blue miner's scars on his hands. He has not slept, and he keeps his back to the window.
    details:
      scars: {pronoun: they, also: [hands], look: 'Coal, healed in under the skin.'}
      window: There are smears on the outside, at the height of a face.
    talk:
      - label: the dead
        about: [the dead, the knocking, what do they want, are they dangerous, who are they]
        say: '"They come to my door most," says Hale. "It''s the nearest, I suppose."'
        again: '"Mine''s the nearest door."'
      - label: the oil
        about: [the oil, who lit the lamp, why do you keep it, who pays, thirty years]
        say: '"Thirty years I''ve bought the oil myself. Nobody asked me to."'
        again: '"Nobody asked me to."'
    topics:
      name: '"Hale. Sexton."'
      work: '"I put them in and keep them in. I was down the pit before."'
      prize:
        label: the Night Lamp
        about: [the lamp, the Night Lamp, what was taken, what does it do, what am I looking for]
        say: '"A miner''s lamp, with a blue flame. Don''t look at it long, or you''ll wake up Thursday."'
      pit:
        label: the mine
        about: [the mine, the pit, your scars, were you a miner, why did it close]
        say: '"It closed," says Hale.'
    defaults:
      greet: Hale starts. "Oh. You didn't knock. Thank you."
  stock-giver-maddock:
    like: stock-giver
    pronoun: he
    look: The keeper of the gate, in a new pair of boots.
    details:
      boots: {pronoun: they, also: [boot], look: 'Calf, and they still squeak.'}
    talk:
      - label: what he saw
        about: [what did you see, that night, the gate, who was on watch, what happened]
        say: '"I saw nothing," says Maddock. "I can''t think how. Bring {prize} home, and I''ll sleep again."'
        again: '"Nothing," says Maddock. "Not a thing."'
    topics:
      name: '"Maddock. Warden of the gate."'
      work: '"I open it in the morning and shut it at night. It''s a position of trust."'
      boots:
        label: his boots
        about: [your boots, new boots, where did you get the boots, what did they cost, nice boots]
        say: '"An aunt," says Maddock. "She died."'
      time:
        label: how long you have
        about: [how long have I got, what if I fail, is it urgent, when do you need it, how far is it]
        say: '"Eight days there, if you don''t stop. I wouldn''t stop."'
    defaults:
      greet: '"All''s well," says Maddock, from habit.'
