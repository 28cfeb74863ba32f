endings:
  homecoming:
    title: Homecoming
    victory: yes
    say:
      - '{restored}'
      - when: knows-secret
        say: >-
          {if accused: {giver} knows that you know, and crosses the street when you visit. Some small things are put right.
          | You never tell what you heard about {giver}. It is with you at odd moments, like a stone in a boot.}
      - run: look-back
  another-way:
    title: Another Way
    victory: yes
    say: ['{other-end}', run: look-back]
  too-late:
    title: Too Late
    say: ['{doom} {lost}', run: look-back]
  turned-back:
    title: Turned Back
    say: ['You hear the rest of it in an inn, months later, from someone who doesn''t know you. {doom} {lost}', run: look-back]
  outcast:
    title: Outcast
    say: You have raised your hand to {giver}, in sight of all {home}. They shut the gate on you, and the dogs see you off.
  fallen:
    title: Fallen
    survives: no
    say: ['Your legs go from under you, {if legs >= 8: at the very end of | part of the way along} the road to {lair}. {lost}', run: look-back]

routines:
  look-back:
    - when: has-prize
      say: >-
        {if swayed: People ask how you beat {villain}, and are disappointed to hear that you listened. | {if beaten: There
        is a song about how you beat {villain}. It leaves out {if knows-past: what you know of the reasons | a good deal}.
        | Somewhere {villain} is still at large, and knows your face.}}
    - recount: {of: people, when: target.note and target.grateful, do: {draw: remembered-well}}
    - recount: {of: people, when: target.host and target.note and not target.grateful, do: {draw: remembered-ill}}
    - recount: {of: threads, do: 'One thing you never settled: "{target}"'}
    - each:
        of: followers
        do: >-
          {if target.loyalty >= 2: And {target}, who was there for all of it, {if has-prize: asks where the two of you are
          going next. | will tell anyone how near you came.} | And {target} goes home, with a short goodbye. There was one
          thing that {target.they} wanted from you, and you were busy.}

tables:
  remembered-well:
    deck: yes
    rows:
      - '{target}, {target.note}, tells the story to everyone who passes, and it is longer each time.'
      - A message comes from {target}, {target.note}. It asks if you are eating properly.
      - '{target}, {target.note}, will not hear a word against you.'
      - There is a goat named after you now. That was the idea of {target}, {target.note}.
      - '{target}, {target.note}, has your name slightly wrong, and blesses it nightly.'
      - You would always be welcome with {target}, {target.note}.
      - '{target}, {target.note}, did the same for a stranger last month.'
      - '{target}, {target.note}, claims to have told you everything that mattered.'
  remembered-ill:
    deck: yes
    rows:
      - when: target.attacked
        weight: 100
        say: '{target} still has the mark that you made, and shows it when your name comes up.'
      - You sometimes think of {target}, {target.note}.
      - You never find out what became of {target}, {target.note}.
      - '{target}, {target.note}, tells a different story about you.'
      - You mean to go back some day and ask after {target}, {target.note}.
