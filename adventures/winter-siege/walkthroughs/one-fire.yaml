title: At full Loyalty, Farthing saves a town that had fallen below the count
follower: farthing
start: pike-camp
steps:
  - bond:farthing
  - choose: Tell the Pikes that Farthing is yours
    expect: farthing.loyalty == 3
  - do: {set: {souls: 420}, go: last-fire}
    unoffered: Sacrifice yourself
  - choose: Have Farthing drum
    see: counts 720
    ending: one-fire
