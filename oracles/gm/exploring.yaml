# Climbing, forcing, sneaking, enduring, puzzling and searching.
tables:
  gm-exploring-hard:
    title: the risk you took
    gm: hard
    weight: 2
    when: roll.danger and not (scene.fight or roll.charm or roll.will or roll.wits)
    rows:
      - weight: 2
        say: You move a moment too early, and pay for it in skin.
        harm: minor
      - say: You jerk back from your mistake, and wrench something badly.
        harm: major
      - when: target.obstacle
        weight: 2
        say: You nearly have the better of {target} when it goes wrong, and it catches you at full stretch.
        harm: major
      - when: target.obstacle
        say: You try {target} one way and then another, and end where you began, much later.
        advance: threat
      - when: roll.force
        say: Something in your back goes, with a click that you feel in your teeth.
        debility: in-agony
      - say: It goes wrong, and in the fluster you drop {item}.
        drop: item
      - when: hero.armour
        say: You twist the wrong way, and a strap of your armour parts.
        gain: dents
      - when: roll.force
        say: You overbalance, and your pack bursts under you.
        lose: supplies
      - when: scene.high and target.obstacle
        weight: 2
        say: Your footing goes, and this is a bad place for a fall.
        harm: severe
      - when: scene.water
        weight: 3
        themes: illness
        say: All that you get is wet, and the chill settles on your chest.
        debility: sick
      - when: scene.dark
        weight: 2
        say: You misjudge it in the bad light, and your head meets something hard.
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
        say: You pull a muscle in getting the better of {target}.
        harm: minor
      - when: hero.armour
        say: A buckle of your armour picks this moment to give.
        gain: dents
      - say: It leaves you trembling, now that you can afford to.
        disadvantage: hero
      - say: Something in your pack goes crunch.
        lose: supplies
      - when: scene.high
        weight: 3
        say: You look down, at just the wrong moment, and see how long it would take.
        shock: minor
      - when: scene.water
        weight: 3
        say: The wet gets into your pack, and finds the bread.
        lose: supplies
      - when: roll.force and (scene.indoors or scene.underground)
        say: You have shaken something loose. Dust sifts down in a thin, straight line.
        signal: {name: the crack overhead, lands: {say: A piece of it comes down., harm: minor}}
      - when: scene.wild
        say: You come out of it with one scratch, a small one, and dirty.
        signal:
          name: the dirty scratch
          answers: [danger, heal, magic]
          lands:
            say: It swells until you can't close your hand.
            debility: in-agony

  gm-inward-hard:
    title: the attempt
    gm: hard
    weight: 3
    when: roll.danger and (roll.will or roll.wits) and not scene.fight
    rows:
      - when: roll.will
        say: Your nerve goes, all at once, like a stair that isn't there.
        shock: minor
      - when: roll.will
        say: You hold on, and hold on, and then find that you have let go.
        run: gm-wear-down
      - when: roll.wits
        say: You see the flaw in your idea just after it has failed.
        shock: minor
      - when: roll.wits
        say: You have gone about it from the wrong end, and now your thoughts are in a knot.
        run: gm-wear-down

  # Each row states its truth, and takes it from the state of the game, so that it holds in any story.
  gm-unwelcome-truths:
    title: an unwelcome truth
    gm: hard
    weight: 3
    when: (roll.insight or roll.know) and not scene.fight
    rows:
      - when: not (roll.know or scene.fight)
        say: 'You get nothing from {target}, and look up to a plain fact: you have been losing ground to {threat}.'
        advance: threat
      - when: roll.know and not scene.fight
        say: You can't place {target}. What you do recall is that time is on the side of {threat}, and you are spending it.
        advance: threat
      - say: You were counting on an answer about {target}. None comes, and you find that you have no second plan.
        disadvantage: hero
      - when: target.unrevealed and not roll.know
        weight: 2
        say: You have to leave off studying {target} half way. Your hands have begun to shake, and you can't stop them.
        run: gm-wear-down
      - when: target.unrevealed and not roll.know
        weight: 2
        say: You stare at {target} until a pain starts behind one eye. It has come to stay.
        run: gm-wear-down
      - when: not roll.know
        say: You are sure about {target}, and then see that you had it backwards. What else have you been sure of?
        shock: minor
      - when: not (roll.know or scene.fight)
        say: Your attention keeps sliding off {target}. You are more tired than you have been admitting.
        run: gm-wear-down
      - when: roll.know
        say: You trace what you know of {target} back to whoever told you, and it was someone who lied about most things.
        run: gm-wear-down
      - when: roll.know
        say: You remember two things about {target}, and they can't both be so. Your memory is not to be trusted.
        shock: minor
      - when: hero.advantage
        say: You get nowhere with {target}, and see that the edge you thought you had is gone.
        unmark: {hero: advantage}
      - when: follower.neglect >= 2 and not (target.follower or scene.fight)
        say: You learn nothing of {target}, but you catch the look on {follower}'s face. You are being followed on sufferance.
        loyalty: {follower: '-1'}
      - when: scene.fight and foe.reach
        weight: 8
        say: What you learn is that {foe} won't wait while you think.
        harm: foe
      - when: target.person and not (roll.know or target.mindless or target.patient or target.unaware)
        weight: 2
        say: You look up from studying {target}, and meet {target.their} eye. You have given away more than you got.
        run: gm-wear-down
      - when: hero.hurt and not scene.fight
        say: You can't keep your mind on {target} for the ache. You are worse hurt than you have let on.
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
        say: You keep at it, long past the time that you could spare. Every minute of it is a gift to {threat}.
        advance: threat
      - for: [risking, fighting, casting, healing]
        when: hero.supplies >= 2
        say: It takes try after try, and you eat through your stores to keep at it.
        lose: {supplies: 2}
      - for: risking
        when: not (roll.will or roll.wits)
        weight: 2
        say: You stop sparing yourself, and feel something tear as it gives.
        harm: major
      - for: [risking, casting]
        say: You force it, and a pain goes in under your ribs and stays there.
        debility: in-agony
      - for: talking
        weight: 2
        say: You say things that you never meant to. It works, and you will be hearing your own voice for a long time.
        shock: major
      - for: talking
        when: target.person and not (target.beast or target.mindless)
        weight: 2
        say: In the end it comes down to {item}, and you hand it over.
        lose: item
      - for: searching
        weight: 2
        say: You worry at it until your head aches and your thoughts run together.
        debility: senseless
      - for: [risking, casting, healing, fighting]
        say: You get there by stubbornness alone, with your jaw locked, and afterwards you can't stop shivering.
        shock: major
        run: gm-wear-down
      - say: You start again from the beginning, and then again, and it wears you thin.
        run: gm-wear-down
