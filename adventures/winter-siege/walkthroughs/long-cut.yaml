title: The Long Cut is finished by many hands, and takes the tusker
start: staithes
steps:
  - danger:saw-sledge
  - choose: persuade:ouse
    expect: long-cut.clock == 1
  - persuade:long-cut
  - go:hall
  - persuade:long-cut
  - go:infirmary
  - choose: persuade:long-cut
    expect: long-cut.done
  - do: {go: lake-gate}
  - choose: Draw her onto the Long Cut
    expect: tusker.killed
