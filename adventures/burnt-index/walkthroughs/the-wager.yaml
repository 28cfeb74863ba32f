title: A fighter gets one answer from the lion, and the verdict from the Captain
hero: [hild, brannoc]
steps:
  - go:index-room
  - go:stacks
  - choose: melee:lion
    until: lion.defeated
  - Turn the Commonplace back
  - go:index-room
  - go:steps
  - go:quay
  - go:court
  - name someone on what you have
  - Captain Brandreth
  - By the gate
  - To kill the Keeper
  - What the Keeper took the visit for
  - Demand the wager of battle
  - fight: yes
    ending: the-wager
