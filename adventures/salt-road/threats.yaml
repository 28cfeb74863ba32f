threats:
  riders:
    name: the Salt Company
    also: [riders, company, pursuit, horsemen]
    agenda: to run you down and impound the jar
    assets: [a writ, fresh horses, signal mirrors]
    foes: [outrider]
    where: [salt-gate, milestones, hulk, pans, shrine, bridge, tamarisk]
    look: Bailiff Crake and a dozen riders, somewhere behind you or beside you. They don't hurry. They have the water.
    common: The Salt Company owns the pans, the bridge and the only water carts. A working well would ruin it.
    clock:
      - A horn sounds from the Company's yard in Verrin. Bailiff Crake has his writ, and is calling for horses.
      - A horn sounds far to the west, and one to the east answers it. They know which road you took.
      - You can hear harness now, when the wind drops. A dozen horses, walking.
      - A voice through a speaking horn reads out the writ, with your name in it. He hardly needs the horn.
      - The horses are on every side now, and closing at a walk. If you lose any more time, they will have you.
      - ending: impounded
    soft:
      - when: scene.outdoors and not scene.town and not scene.fight
        say: A lone rider tops a ridge of salt, and fumbles for a signal mirror.
        signal:
          name: the rider's mirror
          answers: [danger, magic, ranged]
          lands: [The mirror flashes three times., advance: riders]
      - when: scene.outdoors and not scene.fight and not salt-gate.here
        say: The jar has been dripping. Behind you runs a line of dark spots that a child could follow.
        signal:
          name: the trail of drips
          lands: [Somebody finds the first spot and dismounts to taste it., advance: riders]
    hard:
      - when: scene.outdoors and not scene.fight and not salt-gate.here and riders.clock >= 2
        say: One of Crake's riders has outrun the rest, and wants the bounty for herself.
        spawn: outrider
      - say: The time that this has cost you, the Company has spent riding.
        advance: riders
      - when: scene.outdoors and riders.clock >= 3 and cracks < 2
        say: A bolt comes from a long way off, nearly spent, and rings on the jar.
        run: crack-jar
    ended: >-
      Out on the salt a horn blows the recall, and the riders who were following Crake turn for home. The Company has
      its pans still, but nobody on your heels.

  white:
    name: the White
    also: [storm, salt storm, wind, cloud, weather]
    agenda: to bury the road and drink whatever is on it
    assets: [wind, salt, the sailors who were at sea when it was taken]
    foes: [salt-sailor]
    where: [milestones, hulk, pans, shrine, bridge, flats, tamarisk]
    look: A bar of white along the south, like a wall with nothing behind it. It is taller each time you look.
    common: The White is the storm that lives where the sea was. It goes toward water, and there are people in it.
    lore:
      - say: They are the crews who were afloat when the sea was taken. Spill water, and they will go to that and
          not to you.
        remember: knows-dead
    clock:
      - The wind goes round to the south, and tastes of salt. The White has smelt the jar.
      - Loose salt has begun to creep along the ground in threads, all pointing at the jar.
      - The air dries until it clicks in your throat. Your lips split.
      - There is singing in the wind, slow and in time, like men at oars.
      - The noise is like surf now. The jar has begun to knock, and doesn't stop.
      - There is more salt in the air than air. If you lose any more time, it will bury you.
      - ending: salt
    soft:
      - when: scene.outdoors and white.clock >= 1
        say: A column of salt stands up from the ground, sways, and starts toward you.
        signal:
          name: the whirl of salt
          lands: [It goes over you like a rasp., harm: minor]
      - when: scene.outdoors and not scene.town and not scene.fight and white.clock >= 2
        say: The crust bulges by your foot. Fingers come through it, feeling for the damp.
        signal:
          name: the hand in the crust
          answers: [danger, defend, magic, melee]
          lands: [The rest of him follows., spawn: salt-sailor]
    hard:
      - say: While you are busy, the wind gets up another notch.
        advance: white
      - when: white.clock >= 2
        say: Your waterskin has gone stiff. It is still stoppered, and it is full of dry salt.
        lose: supplies
      - when: white.clock >= 3 and not scene.fight
        say: The wind says your name, in the voice of someone who has been thirsty for nine hundred years.
        shock: minor

