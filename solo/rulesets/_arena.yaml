format: 1
title: The Arena
about: Bare sand, for trying moves against any foe.
opening: >-
  /spawn brings a foe, such as `/spawn ogre` or `/spawn troll tough severe large`.
  /force, /dice, /set and /trace do the rest.
followers:
  second:
    name: Your second
    cost: a word of praise
    instinct: to show off
    tags: [ranged]
    helps: {quick: [ranged]}
    hinders: {slight: [melee]}
    fears: target.large
foes:
  rat: {toughness: weak, harm: minor, tags: [mindless]}
  bandit: {pronoun: he, toughness: ordinary, harm: major}
  archer: {pronoun: she, toughness: ordinary, harm: major, tags: [ranged, far]}
  knight: {pronoun: he, toughness: tough, harm: major, armour: 2}
  monster: {toughness: monstrous, harm: severe, tags: [mindless]}
  ogre: {toughness: monstrous, harm: critical, tags: [large]}
scenes:
  sand:
    title: The Sand
    fresh: yes
    say: Raked sand, a gate, and nobody in the seats.
    people:
      steward: {pronoun: she, lever: She wants the gate oiled., convinced: She nods., meet: Oil the gate}
    obstacles:
      wall: {overcome: 'You sit astride the wall, and drop back in.'}
    things:
      rack: {reveals: The rack has a false back.}
    actions:
      bandits: {label: Call for two bandits, repeat: yes, when: not scene.foes, do: [spawn: bandit, spawn: bandit]}
      monster: {label: Call for a monster, repeat: yes, when: not scene.foes, do: {spawn: monster}}
      ogre: {label: Call for a Large monster, repeat: yes, when: not scene.foes, do: {spawn: ogre}}
      leave: {label: Leave the arena, when: not scene.foes, do: {ending: left}}
    exits:
      sand: Have the sand raked, and begin again
endings:
  left: {title: Enough, say: You hand back the key., victory: yes}
