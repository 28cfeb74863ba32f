# The GM outside a fight. These rows must be true in any setting, so they speak only of what the player has made up.
# A table that is named like one of the general GM's replaces it.
routines:
  own-tenser:
    when: tension < 6
    add: tension
    otherwise: {disadvantage: hero}

tables:
  own-soft:
    title: what is coming
    gm: soft
    alone: yes
    when: not scene.fight
    rows:
      - weight: 2
        revisit: people
        say: '{target} comes in, and waits to be noticed.'
      - weight: 2
        say: '{person} has been working up to saying something.'
        wonder: What is it?
      - revisit: {of: people, bring: no}
        say: It strikes you that there is something you never asked {target}.
      - revisit: {of: people, state: foe, bring: no}
        weight: 2
        say: You learn that {target} has been asking where you go, and when.
      - revisit: factions
        say: You overhear talk of {target}. It stops when you are noticed.
      - revisit: threads
        say: 'It comes back to you, unasked: "{target}"'
      - weight: 2
        say: There are signs that {threat} will not wait much longer.
        signal: {name: the lost time, answers: [danger, magic, insight, persuade], lands: {advance: threat}}
      - say: '{follower} has been quiet for some time, and wants to be asked why.'
      - say: Something that you had not noticed until now catches your eye.
        wonder: What is it?

  own-cost:
    title: what it takes
    gm: cost
    alone: yes
    when: not (scene.fight or roll.fight)
    rows:
      - weight: 2
        revisit: {of: people, bring: no}
        say: Word of it will get back to {target}, who won't like it.
        mark: {target: wary}
        record: heard what you had done, and didn't like it
      - for: [risking, casting, searching]
        when: not target.person
        say: '{person} will remember how you went about it.'
        mark: {person: wary}
      - revisit: factions
        say: It doesn't escape the notice of {target}.
        record: took notice of you
        run: own-tenser
      - weight: 2
        say: It takes longer than you had to spare, and the time goes to {threat}.
        advance: threat
      - say: It takes far longer than you had allowed, and other things have not stood still.
        run: own-tenser
      - for: [risking, casting, healing]
        say: It takes more out of you than you let show.
        disadvantage: hero
      - for: [risking, healing]
        say: It uses up something that you had put by.
        lose: supplies
      - for: [risking, casting]
        say: It leaves a loose end.
        wonder: What is it?
      - say: '{follower} has to cover for you, and lets you know it.'
        disadvantage: follower

  own-hard:
    title: what goes wrong
    gm: hard
    alone: yes
    when: not scene.fight
    rows:
      - weight: 2
        for: [risking, casting, searching, healing]
        revisit: people
        say: '{target} arrives in time to see it go wrong.'
        mark: {target: wary}
        record: saw you fail
      - weight: 3
        for: talking
        when: target.person
        say: It was the wrong thing to say. {target} won't hear any more of it, and will tell others.
        mark: {target: [wary, offended]}
        unmark: {target: friendly}
      - for: talking
        when: target.person
        say: '{target} says no, and has a reason that you hadn''t thought of.'
        wonder: What is it?
      - weight: 2
        revisit: {of: people, state: foe, bring: no}
        say: It fails, and nothing could have suited {target} better.
        run: own-tenser
        wonder: What do{target.es} {target.they} do about it?
      - revisit: {of: people, state: friend, bring: no}
        say: It fails, and the blame will fall on {target}.
        record: was blamed for your failure
        shock: minor
      - revisit: factions
        say: It fails, and gives {target} just the excuse that was wanted.
        run: own-tenser
        wonder: To do what?
      - weight: 3
        say: It comes to nothing, and the time goes to {threat}.
        advance: threat
      - weight: 2
        revisit: {of: quests, when: target.progress}
        say: It fails, and undoes something that you had thought was settled.
        progress: -1
        wonder: What has come undone?
      - for: [risking, casting]
        say: It goes wrong, and you are hurt.
        harm: minor
      - weight: 2
        for: [risking, casting, healing]
        say: It goes wrong, and leaves things worse than you found them.
        run: own-tenser
        wonder: How?
      - say: You were sure of it, and you were wrong. That is slow to wear off.
        shock: minor

  gm-unwelcome-truths:
    title: an unwelcome truth
    rows:
      - weight: 3
        say: You learn something that you would rather not have.
        run: own-tenser
        wonder: What is it?
      - weight: 2
        revisit: {of: people, bring: no}
        say: What you learn touches {target}, and you wish that it didn't.
        wonder: What is it?
      - revisit: {of: people, state: friend, bring: no}
        say: You learn that {target} has kept something from you.
        wonder: What?
      - revisit: factions
        say: You learn that the hand of {target} is in it.
        wonder: How?
      - revisit: {of: quests, when: target.progress}
        say: It doesn't fit with what you had thought.
        progress: -1
        wonder: Where were you wrong?

  gm-prices:
    title: the price
    rows:
      - {say: 'You keep at it for as long as it takes, and the time goes to {threat}.', advance: threat, weight: 2}
      - {say: 'You keep at it for as long as it takes, and let everything else slide.', run: own-tenser}
      - revisit: {of: people, bring: no}
        say: You need a favour from {target} to manage it, and will be reminded of that.
        record: is owed a favour
      - {say: 'You manage it by doing something that you are not proud of.', shock: minor, wonder: {ask: What?, spark: no}}

  gm-successes:
    title: your success
    rows: [It works., You manage it., It goes as you meant it to.]
  gm-agreements:
    title: their answer
    rows:
      - say: You have won {target} over.
        wonder: {ask: 'What do{target.es} {target.they} say, or do?', spark: no}
  gm-workings:
    title: your magic
    rows: ['The air tightens, and lets go. What you asked for is so.', The working takes.]

  gm-levers:
    title: their terms
    rows:
      - when: target.invented and target.person
        weight: 20
        say: '{target} won''t, as things stand. What {target.they} want{target.s} is {target.want}.'
        remedy:
          label: Do something about what {target} wants
          examples: [I give them what they want, I agree to their terms, 'all right, it''s a deal']
          do: {wonder: {ask: What do you do for {target}?, spark: no}}
      - when: not (target.invented and target.person)
        say: '{target} would need a better reason than that.'
        wonder: What would move {target.them}?
        remedy:
          label: Give {target} a better reason
          do: {wonder: {ask: What do you offer?, spark: no}}

  gm-troubles:
    title: their trouble
    rows:
      - label: owed a favour
        say: '{target} will want something for it.'
        record: is owed a favour
        remedy: {label: 'Return {target}''s favour', do: {wonder: 'What do{target.es} {target.they} ask of you?'}}
      - label: resentful
        say: '{target} would rather have been asked than handled.'
        remedy:
          label: Admit to {target} that you pushed too hard
          do: [It sticks in your throat., disadvantage: hero]
      - label: short of time
        say: It will cost {target} time that {target.they} can't spare.
        remedy: {label: 'Give {target} a hand in return', do: [It takes the rest of the day., run: own-tenser]}

  gm-offers:
    title: something more
    rows:
      - {say: '{target} has something more for you.', wonder: What is it?}
      - {say: '{target} puts in a word for you where it will count.', advantage: hero}
      - {when: target.invented and target.person, say: '{target} has taken to you.', standing: friend}

  gm-helping-costs:
    title: lending a hand
    rows:
      - {when: actor.follower, say: '{actor} makes the opening by standing where {foe} can hit {actor.them}.', hurt: {actor: foe}}
      - {say: '{actor} makes the difference, and is the worse for it.', disadvantage: actor}
      - {say: '{actor} makes the difference, but not quietly.', run: own-tenser}
  gm-shared-fallout:
    title: shared trouble
    rows:
      - {when: actor.follower, say: '{actor} rushes in to help, and {foe} has enough for two.', hurt: {actor: foe}}
      - {say: '{actor} steps in, and is now as deep in it as you are.', disadvantage: actor}

  gm-portents:
    title: portents
    rows:
      - weight: 2
        do:
          - name: {menace: '{target}'}
          - revisit: {of: people, bring: no}
          - '{if target: {target} | Someone whom you know} is the next to suffer by {menace}.'
          - wonder: How?
      - do:
          - name: {menace: '{target}'}
          - revisit: places
          - 'The work of {menace} is plain to see {if target: at {target} | wherever you go}.'
          - wonder: What is the sign?
      - say: People have begun to make their plans around {target}.
