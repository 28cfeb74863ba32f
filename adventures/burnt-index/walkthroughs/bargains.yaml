title: Whoever is paid talks at once, and isn't asked again
follower: ottery
start: barge
steps:
  - type: I buy a cheese
    expect: cleared == 1
    unseen: will hear you out
    unoffered: name her customer
  - go:quay
  - go:cell
  - type: I swear on the tally
    expect: clue-blind
    unoffered: Coax Pim
  - type: what is your secret?
    see: I haven't another
  - go:market
  - go:stable
  - type: I give him my salve
    expect: clue-horses
    unoffered: Press the ostler
