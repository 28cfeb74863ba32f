title: Never paid, Farthing does what he was sent to do
follower: farthing
start: hall
steps:
  - do: {go: infirmary}
  - do: {go: staithes}
  - do: {go: engine-tower}
  - do: {go: granary}
  - do: {go: library}
    see: eating on the stairs
  - do: {go: bakehouse}
  - do: {go: net-loft}
  - do: {go: drain}
    expect: farthing.loyalty == 0
  - do: {go: pike-camp}
  - do: {go: first-dusk}
    expect: farthing.lost
  - do: {go: market}
    see: holding his horse
