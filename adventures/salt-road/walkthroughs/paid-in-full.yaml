title: Crake gets the jar
start: tamarisk
steps:
  - type: I give Crake the jar
    move: act:crake/sell
  - choose: Let him take it
    see: tears up Wren's warrant
    ending: paid-in-full
