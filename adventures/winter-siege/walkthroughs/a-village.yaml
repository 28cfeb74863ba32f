title: The night is won, with one too few
start: last-fire
steps:
  - do: {set: {souls: 519}, remember: dead-settled}
  - Hold the door
  - Keep the fire alive
  - choose: Keep the people awake
    roll: partial
    see: He makes it 499
    ending: a-village
