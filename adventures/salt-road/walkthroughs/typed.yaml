title: A newcomer types every line, and never opens the menu
hero: [maren, pell]
steps:
  - type: look at his foot
    see: The size of a loaf
  - type: ask the tollkeeper about his foot
    see: you're the first to ask
  - type: who is Crake?
    see: Says please
  - type: I bring him his jug
    see: Eleven people
  - type: will you let us out?
    expect: tollkeeper.convinced
  - type: knock on the jar
    expect: knows-knock
  - type: go east
    scene: milestones
  - type: ask the carter what happened
    see: The cart went on east
  - type: Wren, lift the cart
    expect: knows-dead
  - type: I split the water with Wren
    expect: wren.loyalty == 2
  - type: head south to the pans
    scene: pans
  - type: ask the overseer about the storm
    see: leave the stock
  - type: do you know Crake?
    see: raised on that chain
  - type: I beg her to unlock the chain
    expect: [rakers-free, ledger.carried, wren.loyalty == 3]
  - type: go on east
    scene: shrine
    expect: knows-name
  - type: I tell Sister Anhe that her name is Issel
    see: it was last used to catch her
  - type: is there another way?
    expect: knows-keeper
  - type: will you help us past the dead?
    expect: conch.carried
  - type: go to the bridge
    scene: bridge
  - type: I give the lad a drink
    expect: sergeant.watered
  - type: ask the sergeant to let us cross
    expect: sergeant.convinced
  - type: cross the bridge
    scene: flats
  - type: blow the conch
    expect: helmsman.standing
  - type: I attack the helmsman
    until: helmsman.defeated
  - type: press on to Tamarisk
    scene: tamarisk
  - type: I tell Crake that I freed the rakers
    see: Did they run, or walk
  - type: I ask him to let the jar go
    expect: crake.convinced
  - type: climb down the well
    scene: well
  - type: Issel, will you stay?
    expect: knows-terms
  - type: Wren and I will take turns
    ending: an-even-half
