scenes:
  horse-lines:
    title: The Horse Lines
    also: [horse lines, duke's camp, picket lines, stables, paddock]
    tags: [outdoors, wild]
    figurative: [barn, kitchen, ground]
    say:
      - >-
        You cross the snow under a sheet, a yard at a time. The horses have been eaten, and what is left is a cage with
        twelve people in it, a pay chest on a wagon, and one sentry with his hat down to his collar.
      - >-
        What you took for a haystack shifts its feet. The tusker is chained to an oak stump, with an iron plate bolted
        over her eyes.
    look: >-
      The cage {if hostages-home: stands open | has twelve people in it}, and the pay chest is on its wagon. {if
      sentry.here and sentry.standing: There is one sentry.} {if nan-loose: Nothing is chained to the stump. | The
      tusker is chained to an oak stump, with an iron plate over her eyes.}
    again: Your tracks have been found, and trampled.
    answers:
      next: The guard changes at dusk. They will hang the twelve at sunrise, if the count goes against the Duke.
    verbs:
      listen: >-
        {if nan-loose: Shouting, and saucepans, from the north end of the camp. | A slow creak of chain, and under it
        something so low that you get it through your knees.}
      smell: Warm dung. You had forgotten that anything could be warm.
      withdraw:
        label: Slip back to the hall
        secret: yes
        when: not scene.fight
        means: there is no coming back
        about: [slip back to town, slip back to town before the sentry wakes, sneak back to town, crawl back to the wall]
        go: hall
      hide: You pull the sheet over your head, and are a drift.
    people:
      col:
        name: Col
        pronoun: he
        also: [marrit's son, baker's son]
        when: not hostages-home
        toughness: weak
        harm: minor
        tags: [townsfolk]
        look: He has a baker's forearms, and is taking somebody else's turn on the outside.
        topics:
          name: '"Col," he says, not moving his lips. "From the bakehouse."'
          work: '"I was fetching yeast."'
          health: >-
            "We've all got our feet but two. Don't tell Mam which."
          here: '"It was built for the hounds. They went in October."'
          next: >-
            "The lock's cheap. It's the hinge that screams."
          mother:
            label: his mother
            about:
              [marrit, your mother, your mam, she is waiting for you, the wedding, she saves you bread,
               your mother sent me, she misses you]
            say: >-
              "Is she making speeches? She does that when she's frightened."
          others:
            label: the other hostages
            about:
              [the hostages, the others, how many are you, can you walk, the hanging, I have come to rescue you,
               I'll get you out, is anyone hurt, can they run, when do they hang you, we are here to free you]
            say: >-
              "Twelve. We can all crawl. They measured us for it yesterday, so we'd be glad to."
          sentry:
            label: the sentry
            about:
              [the sentry, the guard, who has the key, the lock, the cage, how do I open this, how many guards,
               when does he patrol]
            say: >-
              "The Duke has the key. That one's all right. He passes us his crusts, and hates it here."
          beast:
            label: the tusker
            about:
              [the tusker, the beast, the mammoth, her chain, why have they blinded her, is she dangerous,
               the iron plate, what is her name, what calms her]
            say: >-
              "She stands to windward of us at night. I think that it's on purpose. There's writing on her collar."
          chest:
            label: the pay chest
            about: [the pay chest, the chest, the wagon, the duke, the money, what is in the box, is there gold]
            say: '"He comes and looks at it every evening. He never opens it."'
          feet:
            label: the two who have lost their feet
            about: [which two, who has lost their feet, is it you]
            after: [health]
            say: '"I said that we can all crawl," says Col.'
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," he breathes. "We don't get out much."
            - '"Ask me about {said.topic} on the other side of the wall."'
          tell: It goes round the cage from ear to ear.
          show: '"Will it open a lock?"'
          accuse: >-
            "I've been in here," he points out.
          refuse: He shows you the bars.
          greet: >-
            "Don't wave," he says.
          thank: '"Any time."'
          apologise: '"You came, though."'
          insult: '"Fine. But open it."'
          threaten: >-
            "We're booked for sunrise," he says.
          promise: '"Today, if you can."'
          farewell: He nods several times. He doesn't ask.
    foes:
      sentry:
        like: man-at-arms
        name: the sentry
        also: [guard, watchman, jailer]
        armour: 0
        tags: [unaware]
        request: Tell the sentry to look the other way
        disposed: yes
        convinced:
          - '"I never liked that cage," he says, and goes to look at a tree.'
          - dismiss: sentry
        look: >-
          There is nothing to be seen of him between the hat and the collar. He has his back to the cage, and not by
          accident.
        details:
          collar:
            also: [hat, face]
            look: Turned up, and frozen solid with his own breath.
        topics:
          name: >-
            "Perrin. Don't use it."
          work: >-
            "I'm to see that nothing happens to them before they're hanged."
          health: >-
            "I've been better. I've been a ploughman."
          here: '"It was a good post when there were horses. They breathe on you."'
          cage:
            label: the cage
            about: [the cage, the hostages, the key, will they be hanged, col, who are the prisoners, where is the key]
            say: >-
              "Sunrise, if the count's wrong. I'm down to hold the ladder. I've not got the key, or I'd have lost it by
              now."
          chest:
            label: the pay chest
            about: [the chest, the pay chest, the money, the wagon, what are you guarding, is there gold]
            say: >-
              "I was told not to bother much about the chest. I've thought about that."
          beast:
            label: the tusker
            about: [the tusker, the beast, nan, the chain, the plate]
            say: >-
              "The drummer used to see to her. She's not lain down since he went."
          duke:
            label: the Duke
            about: [the duke, oss, when does the guard change, the attack, tonight]
            say: >-
              "Everyone's at the front, being told about tonight. There's nobody coming here before dusk."
          drummer:
            label: the drummer
            about: [the drummer, who is the drummer, farthing, how did he make her lie down]
            after: [beast]
            say: >-
              "Thin lad, went over to you. He used to sing to her. It's on her collar, what to do."
        defaults:
          ask:
            - >-
              "I can't be heard talking about {said.topic}," says the collar.
            - >-
              "I don't know about {said.topic}. And I'm not talking to a sheet."
          tell: >-
            "I didn't hear that."
          show: He shuts his eyes.
          accuse: >-
            "It's the lease," he says. "It's all in the lease."
          refuse: >-
            "Looking's the most that I do. Or not looking."
          greet: '"Oh, no," he says.'
          thank: >-
            "Don't. I've done nothing. That's all I've done."
          apologise: The hat nods.
          insult: >-
            "I've said worse to myself."
          threaten: >-
            "I'd have to shout, then. I don't want to shout."
          farewell: '"You were never here."'
        requests:
          [look the other way, you never saw me, go for a walk, let me free them, turn your back for five minutes,
           offer him a place by our fire, hand over the key, I'm your relief,
           go get warm, take a break, you are relieved, keep quiet about this]
    obstacles:
      cage:
        name: the hostages' cage
        also: [cage, padlock, cage lock, bars, cage door, lock]
        label: Open the hostages' cage
        approach: [finesse, force]
        look: >-
          It was built for hounds. {if hostages-home: It is empty. | The twelve take turns at being in the middle, and
          one has a baker's forearms.}
        overcome:
          - >-
            They go back along your track on hands and knees. Even from here, you can tell when {if bakehouse.visited:
            Marrit sees who is ninth | somebody on the wall sees her son}.
          - remember: hostages-home
          - add: {souls: 12}
          - end: queue
        costs:
          - say: The hinge screams, and the sentry's head comes up.
            when: sentry.standing and sentry.unaware
            unmark: {sentry: unaware}
        hard:
          - say: The padlock is so cold that it keeps the ends of your fingers.
            harm: minor
          - say: The bars ring like a dinner gong, and somebody in the camp shoots at the noise.
            harm: major
        tags: [metal]
        details:
          hinge:
            also: [hinges]
            tags: [metal]
            verbs:
              'oil, grease': You breathe on it, which is all the oil that you have.
            look: Red with rust from top to bottom. It will have something to say.
      tusker-chain:
        name: the tusker's chain
        also: [chain, beast, mammoth, nan]
        when: knows-nan
        label: Sing to the tusker, and slip her chain
        approach: [charm, finesse]
        look: >-
          {if nan-loose: It lies where she stepped out of it. | Twelve feet of her, rocking at the end of it. The pin is
          under her chin, and she would have to kneel.}
        overcome:
          - >-
            She goes down like a barn settling, and you draw the pin and the bolts of the plate. She looks at you with a
            small wet eye. Then she walks off north, through the Duke's kitchen.
          - remember: nan-loose
          - run: ease-army
        costs:
          - say: She leans on you, affectionately.
            harm: major
        hard:
          - say: You have the tune wrong. She swings her head toward the noise.
            harm: severe
        verbs:
          'sing and slip, sing, hum':
            about:
              [sing Hush the Barley to Nan, sing Hush the Barley, sing to the tusker, sing her the lullaby,
               sing Nan her nursery tune and pull the pin when she kneels, sing to her and pull the pin,
               take the plate off her eyes, get that iron plate off her eyes, unbolt the plate]
            when: not nan-loose
            intent: danger
            approach: charm
            overcome: tusker-chain
          'pet, stroke': Your arm goes in to the elbow. It is warm in there, and she is trembling.
        details:
          collar:
            also: [nan's collar, tusker's collar]
            when: not nan-loose
            look: '"Nan", and "sing for down", burnt in with a poker.'
    things:
      chained-tusker:
        name: the tusker
        pronoun: she
        also: [beast, mammoth, haystack, elephant, animal]
        when: not knows-nan
        look: Twelve feet at the shoulder, in red wool to the ground. She is rocking from side to side.
        reveals:
          - say: She is rocking in time, and rumbling a nursery tune. "Nan" is burnt into her collar, and "sing for down".
            remember: knows-nan
        details:
          chain:
            tags: [metal]
            look: Each link is the size of a loaf. It is pinned under her chin, far out of reach.
            verbs:
              'open, unlock, break, cut, pull, remove': >-
                Not unless she kneels. There must be some way that her keepers ask her.
          collar:
            look: Three hides thick. Something is burnt into it, which you would have to get closer to make out.
            verbs:
              read: It is under a foot of wool. You would have to search her for it.
          wool:
            also: [fur, coat, feet, tusks]
            look: Red, and hung with icicles that chime as she rocks.
        verbs:
          'touch, pet, stroke': Your arm goes in to the elbow. It is warm in there, and she is trembling.
          feed: The tip of her trunk goes over your hand, and politely leaves you what you have.
          'free, release, unchain': >-
            The pin is under her chin, twelve feet up. Study her, and you may learn how she is made to kneel.
          'climb, ride': She shrugs, and you are sitting in the snow.
          unblind:
            label: Take the plate off her eyes
            secret: yes
            about:
              [take the plate off her eyes, get that iron plate off her eyes, unbolt the plate, undo the bolts,
               take off her blindfold]
            say: >-
              It is only wing nuts, but they are twelve feet up. Study her, and you may learn how she is made to kneel.
          'sing, hum':
            about: [sing to the tusker]
            say: One ear comes round. It is the right idea and the wrong tune. Study her, and you may catch hers.
      pay-chest:
        name: the pay chest
        also: [chest, money, strongbox, coffer]
        look: Three locks on the lid. The bottom is only nailed.
        reveals:
          - when: not pay-chest.rifled
            say: You ease off a board, and a little parcel drops into your hand. They are all like that.
            remember: knows-empty
            gain: pay-stone
        details:
          locks:
            also: [lid, three locks]
            pronoun: they
            tags: [metal]
            look: Very fine, and made to be seen from a distance.
          bottom: {also: [underside], look: Nailed on by somebody who thought that thieves begin at the top.}
          boards:
            also: [board, nails]
            pronoun: they
            look: Deal, and tin tacks. A careful search from under the wagon would have one off.
          parcels:
            also: [parcel, little parcel]
            pronoun: they
            look: Hundreds, each done up neatly and marked with a sum. One is enough to show.
            when: pay-chest.revealed
        verbs:
          'open, unlock, break': Not by the lid, without waking the camp. Search it from underneath.
          'take, lift, push': It takes two men. It shifts an inch, and doesn't clink.
          'crawl under, pry, prise':
            label: Search the pay chest from underneath
            secret: yes
            when: not pay-chest.revealed
            about:
              [crawl under the wagon, crawl under the wagon and search the chest from underneath,
               pry off the bottom of the chest, pull out the nails, ease off a board, get under the wagon]
            intent: insight
            say: >-
              You lie under the wagon and ease off a board, and a little parcel drops into your hand. They are all like
              that.
            remember: knows-empty
            gain: pay-stone
            mark: {pay-chest: [revealed, rifled]}
    details:
      sheet:
        also: [bedsheet, sheets]
        look: Somebody's best, with initials in the corner. It has frozen to your shape.
      snow:
        also: [drift]
        look: Grey with the camp's smoke, and a shade darker than your sheet.
      halters:
        also: [horses, horse]
        pronoun: they
        look: Forty halters, still tied to the rope, each with a name on it.
      hostages:
        also: [prisoners, twelve, captives, people, everyone, midwife, carters]
        pronoun: they
        look: >-
          Carters, a midwife, two children who were after sloes. They have seen you, and are carefully looking
          elsewhere.
        when: not hostages-home
        verbs:
          'address, talk, ask, greet, reassure': >-
            Eleven of them go on looking elsewhere. "We're ready," breathes Col. "It's the lock."
      wagon:
        also: [cart]
        look: Drawn up where the Pikes can see it. Its wheels have not sunk as far as you would expect.
      stump:
        also: [oak stump, oak]
        look: >-
          {if nan-loose: The chain lies round it in a ring. | She could have it out like a tooth, if it ever occurred to
          her.}
      plate:
        also: [iron plate, blindfold]
        tags: [metal]
        look: >-
          {if nan-loose: It lies in the snow, with red wool on the bolts. | A stove door, by the look of it. The wool
          below it is stiff with frozen tears.}
        verbs:
          'take, remove, pull, open': >-
            {if nan-loose: It weighs as much as you do, and nobody needs it. | She would have to kneel first.}
      tents:
        also: [camp, tent]
        pronoun: they
        tags: [distant]
        look: The Duke's has a stovepipe. The rest are pitched as near to it as rank allows.
      tracks: {also: [track], pronoun: they, look: Yours go back to the wall as plain as a furrow.}
      rope:
        also: [picket line, picket rope]
        look: Stretched at shin height, just under the snow.
      bolts:
        also: [bolt]
        pronoun: they
        tags: [metal]
        look: Four, with wing nuts. It was meant to come off at night, and nobody has bothered.
      pin:
        tags: [metal]
        look: '{if nan-loose: As long as your arm, and still warm. | As long as your arm, and ten feet up.}'
        verbs:
          'pull, take, remove': >-
            {if nan-loose: It has done its work. | You can't reach it until she kneels.}
    costs:
      - for: [searching, talking, risking]
        say: A dog has started barking in the Duke's camp. You had thought that they were all eaten.
        run: press-army
      - for: [searching, risking]
        say: You lie still in the snow while a patrol goes by, until you can't feel that side.
        harm: {severity: minor, piercing: yes}
      - for: talking
        say: Your breath has gone up in a white column, and you have to lie flat until it clears.
        disadvantage: hero
    hard:
      - for: searching
        say: You take off a glove to feel, and the iron keeps some of you.
        harm: minor
      - for: searching
        say: You come on the gallows timber, cut and numbered, one to twelve.
        shock: minor
      - for: talking
        say: Voices carry over snow. A tent flap lifts, and an officer starts giving orders.
        run: press-army
      - for: talking
        say: A cook looks out to see who is talking, and you buy his silence with your dinner.
        lose: supplies
      - for: risking
        say: Somebody in the camp shoots at a sheet that moved.
        harm: major
      - for: risking
        say: You fall over the picket rope, and forty halters jingle.
        run: press-army
    exits:
      hall: {label: Go back to the hall, also: [back, hall, leave, return, back to town]}

  mage-sledge:
    title: The Middle of the Mere
    also: [middle of the mere, mage's sledge, mage on the mere, duke's mage]
    tags: [outdoors, wild]
    figurative: [knives, mile, waist, year, art, address, children, warmth, calligraphy]
    say:
      - >-
        A mile out, a young man in a Lantern School gown is sitting on a sledge at a writing desk. Round him runs a ring
        of frost flowers as high as your waist, and the small footprints all start from there. On the desk lies a letter
        made of ice.
      - >-
        "I only did the calligraphy," says Master Ilvane. "He said that it was to firm up the lake. I can't seem to get
        up." He keeps one finger on the letter. "You'll want this. Only I shall die when it goes, you see."
    look: >-
      {if invitation.carried: The desk stands on its sledge, and the young man has stopped moving. | Master Ilvane sits
      on a sledge inside a ring of frost flowers. A letter made of ice lies on his desk.} The small footprints all start
      from there.
    again: The frost flowers have grown. Master Ilvane moves his eyes.
    answers:
      beware: The ring takes the warmth of whatever crosses it. It would take less from someone quick, or someone burning.
    verbs:
      listen: The frost flowers tick as they grow. There is no other sound for a mile.
      smell: Nothing. The inside of your nose has frozen.
      raid:
        label: Go on to raid the horse lines
        secret: yes
        when: watches and not horse-lines.visited
        means: it takes a watch
        about:
          [sneak over to the Duke's horse lines, now for the hostages, go and free the hostages, raid the horse lines]
        say: You go back by the hall, for a sheet.
        add: {watches: -1}
        set: {faced-army: 1}
        go: horse-lines
    people:
      ilvane:
        name: Master Ilvane
        pronoun: he
        also: [ilvane, mage, wizard, young man, magician, sorcerer, frozen man, scholar]
        toughness: weak
        morale: yields
        look: He is frozen to the seat from the waist down. He came top of his year.
        talk:
          - topic: address
            label: the invitation
            about:
              [the invitation, the letter, the card, can it be changed, how do I send her away, how do I stop her,
               how do I get rid of her, can you undo the spell, how do we undo it, can it be cancelled,
               how do I break the spell, can you take it back]
            say: >-
              "She goes to the address on the card. Anyone with the art could change it, in front of her. It has to be a
              real house, with people in."
            remember: knows-summons
            again: '"Change the address, in front of her. A real house. And it takes the art."'
          - topic: manners
            label: what she is like
            about:
              [the guest, what is she like, what does she want, is she evil, the girl, who did you summon,
               does she have a weakness, have you met her, what kind of god is she, can she be reasoned with]
            say: >-
              "She's not wicked, you know. Nobody's ever given her so much as a chair and a crust. I think that she'd be
              bound by it."
            remember: knows-law
            again: '"A chair and a crust. I do think that it would bind her."'
        request: Ask Master Ilvane to throw you the invitation
        disposed: knows-summons
        lever: >-
          "It's all that is keeping her off me. I'd want someone to stay, afterwards. It shouldn't be long."
        meet:
          label: Promise to stay with him
          do:
            - He talks about his mother's pear trees.
            - shock: minor
          examples:
            [I promise to stay with him, I will stay with you, I won't leave you, I sit with him, I keep him company,
             you won't die alone, I will wait with you, I will be here until the end, "I'll stay, you have my word",
             of course I will stay, I'll stay until it is over]
        convinced:
          - >-
            "It can only be changed to her face," he says, and skims it to you over the flowers. He has time to say,
            "Oh, that's not so bad." Then the frost goes over his face like a sheet drawn up, and he is dead.
          - dismiss: ilvane
          - run: take-invitation
        details:
          gown:
            also: [robe, lantern school gown]
            look: Summer weight, with a scholar's tassel. He was told that it would take ten minutes.
          legs: {also: [waist, feet], pronoun: they, look: You can see the slats of the seat through them.}
          pen:
            also: [quill]
            look: A swan's quill, frozen into his fingers at the correct angle.
        verbs:
          'free, thaw, rescue, pull, lift':
            about:
              [pull him off the sledge, hack through the frost flowers and pull him off the sledge, get him out of there,
               cut him free, drag him out of the ring]
            say: >-
              "Please don't," he says. "I think that I'd come off. It's only the letter that can leave."
          recruit:
            about: [come back to town with me, come with me, come and help us, help us put this right, join us]
            say: >-
              "I should like to, but I go a long way into the seat. The letter could go. Ask me for it."
          'cover, wrap, warm':
            label: Try to warm him
            secret: yes
            about: [give him my cloak, throw him my coat, bring him a rug, light a fire for him]
            say: '"That is kind. But it would only stop in the air, like the crow, and I should have to look at it."'
        topics:
          name: '"Ilvane. Master, since June. My mother has it framed."'
          work: >-
            "Correspondence with Powers. It's mostly knowing how to address them."
          health: >-
            "It doesn't hurt. It gets to another button every day, and then that doesn't hurt."
          here: >-
            "It's the deepest part. One has to post it where she'll see."
          next: '"Take the card. Then either write on it, or be kinder to her than I was."'
          duke:
            label: the Duke
            about:
              [the duke, who hired you, oss, did the duke know, were you paid, who put you up to this,
               did he leave you here, who ordered it]
            say: >-
              "He said that he'd send someone back with a rug. He never asked how one gets her to leave. I had it all
              prepared."
          blame:
            label: why he did it
            about:
              [why did you do it, this is your fault, you summoned her, did you know, people are dying,
               the duke invited her, did you freeze the lake, are you sorry, what were you thinking]
            say: >-
              "I knew by the second draft," he says. "But it was going so well. I'd never done a better capital."
          drafts:
            label: the spoiled drafts
            about: [the drafts, the children, the desk, the papers, what were you writing]
            say: >-
              "I tried 'Skarrow, adults only'. It isn't good form. She wouldn't have come."
          ring:
            label: the ring of frost
            about:
              [the ring, the frost flowers, how do I cross, the crow, is it dangerous, how do I reach you,
               what killed the bird, can I come closer]
            say: >-
              "It's only her hem. Go quickly, if you must. The crow stopped to look."
          rescue:
            label: getting him out
            about:
              [can I save you, can you get up, are you stuck, will you die, what happens to you, how do I free you,
               does it hurt, your legs, how long have you got, can I help you]
            say: >-
              "I've worked it through twice, and I'm afraid not. I'm being kept, like a place in a book."
          house:
            label: what other address
            about:
              [which address, where should I send her, send her to oss, another house, an empty house,
               who else could have her, could it go to the duke]
            after: [address]
            say: >-
              "There's only the sender's. Ninety rooms." He swallows. "The kitchen maids were nice to me."
          art:
            label: who could change it
            about:
              [can anyone change it, I am not a mage, do I need magic, can you change it, the art,
               readdress it yourself, could I rewrite it, what do I write with]
            after: [address]
            say: >-
              "Anyone who has ever made a spell work. I would, but it has to be to her face, and she keeps behind me."
          bread:
            label: how to ask her in
            about: [what kind of bread, how do I invite her, the stool, guest right, bread and a seat, the white loaf]
            evidence: [knows-law, loaf]
            say: >-
              "Good bread, if there is any. And look at her when you ask. Everyone looks at who she's brought."
          school:
            label: the Lantern School
            about: [the lantern school, your studies, the gown, top of your year, where did you learn, powers]
            say: '"There was a lecture on when not to. It was at eight in the morning."'
          mother:
            label: his home
            about:
              [your mother, your home, family, pear trees, any last message, anyone I should write to,
               where are you from]
            say: >-
              "She has eleven pear trees, on a south wall. You might say that it was a fever, and that I was in a bed."
          footprints:
            label: the footprints
            about: [the footprints, the dead, the knocking, where does she go at night, why does she use the dead]
            say: >-
              "She goes in every evening and comes back at dawn. She brings the dead as one might bring flowers. She
              thinks that people like it."
          thaw:
            label: whether the ice will melt
            about:
              [the lake, the ice, will it thaw, when will she leave, sunrise, how long will it last, when does it end,
               will spring come]
            say: >-
              "It's only until the longest night. She has to be gone by sunrise. It's what she does before then."
          readdress:
            label: his changing the address
            about:
              [change the address, can you change the address on the invitation,
               change the address so she goes to the duke instead, readdress it to the duke,
               send her to the duke's camp instead, rewrite the letter, readdressing the letter]
            secret: yes
            remember: knows-summons
            say: >-
              "I would, but it has to be done to her face, and she keeps behind me. Anyone with the art could, tonight.
              It would have to be Oss: she won't call at a tent. Ask me for the card. I shan't last without it, but
              I shan't last with it."
          prepared:
            label: how one gets her to leave
            about: [what had you prepared, how does one get her to leave, what would you have told him]
            after: [duke]
            remember: [knows-law, knows-summons]
            say: '"Three ways. Change the address, or sit her down to bread, or last until sunrise. I had a diagram."'
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," he says. "It wasn't on the paper."
            - >-
              "I did know something about {said.topic}. I'm afraid that the cold has had it."
          tell:
            - >-
              "Do go on. It's so nice to have a voice."
            - >-
              "I'd make a note, if I could."
          show: He moves his eyes to it, and back.
          accuse: >-
            "I expect that they'll put that in the School magazine," he says wretchedly.
          refuse: '"I can only really move the one wrist."'
          greet: '"Do excuse my not rising."'
          thank: A tear gets as far as his cheekbone.
          praise: >-
            "It is a good hand, isn't it? That's what's so awful."
          apologise: '"Oh, please. Not you to me."'
          insult: >-
            "I've had a week to think of that one."
          threaten: '"Would it be quick?" he asks, with interest.'
          promise: >-
            "That's what he said about the rug."
          farewell: '"Must you? No, of course."'
        requests:
          [throw me the invitation, give me the letter, hand over the card, can I have the invitation, toss it to me,
           slide it over, pass me the summons, let me take it]
    obstacles:
      frost-ring:
        name: the ring of frost
        also: [ring, frost, flowers, frost flowers, circle]
        when: not invitation.carried
        label: Cross the ring of frost and take the invitation, though it kills him
        approach: [will, finesse]
        look: A crow has tried it, and is still there, a foot above the ice.
        overcome:
          - >-
            It is like wading through knives. You take the letter, which was all that kept her off him. When you look up
            Master Ilvane is dead, with frost on his eyes.
          - dismiss: ilvane
          - run: take-invitation
        costs:
          - say: Two of your fingers have gone white, and ring when they touch.
            harm: {severity: major, piercing: yes}
    things:
      desk:
        name: the writing desk
        also: [desk, table]
        look: There are eleven spoiled drafts. In the first few he was trying to leave out the children.
        reveals:
          - say: The last draft has the address rubbed out and written in again. So it can be done.
            remember: knows-summons
    details:
      sledge:
        also: [sled, seat]
        tags: [distant]
        look: The traces have been cut. Whoever pulled him out here left in a hurry.
      footprints:
        also: [prints, tracks, small footprints, footsteps]
        pronoun: they
        look: Bare, and a child's. There is one line for each night, and they all go to Skarrow.
        verbs:
          follow: They lead to your own front door.
      letter:
        also: [ice letter, card]
        tags: [distant]
        look: Thin as paper, in a lovely hand. From here you can read "requests the pleasure".
        when: not invitation.carried
        verbs:
          take: It is inside the ring of frost. You could cross that, or ask him to throw it.
      drafts:
        also: [draft, papers, spoiled drafts]
        pronoun: they
        look: Each is shorter than the last. It would take some study to see what he changed.
      crow:
        also: [bird]
        look: Its wings are on the downstroke. It looks as though it had just thought of something.
        verbs:
          'take, touch': It rings, very faintly, and stays where it is.
      ice:
        also: [mere, lake]
        look: Black, and clear for a long way down. You don't look for long.
      body:
        name: Master Ilvane
        pronoun: he
        also: [mage, corpse, young man, dead man, body, ilvane]
        look: He is sitting up very straight, with the pen in his hand. He looks about to be given a prize.
        when: not ilvane.here
        verbs:
          'address, talk, ask, thank': He is past hearing. You stay a little, in case.
          'take, lift, bury, free, carry': He goes a long way into the ice. It will have to be the thaw.
    costs:
      - for: [searching, talking, risking]
        say: Something under the ice is keeping pace with you, with its face turned up.
        shock: minor
      - for: [searching, talking]
        say: It is a long mile back, and the day is not waiting.
        run: press-army
      - for: risking
        say: Your sleeve brushes a frost flower, and the arm goes dead to the shoulder.
        disadvantage: hero
    hard:
      - for: searching
        say: You look too long at one place, and your eyes begin to freeze open.
        harm: {severity: minor, piercing: yes}
      - for: searching
        say: When you look down there is a fresh pair of footprints beside your own.
        advance: guest
      - for: talking
        say: Somebody small has been listening to every word, and sets off for the town.
        advance: guest
      - for: talking
        say: The words freeze as they leave you, and you hear them drop.
        shock: minor
      - for: risking
        say: You fall with one hand among the flowers.
        harm: {severity: minor, piercing: yes}
      - for: risking
        say: The ice booms from shore to shore, and the ring puts out another row.
        advance: guest
    exits:
      hall: {label: Go back to the hall, also: [back, hall, leave, return, back to town]}

  drain:
    title: The Old Drain
    also: [drain, old drain, sewer, imperial drain, escape tunnel]
    tags: [underground, dark]
    figurative: [lentil, door, town, morning]
    say:
      - >-
        It is dry, and as high as a door, and at the far end is a spot of daylight the size of a lentil. Everyone in
        Skarrow could be through it by morning. They could take what they can carry, and they would never be a town
        again.
    again: The spot of daylight is greyer than it was.
    verbs:
      listen: Wind in pine trees, and a bird. You had forgotten about birds.
      smell: Resin, and snow that nobody has walked on.
    things:
      daylight:
        name: the daylight
        also: [light, far end, spot, spot of daylight]
        look: Pine woods, and a road going down. Nobody is watching it.
        reveals:
          - say: Halfway along, some smuggler has left a crock of honey and never come back for it.
            gain: supplies
    details:
      bricks:
        also: [brick, brickwork, walls, wall, vault]
        pronoun: they
        tags: [stone]
        look: Thin and red, each stamped with a dead emperor. Not one has shifted.
      passage:
        also: [drain, tunnel, floor]
        look: Wide enough for one at a time, with a bundle. It would not take a bed, or a bell.
      woods:
        also: [pine woods, pines, trees, forest]
        pronoun: they
        tags: [distant]
        look: All that firewood, standing about.
      road: {also: [valley], tags: [distant], look: It goes down to other people's land.}
      crock:
        also: [pot, jar]
        look: Brown, with a wax seal. The smuggler's thumb is in the wax.
        when: daylight.revealed
      honey:
        look: Set hard, and white. It is in your pack with the rest of your supplies.
        when: daylight.revealed
    actions:
      evacuate:
        label: Abandon Skarrow, and lead its people out
        examples:
          [I evacuate the town, I lead everyone out through the drain, we all leave by the tunnel, abandon Skarrow,
           get the people out this way, I give the word to escape, get everybody out, lead the escape,
           flee with the townsfolk]
        repeat: yes
        do:
          choose:
            ask: There are {souls} of them, and tonight will cost more. Do you give the word?
            options:
              keep: {label: Not while it can be held, do: You put the bricks back loosely.}
              go:
                label: Abandon the town
                means: ends the story
                do: {ending: the-empty-town}
    costs:
      - for: [searching, risking]
        say: Someone has seen where you went, and is telling people that you have run.
        run: stir-queue
      - for: searching
        say: You have looked at the daylight too long, and can see nothing else.
        disadvantage: hero
      - for: risking
        say: The vault is lower here than it was.
        harm: minor
    hard:
      - for: searching
        say: You catch yourself forty paces nearer to the daylight, alone, and walking.
        shock: minor
      - for: searching
        say: The draught has been blowing into the town the whole time that you have had the bricks out.
        advance: guest
      - for: risking
        say: You step into a silt trap, which the empire made deep.
        harm: minor
      - for: risking
        say: The noise comes up through every grating in the street, and they know what it means.
        run: stir-queue
    exits:
      hall: {label: Go back to the hall, also: [back, hall, return, up]}

routines:
  take-invitation:
    - gain: invitation
    - remember: knows-summons
    - setback: {guest: 2}
