title: The board, the pail and the key are put to the Captain
follower: ottery
start: engine-house
steps:
  - do: [{remember: [clue-tow, clue-key]}, {gain: key}]
  - look:board
  - type: Why was the duty board wiped?
    see: I like it neat
  - insight:board
  - type: Why was the duty board wiped?
    expect: caught-turnout
  - type: One of your pails is missing
    see: left at the fire
  - type: I try the key against the burn
    see: leaf for lobe
    expect: clue-palm
