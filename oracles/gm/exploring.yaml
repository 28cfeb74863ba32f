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
        say: You wrench a knee in getting the better of {target}.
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
      - when: not (roll.know or scene.fight)
        say: You spend far longer on {target} than you meant to, and learn nothing. The time goes to {threat}.
        advance: threat
      - when: roll.know and not scene.fight
        say: You stand trying to place {target}, and it won't come. All that while is a gift to {threat}.
        advance: threat
      - say: You can make nothing of {target}, and the harder you try, the less you trust what you thought you knew.
        disadvantage: hero
      - when: not roll.know
        say: You think that you have noticed something about {target}. On a second look you haven't, and it rattles you.
        run: gm-wear-down
      - when: not roll.know
        say: If there is more to {target}, you are missing it, and you know that you may be.
        shock: minor
      - when: not (roll.know or scene.fight or target.person or target.follower)
        say: You pore over {target} until your eyes ache, and are none the wiser.
        disadvantage: hero
      - when: roll.know
        say: Whatever you once heard of {target} is on the tip of your tongue. It stays there, and nags.
        run: gm-wear-down
      - when: roll.know
        say: You remember two things about {target}. They can't both be so, and you would swear to neither.
        shock: minor
      - when: hero.advantage
        say: You get nowhere with {target}, and lose the thread that you had.
        unmark: {hero: advantage}
      - when: follower.neglect >= 2 and not (target.follower or scene.fight)
        say: '{follower} watches you get nowhere with {target}, and is losing patience.'
        loyalty: {follower: '-1'}
      - when: scene.fight and foe.reach
        weight: 8
        say: What you learn is that {foe} won't wait while you think.
        harm: foe
      - when: target.person and not roll.know
        weight: 2
        say: '{target} catches you staring, and you have to look away with nothing learned.'
        run: gm-wear-down

  gm-searching-cost:
    title: the search
    gm: cost
    weight: 3
    when: (roll.insight or roll.know) and not (scene.fight or roll.fight)
    rows:
      - say: You give {target} so much of your mind that you are slow to come back to anything else.
        disadvantage: hero
      - say: You have to go over it all twice before you trust it, and it leaves you tired.
        run: gm-wear-down
      - say: It comes slowly, a piece at a time, and {threat} will have the good of the delay.
        advance: threat

  gm-prices:
    title: the price
    rows:
      - weight: 3
        say: You keep at it, long past the time that you could spare. It is time that you owed to {threat}.
        advance: threat
      - for: [risking, fighting, casting, healing]
        when: hero.supplies >= 2
        say: You throw stores at the problem until it gives in.
        lose: {supplies: 2}
      - for: risking
        weight: 2
        say: There is a way, if you don't mind what it does to you.
        harm: major
      - for: [risking, casting]
        say: You force it, and something in you is forced as well.
        debility: in-agony
      - for: talking
        weight: 2
        say: You beg. It works, and you will be hearing your own voice for a long time.
        shock: major
      - for: talking
        weight: 2
        say: In the end it comes down to {item}, and you hand it over.
        lose: item
      - for: searching
        weight: 2
        say: You worry at it until your eyes ache and your thoughts run together.
        debility: senseless
      - for: [risking, casting, healing, fighting]
        say: You get there by stubbornness alone, and it takes something out of you that sleep won't put back.
        shock: major
        run: gm-wear-down
      - say: You start again from the beginning, and then again, and it wears you thin.
        run: gm-wear-down
