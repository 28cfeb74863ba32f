format: 1
title: The Salt Road
about: Carry a sealed jar over a dry sea to a town with no water. Something in the jar is knocking. Start here.
minutes: 30
notes: [violence, thirst, debt bondage, the walking dead, a captive child-god]
start: salt-gate

opening:
  - >-
    The well at Tamarisk failed at midwinter. Its four hundred people sold their goats and their roof beams, and
    bought one jar from the library at Verrin. You are to carry it to them, forty miles over the bed of a sea that
    the old empire took away.
  - >-
    The Salt Company sells water to Tamarisk by the cup, and has sworn out a writ for the jar. Only one guide would
    take the job. Her name is Wren, and she asked for half of everything.
  - gain: [jar, fee]

facts:
  knows-knock: Someone is in the jar. One knock is yes, and two is no.
  knows-name: The spring in the jar is called Issel.
  knows-rain: A broken jar gives one night's rain, and the spring goes free.
  knows-keeper: A spring may stay of her own will, if she is asked by name.
  knows-runaway: Wren ran from the Company's pans, and there is a price on her.
  knows-crake: Bailiff Crake is in debt to the Company himself.
  knows-dead: The salt dead will turn aside for spilt water.
  knows-sergeant: The guards at the bridge have had no water ration for three days.
  knows-posts: Iron posts mark the way over the flats, ninety paces apart.
  knows-terms: Issel will stay unsealed, for as long as one who carried her keeps her company.
  rakers-free: The rakers have walked out of the pans.
  debts-burnt: The Company's ledger is ash.
  fee-shared: Half of your fee is Wren's.
  town-ready: Tamarisk has put out every pot, and is packed to leave.

counters:
  cracks: 0

