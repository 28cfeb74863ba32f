title: A rest at every stop, and the riders catch up
steps:
  - command: rest
  - danger:sea-wall
  - command: rest
  - Go south
  - danger:hut
  - Burn the ledger
  - command: rest
    see: they will have you
  - Go on east
  - command: rest
    ending: impounded
