title: A caster starts in the Library, clears the suspects and stops the second fire
hero: [osk, ysolt]
follower: tolly
steps:
  - go:index-room
  - Make the ash remember
  - insight:lump
  - insight:hatch
  - choose: know:drawers
    expect: clear-zabine
  - go:steps
  - go:cistern
  - insight:rungs
  - go:stable
  - choose: insight:mare
    expect: [second-fire.active, well-wisher.ended]
  - Run for the rag loft
  - choose: magic:beam
    expect: second-fire.ended
  - go:market
  - insight:pawnshop
  - go:hill
  - go:hospice
  - choose: insight:night-book
    see: You have enough now
  - Take your case to the court
  - Name the one who burnt the Index
  - Captain Brandreth
  - From below
  - To destroy a card
  - choose: What the Keeper took the visit for
    see: Have you anything more?
  - choose: Make his burn remember the key
    ending: proved
