# What stands behind /add, and the GM's moves on threads and on the player's own clocks.
people:
  gm-own-person:
    name: the stranger
    look: '{if target.note: {target}: {target.note}. | {target} is as you imagined.}'
    mended: ['{target} {target.are} the better for it.', unmark: {target: mended}]
    disposed: target.hurt or not target.foe and (target.friendly or not target.offended)

followers:
  gm-own-follower:
    name: your companion
    joins: story
    cost: a fair share, and a say in things
    instinct: to speak out of turn
    pays: [I give them their share, I split it with them, I let them decide, I put it to a vote]
    look: '{if target.note: {target}: {target.note}. | {target} is as you imagined.}'

items:
  gm-own-item:
    name: the keepsake
    look: '{if target.note: {target}: {target.note}. | It is as you imagined.}'

foes:
  gm-own-foe:
    name: the foe
    look: '{if target.note: {target}: {target.note}. | {target} is as bad as you imagined.}'
  gm-own-agent: {name: 'the agent of {threat}', pronoun: they, also: [agent], toughness: weak, morale: flees}

things:
  gm-own-quest:
    name: the quest
    actions:
      finish:
        label: 'Bring it to a head: {target}'
        intent: danger
        approach: [force, finesse, wits, will, charm]
        advantage: target.progress >= target.steps
        disadvantage: target.progress * 2 < target.steps
        when: not target.pressed
        repeat: yes
        do:
          - standing: done
          - 'It is done: "{target}".'
          - gain: {xp: 'max(1, target.progress / 2)'}
          - wonder: {ask: How does it end?, spark: no, describes: yes}
        partial:
          - wonder: It didn't come free. What has it cost?
        miss:
          - mark: {target: pressed}
          - You were wrong about something, and it isn't over.
          - progress: -2
          - wonder: What had you missed?
          - gm: hard
      abandon:
        label: 'Give up: {target}'
        when: not scene.fight
        do:
          - standing: abandoned
          - 'You give it up: "{target}". It will be a while before you can think of it quietly.'
          - shock: major
          - wonder: {ask: Who pays for your giving up?, spark: no, describes: yes}
  gm-thread:
    name: the thread
    reveals:
      - {say: 'You turn up a piece of it, and can see where the next one must lie.', advantage: hero}
      - choose:
          ask: The pieces fit. What is the truth of it? Answer in your own words, or choose.
          typed: settle
          options:
            settle: {label: It is what you suspected, do: {settle: target}}
            open: {label: It goes deeper than you thought, means: it stays open, do: {advantage: hero}}

threats:
  gm-own-threat:
    name: the threat
    foes: [gm-own-agent]
    look: '{if target.note: What you know of {target} is the aim: {target.note}. | You know {target} by the signs.}'
    # As many steps as the longest that a player can ask for.
    clock: [run: gm-portent, run: gm-portent, run: gm-portent, run: gm-portent, run: gm-portent, run: gm-portent,
      run: gm-portent, run: gm-portent, run: gm-portent, run: gm-portent, run: gm-portent, run: gm-portent]
    hard:
      - {say: 'While you are busy here, nobody is watching {target}.', do: {advance: target}}
    actions:
      hinder:
        label: Work against {target}
        examples: [I sabotage them, I hinder their plans, I try to slow it down, I thwart them]
        intent: danger
        approach: wits
        when: not target.pressed and not scene.fight
        repeat: yes
        do:
          - mark: {target: pressed}
          - when: target.clock
            setback: {target: 2}
            otherwise: {say: You catch it before it has properly begun., end: target}

schemes:
  gm-own-scheme:
    name: the clock
    look: '{if target.note: {target}: {target.note}. | It is not done yet.}'
    clock: [run: gm-tock, run: gm-tock, run: gm-tock, run: gm-tock, run: gm-tock, run: gm-tock, run: gm-tock,
      run: gm-tock, run: gm-tock, run: gm-tock, run: gm-tock, run: gm-tock]
    actions:
      work:
        label: Work on {target}
        examples: [I get on with building it, I make some progress on it]
        intent: danger
        approach: wits
        when: not scene.fight
        repeat: yes
        do: {advance: target}

routines:
  gm-tock:
    when: target.done and not target.doomed
    mark: {target: doomed}
    say: 'The last step is taken, and {target} is done{if target.note: : {target.note}}.'
    wonder: {ask: What has happened?, spark: no}
  # It runs once for each step, but reads the clock as it stands after them all.
  gm-portent:
    - when: target.done and not target.doomed
      mark: {target: doomed}
      say: 'It is too late to stop {target}. {if target.note: The aim was {target.note}, and it is done.}'
      shock: major
      wonder: {ask: What has happened?, spark: no}
    - when: target.steps - target.clock == 1 and not target.imminent
      mark: {target: imminent}
      say: One more step is all that is needed for {target}.
      otherwise: {when: target.steps - target.clock > 1, draw: gm-portents}

tables:
  gm-portents:
    title: portents
    rows:
      - You hear {target} spoken of by someone who had never heard the name last week.
      - Someone who stood against {target} has stopped doing so.
      - You come on the work of {target}, and it is fresh.
      - People have begun to make their plans around {target}.
  gm-loose-ends:
    title: a loose end
    gm: cost
    when: not (scene.fight or roll.fight)
    weight: 3
    rows:
      - revisit: threads
        say: 'Halfway through, something puts you in mind of it, and you can''t put it down again: "{target}"'
        disadvantage: hero
      - when: not (roll.insight or roll.know or roll.persuade or roll.charm)
        revisit: {of: schemes, when: target.invented and target.clock}
        say: It uses up what you had put by for {target}.
        do: {setback: target}
  gm-old-business:
    title: old business
    gm: hard
    when: not scene.fight
    weight: 3
    rows:
      - when: not (roll.insight or roll.know or roll.persuade or roll.charm)
        revisit: threads
        say: 'It comes to you that you have left this too long, and that someone is paying for it: "{target}"'
        shock: minor
      - when: not (roll.insight or roll.know or roll.persuade or roll.charm)
        revisit: {of: schemes, when: target.invented and target.clock}
        say: Part of what you had done toward {target} will have to be done again.
        do: {setback: target}
