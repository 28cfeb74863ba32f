title: The Well-Wisher becomes the second fire, which is left to burn
start: market
steps:
  - do: {remember: [clue-bell, clue-words]}
    expect: second-fire.active
  - do: {advance: {second-fire: 6}}
    see: an inch to go
  - command: rest
    ending: ashes
