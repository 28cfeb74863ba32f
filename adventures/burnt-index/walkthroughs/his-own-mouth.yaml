title: The key and the palm, put to Brandreth's face
follower: ottery
steps:
  - go:lodging
  - look:portrait
  - go:steps
  - go:market
  - insight:bundle
  - go:engine-house
  - insight:board
  - insight:brandreth
  - accuse Brandreth to his face
  - choose: Say it anyway
    expect: cornered
  - choose: Ask Brandreth to go
    see: They've other names
    unoffered: Talk Brandreth into going
  - do: {remember: [clear-loame, clear-zabine]}
  - choose: Talk Brandreth into going
    expect: [confessed, second-fire.ended]
  - Take your case to the court
  - Name the one who burnt the Index
  - choose: Captain Brandreth
    ending: his-own-mouth
