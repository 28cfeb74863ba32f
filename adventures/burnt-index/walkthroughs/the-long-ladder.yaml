title: Tolly is paid twice, and asks the Captain himself
follower: tolly
steps:
  - bond:tolly
  - choose: go:index-room
    expect: clue-plan
  - insight:door
  - insight:lump
  - go:steps
  - go:market
  - go:inn
  - Sleep a night
  - bond:tolly
  - choose: go:engine-house
    expect: [tolly.loyalty == 3, clue-horses]
  - insight:brandreth
  - accuse Brandreth to his face
  - choose: Say it anyway
    see: go in for the child first
  - Take your case to the court
  - Name the one who burnt the Index
  - choose: Captain Brandreth
    ending: the-long-ladder
