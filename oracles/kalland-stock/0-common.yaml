# Situations read these words, which a quest and a Threat fix, or an adventure does with `name`:
#   prize, giver, home, lair (the quest); villain, band, sign (the Threat).
format: 1
title: Kalland's stock
about: Quests, Threats, followers and whole situations, for open play or for a generated stretch of your own adventure.

routines:
  # An adventure replaces these two with routines of the same name.
  stock-learn:
    - You know more about {villain} than you did, and you can use it.
    - advantage: hero
  stock-doom:
    shock: severe

  # Each scene has one thing to teach, however the hero comes by it.
  stock-clue:
    when: not scene.found
    mark: {scene: found}
    run: stock-learn
  # The scene's trouble is over. `{deed}` is how its host will remember that.
  stock-helped:
    - mark: {scene: solved}
    - {when: target.obstacle, dismiss: target}
    - each:
        of: people
        do:
          when: target.host and not target.attacked
          mark: {target: grateful}
          note: '{deed}'
          do:
            when: target.convinced
            say: '{target} had not thought that you would stay for that, and makes up a parcel for you.'
            gain: supplies
            otherwise: {convince: gm-agreements}
  # For another way past an obstacle. The cost is told first, as getting past can change the scene.
  stock-past-cleanly: {when: roll.full, overcome: target}
  stock-past-at-a-cost: [gm: cost, overcome: target]
  stock-cleared:
    when: scene.raid and not scene.foes and not scene.solved
    run: stock-helped
  stock-lose-time:
    when: threat
    advance: threat

people:
  stock-host:
    name: the stranger
    toughness: weak
    harm: minor
    morale: yields
    tags: [host]
    request: Ask for news of {villain}
    willing: target.grateful or target.yielded
    attacked:
      - This is someone who has done you no harm, and word of it will travel faster than you do.
      - unmark: {target: grateful}
      - loyalty: {follower: -1}
    defaults:
      greet: '{target} looks up, and takes you in.'
    requests: [tell me what you know about them, I ask for news, have you seen them, which way did they go,
      what did you overhear, I ask about the people I am following, tell me about their leader]

items:
  stock-find-salve:
    name: the pot of bee salve
    also: [salve, ointment]
    use: [It smells of summer and stings like the bee., recover: major, lose: target]
  stock-find-draught:
    name: the schoolman's draught
    also: [potion, vial]
    use: [It is like swallowing a lit candle. Things knit., recover: severe, lose: target]
  stock-find-token:
    name: the pilgrim's token
    also: [token, badge]
    use: [You spend it on a prayer. Somebody is listening., advantage: hero, lose: target]
  stock-find-biscuit:
    name: the tin of legion biscuit
    also: [biscuit, tin, rations]
    use: [Nine hundred years have made no difference to it., gain: {supplies: 2}, lose: target]
  stock-find-smoke:
    name: the smoke egg
    also: [egg, smoke]
    use:
      - You crack it, and the air fills with grey wool.
      - each: {of: foes, do: [avert: target, expose: target]}
      - lose: target
  stock-find-bell:
    name: the watchman's handbell
    also: [handbell]
    use:
      - You ring the alarm, and it is taken up from farm to farm. Doors are barred for miles ahead.
      - setback: threat
      - lose: target
  stock-find-bill: {name: the hedging bill, also: [billhook], harm: major, tags: [melee, felling]}
  stock-find-buckler: {name: the bronze buckler, also: [shield], armour: 1, tags: [shield]}

tables:
  stock-finds:
    title: Finds
    about: Something useful, which the hero takes.
    deck: yes
    rows:
      - {say: 'There is also a pot of salve, stopped with wax.', spawn: stock-find-salve, gain: target}
      - {say: 'Wrapped in a sock is a vial with a school seal on it.', spawn: stock-find-draught, gain: target}
      - {say: 'A tin token has been left here, with one prayer still in it.', spawn: stock-find-token, gain: target}
      - {say: 'Behind it is a sealed tin, stamped with an eagle.', spawn: stock-find-biscuit, gain: target}
      - {say: 'Packed in straw is a clay egg, marked DO NOT DROP.', spawn: stock-find-smoke, gain: target}
      - {say: 'A handbell lies there, its clapper tied with rag.', spawn: stock-find-bell, gain: target}
      - {say: 'Someone has left a hedging bill, and kept it sharp.', spawn: stock-find-bill, gain: target}
      - {say: 'What you took for a pot lid is a buckler.', spawn: stock-find-buckler, gain: target}
      - {say: 'There is half a cheese as well, and only the outside is green.', gain: supplies}
      - {say: 'You also come on a roll of clean linen and a flask of oil.', gain: supplies}

  stock-situations:
    title: Situations
    about: A whole scene, of any kind.
    rows: [draw: stock-roads, draw: stock-wilds, draw: stock-ruins]

  stock-alterations:
    title: Not as expected
    about: What is different about the situation that has just been framed.
    deck: yes
    rows:
      - when: not scene.foes
        say: One of {band} has stayed behind to see who follows, and is watching the wrong direction.
        spawn: threat
        mark: {target: unaware}
      - when: not scene.foes and not scene.underground
        say: Two days' start, you had thought. But here is one of {band}, sent back for something, and staring at you.
        spawn: threat
      - when: scene.outdoors
        say: You have come later than you meant to. Whatever is done here will be done by feel, in the last of the light.
        mark: {scene: dark}
        disadvantage: hero
      - when: scene.outdoors
        say: Hail is coming over the hill in a white wall, with stones in it the size of eggs.
        signal: {name: the hail, lands: [It catches you in the open., harm: minor]}
      - say: Your description has got here first. {person} has been told that you are a thief, and half believes it.
        disadvantage: hero
      - say: It turns out that {person} had a grandmother in {home}, and you are greeted like a cousin.
        mark: {person: disposed}
        expose: person
      - say: Here is {sign}, not an hour old. You are closer behind {villain} than anyone knows.
        setback: threat
      - say: There is a reward of ten marks for word of you. {person} has heard about it, and is having a bad week.
        signal:
          name: the reward for you
          answers: [persuade, danger]
          from: person
          lands: [By nightfall someone is ten marks richer., run: stock-lose-time]
      - say: They left in a hurry, {band}, and one of their saddlebags is still here.
        draw: stock-finds
      - when: not scene.underground
        say: A magpie lands beside you and says, in the voice of a god, "I have money on you." It does not say how much.
        advantage: hero
      - when: scene.underground or scene.indoors
        say: Before they left, {band} knocked out a prop. The roof has been thinking about it ever since.
        signal: {name: the groaning roof, lands: [Part of it makes up its mind., harm: major]}
      - when: not scene.foes
        say: '"They took my brother along to carry for them," {person} says, before anything else. "Aldo. He has a bad chest."'
        once: yes
        thread: Find Aldo, whom {band} took as a porter
        note: Aldo
        mark: {target: captive}
