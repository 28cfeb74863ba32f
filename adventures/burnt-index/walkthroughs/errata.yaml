title: Ottery is paid three times, and signs her own work
follower: ottery
steps:
  - bond:ottery
  - choose: go:index-room
    expect: not clue-blind
  - insight:hatch
  - go:lodging
  - choose: go:steps
    expect: clue-blind
  - go:market
  - go:inn
  - Sleep a night
  - choose: bond:ottery
  - choose: amend the record
    expect: [signed-over, clue-ballad]
  - go:engine-house
  - insight:board
  - go:inn
  - Sleep a night
  - bond:ottery
  - choose: With the purse
    expect: [her-memorial, not purse.carried]
  - go:quay
  - go:court
  - name someone on what you have
  - Captain Brandreth
  - By the gate
  - To put it out
  - choose: When the engine set out
    see: The Asker misspoke
  - choose: Make your closing speech
    ending: errata
