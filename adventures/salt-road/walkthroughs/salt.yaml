title: Both roads and four rests, and the White arrives
start: milestones
steps:
  - command: rest
  - Go north
  - Lure the crab outside
  - command: rest
  - Cut south
  - command: rest
  - Go on east
  - command: rest
    see: it will bury you
  - choose: Go on to the bridge
    ending: salt
