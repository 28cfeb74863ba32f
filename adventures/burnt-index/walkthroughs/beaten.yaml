title: Brandreth won't be talked round, and is beaten
hero: [hild, brannoc]
follower: tolly
start: engine-house
steps:
  - do: {remember: [clue-bell, clue-words, clue-tow, clear-loame, clear-cuddy]}
  - accuse Brandreth to his face
  - choose: Say it anyway
    see: stands beside him all the same
    expect: tolly.lost
  - choose: Talk Brandreth into going
    roll: miss
    see: takes the axe off the wall
  - fight: yes
    expect: confessed or brandreth.killed
  - Take your case to the court
  - Name the one who burnt the Index
  - choose: Captain Brandreth
    ending: his-own-mouth
