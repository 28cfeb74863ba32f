title: The town is held by typed lines alone, and the Guest is asked in
hero: [maren, pell]
follower: farthing
steps:
  - type: Farthing, who is shooting at us?
    expect: knows-unpaid
  - type: I drag the warden into cover
  - type: I bandage her wound
    expect: warden-lives
  - type: head down to the hall
    scene: hall
  - type: head to the granary
    scene: granary
  - type: I search the sacks
    expect: knows-hoard
  - type: I break through the new wall
    expect: barley-shared
  - type: return to the hall
  - type: head to the library
    scene: library
  - type: I sneak past the brass porter
    expect: knows-law
  - type: return to the hall
  - type: climb the bell tower
    scene: first-dusk
  - type: hurry to Tallow Row
  - type: send Farthing
    scene: tallow-row
  - type: I bar the doors from outside
    expect: row-held
  - type: return to the hall
    expect: day == 2
  - type: head to the bakehouse
    scene: bakehouse
  - type: Marrit, do you have any family?
    expect: knows-hostages
  - type: I take the donkey's place at the mill
    expect: mill.overcome
  - type: I ask Marrit to give me until the count
    expect: loaf.carried
  - type: I let Farthing carry my pack
    expect: farthing.paid
  - type: return to the hall
  - type: head to the net loft
    scene: net-loft
  - type: look at the labels
    see: spelt correctly
  - type: I read their names aloud
    expect: dead-settled
  - type: return to the hall
  - type: climb the bell tower
    scene: second-dusk
  - type: run to the granary door
    scene: riot
  - type: Garth, what happened to your horses?
    see: Bonny
  - type: I climb up and put out the fire
    expect: stores-held
  - type: return to the hall
    expect: day == 3
  - type: head to the horse lines
    scene: horse-lines
  - type: I ask the sentry to look the other way
  - type: I search the pay chest
    expect: pay-stone.carried
  - type: I pick the lock of the cage
    expect: hostages-home
  - type: ask Farthing about the tusker
    expect: knows-nan
  - type: I sing to Nan and slip her chain
    expect: nan-loose
  - type: return to the hall
  - type: head to the parley
    scene: pike-camp
  - type: I show Dray the stone
    see: Fifty crowns
  - type: Captain, keep your Pikes out of it
    expect: pikes-out
  - type: return to the hall
  - type: climb the bell tower
    scene: third-dusk
  - type: head down to the lake gate
    scene: lake-gate
  - type: I tell the ram-bearers to go home
    expect: ram-bearer.defeated
  - type: run for the market
    scene: market
  - type: I tell the Duke that he has already lost
    expect: duke.convinced
  - type: run up to the last fire
    scene: last-fire
  - type: I ask the girl how old she is
    see: borrow some fire
  - type: I invite her in and give her the white loaf
    ending: guest-right
