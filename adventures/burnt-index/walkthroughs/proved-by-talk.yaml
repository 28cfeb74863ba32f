title: A talker starts at the quay, and proves it by the shawl, but has cleared nobody and must plead
hero: [maren, pell]
follower: ottery
steps:
  - go:quay
  - go:cell
  - choose: talk:pim
    until: clue-wet
  - go:quay
  - go:rolls
  - choose: talk:registrar
    until: clue-plan
  - insight:estimates
  - go:quay
  - go:market
  - insight:bundle
  - go:engine-house
  - choose: talk:brandreth
    until: said-shawl
  - go:market
  - go:quay
  - go:dead-house
  - choose: talk:searcher
    until: clue-shawl
    expect: [way == 2, why == 2, who == 1]
  - go:quay
  - choose: go:court
    unoffered: Give up the search
    expect: bench.clock >= 3
  - name someone on what you have
  - Captain Brandreth
  - From below
  - To put it out
  - choose: What he dreams about
    see: [inch of yellow wool, Where were they that night?]
  - choose: Make your closing speech
    ending: proved
