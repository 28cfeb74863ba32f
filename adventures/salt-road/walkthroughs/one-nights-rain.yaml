title: The town puts out its pots
start: shrine
steps:
  - choose: talk:anhe
    until: knows-rain
  - do: {go: tamarisk}
  - choose: talk:reeve
    until: reeve.talked >= 3
  - choose: persuade:reeve
    expect: town-ready
  - danger:cordon
  - danger:shaft
  - type: I smash the jar
    ending: one-nights-rain
