title: Mended and turned, Old Patience puts her bolt into the tusker
start: engine-tower
steps:
  - heal:patience
  - danger:turntable
  - do: {go: lake-gate}
  - choose: Give the signal to Old Patience
    see: up to its number
    expect: tusker.hurt or tusker.defeated