foes:
  outrider:
    name: the outrider
    pronoun: she
    also: [rider, horsewoman]
    toughness: ordinary
    harm: major
    morale: flees
    threat: riders
    tags: [company]
    look: A Company coat, a sabre, and a horse that is worth more than her contract.
    request: Tell the outrider that the bounty isn't worth it
    talk:
      - say: >-
          "Ten marks off my debt for the jar," she says. "It's nothing personal. It's ten marks."
        topic: bounty
        label: the bounty
        about: [what do you want, why are you chasing us, the jar, the reward, ten marks, how much are they paying you,
          is it worth it, who sent you]
        again: '"Ten marks."'
    convinced: She looks back at the empty road. "I never saw you," she says.
    details:
      horse:
        also: [mare]
        look: Better fed than she is, and it knows it.
      sabre:
        also: [blade]
        tags: [metal]
        look: Company issue. It is on her account, at four marks.
      coat:
        also: [company coat, uniform]
        look: Cut for the last person who had it.
    topics:
      name: >-
        "Pipit. It'll be on the receipt."
      work: '"I ride ahead and find things. Then Crake comes and is sorry about it."'
      health: '"Saddle sores. They charge for the ointment."'
      here: >-
        "It's all the same place, out here. It's all theirs."
      crake:
        label: Bailiff Crake
        about: [crake, the bailiff, where are the others, how far behind are they, the riders, are you alone,
          when do they get here]
        say: >-
          "Behind me. He's always just behind. You get so you can feel it."
      debt:
        label: her debt
        about: [your debt, how much do you owe, your contract, the company, why do you work for them]
        say: '"Ninety. It was sixty when they gave me the horse."'
    defaults:
      ask:
        - >-
          "I didn't ride all this way to talk about {said.topic}," says the outrider.
        - >-
          "You'll get nothing from me on {said.topic}," says the outrider. "Jar first."
        - >-
          "They don't tell me about {said.topic}," says the outrider. "They tell me which way to ride."
      tell: >-
        "Everyone's got something to say when I catch up," says the outrider.
      show: >-
        "That's not what I came for," says the outrider.
      accuse: >-
        "It's all legal," says the outrider. "That's what's wrong with it."
      refuse: '"Is it worth ten marks?" says the outrider. "Then no."'
      greet: The outrider nods, without moving the sabre.
      thank: >-
        "Don't make it harder," says the outrider.
      apologise: '"So am I," says the outrider.'
      insult: >-
        "That's free, is it?" says the outrider. "Then go on."
      threaten: >-
        "They'd only add the funeral to my mother's page," says the outrider.
      farewell: >-
        "I've got a horse," the outrider points out.
    requests: [the bounty isn't worth it, let us go, turn back, say that you never saw us,
      ten marks isn't worth dying for, ride away, pretend you missed us, it's not the jar you want, the jar is empty,
      you have the wrong people, I lie about the jar, leave us alone]
  salt-sailor:
    name: the dead sailor
    pronoun: he
    also: [sailor, dead, corpse, dead man, small man]
    toughness: weak
    harm: major
    threat: white
    tags: [undead, mindless]
    look: >-
      A small man in a rower's kilt, cured brown as a kipper and crusted white. Salt has kept him very well. His mouth is
      open, and he is looking at the jar.
    defeated: He comes apart like a sugar loaf. It is salt all the way through.
    details:
      mouth:
        also: [jaw, face, teeth, tongue]
        look: It has been open so long that crystals have grown across it.
      kilt:
        also: [clothes, rags]
        look: Imperial issue, and as stiff as a board.
    actions:
      spill:
        label: Spill some water for the dead sailor
        examples: [I pour water on the ground, I give him water, I throw my waterskin to him, I spill some water,
          I splash water away from us, I tip out some water, I toss my flask away, I offer him a drink]
        when: knows-dead and hero.supplies
        do:
          - He goes down on his face where it falls.
          - lose: supplies
          - defeat: target
    defaults: The sailor's jaw works, and a little salt runs out. He has not taken his eyes off the jar.
