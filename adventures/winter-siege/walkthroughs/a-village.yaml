title: The night is won, with one too few
start: last-fire
steps:
  - do: {set: {souls: 519}, remember: dead-settled}
  - Hold the door
  - choose: Keep the fire alive
    roll: miss
    offered: price:act:last-fire/feed-fire
  - choose: price:act:last-fire/feed-fire
    expect: hours == 2
  - choose: Keep the people awake
    roll: partial
    see: He makes it 499
    ending: a-village
