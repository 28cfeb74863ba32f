format: 1
extends: kalland
title: Gentle
tracks:
  grit: {start: 2, most: 3, show: bar}
moves:
  blood-and-steel:
    picks: {break-off: remove}
  grit-your-teeth:
    rolled: no
    offer: hero.grit
    examples: [I grit my teeth]
    hit: [lose: grit, advantage: hero]
