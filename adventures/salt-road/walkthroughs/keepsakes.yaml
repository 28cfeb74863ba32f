title: What is picked up on the road is remembered at the end of it
hero: [maren, pell]
steps:
  - type: search the notices
    expect: knows-runaway
  - type: I tear Wren's notice off the board
    see: I couldn't get the corner up
  - do: {go: hulk}
  - type: take the toy boat
  - do: {remember: [knows-knock, knows-name], go: shrine}
  - type: Sister, what would make her want to stay?
    see: Company, as a rule
  - type: ask Anhe how we get through the White alive
    see: keep to the iron posts
  - type: who is the steersman?
    see: A tall man with an oar
  - do: {set: {cracks: 1}, go: tamarisk}
  - type: Issel, Sister Anhe asked after you
    see: She is dusting
  - type: Wren, patch the crack in the jar
    see: Wren thumbs hot wax
  - do: {go: well}
  - type: I set the toy boat down on the mud
    expect: not racks-boat.carried
  - type: Issel, will you stay?
  - type: I promise to stay
    see: The toy boat lifts off the mud
    ending: the-keeper