items:
  jar:
    name: the jar
    also: [spring, god, issel, clay jar, water spirit, little god, urn, little one]
    keep: yes
    look:
      - >-
        Grey clay, the size of a head, stopped with lead and stamped 412. It is cold in any sun, and it sweats.
        {if cracks >= 2: It is badly cracked. | {if cracks: A crack runs down from the neck. |
        Now and then it shifts its own weight.}}
    reveals:
      - say: >-
          You put your ear to the clay, and something on the other side does the same. Patiently, it teaches you its
          knocks: one for yes, and two for no.
        when: not knows-knock
        remember: knows-knock
      - The lead was poured from outside, in a hurry. There is the print of a very small hand in it.
    lore:
      - >-
        The old empire wanted a road, so its mages put the sea into jars, one spring at a time. Hung in a well with
        the seal whole, a jar sweats enough for a town, for ever.
      - say: Every spring is a small god. Break the jar and she goes up as one night's rain, and doesn't come back.
        remember: knows-rain
    actions:
      knock:
        label: Knock on the jar
        examples: [I tap on the jar, I ask who is in the jar, I knock back,
          I rap on the clay, who is in there, is anyone in there, hello in there, can you hear me in there,
          I drum my fingers on the jar]
        when: not knows-knock and not scene.fight
        do:
          - >-
            It knocks back at once. Someone is in there, and has had a long time to work out a system: one knock for
            yes, and two for no.
          - remember: knows-knock
      patch:
        label: Stop the crack in the jar
        intent: danger
        approach: wits
        examples: [I mend the jar, I patch the crack, I seal the crack with wax, I repair the jar, I fix the jar,
          I plug the leak, I bind the jar with rag, I smear wax on the crack, I stop the leak, I glue the jar,
          I press candle wax into the crack, I wrap the cracked jar in rag, I see to the crack,
          I patch her up with wax, I mend her crack, I bandage the jar, I work wax into the crack,
          I stop the dripping, I tie a cloth round the crack, I patch the crack in the jar with my bandages]
        when: cracks and hero.supplies and not scene.fight
        repeat: yes
        do:
          - >-
            {if actor.hero: {in turn: You work candle wax into the crack and bind it with rag. | You light another
            candle end, and tear another strip of rag.} | {actor} thumbs hot wax into the crack, and ties a rag round
            it.} {if cracks >= 2: That is one fork stopped. The other still weeps. | The dripping slows, and stops.}
          - lose: supplies
          - add: {cracks: -1}
        partial:
          - >-
            {if actor.hero: {cycle: You burn your fingers doing it. | The wax finds the same blister.} | The wax runs
            over {actor}'s knuckles, and raises a blister.}
          - disadvantage: actor
        miss:
          - The wax won't take on wet clay. It takes an hour and a candle to find that out.
          - lose: supplies
          - advance: white
    details:
      seal:
        also: [lead, stopper, lid, lead seal]
        tags: [metal]
        look: A fist of lead, poured into the neck and stamped with an eagle.
        verbs:
          'open, remove, pull, break, cut, take':
            label: Try the seal
            secret: yes
            when: not well.here
            say: It would come off. So would she, straight up, and Tamarisk is still waiting. Not before the well.
      stamp:
        also: [number, eagle, stamp]
        look: 412, under an imperial eagle. So there were at least four hundred and eleven others.
      crack:
        also: [cracks]
        look: >-
          {if cracks >= 2: It has forked, and both forks are wet. | {if cracks: As fine as a hair, and beaded with
          water. | {if jar.chipped: A seam of wax, and dry. | There is none, so far.}}}
        verbs:
          'mend, patch, repair, fix, seal, plug':
            when: not cracks or not hero.supplies or scene.fight
            run: no-mending
      handprint:
        also: [print, hand print, small hand]
        look: Four fingers and a thumb, pushing.
        when: jar.revealed and jar.unrevealed == 0
    verbs:
      'knock, tap':
        when: knows-knock
        say: >-
          {cycle: It knocks back, once. | It copies you exactly, and then adds one of its own. | A pause, and a knock
          from much lower down. She has been hiding.}
      # For whatever the subjects below leave. It must fit any line, so it never says what was asked.
      'talk to, ask, greet, tell, speak':
        do:
          - when: knows-knock
            say: >-
              {if well.here: She is listening harder than anyone has ever listened to you. {if knows-terms: She has
              said what she wants, and is waiting to hear who will stay. | {if knows-name: She is waiting to be asked
              to stay. | It isn't talk that she is waiting for.}} | {cycle: She listens to the end, and slides a
              finger down the clay. It is not a yes or a no. | No knock, only a small shifting. That one won't
              go into knocks; she does best with short questions. | She waits, in case there is more. She likes the
              voice, whatever it is saying.}}
          - when: not knows-knock
            say: >-
              The jar goes still to listen, and then knocks, eagerly and all over. Someone is in there. It takes you
              both a while to settle on one knock for yes, and two for no.
            remember: knows-knock
      'sing, hum':
        label: Sing to the jar
        secret: yes
        about: [I sing to the jar, I hum a lullaby, I sing a lullaby to Issel, I sing her a song]
        say: You sing what you can remember. By the second verse something is keeping time on the clay, a little behind.
        again: She knows it now, and comes in early.
      'comfort, soothe, hug':
        label: Comfort the jar
        secret: yes
        about: [I comfort the spring, I'm so sorry little one, don't be afraid little one,
          I cradle the jar, I reassure the jar, I apologise to the jar,
          '"We''re nearly there, little one"', hush now, '"Hold on, little one"', it will be all right little one]
        say: Something settles against the clay, on the side nearest you.
      'mend, patch, repair, fix':
        when: not cracks or not hero.supplies or scene.fight
        run: no-mending
      listen: A slow slop, like a bath in another room. It stops when it notices you.
      smell: Wet stone, and very faintly figs.
      touch: Cold and wet. After a moment, the place under your hand is a little warmer from the other side.
      'drink, lick, taste':
        label: Taste the jar
        secret: yes
        say: >-
          You lick the sweat off it. It is the best water that you have ever had, and there are three drops.
      'shake, turn': Two knocks, hard.
      'open, break, pour, throw, unseal':
        when: not well.here
        say: Four hundred people sold their roofs for what would come out. Whatever you mean to do, do it at the well.
      # What can be said to her. Nobody types "confer": these are reached by `about`, where quotes keep a line speech.
      confer about greetings with:
        label: 'To the jar: "Can you hear me?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [hello, hello little one, good morning, good evening, good night, can you hear me, are you there,
          are you awake, are you listening, are you still in there, do you understand me]
        say: >-
          One knock, straight away. She has been waiting by the wall.
      confer about her health with:
        label: 'To the jar: "Are you all right?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you all right, are you alright, are you ok, are you okay, how are you, how do you feel,
          are you comfortable, are you happy, are you well, are you all right in there, are you ok in there,
          how are you in there]
        say: >-
          Two knocks. Then, since you asked, one.
      confer about pain with:
        label: 'To the jar: "Are you hurt?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you hurt, does it hurt, are you in pain, did that hurt, does the crack hurt, did I hurt you,
          are you leaking, are you injured]
        say: >-
          {if cracks: One knock, well away from the crack. | Two knocks. It isn't that kind of bad.}
      confer about fear with:
        label: 'To the jar: "Are you frightened in there?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you frightened in there, are you scared in there, are you afraid of the dark, is it dark in there,
          are you lonely, are you lonely in there, are you sad, are you crying]
        say: >-
          One knock, so soft that you feel it more than hear it.
      confer about freedom with:
        label: 'To the jar: "Do you want to come out?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you want to be free, do you want to come out, do you want to get out, should I let you out,
          do you want the jar opened, should I break the jar, are you trapped, are you a prisoner,
          do you want me to free you]
        say: >-
          One knock, before you have finished.
      confer about being shut in with:
        label: 'To the jar: "Do you like it in there?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you like it in there, do you want to be in there, do you want to stay in the jar,
          did you choose this, are you stuck in there, is there room in there]
        say: >-
          Two knocks, with no pause for thought.
      confer about what she is with:
        label: 'To the jar: "Are you a spring?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you a spring, are you a god, are you a spirit, are you a child, are you a girl, are you alive,
          are you water, are you a person, are you magic]
        say: >-
          One knock, rather proud.
      confer about her age with:
        label: 'To the jar: "How old are you?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [how old are you, what is your age, are you six, are you very young]
        say: >-
          Six knocks. She does the last one twice as hard; it is recent.
      confer about the years with:
        label: 'To the jar: "How long have you been in there?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [how long have you been in there, have you been in there long, has it been nine hundred years,
          have you been waiting long]
        say: >-
          She starts knocking, and keeps on until you lay your hand on the clay.
      confer about her name with:
        label: 'To the jar: "What is your name?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [what is your name, who are you, do you have a name, what are you called, what should I call you,
          can you tell me your name, do you remember your name]
        say: >-
          {if knows-name: She hums it into the clay, on two notes: Is-sel. She likes to be asked. | One knock: she has a
          name. But it won't go into yes and no. Whoever shipped her or shelved her must have written it down.}
      confer about being Issel with:
        label: 'To the jar: "Are you Issel?"'
        secret: yes
        when: knows-name and not well.here and not scene.fight
        about: [is your name Issel, are you called Issel, is that your name, I know your name, I found your name,
          are you Issel, is that you]
        say: >-
          One knock. She leaves her hand there afterwards, in case you should say it again.
      confer about the ship with:
        label: 'To the jar: "Do you remember the ship?"'
        secret: yes
        when: knows-knock and not scene.fight and hulk.visited
        about: [were you on this ship, were you on the ship once, do you remember the ship,
          did they carry you in this ship, were you the cargo, do you remember the sailors, was this your boat]
        say: >-
          One knock. She rocks from side to side, to show you how it went.
      confer about her home with:
        label: 'To the jar: "Do you miss your home?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you miss the sea, do you miss your home, do you remember the sea, do you want to go home,
          are you homesick, do you remember the fig tree, did you have a home, are you from the sea]
        say: >-
          One knock. For a moment the clay smells of figs.
      confer about her capture with:
        label: 'To the jar: "Who put you in there?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [did the empire put you in there, did the mages catch you, were you tricked, did they trap you,
          did someone put you in there, who put you in there, who did this to you, are you angry]
        say: >-
          One knock, hard, on the lead, where the eagle is.
      confer about the other jars with:
        label: 'To the jar: "Are there others like you?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are there others like you, do you know the other jars, are these your family, are they your sisters,
          do you have a family, can you hear the others, do you miss the others, are these your friends]
        say: >-
          {if vault.here: One knock, and the whole hall says it with her. | One knock. She listens afterwards, from
          habit.}
      confer about the journey with:
        label: 'To the jar: "Tamarisk needs your water"'
        secret: yes
        when: knows-knock and not scene.fight
        about: ['"We are taking you to Tamarisk"', '"I am carrying you to a town"', the town needs a spring,
          the town needs your water, the people of Tamarisk need you, their well is dry and you can fill it]
        say: >-
          She hears it through without a sound. Then one knock, slowly. She knows what thirsty is; she used to be the
          cure.
      confer about Tamarisk with:
        label: 'To the jar: "Do you want to go to Tamarisk?"'
        secret: yes
        when: knows-knock and not scene.fight and not well.here
        about: [do you want to go to Tamarisk, will you come to Tamarisk, do you mind coming with us,
          do you want to go to the town, would you like a new home, do you like this town]
        say: >-
          A knock, and half of another. She would like to be somewhere. It depends on what is done with her there.
      confer about the road with:
        label: 'To the jar: "Do you know where you are?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you know where we are taking you, do you know where you are, have you heard of Tamarisk,
          can you see out, can you see anything from in there]
        say: >-
          Two knocks. All that she has ever had of the road is the bumps.
      confer about helping with:
        label: 'To the jar: "Will you help the town?"'
        secret: yes
        when: knows-knock and not scene.fight and not well.here
        about: [will you help them, will you help the town, can you give them water, can you fill the well,
          can you make water, can you save the town, would you help these people, will you give us water]
        say: >-
          One knock. Then she scratches at the seal, in case you had forgotten that there are two ways of getting it.
      confer about the hook with:
        label: 'To the jar: "Could you bear the hook?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you want to go on the hook, could you bear it for just one year, can you bear the dark,
          do you mind being hung up, would you mind the well, would you stay sealed, do you want to hang in a well]
        say: >-
          Two knocks. After a moment, to be sure that you heard, two more.
      confer about rain with:
        label: 'To the jar: "Would you make it rain?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [if I let you out will you make it rain, will you make it rain for them, would you rain on the town,
          can you make rain, would you fly away, will you leave if I open it]
        say: >-
          One knock, very quick. It would be the once. She is too honest to add anything.
      confer about staying with:
        label: 'To the jar: "What would make you stay?"'
        secret: yes
        when: knows-knock and not scene.fight and not (well.here and knows-name)
        about: [will you stay, will you stay here of your own free will, what do you want, would you stay in the well,
          what would make you stay, would you live in Tamarisk, I beg the spring to stay, I ask Issel to stay,
          I call Issel by name, I call her gently by her name, Issel will you stay and be Tamarisk's spring]
        say: >-
          {if knows-name: She comes right up against the clay. {if tamarisk.here: Then a cup rattles in the queue, and
          she shrinks back. Not in front of four hundred people. Take her down the well, and ask her there by name. |
          Then nothing: she won't answer that on the road. Ask her by name at the bottom of the well, when she has
          felt the place.} | She starts to knock, and stops. That is a thing that a spring is asked by name, and you
          don't know hers.}
      confer about company with:
        label: 'To the jar: "Would you like someone to talk to?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you want company, do you want a friend, would you like someone to talk to, do you like being talked to,
          do you want a story, do you like songs, can we be friends, do you want to play, would you like visitors]
        say: >-
          One knock, and she settles herself to be talked to.
      confer about trust with:
        label: 'To the jar: "Do you trust me?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [do you trust me, do you like me, do you believe me, am I your friend, do you forgive me]
        say: >-
          A long wait. One knock, very small, that could be taken back.
      confer about harm with:
        label: 'To the jar: "Are you dangerous?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you dangerous, will you hurt us, are you evil, are you a demon, are you a monster, are you dead,
          are you a ghost]
        say: >-
          Two knocks, offended.
      confer about thirst with:
        label: 'To the jar: "Are you hungry in there?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you hungry in there, are you thirsty in there, are you cold in there, do you sleep, do you eat,
          are you too hot in there]
        say: >-
          Two knocks, and a bubbling that may be a giggle.
      confer about Wren with:
        label: 'To the jar: "Do you like Wren?"'
        secret: yes
        when: knows-knock and not scene.fight and wren.ally
        about: [do you like Wren, do you trust Wren, do you know Wren, this is Wren, is Wren your friend]
        say: >-
          One knock. "I never asked her to," says Wren, and looks at the horizon.
      confer about Sister Anhe with:
        label: 'To the jar: "Do you remember Anhe?"'
        secret: yes
        when: knows-knock and not scene.fight and shrine.visited
        about: [do you remember Anhe, do you know Sister Anhe, do you know this woman, do you remember the library,
          did she dust you, do you like the sister]
        say: >-
          One knock, and a small squeak, like a cloth going round clay.
      confer about the pursuit with:
        label: 'To the jar: "Are you afraid of what is after you?"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [are you afraid of the storm, can you feel the White, is the storm after you, do you know the dead,
          are they after you, are you scared of Crake, are you afraid of the Company]
        say: >-
          One knock, from the side nearest your spine.
      confer about your promise with:
        label: 'To the jar: "You are safe with me"'
        secret: yes
        when: knows-knock and not scene.fight and not well.here
        about: ['"I will keep you safe"', I won't let them take you, '"I will get you out"', I promise to help you,
          I won't hurt you, '"I will protect you"', '"I will set you free"', '"I will look after you"']
        say: >-
          No knock. She has been promised things before. But she stays on the side nearest you.
      confer about who you are with:
        label: 'To the jar: "I am a friend"'
        secret: yes
        when: knows-knock and not scene.fight
        about: [I am your carrier, I am the one carrying you, thank you little one]
        say: >-
          One knock, politely. She was well brought up, for a spring.
      confer about Anhe's message with:
        label: 'To the jar: "Sister Anhe asked after you"'
        secret: yes
        when: knows-knock and not scene.fight and shrine.visited
        about: [Sister Anhe asked after you, Anhe sends her love,
          the sister asked me to tell you that she asked after you, I have a message from Anhe, Anhe misses you,
          Anhe says hello, Anhe has not forgotten you, '"Anhe asked after you"', I give Issel Anhe's message,
          I tell the jar that Anhe asked after her]
        say: >-
          {if shrine.here: One knock. She heard; she is keeping it for tomorrow. | She goes quite still. Then one
          knock, and a long, slow squeak, all the way round the inside of the jar. She is dusting.}
      confer about refusing with:
        label: 'To the jar: "I can''t stay"'
        secret: yes
        when: well.here and knows-terms
        about: [I can't stay, I cannot stay here for ever, I won't stay, I have to go home, I can't promise that,
          I refuse her terms]
        say: >-
          One knock. She had thought not. That leaves the hook, or breaking the jar, and she waits to feel which.
      confer about another keeper with:
        label: 'To the jar: "Would someone else do?"'
        secret: yes
        when: well.here and knows-terms
        about: [would someone else do, could someone from the town do it instead,
          could the townspeople visit you instead, does it have to be me, would the reeve do, could Anhe come instead,
          does it have to be every day, would once a week do]
        say: >-
          Two knocks. Every day, and someone who carried her. She knows you by your walk, and she doesn't know them.
    hard:
      - for: searching
        once: yes
        say: >-
          You tilt it, and find a place underneath where the potter's thumb slipped. The clay there is as thin as a
          nail.
        run: gm-wear-down
  fee:
    name: your note of hand
    also: [fee, note, pay, money, marks]
    keep: yes
    look: >-
      Sixty marks, payable in Verrin to the bearer, once the jar is down the well. The reeve of Tamarisk has signed
      it, and under her name are two hundred thumbprints.
    details:
      thumbprints:
        also: [thumbprint, prints, signature, thumbs]
        pronoun: they
        look: Some of them are very small.

routines:
  no-mending: >-
    {if not cracks: You go over the jar with your thumb. There is no crack to stop{if jar.chipped: , now | , so far}. |
    {if scene.fight: It wants wax, a flame and both hands. Not in the middle of a fight. | It wants wax and rag, and your
    supplies are gone. You will have to carry her as she is, and not fall.}}
  crack-jar:
    - add: cracks
    - mark: {jar: chipped}
    - when: cracks == 1
      say: >-
        {in turn: A crack runs down from the jar's neck. Three cracks will finish it, and one bad fall could make two.
        It would take a supply to stop this one. | The jar has cracked again, just beside the mend.}
    - when: cracks == 2
      say: The crack in the jar forks, and water runs down your back. One more will finish it.
    - when: cracks >= 3 and wren.ally and wren.loyalty >= 3 and not wren.caught and not well.here
      do:
        - >-
          The jar starts to come apart, and Wren wraps herself round it. She could let it go, and she knows what would
          fly out. She holds it shut while you bind it. "Not like that," she says. "Not by accident."
        - mark: {wren: caught}
        - set: {cracks: 2}
        - hurt: {wren: minor}
    - when: cracks >= 3
      do: [The cracks meet., ending: spilt]
  crake-writes:
    when: crake.convinced
    say: >-
      In the spring a carter brings you a Company envelope, addressed by a man who learned late. There is a leaf in
      it{if not fee.carried: , and a receipt for sixty marks}.

tables:
  # The stock troubles lame people, or make them drunk, for favours that here are only a word or a shell.
  gm-troubles:
    title: their trouble
    rows:
      - label: shaken
        say: '{target} has gone further than was meant, and has begun to think what it will cost.'
        remedy:
          label: Stay and talk it through with {target}
          do: {say: It is a long time since anybody did., run: gm-lose-time}
      - when: not target.undead
        label: parched
        say: It has been a lot of talk for a dry throat. {target} has no voice left for more.
        remedy:
          label: Spare {target} a drink
          do: {say: It goes down without touching the sides., run: gm-pay-up}

leads:
  - say: Get the jar to the well at Tamarisk, east along the Salt Road.
    until: well.visited
  - say: Get out of Verrin. Talk the tollkeeper round, or climb the broken wall.
    until: milestones.visited or tollkeeper.convinced or tollkeeper.defeated
  - say: The jar is not as quiet as a jar should be. Knock on it, or study it.
    until: knows-knock
  - say: A carter is pinned under her cart. You could shift it, or leave her.
    when: milestones.here and carter.here
    until: cart.overcome
  - say: Two ways lead to the shrine, one by the stranded ship and one through the Company's pans.
    when: milestones.here
  - say: >-
      The ship's log may say what is in jar 412. {if crab.here and crab.unaware: The crab is asleep, so far.}
    when: hulk.here
    until: knows-name
  - say: The Company's ledger is in the counting hut.
    when: pans.here
    until: hut.overcome
  - say: One chain holds all the rakers.
    when: pans.here
    until: rakers-free
  - say: Sister Anhe knows about the jars. Talk with her, and ask for her help.
    when: shrine.here and anhe.here
    until: anhe.convinced
  - say: Cross the Deeps. Talk to the sergeant, fight, climb under the bridge, or take the stair down.
    when: bridge.visited
    until: flats.visited or sergeant.convinced or sergeant.defeated
  - say: Find the spring's name. It would be written wherever the jars were shipped or stored.
    when: knows-keeper
    until: knows-name or flats.visited
  - say: >-
      Find a way through the blowing salt. {if rowers.standing: The dead want water more than they want you.}
    when: flats.here
    until: whiteout.overcome
  - say: The helmsman wants to know where the sea went. Answer him, fight him, or find the way and run.
    when: helmsman.standing
  - say: Wren wants an even half. Pay her cost, and she will trust you further.
    when: wren.joined and wren.loyalty < 3 and not wren.paid
  - say: The jar is cracked. Stop the crack before it gets worse.
    when: cracks and hero.supplies
  - say: Bailiff Crake stands between you and the well. Talk him round, fight him, or get past in the crowd.
    when: tamarisk.visited
    until: crake.convinced or crake.defeated or cordon.overcome
  - say: If you mean to break the jar, first persuade the reeve to make the town ready.
    when: tamarisk.visited and knows-rain and reeve.here
    until: town-ready
  - say: Get the jar down the well shaft in one piece.
    when: crake.convinced or crake.defeated or cordon.overcome
    until: shaft.overcome
  - say: >-
      Choose. Hang the jar on the hook, {if knows-name: break it, or ask the spring by name to stay | or break it}.
    when: well.visited

events:
  sailor:
    when: salt-sailor.standing
    do: >-
      It is a sailor, or it was: a small man cured brown and crusted white, with his mouth open. He has no eyes, and
      they are on the jar.
  tip-miss:
    when: hero.xp >= 1 and not scene.fight
    do: 'Tip: When a roll goes wrong, the GM makes a move. If it makes no sense to you, /redraw takes it back.'
  tip-hurt:
    when: hero.hurt
    do: 'Tip: You are hurt. /sheet shows how badly. Out of a fight, "I bind my wounds" spends a supply on it.'
  tip-fight:
    when: scene.fight
    do: 'Tip: In a fight you can attack, guard, talk or run. If a line comes out wrong, /undo takes it back.'
  tip-clocks:
    when: riders.clock >= 3 or white.clock >= 3
    do: 'Tip: A Threat gets what it wants when its clock fills. /threats shows how near each one is.'
  tip-verbs:
    when: shrine.here and altar.seen
    do: 'Tip: Small things work too. Try "listen", "smell the shells" or "sing to the jar".'
  tip-evidence:
    when: tamarisk.here and knows-crake and not scene.fight
    do: 'Tip: What you have learned, or carry, can be put to people: "I tell Crake that I know about his debt".'
