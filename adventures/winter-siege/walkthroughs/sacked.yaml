title: The army is one step from its doom, and is left alone for a day
start: hall
steps:
  - do: {advance: {army: 5}}
  - Give up a watch
  - Give up a watch
  - choose: go:first-dusk
    ending: sacked
