title: Surrender is offered from the second day
start: hall
steps:
  - unoffered: Surrender the town
  - do: {set: {day: 2}}
  - Surrender the town
  - choose: send
    ending: terms
