title: The lion wins
rules: [kalland]
start: stacks
steps:
  - do: {harm: {severity: fatal, piercing: yes}}
    roll: partial
  - do: {harm: {severity: fatal, piercing: yes}}
    roll: partial
    ending: fallen
