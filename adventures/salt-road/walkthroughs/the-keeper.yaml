title: A caster goes by the ship and the vault, and stays
hero: [osk, ysolt]
steps:
  - magic:sea-wall
  - danger:cart
  - Pay Wren's cost
  - Go north
  - type: I search the log
    expect: [knows-name, crab.unaware]
  - Go on east
  - command: rest
  - Go on to the bridge
  - Take the stair down
  - know:warden
  - choose: Tell the warden that he is relieved
    expect: salt-door.overcome
  - Climb the far stair
  - Spill water for the dead
  - choose: persuade:helmsman
    see: Under the Deeps
  - magic:whiteout
  - Press on to Tamarisk
  - danger:cordon
  - danger:shaft
  - choose: Call Issel by name
    see: Don't look at me
    unoffered: go halves with Wren
  - choose: promise to stay for life
    ending: the-keeper
