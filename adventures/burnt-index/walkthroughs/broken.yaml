title: One horror too many
rules: [kalland]
start: dead-house
steps:
  - do: {shock: fatal}
    roll: miss
    ending: broken
