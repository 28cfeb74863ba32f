title: At full Loyalty, Rusk dismisses the dead
follower: rusk
start: net-loft
steps:
  - bond:rusk
  - Take his feet
  - choose: Walk Rusk to the far end
    expect: rusk.loyalty == 3
  - do: {go: second-dusk}
    see: That's the roll complete
  - do: {go: last-fire}
  - choose: stand by Rusk
    ending: the-roll
