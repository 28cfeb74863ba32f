title: A fighter does the job, and never pays Wren
hero: [hild, brannoc]
steps:
  - type: I climb the wall
    expect: sea-wall.overcome
  - Go south
  - choose: Go on east
    see: I've been keeping the count
  - Go on to the bridge
  - choose: melee:sergeant
    until: sergeant.defeated
  - Cross the bridge
  - fight: yes
    expect: [rowers.defeated, helmsman.defeated]
  - danger:whiteout
  - choose: Press on to Tamarisk
    see: walks away north
    expect: wren.lost
  - choose: melee:crake
    until: crake.defeated
    expect: riders.ended
  - danger:shaft
  - unoffered: Call Issel by name
  - type: I hang the jar on the hook
    ending: sweet-water
