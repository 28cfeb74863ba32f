title: The town leaves by the drain
start: countermine
steps:
  - choose: insight:brickwork
    expect: knows-drain
  - do: {set: {day: 3}, go: hall}
  - go:drain
  - Abandon Skarrow
  - choose: Abandon the town
    ending: the-empty-town
