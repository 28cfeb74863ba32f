scenes:
  lake-wall:
    title: The Lake Wall
    also: [wall, lake wall, ramparts]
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
    look: >-
      The top of the town wall, with the frozen mere on one side and Skarrow on the other. {if warden.here: Warden
      Ketter {if warden-lives: is bandaged and breathing | is bleeding {if warden.sheltered: just inside the tower door |
      into the snow}}.} {if marksman.standing: Two
      crossbowmen are winding, behind a sledge out on the ice.} Steps go down to the hall.
    details:
      parapet:
        also: [wall, battlements, stones, merlon, loophole, cover]
        tags: [stone]
        look: Chest high, and built by a shorter people.
        verbs:
          'hide, duck, crouch': You get your head below the stone. It does nothing for anyone else.
          'climb, jump': It is thirty feet down to the ice, and there is no way back up.
      sledge:
        also: [sled, mantlet, sledge rope, rope]
        tags: [distant]
        look: >-
          {if marksman.standing: A farm sledge with a barn door nailed to the front. | There is only its track now,
          going back toward the camp.}
      footprints:
        also: [tracks, prints, feet, bare feet, footsteps]
        pronoun: they
        tags: [distant]
        look: >-
          {if mere.revealed: Boots, runners, and one line of small bare feet. | Boots and runners, mostly. A search of
          the mere might sort them out.}
      tower-door:
        also: [tower, door, doorway]
        look: '{if warden.sheltered: Thick oak | Ten steps away}, and out of sight of the ice.'
        verbs:
          'open, enter': >-
            It stands open. {if marksman.standing: It is the Warden who needs to be on the other side of it. | There is
            nothing in there but shelter.}
      steps:
        also: [stairs, stair]
        pronoun: they
        tags: [stone]
        exit: hall
        look: Two hundred of them, glazed like buns.
      sentries:
        also: [sentry, guards, watch, watchmen, everyone, everybody]
        pronoun: they
        look: Shopkeepers with spears. They are all looking at the keys.
        verbs:
          'talk, ask, order, address':
            label: Call to the sentries
            secret: yes
            about: [tell everyone to get down, 'Everyone, take cover', call for help, 'Somebody, fetch a doctor']
            say: >-
              {if marksman.standing: They get down behind the parapet, and hold on to their spears. Nobody is coming
              across those ten steps but you. | {if warden-lives: "Yes, Warden," says one, and looks to see if he has
              the right one. | "The doctor won't leave his sick," says one. "She'd have to be seen to here, or
              carried."}}
      town:
        also: [skarrow, houses]
        tags: [distant]
        look: Steep roofs round a bell tower. About one chimney in three is smoking.
      snow: {also: [drift, frost], look: Dry as salt. It squeaks.}
      camp:
        also: [tents, duke's camp]
        tags: [distant]
        look: It has streets, by now, and a better smell of cooking than the town.
      chimneys: {also: [roofs, smoke], pronoun: they, tags: [distant], look: You can tell who has furniture left.}
      ice:
        also: [black ice]
        tags: [distant]
        look: Clear enough, near the wall, to show a pike stopped in the act of turning.
    verbs:
      listen: >-
        {if marksman.standing: A ratchet, clicking slowly. | Wind.} Under it the ice is singing, a long way out.
      smell: Cold iron, and somebody else's breakfast.
    figurative: [cousin, morning, target, breakfast, count]
    answers:
      useful: >-
        {if marksman.standing: The tower door is ten steps away. They won't stay for a target that they can't see. | The
        steps go down to the hall, and there is a doctor next door to it.}
      next: The ice will bear men today. By the third night it will bear anything.
    people:
      warden:
        name: Warden Ketter
        pronoun: she
        also: [warden, ketter, old warden, small woman, old woman, wounded woman]
        tags: [townsfolk]
        look: >-
          A small woman with ink on her lip. {if warden-lives: She is the colour of tallow, and cross. | The bolt
          moves when she breathes. She could be saved, if it were done here.}
        details:
          bolt:
            also: [arrow, quarrel, shaft]
            look: >-
              {if warden-lives: It is out. She has kept it, to enter in the accounts. | Four inches of it are showing,
              under the ribs on the left.}
            verbs:
              'pull, remove, take': >-
                {if warden-lives: "That is town property," she says. | It is barbed. It will have to go on through, by
                someone who is ready to tend the wound.}
          wound:
            also: [blood, bleeding, injury, ribs]
            look: >-
              {if warden-lives: Packed at both ends, and holding. | Dark and steady, with no froth in it. It could be
              healed.}
          ink: {also: [lip, face], look: She sucks her pen when she is subtracting.}
        talk:
          - topic: five-hundred
            label: what she wants of you
            about:
              [the count, five hundred, the town, what do you want me to do, why five hundred, any advice,
               how do I save the town, what do you need from me, what are my orders, any last words, what is my task,
               what happens on the third morning]
            say: >-
              "Don't try to save all of it," she says. "I did, and look. Save five hundred."
            again: '"Five hundred," she says. "Any five hundred."'
          - topic: suspicions
            label: what she suspects
            about:
              [pask, barley, the granary, food, the frost, is anyone hiding something, who can't I trust,
               who do you suspect, is there a traitor]
            when: infirmary.here
            say: >-
              "Pask has barley somewhere," she says. "I could never prove it. And the Duke didn't get this frost by
              praying."
            again: '"Pask," she says. "Look at his walls."'
        topics:
          name: >-
            "Ketter. Two t's, if it comes to a stone."
          work: '"Warden, nineteen years. It was mostly drains."'
          health:
            about: [how bad is it, does it hurt, are you dying, where are you hit, can you stand, stay with me, hold on]
            say: >-
              {if warden-lives: "It hurts when I am asked about it." | "I have been shot," she says. "Either do
              something or go and be Warden."}
          here: >-
            {if lake-wall.here: "We never built it high on this side. We had a lake." | "I voted against the wool
            exchange. I said that nobody would ever use it."}
          next: >-
            {if lake-wall.here: "Go down to the hall, and ask for Tibby. Do as she says, and let it look like your
            idea." | "{if day == 3: Get them all round one fire, and keep the door shut | Find what is getting worse
            fastest, and stand in front of it}."}
          keys:
            label: the keys
            about:
              [keys, what do the keys open, what are these for, take them back, do you want the keys back,
               which key is which, what do they unlock]
            say: >-
              "Gates, granary, lamp room. Three of them open nothing that I ever found. No, I don't want them back."
          why-me:
            label: why she chose you
            about:
              [why me, cousins, why give them to me, I am a stranger, isn't there someone else, I don't want the job,
               why pick me, I am not a leader, I am only passing through, you have the wrong person, why an outsider]
            say: >-
              "You'll have to choose between streets," she says. "I wanted somebody who wasn't born in one."
          duke:
            label: the Duke
            about:
              [the duke, oss, the army, the siege, what does he want, who is attacking us, who is the enemy,
               who is besieging us, why is he attacking, how many men has he]
            say: >-
              "He needn't take the town. He need only make it smaller."
          assessor:
            label: the assessor
            about:
              [the assessor, the league, the law, the charter, when does he come, will help come, reinforcements,
               is anyone coming to relieve us, who does the counting, how long must we hold]
            say: >-
              "One man on a mule, the morning after the longest night. He counts whoever is breathing. It is all the
              help that the League sends."
          crossbowmen:
            label: the crossbowmen
            about:
              [crossbowmen, who shot you, the archers, the grey pikes, mercenaries, the sledge, who are those men,
               who is shooting, the snipers, who hired them]
            say: >-
              "Grey Pikes. Hired. I don't suppose that they knew who I was, which is galling."
          ice:
            label: the ice
            about:
              [the ice, the mere, the lake, why did it freeze, the cold, footprints, has it ever frozen before,
               is the frost natural, is it magic]
            say: >-
              "There are hot springs under that mere," she says. "It can't freeze. I have it in writing."
          knocking:
            label: the knocking
            about: [knocking, the guest, the dead, who is knocking, the god]
            say: '"I get my predecessor. He wants to know what I have done with the place."'
          tibby:
            label: Tibby
            about:
              [tibby, the clerk, the girl, who keeps the slate, who can help me, who can I trust, who can I rely on,
               who is your deputy, who should I talk to]
            say: '"The only officer I have who can add. See that she eats."'
          doctor:
            label: the doctor
            about:
              [anstey, the doctor, the infirmary, is there a surgeon, a healer, where can I find a medic,
               who can treat you]
            say: '"Anstey, next door to the hall. He will look at my teeth."'
          rusk:
            label: Rusk
            about: [rusk, the sergeant, can I trust rusk, the gate sergeant, her notebook]
            say: >-
              "She did what I ordered, once, and I haven't been able to look at her since."
          farthing:
            label: Farthing
            about: [farthing, the deserter, the drummer, can I trust farthing, is he a spy]
            say: '"He told me that I looked well. Draw your own conclusions."'
          hoard:
            label: the barley
            about: [pask hid the barley, the hoard, forty sacks, the false wall, you were right about pask]
            evidence: knows-hoard
            say: '"Forty," she says, and shuts her eyes. "I had guessed thirty. It will be the seed, poor man."'
          losses:
            label: how it is going
            about:
              [how am I doing, the slate, we lost people, last night, how many are left, am I doing all right,
               did I choose right, how many people do we have]
            when: infirmary.here
            say: >-
              {if souls >= 600: "{souls}," she says. "I hear it through the wall. You have some to spend." |
              "{souls}," she says. "I hear it through the wall. Don't come here to be forgiven, I haven't the
              breath."}
          headcount:
            label: how many there are
            about:
              [how many people do we have, how many people do we have right now, how many are we, how many are left,
               population, how many can we lose, how many live here]
            when: lake-wall.here
            say: '"{souls}, at the last chalking. It was eleven hundred at harvest."'
          lamp-room:
            label: the lamp room
            about: [the lamp room, what is the lamp room, what is in the lamp room]
            secret: yes
            say: '"Empty, since we drank the oil. It is the only door that locks from outside, so bear it in mind."'
        defaults:
          ask:
            - '"I have only so many breaths," she says, "and none for {said.topic}. Ask Tibby."'
            - >-
              "I can't tell you about {said.topic}. Put it under any other business."
          tell: '"Noted," she says.'
          show: She looks at it without moving her head. "Your business, now."
          accuse: '"Put it in writing. There is a box."'
          refuse: '"You have the keys. I am a member of the public."'
          greet: '"Warden," she says, and seems to enjoy it.'
          thank: >-
            "It wasn't a present."
          praise: '"Save it for the stone."'
          apologise: >-
            "Don't start that. You'll be at it all week."
          insult: '"I have had that from aldermen."'
          threaten: '"You will have to queue."'
          promise: '"I shall hold you to it, from here."'
          farewell: '"Five hundred," she says.'
        request: Ask the Warden to tell the town that you speak for her
        requests:
          [tell the town that I speak for you, will you back me, make it official, give me your authority,
           tell them I am in charge, vouch for me, name me your successor]
        willing: warden-lives
        convinced:
          - She has a sentry repeat it back to her, and sends him to shout it at the bread queue.
          - setback: queue
        trouble:
          - label: resentful
            say: It is her town, and she has just had to hear herself give it away.
            remedy: {label: Ask the Warden how she would do it, do: {run: gm-wear-down}}
        mended:
          - You push the bolt through, and pack both holes. She calls you something that you wouldn't have thought she knew.
          - remember: warden-lives
        attacked: {run: outrage}
    foes:
      marksman:
        name: the crossbowman
        pronoun: he
        also: [crossbowmen, archer, archers, shooter, shooters, hob, little hob, snipers, bowmen, marksmen, attackers]
        count: 2
        toughness: weak
        harm: minor
        morale: flees
        tags: [ranged, far, pike]
        look: Grey coats, and fingers so cold that it takes them a slow count of forty to wind.
        details:
          crossbows:
            also: [crossbow, bows, bow, windlass]
            pronoun: they
            tags: [distant]
            look: Heavy ones, wound with a crank.
          coats:
            also: [coat, grey coats, fingers]
            pronoun: they
            tags: [distant]
            look: The grey of the Pikes, with straw sticking out at the cuffs.
        request: Shout to the crossbowmen that they have done enough
        requests:
          [stop shooting, hold your fire, you have done enough, go back to your camp, leave us alone, cease fire,
           clear off, she is down already]
        disposed: knows-unpaid
        lever: >-
          "We're to stay until we've hit something worth a breakfast," one calls back.
        meet:
          label: Throw the crossbowmen a breakfast
          when: hero.supplies
          do:
            lose: supplies
            mark: {marksman: [asked, met]}
          examples:
            [throw them some food, toss them a ration, give them breakfast, offer them my bread,
             lob them something to eat]
        convinced: [They confer. It is nearly breakfast., dismiss: marksman]
        defeated: Nothing else moves on the ice.
        topics:
          name: >-
            "Hob!" calls one. "So's he!"
          work: '"Grey Pikes! Second company!"'
          health: >-
            "Can't feel my feet, thanks!"
          here: '"It creaks!" one calls. "Is it meant to creak?"'
          warden:
            label: the woman they shot
            about:
              [the warden, why did you shoot her, who sent you, your orders, the duke, what do you want,
               the grey pikes]
            say: '"Was that somebody? We were only told to hit a hat!"'
        defaults:
          ask:
            - >-
              "Don't know about {said.topic}! Stand up a bit, and ask again!"
            - '"Not telling you about {said.topic}!"'
          tell: '"If you say so!"'
          show: '"Hold it higher!"'
          accuse: >-
            "It's a job!"
          refuse: '"Not in the contract!"'
          greet: '"Morning!"'
          thank: They look at each other.
          apologise: '"No harm done, this end!"'
          insult: >-
            "That's his mother too!"
          threaten: They pull the sledge a little straighter.
          farewell: '"Mind the steps!"'
    things:
      mere:
        name: the mere
        also: [lake, waves, frozen lake, tracks on the ice]
        tags: [distant]
        look: Two miles of black ice. It froze so fast that there are waves in it, and the snow on it is scribbled with tracks.
        reveals:
          - Beside the sledge's tracks runs another line, of small bare feet. They come from the middle of the mere.
    actions:
      drag:
        label: Drag the Warden out of their sight
        intent: danger
        approach: force
        examples:
          [I drag the warden into cover, I pull her to safety, I carry her into the tower, I shield the warden,
           get her behind the wall, haul Ketter through the tower door, move her out of the line of fire,
           get her out of range, get her indoors, pull her out of danger, drag her inside,
           "Rusk, cover me while I get her inside", "Rusk, help me get her inside"]
        when: scene.fight and warden.here
        do:
          - You get her through the tower door by the collar. With nothing left to shoot at, they pick up the sledge rope.
          - mark: {warden: sheltered}
          - flee: marksman
      carry:
        label: Carry the Warden to the doctor yourself, though it takes the morning
        examples:
          [I take her to a doctor, I fetch a surgeon, I carry the warden to the infirmary, I get help for her,
           pick her up and carry her down, bring Ketter to the doctor, rush her to the hospital, carry her to a healer]
        when: warden.here and not warden-lives and not scene.fight
        do:
          - It is two hundred icy steps, and you take them one at a time. She lives. Nobody has been giving orders meanwhile.
          - remember: warden-lives
          - advance: army
          - go: hall
    costs:
      - for: [risking, fighting, healing, casting]
        when: scene.fight
        once: yes
        say: A sentry comes to help, standing upright. He was called Wil.
        add: {souls: '-1'}
      - for: [risking, fighting]
        say: The steps are glazed, and you go down four of them on your hip.
        disadvantage: hero
      - for: searching
        say: You stare at the glare until there is a green hole in everything.
        disadvantage: hero
      - for: [searching, healing]
        say: You need your gloves off for it, and the wind has your fingers.
        disadvantage: hero
      - for: talking
        say: The cold gets into your throat, and leaves you half a voice.
        disadvantage: hero
    hard:
      - for: [searching, risking]
        say: You lean on the parapet with a bare hand, and it keeps the skin.
        harm: minor
      - for: [talking, searching]
        when: marksman.standing
        say: You have shown your head for too long. A bolt opens your scalp.
        harm: minor
      - for: talking
        say: A sentry has heard how unsure you sound, and he has a wife in the bread queue.
        run: stir-queue
      - for: [risking, healing]
        when: hero.supplies
        say: Your pack slides to the edge, and something goes over.
        lose: supplies
    exits:
      hall:
        label: 'Go down to the hall{if warden.here and not warden-lives: , though the Warden is still bleeding}'
        also: [down, hall, town, steps, downstairs, onward]
        do:
          - when: not warden-lives
            say: She is dead before they find a door to carry her on.
            add: {souls: -1}
            dismiss: warden

  hall:
    title: The Warden's Hall
    also: [hall, warden's hall, town hall, great hall, headquarters]
    tags: [indoors, town, crowd]
    say:
      - >-
        The hall has the biggest hearth in Skarrow, and forty families asleep round it. Over the mantel hangs a slate
        with {souls} on it. A girl of twelve called Tibby does the chalking, and has your troubles ready in order.
      - when: day == 1 and watches == 2
        say: >-
          "The ice-cutters have a plan, down at the Staithes, and the old engine on the tower's broken. The granary's
          short. And people are hearing knocking, and the library won't say what it is." She looks at the window.
          "There's light for two of those."
      - set: {chalked: souls}
    # The hall lies on the way to everywhere, so each of these is said once.
    again:
      - when: night
        say: You come back to the hall in the grey of the morning, and Tibby is waiting with the rag.
      - when: day == 1 and watches == 1
        once: yes
        say: The sun is as high as it will get, about level with the roofs.
      - {when: day == 2 and watches == 1, once: yes, say: Another of the council benches has gone on the fire.}
      - {when: day == 3 and watches == 1, once: yes, say: 'They are chalking the squares smaller, to get everybody in.'}
      - {when: long-cut.active and not night, once: yes, say: A good many of the people lying here could hold a saw.}
      - when: not night and not watches and not hall.blue
        say: >-
          {in turn: The windows have gone blue. "They want you on the bell tower," says Tibby. | Dusk again. Tibby
          points her chalk at the bell tower. | "That's all the light there is," says Tibby. "Bell tower."}
        mark: {hall: blue}
      - {when: night, unmark: {hall: blue}}
    look: >-
      Forty families lie round the great hearth. The slate over the mantel says {souls}, and Tibby stands under it
      with the chalk. It is day {day} of 3, {if watches >= 2: with two watches of light to spend | {if watches: with
      one watch of light left | and the light is going}}.
    details:
      families:
        also: [people, sleepers, townsfolk, refugees, crowd, children, family, everyone, everybody, townspeople, folk]
        pronoun: they
        look: Each has chalked a square on the floor, and they call on one another.
        verbs:
          'wake, rouse': Asleep, they aren't hungry. You leave them.
          'talk, ask, greet':
            label: Speak to the families
            secret: yes
            about: [tell them the news, tell them to listen]
            say: >-
              {cycle: A few heads come up, and go down again when they see that you aren't carrying anything. | "We'll
              do as the keys say," says a woman. "Only tell Tibby, and she'll tell us when."}
          'address, rally, encourage, comfort, reassure':
            label: Put some heart into the families
            secret: yes
            about:
              [make a speech, give a rousing speech, 'Everyone, stay calm', 'Everyone, listen to me',
               'Everyone, it will be all right', 'Everyone, we can hold this town',
               'Everyone, we will get through this', 'Everyone, I am the new Warden',
               'Everyone, hold on until the count', hold up the keys, listen everyone]
            say: You say that it is only until the count. A woman asks you, politely, to keep your voice down.
            again: They hear you out. It is warmer than not listening.
          caution:
            label: Put the families on their guard
            secret: yes
            about: ["Everyone, don't answer the knocking", 'Everyone, keep the doors shut', 'Everyone, stay indoors']
            say: '"We know," says a man. "It''s easy, in the daytime."'
          canvass:
            label: See how the families are doing
            secret: yes
            about: ['Everyone, how are you', 'Everyone, what do you need', 'Everyone, how are you holding up']
            say: '"Mustn''t grumble," says a woman. "It uses you up."'
      squares:
        also: [square, floor]
        pronoun: they
        look: Two yards by two. Some have chalked in a doormat.
      old-man:
        also: [grandfather]
        look: He has the place nearest the fire, and watches everything that goes into a mouth.
      mantel:
        also: [mantelpiece, chimney piece]
        tags: [stone]
        look: Carved with the town's arms, which are a fish and a receipt.
      stool:
        also: [three-legged stool, little stool, seat]
        look: >-
          Child-sized, and polished by dusting. In a room with no space to lie down, it has a yard clear all round it.
        verbs:
          sit:
            about: [sit on the stool]
            say: '"Not there," say several people, without waking.'
          'take, move, burn, lift': Its legs go down into the hearthstone. The hall was built round it.
      benches:
        also: [bench, council benches, firewood, wood, fuel]
        pronoun: they
        tags: [seat]
        look: >-
          {if day == 1: The back benches have gone, and they have started on the aldermen. | {if day == 2: Three are
          left, and you sleep on one. | One is left, and a man is measuring it.}}
        verbs:
          'burn, break': Tibby has them down to the hour. "Not till two," she says.
      chair:
        also: [warden's chair]
        tags: [seat]
        look: Black oak, with a cushion worn to the shape of somebody smaller.
      window:
        also: [windows, shutters]
        look: >-
          {if watches >= 2: The sun is just clearing the wall. | {if watches: The sun is resting on the roofs. | Blue,
          and getting darker.}} The frost is on the inside.
        verbs:
          'open, break': It has been caulked with the council minutes, and nobody would thank you.
      street-door:
        also: [door, doors, step]
        look: A blanket is nailed over it. Everything that wants you is on the other side.
        verbs:
          'open, enter': You will want to know where you are going first. It lets the heat out.
          knock: Forty families stop breathing. "Please don't," says Tibby.
      bell-tower:
        also: [belfry, bell]
        tags: [distant]
        look: Across the yard. They will want you up there at dusk, when both watches are spent.
      sheet:
        also: [sheets, pole, white flag]
        when: day >= 2
        look: Tibby keeps it behind the door, and has never said what for.
      sun:
        also: [sky, daylight]
        tags: [distant]
        look: "{if watches: Small and red, and no use to anyone. | Gone, behind the Duke's tents.}"
      roofs:
        also: [rooftops]
        pronoun: they
        tags: [distant]
        look: The snow lies thickest on the houses with no fire.
      baby:
        also: [babies, infant, sick baby]
        verbs:
          'heal, treat, help, warm':
            label: See to the baby
            secret: yes
            about: [treat the baby, help the baby]
            say: >-
              You put it inside her dress, next to the skin, and move them both a yard nearer the fire. It is all the
              medicine that there is.
          'take, hold, lift, touch': It weighs about as much as the keys. She keeps hold of a corner of the shawl.
        look: >-
          Five weeks old, and very good. It has stopped troubling to cry. There is nothing wrong with it but the cold
          and what its mother eats.
      mother:
        also: [woman, baby's mother, young mother]
        pronoun: she
        verbs:
          'reassure, comfort, talk, ask':
            label: Speak to the baby's mother
            secret: yes
            about:
              [tell her the baby looks better, the baby looks better, the baby will live,
               tell the mother to keep it warm, tell her the truth about the baby]
            say: '"I thought so," she says, before you have finished, and tucks it in again.'
        look: Nineteen or so. She is watching your face, to find out how her baby is.
      blanket: It has frozen as stiff as the door, and bulges when the wind blows.
      stoker:
        also: [poker]
        pronoun: he
        look: He moves one stick at a time, and thinks about it first.
    verbs:
      listen: Coughing, in about nine keys, and the squeak of chalk.
      smell: Wet wool, and varnish burning.
      'parley, negotiate':
        label: Go out under a flag, to parley with the Pikes
        secret: yes
        when: watches and day >= 2 and not pikes-out
        means: it takes a watch
        about: &parley
          [I want to parley, arrange a parley, 'Tibby, arrange a parley', parley with the Pikes, accept the parley,
           negotiate with the mercenaries, I want to talk to their captain, send word that I will parley,
           'Tibby, tell the captain I will meet her', meet their captain under a flag of truce,
           open talks with the Pikes, take a flag of truce out to the Pikes]
        add: {watches: -1}
        set: {faced-pikes: 1}
        go: pike-camp
      'treat with, parley, negotiate':
        label: Ask for a parley
        secret: yes
        when: not watches or day == 1 or pikes-out
        about: *parley
        say: >-
          {if pikes-out: "You've done them," says Tibby. | {if day == 1: "They shoot at flags," says Tibby. "They might
          not tomorrow. They're very cross with him about something." | "Not in the dark," says Tibby. "They'd not see
          the flag."}}
      ascend:
        label: Make for the bell tower
        secret: yes
        when: watches
        about: [climb the bell tower, go to the bell tower, go up the bell tower]
        say: >-
          "Not till dusk," says Tibby. "There's nothing to see yet. If you've really nothing to do, you could sleep."
      mount:
        label: Climb the bell tower
        secret: yes
        when: not watches and day < 3
        about: [up the bell tower, 'the bell tower, then']
        do: {when: day == 1, go: first-dusk, otherwise: {go: second-dusk}}
      raid:
        label: Go out under a sheet, to raid the horse lines
        secret: yes
        when: watches and day == 3 and not horse-lines.visited
        means: it takes a watch
        about: [raid the horse lines, rescue the hostages, sneak into the Duke's camp, go and free the hostages,
                sneak out to the horse lines]
        add: {watches: -1}
        set: {faced-army: 1}
        go: horse-lines
      requisition:
        label: Go to the library, to see about burning the books
        secret: yes
        when: watches and not (books-burnt or wall-lost)
        means: it takes a watch
        about:
          [order the library's books burned for firewood, burn the library's books, burn the books for firewood,
           fetch firewood from the library, 'Tibby, have the books burned', give out the books as fuel]
        add: {watches: -1}
        set: {faced-guest: 1}
        go: library
      'pop, nip':
        label: Step next door to the infirmary
        secret: yes
        about: [pop next door to the infirmary, pop next door, nip next door, look in on the infirmary]
        go: infirmary
      petition:
        label: Send word to the Duke
        secret: yes
        about: [I want to parley with the Duke, negotiate with the Duke, send a message to the Duke, write to the Duke]
        say: >-
          "He only takes surrenders," says Tibby. "It's the Pikes that can be talked to{if day == 1: , but not today}."
      recruit:
        label: Call for volunteers
        secret: yes
        when: not long-cut.active
        about:
          [call for volunteers, I need volunteers, recruit people, ask for volunteers to cut the ice, raise a militia]
        say: >-
          {if long-cut.done: "The Cut's finished," says Tibby. "Let them lie down." | Nine hands go up. "Everyone who
          can stand is on the wall already," says Tibby. {if not staithes-lost: "The ice-cutters will want hands, once
          you've been down and set them going."}}
      'delegate, split up':
        label: Send {follower} on an errand
        secret: yes
        when: follower.ally and watches
        about:
          [split up, 'Rusk, you take the granary', 'Rusk, you take the library', 'Rusk, you take the Staithes',
           'Rusk, you see to the engine', 'Rusk, you take the gate', 'Rusk, you go to the bakehouse',
           send Rusk to the granary, send Farthing to the library, send Rusk on an errand, send Farthing on an errand]
        say: >-
          "It's no good sending," says Tibby. "By day they only do it for the keys. You can send {follower} at dusk,
          when it's just standing somewhere."
      pray: You keep it short. The only god known to be listening is the wrong one.
    figurative: [ghosts, troubles, plan, sum, light, number, division]
    enter:
      when: night
      run: dawn
    people:
      tibby:
        name: Tibby
        pronoun: she
        also: [girl, clerk, clerk's daughter, child, kid, little girl, lass]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: The town clerk's daughter, in the town clerk's coat. He was number thirty-one.
        details:
          coat:
            also: [clerk's coat, sleeves]
            look: The cuffs are turned back three times. His spectacles are still in the pocket.
          chalk:
            look: An inch of it. She has worked out that it will last.
            verbs:
              take: >-
                "It's the only bit," says Tibby, and puts it behind her.
          rag: {also: [cloth, duster], look: It gets more use than she would like.}
          spectacles:
            also: [glasses]
            pronoun: they
            look: Folded, in the top pocket. She polishes them with the slate rag.
        talk:
          - topic: watches
            label: how the day is spent
            about:
              [watches, how much time do I have, how does this work, what is a watch, what happens at dusk,
               how many places can I visit, what time is it, how long have we got, how long until dark,
               how much daylight is left, hours, why only two, what if I skip one, can I do them all,
               what happens to the ones I leave, how long until the count]
            when: day == 1 and watches
            say: >-
              "Each thing you don't go and see to gets worse by dusk," says Tibby. "The infirmary's only next door, so
              that doesn't count."
            again: '"Two watches, and what you leave gets worse," says Tibby.'
          - topic: granary
            label: the granary
            about:
              [the granary, barley, pask, food, how much grain is left, why is the granary short, rations,
               do we have enough to eat, food shortage, how long will the food last, supplies, who runs the stores,
               where did the rest go, is someone stealing, missing sacks, do you trust the alderman,
               where can we get grain, where can I find food, what can be done about the grain]
            when: not barley-shared and not stores-lost
            say: >-
              "Alderman Pask says nineteen sacks," says Tibby. "Father made it fifty-nine, and Father was never out by
              more than one."
            again: '"Fifty-nine take away nineteen," says Tibby. "It must be somewhere."'
          - topic: knocking
            label: the knocking
            about:
              [knocking, the guest, the cold, who is knocking, what are people hearing, the voices, are you scared,
               have you heard it yourself, ghosts, what does it sound like, noises at night]
            say: >-
              "It knocks like people you know," says Tibby. "I get Father. I put my fingers in my ears and do long
              division."
            again: >-
              "I'm up to seven figures," says Tibby.
          - topic: beast
            label: the Duke's beast
            about:
              [the beast, the tusker, the duke, the army, how will they attack, defences, the enemy,
               can the gates hold, how many soldiers has he, who is besieging us, the monster, do we have fighters]
            when: not (ouse.convinced or patience.mended or nan-loose or staithes-lost)
            say: >-
              "The Duke has a beast for breaking gates," says Tibby. "The ice-cutters want to drown it and the smith
              wants to shoot it. Both want you."
            again: '"Drown it or shoot it," says Tibby. "The Staithes or the engine tower."'
          - topic: sum
            label: the sum for the last day
            about:
              [how do we win, the sum, firewood, will we make it, what will kill us, our chances, can we survive,
               is there any hope, do we have enough fuel, what is the biggest danger, what are we short of]
            when: day == 1 and not (barley-shared or books-burnt)
            say: >-
              "I've done the sum for the last day," says Tibby. "Forty if there's no more grain, and forty if there's
              nothing to burn. And forty if nobody sees to the dead, when they start."
            again: '"Grain, firewood and the dead," says Tibby. "Forty each."'
          - topic: babies
            label: any good news
            about: [good news, babies, births, anything good, has anyone been born, cheer me up, any newborns]
            when: day == 2
            say: '"Two babies yesterday," says Tibby. "I checked, and they count the same as anybody."'
            add: {souls: 2}
            again: >-
              "Both girls. They're both called after the Warden."
          - topic: spare
            label: whether she has counted everyone
            about:
              [is the count right, have you counted everyone, did you count yourself, anyone left off,
               are you sure of the number, have you missed anybody, could we add anyone]
            when: day == 3
            say: >-
              "I've been leaving myself off," says Tibby. "So there's one spare, if it's close."
            add: {souls: 1}
            again: >-
              "I'm on it now," says Tibby. "It feels less safe."
        topics:
          name: >-
            "Tibby. It's Tabitha on the rolls, but I do the rolls."
          work: >-
            "I'm not the clerk. I'm just doing it until there is one."
          health:
            about:
              [have you eaten, have you slept, how are you holding up, are you hungry, have you eaten today,
               when did you last eat, did you have breakfast, are you eating,
               have you had anything today, have you had anything to eat, the warden said to see that you eat]
            say: >-
              {if tibby.offended: "Present," says Tibby. | {if day == 1: "I had a turnip on Tuesday," says Tibby. | {if
              day == 2: "I dropped a carried one this morning. I never do that." | "I'm not hungry any more," says
              Tibby. "It's a great saving."}}}
          here: >-
            "It's the council chamber. You're standing in the Hobdays."
          next:
            about:
              [what should I do today, where should I go, what needs doing, list my troubles, what are our problems,
               what are my options, brief me, run through it again, what is left to do]
            do:
              - when: not watches
                say: >-
                  "The bell tower," says Tibby. "There's no light for anything else."
              - when: watches and day == 1
                say: >-
                  "The Staithes or the engine tower for the Duke, the granary for the queue, the library for the
                  knocking. You've {if watches >= 2: two watches | one watch}."
              - when: watches and day == 2
                say: >-
                  "{if not pikes-out: There's the parley, for the Pikes.} {if not mine-fallen: The countermine, for
                  the digging.} {if not marrit.convinced: The bakehouse, for the queue.} {if not dead-settled: The net
                  loft, for the dead.} You've {if watches >= 2: two watches | one watch}."
              - when: watches and day == 3
                say: >-
                  "{if not pikes-out: The Pikes, before anything.} {if not (barley-shared or stores-lost): The granary's
                  forty.} {if not (books-burnt or wall-lost): The library's forty, for firewood.} {if not dead-settled:
                  The net loft's forty.} {if not horse-lines.visited: There's twelve of ours
                  in the horse lines.} {if not invitation.carried: The mage is by himself, on the mere.} You've {if
                  watches >= 2: two watches | one watch}, and then that's all of them."
          time:
            label: the time left
            about:
              [watches, how much time do I have, what day is it, how long until the count, what time is it,
               how many days are left, how long have we got, how long until dark, how much daylight is left, hours]
            when: day > 1 or not watches
            say: >-
              "Day {day} of three," says Tibby, "and {if watches >= 2: both watches | {if watches: one watch | none of
              it}} left."
          count:
            label: the count
            about:
              [the count, the slate, how many people are left, how many are we, the number, how many can we lose,
               how do we stand, give me a report, population, headcount, how many souls, what is our margin,
               how are we doing, what does the number mean]
            say: >-
              {if souls >= 500: "{souls}," says Tibby. "Everything over five hundred is spare. I don't say that to
              them." | "{souls}," says Tibby. "It has to go up. I've never done one that goes up."}
          assessor:
            label: the assessor
            about:
              [the assessor, the law, why five hundred, the league, what if we are a village, the charter,
               what if we drop below five hundred, when does he get here, who counts us, is help coming,
               can we cheat the count]
            say: >-
              "He comes the morning after the third night. Five hundred, and we're ours. One less and we're the
              Duke's, like the sheep."
          last-sum:
            label: the sum for the last day
            about:
              [how do we win, the sum, firewood, will we make it, what will kill us, our chances, can we survive,
               is there any hope, do we have enough fuel, what is the biggest danger, what are we short of,
               what can be done about the grain and the firewood, how do I save the forty, which forty can I save,
               what has not been seen to, will we have enough people]
            when: day > 1 or barley-shared or books-burnt
            do: &owed
              when: barley-shared and books-burnt and dead-settled
              say: '"Grain, fuel and the dead are all seen to," says Tibby. "I keep checking."'
              otherwise:
                - '"Forty for each thing not seen to by the last night," says Tibby.'
                - run: what-is-owed
            again: *owed
          grain:
            label: the granary
            about:
              [the granary, barley, pask, food, how much grain is left, rations, do we have enough to eat,
               food shortage, how long will the food last, supplies, who runs the stores, where can we get grain,
               is there any more grain, where can I find food, what can be done about the grain,
               does the Duke have food, can we buy grain, can we fish, did any grain survive the fire]
            when: barley-shared or stores-lost
            say: >-
              {if barley-shared: {if stores-lost: "The barley had gone to the ovens first," says Tibby. "It'll last." |
              "Fifty-nine," says Tibby. "I told Father, last night. Through the door."} | "There isn't any," says Tibby.
              "The Duke's eaten his horses, and the fish are froze in. I've ruled that page off. Spend your watches on
              the ones you can help."}
          defences:
            label: the Duke's beast
            about:
              [the beast, the tusker, the duke, the army, how will they attack, defences, the enemy,
               can the gates hold, how many soldiers has he, who is besieging us, the monster, do we have fighters]
            when: ouse.convinced or patience.mended or nan-loose or staithes-lost
            say: >-
              {if nan-loose: "It went north," says Tibby. "He's still got two hundred men." | "The lake gate, on the
              last night," says Tibby. "{if long-cut.done: The Cut's finished. | {if long-cut.active: The Cut wants
              more hands.}} {if patience.mended: The engine's strung.} I can't do a sum for six tons."}
          queue:
            label: the bread queue
            about:
              [the bread queue, hunger, the mood, are people angry, will they open the gate, the committee, morale,
               will there be a riot, unrest]
            say: >-
              {if not queue.active: "It's only a queue now," says Tibby. | {if queue.clock >= 5: "They've stopped
              grumbling," says Tibby. "Father said that's when." | "They'd open the gate for a dinner," says Tibby.
              "Not today. But they've thought of it."}}
          staithes:
            label: the Staithes
            about:
              [the staithes, the ice-cutters, mother ouse, their plan, the long cut, the ice,
               what do the fishermen want, who leads the cutters]
            say: >-
              {if staithes-lost: "I did them by boats," says Tibby. "It was quicker." | {if ouse.convinced: "They're
              sawing. They'll take anyone that you can talk into it." | "Their Mother Ouse wants to saw a hole in the
              lake. She won't tell me where, because I'm from uphill."}}
          engine:
            label: the old engine
            about:
              [the engine, the engine tower, old patience, dunna, the smith, the ballista, can it be fixed,
               what is wrong with the engine, the big crossbow]
            say: >-
              {if patience.mended: "Strung," says Tibby. "{if turntable.overcome: And pointing at the right thing |
              But still pointing at the road}." | "It's broken, and it's facing the wrong way. The smith says apart
              from that it's perfect."}
          library:
            label: the library
            about:
              [the library, sefa, the librarian, books, what does the library know, why won't the library say,
               who would know about the knocking]
            say: >-
              {if wall-lost: "Some of it came down our chimney," says Tibby. {if not sefa.killed: "The librarian's
              under the stairs, drying it."} | {if books-burnt: "I hadn't finished the one about the horse," says
              Tibby. "It's all right." | "It's got a book about the knocking, and nine thousand that would burn. I'm
              not to mention the second part to the librarian."}}
          father:
            label: her father
            about:
              [your father, the town clerk, number thirty-one, your family, your mother, your coat, how did he die,
               your dad, your parents, are you an orphan, who looks after you, who taught you sums,
               sorry about your father]
            say: >-
              "He gave his ration to the Hobdays and wrote down that he'd had it. It's the only false entry he ever
              made."
          father-knock:
            label: whether she will answer him
            about:
              [will you open the door, do you miss him, is it really him, don't answer him, what does he say,
               promise me you won't open the door to him]
            after: [father, knocking]
            say: >-
              "I shan't open it. That's what the division's for." {if tibby.friendly: She looks at her pocket. "Only he
              says he's left his spectacles. And he has."}
          warden:
            label: Warden Ketter
            about:
              [the warden, ketter, how is the warden, is she alive, the keys, who is in charge, the warden is dead,
               ketter gave me the keys, I am the new warden, ketter has been shot]
            say: >-
              {if warden-lives: "Next door. She's sent two corrections. But it's you that has the keys." | "I rubbed
              her out myself," says Tibby. "So it's you."}
          infirmary:
            label: the infirmary
            about:
              [the infirmary, doctor anstey, the sick, where can I get healed, bandages, the prisoner, I am hurt,
               is there a healer, the wounded]
            say: >-
              "Next door, so it doesn't take a watch. He has bandages. Don't let him give you the drench."
          stool:
            label: the stool
            about:
              [the stool, why does nobody sit there, whose seat is that, the hearth, the fire, who is the stool for,
               the empty seat]
            say: >-
              "It's for company," says Tibby. "We've never had any. I dust it Fridays."
          families:
            label: the families
            about:
              [the families, who are these people, the hobdays, the old man, why do they sleep here, the refugees,
               why aren't they at home]
            say: >-
              "They've burnt their own furniture, so they've come to watch ours."
          pikes:
            label: the Grey Pikes
            about:
              [the grey pikes, mercenaries, the captain, dray, the flag, can they be bought, sellswords,
               what does the captain want, who is their captain]
            say: >-
              {if pikes-out: "Sitting down," says Tibby. "I've moved them to the other column." | {if day == 1: "Six
              hundred, hired. They do the ladders." | "They want paying, and they don't mind who by. Their captain
              will see you under a flag. If not, I make it a hundred and twenty."}}
          last-night:
            label: last night
            about:
              [last night, what happened in the night, who died, tallow row, the water gate, our losses, the news,
               casualties, how many did we lose, what did I miss]
            when: day >= 2
            say: >-
              {if day == 2: "The Staithes {if staithes-lost: went | held}, and Tallow Row {if row-lost: opened its
              doors | stayed shut}. | "The granary {if stores-lost: burnt | stands}, and the library wall {if
              wall-lost: is down | held}.} It comes to {souls}."
          tonight:
            label: tonight
            about:
              [tonight, what happens after dark, what is coming, nightfall, will they attack tonight,
               where will they strike]
            say: >-
              {if day == 3: "Everyone in here, and one fire," says Tibby. "Then it's just waiting till it's morning."
              | "You go up the bell tower and see where it's worst. It's generally two places."}
          digging:
            label: the digging
            about: [the digging, the mine, the countermine, miners, the tunnel]
            when: day >= 2
            say: >-
              {if day == 2 and not mine-fallen: "Under the library. Our people have dug a countermine to meet them, and
              would like someone else to go first." | "{if mine-fallen: You dropped the big one | It's too late for that
              now}," says Tibby.}
          marrit:
            label: Marrit the baker
            about: [marrit, the baker, the bakehouse, speeches, who leads the queue]
            say: >-
              {if marrit.convinced: "She's stopped making speeches. The bread's no bigger." | {if day == 1: "She cuts
              the bread. She's been very quiet." | "She says that villagers eat. I checked, and they do."}}
          loft:
            label: the dead
            about:
              [the dead, the net loft, the bodies, where are the dead kept, burials, the corpses,
               what do you mean they moved]
            say: >-
              {if dead-settled: "Lying still," says Tibby. "Was Father tidy?" | {if day == 1: "In the net loft, until
              the ground's soft." | "They've turned round," says Tibby. "Somebody ought to go up, and I'd rather it
              wasn't me."}}
          mage:
            label: the Duke's mage
            about: [the mage, the wizard, ilvane, who froze the lake, the mere]
            say: >-
              {if invitation.carried: "I didn't have him down," says Tibby, "so I needn't rub him out." | {if day ==
              3: "A mile out, on a sledge. He hasn't moved since yesterday, and nobody has taken him any dinner." |
              "The Duke has one. He went out on a boat the night it froze, with a desk."}}
          hostages:
            label: the hostages
            about: [hostages, the horse lines, the cage, the raid, marrit's son, the sheets]
            when: day == 3 or knows-hostages
            say: >-
              {if hostages-home: "Twelve on," says Tibby. "I did it slowly." | "Twelve, in the horse lines. They'd
              count if they were this side of the wall. {if day == 3: You could get there under a sheet | It's too
              well guarded today}."}
          surrender:
            label: giving in
            about:
              [surrender, should we give up, terms, what if we yield, would the duke spare us,
               why not let the duke have it, can we negotiate]
            say: >-
              "There'd be soup," says Tibby. "I try not to put that in the sum."
          rusk:
            label: Rusk
            about: [rusk, the sergeant, her notebook, can I trust rusk, rusk's list]
            say: >-
              "She does the names and I do the number. We're one out, and she says it's me."
          farthing:
            label: Farthing
            about: [farthing, the deserter, the drummer, can I trust farthing, is he a spy]
            say: >-
              "He said that my sevens were the best he'd seen. I've put him in pencil."
          hoard:
            label: the hidden barley
            about: [pask is hiding barley, the hoard, forty sacks, the false wall, your father was right]
            evidence: knows-hoard
            say: >-
              "Forty," says Tibby. "So he wasn't even out by one." She has to go and look at the slate for a bit.
          law:
            label: bread and a seat
            about:
              [guest right, bread and a seat, she can be bound, invite her in, the stool is for her, keep back a crust,
               save a crust for her]
            evidence: knows-law
            say: Tibby looks at the stool. "Then somebody had better keep back a crust," she says, and writes it down.
          unpaid:
            label: the Pikes' wages
            about: [the pikes are unpaid, wages, the pay chest, the chest is full of stones, the duke is broke]
            evidence: [knows-unpaid, knows-empty, pay-stone]
            say: >-
              "Then they aren't really his," says Tibby. "Somebody should show their captain the working."
          drain:
            label: the drain
            about: [the drain, a way out, escape, could we evacuate, the sewer]
            evidence: knows-drain
            say: >-
              "{if day == 3: We've got the end of it open | It would take till the last day to dig out the end}," says
              Tibby. "Everybody lives, and the answer's nought."
          annis:
            label: Rusk's daughter
            about: [annis, rusk's daughter, the missing name, a hundred and seven, rusk shut the gate]
            evidence: knows-annis
            say: >-
              "I know," says Tibby. "I let her think it's my adding."
          invitation:
            label: the invitation
            about: [the invitation, the letter, she was invited, readdress it, the summons]
            evidence: [knows-summons, invitation]
            say: >-
              "If it's wrongly addressed you cross it out and send it on," says Tibby. "That's just post."
          tabitha:
            label: her full name
            about:
              [tabitha, your real name, how old are you, your age, the rolls, aren't you young for this,
               who does the chalking, who has the chalk]
            say: '"Twelve and a quarter. Only Father says Tabitha."'
          company:
            label: what sort of company
            about: [what company, what sort of company, who are you expecting, who would sit there]
            after: [stool]
            say: >-
              "Nobody knows. It's in the standing orders, between sweeping and rats. The library might."
          fuel:
            label: where to find firewood
            about:
              [where do I get firewood, where can we find fuel, what is left to burn, what can we burn, geography,
               how do we get something to burn tonight, what can be done about the firewood, should we burn the books,
               can we burn the boats]
            say: >-
              {if books-burnt: "You've found it," says Tibby. "We're up to Geography." | {if wall-lost: "It was the
              library," says Tibby. "The Duke's standing on it." | "The library," says Tibby, very quietly. "It'd
              take a watch, and you'd have to tell the librarian yourself. The Staithes won't give up the boats."}}
          treasury:
            label: the town's money
            about:
              [does the town have any money, can we pay the pikes, the treasury, what is in the town's coffers,
               do we have money to pay them with, can we afford to bribe them]
            say: >-
              "Nine crowns and a button," says Tibby. {if pikes-out: "I'm glad they didn't ask." | "You'd do better to
              find out if the Duke's got any."}
          more-people:
            label: where to find more people
            about:
              [where can we find more people, how do we get the count up, who else could be counted,
               do prisoners count, do the enemy count, can we take people in]
            when: day >= 2
            say: >-
              "Anyone who's inside and means to stay," says Tibby. "The Duke's own won't, they've got leases. {if not
              pikes-out: Pikes might.} {if not prisoner.mended: There's one next door, with a leg.} {if not
              hostages-home: And there's twelve of ours in the horse lines.}"
          drench:
            label: the drench
            about: [the drench, what is the drench, what is wrong with the drench]
            after: [infirmary]
            say: >-
              "It's for horses. Mr Hobday had some, and he was very well, but he wouldn't come indoors."
          rest:
            label: her getting some sleep
            about: ['Tibby, get some sleep', you should rest, you ought to lie down, you should eat something]
            secret: yes
            say: >-
              "I'm down for Thursday," says Tibby.
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," says Tibby. "It isn't on the list."
            - >-
              "I haven't got anything on {said.topic}," says Tibby, and writes it at the bottom.
            - >-
              "Father might have known about {said.topic}," says Tibby. "I don't."
          tell:
            - Tibby thinks about whether it changes the number.
            - >-
              "I'll put it in the margin," says Tibby.
          show: Tibby looks at it with her hands behind her back.
          accuse: '"You can check my working," says Tibby. Her chin is not steady.'
          refuse: >-
            "I can't leave the slate. People change it."
          greet: >-
            {if tibby.offended: "Warden," says Tibby, to the slate. | "{souls}," says Tibby. It is how she says
            hello.}
          thank: Tibby goes red, and rubs out something that was right.
          praise: >-
            "It's only taking away," says Tibby, but she stands straighter.
          apologise: >-
            "That's all right. Everybody's tired."
          insult: >-
            "I'm twelve," says Tibby.
          threaten: '"Then it would be one less," says Tibby, "and nobody to write it."'
          lie: Tibby waits politely for the real figure.
          promise: >-
            "I'll do it in pencil."
          offer: >-
            "There's smaller ones than me," says Tibby.
          farewell: '{if watches: "Be back by dusk," says Tibby. | "Hold the rail," says Tibby.}'
        request: Ask Tibby what she would do
        requests:
          [what would you do, which would you pick, you choose, what would you do in my place, give me your opinion,
           which would you see to first, what is most urgent, what do you recommend, where would you start,
           which is worst, what is the priority, which matters most]
        willing: yes
        convinced: >-
          {if day == 1 and not (granary.visited or library.visited): "The granary and the library, because they're
          both sums," says Tibby. | {if day == 3: "{if pikes.active: The Pikes, and then the | The} forties, if there's
          any left to save. They're bigger than twelve," says Tibby. | "Whichever is nearest to happening{if
          pikes.active: , and the Pikes}," says Tibby.}}
          She reddens. "But I'd be leaving the rest, so I'd be wrong."
        attacked: [Forty families get to their feet. You never reach her., ending: opened]
    things:
      slate:
        name: the slate
        also: [count, number, tally, numbers, board, blackboard, chalkboard]
        owner: tibby
        look: It says {souls}. Under that you can make out the ghosts of larger numbers.
        reveals:
          - Down the edge, very small, Tibby is keeping a second count, of days since her father.
        verbs:
          read: It says {souls}. It has to say five hundred on the morning after the third night.
          'write, change, erase, rub, wipe, alter, forge': >-
            "The assessor counts heads," says Tibby. "This is only so that we know."
          'take, break': It is the size of a door, and everyone is looking at it.
      great-hearth:
        name: the hearth
        also: [fire, fireplace, flames, great hearth, hearthstone]
        tags: [fire]
        look: >-
          They are burning the council benches. A three-legged stool is let into the stone on one side, and nobody
          sits on it.
        lore:
          - The stool is older than the hall. Every old house in these hills has one, for someone who is not expected.
        verbs:
          'warm, sit':
            about: [warm my hands, warm myself by the fire, sit by the fire]
            say: You get near enough to steam, until you notice who has moved to let you.
          'stoke, feed, tend, poke':
            about: [put another log on, add wood to the fire, build up the fire]
            say: A man with a poker has that job, and it is all that he has.
    actions:
      sleep:
        label: Give up a watch, and sleep by the fire
        examples:
          [I sleep through the watch, I spend the watch in bed, I let the day go by, I wait for dusk,
           take a nap by the fire, doze until evening, skip this watch, go to bed, get some shut-eye, sleep until dark]
        when: watches and not scene.fight
        repeat: yes
        do:
          - Someone puts a coat over you. When you wake the light has moved a long way, and nothing has been done.
          - add: {watches: -1}
          - recover: major
      yield-town:
        label: Surrender the town to the Duke
        examples:
          [I surrender, I ask the Duke for terms, I open the gates to the Duke, I give up the town,
           send out the white flag, we capitulate, raise the white flag, yield to the Duke]
        when: day >= 2 and not scene.fight
        repeat: yes
        do:
          choose:
            ask: Tibby has a sheet and a pole. Do you send them out?
            options:
              keep: {label: Not yet, do: She puts the sheet back on somebody's bed.}
              send: {label: Surrender, means: ends the story, do: {ending: terms}}
    costs:
      - for: talking
        say: You said that louder than you meant to, and not all forty families were asleep.
        run: stir-queue
      - for: [searching, healing]
        when: hero.supplies
        say: An old man by the fire is watching you eat. You give him the rest.
        lose: supplies
      - for: [searching, risking]
        say: You tread on somebody's hand, and the whole family has a view.
        run: stir-queue
      - for: talking
        say: A woman catches your sleeve to show you a baby, and asks if you think that it looks better.
        shock: minor
      - for: [risking, casting]
        say: A log rolls, and you put it back with your hand.
        harm: minor
    hard:
      - for: searching
        say: People wake to find the keys going through the hall, and draw their bundles closer.
        run: stir-queue
      - for: [searching, risking]
        say: While you are busy somebody leaves the door ajar, and the fire shrinks from it.
        advance: guest
      - for: talking
        when: hero.supplies
        say: You have promised something, it seems. A family comes to collect.
        lose: supplies
      - for: [talking, risking]
        say: It takes a long time, and a runner from the wall has been waiting for all of it.
        run: press-army
    exits:
      staithes:
        label: Spend a watch at the Staithes (against the Duke)
        also:
          [staithes, docks, harbour, fishing quarter, waterfront, ice-cutters, fishermen, cutters, ice-cutters' plan]
        when: watches and not staithes-lost and not ouse.convinced
        do: [add: {watches: -1}, set: {faced-army: 1}]
      engine-tower:
        label: Spend a watch on the engine tower (against the Duke)
        also:
          [engine, engine tower, ballista, old engine, big crossbow, siege engine, broken engine, engine on the tower,
           smith]
        when: watches and not (patience.mended and turntable.overcome)
        do: [add: {watches: -1}, set: {faced-army: 1}]
      granary:
        label: Spend a watch at the granary (against the Bread Queue)
        also: [granary, stores, grain store, food shortage, food stores, grain, missing grain, alderman]
        when: watches and not stores-lost and not barley-shared
        do: [add: {watches: -1}, set: {faced-queue: 1}]
      library:
        label: Spend a watch at the library (against the Guest)
        also: [library, archives, librarian, knocking]
        when: watches and not wall-lost and not (porter.overcome and books-burnt)
        do: [add: {watches: -1}, set: {faced-guest: 1}]
      bakehouse:
        label: Spend a watch at the bakehouse (against the Bread Queue)
        also: [bakehouse, bakery, speeches, ovens, baker, speeches at the bakehouse, bread queue]
        when: watches and day >= 2 and not marrit.convinced
        do: [add: {watches: -1}, set: {faced-queue: 1}]
      countermine:
        label: Spend a watch in the countermine (against the Duke)
        also:
          [countermine, mine, tunnel, digging, digging under the library, mine under the library,
           tunnel under the library, under the library, miners, diggers, sappers, cellar, library cellar]
        when: watches and day == 2 and not mine-fallen
        do: [add: {watches: -1}, set: {faced-army: 1}]
      pike-camp:
        label: Spend a watch at a parley (against the Grey Pikes)
        also:
          [parley, pikes' camp, camp, mercenaries, captain of the pikes, truce, captain, pikes' captain,
           parley with the captain, pikes]
        when: watches and day >= 2 and not pikes-out
        do: [add: {watches: -1}, set: {faced-pikes: 1}]
      net-loft:
        label: Spend a watch in the net loft (against the Guest)
        also: [net loft, loft, morgue, mortuary, dead, bodies, dead in the net loft]
        when: watches and day >= 2 and not dead-settled
        do: [add: {watches: -1}, set: {faced-guest: 1}]
      horse-lines:
        label: Spend a watch raiding the horse lines (against the Duke)
        also: [horse lines, raid, hostages, sortie, duke's horse lines, duke's camp, horses, cage]
        when: watches and day == 3 and not horse-lines.visited
        do: [add: {watches: -1}, set: {faced-army: 1}]
      mage-sledge:
        label: Spend a watch visiting the mage on the mere (against the Guest)
        also: [mere, middle of the mere, mage's sledge, mage, duke's mage, mage on the mere, wizard, lake]
        when: watches and day == 3 and not invitation.carried
        do: [add: {watches: -1}, set: {faced-guest: 1}]
      drain:
        label: Look at the old drain, which takes no watch
        also: [drain, sewer]
        when: day == 3 and knows-drain
      infirmary:
        label: Step next door to the infirmary
        also: [infirmary, hospital, next door, wool exchange, sick bay, clinic]
      first-dusk:
        label: Climb the bell tower
        also: [bell tower, tower, up, dusk, belltower]
        when: day == 1 and not watches
      second-dusk:
        label: Climb the bell tower
        also: [bell tower, tower, up, dusk, belltower]
        when: day == 2 and not watches
      third-dusk:
        label: Climb the bell tower
        also: [bell tower, tower, up, dusk, belltower]
        when: day == 3 and not watches

  infirmary:
    title: The Infirmary
    also: [infirmary, hospital, wool exchange, sickroom]
    tags: [indoors, town, healing]
    say: >-
      It was the wool exchange, and the sick lie in the bins. Doctor Anstey treated horses until October. He is
      boiling bandages for the third time, and stepping over a prisoner in a grey coat whom nobody has had time for.
    again: '{if day == 1: The copper is still boiling. | There are different people in the bins.}'
    look: >-
      The sick lie in the wool bins. {if anstey.here: Doctor Anstey is boiling bandages in a copper.} {if
      prisoner.here: A prisoner in a grey coat {if prisoner.mended: sits against the wall | lies on the floor}.} {if
      warden.here: Warden Ketter has a bin to herself.}
    details:
      patients:
        also: [sick, people, feet, laundress, patient, everyone, wounded]
        pronoun: they
        look: They lie head to tail, for the warmth. The quiet ones are looked at first.
        verbs:
          'help, tend, nurse, comfort, heal': You go along a row with the dipper. There are five more rows.
          'address, talk, ask, greet': >-
            {cycle: "What's the number?" asks the nearest. You tell her, and it is passed along the bins. | They are all
            much better, thank you. They don't want to be a trouble.}
      copper:
        also: [pot, cauldron, water, dipper]
        tags: [metal, water]
        look: It was for dyeing, and everything comes out faintly blue.
        verbs:
          drink: You have seen what has been in it.
      bandages:
        also: [bandage, dressings, linen]
        pronoun: they
        owner: anstey
        look: Some of them have been on three people, and outlived two.
        verbs:
          take: '"Ask," says Anstey, without turning round.'
      box:
        also: [fetlocks, medicine, spirits, medicine box, supplies, drench]
        owner: anstey
        look: It is marked Fetlocks, and clinks.
        verbs:
          'open, take, drink, search': Anstey puts his foot on the lid. "Ask," he says.
      handprint:
        also: [mark, wrist, wrists, handprints]
        when: wool-bins.revealed
        look: Four fingers and a thumb, dead white. A child's.
      door: {also: [way out], exit: hall, look: 'Wide enough for a bale, or two people carrying a third.'}
      wall: {also: [walls], look: Last summer's wool prices are still chalked on it.}
      floor: {also: [boards], look: Slick with a century of fleeces.}
    verbs:
      attend:
        label: Spend a watch in the net loft
        secret: yes
        when: watches and day >= 2 and not dead-settled
        means: it takes a watch
        about: [spend the last watch in the net loft, spend a watch in the net loft]
        add: {watches: -1}
        set: {faced-guest: 1}
        go: net-loft
      listen: The copper knocks as it boils, and every head turns.
      smell: Sheep, and under the sheep something sweet.
    figurative: [horses, october, time, noses, ladder]
    enter:
      when: warden-lives and not warden.killed
      bring: warden
    people:
      anstey:
        name: Doctor Anstey
        pronoun: he
        also: [doctor, anstey, surgeon, vet, horse doctor, physician, doc, medic, healer]
        tags: [townsfolk]
        look: He says "Stand, now" to his patients, and strokes their noses. They seem to like it.
        details:
          apron:
            also: [hands, sleeves, hoof pick]
            look: Leather, with a pocket for a hoof pick. The hoof pick is still in it.
        talk:
          - topic: treatment
            label: being treated
            about:
              [treatment, what does treatment cost, how long would it take, can you heal people,
               what can you do for me, what do you mean three of these, what is your fee]
            say: >-
              "I can put you right," he says. "It takes me an hour, and an hour is about three of these. You're the
              one with the keys. You tell me."
            again: >-
              "An hour, and three of these," he says. "The price hasn't moved."
          - topic: prisoner
            label: the prisoner
            about:
              [the prisoner, the pikeman, his leg, who is the man on the floor, why haven't you treated him,
               who is the one in grey, the enemy soldier, will you see to the captive]
            when: not prisoner.mended
            say: >-
              "Him? He's not on the slate, so he comes last," says Anstey. "I don't defend it. He talks about money in
              his sleep."
            again: '"It only wants setting. You could do it yourself."'
        topics:
          name: '"Anstey. The Doctor is a courtesy, and recent."'
          work: '"Horses, thirty years. People are the same, but they tell you what they think it is."'
          health: '"Sound in wind. I sleep standing up."'
          here: '"Sixty bins, graded fine to coarse. I have kept the system."'
          sick:
            label: the sick
            about:
              [the sick, your patients, what is wrong with them, frostbite, how many will die, the laundress,
               how many wounded, what are they dying of, is it catching, fever, casualties, how bad is it here]
            say: >-
              {if day == 1: "Feet, mainly. Then chests. Then they feel much better, and I send for the family." | "{if
              day == 2: Last night's | Two nights' worth} are in the end bins. I have stopped asking them to say ah."}
          horses:
            label: the horses
            about:
              [horses, what happened to the horses, october, the real doctor, were you a vet, the college,
               are you qualified, are you a real doctor, where did you train]
            say: '"The doctor died in October, and we ate my practice in November. It seemed to be meant."'
          stores:
            label: his stores
            about:
              [bandages, medicine, the box, what supplies have you got, the copper, what are you shortest of,
               what do you need, what are you running low on, do you have enough, how can I help]
            say: >-
              "Rag, spirits and a drench for the bots. I could spare a little, to someone who made themselves useful."
          warden:
            label: the Warden
            about:
              [the warden, ketter, will she live, how is the warden, her wound, will she recover, how is she doing,
               can she talk]
            say: >-
              {if warden-lives: "She'll do. She bit me, which I like to see." | "They brought her in on a door. I
              needed the door."}
          marks:
            label: the frozen
            about:
              [the frozen, the handprint, the mark on their wrists, the knocking, the guest, the cold, those marks,
               the small hand, what made the print]
            say: '"They come in smiling, with one wrist colder than the rest. I have never seen it in a horse."'
          set-leg:
            label: the prisoner
            about: [the prisoner, the pikeman, his leg, I set his leg, will he walk]
            when: prisoner.mended
            say: >-
              "A fair job. He'll never race."
          hunger:
            label: hunger
            about: [food, hunger, the bread queue, rations, barley, pask, are they starving, are they being fed]
            say: >-
              {if barley-shared: "Barley mash. It is what I'd have prescribed all along." | "Half of these I could
              cure with a bucket of oats."}
          duke:
            label: the siege
            about: [the duke, the siege, the army, the count, will we hold]
            say: '"I get it a piece at a time," he says. "I have no view of the whole animal."'
          tibby:
            label: Tibby
            about: [tibby, the clerk, the girl with the slate, tibby's father, the slate]
            say: '"She comes at six for the figure. I wish that they would send someone taller."'
          rusk:
            label: Rusk
            about: [rusk, the sergeant, her knees, rusk's book, is rusk well]
            say: >-
              "Spavined, both sides, and won't be rested."
          farthing:
            label: Farthing
            about: [farthing, the deserter, the drummer, the lad, is farthing well]
            say: '"I asked where it hurt, and he asked where I would like it to."'
          next: '"Keep them warm, and get something into them. It is all that I have ever told anybody."'
          useful:
            label: being useful
            about:
              [how can I make myself useful, what can I do to help, I am a surgeon, can I lend a hand, put me to work]
            after: [stores]
            say: >-
              "{if not prisoner.mended: That one's leg wants setting. | You have done the prisoner.} {if
              anstey.convinced: For the rest, find them something to eat. | Ask me for bandages, and I shall think of
              something worse.}"
        defaults:
          ask:
            - '"I know nothing about {said.topic}," says Anstey. "Has it got legs?"'
            - '"I was never taught about {said.topic}," he says, and goes on to the next bin.'
          tell: '"There, there," he says, and very nearly strokes your nose.'
          show: '"Can it be boiled?"'
          accuse: '"Take it up with the College. I am not a member."'
          refuse: >-
            "I can't leave these."
          greet: He looks at your eyes and your gums. "Good day."
          thank: >-
            "They never used to say that," he says. "I can't get used to it."
          apologise: '"I have been kicked by experts."'
          insult: '"Ears back today, are we?"'
          threaten: He steps in close, where you can't get a swing. It is habit.
          farewell: '"Keep your feet dry."'
        request: Ask Doctor Anstey for bandages and spirits
        requests:
          [can I have some bandages, give me supplies, spare me some spirits, I need medicine for my pack,
           ask for bandages, can you spare any dressings, restock my kit, hand over the bandages, fill my pack]
        lever: >-
          "There's a leg to come off, and nobody to hold the owner. Do that, and help yourself."
        meet:
          label: Hold the patient down
          do:
            - She is a laundress and very strong. She thanks you afterwards.
            - shock: minor
          examples:
            [hold the patient down, I will hold her, help with the amputation, hold the laundress still, pin her down,
             I will help with the leg, assist the operation,
             hold the man down, roll up my sleeves and hold the man down, hold the owner down, hold him down]
        convinced:
          - He fills your pack from a box marked Fetlocks.
          - gain: {supplies: 2}
        trouble:
          - label: short of stores
            say: He looks at what is left in the box, and then along the beds.
            remedy: {label: Give Doctor Anstey back what you can spare, do: {run: gm-pay-up}}
        attacked: {run: outrage}
        actions:
          treat:
            label: Have Doctor Anstey treat you ahead of the others
            examples:
              [I ask the doctor to treat me, I have my wounds seen to, I let Anstey patch me up, "doctor, help me",
               can you heal me, "bandage my wounds, doctor", I need treatment, stitch me up, look at my injuries,
               fix me up]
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
        also: [pikeman, wounded man, captive, wounded soldier]
        toughness: weak
        harm: minor
        tags: [pike]
        look: >-
          {if prisoner.mended: The leg is splinted to a wool rake, and he keeps looking at it. | He fell off a ladder
          nine days ago, and the leg has not been set.}
        details:
          leg:
            also: [broken leg, wound, wounds, injury, injuries]
            look: >-
              {if prisoner.mended: Straight, or nearly. | It has a corner in it, below the knee. It could still be
              set.}
          coat: {also: [grey coat], look: Pikes' issue. Somebody has had the buttons.}
          splint:
            also: [wool rake, rake]
            when: prisoner.mended
            look: The teeth are still on it, pointing outward.
        talk:
          - topic: slate
            label: why he is on the floor
            about:
              [the slate, why are you on the floor, has nobody helped you, are they treating you well,
               do you need anything]
            when: not prisoner.mended
            say: >-
              "Don't mind me," he says. "I'm not on your slate."
            again: >-
              "I quite see it," he says. "I'd do the same."
        topics:
          name: >-
            "Jessop. Nobody's asked."
          work: >-
            "Third man up the ladder. It's meant to be the safe one."
          health: >-
            {if prisoner.mended: "It hurts in a straight line now. Thank you." | "It's fine if I don't look, or
            breathe. It only wants someone to pull it."}
          here: >-
            "It's got a roof. I've not been under one since August."
          ladder:
            label: how he was taken
            about:
              [the ladder, how were you captured, your fall, what happened to your leg, the assault,
               how did you get here, who caught you, how did you break it, who hit you]
            say: '"A woman hit me with a warming pan. I fell on the inside, is all."'
          pikes:
            label: the Grey Pikes
            about:
              [the grey pikes, your captain, dray, your company, your friends, who commands you,
               how many of you are there, who do you fight for]
            say: >-
              "Captain Dray's fair. She'll have docked me for the ladder, but she'll have kept my line open."
          money:
            label: the Pikes' pay
            about:
              [money, wages, pay, talking in your sleep, the chest, when were you last paid, are you owed,
               what do you mutter about,
               why have the grey pikes fallen out with the duke, what is the quarrel with the duke]
            say: >-
              {if prisoner.convinced or knows-unpaid: "Eleven weeks, he owes us. I count it over, instead of sheep." |
              {if prisoner.mended: "It's money. I oughtn't to say, but you did the leg. Ask me about the camp." | "That's
              company business," he says. "I might forget myself, with a drink in me or this leg straight."}}
          turning:
            label: what would move his captain
            about:
              [what would it take to get captain dray to change sides, would dray change sides, can the pikes be bought,
               how do I win your captain over, would your captain make a deal, what does dray want]
            say: >-
              "She'd not fight for you. She might sit down, if she was shown that there's nothing in it. She goes
              by figures."
          staying:
            label: what he will do now
            about:
              [will you stay, join us, will you go back, your home, your family, would you come over to us,
               do you want to go home, would you fight for us]
            say: >-
              {if prisoner.mended: "I'm on the slate," he says. "I've been over to look." | "I'm not going anywhere,"
              he says, and indicates why.}
          farthing:
            label: Farthing
            about: [farthing, the drummer, the deserter, do you know him, lew]
            say: '"Deserted? Him?" He thinks about it. "Who told him to?"'
          mage:
            label: the Duke's mage
            about: [the duke's mage, the wizard, where does the mage sleep, who froze the lake]
            say: '"A lad in a gown. He was asking round for a desk, the day I fell."'
          doctor:
            label: the doctor
            about: [anstey, the doctor, the horse doctor, the other patients, the warden]
            say: >-
              "Everyone's been very nice. They all step over."
          chest:
            label: where the chest is kept
            about: [where is the chest, where does he keep it, who guards the chest, have you seen inside it]
            when: prisoner.convinced
            say: >-
              "On a wagon, by the horse lines. I've never seen it open. Nor has the captain."
        defaults:
          ask:
            - >-
              "I couldn't tell you about {said.topic}," he says. "Nor I don't have to. I think that's right."
            - >-
              "I wouldn't know about {said.topic}. You miss a lot, down here."
          tell: '"Is that so? You miss a lot, down here."'
          show: '"Bit lower," he says. "Very nice."'
          accuse: >-
            "I've been here the whole time."
          refuse: >-
            "I'd get up, but."
          greet: '"Mind the leg."'
          thank: >-
            "Any time. I'm generally in."
          apologise: >-
            "It's war, isn't it?"
          insult: >-
            "That's fair."
          threaten: >-
            "Do the other one, then. They'd match."
          farewell: '"Drop by."'
        request: Ask the prisoner about the Duke's camp
        requests:
          [tell me about the duke's camp, what is going on in the camp, interrogate the prisoner,
           what do you know about the duke, tell me their secrets, what is the duke planning, when will they attack,
           what are their weaknesses, tell me what you know]
        lever: >-
          "I'd think more clearly with a drink in me."
        meet:
          label: Give the prisoner your ration
          when: hero.supplies
          do:
            lose: supplies
          examples:
            [give him a drink, give the prisoner some food, share my ration with him, feed the prisoner,
             give him a swig, pour him some brandy]
        willing: prisoner.mended
        convinced:
          - >-
            "No pay since harvest. There's a chest, in the horse lines, and we're shown the outside of it on Sundays."
          - remember: knows-unpaid
        trouble:
          - label: ashamed
            say: Those are his friends that he has just told on, and he turns his face to the wall.
            remedy: {label: Share your ration with the prisoner, do: {run: gm-pay-up}}
        mended:
          - You set the leg. When he can speak he asks whether Skarrow is taking people on, and Tibby is sent for.
          - add: {souls: 1}
    things:
      wool-bins:
        name: the wool bins
        also: [bins, bin, beds, wool]
        look: Sixty bins, two to a bin. Few of them are wounded. It is mostly feet.
        reveals:
          - The ones brought in frozen all have the same mark, a small handprint on the wrist, as if they had been led.
    costs:
      - for: [searching, talking, healing]
        say: Somebody takes you for her son, and it is a long time before she lets go.
        shock: minor
      - for: [searching, healing]
        say: You have breathed too much of the air in here.
        themes: illness
        debility: sick
      - for: talking
        when: hero.supplies
        say: Someone in the nearest bin has been listening, and asks if you are going to eat that.
        lose: supplies
      - for: [risking, healing, casting]
        say: You back into the copper.
        harm: minor
      - for: risking
        say: You come away with slippery hands.
        disadvantage: hero
    hard:
      - for: searching
        say: You lift a blanket that had been drawn up for a reason.
        shock: minor
      - for: [talking, searching]
        say: A visitor goes out to tell the queue that the keys have time to stand about in the warm.
        run: stir-queue
      - for: [talking, risking]
        say: The doctor has stopped to attend to you, and should not have.
        add: {souls: '-1'}
      - for: [risking, healing]
        when: hero.supplies
        say: The clean linen goes on the floor, and you make it good from your pack.
        lose: supplies
    exits:
      hall:
        label: Go back to the hall
        also: [back, hall, out, next door]
