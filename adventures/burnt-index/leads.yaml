# Legwork closes when there is no more use for it: the case is ready, he has confessed, or the court has you.
leads:
  - say: Find who burnt the Index, how they got in, and why. Then name them in the court on Assize Quay.
    until: ready or cornered or last-call or named
  - say: >-
      {if confessed: Brandreth will say it again in court. Name him there | {if last-call: The tide is in. Give the
      Justiciar a name | You have enough. Give your name to the court}}{if not court.here: , on Assize Quay}.
    when: ready or confessed or last-call
    until: named
  - say: Put out the candle in the rag loft, over Rag Market. It burns down while you go elsewhere.
    when: second-fire.active
    until: last-call
  - say: >-
      The porter at the Library gate knows {if not (sus-zabine or clear-zabine): who had quarrelled with the Keeper |
      {if not (sus-cuddy or clear-cuddy): who was last out that night | something about the Under-Keeper}}. Keep him
      talking.
    until: >-
      (sus-loame or clear-loame) and (sus-zabine or clear-zabine) and (sus-cuddy or clear-cuddy) or cleared >= 2 or
      confessed or last-call or named
  - say: >-
      {if index-room.visited: Search {if clue-tow: the iron hatch | the lump in the ash{if not (clue-hatch or way >= 2):
      , and the iron hatch}}, in the Index room. | See the Index room, inside the Library, and search it well.}
    until: clue-tow and (clue-hatch or way >= 2) or ready or confessed or last-call or named
  - say: >-
      {if pim.talked: Pim has more to tell. Ask him whether anyone else was there. | Hear Pim's story, in the tide cell
      on Assize Quay.}
    until: clue-wet or pim.killed or ready or confessed or last-call or named
  - say: >-
      {if said-abed: Ask Captain Brandreth about the Keeper herself. | Hear Captain Brandreth, who was first at the
      door.} He is at the engine house, off Rag Market.
    until: said-shawl or brandreth.defeated or cornered or ready or last-call or named
  - say: Where was Loame that night? Press him in the bindery, or try the cheese barge at the quay.
    when: sus-loame
    until: clear-loame or ready or confessed or last-call or named
  - say: Was it Zabine's fire? Press her at the Green School on Candle Hill, or ask why else a fire burns green.
    when: sus-zabine
    until: clear-zabine or ready or confessed or last-call or named
  - say: What did Cuddy want with the Keeper? Press him at the hospice on Candle Hill, or read the night book there.
    when: sus-cuddy
    until: clear-cuddy or ready or confessed or last-call or named
  - say: >-
      {if way: You have one fact for the way in, and the Bench will want two. | The way in is still dark.} Try {if not
      clue-rungs: the cistern under the Library steps{if not clue-plan: , or the plans in the Rolls Office} | the plans
      in the Rolls Office}.
    when: clue-gate or index-room.visited
    until: way >= 2 or confessed or last-call or named
  - say: >-
      Who gained by a fire? Rag Market has the gossip{if not clue-vote: , and the Rolls Office has the accounts}.
    when: index-room.visited or market.visited
    until: why >= 2 or confessed or last-call or named
  - say: >-
      Test what you have been told. {if not (clue-bell or clue-horses): The bell tower and the stable each hold a piece
      of that night. | {if not clue-shawl: The dead-house and the Keeper's lodging each hold a piece of that night. |
      {if not clue-palm: Nobody has had a good look at the Captain's hand. | {if not clue-key: What has three lobes? Look
      again at the Keeper's door. | Hear the Captain out, word by word.}}}}
    when: said-abed or way >= 2 or why >= 2
    until: who >= 2 or last-call or named
  - say: The key is lost, and lost things go to Mislay, on Candle Hill.
    when: clue-locked
    until: key.carried or mislay.attacked or ready or cornered or last-call or named
  - say: A book in the closed stacks takes down whatever is said in the Library.
    when: bindery.visited
    until: clue-words or ready or cornered or last-call or named
  - say: Win hands for the new Index, in the market, on the hill and the quay, at the school or the inn.
    when: new-index.active
    until: new-index.done or last-call or named
  - say: Ottery wants the credit. Say aloud what she has noticed.
    when: ottery.joined and ottery.loyalty < 3 and not ottery.paid
    until: last-call or named
  - say: Tolly wants time for people who are no use to you. Stop for somebody.
    when: tolly.joined and tolly.loyalty < 3 and not tolly.paid
    until: last-call or named
  - say: >-
      {if cleared + (caught-shawl or caught-turnout) >= 2: Talk Brandreth into confessing | Brandreth will hold out
      while the Bench has other names. Clear them}, or beat him, or take what you have to the court.
    when: cornered
    until: confessed or brandreth.killed or last-call or named
  - say: >-
      The Bench is not yet satisfied. {if weight == 2 and not court.pleaded: Make your closing speech. | {if
      brandreth.killed: You can only rest your case. | Demand the wager of battle, or rest your case.}}
    when: named and weight and weight < 3 and not confessed
    until: scene.fight
  - say: Something that Brandreth told you can't be so. Read over his words, and put it to him in your own.
    when: said-shawl and clue-shawl or said-abed and (clue-bell or clue-horses or doubts-turnout)
    until: caught-shawl or caught-turnout or cornered or ready or brandreth.defeated or last-call or named
  - say: You have enough on Brandreth to say it to his face.
    when: (caught-shawl or caught-turnout) and who >= 2 and why
    until: cornered or brandreth.defeated or last-call or named
