title: Rusk writes her daughter down, once the girl has been told that she is in
follower: rusk
start: net-loft
steps:
  - type: I walk Rusk to the far end of the loft
    see: First assault
  - type: Rusk, write her in the book
    expect: not rusk.written
  - type: I take the weight from her arms
    expect: annis.eased
  - type: I hand Rusk the pencil and ask her to write Annis's name
    expect: rusk.written
  - do: {go: last-fire}
  - type: I offer her a crust
  - type: please come in and sit with us
    see: Annis has a label now
    ending: guest-right
