title: A talker keeps faith with Wren
hero: [maren, pell]
steps:
  - see: the jar knocks
  - type: I read the notices
    see: Press Enter on an empty line
  - Fetch the tollkeeper his jug
  - type: I ask the tollkeeper to let us out
    expect: tollkeeper.convinced
  - Take the Salt Road east
  - choose: order:wren:danger:cart
    expect: knows-dead
  - type: I give Wren her half
    expect: [wren.loyalty == 2, knows-crake]
  - Go south
  - choose: talk:overseer
    until: overseer.talked >= 2
  - choose: persuade:overseer
    expect: [rakers-free, ledger.carried, wren.loyalty == 3]
  - choose: Go on east
    see: She's called Issel
  - choose: persuade:anhe
    expect: conch.carried
  - Go on to the bridge
  - type: I give the guards some water
  - choose: persuade:sergeant
    expect: sergeant.convinced
  - Cross the bridge
  - type: I blow the conch
    expect: [rowers.defeated, helmsman.standing, cracks == 1]
  - choose: persuade:helmsman
  - choose: meet:helmsman
    rules: kalland
  - choose: persuade:helmsman
    rules: kalland
  - see: I ran this at night
    expect: whiteout.overcome
  - Press on to Tamarisk
  - choose: persuade:crake
    expect: riders.ended
  - choose: danger:shaft
    scene: well
  - type: I ask Issel to stay
    see: the same someone
  - choose: go halves with Wren
    ending: an-even-half
