title: At full Loyalty, Wren saves the jar once
start: tamarisk
steps:
  - do: [loyalty: {wren: 2}, set: {cracks: 2}, run: crack-jar]
    see: Not by accident
    expect: cracks == 2
  - choose: Stop the crack in the jar
    expect: cracks == 1
  - do: [run: crack-jar, run: crack-jar]
    ending: spilt
