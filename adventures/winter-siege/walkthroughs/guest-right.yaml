title: A talker gets through the whole siege with Farthing, and strikes nobody
hero: [maren, pell]
follower: farthing
steps:
  - talk:farthing
  - persuade:marksman
  - Carry the Warden
  - go:library
  - persuade:sefa
  - choose: meet:sefa
    rules: kalland
  - choose: persuade:sefa
    rules: kalland
  - expect: knows-law
  - bond:farthing
  - Give him the key
  - go:hall
  - go:granary
  - talk:farthing
  - choose: persuade:pask
    expect: barley-shared
  - go:hall
  - choose: go:first-dusk
    see: I didn't desert
  - go:tallow-row
  - Send Farthing
  - choose: persuade:amory
    expect: row-held
  - choose: go:hall
    expect: staithes-held
  - go:bakehouse
  - choose: persuade:marrit
    expect: loaf.carried
  - go:hall
  - go:pike-camp
  - choose: persuade:dray
    expect: pikes-out
  - go:hall
  - go:second-dusk
  - go:riot
  - Send Farthing
  - persuade:garth
  - choose: go:hall
    expect: [stores-held, wall-lost]
  - go:horse-lines
  - persuade:sentry
  - choose: danger:tusker-chain
    expect: nan-loose
  - go:hall
  - go:mage-sledge
  - persuade:ilvane
  - go:hall
  - go:third-dusk
  - go:lake-gate
  - choose: persuade:ram-bearer
    expect: ram-bearer.defeated
  - go:market
  - choose: persuade:duke
    expect: duke.convinced
  - go:last-fire
  - type: I offer her bread and a seat
    ending: guest-right
