title: Rusk walks out onto the ice, and is brought back
follower: rusk
start: hall
steps:
  - do: {loyalty: {rusk: -1}}
  - do: {go: infirmary}
  - do: {go: staithes}
  - do: {go: engine-tower}
  - do: {go: granary}
  - do: {go: library}
  - do: {go: bakehouse}
  - do: {go: net-loft}
  - do: {go: drain}
  - do: {go: pike-camp}
  - do: {go: first-dusk}
  - choose: Go after her
    see: until she corrects one
    expect: rusk.ally and not rusk.walked
