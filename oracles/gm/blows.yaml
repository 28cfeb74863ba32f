# A foe's next blow, and what else a bad hit leaves behind.
tables:
  gm-blows:
    title: the foe's next move
    gm: soft
    when: scene.fight
    rows:
      - when: foe.reach and foe.close
        say: '{foe} gathers {foe.themself}, and comes for you.'
        signal: {name: "{foe}'s rush", from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close
        say: '{foe} is edging round to your weak side.'
        signal: {name: the attack on your flank, from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close
        say: '{foe} drops low. It will be your legs.'
        signal: {name: the low blow, from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close
        say: '{foe} has gone very still, and is fixed on your throat.'
        signal: {name: "{foe}'s lunge", from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close and foe.hurt
        say: '{foe} has given up guarding, and is putting everything into the next one.'
        signal: {name: "{foe}'s wild attack", from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close and foe.beast
        weight: 2
        say: '{foe} flattens, and {foe.their} haunches bunch.'
        signal: {name: "{foe}'s spring", from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close and foe.large
        weight: 2
        say: '{foe} rears over you, with all that weight ready to come down.'
        signal: {name: the crushing blow, from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.close and foe.undead
        weight: 2
        say: '{foe} reaches for you, in no hurry at all.'
        signal: {name: "{foe}'s grasp", from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and scene.close_foes >= 2
        weight: 2
        say: They are spreading out, so that you can't watch them all.
        signal: {name: the closing ring, from: foe, answers: [defend, danger], lands: {harm: foes}}
      - when: foe.reach and foe.far
        weight: 2
        say: '{foe} settles, and takes aim.'
        signal: {name: "{foe}'s shot", from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: foe.reach and foe.far
        weight: 2
        say: '{foe} is tracking you, a little ahead of where you are.'
        signal: {name: the leading shot, from: foe, answers: [defend, danger], lands: {harm: foe}}
      - when: not (foe.reach or foe.helpless or foe.unaware)
        say: '{foe} picks a line across the ground between you.'
        signal:
          name: "{foe}'s charge"
          from: foe
          answers: [defend, danger, ranged]
          lands: {unmark: {target: far}, harm: target}
      - when: foe.reach
        say: '{foe} has noticed that {follower} is the easier mark.'
        signal:
          name: the blow meant for {follower}
          from: foe
          at: follower
          answers: [defend, danger]
          lands: {hurt: {follower: foe}}
      - when: scene.dangers == 1
        say: You can't watch everything at once, and your back is bare.
        signal: {name: the blow from behind, answers: [defend, danger], lands: {harm: {severity: foe, less: 1}}}
      - when: scene.dangers >= 2 or scene.leaving or foe.helpless or foe.unaware
        say: There are too many things to keep an eye on, and you lose track of one.
        run: gm-wear-down

  gm-debilities:
    title: the hit
    rows:
      - weight: 3
        say: Your head rings, and the ground won't keep level.
        debility: dizzy
      - weight: 3
        say: For a moment you are somewhere else, and not all of you comes back.
        debility: senseless
      - weight: 3
        say: The pain arrives late, and then it is all that you can think about.
        debility: in-agony
      - weight: 2
        say: It turns your stomach over, and it stays turned.
        debility: sick
      - when: roll.severity >= 2
        themes: gore
        say: Something has been opened that pressing on it won't close.
        debility: bleeding
      - when: target.undead
        weight: 2
        themes: illness
        say: The place where it touched you has gone grey, and the grey is spreading.
        debility: wasting
      - when: hero.minor_debility >= 2
        say: You were in a poor way already. You begin to doubt that you will be in a better one.
        shock: minor

  gm-hit-troubles:
    title: the hit
    rows:
      - say: Your pack takes some of it, with a noise of things ending.
        lose: supplies
      - when: scene.fight
        say: Your arm goes dead, and you hear {weapon} hit the ground.
        drop: weapon
      - say: It knocks {item} away from you.
        drop: item
      - when: hero.armour
        say: Your armour buckles where it was struck.
        gain: dents
      - say: It drives the wind out of you, and the wind is slow coming back.
        disadvantage: hero
      - say: You hear someone cry out, and are ashamed to know the voice.
        shock: minor
      - say: You cry out. {follower} looks round, at just the wrong moment.
        disadvantage: follower
