title: Never paid, Rusk walks out onto the ice, and comes back with the dead
follower: rusk
start: hall
steps:
  - do: {go: infirmary}
  - do: {go: staithes}
  - do: {go: engine-tower}
  - do: {go: granary}
  - do: {go: library}
    see: stacked four deep
  - do: {go: bakehouse}
  - do: {go: net-loft}
  - do: {go: drain}
    expect: rusk.loyalty == 0
  - do: {go: pike-camp}
  - do: {go: first-dusk}
    expect: rusk.lost
  - do: {go: last-fire}
    see: she has found Annis
