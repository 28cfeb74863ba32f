# Answers for what no author foresaw. They tell what the state makes true, or come up empty: no plot, people or finds.
format: 1
title: The GM
about: Soft moves, hard moves, costs, and answers for what an adventure didn't foresee.
tables:
  gm-answers:
    title: a closer look
    rows:
      - when: not (target.person or target.foe or target.follower or target.threat)
        weight: 2
        say: You go over {target} with care, and find nothing new. Now you can stop wondering, and attend to the rest.
        advantage: hero
      - when: not (target.person or target.foe or target.follower or target.threat)
        weight: 2
        say: For now there is no more to be had from {target}. That is one thing off your mind.
        advantage: hero
      - when: thing.unrevealed and not (target.person or target.foe or target.follower or target.thing)
        weight: 8
        say: You get nothing new from {target}, but you haven't finished with {thing}.
      - when: target.obstacle and not target.overcome
        weight: 20
        say: You study {target} until you can see just where to begin.
        expose: target
      - when: target.foe
        weight: 3
        say: A few breaths of watching {target} show you an opening.
        expose: target
      - when: target.person
        weight: 3
        say: Watching {target} tells you no secrets, but you will know better how to put things to {target.them}.
        expose: target
      - when: target.follower
        weight: 3
        say: '{target} is easy enough to read. What {target.they} want{target.s} from you is {target.cost}.'
      - when: target.threat
        weight: 3
        say: Nothing here tells you more about {target} than you knew.
      - You are thorough, and can be sure that it would be no use looking harder at {target} just now.

  gm-recollections:
    title: your learning
    rows:
      - when: not (target.foe or target.obstacle)
        weight: 2
        say: Nothing that you were ever taught bears on {target}. At least you have nothing to unlearn.
        advantage: hero
      - when: not (target.foe or target.obstacle)
        weight: 2
        say: You know no more of {target} than you have learned here. Going over that puts your thoughts in order.
        advantage: hero
      - when: target.foe
        weight: 4
        say: No story of {target} comes to mind, but the common rules of fighting do.
        expose: target
      - when: target.person
        weight: 4
        say: You can recall nothing more of {target}, so you think instead about how to approach {target.them}.
        expose: target
      - when: target.obstacle and not target.overcome
        weight: 4
        say: You have heard nothing special about {target}, but common sense suggests where to start.
        expose: target
      - You search your memory for {target}, and can be sure that you have forgotten nothing.

  gm-lately:
    title: what happened lately
    rows:
      - when: threat.clock
        say: You can read nothing new from {target}. Elsewhere, things have been going well for {threat}.
      - when: threat.clock == 0
        say: No fresh sign shows on {target}, and it is early days yet for {threat}.
      - when: not (target.person or person.beast or person.mindless)
        say: You can't tell from {target}. You could try asking {person}.
      - Whatever has happened, {target} can show you no more of it than you have seen.

  gm-next:
    title: what comes next
    rows:
      - when: threat.steps - threat.clock > 1
        weight: 2
        say: Left alone, it all goes one step further for {threat}. There is still time, but every rest spends some.
      - when: threat.steps - threat.clock == 1
        weight: 6
        say: The end. One more step is all that is needed for {threat}.
      - when: scene.fight
        weight: 4
        say: '{foe} will come for you, and you can see by which line.'
        expose: foe
      - Nothing about {target} tells you what is coming.

  gm-beware:
    title: what to beware of
    rows:
      - when: scene.foes
        weight: 5
        say: >-
          {foe}, whose blow {if foe.severity >= 3: could finish you | you can survive, but not often}{if foe.armour:
          , and who will shrug off a light one of yours}.
      - weight: 2
        say: You see no new danger in {target}. There is always delay, which serves {threat}.
      - when: follower.neglect >= 2
        weight: 2
        say: Your own side. {follower} has gone a long way without {follower.cost}.
      - when: hero.supplies < 2
        weight: 2
        say: Your own pack. It is too light to see you through another bad day.
      - You look {target} over for a warning, and none shows.

  gm-useful:
    title: what is of use
    rows:
      - when: thing.unrevealed
        weight: 5
        say: There is more to be had from {thing} than you have had yet.
      - when: not person.convinced and not person.never
        weight: 3
        say: '{person}, perhaps, if {person.they} can be brought round. You think that you see how to begin.'
        expose: person
      - say: You see no new use for {target}. But you have {follower}, and you catch {follower.their} eye.
        advantage: follower
      - You weigh up {target}, and turn up nothing to use that you hadn't seen already.

  gm-charge:
    title: who is in charge
    rows:
      - say: You can't tell that from {target}. The pace, at any rate, is being set by {threat}.
      - when: scene.fight
        weight: 4
        say: Whoever wins this. You keep your eye on {foe}, and see an opening.
        expose: foe
      - when: scene.people == 1 and not scene.foes
        weight: 3
        say: If anyone stands behind {person}, it doesn't show.
      - You study {target} for a sign of who gives the orders, and come away with none.

  gm-hidden:
    title: what is not as it seems
    rows:
      - when: thing.unrevealed
        weight: 5
        say: There is something about {thing} that you haven't got to the bottom of.
      - when: person.unrevealed
        weight: 5
        say: 'There is more to {person} than you have seen yet.'
      - when: scene.foes
        weight: 3
        say: '{foe} is not so well guarded as {foe.they} look{foe.s}.'
        expose: foe
      - You try {target} for a false note, and hear none that is new to you.

  gm-successes:
    title: your success
    rows:
      - when: target and not target.hero
        weight: 3
        say: You manage it. It makes no lasting difference to {target}, but it leaves you well placed.
        advantage: hero
      - when: target and not target.hero
        weight: 3
        say: Nothing more comes of {target}, but you have done it cleanly, and your eye is in.
        advantage: hero
      - when: not target or target.hero
        weight: 2
        say: You pull it off. Nothing here is changed by it, except that you are surer of yourself.
        advantage: hero
      - when: not target.follower
        say: All that comes of it is that {follower} sees it done, and takes heart.
        advantage: follower
      - when: scene.fight
        weight: 6
        say: You do it, and {foe} is left facing the wrong way.
        expose: foe
      - when: not target or target.hero
        say: It takes a held breath and a steady hand, and leaves you ready for something harder.
        advantage: hero

  gm-workings:
    title: your magic
    rows:
      - weight: 2
        say: The air tightens, and lets go. What you asked for is so, and a little of the power stays in your hands.
        advantage: hero
      - when: target.person
        weight: 6
        say: >-
          The spell settles on {target} as lightly as a moth. For a while {target.they} will be easier to deal with.
        expose: target
      - when: target.thing
        weight: 6
        say: The spell sinks into {target}, and you feel the grain of it as if with your own fingers.
        expose: target
      - when: scene.foes
        weight: 4
        say: It works, and {foe} flinches from the light of it.
        expose: foe
      - say: It works. {follower} has seen you do it before, and still stands a little straighter.
        advantage: follower
      - There is a smell of struck flint, and the world is as you told it to be.

  gm-agreements:
    title: their answer
    rows:
      - when: target and not target.beast
        say: '{target} looks for the flaw in it, and doesn''t find one. "All right."'
      - when: target and not target.beast
        say: '{target} thinks it over, and will go along with you as far as {target.they} can.'
      - when: target and not target.beast
        say: '{target} lets out a long breath, and agrees.'
      - when: target.beast
        say: '{target} holds your eye a moment longer, and then gives way.'
      - when: not target
        say: You make your case, and nothing is said against it.

  gm-refusals:
    title: their refusal
    rows:
      - when: not (target.mindless or target.beast)
        say: '{target} understands you perfectly. There is no price for that.'
      - when: not (target.mindless or target.beast)
        say: '"Ask me something else," says {target}. "Not that."'
      - when: target.mindless or target.beast
        say: Your words are only a noise to {target}, and tell {target.them} where you are.
      - when: target.mindless or target.beast
        say: You look for something in {target} that could be reasoned with, and it isn't there.

  gm-offers:
    title: something more
    rows:
      - when: not (target.scheme or target.beast or target.undead or target.foe)
        say: '{target} pushes a parcel at you. "You look as if you''ve not been eating."'
        gain: supplies
      - when: not (target.scheme or target.beast or target.undead or target.foe)
        once: yes
        say: '{target} hesitates, then parts with a small brown bottle. "For when it''s bad."'
        gain: stock-cordial
      - when: not (target.scheme or target.beast)
        say: '{target} adds a word of advice, and unlike most advice it is good.'
        advantage: hero
      - when: threat.clock and not (target.beast or target.foe)
        once: yes
        say: >-
          There is a small way to make things harder for {threat}, and {if target.scheme: one of your helpers |
          {target}} will see to it.
        setback: threat
      - say: You have more goodwill here than you asked for, and it will keep.
        mark: {target: exposed}

  gm-small-talk:
    title: small talk
    rows:
      - when: target.person and not (target.mindless or target.beast)
        say: '{target} answers politely, and is plainly waiting to hear what you want.'
      - when: target.person and not (target.mindless or target.beast)
        say: You mention {threat}. {target} would rather talk about almost anything else.
      - when: target.person and not (target.mindless or target.beast or target.undead)
        say: '{target} asks how far you have come, and whether it was worth it.'
      - when: target.follower
        say: '"Do you think about {threat}?" says {target}. "I try to do it in daylight."'
      - when: target.follower
        say: '{target} talks about what {target.they} will do when this is over. It has changed since last time.'
      - when: target.follower and target.neglect >= 2
        weight: 3
        say: '{target} works the talk round, by easy stages, to {target.cost}.'
      - when: target.foe and not (target.mindless or target.beast)
        say: '{target} lets you talk, and watches your hands.'
      - when: target.mindless or target.beast
        say: '{target} attends to your voice, but not to the words.'
