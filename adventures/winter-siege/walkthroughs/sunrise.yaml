title: A fighter holds the town with Rusk, from the first bolt to the count
hero: [hild, brannoc]
follower: rusk
steps:
  - type: I drag the warden into cover
  - choose: heal:warden
    expect: warden-lives
  - go:hall
  - go:granary
  - insight:end-wall
  - choose: danger:new-wall
    expect: barley-shared
  - bond:rusk
  - Sign for the wood
  - go:hall
  - go:engine-tower
  - heal:patience
  - danger:turntable
  - go:hall
  - choose: go:first-dusk
    expect: knows-annis
  - go:water-gate
  - choose: Send Rusk
    expect: not rusk.joined
  - fight: yes
    expect: staithes-held
  - choose: go:hall
    expect: [row-held, rusk.joined, pikes.active, household.active, army.ended]
  - go:pike-camp
  - Challenge the champion
  - fight: yes
    expect: pikes-out
  - go:hall
  - go:net-loft
  - danger:nets
  - go:hall
  - go:second-dusk
  - go:breach
  - Send nobody
  - fight: yes
    expect: wall-held
  - choose: go:hall
    expect: stores-lost
  - go:mage-sledge
  - danger:frost-ring
  - go:hall
  - go:horse-lines
  - choose: danger:cage
    expect: queue.ended
  - go:hall
  - go:third-dusk
  - go:lake-gate
  - take:sturgeon-iron
  - fight: yes
    expect: tusker.defeated
  - go:market
  - fight: yes
    expect: household.ended
  - go:last-fire
  - Hold the door
  - Keep the fire alive
  - choose: Keep the people awake
    ending: sunrise
