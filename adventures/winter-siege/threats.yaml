threats:
  army:
    name: the Duke's army
    also: [army, besiegers, enemy, siege]
    agenda: to be inside the walls before the count
    assets: [six hundred hired pikes, miners, a tusker, a mage]
    foes: [pikeman]
    look: Tents from the road to the shore, and now out onto the ice. They have cut down every tree that you can see.
    common: The Duke brought two hundred men of his own, and hired the Grey Pikes to do the dying.
    clock:
      - when: not waking
        say: Out on the mere, men are walking up and down with poles, testing the ice.
      - when: not waking
        say: You can hear carpenters in the Duke's camp. They are making something with a lot of rungs.
      - when: not waking
        say: A stone comes over the wall and through a roof. They have the range now.
      - when: not waking
        say: The tents have moved in the night, to just beyond bowshot.
      - Drums, and men forming up. One more hour lost and they will simply walk in.
      - ending: sacked
    soft:
      - &stone
        when: scene.outdoors and scene.town
        say: Something thumps in the Duke's camp, and a speck goes up against the cloud and stops moving sideways.
        signal:
          name: the falling stone
          lands: [It bursts on the cobbles and the pieces find you., harm: minor]
    hard:
      - for: [searching, talking, risking, healing, casting]
        say: While you are busy here, nobody is watching the ice.
        advance: army
      - &roof
        when: scene.town and not scene.fight
        say: A stone from the Duke's engine goes into a house two streets away. There were five at home.
        add: {souls: -5}

  pikes:
    name: the Grey Pikes
    also: [pikes, mercenaries, free company]
    asleep: yes
    agenda: to take their wages out of Skarrow, house by house
    assets: [ladders, long practice, nothing to go home on]
    foes: [pikeman]
    where: [hall, staithes, engine-tower, pike-camp, second-dusk, third-dusk, lake-gate, market]
    look: Six hundred professionals in rotten boots. Their fires are smaller than the Duke's.
    common: The Grey Pikes have never broken a contract. They have also never been cheated twice by the same man.
    clock:
      - when: not waking
        say: The Grey Pikes have stopped saluting the Duke's officers.
      - when: not waking
        say: The Pikes are dicing for Skarrow's streets. You can hear them calling out the names.
      - when: not waking
        say: An arrow comes over with a list on it. It is what the Pikes are owed, and what they think your bells weigh.
      - when: not waking
        say: The Pikes' chaplain is hearing confessions in advance.
      - when: not waking
        say: The Pikes have burnt their own tents. They don't mean to sleep outside again.
      - The Pikes are at the foot of the wall with ladders, waiting for one more reason.
      - ending: sacked
    soft:
      - when: scene.outdoors and scene.town and not scene.fight
        say: A grapnel clinks on the wall above you, and the rope goes tight.
        signal:
          name: the grapnel
          answers: [danger, melee, magic]
          lands: [A man comes over it with an empty sack on his belt., spawn: pikeman]
    hard:
      - say: Across the ice, a sergeant of the Pikes is making a speech about your cellars.
        advance: pikes
    ended:
      when: pikes-out
      say: The Pikes stack their weapons in neat cones, and sit down to watch.

  household:
    name: the Duke's Own
    also: [household, knights, miners, duke's men]
    asleep: yes
    agenda: to break the wall and put the Duke in the Warden's chair
    assets: [miners, the tusker, twelve hostages]
    foes: [man-at-arms]
    look: Two hundred tenants' sons in good armour. They are here because their fathers' leases say so.
    common: The Duke has borrowed against Skarrow's tolls. If he goes home without it, he has no home.
    clock:
      - when: not waking
        say: Fresh earth has appeared behind the Duke's tents, a great deal of it.
      - when: not waking
        say: The water in every bucket in Skarrow is trembling, in time with the picks.
      - when: not waking
        say: The Duke's armourer is working through the dark, putting points on things.
      - when: not waking
        say: A crack runs up the town wall, wide enough for your arm.
      - when: not waking
        say: The Duke has had his chair carried to the edge of the ice.
      - The wall is groaning in three places. It will not stand another hour's neglect.
      - ending: sacked
    soft:
      - *stone
    hard:
      - say: The Duke's men work in shifts, and have not had your interruptions.
        advance: household
      - *roof
    ended: The Duke's trumpeter blows something short, and doesn't finish it.

  queue:
    name: the Bread Queue
    also: [queue, hunger, townspeople, mob]
    agenda: to open the gate and be fed
    assets: [hungry children, cousins on every watch, a good argument]
    foes: [rioter]
    where: [hall, infirmary, staithes, granary, library, engine-tower, bakehouse, net-loft, riot, market]
    look: It forms at four each morning, and lately it doesn't break up when the bread is gone.
    common: They aren't traitors. They have worked out that the Duke's villagers eat.
    clock:
      - when: not waking
        say: The bread ran out sixty people from the end of the queue. The sixty are still standing there.
      - when: not waking
        say: Somebody has chalked on the hall door what a villager of Oss eats in a week.
      - when: not waking
        say: The queue has elected a committee.
      - when: not waking
        say: People have stopped moving aside for the keys.
      - when: not waking
        say: A dog's collar has been left on the hall step, with a note that says thank you for nothing.
      - when: not waking
        say: Half of the gate watch has reported sick, and they are all cousins.
      - when: not waking
        say: Women are sewing sheets together, to make something that can be seen from the Duke's camp.
      - The hinges of the great gate have been greased, with fat that someone could have eaten. It needs only a push.
      - [run: reunite, ending: opened]
    soft:
      - when: not scene.fight
        say: A woman with a child on her hip has followed you, and asks loudly what you had for breakfast.
        signal:
          name: the woman's question
          answers: [danger, persuade]
          lands: [She repeats your silence to the whole street., advance: queue]
    hard:
      - for: [talking, risking, fighting, casting]
        when: scene.town
        say: By the time that this is told in the bread queue, it is much worse, and you did it on purpose.
        advance: queue
      - when: not scene.fight
        say: A child brushes past you, and apologises. Your pack is lighter.
        lose: supplies
      - when: queue.clock >= 4 and not scene.fight and scene.outdoors
        say: A man steps out of a doorway with a cudgel. He only wants the keys.
        spawn: rioter
    ended: >-
      {if night: Nobody is queueing now. It is too late to buy a dinner by opening the gate. | Skarrow is as hungry as
      ever. But it will hear how the twelve were kept, and nobody will talk of opening the gate to him again.}

  guest:
    name: the Guest
    also: [cold, winter, frost, god]
    agenda: to be let in at every door in Skarrow
    assets: [the cold, good manners, the voices of the dead]
    foes: [caller]
    look: >-
      You can't see her yet. There is a line of small bare footprints across the mere, and it is nearer each morning.
    common: The Guest is the god of the killing cold. She has never forced a door in her life, and has never had to.
    lore:
      - She can't knock for herself. She brings someone you have lost, and they knock.
      - say: >-
          She is older than the empire and keeps the old manners. If she once took bread and a seat, she could harm
          nobody under that roof.
        remember: knows-law
    clock:
      - when: not waking
        say: Sparrows are dropping off the eaves, with a sound like someone shelling peas.
      - say: The wells have frozen. Six old people did not wake this morning.
        add: {souls: -6}
      - when: not waking
        say: There are small bare footprints on top of the town wall.
      - say: Fires are burning low and blue, whatever they are fed. Ten more are found in their beds.
        add: {souls: -10}
      - when: not waking
        say: An oak in the market has split from top to bottom, with a noise like a whip.
      - say: There is knocking in broad day now, and fifteen people have answered.
        add: {souls: -15}
      - when: not waking
        say: The smoke from the chimneys has begun to sink, and lies in the streets like milk.
      - when: not waking
        say: Words freeze. You see someone's mouth move, and hear it a few steps later.
      - say: One by one the chimneys stop. Twenty more are gone, and the next cold will take the rest.
        add: {souls: -20}
      - ending: all-at-home
    soft:
      - when: not scene.fight and not scene.healing
        say: You have stopped shivering, and feel rather comfortable. It would be pleasant to sit down.
        signal:
          name: the wish to sleep
          lands: [You come to on your knees with no feeling in your hands., harm: {severity: minor, piercing: yes}]
      - when: guest.clock >= 3 and not scene.fight
        say: Close behind you, someone who has been dead for years says your name, and asks if you have a moment.
        signal:
          name: the voice behind you
          lands: [You look round., shock: minor]
    hard:
      - say: Somewhere in Skarrow a fire goes out, and nobody gets up to see to it.
        advance: guest
      - for: [searching, risking, fighting, healing]
        when: guest.clock >= 2
        say: You touch iron with a bare hand, and leave some of the hand on it.
        harm: minor
      - when: guest.clock >= 4 and not scene.fight and scene.dark
        say: One of the frozen dead has been standing near you for some time, waiting to be noticed.
        spawn: caller

foes:
  pikeman:
    name: the pikeman
    pronoun: he
    also: [mercenary, soldier]
    toughness: weak
    morale: flees
    tags: [pike]
    look: Grey coat, grey face, and his feet tied up in sacking.
    details:
      coat: {also: [grey coat], look: 'It has been let out for a bigger man, and taken in for this one.'}
      face: {also: [grey face], look: He would rather be sitting down.}
      sacking: {also: [feet], look: It says Best Oss Turnips.}
    request: Tell the pikeman that nobody is paying him for this
    requests: [nobody is paying you for this, stand down, why die for no wages, go home, put down your pike]
    disposed: knows-unpaid
    talk:
      - topic: owed
        label: why he is here
        about: [pay, wages, why are you doing this, what do you want, are you being paid, who owes you]
        say: >-
          "Eleven weeks I'm owed," he says. "Don't take it personally."
        remember: knows-unpaid
        again: '"Eleven weeks," he says.'
    topics:
      name: >-
        "It's on the roll. Ask the captain."
      work: '"Grey Pikes. This is it, this is the work."'
      health: >-
        "I've not seen my toes since Sunday."
      here: '"We were told it was rich."'
      plans:
        label: the Duke's plans
        about:
          [the duke, what is the duke planning, what is the duke planning next, when is the next attack,
           how many more are coming, what are your orders, where will they strike next]
        say: >-
          "He doesn't tell us. There's a lot of digging, and he's feeding that beast up for something."
      mage:
        label: the Duke's mage
        about: [the duke's mage, the wizard, where does the mage sleep, where is the mage, who froze the lake]
        say: >-
          "Out in the middle, with a desk. He's not been back for his blankets. You'd not get near,
          with our pickets out."
      beast:
        label: the beast
        about: [the beast, the tusker, what is he feeding it up for, when does the beast come]
        say: '"Your lake gate, when the ice will bear her. She gets our oats."'
      digging:
        label: the digging
        about: [the digging, where are they digging, the mine, the tunnel]
        after: [plans]
        say: >-
          "Toward the big house with no chimney. That's the Duke's own. We're not let near the warm work."
      captain:
        label: his captain
        about: [your captain, dray, who is your captain, the grey pikes, who commands you, would your captain talk]
        say: >-
          "Dray. She'd talk to anybody who could add up."
    defaults:
      ask:
        - >-
          "I don't know about {said.topic}," he says. "I'm working."
        - >-
          "You'd have to ask the captain about {said.topic}."
        - >-
          He shakes his head. "They don't pay me to know about {said.topic}. They don't pay me."
      tell: '"Tell the captain."'
      show: He prices it at a glance.
      accuse: >-
        "It's all in the contract."
      refuse: '"Not for nothing."'
      greet: He nods, as one does at work.
      thank: '"What for?"'
      apologise: '"Nothing personal, either way."'
      insult: '"I get that in every town."'
      threaten: >-
        "That's extra," he says.
      farewell: He watches which way you go.
    lever: >-
      "Have you got anything to eat? I'd listen to anyone with a sausage."
    meet:
      label: Give him your ration
      when: hero.supplies
      do:
        lose: supplies
      examples: [give him my ration, offer him food, throw him something to eat, give him a sausage]
    convinced: He thinks about it, and grounds his pike.
  man-at-arms:
    name: the man-at-arms
    pronoun: he
    also: [soldier]
    armour: 1
    morale: yields
    look: His armour was made for his father, and is stuffed with straw.
    details:
      armour: {also: [helmet, breastplate], tags: [metal], look: The dents are his father's too.}
      straw: He leaves a little wherever he stands.
    request: Tell the man-at-arms to go home
    requests: [go home, go back to your farm, stand down, lay down your sword, this isn't your fight]
    talk:
      - topic: farm
        label: why he fights
        about: [the farm, why do you fight, the duke, your father, your armour, your lease, his grace]
        say: '"If I go back we lose the farm," he says.'
        again: >-
          "It's in the lease," he says.
    topics:
      name: '"Never mind that. It would get back to my mother."'
      work: '"Barley, and a few pigs. This is the rent."'
      health: '"It rubs," he says.'
      here: '"I used to come here for the fair."'
    defaults:
      ask:
        - >-
          "We're not to talk to you about {said.topic}."
        - >-
          "You'd have to ask his Grace about {said.topic}."
        - >-
          "I don't know about {said.topic}," he says, and pushes his helmet back up.
      tell: >-
        "That's as may be."
      show: He tips his head back to see out.
      accuse: >-
        "I go where I'm put."
      refuse: >-
        "It's more than the farm's worth."
      greet: He starts to touch his cap, and clanks.
      thank: >-
        "Don't. Somebody will hear."
      apologise: '"Me too," he says.'
      insult: His ears go red, what you can see of them.
      threaten: He swallows, and stays where he is.
      farewell: He looks as though he would like to come.
    disposed: pikes-out or knows-empty or nan-loose
    lever: >-
      "I'd need something to show for it. Something of yours, that I could say I took."
    meet:
      label: Give him something to take home
      when: hero.supplies
      do:
        lose: supplies
      examples: [give him something to take home, hand him a trophy, give him my ration, offer him something of mine]
    convinced: '"Say I fought," he says, and sits down.'
  rioter:
    name: the rioter
    pronoun: he
    also: [man, townsman]
    toughness: weak
    harm: minor
    morale: yields
    tags: [townsfolk]
    look: A cooper, by his apron. It goes round him twice now.
    request: Tell the rioter to go home
    requests: [go home, put down the cudgel, go back to your daughter, calm down]
    disposed: yes
    talk:
      - topic: daughter
        label: why he wants the keys
        about: [your daughter, why do you want the keys, what do you want, your child, are you hungry]
        say: >-
          "She's four," he says. "She's stopped asking."
        again: '"Four," he says.'
    topics:
      name: '"You bought a bucket off me."'
      work: >-
        "Cooper. There's nothing to put in them."
      health: '"Look at me," he says.'
      here: >-
        "I was born here. I'd like her not to die here."
    defaults:
      ask:
        - >-
          "I don't know about {said.topic}. Just give me the keys."
        - >-
          "I'll not talk about {said.topic}. Can she eat it?"
      tell: >-
        "We've all been told things."
      show: His eyes go back to the keys.
      accuse: '"Say it to her."'
      refuse: '"Keys first."'
      greet: >-
        "Don't be nice," he says.
      thank: It nearly undoes him.
      apologise: >-
        "Everyone's sorry."
      insult: He takes it as he takes the weather.
      threaten: >-
        "It'd be one more ration."
      farewell: >-
        "Don't you walk away."
    convinced: He looks at the cudgel as though someone had handed it to him.
    defeated:
      when: target.killed
      add: {souls: -1}
  caller:
    name: the dead caller
    pronoun: it
    also: [corpse, caller, dead man]
    toughness: weak
    threat: guest
    tags: [undead, mindless]
    look: Somebody's neighbour, white with rime. The knuckles of one hand are worn to the bone.
    details:
      rime: {also: [frost], look: 'It has grown on the eyelashes, like mould on jam.'}
      knuckles: {pronoun: they, look: It has been at a good many doors.}
    defaults:
      ask: It waits until you have finished, and says that it is cold out.
