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
    see: giving notice
  - do: {go: pike-camp}
  - do: {go: first-dusk}
  - choose: Let her go
    expect: rusk.lost
  - type: read Rusk's notebook
    see: ANNIS RUSK
  - do: {go: net-loft}
  - type: I tie the label on her toe
    expect: annis.labelled
  - do: {go: last-fire}
    see: she has found Annis
  - do: {set: {souls: 473}, remember: knows-law}
  - choose: Ask the Guest in, and give
    see: Rusk goes last
    ending: a-village
