title: Wren, unpaid, is quicker with her stone
start: well
steps:
  - see: picked up a stone
  - choose: in spite of Wren
    roll: miss
    ending: spilt
