# When words go wrong, what people want first, and what helping you does to them.
tables:
  gm-talk-hard:
    title: the wrong word
    gm: hard
    weight: 3
    when: roll.persuade and not (scene.fight or target.beast or target.scheme) and target
    rows:
      - say: '{target} hears you out, and lets the silence go on until you feel about nine years old.'
        shock: major
      - say: You go round and round it with {target}, and end where you began. The time goes to {threat}.
        advance: threat
      - say: '{target} lets you finish, and you can see that none of it has gone in.'
        run: gm-wear-down
      - say: You put it to {target} three different ways, and each is worse than the last.
        run: gm-wear-down
      - say: You hear how it sounds as it leaves your mouth. So does {target}.
        disadvantage: hero
      - when: follower.neglect >= 2 and not target.follower
        say: You look to {follower} to back you up, and get a look that says that you haven't earned it.
        loyalty: {follower: '-1'}
      - when: target.person and not target.troubled
        say: '{target} takes it as an insult, and you can see why.'
        trouble: gm-grudges
      - when: scene.crowd
        say: Other people have heard, and not one of them takes your side.
        shock: minor
        disadvantage: hero
      - when: not (target.follower or target.friendly or target.convinced)
        say: '{target} wants to know why anyone should trust you, and waits.'
        choose:
          options:
            truth:
              label: Tell the worst thing that you have done
              means: a shock
              do:
                say: It is heard in silence, and it isn't enough.
                shock: major
            bluster:
              label: Bluster
              means: you lose time
              do:
                say: You are still at it long after anyone is listening.
                run: gm-lose-time

  gm-bluff-hard:
    title: the wrong tone
    gm: hard
    weight: 3
    when: roll.danger and roll.charm and not scene.fight
    rows:
      - say: You strike the wrong note, and hear it as you do.
        shock: minor
      - say: You try a little too hard, and then have to stand there while it sinks.
        run: gm-wear-down

  gm-talk-cost:
    title: the bargain
    gm: cost
    weight: 3
    when: (roll.persuade or roll.charm) and not (scene.fight or roll.fight)
    rows:
      - say: It takes all the persuasion that you have in you, and leaves none for next time.
        disadvantage: hero
      - say: It doesn't take at first, and keeping it up wears on you.
        run: gm-wear-down
      - say: You have to press harder than you like, and you don't care for the sound of yourself.
        shock: minor
      - say: It can't be hurried, and {threat} will not have been idle.
        advance: threat
      - when: not target.follower
        say: You talk straight over {follower} to make your point.
        disadvantage: follower

  gm-talk-soft:
    title: the company
    gm: soft
    weight: 2
    when: scene.people and not (scene.fight or person.beast or person.mindless or person.patient or person.unaware)
    rows:
      - when: not (person.convinced or person.troubled or person.friendly)
        say: '{person} has begun to wonder what you are really here for.'
        signal:
          name: "{person}'s suspicion"
          from: person
          answers: [persuade, danger, insight]
          lands:
            say: '{target} makes up {target.their} mind about you.'
            trouble: gm-grudges
      - say: '{person} asks what you are getting out of all this, and waits.'
        signal:
          name: the awkward question
          from: person
          answers: [persuade, danger, know]
          lands:
            say: Your silence answers it.
            run: gm-wear-down

  gm-grudges:
    title: a grudge
    rows:
      - label: resentful
        say: '{target} will want that put right before anything else is said.'
        remedy:
          label: Make amends to {target} with a gift
          do:
            say: It is looked over, and accepted.
            run: gm-pay-up
      - label: resentful
        say: '{target} has nothing more to say to you, and says so.'
        remedy: {label: 'Swallow your pride before {target}', do: {say: You are made to say it twice., shock: minor}}

  gm-levers:
    title: their terms
    rows:
      - when: not (target.scheme or target.undead or target.beast)
        weight: 2
        say: '{target} has been paid in promises before, and looks at your pack.'
        remedy: {label: 'Pay {target} from your supplies', do: {say: 'It is counted, twice.', run: gm-pay-up}}
      - when: not (target.scheme or target.beast or scene.fight)
        say: '{target} has a grievance, a long one, and nobody has ever heard it to the end.'
        remedy:
          label: Hear {target} out, however long it takes
          do:
            say: It begins with a grandmother.
            run: gm-lose-time
      - when: not (target.scheme or target.beast)
        say: '{target} wants to know what you are afraid of. The real thing, said aloud.'
        remedy:
          label: Tell {target} what you fear
          examples: [I say what I am afraid of, I am afraid that, my real fear is, what frightens me is]
          do:
            say: You have never put it into words before. They are the right ones.
            shock: major
      - when: not (target.scheme or target.beast or target.follower)
        say: "{target} won't take an oath that has no blood in it."
        remedy:
          label: Cut your palm, and swear to {target}
          do:
            say: You cut deeper than you meant to.
            harm: minor
      - when: scene.town and scene.indoors and not (target.scheme or target.beast or target.undead or scene.fight or hero.drunk)
        themes: drink
        say: "{target} doesn't deal with anyone sober, and has brought the means."
        remedy: {label: 'Match {target} drink for drink', do: {say: It tastes like a burning barn., debility: drunk}}
      - when: target.foe and not target.beast
        say: "{target} might listen to someone who wasn't armed."
        remedy:
          label: Lay down your weapon before {target}
          do:
            say: You open your hands.
            drop: weapon
            run: gm-wear-down
      - when: target.beast
        say: '{target} is more hungry than anything else.'
        remedy: {label: 'Feed {target}', do: {say: You keep your fingers flat., run: gm-pay-up}}
      - when: target.scheme
        say: People are willing enough to work on {target}, but not on empty stomachs.
        remedy:
          label: Feed the hands for {target}
          examples: [feed the volunteers, feed them from my supplies, share out my own food among them]
          do: {say: More turn up than you asked., run: gm-pay-up}

  # Each row must be true of anyone whom its `when` lets in, whatever was asked, and come of their having agreed.
  # It is told straight after they agree, so no time has passed. Drink, injury and gaol are for long work.
  gm-troubles:
    title: their trouble
    rows:
      - when: not (target.scheme or target.beast)
        weight: 2
        label: resentful
        say: "You have had your way, but {target} won't soon forget having been handled."
        remedy:
          label: Admit to {target} that you pushed too hard
          do:
            say: It sticks in your throat, but it comes out.
            run: gm-wear-down
      - when: not (target.scheme or target.beast or target.undead or scene.fight)
        label: resentful
        say: It cost {target} something to give way, and so far you have offered nothing in return.
        remedy:
          label: Make it up to {target} from your supplies
          do:
            say: It is less than was owed, but it is taken.
            run: gm-pay-up
      - when: not (target.scheme or target.beast or target.undead or scene.fight)
        label: resentful
        say: You got your yes by talking over every doubt, and {target} would have liked to be heard.
        remedy:
          label: Hear out the doubts of {target}
          do:
            say: There are more than you thought, and some of them are good.
            run: gm-lose-time
      - when: not (target.scheme or target.beast or target.undead or target.foe)
        themes: illness
        label: sick
        say: Only after agreeing does {target} think what may come of it, and the thought is sickening.
        remedy:
          label: Talk {target} through the worry
          do:
            say: You go over it until it sounds bearable.
            run: gm-lose-time
      - when: scene.crowd and target.person and not (target.beast or target.undead)
        weight: 2
        label: mocked
        say: People saw {target} give way to you, and think the less of {target.them} for it.
        remedy:
          label: Stand up for {target}, and take the jeers yourself
          do:
            say: They find a name for you too.
            shock: minor
      - when: target.scheme
        label: hurt
        say: You have hurried the work on {target}, and one of your helpers is hurt in the rush.
        remedy:
          label: Bind up your helper, for {target}
          do:
            say: It is worse than was let on.
            run: gm-pay-up
      - when: target.scheme
        themes: drink
        label: drunk
        say: Your helpers drink to the progress of {target}, and go on until there is no more progress.
        remedy:
          label: Sober up the hands for {target}
          do:
            say: It takes cold water and a good deal of walking.
            run: gm-lose-time
      - when: target.scheme and scene.town
        label: jailed
        say: One of those who are working on {target} talks too freely, and is locked up for it.
        remedy:
          label: Buy your helper out, for {target}
          do:
            say: The gaoler takes payment in kind.
            run: gm-pay-up
      - when: target.scheme
        label: resentful
        say: The work on {target} goes forward, but those who do it have noticed that you don't.
        remedy:
          label: Take your turn at the work on {target}
          do:
            say: They save the worst job for you.
            run: gm-wear-down
      - when: target.beast or target.undead
        label: resentful
        say: '{target} obeys, and then draws off and watches you.'
        remedy: {label: 'Wait, unmoving, until {target} settles', do: {say: It takes a long time., run: gm-lose-time}}
