# How a scene is rolled, altered or interrupted. A row names only what the player has put in the world, and leaves them
# to say what it comes to. It may bring in someone new, and never a plot.
tables:
  own-scenes:
    title: A scene
    rows:
      - weight: 3
        revisit: places
        stage: target
        wonder: What is going on here?
      - weight: 2
        when: scenes > 1
        revisit: people
        frame: With {target}
        say: You fall in with {target}.
        wonder: Where are you, and what is it about?
      - invent: {kind: place, name: '{roll own-places}'}
        stage: target
        wonder: What is going on here?

  own-alterations:
    title: Not as expected
    rows:
      - weight: 3
        revisit: people
        say: '{target} is here too, and was not expecting you.'
      - weight: 2
        say: '{person} is on the point of leaving, and can spare you very little time.'
        mark: {person: wary}
      - say: '{person} is upset, and was before you came.'
        wonder: What about?
      - when: scene.people
        revisit: {of: people, bring: no}
        say: '{target} has been here before you, and has only just gone.'
        wonder: What for?
      - weight: 2
        say: Something here has been moved, or is missing.
        wonder: What?
      - say: You have come at a bad moment.
        wonder: What is going on?
      - revisit: factions
        say: Someone is here on behalf of {target}.
        wonder: What for?
      - say: It is easier than you had feared.
        advantage: hero
        wonder: {ask: What is in your favour?, spark: no}
      - invent: {kind: person, name: '{roll own-names}'}
        say: There is someone here whom you don't know, by the name of {target}.
        wonder: {ask: Who is that?, describes: yes}

  own-events:
    title: An interruption
    rows:
      - weight: 3
        revisit: people
        say: '{target} has come looking for you, and it won''t wait.'
        wonder: What is it about?
      - weight: 3
        revisit: {of: people, state: foe}
        say: '{target} is here before you, and has chosen the ground.'
        wonder: What {target.are} {target.they} after?
      - weight: 2
        revisit: {of: people, state: friend}
        say: '{target} has gone out of {target.their} way to bring you something.'
        advantage: hero
        wonder: What is it?
      - revisit: {of: people, bring: no}
        say: Word comes that {target} is in trouble.
        wonder: What has happened?
      - revisit: {of: people, state: jailed, bring: no}
        say: A message reaches you from {target}, who is still under lock and key.
        wonder: What does it say?
      - when: tension >= 5
        revisit: {of: people, state: jailed, bring: no}
        say: 'The news is all of one thing: {target} has escaped.'
        record: escaped
        standing: foe
        wonder: How was it done?
      - revisit: {of: people, state: dead, bring: no}
        say: Something turns up that belonged to the late {target}.
        wonder: What is it?
      - weight: 2
        revisit: places
        say: There is news from {target}.
        wonder: What has happened there?
      - weight: 2
        revisit: factions
        say: You hear of a move by {target}, made while you were looking elsewhere.
        wonder: What is it?
      - weight: 2
        revisit: threads
        say: 'Old business comes to find you: "{target}"'
        wonder: How?
      - revisit: {of: items, when: target.carried}
        say: Someone has been asking after {target}.
        wonder: Who?
      - weight: 3
        say: While you were on your way, {threat} did not stand still.
        advance: threat
      - revisit: quests
        say: 'You hear something by chance that bears on this: "{target}".'
        wonder: What do you hear?
      - invent: {kind: person, name: '{roll own-names}'}
        say: A stranger stops you, and gives the name {target}.
        wonder: {ask: Who is that?, describes: yes}
