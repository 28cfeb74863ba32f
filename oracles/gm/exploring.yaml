# Climbing, forcing, sneaking and searching.
tables:
  gm-exploring-hard:
    title: the risk you took
    gm: hard
    weight: 2
    when: roll.danger and not (scene.fight or roll.charm or roll.will or roll.wits)
    rows:
      - weight: 2
        say: You commit your weight a moment too early, and come down hard.
        harm: minor
      - say: Your hand is in the wrong place when it all goes wrong.
        harm: major
      - when: target.obstacle
        weight: 2
        say: You are most of the way past {target} when you lose it, which is the worst place.
        harm: major
      - when: target.obstacle
        say: You try {target} one way and then another, and end where you began, much later.
        advance: threat
      - say: Something in your back goes, with a click that you feel in your teeth.
        debility: in-agony
      - say: You save yourself with both hands. One of them was holding {item}.
        drop: item
      - when: hero.armour
        say: You stick fast, and get loose only by leaving part of your armour behind.
        gain: dents
      - say: You go sprawling, and your pack bursts under you.
        lose: supplies
      - when: scene.high
        weight: 2
        say: There is a long moment with nothing under you, and then there is something.
        harm: severe
      - when: scene.water
        weight: 3
        themes: drowning
        say: The water closes over your head. You come up having swallowed a good deal of it.
        debility: sick
      - when: scene.dark
        weight: 2
        say: You find out where the edge of something is by walking into it, face first.
        debility: senseless
      - when: scene.underground
        weight: 2
        themes: spiders
        say: Your hand goes into a crack full of old silk, and the tenants run up your sleeve.
        shock: major

  gm-exploring-cost:
    title: rough going
    gm: cost
    weight: 2
    when: roll.danger and not (scene.fight or roll.fight or roll.charm or roll.will or roll.wits)
    rows:
      - weight: 2
        say: You leave some skin behind.
        harm: minor
      - when: target.obstacle
        say: You get the better of {target}, and wrench a knee doing it.
        harm: minor
      - when: hero.armour
        say: Your armour scrapes, catches and gives.
        gain: dents
      - say: It leaves your arms like wet rope.
        disadvantage: hero
      - say: Something in your pack goes crunch.
        lose: supplies
      - when: scene.high
        weight: 3
        say: You look down, at just the wrong moment, and see how long it would take.
        shock: minor
      - when: scene.water
        weight: 3
        say: You keep your head dry, but not your bread.
        lose: supplies
      - when: scene.indoors or scene.underground
        say: You have shaken something loose. Dust sifts down in a thin, straight line.
        signal: {name: the crack overhead, lands: {say: A piece of it comes down., harm: minor}}
      - when: scene.wild
        say: You come out of it stuck with thorns, and one has broken off deep.
        signal:
          name: the festering thorn
          answers: [danger, heal, magic]
          lands:
            say: It swells until you can't close your hand.
            debility: in-agony

  gm-unwelcome-truths:
    title: an unwelcome truth
    gm: hard
    weight: 3
    when: (roll.insight or roll.know) and not scene.fight
    rows:
      - say: What you do work out is that you have misjudged {threat}. Things are further along than you thought.
        advance: threat
      - say: >-
          You put two small things together, and wish that you hadn't. People better than you have tried this, and
          not come back.
        shock: major
      - say: You can make nothing of {target}, and the harder you try, the less you trust what you thought you knew.
        disadvantage: hero
      - when: roll.insight and not (scene.people or scene.fight)
        say: "You learn one thing for certain: you aren't the only one looking."
        spawn: threat
      - say: You stop to think, and so to count, and you have less in your pack than you have been telling yourself.
        lose: supplies
      - when: roll.insight and follower.neglect >= 2 and not target.follower
        say: >-
          What you notice is {follower}, who thinks that you aren't looking, and who has stopped believing that you
          know what you are doing.
        loyalty: {follower: '-1'}
      - when: roll.know
        say: 'It comes back to you at last: a warning, which you have already ignored.'
        signal:
          name: the forgotten warning
          answers: [danger, know, insight, magic]
          lands:
            say: It was a good warning.
            run: gm-lose-time
      - when: roll.insight and target.thing
        say: Feeling around {target}, you put your hand on something sharp.
        harm: minor
      - when: scene.fight and foe.reach
        weight: 5
        say: What you learn is that {foe} won't wait while you think.
        harm: foe
      - when: target.person
        weight: 2
        say: While you are reading {target}, {target.they} {target.are} reading you, and faster.
        run: gm-wear-down

  gm-prices:
    title: the price
    rows:
      - weight: 3
        say: You keep at it, long past the time that you could spare. It is time that you owed to {threat}.
        advance: threat
      - when: hero.supplies >= 2
        say: You throw stores at the problem until it gives in.
        lose: {supplies: 2}
      - when: roll.danger
        weight: 2
        say: There is a way, if you don't mind what it does to you.
        harm: major
      - when: roll.danger or roll.magic
        say: You force it, and something in you is forced as well.
        debility: in-agony
      - when: roll.persuade
        weight: 2
        say: You beg. It works, and you will be hearing your own voice for a long time.
        shock: major
      - when: roll.persuade
        weight: 2
        say: In the end it comes down to {item}, and you hand it over.
        lose: item
      - when: roll.insight or roll.know
        weight: 2
        say: You worry at it until your eyes ache and your thoughts run together.
        debility: senseless
      - say: You get there by stubbornness alone, and it takes something out of you that sleep won't put back.
        shock: major
        run: gm-wear-down
