title: A fighter does the job, and never pays Wren
hero: [hild, brannoc]
steps:
  - type: I climb the wall
    expect: sea-wall.overcome
  - Take the Salt Road east
  - Go south
  - choose: Go on east
    see: I've been keeping the count
  - Go on to the bridge
  - melee:sergeant
  - fight: yes
  - Cross the bridge
  - fight: yes
    expect: [rowers.defeated, helmsman.defeated]
  - danger:whiteout
  - choose: Press on to Tamarisk
    see: walks away north
    expect: wren.lost
  - melee:crake
  - fight: yes
    expect: riders.ended
  - danger:shaft
  - unoffered: Call Issel by name
  - type: I hang the jar on the hook
    ending: sweet-water
