title: Volunteers, a follower's post, a parley and a crust are all had by typing
follower: rusk
start: hall
steps:
  - type: head down to the ice-cutters
  - type: let me give you a hand with that sledge
  - type: I'll get you your three hundred
    expect: long-cut.clock == 1
  - type: I head back up the hill
  - type: I call for volunteers
    expect: long-cut.clock == 2
  - type: climb the bell tower
    see: Not till dusk
  - type: I wait for dusk
  - type: climb the bell tower
  - type: Rusk, you take the gate
    scene: tallow-row
    expect: rusk-away
  - type: I bar the doors from outside
  - type: return to the hall
    see: All but forty
  - type: I want to parley
    scene: pike-camp
  - type: head for the net loft
  - type: I take the weight from her arms
    expect: annis.eased
  - do: {go: last-fire}
  - type: I offer her a crust
    expect: knows-law
  - type: please come in and sit with us
    ending: guest-right
