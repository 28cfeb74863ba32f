title: The Bread Queue is one step from its doom, and is left alone for a day
start: hall
steps:
  - do: {advance: {queue: 8}}
  - Give up a watch
  - Give up a watch
  - choose: go:first-dusk
    ending: opened
