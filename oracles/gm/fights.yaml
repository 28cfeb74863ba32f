# In a fight the engine first decides whether a move harms, and then draws a row that agrees.
tables:
  gm-close-hard:
    title: close quarters
    gm: hard
    when: scene.fight and foe.close
    rows:
      - say: '{foe} was waiting for just that, and makes you pay for it.'
        harm: foe
      - when: roll.melee
        say: You reach too far. {foe} comes in under your arm.
        harm: foe
      - say: Your heel turns, and {foe} is on you before you have it back.
        harm: foe
      - when: not (foe.mindless or foe.beast)
        say: '{foe} shows you one attack and gives you another.'
        harm: foe
      - say: You are watching the wrong part of {foe}.
        harm: foe
      - say: You give a step, then another, and then there isn't time for a third. {foe} strikes home.
        harm: foe
      - when: foe.hurt
        say: Being hurt has only made {foe} quicker.
        harm: foe
      - when: foe.severity <= 2
        say: You are wide open, and {foe} has all the time in the world.
        harm: {severity: foe, less: '-1'}
      - say: '{foe} catches you across the wrist, and your fingers open by themselves.'
        harm: {severity: foe, less: 1}
        drop: weapon
      - when: scene.close_foes >= 2
        weight: 3
        say: You turn to meet one, and that is what the other was waiting for.
        harm: foes
      - when: scene.close_foes >= 3
        weight: 3
        say: They all come at once. You never learn which of them it was.
        harm: foes
      - when: foe.beast
        weight: 2
        say: '{foe} gets a grip on you, and shakes.'
        harm: foe
      - when: foe.large
        weight: 2
        say: '{foe} sweeps you off your feet, and you travel some way before you land.'
        harm: foe
      - when: foe.undead
        weight: 2
        say: '{foe} takes hold of you, and the cold goes in as far as the bone.'
        harm: foe

  gm-far-hard:
    title: open ground
    gm: hard
    when: scene.fight and scene.foes > scene.close_foes
    rows:
      - when: foe.far
        say: '{foe} has your range now.'
        harm: foe
      - when: foe.far
        say: You stand still for one breath too many, and {foe} doesn't waste it.
        harm: foe
      - when: foe.far
        say: You duck the first shot from {foe}, straight into the second.
        harm: foe
      - when: target.standing and target.far and not (target.ranged or target.helpless)
        say: "{target} crosses the ground far faster than you allowed for, and doesn't stop on arriving."
        unmark: {target: far}
        harm: target
      - when: target.standing and target.far and not (target.ranged or target.helpless)
        say: You look down for an instant. When you look up, {target} fills the view.
        unmark: {target: far}
        harm: target
      - when: foe.far and foe.ranged and not foe.cover
        say: '{foe} drops out of sight, and comes up somewhere much harder to hit.'
        mark: {foe: cover}

  gm-fight-hard:
    title: the fight
    gm: hard
    when: scene.fight
    rows:
      - say: "{foe} doesn't have to win. Keeping you here is service enough to {threat}."
        advance: threat
      - say: The fight drags on, and so does everything that you should be doing about {threat}.
        advance: threat
      - say: The din carries, and brings help. It isn't for you.
        spawn: threat
      - when: foe.reach and foe.close
        say: '{foe} jars {weapon} out of your hand.'
        drop: weapon
      - when: foe.reach and hero.armour
        say: '{foe} misses you, but not your armour. Something that held it together flies off.'
        gain: dents
      - when: not (roll.insight or roll.know or roll.persuade or roll.charm)
        say: You go over backwards onto your pack, and hear things break.
        lose: supplies
      - say: You see quite clearly how {foe} is going to kill you.
        shock: major
      - when: foe.reach and follower
        say: '{foe} leaves you flailing, and turns on {follower}.'
        hurt: {follower: foe}
      - say: You dodge badly, and your head meets something harder.
        debility: dizzy
      - when: foe.close and foe.reach
        say: '{foe} drives you back until there is nowhere left to put your feet.'
        disadvantage: hero
      - when: foe.close and foe.reach and weapon
        say: '{foe} has {weapon} trapped, and is dragging you in by it.'
        choose:
          options:
            release: {label: Let go, means: you drop it, do: {drop: weapon}}
            hold: {label: Hold on, means: '{foe} strikes you', do: {harm: foe}}

  gm-close-cost:
    title: the exchange
    gm: cost
    when: scene.fight and foe.close and not (scene.leaving or scene.dangers and (roll.danger or roll.defend))
    rows:
      - when: roll.melee or roll.ranged or roll.magic
        say: '{foe} gives as good as {foe.they} get{foe.s}.'
        harm: foe
      - say: To do it you have to stand where {foe} can reach you, and {foe.they} know{foe.s} it.
        harm: foe
      - say: You are slow getting back behind your guard. {foe} isn't slow at all.
        harm: foe
      - say: You think that {foe} has missed, until you feel the warmth running into your sleeve.
        harm: foe
      - when: roll.melee
        say: '{foe} hits you in the same instant, and you stagger apart.'
        harm: foe
      - say: '{foe} lashes out without looking, and is lucky.'
        harm: foe
      - say: For a moment your side is open. It is the moment that {foe} picks.
        harm: foe
      - when: target.standing and target.hurt and target.reach and roll.melee
        say: '{target} comes straight on through your blow to land one of {target.their} own.'
        harm: target
      - say: You twist, and what {foe} meant for your throat scores your shoulder.
        harm: {severity: foe, less: 1}
      - when: scene.close_foes >= 2
        weight: 3
        say: While you are busy in front, you are hit from the side.
        harm: foes
      - when: foe.beast
        weight: 2
        say: '{foe} whips round, quicker than you can follow, and draws blood.'
        harm: foe
      - when: foe.large
        weight: 2
        say: You have to go in under {foe} to do it, and you don't get out in time.
        harm: foe

  gm-far-cost:
    title: the crossfire
    gm: cost
    when: scene.fight and foe.far and foe.reach and not (scene.dangers and (roll.danger or roll.defend))
    rows:
      - say: You have to show yourself to do it, and {foe} is ready.
        harm: foe
      - say: '{foe} has already let fly, and you move straight into it.'
        harm: foe
      - say: You hear the shot from {foe} just after you feel it.
        harm: foe
      - say: A shot from {foe} passes so close that you flinch at the next three, which never come.
        disadvantage: hero

  gm-near-miss:
    title: a near miss
    gm: cost
    when: scene.fight and scene.dangers and (roll.danger or roll.defend)
    rows:
      - say: You escape the worst of it. {foe} sees that you get the rest.
        harm: {severity: foe, less: 1}
      - say: You throw yourself clear of {foe}, and land badly.
        harm: minor

  gm-fight-cost:
    title: the press
    gm: cost
    when: scene.fight and not scene.leaving
    rows:
      - say: You end up badly placed, with your weight on the wrong foot.
        disadvantage: hero
      - say: Sweat runs into your eyes, and there is no hand free to wipe them.
        disadvantage: hero
      - when: not (roll.insight or roll.know or roll.persuade or roll.charm)
        say: A strap bursts, and your provisions go underfoot.
        lose: supplies
      - say: In the scramble you lose hold of {item}.
        drop: item
      - when: hero.armour and foe.reach
        say: '{foe} strikes back. Your armour stops the blow, and buckles.'
        gain: dents
      - when: foe.reach and (foe.undead or foe.large)
        weight: 2
        say: You get a close look at {foe}. You will be getting it again, most nights.
        shock: major
      - when: foe.reach
        say: You have the whole attention of {foe} now.
        signal:
          name: "{foe}'s next blow"
          from: foe
          answers: [defend, danger, melee, ranged, magic]
          lands: {harm: foe}
      - when: follower and foe.reach
        say: It leaves a gap between you and {follower}, and {foe} makes for it.
        signal:
          name: the attack on {follower}
          from: foe
          at: follower
          answers: [defend, danger, melee, ranged, magic]
          lands: {hurt: {follower: foe}}
      - when: threat.fields and scene.foes == 1
        say: The noise has been heard. Something is coming, and quickly.
        signal: {name: the second attacker, lands: {spawn: threat}}
      - when: follower and foe.reach and foe.close
        say: '{foe} comes back between you and {follower}. One of you is going to be in the way.'
        choose:
          options:
            you: {label: Step in, means: '{foe} strikes you', do: {harm: foe}}
            them: {label: Step aside, means: '{foe} strikes {follower}', do: {hurt: {follower: foe}}}
      - when: roll.melee and weapon
        say: The blow jars you to the shoulder, and {weapon} starts to slide out of your hand.
        choose:
          options:
            drop: {label: Let it fall, means: you drop it, do: {drop: weapon}}
            stumble:
              label: Stumble after it
              means: disadvantage on your next roll
              when: not hero.disadvantage
              do: {disadvantage: hero}

  gm-last-blow:
    title: the last blow
    gm: cost
    when: roll.fight and not scene.fight
    rows:
      - when: target.killed and target.close
        say: '{target} has one blow left, and spends it on the way down.'
        harm: target
      - when: target.killed and target.close
        say: Only when it is over do you find that {target} reached you first.
        harm: target
      - when: target.killed and target.close
        say: You lower your guard a heartbeat before {target} has finished.
        harm: target
      - when: target.killed and target.far and target.ranged
        say: The last shot from {target} was loosed before yours arrived.
        harm: target
      - when: target.fled and target.close
        say: '{target} goes through you to get away.'
        harm: {severity: target, less: 1}
      - when: target.killed and not (target.mindless or target.beast or target.undead)
        say: At the end {target} looks surprised, and then like anybody.
        shock: minor
      - say: It is over, and your hands won't stop shaking.
        run: gm-wear-down
      - when: not (roll.insight or roll.know or roll.persuade or roll.charm)
        say: When you come to pick up your pack, it has been fought over from end to end.
        lose: supplies
      - when: hero.armour
        say: Afterwards you find the rent in your armour, and put your whole hand through it.
        gain: dents

  gm-flight:
    title: the getaway
    gm: cost
    when: scene.fight and scene.leaving
    rows:
      - when: foe.close
        say: You have to turn your back on {foe} to go.
        harm: foe
      - when: foe.close
        say: '{foe} reaches you once more, at full stretch.'
        harm: {severity: foe, less: 1}
      - say: You run faster without the food.
        lose: supplies
      - say: Something snags {item}, and you don't stop to argue.
        lose: item
      - say: You run until you taste blood, and arrive good for nothing.
        run: gm-wear-down
