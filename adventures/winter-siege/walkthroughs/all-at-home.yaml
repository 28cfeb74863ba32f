title: The Guest is one step from its doom, and is left alone for a day
start: hall
steps:
  - do: {advance: {guest: 9}}
  - Give up a watch
  - Give up a watch
  - choose: go:first-dusk
    ending: all-at-home
