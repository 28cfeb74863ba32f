title: The hero goes out with the Guest
start: last-fire
follower: rusk
steps:
  - unoffered: stand by Rusk
  - Sacrifice yourself
  - choose: Go with her
    see: spells it correctly
    ending: seeing-her-home
