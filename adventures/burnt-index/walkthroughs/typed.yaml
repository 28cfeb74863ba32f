title: Won by typed lines alone, catching the Captain out twice
follower: ottery
steps:
  - type: Did anyone come in that night?
    expect: clue-gate
  - type: go to the Index room
  - type: dig through the lump in the ash
    expect: clue-tow
  - type: search the hatch
    expect: clue-hatch
  - type: go and see Pim
    scene: cell
  - type: Pim, was anyone else there?
    expect: clue-wet
  - type: go back up to the quay
  - type: board the cheese barge
  - type: search through the daybook
    expect: clear-loame
  - type: go up Candle Hill
  - type: go into the hospice
  - type: search the night book
    expect: clear-cuddy
  - type: go to Rag Market
  - type: search the pawnshop window
    expect: [way == 2, why == 2]
  - type: go to the engine house
  - type: Captain, did you know the Keeper?
    expect: said-shawl
  - type: How could you have seen her shawl, if you never got the door open?
    see: about the town
  - type: How did you cover half a mile in two minutes?
    expect: caught-turnout
  - type: walk down to Assize Quay
  - type: go into the dead-house
  - type: The Captain says she was wearing a yellow shawl
    expect: clue-shawl
  - type: run to the rag loft
  - type: crawl along the beam and put out the candle
    expect: second-fire.ended
  - type: walk to the engine house
  - type: Captain, that shawl was new that night, so you saw her alive
    see: It suited her
    expect: caught-shawl
  - type: You lit that fire so that you could be seen to put it out
    expect: cornered
  - type: I beg him to turn himself in
    expect: confessed
  - type: go to the court
    unoffered: Give up the search
  - type: I name Captain Brandreth
    expect: bench.clock >= 3
    ending: his-own-mouth
