# True answers for what no author foresaw. They lean on the Threats and the people here, and add no plot.
format: 1
title: The GM
about: Soft moves, hard moves, costs, and answers for what an adventure didn't foresee.
tables:
  gm-answers:
    title: a closer look
    rows:
      - when: not (target.person or target.foe or target.follower or target.threat or target.visited)
        weight: 2
        say: You go over {target} with care, and find nothing new. Now you can stop wondering, and attend to the rest.
        advantage: hero
      - when: not (target.person or target.foe or target.follower or target.threat)
        say: >-
          Nothing new comes to light, but you begin to see how the whole place fits together, and where you would
          want to be standing.
        advantage: hero
      - when: >-
          not (target.person or target.foe or target.follower or target.threat or target.item or target.visited or
          scene.fight)
        once: yes
        say: You learn little from {target}, but close by is a small bundle that somebody once meant to come back for.
        gain: supplies
      - when: not (target.person or target.foe or target.follower or target.threat or target.visited)
        weight: 2
        say: For now, you can get no more from {target}. What you need against {threat} lies in some other direction.
      - when: thing.unrevealed and not (target.person or target.foe or target.follower or target.thing)
        weight: 8
        say: Wherever you start, your eye keeps going back to {thing}.
      - when: target.obstacle and not target.overcome
        weight: 8
        say: You study {target} until you can see just where to begin.
        expose: target
      - when: target.foe
        weight: 3
        say: "{target} does the same small thing before every attack. Now that you have seen it, you can't miss it."
        expose: target
      - when: target.person
        weight: 3
        say: >-
          You watch {target} for a while, and learn which things make {target.them} attend and which shut
          {target.them} up.
        expose: target
      - when: target.follower
        weight: 3
        say: '{target} is easy enough to read. What {target.they} want{target.s} from you is {target.cost}.'
      - 'You are thorough, and can be sure of this much: it would be no use looking harder just now.'

  gm-recollections:
    title: your learning
    rows:
      - when: not target.foe
        say: >-
          What you were taught about {target} is mostly wrong, but you remember the one person who said so, and why.
        advantage: hero
      - when: not (target.foe or target.person or target.follower)
        say: >-
          You once heard two travellers quarrel all night about {target}. The one point that they agreed on is worth
          having now.
        advantage: hero
      - when: not target.threat
        say: >-
          Thinking about {target} brings you round to {threat}, and to an old rule: such things are stopped early or
          not at all.
      - when: threat.agenda and not target.foe
        say: >-
          Whatever you know of {target} matters less than what you know of {threat} ({threat.agenda}). That puts
          your thoughts in order.
        advantage: hero
      - when: target.foe
        weight: 4
        say: You have heard how the likes of {target} are beaten, from someone with the scars to prove it.
        expose: target
      - when: target.person
        weight: 4
        say: You have met {target}'s sort before, and you remember what worked.
        expose: target
      - when: target.obstacle and not target.overcome
        weight: 4
        say: You once watched someone deal with the likes of {target}, and you remember where they put their feet.
        expose: target
      - when: target.threat
        once: yes
        weight: 4
        say: Something like {target} has been tried before. You remember what held it up, and it still works.
        setback: target
      - >-
        You go through all that you have heard of {target}. It is little enough, and you can be sure that you have
        forgotten none of it.

  gm-lately:
    title: what happened lately
    rows:
      - 'The signs are small, and they all point one way: things have been going well for {threat}.'
      - when: threat.clock == 0
        say: Less than you feared. It is early days yet for {threat}.
      - The place itself has little to tell. {person} would be the one to ask.
      - when: scene.foes
        weight: 2
        say: '{foe} has been here long enough to learn the ground. Now you have learned it too.'
      - Whatever it was, it has left no more marks than those that you have seen. You can stop looking at the ground.

  gm-next:
    title: what comes next
    rows:
      - when: threat.steps - threat.clock > 1
        weight: 2
        say: Left alone, it all goes one step further for {threat}. There is still time, but every rest spends some.
      - when: threat.agenda
        weight: 2
        say: More of the same from {threat}, and all to one end ({threat.agenda}).
      - when: threat.steps - threat.clock == 1
        weight: 6
        say: The end. One more step is all that is needed for {threat}.
      - when: scene.foes
        weight: 4
        say: '{foe} will come for you, and you can see by which line.'
        expose: foe
      - That hangs on what you do now, more than on anyone else. You have a moment in hand.

  gm-beware:
    title: what to beware of
    rows:
      - when: scene.foes
        weight: 5
        say: >-
          {foe}, whose blow {if foe.severity >= 3: could finish you | you can survive, but not often}{if foe.armour:
          , and who will shrug off a light one of yours}.
      - weight: 2
        say: Delay. Nothing here is as dangerous as the time that you are giving to {threat}.
      - when: follower.neglect >= 2
        weight: 2
        say: Your own side. {follower} has gone a long way without {follower.cost}.
      - when: hero.supplies < 2
        weight: 2
        say: Your own pack. It is too light to see you through another bad day.
      - Haste, mostly. You mark the places where a hurried foot would go wrong.

  gm-useful:
    title: what is of use
    rows:
      - when: thing.unrevealed
        weight: 5
        say: There is more to be had from {thing} than you have had yet.
      - when: not person.convinced and not person.never
        weight: 3
        say: '{person}, if {person.they} can be brought round. You think that you see how to begin.'
        expose: person
      - when: not scene.fight
        once: yes
        say: 'Odds and ends that nobody will miss: some cord, a candle, a strip of clean cloth.'
        gain: supplies
      - say: '{follower}, who is better placed than you are. You catch {follower.their} eye.'
        advantage: follower
      - The ground itself. There is one best place to stand here, and you have found it.

  gm-charge:
    title: who is in charge
    rows:
      - weight: 2
        say: Whoever seems to be, it is {threat} setting the pace, and everyone else keeping up.
      - when: scene.foes >= 2
        weight: 4
        say: None of them, really. Each is waiting for another to go first, and {foe} most of all.
        expose: foe
      - when: scene.people == 1 and not scene.foes
        weight: 3
        say: Here and now, {person} has more say than you do, and knows it.
      - when: not (scene.people or scene.foes)
        say: Nobody who is here. For the moment it is you.
      - Nobody has as firm a grip as they would like. There is room to act.

  gm-hidden:
    title: what is not as it seems
    rows:
      - when: thing.unrevealed
        weight: 5
        say: There is something about {thing} that you haven't got to the bottom of.
      - when: person.unrevealed
        weight: 5
        say: '{person} is keeping something back.'
      - when: scene.foes
        weight: 3
        say: '{foe} is not so well guarded as {foe.they} look{foe.s}.'
        expose: foe
      - when: not scene.fight
        say: The quiet. It looks like a lull, but there has been no lull for {threat}.
      - You listen for a false note, and hear none that is new to you.

  gm-successes:
    title: your success
    rows:
      - say: It goes just as you pictured it, and leaves you well placed for whatever is next.
        advantage: hero
      - say: You pull it off. Your hands knew how before you did.
        advantage: hero
      - say: You manage it, and {follower} takes note of how.
        advantage: follower
      - when: scene.foes
        weight: 4
        say: You do it, and {foe} is left facing the wrong way.
        expose: foe
      - when: scene.people and not target.person
        weight: 2
        say: You bring it off, and {person} looks at you with new attention.
        expose: person
      - It takes a held breath and a steady hand, and then it is done.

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
        say: '"This once," says {target}, "and you never heard it from me."'
      - when: target and not target.beast
        say: '{target} lets out a long breath, and agrees.'
      - when: target.beast
        say: '{target} holds your eye a moment longer, and then gives way.'
      - when: not target
        say: There is some muttering, but it goes your way.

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
