title: One horror too many
rules: kalland
start: tallow-row
steps:
  - do: {shock: fatal}
    roll: miss
    see: rubbing out the number
    ending: broken
