title: The Keeper's secret is used against her
steps:
  - go:lodging
  - insight:bottles
  - go:steps
  - go:quay
  - go:court
  - name someone on what you have
  - choose: The Keeper herself
    ending: misadventure
