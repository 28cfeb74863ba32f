scenes:
  bridge:
    title: The Bridge over the Deeps
    also: [bridge, company bridge, crossing, chasm, checkpoint]
    tags: [outdoors, high]
    say:
      - >-
        Toward morning the sea bed splits, and the Deeps go down out of sight. The Company's bridge hangs across on
        two great chains.
        A sergeant stands at the near end, and behind him a crossbowman sits slumped against a water barrel. To one
        side, an imperial stair leads down the cliff to a black doorway.
      - '"That''ll be the jar," says the sergeant, round a pebble. His voice is a croak. "I''m meant to stop you."'
    again: The bridge creaks on its chains.
    enter:
      once: yes
      do: {advance: white}
    answers:
      hidden: The barrel is empty. They sit by it so that travellers will think it isn't.
      useful: A catwalk runs under the planks, out of the guards' sight. The stair must come up on the far side, too.
    people:
      sergeant:
        name: the sergeant
        pronoun: he
        also: [guard, guards, holl, soldier, sarge, big man, officer]
        toughness: ordinary
        harm: major
        armour: 1
        morale: yields
        threat: riders
        tags: [company]
        look: A big man gone loose in his mail. He has a pebble in his mouth, to suck.
        reveals:
          - say: He isn't sweating, in all that iron. He has nothing left to sweat.
            remember: knows-sergeant
        talk:
          - say: >-
              "{if sergeant.convinced: There's | Go back, or go down} the stair," he says. "I've no orders about the stair.
              Nobody comes up it."
            topic: stair
            label: another way across
            about: [the stair, is there another way, how do we get across, the steps, can we go round,
              is there a way round, can we take the stair, any other crossing]
            again: '"No orders about the stair."'
          - say: >-
              {if sergeant.watered: He wipes his mouth, and licks the hand. | He looks at your waterskin, and then with an
              effort at your face.} "Cart's late," he says. "Three days."
            remember: knows-sergeant
            topic: ration
            label: his thirst
            about: [are you thirsty, water, when did you last drink, your ration, the water cart,
              what is wrong with your voice, you sound terrible, you look parched, why the pebble,
              do you need water, how long without a drink, when is the cart due, why are you croaking,
              do you want a drink, his voice]
            again: >-
              "Three days. It'll be the axle, I expect."
        request: Ask the sergeant to let you cross
        disposed: knows-sergeant
        willing: sergeant.watered or sergeant.yielded
        lever: '"The lad''s stopped making sense," he says, low. "Give him a drink, and I''ll listen to anything."'
        meet:
          label: Give the guards water
          # Until he names his terms, the `drink` action is the same deed.
          when: hero.supplies and (sergeant.asked or scene.fight)
          do: {run: water-guards}
          examples: [I give the lad a drink, I give the guards some water, I hand over my waterskin,
            I share my water with them, here is some water, I hold out my waterskin to the sergeant,
            I toss him my flask, I pour the boy a cup, I trade water for passage, have a drink]
        convinced: He spits out the pebble and stands aside. "Sun was in my eyes," he says. "Mind the ninth plank."
        trouble:
          - label: ashamed
            say: He has never left a post before, and he can't look at you.
            remedy: {label: Leave the sergeant something for his men, do: {run: gm-pay-up}}
        offers:
          - say: '"When Crake comes, I''ll find that the bridge needs inspecting."'
            setback: riders
        actions:
          drink:
            label: Offer the guards a drink
            examples: [I give the guards some water, I offer him my waterskin, I share my water with them,
              I give the lad a drink, I hand the sergeant some water, I let them drink,
              I hold out my waterskin to the sergeant, I toss him my flask, I pour the boy a cup,
              I hold the skin to the lad's lips, here have some water, I give the crossbowman water,
              I pass them my canteen, I give the guards water, I hand over my waterskin, here is some water,
              I trade water for passage, have a drink, I unsling my waterskin and hold it out to him]
            when: hero.supplies and not sergeant.asked and not sergeant.convinced and not scene.fight
            do:
              - run: water-guards
              - mark: {sergeant: [disposed, met]}
        verbs:
          'water, refresh':
            label: Offer the guards more water
            secret: yes
            about: [I give the guards some water, I give the lad a drink, I give the sergeant some water,
              I offer him my waterskin, have some more water]
            when: sergeant.watered or sergeant.convinced
            say: >-
              {if sergeant.watered: "He's had what he can keep down," says the sergeant. "You've the flats to do." |
              The lad has a mouthful, and the sergeant wets his pebble. "Keep the rest. You've the flats to do."}
        attacked:
          - provoke: crossbowman
        defeated:
          - when: not sergeant.convinced
            say: The way to the bridge is open.
          - when: crossbowman.standing
            say: The crossbowman looks at his sergeant, and lets the bow slide off his knees.
            yield: crossbowman
        details:
          mail:
            also: [armour, iron, chainmail]
            tags: [metal]
            look: Taken in with string, twice.
          badge:
            tags: [metal]
            look: LONG SERVICE, in tin. He wears it on the inside of his collar.
          pebble:
            also: [stone]
            look: He has worn it quite smooth.
        topics:
          name: >-
            "Holl. Sergeant. That's the whole army, there, by the barrel."
          work: '"Keep the bridge. Take the toll. Stop the jar." He has to rest between them.'
          health: '"Never better," he says, and his lip splits.'
          here: '"The Deeps. Drop a stone, and you can have your dinner before it lands."'
          next: >-
            {if sergeant.convinced or sergeant.defeated: "Over. Before I wake up." | "Over, if I let you. Down, if you're
            daft. Back, if you've sense."}
          orders:
            label: his orders
            about: [why must you stop me, the writ, the jar, will you stop us, who gave the order,
              why do they want the jar, how did you know about the jar, who told you we were coming,
              are you going to arrest me, meant to, do you have to, what are your orders]
            say: '"Came by mirror. Stop jar. I flashed back, send water. They said, stop jar."'
          lad:
            label: the lad
            about: [the boy, the crossbowman, is he all right, what is wrong with him, your man, is he sick,
              your friend looks ill, is he dying, how old is he, will he shoot, does he need help, why is he slumped]
            say: '"Tolly. I told his mother it was a sitting-down job."'
          barrel:
            label: the barrel
            about: [water barrel, what is in the barrel, why is it locked, the padlock, can I have some water,
              is there any left, why not drink from the barrel, is it full, who has the key]
            say: >-
              "Company property," he says, and moves so that you can't knock on it.
          empty:
            label: the empty barrel
            about: [the barrel is empty, you have no water, you have had no ration, the company has left you to die,
              you are dying of thirst, they have abandoned you, the cart isn't coming,
              the company doesn't care about you, I know you have nothing to drink]
            say: >-
              He shuts his eyes. "Since Tuesday. I gave him mine on Monday. Everybody knows it but
              Verrin."
            evidence: knows-sergeant
            mark: {sergeant: disposed}
            again: >-
              "Three days," he says. "You needn't keep on."
          leave:
            label: leaving his post
            about: [why don't you leave, why stay, desert, why are you loyal, come with us, why not quit,
              is it worth dying for, why not go home, why keep guarding it, abandon your post, why do you stay here,
              why do you stay if they won't even send you water, why he stays]
            say: >-
              "He can't walk, and I can't carry him. So we're loyal."
          company:
            label: the Company
            about: [salt company, who do you work for, your pay, your masters, your debt, verrin]
            say: '"Twenty-two years. They gave me a badge, and stopped it out of my pay."'
          crake:
            label: Bailiff Crake
            about: [crake, the bailiff, the riders, has anyone come this way, who is chasing us, has the bailiff been through,
              where is crake now, are you afraid of him]
            say: >-
              "Not by here. He'll go round by the old shore, and be sat waiting for you. He likes to be sat."
          bridge:
            label: the bridge
            about: [is the bridge safe, the chains, the planks, the toll, how much to cross, will it hold,
              what would it take, can I pay]
            say: >-
              "Two marks, any other day. It's sound, bar one plank. Don't think about the chains. I can't see them from
              here."
          below:
            label: the foot of the stair
            about: [the vault, the doorway, what is at the bottom, why does nobody come up, where does the stair go,
              what is behind the black door, has anyone gone down, what is knocking, what is down those stairs,
              what is down the stair, where do the stairs lead, where do those steps go, what is down there]
            say: '"Knocking, some nights. Thousands. Could be they come up on the far side. I like to think so."'
          flats:
            label: the far side
            about: [the flats, the white, the storm, the dead, what is across the bridge, the road ahead,
              what lies ahead, what is on the other side, how far to tamarisk]
            say: >-
              "Six miles of flats, and the weather's got there first. If you hear rowing, it's not a boat."
          town:
            label: Tamarisk
            about: [tamarisk, the town, the town has no water, four hundred people, the well]
            say: >-
              "I know what they've got," he says. "I've got it too."
          dying:
            label: the lad's thirst
            secret: yes
            when: not sergeant.watered and not crossbowman.killed
            about: [that boy is dying of thirst, the lad is dying, your lad needs water, he won't last the day]
            say: '"I''ve eyes," he says. "He had my share yesterday."'
            remember: knows-sergeant
          odo:
            label: the tollkeeper
            about: [the tollkeeper, odo, the man at the gate, the tollkeeper sent me, odo sent this]
            say: >-
              "Old Odo, on the gate? How's the foot?" It is the first thing that he has said without being made to.
            secret: yes
          wren:
            label: Wren
            about: [wren, my guide, the girl, the runaway, do you know her]
            say: >-
              "Orders say jar," he says. "I've no spit for anything extra."
          deeps:
            label: the Deeps
            about: [the deeps, the chasm, how deep is it, has anyone fallen, the drop]
            say: >-
              "Last place the sea was. There's things down there that were still flapping in my grandad's day, he said."
          story:
            about: [it's not a jar, there is no jar, it's just a jar of pickles, it's only olive oil,
              the jar is full of wine, it's just wine, it's a jar of honey, the jar is empty, it's my mother's ashes,
              it's a different jar, this isn't the jar you're looking for, you have the wrong jar, it's an ordinary jar,
              nothing but pickles]
            say: >-
              "It's sweating," he says. He watches a drop all the way down. "Don't lie. Just ask."
            when: not sergeant.convinced
            secret: yes
            label: your luggage
          foot:
            label: the tollkeeper's foot
            after: odo
            secret: yes
            about: [still gouty, it's still bad, the foot is bad, the foot is better, his foot is no better,
              he still has gout, it's the size of a loaf, he's in pain, I treated his foot, same as ever, not good,
              how do you know Odo]
            say: >-
              "Nine years he's been dying of that foot." It starts as a laugh, and he has to stop. "We joined up
              together. He got the chair."
          stopped:
            label: the missing ration
            when: knows-sergeant
            about: [why hasn't the company sent your ration, why has the cart not come, why is the cart late,
              why have they stopped your water, where is your ration, why no ration, have you asked for water]
            say: >-
              "Every cart's gone to Tamarisk, to be looked at," he says. "We'd only have drunk it."
          mother:
            label: the lad's mother
            after: lad
            secret: yes
            about: [his mother, does his mother know, where is his mother, have you told his mother]
            say: >-
              "Thinks he's getting fat," he says. "I write the letters."
          pin:
            label: his badge
            after: company
            secret: yes
            about: [the badge, show me the badge, what badge, where is your badge]
            say: >-
              He turns out his collar. LONG SERVICE, in tin. "Two more years and it's mine."
          peace:
            about: [I don't want to fight, I'm not here to cause trouble, we mean no harm, nobody needs to get hurt]
            say: >-
              "Good," he says. "I'd have to lift things."
            secret: yes
            label: keeping the peace
          dare:
            about: [touch this jar and you're going over the edge, try and stop me, you can barely stand,
              you and whose army, you are in no state to fight]
            say: >-
              He looks at the drop, and at the lad. "Likely," he says. "I'd still be in the way for a bit."
            secret: yes
            label: his chances
          plank:
            label: the bad plank
            secret: yes
            about: [which plank, the ninth plank, what's wrong with the ninth plank, what is wrong with the plank]
            say: >-
              "Ninth. It's painted on. Company wouldn't run to wood."
          marks:
            label: paying the toll
            after: bridge
            when: not sergeant.convinced
            secret: yes
            about: [here's two marks, I'll pay the toll, I can pay two marks, take the money]
            say: >-
              "Can't drink it," he says.
          shore:
            label: the old shore
            after: crake
            secret: yes
            about: [what old shore, where is the old shore, can we go by the old shore, how can he get there first]
            say: >-
              "Long way round. Sixty miles, and a Company trough every ten. You'd want a horse."
          rowing:
            label: the rowing
            after: flats
            secret: yes
            about: [what rowing, who is rowing, what is it if not a boat, what do you mean rowing]
            say: >-
              "Crews. From when it was wet. They'll want what you've got, worse than I do."
          things:
            label: the things in the Deeps
            after: deeps
            secret: yes
            about: [what things, what was flapping, what is still down there, the ribs]
            say: >-
              "Fish, he said. Size of a chapel."
          help:
            label: help for the lad
            after: lad
            secret: yes
            about: [I could carry him, we can carry the lad, I'll send help from Tamarisk, I will send water back,
              I'll come back for you, can we take him with us]
            say: >-
              "You've got one to carry." He looks at the jar. "Get her there. Then send somebody with a bucket."
        defaults:
          ask:
            - >-
              The sergeant moves the pebble to the other cheek. "I've about forty words left. Not spending them on
              {said.topic}."
            - >-
              "Don't know about {said.topic}," says the sergeant. "Hurts to guess."
            - '"Nothing on {said.topic}," croaks the sergeant. "Not come by mirror."'
          tell:
            - The sergeant nods, to save saying it.
            - '"Noted," croaks the sergeant.'
          show: '"Is it wet?" says the sergeant, and loses interest.'
          accuse: '"Report me," says the sergeant. "They might send someone."'
          refuse: The sergeant shakes his head, carefully.
          greet: '"Morning," says the sergeant. {if not sergeant.convinced: He remembers. "Halt."}'
          thank: >-
            "Didn't do anything," says the sergeant. "Remember that."
          apologise: The sergeant waves it away, as far as his arm will go.
          insult: '"Heard worse," says the sergeant. "From the lad, since yesterday."'
          threaten: >-
            "I'm slow," says the sergeant, "but I'm wide."
          farewell: '"Mind how you go," says the sergeant.'
        requests: [let us cross, will you let us pass, stand aside, can we go over the bridge, look the other way,
          please let us through, I bluff my way past, crake sent us, we have a permit, the writ has been cancelled,
          turn a blind eye, pretend you never saw us, you don't have to stop us, people will die without this water,
          get out of the way, step aside, you owe the company nothing, nobody has to know,
          let us cross and come with us to tamarisk]
      crossbowman:
        name: the crossbowman
        pronoun: he
        also: [lad, boy, archer, tolly, bowman, young guard, kid, young soldier]
        toughness: weak
        harm: major
        morale: yields
        threat: riders
        tags: [company, ranged, far]
        look: >-
          {if sergeant.watered: Seventeen, and holding a mouthful without swallowing, to make it last. | Seventeen, with
          a black tongue.} The crossbow is wound.
        talk:
          - say: '"I can hear it sloshing," he says dreamily. "Sarge, they''ve brought the sea back."'
            remember: knows-sergeant
            topic: sloshing
            label: the sloshing
            about: [the jar, water, are you thirsty, the sea, what can you hear, the barrel,
              when did you last drink, what is sloshing, do you want a drink, what he can hear]
            again: '"Slosh," he says.'
        mended:
          - You get him into the barrel's shade, and wet a rag for his mouth. There is nothing wrong with him but thirst.
            The sergeant watches every move.
          - remember: knows-sergeant
          - mark: {sergeant: disposed}
        request: Ask the crossbowman to stand down
        never: '"Ask Sarge," he says. It is all that he has left.'
        attacked:
          - when: not sergeant.defeated
            provoke: sergeant
        details:
          crossbow:
            also: [bow, bolt]
            look: Pointing at you, the sergeant and the sky, by turns.
          tongue:
            also: [mouth, lips]
            look: It doesn't fit any more.
        topics:
          name: '"Tolly," he says, after thought.'
          work: >-
            "I shoot who Sarge says. I haven't yet."
          health:
            about: [you ok, can you stand, are you sick, can you hear me]
            say: >-
              {if sergeant.watered: "My head hurts. It didn't before. Sarge says that's good." | "I was thirsty, but
              it's gone off."}
          here: >-
            "It's filling up," he says, looking into the Deeps. "Look at the boats."
          sarge:
            label: the sergeant
            about: [sarge, sergeant, holl, is he a good man, who is in charge]
            say: >-
              "He's never thirsty. He told me. That's why I get his."
          home:
            label: his home
            about: [your mother, where are you from, your family, home, how old are you, mum]
            say: >-
              "We've a pump," he says. "You just go up and down with your arm."
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," says the crossbowman. "Is it wet?"
            - The crossbowman thinks about {said.topic}, and loses it, and smiles at someone just behind you.
            - '"Ask Sarge about {said.topic}," says the crossbowman. "He does the questions."'
          tell: >-
            "That's nice," says the crossbowman.
          show: The crossbowman tries to drink it.
          accuse: '"Was that me?" says the crossbowman.'
          refuse: '"In a minute, Mum," says the crossbowman.'
          greet: >-
            "Who goes," says the crossbowman, and can't think of the rest.
          thank: >-
            "You're welcome to call again," says the crossbowman.
          apologise: >-
            "That's all right," says the crossbowman. "What for?"
          insult: It goes by the crossbowman like a fish.
          threaten: The crossbowman lets his aim wander toward your voice.
          farewell: The crossbowman waves, with the hand that was on the trigger.
        requests: [stand down, lower the crossbow, put that down, don't shoot, let us pass]
    obstacles:
      catwalk:
        name: the chains
        also: [chain, catwalk, underside, under the bridge]
        when: not sergeant.convinced and not sergeant.defeated
        label: Cross under the bridge, by the chains
        approach: [finesse]
        look: Each link is as long as your arm. You could get onto them unseen from the stair, if you didn't look down.
        overcome:
          - You go across link by link, with boots creaking overhead and the jar swinging out over nothing.
          - go: flats
        costs:
          - say: You slip, and catch yourself. The jar swings round and meets the chain.
            run: crack-jar
          - say: A strap parts, and you watch part of your pack get smaller for a long time.
            lose: supplies
        hard:
          - say: A link turns over. You fall the length of your own arms, and something tears in your shoulder.
            harm: major
        pronoun: they
        tags: [metal]
        details:
          links:
            also: [link]
            pronoun: they
            tags: [metal]
            look: They were the harbour boom, when there was a harbour.
    things:
      barrel:
        name: the water barrel
        look: It has the Company's brand on it, and a padlock.
        reveals:
          - say: You knock on it in passing. It booms.
            remember: knows-sergeant
        also: [barrel, cask]
        details:
          padlock:
            also: [lock]
            tags: [metal]
            look: New, and the best-kept thing here.
          brand:
            also: [mark]
            look: A rake and a cup.
        verbs:
          'knock, push, lift, move': {say: It booms. Both men look somewhere else., remember: knows-sergeant}
          'open, unlock, drink, fill':
            label: Try the barrel
            secret: yes
            say: >-
              It is padlocked, and it rocks when the wind blows.
        hard:
          - for: searching
            once: yes
            say: >-
              You get no further than a paper tacked to the lid. It describes you, and it has your boots right.
            advance: riders
    costs:
      - say: The mirror on the bridge tower turns in the wind, and flashes west all by itself.
        advance: riders
        for: [searching, talking, risking, fighting, casting]
      - say: A gust comes up out of the Deeps and fills your eyes with salt.
        disadvantage: hero
        for: [searching, risking, fighting, casting]
      - say: It all takes time, and the southern sky is using it.
        advance: white
        for: [searching, talking, risking, healing]
    exits:
      flats:
        label: Cross the bridge
        also: [across, over, east, onward, other side, far side, far end]
        needs: sergeant.convinced or sergeant.defeated or catwalk.overcome
        shut: The sergeant is in the way. Talk him round, fight, climb under by the chains, or take the stair.
      vault:
        label: Take the stair down
        also: [stair, stairs, down, doorway, steps]
    details:
      span:
        also: [bridge, planks, plank, ninth plank]
        look: Two hundred planks, and one of them a different colour.
        name: the bridge
        exit: flats
      cables:
        name: the chains
        also: [chain, catwalk, links]
        pronoun: they
        tags: [metal]
        when: sergeant.convinced or sergeant.defeated
        look: Each link is as long as your arm. You are glad to be going by the planks.
      drop:
        also: [deeps, chasm, cliff, trench, edge, bottom, sea bed, gorge, canyon, abyss, ravine]
        tags: [distant]
        look: White, then grey, then blue, then nothing. There are ribs on a ledge, each as long as a street.
        name: the Deeps
        verbs:
          plumb:
            label: Drop something into the Deeps
            secret: yes
            about: [I drop a pebble over the edge, I throw a stone into the chasm, I toss a rock down,
              I spit over the edge]
            say: >-
              You listen for it to land, until you feel foolish.
      stair:
        also: [stairs, steps, imperial stair]
        tags: [stone]
        look: Cut for people carrying something in both arms.
        exit: vault
      doorway:
        also: [black doorway, door, entrance]
        tags: [distant]
        look: It has an eagle over it, and cold comes out.
        exit: vault
      tower:
        also: [mirror, signal mirror, bridge tower]
        tags: [distant]
        look: A mirror on a pole on a heap of stones. Neither of them has had the strength to climb up and tie it.
    verbs:
      set off:
        label: Over the bridge, then
        secret: yes
        about: [over we go, across we go, '"Come on Wren, let''s cross"']
        when: (sergeant.convinced or sergeant.defeated) and not scene.fight
        go: flats
      listen:
        label: Listen
        secret: yes
        say: >-
          The chains creak. A long way down, the wind is blowing across the top of something.
      smell: Rust, and men who have stopped sweating.
      shout: It comes back after you have given up on it.
    hard:
      - for: searching
        say: You look over the edge for longer than is good for you. Your knees remember it.
        disadvantage: hero
      - for: searching
        say: By the time that you have seen all there is, the sun is up, and you can be seen for miles.
        advance: riders
      - for: talking
        say: Everything has to be said twice, to men this dry. The south grows whiter while you say it.
        advance: white
      - for: talking
        say: You wave an arm to make your point, and a skin goes off your shoulder and over the edge.
        lose: supplies
      - for: risking
        say: The edge crumbles, and you stop yourself with your chin.
        harm: minor
      - for: risking
        say: You blunder into the tower, and the mirror swings west and shouts.
        advance: riders
    figurative: [street]

routines:
  water-guards:
    - He carries it to the lad first, in both hands. When he comes back he can't look at the jar.
    - lose: supplies
    - mark: {sergeant: watered}
