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
          You put your ear to the clay, and something on the other side does the same. You ask if it can hear you: one
          knock. You ask if it is all right in there: two.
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
        examples: [I tap on the jar, I ask who is in the jar, I speak to the thing in the jar, I knock back,
          I rap on the clay, who is in there, is anyone in there, hello in there, can you hear me in there,
          I drum my fingers on the jar]
        when: not knows-knock and not scene.fight
        do:
          - >-
            You knock, and it knocks back. You ask if someone is in there: one knock. You ask if they want to be: two.
          - remember: knows-knock
      patch:
        label: Stop the crack in the jar
        intent: danger
        approach: wits
        examples: [I mend the jar, I patch the crack, I seal the crack with wax, I repair the jar, I fix the jar,
          I plug the leak, I bind the jar with rag, I smear wax on the crack, I stop the leak, I glue the jar]
        when: cracks and hero.supplies and not scene.fight
        repeat: yes
        do:
          - You work candle wax into the crack and bind it with rag. The dripping slows, and stops.
          - lose: supplies
          - add: {cracks: -1}
        partial:
          - You burn your fingers doing it.
          - disadvantage: hero
        miss:
          - The wax won't take on wet clay. You waste an hour and a candle finding that out.
          - lose: supplies
          - advance: white
    details:
      seal:
        also: [lead, stopper, lid, lead seal]
        tags: [metal]
        look: A fist of lead, poured into the neck and stamped with an eagle.
        verbs:
          'open, remove, pull, break, cut, take':
            when: not well.here
            say: It would come off. So would she, straight up, and Tamarisk is still waiting. Not before the well.
      stamp:
        also: [number, eagle, stamp]
        look: 412, under an imperial eagle. So there were at least four hundred and eleven others.
      crack:
        also: [cracks]
        look: >-
          {if cracks >= 2: It has forked, and both forks are wet. | {if cracks: As fine as a hair, and beaded with
          water. | There is none, so far.}}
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
      'talk to, ask, greet, tell, speak':
        do:
          - when: well.here
            say: >-
              She is listening harder than anyone has ever listened to you. {if knows-name: You could call her by name.
              | It isn't talk that she is waiting for.}
          - when: knows-knock and not well.here
            say: >-
              {cycle: You ask if she is all right. Two knocks, and then, since you asked, one. | You tell her what you
              can see. She knocks whenever you stop. | You ask if she knows where she is going. Two knocks. You find
              that you have not told her.}
          - when: not knows-knock
            say: 'You ask if someone is in there: one knock. You ask if they want to be: two.'
            remember: knows-knock
      'comfort, soothe, sing, hum, hug':
        about: [I sing to the jar, I comfort the spring, I tell her it will be all right, I'm so sorry little one,
          don't be afraid little one, I cradle the jar, I reassure the jar, I hum a lullaby, I apologise to the jar,
          we're nearly there little one]
        say: Something settles against the clay, on the side nearest you.
      listen: A slow slop, like a bath in another room. It stops when it notices you.
      smell: Wet stone, and very faintly figs.
      touch: Cold and wet. After a moment, the place under your hand is a little warmer from the other side.
      'drink, lick, taste': >-
        You lick the sweat off it. It is the best water that you have ever had, and there are three drops.
      'shake, turn': Two knocks, hard.
      'open, break, pour, throw, unseal':
        when: not well.here
        say: Four hundred people sold their roofs for what would come out. Whatever you mean to do, do it at the well.
      bargain with:
        about: [if I let you out will you make it rain, will you make it rain for them, would you rain on the town]
        say: >-
          One knock, very quick. You ask if she would come back afterwards, and she is too honest to knock at all.
        when: well.here
      plead with:
        about: [do you want to go on the hook, could you bear it for just one year, can you bear the dark,
          do you mind being hung up]
        say: >-
          Two knocks. You begin to explain, and she knocks twice again.
        when: well.here
      sympathise with:
        about: [do you want to be free, do you want to come out, are you lonely in there, are you frightened little one]
        say: >-
          One knock, so soft that you feel it more than hear it.
        when: knows-knock
  fee:
    name: your note of hand
    also: [fee, note, contract, pay, money, marks]
    keep: yes
    look: >-
      Sixty marks, payable in Verrin once the jar hangs in the well. The reeve of Tamarisk has signed it, and under her
      name are two hundred thumbprints.
    details:
      thumbprints:
        also: [thumbprint, prints, signature, thumbs]
        pronoun: they
        look: Some of them are very small.

routines:
  crack-jar:
    - add: cracks
    - when: cracks == 1
      say: A crack runs down from the jar's neck. It would take a supply to stop it, and the jar won't survive three.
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

leads:
  - say: Get the jar to the well at Tamarisk, east along the Salt Road.
    until: well.visited
  - say: Get out of Verrin. Talk the tollkeeper round, or climb the broken wall.
    until: milestones.visited
  - say: The jar is not as quiet as a jar should be. Knock on it, or study it.
    until: knows-knock
  - say: A carter is pinned under her cart. You could shift it, or leave her.
    when: milestones.here and carter.here
    until: cart.overcome
  - say: Two ways lead to the shrine, one by the stranded ship and one through the Company's pans.
    when: milestones.here
  - say: The ship's log may say what is in jar 412. The crab is asleep, so far.
    when: hulk.here
    until: knows-name
  - say: The Company's ledger is in the counting hut, and one chain holds all the rakers.
    when: pans.here
    until: ledger.taken and rakers-free
  - say: Sister Anhe knows about the jars. Talk with her, and ask for her help.
    when: shrine.here and anhe.here
    until: anhe.convinced
  - say: Cross the Deeps. Talk to the sergeant, fight, climb under the bridge, or take the stair down.
    when: bridge.visited
    until: flats.visited
  - say: Find the spring's name. It would be written wherever the jars were shipped or stored.
    when: knows-keeper
    until: knows-name or flats.visited
  - say: Find a way through the blowing salt. The dead want water more than they want you.
    when: flats.here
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
  - say: Choose. Hang the jar on the hook, break it, or ask the spring by name to stay.
    when: well.visited

events:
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
