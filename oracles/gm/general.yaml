# Moves for rolls outside a fight, and the stock that the other files share.
# A row with no `for` must read true after any roll, or none.
# Risking is also picking a lock, keeping a vigil or guessing a riddle, so a row about the body tests the approach.

# Costs that can be paid in any state, for signals and remedies, which can't be skipped as a row can.
routines:
  gm-lose-time:
    when: threat
    advance: threat
    otherwise: {run: gm-wear-down}
  gm-pay-up:
    when: hero.supplies
    lose: supplies
    otherwise:
      say: Your pack has no food left in it, and you make up the difference in sweat.
      run: gm-wear-down
  gm-wear-down:
    when: hero.disadvantage
    shock: minor
    otherwise: {disadvantage: hero}

foes:
  stock-footpad: {name: the footpad, pronoun: he, toughness: weak, harm: minor, morale: flees}
  stock-feral-dog: {name: the feral dog, toughness: weak, harm: minor, morale: flees, tags: [beast, mindless]}
  stock-blind-rat: {name: the blind rat, toughness: weak, harm: minor, tags: [beast, mindless]}

items:
  stock-cordial:
    name: the bitter cordial
    use: [It tastes of bark and pennies. The ache lets go., recover: major, lose: stock-cordial]

tables:
  gm-soft:
    title: what is coming
    gm: soft
    when: not scene.fight
    rows:
      - weight: 2
        say: You have been here longer than you meant to be, and every minute is a gift to {threat}.
        signal:
          name: the lost time
          answers: [danger, magic, insight, persuade]
          lands:
            say: The moment when you might have got ahead goes by.
            run: gm-lose-time
      - when: threat.fields and not scene.people
        weight: 2
        say: Something moves at the edge of hearing, stops when you stop, and starts again.
        signal: {name: the search for you, lands: {say: You are found., spawn: threat}}
      - when: hero.supplies
        say: A seam of your pack has started. You can put a finger through it.
        signal:
          name: the splitting pack
          answers: [danger, magic]
          lands:
            say: The seam runs, and what falls out isn't worth picking up.
            lose: supplies
      - when: hero.hurt
        themes: illness
        say: Your wound has gone hot and tight, and your pulse is beating in it.
        signal: {name: the rising fever, answers: [heal, danger], lands: {say: The shivering starts., debility: sick}}
      - when: hero.armour
        say: A strap of your armour is down to its last few threads.
        signal:
          name: the fraying strap
          answers: [danger, magic]
          lands:
            say: It parts, and leaves a gap that you could put a fist through.
            gain: dents
      - say: You catch yourself counting the ways in which this could end badly. You have reached six.
        signal:
          name: the creeping doubt
          answers: [danger, know, insight]
          lands:
            say: The seventh is the one that you believe.
            shock: major
      - when: foe.unaware
        weight: 8
        say: '{foe} goes still, and begins to turn your way.'
        signal: {name: discovery, from: foe, lands: {say: 'You are seen by {target}.', unmark: {foes: unaware}}}
      - when: scene.underground
        weight: 3
        say: Grit patters on your shoulders. Overhead, something takes up a load that it wasn't bearing before.
        signal: {name: the sagging roof, lands: {say: A slab lets go., harm: major}}
      - when: scene.outdoors
        weight: 2
        say: The wind drops, then comes back hard from another quarter, with grit in it.
        signal:
          name: the squall
          answers: [danger, magic]
          lands:
            say: It finds its way into everything that you carry.
            run: gm-pay-up
      - when: scene.water
        weight: 3
        say: The wet has found the bottom of your pack, and is working upward.
        signal:
          name: the soaking pack
          answers: [danger, magic]
          lands:
            say: It soaks everything, right up to the flap.
            run: gm-pay-up
      - when: scene.crowd and hero.supplies
        weight: 3
        say: Somebody in the crowd has now brushed against your pack twice.
        signal:
          name: the pickpocket
          answers: [danger, insight, defend]
          lands:
            say: The third time, your pack is lighter.
            lose: supplies
      - when: scene.dark
        weight: 3
        say: Your eyes have begun to make shapes out of the dark, and one of the shapes is patient.
        signal:
          name: the dark
          answers: [danger, magic, insight]
          lands:
            say: Something brushes your face.
            shock: major
      - when: scene.dangers >= 2 or scene.leaving
        say: Too much is happening at once, and your thoughts won't line up.
        run: gm-wear-down

  gm-hard:
    title: bad luck
    gm: hard
    when: not scene.fight
    rows:
      - say: It comes to nothing, and you have made {threat} a present of the time.
        advance: threat
      - for: casting
        say: You have shown your hand, and it won't be lost on {threat}.
        advance: threat
      - for: [risking, fighting, casting, healing]
        when: not scene.people
        weight: 2
        say: You have stayed in one place too long. It was all the help that {threat} needed to find you.
        spawn: threat
      - when: foe.unaware
        weight: 20
        say: You make one small noise, at the one moment when {foe} is listening.
        unmark: {foes: unaware}
      - for: [risking, fighting]
        when: not (roll.will or roll.wits)
        say: Your pack comes open in the attempt, and a day's food is spoiled.
        lose: supplies
      - for: [casting, healing]
        say: You try again with something out of your pack, and only waste it.
        lose: supplies
      - for: [risking, fighting]
        when: (scene.water or scene.high or scene.dark) and not (roll.will or roll.wits)
        say: When it is over you feel for {item}, and find a broken cord.
        lose: item
      - for: [risking, fighting, casting, healing]
        say: You had been counting on that. When it fails, your knees go, and you have to wait for them.
        shock: major
      - for: [risking, fighting, casting, healing]
        say: You see, a moment late, how much worse that could have gone.
        shock: minor
      - for: [risking, fighting, casting, healing]
        when: not hero.dizzy
        say: You have been holding your breath over it, and the edges of things start to swim.
        debility: dizzy
      - for: [risking, fighting, casting, healing]
        themes: illness
        say: The strain goes to your stomach, and stays there.
        debility: sick
      - weight: 2
        say: You had thought that it would work, and now you doubt the next thing too.
        disadvantage: hero
      - say: Nothing comes of it. You keep going back over what you did wrong, when you should be looking ahead.
        run: gm-wear-down
      - when: hero.advantage
        weight: 2
        say: The chance that you had made for yourself closes while you fumble.
        unmark: {hero: advantage}
      - for: [risking, fighting, casting, healing]
        when: scene.town and scene.outdoors and not (scene.people or scene.crowd)
        weight: 2
        say: Someone has watched you long enough to decide that you are worth robbing.
        spawn: stock-footpad
      - for: [risking, fighting, casting, healing]
        when: scene.wild and scene.outdoors and not (scene.people or scene.water)
        weight: 2
        say: Something thin has been following the smell of your pack, and has stopped being shy.
        spawn: stock-feral-dog
      - for: [risking, fighting, casting, healing]
        when: scene.underground and not scene.people
        weight: 2
        say: A thing as long as your arm pours itself out of a crack, all whiskers and teeth.
        spawn: stock-blind-rat
      - for: [risking, fighting, casting, healing]
        say: It has gone wrong, and setting yourself to rights will take either time or stores.
        choose:
          options:
            time: {label: Take the time, means: '{threat} will advance', when: threat, do: {advance: threat}}
            stores: {label: Dig into your pack, means: 1 supply, when: hero.supplies, do: {lose: supplies}}
            neither:
              label: Go on as you are
              means: a shock
              do:
                say: You go on, with your hands shaking.
                shock: major

  gm-cost:
    title: the effort
    gm: cost
    when: not (scene.fight or roll.fight)
    rows:
      - say: First and last it takes longer than it should, and the time goes to {threat}.
        advance: threat
      - for: [risking, casting]
        say: It leaves you shaky, and it will take some of tomorrow's food to put that right.
        lose: supplies
      - say: It takes all the attention that you have. You have none ready for what comes next.
        disadvantage: hero
      - for: [risking, casting]
        say: It is a nearer thing than it looks, and only you know how near.
        shock: minor
      - for: risking
        when: not (roll.will or roll.wits)
        say: Your mind is on other things, and you let {item} fall.
        drop: item
      - for: [risking, casting]
        when: (roll.force or roll.magic) and threat.fields and not scene.people
        say: It can't be done quietly. Some way off, a noise answers yours.
        signal: {name: whatever heard you, lands: {say: It arrives., spawn: threat}}
      - for: [risking, casting]
        when: roll.force or roll.magic
        say: There is no doing it without leaving signs for {threat} to read.
        signal: {name: your trail, answers: [danger, magic], lands: {say: The signs are read., run: gm-lose-time}}
      - say: Only when it is done do you unclench your teeth, and the headache begins.
        run: gm-wear-down
      - when: foe.unaware
        weight: 8
        say: "{foe} has noticed something, and isn't yet sure what."
        signal:
          name: "{foe}'s suspicion"
          from: foe
          lands:
            say: You have given yourself away to {target}, and there will be no creeping past again.
            unmark: {foes: unaware}

  gm-choices:
    title: a hard choice
    gm: cost
    when: not (scene.fight or roll.fight)
    weight: 2
    rows:
      - say: The last of it is slow work. You can hurry, or take your time.
        choose:
          options:
            quick:
              label: Hurry, and finish quickly
              means: disadvantage on your next roll
              when: not hero.disadvantage
              do:
                say: It leaves you ragged.
                disadvantage: hero
            slow: {label: Take your time, means: '{threat} will advance', when: threat, do: {advance: threat}}
      - for: [risking, casting]
        say: It leaves you hollow and light-headed. You can eat, or go on without.
        choose:
          options:
            stores: {label: Eat into your stores, means: 1 supply, when: hero.supplies, do: {lose: supplies}}
            nerve: {label: Get by on nerve, means: a small shock, do: {shock: minor}}
      - when: roll.danger and (scene.high or scene.water) and not (roll.charm or roll.will or roll.wits)
        say: Halfway through, your load shifts. You can't save everything.
        choose:
          options:
            item: {label: 'Let go of {item}', means: for good, when: item, do: {lose: item}}
            stores: {label: Let the food go, means: 1 supply, when: hero.supplies, do: {lose: supplies}}
            hold:
              label: Hang on to it all
              means: minor harm
              do:
                say: Something in your shoulder tears.
                harm: minor
      - for: risking
        when: roll.force and follower and not target.follower
        say: One of you must bear the brunt of this, and {follower} is waiting to hear which.
        choose:
          options:
            you: {label: Bear it yourself, means: you are worn down, do: {run: gm-wear-down}}
            them:
              label: Leave it to {follower}
              means: 1 Loyalty
              when: follower.loyalty
              do:
                say: '{follower} does it, and says nothing at all.'
                loyalty: {follower: '-1'}
      - when: roll.danger and roll.force
        say: You see the knock coming, with just enough time to choose where to take it.
        choose:
          options:
            armour: {label: On your armour, means: a dent, when: hero.armour, do: {gain: dents}}
            pack: {label: On your pack, means: 1 supply, when: hero.supplies, do: {lose: supplies}}
            ribs: {label: On your ribs, means: minor harm, do: {harm: minor}}
